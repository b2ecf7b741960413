<!-- What the other tables did, as the file records it. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import type { TravellerLine } from "../wire/files";
import { endingLabel } from "./words";

const { lines }: { lines: TravellerLine[] } = $props();

function award(percentages: number[] | null, imps: number[] | null): string {
  if (percentages) return `${percentages[0]}%`;
  return imps ? `${figure(imps[0], true)} IMP` : "";
}
</script>

<section>
  <h2>{t("files-traveller")}</h2>
  <table class="ledger">
    <thead>
      <tr>
        <th scope="col">{t("files-traveller.pairs")}</th>
        <th scope="col">{t("bridge-contract")}</th>
        <th scope="col">{t("bridge-side-0")}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines as { pairs, ending, percentages, times, imps, names }}
        <tr>
          <td>
            {pairs[0] ? pairs.join("–") : names[0] ? "" : `×${times}`}
            {#each names.filter(Boolean) as name}<small class="muted">{name}</small>{/each}
          </td>
          <td>{endingLabel(ending)}</td>
          <td>{ending.score_ns === null ? award(percentages, imps) : figure(ending.score_ns, true)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
small {
  display: block;
  overflow-wrap: anywhere;
}
</style>
