<!-- A convention card as a club prints it: the system, its calls by topic, and the carding. -->
<script lang="ts">
import { api } from "../../lib/api";
import { explain } from "../../lib/explain";
import { valueLabel } from "../../lib/options";
import { has, loadTexts, partsOf, t } from "../../lib/texts";
import type { CardLine, WrittenCard } from "../../wire/convention-card";
import type { ConventionCard } from "../../wire/events";
import Call from "./Call.svelte";
import { systemLabel } from "./conventions";
import { callName, explanationDetails } from "./words";

const { card }: { card: ConventionCard } = $props();
// A table sends its options again with any news, and the card must not fold up as it is read.
const asked = $derived(JSON.stringify(card));
const loading = $derived(
  Promise.all([api<WrittenCard>("convention-card", JSON.parse(asked)), loadTexts("conventions")]),
);
// Two-way checkback replaces the other, and transfers to the minors need those to the majors.
const inForce = $derived({
  ...card,
  checkback: card.checkback && !card.two_way_checkback,
  minor_transfers: card.minor_transfers && card.transfers,
});
const played = $derived(Object.entries(inForce).filter(([, value]) => value === true));

/** Some switches are a different convention in each system. */
function switchLabel(name: string): string {
  const own = `written-card-${name}`;
  return has(own) ? t(own, { system: card.system }) : t(`bridge-card-${name}`);
}

/** The opponents' calls go in brackets, and their passes are left out. */
function auctionLabel(calls: string[]): string {
  const words = calls.flatMap((call, at) => {
    const theirs = (calls.length - at) % 2;
    return theirs ? (call === "P" ? [] : [`(${callName(call)})`]) : [callName(call)];
  });
  return [...words, "?"].join(" – ");
}
</script>

{#snippet rows(lines: CardLine[])}
  <dl>
    {#each lines as { calls, meaning, answers }}
      <dt>{#each calls as call}<Call {call} />{" "}{/each}</dt>
      <dd>
        {t(`call-${meaning.name}`)}
        <span class="muted">{explanationDetails(meaning)}</span>
      </dd>
      {#if answers.length}
        <dd class="answers">
          <details><summary class="muted">{t("written-card.answers")}</summary>{@render rows(answers)}</details>
        </dd>
      {/if}
    {/each}
  </dl>
{/snippet}

{#await loading}
  <p role="status">{t("loading")}</p>
{:then [{ sections }]}
  <div class="note stack approach">
    <h3>{systemLabel(card.system)}</h3>
    <p>{t(`written-card-system.${card.system}`)}</p>
    <ul>
      <li>{t("bridge-card-notrump")}: {valueLabel("ns_notrump", card.notrump)}</li>
      {#each played as [name]}<li>{switchLabel(name)}</li>{/each}
      <li>{t("bridge-card-notrump_defence")}: {valueLabel("ns_notrump_defence", card.notrump_defence)}</li>
    </ul>
  </div>
  <div>
    {#each sections as { name, auctions }}
      <details class="topic" data-topic={name} open={name === "openings"}>
        <summary>{t(`written-card-topic.${name}`)}</summary>
        {#each auctions as { calls, asked, lines }}
          {#if calls.length}
            <h4>{auctionLabel(calls)} {#if asked}<span class="muted">{t(`call-${asked}`)}</span>{/if}</h4>
          {/if}
          {@render rows(lines)}
        {/each}
      </details>
    {/each}
    <details class="topic" data-topic="carding">
      <summary>{t("written-card-topic.carding")}</summary>
      {#each partsOf("written-card-carding") as part}
        {const [occasion, rule] = $derived(t(part).split("\n"))}
        <h4>{occasion}</h4>
        <p>{rule}</p>
      {/each}
    </details>
  </div>
  <p class="muted">{t("written-card.key")}</p>
{:catch error}
  <p class="note problem" role="alert">{explain(error)}</p>
{/await}

<style>
.approach {
  gap: 4px;
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin: 2px 0 0;
  padding: 0;
  list-style: none;
}
li {
  padding: 1px 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: white;
  font-size: 0.85rem;
}
.topic {
  border-bottom: 1.5px solid var(--line);
}
.topic[open] {
  padding-bottom: 10px;
}
.topic > summary {
  padding-block: 10px;
  font-weight: 700;
}
h4 {
  margin: 8px 0 4px;
  padding: 3px 8px;
  border-radius: 6px;
  background: #f3e6bf;
}
dl {
  display: grid;
  grid-template-columns: minmax(4.3em, min-content) minmax(0, 1fr);
  gap: 6px 8px;
  margin: 0;
  line-height: 1.25;
}
dt {
  grid-column: 1;
}
dd {
  grid-column: 2;
  margin: 0;
}
dd > .muted,
h4 .muted {
  display: block;
  font-weight: 400;
}
.answers {
  margin-top: -6px;
}
.answers dl {
  grid-template-columns: minmax(2.6em, min-content) minmax(0, 1fr);
  font-size: 0.92rem;
}
</style>
