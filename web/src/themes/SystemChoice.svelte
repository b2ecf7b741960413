<!-- One convention card for both sides, as in a lesson. -->
<script lang="ts">
import { offered } from "../games/bridge/conventions";
import { api } from "../lib/api";
import { explainRules, valueLabel } from "../lib/options";
import { t } from "../lib/texts";
import OptionField from "../lobby/OptionField.svelte";
import Dialog from "../ui/Dialog.svelte";
import type { BoardSet } from "./boards";

type Options = BoardSet["options"];

const { options, onchange }: { options: Options; onchange: (options: Options) => void } = $props();
let open = $state(false);
let values: Options = $state.raw({});
let problem: unknown = $state();
// A field that was refused is drawn anew, with the value that stands.
let refusals = $state(0);

/** The room gives every switch its value, since their defaults depend on the system. */
async function take(wanted: Options) {
  try {
    values = await api("rules", { game: "bridge", preset: "duplicate", options: wanted });
    problem = undefined;
    onchange(wanted);
  } catch (error) {
    [problem, refusals] = [error, refusals + 1];
  }
}

function change(name: string, value: unknown) {
  const kept = name === "ns_system" ? {} : options;
  take({ ...kept, [name]: value, [name.replace("ns_", "ew_")]: value });
}

async function show() {
  await take(options);
  open = true;
}
</script>

<div class="row">
  <p class="grow">
    {t("system-choice")}
    <strong>{valueLabel("ns_system", options.ns_system ?? "sayc")}</strong>
  </p>
  <button type="button" class="button small" onclick={show}>{t("system-choice.change")}</button>
</div>
{#if open}
  <Dialog title={t("event-card")} onclose={() => (open = false)}>
    <p class="muted">{t("system-choice.help")}</p>
    {#key refusals}
      {#each offered("ns_", values) as option (option.name)}
        <OptionField game="bridge" {option} grouped value={values[option.name] ?? option.offered[0]} onchange={(value) => change(option.name, value)} />
      {/each}
    {/key}
    {#snippet footer()}
      {#if problem}<p class="note problem" role="alert">{explainRules("bridge", problem)}</p>{/if}
      <button type="button" class="button primary" onclick={() => (open = false)}>{t("editor.done")}</button>
    {/snippet}
  </Dialog>
{/if}
