/** Whether this is the offline site, which reaches no other device. It is fixed when the app is built. */
export const OFFLINE: boolean = import.meta.env.VITE_OFFLINE === "yes";

/** Where the offline site sends people to play with other devices, if anywhere. */
export const LINKED_SERVER: string | undefined = import.meta.env.VITE_SERVER || undefined;
