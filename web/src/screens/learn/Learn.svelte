<!-- A path through each game, and another for what comes after the rules. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import FishBoard from "../../art/FishBoard.svelte";
  import Medallion from "../../art/Medallion.svelte";
  import Things from "../../art/Things.svelte";
  import {
    BOARD_LINK,
    DAILY_LINK,
    guideLink,
    HISTORY_LINK,
    lessonLink,
    PRACTICE_LINK,
    primerLink,
  } from "../../browser/links";
  import { GAMES } from "../../games";
  import type { GameModule } from "../../games/module";
  import { t } from "../../i18n/i18n.svelte";
  import { junction } from "../../net/platforms";
  import { onNewDay, type Practice, practise } from "../../net/practice";
  import GamePicture from "../../setup/GamePicture.svelte";
  import { courseRules } from "../../setup/ways";
  import { isDone } from "../../study/lessons-done";
  import Page from "../../ui/Page.svelte";
  import Stop from "./Stop.svelte";

  let practice: Practice | undefined = $state.raw();

  $effect(() => {
    // A listing may bring practice from another device.
    void junction?.syncing.listings;
    untrack(readPractice);
  });

  onMount(() => onNewDay(readPractice));

  /** A page that is left open comes back on another day. */
  async function readPractice(): Promise<void> {
    const reply = document.hidden ? undefined : await practise({ type: "read" });
    if (reply?.type === "practice") practice = reply;
  }

  const nextIn = ({ courses, primers }: GameModule): string | undefined =>
    [...Object.keys(courses), ...primers].find((name) => !isDone(name));
</script>

<svelte:document onvisibilitychange={readPractice} />

<Page title={t("learn")} back={null} wide>
  <div class="paths">
    {#each GAMES as module (module.kind)}
      {const [next, [first = ""]] = $derived([nextIn(module), Object.keys(module.courses)])}
      <section aria-labelledby={module.kind}>
        <h2 id={module.kind} class="dotted">{t(`game-${module.kind}`)}</h2>
        <ol>
          {#each Object.entries(module.courses) as [name, way] (name)}
            <Stop
              href={lessonLink(name)}
              name={t("lesson-of", { way: t(`way-${way}`) })}
              about={t(`course-${name}-about`)}
              isDone={isDone(name)}
              isNext={name === next}
            >
              <GamePicture {module} rules={courseRules(module, name)} />
            </Stop>
          {/each}
          {#each module.primers as name (name)}
            <Stop
              href={primerLink(name)}
              name={t(`primer-${name}`)}
              about={t(`primer-${name}-about`)}
              isDone={isDone(name)}
              isNext={name === next}
            >
              <Medallion level={name.endsWith("strategy") ? "master" : "beginner"} />
            </Stop>
          {/each}
          <Stop href={guideLink(first)} name={t("full-rules")} about={t("full-rules-about")}>
            <Things name="leaves" />
          </Stop>
        </ol>
      </section>
    {/each}
    <section aria-labelledby="further">
      <h2 id="further" class="dotted">{t("learn-further")}</h2>
      <ol>
        <Stop
          href={DAILY_LINK}
          name={t("puzzle-daily")}
          about={practice?.streak
            ? t("streak", { days: practice.streak })
            : t("puzzle-daily-about")}
          isDone={practice?.solved_today}
        >
          <Things name="sun" />
        </Stop>
        <Stop
          href={PRACTICE_LINK}
          name={t("practice")}
          about={practice?.drills.due
            ? t("drills-due", { count: practice.drills.due })
            : t("practice-about")}
        >
          <Medallion level="strong" />
        </Stop>
        <Stop href={BOARD_LINK} name={t("analysis-board")} about={t("analysis-about")}>
          <GamePicture module={GAMES[0] as GameModule} />
        </Stop>
        <Stop href={HISTORY_LINK} name={t("history")} about={t("history-about")}>
          <span class="fish"><FishBoard /></span>
        </Stop>
      </ol>
    </section>
  </div>
</Page>

<style>
  .paths {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--gap);
  }

  h2 {
    margin-inline: 0.4rem;
    font-size: 1.45rem;
  }

  .fish {
    width: 200%;
    justify-self: start;
    margin-left: 6%;
  }
</style>
