<script lang="ts" module>
import { t } from "../lib/texts";
import type { Said, TableInfo } from "../wire/replies";
import { nameOf } from "./names";

const OPENING_LENGTH = 60;

/** As much of a line as fits among the notices. The chat has the rest. */
export function opening(text: string): string {
  const letters = [...text];
  return letters.length > OPENING_LENGTH ? `${letters.slice(0, OPENING_LENGTH).join("")}…` : text;
}

export function speaker(table: TableInfo, { name, seat }: Said): string {
  if (seat === null) return t("spectator-named", { name: name || t("guest") });
  const stillThere = seat < table.seats.length && (!name || table.seats[seat].name === name);
  return stillThere ? nameOf(table, seat) : name || t("guest");
}
</script>

<script lang="ts">
import { prefs } from "../lib/prefs.svelte";
import { room } from "../lib/room.svelte";
import Dialog from "../ui/Dialog.svelte";
import Toggle from "../ui/Toggle.svelte";
import type { Session } from "./session.svelte";

const { session, onclose }: { session: Session; onclose: () => void } = $props();
let text = $state("");

function send(event: SubmitEvent) {
  event.preventDefault();
  session.send({ type: "say", text });
  if (session.status === "online") text = "";
}

function intoView(line: HTMLElement) {
  line.scrollIntoView({ block: "nearest" });
}
</script>

<Dialog title={t("chat")} {onclose}>
  <div role="log">
    {#each prefs.chatMuted ? [] : session.chat as line}
      <p {@attach intoView}><strong><bdi>{speaker(session.table, line)}</bdi></strong> <bdi>{line.text}</bdi></p>
    {:else}
      <p class="muted">{t(prefs.chatMuted ? "chat.muted" : "chat.empty")}</p>
    {/each}
  </div>
  {#snippet footer()}
    <form class="row" onsubmit={send}>
      <input
        class="field grow"
        autocomplete="off"
        maxlength={room.chat_length}
        placeholder={t("chat.write")}
        aria-label={t("chat.write")}
        bind:value={text}
      />
      <button class="button primary" disabled={!text.trim()}>{t("chat.send")}</button>
    </form>
    <Toggle label={t("chat.mute")} checked={prefs.chatMuted} onchange={(on) => (prefs.chatMuted = on)} />
  {/snippet}
</Dialog>

<style>
p {
  margin-bottom: 6px;
  overflow-wrap: anywhere;
}
strong {
  color: var(--green);
}
</style>
