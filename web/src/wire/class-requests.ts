// Generated from the Python models by `make types`. Do not edit.

export type ClassRequestsWire = NewClass | ClassAction;
export type ClassAction =
  | Enter
  | Withdraw
  | CallTeacher
  | AnswerCall
  | Pause
  | Announce
  | Deal
  | Place
  | Resize
  | Adjust
  | SetBoards
  | LinkHomework
  | Close
  | Undo;

export interface NewClass {
  boards: ClassBoard[];
  title?: string;
  options?: {
    [k: string]: unknown;
  };
  id: string;
  name: string;
  group?: string | null;
  tables?: number;
  homework?: ("lesson" | "leader" | "north" | "east" | "south" | "west") | null;
  settings?: ClassSettings;
  level?: "beginner" | "club" | "expert";
}
export interface ClassBoard {
  number: number;
  dealer: number;
  vulnerable: "None" | "NS" | "EW" | "All";
  hands: string[][];
  note?: string;
  calls?: string[];
  contract?: Contract | null;
  theme?: string | null;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
/**
 * What the teacher can change at any time.
 */
export interface ClassSettings {
  hints?: boolean;
  take_backs?: boolean;
  together?: boolean;
  notes_first?: boolean;
}
/**
 * Joins, and takes a place if one is free. A place can be chosen only before the start.
 */
export interface Enter {
  type: "enter";
  name: string;
  place?: number | null;
}
export interface Withdraw {
  type: "withdraw";
}
/**
 * Calls the teacher to one's own table, or withdraws the table's call.
 */
export interface CallTeacher {
  type: "call";
  on: boolean;
}
export interface AnswerCall {
  type: "answer";
  table: number;
}
export interface Pause {
  type: "pause";
  on: boolean;
}
export interface Announce {
  type: "announce";
  id: string;
  text: string;
  table?: number | null;
}
/**
 * Has a board played now, for the first time or again. The first, to all, starts the class.
 */
export interface Deal {
  type: "deal";
  id: string;
  board: number;
  table?: number | null;
}
/**
 * With no person, gives the place to a bot. Two people who both have places change them.
 */
export interface Place {
  type: "place";
  place: number;
  person: number | null;
}
export interface Resize {
  type: "resize";
  tables: number;
}
export interface Adjust {
  type: "adjust";
  setting: "hints" | "take_backs" | "together" | "notes_first";
  on: boolean;
}
/**
 * A board that has been dealt stays, whatever is sent, and only its note can change.
 */
export interface SetBoards {
  boards: ClassBoard[];
  title?: string;
  options?: {
    [k: string]: unknown;
  };
  type: "set-boards";
  edition: number;
}
/**
 * Shows the class's pupils the way to some homework.
 */
export interface LinkHomework {
  type: "link-homework";
  homework: string;
}
export interface Close {
  type: "close";
}
/**
 * Its fields are those of the `undo` that the teacher was shown for a table.
 */
export interface Undo {
  type: "undo";
  table_id: string;
  inputs_kept: number;
  take_backs: number;
}
