import type { GameTypes } from "../../table/types";
import type { AuctionExplanation, BridgeView, Fact, PadDeal } from "../../wire/bridge";

export type Bridge = GameTypes<BridgeView, Fact, PadDeal, AuctionExplanation>;
