import { t } from "../../lib/texts";
import type { GameModule, Play } from "../../table/game";
import { find, trickFrames } from "../../table/tricks/frames";
import type { Fact, SpadesView } from "../../wire/spades";
import Board from "./Board.svelte";
import PadEntry from "./PadEntry.svelte";
import Scores from "./Scores.svelte";
import { describe, tell } from "./telling";

function frames(before: Play<SpadesView> | null, after: Play<SpadesView>, facts: Fact[]) {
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

function rules({ overtricks, target }: Record<string, unknown>): string[] {
  const parts = ["aim", "play", String(overtricks), "nil", "end"];
  return parts.map((part) => t(`spades-rules.${part}`, { target: Number(target) }));
}

export const spades = {
  picture: ["2S", "JS", "KS", "AS"],
  settings: ["guest_is_partner", "last_trick"],
  counted: true,
  tell,
  describe,
  Board,
  Scores,
  PadEntry,
  blankDeal: () => ({ bids: [3, 3, 3, 3], tricks: [0, 0, 0, 0] }),
  rules,
  frames,
} as GameModule;
