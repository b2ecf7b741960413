import { listOf, t } from "../lib/texts";
import type { ClassInfo, PersonInfo } from "../wire/classes";

export const TEACHER = 0;

/** Null is a bot. */
export function personName(info: ClassInfo, person: number | null): string {
  if (person === null) return t("event-bot");
  return info.people.find(({ number }) => number === person)?.name ?? t("former-player");
}

export function teacherName(info: ClassInfo): string {
  return personName(info, TEACHER);
}

export function titleOf({ title, homework }: ClassInfo): string {
  return title || t(homework ? "event-format-homework" : "event-format-class");
}

export function reader({ people, you }: ClassInfo): PersonInfo | undefined {
  return people.find(({ number }) => number === you);
}

export function personAt({ people }: ClassInfo, place: number): number | null {
  return people.find((person) => person.place === place)?.number ?? null;
}

/** At homework a table is one pupil's, and goes by their name. */
export function tableName(info: ClassInfo, table: number): string {
  if (info.homework) return personName(info, personAt(info, 4 * table));
  return t("event-table", { number: table + 1 });
}

export function namesOf(info: ClassInfo, people: (number | null)[]): string {
  return listOf(people.flatMap((person) => (person === null ? [] : personName(info, person))));
}

/** The pupils who have given a name and have no place. */
export function waiting({ people }: ClassInfo): number[] {
  return people
    .filter(({ number, place, left }) => number !== TEACHER && place === null && !left)
    .map(({ number }) => number);
}

export function tablesWithPeople({ tables }: ClassInfo): number[] {
  return tables.flatMap(({ people }, table) => (people.some((one) => one !== null) ? table : []));
}
