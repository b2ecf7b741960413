// Card faces are decoded ahead of use, so that none appears late.
import joker from "../ui/joker.svg";
import { prefs } from "./prefs.svelte";

type Pack = Record<string, string>;

let twoColours: Pack = $state.raw({});
let fourColours: Pack = $state.raw({});
const decoded: HTMLImageElement[] = [];

function prepare(drawings: Pack): Pack {
  const pack: Pack = {};
  for (const [card, drawing] of Object.entries(drawings)) {
    const image = new Image();
    pack[card] = image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
    decoded.push(image);
  }
  return pack;
}

export async function loadFaces(): Promise<void> {
  twoColours = { ...prepare((await import("virtual:faces/two")).default), JK: joker };
}

export async function loadFourColours(): Promise<void> {
  if (!fourColours.AD) fourColours = prepare((await import("virtual:faces/four")).default);
}

export function faceOf(card: string): string {
  return (prefs.fourColours && fourColours[card]) || twoColours[card];
}
