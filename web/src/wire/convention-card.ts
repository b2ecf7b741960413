// Generated from the Python models by `make types`. Do not edit.

export type ConventionCardWire = WrittenCard;

export interface WrittenCard {
  sections: CardSection[];
}
export interface CardSection {
  name: string;
  auctions: CardAuction[];
}
export interface CardAuction {
  calls: string[];
  asked: string | null;
  lines: CardLine[];
}
export interface CardLine {
  calls: string[];
  meaning: CallExplanation;
  answers: CardLine[];
}
export interface CallExplanation {
  call: string;
  name: string;
  spans: Span[];
  balanced: boolean;
  force: "none" | "invites" | "round" | "game" | "final";
  artificial: boolean;
  spare_points: number;
  spare_cards: number;
}
/**
 * A range of points, or of a suit's length. With no upper bound, `most` is null.
 */
export interface Span {
  of: string;
  least: number;
  most: number | null;
}
