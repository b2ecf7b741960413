<!-- Sends a record file to the room, and goes to its review. -->
<script lang="ts">
import { api, Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";

let chooser: HTMLInputElement;
let busy = $state(false);
let problem: unknown = $state();

async function open() {
  const file = chooser.files?.[0];
  if (!file) return;
  [busy, problem] = [true, undefined];
  try {
    go(`review/${await api<string>("records", await file.arrayBuffer())}/1`);
  } catch (error) {
    problem = error;
    // So that the same file, once mended, can be chosen again.
    chooser.value = "";
  }
  busy = false;
}

function account(error: unknown): string {
  if (!(error instanceof Refusal) || !error.details.record_line) return explain(error);
  return t("error-damaged-record", { line: error.details.record_line, cause: explain(error) });
}
</script>

<button type="button" class="button" disabled={busy} onclick={() => chooser.click()}>
  {t("review.open-record")}
</button>
<input type="file" name="record" hidden bind:this={chooser} onchange={open} />
{#if problem}<p class="note problem" role="alert">{account(problem)}</p>{/if}

<style>
p {
  flex-basis: 100%;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
