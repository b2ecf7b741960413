<!-- One board of a handout. It has half the page's width, unless its note is long. -->
<script lang="ts">
import AuctionGrid from "../games/bridge/AuctionGrid.svelte";
import HandDiagram from "../games/bridge/HandDiagram.svelte";
import { contractLabel, seatLabel, vulnerableLabel } from "../games/bridge/words";
import { t } from "../lib/texts";
import type { PreparedBoard } from "../wire/prepared";
import { sidesOf } from "./boards";
import Points from "./Points.svelte";

const { board, note, auction }: { board: PreparedBoard; note: string; auction?: string[] } =
  $props();
const { number, dealer, hands, contract } = $derived(board);
// About how many lines the note would take at half the width.
const lines = $derived(
  note.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / 60), 0),
);
</script>

<article class={{ long: lines > 8 }}>
  <div class="deal">
    <HandDiagram {hands} compact>
      <div class="heading">
        <h3>{t("bridge-board", { number })}</h3>
        <p>{t("files.dealer", { seat: dealer })}<br />{vulnerableLabel(sidesOf(board.vulnerable))}</p>
      </div>
      <div class="compass" aria-hidden="true">
        {#each [0, 3, 1, 2] as seat}<span>{t(`bridge-seat-${seat}.letter`)}</span>{/each}
      </div>
      <div class="points"><Points {hands} /></div>
      {#if contract}<p class="contract">{t("bridge-contract")}<br /><strong>{contractLabel(contract)} {seatLabel(contract.declarer)}</strong></p>{/if}
    </HandDiagram>
    {#if auction && !contract}<AuctionGrid calls={auction} {dealer} />{/if}
  </div>
  {#if note}<p class="text" dir="auto">{note}</p>{/if}
</article>

<style>
/* Inline blocks, since browsers do not all break a grid or columns well across pages. */
article {
  display: inline-block;
  width: 50%;
  padding: 2mm 3mm 2.5mm;
  border-top: 0.5pt solid #777;
  font-size: 9pt;
  line-height: 1.25;
  vertical-align: top;
}
.long {
  display: flow-root;
  width: auto;
  break-inside: avoid;
}
.long .deal {
  float: left;
  width: calc(50% - 3mm);
  margin: 0 6mm 1mm 0;
}
.text {
  margin-top: 1mm;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.heading {
  grid-area: top-left;
  align-self: start;
}
h3 {
  font-size: 12pt;
}
.heading p,
.points,
.contract {
  font-size: 8.5pt;
}
.points {
  grid-area: bottom-left;
  justify-self: start;
}
.contract {
  grid-area: bottom-right;
  padding-left: 0.4em;
}
.compass {
  display: grid;
  grid-area: middle;
  grid-template-columns: 1fr 1fr;
  width: 13mm;
  margin-left: 2mm;
  border: 0.5pt solid #777;
  font-size: 8pt;
  text-align: center;
}
.compass :is(:first-child, :last-child) {
  grid-column: span 2;
}
.deal :global(.diagram) {
  font-size: 10pt;
  line-height: 1.1;
}
.deal :global(.diagram .hand) {
  padding: 0;
  color: inherit;
  background: none;
  box-shadow: none;
}
.deal :global(.name) {
  position: absolute;
  clip-path: inset(50%);
}
.deal :global(.auction) {
  width: 70%;
  margin-top: 1mm;
}
.deal :global(.head) {
  padding: 0;
  border-bottom: 0.5pt solid #777;
  border-radius: 0;
  background: none;
  font-size: 8pt;
}
.deal :global(.calls),
.deal :global(.calls > *) {
  overflow: visible;
  line-height: 1.15;
}
@media screen and (max-width: 700px) {
  article,
  .long .deal {
    float: none;
    width: 100%;
  }
}
</style>
