<!-- A row for each seat and a column for each deal, with the latest in sight. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import Icon, { type IconName } from "../ui/Icon.svelte";
import { labelOf } from "./names";
import Portrait from "./Portrait.svelte";
import type { Seating } from "./types";

interface Props {
  table: Seating;
  /** `mark` puts an icon beside one seat's points. */
  deals: { points: number[]; mark?: { seat: number | null; icon: IconName } }[];
  totals: number[];
  /** Draws each total as a bar on its way to this. */
  target?: number;
}

const { table, deals, totals, target }: Props = $props();
const lowest = $derived(Math.min(...totals));
const order = $derived(totals.map((_, seat) => seat).sort((a, b) => totals[a] - totals[b]));

// The names and the totals stay put, and the deals between them scroll by whole columns.
const FIXED_WIDTH = 124 + 58;
const NARROWEST = 42;
let width = $state(0);
const fitting = $derived(Math.max(1, Math.floor((width - FIXED_WIDTH) / NARROWEST)));
const scrolls = $derived(deals.length > fitting);
const column = $derived(scrolls ? (width - FIXED_WIDTH) / fitting : 0);

function toLatest(node: HTMLElement) {
  node.style.setProperty("--column", `${column}px`);
  // Reading the count runs this again for each new deal.
  if (deals.length) node.scrollLeft = node.scrollWidth;
}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class={["grid", { scrolls, crowded: totals.length > 6 }]} tabindex="0" bind:clientWidth={width} {@attach toLatest}>
  <table>
    <thead>
      <tr>
        <th class="who" scope="col">{t(`${table.game}.deal`)}</th>
        {#each deals as _, deal}<th class="deal" scope="col">{deal + 1}</th>{/each}
        <th class="total" scope="col">{t("total")}</th>
      </tr>
    </thead>
    <tbody>
      {#each order as seat (seat)}
        <tr class={{ own: seat === table.your_seat }} data-seat={seat}>
          <th class="who" scope="row">
            <div class="row">
              <Portrait {table} {seat} size={26} />
              <div class="grow">
                <p class="clip"><bdi>{labelOf(table, seat)}</bdi></p>
                {#if target}
                  <div class="bar"><div style:width="{Math.max(0, totals[seat] / target) * 100}%"></div></div>
                {/if}
              </div>
            </div>
          </th>
          {#each deals as { points, mark }, deal}
            <td class={{ latest: deal === deals.length - 1 }}>
              {#if mark?.seat === seat}<Icon name={mark.icon} size={13} />{/if}{figure(points[seat])}
            </td>
          {/each}
          <td class={["total", { leading: deals.length && totals[seat] === lowest }]}>
            {figure(totals[seat])}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
.grid {
  overflow-x: auto;
}
table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: clamp(2px, 1vh, 8px) 4px;
  border-bottom: 1px solid var(--line);
  background: var(--cream);
  text-align: right;
  white-space: nowrap;
}
thead th,
td {
  color: var(--muted);
  font-size: 0.85rem;
  font-weight: 400;
}
.crowded :is(th, td) {
  padding-block: 3px;
}
.who {
  position: sticky;
  left: 0;
  min-width: 124px;
  max-width: 124px;
  text-align: left;
}
.who .row {
  gap: 5px;
}
tbody .who {
  font-weight: 600;
}
.latest {
  color: var(--ink);
  font-size: 1rem;
  font-weight: 600;
}
.total {
  position: sticky;
  right: 0;
  width: 58px;
  min-width: 58px;
}
.deal {
  min-width: var(--column);
}
.scrolls .who {
  box-shadow: 3px 0 3px -1px var(--line);
}
td.total {
  color: var(--ink);
  font-size: 1.2rem;
  font-weight: 700;
}
td.leading {
  color: var(--green);
}
.own :is(th, td) {
  background: #f5eac8;
}
.bar {
  height: 3px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}
.bar div {
  height: 100%;
  background: var(--red);
}
</style>
