// The first releases kept a player's name, house rules, lessons and pads among the preferences.
import { PREFS_KEY } from "../lib/prefs.svelte";
import { read, write } from "../lib/storage";
import type { LessonProgress, SavedRules } from "../wire/players";
import { hold, type Keeping, unsentOf } from "./unsent";

interface OldThings {
  name?: string;
  savedRules?: SavedRules[];
  lessons?: Record<string, LessonProgress>;
  pads?: { id: string }[];
}

// Whose they are. It is never forgotten, as a tab of an old release may write them again.
const OWNER_KEY = "tapete-first-player";

function listed<Item>(items: Item[] | undefined): Item[] {
  return Array.isArray(items) ? items.filter(Boolean) : [];
}

function changesFor({ name, savedRules, lessons, pads }: OldThings): Keeping[] {
  return [
    ...(name ? [{ type: "rename", name, if_new: true } as const] : []),
    ...listed(savedRules).map((rules) => ({ ...rules, type: "save-rules", if_new: true }) as const),
    ...Object.entries(lessons ?? {}).map(
      ([lesson, progress]) => ({ ...progress, type: "save-lesson", lesson, if_new: true }) as const,
    ),
    ...listed(pads).map(({ id }) => ({ type: "keep-pad", pad: id }) as const),
  ];
}

/** Moves them to the unsent changes of the first player whom this browser was seen to have. */
export function handOver(person: string): void {
  const owner = read<string>(OWNER_KEY) ?? person;
  const isOwned = write(OWNER_KEY, owner);
  const { name, savedRules, lessons, pads, ...rest } = read<OldThings>(PREFS_KEY) ?? {};
  const held = changesFor({ name, savedRules, lessons, pads }).map((change, place) =>
    // The digits keep their order, and put them before any newer change.
    hold(owner, String(place).padStart(4, "0"), change),
  );
  if (!held.length) return;
  // In a full storage the copies do not fit until the originals have made room.
  write(PREFS_KEY, rest);
  if (!isOwned || held.includes(false)) {
    write(OWNER_KEY, owner);
    for (const { key, change } of unsentOf(owner)) write(key, change);
  }
}
