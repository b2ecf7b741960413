<!-- Covers the whole table when a deal ends in something rare. -->
<script lang="ts">
interface Props {
  title: string;
  line: string;
  /** What the rising disc shows: a short text, or a CSS background image. */
  emblem?: string;
  face?: string;
}
const { title, line, emblem, face }: Props = $props();
</script>

<div class="celebration" role="status">
  <div class="disc" style:background-image={face}>{emblem}</div>
  <h2>{title}</h2>
  <p>{line}</p>
</div>

<style>
.celebration {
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
  animation: rise 1.4s cubic-bezier(0.2, 0.7, 0.3, 1);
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
@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(30vh) scale(0.6);
  }
}
</style>
