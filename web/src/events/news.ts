// An event's socket sends all of it once, and from then on only what differs.

import type { EventChanges, EventInfo, EventNews } from "../wire/events";

export function eventAfter(news: EventNews | EventChanges, told: EventInfo): EventInfo {
  if (news.type === "event") return news.event;
  const lists = Object.entries(news.items).map(([name, items]) => [
    name,
    Object.assign([...(told[name as keyof EventInfo] as unknown[])], items),
  ]);
  return { ...told, ...news.values, ...Object.fromEntries(lists) };
}
