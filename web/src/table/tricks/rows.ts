// Which cards of a hand go in its back row.

const isRed = (suit: string) => "HD".includes(suit);

/** How often two suits of one colour meet in a row. */
function clashes(row: string[]): number {
  return row.filter((suit, at) => at && isRed(suit) === isRed(row[at - 1])).length;
}

/**
 * The places in `suits`, a sorted hand's suit for each card, that go behind.
 * They are whole suits, unless no choice of them leaves both rows within `most` cards.
 */
export function backRow(suits: string[], most: number): number[] {
  const held = [...new Set(suits)];
  const choices = Array.from({ length: 2 ** held.length }, (_, bits) => {
    const behind = held.filter((_, at) => bits & (1 << at));
    const front = held.filter((suit) => !behind.includes(suit));
    const places = [...suits.keys()].filter((place) => behind.includes(suits[place]));
    const longest = Math.max(places.length, suits.length - places.length);
    const reordered = [...behind, ...front].join() !== held.join();
    const cost = longest + 2.5 * (clashes(behind) + clashes(front)) + (reordered ? 1.25 : 0);
    return { places, longest, cost };
  });
  const [best] = choices.filter(({ longest }) => longest <= most).sort((a, b) => a.cost - b.cost);
  return best?.places ?? [...suits.keys()].slice(0, suits.length >> 1);
}
