// A result, and the two figures that take time: the expert's score and the player's accuracy.
import { api } from "../lib/api";
import { judging } from "../review/judging";
import type { DealResult, ExpertScore } from "../wire/daily";
import type { Judged } from "../wire/review";

export class ResultViewer {
  result: DealResult | undefined = $state.raw();
  problem: unknown = $state.raw();
  expertPlays = $state(false);
  /** While the coach is at work. */
  judged: Judged | undefined = $state.raw();
  /** Whether either figure is still on its way. */
  busy = $state(false);
  #closed = false;
  #reads = 0;

  constructor(private readonly key: string) {}

  /** The room works only while it is asked, so this stops when the page is left. */
  async load(): Promise<void> {
    [this.problem, this.busy] = [undefined, true];
    try {
      await this.refresh();
      await Promise.all([this.#playExpert(), this.#judge()]);
    } catch (error) {
      this.problem = error;
    } finally {
      this.busy = false;
    }
  }

  async refresh(): Promise<void> {
    const read = ++this.#reads;
    const result = await api<DealResult>(`results/${this.key}`);
    if (read === this.#reads || !this.result) this.result = result;
  }

  close(): void {
    this.#closed = true;
  }

  async #playExpert(): Promise<void> {
    if (this.result?.expert !== null) return;
    this.expertPlays = true;
    try {
      while (!(await api<ExpertScore>(`results/${this.key}/expert`, {})).done) {
        if (this.#closed) return;
      }
      await this.refresh();
    } finally {
      this.expertPlays = false;
    }
  }

  async #judge(): Promise<void> {
    if (!this.result?.studied || this.result.own.accuracy !== null) return;
    try {
      for await (this.judged of judging(this.result.studied)) if (this.#closed) return;
      await this.refresh();
    } finally {
      this.judged = undefined;
    }
  }
}
