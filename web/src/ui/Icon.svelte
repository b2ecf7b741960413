<script lang="ts" module>
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  arrow: "M12 20V5M6 11l6-6 6 6",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H10l-4.5 4v-4H4z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.500-1.2 1-1.2 1.8M12 17v.01",
  sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-7.5 12-7.5 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.8c2 .9 3 2.6 3 5.2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 21c0-8 14-8 14 0",
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2 12.5v2M22 12.5v2",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  phone: "M7 3h10v18H7zM11 17.5h2",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  crown: "M4 18h16l1-10-5.5 4L12 5l-3.5 7L3 8z",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  download: "M12 4v11M8 11l4 4 4-4M5 19h14",
  bulb: "M9 17.5h6M10 21h4M9 14.5a6 6 0 1 1 6 0",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  keys: "M3 7h18v11H3zM7 11h.01M11 11h.01M15 11h.01M8 14.5h8",
  chart: "M4 4v16h16M8 14l3.5-4.5 3.5 3L20 6",
  skip: "M6 5l7 7-7 7M18 5v14",
  cards: "M10 3.5h10v14H10zM10 6L3.5 8l4 13 9-3.5",
  toolbox: "M3 8h18v12H3zM8.5 8V4.5h7V8M3 13h18M9 11.5v3M15 11.5v3",
  video: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  flame: "M12 3c1 4 6 6.5 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5 0-3.5 0-6 1.5-9.5",
  pause: "M8 5v14M16 5v14",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
};

export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
const { name, size = 22, turn = 0 }: { name: IconName; size?: number; turn?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={PATHS[name]} transform="rotate({turn} 12 12)" />
</svg>

<style>
svg {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
