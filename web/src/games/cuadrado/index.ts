import { figure, t } from "../../lib/texts";
import type { GameModule } from "../../table/game";
import { nameOf } from "../../table/names";
import type { Frame, Play } from "../../table/types";
import type { CuadradoRules, Fact } from "../../wire/cuadrado";
import Board from "./Board.svelte";
import { describe, retell, tell } from "./narration";
import PadEntry from "./PadEntry.svelte";
import Scores from "./Scores.svelte";
import type { Cuadrado } from "./types";
import { actions, verbs } from "./verbs";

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

// No frame is ever held while a race can be run: a discard that waited would cost its race.
function frames(_: unknown, play: Play<Cuadrado>, facts: Fact[]): Frame<Cuadrado>[] {
  if (facts[0]?.kind !== "turned-over") {
    return [{ play, facts, holdMs: 0, sound: SOUNDS[facts[0]?.kind] }];
  }
  return [
    { play: { ...play, phase: "playing", waiting: [] }, facts, holdMs: 5000, sound: "sweep" },
    { play, facts: [], holdMs: 0 },
  ];
}

function rules(options: CuadradoRules): string[] {
  const details = {
    queen: options.queen,
    swapped: options.swapped_powers ? "yes" : "no",
    retry: options.retry_after_miss ? "yes" : "no",
  };
  const parts = ["aim", "values", "turn", "powers", "snap", "miss", "end", "fair"];
  return parts.map((part) => t(`cuadrado-rules.${part}`, details));
}

export const cuadrado: GameModule<Cuadrado> = {
  picture: [null, null, "KD", "JK"],
  settings: ["untimed_races"],
  tell,
  describe,
  Board,
  Scores,
  verbs,
  actions,
  rules,
  figures: () => [
    { name: "square", cards: "-- -- 7S 3H", columns: 2 },
    { name: "values", cards: "KH=−5 JK=−1 AC=1 JD=10 QC=11 KS=12" },
    { name: "powers", cards: "9D JS QH" },
    { name: "snap", cards: "KS KD" },
  ],
  frames,
  pad: {
    Entry: PadEntry,
    blankDeal: (seats) => ({ points: Array(seats).fill(0) }),
    lines: ({ points }, table) =>
      points.map((total, seat) => ({ label: nameOf(table, seat), value: figure(total) })),
    options: { deals: 8 },
  },
  coach: { recap: () => t("puzzle-recap.cuadrado"), retell },
};
