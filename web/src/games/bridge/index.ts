import { t } from "../../lib/texts";
import type { GameModule } from "../../table/game";
import { ORDER, TRICK, TRUMP } from "../../table/tricks/figures";
import { find, trickFrames } from "../../table/tricks/frames";
import type { Play } from "../../table/types";
import type { BridgeRules, Fact } from "../../wire/bridge";
import Board from "./Board.svelte";
import BoardOver from "./BoardOver.svelte";
import ConventionsForm from "./ConventionsForm.svelte";
import { BOARD_FILES } from "./downloads";
import { describe, recap, tell } from "./narration";
import PadEntry from "./PadEntry.svelte";
import { padLines } from "./pad";
import { blankResult } from "./ResultFields.svelte";
import ReviewAuction from "./ReviewAuction.svelte";
import Scores from "./Scores.svelte";
import TableCards from "./TableCards.svelte";
import type { Bridge } from "./types";
import { actions, verbs } from "./verbs";
import { isSlam } from "./words";

function frames(before: Play<Bridge> | null, after: Play<Bridge>, facts: Fact[]) {
  const { hand, cards_held, face_up } = after.view;
  const ended = find(facts, "deal-ended");
  return trickFrames(before, after, facts, {
    frozen: (view) => ({
      ...view,
      hand,
      cards_held,
      face_up: ended ? view.face_up.map((cards) => cards && []) : face_up,
    }),
    celebrates: ended && isSlam(ended.result),
    sound: find(facts, "called") && "card",
  });
}

function rules({ scoring, honours, deals }: BridgeRules): string[] {
  const parts = [
    "aim",
    "auction",
    "play",
    "claims",
    scoring,
    honours && "honours",
    deals && "deals",
    "system",
  ];
  return parts.filter(Boolean).map((part) => t(`bridge-rules.${part}`, { deals: deals ?? 0 }));
}

export const bridge: GameModule<Bridge> = {
  picture: ["AC", "KD", "QS", "JH"],
  settings: ["guest_is_partner", "play_for_partner", "watch_partner", "last_trick"],
  downloads: BOARD_FILES,
  playsFromHand: true,
  verbs,
  actions,
  tell,
  describe,
  Board,
  Scores,
  TournamentSheet: BoardOver,
  rules,
  agreements: {
    has: (option) => /^(ns_|ew_|goal$)/.test(option),
    Form: ConventionsForm,
    Summary: TableCards,
  },
  figures: () => [
    ORDER,
    TRICK,
    TRUMP,
    { name: "points", cards: "AS=4 KH=3 QC=2 JD=1" },
    { name: "suits", cards: "2C=20 2D=20 2H=30 2S=30" },
  ],
  frames,
  pad: {
    Entry: PadEntry,
    blankDeal: () => ({ ...blankResult(), honours: null, last: false }),
    lines: padLines,
  },
  coach: { countingAid: true, ReviewCentre: ReviewAuction, recap },
};
