<!-- The line above the hand: the player's own plate, what is wanted, and the buttons for it. -->
<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  y: number;
  text: string;
  urgent: boolean;
  plate?: Snippet;
  children?: Snippet;
}

const { y, text, urgent, plate, children }: Props = $props();
</script>

<div class="prompt row" style:top="{y}px">
  {@render plate?.()}
  <p class={["grow", { urgent }]} role="status">{text}</p>
  {@render children?.()}
</div>

<style>
.prompt {
  position: absolute;
  left: 50%;
  z-index: 45;
  width: min(100% - 16px, 720px);
  transform: translate(-50%, -50%);
}
p {
  font-size: clamp(0.88rem, 2.6vmin, 1.2rem);
  line-height: 1.1;
  text-align: center;
  text-shadow: 0 1px 3px rgb(0 0 0 / 0.6);
}
/* Beside a button, a long name would push the words over the cards. */
p:has(+ :global(button)) {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  line-clamp: 3;
  overflow: hidden;
  overflow-wrap: anywhere;
}
.urgent {
  color: #ffe39c;
  font-weight: 700;
}
@media (min-width: 600px) {
  /* Balances the plate, so that the words sit over the middle of the hand. */
  p:last-child:not(:first-child) {
    padding-right: clamp(60px, 14vmin, 140px);
  }
}
</style>
