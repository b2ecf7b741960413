// The player's taps on a hand: lifting, picking several, and playing.
import { prefs } from "../../lib/prefs.svelte";
import { sound } from "../../lib/sounds";
import { t } from "../../lib/texts";
import { say } from "../../lib/toast.svelte";
import type { Session } from "../session.svelte";

/** A card in a hand. Two packs hold equal cards, so it needs a key of its own. */
export interface Held {
  key: string;
  card: string;
}

export class Hand {
  #raised: { token?: string; keys: string[] } = $state.raw({ keys: [] });

  /** `verbs` are the game's moves that are made by tapping cards of the hand. */
  constructor(
    private readonly session: Session,
    private readonly verbs = ["play"],
  ) {}

  /** The decision that is made with cards, if one is open. */
  get offer() {
    if (this.session.play.settled) return undefined;
    return this.session.offers.find(({ verb }) => this.verbs.includes(verb));
  }

  /** The keys of the raised cards. They drop if a hint, a typed move or a bot decides instead. */
  get lifted(): string[] {
    return this.#raised.token === this.offer?.token ? this.#raised.keys : [];
  }

  set lifted(keys: string[]) {
    this.#raised = { token: this.offer?.token, keys };
  }

  /** The cards of a move that was made here and is not yet confirmed. */
  sent(verb: string): string[] {
    const moves = this.session.pending.filter(({ token }) =>
      this.session.play.offers.some((offer) => offer.token === token && offer.verb === verb),
    );
    return moves.flatMap(({ move }) => move.split(" ").slice(1));
  }

  tap({ key, card }: Held, touch: boolean): void {
    const offer = this.offer;
    const raised = this.lifted.includes(key);
    if (!offer) {
      const { play, pending } = this.session;
      if (!play.settled && !pending.length) this.session.askWhyNot(`play ${card}`, "none");
    } else if (!offer.choices.includes(card)) {
      this.session.askWhyNot(`${offer.verb} ${card}`, offer.token);
    } else if (offer.pick > 1) {
      const others = this.lifted.filter((other) => other !== key);
      if (!raised && others.length === offer.pick) say(t("enough-cards", { count: offer.pick }));
      else this.lifted = raised ? others : [...others, key];
    } else if (touch && prefs.twoTaps && !raised) {
      this.lifted = [key];
    } else {
      this.submit([{ key, card }]);
    }
  }

  submit(chosen: Held[]): void {
    const offer = this.offer;
    if (!offer) return;
    this.lifted = [];
    this.session.move([offer.verb, ...chosen.map(({ card }) => card)].join(" "), offer.token);
    sound("card");
  }
}

/** Keys that last for a deal. The second of two equal cards has a key of its own. */
export function keyed(deal: number, cards: string[]): Held[] {
  return cards.map((card, index) => ({
    key: `${deal}/${card}${cards.indexOf(card) < index ? "+" : ""}`,
    card,
  }));
}
