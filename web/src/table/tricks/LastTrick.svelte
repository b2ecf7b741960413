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
        {#each last.trick as { seat, card }}
          <li class={{ winner: seat === last.winner }}>
            <Card {card} width={62} /><span class="unseen">{cardName(card)}</span>
            <p class="clip">{labelOf(session.table, seat)}</p>
          </li>
        {/each}
      </ol>
    </Dialog>
  {/if}
{/if}

<style>
button {
  min-height: 32px;
  text-decoration: underline;
}
ol {
  flex-wrap: wrap;
  justify-content: center;
}
p {
  width: 62px;
  margin-top: 4px;
  border-radius: 6px;
  font-size: 0.85rem;
  text-align: center;
}
.winner p {
  background: var(--gold);
  font-weight: 700;
}
</style>
