// Where the browser keeps boards. Each player has their own, since a pupil may use a teacher's tablet.
import { IN_APP } from "../lib/backend";
import { keysUnder, remove } from "../lib/storage";
import { me } from "../player/me.svelte";

/** The app has one player, whose id may not have arrived yet. */
export function boardsKey(name: string, person = me.person.id): string {
  return `tapete-boards/${IN_APP ? "app" : person}/${name}`;
}

export function eraseBoards(person: string): void {
  for (const key of keysUnder(boardsKey("", person))) remove(key);
}
