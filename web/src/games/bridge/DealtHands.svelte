<!-- The four hands as they were dealt, folded away until asked for. -->
<script lang="ts">
import { t } from "../../lib/texts";
import HandDiagram from "./HandDiagram.svelte";

const { hands }: { hands: (string[] | null)[] } = $props();
</script>

<details ontoggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}>
  <summary>{t("bridge-hands")}</summary>
  <HandDiagram hands={hands.map((hand) => hand ?? [])} compact />
</details>

<style>
summary {
  padding: 9px 0;
}
</style>
