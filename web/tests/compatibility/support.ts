/** What the oldest browsers have, according to MDN's data. */

import { createRequire } from "node:module";
import { OLDEST } from "../../browsers";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = { ...OLDEST, safari_ios: OLDEST.safari, chrome_android: OLDEST.chrome };

const release = (version) => Number.parseFloat(`${version}`.replace("≤", ""));

const covers = (version) => (statement) =>
  !statement.flags &&
  !statement.prefix &&
  !statement.alternative_name &&
  release(statement.version_added) <= release(version) &&
  !(release(statement.version_removed) <= release(version));

/** The data on a feature such as `javascript.builtins.Array.with`, if there is any. */
export const lookUp = (name) =>
  name.split(".").reduce((within, key) => within?.[key], features)?.__compat;

export function isTooNew(name) {
  const support = lookUp(name)?.support;
  const has = ([browser, version]) => [support[browser]].flat().some(covers(version));
  return support !== undefined && !Object.entries(BROWSERS).every(has);
}
