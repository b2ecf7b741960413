<script lang="ts">
import { gameModule } from "../games";
import { api } from "../lib/api";
import { IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { prefs, rememberSettings } from "../lib/prefs.svelte";
import { gameInfo } from "../lib/room.svelte";
import { follow, go, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import OtherPlayers from "../player/OtherPlayers.svelte";
import PrivateLink from "../player/PrivateLink.svelte";
import ReviewLink from "../review/ReviewLink.svelte";
import Confirm from "../ui/Confirm.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";
import Toggle from "../ui/Toggle.svelte";
import type { Settings } from "../wire/replies";
import { coachOf } from "./coaching";
import Invite from "./Invite.svelte";
import NameForm from "./NameForm.svelte";
import { hasCompany, isAloneWithHints } from "./names";
import { isOrganised, parentOf } from "./parent";
import SeatList from "./SeatList.svelte";
import type { Session } from "./session.svelte";
import ForcedCards from "./slow/ForcedCards.svelte";
import TableDownloads from "./TableDownloads.svelte";
import TableSettings from "./TableSettings.svelte";

const { session, onclose }: { session: Session; onclose: () => void } = $props();
const table = $derived(session.table);
const organised = $derived(isOrganised(table));
const parent = $derived(parentOf(table));
const { playsFromHand } = $derived(gameModule(table.game));
const coach = $derived(coachOf(table.game));
const switches = $derived([
  ...(["sound", "fourColours"] as const),
  ...(playsFromHand ? (["twoTaps"] as const) : []),
]);
// A seat is given up only where others play on.
const onlyHides = $derived(IN_APP || !!table.fixed || session.frame?.play.phase === "over");
const leaving = $derived(onlyHides ? "leave-finished" : "leave");
let page: "invite" | "seats" | "device" | "leave" | undefined = $state();

function adjust(settings: Settings) {
  rememberSettings(table.game, table.settings, settings);
  session.send({ type: "set-settings", settings });
}

function takeBack() {
  session.send({ type: "take-back" });
  onclose();
}

function type() {
  onclose();
  session.typing = true;
}

function leave() {
  session.seat.leave(() => go(""));
}

function leaveNight() {
  api(`nights/${table.night}`, { type: "answer", playing: false }).then(
    () => go(`night/${table.night}`),
    (error) => say(explain(error)),
  );
}

// Unlike a message on the socket, a request says when the list has changed.
function hide() {
  api(`tables/${table.id}/hidden`, { hidden: true }).then(
    () => go(""),
    (error) => say(explain(error)),
  );
}
</script>

{#if page === "leave" && table.night}
  <Confirm id="leave-night" onyes={leaveNight} {onclose} />
{:else if page === "invite"}
  <Dialog title={t("invite")} {onclose}><Invite id={table.id} code={table.code} grouped={!!table.group} arrived={hasCompany(table)} /></Dialog>
{:else if page === "seats"}
  <Dialog title={t("seats")} {onclose}>
    <SeatList {session} />
    {#if table.your_seat !== null && !organised}<NameForm onname={session.sit} action={t("save")} />{/if}
  </Dialog>
{:else if page === "device"}
  <PrivateLink {onclose} />
{:else if page === "leave"}
  <Confirm id={leaving} onyes={onlyHides ? hide : leave} {onclose} />
{:else}
  <Dialog title={t("menu")} {onclose}>
    <div class="row">
      {#if organised && parent}
        <a class="button grow" href={to(parent.path)} onclick={follow}><Icon name="crown" size={18} />{parent.short}</a>
      {:else if !IN_APP}
        <button type="button" class="button grow" onclick={() => (page = "invite")}>
          <Icon name="share" size={18} />{t("invite.short")}
        </button>
      {/if}
      <button type="button" class="button grow" onclick={() => (page = "seats")}>
        <Icon name="people" size={18} />{t("seats")}
      </button>
    </div>
    <OtherPlayers />
    {#if session.frame?.play.can_take_back}
      <button type="button" class="button" onclick={takeBack}><Icon name="undo" size={18} />{t("take-back")}</button>
    {/if}
    {#if table.settings.turn_hours && table.your_seat !== null}<ForcedCards {session} />{/if}
    {#if table.hints && coach?.countingAid}
      <Toggle label={t("pref-counting")} checked={prefs.counting} onchange={(on) => (prefs.counting = on)} />
    {/if}
    {#if isAloneWithHints(table)}
      <Toggle label={t("blunder-check")} help={t("blunder-check.help")} checked={prefs.blunderCheck} onchange={(on) => (prefs.blunderCheck = on)} />
    {/if}
    {#if session.frame?.play.deals}
      {#if coach}<ReviewLink id={table.id} deal={session.play.deals} />{/if}
      <TableDownloads id={table.id} game={table.game} />
    {/if}
    {#each switches as name}
      <Toggle label={t(`pref-${name}`)} checked={prefs[name]} onchange={(on) => (prefs[name] = on)} />
    {/each}
    <div class="row wrap">
      <LanguageButton />
      {#if session.frame && table.your_seat !== null}
        <button type="button" class="button small" onclick={type}><Icon name="keys" size={18} />{t("typed")}</button>
      {/if}
      {#if table.your_seat !== null}
        {#if !IN_APP}<button type="button" class="button small" onclick={() => (page = "device")}>{t("private-link")}</button>{/if}
        {#if !table.event}
          <button type="button" class="button small" onclick={() => (page = "leave")}>{t(table.night ? "leave-night" : leaving)}</button>
        {/if}
      {/if}
    </div>
    {#if table.you_host && !organised}
      <h3>{t("table-settings")}</h3>
      <TableSettings game={gameInfo(table.game)} settings={table.settings} withLevel={false} onchange={adjust} />
    {/if}
  </Dialog>
{/if}
