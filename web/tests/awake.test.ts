import { flushSync, mount, unmount } from "svelte";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import ScreenOn from "../src/table/ScreenOn.svelte";
import { Session } from "../src/table/session.svelte";
import type { Play } from "../src/table/types";
import { PLAY, TABLE } from "./tables";

class Lock {
  released = false;
  release() {
    this.released = true;
  }
}

let locks: Lock[];
let session: Session;
let component: object | undefined;
const request = vi.fn<() => Promise<Lock>>();
const held = () => locks.filter(({ released }) => !released).length;

function settle(ms = 0) {
  flushSync();
  return vi.advanceTimersByTimeAsync(ms);
}

function show(play: Partial<Play> = {}) {
  session.frame = { play: { ...PLAY, ...play }, facts: [], holdMs: 0 };
  component ??= mount(ScreenOn, { target: document.body, props: { session } });
  return settle();
}

function leave() {
  if (component) unmount(component);
  component = undefined;
}

function setHidden(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  if (hidden) for (const lock of locks) lock.release();
  document.dispatchEvent(new Event("visibilitychange"));
  return settle();
}

beforeEach(() => {
  vi.useFakeTimers();
  locks = [];
  request.mockReset().mockImplementation(async () => locks[locks.push(new Lock()) - 1]);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  session = new Session(() => ({ send: () => true, close() {} }));
  session.info = TABLE;
});

afterEach(() => {
  leave();
  vi.useRealTimers();
});

test("one lock lasts through the moves, and goes with the match's end", async () => {
  await show();
  await show({ waiting: [1] });
  document.dispatchEvent(new Event("click"));
  expect([request.mock.calls.length, held()]).toEqual([1, 1]);
  await show({ phase: "over" });
  expect(held()).toBe(0);
});

test("it is asked for again when the page is back in sight, but not after leaving", async () => {
  await show();
  await setHidden(true);
  expect(held()).toBe(0);
  await setHidden(false);
  expect(held()).toBe(1);
  leave();
  await setHidden(false);
  expect(held()).toBe(0);
});

test("one that is granted after leaving is given back", async () => {
  const answered = show();
  leave();
  await answered;
  expect(locks).toEqual([{ released: true }]);
});

test("after a refusal, a tap asks again", async () => {
  request.mockRejectedValueOnce(new DOMException("", "NotAllowedError"));
  await show();
  expect(held()).toBe(0);
  document.dispatchEvent(new Event("click"));
  await settle();
  expect(held()).toBe(1);
});

test("the screen may sleep while nothing happens for ten minutes", async () => {
  await show();
  await settle(9 * 60_000);
  await show({ waiting: [1] });
  await settle(9 * 60_000);
  expect(held()).toBe(1);
  await settle(60_000);
  expect(held()).toBe(0);
  await show({ waiting: [2] });
  expect(held()).toBe(1);
});

test("a slow table does not keep it on", async () => {
  session.info = { ...TABLE, settings: { ...TABLE.settings, turn_hours: 24 } };
  await show();
  expect(request).not.toHaveBeenCalled();
});

test("a browser with no wake lock comes to no harm", async () => {
  vi.stubGlobal("navigator", {});
  await expect(show()).resolves.toBeDefined();
  expect(leave).not.toThrow();
});
