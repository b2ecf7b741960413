<!-- What the other tables did, as the file records it. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import type { TravellerLine } from "../wire/files";
import { endingLabel } from "./words";

const { lines }: { lines: TravellerLine[] } = $props();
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
      {#each lines as { pairs, ending, percentages, times }}
        <tr>
          <td>{pairs[0] ? pairs.join("–") : `×${times}`}</td>
          <td>{endingLabel(ending)}</td>
          <td>{ending.score_ns === null ? percentages && `${percentages[0]}%` : figure(ending.score_ns, true)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
