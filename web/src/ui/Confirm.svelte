<script lang="ts">
import { t } from "../lib/texts";
import Dialog from "./Dialog.svelte";

interface Props {
  /** A message with `.ask` and `.yes` attributes. */
  id: string;
  onyes: () => void;
  onclose: () => void;
}

const { id, onyes, onclose }: Props = $props();

function agree() {
  onyes();
  onclose();
}
</script>

<Dialog title={t(id)} {onclose}>
  <p>{t(`${id}.ask`)}</p>
  <div class="row">
    <button type="button" class="button grow" onclick={onclose}>{t("cancel")}</button>
    <button type="button" class="button primary grow" onclick={agree}>{t(`${id}.yes`)}</button>
  </div>
</Dialog>
