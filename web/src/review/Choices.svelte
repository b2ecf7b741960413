<!-- Whose decisions, and whether all the cards are open. -->
<script lang="ts">
import { t } from "../lib/texts";
import { about, labelOf } from "../table/names";
import Icon from "../ui/Icon.svelte";
import type { ReviewViewer } from "./viewer.svelte";

interface Props {
  viewer: ReviewViewer;
  open: boolean;
  onseat: (seat: number) => void;
}

let { viewer, open = $bindable(), onseat }: Props = $props();
const { review, table } = $derived(viewer);
const { seat } = $derived(review.studied);
</script>

<div class="row">
  <select
    class="button small dark"
    aria-label={t("review.seat")}
    value={seat}
    onchange={(event) => onseat(Number(event.currentTarget.value))}
  >
    {#each table.seats as _, other}<option value={other}>{labelOf(table, other)}</option>{/each}
  </select>
  <button type="button" class="button small dark" onclick={() => (open = !open)}>
    <Icon name="eye" size={18} />{t(open ? "review.as-seen" : "review.open-cards", about(table, seat))}
  </button>
</div>

<style>
div {
  gap: 6px;
}
select {
  min-width: 0;
  max-width: 12em;
  text-overflow: ellipsis;
}
button {
  flex: none;
  margin-left: auto;
}
</style>
