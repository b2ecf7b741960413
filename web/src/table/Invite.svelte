<script lang="ts">
import { t } from "../lib/texts";
import ShareLink from "../ui/ShareLink.svelte";
import type { TableInfo } from "../wire/replies";

const { table }: { table: TableInfo } = $props();
const arrived = $derived(table.seats.filter(({ person }) => person).length + table.spectators > 1);
</script>

<ShareLink source="tables/{table.id}/invitation" {arrived}>
  {#snippet beside(url)}
    {#if table.code}
      <p class="muted">{t("invite.code", { address: url.replace(/^http:\/\/|\/t\/[^/]*$/g, "") })}</p>
      <p class="code">{table.code.replace(/(\d{3})(?=\d\d)/g, "$1 ")}</p>
    {/if}
  {/snippet}
</ShareLink>

<style>
.muted {
  overflow-wrap: anywhere;
}
.code {
  color: var(--green);
  font: 600 1.9rem var(--display);
}
</style>
