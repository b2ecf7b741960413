// Generated from the Python models by `make types`. Do not edit.

export type FileRequestsWire = DealQuestion | PlayQuestion;

export interface DealQuestion {
  hands: string[][];
  dealer: number | null;
  vulnerable: ("None" | "NS" | "EW" | "All") | null;
}
export interface PlayQuestion {
  hands: string[][];
  strain: "S" | "H" | "D" | "C" | "NT";
  declarer: number;
  /**
   * @maxItems 52
   */
  play: string[];
  start?: number;
}
