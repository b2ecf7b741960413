// One puzzle on the table. As a lesson's runner does, it stands where a table's socket would.

import { Refusal } from "../lib/api";
import { sound } from "../lib/sounds";
import { me } from "../player/me.svelte";
import { targetsOf } from "../table/moves";
import { Session } from "../table/session.svelte";
import type { Play, TableMessage } from "../table/types";
import type { Outcome, Phrase, Puzzle } from "../wire/puzzles";
import type { ClientMessage } from "../wire/requests";
import { askPuzzles } from "./asking";

export class PuzzleRunner {
  /** Of the latest move tried. After a wrong one the table stays open, so that others can be. */
  outcome: Outcome | undefined = $state.raw();
  /** Undefined while the coach works it out. */
  reason: Phrase | Refusal | undefined = $state.raw();
  checking = $state(false);
  readonly session: Session;

  #deliver!: (message: TableMessage) => void;
  #closed = false;

  constructor(readonly puzzle: Puzzle) {
    this.session = new Session(({ onmessage }) => {
      this.#deliver = onmessage;
      return { send: (message) => this.#receive(message), close: () => (this.#closed = true) };
    });
    const seats = puzzle.table.seats.map((seat) => ({ ...seat, name: me.person.name }));
    this.session.status = "online";
    this.session.explanations = puzzle.glosses;
    this.#update({ table: { ...puzzle.table, seats }, play: puzzle.play as Play });
  }

  explain = async (): Promise<void> => {
    const { solution } = this.outcome as Outcome;
    const { better, worse } = solution;
    this.reason = undefined;
    const reason = await this.#post<Phrase>("why", { better, worse }).catch((error) => error);
    if (solution === this.outcome?.solution) this.reason = reason;
  };

  async drop(): Promise<void> {
    await this.#post("drop", {});
    this.outcome &&= { ...this.outcome, days: null };
  }

  #receive(message: ClientMessage): boolean {
    if (message.type !== "move" && message.type !== "decline") return true;
    const [move, id] = message.type === "move" ? [message.move, message.id] : [null, null];
    if (this.checking) this.#update({ ack: id });
    else this.#answer(move, id);
    return true;
  }

  async #answer(move: string | null, id: string | null): Promise<void> {
    this.checking = true;
    try {
      const outcome = await this.#post<Outcome>("answer", { move });
      if (!this.#closed) this.#show(outcome, id);
    } catch (error) {
      const { code, details } = error instanceof Refusal ? error : new Refusal("unreachable");
      if (!this.#closed) this.#deliver({ type: "refused", code, details, id });
    }
    this.checking = false;
  }

  #show(outcome: Outcome, id: string | null): void {
    const { right, better } = outcome.solution;
    const { game, your_seat: seat } = this.puzzle.table;
    this.outcome = outcome;
    this.session.suggested = (!right && better) || undefined;
    // A right card is never confirmed, so it stays where it was played.
    const isCard = targetsOf(better, game, seat).length > 0;
    if (!(right && isCard)) this.#update({ ack: id });
    sound(right ? "good" : "refused");
    this.explain();
  }

  #post<Reply>(route: string, body: object): Promise<Reply> {
    return askPuzzles(`/${this.puzzle.id}/${route}`, body);
  }

  #update(parts: Partial<Extract<TableMessage, { type: "update" }>>): void {
    const nothing = { table: null, play: null, changes: null, facts: [], chat: [], ack: null };
    this.#deliver({ type: "update", ...nothing, ...parts });
  }
}
