<!-- Shows its content among the table's notices, wherever in the page it is written. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { dock } from "./dock.svelte";

/** What is `idle` shows only while there is no notice. */
const { idle = false, children }: { idle?: boolean; children: Snippet } = $props();

function moveToDock(node: HTMLElement) {
  dock.node?.append(node);
  return () => node.remove();
}
</script>

<!-- The outer element stays, since Svelte finds a block's ends by it. -->
<div class="home"><div class={idle ? "idle" : "docked"} {@attach moveToDock}>{@render children()}</div></div>

<style>
.home {
  display: contents;
}
/* Before play starts there is no dock, and it stands where it is written. */
.home > .docked {
  margin: 4px auto;
  padding-inline: 6px;
  width: min(100%, 640px);
  font-size: 14px;
}
</style>
