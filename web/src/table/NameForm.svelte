<!-- Asks for the name to sit down with, which becomes the player's own. -->
<script lang="ts">
import { keep, me } from "../player/me.svelte";
import NameField from "../ui/NameField.svelte";

const { action, onname }: { action: string; onname: (name: string) => void } = $props();

function sit(name: string) {
  if (name !== me.person.name) keep("name", { type: "rename", name });
  onname(name);
}
</script>

<NameField initial={me.person.name} {action} onname={sit} />
