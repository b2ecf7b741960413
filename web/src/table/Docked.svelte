<!-- Shows its content among the table's notices, wherever in the page it is written. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { dock } from "./notices.svelte";

const { children }: { children: Snippet } = $props();

function moveToDock(node: HTMLElement) {
  dock.node?.append(node);
  return () => node.remove();
}
</script>

<!-- The outer element stays, since Svelte finds a block's ends by it. -->
<div class="home"><div class="docked" {@attach moveToDock}>{@render children()}</div></div>

<style>
.home {
  display: contents;
}
</style>
