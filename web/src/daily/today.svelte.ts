// Today's deals, kept up to date for as long as the component that asks for them is shown.
import { on } from "svelte/events";
import { ask } from "../lib/api";
import { transfer } from "../player/transfer.svelte";
import type { Today } from "../wire/daily";

export class TodaysDeals {
  today: Today | undefined = $state.raw();
  problem: unknown = $state.raw();
  /** When the next day's deals come, by this device's clock. */
  endsAt = $state(0);

  /** In the app, nobody is kept waiting for a request of `low` priority. */
  constructor(private readonly priority: RequestPriority = "auto") {
    $effect(() => {
      void transfer.imports;
      this.refresh();
      return on(document, "visibilitychange", () => document.hidden || this.refresh());
    });
    $effect(() => {
      if (!this.endsAt) return;
      const timer = setTimeout(() => this.refresh(), this.endsAt - Date.now());
      return () => clearTimeout(timer);
    });
  }

  async refresh(): Promise<void> {
    try {
      const today: Today = await (await ask("daily", { priority: this.priority })).json();
      this.endsAt = Date.now() + 1000 * Math.ceil(today.seconds_left);
      [this.today, this.problem] = [today, undefined];
    } catch (error) {
      this.problem = error;
    }
  }
}
