<!-- The player's name and devices, and the other people who play in this browser. -->
<script lang="ts">
import { appParts } from "../lib/app-parts";
import { Attempts } from "../lib/attempts.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import NoticesSwitch from "../notices/NoticesSwitch.svelte";
import { eraseBoards } from "../themes/kept";
import Confirm from "../ui/Confirm.svelte";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import NameField from "../ui/NameField.svelte";
import type { Device } from "../wire/players";
import Devices, { deviceName } from "./Devices.svelte";
import { eraseOwnStorage } from "./erasing";
import { catchUp, changeMe, keep, me, personName } from "./me.svelte";
import OtherPlayers from "./OtherPlayers.svelte";
import PrivateLink from "./PrivateLink.svelte";
import TakeLink from "./TakeLink.svelte";
import TransferDialog from "./TransferDialog.svelte";

const { onclose }: { onclose: () => void } = $props();
const attempts = new Attempts();
let page: "link" | "take" | "transfer" | "add" | "delete" | Device | undefined = $state.raw();
const back = () => (page = undefined);

// Another device may have come or gone.
$effect(() => {
  if (!page) catchUp();
});

async function rename(name: string) {
  await changeMe({ type: "rename", name });
  say(t("you-page.renamed"));
}

async function add(name: string) {
  await changeMe({ type: "switch", person: null });
  keep("name", { type: "rename", name });
  say(t("playing-as", { name }));
}

async function erase() {
  const person = me.person.id;
  await changeMe({ type: "delete", person });
  eraseBoards(person);
  if (appParts) await eraseOwnStorage();
  say(t("delete-me.done"));
}

function signingOut({ current }: Device): string {
  if (!current) return "sign-out";
  return me.devices.length > 1 ? "sign-out-here" : "sign-out-last";
}
</script>

{#snippet transfer()}
  <button type="button" class="button" onclick={() => (page = "transfer")}>
    <Icon name="swap" size={18} />{t("transfer")}
  </button>
{/snippet}

{#if page === "link"}
  <PrivateLink onclose={back} />
{:else if page === "take"}
  <TakeLink onclose={back} ontaken={onclose} />
{:else if page === "transfer"}
  <TransferDialog onclose={back} />
{:else if page === "add"}
  <Dialog title={t("add-player")} onclose={back}>
    <p>{t("add-player.how")}</p>
    <NameField action={t("add-player.yes")} label={t("add-player.name")} onname={(name) => attempts.run(() => add(name))} />
  </Dialog>
{:else if page === "delete"}
  <Confirm id="delete-me" grave details={{ name: personName(me.person) }} onyes={() => attempts.run(erase)} onclose={back} />
{:else if page}
  {const device = $derived(page)}
  <Confirm
    id={signingOut(device)}
    details={{ device: deviceName(device) }}
    onyes={() => attempts.run(() => changeMe({ type: "sign-out", device: device.id }))}
    onclose={back}
  />
{:else}
  <Dialog title={t("you")} {onclose}>
    <NameField initial={me.person.name} action={t("save")} onname={(name) => attempts.run(() => rename(name))} />
    {#if appParts}
      <appParts.Keeping />
      {@render transfer()}
    {:else}
      {#key me.person.id}<NoticesSwitch />{/key}
      <Devices onsignout={(device) => (page = device)} />
      <button type="button" class="button" onclick={() => (page = "link")}>
        <Icon name="phone" size={18} />{t("private-link")}
      </button>
      <button type="button" class="button" onclick={() => (page = "take")}>
        <Icon name="download" size={18} />{t("take-link")}
      </button>
      {@render transfer()}
      <h3>{t("you-page")}</h3>
      <OtherPlayers />
      <button type="button" class="button" onclick={() => (page = "add")}>
        <Icon name="people" size={18} />{t("add-player")}
      </button>
    {/if}
    <button type="button" class="button small erase" disabled={!me.person.id} onclick={() => (page = "delete")}>{t("delete-me")}</button>
  </Dialog>
{/if}

<style>
.erase {
  justify-self: center;
  margin-top: 12px;
  color: var(--red);
}
</style>
