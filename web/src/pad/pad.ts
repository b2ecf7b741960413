import { gameModule } from "../games";
import { room } from "../lib/room.svelte";
import type { AnyView } from "../table/types";
import type { Pad, PadNews } from "../wire/replies";

export interface ScorePad extends Pad {
  view: AnyView;
}

export interface ScorePadNews extends PadNews {
  pad: ScorePad;
}

export function gamesWithPad(): string[] {
  return room.games.filter(({ name, pad }) => pad && gameModule(name).pad).map(({ name }) => name);
}
