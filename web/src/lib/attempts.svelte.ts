import { explain } from "../lib/explain";
import { say } from "../lib/toast.svelte";

/** Runs a button's work once however often it is tapped meanwhile, and says why if it fails. */
export class Attempts {
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } catch (error) {
      say(explain(error));
    } finally {
      this.busy = false;
    }
  }
}
