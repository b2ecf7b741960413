import { t } from "../../lib/texts";
import type { GameModule, Play } from "../../table/game";
import { find, trickFrames } from "../../table/tricks/frames";
import type { BridgeView, Fact } from "../../wire/bridge";
import Board from "./Board.svelte";
import PadEntry from "./PadEntry.svelte";
import { blankResult } from "./ResultFields.svelte";
import Scores from "./Scores.svelte";
import { describe, tell } from "./telling";
import { isSlam } from "./words";

function frames(before: Play<BridgeView> | null, after: Play<BridgeView>, facts: Fact[]) {
  const { hand, cards_held, face_up } = after.view;
  const ended = find(facts, "deal-ended");
  return trickFrames(before, after, facts, {
    frozen: (view) => ({
      ...view,
      hand,
      cards_held,
      face_up: ended ? view.face_up.map((cards) => cards && []) : face_up,
    }),
    moment: ended && isSlam(ended.result),
    sound: find(facts, "called") && "card",
  });
}

function rules({ scoring, honours, deals }: Record<string, unknown>): string[] {
  const parts = [
    "aim",
    "auction",
    "play",
    "claims",
    String(scoring),
    honours && "honours",
    deals && "deals",
    "system",
  ];
  return parts.filter(Boolean).map((part) => t(`bridge-rules.${part}`, { deals: Number(deals) }));
}

export const bridge = {
  picture: ["AC", "KD", "QS", "JH"],
  settings: ["guest_is_partner", "play_for_partner", "watch_partner", "last_trick"],
  files: ["boards.pbn", "boards.lin"],
  counted: true,
  tell,
  describe,
  Board,
  Scores,
  PadEntry,
  blankDeal: () => ({ ...blankResult(), honours: null, last: false }),
  rules,
  frames,
} as GameModule;
