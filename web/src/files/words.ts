import { contractLabel, resultLabel } from "../games/bridge/words";
import { callLabel, cardLabel, SYMBOLS } from "../lib/cards";
import { t } from "../lib/texts";
import type { Ending, FileBoard, ParContract, Slip } from "../wire/files";

export function roomName({ room }: FileBoard): string {
  return room === "Open" || room === "Closed" ? t(`files-room.${room}`) : room;
}

export function endingLabel({ contract, passed_out, tricks }: Ending): string {
  if (!contract) return passed_out ? t("bridge-passed-out") : "";
  if (tricks === null) return `${contractLabel(contract)} ${t(`bridge-seat-${contract.declarer}`)}`;
  return resultLabel({ contract, tricks, honours: null });
}

export function vulnerableLabel({ vulnerable }: FileBoard): string {
  if (!vulnerable) return "";
  const count = { None: 0, NS: 1, EW: 1, All: 2 }[vulnerable];
  return t("bridge-vulnerable", { count, side: t(`bridge-side-${+(vulnerable === "EW")}`) });
}

export function parLabel({ contract, declarers, tricks }: ParContract): string {
  const bid = callLabel(contract.replace("X", ""), t("bridge-notrump"));
  const by = t(
    declarers.length > 1 ? `bridge-side-${declarers[0] % 2}` : `bridge-seat-${declarers[0]}`,
  );
  const extra = tricks - Number(contract[0]) - 6;
  return `${bid}${extra < 0 ? "×" : ""} ${by} ${extra < 0 ? `−${-extra}` : extra ? `+${extra}` : "="}`;
}

export function slipText({ seat, card, cost }: Slip): string {
  return t("files-slip", { seat, card, cost });
}

export function cardList(cards: string[]): string {
  return cards.map(cardLabel).join(" ");
}

/** BBO writes a suit as `!S`. */
export function alertText(text: string): string {
  return (
    text.replace(/!([SHDC])/gi, (_, suit) => SYMBOLS[suit.toUpperCase()]) || t("files.alerted")
  );
}
