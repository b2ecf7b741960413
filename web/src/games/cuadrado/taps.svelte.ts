// What a tap on a card means. It is a snap, unless the card could be meant for the drawn card or
// the power in hand: then the player has to have said which, with a button. Whenever a place
// changes meaning under their finger, it ignores taps for a moment.

import { t } from "../../lib/texts";
import { say } from "../../lib/toast.svelte";
import type { Session } from "../../table/session.svelte";
import type { CuadradoView } from "../../wire/cuadrado";
import type { Cuadrado } from "./types";

type Choice = "keep" | "peek" | "swap" | "give";

const GUARD_MS = 600;

export class Taps {
  /** The token of the power that the player has asked to use. */
  #armed: string | undefined = $state();
  /** The turn in which the player has asked to snap instead. */
  #snapping: string | undefined = $state();
  #ownSlot: number | undefined = $state();
  #guards = new Map<string, number>();
  #paintedAt = 0;

  constructor(private readonly session: Session<Cuadrado>) {}

  get #view(): CuadradoView {
    return this.session.play.view;
  }

  offer(verb: string) {
    return this.session.offers.find((offer) => offer.verb === verb);
  }

  get power() {
    return this.offer("peek") ?? this.offer("swap");
  }

  get #turn(): string {
    return `${this.#view.deal}.${this.#view.turns_taken}`;
  }

  /** Whether a tap on some card could mean two things, so that the snap button is needed. */
  get needsSnapButton(): boolean {
    return !!this.offer("snap") && !!(this.power ?? this.offer("keep"));
  }

  get isSnapping(): boolean {
    return this.#snapping === this.#turn && !!(this.power ?? this.offer("keep"));
  }

  /** Whether a drawn card, a power or a gift is to be dealt with, so that no key should snap. */
  get isChoosing(): boolean {
    return !this.isSnapping && !!(this.power ?? this.offer("discard") ?? this.offer("give"));
  }

  toggleSnapping(): void {
    [this.#snapping, this.#armed] = [this.isSnapping ? undefined : this.#turn, undefined];
  }

  get choice(): Choice | undefined {
    if (this.isSnapping) return undefined;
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
    [this.#armed, this.#ownSlot, this.#snapping] = [this.power?.token, undefined, undefined];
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

  #isAmbiguous(seat: number): boolean {
    const own = seat === this.#view.seat && (this.offer("keep") ?? this.offer("peek"));
    return !this.isSnapping && !!(own || this.offer("swap"));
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
    const choosing = this.session.pending.some(({ move }) => /^(keep|peek|swap|give)/.test(move));
    if (choosing || this.#isGuarded(seat, slot)) return;
    if (this.#isAmbiguous(seat)) {
      say(t(this.choice ? "cuadrado-prompt.swap-own" : "cuadrado-say-which"));
      return;
    }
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
