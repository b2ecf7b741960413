<script lang="ts">
import { sideLabel } from "../games/bridge/words";
import { figure, listOf, t } from "../lib/texts";
import Confetti from "../table/Confetti.svelte";
import Icon from "../ui/Icon.svelte";
import type { EventInfo } from "../wire/events";
import { decimal, hasHolders, holdersName, ownPair, ownTeam, pairHolders, teamName } from "./words";

const { event }: { event: EventInfo } = $props();
const over = $derived(event.phase === "over");
const own = $derived(ownPair(event));
const leads = (team: number) =>
  !!event.teams && event.teams.margins[team] > event.teams.margins[1 - team];
const won = $derived.by(() => {
  const first = event.rankings.flatMap(({ places }) => places).filter(({ rank }) => rank === 1);
  const team = ownTeam(event);
  return over && (team === null ? first.some(({ pair }) => Number(pair) === own) : leads(team));
});

function members(team: number): string {
  const slots = event.pairs.filter((pair) => pair.team === team).flatMap((pair) => pair.slots);
  const people = slots.filter((slot) => hasHolders(event, slot));
  const bots = slots.length - people.length;
  const names = people.map((slot) => holdersName(event, slot));
  return listOf(bots ? [...names, t("event-bot-count", { count: bots })] : names);
}
</script>

<section class="panel paper stack" data-role="standings">
  <div>
    <h2>{t(`event-${event.teams ? "score" : "standings"}${over ? ".final" : ""}`)}</h2>
    {#if !over && own >= 0}<p class="muted">{t("event-standings.partial")}</p>{/if}
  </div>
  {#if event.teams}
    <div class="teams">
      {#each event.teams.imps as imps, team}
        <div class={{ own: ownTeam(event) === team }} data-team={team}>
          <h3>{#if over && leads(team)}<Icon name="crown" size={20} />{/if}{teamName(team)}</h3>
          <p class="muted">{members(team)}</p>
          <p><span class="imps">{imps}</span> {t("event-standings.imps")}</p>
          <p>{t("event-standings.victory-points", { points: decimal(event.teams.victory_points[team]) })}</p>
        </div>
      {/each}
    </div>
    {const { imps, margins } = $derived(event.teams)}
    {#if margins.some((margin, team) => margin !== imps[team] - imps[1 - team])}
      <p class="muted">{t("event-standings.unbalanced", { first: figure(margins[0], true), second: figure(margins[1], true) })}</p>
    {/if}
  {/if}
  {#each event.rankings as { side, places }}
    <table class="ledger">
      <thead>
        <tr>
          <th scope="col" colspan="2">{side === null ? t("event-standings.pair") : sideLabel(side)}</th>
          <th scope="col">{t("event-standings.points")}</th>
          <th scope="col">%</th>
        </tr>
      </thead>
      <tbody>
        {#each places as { rank, pair, points, percent }}
          <tr class={{ own: Number(pair) === own }}>
            <td class="rank">{rank}</td>
            <td class="names"><bdi>{pairHolders(event, Number(pair))}</bdi></td>
            <td>{decimal(points, 1)}</td>
            <td><strong>{decimal(percent)}</strong></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
  {#if won}<Confetti />{/if}
</section>

<style>
section {
  position: relative;
  overflow: hidden;
}
.teams {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
  text-align: center;
}
.teams > div {
  display: grid;
  grid-template-rows: auto 1fr auto auto;
  padding: 10px 6px;
  border-radius: 12px;
  overflow-wrap: anywhere;
}
h3 {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 4px;
  font-size: 1.05rem;
}
.imps {
  font: 600 2.4rem var(--display);
}
.own {
  background: #e2efe2;
}
.rank {
  width: 2em;
}
.ledger .names {
  width: 60%;
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
