import {
  callName,
  contractLabel,
  marginLabel,
  resultLabel,
  seatLabel,
  sideLabel,
  vulnerableLabel,
} from "../games/bridge/words";
import { cardLabel, SYMBOLS } from "../lib/cards";
import { t } from "../lib/texts";
import type { Ending, FileBoard, ParContract, Slip } from "../wire/files";

export function roomName({ room }: FileBoard): string {
  return room === "Open" || room === "Closed" ? t(`files-room.${room}`) : room;
}

export function endingLabel({ contract, passed_out, tricks }: Ending): string {
  if (!contract) return passed_out ? t("bridge-passed-out") : "";
  if (tricks === null) return `${contractLabel(contract)} ${seatLabel(contract.declarer)}`;
  return resultLabel({ contract, tricks });
}

export function vulnerableSides({ vulnerable }: FileBoard): boolean[] {
  return ["NS", "EW"].map((side) => vulnerable === side || vulnerable === "All");
}

/** The dealer and the vulnerability, as far as the file gives them. */
export function conditions(board: FileBoard): string[] {
  return [
    ...(board.dealer === null ? [] : [t("files.dealer", { seat: board.dealer })]),
    ...(board.vulnerable ? [vulnerableLabel(vulnerableSides(board))] : []),
  ];
}

export function parLabel({ contract, declarers, tricks }: ParContract): string {
  const bid = callName(contract.replace("X", "")) + (contract.includes("X") ? "×" : "");
  const by = declarers.length > 1 ? sideLabel(declarers[0] % 2) : seatLabel(declarers[0]);
  return `${bid} ${by} ${marginLabel(Number(contract[0]), tricks)}`;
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
