<script lang="ts">
import Icon, { type IconName } from "./Icon.svelte";

interface Props {
  icon: IconName;
  label: string;
  badge?: number;
  onclick: () => void;
}

const { icon, label, badge = 0, onclick }: Props = $props();
</script>

<button type="button" class="icon-button" aria-label={label} title={label} {onclick}>
  <Icon name={icon} />
  {#if badge}<span>{badge}</span>{/if}
</button>

<style>
span {
  position: absolute;
  top: 3px;
  right: 1px;
  min-width: 18px;
  border-radius: 9px;
  color: white;
  background: var(--red);
  font-size: 12px;
  font-weight: 700;
  line-height: 18px;
}
</style>
