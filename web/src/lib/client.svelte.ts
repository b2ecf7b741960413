// A group, a night or a class as this player may see it, kept fresh while it is on screen.

import type { Changes } from "../wire/replies";
import { api } from "./api";
import { changed } from "./changes";
import { explain } from "./explain";
import { say } from "./toast.svelte";
import { Watched } from "./watched.svelte";

type News<Whole> = { type: "whole"; whole: Whole } | Changes;

export class Client<Whole extends { version: number }, Action> extends Watched<Whole, News<Whole>> {
  constructor(readonly path: string) {
    super(path, (news, told) => (news.type === "whole" ? news.whole : changed(told, news)));
  }

  /** For components that are only shown once it has arrived. */
  get info(): Whole {
    return this.latest as Whole;
  }

  /** Throws a `Refusal`. */
  async send(action: Action): Promise<void> {
    const whole = await api<Whole | null>(this.path, action);
    if (whole) this.adopt(whole);
  }

  /** Says whether it was accepted, and tells the player if it was not. */
  async act(action: Action): Promise<boolean> {
    try {
      await this.send(action);
      return true;
    } catch (error) {
      say(explain(error));
      return false;
    }
  }
}
