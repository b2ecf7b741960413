<script lang="ts">
import { follow } from "../lib/router.svelte";
import { figure, t } from "../lib/texts";
import type { OpenFile } from "./opening";
import { endingLabel, parLabel, roomName, vulnerableLabel } from "./words";

const { file, place, current }: { file: OpenFile; place: number; current: boolean } = $props();
const board = $derived(file.boards[place]);
const par = $derived(file.analysis.potential(board)?.par);
const slips = $derived(board.play.length ? file.analysis.review(board)?.slips : undefined);
const dealer = $derived(board.dealer === null ? "" : t("files.dealer", { seat: board.dealer }));
const facts = $derived([dealer, vulnerableLabel(board)].filter(Boolean).join(" · "));
const names = $derived(
  [0, 2, 1, 3]
    .map((seat) => board.players[seat])
    .filter(Boolean)
    .join(", "),
);

function comeBack(link: HTMLElement) {
  if (current) link.focus();
}
</script>

<li>
  <a href="files?file={file.id}&board={place + 1}" onclick={follow} {@attach comeBack}>
    <b>{board.number ?? place + 1}</b>
    <span class="clip">{endingLabel(board.ending) || facts}</span>
    <strong>{board.ending.score_ns ? `${t("bridge-side-0")} ${figure(board.ending.score_ns, true)}` : ""}</strong>
    <bdi class="muted clip wide">{[roomName(board), names].filter(Boolean).join(" · ")}</bdi>
    {#if par || slips}
      <span class="muted wide" data-role="analysis">
        {#if par}{t("files.par", { score: figure(par.score_ns, true) })}{#if !board.ending.contract && par.contracts.length}, {parLabel(par.contracts[0])}{/if}{/if}
        {#if par && slips}·{/if}
        {#if slips}{t("files.slips", { count: slips.length })}{/if}
      </span>
    {/if}
  </a>
</li>

<style>
a {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: center;
  align-items: center;
  column-gap: 10px;
  min-height: 48px;
  padding: 6px 4px;
  border-top: 1px solid var(--line);
  font-variant-numeric: tabular-nums;
  text-decoration: none;
  outline-offset: -3px;
}
a:hover {
  background: #f3e6bf;
}
b {
  grid-row: span 3;
  min-width: 34px;
  padding: 4px 6px;
  border-radius: 8px;
  color: white;
  background: var(--green);
  text-align: center;
}
.wide {
  grid-column: 2 / -1;
}
</style>
