// Reads a move in the player's own words. Whether it is legal is for the offers to say.

import { gameModule } from "../games";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { Action } from "../table/game";
import { moveLabel } from "../table/moves";
import { nameOf } from "../table/names";
import type { Session } from "../table/session.svelte";
import type { Seating } from "../table/types";
import { plain, Reader } from "./reader";

const SHEET_ACTIONS: Record<string, Action> = {
  next: ({ play, table }) =>
    play.phase === "sheet" && table.your_seat !== null
      ? { type: "read-sheet", deal: play.deals }
      : undefined,
};

/** The move's notation, if the line reads as a move with one of `verbs`. */
export function readMove(text: string, verbs: string[], table: Seating): string | undefined {
  for (const verb of verbs) {
    const { read, implied } = gameModule(table.game).verbs?.[verb] ?? {};
    const line = new Reader(text);
    if (!line.word("verb", [verb]) && !implied) continue;
    const found = read?.(line, table) ?? [];
    if (!line.rest && !found.includes(undefined)) return [verb, ...found].join(" ");
  }
  return undefined;
}

export function examples(verbs: string[], table: Seating): string {
  const name = nameOf(table, table.your_seat ? 0 : 1);
  return verbs.map((verb) => t(`typed-example.${verb}`, { name })).join("; ");
}

export function offeredVerbs({ offers }: Session): string[] {
  return [...new Set(offers.map(({ verb }) => verb))];
}

/** Does what a line asks, or says why not. False if the line should stay, to be mended. */
export function obey(text: string, session: Session): boolean {
  const { table } = session;
  const game = gameModule(table.game);
  const actions = { ...SHEET_ACTIONS, ...game.actions };
  const action = wholeWord(text, "action", Object.keys(actions));
  const wanted = action && actions[action](session);
  if (wanted && typeof wanted === "object") {
    session.send(wanted);
    return true;
  }
  const offered = offeredVerbs(session);
  const move = wanted || (readMove(text, offered, table) ?? labelled(text, session));
  const begun = !move && wholeWord(text, "verb", offered);
  if (begun) {
    say(t("typed.unfinished", { examples: examples([begun], table) }));
    return false;
  }
  // The room says why a move is not on offer.
  const known = Object.keys(game.verbs ?? {});
  const meant = move ?? (action ? undefined : readMove(text, known, table));
  if (meant) session.make(meant);
  else if (action || wholeWord(text, "verb", known)) say(t("typed.not-now"));
  else {
    say(t("typed.unread", { text, examples: examples(offered.length ? offered : known, table) }));
    return false;
  }
  return true;
}

function wholeWord(text: string, list: string, names: string[]): string | undefined {
  const line = new Reader(text);
  const name = line.word(list, names);
  return line.rest ? undefined : name;
}

/** The move on offer that a hint or a lesson words in this way. */
function labelled(text: string, { offers, table }: Session): string | undefined {
  return offers
    .flatMap(({ verb, choices, pick }) =>
      pick > 1 ? [] : pick ? choices.map((choice) => `${verb} ${choice}`) : [verb],
    )
    .find((move) => plain(moveLabel(move, table)) === plain(text));
}
