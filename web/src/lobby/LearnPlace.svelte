<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { me } from "../player/me.svelte";
import { dueToday } from "../puzzles/due.svelte";
import Icon from "../ui/Icon.svelte";
import Place from "./Place.svelte";
import Tile from "./Tile.svelte";
import Tiles from "./Tiles.svelte";

const due = dueToday();

function lessonsDone(game: string): number {
  return Object.entries(me.lessons).filter(([id, { done }]) => done && id.startsWith(`${game}/`))
    .length;
}
</script>

<Place place="learn">
  <Tiles>
    {#snippet tile({ name })}
      {const done = $derived(lessonsDone(name))}
      <Tile game={name}>
        <a class="button primary" href={to(`learn/${name}`)} onclick={follow}>
          {t("learn-place.lessons")}<span class="unseen">: {t(name)}. {t("learn-place.done", { done })}</span>
          {#if done}<span class="done" aria-hidden="true"><Icon name="check" size={12} />{done}</span>{/if}
        </a>
        <a class="button rules" href={to(`rules/${name}`)} onclick={follow}>
          {t("learn-place.rules")}<span class="unseen">: {t(name)}</span>
        </a>
      </Tile>
    {/snippet}
  </Tiles>
  <div class="ways">
    <a class="progress row" href={to("puzzles")} onclick={follow}>
      <Icon name="bulb" size={28} />
      <span class="grow">
        <strong>{t("puzzles")}</strong>
        {#if due.ids.length}<span class="due">{t("puzzles.today", { count: due.ids.length })}</span>{:else}<span class="muted">{t("puzzles.line")}</span>{/if}
      </span>
    </a>
    <a class="progress row" href={to("themes")} onclick={follow}>
      <Icon name="cards" size={28} />
      <span class="grow"><strong>{t("themes")}</strong> <span class="muted">{t("themes.line")}</span></span>
    </a>
    <a class="progress row" href={to("progress")} onclick={follow}>
      <Icon name="chart" size={28} />
      <span class="grow"><strong>{t("progress")}</strong> <span class="muted">{t("learn-place.progress")}</span></span>
    </a>
  </div>
</Place>

<style>
.done {
  display: flex;
  align-items: center;
  padding: 2px 5px 2px 3px;
  border-radius: 10px;
  color: white;
  background: var(--green);
  font-size: 0.75rem;
}
.rules {
  margin-bottom: 8px;
}
.ways {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}
.progress {
  gap: 12px;
  min-height: 48px;
  padding: 4px 12px;
  border-radius: 14px;
  background: var(--glass);
  line-height: 1.25;
  text-decoration: none;
}
.progress:hover {
  color: var(--gold);
}
strong {
  display: block;
}
.due {
  color: var(--gold);
  font-size: 0.875rem;
}
@media (max-width: 599px) {
  .progress {
    padding-inline: 4px;
    font-size: 0.9rem;
    text-align: center;
  }
  .progress > :global(svg),
  .muted {
    display: none;
  }
}
@media (min-width: 820px) and (min-height: 500px) {
  .progress {
    padding: 16px 22px;
  }
}
</style>
