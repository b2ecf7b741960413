<script lang="ts">
import { gameModule } from "../games";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import type { TableInfo } from "../wire/replies";
import Differences from "./Differences.svelte";

const { table, onclose }: { table: TableInfo; onclose: () => void } = $props();
const { agreements, rules } = $derived(gameModule(table.game));
</script>

<Dialog title={t("table-rules")} {onclose}>
  {#if agreements}<agreements.Summary values={table.options} />{/if}
  <Differences {table} />
  {#each rules(table.options) as paragraph}<p>{paragraph}</p>{/each}
  <a class="button" href={to(`rules/${table.game}/${table.preset}`)} onclick={follow}>{t("learn-from-table")}</a>
</Dialog>
