<!-- The computer's four levels, as heads of lacquered wooden toys. They fill a circle of radius 50. -->
<script lang="ts">
  interface Props {
    level: string;
    /** Several at one table differ in their coats, and in what they wear. */
    look?: number;
    mood?: "glad" | "sorry";
  }

  const { level, look = 0, mood }: Props = $props();

  const COATS: Record<string, string[]> = {
    beginner: ["#b9834b", "#9a9590", "#cf6f3a", "#8a6246"],
    casual: ["#6cc047", "#8793a8", "#f0685a", "#f4c93c"],
    strong: ["#f29a2e", "#f1ebdd", "#d9622a", "#e9c25a"],
    master: ["#9dabbe", "#efe6d8", "#b79c86", "#7f8fb8"],
  };

  /** Where each face has its eyes, and its mouth if that can be seen. */
  const FACES: Record<string, { apart: number; eyes: number; mouth?: number }> = {
    beginner: { apart: 13, eyes: 1, mouth: 17 },
    casual: { apart: 17, eyes: -6 },
    strong: { apart: 14, eyes: -3, mouth: 17 },
    master: { apart: 13, eyes: -1 },
  };
  const MOUTHS = {
    calm: "M-7 0Q-3 4 0 0 3 4 7 0",
    glad: "M-8-1Q0 14 8-1Z",
    sorry: "M-6 4Q0-1 6 4",
  };
  const SIDES = [1, -1];

  const face = $derived(FACES[level]);
  const coat = $derived(COATS[level]?.[look]);
</script>

<g stroke="#24110a" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
  {#if level === "beginner"}
    <path d="M18 44C48 34 50 0 43-20 37-38 16-36 19-23 33-12 31 16 12 28Z" fill="#d9ab70" />
    <path d="M29-26C43-10 42 18 26 34" fill="none" stroke="#fff3d9" stroke-width="3.5" />
    <path d="M-22 54C-22 20 22 20 22 54Z" fill={coat} />
    {#each SIDES as side (side)}
      <g transform="scale({side} 1)">
        <path d="M24-6C33-20 28-35 20-35 12-31 9-24 9-16Z" fill={coat} />
        <path d="M21-15Q25-23 20-28 16-24 16-19Z" fill="#f2a58f" stroke="none" />
      </g>
    {/each}
    <path d="M0-23C17-23 23-11 27 4 31 21 16 30 0 30S-31 21-27 4C-23-11-17-23 0-23Z" fill={coat} />
    <path d="M0-20v13M-7-19l1 9M7-19l-1 9" stroke="#fff3d9" stroke-width="3" />
    <ellipse cy="18" rx="17" ry="10.5" fill="#fff3d9" stroke="none" />
    <path d="M-3.5 9h7L0 13Z" fill="#24110a" />
  {:else if level === "casual"}
    <path d="M-30 54C-32 14 32 14 30 54Z" fill={coat} />
    <path d="M-6-28Q-16-38-8-42 0-38 0-31 2-44 11-42 12-34 6-28Z" fill={coat} />
    <ellipse cy="0" rx="30" ry="31" fill={coat} />
    <path d="M-26 19Q0 43 26 19" fill="none" stroke="#f2708f" stroke-width="4.5" />
    {#each SIDES as side (side)}
      <circle cx={17 * side} cy="-6" r="8.5" fill="#fff3d9" stroke="none" />
    {/each}
    <path d={mood === "glad" ? "M-8 12Q0 42 8 12Z" : "M-8 10Q0 28 8 10Z"} fill="#7c1512" />
    <path d="M-11 4C-11-8 11-8 11 4 11 12 5 18 0 24-5 18-11 12-11 4Z" fill="#e0362c" />
  {:else if level === "strong"}
    <path d="M-28 54C-28 18 28 18 28 54Z" fill={coat} />
    {#each SIDES as side (side)}
      <circle cx={24 * side} cy="-25" r="10.5" fill={coat} />
      <circle cx={24 * side} cy="-25" r="4.5" fill="#fff3d9" stroke="none" />
    {/each}
    <path
      d="M0-29C20-29 31-17 33-2L39 10 32 12 33 20C24 29 12 32 0 32S-24 29-33 20L-32 12-39 10-33-2C-31-17-20-29 0-29Z"
      fill={coat}
    />
    <path d="M0 6C14 4 22 14 19 24 8 33-8 33-19 24-22 14-14 4 0 6Z" fill="#fff3d9" stroke="none" />
    {#each SIDES as side (side)}
      <path
        d="M0-25 11-23 0-20ZM0-16 7-14.5 0-12ZM32-6 22-3 33-1ZM34 7 23 8 32 12Z"
        transform="scale({side} 1)"
        fill="#24110a"
        stroke-width="1"
      />
    {/each}
    <path d="M-5 8H5L0 13.5Z" fill="#c2483a" stroke-width="1.6" />
  {:else}
    <path d="M-30 54C-30 14 30 14 30 54Z" fill="#b81d1d" />
    {#each SIDES as side (side)}
      <g transform="scale({side} 1)">
        <path d="M18-20C36-36 50-18 45 2 42 20 28 28 18 14Z" fill={coat} />
        <path d="M26-14C36-21 42-12 39 0 37 11 31 16 26 10Z" fill="#eab0a6" stroke="none" />
        <path d="M9 15 17 12Q24 24 22 34 12 28 9 15Z" fill="#fff3d9" />
      </g>
    {/each}
    <path
      d="M0-31C18-31 25-18 24-4 23 8 14 13 9 18 7 27 7 33 13 33L16 41C2 47-9 38-9 18-14 13-23 8-24-4-25-18-18-31 0-31Z"
      fill={coat}
    />
    <path d="M-5 17H5M-4 23H4" stroke-width="1.4" />
    <path d="M-16-26Q0-36 16-26Q9-11 0-3-9-11-16-26Z" fill="#ffd166" stroke-width="1.6" />
    <path d="M0-22h0M-8-25h0M8-25h0M0-13h0" stroke="#b81d1d" stroke-width="4.5" />
  {/if}

  {#if face}
    {#each SIDES as side (side)}
      <g transform="translate({face.apart * side} {face.eyes}) scale({side} 1)">
        {#if mood === "glad"}
          <path d="M-4.5 2Q0-6 4.5 2" fill="none" stroke-width="3" />
        {:else}
          <circle r="4.2" fill="#24110a" stroke="none" />
          <circle cx={-1.2 * side} cy="-1.4" r="1.4" fill="#fff" stroke="none" />
        {/if}
        {#if mood === "sorry"}
          <path d="M-4-10 6-6" />
          <path d="M4 5Q9 12 4 13-1 12 4 5Z" fill="#8fd0ff" stroke-width="1" />
        {/if}
      </g>
    {/each}
    {#if look === 1}
      <g transform="translate(0 {face.eyes})" fill="none" stroke-width="3">
        <circle cx={-face.apart} r="10" />
        <circle cx={face.apart} r="10" />
        <path d="M{10 - face.apart} 0H{face.apart - 10}" />
      </g>
    {:else if look === 2}
      <path d="M-27-19C-32-48 32-48 27-19Q0-30-27-19ZM-22-32Q2-36 18-23" fill="#fff3d9" />
    {:else if look === 3}
      <path
        d="M-30 27Q0 54 30 27"
        fill="none"
        stroke="#ffb62e"
        stroke-width="11"
        stroke-dasharray="0 11"
      />
    {/if}
    {#if face.mouth}
      <path
        d={MOUTHS[mood ?? "calm"]}
        transform="translate(0 {face.mouth})"
        fill={mood === "glad" ? "#b81d1d" : "none"}
        stroke-width="1.8"
      />
    {/if}
  {/if}
</g>
