// An event as this browser may see it, kept fresh while it is on screen.

import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { say } from "../lib/toast.svelte";
import { Watched } from "../lib/watched.svelte";
import type { Action } from "../wire/event-requests";
import type { EventChanges, EventInfo, EventNews } from "../wire/events";
import { eventAfter } from "./news";

export class EventClient extends Watched<EventInfo, EventNews | EventChanges> {
  constructor(readonly id: string) {
    super(`events/${id}`, eventAfter);
  }

  /** For components that are only shown once the event has arrived. */
  get event(): EventInfo {
    return this.latest as EventInfo;
  }

  /** Says whether it was accepted. */
  async act(action: Action): Promise<boolean> {
    try {
      this.adopt(await api<EventInfo>(`events/${this.id}`, action));
      return true;
    } catch (error) {
      say(explain(error));
      return false;
    }
  }
}
