// The blunder check: a move that the coach has sent back, until the player has decided again.
import { prefs } from "../lib/prefs.svelte";
import { isAloneWithHints } from "../table/names";
import type { Session } from "../table/session.svelte";
import type { Blunder } from "../wire/replies";
import type { MakeMove } from "../wire/requests";

// The same move any sooner is a double tap, and no answer.
const READING_MS = 800;

export class BlunderCheck {
  #asked: { move: MakeMove; blunder: Blunder; at: number } | undefined = $state.raw();
  #dismissed = $state(false);

  constructor(private readonly session: Session) {}

  get question(): { move: MakeMove; blunder: Blunder } | undefined {
    const isOpen = this.session.offers.some(({ token }) => token === this.#asked?.move.token);
    return isOpen && !this.#dismissed ? this.#asked : undefined;
  }

  /** Whether the room is to check a move. Making it again, after the question, confirms it. */
  wanted(token: string): boolean {
    const asked = this.#asked;
    if (asked?.move.token === token && performance.now() - asked.at > READING_MS) return false;
    return prefs.blunderCheck && isAloneWithHints(this.session.table);
  }

  receive(move: MakeMove, blunder: Blunder): void {
    [this.#asked, this.#dismissed] = [{ move, blunder, at: performance.now() }, false];
  }

  confirm(): void {
    if (!this.question) return;
    const { move, token, alert } = this.question.move;
    this.session.move(move, token, { alert, check: false });
  }

  dismiss(): void {
    this.#dismissed = true;
  }
}
