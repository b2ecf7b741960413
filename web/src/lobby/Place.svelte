<!-- The frame that the places share. -->
<script lang="ts">
import type { ComponentProps, Snippet } from "svelte";
import { t } from "../lib/texts";
import PlaceBar from "./PlaceBar.svelte";

interface Props {
  place: ComponentProps<typeof PlaceBar>["place"];
  /** For a page within the place. */
  title?: string;
  /** A button for the bar. */
  action?: Snippet;
  children: Snippet;
}

const { place, title, action, children }: Props = $props();
const name = $derived(title ?? (place === "play" ? "" : t(`places.${place}`)));
</script>

<svelte:head><title>{name ? `${name} · Tapete` : "Tapete"}</title></svelte:head>

<div class="screen">
  <PlaceBar {place} title={name || "Tapete"} inner={!!title} children={action} />
  <main class="stack">{@render children()}</main>
</div>

<style>
main {
  --gap: 8px;
  gap: var(--gap);
  max-width: 1060px;
  margin: auto;
  padding: var(--gap) 10px 16px;
}
@media (min-width: 820px) and (min-height: 500px) {
  main {
    --gap: 18px;
    padding-top: 28px;
  }
}
</style>
