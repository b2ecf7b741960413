<script lang="ts">
import { gameModule } from "../games";
import { differences } from "../lib/options";
import { prefs, type RulesChoice, settingsFor } from "../lib/prefs.svelte";
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Fan from "../ui/Fan.svelte";
import Icon from "../ui/Icon.svelte";
import type { GameInfo, Settings } from "../wire/replies";
import HouseRules from "./HouseRules.svelte";
import { openTable } from "./open";

const { game }: { game: GameInfo } = $props();

let editing = $state(false);
let opening = $state(false);
const choice = $derived(prefs.rules[game.name] ?? { preset: game.presets[0].name, options: {} });
const settings = $derived(settingsFor(game.name));
const changes = $derived(differences(game.name, choice.options, choice.preset).length);

async function open(start: boolean) {
  opening = true;
  await openTable({ game: game.name, ...choice }, settings, start);
  opening = false;
}

function remember(rules: RulesChoice, chosen: Settings) {
  prefs.rules[game.name] = rules;
  prefs.settings[game.name] = chosen;
}
</script>

<section class="panel paper" data-game={game.name}>
  <div class="picture"><Fan cards={gameModule(game.name).picture} width={52} /></div>
  <div class="words">
    <h2>{t(game.name)}</h2>
    <p class="muted">{t(`${game.name}.line`)}</p>
    {#if game.missing}<p class="note">{t(game.missing)}</p>{/if}
  </div>
  <div class="actions row">
    <button type="button" class="button primary grow" disabled={opening} onclick={() => open(true)}>
      {t("play-now")}
    </button>
    <button type="button" class="button" disabled={opening} onclick={() => open(false)}>
      <Icon name="people" size={20} />{t("with-friends")}
    </button>
  </div>
  <div class="more row">
    <a class="learn row" href="learn/{game.name}" onclick={follow}>
      <Icon name="bulb" size={20} />{t("learn")}<span class="unseen">: {t(game.name)}</span>
    </a>
    <button type="button" class="rules row muted" onclick={() => (editing = true)}>
      <Icon name="sliders" size={18} />
      <span>
        {t("rules-changed", { preset: t(`${game.name}-preset-${choice.preset}`), changes })}
        · {t("bots-of-level", { level: settings.level })}
      </span>
    </button>
  </div>
</section>
{#if editing}
  <HouseRules {game} {choice} {settings} onsave={remember} onclose={() => (editing = false)} />
{/if}

<style>
section {
  display: grid;
  grid-template: 1fr auto auto / auto minmax(0, 1fr);
  align-items: center;
  gap: 0 12px;
  padding-bottom: 2px;
}
h2 {
  margin-bottom: 2px;
  font-size: 1.55rem;
}
.actions,
.more {
  grid-column: 1 / -1;
}
.actions {
  margin-top: 10px;
}
.more {
  justify-content: space-between;
  gap: 14px;
}
.learn,
.rules {
  gap: 4px;
  min-height: 44px;
}
.learn {
  color: var(--green);
  font-weight: 700;
  text-underline-offset: 3px;
}
.rules {
  line-height: 1.15;
  text-align: left;
}
.rules span {
  text-decoration: underline;
  text-decoration-color: var(--line);
  text-underline-offset: 3px;
}
@media (min-width: 820px) {
  section {
    gap: 0 20px;
    padding: 24px 24px 6px;
  }
  .picture {
    zoom: 1.35;
  }
  h2 {
    font-size: 1.9rem;
  }
}
</style>
