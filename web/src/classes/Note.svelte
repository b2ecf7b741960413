<script lang="ts">
const { text }: { text: string } = $props();
</script>

{#if text}<p class="note" dir="auto" data-role="note">{text}</p>{/if}

<style>
p {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
