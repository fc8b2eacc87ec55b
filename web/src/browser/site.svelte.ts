/** What whoever runs this server has made their own: its name, and its language and rules. */

import type { GameKind, Site } from "../generated/protocol";
import { t } from "../i18n/i18n.svelte";
import { HAS_SERVER } from "./reach";
import { recall, remember } from "./storage";

/** A page from the server has them in it. One from the service worker has those that were last heard. */
function first(): Partial<Site> {
  const given = document.querySelector<HTMLMetaElement>('meta[name="site"]')?.content;
  return given ? JSON.parse(given) : HAS_SERVER ? recall("site") : {};
}

let site: Partial<Site> = $state.raw(first());

const isOwn = ({ name, language, rules }: Partial<Site>): boolean =>
  Boolean(name || language || rules?.length);

export function hearOfSite(heard: Site): void {
  site = heard;
  if (isOwn(heard) || isOwn(recall("site"))) remember("site", heard);
}

export const hasSiteName = (): boolean => Boolean(site.name);

export const siteName = (): string => site.name || t("thinnai");

export const pageTitle = (page: string): string => t("page-title", { page, site: siteName() });

export const siteLanguage = (): unknown => site.language;

export const siteRules = (game: GameKind): string | undefined =>
  site.rules?.filter((each) => each.game === game).pop()?.rules;
