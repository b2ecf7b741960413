// One visit to a table: what the server has said, shown at a pace that the eye can follow.

import { BlunderCheck } from "../coach/check.svelte";
import { Coach } from "../coach/coach.svelte";
import { Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { randomId } from "../lib/ids";
import { FINAL_REFUSALS, type Socket, type SocketListener, type SocketStatus } from "../lib/socket";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { Blunder, Offer, RaceResult, Refused, Said, TableInfo } from "../wire/replies";
import type { ClientMessage, MakeMove } from "../wire/requests";
import { framesBetween } from "./frames";
import { targetsOf } from "./moves";
import { OwnSeat } from "./seat.svelte";
import { Missed } from "./slow/missed.svelte";
import type { Frame, GameTypes, Play, TableMessage, TableUpdate } from "./types";

// With more frames than this waiting, the table hurries to catch up.
const BACKLOG = 4;

/** Connects to a table: by a socket, or by a stand-in that speaks the same messages. */
export type Connect<G extends GameTypes> = (
  listener: SocketListener<TableMessage<G>>,
) => Connection;
type Connection = Pick<Socket<TableMessage, ClientMessage>, "send" | "close">;

/** The whole play after an update, or null if the update says nothing of the play. */
function playAfter<G extends GameTypes>(
  before: Play<G> | null,
  { play, changes }: TableUpdate<G>,
): Play<G> | null {
  if (!before || !changes) return play;
  return { ...before, ...changes, view: { ...before.view, ...changes.view } };
}

function timeAfter(ms: number | null): number | undefined {
  return ms === null ? undefined : performance.now() + ms;
}

export class Session<G extends GameTypes = GameTypes> {
  info: TableInfo | undefined = $state.raw();
  frame: Frame<G> | undefined = $state.raw();
  chat: Said[] = $state.raw([]);
  /** The latest line that was said live, rather than read from the history. */
  heard: Said | undefined = $state.raw();
  status: SocketStatus = $state("connecting");
  fatal: string | undefined = $state();
  /** What a director or an organiser did, if that is why the table is closed to this visitor. */
  why: string | undefined;
  /** Moves made here and not yet confirmed. The board draws them as if they were. */
  pending: MakeMove[] = $state.raw([]);
  /** What the moves so far mean, as the server last answered an `explain` message. */
  explanations: G["explanations"] | undefined = $state.raw();
  /** Who won the latest race. */
  verdict: RaceResult | undefined = $state.raw();
  /** When the player's time runs out, on the clock of `performance.now()`. */
  deadline: number | undefined = $state();
  /** When a slow table stops waiting for whoever is to move, on the same clock. */
  tableDeadline: number | undefined = $state();
  /** A move whose cards the table points at. */
  suggested: string | undefined = $state();
  /** Whether the field for typed moves is open. */
  typing = $state(false);
  readonly coach: Coach = new Coach(this);
  readonly check: BlunderCheck = new BlunderCheck(this);
  readonly seat: OwnSeat = new OwnSeat(this);
  readonly missed: Missed = new Missed(this, (message) => this.#connection.send(message));
  /** Called with a move that the server refused as stale, which is no error. */
  onstale?: (move: MakeMove, details: Refused["details"]) => void;

  #connection: Connection;
  #latest: Play<G> | null = null;
  #queue: (Frame<G> & { ack?: string | null })[] = [];
  #holding?: ReturnType<typeof setTimeout>;
  #joining = true;
  // The latest move that came as words. No card springs back to show that it did not count.
  #typed?: string;

  constructor(connect: Connect<G>) {
    this.#connection = connect({
      onmessage: (message) => this.#receive(message),
      onstatus: (status) => {
        this.status = status;
      },
    });
  }

  /** For components that are only shown once the table has arrived. */
  get table(): TableInfo {
    return this.info as TableInfo;
  }

  /** For components that are only shown once play has begun. */
  get play(): Play<G> {
    return (this.frame as Frame<G>).play;
  }

  /** The facts that led to the frame on show. */
  get facts(): G["fact"][] {
    return this.frame?.facts ?? [];
  }

  /** The cards or slots that the suggested move points at. */
  get suggestedTargets(): string[] {
    return targetsOf(this.suggested, this.table.game, this.play.view.seat);
  }

  get offers(): Offer[] {
    const answered = this.pending.map(({ token }) => token);
    return this.frame?.play.offers.filter(({ token }) => !answered.includes(token)) ?? [];
  }

  get isMyTurn(): boolean {
    const play = this.frame?.play;
    if (!play || play.settled || this.pending.length || !this.offers.length) return false;
    return play.waiting.some((seat) => seat === play.view.seat);
  }

  /** Whether an untimed race is waiting for the player to pick a card or pass. */
  get isUndecided(): boolean {
    return !!this.frame?.play.race?.undecided.some((seat) => seat === this.table.your_seat);
  }

  close(): void {
    clearTimeout(this.#holding);
    this.seat.forgetRequest();
    if (!document.hidden) this.missed.lookAway();
    this.#connection.close();
  }

  send(message: ClientMessage): boolean {
    const sent = this.#connection.send(message);
    if (!sent) say(t("error-unreachable"));
    return sent;
  }

  sit = (name: string): void => this.seat.sit(name);

  /** Sent again after a reconnection until it is answered; its id makes that safe. */
  move(
    move: string,
    token: string,
    more: Pick<MakeMove, "reaction_ms" | "alert" | "check"> = {},
  ): string {
    const check = this.check.wanted(token) || undefined;
    const message: MakeMove = { type: "move", id: randomId(), move, token, check, ...more };
    this.pending = [...this.pending, message];
    this.#connection.send(message);
    say("");
    return message.id;
  }

  /** Makes a move that came as words, or has the server say why it cannot be made. */
  make(move: string): void {
    const [verb, ...words] = move.split(" ");
    const offers = this.offers.filter((offer) => offer.verb === verb);
    const offer = offers.find(({ choices, pick }) =>
      pick > 1
        ? words.every((word) => choices.includes(word))
        : !pick || choices.includes(words.join(" ")),
    );
    this.#typed = offer
      ? this.move(move, offer.token)
      : this.askWhyNot(move, offers[0]?.token ?? "none");
  }

  /** Asks why a move that is not on offer is forbidden: the page holds no rules. */
  askWhyNot(move: string, token: string): string {
    const id = randomId();
    this.send({ type: "move", id, move, token });
    return id;
  }

  #receive(message: TableMessage<G>): void {
    if (message.type === "update") this.#update(message);
    if (message.type === "explanation") this.explanations = message.glosses;
    if (message.type === "hint") this.coach.receive(message);
    if (message.type === "blunder") this.#questioned(message);
    if (message.type === "verdict") this.verdict = message;
    if (message.type === "refused") this.#refused(message);
    if (message.type === "clock") this.deadline = timeAfter(message.ms);
    if (message.type === "deadline") this.tableDeadline = timeAfter(message.ms);
    if (message.type === "catch-up") this.missed.receive(message);
    if (message.type === "move-waiting") this.#adopt({ ...message, type: "move" });
    if (message.type === "seat-news") this.seat.hear(message);
    if (message.type === "seat-news" && message.what === "clock-moved") this.missed.expect();
    if (message.type === "hello")
      [this.#joining, this.deadline, this.tableDeadline] = [true, undefined, undefined];
  }

  #questioned(blunder: Blunder): void {
    const move = this.pending.find(({ id }) => id === blunder.id);
    if (!move) return;
    this.#settle(move.id);
    this.coach.dismiss();
    this.check.receive(move, blunder);
    sound("refused");
  }

  #adopt(move: MakeMove): void {
    this.#settle(move.id);
    this.pending = [...this.pending, move];
  }

  #update(update: TableUpdate<G>): void {
    const { table, facts, chat, ack } = update;
    const play = playAfter(this.#latest, update);
    if (table) {
      this.info = table;
      this.seat.follow(table, this.#joining);
    }
    if (this.#joining) {
      this.#resume(play, chat);
      return;
    }
    if (facts.length || chat.length) this.missed.follow();
    if (chat.length) [this.chat, this.heard] = [[...this.chat, ...chat], chat[chat.length - 1]];
    if (!play) {
      this.#settle(ack);
      return;
    }
    const [first, ...rest] = framesBetween(this.table.game, this.#latest, play, facts);
    this.#latest = play;
    this.#queue.push({ ...first, ack }, ...rest);
    if (!this.#holding) this.#showNext();
  }

  #resume(play: Play<G> | null, chat: Said[]): void {
    clearTimeout(this.#holding);
    [this.#joining, this.#holding, this.#queue, this.#latest] = [false, undefined, [], play];
    this.chat = chat;
    this.frame = play ? { play, facts: [], holdMs: 0 } : undefined;
    for (const move of this.pending) this.#connection.send(move);
  }

  #showNext = (): void => {
    this.#holding = undefined;
    const frame = this.#queue.shift();
    if (!frame) return;
    this.frame = frame;
    this.#settle(frame.ack);
    if (frame.sound) sound(frame.sound);
    const hurry = this.#queue.length > BACKLOG ? 0.3 : 1;
    const hold = document.hidden ? 0 : frame.holdMs * this.table.pace * hurry;
    if (hold) this.#holding = setTimeout(this.#showNext, hold);
    else this.#showNext();
  };

  #settle(id: string | null | undefined): void {
    if (id) this.pending = this.pending.filter((move) => move.id !== id);
  }

  #refused({ code, details, id }: Refused): void {
    const move = this.pending.find((pending) => pending.id === id);
    this.#settle(id);
    if (!id) this.coach.dismiss();
    if (FINAL_REFUSALS.includes(code)) {
      this.why = details.why?.toString();
      this.fatal = code;
      this.close();
    } else if (code === "stale-move") {
      if (id === this.#typed) say(t(move ? "error-stale-move" : "typed.not-now"));
      if (move) this.onstale?.(move, details);
    } else if (!(move && this.#latest?.settled)) {
      say(explain(new Refusal(code, details)));
      sound("refused");
    }
  }
}
