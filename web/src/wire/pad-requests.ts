// Generated from the Python models by `make types`. Do not edit.

export type PadRequestsWire = PadOperation;
export type PadOperation = AddDeal | CorrectDeal | DeleteDeal | RestoreDeal | RenameSeats;

/**
 * The new deal takes the operation's id.
 */
export interface AddDeal {
  id: string;
  attempt?: number;
  type: "add";
  seen: number;
  figures: unknown;
  repeat?: boolean;
}
/**
 * It also restores the deal, if the writer has seen that it was deleted.
 */
export interface CorrectDeal {
  id: string;
  attempt?: number;
  type: "correct";
  deal: string;
  seen: number;
  figures: unknown;
}
export interface DeleteDeal {
  id: string;
  attempt?: number;
  type: "delete";
  deal: string;
  seen: number;
}
export interface RestoreDeal {
  id: string;
  attempt?: number;
  type: "restore";
  deal: string;
}
export interface RenameSeats {
  id: string;
  attempt?: number;
  type: "rename";
  names: (string | null)[];
}
