<!-- The pages `puzzles` and `puzzles/id`. -->
<script lang="ts">
import { route } from "../lib/router.svelte";
import { loadTexts } from "../lib/texts";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import type { Puzzle } from "../wire/puzzles";
import { askPuzzles } from "./asking";
import PuzzleList from "./PuzzleList.svelte";
import PuzzlePage from "./PuzzlePage.svelte";

const id = $derived(route.path.split("/")[1]);
const loading = $derived(
  Promise.all([id ? askPuzzles<Puzzle>(`/${id}`) : undefined, loadTexts("puzzles")]),
);
</script>

{#await loading}
  <Loading />
{:then [puzzle]}
  {#if puzzle}{#key puzzle}<PuzzlePage {puzzle} />{/key}{:else}<PuzzleList />{/if}
{:catch error}
  <ErrorPage code={error.code ?? "unreachable"} details={error.details} />
{/await}
