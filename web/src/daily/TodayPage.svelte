<script lang="ts">
import Row from "../groups/Row.svelte";
import { Attempts } from "../lib/attempts.svelte";
import { IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Place from "../lobby/Place.svelte";
import Tile from "../lobby/Tile.svelte";
import Tiles from "../lobby/Tiles.svelte";
import { timeLeft } from "../table/slow/time";
import { begin } from "./begin";
import PasteChallenge from "./PasteChallenge.svelte";
import Streak from "./Streak.svelte";
import { TodaysDeals } from "./today.svelte";
import { dayName, figuresOf } from "./words";

const MINUTE_MS = 60_000;

const deals = new TodaysDeals();
const attempts = new Attempts();
let now = $state(Date.now());

$effect(() => {
  const timer = setInterval(() => (now = Date.now()), MINUTE_MS);
  return () => clearInterval(timer);
});
</script>

<Place place="play" title={t("daily-deal")}>
  {#if deals.today}
    {const { day, streak, earlier } = $derived(deals.today)}
    <section>
      <div class="row wrap"><h2 class="grow">{dayName(day, "long")}</h2><Streak {streak} /></div>
      <p class="muted">{t("daily-page.how")}</p>
    </section>
    <Tiles>
      {#snippet tile({ name })}
        {const deal = $derived(deals.today?.deals.find(({ game }) => game === name))}
        {#if deal}
          <Tile game={name}>
            {#if deal.score === null}
              <button type="button" class="button primary way" aria-busy={attempts.busy} onclick={() => attempts.run(() => begin(`daily/${name}`, name))}>
                {t(deal.table ? "daily-page.carry-on" : "play-now")}<span class="unseen">: {t(name)}</span>
              </button>
            {:else}
              <div class="figures">{#each figuresOf({ ...deal, expert: null }) as part}<div>{part}</div>{/each}</div>
              <a class="button way" href={to(`result/${deal.key}`)} onclick={follow}>
                {t("daily-page.result")}<span class="unseen">: {t(name)}</span>
              </a>
            {/if}
          </Tile>
        {/if}
      {/snippet}
    </Tiles>
    <p class="muted">
      {t("daily-page.next", { time: timeLeft(deals.endsAt - Math.max(now, Date.now())) })}
      {#if streak.longest > streak.days}{t("daily-page.longest", { days: streak.longest })}{/if}
      {t("daily-page.trust")}
    </p>
    {#if earlier.length}
      <h2>{t("daily-page.earlier")}</h2>
      <ul class="rows">
        {#each earlier as deal (deal.key)}
          <Row
            path="result/{deal.key}"
            icon={deal.day ? "calendar" : "bolt"}
            title="{t(deal.game)} · {deal.day ? dayName(deal.day) : t('challenge')}"
            line={figuresOf(deal).join(" · ")}
          />
        {/each}
      </ul>
    {/if}
    {#if IN_APP}<PasteChallenge />{/if}
  {:else if deals.problem}
    <p class="note problem" role="alert">{explain(deals.problem)}</p>
    <button type="button" class="button" onclick={() => deals.refresh()}>{t("try-again")}</button>
  {:else}
    <p role="status">{t("loading")}</p>
  {/if}
</Place>

<style>
h2 {
  font-size: clamp(1.1rem, 2.4vw, 1.6rem);
}
.way {
  margin-bottom: 8px;
}
.figures {
  font-size: 0.8rem;
  font-weight: 600;
  line-height: 1.15;
}
ul {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(290px, 40%)), 1fr));
  gap: 5px var(--gap);
}
</style>
