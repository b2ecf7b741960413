<script lang="ts">
import { t } from "../lib/texts";
import Bar from "../ui/Bar.svelte";
import BoardsEditor from "./BoardsEditor.svelte";
import { Draft } from "./draft.svelte";

const draft = new Draft();
</script>

<svelte:head><title>{t("prepare")} · Tapete</title></svelte:head>

<div class="screen">
  <Bar title={t("prepare")} back={{ path: "tools", label: t("places.back", { place: t("places.tools") }) }} />
  <main><BoardsEditor {draft} /></main>
</div>

<style>
main {
  max-width: 1240px;
  margin: 0 auto;
  padding: 12px 8px;
}
</style>
