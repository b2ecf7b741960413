// What this browser remembers. It works, and forgets, where storage is blocked.
import type { Settings } from "../wire/replies";
import { room } from "./room.svelte";

export type Language = "es" | "en";

export interface RulesChoice {
  preset: string;
  options: Record<string, unknown>;
}

export interface SavedRules extends RulesChoice {
  game: string;
  name: string;
}

interface Prefs {
  language: Language | null;
  name: string;
  sound: boolean;
  fourColours: boolean;
  twoTaps: boolean;
  counting: boolean;
  chatMuted: boolean;
  rules: Record<string, RulesChoice>;
  settings: Record<string, Settings>;
  savedRules: SavedRules[];
  pads: { id: string; game: string; names: string[] }[];
  /** By `game/name`: the answers given so far, and whether it has ever been finished. */
  lessons: Record<string, { answers: string[]; done: boolean }>;
}

const KEY = "tapete";

function stored(): Partial<Prefs> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const prefs: Prefs = $state({
  language: null,
  name: "",
  sound: true,
  fourColours: false,
  twoTaps: true,
  counting: false,
  chatMuted: false,
  rules: {},
  settings: {},
  savedRules: [],
  pads: [],
  lessons: {},
  ...stored(),
});

export function savePrefs(): void {
  const text = JSON.stringify(prefs);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // Private browsing: the choices last for this page.
  }
}

export function settingsFor(game: string): Settings {
  return { ...room.settings, ...prefs.settings[game] };
}
