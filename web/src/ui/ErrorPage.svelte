<script lang="ts">
import { to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import MessagePage from "./MessagePage.svelte";

interface Props {
  code: string;
  details?: Record<string, string | number>;
  event?: string;
}

const { code, details, event }: Props = $props();
</script>

<MessagePage>
  <h1>{t(code === "no-such-table" ? "dead-end-missing" : "dead-end")}</h1>
  <p>{t(`error-${code}`, details)}</p>
  {#if code === "unreachable" || code === "no-cookie"}
    <button type="button" class="button primary" onclick={() => location.reload()}>{t("try-again")}</button>
  {:else if code === "too-many-pages"}
    <button type="button" class="button primary" onclick={() => location.reload()}>{t("use-here")}</button>
  {:else}
    <a class="button primary" href={to(event ? `t/${event}` : "")}>{t(event ? (details?.why === "class" ? "class.back" : "event.back") : "go-home")}</a>
  {/if}
</MessagePage>

<style>
h1 {
  font-size: 1.7rem;
}
</style>
