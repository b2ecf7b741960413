<!-- Who is here, the nights to come, the open tables and the classes. -->
<script lang="ts">
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import NoticesOffer from "../notices/NoticesOffer.svelte";
import Icon from "../ui/Icon.svelte";
import CallLink from "./CallLink.svelte";
import type { GroupClient } from "./clients.svelte";
import GroupTables from "./GroupTables.svelte";
import InviteDialog from "./InviteDialog.svelte";
import NewTable from "./NewTable.svelte";
import NewNight from "./nights/NewNight.svelte";
import Row from "./Row.svelte";
import { dayAndTime } from "./when";
import { currentMembers, namesOf, nightMark, nightTitle } from "./words";

const { client }: { client: GroupClient } = $props();
const group = $derived(client.info);
const others = $derived(group.here.filter((number) => number !== group.you));
const alone = $derived(currentMembers(group).length === 1);
let open: "invite" | "table" | "night" | undefined = $state();
const onclose = () => (open = undefined);
</script>

<div class="stack">
  <section class="panel paper stack">
    <div>
      <h2>{t("group-here")}</h2>
      <p role="status">
        {#if others.length}{namesOf(group.members, [...others, group.you])}{:else}{t(alone ? "group-here.first" : "group-here.only-you")}{/if}
      </p>
    </div>
    <div class="row wrap">
      <button type="button" class={["button", alone ? "primary" : "small"]} onclick={() => (open = "invite")}>
        <Icon name="share" size={18} />{t("invite.short")}
      </button>
      <CallLink url={group.call} />
    </div>
  </section>
  <section class="stack list">
    <div class="row">
      <h2 class="grow">{t("group-nights")}</h2>
      <button type="button" class="button dark small" onclick={() => (open = "night")}><Icon name="moon" size={18} />{t("new-night")}</button>
    </div>
    {#if group.nights.length}
      <ul class="rows">
        {#each group.nights as { id, summary } (id)}
          <Row
            path="night/{id}"
            icon="moon"
            title={nightTitle(summary)}
            line="{summary.rounds ? t('night-round', { number: summary.rounds }) : dayAndTime(summary.starts)} · {t('group-nights.people', { count: summary.people.length })}"
            mark={nightMark(summary)}
          />
        {/each}
      </ul>
    {:else}
      <p class="muted">{t("group-nights.none")}</p>
    {/if}
  </section>
</div>
<div class="stack">
  <section class="stack list">
    <div class="row">
      <h2 class="grow">{t("group-tables")}</h2>
      <button type="button" class="button dark small" onclick={() => (open = "table")}><Icon name="cards" size={18} />{t("new-table")}</button>
    </div>
    <GroupTables {client} />
  </section>
  <section class="stack list">
    <div class="row">
      <h2 class="grow">{t("class.many")}</h2>
      <a class="button dark small" href={to(`teach?group=${group.id}`)} onclick={follow}><Icon name="bulb" size={18} />{t("class.new")}</a>
    </div>
    {#if group.classes.length}
      <ul class="rows">
        {#each group.classes as { id, summary } (id)}
          {const kind = $derived(t(`event-format-${summary.preset}`))}
          <Row path="t/{id}" icon="bulb" title={summary.event || kind} line="{summary.event ? `${kind} · ` : ''}{t('class.by', { name: summary.names[0] ?? '' })}" />
        {/each}
      </ul>
    {/if}
  </section>
  <NoticesOffer about="nights" />
</div>

{#if open === "invite"}
  <InviteDialog path={client.path} arrived={!alone} {onclose} />
{:else if open === "table"}
  <NewTable {group} {onclose} />
{:else if open === "night"}
  <NewNight {group} {onclose} />
{/if}

<style>
.list {
  gap: 6px;
}
.list :is(h2, p) {
  padding-left: 4px;
}
</style>
