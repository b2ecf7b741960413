<script lang="ts">
import { SYMBOLS } from "../../lib/cards";
import { t } from "../../lib/texts";
import Status from "../../table/Status.svelte";
import type { Session } from "../../table/session.svelte";
import LastTrick from "../../table/tricks/LastTrick.svelte";
import type { HeartsView } from "../../wire/hearts";
import type { Hearts } from "./types";

const { session, view }: { session: Session<Hearts>; view: HeartsView } = $props();
</script>

<Status>
  {#if !session.play.recall}<span class="chip">{t("hearts.deal")} {view.deal}</span>{/if}
  <span class="chip">{t("hearts-direction", { direction: view.direction })}</span>
  {#if view.rules.must_break_hearts}
    <span class={["chip", { broken: view.hearts_broken }]}>
      {SYMBOLS.H} {t(view.hearts_broken ? "hearts-broken" : "hearts-unbroken")}
    </span>
  {/if}
  <LastTrick {session} />
</Status>

<style>
.broken {
  background: var(--red);
  font-weight: 600;
  animation: crack 0.7s;
}
@keyframes crack {
  30% {
    transform: scale(1.3);
  }
}
</style>
