import { LAUNCH } from "../../playwright.config";
import { PushService } from "../push-service.mjs";
import { test as base, expect } from "./fixtures";
import { Server } from "./server";

/** Tests with a server that trusts a stand-in for a push service, and may send to it. */
export const test = base.extend({
  pushes: async ({ browserName: _ }, use) => {
    const pushes = new PushService();
    await pushes.start();
    await use(pushes);
    pushes.stop();
  },

  server: async ({ flags, pushes }, use) => {
    const variables = { SSL_CERT_FILE: pushes.certificate, THINNAI_NOTIFY_AFTER: "0" };
    const server = new Server(`--push-hosts ${pushes.host} ${flags}`, variables);
    await server.start();
    await use(server);
    await server.remove();
  },
});

/** The headless shell shows no notifications. */
export const WHOLE_BROWSER = { launchOptions: LAUNCH, serviceWorkers: "allow" };

/** Runs in the page. A real subscription would go to the browser's maker. */
function subscribeTo(subscription) {
  const held = {
    endpoint: subscription.endpoint,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? held : null);
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = "yes";
    return held;
  };
}

/** A phone whose pages come and go, and whose service worker gets what the stand-in accepts. */
export class Phone {
  /** How many of the stand-in's requests have been looked through. */
  #read = 0;

  static async of(name, { device, server, pushes }, options = {}) {
    const idle = await device(undefined, { permissions: ["notifications"], ...options });
    const context = idle.context();
    await context.addInitScript(subscribeTo, pushes.subscriptionOf(name));
    return Object.assign(new Phone(), { name, idle, context, server, pushes });
  }

  async open(url = this.server.url) {
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  get worker() {
    return this.context.serviceWorkers().at(-1);
  }

  get hasNews() {
    return this.pushes.received.slice(this.#read).some(({ to }) => to === this.name);
  }

  /** Waits for the next message, and has the browser deliver it. */
  async receive() {
    await expect.poll(() => this.hasNews).toBe(true);
    const { message } = this.pushes.received.findLast(({ to }) => to === this.name);
    this.#read = this.pushes.received.length;
    await this.deliver(JSON.stringify(message));
    return message;
  }

  /** Resolves once it is shown. Chromium can lose a notification that is asked about before then. */
  async deliver(data) {
    await this.worker.evaluate(() => {
      const { registration } = self;
      self.shown = new Promise((resolve) => {
        registration.showNotification = (...given) => {
          const showing = ServiceWorkerRegistration.prototype.showNotification.apply(
            registration,
            given,
          );
          resolve(showing);
          return showing;
        };
      });
    });
    const session = await this.context.newCDPSession(this.idle);
    const updated = new Promise((resolve) =>
      session.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first),
      ),
    );
    await session.send("ServiceWorker.enable");
    const { registrationId } = await updated;
    const { origin } = new URL(this.server.url);
    await session.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
    await this.worker.evaluate(() => self.shown);
    await session.detach();
  }

  shown() {
    return this.worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
    );
  }

  /** Taps the one notification. Only a real tap may open a window, so the test opens it instead. */
  async tap() {
    expect(await this.shown()).toHaveLength(1);
    const url = await this.worker.evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      const event = new NotificationEvent("notificationclick", { notification });
      event.waitUntil = () => {};
      return new Promise((resolve) => {
        self.clients.openWindow = resolve;
        self.dispatchEvent(event);
      });
    });
    return this.open(url);
  }
}
