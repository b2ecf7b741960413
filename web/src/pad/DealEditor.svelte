<!-- Writes one deal on a score pad. -->
<script lang="ts">
import { gameModule } from "../games";
import { t } from "../lib/texts";
import type { Seating } from "../table/types";
import Dialog from "../ui/Dialog.svelte";
import ConflictDialog from "./ConflictDialog.svelte";
import type { DealEdit } from "./edit.svelte";
import type { ScorePad } from "./pad";
import SaveButton from "./SaveButton.svelte";

const { edit, pad, table }: { edit: DealEdit; pad: ScorePad; table: Seating } = $props();
const form = $derived(gameModule(pad.game).pad);
const title = $derived(`${t(`${pad.game}.deal`)} ${edit.numberOn(pad)}`);
</script>

<Dialog {title} onclose={() => edit.leave()} onsubmit={() => edit.save()}>
  {#snippet aside()}
    {#if edit.target}
      <button type="button" class="button small" onclick={() => edit.delete()}>{t("pad.remove")}</button>
    {/if}
  {/snippet}
  {#if form}<form.Entry {table} view={pad.view} bind:deal={edit.figures} />{/if}
  {#snippet footer()}<SaveButton operation={edit.operation} busy={edit.busy} />{/snippet}
</Dialog>
{#if edit.conflict}<ConflictDialog {edit} conflict={edit.conflict} {table} />{/if}

<style>
button {
  color: var(--red);
}
</style>
