// Characters that draw nothing. The room refuses a name that has no others.

const BLANK = /[\s\p{Default_Ignorable_Code_Point}\u2800\u{13441}\u{13442}\u{1d159}\ufffc]/gu;

export function withoutBlanks(text: string): string {
  return text.replace(BLANK, "");
}

export function isVisible(text: string): boolean {
  return /[^\p{M}\p{Cc}\p{Cf}]/u.test(withoutBlanks(text));
}
