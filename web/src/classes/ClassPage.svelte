<!-- A class's one link, which shows its teacher one page and everyone else another. -->
<script lang="ts">
import { untrack } from "svelte";
import { go, route } from "../lib/router.svelte";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import Invite from "../table/Invite.svelte";
import Bar from "../ui/Bar.svelte";
import Dialog from "../ui/Dialog.svelte";
import Disconnected from "../ui/Disconnected.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import IconButton from "../ui/IconButton.svelte";
import Loading from "../ui/Loading.svelte";
import { ClassClient } from "./client.svelte";
import EditBoards from "./EditBoards.svelte";
import NewClass from "./NewClass.svelte";
import PupilView from "./PupilView.svelte";
import TeacherView from "./TeacherView.svelte";
import { TEACHER, titleOf } from "./words";

const { id }: { id: string } = $props();
const client = new ClassClient(untrack(() => id));
const info = $derived(client.info);
const teaches = $derived(client.latest?.you === TEACHER);
const page = $derived(teaches ? route.query.page : undefined);
const title = $derived(client.latest ? titleOf(info) : "");
const back = $derived.by(() => {
  if (page || route.query.table) return { path: `t/${id}`, label: t("class.back") };
  return client.latest?.group ? { path: `g/${info.group}`, label: t("group-back") } : undefined;
});
let inviting = $state(false);

// A pupil is taken to each new board, as is anyone whose table has just closed on them.
let known: string | null | undefined;
$effect(() => {
  if (!client.latest) return;
  const next = info.next?.table_id ?? null;
  const follows = known === undefined ? !!route.query.why : !teaches && next !== known;
  known = next;
  if (!next || !follows) return;
  untrack(() => {
    sound("turn");
    go(`t/${next}`, !!route.query.why);
  });
});
</script>

<svelte:head>
  <title>{teaches && info.calls.length ? "● " : ""}{title ? `${title} · ` : ""}Tapete</title>
</svelte:head>

{#if client.fatal}
  <ErrorPage code={client.fatal} details={client.fatalDetails} />
{:else if client.latest}
  <div class="screen" data-class={info.phase}>
    <Bar {title} {back}>
      {#if info.phase !== "over"}<IconButton icon="share" label={t("invite.short")} onclick={() => (inviting = true)} />{/if}
    </Bar>
    <Disconnected status={client.status} />
    {#if page === "boards"}
      <EditBoards {client} />
    {:else if page === "homework"}
      <NewClass group={info.group} after={client} />
    {:else if teaches}
      <TeacherView {client} />
    {:else}
      <PupilView {client} />
    {/if}
  </div>
  {#if inviting}
    <Dialog title={t("invite.short")} onclose={() => (inviting = false)}>
      <Invite {id} code={info.code} grouped={!!info.group} arrived={info.people.length > 1} />
    </Dialog>
  {/if}
{:else}
  <Disconnected status={client.status} />
  <Loading />
{/if}
