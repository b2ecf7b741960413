// What a browser reads before the bundle: the notice for old ones, and the home screen's manifest.
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, test } from "vitest";
import config from "../vite.config.ts";

const notice = readFileSync("public/old-browser.js", "utf8");

test("the notice for old browsers is in a language that they can parse", () => {
  expect(() => parse(notice, { ecmaVersion: 5 })).not.toThrow();
});

test.each(["Safari", "Firefox", "Chrome"])("the oldest %s is the same everywhere", (name) => {
  const stated = notice + readFileSync("../docs/browsers.md", "utf8").match(/needs at least.*/);
  const named = stated.toLowerCase().match(new RegExp(`${name} \\d+(\\.\\d+)?`, "gi")) ?? [];
  const target = [config.build?.target]
    .flat()
    .find((one) => `${one}`.startsWith(name.toLowerCase()));
  expect(named.map((one) => one.replace(" ", ""))).toEqual([target, target, target]);
});

test("the manifest has the icons that installing asks for, at the sizes that it says", () => {
  const manifest = JSON.parse(readFileSync("public/app.webmanifest", "utf8"));
  const icons: Record<string, string>[] = manifest.icons;
  const sizes = icons
    .filter(({ type }) => type === "image/png")
    .map(({ src, sizes }) => {
      const png = readFileSync(`public/${src}`);
      return [sizes, `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`];
    });
  expect(sizes).toEqual([Array(2).fill("192x192"), Array(2).fill("512x512")]);
  // Relative, so that they hold for a room under a path.
  expect(manifest).toMatchObject({ display: "standalone", start_url: ".", scope: "." });
});
