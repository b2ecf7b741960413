/** The secret in a private link, if that is what the text holds. */
export function secretInLink(text: string): string | undefined {
  return text.match(/#carry=(\S+)/)?.[1];
}

/** A private link's secret, in groups that are easy to copy by eye. */
export function codeOf(link: string): string {
  return (secretInLink(link) ?? "").replace(/.{4}(?!$)/g, "$& ").toUpperCase();
}
