// A table's hint: asked for one decision, and gone when that decision is.
import type { Session } from "../table/session.svelte";
import type { Hint, Hinted } from "../wire/replies";

export class Coach {
  #asked: string | undefined = $state();
  #answer: Hinted | undefined = $state.raw();

  constructor(private readonly session: Session) {}

  get #decision(): string {
    return this.session.offers.map(({ token }) => token).join();
  }

  get isOpen(): boolean {
    return !!this.#asked && this.#asked === this.#decision && this.session.table.hints;
  }

  get hint(): Hint | undefined {
    const answer = this.#answer;
    return answer && answer.tokens.join() === this.#decision ? answer.hint : undefined;
  }

  ask(): void {
    this.#asked = this.#decision;
    if (!this.hint) this.session.send({ type: "hint" });
  }

  dismiss(): void {
    this.#asked = undefined;
  }

  receive(answer: Hinted): void {
    this.#answer = answer;
  }
}
