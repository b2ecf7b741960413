// An event as this browser may see it, kept fresh while it is on screen.

import { api, type Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { say } from "../lib/toast.svelte";
import type { Action } from "../wire/event-requests";
import type { EventInfo } from "../wire/events";

const REFRESH_MS = 1500;

export class EventClient {
  info: EventInfo | undefined = $state.raw();
  fatal: string | undefined = $state();
  lost = $state(false);

  constructor(readonly id: string) {
    $effect(() => {
      const refresh = () => document.hidden || this.#refresh();
      const timers = [setTimeout(() => this.#refresh()), setInterval(refresh, REFRESH_MS)];
      return () => timers.forEach(clearTimeout);
    });
  }

  /** For components that are only shown once the event has arrived. */
  get event(): EventInfo {
    return this.info as EventInfo;
  }

  /** Says whether it was accepted. */
  async act(action: Action): Promise<boolean> {
    try {
      this.#adopt(await api<EventInfo>(`events/${this.id}`, action));
      return true;
    } catch (error) {
      say(explain(error));
      return false;
    }
  }

  async #refresh(): Promise<void> {
    try {
      this.#adopt(
        await api<EventInfo | null>(`events/${this.id}?known=${this.info?.version ?? 0}`),
      );
      [this.lost, this.fatal] = [false, undefined];
    } catch (error) {
      if (this.info) this.lost = true;
      else this.fatal = (error as Refusal).code;
    }
  }

  #adopt(latest: EventInfo | null): void {
    if (latest && latest.version > (this.info?.version ?? 0)) this.info = latest;
  }
}
