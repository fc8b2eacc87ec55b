/** Puts the keyboard and the screen reader at a new screen's heading, as a page load would. */
export function arrive(heading: HTMLElement): void {
  heading.tabIndex = -1;
  if (!document.querySelector("dialog[open]")) heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** A held Enter would go on pressing whatever comes up under the focus. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Scrolls to an element that has appeared beyond the edge of the screen. */
export function bringIntoView(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest" });
}
