<!-- Where a challenge's link leads. -->
<script lang="ts">
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { gameInfo } from "../lib/room.svelte";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import ErrorPage from "../ui/ErrorPage.svelte";
import Loading from "../ui/Loading.svelte";
import MessagePage from "../ui/MessagePage.svelte";
import type { ChallengeInfo } from "../wire/daily";
import { begin } from "./begin";

const { code }: { code: string } = $props();
const ACTIONS = {
  new: "challenge-page.accept",
  begun: "daily-page.carry-on",
  played: "challenge-page.compare",
};

const path = $derived(`challenges/${code}`);
const attempts = new Attempts();
</script>

{#await api<ChallengeInfo>(path)}
  <Loading />
{:then { name, game, preset, level, is_daily, state }}
  <MessagePage>
    <h1>{name ? t("challenge-page", { name }) : t("challenge-page.nameless")}</h1>
    <h2>{t(game)}{preset === gameInfo(game).presets[0].name ? "" : ` (${t(`${game}-preset-${preset}`)})`}</h2>
    {#if state === "played"}
      <p>{t("challenge-page.played")}</p>
    {:else}
      <p>{t("challenge-page.how", { bots: t("bots-of-level", { level }) })}</p>
      {#if is_daily}<p class="muted">{t("challenge-page.daily")}</p>{/if}
    {/if}
    <button type="button" class="button primary" aria-busy={attempts.busy} onclick={() => attempts.run(() => begin(path, game, true))}>
      {t(ACTIONS[state])}
    </button>
    <a href={to("")} onclick={follow}>{t("go-home")}</a>
  </MessagePage>
{:catch error}
  <ErrorPage code={error.code} details={error.details} />
{/await}

<style>
h1 {
  font-size: 1.7rem;
  overflow-wrap: anywhere;
}
h2 {
  color: var(--gold);
  font-size: 1.25rem;
}
a {
  padding: 8px;
}
</style>
