<!-- The receiving end of a private link. -->
<script lang="ts" module>
let given: { secret: string } | undefined = $state.raw();

/** As if the link with this secret had been opened. */
export function openLink(secret: string): void {
  given = { secret };
}
</script>

<script lang="ts">
import { untrack } from "svelte";
import { api, type Refusal } from "../lib/api";
import { device } from "../lib/device.svelte";
import { explain } from "../lib/explain";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Dialog from "../ui/Dialog.svelte";
import type { LinkPreview, Person } from "../wire/players";
import { secretInLink } from "./codes";
import { startAfresh } from "./entering";
import { catchUp, me, personName, refreshMe, tellOtherTabs } from "./me.svelte";

const HOPELESS = ["private-link-spent", "bad-private-link"];

let tokens = "";
let theirs: Person | undefined = $state.raw();
let problem: Refusal | undefined = $state.raw();
let busy = $state(false);

// An old link may hold more than the player who shares its first token.
const isHere = ({ id, games }: Person) => id === me.person.id && games <= me.person.games;

function read() {
  const found = secretInLink(location.hash);
  if (!found) return;
  // Keep the secret out of the browser's history.
  go("", true);
  openLink(found);
}

$effect(() => {
  if (!given) return;
  [tokens, theirs] = [given.secret, undefined];
  untrack(() => attempt(preview));
});

async function attempt(step: () => Promise<void>) {
  if (busy) return;
  busy = true;
  try {
    // What this browser holds for its own player reaches the room before anyone replaces them.
    await (device.signedOut ? startAfresh() : refreshMe());
    await step();
    problem = undefined;
  } catch (error) {
    problem = error as Refusal;
  }
  busy = false;
}

async function preview() {
  theirs = (await api<LinkPreview>("carry/preview", { tokens })).theirs;
}

async function accept() {
  try {
    await api("carry", { tokens, switch: true });
  } finally {
    // The link may have been taken although its answer was lost.
    await catchUp();
    tellOtherTabs();
  }
}

function onclose() {
  theirs = problem = undefined;
}

// Whichever tab took the link, and whatever became of the answer.
$effect(() => {
  if (!theirs || busy || !isHere(theirs)) return;
  onclose();
  say(t("carry.done"));
});

read();
</script>

<svelte:window onhashchange={read} />
{#if theirs && !isHere(theirs) && !HOPELESS.includes(problem?.code ?? "")}
  {const names = $derived({ name: personName(theirs), games: theirs.games, here: personName(me.person) })}
  {const id = $derived(me.person.new ? "carry" : "carry-switch")}
  <Dialog title={t(id)} {onclose}>
    <p>{t("carry.whose", names)}</p>
    {#if !me.person.new}<p>{t("carry-switch.both", names)}</p>{/if}
    <p class="muted">{t("carry.ask")}</p>
    {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
    <div class="row">
      <button type="button" class="button grow" onclick={onclose}>{t("cancel")}</button>
      <button type="button" class="button primary grow" disabled={busy} onclick={() => attempt(accept)}>{t(`${id}.yes`)}</button>
    </div>
  </Dialog>
{:else if problem}
  <Dialog title={t("dead-end")} {onclose}>
    <p role="alert">{explain(problem)}</p>
    {#if HOPELESS.includes(problem.code)}
      <button type="button" class="button primary" onclick={onclose}>{t("carry.give-up")}</button>
    {:else}
      <button type="button" class="button primary" disabled={busy} onclick={() => attempt(preview)}>{t("try-again")}</button>
    {/if}
  </Dialog>
{/if}

<style>
p {
  overflow-wrap: anywhere;
}
</style>
