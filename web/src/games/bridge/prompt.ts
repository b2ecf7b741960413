import { t } from "../../lib/texts";
import { about, nameOf } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import type { Hand } from "../../table/tricks/hand.svelte";
import { playPrompt } from "../../table/tricks/prompt";
import type { BridgeView, Claim } from "../../wire/bridge";
import type { Bridge } from "./types";
import { contractLabel, marginLabel } from "./words";

function claimPrompt({ table, play }: Session<Bridge>, view: BridgeView, claim: Claim): string {
  const { seat, tricks, partner } = claim;
  const consulted = partner !== null && play.waiting.includes(partner);
  const lost = view.trick_winners.filter((winner) => winner % 2 !== seat % 2).length;
  if (consulted && partner === view.seat) {
    return t("bridge-claim.partner", { name: nameOf(table, seat), tricks: 13 - lost - tricks });
  }
  if (consulted) return t("bridge-claim.waiting", { name: nameOf(table, partner) });
  const { contract } = view;
  if (contract && tricks === 13 - lost) {
    const margin = marginLabel(contract.level, seat === contract.declarer ? tricks : lost);
    const outcome = `${contractLabel(contract)} ${margin}`;
    return t("bridge-claimed.rest", { ...about(table, seat), outcome });
  }
  return t("bridge-claimed", { ...about(table, seat), tricks });
}

/** What is wanted of the player. `winner` is of the trick that has just ended. */
export function promptFor(
  session: Session<Bridge>,
  view: BridgeView,
  hand: Hand,
  winner?: number,
): string {
  const { table, play } = session;
  const { claim, contract, trick } = view;
  if (claim) return claimPrompt(session, view, claim);
  if (view.phase === "auction" && session.isMyTurn) return t("your-turn");
  if (contract && hand.offer && !hand.lifted.length) {
    if (view.turn !== table.your_seat) return t("bridge-play-across");
    if (!trick.length && !view.trick_winners.length) {
      return t("bridge-opening-lead", { contract: contractLabel(contract) });
    }
  }
  // Someone who plays their bot partner's contract has declarer's view, and is no dummy.
  const watching = view.phase === "play" && !play.offers.length && view.seat === table.your_seat;
  if (contract && watching && view.seat === (contract.declarer + 2) % 4 && trick.length < 4) {
    return t("bridge-you-are-dummy", { name: nameOf(table, contract.declarer) });
  }
  return playPrompt(session, hand, !trick.length, trick.length === 4 ? winner : undefined);
}
