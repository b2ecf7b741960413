<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/texts";
import IconButton from "./IconButton.svelte";
import Toast from "./Toast.svelte";

interface Props {
  title: string;
  onclose: () => void;
  children: Snippet;
  footer?: Snippet;
}

const { title, onclose, children, footer }: Props = $props();

function modal(dialog: HTMLDialogElement) {
  dialog.showModal();
  dialog.focus();
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
}
</script>

<dialog class="paper" aria-label={title} tabindex="-1" {@attach modal} {onclose}>
  <header class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label={t("close")} onclick={onclose} />
  </header>
  <div class="body stack">{@render children()}</div>
  {#if footer}<footer class="stack">{@render footer()}</footer>{/if}
  <Toast />
</dialog>

<style>
dialog {
  display: flex;
  flex-direction: column;
  width: min(460px, 100% - 20px);
  max-width: none;
  max-height: calc(100% - 24px);
  padding: 0;
  border: 0;
  border-radius: 18px;
  outline: 0;
  box-shadow: var(--lifted);
  animation: rise 0.18s ease-out;
}
dialog::backdrop {
  background: rgb(3 16 11 / 0.62);
}
header {
  padding: 8px 8px 2px 18px;
}
h2 {
  font-size: 1.3rem;
}
.body {
  padding: 6px 18px 18px;
  overflow-y: auto;
}
footer {
  gap: 8px;
  padding: 10px 18px;
  border-top: 1px solid var(--line);
}
</style>
