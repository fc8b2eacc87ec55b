import type { Decided } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";

/** Who won a contest's pairing and why, as one of its players is told. */
export function pairingResult({ verdict, totals, conceded, ruled }: Decided): string {
  const over = totals && t("pairing-totals", { own: totals[0], other: totals[1] });
  const reason = ruled ? t("pairing-by-ruling") : conceded ? t("pairing-by-concession") : over;
  return [t(`pairing-${verdict}`), reason].filter(Boolean).join(" ");
}
