<!-- Every page of fixed deals: `daily`, `result/key` and `challenge/code`. -->
<script lang="ts">
import { route } from "../lib/router.svelte";
import { loadTexts } from "../lib/texts";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import ChallengePage from "./ChallengePage.svelte";
import ResultPage from "./ResultPage.svelte";
import TodayPage from "./TodayPage.svelte";

const [kind, name] = $derived(route.path.split("/"));
</script>

{#await loadTexts("daily")}
  <Loading />
{:then}
  {#key route.path}
    {#if kind === "challenge"}
      <ChallengePage code={name} />
    {:else if kind === "result"}
      <ResultPage key={name} />
    {:else}
      <TodayPage />
    {/if}
  {/key}
{:catch}
  <ErrorPage code="unreachable" />
{/await}
