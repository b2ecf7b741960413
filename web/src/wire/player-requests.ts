// Generated from the Python models by `make types`. Do not edit.

export type PlayerRequestsWire = PlayerChange | Carry;
export type PlayerChange =
  Rename | SaveRules | DropRules | SaveLesson | KeepPad | DropPad | SignOut | Switch | Delete;

export interface Rename {
  if_new?: boolean;
  type: "rename";
  name: string;
}
export interface SaveRules {
  if_new?: boolean;
  type: "save-rules";
  game: string;
  name: string;
  preset: string;
  options: {
    [k: string]: unknown;
  };
}
export interface DropRules {
  type: "drop-rules";
  game: string;
  name: string;
}
/**
 * A lesson that has been done stays done.
 */
export interface SaveLesson {
  if_new?: boolean;
  type: "save-lesson";
  lesson: string;
  answers: string[];
  done: boolean;
}
export interface KeepPad {
  type: "keep-pad";
  pad: string;
}
/**
 * Takes a pad off the player's list. Its link still works.
 */
export interface DropPad {
  type: "drop-pad";
  pad: string;
}
export interface SignOut {
  type: "sign-out";
  device: string;
}
/**
 * To one of the browser's other people or, with none, to a new player.
 */
export interface Switch {
  type: "switch";
  person: string | null;
}
/**
 * It names the person, as another tab may have switched to someone else.
 */
export interface Delete {
  type: "delete";
  person: string;
}
export interface Carry {
  tokens: string;
  switch?: boolean;
}
