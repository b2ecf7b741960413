<!-- Several people's results on the same cards. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import type { Line } from "../wire/daily";
import { wholeAccuracy } from "./words";

const { lines }: { lines: Line[] } = $props();
</script>

<table class="ledger">
  <thead>
    <tr>
      <th scope="col" colspan="2">{t("deal-result.who")}</th>
      <th scope="col">{t("deal-result.points")}</th>
      <th scope="col">{t("review-accuracy")}</th>
    </tr>
  </thead>
  <tbody>
    {#each lines as { place, name, you, helped, imported, score, accuracy }}
      <tr class={{ you }}>
        <td>{place ?? "–"}</td>
        <th scope="row">
          <bdi>{you ? t("you") : name || t("deal-result.friend")}</bdi>
          {#if helped || imported}<small>({t(imported ? "deal-result.imported" : "deal-result.helped")})</small>{/if}
        </th>
        <td><strong>{figure(score)}</strong></td>
        <td>{wholeAccuracy(accuracy)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
thead {
  color: var(--muted);
  font-size: 0.75rem;
}
.ledger tbody th {
  width: 100%;
  font-weight: 500;
  text-align: left;
  overflow-wrap: anywhere;
}
.you {
  background: #f3e6bf;
}
</style>
