<!-- The whole table stops for something rare: a moon, a slam. -->
<script lang="ts">
const { title, line, emblem }: { title: string; line: string; emblem?: string } = $props();
</script>

<div class="moment" role="status">
  <div class={["disc", { moon: !emblem }]}>{emblem}</div>
  <h2>{title}</h2>
  <p>{line}</p>
</div>

<style>
.moment {
  position: absolute;
  inset: 0;
  z-index: 450;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  padding: 20px;
  background:
    radial-gradient(circle, #fff9 1px, transparent 2px) 13px 31px / 97px 113px,
    radial-gradient(circle, #fff6 1px, transparent 1.5px) 0 0 / 61px 79px,
    linear-gradient(#090f2b, #14304a);
  text-align: center;
  animation: dusk 0.5s;
}
.disc {
  display: grid;
  place-items: center;
  width: 36vmin;
  height: 36vmin;
  margin-bottom: 12px;
  border-radius: 50%;
  color: var(--ink);
  background: #f8ecc4;
  box-shadow: 0 0 70px 14px rgb(248 236 196 / 0.45);
  font: 600 13vmin var(--display);
  animation: moonrise 1.4s cubic-bezier(0.2, 0.7, 0.3, 1);
}
.moon {
  background:
    radial-gradient(circle at 32% 34%, #dfd0a0 9%, transparent 10%),
    radial-gradient(circle at 66% 60%, #e3d5a8 14%, transparent 15%),
    radial-gradient(circle at 38% 74%, #dfd0a0 5%, transparent 6%), #f8ecc4;
}
h2 {
  color: var(--gold);
  font-size: clamp(1.5rem, 6vmin, 2.8rem);
}
@keyframes dusk {
  from {
    opacity: 0;
  }
}
@keyframes moonrise {
  from {
    opacity: 0;
    transform: translateY(30vh) scale(0.6);
  }
}
</style>
