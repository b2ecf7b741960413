<!-- The form for a table's rules, drawn from the options' own descriptions. -->
<script lang="ts">
import { untrack } from "svelte";
import { api } from "../lib/api";
import { explainRules, same } from "../lib/options";
import type { RulesChoice } from "../lib/prefs.svelte";
import { room } from "../lib/room.svelte";
import { has, t } from "../lib/texts";
import TableSettings from "../table/TableSettings.svelte";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { GameInfo, Option, Settings } from "../wire/replies";
import OptionField from "./OptionField.svelte";
import SavedRules from "./SavedRules.svelte";

interface Props {
  game: GameInfo;
  choice: RulesChoice;
  /** A score pad has none. */
  settings?: Settings;
  onsave: (choice: RulesChoice, settings: Settings) => void;
  onclose: () => void;
}

const { game, choice, settings, onsave, onclose }: Props = $props();

let draft = $state.raw(untrack(() => choice));
let draftSettings = $state.raw(untrack(() => settings ?? room.settings));
// Every option's value. The server works these out, since defaults depend on the seats.
let resolved: Record<string, unknown> = $state.raw({});
let problem: unknown = $state();
let checked: RulesChoice | undefined = $state.raw();

const preset = $derived(game.presets.find(({ name }) => name === draft.preset) ?? game.presets[0]);
const values = $derived({ ...preset.options, ...resolved, ...draft.options });
const presets = $derived(game.presets.map(({ name }) => name));
// An option that only names the preset would ask the same thing twice.
const options = $derived(game.options.filter(({ offered }) => !same(offered, presets)));
const groups = $derived([...new Set(game.options.map(groupOf))].filter(has));

/** The table's size comes first. Options with one prefix stand together, if it has a heading. */
function groupOf({ name }: Option): string {
  if (name === "seats") return "size";
  const id = `${game.name}-group-${name.split("_")[0]}`;
  return has(id) ? id : "";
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

{#snippet fields(group: string)}
  {#each options.filter((option) => groupOf(option) === group) as option (option.name)}
    <OptionField
      game={game.name}
      {option}
      grouped={has(group)}
      value={values[option.name]}
      onchange={(value) => (draft = { ...draft, options: { ...draft.options, [option.name]: value } })}
    />
  {/each}
{/snippet}

<Dialog title={t("house-rules")} {onclose}>
  {#if presets.length > 1}
    <Segments
      label={t("variant")}
      values={presets}
      chosen={preset.name}
      name={(name) => t(`${game.name}-preset-${name}`)}
      onchange={(name) => (draft = { preset: name, options: {} })}
    />
  {/if}
  <p class="note">{t(`${game.name}-preset-${preset.name}.help`)}</p>
  {@render fields("size")}
  {#if settings}
    <TableSettings {game} settings={draftSettings} onchange={(changed) => (draftSettings = changed)} />
  {/if}
  <h3>{t("options")}</h3>
  {@render fields("")}
  <!-- The groups are for the bots, so a score pad leaves them out. -->
  {#each settings ? groups : [] as group}
    <section class="group" aria-label={t(group)}>
      <header>
        <h3>{t(group)}</h3>
        <p class="muted">{t(`${group}.help`)}</p>
      </header>
      {@render fields(group)}
    </section>
  {/each}
  <SavedRules game={game.name} choice={draft} valid={checked === draft} onpick={(saved) => (draft = saved)} />
  {#snippet footer()}
    {#if problem}<p class="note problem" role="alert">{explainRules(game.name, problem)}</p>{/if}
    <button type="button" class="button primary" disabled={checked !== draft} onclick={save}>
      {t("use-rules")}
    </button>
  {/snippet}
</Dialog>

<style>
.group {
  display: grid;
  gap: 10px;
  padding: 12px;
  border: 1.5px solid var(--line);
  border-radius: 12px;
}
</style>
