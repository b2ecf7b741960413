import { t } from "../../lib/texts";
import type { GameModule, Verb } from "../../table/game";
import { nameOf } from "../../table/names";
import { ORDER, TRICK, TRUMP } from "../../table/tricks/figures";
import { find, trickFrames } from "../../table/tricks/frames";
import { TRICK_VERBS } from "../../table/tricks/verbs";
import type { Play } from "../../table/types";
import type { Fact, SpadesRules } from "../../wire/spades";
import Board from "./Board.svelte";
import { describe, tell } from "./narration";
import { outcome } from "./outcome";
import PadEntry from "./PadEntry.svelte";
import Scores from "./Scores.svelte";
import type { Spades } from "./types";

function frames(before: Play<Spades> | null, after: Play<Spades>, facts: Fact[]) {
  const { hand, cards_held } = after.view;
  const winner = find(facts, "trick-ended")?.winner;
  return trickFrames(before, after, facts, {
    frozen: (view) => {
      const tricks = view.tricks.map((won, seat) => won + Number(seat === winner));
      return { ...view, hand, cards_held, tricks };
    },
    sound: find(facts, "bid") && "card",
  });
}

function rules({ overtricks, target }: SpadesRules): string[] {
  const parts = ["aim", "play", overtricks, "nil", "end"];
  return parts.map((part) => t(`spades-rules.${part}`, { target }));
}

const bid: Verb = {
  implied: true,
  read: (line) => [line.word("word", ["nil"]) ? 0 : line.number()],
  details: ([tricks]) => ({ number: Number(tricks) }),
};

export const spades: GameModule<Spades> = {
  picture: ["2S", "JS", "KS", "AS"],
  settings: ["guest_is_partner", "last_trick"],
  playsFromHand: true,
  verbs: { ...TRICK_VERBS, bid },
  tell,
  describe,
  Board,
  Scores,
  rules,
  figures: () => [ORDER, TRICK, TRUMP],
  frames,
  pad: {
    Entry: PadEntry,
    blankDeal: () => ({ bids: [3, 3, 3, 3], tricks: [0, 0, 0, 0] }),
    lines: (deal, table) =>
      deal.bids.map((_, seat) => ({ label: nameOf(table, seat), value: outcome(deal, seat) })),
  },
  coach: { countingAid: true },
};
