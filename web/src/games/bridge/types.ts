import type { GameTypes } from "../../table/types";
import type { BridgeView, Fact, Glosses, PadDeal } from "../../wire/bridge";

export type Bridge = GameTypes<BridgeView, Fact, PadDeal, Glosses>;
