<script lang="ts">
import { tick } from "svelte";
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { Removals } from "../lib/removals.svelte";
import { gameInfo } from "../lib/room.svelte";
import { follow, to } from "../lib/router.svelte";
import { ignoreSecondTap } from "../lib/taps";
import { language, listOf, t } from "../lib/texts";
import { timeLeft } from "../table/slow/time";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import Removed from "../ui/Removed.svelte";
import type { Listing } from "../wire/replies";
import type { ListedGames } from "./games.svelte";
import { isUrgent, type ListName, onTheClock } from "./listings";

interface Props {
  heading: string;
  games: ListedGames;
  list: ListName;
}

const { heading, games, list }: Props = $props();
const FEW = 2;
const MOST_ON_THE_CLOCK = 6;

let expanded = $state(false);
const removals = new Removals<Listing>(
  ({ id }) => id,
  async ({ id }, hidden) => {
    await api(`tables/${id}/hidden`, { hidden });
    await games.refresh();
  },
);
const listed = $derived(removals.among(games.lists[list]));
// A table whose time is running is not left behind a button.
const few = $derived(Math.max(FEW, Math.min(onTheClock(listed).length, MOST_ON_THE_CLOCK)));
const hasOlder = $derived(games.hasOlder(list));
const attempts = new Attempts();
let rows: HTMLElement | undefined = $state();

async function showOlder() {
  const shown = listed.length;
  expanded = true;
  await games.showOlder(list);
  await tick();
  // The button has moved below the new games, or is gone.
  rows?.children[Math.min(shown, listed.length - 1)]?.querySelector("a")?.focus();
}

function title({ summary: { event, game, preset } }: Listing): string {
  if (event !== null) return event || t(`event-format-${preset}`);
  const standard = preset === gameInfo(game).presets[0].name;
  return standard ? t(game) : `${t(game)} (${t(`${game}-preset-${preset}`)})`;
}

function company({ seat, summary }: Listing): string {
  if (summary.fixed === "daily") return t("daily-deal.of", { game: summary.game });
  if (summary.fixed) return t("challenge");
  if (summary.event !== null && ["class", "homework"].includes(summary.preset))
    return t("class.by", { name: summary.names[0] || t("former-player") });
  const others = summary.names.flatMap((name, number) => {
    if (summary.former.includes(number)) return t("former-player");
    return name === null || number === seat ? [] : name || t("guest");
  });
  if (others.length) return t("with-names", { names: listOf(others) });
  return summary.phase === "gathering" ? t("with-friends") : t("against-bots");
}

function dateFormat(seconds: number): Intl.DateTimeFormatOptions {
  const thisYear = new Date(seconds * 1000).getFullYear() === new Date().getFullYear();
  return thisYear ? { day: "numeric", month: "short" } : { dateStyle: "medium" };
}

function slowMark({ seat, summary }: Listing): string {
  const people = summary.names.filter((name) => name !== null);
  if (!summary.covered.includes(seat)) return t("slow-table");
  return t(summary.covered.length === people.length ? "slow-table.paused" : "bot-covering");
}

function progress({ seat, summary, updated, deadline }: Listing): string {
  if (deadline) return t("slow-table.left", { time: timeLeft(deadline * 1000 - Date.now()) });
  const date = new Date(updated * 1000).toLocaleDateString(language(), dateFormat(updated));
  if (summary.event !== null) return `${t(`listing-event-${summary.phase}`)} · ${date}`;
  const result = summary.winners.includes(seat) ? "won" : "lost";
  const states = { gathering: "gathering", playing: "playing", sheet: "playing", over: result };
  return `${t(`listing-${states[summary.phase]}`, { points: summary.scores[seat] })} · ${date}`;
}
</script>

{#if listed.length || hasOlder}
  <section class="stack">
    <div class="row">
      <h2 class="grow">{heading}</h2>
      {#if listed.length > few}
        <button type="button" class="all" aria-expanded={expanded} onclick={() => (expanded = !expanded)}>
          {expanded ? t("show-fewer") : hasOlder ? t("show-more") : t("show-all", { count: listed.length })}
        </button>
      {/if}
    </div>
    <ul bind:this={rows} class="rows" onclickcapture={ignoreSecondTap}>
      {#each expanded ? listed : listed.slice(0, few) as listing, place (listing.id)}
        <li class={["row", { urgent: isUrgent(listing) && !removals.has(listing) }]}>
          {#if removals.has(listing)}
            <Removed name={title(listing)} onundo={() => removals.restore(listing)} />
          {:else}
            <a class="row grow" href={to(`t/${listing.id}`)} onclick={follow}>
              <div class="grow">
                <p class="clip"><strong>{title(listing)}</strong> · {company(listing)}</p>
                <p class="muted clip">
                  {#if listing.summary.practice}
                    <strong class="mark">{t("practice-tables.mark")}</strong>
                  {:else if listing.your_turn}
                    <strong class={["mark", { turn: isUrgent(listing) }]}>{t("your-turn")}</strong>
                  {:else if listing.summary.slow && listing.summary.phase !== "over"}
                    <strong class="mark">{slowMark(listing)}</strong>
                  {/if}
                  {progress(listing)}
                </p>
              </div>
            </a>
            {#if listing.summary.deals && listing.summary.event === null && gameInfo(listing.summary.game).coach}
              {const label = $derived(t("review.of-match", { title: title(listing) }))}
              <a class="icon-button" href={to(`review/${listing.id}/${listing.summary.deals}`)} aria-label={label} title={label} onclick={follow}>
                <Icon name="chart" />
              </a>
            {/if}
            <IconButton icon="close" label={t("removed.remove", { name: title(listing) })} onclick={() => removals.remove(listing, place)} />
          {/if}
        </li>
      {/each}
    </ul>
    {#if hasOlder && (expanded || listed.length <= few)}
      <button type="button" class="button older" aria-busy={attempts.busy} onclick={() => attempts.run(showOlder)}>
        {t("show-older")}
      </button>
    {/if}
  </section>
{/if}

<style>
section {
  gap: 4px;
}
h2 {
  padding-left: 4px;
  font-size: 1.1rem;
}
/* Taller to the finger than to the eye. */
.all {
  margin-block: -8px -4px;
  padding: 8px 6px 4px 16px;
  font-size: 0.875rem;
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 3px;
}
.older {
  justify-self: center;
  margin-block: 6px;
}
ul {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(290px, 40%)), 1fr));
  gap: 5px var(--gap);
}
@media (min-width: 820px) and (min-height: 500px) {
  section {
    gap: 8px;
  }
  h2 {
    font-size: 1.35rem;
  }
}
</style>
