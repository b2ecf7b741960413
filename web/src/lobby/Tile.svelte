<!-- A game's picture, name and line, over whatever a place offers to do with it. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { gameModule } from "../games";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import Fan from "../ui/Fan.svelte";

const COLOURS = ["#a3202f", "#553a8f", "#b5651a", "#1f4f87"];

const { game, children }: { game: string; children: Snippet } = $props();
const place = $derived(room.games.findIndex(({ name }) => name === game));
</script>

<section class="panel paper" data-game={game}>
  <div class="picture" style:background-color={COLOURS[place % COLOURS.length]}>
    <Fan cards={gameModule(game).picture} width={46} />
  </div>
  <h2>{t(game)}</h2>
  <p class="muted">{t(`${game}.line`)}</p>
  <div class="ways">{@render children()}</div>
</section>

<style>
section {
  display: flex;
  flex-direction: column;
  padding: 0;
  border-radius: 16px;
  text-align: center;
}
.picture {
  --pivot: 175%;
  position: relative;
  display: grid;
  justify-content: center;
  height: 60px;
  padding-top: 5px;
  border-radius: 16px 16px 0 0;
  background-image: radial-gradient(ellipse at 50% 100%, rgb(255 255 255 / 0.3), transparent 70%);
  overflow: hidden;
}
.picture > :global(*) {
  transform: scale(var(--scale, 1));
  transform-origin: top;
}
/* The cards are tucked in behind the name. */
.picture::after {
  content: "";
  position: absolute;
  inset: auto 0 0;
  height: 2px;
  background: var(--gold);
  box-shadow: 0 -2px 5px rgb(0 0 0 / 0.4);
}
h2 {
  padding-block: 2px;
  font-size: 1.25rem;
}
p {
  padding: 0 5px 6px;
  font-size: 0.8rem;
  line-height: 1.15;
}
.ways {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  margin-top: auto;
  padding-inline: 8px;
}
.ways > :global(.button) {
  gap: 4px;
  min-height: 38px;
  padding-inline: 2px;
  font-size: 0.85rem;
}
.ways > :global(.primary) {
  min-height: 42px;
  font-size: 1.05rem;
}
/* On a short screen the tiles give way: a little to the daily deal, and more to a list. */
@media (max-height: 439px), (max-width: 599px) and (max-height: 779px) {
  :global(:is(.daily, section, ul) ~ div) > section .picture {
    --scale: 0.78;
    height: 39px;
  }
  :global(:is(section, ul) ~ div) > section .picture {
    --scale: 0.44;
    padding: 9px calc(100% - 60px) 0 0;
    background-image: linear-gradient(rgb(0 0 0 / 0.15), rgb(0 0 0 / 0.15));
  }
  :global(:is(section, ul) ~ div) > section h2 {
    position: relative;
    margin: -32px 0 10px 52px;
    color: white;
    font-size: 1.1rem;
  }
  :global(:is(section, ul) ~ div) > section p {
    display: none;
  }
}
@media (min-width: 820px) and (min-height: 500px) {
  .picture {
    --scale: 1.3;
    height: 96px;
    padding-top: 16px;
  }
  h2 {
    padding-block: 14px 6px;
    font-size: 1.8rem;
  }
  p {
    padding: 0 16px 14px;
    font-size: 0.92rem;
    line-height: 1.3;
  }
  .ways {
    gap: 8px;
    padding: 0 16px 8px;
  }
  .ways > :global(.button) {
    gap: 8px;
    min-height: 46px;
    font-size: 1rem;
  }
}
@media (min-width: 1040px) and (min-height: 600px) {
  .picture {
    --scale: 1.75;
    height: 132px;
    padding-top: 20px;
  }
}
</style>
