import type { GameModule } from "../table/game";
import { bridge } from "./bridge";
import { cuadrado } from "./cuadrado";
import { hearts } from "./hearts";
import { spades } from "./spades";

export const GAMES: Record<string, GameModule> = { hearts, cuadrado, bridge, spades };
