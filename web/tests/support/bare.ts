import { randomBytes } from "node:crypto";
import WebSocket from "ws";

/** A device with no browser. It reconnects, and asks again for whatever was not answered. */
export class Bare {
  #socket;
  #pending = new Map();
  #isClosed = false;

  constructor(server, secret = randomBytes(32).toString("hex")) {
    [this.server, this.secret] = [server, secret];
    this.#connect();
  }

  connected() {}

  hear(_message) {}

  #connect() {
    if (this.#isClosed) return;
    const headers = { cookie: `thinnai_device=${this.secret}` };
    this.#socket = new WebSocket(`${this.server.url.replace("http", "ws")}ws`, { headers });
    this.#socket.on("error", () => {});
    this.#socket.on("close", () => setTimeout(() => this.#connect(), 200));
    this.#socket.on("message", (text) => {
      const message = JSON.parse(text);
      this.hear(message);
      this.#pending.get(message.id)?.resolve(message);
      this.#pending.delete(message.id);
    });
    this.#socket.on("open", () => {
      for (const { text } of this.#pending.values()) this.#socket.send(text);
      this.connected();
    });
  }

  ask(request) {
    const id = randomBytes(8).toString("hex");
    const text = JSON.stringify({ ...request, id });
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
    return new Promise((resolve) => this.#pending.set(id, { text, resolve }));
  }

  close() {
    this.#isClosed = true;
    this.#socket.terminate();
  }
}
