/** Remembers a hand as it was laid out, so that playing a card leaves a gap and moves no other. */
export class Places {
  #laid: { key: string; card: string }[] = [];

  /** The cards to lay out: `held` and those that have left it. A new card starts it afresh. */
  keep(held: { key: string; card: string }[]): string[] {
    const keys = this.#laid.map(({ key }) => key);
    if (held.some(({ key }) => !keys.includes(key))) this.#laid = held;
    return this.#laid.map(({ card }) => card);
  }
}
