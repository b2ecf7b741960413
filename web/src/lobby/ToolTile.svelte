<!-- The first page's way into something that is not a game. `children` is its one button. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/texts";
import Icon, { type IconName } from "../ui/Icon.svelte";

interface Props {
  /** A message with a `.line` attribute. */
  id: string;
  icon: IconName;
  children: Snippet;
  below?: Snippet;
}

const { id, icon, children, below }: Props = $props();
</script>

<section class="panel paper stack">
  <div class="row wrap">
    <Icon name={icon} size={40} />
    <div class="grow">
      <h2>{t(id)}</h2>
      <p class="muted">{t(`${id}.line`)}</p>
    </div>
    {@render children()}
  </div>
  {@render below?.()}
</section>

<style>
.row {
  gap: 10px 12px;
}
@media (max-width: 480px) {
  .row > :global(.button) {
    width: 100%;
  }
}
</style>
