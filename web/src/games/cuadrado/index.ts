import { t } from "../../lib/texts";
import type { Frame, GameModule, Play } from "../../table/game";
import type { CuadradoView, Fact } from "../../wire/cuadrado";
import Board from "./Board.svelte";
import PadEntry from "./PadEntry.svelte";
import Scores from "./Scores.svelte";
import { describe, tell } from "./telling";

const SOUNDS: Partial<Record<Fact["kind"], Frame["sound"]>> = {
  dealt: "shuffle",
  drew: "card",
  discarded: "card",
  swapped: "sweep",
  gave: "sweep",
  snapped: "good",
  missed: "refused",
  stood: "omen",
};

// No picture is ever held while a race can be run: a discard that waited would cost its race.
function frames(_: unknown, play: Play<CuadradoView>, facts: Fact[]): Frame[] {
  if (facts[0]?.kind !== "turned-over") {
    return [{ play, facts, holdMs: 0, sound: SOUNDS[facts[0]?.kind] }];
  }
  return [
    { play: { ...play, phase: "playing", waiting: [] }, facts, holdMs: 5000, sound: "sweep" },
    { play, facts: [], holdMs: 0 },
  ];
}

function rules(options: Record<string, unknown>): string[] {
  const details = {
    queen: String(options.queen),
    swapped: options.swapped_powers ? "yes" : "no",
    retry: options.retry_after_miss ? "yes" : "no",
  };
  const parts = ["aim", "values", "turn", "powers", "snap", "miss", "end", "fair"];
  return parts.map((part) => t(`cuadrado-rules.${part}`, details));
}

export const cuadrado = {
  picture: [null, null, "KD", "JK"],
  settings: ["untimed_races"],
  tell,
  describe,
  Board,
  Scores,
  PadEntry,
  blankDeal: (seats) => ({ points: Array(seats).fill(0) }),
  padOptions: { deals: 8 },
  rules,
  frames,
} as GameModule;
