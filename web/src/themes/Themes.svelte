<!-- The pages `themes`, `boards` and `handout`. -->
<script lang="ts">
import { route } from "../lib/router.svelte";
import { loadTexts } from "../lib/texts";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import BoardsPage from "./BoardsPage.svelte";
import HandoutPage from "./HandoutPage.svelte";
import PracticePage from "./PracticePage.svelte";
</script>

{#await loadTexts("themes")}
  <Loading />
{:then}
  {#if route.path === "themes"}
    <PracticePage />
  {:else if route.path === "boards"}
    <BoardsPage />
  {:else}
    <HandoutPage />
  {/if}
{:catch}
  <ErrorPage code="unreachable" />
{/await}
