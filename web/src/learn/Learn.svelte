<!-- Every page that teaches: `learn/game`, `learn/game/lesson`, `rules/game` and `rules/game/preset`. -->
<script lang="ts">
import { room } from "../lib/room.svelte";
import { route } from "../lib/router.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import { loadCourse } from "./course";
import LessonList from "./LessonList.svelte";
import LessonPage from "./LessonPage.svelte";
import RulesPage from "./RulesPage.svelte";

const [kind, gameName, name] = $derived(route.path.split("/"));
const game = $derived(room.games.find((one) => one.name === gameName));
const preset = $derived(game?.presets.find((one) => !name || one.name === name));
</script>

{#await loadCourse()}
  <Loading />
{:then course}
  {const lessons = $derived(course.filter((lesson) => lesson.game === gameName))}
  {const place = $derived(lessons.findIndex((lesson) => lesson.name === name))}
  {#if game && preset && (kind === "rules" || !lessons.length)}
    <RulesPage {game} {preset} />
  {:else if game && kind === "learn" && !name}
    <LessonList game={game.name} {lessons} />
  {:else if kind === "learn" && place >= 0}
    {#key lessons[place]}<LessonPage lesson={lessons[place]} next={lessons[place + 1]} />{/key}
  {:else}
    <ErrorPage code="no-such-lesson" />
  {/if}
{:catch}
  <ErrorPage code="unreachable" />
{/await}
