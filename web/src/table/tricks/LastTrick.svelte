<script lang="ts">
import { cardName, t } from "../../lib/texts";
import Card from "../../ui/Card.svelte";
import Dialog from "../../ui/Dialog.svelte";
import { labelOf } from "../names";
import type { Session } from "../session.svelte";
import type { TrickGame } from "./types";

const { session }: { session: Session<TrickGame> } = $props();
const last = $derived(session.play.recall);
let open = $state(false);
</script>

{#if last?.trick}
  <button type="button" class="chip" onclick={() => (open = true)}>{t("last-trick")}</button>
  {#if open}
    <Dialog title={t("last-trick")} onclose={() => (open = false)}>
      <ol class="plain-list row">
        {#each last.trick as { seat, card }, order}
          {const cancelled = $derived(last.cancelled?.includes(card))}
          <li class={{ winner: seat === last.winner }}>
            <div class={["card", { cancelled }]}><Card {card} width={62} /></div>
            <span class="unseen">{cardName(card)}</span>
            <p class="clip who"><bdi>{labelOf(session.table, seat)}</bdi></p>
            {#if !order}<p class="led">{t("led")}</p>{/if}
            {#if seat === last.winner}<p>{t("last-trick.won")}</p>{/if}
            {#if cancelled}<p>{t("last-trick.cancelled")}</p>{/if}
          </li>
        {/each}
      </ol>
    </Dialog>
  {/if}
{/if}

<style>
button {
  min-height: min(32px, 100%);
  text-decoration: underline;
}
ol {
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
}
p {
  min-width: 62px;
  border-radius: 6px;
  font-size: 0.8rem;
  text-align: center;
}
.who {
  width: 62px;
}
.card {
  position: relative;
  margin-bottom: 4px;
}
.cancelled {
  filter: brightness(0.8);
}
.cancelled::after {
  content: "";
  position: absolute;
  inset: 0;
  background: var(--struck-out);
}
.led {
  font-weight: 700;
}
.winner .who {
  background: var(--gold);
  font-weight: 700;
}
</style>
