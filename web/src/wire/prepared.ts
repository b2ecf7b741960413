// Generated from the Python models by `make types`. Do not edit.

export type PreparedWire = PreparedBoard;

/**
 * Its properties hold only once it has been through `checked_boards`.
 */
export interface PreparedBoard {
  number: number;
  dealer: number;
  vulnerable: "None" | "NS" | "EW" | "All";
  hands: string[][];
  note: string;
  calls: string[];
  contract: Contract | null;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
