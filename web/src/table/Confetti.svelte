<script lang="ts">
import { SYMBOLS } from "../lib/cards";

const COLOURS = ["#f0cb73", "#ef5a6f", "#fbf5e6"];
const pieces = Array.from({ length: 44 }, (_, index) => ({
  symbol: Object.values(SYMBOLS)[index % 4],
  colour: COLOURS[index % 3],
  left: Math.random() * 100,
  delay: Math.random() * 1.6,
  size: 16 + Math.random() * 20,
}));
</script>

<div aria-hidden="true">
  {#each pieces as { symbol, colour, left, delay, size }}
    <span style:left="{left}%" style:color={colour} style:font-size="{size}px" style:animation-delay="{delay}s">
      {symbol}
    </span>
  {/each}
</div>

<style>
div {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
span {
  position: absolute;
  top: -60px;
  animation: fall 2.8s ease-in;
}
@keyframes fall {
  to {
    transform: translate(30px, 115vh) rotate(480deg);
  }
}
</style>
