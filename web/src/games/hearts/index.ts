import type { GameModule } from "../../table/game";
import Board from "./Board.svelte";
import { frames } from "./frames";
import { rules } from "./rules";
import Scores from "./Scores.svelte";

export const hearts = {
  picture: ["2C", "KH", "AH", "QS"],
  settings: ["last_trick"],
  Board,
  Scores,
  rules,
  frames,
} as GameModule;
