<!-- One choice among a few, all in sight. -->
<script lang="ts" generics="Value extends string | number">
interface Props {
  label: string;
  values: readonly Value[];
  chosen: Value;
  name: (value: Value) => string;
  onchange: (value: Value) => void;
}

const { label, values, chosen, name, onchange }: Props = $props();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each values as value}
      <button type="button" aria-pressed={value === chosen} onclick={() => onchange(value)}>
        {name(value)}
      </button>
    {/each}
  </div>
</fieldset>

<style>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 4px;
  padding: 0;
  font-weight: 500;
}
div {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}
button {
  flex: auto;
  min-height: 44px;
  padding: 0 7px;
  border: 1.5px solid var(--line);
  border-radius: 10px;
  font-size: 0.92rem;
}
[aria-pressed="true"] {
  border-color: var(--green);
  color: white;
  background: var(--green);
}
</style>
