<script lang="ts">
import { isVisible } from "../lib/blanks";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";

interface Props {
  initial?: string;
  label?: string;
  action: string;
  onname: (name: string) => void;
}

const { initial = "", label, action, onname }: Props = $props();
let typed: string | undefined = $state();
const name = $derived(typed ?? initial);

function submit(event: SubmitEvent) {
  event.preventDefault();
  // The page shows a new name before the room has taken it, so it cannot wait for the refusal.
  if (isVisible(name)) onname(name.trim());
  else say(t("error-empty-name", { typed: "invisible" }));
}
</script>

<form class="row" onsubmit={submit}>
  <input
    class="field grow"
    name="name"
    autocomplete="given-name"
    maxlength={room.name_length}
    placeholder={label ?? t("your-name")}
    aria-label={label ?? t("your-name")}
    bind:value={() => name, (text) => (typed = text)}
  />
  <button class="button primary" disabled={!name.trim()}>{action}</button>
</form>
