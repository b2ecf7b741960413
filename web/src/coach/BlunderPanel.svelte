<!-- The coach's question about a costly move. The table stays in play, for choosing another. -->
<script lang="ts">
import { t } from "../lib/texts";
import Docked from "../table/Docked.svelte";
import { moveLabel } from "../table/moves";
import type { Session } from "../table/session.svelte";
import IconButton from "../ui/IconButton.svelte";
import CardText from "./CardText.svelte";
import { rounded } from "./estimate";
import { phrase } from "./phrase";

const { session }: { session: Session } = $props();
const { table, check } = $derived(session);
</script>

{#if check.question}
  {const { move, blunder } = $derived(check.question)}
  <Docked>
    <section class="slip paper row" aria-label={t("blunder-check")} data-role="blunder">
      <p class="grow" role="alert">
        <strong><CardText text={t("blunder-check.ask", { move: moveLabel(move.move, table) })} /></strong>
        {#if blunder.cost !== null}{t("hint.cost", { points: rounded(blunder.cost) })}{/if}
        <CardText text={phrase(blunder.reason, table)} />
      </p>
      <button type="button" class="button small" onclick={() => check.confirm()}>{t("blunder-check.confirm")}</button>
      <IconButton icon="close" label={t("blunder-check.reconsider")} onclick={() => check.dismiss()} />
    </section>
  </Docked>
{/if}

<style>
section.row {
  gap: 0;
  padding-right: 0;
}
strong {
  color: var(--red);
}
.button {
  width: min-content;
  margin-left: 4px;
  border-radius: 12px;
  overflow-wrap: normal;
}
</style>
