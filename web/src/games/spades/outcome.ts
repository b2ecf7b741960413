import { t } from "../../lib/texts";

/** A seat's tricks in a finished deal, against its bid. */
export function outcome(deal: { bids: number[]; tricks: number[] }, seat: number): string {
  const [bid, won] = [deal.bids[seat], deal.tricks[seat]];
  return bid ? t("spades-progress", { won, bid }) : `${t("spades-nil")}, ${won}`;
}
