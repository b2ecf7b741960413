// Reads a move in the player's own words. Whether it is legal is for the offers to say.
import { t } from "../lib/texts";
import type { Seating } from "../table/game";
import { nameOf } from "../table/names";

const RANKS = [..."AKQJT98765432"];
// What a line means when it starts with no verb.
const UNSPOKEN = ["play", "pass", "call", "bid"];

function plain(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "");
  return bare
    .toLowerCase()
    .replace(/[\s,.;]+/g, " ")
    .trim();
}

/** Takes words from the front of a line. */
class Reader {
  constructor(public rest: string) {}

  /** The value whose longest spelling comes next, if any does. */
  take<Value>(values: readonly Value[], spell: (value: Value) => string[]): Value | undefined {
    const [found] = values
      .flatMap((value) => spell(value).map((word) => ({ value, word: plain(word) })))
      .filter(({ word }) => this.rest.startsWith(word))
      .sort((one, other) => other.word.length - one.word.length);
    if (found) this.rest = this.rest.slice(found.word.length).trim();
    return found?.value;
  }

  word(list: string, names: readonly string[]): string | undefined {
    return this.take(names, (name) => t(`typed-${list}.${name.replace(/^\d/, "n$&")}`).split(", "));
  }

  /** A small word, which is never the start of a longer one. */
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

  call(): string | undefined {
    const level = this.number();
    if (!level) return this.word("call", ["P", "X", "XX"]);
    const strain = this.word("strain", [..."SHDC", "NT"]);
    return strain && level + strain;
  }

  /** Players count their cards from 1. */
  slot(): number | undefined {
    const number = this.number();
    return number ? number - 1 : undefined;
  }

  place(table: Seating): string | undefined {
    const named = this.take([...table.seats.keys()], (seat) => [nameOf(table, seat)]);
    const slot = this.slot();
    return slot === undefined ? undefined : `${named ?? table.your_seat}.${slot}`;
  }
}

function argumentsOf(verb: string, line: Reader, table: Seating): unknown[] {
  if (verb === "play") return [line.card()];
  if (verb === "pass") return [line.card(), line.card(), line.card()];
  if (verb === "call") return [line.call()];
  if (verb === "bid") return [line.word("word", ["nil"]) ? 0 : line.number()];
  if (verb === "claim") return [line.number()];
  if (verb === "swap") return [line.slot(), line.place(table)];
  if (verb === "snap") return [line.place(table)];
  return ["keep", "peek", "give"].includes(verb) ? [line.slot()] : [];
}

export function readMove(text: string, verbs: string[], table: Seating): string | undefined {
  for (const verb of verbs) {
    const line = new Reader(plain(text));
    if (!line.word("verb", [verb]) && !UNSPOKEN.includes(verb)) continue;
    const found = argumentsOf(verb, line, table);
    if (!line.rest && !found.includes(undefined)) return [verb, ...found].join(" ");
  }
  return undefined;
}

export function examples(verbs: string[], table: Seating): string {
  const name = nameOf(table, table.your_seat ? 0 : 1);
  return verbs.map((verb) => t(`typed-example.${verb}`, { name })).join("; ");
}
