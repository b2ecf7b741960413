import type { Reader } from "../../access/reader";
import type { Action, Verb } from "../../table/game";
import { TRICK_VERBS } from "../../table/tricks/verbs";
import { callName, STRAINS } from "./words";

function readCall(line: Reader): string | undefined {
  const level = line.number();
  if (!level) return line.word("call", ["P", "X", "XX"]);
  const strain = line.word("strain", STRAINS);
  return strain && level + strain;
}

export const verbs: Record<string, Verb> = {
  ...TRICK_VERBS,
  call: {
    implied: true,
    read: (line) => [readCall(line)],
    details: ([call]) => ({ call: callName(call) }),
  },
  claim: { read: (line) => [line.number()], details: ([tricks]) => ({ number: Number(tricks) }) },
  accept: {},
  reject: {},
};

export const actions: Record<string, Action> = {
  concede: ({ offers }) => {
    const claim = offers.find(({ verb }) => verb === "claim");
    return claim && `claim ${claim.choices[0]}`;
  },
};
