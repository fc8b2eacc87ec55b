<!-- A Chettinad board in brass, on claw feet and hung with small bells. -->
<script lang="ts">
  import { upTo } from "../../../art/scatter";
  import { t } from "../../../i18n/i18n.svelte";
</script>

<svg viewBox="-310 -92 620 236" role="img" aria-label={t("picture-brass")}>
  <defs>
    <linearGradient id="brass-top" x2="1" y2=".4">
      <stop stop-color="#b98426" />
      <stop offset=".3" stop-color="#f6dc8a" />
      <stop offset=".6" stop-color="#d6a63e" />
      <stop offset="1" stop-color="#9c6a18" />
    </linearGradient>
    <radialGradient id="brass-cup" cy=".75">
      <stop stop-color="#e2b652" />
      <stop offset="1" stop-color="#4f3006" />
    </radialGradient>
  </defs>
  <ellipse cy="124" rx="290" ry="14" fill="#1c0902" opacity=".22" />
  <g stroke="#4f3006" stroke-width="2" stroke-linejoin="round">
    {#each [1, -1] as side (side)}
      <g transform="scale({side} 1)">
        <path d="M190 40h30c10 20-6 34 2 56h-28c6-22-10-36-4-56Z" fill="#8a5c14" />
        <path
          d="M236 50h48c14 22-16 34-8 56 10 2 16 10 16 20h-58c0-10 6-18 16-20 4-22-22-32-14-56Z"
          fill="url(#brass-top)"
        />
        <path d="M250 126q0-12 6-17m7 17v-18m14 18q0-12-6-17" fill="none" />
      </g>
    {/each}
    {#each upTo(9) as bell (bell)}
      <g transform="translate({-176 + 44 * bell} 60)" fill="#e2b652">
        <path d="M0 0v12" />
        <circle cy="21" r="9" />
        <path d="M-9 19H9M0 24v6" fill="none" stroke-width="1.5" />
      </g>
    {/each}
    <path d="M-300 26H300V54Q300 62 290 62H-290Q-300 62-300 54Z" fill="#a8741c" />
    <path
      d="M-288 48H288"
      stroke="#f6dc8a"
      stroke-width="5"
      stroke-dasharray="0 12"
      stroke-linecap="round"
    />
    <path
      d="M-246-82H246Q258-82 262-72L300 22Q304 34 290 34H-290Q-304 34-300 22L-262-72Q-258-82-246-82Z"
      fill="url(#brass-top)"
    />
    <path d="M-248-73H248L286 25H-286Z" fill="none" stroke-width="1.5" stroke-dasharray="1 4" />
    {#each [
      [-46, 68],
      [-4, 74],
    ] as [y = 0, pitch = 0] (y)}
      {#each upTo(7) as cup (cup)}
        <g transform="translate({(cup - 3) * pitch} {y})">
          <ellipse rx={pitch * 0.42} ry={pitch * 0.24} fill="url(#brass-cup)" />
          {#each upTo(1 + ((cup * 2 + pitch) % 3)) as shell (shell)}
            <use
              href="#cowrie-{shell % 2}"
              stroke="none"
              transform="translate({[0, -13, 13][shell]} {shell
                ? 3
                : 6}) scale(.5 .42) rotate({cup * 40 + shell * 70})"
            />
          {/each}
        </g>
      {/each}
    {/each}
  </g>
</svg>
