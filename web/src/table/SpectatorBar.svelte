<!-- For a spectator: says so, and lets them ask for a seat. -->
<script lang="ts">
import { t } from "../lib/texts";
import SwitchPlayer from "../player/SwitchPlayer.svelte";
import Dialog from "../ui/Dialog.svelte";
import NameForm from "./NameForm.svelte";
import { seatsToGive } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
const over = $derived(session.play.phase === "over");
const asked = $derived(over ? "rematch-seat.asked" : "seat-asked");
let asking = $state(false);

function ask(name: string) {
  session.sit(name);
  asking = false;
}
</script>

<div class={["row wrap", { floating: !over }]}>
  <p>{t(table.you_asked ? asked : "watching")}</p>
  {#if !table.you_asked && !table.rematch && !table.event && seatsToGive(table).length}
    <button type="button" class="button primary small" onclick={() => (asking = true)}>
      {t(over ? "rematch-seat" : "ask-for-seat")}
    </button>
  {/if}
  <SwitchPlayer />
</div>
{#if asking}
  <Dialog title={t(over ? "rematch-seat" : "ask-for-seat")} onclose={() => (asking = false)}>
    <p>{t("ask-for-seat.how")}</p>
    <NameForm action={t("ask-for-seat.send")} onname={ask} />
  </Dialog>
{/if}

<style>
div {
  justify-content: center;
  gap: 4px 8px;
}
.floating {
  position: absolute;
  bottom: 6px;
  left: 50%;
  z-index: 600;
  width: max-content;
  max-width: calc(100% - 16px);
  min-height: 44px;
  padding: 4px 8px 4px 16px;
  border-radius: 22px;
  background: var(--bar);
  font-size: 0.9rem;
  translate: -50%;
}
</style>
