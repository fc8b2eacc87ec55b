<script lang="ts" module>
  const PATHS = {
    back: "M14.5 5 7.5 12l7 7",
    bell: "M5 17h14c-1.5-1.5-2-3-2-6a5 5 0 0 0-10 0c0 3-.5 4.5-2 6ZM10.5 20h3M12 4v2",
    bin: "M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7M10.5 11v5M13.5 11v5",
    book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    close: "M6 6l12 12M18 6 6 18",
    copy: "M9 9h10v11H9ZM15 5H5v11",
    first: "M17 6l-6 6 6 6M7 6v12",
    flag: "M6 20.5V4M6 5h12l-3 4 3 4H6",
    forward: "m9.5 5 7 7-7 7",
    help: "M8.5 8.8a3.5 3.5 0 1 1 5.4 3c-1.3.8-1.9 1.5-1.9 3M12 18.8v.2",
    keypad: "M6 6h.2M12 6h.2M18 6h.2M6 12h.2M12 12h.2M18 12h.2M6 18h.2M12 18h.2M18 18h.2",
    lamp: "M4 14h16c-1 4-4 6-8 6s-7-2-8-6ZM12 3c2 2.5 2.5 4 2.5 5a2.5 2.5 0 0 1-5 0c0-1 .5-2.5 2.5-5Z",
    last: "m7 6 6 6-6 6M17 6v12",
    lines: "M4.5 7h15M4.5 12h15M4.5 17h15",
    log: "M9.5 7H19M9.5 12H19M9.5 17H16M5 7h.2M5 12h.2M5 17h.2",
    dials: "M4 8h8m5 0h3M4 16h3m5 0h8M14.5 5.5a2.5 2.5 0 1 0 .01 0M9.5 13.5a2.5 2.5 0 1 0 .01 0",
    more: "M6 12h.2M12 12h.2M18 12h.2",
    pause: "M9 6v12M15 6v12",
    people:
      "M9 5a3 3 0 1 0 .01 0M3.5 19a5.5 5 0 0 1 11 0M16 5.5a3 3 0 0 1 0 5.5M17.5 14.5a5 5 0 0 1 3 4.5",
    person: "M12 4.5a3.5 3.5 0 1 0 .01 0M5.5 20a6.5 5.5 0 0 1 13 0",
    play: "M8 5.5v13L18.5 12Z",
    replay: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19 8m0-4v4h-4M10.5 9.5v5l4-2.5Z",
    send: "M20 4 4 10.5l6.5 3 3 6.5ZM10.5 13.5 20 4",
    skip: "M5 6.5v11l8-5.5ZM17.5 6.5v11",
    tick: "m5 12.5 4.5 4.5L19 7.5",
    undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.7 4.7 0 0 1 0 9.5H11",
    wall: "M4 5h6.5v5.5H4ZM13.5 5H20v5.5h-6.5ZM4 13.5h6.5V19H4ZM13.5 13.5H20V19h-6.5Z",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d={PATHS[name]} fill={name === "play" ? "currentColor" : "none"} />
</svg>

<style>
  svg {
    flex: none;
    width: 24px;
    height: 24px;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
