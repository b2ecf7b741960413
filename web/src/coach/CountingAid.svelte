<!-- What a perfect memory would know. Its height is fixed, so that the table never jumps. -->
<script lang="ts">
import { gameModule } from "../games";
import { cardLabel, SYMBOLS } from "../lib/cards";
import { t } from "../lib/texts";
import type { Session } from "../table/session.svelte";
import Icon from "../ui/Icon.svelte";

const { session }: { session: Session } = $props();
const { table, play } = $derived(session);
const count = $derived(play.count);
const warning = $derived(count && gameModule(table.game).coach?.countWarning?.(count, table));
</script>

<section class="row" aria-label={t("pref-counting")} data-role="count">
  {#if count}
    <p class="row">
      <span class="muted">{t("counting-aid.gone")}</span>
      {#each count.suits as { suit, gone }}
        <span class="suit" title={gone.map(cardLabel).join(" ")}>
          <span class={{ red: "HD".includes(suit) }} role="img" aria-label={t(`suit-${suit}`)}>{SYMBOLS[suit]}</span>
          <b>{gone.length}</b>
        </span>
      {/each}
    </p>
    <p class="row">
      {#if count.high_cards.length}
        <span class="muted">{t("counting-aid.out")}</span><b>{count.high_cards.map(cardLabel).join(" ")}</b>
      {/if}
      {#if warning}
        <strong class="warning row" role="status">
          <Icon name={warning.icon} size={15} /><span class="clip">{warning.text}</span>
        </strong>
      {/if}
    </p>
  {:else if play.phase === "playing"}
    <p class="muted">{t("counting-aid.later")}</p>
  {/if}
</section>

<style>
section {
  flex-wrap: wrap;
  place-content: center;
  gap: 0 20px;
  height: 42px;
  padding: 0 6px;
  overflow: hidden;
  background: var(--bar);
  font-size: 0.875rem;
  white-space: nowrap;
}
p {
  max-width: 100%;
}
.suit {
  min-width: 2.2em;
}
.red {
  color: #ff9d9d;
}
.warning {
  gap: 3px;
  min-width: 0;
  color: var(--gold);
}
@media (min-width: 600px) {
  section {
    flex-wrap: nowrap;
    height: 22px;
  }
}
</style>
