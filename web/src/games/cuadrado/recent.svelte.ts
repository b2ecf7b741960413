// What has just happened, kept in sight for long enough to follow and no longer.
import type { Fact, Glimpse } from "../../wire/cuadrado";
import type { TableInfo } from "../../wire/replies";
import { sentence, touched } from "./narration";

const SHOWN_MS = 2800;

export class RecentFacts {
  line = $state("");
  /** The discard under the top one, which stays in sight while that flies in. */
  beneath: string | null = $state(null);
  #recent: { facts: Fact[] }[] = $state.raw([]);
  #top: string | null = null;

  /** Cards that the whole table has just been shown. A private look is never among them. */
  shown(queenIsPublic: boolean): Glimpse[] {
    return this.#facts.flatMap((fact) =>
      fact.kind === "missed" || (fact.kind === "swapped" && queenIsPublic) ? fact.shown : [],
    );
  }

  get touched(): string[] {
    return this.#facts.flatMap(touched);
  }

  get peeks(): string[] {
    return this.#facts.filter(({ kind }) => kind === "peeked").flatMap(touched);
  }

  get #facts(): Fact[] {
    return this.#recent.flatMap(({ facts }) => facts);
  }

  follow(table: TableInfo, facts: Fact[], top: string | null): void {
    if (!top || facts.some(({ kind }) => kind === "discarded" || kind === "snapped")) {
      this.beneath = top && this.#top;
    }
    this.#top = top;
    if (!facts.length) return;
    const fresh = facts[0].kind === "dealt" || facts[0].kind === "turned-over";
    this.line = sentence(table, facts[0]) ?? (fresh ? "" : this.line);
    const entry = { facts };
    this.#recent = [...this.#recent, entry];
    setTimeout(() => {
      this.#recent = this.#recent.filter((other) => other !== entry);
    }, SHOWN_MS * Math.max(1, table.pace));
  }
}
