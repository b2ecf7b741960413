// Changes that the room has yet to confirm. Each is stored under its player and a key of its own,
// so it outlasts the page, reaches nobody else, and is overwritten by no other tab.
import { keysUnder, read, remove, write } from "../lib/storage";
import type { KeepPad, Rename, SaveLesson, SaveRules } from "../wire/player-requests";

export type Keeping = Rename | SaveRules | SaveLesson | KeepPad;

export interface Unsent {
  key: string;
  change: Keeping;
}

function folderOf(person: string): string {
  return `tapete-unsent/${person}/`;
}

/** Replaces what was held for the same `item`. Says whether it will outlast this page. */
export function hold(person: string, item: string, change: Keeping): boolean {
  return write(folderOf(person) + item, change);
}

export function unsentOf(person: string): Unsent[] {
  return keysUnder(folderOf(person)).flatMap((key) => {
    const change = read<Keeping>(key);
    return change ? [{ key, change }] : [];
  });
}

/** A newer change to the same item stays. */
export function release({ key, change }: Unsent): void {
  if (JSON.stringify(read(key)) === JSON.stringify(change)) remove(key);
}
