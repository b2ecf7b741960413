<script lang="ts">
import ClassTile from "../classes/ClassTile.svelte";
import EventTile from "../events/EventTile.svelte";
import FilesTile from "../files/FilesTile.svelte";
import { IN_APP } from "../lib/backend";
import PadTile from "../pad/PadTile.svelte";
import { gamesWithPad } from "../pad/pad";
import OpenRecord from "../review/OpenRecord.svelte";
import BoardsTile from "../themes/BoardsTile.svelte";
import Place from "./Place.svelte";
import ToolTile from "./ToolTile.svelte";
</script>

<Place place="tools">
  <div class="stack">
    {#if gamesWithPad().length}<PadTile />{/if}
    {#if !IN_APP}<EventTile /><ClassTile />{/if}
    <FilesTile />
    <BoardsTile />
    <ToolTile id="record-tool" icon="chart"><OpenRecord /></ToolTile>
  </div>
</Place>

<style>
div {
  justify-self: center;
  gap: var(--gap);
  width: min(100%, 760px);
}
</style>
