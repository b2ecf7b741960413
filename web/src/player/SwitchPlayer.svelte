<!-- For someone at a table who may be playing as the wrong one of this browser's people. -->
<script lang="ts">
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import { me, personName } from "./me.svelte";
import OtherPlayers from "./OtherPlayers.svelte";

let choosing = $state(false);
</script>

{#if me.others.length}
  <button type="button" class="button small" onclick={() => (choosing = true)}>{t("switch-player")}</button>
{/if}
{#if choosing}
  <Dialog title={t("switch-player")} onclose={() => (choosing = false)}>
    <p>{t("playing-as", { name: personName(me.person) })}</p>
    <OtherPlayers />
  </Dialog>
{/if}
