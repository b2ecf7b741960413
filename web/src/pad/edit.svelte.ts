import { api, Refusal } from "../lib/api";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { Draft } from "./drafts";
import { type Change, Operation } from "./operation.svelte";
import { findDeal, PATIENCE_MS, type ScorePad } from "./pad";

const CONFLICTS = ["pad-deal-entered", "pad-deal-repeated", "pad-deal-changed", "pad-deal-deleted"];

/** The deal that stands in the way of a change, as it was when the writer was asked about it. */
export interface Conflict {
  code: string;
  deal: NonNullable<ReturnType<typeof findDeal>>;
  pad: ScorePad;
  /** The change that was refused. */
  of: Change["type"];
}

/** JSON that is the same for the same figures, whoever wrote them. */
function inOrder(figures: unknown): string {
  return JSON.stringify(figures, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/** A deal that is being entered or corrected. It follows its deal, whatever happens to the others. */
export class DealEdit {
  readonly operation: Operation;
  figures: unknown = $state();
  /** The id of the deal to correct. A new deal has none. */
  target: string | undefined = $state();
  conflict: Conflict | undefined = $state.raw();
  outcome: "saved" | "deleted" | "left" | undefined = $state();

  readonly #before: unknown;
  #seen = $state(0);
  #number = $state(0);
  #repeat = false;
  #asking = $state(false);

  constructor(
    private readonly padId: string,
    private readonly adopt: (pad: ScorePad) => void,
    draft: Draft,
  ) {
    this.operation = new Operation(padId, adopt, draft.attempted);
    [this.figures, this.#before] = [structuredClone(draft.figures), draft.before];
    [this.target, this.#seen, this.#number] = [draft.target, draft.seen, draft.number];
  }

  /** What a later page needs in order to go on, while there is something to lose. */
  get draft(): Draft | undefined {
    const { figures, target } = this;
    const [before, attempted] = [this.#before, this.operation.last];
    if (this.outcome || (!attempted && inOrder(figures) === inOrder(before))) return undefined;
    return { figures, before, target, number: this.#number, seen: this.#seen, attempted };
  }

  get busy(): boolean {
    return this.operation.busy || this.#asking;
  }

  numberOn(pad: ScorePad): number {
    return findDeal(pad, this.target ?? this.operation.id)?.number ?? this.#number;
  }

  save(): Promise<void> {
    const change = { seen: this.#seen, figures: this.figures };
    return this.#send(
      this.target
        ? { type: "correct", deal: this.target, ...change }
        : { type: "add", repeat: this.#repeat, ...change },
    );
  }

  async delete(): Promise<void> {
    if (!this.target) return;
    await this.#send({ type: "delete", deal: this.target, seen: this.#seen });
  }

  /** Answers a conflict: the change is to be made to the deal that was shown. */
  overrule({ deal, pad, of }: Conflict): Promise<void> {
    [this.target, this.#seen] = [deal.id, pad.version];
    return of === "delete" ? this.delete() : this.save();
  }

  /** Answers a conflict: the deal that was shown is another one. */
  addAnother({ pad }: Conflict): Promise<void> {
    [this.#seen, this.#number, this.#repeat] = [pad.version, pad.deals.length + 1, true];
    return this.save();
  }

  /** The socket may show that a change was made, though its answer was lost. */
  notice(pad: ScorePad): void {
    const deal = findDeal(pad, this.target ?? this.operation.id);
    const sent = this.operation.last?.change;
    if (this.outcome || !this.operation.unanswered || !deal || !sent) return;
    if (!("figures" in sent)) this.outcome = deal.deleted ? "deleted" : undefined;
    else if (!deal.deleted && inOrder(sent.figures) === inOrder(deal.figures)) {
      // Figures that have been typed since are still to be saved.
      if (inOrder(sent.figures) === inOrder(this.figures)) this.outcome = "saved";
    }
  }

  leave(): void {
    this.outcome ??= "left";
  }

  async #send(change: Change): Promise<void> {
    if (this.busy) return;
    this.conflict = undefined;
    if (await this.operation.send(change)) {
      this.outcome = change.type === "delete" ? "deleted" : "saved";
      return;
    }
    const { problem } = this.operation;
    // A writer who closed the form without waiting must still hear of it.
    if (this.outcome) say(t(this.operation.unanswered ? "pad.unconfirmed" : "pad.not-saved"));
    else if (problem instanceof Refusal && CONFLICTS.includes(problem.code)) {
      await this.#ask(problem, change.type);
    }
  }

  async #ask({ code, details }: Refusal, of: Change["type"]): Promise<void> {
    [this.#asking, this.operation.problem] = [true, undefined];
    try {
      // The socket may be behind, or down.
      const pad = await api<ScorePad>(`pads/${this.padId}`, undefined, PATIENCE_MS);
      this.adopt(pad);
      const deal = findDeal(pad, String(details.deal));
      if (!deal) throw new Refusal("no-such-pad-deal");
      const now = deal.deleted ? "pad-deal-deleted" : code.replace("deleted", "changed");
      this.conflict = { code: now, deal, pad, of };
    } catch (error) {
      this.operation.problem = error;
    } finally {
      this.#asking = false;
    }
  }
}
