// Whole numbers as people type them.

export const MINUS = "−";

/** What a field shows for a typed text: any dash as a minus sign, and no leading zero. */
export function tidyNumber(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[-‐-―]/g, MINUS)
    .replace(/^0(?=−)/, "")
    .replace(/^([−+]?)0+(?=\d)/, "$1");
}

/** Nothing, if a tidy text is not a whole number. */
export function readNumber(text: string): number | undefined {
  const [, sign, digits] = text.trim().match(/^([−+]?)(\d+)$/) ?? [];
  if (!digits) return undefined;
  return sign === MINUS ? 0 - Number(digits) : Number(digits);
}

/** Zero becomes a bare sign, for the digits to follow. */
export function withOtherSign(text: string): string {
  if (text.startsWith(MINUS)) return text.slice(1);
  return MINUS + text.replace(/^(\+|0$)/, "");
}
