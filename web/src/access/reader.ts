// Takes words from the front of a typed line, in the player's language.
import { t } from "../lib/texts";

const RANKS = [..."AKQJT98765432"];

export function plain(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "");
  return bare
    .replaceAll("’", "'")
    .toLowerCase()
    .replace(/[\s,.;:()]+/g, " ")
    .trim();
}

export class Reader {
  /** What has not been read yet. */
  rest: string;

  constructor(text: string) {
    this.rest = plain(text);
  }

  /** The value whose longest spelling comes next, if any does. */
  take<Value>(values: readonly Value[], spell: (value: Value) => string[]): Value | undefined {
    const [found] = values
      .flatMap((value) => spell(value).map((word) => ({ value, word: plain(word) })))
      .filter(({ word }) => this.rest.startsWith(word))
      .sort((one, other) => other.word.length - one.word.length);
    if (found) this.rest = this.rest.slice(found.word.length).trim();
    return found?.value;
  }

  /** One of `names`, as the message `typed-<list>` spells them. */
  word(list: string, names: readonly string[]): string | undefined {
    return this.take(names, (name) => t(`typed-${list}.${name.replace(/^\d/, "n$&")}`).split(", "));
  }

  /** Skips a filler such as "of", if it comes next as a whole word. */
  skip(name: string): void {
    this.rest = this.rest.replace(new RegExp(`^${t(`typed-word.${name}`)} `), "");
  }

  number(): number | undefined {
    const digits = this.rest.match(/^\d+/)?.[0];
    this.rest = this.rest.slice(digits?.length).trim();
    return digits ? Number(digits) : undefined;
  }

  card(): string | undefined {
    this.skip("and");
    const rank = this.word("rank", RANKS);
    this.skip("of");
    const suit = this.word("strain", [..."SHDC"]);
    return rank && suit && rank + suit;
  }
}
