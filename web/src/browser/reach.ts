/** `thinnai site` puts this in the page. */
const staticSite = document.querySelector<HTMLMetaElement>('meta[name="static-site"]');

/** The static site has no server behind it, and so reaches no other device. */
export const HAS_SERVER: boolean = !staticSite;

/** Where the static site sends people to play with other devices, if anywhere. */
export const LINKED_SERVER: string | undefined = staticSite?.content || undefined;
