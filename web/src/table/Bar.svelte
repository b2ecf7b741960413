<script lang="ts">
import type { Snippet } from "svelte";
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";

interface Props {
  title: string;
  /** The event that the back arrow leads to, in place of the first page. */
  event?: string | null;
  children: Snippet;
}

const { title, event, children }: Props = $props();
const back = $derived(t(event ? "event.back" : "go-home"));
</script>

<header>
  <a class="icon-button" href={event ? `t/${event}` : "./"} aria-label={back} title={back} onclick={follow}>
    <Icon name="back" />
  </a>
  <h1 class="grow clip">{title}</h1>
  {@render children()}
</header>

<style>
header {
  display: flex;
  align-items: center;
  height: 44px;
  background: #072017;
  box-shadow: 0 1px 0 rgb(240 203 115 / 0.25);
}
h1 {
  color: var(--gold);
  font-size: 1.15rem;
}
</style>
