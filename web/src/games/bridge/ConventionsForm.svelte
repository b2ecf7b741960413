<!-- The house rules for how the bots bid: one system for the table, and each side's card folded. -->
<script lang="ts">
import { t } from "../../lib/texts";
import OptionField from "../../lobby/OptionField.svelte";
import type { AgreementsProps } from "../../table/game";
import Segments from "../../ui/Segments.svelte";
import { cardOf, offered, SIDES, systemLabel, systems } from "./conventions";
import ReadCard from "./ReadCard.svelte";

const { values, onchange }: AgreementsProps = $props();
</script>

{#snippet fields(start: string, grouped: boolean)}
  {#each offered(start, values) as option (option.name)}
    <OptionField game="bridge" {option} {grouped} value={values[option.name]} onchange={(value) => onchange({ [option.name]: value })} />
  {/each}
{/snippet}

{@render fields("goal", false)}
<Segments
  label={t("bridge-system")}
  values={systems()}
  chosen={values.ns_system === values.ew_system ? String(values.ns_system) : ""}
  name={systemLabel}
  onchange={(system) => onchange({ ns_system: system, ew_system: system })}
/>
{#each SIDES as side}
  {const card = $derived(cardOf(values, side))}
  <details data-side={side}>
    <summary>{t(`bridge-group-${side}`)} <span class="muted">{systemLabel(card.system)}</span></summary>
    <section class="stack" aria-label={t(`bridge-group-${side}`)}>
      <p class="muted">{t(`bridge-group-${side}.help`)}</p>
      <ReadCard {card} title={t(`bridge-group-${side}.short`)}>{t("bridge-read-card")}</ReadCard>
      {@render fields(`${side}_`, true)}
    </section>
  </details>
{/each}

<style>
details {
  padding: 4px 12px;
  border: 1.5px solid var(--line);
  border-radius: 12px;
}
summary {
  padding-block: 8px;
}
.muted {
  display: inline-block;
}
section {
  padding-bottom: 8px;
}
</style>
