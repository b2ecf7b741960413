<!-- Downloads of the whole file or, with `place`, of one board. -->
<script lang="ts">
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Icon from "../ui/Icon.svelte";
import { type OpenFile, save } from "./opening";

const { file, place }: { file: OpenFile; place?: number } = $props();
let saving = $state(false);

async function download(format: string) {
  saving = true;
  await save(file, format.toLowerCase(), place).catch((error) => say(explain(error)));
  saving = false;
}
</script>

<div class="row">
  {#each ["PBN", "LIN"] as format}
    <button type="button" class="button small" aria-label={t("files.save", { format })} disabled={saving} onclick={() => download(format)}>
      <Icon name="download" size={18} />{format}
    </button>
  {/each}
</div>
