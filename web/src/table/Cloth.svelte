<!-- On a large screen, the table's rim; on a small one, the felt fills it and this is only a line. -->
<script lang="ts">
const { rim, left, top, bottom }: { rim: boolean; left: number; top: number; bottom: number } =
  $props();
</script>

<div class={{ rim }} style:inset="{top}px {left}px {bottom}px"></div>

<style>
div {
  position: absolute;
  border: 1.5px solid rgb(240 203 115 / 0.16);
  border-radius: 90px;
}
.rim {
  border: 0;
  border-radius: 260px;
  background: var(--felt);
  box-shadow:
    inset 0 6px 36px rgb(0 0 0 / 0.5),
    0 0 0 2px #b8934a,
    0 0 0 5px #2c170c,
    0 0 0 17px #58331b,
    0 0 0 19px #74482a,
    0 0 0 22px #24130a,
    0 24px 60px 26px rgb(0 0 0 / 0.5),
    0 0 0 100vmax rgb(6 22 16 / 0.86);
}
.rim::after {
  content: "";
  position: absolute;
  inset: 26px;
  border: 1.5px solid rgb(240 203 115 / 0.16);
  border-radius: inherit;
}
</style>
