<!-- A board on a team's scorecard: its score at each table, and the IMPs. -->
<script lang="ts">
import { figure } from "../lib/texts";
import type { EventInfo, Line, Traveller } from "../wire/events";

const { event, sheet, team }: { event: EventInfo; sheet: Traveller; team: number } = $props();

function scoreAt({ pairs, score, done }: Line): string {
  const side = event.pairs[pairs[0]].team === team ? 0 : 1;
  if (score?.awarded) return `${score.awarded[side]}%`;
  if (!score || score.score_ns === null) return done ? "?" : "–";
  return figure(side ? -score.score_ns : score.score_ns, true);
}
</script>

{#each sheet.lines as line}<span class="cell">{scoreAt(line)}</span>{/each}
<strong class="cell">{sheet.swings ? figure(sheet.swings[team], true) : ""}</strong>
