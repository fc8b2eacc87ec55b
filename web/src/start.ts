import { type Component, mount } from "svelte";
import { settings } from "./browser/settings.svelte";
import { speak } from "./i18n/i18n.svelte";
import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/old-browser.css";

export async function start(root: Component): Promise<void> {
  const notice = document.getElementById("old-browser");
  // The styles decide whether the browser is too old.
  if (notice && getComputedStyle(notice).display !== "none") return;
  notice?.remove();
  await speak(settings.language);
  mount(root, { target: document.body });
}
