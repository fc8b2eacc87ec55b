/** This device's player, as the server has them. The browser's storage is kept in step with that. */

import { deviceLabel } from "../browser/device";
import { NO_PROFILE, PROFILE_KEYS, storedProfile, storeProfile } from "../browser/profile";
import { recall, remember, remembered } from "../browser/storage";
import type { PlayerAction, PlayerView, Profile, Refusal } from "../generated/protocol";
import { link, type Message, RETRY_MS, willPass } from "./link";

const same = (a: Profile, b: Profile): boolean => JSON.stringify(a) === JSON.stringify(b);

class Player {
  view: PlayerView | undefined = $state.raw();
  /** Why the profile cannot go to the other devices, if it cannot. */
  refusal: Refusal | undefined = $state.raw();
  /** How often the stored profile has been changed from another device or tab. */
  changesElsewhere: number = $state(0);

  #isSyncing = false;

  async act(action: PlayerAction): Promise<Message<"player" | "refused">> {
    const reply = await link.request({ type: "player", action, label: deviceLabel() });
    if (reply.type === "player") this.view = reply;
    return reply;
  }

  /** Sends what has been changed here since the last time, and takes what was changed elsewhere. */
  sync = async (): Promise<void> => {
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    const [was, now] = [(recall("synced").profile as Profile) ?? NO_PROFILE, storedProfile()];
    const reply = await this.act({ type: "sync", was, now });
    const isOvertaken = !same(now, storedProfile());
    if (reply.type === "player") {
      const profile = isOvertaken ? now : reply.profile;
      if (!same(profile, was)) remember("synced", { profile });
      if (!same(profile, now)) {
        storeProfile(profile);
        this.changesElsewhere++;
      }
    }
    this.refusal = reply.type === "refused" ? reply.refusal : undefined;
    this.#isSyncing = false;
    if (this.refusal && willPass(this.refusal)) setTimeout(this.sync, RETRY_MS);
    else if (isOvertaken) void this.sync();
  };

  keepInStep(): void {
    for (const key of PROFILE_KEYS) remembered.addEventListener(key, this.sync);
    document.addEventListener("visibilitychange", () => document.hidden || this.sync());
    addEventListener("storage", ({ key }) => {
      if (PROFILE_KEYS.some((name) => key?.endsWith(`.${name}`))) this.changesElsewhere++;
    });
    link.listen({ reconnected: this.sync });
    void this.sync();
  }
}

export const player = new Player();
