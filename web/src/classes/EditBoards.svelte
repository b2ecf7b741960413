<!-- The class's boards in the editor: to add more, to change those to come, or to print them. -->
<script lang="ts">
import { tick, untrack } from "svelte";
import { Refusal } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import BoardsEditor from "../themes/BoardsEditor.svelte";
import type { ClassClient } from "./client.svelte";
import { draftOf, lessonOf } from "./lesson";

const { client }: { client: ClassClient } = $props();
const info = $derived(client.info);
const draft = untrack(() => draftOf(info, "boards"));
const attempts = new Attempts();
let edition = untrack(() => info.edition);

async function save() {
  try {
    await client.send({ type: "set-boards", ...lessonOf(draft), edition });
  } catch (error) {
    // She has now been told of the other change, and may overwrite it.
    if (error instanceof Refusal && error.code === "class-boards-changed") edition = info.edition;
    throw error;
  }
  go(`t/${info.id}`, true);
  await tick();
  draft.discard();
}
</script>

<main class="editor-page">
  <BoardsEditor {draft}>
    {#if info.phase !== "over"}
      {#if info.phase === "playing"}<p class="muted">{t("class-boards.dealt")}</p>{/if}
      <button type="button" class="button primary" disabled={attempts.busy || draft.faulty !== undefined} onclick={() => attempts.run(save)}>{t("class-boards.save")}</button>
    {/if}
  </BoardsEditor>
</main>
