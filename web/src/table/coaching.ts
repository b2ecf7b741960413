import { gameModule } from "../games";
import { gameInfo } from "../lib/room.svelte";
import type { CoachModule } from "./game";

/** What the page adds to a game's coach, or nothing where the room has no coach for the game. */
export function coachOf(game: string): CoachModule | undefined {
  return gameInfo(game).coach ? (gameModule(game).coach ?? {}) : undefined;
}
