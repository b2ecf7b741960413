<!-- A player says what their own call means. -->
<script lang="ts">
import { untrack } from "svelte";
import { room } from "../../lib/room.svelte";
import { t } from "../../lib/texts";
import Dialog from "../../ui/Dialog.svelte";

interface Props {
  said: string;
  againstBots: boolean;
  onsave: (text: string) => void;
  onclose: () => void;
}

const { said, againstBots, onsave, onclose }: Props = $props();
let text = $state(untrack(() => said));

function onsubmit(event: SubmitEvent) {
  event.preventDefault();
  onsave(text);
  onclose();
}
</script>

<Dialog title={t("bridge-alert")} {onclose}>
  <p>{t("bridge-alert.how")}</p>
  {#if againstBots}<p class="muted">{t("bridge-alert.bots")}</p>{/if}
  <form class="row" {onsubmit}>
    <input class="field grow" maxlength={room.chat_length} placeholder={t("bridge-alert.meaning")} aria-label={t("bridge-alert.meaning")} bind:value={text} />
    <button class="button primary">{t("bridge-alert")}</button>
  </form>
</Dialog>
