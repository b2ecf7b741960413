import { expect, test, vi } from "vitest";
import { percentLabel } from "../src/events/words";

vi.mock("../src/lib/texts", () => ({ language: () => "en" }));

test.each([
  [62.5, 37.5, "62.5% 37.5%"],
  [31.25, 68.75, "31.3% 68.7%"],
  [100, 0, "100% 0%"],
  [60, 60, "60% 60%"],
])("shares of %d and %d keep their total", (first, second, shown) => {
  expect([0, 1].map((side) => percentLabel([first, second], side)).join(" ")).toBe(shown);
});
