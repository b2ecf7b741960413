<!-- A slip of paper among the table's notices, about something that the table is waiting for. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Docked from "./Docked.svelte";

const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<Docked>
  <div class="notice slip paper row wrap">
    <p role="alert">{text}</p>
    {@render children?.()}
  </div>
</Docked>

<style>
div {
  justify-content: end;
  gap: 2px 6px;
}
p {
  flex: 1 1 9em;
}
</style>
