<script lang="ts">
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import ShareLink from "../ui/ShareLink.svelte";
import { codeOf } from "./codes";

const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t("private-link")} {onclose}>
  <ShareLink source="carry">
    {#snippet beside()}<p>{t("private-link.how")}</p>{/snippet}
    {#snippet below(link)}
      <p>{t("private-link.app")}</p>
      <p class="code" translate="no">{codeOf(link)}</p>
    {/snippet}
  </ShareLink>
  <p>{t("private-link.once", { minutes: room.private_link_minutes })}</p>
  <p class="note">{t("private-link.warning")}</p>
</Dialog>

<style>
.code {
  color: var(--green);
  font:
    700 1.3rem ui-monospace,
    monospace;
  text-align: center;
}
</style>
