/** This many lines are kept, which is enough for a screen reader that is a few turns behind. */
const KEPT = 8;

/** What a screen reader is told. Each announcement is a new line, so a repeated one is still heard. */
export class Announcer {
  lines: { serial: number; text: string }[] = $state.raw([]);

  say(sentences: string[]): void {
    const stopped = sentences
      .filter(Boolean)
      .map((text) => (/[.!?।]$/.test(text) ? text : `${text}.`));
    if (stopped.length === 0) return;
    const serial = (this.lines.at(-1)?.serial ?? 0) + 1;
    this.lines = [...this.lines.slice(1 - KEPT), { serial, text: stopped.join(" ") }];
  }
}
