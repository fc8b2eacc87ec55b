import { innerHeight, innerWidth } from "svelte/reactivity/window";

/** These sizes are tried in turn, until the words fit. The first is the style sheet's own, and the last is 14 px. */
const SIZES = ["", "0.95rem", "0.875rem"];

const fitsItsParent = ({ parentElement: room }: HTMLElement): boolean =>
  !room || room.scrollHeight <= room.clientHeight;

export const fitsItsLine = (line: HTMLElement): boolean => line.scrollWidth <= line.clientWidth;

/** An attachment that makes some words smaller until they fit, or else marks them as spilling. */
export function shrinkToFit(words: string, fits = fitsItsParent): (element: HTMLElement) => void {
  return (element) => {
    if (!words || !innerWidth.current || !innerHeight.current) return;
    const shrink = (): void => {
      element.removeAttribute("data-spills");
      for (const size of SIZES) {
        element.style.fontSize = size;
        if (fits(element)) return;
      }
      element.setAttribute("data-spills", "");
    };
    shrink();
    if (document.fonts.status === "loading") void document.fonts.ready.then(shrink);
  };
}
