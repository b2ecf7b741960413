// One seat's review of one deal: where the reader is in it, and the verdicts as they arrive.

import { api } from "../lib/api";
import { go } from "../lib/router.svelte";
import type { Seating } from "../table/types";
import type { Frame, Judged, Review, Verdict } from "../wire/review";
import { judging, pathOf } from "./judging";

export class ReviewViewer {
  readonly review: Review;
  readonly table: Seating;
  readonly path: string;
  position = $state(0);
  judged: Judged;
  problem: unknown = $state();
  #closed = false;

  constructor(review: Review, position: number) {
    this.review = review;
    this.table = { game: review.game, your_seat: review.your_seat, seats: review.seats };
    this.path = pathOf(review.studied);
    this.judged = $state.raw(review.judged);
    this.goTo(position);
    if (!this.whole) this.judge();
  }

  get last(): number {
    return this.review.frames.length - 1;
  }

  get frame(): Frame {
    return this.review.frames[this.position];
  }

  get verdict(): Verdict | undefined {
    return this.judged.verdicts.find(({ position }) => position === this.position);
  }

  get whole(): boolean {
    return this.judged.verdicts.length === this.judged.decisions.length;
  }

  goTo(position: number): void {
    this.position = Math.max(0, Math.min(this.last, Math.round(position) || 0));
  }

  /** To the seat's next or previous decision or, where there is none, to that end of the deal. */
  skip(way: 1 | -1): void {
    const beyond = this.judged.decisions.filter((other) => (other - this.position) * way > 0);
    this.goTo(way > 0 ? Math.min(this.last, ...beyond) : Math.max(0, ...beyond));
  }

  async judge(): Promise<void> {
    this.problem = undefined;
    try {
      for await (const judged of judging(this.review.studied)) {
        if (this.#closed) return;
        this.judged = judged;
      }
    } catch (error) {
      this.problem = error;
    }
  }

  async replay(): Promise<void> {
    go(`t/${await api<string>(`${this.path}/replay?at=${this.position}`, {})}`);
  }

  close(): void {
    this.#closed = true;
  }
}
