<!-- Every page of classes: `teach`, which opens one, and a class's own `t/cl-…`. -->
<script lang="ts">
import { route } from "../lib/router.svelte";
import { loadTexts, t } from "../lib/texts";
import Bar from "../ui/Bar.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import ClassPage from "./ClassPage.svelte";
import NewClass from "./NewClass.svelte";

const id = $derived(route.path.split("/")[1]);
const group = $derived(route.query.group ?? null);
</script>

{#await Promise.all([loadTexts("classes"), loadTexts("themes")])}
  <Loading />
{:then}
  {#if id}
    {#key id}<ClassPage {id} />{/key}
  {:else}
    <div class="screen">
      <Bar title={t("class.new")} back={group ? { path: `g/${group}`, label: t("group-back") } : undefined} />
      <NewClass {group} />
    </div>
  {/if}
{:catch}
  <ErrorPage code="unreachable" />
{/await}
