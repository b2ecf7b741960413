<!-- A button that opens a convention card. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Dialog from "../../ui/Dialog.svelte";
import type { ConventionCard } from "../../wire/events";
import WrittenCard from "./WrittenCard.svelte";

const { card, title, children }: { card: ConventionCard; title: string; children: Snippet } =
  $props();
let open = $state(false);
</script>

<button type="button" class="button small" aria-haspopup="dialog" onclick={() => (open = true)}>{@render children()}</button>
{#if open}<Dialog {title} onclose={() => (open = false)}><WrittenCard {card} /></Dialog>{/if}
