<!-- Keeps a phone from locking while its owner waits for the others to play. -->
<script lang="ts">
import { keepScreenOn } from "../lib/awake";
import type { Session } from "./session.svelte";

// A phone that has been put down at a table must not stay lit until its battery is flat.
const STILL_MS = 10 * 60_000;

const { session }: { session: Session } = $props();
let still = $state(false);
const wanted = $derived(
  !!session.frame && session.play.phase !== "over" && !session.table.settings.turn_hours && !still,
);

$effect(() => {
  void session.frame;
  still = false;
  const timer = setTimeout(() => (still = true), STILL_MS);
  return () => clearTimeout(timer);
});

$effect(() => {
  if (wanted) return keepScreenOn();
});
</script>
