/** Remembers a hand as it was laid out, so that playing a card leaves a gap and moves no other. */
export class Places<Item extends { key: string }> {
  #laid: Item[] = [];

  /** The hand to lay out: `held` and the cards that have left it. A new card starts it afresh. */
  keep(held: Item[]): Item[] {
    const keys = held.map(({ key }) => key);
    const kept = this.#laid.map(({ key }) => key).filter((key) => keys.includes(key));
    if (kept.join() !== keys.join()) this.#laid = held;
    return this.#laid;
  }
}
