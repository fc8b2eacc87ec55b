import type { Acquaintance, ListedGathering, Outlined, Refusal } from "../generated/protocol";
import { isOnDevice, type Known, lastKnown, noteOverview } from "./last-known";
import { type Link, type Message, PATIENCE_MS, RETRY_MS, willPass } from "./link";
import { engine, junction } from "./platforms";

/** A run of the computer's moves changes a game many times a second. */
const GAP_MS = 300;

/** The overview, with the games of all its pages. */
async function wholeOverview(
  link: Link,
  signal: AbortSignal,
): Promise<Message<"overview" | "refused">> {
  const first = await link.request({ type: "overview" }, { signal });
  if (first.type === "refused") return first;
  const tables = [...first.tables];
  let { next } = first;
  while (next) {
    const page = await link.request({ type: "overview", skip: next }, { signal });
    if (page.type === "refused") return page;
    tables.push(...page.tables);
    ({ next } = page);
  }
  return { ...first, tables };
}

/** One platform's overview, kept up to date. */
class Part {
  known: Known | undefined = $state.raw();
  refusal: Refusal | undefined = $state.raw();

  get isAnswered(): boolean {
    return Boolean(this.known ?? this.refusal);
  }

  follow(link: Link, signal: AbortSignal): void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isAsking = false;
    const ask = async (): Promise<void> => {
      // The link itself resends a request that is still unanswered.
      if (isAsking) return;
      isAsking = true;
      const reply = await wholeOverview(link, signal);
      isAsking = false;
      this.refusal = reply.type === "refused" ? reply.refusal : undefined;
      if (reply.type === "overview") this.known = reply;
      else if (willPass(reply.refusal)) askAfter(RETRY_MS);
    };
    const askAfter = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(ask, ms);
    };
    const heard = ({ type }: { type: string }): unknown => type === "changed" && askAfter(GAP_MS);
    signal.addEventListener("abort", link.listen({ heard, reconnected: ask }));
    void ask();
  }
}

/** The player's games, people and gatherings, from this device and from the server. */
export class Overview {
  readonly #device = new Part();
  readonly #server = new Part();
  #isServerLate = $state(false);

  readonly #fromServer: Known | undefined = $derived.by(() => {
    const { known } = this.#server;
    if (known || !(junction?.server.lost || this.#isServerLate)) return known;
    // A game that was untouched may have been played since, and must not be tidied away.
    const last = lastKnown();
    return { ...last, tables: last.tables.filter(({ view }) => !view.untouched) };
  });

  /** The latest played is first. */
  readonly tables: Outlined[] = $derived.by(() => {
    const isLeftToDevice = ({ table }: Outlined): unknown =>
      isOnDevice(table) && junction?.hasCopies;
    const servers = this.#fromServer?.tables.filter((each) => !isLeftToDevice(each)) ?? [];
    const all = [...servers, ...(this.#device.known?.tables ?? [])];
    // A game may be on both platforms, or on two pages of one.
    const distinct = new Map(all.map((each) => [each.table, each]));
    return [...distinct.values()].sort((a, b) => b.view.updated_at - a.view.updated_at);
  });

  get people(): Acquaintance[] {
    return this.#fromServer?.people ?? [];
  }

  get gatherings(): ListedGathering[] {
    return this.#fromServer?.gatherings ?? [];
  }

  get refusal(): Refusal | undefined {
    return this.#server.refusal ?? this.#device.refusal;
  }

  get isAnswered(): boolean {
    if (!junction) return this.#device.isAnswered;
    const hasServers = this.#server.isAnswered || junction.server.lost;
    return hasServers && (this.#device.isAnswered || !engine.isKept);
  }

  /** A component makes this as it is made, and it follows the platforms until that goes. */
  constructor() {
    $effect(() => {
      const gone = new AbortController();
      this.#device.follow(engine, gone.signal);
      if (junction) {
        void junction.syncing.catchUp();
        this.#server.follow(junction.server, gone.signal);
        setTimeout(() => (this.#isServerLate = true), PATIENCE_MS);
      }
      return () => gone.abort();
    });
    $effect(() => this.#server.known && noteOverview(this.#server.known));
  }
}
