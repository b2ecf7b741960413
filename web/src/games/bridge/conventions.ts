// A side's convention card among a table's options, where its names start with `ns_` or `ew_`.
import { hiddenBy, type Options, valueLabel } from "../../lib/options";
import { gameInfo } from "../../lib/room.svelte";
import type { ConventionCard } from "../../wire/events";
import type { Option } from "../../wire/replies";

export const SIDES = ["ns", "ew"] as const;
export type Side = (typeof SIDES)[number];

export function cardOf(options: Options, side: Side): ConventionCard {
  const own = Object.entries(options).filter(([name]) => name.startsWith(`${side}_`));
  const card: unknown = Object.fromEntries(own.map(([name, value]) => [name.slice(3), value]));
  return card as ConventionCard;
}

/** A card as the options of North-South. */
export function optionsOf(card: ConventionCard): Options {
  return Object.fromEntries(Object.entries(card).map(([name, value]) => [`ns_${name}`, value]));
}

/** The options that start so, and that a form offers beside these values. */
export function offered(start: string, values: Options): Option[] {
  const hidden = hiddenBy("bridge", values);
  return gameInfo("bridge").options.filter(
    ({ name }) => name.startsWith(start) && !hidden.includes(name),
  );
}

export function systems(): string[] {
  return offered("ns_system", {})[0].names;
}

export function systemLabel(system: string): string {
  return valueLabel("ns_system", system);
}
