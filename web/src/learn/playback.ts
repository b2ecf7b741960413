// Shows a lesson step's frames on the table, at a learner's pace.

import { sound } from "../lib/sounds";
import { framesBetween } from "../table/frames";
import type { Session } from "../table/session.svelte";
import type { Frame } from "../table/types";
import type { LessonStage } from "./course";

// Between two moves: a game that holds no frame of its own needs the longer pause.
const BEAT_MS = 450;
const LONG_BEAT_MS = 1200;

export class Playback {
  /** The frames after one that pauses the lesson. The next step shows them first. */
  #withheld: Frame[] = [];
  #dismissed = new Set<number>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  /** The first frame is on the table when this returns. */
  run({ table, pictures, solution }: LessonStage, afresh: boolean, ondone: () => void): void {
    const moves = pictures.map(({ play, facts }, n) =>
      framesBetween(table.game, pictures[n - 1]?.play ?? null, play, facts),
    );
    if (afresh) this.#dismissed.clear();
    else moves[0] = [...this.#withheld, ...(moves.length > 1 ? [] : moves[0])];
    const last = moves[moves.length - 1];
    const pauses = !solution && moves.length > 1 && last[0].pausesLesson;
    this.#withheld = pauses ? last.splice(1) : [];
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
