import { expect, test } from "vitest";
import { isSecondTap } from "../src/lib/taps";

function press(pointerType: string, at: number, clientX: number) {
  const event = new PointerEvent("pointerdown", { pointerType, clientX });
  dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
}

test.each([
  ["a finger, at once and in the same place", "touch", 200, 5, 1, true],
  ["a finger, later", "touch", 900, 5, 1, false],
  ["a finger, elsewhere", "touch", 200, 80, 1, false],
  ["a key, after a double tap", "touch", 200, 5, 0, false],
  ["a mouse's single click", "mouse", 200, 5, 1, false],
  ["a mouse's double click", "mouse", 200, 5, 2, true],
])("a second tap or not: %s", (_, pointer, at, x, detail, second) => {
  press(pointer, 0, 0);
  press(pointer, at, x);
  expect(isSecondTap(new MouseEvent("click", { detail }))).toBe(second);
});
