// What others have changed at a table, in sentences.
import { t } from "../lib/texts";
import type { SeatInfo, Settings, TableInfo } from "../wire/replies";
import { nameOf } from "./names";
import { isOrganised } from "./parent";
import { turnLength } from "./slow/time";

export function newsBetween(before: TableInfo, after: TableInfo): string[] {
  const hosted = before.you_host && after.you_host;
  return [
    ...comingsAndGoings(before, after),
    ...outsidePlayers(before, after),
    ...ownPlace(before, after),
    ...hosting(before, after),
    ...(hosted ? [] : arrangements(before, after)),
  ];
}

/** The seats of other people in one table whose names are not left over in another. */
function onlyIn(table: TableInfo, other: TableInfo): number[] {
  const others = ({ seats, your_seat }: TableInfo) =>
    [...seats.keys()].filter((seat) => seats[seat].person && seat !== your_seat);
  const key = ({ seats }: TableInfo, seat: number) => seats[seat].name;
  const isSame = (seat: number) =>
    others(other).includes(seat) && key(other, seat) === key(table, seat);
  // Those who stayed in their seats are paired first, so that the right namesake is named.
  const spare = others(other)
    .filter((seat) => !(others(table).includes(seat) && isSame(seat)))
    .map((seat) => key(other, seat));
  return others(table).filter((seat) => {
    if (isSame(seat)) return false;
    const moved = spare.indexOf(key(table, seat));
    return moved < 0 || !spare.splice(moved, 1);
  });
}

function comingsAndGoings(before: TableInfo, after: TableInfo): string[] {
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const arrivals = come.flatMap((seat) => {
    const name = nameOf(after, seat);
    if (!gone.includes(seat)) return t("table-news.joined", { name });
    const { present, name: earlier } = before.seats[seat];
    if (!earlier || after.seats[seat].former) return [];
    return t(`table-news.${present ? "renamed" : "replaced"}`, { name, old: nameOf(before, seat) });
  });
  const departures = gone
    .filter((seat) => !come.includes(seat) && seat !== after.your_seat)
    .map((seat) => {
      const name = nameOf(before, seat);
      return after.seats[seat]?.bot
        ? t("table-news.left-to-bot", { name, bot: nameOf(after, seat) })
        : t("table-news.left", { name });
    });
  const isCovered = (seat?: SeatInfo) => seat?.person && seat.bot;
  const covers = after.seats.flatMap((one, seat) =>
    isCovered(one) && !isCovered(before.seats[seat]) && seat !== after.your_seat
      ? t("table-news.covered", { name: nameOf(after, seat) })
      : [],
  );
  return [...departures, ...arrivals, ...covers];
}

/** An outside player fails at a table as a whole, so it is named once for all its seats. */
function outsidePlayers(before: TableInfo, after: TableInfo): string[] {
  const failed = ({ seats }: TableInfo) =>
    new Set(seats.flatMap((seat) => (seat.outside_failed && seat.outside) || []));
  const [was, now] = [failed(before), failed(after)];
  const isBack = (name: string) => !now.has(name) && after.seats.some((s) => s.outside === name);
  return [
    ...[...now].flatMap((name) => (was.has(name) ? [] : t("table-news.outside-failed", { name }))),
    ...[...was].filter(isBack).map((name) => t("table-news.outside-back", { name })),
  ];
}

function ownPlace(before: TableInfo, after: TableInfo): string[] {
  const [old, seat] = [before.your_seat, after.your_seat];
  if (old === null || seat === null || after.you_host) return [];
  if (old !== seat) return [t("table-news.moved", { number: seat + 1 })];
  const ms = after.seats[seat].head_start_ms;
  const same = ms === before.seats[seat].head_start_ms;
  if (same || before.settings.untimed_races !== after.settings.untimed_races) return [];
  return [ms ? t("table-news.head-start", { seconds: ms / 1000 }) : t("table-news.no-head-start")];
}

function hosting(before: TableInfo, after: TableInfo): string[] {
  if (before.you_host === after.you_host || after.your_seat === null || isOrganised(after))
    return [];
  const host = after.seats.findIndex((seat) => seat.host);
  if (after.you_host) return [t("table-news.you-host")];
  return host < 0 ? [] : [t("table-news.host", { name: nameOf(after, host) })];
}

function arrangements(before: TableInfo, after: TableInfo): string[] {
  const rules = ({ preset, options }: TableInfo) => JSON.stringify([preset, options]);
  const names = (Object.keys(after.settings) as (keyof Settings)[]).filter(
    (name) => before.settings[name] !== after.settings[name],
  );
  return [
    ...(rules(before) === rules(after) ? [] : [t("table-news.rules")]),
    ...names.flatMap((name) => settingNews(name, after.settings)),
  ];
}

function settingNews(name: keyof Settings, settings: Settings): string[] {
  const value = settings[name];
  // The top bar tells of hints, and each bot's level is on its seat.
  if (name === "hints" || name === "level" || name === "outside" || name === "theme") return [];
  if (name === "turn_hours")
    return [
      value
        ? t("table-news.slow", { time: turnLength(settings.turn_hours) })
        : t("table-news.not-slow"),
    ];
  if (name === "turn_seconds")
    return settings.turn_hours ? [] : [t("table-news.clock", { seconds: settings.turn_seconds })];
  const choice = name === "speed" ? t(`setting-speed.${value}`) : t(value ? "yes" : "no");
  return [t("table-news.setting", { setting: t(`setting-${name}`), choice })];
}

/** What a request for a seat is waiting for. */
export function requestWait(table: TableInfo, over = false): string {
  const host = table.seats.findIndex((seat) => seat.host);
  if (table.you_host || table.seats[host]?.present)
    return t(over ? "rematch-seat.asked" : "seat-asked");
  const company = host >= 0 && table.seats.some(({ present }) => present);
  return company ? t("seat-asked.away", { name: nameOf(table, host) }) : t("seat-asked.nobody");
}
