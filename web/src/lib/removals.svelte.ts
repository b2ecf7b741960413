import { explain } from "./explain";
import { say } from "./toast.svelte";

/** What has been taken off a list while it is on show. Each keeps its place, to be put back. */
export class Removals<Item> {
  #gone: { item: Item; place: number }[] = $state.raw([]);
  #restored: string[] = $state.raw([]);
  #queue = Promise.resolve();

  /** `send` tells the room, and settles once the list itself shows the change. */
  constructor(
    private readonly keyOf: (item: Item) => string,
    private readonly send: (item: Item, removed: boolean) => Promise<void>,
  ) {}

  /** The list, with what was removed from it where it was. */
  among(items: Item[]): Item[] {
    const all = items.filter((item) => !this.#holds(item));
    for (const { item, place } of this.#gone) all.splice(place, 0, item);
    return all;
  }

  has(item: Item): boolean {
    return this.#holds(item) && !this.#restored.includes(this.keyOf(item));
  }

  remove(item: Item, place: number): void {
    const others = this.#gone.filter((gone) => this.keyOf(gone.item) !== this.keyOf(item));
    this.#gone = [...others, { item, place }].sort((one, other) => one.place - other.place);
    this.#change(item, true);
  }

  restore(item: Item): void {
    this.#change(item, false);
  }

  /** Lets go of an item that has come back some other way. */
  forget(key: string): void {
    this.#gone = this.#gone.filter(({ item }) => this.keyOf(item) !== key);
  }

  #holds(item: Item): boolean {
    return this.#gone.some((gone) => this.keyOf(gone.item) === this.keyOf(item));
  }

  #mark(key: string, removed: boolean): void {
    this.#restored = [
      ...this.#restored.filter((other) => other !== key),
      ...(removed ? [] : [key]),
    ];
  }

  #change(item: Item, removed: boolean): void {
    const key = this.keyOf(item);
    this.#mark(key, removed);
    // In turn, so that an undo cannot overtake its removal.
    this.#queue = this.#queue.then(async () => {
      try {
        await this.send(item, removed);
        if (!removed && !this.has(item)) this.forget(key);
      } catch (error) {
        this.#mark(key, !removed);
        say(explain(error));
      }
    });
  }
}
