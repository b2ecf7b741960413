import { t } from "../../lib/texts";
import type { PadModule } from "../../table/game";
import { nameOf } from "../../table/names";
import type { Seating } from "../../table/types";
import type { Bridge } from "./types";
import { contractLabel, seatLabel, sideLabel } from "./words";

type Honours = Bridge["padDeal"]["honours"];

export function playerOrSeat(table: Seating, seat: number): string {
  return table.seats[seat].name ? nameOf(table, seat) : seatLabel(seat);
}

export function honoursLabel(honours: Honours): string {
  return honours ? `${sideLabel(honours.side)} ${honours.points}` : "";
}

export const padLines: PadModule<Bridge>["lines"] = (
  { contract, tricks, honours, last },
  table,
) => [
  {
    label: t("bridge-contract"),
    value: contract ? contractLabel(contract) : t("bridge-passed-out"),
  },
  {
    label: t("bridge-pad.declarer"),
    value: contract ? playerOrSeat(table, contract.declarer) : "",
  },
  { label: t("pad-tricks"), value: contract ? String(tricks) : "" },
  { label: t("bridge-option-honours"), value: honoursLabel(honours) },
  { label: t("stop-match"), value: last ? t("yes") : "" },
];
