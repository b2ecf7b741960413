import { t } from "../../lib/texts";
import { about, waitingFor } from "../names";
import type { Session } from "../session.svelte";
import type { Hand } from "./hand.svelte";

/** What is wanted while cards are being played. `winner` is set while a full trick rests. */
export function playPrompt(
  session: Session,
  hand: Hand,
  leading: boolean,
  winner?: number,
): string {
  const { table, play } = session;
  if (winner !== undefined) return t("takes-trick", about(table, winner));
  if (play.settled) return t("finishing");
  if (hand.offer) return t(hand.lifted.length ? "tap-again" : leading ? "your-lead" : "your-turn");
  if (play.phase !== "playing" || session.pending.length) return "";
  return waitingFor(
    table,
    play.waiting.filter((seat) => seat !== table.your_seat),
  );
}
