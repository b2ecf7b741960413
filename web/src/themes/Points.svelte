<!-- Each hand's high-card points, placed as the hands are. -->
<script lang="ts">
import { COMPASS } from "../games/bridge/words";
import { t } from "../lib/texts";
import { pointsOf } from "./boards";

const { hands }: { hands: string[][] } = $props();
</script>

<div>
  <small>{t("dealing.hcp")}</small>
  {#each hands as hand, seat}<span style:grid-area={COMPASS[seat]}>{pointsOf(hand)}</span>{/each}
</div>

<style>
div {
  display: grid;
  grid-template-areas: ". north ." "west unit east" ". south .";
  align-items: center;
  gap: 0 0.4em;
  width: fit-content;
  margin: auto;
  text-align: center;
}
small {
  grid-area: unit;
  font-size: 0.75em;
}
</style>
