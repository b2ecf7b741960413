<!-- A text whose cards and suits stand out, in their colours. -->
<script lang="ts">
const { text }: { text: string } = $props();
const parts = $derived(text.split(/((?:10|[1-9AKQJ])?[♠♥♦♣])\uFE0E?/));
</script>

{#each parts as part, n}{#if n % 2}<b class={{ red: /[♥♦]/.test(part) }}>{`${part}\uFE0E`}</b>{:else}{part}{/if}{/each}

<style>
.red {
  color: var(--red);
}
</style>
