import type { GameModule } from "../../table/game";
import Board from "./Board.svelte";
import { frames } from "./frames";
import PadEntry from "./PadEntry.svelte";
import { rules } from "./rules";
import Scores from "./Scores.svelte";
import { describe, tell } from "./telling";

export const hearts = {
  picture: ["2C", "KH", "AH", "QS"],
  settings: ["last_trick"],
  counted: true,
  tell,
  describe,
  Board,
  Scores,
  PadEntry,
  blankDeal: (seats) => ({ points: Array(seats).fill(0), bonus: [] }),
  rules,
  frames,
} as GameModule;
