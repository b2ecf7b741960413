import { t } from "../lib/texts";
import type { TableInfo } from "../wire/replies";

export interface Parent {
  path: string;
  /** For the way back to it, and for a small button. */
  label: string;
  short: string;
}

/** The event, the class, the night, the group or the daily deals that a table belongs to. */
export function parentOf({ event, taught, night, group, fixed }: TableInfo): Parent | undefined {
  if (taught) return { path: `t/${event}`, label: t("class.back"), short: t("class.short") };
  if (event) return { path: `t/${event}`, label: t("event.back"), short: t("event.short") };
  if (fixed) return { path: "daily", label: t("daily-deal.back"), short: t("daily-deal") };
  if (night)
    return { path: `night/${night}`, label: t("night-back"), short: t("night-back.short") };
  if (group) return { path: `g/${group}`, label: t("group-back"), short: t("group-back.short") };
}

/** Whether its seats and settings are an event's, a night's or a fixed deal's, and not its people's. */
export function isOrganised({ event, night, fixed }: TableInfo): boolean {
  return !!(event || night || fixed);
}
