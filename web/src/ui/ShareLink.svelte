<!-- A link for another device, with its QR code; or, while none could work, how to get one. -->
<script lang="ts">
import { onMount, type Snippet, untrack } from "svelte";
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import { tunnel } from "../sharing/tunnel.svelte";
import type { Invitation } from "../wire/replies";
import CopyField from "./CopyField.svelte";
import LanChoice from "./LanChoice.svelte";
import Qr from "./Qr.svelte";

interface Props {
  source: string;
  /** Whether someone has come, so that no help with the network is needed. */
  arrived?: boolean;
  beside: Snippet<[string]>;
  below?: Snippet<[string]>;
}

const { source, arrived = false, beside, below }: Props = $props();
const PATIENCE_MS = 45_000;

let invitation: Invitation | undefined = $state();
let problem: unknown = $state();
let waitedLong = $state(false);
let loads = 0;
let tunnelKnown = $state(false);
const publicUrl = $derived(tunnel.status.url);

/** With `opening`, first asks that route to open the room to the home network. */
async function load(opening?: string) {
  try {
    if (opening) await api(opening, {});
    const asked = ++loads;
    const answer = await api<Invitation>(source);
    if (asked !== loads) return;
    invitation = answer;
    problem = undefined;
  } catch (error) {
    problem = error;
  }
}

tunnel.refresh().then(() => (tunnelKnown = true));
onMount(() => tunnel.showing());
// The link follows the public address as it comes and goes, so that a dead one is never shown.
$effect(() => {
  void publicUrl;
  if (!tunnelKnown) return;
  invitation = undefined;
  untrack(load);
});
$effect(() => {
  if (!invitation?.link) return;
  const timer = setTimeout(() => (waitedLong = true), PATIENCE_MS);
  return () => clearTimeout(timer);
});
</script>

{#if invitation?.link}
  {const { url, qr } = $derived(invitation.link)}
  <div class="row top">
    <Qr rows={qr} />
    <div class="grow">{@render beside(url)}</div>
  </div>
  <CopyField label={t("link")} shared={{ url }} />
  {@render below?.(url)}
  {#if invitation.lan_only && !arrived}
    <details class="muted" open={waitedLong}>
      <summary>{t("nobody-arrives")}</summary>
      <ul>
        {#each ["wifi", "guest", "firewall", "far"] as cause}
          <li>{t(`nobody-arrives.${cause}`)}</li>
        {/each}
      </ul>
      <LanChoice onchoose={(address) => load(`lan?address=${address}`)} />
    </details>
  {/if}
{:else if invitation}
  <p>{t("room-is-private")}</p>
  {#if invitation.can_open_lan}
    <button type="button" class="button primary" onclick={() => load("lan")}>{t("open-lan")}</button>
  {:else}
    <p class="note">{t("error-own-browser-only")}</p>
  {/if}
{/if}
{#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
{#if tunnelKnown && tunnel.status.can_change}
  {#await import("../sharing/TunnelControls.svelte") then { default: TunnelControls }}
    <TunnelControls />
  {/await}
{/if}

<style>
.top {
  gap: 14px;
}
ul {
  margin: 4px 0 0;
  padding-left: 20px;
}
</style>
