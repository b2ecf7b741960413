<script lang="ts">
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { Session } from "../table/session.svelte";
import IconButton from "../ui/IconButton.svelte";
import { examples, readMove } from "./typed";

const { session, onclose }: { session: Session; onclose: () => void } = $props();
const verbs = $derived([...new Set(session.offers.map(({ verb }) => verb))]);
const help = $derived(examples(verbs, session.table));
let text = $state("");

function submit(event: SubmitEvent) {
  event.preventDefault();
  const move = readMove(text, verbs, session.table);
  if (!move)
    return say(verbs.length ? t("typed.unread", { text, examples: help }) : t("typed.not-now"));
  session.make(move);
  text = "";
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
