/** The lessons and pages that have been gone through at this browser. */

import { recall, remember } from "../browser/storage";

export const isDone = (name: string): boolean => recall("lessons")[name] === true;

export const noteDone = (name: string): void => remember("lessons", { [name]: true });

export function forgetLessons(): void {
  for (const name of Object.keys(recall("lessons"))) remember("lessons", { [name]: undefined });
}
