<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { randomId } from "../lib/ids";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Dialog from "../ui/Dialog.svelte";
import type { ClassClient } from "./client.svelte";
import Messages from "./Messages.svelte";
import { tableName } from "./words";

interface Props {
  client: ClassClient;
  table: number | null;
  onclose: () => void;
}

const { client, table, onclose }: Props = $props();
const attempts = new Attempts();
const title = $derived(
  table === null
    ? t("class-write.all")
    : t("class-write.one", { to: tableName(client.info, table) }),
);
let text = $state("");
// The same words keep their id, so that they are told once if an answer is lost.
let id = randomId();

async function send() {
  await client.send({ type: "announce", id, text, table });
  onclose();
  say(t("class-write.sent"));
}
</script>

<Dialog {title} {onclose} onsubmit={() => attempts.run(send)}>
  <div class="row">
    <input class="field grow" name="message" autocomplete="off" maxlength={room.chat_length} aria-label={title} bind:value={text} oninput={() => (id = randomId())} />
    <button class="button primary" disabled={!text.trim()}>{t("chat.send")}</button>
  </div>
  <Messages info={client.info} />
</Dialog>
