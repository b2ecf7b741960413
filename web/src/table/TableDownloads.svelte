<!-- A table's record, and the other files that its game can be saved as. -->
<script lang="ts">
import { gameModule } from "../games";
import Downloads from "../ui/Downloads.svelte";

const { id, game }: { id: string; game: string } = $props();
</script>

<Downloads source="tables/{id}" files={[...(gameModule(game).downloads ?? []), { file: "record.jsonl" }]} />
