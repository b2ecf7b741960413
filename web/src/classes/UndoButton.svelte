<!-- Takes back the last move that a person made at a table, and says which that is. -->
<script lang="ts">
import { callName } from "../games/bridge/words";
import { cardLabel } from "../lib/cards";
import { ignoreSecondTap } from "../lib/taps";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { LastMove } from "../wire/classes";
import type { ClassClient } from "./client.svelte";

const { client, table }: { client: ClassClient; table: number } = $props();
const { table_id, progress } = $derived(client.info.tables[table]);

function label({ move }: LastMove): string {
  const [verb, word] = move.split(" ");
  if (verb === "play") return t("class-undo", { move: cardLabel(word) });
  return verb === "call" ? t("class-undo", { move: callName(word) }) : t("class-undo.claim");
}
</script>

{#if table_id && progress?.undo}
  {const { inputs_kept, take_backs } = $derived(progress.undo)}
  <button type="button" class="button small" onclickcapture={ignoreSecondTap} onclick={() => client.act({ type: "undo", table_id, inputs_kept, take_backs })}>
    <Icon name="undo" size={16} />{label(progress.undo)}
  </button>
{/if}
