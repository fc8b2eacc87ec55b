import { innerHeight, innerWidth } from "svelte/reactivity/window";

/** These sizes are tried in turn, until the words fit. The first is the style sheet's own. */
const SIZES = ["", "0.95rem", "0.85rem", "0.75rem", "0.7rem"];

const fitsItsParent = ({ parentElement: room }: HTMLElement): boolean =>
  !room || room.scrollHeight <= room.clientHeight;

export const fitsItsLine = (line: HTMLElement): boolean => line.scrollWidth <= line.clientWidth;

/** An attachment that makes some words smaller until they fit. */
export function shrinkToFit(words: string, fits = fitsItsParent): (element: HTMLElement) => void {
  return (element) => {
    if (!words || !innerWidth.current || !innerHeight.current) return;
    const shrink = (): void => {
      for (const size of SIZES) {
        element.style.fontSize = size;
        if (fits(element)) return;
      }
    };
    shrink();
    if (document.fonts.status === "loading") void document.fonts.ready.then(shrink);
  };
}
