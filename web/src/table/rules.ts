// Changing a table's rules before the first deal.
import { api } from "../lib/api";
import { differences, explainRules, impliedBy, same } from "../lib/options";
import type { RulesChoice } from "../lib/prefs.svelte";
import { gameInfo } from "../lib/room.svelte";
import { say } from "../lib/toast.svelte";
import type { TableInfo } from "../wire/replies";
import type { Session } from "./session.svelte";

/** What the host chose. What only follows from the size, or from a system, is left to follow. */
export async function chosenRules({ game, preset, options }: TableInfo): Promise<RulesChoice> {
  const size = differences(game, { seats: options.seats }, preset).length
    ? { seats: options.seats }
    : {};
  const usual = await api<TableInfo["options"]>("rules", { game, preset, options: size });
  const implied = { ...usual, ...impliedBy(game, options) };
  const chosen = gameInfo(game)
    .options.filter(({ name }) => !same(options[name], implied[name]))
    .map(({ name }) => [name, options[name]]);
  return { preset, options: { ...size, ...Object.fromEntries(chosen) } };
}

export function canAddSeat({ table, frame }: Session): boolean {
  const sizes = gameInfo(table.game).options.find(({ name }) => name === "seats")?.offered;
  return table.you_host && !frame && !!sizes?.includes(table.seats.length + 1);
}

/** Makes the table one seat larger, for a spectator if one is named, or says why it cannot. */
export async function addSeat(session: Session, spectator?: number): Promise<void> {
  const { table } = session;
  const { game } = table;
  const seat = table.seats.length;
  try {
    const { preset, options } = await chosenRules(table);
    const asked = { preset, options: { ...options, seats: seat + 1 } };
    const resolved = await api<TableInfo["options"]>("rules", { game, ...asked });
    // A table for three that grows is the classic game, and should be called so.
    const named = gameInfo(game).presets.find(
      ({ name }) => !differences(game, resolved, name).length,
    );
    session.send({ type: "set-rules", ...(named ? { preset: named.name, options: {} } : asked) });
    if (spectator !== undefined) session.send({ type: "give-seat", seat, spectator });
  } catch (error) {
    say(explainRules(game, error));
  }
}
