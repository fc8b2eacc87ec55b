import { oneOf, recall, remember } from "./storage";

/** Each setting's values, the default first. They are stored as written here. */
export const CHOICES = {
  speed: ["normal", "slow", "fast", "instant"],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const stored = recall("settings");

export const settings: Settings = $state({
  speed: oneOf(stored.speed, CHOICES.speed),
});

export function change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings[name] = value;
  remember("settings", { [name]: value });
}
