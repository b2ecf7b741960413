<script lang="ts">
import { t } from "../lib/texts";

const { rows }: { rows: string[] } = $props();
const MARGIN = 3;
const side = $derived(rows.length + 2 * MARGIN);
const squares = $derived(
  rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))),
);
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label={t("qr-code")}>
  <path d={squares.join("")} />
</svg>

<style>
svg {
  flex: none;
  width: 132px;
  border-radius: 10px;
  background: white;
  shape-rendering: crispEdges;
}
</style>
