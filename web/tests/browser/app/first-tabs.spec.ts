import { EventEmitter, once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test } from "../../support/fixtures";
import { card, headline, startWith } from "../../support/playing";

/** Passes everything on to the server, but first awaits `delay` for a handshake with no cookie. */
async function slowProxy(server, delay) {
  const proxy = createServer((near) => {
    near.on("error", () => {});
    near.once("data", async (request) => {
      near.pause();
      if (/^GET \/ws/.test(`${request}`) && !/^cookie:/im.test(`${request}`)) await delay();
      const far = connect(Number(new URL(server.url).port), "127.0.0.1");
      far.on("error", () => near.destroy()).write(request);
      near.pipe(far).pipe(near);
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

test("two first-ever tabs are one device, however late a handshake comes back", async ({
  browser,
  server,
}) => {
  const context = await browser.newContext();
  const tabs = [await context.newPage(), await context.newPage()];
  const turns = new EventEmitter();
  const gates = tabs.map((_, place) => once(turns, `${place}`));
  const proxy = await slowProxy(server, () => gates.shift());
  for (const tab of tabs) {
    // Over plain HTTP, as on a home network.
    await tab.goto(`http://thinnai.test:${proxy.address().port}/`);
    await card(tab, "Pallanguzhi").waitFor();
  }

  // The second tab's handshake is held up until the first has made a game.
  for (const [place, tab] of tabs.entries()) {
    turns.emit(`${place}`);
    await startWith(tab, "Pallanguzhi");
    await expect(headline(tab)).toHaveText("Your turn");
  }
  for (const tab of tabs) {
    await tab.reload();
    await expect(headline(tab)).toHaveText("Your turn");
  }
  await context.close();
  proxy.close();
});
