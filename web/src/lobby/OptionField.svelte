<script lang="ts">
import { optionId, same, valueLabel } from "../lib/options";
import { t } from "../lib/texts";
import Toggle from "../ui/Toggle.svelte";
import type { Option } from "../wire/replies";

interface Props {
  game: string;
  option: Option;
  value: unknown;
  /** Under its group's heading, an option needs less of a name. */
  grouped?: boolean;
  onchange: (value: unknown) => void;
}

const { game, option, value, grouped = false, onchange }: Props = $props();
const id = $derived(optionId(game, option.name));
const label = $derived(t(grouped ? `${id}.short` : id));
// A cycle, and a choice that sets others, have long names.
const wide = $derived(option.kind === "cycle" || Object.keys(option.effects).length > 0);
const offered: unknown[] = $derived(
  option.offered.some((one) => same(one, value)) ? option.offered : [value, ...option.offered],
);
</script>

{#if option.kind === "flag"}
  <Toggle {label} help={t(`${id}.help`)} checked={value === true} {onchange} />
{:else}
  <label class={["row", { wide }]}>
    <span class="grow">{label}<span class="muted">{t(`${id}.help`)}</span></span>
    <select
      class="field"
      name={option.name}
      value={offered.findIndex((one) => same(one, value))}
      onchange={(event) => onchange(offered[event.currentTarget.selectedIndex])}
    >
      {#each offered as one, place}<option value={place}>{valueLabel(option.name, one)}</option>{/each}
    </select>
  </label>
{/if}

<style>
label {
  font-weight: 500;
}
.muted {
  display: block;
  font-weight: 400;
}
select {
  max-width: 48%;
  min-width: 68px;
}
.wide {
  flex-direction: column;
  align-items: stretch;
}
.wide select {
  max-width: none;
}
</style>
