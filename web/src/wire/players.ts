// Generated from the Python models by `make types`. Do not edit.

export type PlayersWire = Me | LinkPreview;

export interface Me {
  person: Person;
  saved_rules: SavedRules[];
  lessons: {
    [k: string]: LessonProgress;
  };
  pads: ListedPad[];
  devices: Device[];
  others: Person[];
}
export interface Person {
  id: string;
  name: string;
  games: number;
  new: boolean;
}
export interface SavedRules {
  game: string;
  name: string;
  preset: string;
  options: {
    [k: string]: unknown;
  };
}
export interface LessonProgress {
  answers: string[];
  done: boolean;
}
export interface ListedPad {
  id: string;
  game: string;
  names: string[];
  updated: number;
}
export interface Device {
  id: string;
  label: string;
  seen: number;
  current: boolean;
}
/**
 * Whose a private link is, and who plays in the browser that has opened it.
 */
export interface LinkPreview {
  theirs: Person;
  here: Person;
}
