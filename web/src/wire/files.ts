// Generated from the Python models by `make types`. Do not edit.

export type FilesWire = Abilities | Opened | Potential | PlayAnswer;

export interface Abilities {
  upload_bytes: number;
  solver: boolean;
}
export interface Opened {
  boards: FileBoard[];
  problems: FileProblem[];
  left_out: number;
  warnings: number;
  code_page: number | null;
}
export interface FileBoard {
  number: number | null;
  dealer: number | null;
  vulnerable: ("None" | "NS" | "EW" | "All") | null;
  hands: string[][];
  calls: string[];
  alerts: Alert[];
  play: string[];
  leaders: number[];
  ending: Ending;
  players: string[];
  event: string;
  room: string;
  traveller: TravellerLine[];
  commentary: Comment[];
}
export interface Alert {
  place: number;
  text: string;
}
/**
 * With no contract, the board was passed out or its contract is unknown.
 */
export interface Ending {
  contract: Contract | null;
  passed_out: boolean;
  tricks: number | null;
  score_ns: number | null;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
export interface TravellerLine {
  pairs: string[];
  ending: Ending;
  percentages: number[] | null;
  times: number;
  imps: number[] | null;
  names: string[];
}
export interface Comment {
  after: number;
  text: string;
}
export interface FileProblem {
  board: number | null;
  line: number;
  fatal: boolean;
  code: string;
  details: {
    [k: string]: string | number;
  };
}
export interface Potential {
  table: {
    [k: string]: number[];
  };
  par: Par | null;
}
export interface Par {
  score_ns: number;
  contracts: ParContract[];
}
export interface ParContract {
  contract: string;
  declarers: number[];
  tricks: number;
}
export interface PlayAnswer {
  leaders: number[];
  steps: Step[];
  slips: Slip[];
}
/**
 * The choice of one card.
 */
export interface Step {
  seat: number;
  values: {
    [k: string]: number;
  };
  best: number;
}
/**
 * A card that cost its side a trick, or several.
 */
export interface Slip {
  place: number;
  seat: number;
  card: string;
  cost: number;
  better: string[];
}
