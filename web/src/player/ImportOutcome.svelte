<!-- What an import added, brought up to date and left out. -->
<script lang="ts">
import { Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import type { Counts, ImportReport, Refused } from "../wire/transfer";

const { report }: { report: ImportReport } = $props();
const KINDS = ["matches", "pads", "rules", "lessons", "puzzles"] as const;
const OUTCOMES = ["added", "updated", "kept_both", "unchanged"] as const;

const all = $derived([...KINDS.map((kind) => report[kind]), report.name]);
const rows = $derived(KINDS.filter((kind) => inWords(report[kind])));
const heading = $derived.by(() => {
  if (report.stopped) return "transfer-outcome.stopped";
  if (all.some((one) => one.added || one.updated || one.kept_both)) return "transfer-outcome";
  if (report.left_out) return "transfer-outcome.nothing-added";
  return report.items ? "transfer-outcome.nothing-new" : "transfer-outcome.empty";
});

function inWords(counts: Counts): string {
  const found = OUTCOMES.filter((outcome) => counts[outcome]);
  return found.map((one) => t(`transfer-count.${one}`, { count: counts[one] })).join(", ");
}

function cause({ code, details }: Refused): string {
  return explain(new Refusal(code, details));
}
</script>

<div class="note">
  <p><strong>{t(heading)}</strong></p>
  {#each rows as kind}
    <p data-kind={kind}>{t(`transfer-outcome.${kind}`, { counts: inWords(report[kind]) })}</p>
  {/each}
  {#if all.some((one) => one.kept_both)}<p>{t("transfer-outcome.both")}</p>{/if}
</div>
{#if report.stopped}<p class="note problem">{cause(report.stopped)}</p>{/if}
{#if report.left_out}
  <div class="note problem">
    <p><strong>{t("transfer-outcome.left-out", { count: report.left_out })}</strong></p>
    {#each new Set(report.problems.map(cause)) as problem}<p>{problem}</p>{/each}
  </div>
{/if}

<style>
p + p {
  margin-top: 4px;
}
</style>
