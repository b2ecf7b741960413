<!-- The way into something that is not a game. `children` is its one button. -->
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
    <span class="badge"><Icon name={icon} size={26} /></span>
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
  gap: 8px 12px;
}
.badge {
  display: grid;
  place-items: center;
  width: 46px;
  height: 46px;
  border-radius: 50%;
  color: var(--gold);
  background: var(--green);
}
h2 {
  font-size: 1.25rem;
}
.row > :global(.button) {
  min-width: 190px;
  border-color: var(--green);
  color: var(--green);
}
@media (max-width: 480px) {
  section {
    gap: 8px;
    padding: 10px 12px;
  }
  p {
    line-height: 1.2;
  }
  .row > :global(.button) {
    width: 100%;
  }
}
</style>
