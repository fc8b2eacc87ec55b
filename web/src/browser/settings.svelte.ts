import { guessLanguage, isLanguage, type Language } from "../i18n/languages";
import { siteLanguage } from "./site.svelte";
import { oneOf, recall, remember } from "./storage";

/** Each setting's values, the default first. They are stored as written here. */
export const CHOICES = {
  speed: ["normal", "slow", "fast", "instant"],
  sound: ["on", "off"],
  vibration: ["on", "off"],
  lone: ["forced", "always", "never"],
  counters: ["cowries", "tamarind", "manjadi"],
  throwing: ["tap", "auto"],
  preview: ["off", "on"],
  theme: ["auto", "light", "dark"],
} as const;

type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type Settings = Choices & { language: Language };

const stored = recall("settings");

export const settings: Settings = $state({
  speed: oneOf(stored.speed, CHOICES.speed),
  sound: oneOf(stored.sound, CHOICES.sound),
  vibration: oneOf(stored.vibration, CHOICES.vibration),
  lone: oneOf(stored.lone, CHOICES.lone),
  counters: oneOf(stored.counters, CHOICES.counters),
  throwing: oneOf(stored.throwing, CHOICES.throwing),
  preview: oneOf(stored.preview, CHOICES.preview),
  theme: oneOf(stored.theme, CHOICES.theme),
  language:
    [stored.language, siteLanguage()].find(isLanguage) ?? guessLanguage(navigator.languages),
});

export function change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings[name] = value;
  remember("settings", { [name]: value });
}
