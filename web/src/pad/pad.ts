import { gameModule } from "../games";
import { room } from "../lib/room.svelte";
import type { AnyView } from "../table/types";
import type { Pad } from "../wire/replies";

export interface ScorePad extends Pad {
  view: AnyView;
}

export function gamesWithPad(): string[] {
  return room.games.map(({ name }) => name).filter((name) => gameModule(name).pad);
}
