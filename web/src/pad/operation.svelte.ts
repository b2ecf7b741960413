import { api, Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { randomId } from "../lib/ids";
import { t } from "../lib/texts";
import type { PadOperation } from "../wire/pad-requests";
import { PATIENCE_MS, type ScorePad } from "./pad";

type Unnamed<Whole> = Whole extends unknown ? Omit<Whole, "id" | "attempt"> : never;
export type Change = Unnamed<PadOperation>;

/** The last attempt at an operation. */
export interface Attempted {
  id: string;
  attempt: number;
  change: Change;
  /** Whether no answer has come, so that the room may have taken it. */
  inDoubt: boolean;
}

/** One change to a pad. However often it is sent, or altered and sent again, it counts once. */
export class Operation {
  readonly id: string;
  busy = $state(false);
  /** Why the last attempt failed. */
  problem: unknown = $state.raw();
  last: Attempted | undefined = $state.raw();

  constructor(
    private readonly padId: string,
    private readonly adopt: (pad: ScorePad) => void,
    /** An earlier page's last attempt, to go on from. */
    earlier?: Attempted,
  ) {
    this.id = earlier?.id ?? randomId();
    this.last = earlier;
    if (earlier?.inDoubt) this.problem = new Refusal("unreachable");
  }

  /** Whether the room may have taken the change, though it has not said so. */
  get unanswered(): boolean {
    return this.problem instanceof Refusal && this.problem.code === "unreachable";
  }

  get explanation(): string {
    return this.unanswered ? t("pad.unanswered") : explain(this.problem);
  }

  /** Says whether the room took it. */
  async send(change: Change): Promise<boolean> {
    if (this.busy) return false;
    const altered = JSON.stringify(change) !== JSON.stringify(this.last?.change);
    const attempt = (this.last?.attempt ?? -1) + Number(altered);
    this.last = { id: this.id, attempt, change: $state.snapshot(change) as Change, inDoubt: true };
    [this.busy, this.problem] = [true, undefined];
    try {
      const body = { ...change, id: this.id, attempt };
      this.adopt(await api<ScorePad>(`pads/${this.padId}/operations`, body, PATIENCE_MS));
      return true;
    } catch (error) {
      this.problem = error;
      this.last = { ...this.last, inDoubt: this.unanswered };
      return false;
    } finally {
      this.busy = false;
    }
  }
}
