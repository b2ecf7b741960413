// House rules in plain words. The server describes the options; the catalogues name them.

import { Refusal } from "./api";
import { cardLabel } from "./cards";
import { explain } from "./explain";
import { gameInfo } from "./room.svelte";
import { figure, has, t } from "./texts";

type Options = Record<string, unknown>;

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

/** The options whose values are not those of a preset: by default, the standard game. */
export function differences(game: string, options: Options, preset?: string): string[] {
  const info = gameInfo(game);
  const base = info.presets.find(({ name }) => name === preset) ?? info.presets[0];
  return info.options
    .map(({ name }) => name)
    .filter((name) => name in options && !same(options[name], base.options[name]));
}

export function explainRules(game: string, error: unknown): string {
  if (!(error instanceof Refusal) || error.code !== "options-conflict") return explain(error);
  const label = (name: string | number) => t(optionId(game, String(name)));
  return t("rules-conflict", { one: label(error.details.one), other: label(error.details.other) });
}
