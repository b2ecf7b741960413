<!-- The files of a table or a tournament. -->
<script lang="ts" module>
export interface Download {
  file: string;
  /** By default, the message `downloads.<the file's stem>`. */
  label?: string;
  /** Whether the page that analyses files can open it. */
  analysable?: boolean;
}
</script>

<script lang="ts">
import { follow } from "../lib/router.svelte";
import { language, t } from "../lib/texts";
import Icon from "./Icon.svelte";

const { source, files }: { source: string; files: Download[] } = $props();

const analysable = $derived(files.find((one) => one.analysable));
</script>

<div class="row wrap">
  {#if analysable}
    <a class="button small" href="files?from={source}/files/{analysable.file}" onclick={follow}>
      <Icon name="eye" size={18} />{t("downloads.analyse")}
    </a>
  {/if}
  {#each files as { file, label }}
    <a class="button small" href="api/{source}/files/{file}?lang={language()}" download>
      <Icon name="download" size={18} />{label ?? t(`downloads.${file.split(".")[0]}`)}
    </a>
  {/each}
</div>

<style>
div {
  gap: 6px;
}
</style>
