import type { GameTypes } from "../../table/types";
import type { Fact, HeartsView, PadDeal } from "../../wire/hearts";

export type Hearts = GameTypes<HeartsView, Fact, PadDeal>;
