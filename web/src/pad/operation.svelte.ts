import { api, Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { randomId } from "../lib/ids";
import { t } from "../lib/texts";
import type { PadOperation } from "../wire/pad-requests";
import { PATIENCE_MS, type ScorePad } from "./pad";

type Unnamed<Whole> = Whole extends unknown ? Omit<Whole, "id" | "attempt"> : never;
export type Change = Unnamed<PadOperation>;

/** One change to a pad. However often it is sent, or altered and sent again, it counts once. */
export class Operation {
  readonly id = randomId();
  busy = $state(false);
  /** Why the last attempt failed. */
  problem: unknown = $state.raw();

  #attempt = -1;
  #sent = "";

  constructor(
    private readonly padId: string,
    private readonly adopt: (pad: ScorePad) => void,
  ) {}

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
    const sent = JSON.stringify(change);
    if (sent !== this.#sent) this.#attempt += 1;
    [this.#sent, this.busy, this.problem] = [sent, true, undefined];
    try {
      const body = { ...change, id: this.id, attempt: this.#attempt };
      this.adopt(await api<ScorePad>(`pads/${this.padId}/operations`, body, PATIENCE_MS));
      return true;
    } catch (error) {
      this.problem = error;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
