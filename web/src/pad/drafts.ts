// A deal that is being written and is not yet saved. It outlasts the page, which a phone may
// discard while its owner looks at something else.
import { read, remove, write } from "../lib/storage";
import type { Attempted } from "./operation.svelte";

export interface Draft {
  figures: unknown;
  /** The figures that the form opened with. */
  before: unknown;
  /** The id of the deal to correct. A new deal has none. */
  target?: string;
  number: number;
  /** The version of the pad that the writer saw. */
  seen: number;
  attempted?: Attempted;
}

const keyOf = (pad: string) => `tapete-draft/${pad}`;

export function draftOn(pad: string): Draft | null {
  return read<Draft>(keyOf(pad));
}

export function keepDraft(pad: string, draft: Draft | undefined): void {
  if (draft) write(keyOf(pad), draft);
  else remove(keyOf(pad));
}
