<!-- For a spectator: says so, and lets them ask for a seat. -->
<script lang="ts">
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import NameForm from "./NameForm.svelte";
import Notice from "./Notice.svelte";
import { seatsToGive } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
let asking = $state(false);

function ask(name: string) {
  session.sit(name);
  asking = false;
}
</script>

<Notice text={t(table.you_asked ? "seat-asked" : "watching")}>
  {#if !table.you_asked && !table.event && seatsToGive(table).length}
    <button type="button" class="button primary small" onclick={() => (asking = true)}>
      {t("ask-for-seat")}
    </button>
  {/if}
</Notice>
{#if asking}
  <Dialog title={t("ask-for-seat")} onclose={() => (asking = false)}>
    <p>{t("ask-for-seat.how")}</p>
    <NameForm action={t("ask-for-seat.send")} onname={ask} />
  </Dialog>
{/if}
