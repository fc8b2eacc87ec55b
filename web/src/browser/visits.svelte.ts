/**
 * The browser's history. A visit to a screen has one entry, and above it a layer for each dialog, so
 * that Back closes a dialog before it leaves the screen.
 *
 * A dialog that is closed in another way leaves its layer, since going back takes time and would race
 * with whatever comes next. The next dialog or screen takes that place, and Back passes over it.
 */

import { unescaped } from "./links";
import { recall, remember } from "./storage";

export interface Visit {
  id: string;
  link: string;
  /** The link of the visit before it in this tab's history. */
  from?: string;
  /** The visit of each entry between that one and this. They are spent, and Back passes over them. */
  spent?: string[];
  /** The earlier steps of the same task, which lie above those. Back returns to each of them. */
  steps?: string[];
}

interface Entry {
  visit: Visit;
  layer: number;
  /** What the address bar shows, if not the visit's link. */
  shown?: string;
}

/** An address with no fragment is the first screen's. */
const address = (): string => unescaped(location.hash) || "#/";

const fresh = (link: string, from?: string, between?: Pick<Visit, "spent" | "steps">): Entry => ({
  visit: { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), link, from, ...between },
  layer: 0,
});

/** Chromium loses the history's state if the address changes while a reload is on its way. */
function reloaded(): Entry | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = recall("visit", "sessionStorage").entry as Entry | undefined;
  return arrival?.type === "reload" && last?.visit ? last : undefined;
}

let entry: Entry = history.state?.visit ? history.state : (reloaded() ?? fresh(address()));
let current: Visit = $state.raw(entry.visit);
/** The open dialogs, lowest first. */
let dialogs: HTMLDialogElement[] = [];
/** Chromium's Back skips the whole app if it adds an entry with no tap or key since the last Back. */
let touched = false;

export const visit = (): Visit => current;

function arrive(at: Entry): void {
  entry = at;
  remember("visit", { entry }, "sessionStorage");
  if (at.visit.id !== current.id) [current, dialogs] = [at.visit, []];
}

function write(how: "pushState" | "replaceState", next: Entry): void {
  const link = next.shown ?? next.visit.link;
  history[how](next, "", link === address() ? undefined : link);
  arrive(next);
}

/** Goes to another screen, from which Back returns to this one. */
export function goTo(link: string): void {
  if (link === current.link) return;
  write(entry.layer > 0 ? "replaceState" : "pushState", fresh(link, current.link));
}

/** Goes to a task's next step. Back returns to this one, and the arrow to where the task began. */
export function stepTo(link: string): void {
  const { id, from, spent, steps = [] } = current;
  write("pushState", fresh(link, from, { spent, steps: [...steps, id] }));
}

/** Goes to another screen in place of this one and its earlier steps. Only the top entry can be replaced. */
export function redirect(link: string): void {
  const { id, from, spent = [], steps = [] } = current;
  const left = [...steps, ...Array<string>(entry.layer).fill(id)];
  // The first visit of a tab cannot be passed over, for there is nothing before it.
  if (!from && left.length > 0) write("replaceState", fresh(link, current.link));
  else write("replaceState", fresh(link, from, { spent: [...spent, ...left] }));
}

/** Returns to the visit before, if that was to `link`. Otherwise `link` takes this one's place. */
export function goBackTo(link: string): void {
  const { from, spent = [], steps = [] } = current;
  if (link === from) history.go(-1 - entry.layer - spent.length - steps.length);
  else redirect(link);
}

/** Safari throws if the history changes too often. */
const SETTLE_MS = 350;

/**
 * Keeps in the address bar a link that opens for anyone what is on the screen. A reload here still
 * opens the visit's own link. A component calls this as it is made.
 */
export function showAddress(link: () => string | undefined): void {
  const { id } = current;
  $effect(() => {
    const shown = link();
    const show = (): unknown => id === current.id && write("replaceState", { ...entry, shown });
    const timer = setTimeout(show, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

function addLayers(): void {
  while (touched && entry.layer < dialogs.length) {
    write("pushState", { ...entry, layer: entry.layer + 1 });
  }
}

/** Has Back close a dialog, until the returned function is called. */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  dialogs.push(dialog);
  // The layer is added a moment later, when any dialog that this one replaces has gone.
  queueMicrotask(addLayers);
  return () => {
    dialogs = dialogs.filter((other) => other !== dialog);
  };
}

function travelled(): void {
  const reached: Entry | null = history.state;
  if (!reached?.visit) {
    // The address was typed or pasted.
    const same = address() === current.link;
    write("replaceState", same ? entry : fresh(address(), current.link));
    return;
  }
  if (current.spent?.includes(reached.visit.id)) {
    history.back();
    return;
  }
  const steps = reached.visit.id === current.id ? reached.layer - entry.layer : 0;
  touched = false;
  arrive(reached);
  const closing = steps < 0 ? dialogs.splice(reached.layer) : [];
  for (const dialog of closing) dialog.close();
  if (steps !== 0 && closing.length === 0) history.go(Math.sign(steps));
}

function noteTouch(): void {
  touched = true;
  addLayers();
}

/** Follows a link within the app. One marked `data-back` returns there, rather than going on. */
function follow(event: MouseEvent): void {
  const anchor = event.target instanceof Element && event.target.closest('a[href^="#/"]');
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(anchor instanceof HTMLAnchorElement) || inNewTab || event.defaultPrevented) return;
  event.preventDefault();
  ("back" in anchor.dataset ? goBackTo : goTo)(anchor.hash);
}

/**
 * What a screen holds on to through a reload, or until Back returns to it. It is this visit's and this
 * tab's alone. The history's own state will not do, for Safari limits how often that may change.
 */
export function visitStorage(name: string): {
  kept: Record<string, unknown>;
  keep(all: object): void;
} {
  const key = `${name}.${current.id}`;
  return {
    kept: recall(key, "sessionStorage"),
    keep: (all) => remember(key, all, "sessionStorage"),
  };
}

// Each screen starts at its top, and closing a dialog must not move the page.
history.scrollRestoration = "manual";
write("replaceState", entry);
addEventListener("popstate", travelled);
addEventListener("click", noteTouch, { capture: true });
addEventListener("keydown", noteTouch, { capture: true });
addEventListener("click", follow);
