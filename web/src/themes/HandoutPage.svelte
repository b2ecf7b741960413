<!-- Hand records to print: two boards across, and as many rows as the paper takes. -->
<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { remember, route } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Bar from "../ui/Bar.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";
import Toggle from "../ui/Toggle.svelte";
import HandRecord from "./HandRecord.svelte";
import { lastHandout } from "./handout";

const { title, boards, options, from } = lastHandout() ?? {
  title: "",
  boards: [],
  options: {},
  from: "boards",
};
const withNotes = $derived(route.query.notes !== "no");
const withAuction = $derived(route.query.auction === "yes");
let auctions: string[][] = $state.raw([]);
let problem: unknown = $state();

$effect(() => {
  problem = undefined;
  if (!withAuction || auctions.length || !boards.length) return;
  api<string[][]>("themes/auctions", { boards, options }).then(
    (found) => (auctions = found),
    (error) => (problem = error),
  );
});
</script>

<svelte:head><title>{title || t("handout")} · Tapete</title></svelte:head>

<div class="screen">
  <div class="controls">
    <Bar title={t("handout")} back={{ path: from, label: t("handout.back") }}><LanguageButton /></Bar>
    <section class="panel paper stack" aria-label={t("options")}>
      {#if boards.length}
        <Toggle label={t("handout.notes")} checked={withNotes} onchange={(on) => remember({ notes: on ? "" : "no" })} />
        <Toggle label={t("bridge-auction")} help={t("handout.auction-help")} checked={withAuction} onchange={(on) => remember({ auction: on ? "yes" : "" })} />
        {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
        <button type="button" class="button primary" disabled={withAuction && !auctions.length} onclick={() => print()}>{t("handout.print")}</button>
      {:else}
        <p>{t("handout.empty")}</p>
      {/if}
    </section>
  </div>
  {#if boards.length}
    <main class="paper">
      {#if title}<h2><bdi>{title}</bdi></h2>{/if}
      {#each boards as board, place}
        <HandRecord {board} note={withNotes ? board.note.trimEnd() : ""} auction={withAuction ? auctions[place] : undefined} />
      {/each}
    </main>
  {/if}
</div>

<style>
@page {
  margin: 12mm;
}
.screen {
  padding-bottom: 12px;
}
section,
main {
  width: min(210mm, 100% - 16px);
  margin: 12px auto 0;
}
main {
  padding: min(12mm, 2vw);
  color: black;
  background: white;
  /* Each row of boards is one line. */
  orphans: 1;
  widows: 1;
}
h2 {
  margin-bottom: 2mm;
  font-size: 15pt;
  break-after: avoid;
  overflow-wrap: anywhere;
}
@media print {
  :global(body):has(.controls + main),
  .screen {
    min-height: 0;
    padding: 0;
    background: none;
  }
  .controls {
    display: none;
  }
  main {
    width: auto;
    margin: 0;
    padding: 0;
  }
}
</style>
