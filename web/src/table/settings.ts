import { gameModule } from "../games";

/** The on-or-off table settings that matter in a game. */
export function switchesOf(game: string) {
  const { settings = [], coach } = gameModule(game);
  return coach ? [...settings, "hints" as const] : settings;
}
