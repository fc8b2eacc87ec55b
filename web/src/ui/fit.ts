import { innerHeight, innerWidth } from "svelte/reactivity/window";

/** Tried in turn, until the words fit. The first is the style sheet's own. */
const SIZES = ["", "0.95rem", "0.85rem", "0.75rem", "0.7rem"];

/** An attachment that makes some words smaller if they would overflow the element round them. */
export function shrinkToFit(words: string): (element: HTMLElement) => void {
  return (element) => {
    const room = element.parentElement;
    if (!words || !room || !innerWidth.current || !innerHeight.current) return;
    const shrink = (): void => {
      for (const size of SIZES) {
        element.style.fontSize = size;
        if (room.scrollHeight <= room.clientHeight) return;
      }
    };
    shrink();
    if (document.fonts.status === "loading") void document.fonts.ready.then(shrink);
  };
}
