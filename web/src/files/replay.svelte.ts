import { remember, route } from "../lib/router.svelte";
import type { PlayQuestion } from "../wire/file-requests";
import type { FileBoard, Slip, Step } from "../wire/files";
import type { Analysis } from "./analysis.svelte";

/** The calls and cards up to one step of a board. */
export interface BoardPosition {
  calls: string[];
  played: string[];
  /** The opening leader, then the winner of each whole trick. */
  leaders: number[];
  choice?: Step;
}

// The address holds a line of the reader's own as a declarer, a strain and its cards.
const OWN_LINE = /^([0-3])(NT|[SHDC])-((?:[2-9TJQKA][SHDC]){0,52})$/;

/** A place in a board: in its auction, in its play, or in a line that the reader tries instead. */
export class Replay {
  constructor(
    readonly board: FileBoard,
    readonly analysis: Analysis,
  ) {}

  get own() {
    const [, seat, strain, cards] = route.query.line?.match(OWN_LINE) ?? [];
    if (!strain || !this.analysis.covers(this.board)) return undefined;
    return { declarer: Number(seat), strain, play: [...(cards.match(/../g) ?? [])] };
  }

  get contract(): { declarer: number; strain: string } | null {
    return this.own ?? this.board.ending.contract;
  }

  get play(): string[] {
    return this.own?.play ?? this.board.play;
  }

  /** Steps count cards, so those of the auction are negative. */
  get first(): number {
    return this.own ? 0 : -this.board.calls.length;
  }

  get step(): number {
    return Math.max(
      this.first,
      Math.min(this.play.length, Math.trunc(Number(route.query.step)) || 0),
    );
  }

  /** What the room must say before the reader's own line can be drawn. */
  get question(): PlayQuestion | undefined {
    const { own, step } = this;
    if (!own) return undefined;
    const strain = own.strain as PlayQuestion["strain"];
    return {
      hands: this.board.hands,
      strain,
      declarer: own.declarer,
      play: own.play.slice(0, step),
      start: step,
    };
  }

  get position(): BoardPosition | undefined {
    const { board, step } = this;
    const played = this.play.slice(0, Math.max(0, step));
    if (this.own) {
      const answer = this.analysis.answer(this.question);
      return answer && { calls: [], played, leaders: answer.leaders, choice: answer.steps[0] };
    }
    const calls = step < 0 ? board.calls.slice(0, step) : board.calls;
    const leaders = step < 0 ? [] : board.leaders.slice(0, Math.floor(step / 4) + 1);
    return { calls, played, leaders, choice: this.analysis.review(board)?.steps[step] };
  }

  /** The costly card that was played here. */
  get slip(): Slip | undefined {
    if (this.own) return undefined;
    return this.analysis.review(this.board)?.slips.find(({ place }) => place === this.step);
  }

  goTo(step: number): void {
    remember({ step: Math.max(this.first, Math.min(this.play.length, step)) });
  }

  /** To the start of the next trick or round of calls, or of the one before. */
  leap(way: 1 | -1): void {
    this.goTo(4 * ((way > 0 ? Math.floor : Math.ceil)(this.step / 4) + way));
  }

  choose(card: string): void {
    const { contract, play, step } = this;
    if (card === play[step]) this.goTo(step + 1);
    else if (contract)
      this.tryLine(contract.declarer, contract.strain, [...play.slice(0, step), card]);
  }

  tryLine(declarer: number, strain: string, cards: string[] = []): void {
    remember({ line: `${declarer}${strain}-${cards.join("")}`, step: cards.length });
  }

  /** Back to the record: to this step, or to where the reader's line left it. */
  toRecord(step?: number): void {
    const parted = this.play.findIndex((card, place) => card !== this.board.play[place]);
    remember({ line: "", step: step ?? Math.max(0, parted) });
  }
}
