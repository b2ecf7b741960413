<!-- Takes in a private link where none can be opened, as in an app on the home screen. -->
<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import { secretInLink } from "./codes";
import { openLink } from "./OpenedLink.svelte";

const { onclose, ontaken = onclose }: { onclose: () => void; ontaken?: () => void } = $props();
const id = $props.id();
let typed = $state("");
let problem: unknown = $state.raw();
let busy = false;

async function take() {
  if (busy) return;
  [busy, problem] = [true, undefined];
  const tokens = secretInLink(typed) ?? typed;
  try {
    // Checked here, so that a slip can be put right without typing it all again.
    await api("carry/preview", { tokens });
    ontaken();
    openLink(tokens);
  } catch (error) {
    problem = error;
  }
  busy = false;
}
</script>

<Dialog title={t("take-link")} {onclose} onsubmit={take}>
  <p>{t("take-link.how")}</p>
  <label for={id}><strong>{t("take-link.field")}</strong></label>
  <input {id} class="field" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" bind:value={typed} />
  {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
  <button class="button primary" disabled={!typed.trim()}>{t("take-link.yes")}</button>
</Dialog>
