<!-- Bridge files. The address says which file, board and card is in view, so a reload loses nothing. -->
<script lang="ts">
import { untrack } from "svelte";
import { go, route } from "../lib/router.svelte";
import { t } from "../lib/texts";
import BoardList from "./BoardList.svelte";
import BoardPage from "./BoardPage.svelte";
import Opener from "./Opener.svelte";
import { type OpenFile, openFile, openRoute, reopenFile } from "./opening";

let file: OpenFile | undefined = $state.raw();
let problem: unknown = $state();
let reading = $state(false);
let dragging = $state(false);
let lastSeen: number | undefined = $state();
let attempts = 0;

const id = $derived(route.query.file);
const from = $derived(route.query.from);
const place = $derived(Number(route.query.board) - 1);

async function show(opening: Promise<OpenFile>, replace = false) {
  const attempt = ++attempts;
  [problem, reading] = [undefined, true];
  const opened = await opening.catch((error: Error) => error);
  if (attempt !== attempts) return;
  reading = false;
  if (opened instanceof Error) {
    problem = opened;
    if (file && file.id === id) go("files");
    return;
  }
  [file, lastSeen] = [opened, undefined];
  const only = opened.boards.length === 1 && !opened.problems.length;
  if (id !== opened.id) go(`files?file=${opened.id}${only ? "&board=1" : ""}`, replace);
}

function reread(codePage: number) {
  if (file) show(openFile(new Blob([file.bytes]), file.name, codePage));
}

function ondrop(event: DragEvent) {
  event.preventDefault();
  dragging = false;
  const [dropped] = event.dataTransfer?.files ?? [];
  const text = event.dataTransfer?.getData("text/plain");
  if (dropped || text) show(openFile(dropped ?? new Blob([text ?? ""]), dropped?.name));
}

function ondragover(event: DragEvent) {
  event.preventDefault();
  dragging = true;
}

$effect(() => {
  const wanted = [from, id];
  untrack(() => {
    // Whatever was still being read is no longer wanted.
    [attempts, reading] = [attempts + 1, false];
    if (wanted[0]) show(openRoute(wanted[0]), true);
    else if (wanted[1] && wanted[1] !== file?.id) show(reopenFile(wanted[1]));
    else if (wanted[1]) problem = undefined;
  });
});
$effect(() => {
  if (place >= 0) lastSeen = place;
});
$effect(() => () => {
  attempts += 1;
  file?.analysis.stop();
});
</script>

<svelte:head><title>{t("files")} · Tapete</title></svelte:head>
<svelte:window {ondrop} {ondragover} ondragleave={() => (dragging = false)} />

<div class={["screen", { dragging }]}>
  {#if reading || !file || file.id !== id}
    <Opener {reading} {problem} onpick={(source, name) => show(openFile(source, name))} />
  {:else if file.boards[place]}
    {#key file.boards[place]}<BoardPage {file} {place} />{/key}
  {:else}
    <BoardList {file} {lastSeen} oncodepage={reread} />
  {/if}
</div>

<style>
.screen {
  padding-bottom: 12px;
}
.dragging {
  outline: 4px dashed var(--gold);
  outline-offset: -8px;
}
</style>
