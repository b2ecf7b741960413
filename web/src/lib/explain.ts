import { Refusal } from "./api";
import { t } from "./texts";

/** An error in the player's language. Anything but a `Refusal` counts as a lost connection. */
export function explain(error: unknown): string {
  const { code, details } = error instanceof Refusal ? error : new Refusal("unreachable");
  return t(`error-${code}`, details);
}
