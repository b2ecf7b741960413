import { gameModule } from "../games";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import type { AnyView } from "../table/types";
import type { Pad, PadNews } from "../wire/replies";

/** How long a write waits for its answer before the writer may send it again. */
export const PATIENCE_MS = 10_000;

export interface ScorePad extends Pad {
  view: AnyView;
}

export interface ScorePadNews extends PadNews {
  pad: ScorePad;
}

/** Where a deal stands now, or would if it were restored, and what it says. */
export function findDeal(pad: ScorePad, id: string) {
  const place = pad.deal_ids.indexOf(id);
  if (place >= 0) return { id, number: place + 1, figures: pad.deals[place], deleted: false };
  const gone = pad.deleted.find((deal) => deal.id === id);
  return gone && { ...gone, deleted: true };
}

/** The details for a message that names a deal, by the game's own word for one. */
export function aboutDeal(game: string, number: number) {
  return { deal: t(`${game}.deal`).toLowerCase(), number };
}

export function gamesWithPad(): string[] {
  return room.games.filter(({ name, pad }) => pad && gameModule(name).pad).map(({ name }) => name);
}
