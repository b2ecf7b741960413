<script lang="ts">
import { untrack } from "svelte";
import { cardName, t } from "../../lib/texts";
import { say } from "../../lib/toast.svelte";
import Cloth from "../../table/Cloth.svelte";
import { dock } from "../../table/dock.svelte";
import type { BoardProps } from "../../table/game";
import { about } from "../../table/names";
import Sprites from "../../table/Sprites.svelte";
import type { Sprite } from "../../table/sprite";
import Icon from "../../ui/Icon.svelte";
import Choices from "./Choices.svelte";
import Commentary from "./Commentary.svelte";
import Controls from "./Controls.svelte";
import Legend from "./Legend.svelte";
import { layoutFor } from "./layout";
import Mat from "./Mat.svelte";
import { shownBy } from "./narration";
import Piles from "./Piles.svelte";
import { RecentFacts } from "./recent.svelte";
import { FLIGHT_MS, pileSprites, type Scene, slotSprite, spotOf } from "./scene";
import { Taps } from "./taps.svelte";
import type { Cuadrado } from "./types";

const LOOK_MS = 5000;

const { session, width, height }: BoardProps<Cuadrado> = $props();
const taps = new Taps(untrack(() => session));
const recent = new RecentFacts();

const table = $derived(session.table);
const { play } = $derived(session);
const view = $derived(play.view);
const layout = $derived(layoutFor(width, height, view.squares.length, !dock.spare));
const scene: Scene = $derived({ layout, view, facts: session.facts, pace: table.pace });

const { looks } = $derived(play);
// The opening look lasts until `ready`; any other is put away by a button, or by itself.
// A puzzle's, whose id is zero, stays.
const lookId = $derived(view.phase === "look" ? undefined : looks[0]?.id || undefined);
const dismiss = (look: number) => session.send({ type: "dismiss", look });

function slot(seat: number, number: number): Sprite {
  const sprite = slotSprite(scene, seat, number, shown);
  const place = `${seat}.${number}`;
  const name = t("cuadrado-slot", { ...about(table, seat), number: number + 1 });
  const thrown = session.pending.some(({ move }) => move === `snap ${place}`);
  const live = view.race && view.seat !== null && !taps.isChoosable(seat);
  return {
    ...sprite,
    y: sprite.y - (thrown ? 8 : 0),
    mark: thrown ? "lifted" : recent.touched.includes(place) ? "moved" : undefined,
    suggested: session.suggestedTargets.includes(place),
    label: [live && t("cuadrado-tap.snap"), name, sprite.card && cardName(sprite.card)]
      .filter(Boolean)
      .join(": "),
    ontap: live ? (_, at) => taps.snap(seat, number, at) : undefined,
  };
}

const shown = $derived([
  ...looks.flatMap(({ fact }) => shownBy(fact)),
  ...recent.shown(view.rules.queen === "public"),
]);
const sprites = $derived.by(() => {
  const slots = view.squares.flatMap((square, seat) =>
    square.flatMap(({ filled }, number) => (filled ? [slot(seat, number)] : [])),
  );
  return [...pileSprites(scene, recent.beneath), ...slots];
});

$effect.pre(() => {
  const { facts } = session;
  untrack(() => {
    recent.follow(table, facts, view.top);
    if (facts.some(({ kind }) => kind === "discarded" || kind === "snapped")) taps.raceOpened();
    const lapsed = facts.slice(1).some(({ kind }) => kind === "skipped");
    const interrupted =
      facts[0]?.kind === "gave" && view.turn === view.seat && view.phase !== "turn";
    if (lapsed || interrupted || (facts.length && view.phase === "gift")) taps.guardAll();
  });
});

$effect(() => {
  const look = lookId;
  if (look === undefined || table.settings.untimed_races) return;
  const timer = setInterval(() => document.hidden || dismiss(look), LOOK_MS);
  return () => clearInterval(timer);
});

// Moves made during a lost connection are never told, so the last line would mislead.
$effect(() => {
  if (session.status !== "online") recent.line = "";
});

$effect(() => {
  session.onstale = ({ move }, { cause }) => {
    if (move.startsWith("snap")) say(t(`cuadrado-verdict.${cause === "lot" ? "lot" : "late"}`));
    else say(t("error-stale-move"));
  };
});
</script>

{#if layout.shape === "roomy"}
  <Cloth rim left={Math.max(30, width / 2 - height * 0.74)} top={56} bottom={56} />
{/if}
<Legend />
{#each view.squares as _, seat}<Mat {session} {scene} {seat} />{/each}
<Piles {scene} {taps} />
<Sprites {sprites} width={layout.mats[0].cardWidth} flightMs={FLIGHT_MS * table.pace} eager />
{#each recent.peeks as place}
  {const [seat, number] = $derived(place.split(".").map(Number))}
  {#if seat !== view.seat && view.squares[seat][number]}
    {const { x, y } = $derived(spotOf(scene, seat, number))}
    <div class="eye pinned" style:left="{x}px" style:top="{y}px"><Icon name="eye" size={20} /></div>
  {/if}
{/each}
<Choices {table} {scene} {taps} {shown} />
<Commentary {session} {taps} box={layout.words} line={recent.line} />
<Controls {session} {taps} box={layout.controls} dismiss={lookId === undefined ? undefined : () => dismiss(lookId)} />

<style>
/* A square has no gap above its cards, so a hint's arrow lies on the card that it means. */
:global(.sprite.suggested[data-role^="slot"])::before {
  top: 0;
  left: calc(50% - 10px);
  z-index: 1;
}
.eye {
  z-index: 84;
  display: grid;
  padding: 4px;
  border-radius: 50%;
  color: var(--ink);
  background: var(--cream);
  pointer-events: none;
}
</style>
