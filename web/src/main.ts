import { mount } from "svelte";
import App from "./App.svelte";
import { speak } from "./i18n/i18n.svelte";
import { settings } from "./settings.svelte";
import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";

void speak(settings.language).then(() => mount(App, { target: document.body }));
