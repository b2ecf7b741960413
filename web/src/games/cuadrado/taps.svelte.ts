// What a tap on a card means. A card with a gold button is being chosen; any other is snapped.
// Whenever a place changes meaning under the player's finger, it ignores taps for a moment.
import type { Session } from "../../table/session.svelte";
import type { CuadradoView } from "../../wire/cuadrado";

export type Choice = "keep" | "peek" | "swap" | "give";

const GUARD_MS = 600;

export class Taps {
  /** The token of the power that the player has asked to use. */
  #armed: string | undefined = $state();
  #ownSlot: number | undefined = $state();
  #guards = new Map<string, number>();
  #paintedAt = 0;

  constructor(private readonly session: Session) {}

  get #view(): CuadradoView {
    return this.session.play.view as CuadradoView;
  }

  offer(verb: string) {
    return this.session.offers.find((offer) => offer.verb === verb);
  }

  get power() {
    return this.offer("peek") ?? this.offer("swap");
  }

  get choice(): Choice | undefined {
    if (this.power)
      return this.power.token === this.#armed ? (this.power.verb as Choice) : undefined;
    return (this.offer("keep") ?? this.offer("give"))?.verb as Choice | undefined;
  }

  /** The first half of a swap, while that card is still there. */
  get ownSlot(): number | undefined {
    const square = this.#view.squares[this.#view.seat ?? 0];
    return this.choice === "swap" && square[this.#ownSlot ?? -1]?.filled
      ? this.#ownSlot
      : undefined;
  }

  usePower(): void {
    [this.#armed, this.#ownSlot] = [this.power?.token, undefined];
  }

  putPowerAway(): void {
    this.#armed = undefined;
  }

  make(verb: string, ...words: (string | number)[]): void {
    const offer = this.offer(verb);
    if (offer) this.session.move([verb, ...words].join(" "), offer.token);
  }

  isChoosable(seat: number): boolean {
    return seat === this.#view.seat ? !!this.choice : this.ownSlot !== undefined;
  }

  /** While a power is in hand, or a choice is on its way, no card is a snap. */
  get canSnap(): boolean {
    const choosing = this.session.pending.some(({ move }) => /^(keep|peek|swap|give)/.test(move));
    return !choosing && (!this.choice || this.choice === "keep");
  }

  choose(seat: number, slot: number): void {
    const { choice, ownSlot } = this;
    if (!choice || this.#isGuarded(seat, slot)) return;
    if (choice === "swap" && seat === this.#view.seat) {
      this.#ownSlot = slot;
      return;
    }
    this.make(choice, ...(choice === "swap" ? [ownSlot as number, `${seat}.${slot}`] : [slot]));
    this.#guards.set(`${seat}.${slot}`, performance.now() + GUARD_MS);
  }

  snap(seat: number, slot: number, at: number): void {
    if (!this.canSnap || this.#isGuarded(seat, slot)) return;
    const place = `${seat}.${slot}`;
    const isFor = ({ verb, choices }: { verb: string; choices: string[] }) =>
      verb === "snap" && choices[0] === place;
    const offer = this.session.offers.find(isFor);
    if (offer) {
      this.session.move(`snap ${place}`, offer.token, {
        reaction_ms: Math.round(at - this.#paintedAt),
      });
      this.#guards.set(place, performance.now() + GUARD_MS);
    } else if (!this.session.play.offers.some(isFor) && this.#view.seat !== null) {
      this.session.askWhyNot(`snap ${place}`, "none");
    }
  }

  /** Reaction times count from the frame that shows the new discard. */
  raceOpened(): void {
    this.#paintedAt = performance.now();
    requestAnimationFrame(() => {
      this.#paintedAt = performance.now();
    });
  }

  /** For a change of meaning that the player did not ask for. */
  guardAll(): void {
    this.#guards.set("all", performance.now() + GUARD_MS);
  }

  #isGuarded(seat: number, slot: number): boolean {
    return ["all", `${seat}.${slot}`].some(
      (key) => performance.now() < (this.#guards.get(key) ?? 0),
    );
  }
}
