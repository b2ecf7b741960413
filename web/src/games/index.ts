import type { GameModule } from "../table/game";
import type { GameTypes } from "../table/types";
import { bridge } from "./bridge";
import { cuadrado } from "./cuadrado";
import { hearts } from "./hearts";
import { spades } from "./spades";

const MODULES: Record<string, unknown> = { hearts, cuadrado, bridge, spades };

/**
 * The module of a game that the server has named. This is the one cast between the games and the
 * shared code. It holds because a table, pad or lesson that names a game has that game's data.
 */
export function gameModule<G extends GameTypes = GameTypes>(name: string): GameModule<G> {
  return MODULES[name] as GameModule<G>;
}
