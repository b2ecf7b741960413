// The cards on the table. A card's key changes with its slot's stamp, and the facts that
// changed it say where it flies from.
import { cardName, figure } from "../../lib/texts";
import type { Spot } from "../../table/geometry";
import type { Sprite } from "../../table/sprite";
import type { CuadradoView, Fact, Glimpse } from "../../wire/cuadrado";
import { heldSpot, type Layout, slotSpot } from "./layout";

export interface Scene {
  layout: Layout;
  view: CuadradoView;
  facts: Fact[];
  pace: number;
}

// Slow enough to follow: where a card went is what the game is about.
export const FLIGHT_MS = 950;
// A discard is quick, so that it can be read while the race runs.
const DISCARD_MS = 260;

export function placeOf({ view }: Scene, seat: number): number {
  return (seat - (view.seat ?? 0) + view.squares.length) % view.squares.length;
}

export function spotOf(scene: Scene, seat: number, slot: number): Spot {
  return slotSpot(scene.layout.mats[placeOf(scene, seat)], slot, scene.view.squares[seat].length);
}

function heldBy(scene: Scene, seat: number): Spot {
  return heldSpot(scene.layout, placeOf(scene, seat), seat === scene.view.seat);
}

function arrival(scene: Scene, seat: number, slot: number): Partial<Sprite> {
  const { layout, pace } = scene;
  const here = (atSeat: number, atSlot: number | null) => atSeat === seat && atSlot === slot;
  for (const fact of scene.facts) {
    if (fact.kind === "dealt")
      return { from: layout.stock, delayMs: (slot * 160 + seat * 40) * pace };
    if (fact.kind === "discarded" && here(fact.seat, fact.slot))
      return { from: heldBy(scene, seat) };
    if (fact.kind === "took" && here(fact.seat, fact.slot)) {
      return { from: layout[fact.source], delayMs: 700 * pace };
    }
    if ((fact.kind === "swapped" || fact.kind === "gave") && here(fact.rival, fact.rival_slot)) {
      return { from: spotOf(scene, fact.seat, fact.slot), flightMs: 1400 * pace };
    }
    if (fact.kind === "swapped" && here(fact.seat, fact.slot)) {
      return { from: spotOf(scene, fact.rival, fact.rival_slot), flightMs: 1400 * pace };
    }
  }
  return {};
}

export function slotSprite(scene: Scene, seat: number, slot: number, shown: Glimpse[]): Sprite {
  const { stamp, card, points } = scene.view.squares[seat][slot];
  const glimpse = shown.find((g) => g.seat === seat && g.slot === slot && g.stamp === stamp);
  return {
    key: `${scene.view.deal}/${seat}.${slot}/${stamp}`,
    card: card ?? glimpse?.card ?? null,
    ...spotOf(scene, seat, slot),
    z: 50 + Math.min(stamp, 9),
    role: `slot-${seat}.${slot}`,
    tag: points === null ? undefined : figure(points),
    flips: true,
    ...arrival(scene, seat, slot),
  };
}

export function pileSprites(scene: Scene, beneath: string | null): Sprite[] {
  const { layout, view, facts } = scene;
  const sprites: Sprite[] = [];
  for (let layer = 0; layer < Math.min(3, view.stock); layer++) {
    const y = layout.stock.y - layer * 1.5;
    sprites.push({ ...layout.stock, y, key: `stock${layer}`, card: null, z: 20 });
  }
  if (beneath && view.discards > 1) {
    sprites.push({ ...layout.discards, angle: -4, key: "beneath", card: beneath, z: 20 });
  }
  if (view.top) {
    const thrown = facts.find((fact) => fact.kind === "discarded" || fact.kind === "snapped");
    const owner = thrown?.kind === "snapped" ? thrown.owner : (thrown?.seat ?? 0);
    sprites.push({
      ...layout.discards,
      key: `top/${view.deal}/${view.race?.number}/${view.race?.snaps}`,
      card: view.top,
      z: 70,
      role: "discard",
      label: cardName(view.top),
      from:
        thrown && (thrown.slot === null ? heldBy(scene, owner) : spotOf(scene, owner, thrown.slot)),
      flightMs: thrown?.kind === "discarded" ? DISCARD_MS : undefined,
    });
  }
  if (view.has_drawn && view.turn !== null) {
    sprites.push({
      ...heldBy(scene, view.turn),
      key: `drawn/${view.deal}/${view.turns_taken}`,
      card: view.drawn,
      z: 80,
      role: "drawn",
      label: view.drawn ? cardName(view.drawn) : undefined,
      from: facts.some(({ kind }) => kind === "drew") ? layout.stock : undefined,
      flightMs: 500 * scene.pace,
    });
  }
  return sprites;
}
