<!-- The form for a table's rules, drawn from the options' own descriptions. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import { api } from "../lib/api";
import { explainRules, impliedBy, optionId, same, withChanges } from "../lib/options";
import type { RulesChoice } from "../lib/prefs.svelte";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import TableSettings from "../table/TableSettings.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { GameInfo, Settings } from "../wire/replies";
import NameRules from "./NameRules.svelte";
import { changesOf } from "./naming";
import OptionField from "./OptionField.svelte";
import SavedRules from "./SavedRules.svelte";

interface Props {
  game: GameInfo;
  choice: RulesChoice;
  /** A score pad has none. */
  settings?: Settings;
  /** Whether the settings are also for games against bots, which take only some of them. */
  anyCompany?: boolean;
  onsave: (choice: RulesChoice, settings: Settings) => void;
  onclose: () => void;
}

const { game, choice, settings, anyCompany = false, onsave, onclose }: Props = $props();

let draft = $state.raw(untrack(() => choice));
let draftSettings = $state.raw(untrack(() => settings ?? room.settings));
// Every option's value. The server works these out, since defaults depend on the seats.
let resolved: Record<string, unknown> = $state.raw({});
let problem: unknown = $state();
let checked: RulesChoice | undefined = $state.raw();
// The player's own rules, which choosing a preset or saved rules has replaced.
let replaced: RulesChoice | undefined = $state.raw();
let naming = $state(false);
let savedRules: SavedRules;

const preset = $derived(game.presets.find(({ name }) => name === draft.preset) ?? game.presets[0]);
const implied = $derived(impliedBy(game.name, { ...preset.options, ...draft.options }));
const values = $derived({ ...preset.options, ...resolved, ...implied, ...draft.options });
const { agreements } = $derived(gameModule(game.name));
const presets = $derived(game.presets.map(({ name }) => name));
// An option that only names the preset would ask the same thing twice.
const options = $derived(
  game.options.filter(({ name, offered }) => !same(offered, presets) && !agreements?.has(name)),
);
const lost = $derived(replaced ? lostFrom(replaced) : []);

/** The changes in `earlier` that the draft does not have. */
function lostFrom(earlier: RulesChoice): [string, unknown][] {
  const now = { ...preset.options, ...implied, ...draft.options };
  return Object.entries(changesOf(game.name, earlier)).filter(
    ([name, value]) => !same(value, now[name]),
  );
}

function startFrom(chosen: RulesChoice) {
  const before = draft;
  draft = chosen;
  if (lostFrom(before).length) replaced = before;
}

function change(changes: RulesChoice["options"]) {
  draft = { ...draft, options: withChanges(game.name, draft.options, changes, values) };
  replaced = undefined;
}

function keep() {
  change(changesOf(game.name, replaced ?? draft));
}

function undo() {
  [draft, replaced] = [replaced ?? draft, undefined];
}

function saved(name: string) {
  savedRules.noteSaved(name);
  naming = false;
}

$effect(() => {
  const asked = draft;
  api<Record<string, unknown>>("rules", { game: game.name, ...asked }).then(
    (all) => {
      if (asked === draft) [resolved, problem, checked] = [all, undefined, asked];
    },
    (error) => {
      if (asked === draft) problem = error;
    },
  );
});

function save() {
  onsave(draft, draftSettings);
  onclose();
}
</script>

{#snippet fields(size: boolean)}
  {#each options.filter(({ name }) => (name === "seats") === size) as option (option.name)}
    <OptionField
      game={game.name}
      {option}
      value={values[option.name]}
      onchange={(value) => change({ [option.name]: value })}
    />
  {/each}
{/snippet}

<Dialog title={t("house-rules")} {onclose}>
  <SavedRules bind:this={savedRules} game={game.name} choice={draft} onpick={startFrom} />
  {#if presets.length > 1}
    <Segments
      label={t("variant")}
      values={presets}
      chosen={preset.name}
      name={(name) => t(`${game.name}-preset-${name}`)}
      onchange={(name) => startFrom({ preset: name, options: {} })}
    />
  {/if}
  <p class="note">{t(`${game.name}-preset-${preset.name}.help`)}</p>
  {@render fields(true)}
  {#if settings}
    <TableSettings {game} {anyCompany} settings={draftSettings} onchange={(changed) => (draftSettings = changed)} />
  {/if}
  <h3>{t("options")}</h3>
  {@render fields(false)}
  <!-- The agreements are for the bots, so a score pad leaves them out. -->
  {#if settings && agreements}<agreements.Form {values} onchange={change} />{/if}
  {#snippet footer()}
    {#if problem}<p class="note problem" role="alert">{explainRules(game.name, problem)}</p>{/if}
    {#if lost.length}
      <div class="note row wrap">
        <p role="status">{t("changes-dropped", { count: lost.length, name: t(optionId(game.name, lost[0][0])) })}</p>
        <button type="button" class="button small" onclick={keep}>{t("changes-dropped.keep", { count: lost.length })}</button>
        <button type="button" class="button small" onclick={undo}>{t("removed.undo")}</button>
      </div>
    {/if}
    {#if naming}
      <NameRules game={game.name} choice={draft} valid={checked === draft} onsaved={saved} oncancel={() => (naming = false)} />
    {:else}
      <div class="row ends">
        <button type="button" class="button small" onclick={() => (naming = true)}>{t("saved-rules.save-as")}</button>
        <button type="button" class="button primary grow" disabled={checked !== draft} onclick={save}>
          {t("use-rules")}
        </button>
      </div>
    {/if}
  {/snippet}
</Dialog>

<style>
.note [role] {
  flex: 1 1 100%;
}
.ends .button {
  min-height: 44px;
  padding-inline: 8px;
  font-size: 0.875rem;
}
</style>
