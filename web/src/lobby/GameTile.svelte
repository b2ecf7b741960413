<script lang="ts">
import { GAMES } from "../games";
import { api } from "../lib/api";
import { differences, explainRules } from "../lib/options";
import { prefs, type RulesChoice, settingsFor } from "../lib/prefs.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Fan from "../ui/Fan.svelte";
import Icon from "../ui/Icon.svelte";
import type { GameInfo, Settings } from "../wire/replies";
import type { NewTable } from "../wire/requests";
import HouseRules from "./HouseRules.svelte";

const { game }: { game: GameInfo } = $props();

let editing = $state(false);
let opening = $state(false);
const choice = $derived(prefs.rules[game.name] ?? { preset: game.presets[0].name, options: {} });
const settings = $derived(settingsFor(game.name));
const changes = $derived(differences(game.name, choice.options, choice.preset).length);

async function open(start: boolean) {
  opening = true;
  try {
    const table: NewTable = {
      rules: { game: game.name, ...choice },
      settings,
      name: prefs.name,
      start,
    };
    go(`t/${await api<string>("tables", table)}`);
  } catch (error) {
    say(explainRules(game.name, error));
    opening = false;
  }
}

function remember(rules: RulesChoice, chosen: Settings) {
  prefs.rules[game.name] = rules;
  prefs.settings[game.name] = chosen;
}
</script>

<section class="panel paper" data-game={game.name}>
  <div class="picture"><Fan cards={GAMES[game.name].picture} width={52} /></div>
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
  <button type="button" class="rules row muted" onclick={() => (editing = true)}>
    <Icon name="sliders" size={18} />
    <span class="clip">
      {t("rules-changed", { preset: t(`${game.name}-preset-${choice.preset}`), changes })}
      · {t("bots-of-level", { level: settings.level })}
    </span>
  </button>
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
.rules {
  grid-column: 1 / -1;
}
.actions {
  margin-top: 10px;
}
.rules {
  justify-content: center;
  min-height: 44px;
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
