<script lang="ts">
import { api } from "../lib/api";
import { IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { me } from "../player/me.svelte";
import CopyField from "../ui/CopyField.svelte";
import Dialog from "../ui/Dialog.svelte";
import ShareLink from "../ui/ShareLink.svelte";
import AskName from "./AskName.svelte";
import { appLink } from "./words";

const { table, deal, onclose }: { table: string; deal: number; onclose: () => void } = $props();

// The link has the sender's name in it.
const name = $derived(me.person.name);
const made = $derived.by(() => {
  void name;
  return api<string>(`tables/${table}/challenges/${deal}`, {});
});
</script>

<Dialog title={t("challenge.send")} {onclose}>
  {#await made}
    <p role="status">{t("loading")}</p>
  {:then code}
    {#if IN_APP}
      <p>{t("challenge-link")}</p>
      <CopyField label={t("link")} shared={{ url: appLink(to(`challenge/${code}`)) }} />
    {:else}
      <ShareLink source="challenges/{code}/invitation" arrived>
        {#snippet beside()}<p class="muted">{t("challenge-link")}</p>{/snippet}
        {#snippet below()}<p class="muted">{t("challenge-link.later")}</p>{/snippet}
      </ShareLink>
    {/if}
    <AskName />
  {:catch error}
    <p class="note problem" role="alert">{explain(error)}</p>
  {/await}
</Dialog>
