<script lang="ts">
import { t } from "../lib/texts";
import type { Session } from "../table/session.svelte";
import IconButton from "../ui/IconButton.svelte";
import { examples, obey, offeredVerbs } from "./typed";

const { session, onclose }: { session: Session; onclose: () => void } = $props();
const help = $derived(examples(offeredVerbs(session), session.table));
let text = $state("");

function submit(event: SubmitEvent) {
  event.preventDefault();
  if (text.trim() && obey(text, session)) text = "";
}
</script>

<form class="row" aria-label={t("typed")} onsubmit={submit}>
  <input
    id="typed-move"
    class="field grow"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="send"
    aria-label={t("typed.field")}
    placeholder={help || t("typed.field")}
    bind:value={text}
    onkeydown={({ key }) => key === "Escape" && onclose()}
    {@attach (field) => field.focus()}
  />
  <IconButton icon="close" label={t("close")} onclick={onclose} />
</form>

<style>
form {
  gap: 0;
  padding: 0 max(0px, 50% - 320px) 0 max(8px, 50% - 320px);
  background: var(--bar);
}
input {
  min-height: 36px;
}
</style>
