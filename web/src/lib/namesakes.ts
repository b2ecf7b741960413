// People may share a name. Wherever they are listed together, each gets a number.
import { withoutBlanks } from "./blanks";

const alike = new Intl.Collator("en", { sensitivity: "base" });

/** Its number, from 1, among the names that read the same. Zero for a name that is the only one. */
export function namesakeNumber(names: string[], place: number): number {
  const seen = names.map(withoutBlanks);
  const same = [...names.keys()].filter((other) => !alike.compare(seen[other], seen[place]));
  return same.length > 1 ? same.indexOf(place) + 1 : 0;
}

export function distinctName(names: string[], place: number): string {
  const number = names[place] && namesakeNumber(names, place);
  return number ? `${names[place]} (${number})` : names[place];
}
