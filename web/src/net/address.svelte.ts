import { link } from "./link";

/** Where other devices can reach this app. It is the page's own address until the service gives one. */
export function publicAddress(): () => string {
  let address = $state(new URL(".", location.href).href);
  void link.request({ type: "about" }).then((reply) => {
    if (reply.type === "about" && reply.address) address = reply.address;
  });
  return () => address;
}
