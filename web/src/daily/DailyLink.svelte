<!-- On the first page: the way to today's deals, with the player's streak. -->
<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import { TodaysDeals } from "./today.svelte";

const deals = new TodaysDeals("low");
const days = $derived(deals.today?.streak.days ?? 0);
const left = $derived(deals.today?.deals.filter(({ score }) => score === null).length ?? 0);
const played = $derived(left < (deals.today?.deals.length ?? 0));
const line = $derived.by(() => {
  if (played) return t("daily-deal.some", { left });
  return days ? t("daily-deal.keep", { days: days + 1 }) : t("daily-deal.new");
});
</script>

<a class={["daily row", { played }]} href={to("daily")} onclick={follow}>
  <Icon name="calendar" />
  <span class="words grow"><strong>{t("daily-deal")}</strong> <span class="muted clip">{line}</span></span>
  {#if days}
    <span class="chip" role="img" aria-label={t("daily-deal.streak", { days })}><Icon name="flame" size={16} />{days}</span>
  {/if}
  <Icon name="next" size={18} />
</a>

<style>
a {
  min-height: 40px;
  padding: 2px 6px 2px 12px;
  border-radius: 14px;
  background: var(--glass);
  box-shadow: inset 0 0 0 1.5px var(--gold);
  line-height: 1.2;
  text-decoration: none;
}
a:hover,
.chip {
  color: var(--gold);
}
.played {
  box-shadow: none;
}
.words {
  display: grid;
}
.muted {
  font-size: 0.8rem;
}
.chip {
  gap: 2px;
  padding: 0;
  background: none;
  font-size: 1rem;
  font-weight: 700;
}
@media (min-width: 600px) {
  .words {
    display: flex;
    align-items: baseline;
    gap: 12px;
  }
  .muted {
    font-size: 0.875rem;
  }
}
@media (min-width: 820px) and (min-height: 500px) {
  a {
    gap: 12px;
    padding: 14px 18px;
  }
  strong {
    font: 600 1.25rem var(--display);
  }
}
</style>
