<!-- A link to this move of a review, and the match's files. -->
<script lang="ts">
import ChallengeButton from "../daily/ChallengeButton.svelte";
import { IN_APP } from "../lib/backend";
import { isOfClass } from "../lib/ids";
import { t } from "../lib/texts";
import TableDownloads from "../table/TableDownloads.svelte";
import Dialog from "../ui/Dialog.svelte";
import ShareLink from "../ui/ShareLink.svelte";
import type { ReviewViewer } from "./viewer.svelte";

const { viewer, onclose }: { viewer: ReviewViewer; onclose: () => void } = $props();
const { game, studied, replayable, your_seat } = $derived(viewer.review);
const taught = $derived(isOfClass(studied.table));
</script>

<Dialog title={t("share")} {onclose}>
  {#if !IN_APP}
    <ShareLink source="{viewer.path}/invitation?at={viewer.position}" arrived>
      {#snippet beside()}<p class="muted">{t(taught ? "class.review-link" : replayable ? "review.link" : "review.event-link")}</p>{/snippet}
    </ShareLink>
  {/if}
  {#if replayable && !taught && your_seat !== null}<ChallengeButton table={studied.table} deal={studied.deal} />{/if}
  <TableDownloads id={studied.table} {game} />
</Dialog>
