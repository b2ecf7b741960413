<script lang="ts">
import { IN_APP } from "../lib/backend";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Bar from "../ui/Bar.svelte";
import BoardsEditor from "./BoardsEditor.svelte";
import { Draft } from "./draft.svelte";

const draft = new Draft();
</script>

<svelte:head><title>{t("prepare")} · Tapete</title></svelte:head>

<div class="screen">
  <Bar title={t("prepare")} back={{ path: "tools", label: t("places.back", { place: t("places.tools") }) }} />
  <main class="editor-page">
    <BoardsEditor {draft}>
      {#if !IN_APP && draft.boards.length}<a class="button primary" href={to("teach")} onclick={follow}>{t("class.with-boards")}</a>{/if}
    </BoardsEditor>
  </main>
</div>
