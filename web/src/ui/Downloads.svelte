<!-- The files of a table or an event. Bridge deals can also be opened in the analysis. -->
<script lang="ts">
import { follow } from "../lib/router.svelte";
import { language, t } from "../lib/texts";
import Icon from "./Icon.svelte";

const { source, files }: { source: string; files: string[] } = $props();

function label(file: string): string {
  const [name, extension] = file.split(".");
  return name === "boards" ? extension.toUpperCase() : t(`downloads.${name}`);
}
</script>

<div class="row wrap">
  {#if files.includes("boards.pbn")}
    <a class="button small" href="files?from={source}/files/boards.pbn" onclick={follow}>
      <Icon name="eye" size={18} />{t("downloads.analyse")}
    </a>
  {/if}
  {#each files as file}
    <a class="button small" href="api/{source}/files/{file}?lang={language()}" download>
      <Icon name="download" size={18} />{label(file)}
    </a>
  {/each}
</div>

<style>
div {
  gap: 6px;
}
</style>
