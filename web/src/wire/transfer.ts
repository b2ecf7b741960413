// Generated from the Python models by `make types`. Do not edit.

export type TransferWire = ImportReport;

export interface ImportReport {
  items: number;
  done: number;
  finished: boolean;
  matches: Counts;
  pads: Counts;
  rules: Counts;
  lessons: Counts;
  puzzles: Counts;
  name: Counts;
  left_out: number;
  problems: Refused[];
  stopped: Refused | null;
}
export interface Counts {
  added: number;
  updated: number;
  unchanged: number;
  kept_both: number;
}
export interface Refused {
  code: string;
  details: {
    [k: string]: string | number;
  };
  id: string | null;
  type: "refused";
}
