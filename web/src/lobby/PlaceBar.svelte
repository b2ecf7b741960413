<!-- The head of a place or of a page in it, with the ways to the others. On a phone they are at the foot. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { IN_APP } from "../lib/backend";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { me } from "../player/me.svelte";
import You from "../player/You.svelte";
import Icon from "../ui/Icon.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";

const PLACES = {
  play: { path: "", icon: "cards" },
  learn: { path: "learn", icon: "bulb" },
  groups: { path: "groups", icon: "people" },
  tools: { path: "tools", icon: "toolbox" },
} as const;

interface Props {
  place: keyof typeof PLACES;
  title: string;
  /** A page within the place, with an arrow back to it. */
  inner?: boolean;
  children?: Snippet;
}

const { place, title, inner = false, children }: Props = $props();
const places = Object.entries(PLACES).filter(([name]) => !IN_APP || name !== "groups");
let showingYou = $state(false);
</script>

<header class={["row", { inner }]}>
  {#if inner}
    {const label = $derived(t("places.back", { place: t(`places.${place}`) }))}
    <a class="icon-button" href={to(PLACES[place].path)} aria-label={label} title={label} onclick={follow}>
      <Icon name="back" />
    </a>
  {/if}
  <h1 class="grow clip">{title}</h1>
  {@render children?.()}
  <LanguageButton />
  <nav class="places" aria-label={t("places")}>
    {#each places as [name, { path, icon }] (name)}
      {const here = $derived(inner ? "true" : "page")}
      <a href={to(path)} aria-current={name === place ? here : undefined} onclick={follow}>
        <Icon name={icon} />{t(`places.${name}`)}
      </a>
    {/each}
    <button type="button" class="you" onclick={() => (showingYou = true)}>
      <Icon name="person" />
      {#if me.person.name}<span class="unseen">{t("you")}:</span>{/if}
      <bdi class="clip">{me.person.name || t("you")}</bdi>
    </button>
  </nav>
</header>
{#if showingYou}<You onclose={() => (showingYou = false)} />{/if}

<style>
header {
  gap: 6px;
  height: 46px;
  padding: 0 max(10px, 50% - 520px);
  background: var(--bar);
  box-shadow: 0 1px 0 rgb(240 203 115 / 0.25);
}
h1 {
  color: var(--gold);
  font-size: 1.5rem;
  line-height: 1.3;
}
/* A place's name is never cut. The player's gives way. */
header:not(.inner) h1 {
  flex: 1 0 auto;
}
.inner h1 {
  font-size: 1.2rem;
}
.icon-button {
  margin-inline: -10px -8px;
}
nav {
  display: flex;
  align-self: stretch;
  min-width: 0;
}
nav > * {
  position: relative;
  display: flex;
  flex: auto;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 48px;
  padding: 0 5px;
  color: var(--muted);
  font-size: 0.78rem;
  line-height: 1.2;
  font-weight: 600;
  text-decoration: none;
  outline-offset: -3px;
}
nav > a {
  flex-shrink: 0;
}
[aria-current] {
  color: var(--gold);
  background: rgb(240 203 115 / 0.1);
  box-shadow: inset 0 -3px 0 var(--gold);
}
bdi {
  max-width: 4.5em;
}
@media (hover: hover) {
  nav > :hover {
    color: var(--gold);
  }
}
@media (max-width: 719px) {
  header > :global(.small) {
    padding-inline: 9px;
    font-size: 0.8rem;
  }
  /* Beside another button, there is room for the language's name alone. */
  header > :global(.small ~ .small svg) {
    display: none;
  }
}
@media (min-width: 600px) and (max-width: 719px) {
  header {
    gap: 4px;
  }
  nav > * {
    min-width: 42px;
    padding: 0 3px;
    font-size: 0.7rem;
  }
  bdi {
    max-width: 3.4em;
  }
}
@media (max-width: 599px) {
  nav {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--bar);
    box-shadow: 0 -1px 0 rgb(240 203 115 / 0.25);
  }
  nav > * {
    min-width: max-content;
    height: 52px;
    padding: 0 2px;
    font-size: 0.78rem;
  }
  /* A long name gives way to the places. */
  nav > .you {
    flex: 1 1 48px;
    min-width: 44px;
  }
  .you bdi {
    max-width: 100%;
  }
  :global(.screen:has(.places)) {
    padding-bottom: calc(52px + env(safe-area-inset-bottom));
  }
  :global(html:has(.places)) {
    scroll-padding-bottom: 60px;
  }
}
@media (min-width: 820px) and (min-height: 500px) {
  header {
    gap: 10px;
    height: 64px;
  }
  h1 {
    font-size: 2.2rem;
  }
  nav > * {
    padding: 0 10px;
  }
}
@media (min-width: 1100px) and (min-height: 500px) {
  nav > * {
    flex-direction: row;
    gap: 6px;
    padding: 0 9px;
    font-size: 0.95rem;
  }
  bdi {
    max-width: 6em;
  }
}
</style>
