<script lang="ts">
import { t } from "../lib/texts";
import ShareLink from "../ui/ShareLink.svelte";

const { id, code, arrived }: { id: string; code: string | null; arrived: boolean } = $props();
</script>

<ShareLink source="tables/{id}/invitation" {arrived}>
  {#snippet beside(url)}
    {#if code}
      <p class="muted">{t("invite.code", { address: url.replace(/^http:\/\/|\/t\/[^/]*$/g, "") })}</p>
      <p class="code">{code.replace(/(\d{3})(?=\d\d)/g, "$1 ")}</p>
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
