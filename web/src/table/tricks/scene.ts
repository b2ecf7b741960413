// The cards of a trick-taking table: the hand, the rivals' backs, and the trick.
import { sortHand } from "../../lib/cards";
import { cardName } from "../../lib/texts";
import { CARD_RATIO, type Spot } from "../geometry";
import type { Sprite } from "../sprite";
import { type Hand, type Held, keyed } from "./hand.svelte";
import { backs, depthOf, fan, type Layout } from "./layout";

export interface PlayedCard {
  seat: number;
  card: string;
}

export interface Scene {
  layout: Layout;
  deal: number;
  /** The seat at the bottom, and the player's own. They differ for a spectator. */
  bottom: number;
  seat: number | null;
  /** Milliseconds between cards while they are being dealt; otherwise 0. */
  dealingMs: number;
  /** Where a game sorts a hand its own way. */
  sort?: (cards: string[]) => string[];
}

// In card heights: any more, and a card in the front row would hide the index of one behind.
const LIFT = 0.12;

export function placeOf({ layout, bottom }: Scene, seat: number): number {
  return (seat - bottom + layout.plates.length) % layout.plates.length;
}

/** Where a seat's cards come from, and where its tricks go. */
export function homeOf(scene: Scene, seat: number): Spot {
  const { layout } = scene;
  const place = placeOf(scene, seat);
  const point = place ? layout.plates[place] : { x: layout.centre.x, y: layout.handTop + 20 };
  return { ...point, angle: 0, width: layout.cardWidth * 0.4 };
}

function dealt({ layout, dealingMs }: Scene, index: number): Partial<Sprite> {
  const from = { ...layout.centre, angle: 0, width: layout.cardWidth * 0.6 };
  return dealingMs ? { from, delayMs: index * dealingMs } : {};
}

export function removed(cards: string[], gone: string[]): string[] {
  const kept = [...cards];
  for (const card of gone) if (kept.includes(card)) kept.splice(kept.indexOf(card), 1);
  return kept;
}

export function heldCards(scene: Scene, cards: string[]): Held[] {
  return keyed(scene.deal, (scene.sort ?? sortHand)(cards));
}

export function handSprite(held: Held, spot: Spot, hand: Hand, playable: boolean): Sprite {
  const lifted = hand.lifted.includes(held.key);
  return {
    ...held,
    ...spot,
    y: spot.y - (lifted ? spot.width * CARD_RATIO * LIFT : 0),
    z: 100,
    role: "hand",
    label: cardName(held.card),
    mark: lifted ? "lifted" : hand.offer && !playable ? "dimmed" : undefined,
    ontap: (touch) => hand.tap(held, touch),
  };
}

/** `laid` is the hand with the cards that have left it, whose places stay empty. */
export function handSprites(scene: Scene, cards: Held[], laid: string[], hand: Hand): Sprite[] {
  // Sorted whole, since the order of the suits depends on which of them there are.
  const places = heldCards(scene, laid);
  const spots = fan(
    scene.layout,
    places.map(({ card }) => card[1]),
  );
  const sprites = places.flatMap((held, index) => {
    if (!cards.some(({ key }) => key === held.key)) return [];
    const spot = spots[index];
    const sprite = handSprite(held, spot, hand, !!hand.offer?.choices.includes(held.card));
    return { ...sprite, ...dealt(scene, index), z: 100 + spot.row };
  });
  // The keyboard goes through the cards as the eye does.
  return sprites.sort((one, other) => one.z - other.z);
}

export function backSprites(scene: Scene, counts: number[]): Sprite[] {
  const crowded = counts.length > 6 && scene.layout.shape !== "roomy";
  return counts.flatMap((count, seat) => {
    const place = placeOf(scene, seat);
    if (seat === scene.seat || crowded) return [];
    const spots = place
      ? backs(scene.layout, place, count)
      : fan(scene.layout, Array(count).fill(""));
    return spots.map((spot, index) => ({
      key: `${scene.deal}/back/${seat}/${index}`,
      card: null,
      z: 10,
      ...spot,
      ...dealt(scene, index),
    }));
  });
}

/** A card that this player could see before it was played keeps its key, and so glides. */
export function trickSprites(scene: Scene, trick: PlayedCard[], shown: Held[]): Sprite[] {
  const taken = new Set(shown.map(({ key }) => key));
  return trick.map(({ seat, card }, order) => {
    const own = `${scene.deal}/${card}`;
    const twinned = trick.some((other) => other.card === card && other.seat === scene.seat);
    const isTwin = taken.has(own) || (twinned && seat !== scene.seat);
    const key = !isTwin ? own : seat === scene.seat ? `${own}+` : `${own}/${seat}`;
    taken.add(key);
    return {
      key,
      card,
      ...scene.layout.trick[placeOf(scene, seat)],
      z: 50 + depthOf(scene.layout, placeOf(scene, seat)),
      // In a wide ring, the gap that shows who led is hard to see.
      led: !order && scene.layout.trick.length > 4,
      from: homeOf(scene, seat),
      role: "trick",
      label: cardName(card),
    };
  });
}
