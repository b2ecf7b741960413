<!-- A link or a line of text, to copy or to hand to another app. -->
<script lang="ts">
import { t } from "../lib/texts";
import Icon from "./Icon.svelte";

const { label, shared }: { label: string; shared: { url: string } | { text: string } } = $props();

const value = $derived("url" in shared ? shared.url : shared.text);
let lastCopied: string | undefined = $state();
let field: HTMLInputElement | HTMLTextAreaElement | undefined = $state();
const copied = $derived(lastCopied === value);

async function copy() {
  const text = value;
  field?.select();
  // Plain HTTP on a home network has no clipboard API.
  const done = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  lastCopied = done ? text : undefined;
}
</script>

<div class={["row", { wrap: "text" in shared }]}>
  {#if "url" in shared}
    <input class="field grow" readonly {value} aria-label={label} bind:this={field} />
  {:else}
    <textarea class="field" readonly rows="3" {value} aria-label={label} bind:this={field}></textarea>
  {/if}
  <button type="button" class="button" onclick={copy}>
    <Icon name={copied ? "check" : "copy"} size={18} />{t(copied ? "copied" : "copy")}
  </button>
  {#if "share" in navigator}
    <button type="button" class="icon-button" aria-label={t("share")} onclick={() => navigator.share(shared).catch(() => {})}>
      <Icon name="share" />
    </button>
  {/if}
</div>

<style>
textarea {
  flex: 1 1 240px;
  padding-block: 6px;
  font: inherit;
  font-size: 0.875rem;
  resize: none;
}
</style>
