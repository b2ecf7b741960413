// A set of boards while it is being edited. The browser keeps it, so that a reload loses nothing.
import { api, Refusal } from "../lib/api";
import { room } from "../lib/room.svelte";
import { read, remove, write } from "../lib/storage";
import type { DealRequest, HandFields, PreparedBoard } from "../wire/prepared";
import { type BoardSet, completed, faultsOf, isPassedOut } from "./boards";
import { boardsKey } from "./kept";

/** How boards are dealt. With `bid`, the bots' auction is fixed on each. */
export type Recipe = Pick<DealRequest, "theme" | "hands" | "dealer" | "vulnerable"> & {
  bid: boolean;
};

export interface Entry {
  id: number;
  board: PreparedBoard;
  /** What deals it again. */
  recipe?: Recipe;
  /** The board before each of the last few times that it was dealt again. */
  replaced?: PreparedBoard[];
  removed?: boolean;
}

const UNDOS = 20;

export function blankRecipe(): Recipe {
  const hand = (): HandFields => ({ points: "", lengths: ["", "", "", ""], shape: "" });
  const hands: Recipe["hands"] = [hand(), hand(), hand(), hand()];
  return { theme: null, hands, dealer: null, vulnerable: null, bid: false };
}

function blank() {
  const [options, entries]: [BoardSet["options"], Entry[]] = [{}, []];
  return { title: "", options, entries, recipe: blankRecipe(), count: 8 };
}

export class Draft {
  state = $state(blank());
  /** False while the browser refuses to store it. */
  isKept = $state(true);
  readonly #key: string;
  readonly entries = $derived(this.state.entries.filter(({ removed }) => !removed));
  /** Numbered from 1, in their order. */
  readonly boards: PreparedBoard[] = $derived(
    this.entries.map(({ board }, place) => ({
      ...board,
      number: place + 1,
      hands: completed(board.hands),
    })),
  );
  /** The number of the first board that cannot be played. */
  readonly faulty = $derived(this.boards.find((board) => faultsOf(board).length)?.number);

  /** Each name has a draft of its own. */
  constructor(name = "own") {
    this.#key = boardsKey(name);
    this.load();
  }

  get set(): BoardSet {
    return { title: this.state.title, boards: this.boards, options: this.state.options };
  }

  /** Takes up what is stored, as when another tab has changed it. */
  load(): void {
    const stored = read<object>(this.#key);
    if (JSON.stringify(stored) !== JSON.stringify(this.state))
      this.state = { ...blank(), ...stored };
  }

  save(): void {
    this.isKept = write(this.#key, this.state);
  }

  /** The browser stops keeping it. */
  discard(): void {
    remove(this.#key);
  }

  clear(): void {
    this.state = { ...blank(), options: this.state.options };
    this.save();
  }

  add(boards: PreparedBoard[], recipe?: Recipe): void {
    this.#requireRoom(boards.length);
    const first = Math.max(0, ...this.state.entries.map(({ id }) => id)) + 1;
    const added = boards.map((board, place) => ({ id: first + place, board, recipe }));
    this.state.entries = [...this.entries, ...added];
    this.save();
  }

  async deal(): Promise<void> {
    const { recipe, count } = $state.snapshot(this.state);
    this.#requireRoom(count);
    this.add(await this.#dealt(recipe, this.entries.length + 1, count), recipe);
  }

  change(entry: Entry, changes: Partial<PreparedBoard>): void {
    Object.assign(entry.board, changes);
  }

  /** It keeps its place, to be put back, until more boards are added. */
  remove(entry: Entry): void {
    entry.removed = true;
  }

  restore(entry: Entry): void {
    entry.removed = false;
  }

  /** Other cards, with the same dealer, vulnerability and note. */
  async redeal(entry: Entry): Promise<void> {
    const { dealer, vulnerable } = entry.board;
    const recipe = { ...(entry.recipe ?? blankRecipe()), dealer, vulnerable };
    const [dealt] = await this.#dealt(recipe, 1, 1);
    entry.replaced = [...(entry.replaced ?? []), { ...entry.board, note: "" }].slice(-UNDOS);
    entry.board = { ...dealt, note: entry.board.note };
  }

  undoRedeal(entry: Entry): void {
    const earlier = entry.replaced?.pop();
    if (earlier) entry.board = { ...earlier, note: entry.board.note };
  }

  move(entry: Entry, by: 1 | -1): void {
    const other = this.entries[this.entries.indexOf(entry) + by];
    const swapped = (one: Entry) => (one === entry ? other : one === other ? entry : one);
    if (other) this.state.entries = this.state.entries.map(swapped);
  }

  /** Each board's fixed calls, and then the bots' to the end. */
  auctions(boards: PreparedBoard[]): Promise<string[][]> {
    return api("themes/auctions", { boards, options: this.state.options });
  }

  async #dealt({ bid, ...recipe }: Recipe, first: number, count: number) {
    const wanted = { ...recipe, first, count, options: this.state.options };
    const boards = await api<PreparedBoard[]>("themes/deal", wanted);
    if (!bid) return boards;
    const auctions = (await this.auctions(boards)).map((all) => (isPassedOut(all) ? [] : all));
    return boards.map((board, place) => ({ ...board, calls: auctions[place] }));
  }

  #requireRoom(more: number): void {
    const most = room.event_boards;
    if (this.entries.length + more > most) throw new Refusal("prepared-count", { most });
  }
}
