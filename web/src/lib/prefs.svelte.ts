// This device's preferences, which all its tabs and players share.
import type { Settings } from "../wire/replies";
import { ifOffered, room } from "./room.svelte";
import { read, write } from "./storage";

export type Language = "es" | "en";

export interface RulesChoice {
  preset: string;
  options: Record<string, unknown>;
}

interface Prefs {
  language: Language | null;
  sound: boolean;
  fourColours: boolean;
  twoTaps: boolean;
  counting: boolean;
  blunderCheck: boolean;
  chatMuted: boolean;
  /** The last choices, by game. */
  rules: Record<string, RulesChoice>;
  settings: Record<string, Settings>;
}

type Values = Record<string, unknown>;

export const PREFS_KEY = "tapete";
const BY_GAME = ["rules", "settings"];
const DEFAULTS: Prefs = {
  language: null,
  sound: true,
  fourColours: false,
  twoTaps: true,
  counting: false,
  blunderCheck: false,
  chatMuted: false,
  rules: {},
  settings: {},
};

function stored(): Prefs {
  const found = read<Values>(PREFS_KEY) ?? {};
  const entries = Object.entries(structuredClone(DEFAULTS));
  return Object.fromEntries(entries.map(([key, usual]) => [key, found[key] ?? usual])) as never;
}

export const prefs: Prefs = $state(stored());

// The preferences as this tab last read or wrote them.
let known = stored();

function changes(before: object, now: object): [string, unknown][] {
  const differs = (key: string, value: unknown) =>
    JSON.stringify(value) !== JSON.stringify((before as Values)[key]);
  return Object.entries(now).filter(([key, value]) => differs(key, value));
}

/** Writes only what this tab has changed, so that it undoes no other tab's choice. */
export function savePrefs(): void {
  const now = $state.snapshot(prefs) as Prefs;
  const changed = changes(known, now);
  if (!changed.length) return;
  const latest: Values = { ...read<Values>(PREFS_KEY) };
  for (const [key, value] of changed) {
    if (BY_GAME.includes(key)) {
      const games = changes(known[key as "rules"], value as object);
      latest[key] = { ...(latest[key] as object), ...Object.fromEntries(games) };
    } else latest[key] = value;
  }
  known = now;
  write(PREFS_KEY, latest);
}

/** Takes up what other tabs have chosen. */
export function reloadPrefs(): void {
  const before = known;
  known = stored();
  Object.assign(prefs, Object.fromEntries(changes(before, stored())));
}

export function settingsFor(game: string): Settings {
  const settings = { ...room.settings, ...prefs.settings[game] };
  return { ...settings, outside: ifOffered(settings.outside) };
}

/** The settings that matter only among people. */
export const FRIENDS_ONLY: (keyof Settings)[] = [
  "turn_seconds",
  "turn_hours",
  "hints",
  "guest_is_partner",
];

/** A game against bots takes nothing that was chosen for a table of friends. */
export function againstBots(settings: Settings): Settings {
  const usual = FRIENDS_ONLY.map((name) => [name, room.settings[name]]);
  return { ...settings, ...Object.fromEntries(usual) };
}

/** Keeps only what was changed, since a table need not have started from the last choices. */
export function rememberSettings(game: string, before: Settings, now: Settings): void {
  prefs.settings[game] = { ...settingsFor(game), ...Object.fromEntries(changes(before, now)) };
}
