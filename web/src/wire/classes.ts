// Generated from the Python models by `make types`. Do not edit.

export type ClassesWire = ClassInfo;

export interface ClassInfo {
  id: string;
  code: string | null;
  version: number;
  title: string;
  group: string | null;
  homework: ("lesson" | "leader" | "north" | "east" | "south" | "west") | null;
  phase: "gathering" | "playing" | "over";
  paused: boolean;
  settings: ClassSettings;
  options: {
    [k: string]: boolean | number | string | string[] | null;
  };
  table_count: number;
  people: PersonInfo[];
  you: number | null;
  your_name: string;
  next: NextBoard | null;
  boards: BoardInfo[];
  results: ClassResult[];
  calls: number[];
  messages: Message[];
  linked_homework: string | null;
  prepared: ClassBoard[];
  edition: number;
  class_board: number | null;
  tables: ClassTable[];
  here: number[];
}
/**
 * What the teacher can change at any time.
 */
export interface ClassSettings {
  hints: boolean;
  take_backs: boolean;
  together: boolean;
  notes_first: boolean;
}
/**
 * All else names a person by their `number`. The teacher's is 0.
 */
export interface PersonInfo {
  number: number;
  name: string | null;
  place: number | null;
  left: boolean;
}
export interface NextBoard {
  table_id: string;
  board: number;
  seat: number;
  by_teacher: boolean;
}
export interface BoardInfo {
  number: number;
  note: string;
}
export interface ClassResult {
  table_id: string;
  table: number;
  board: number;
  result: Result;
  score_ns: number;
  people: (number | null)[];
  hinted: boolean;
  took_back: boolean;
}
/**
 * A deal, as much as its score depends on. With no contract it was passed out.
 */
export interface Result {
  contract: Contract | null;
  tricks: number;
  honours: Honours | null;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
export interface Honours {
  side: number;
  points: number;
}
export interface Message {
  table: number | null;
  text: string;
  id: string;
}
export interface ClassBoard {
  number: number;
  dealer: number;
  vulnerable: "None" | "NS" | "EW" | "All";
  hands: string[][];
  note: string;
  calls: string[];
  contract: Contract | null;
  theme: string | null;
}
/**
 * The board that a table is on, or last finished. Both are null before its first.
 */
export interface ClassTable {
  table_id: string | null;
  board: number | null;
  people: (number | null)[];
  progress: Progress | null;
}
/**
 * How far a table has come in its board. It is all public at that table.
 */
export interface Progress {
  calls: string[];
  contract: Contract | null;
  cards: Play[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  tricks: [number, number];
  turn: number | null;
  covered: number[];
  undo: LastMove | null;
  chat: Said[];
}
export interface Play {
  seat: number;
  card: string;
}
/**
 * The last move that a person made at a table, which the teacher can undo.
 */
export interface LastMove {
  seat: number;
  move: string;
  inputs_kept: number;
  take_backs: number;
}
export interface Said {
  kind: "chat";
  name: string;
  seat: number | null;
  text: string;
}
