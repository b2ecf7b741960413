// Shows a step's pictures on the table, at a learner's pace.
import { GAMES } from "../games";
import { sound } from "../lib/sounds";
import type { Frame } from "../table/game";
import type { Session } from "../table/session.svelte";
import type { Stage } from "../wire/lessons";

// Between two moves: a game that holds no picture of its own needs the longer pause.
const BEAT_MS = 450;
const LONG_BEAT_MS = 1200;

function isRestingTrick({ facts }: Frame): boolean {
  const kinds = (facts as { kind: string }[]).map(({ kind }) => kind);
  return kinds.includes("trick-ended") && !kinds.includes("deal-ended");
}

export class Projector {
  /** The gathering of a trick, put off while the words speak of its cards. */
  #withheld: Frame[] = [];
  #dismissed = new Set<number>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  /** The first frame is on the table when this returns. */
  run({ table, pictures, solution }: Stage, afresh: boolean, ondone: () => void): void {
    const moves = pictures.map(({ play, facts }, n) =>
      GAMES[table.game].frames(pictures[n - 1]?.play ?? null, play, facts),
    );
    if (afresh) this.#dismissed.clear();
    else moves[0] = [...this.#withheld, ...(moves.length > 1 ? [] : moves[0])];
    const last = moves[moves.length - 1];
    const speaksOfTrick = !solution && moves.length > 1 && isRestingTrick(last[0]);
    this.#withheld = speaksOfTrick ? last.splice(1) : [];
    const queue = moves.flatMap((frames) =>
      frames.map((frame, n) => {
        const beat = n < frames.length - 1 ? 0 : frame.holdMs ? BEAT_MS : LONG_BEAT_MS;
        return { frame, waitMs: (frame.holdMs + beat) * table.pace };
      }),
    );
    const next = (n: number) => {
      const { frame, waitMs } = queue[n];
      this.#put(frame);
      if (frame.sound) sound(frame.sound);
      if (n === queue.length - 1) ondone();
      else this.#timer = setTimeout(() => next(n + 1), waitMs);
    };
    this.stop();
    next(0);
  }

  dismiss(look: number): void {
    this.#dismissed.add(look);
    this.#put({ play: this.session.play, facts: [], holdMs: 0 });
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #put(frame: Frame): void {
    const looks = frame.play.looks.filter(({ id }) => !this.#dismissed.has(id));
    this.session.frame = { ...frame, play: { ...frame.play, looks } };
  }
}
