import { mount } from "svelte";
import App from "./App.svelte";
import { settings } from "./browser/settings.svelte";
import { speak, useCatalogues } from "./i18n/i18n.svelte";
import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/floor.css";
import "./styles/old-browser.css";

async function start(): Promise<void> {
  const notice = document.getElementById("old-browser");
  // The styles decide whether the browser is too old.
  if (notice && getComputedStyle(notice).display !== "none") return;
  notice?.remove();
  useCatalogues({
    english: Object.values(
      import.meta.glob<string>(["./**/en.ftl", "!./games/*/lessons/*"], {
        query: "?raw",
        import: "default",
        eager: true,
      }),
    ),
    // These are fetched rather than imported, because a browser never retries a failed import.
    addresses: import.meta.glob<string>(["./**/*.ftl", "!**/en.ftl"], {
      query: "?url",
      import: "default",
      eager: true,
    }),
  });
  await speak(settings.language);
  mount(App, { target: document.body });
}

void start();
