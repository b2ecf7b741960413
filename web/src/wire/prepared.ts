// Generated from the Python models by `make types`. Do not edit.

export type PreparedWire = PreparedBoard | DealRequest | ThemeInfo;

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
export interface DealRequest {
  count: number;
  first: number;
  theme: string | null;
  hands: [HandFields, HandFields, HandFields, HandFields] | null;
  dealer: number | null;
  vulnerable: ("None" | "NS" | "EW" | "All") | null;
  options: {
    [k: string]: unknown;
  };
  seed: number | null;
}
/**
 * As they were typed. An empty one asks nothing.
 */
export interface HandFields {
  points: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  lengths: [string, string, string, string];
  shape: string;
}
export interface ThemeInfo {
  name: string;
  learner: number;
}
