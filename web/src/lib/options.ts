// House rules in plain words. The server describes the options; the catalogues name them.

import type { Effect } from "../wire/replies";
import { Refusal } from "./api";
import { cardLabel } from "./cards";
import { explain } from "./explain";
import { gameInfo } from "./room.svelte";
import { figure, has, t } from "./texts";

export type Options = Record<string, unknown>;

/** The message that names an option: the game's own, or the one that all games share. */
export function optionId(game: string, name: string): string {
  return has(`${game}-option-${name}`) ? `${game}-option-${name}` : `option-${name}`;
}

export function valueLabel(name: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((step) => valueLabel(name, step)).join(", ");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value === "number") return figure(value);
  const id = `value-${name}-${value}`;
  return has(id) ? t(id) : cardLabel(String(value));
}

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function effectsOf(game: string, values: Options): Effect[] {
  return gameInfo(game).options.flatMap(({ name, effects }) => effects[String(values[name])] ?? []);
}

/** The defaults that some options set for others, as a bidding system does for its switches. */
export function impliedBy(game: string, values: Options): Options {
  return Object.assign({}, ...effectsOf(game, values).map(({ defaults }) => defaults));
}

/** The options that have no say beside these values. */
export function hiddenBy(game: string, values: Options): string[] {
  return effectsOf(game, values).flatMap(({ hides }) => hides);
}

/** What is chosen after some changes. One that alters `values` resets the options that it sets. */
export function withChanges(
  game: string,
  chosen: Options,
  changes: Options,
  values: Options,
): Options {
  const altered = Object.entries(changes).filter(([name, value]) => !same(value, values[name]));
  const reset = impliedBy(game, Object.fromEntries(altered));
  const kept = Object.entries(chosen).filter(([name]) => !(name in reset));
  return { ...Object.fromEntries(kept), ...changes };
}

/** The options whose values follow neither from a preset, by default the first, nor from others. */
export function differences(game: string, options: Options, preset?: string): string[] {
  const info = gameInfo(game);
  const base = info.presets.find(({ name }) => name === preset) ?? info.presets[0];
  const values = { ...base.options, ...options };
  const usual = { ...base.options, ...impliedBy(game, values) };
  const hidden = hiddenBy(game, values);
  return info.options
    .map(({ name }) => name)
    .filter((name) => name in options && !hidden.includes(name))
    .filter((name) => !same(options[name], usual[name]));
}

export function explainRules(game: string, error: unknown): string {
  if (!(error instanceof Refusal) || error.code !== "options-conflict") return explain(error);
  const label = (name: string | number) => t(optionId(game, String(name)));
  return t("rules-conflict", { one: label(error.details.one), other: label(error.details.other) });
}
