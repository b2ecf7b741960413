<!-- What a class adds to one of its tables: who is watching, her words, and the way to call her. -->
<script lang="ts" module>
// By class, the last message that was read, so that the next board does not show it again.
const lastRead: Record<string, string> = $state({});
</script>

<script lang="ts">
import { untrack } from "svelte";
import { follow, go, to } from "../lib/router.svelte";
import { sound } from "../lib/sounds";
import { listOf, t } from "../lib/texts";
import Docked from "../table/Docked.svelte";
import Notice from "../table/Notice.svelte";
import type { Session } from "../table/session.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import BoardOver from "./BoardOver.svelte";
import CallButton from "./CallButton.svelte";
import { ClassClient } from "./client.svelte";
import Note from "./Note.svelte";
import { TEACHER, tableName, teacherName } from "./words";

const { session }: { session: Session } = $props();
const id = untrack(() => session.table.event as string);
const client = new ClassClient(id);
const info = $derived(client.latest);
const name = $derived(info ? teacherName(info) : "");
const teaches = $derived(info?.you === TEACHER);
const playing = $derived(session.play.phase === "playing");
const paused = $derived(session.table.paused && playing);
const board = $derived(Number(session.table.options.board));
const note = $derived(playing ? info?.boards.find(({ number }) => number === board)?.note : "");
const unread = $derived.by(() => {
  const messages = info && !teaches ? info.messages : [];
  const read = messages.findIndex((message) => message.id === lastRead[id]);
  return messages[read < 0 ? messages.length - 1 : read + 1]?.id;
});
const status = $derived.by(() => {
  if (teaches && info?.calls.length)
    return t("class-call.from", { tables: listOf(info.calls.map((one) => tableName(info, one))) });
  if (teaches) return t(paused ? "error-class-paused" : "class-sight.own");
  if (paused) return t("class-pause.by", { name });
  return t(info?.calls.length ? "class-call.made" : "class-sight.short", { name });
});
let readingNote = $derived(!!note);

$effect(() => {
  if (unread) untrack(() => sound("chat"));
});

let known: string | null | undefined;
$effect(() => {
  if (!info) return;
  const next = info.next?.table_id ?? null;
  if (known !== undefined && next !== known && info.next?.by_teacher) untrack(() => go(`t/${next}`));
  known = next;
});
</script>

{#if info}
  {#key paused || info.calls.length}
    <Docked idle={!paused && !info.calls.length}>
      <div class={["status slip row", { paper: paused }]}>
        <Icon name={paused ? "pause" : "eye"} size={18} />
        <p class="grow" role="status">{status}</p>
        {#if note}<IconButton icon="pencil" label={t("class-note", { name })} onclick={() => (readingNote = true)} />{/if}
        {#if teaches}
          <a class="button small" href={to(`t/${id}`)} onclick={follow}>{t("class-tables")}</a>
        {:else if !info.homework && info.phase !== "over"}
          <CallButton {client} />
        {/if}
      </div>
    </Docked>
  {/key}
  {#if unread}
    <Notice text="{name}: {info.messages.find((message) => message.id === unread)?.text}">
      <button type="button" class="button small" onclick={() => (lastRead[id] = unread)}>{t("class-messages.read")}</button>
    </Notice>
  {/if}
  {#if note && readingNote}
    <Dialog title={t("class-note", { name })} onclose={() => (readingNote = false)}><Note text={note} /></Dialog>
  {/if}
{/if}
{#if paused}<div class="shade"></div>{/if}
{#if !playing}<BoardOver {session} {client} {board} />{/if}

<style>
.status {
  pointer-events: auto;
}
.status:not(.paper) {
  background: var(--glass);
  box-shadow: none;
}
.status > :global(.button) {
  flex: none;
}
/* The cards stay in sight, for the teacher to talk about. */
.shade {
  position: absolute;
  inset: 0;
  z-index: 500;
  background: rgb(3 16 11 / 0.2);
  pointer-events: none;
}
</style>
