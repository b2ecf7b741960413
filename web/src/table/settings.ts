import { gameModule } from "../games";
import { coachOf } from "./coaching";

/** The on-or-off table settings that matter in a game. */
export function switchesOf(game: string) {
  const { settings = [] } = gameModule(game);
  return coachOf(game) ? [...settings, "hints" as const] : settings;
}
