import { t } from "../../lib/texts";
import type { GameModule } from "../../table/game";
import { nameOf, namesOf } from "../../table/names";
import { cardsVerb, TRICK_VERBS } from "../../table/tricks/verbs";
import Board from "./Board.svelte";
import { figures } from "./figures";
import { frames } from "./frames";
import { describe, recap, tell } from "./narration";
import PadEntry from "./PadEntry.svelte";
import { rules } from "./rules";
import Scores from "./Scores.svelte";
import type { Hearts } from "./types";

export const hearts: GameModule<Hearts> = {
  picture: ["2C", "KH", "AH", "QS"],
  settings: ["last_trick"],
  playsFromHand: true,
  verbs: { ...TRICK_VERBS, pass: cardsVerb(3) },
  tell,
  describe,
  Board,
  Scores,
  rules,
  figures,
  frames,
  pad: {
    Entry: PadEntry,
    blankDeal: (seats) => ({ points: Array(seats).fill(0), bonus: [] }),
    lines: ({ points, bonus }, table) => [
      ...points.map((taken, seat) => ({ label: nameOf(table, seat), value: String(taken) })),
      { label: t("hearts-pad-bonus.short"), value: namesOf(table, [...bonus].sort()) },
    ],
  },
  coach: {
    countingAid: true,
    countWarning: ({ moon }, table) =>
      moon === null
        ? undefined
        : { icon: "moon", text: t("counting-aid.moon", { name: nameOf(table, moon) }) },
    recap,
    isStruckOut: ({ notes }) => notes.some(({ code }) => code === "review-note.cancelled"),
  },
};
