import type { GameTypes } from "../../table/types";
import type { Fact, PadDeal, SpadesView } from "../../wire/spades";

export type Spades = GameTypes<SpadesView, Fact, PadDeal>;
