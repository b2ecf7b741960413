// The number field, as a person types in it.
import { flushSync, mount, unmount } from "svelte";
import { afterEach, expect, test } from "vitest";
import NumberField from "../src/ui/NumberField.svelte";

let shown: ReturnType<typeof mount>;
afterEach(() => unmount(shown));

function field(range: { least?: number; most?: number } = { least: -Infinity }) {
  const committed: number[] = [];
  const props = { name: "n", label: "Ana", value: 0, oncommit: () => committed.push(value) };
  let value = 0;
  shown = mount(NumberField, { target: document.body, props: { ...props, ...range } });
  flushSync();
  const input = document.querySelector("input") as HTMLInputElement;
  const send = (event: string) => {
    input.dispatchEvent(new Event(event, { bubbles: true }));
    flushSync();
    value = Number(input.getAttribute("aria-valuenow"));
  };
  /** `<` is Backspace, `~` the sign button, and `!` leaves the field. */
  function press(keys: string) {
    for (const key of keys) {
      if (key === "~") flushSync(() => document.querySelector("button")?.click());
      else if (key === "!") send("change");
      else {
        input.value = key === "<" ? input.value.slice(0, -1) : input.value + key;
        send("input");
      }
    }
  }
  return { input, press, committed };
}

test.each([
  ["-5", "−5", "-5"],
  ["<-5", "−5", "-5"],
  ["−5", "−5", "-5"],
  ["–5", "−5", "-5"],
  ["~5", "−5", "-5"],
  ["5~", "−5", "-5"],
  ["5~~", "5", "5"],
  ["7", "7", "7"],
  ["<007", "7", "7"],
  ["-05", "−5", "-5"],
  ["<+12", "+12", "12"],
  ["１０", "10", "10"],
  ["<", "", null],
  ["-", "−", null],
  ["2,5", "2,5", null],
  ["1e2", "1e2", null],
  ["5-", "5−", null],
])("after a zero, the keys %s show %s and mean %s", (keys, text, meaning) => {
  const { input, press } = field();
  press(keys);
  expect([input.value, input.getAttribute("aria-valuenow")]).toEqual([text, meaning]);
  expect(input.validity.valid).toBe(meaning !== null);
});

test("only a finished number within the range is committed", () => {
  const { press, committed } = field({ least: 2, most: 30 });
  press("25!");
  press("0!");
  expect(document.querySelector("[role=alert]")?.textContent).toMatch(/2.*30/);
  press("<<<!3!");
  expect(committed).toEqual([25, 3]);
  expect(document.querySelector("[role=alert]")).toBeNull();
});
