<script lang="ts">
import { api } from "../lib/api";
import { Removals } from "../lib/removals.svelte";
import { gameInfo } from "../lib/room.svelte";
import { follow } from "../lib/router.svelte";
import { language, listOf, t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import Removed from "../ui/Removed.svelte";
import type { Listing } from "../wire/replies";

interface Props {
  all: Listing[];
  finished: boolean;
  /** Fetches the list again. */
  onchange: () => Promise<void>;
}

const { all, finished, onchange }: Props = $props();
const FEW = 2;

let expanded = $state(false);
const removals = new Removals<Listing>(
  ({ id }) => id,
  async ({ id }, hidden) => {
    await api(`tables/${id}/hidden`, { hidden });
    await onchange();
  },
);
const listed = $derived(
  removals.among(
    all
      .filter(({ summary }) => (summary.phase === "over") === finished)
      .sort((one, other) => Number(other.your_turn) - Number(one.your_turn)),
  ),
);

function title({ summary: { event, game, preset } }: Listing): string {
  if (event !== null) return event || t(`event-format-${preset}`);
  const standard = preset === gameInfo(game).presets[0].name;
  return standard ? t(game) : `${t(game)} (${t(`${game}-preset-${preset}`)})`;
}

function company({ seat, summary }: Listing): string {
  const others = summary.names.flatMap((name, number) => {
    if (summary.former.includes(number)) return t("former-player");
    return name === null || number === seat ? [] : name || t("guest");
  });
  if (others.length) return t("with-names", { names: listOf(others) });
  return summary.phase === "gathering" ? t("with-friends") : t("against-bots");
}

function progress({ seat, summary, updated }: Listing): string {
  const date = new Date(updated * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
  if (summary.event !== null) return `${t(`listing-event-${summary.phase}`)} · ${date}`;
  const result = summary.winners.includes(seat) ? "won" : "lost";
  const phase = finished ? result : summary.phase === "gathering" ? "gathering" : "playing";
  return `${t(`listing-${phase}`, { points: summary.scores[seat] })} · ${date}`;
}
</script>

{#if listed.length}
  <section class="stack">
    <h2>{t(finished ? "finished-games" : "unfinished-games")}</h2>
    <ul class="plain-list">
      {#each expanded ? listed : listed.slice(0, FEW) as listing, place (listing.id)}
        <li class="row">
          {#if removals.has(listing)}
            <Removed name={title(listing)} onundo={() => removals.restore(listing)} />
          {:else}
            <a class="row grow" href="t/{listing.id}" onclick={follow}>
              <div class="grow">
                <p class="clip"><strong>{title(listing)}</strong> · {company(listing)}</p>
                <p class="muted clip">
                  {#if listing.your_turn}<strong class="turn">{t("your-turn")}</strong>{/if}
                  {progress(listing)}
                </p>
              </div>
            </a>
            {#if listing.summary.deals && listing.summary.event === null && gameInfo(listing.summary.game).coach}
              {const label = $derived(t("review.of-match", { title: title(listing) }))}
              <a class="icon-button" href="review/{listing.id}/{listing.summary.deals}" aria-label={label} title={label} onclick={follow}>
                <Icon name="chart" />
              </a>
            {/if}
            <IconButton icon="close" label={t("removed.remove", { name: title(listing) })} onclick={() => removals.remove(listing, place)} />
          {/if}
        </li>
      {/each}
    </ul>
    {#if listed.length > FEW && !expanded}
      <button type="button" class="button small" onclick={() => (expanded = true)}>
        {t("show-all", { count: listed.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
section {
  gap: 8px;
}
h2 {
  font-size: 1.15rem;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr));
  gap: 6px 14px;
}
li {
  gap: 0;
  min-height: 58px;
  border-radius: 14px;
  background: var(--glass);
}
a.row {
  padding: 8px 10px 8px 16px;
  text-decoration: none;
}
li > :global(.icon-button) {
  align-self: stretch;
  width: 46px;
  height: auto;
  border-left: 1px solid var(--line);
  border-radius: 0;
}
li > :global(.icon-button:last-child) {
  border-radius: 0 14px 14px 0;
}
.turn {
  padding: 1px 8px;
  border-radius: 10px;
  color: var(--ink);
  background: var(--gold);
}
a:hover {
  color: var(--gold);
}
.button {
  justify-self: center;
}
</style>
