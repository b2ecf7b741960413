// Asking for a seat and giving one up. Neither is taken as done until the room says so.

import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { SeatNews, TableInfo } from "../wire/replies";
import type { Session } from "./session.svelte";

export class OwnSeat {
  /** What the host last did about the player's seat. */
  answer: Exclude<SeatNews["what"], `clock-${string}`> | undefined = $state();
  #name = "";
  // The tab keeps the request through a reload. Where storage is blocked, this field does.
  #request?: string;
  #onleft?: () => void;

  constructor(private readonly session: Pick<Session, "send" | "info">) {}

  /** Why the player has no seat, if that is the host's doing. */
  get turnedAway(): string {
    return this.answer && this.answer !== "given" ? t(`seat-news.${this.answer}`) : "";
  }

  /** Takes a seat, changes name or, where there is no free seat, asks the host for one. */
  sit(name: string): void {
    [this.#name, this.answer] = [name, undefined];
    this.session.send({ type: "sit", name });
  }

  withdraw(): void {
    this.forgetRequest();
    this.session.send({ type: "withdraw-request" });
  }

  leave(onleft: () => void): void {
    const sent = this.session.send({ type: "leave" });
    this.#onleft = sent ? onleft : undefined;
    say(t(sent ? "leaving" : "leaving.failed"));
  }

  hear({ what }: SeatNews): void {
    if (what === "clock-moved" || what === "clock-passed") say(t(`seat-news.${what}`));
    else this.answer = what;
  }

  /** `joining` is for a connection's first update: a request does not outlast its socket. */
  follow(table: TableInfo, joining: boolean): void {
    const seated = table.your_seat !== null;
    const asked = joining && !seated && this.#keptRequest();
    if (asked) this.sit(asked);
    else if (table.you_asked) this.#keepRequest(this.#name);
    else this.forgetRequest();
    if (seated && this.answer !== "given") this.answer = undefined;

    const onleft = this.#onleft;
    if (!onleft || (seated && !joining)) return;
    this.#onleft = undefined;
    say(seated ? t("leaving.failed") : "");
    if (!seated) onleft();
  }

  forgetRequest(): void {
    this.#keepRequest("");
  }

  get #key(): string {
    return `tapete-request-${this.session.info?.id}`;
  }

  #keepRequest(name: string): void {
    this.#request = name;
    try {
      if (name) sessionStorage.setItem(this.#key, name);
      else sessionStorage.removeItem(this.#key);
    } catch {}
  }

  #keptRequest(): string | null {
    try {
      return this.#request ?? sessionStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}
