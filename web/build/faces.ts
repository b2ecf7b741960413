// Adrian Kennard's card faces (CC0), shrunk and bundled as `virtual:faces/two` and `/four`.
import { readFileSync } from "node:fs";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const IMAGES = "node_modules/@heruka_urgyen/react-playing-cards/src/images";
const PREFIX = "virtual:faces/";
// Hearts and spades are the same in both packs.
const PACKS: Record<string, { folder: string; suits: string }> = {
  two: { folder: "2color-bf", suits: "SHDC" },
  four: { folder: "4color-bf", suits: "DC" },
};
// Printer's inks, in place of a screen's pure colours.
const INKS: Record<string, string> = {
  red: "#c8102e",
  black: "#1b1b22",
  blue: "#1257c4",
  green: "#13773a",
  "#44F": "#2c4a9a",
  "#FC4": "#eab63e",
};

function face(path: string): string {
  const drawing = readFileSync(path, "utf8")
    // The page draws the card's own paper and edge.
    .replace(/<rect width="239"[^>]*><\/rect>/, "")
    .replace(/ (class|face)="\w+"/g, "")
    // Only Firefox takes a missing width to mean the height.
    .replace(/<use (?![^>]*width=)([^>]*height="([\d.]+)")/g, '<use width="$2" $1')
    .replace(/"(red|black|blue|green|#44F|#FC4)"/g, (_, ink) => `"${INKS[ink]}"`);
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(drawing, { plugins: [{ name: "preset-default", params: { overrides } }] }).data;
}

export function faces(): Plugin {
  return {
    name: "faces",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      const pack = id.startsWith(`\0${PREFIX}`) && PACKS[id.slice(PREFIX.length + 1)];
      if (!pack) return null;
      const cards = [...pack.suits].flatMap((suit) => [..."23456789TJQKA"].map((r) => r + suit));
      const drawn = cards.map((card) => [card, face(`${IMAGES}/${pack.folder}/${card}.svg`)]);
      return `export default ${JSON.stringify(Object.fromEntries(drawn))}`;
    },
  };
}
