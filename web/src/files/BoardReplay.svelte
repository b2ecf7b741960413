<!-- One step of a board: its diagram, a caption, and the controls for stepping. -->
<script lang="ts">
import HandDiagram from "../games/bridge/HandDiagram.svelte";
import {
  callName,
  northSouthScore,
  seatLabel,
  sideLabel,
  strainLabel,
} from "../games/bridge/words";
import { t } from "../lib/texts";
import Stepper from "../ui/Stepper.svelte";
import Choices from "./Choices.svelte";
import type { BoardPosition, Replay } from "./replay.svelte";
import Trick from "./Trick.svelte";
import { alertText, conditions, endingLabel, roomName, slipText, vulnerableSides } from "./words";

const { replay }: { replay: Replay } = $props();
const { board, analysis, contract, own, step, slip } = $derived(replay);

// While the room works out a new position, the last one stays in sight.
let last: BoardPosition = { calls: [], played: [], leaders: [] };
const position = $derived.by(() => {
  last = replay.position ?? last;
  return last;
});
const turn = $derived.by(() => {
  const { played, leaders } = position;
  if (played.length === 52 || !leaders.length) return undefined;
  return (leaders[leaders.length - 1] + played.length) % 4;
});
const won = (side: number) => position.leaders.slice(1).filter((seat) => seat % 2 === side).length;

const caption = $derived.by(() => {
  const { calls, choice, played } = position;
  if (step < 0 && calls.length) {
    const seat = seatLabel(((board.dealer ?? 0) + calls.length - 1) % 4);
    const meaning = board.alerts.find(({ place }) => place === calls.length - 1)?.text;
    return `${seat}: ${callName(calls[calls.length - 1])}${meaning ? ` (${alertText(meaning)})` : ""}`;
  }
  if (step < 0) return t("files.dealer", { seat: board.dealer ?? 0 });
  if (slip) return slipText(slip);
  if (!contract) return analysis.covers(board) ? t("files.pick-contract") : "";
  if (played.length === 52)
    return t("files.ended", { seat: contract.declarer, tricks: won(contract.declarer % 2) });
  if (!own && step === board.play.length && step > 0) return t("files.stops");
  if (choice) return t("files.to-play", { seat: choice.seat, side: choice.seat % 2 });
  return analysis.covers(board) && !analysis.problem ? t("files.thinking") : "";
});
</script>

<HandDiagram hands={board.hands} players={board.players} vulnerable={vulnerableSides(board)} played={position.played} {turn}>
  <Trick dealer={board.dealer ?? 0} {position} />
  <div class="corner" style:grid-area="top-left">
    {#each conditions(board) as condition}<p>{condition}</p>{/each}
    <p class="clip">{roomName(board)}</p>
  </div>
  <div class="corner right" style:grid-area="top-right">
    {#if own}
      <strong>{strainLabel(own.strain)} {seatLabel(own.declarer)}</strong>
      <p>{t("files.own-line")}</p>
    {:else}
      <strong>{endingLabel(board.ending)}</strong>
      {#if board.ending.score_ns}<p>{northSouthScore(board.ending.score_ns)}</p>{/if}
    {/if}
  </div>
  {#if contract}
    <div class="corner" style:grid-area="bottom-left" data-role="tricks">
      <p>{t("files.tricks")}</p>
      {#each [0, 1] as side}<p>{sideLabel(side)} <strong>{won(side)}</strong></p>{/each}
    </div>
  {/if}
  {#if own}
    <div class="corner right" style:grid-area="bottom-right">
      <button type="button" class="button small dark" onclick={() => replay.toRecord()}>{t("files.to-record")}</button>
    </div>
  {/if}
</HandDiagram>
<div class={["now", { roomy: contract && analysis.covers(board) }]}>
  <p class={["caption", { slip }]} role="status">{caption}</p>
  {#if position.choice && contract}
    <Choices choice={position.choice} declarer={contract.declarer} next={replay.play[step]} onchoose={(card) => replay.position && replay.choose(card)} />
  {/if}
</div>
{#if replay.first < replay.play.length || own}
  <Stepper
    position={step}
    first={replay.first}
    last={replay.play.length}
    labels={["back-trick", "back", "next", "next-trick"].map((name) => t(`files-step.${name}`))}
    slider={t("files-step")}
    onmove={(to) => replay.goTo(to)}
    onskip={(way) => replay.leap(way)}
  />
{/if}

<style>
.corner {
  padding: 0 0.2em;
  font-size: 0.88em;
}
.right {
  text-align: right;
}
.right strong {
  color: var(--gold);
  font-size: 1.15em;
}
.roomy {
  min-height: 144px;
}
.caption {
  display: grid;
  place-content: center;
  min-height: 40px;
  padding: 0 8px;
  border-radius: 10px;
  font-size: 0.92rem;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}
.slip {
  color: #7d0c1e;
  background: #fbe0dd;
  font-weight: 600;
}
</style>
