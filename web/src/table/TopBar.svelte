<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import { prefs } from "../lib/prefs.svelte";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Bar from "../ui/Bar.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import Chat, { opening, speaker } from "./Chat.svelte";
import { coachOf } from "./coaching";
import Menu from "./Menu.svelte";
import Notices from "./Notices.svelte";
import { hasCompany } from "./names";
import { parentOf } from "./parent";
import RulesDialog from "./RulesDialog.svelte";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();

let open: "rules" | "scores" | "chat" | "menu" | undefined = $state();
let unread = $state(0);
const table = $derived(session.table);
const { Scores } = $derived(gameModule(table.game));
const coach = $derived(coachOf(table.game));
const company = $derived(hasCompany(table));
const onclose = () => (open = undefined);

function hint() {
  if (table.your_seat === null) say(t("hint.allowed"));
  else if (session.coach.isOpen) session.coach.dismiss();
  else if (session.offers.length) session.coach.ask();
  else say(t("hint.later"));
}

let allowed = untrack(() => table.settings.hints);
$effect(() => {
  const { hints } = table.settings;
  if (hints !== allowed && company)
    untrack(() => say(t(hints ? "setting-hints.on" : "setting-hints.off")));
  allowed = hints;
});
$effect(() => {
  const line = session.heard;
  untrack(() => {
    if (!line || prefs.chatMuted || open === "chat") return;
    unread += 1;
    say(`${speaker(table, line)}: ${opening(line.text)}`);
    sound("chat");
  });
});
</script>

<Bar title={t(table.taught ? "class.short" : table.game)} back={parentOf(table)}>
  {#if session.frame}<Notices />{/if}
  {#if table.spectators}
    <span class="chip" role="img" aria-label={t("spectators", { count: table.spectators })}>
      <Icon name="eye" size={15} />{table.spectators}
    </span>
  {/if}
  {#if session.frame && table.hints && coach}
    <IconButton icon="bulb" label={t(table.your_seat === null ? "hint.allowed" : "hint")} onclick={hint} />
  {/if}
  {#if session.frame}
    <IconButton icon="sheet" label={t("scores")} onclick={() => (open = "scores")} />
  {/if}
  <IconButton icon="help" label={t("table-rules")} onclick={() => (open = "rules")} />
  {#if company || session.chat.length}
    <IconButton icon="chat" label={t("chat")} badge={unread} onclick={() => ([open, unread] = ["chat", 0])} />
  {/if}
  <IconButton icon="menu" label={t("menu")} onclick={() => (open = "menu")} />
</Bar>

{#if open === "rules"}
  <RulesDialog {table} {onclose} />
{:else if open === "scores"}
  <Dialog title={t("scores")} {onclose}><Scores {table} view={session.play.view} /></Dialog>
{:else if open === "chat"}
  <Chat {session} {onclose} />
{:else if open === "menu"}
  <Menu {session} {onclose} />
{/if}
