<!-- Deals, edits, prints and saves a set of boards. Its page must first load the `themes` texts. -->
<script lang="ts">
import { type Snippet, tick } from "svelte";
import { api, ask } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { saveFile } from "../lib/saving";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import Removed from "../ui/Removed.svelte";
import type { Opened } from "../wire/files";
import type { PreparedBoard } from "../wire/prepared";
import BoardCard from "./BoardCard.svelte";
import BoardDialog from "./BoardDialog.svelte";
import { fromFile } from "./boards";
import DealDialog from "./DealDialog.svelte";
import type { Draft } from "./draft.svelte";
import { openHandout } from "./handout";
import SystemChoice from "./SystemChoice.svelte";

interface Props {
  draft: Draft;
  /** What else can be done with the boards, such as starting a class. */
  children?: Snippet;
}

const { draft, children }: Props = $props();
const attempts = new Attempts();
let open: "deal" | "clear" | undefined = $state();
let editing: number | undefined = $state();
let picker: HTMLInputElement;
let list: HTMLElement | undefined = $state();
const edited = $derived(draft.entries.find(({ id }) => id === editing));
const unready = $derived(attempts.busy || draft.faulty !== undefined);

$effect(() => draft.save());

/** The room says who deals the next board, and who is vulnerable. */
async function addEmpty() {
  const [board] = await api<PreparedBoard[]>("themes/deal", { first: draft.entries.length + 1 });
  draft.add([{ ...board, hands: [[], [], [], []] }]);
  editing = draft.entries[draft.entries.length - 1].id;
}

async function addFile() {
  const [file] = picker.files ?? [];
  if (!file) return;
  const bytes = await file.arrayBuffer();
  picker.value = "";
  const { boards, left_out } = await api<Opened>("files/read", bytes);
  // A match's file has each board once for each table.
  const distinct = [...new Map(boards.map((one) => [JSON.stringify(one.hands), one])).values()];
  draft.add(distinct.map(fromFile));
  draft.state.title ||= boards[0]?.event.slice(0, 100) ?? "";
  say(t(left_out ? "editor.partly-read" : "editor.read", { count: distinct.length, left_out }));
}

async function save() {
  const response = await ask("themes/pbn", { method: "POST", body: JSON.stringify(draft.set) });
  saveFile(`${draft.state.title.trim() || "tapete"}.pbn`, await response.blob());
}

async function showDealt(first: number) {
  open = undefined;
  await tick();
  if (first > 1) list?.children[first - 1]?.scrollIntoView({ block: "nearest" });
}
</script>

<svelte:window onstorage={() => draft.load()} />

<div class="stack">
  <section class="panel paper stack">
    <input class="field" name="title" maxlength="100" placeholder={t("editor.title")} aria-label={t("editor.title")} bind:value={draft.state.title} />
    <SystemChoice options={draft.state.options} onchange={(options) => (draft.state.options = options)} />
    <div class="row wrap actions">
      <button type="button" class={["button", { primary: !draft.boards.length }]} onclick={() => (open = "deal")}><Icon name="cards" size={20} />{t("editor.deal")}</button>
      <button type="button" class="button" disabled={attempts.busy} onclick={() => attempts.run(addEmpty)}>{t("editor.type")}</button>
      <button type="button" class="button" disabled={attempts.busy} onclick={() => picker.click()}>{t("files.open")}</button>
      <input bind:this={picker} type="file" hidden onchange={() => attempts.run(addFile)} />
    </div>
    {#if draft.boards.length}
      <div class="row wrap actions">
        <button type="button" class="button" disabled={unready} onclick={() => openHandout(draft.set)}><Icon name="sheet" size={20} />{t("handout")}</button>
        <button type="button" class="button" disabled={unready} aria-label={t("files.save", { format: "PBN" })} onclick={() => attempts.run(save)}><Icon name="download" size={20} />PBN</button>
        <button type="button" class="button" onclick={() => (open = "clear")}>{t("editor-clear")}</button>
      </div>
    {:else}
      <p class="muted">{t("editor.empty")}</p>
    {/if}
    {#if draft.faulty}<p class="note problem" role="status">{t("editor.faulty", { number: draft.faulty })}</p>{/if}
    {#if !draft.isKept}<p class="note problem" role="alert">{t("editor.not-kept")}</p>{/if}
    {@render children?.()}
  </section>
  <ol class="plain-list" bind:this={list}>
    {#each draft.state.entries as entry (entry.id)}
      <li class="panel paper stack">
        {#if entry.removed}
          <Removed name={t("editor.a-board")} onundo={() => draft.restore(entry)} />
        {:else}
          <BoardCard {draft} {entry} onedit={() => (editing = entry.id)} />
        {/if}
      </li>
    {/each}
  </ol>
</div>
{#if open === "deal"}
  <DealDialog {draft} ondealt={showDealt} onclose={() => (open = undefined)} />
{:else if open === "clear"}
  <Confirm id="editor-clear" grave onyes={() => draft.clear()} onclose={() => (open = undefined)} />
{/if}
{#if edited}{#key edited}<BoardDialog {draft} entry={edited} onclose={() => (editing = undefined)} />{/key}{/if}

<style>
.actions > .button {
  flex: 1 1 auto;
  padding-inline: 12px;
}
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
  gap: 12px;
}
li {
  gap: 8px;
  padding: 6px 12px 12px;
}
</style>
