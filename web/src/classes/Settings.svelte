<!-- What the teacher allows. She can change any of it in mid-class. -->
<script lang="ts">
import { t } from "../lib/texts";
import Toggle from "../ui/Toggle.svelte";
import type { ClassSettings } from "../wire/classes";

interface Props {
  settings: ClassSettings;
  homework: boolean;
  onchange: (setting: keyof ClassSettings, on: boolean) => void;
}

const { settings, homework, onchange }: Props = $props();
const names = $derived([
  ...(["hints", "take_backs", "notes_first"] as const),
  ...(homework ? [] : (["together"] as const)),
]);
</script>

{#each names as name (name)}
  <Toggle label={t(`class-setting-${name}`)} help={t(`class-setting-${name}.help`)} checked={settings[name]} onchange={(on) => onchange(name, on)} />
{/each}
