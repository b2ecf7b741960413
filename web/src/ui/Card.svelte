<!-- A card as wide as `width`, face down when `card` is null. -->
<script lang="ts">
import { faceOf } from "../lib/faces.svelte";
import back from "./back.svg";

const { card, width }: { card: string | null; width: number } = $props();
</script>

<img
  src={card ? faceOf(card) : back}
  alt=""
  draggable="false"
  style:width="{width}px"
  style:height="{width * 1.4}px"
  style:border-radius="{width * 0.08}px"
/>

<style>
img {
  display: block;
  flex: none;
  background: var(--paper);
  box-shadow:
    0 0 0 0.5px rgb(0 0 0 / 0.4),
    -1px 2px 4px rgb(0 0 0 / 0.3);
  -webkit-touch-callout: none;
}
</style>
