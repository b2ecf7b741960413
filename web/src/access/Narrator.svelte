<!-- Speaks each event. A line is soon gone, as a finished trick or a look is from the table. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import type { Session } from "../table/session.svelte";

const { session }: { session: Session } = $props();
const KEPT_MS = 8000;

let lines: { text: string }[] = $state.raw([]);
// Several frames in a row may show the same facts.
const told = new WeakSet<object>();

$effect(() => {
  const { facts } = session;
  untrack(() => {
    const { table } = session;
    const fresh = facts.filter((fact) => !told.has(fact) && told.add(fact));
    const text = fresh.flatMap((fact) => gameModule(table.game).tell(fact, table)).join(" ");
    if (!text) return;
    const line = { text };
    lines = [...lines, line];
    setTimeout(() => (lines = lines.filter((other) => other !== line)), KEPT_MS);
  });
});
</script>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
