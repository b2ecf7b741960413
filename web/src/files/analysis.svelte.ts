import { SvelteMap } from "svelte/reactivity";
import { api, Refusal } from "../lib/api";
import type { DealQuestion, PlayQuestion } from "../wire/file-requests";
import type { FileBoard, PlayAnswer, Potential } from "../wire/files";
import { keepAnswer } from "./storage";

type Question = DealQuestion | PlayQuestion;

const BUSY_PAUSE_MS = 2000;

export function isWhole(board: FileBoard): boolean {
  return board.hands.every((hand) => hand.length === 13);
}

function aboutDeal({ hands, dealer, vulnerable }: FileBoard): DealQuestion {
  return { hands, dealer, vulnerable };
}

function aboutPlay({ hands, play, ending: { contract } }: FileBoard): PlayQuestion | undefined {
  if (!contract) return;
  return {
    hands,
    strain: contract.strain as PlayQuestion["strain"],
    declarer: contract.declarer,
    play,
  };
}

/** What the solver has said of one file's boards. Each question is asked once. */
export class Analysis {
  /** How many boards a run through the whole file has reached, while there is one. */
  reached: number | undefined = $state();
  problem: unknown = $state();
  #answers: SvelteMap<string, unknown>;
  #asking = new Map<string, Promise<void>>();
  #run = 0;

  constructor(
    readonly id: string,
    readonly hasSolver: boolean,
    known: [string, unknown][],
  ) {
    this.#answers = new SvelteMap(known);
  }

  covers(board: FileBoard): boolean {
    return this.hasSolver && isWhole(board);
  }

  potential(board: FileBoard): Potential | undefined {
    return this.#known(aboutDeal(board)) as Potential | undefined;
  }

  /** Of the play on record. */
  review(board: FileBoard): PlayAnswer | undefined {
    return this.answer(aboutPlay(board));
  }

  answer(question?: PlayQuestion): PlayAnswer | undefined {
    return this.#known(question) as PlayAnswer | undefined;
  }

  isDone(board: FileBoard): boolean {
    if (!this.covers(board)) return true;
    return !!this.potential(board) && (!board.ending.contract || !!this.review(board));
  }

  async study(board: FileBoard, wanted = () => true): Promise<void> {
    if (!this.covers(board)) return;
    for (const question of [aboutPlay(board), aboutDeal(board)]) {
      if (question && wanted()) await this.ask(question);
    }
  }

  async studyAll(boards: FileBoard[]): Promise<void> {
    const run = ++this.#run;
    this.problem = undefined;
    for (const [place, board] of boards.entries()) {
      if (this.isDone(board)) continue;
      this.reached = place;
      await this.study(board);
      if (run !== this.#run) return;
      if (this.problem) break;
    }
    this.reached = undefined;
  }

  stop(): void {
    this.#run += 1;
    this.reached = undefined;
  }

  /** A failure becomes `problem`. */
  async ask(question: Question): Promise<void> {
    const key = JSON.stringify(question);
    if (this.#answers.has(key)) return;
    if (!this.#asking.has(key)) this.#asking.set(key, this.#fetch(question, key));
    await this.#asking.get(key);
    this.#asking.delete(key);
  }

  async #fetch(question: Question, key: string): Promise<void> {
    try {
      const answer = await api(`files/${"play" in question ? "play" : "deal"}`, question);
      this.#answers.set(key, answer);
      this.problem = undefined;
      keepAnswer(this.id, key, answer);
    } catch (error) {
      if (error instanceof Refusal && error.code === "files-busy") {
        await new Promise((resume) => setTimeout(resume, BUSY_PAUSE_MS));
        return this.#fetch(question, key);
      }
      this.problem = error;
    }
  }

  #known(question?: Question): unknown {
    return question && this.#answers.get(JSON.stringify(question));
  }
}
