import type { GameModule } from "../table/game";
import { hearts } from "./hearts";

export const GAMES: Record<string, GameModule> = { hearts };
