import { expect, test } from "vitest";
import { eventAfter } from "../src/events/news";
import type { EventInfo } from "../src/wire/events";

test("changes give a new event, and leave the one before as it was", () => {
  const whole = () => ({ version: 1, title: "Cup", people: ["Ana", "Ben"], absent: [3] });
  const told = whole() as unknown as EventInfo;
  const values = { version: 2, absent: [] };
  const after = eventAfter(
    { type: "event-changes", values, items: { people: { 1: "Eva" } } },
    told,
  );
  expect(after).toEqual({ version: 2, title: "Cup", people: ["Ana", "Eva"], absent: [] });
  expect(told).toEqual(whole());
  expect(eventAfter({ type: "event", event: told }, after)).toBe(told);
});
