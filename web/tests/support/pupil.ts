import { Bare } from "./bare";

/** A member of a gathering who has no browser. It plays carelessly wherever it is called. */
export class Pupil extends Bare {
  /** The latest update of its table, and when it first had that table. */
  update;
  seatedAt;
  /** It calls this before each action, and waits for it. */
  think = async (_view) => {};
  /** It calls this with each table and version that it makes. */
  moved = (_table, _version) => {};

  #acted = "";

  connected() {
    if (this.gathering) void this.about({ type: "open", detail: this.detail });
  }

  about(action) {
    return this.ask({ type: "gathering", gathering: this.gathering, key: this.key, action });
  }

  async order(command) {
    const reply = await this.about({ type: "command", command });
    if (reply.type !== "done") throw new Error(reply.message);
  }

  /** Follows the gathering that a link leads to. */
  async attend(link, detail = "summons") {
    [this.gathering, this.key] = link.split("#/gathering/")[1].split("/");
    this.detail = detail;
    await this.about({ type: "open", detail });
    return this;
  }

  async join(link, name, detail) {
    this.name = name;
    await this.attend(link, detail);
    await this.order({ type: "join", name });
    return this;
  }

  /** Founds a gathering, and returns its link. */
  async found(founding) {
    const { gathering } = await this.ask({ type: "gather", founding });
    await this.attend(`#/gathering/${gathering}`, "view");
    return `${this.server.url}#/gathering/${gathering}/${this.view.ticket.key}`;
  }

  hear(message) {
    if (message.type === "gathering") this.view = message.view;
    if (message.type === "summons") {
      this.table = message.summons?.table;
      if (this.table) void this.ask({ type: "open", table: this.table });
    }
    if (message.type === "update") {
      if (message.table !== this.update?.table) this.seatedAt = performance.now();
      this.update = message;
      void this.#act(message);
    }
  }

  async #act({ table, view }) {
    const { version, game, proof, seats, can_act } = view;
    const owesSalt = proof?.awaited.some((seat) => seats[seat].here);
    if (!(can_act || owesSalt) || this.#acted === `${table} ${version}`) return;
    this.#acted = `${table} ${version}`;
    const action =
      game.legal[(version * 7 + this.secret.charCodeAt(version % 64)) % game.legal.length];
    const play = game.turn.chance ? { type: "throw" } : { type: "play", action };
    await this.think(view);
    const command = owesSalt ? { type: "salt", salt: this.secret } : play;
    const reply = await this.ask({ type: "command", table, version, command });
    if (reply.type === "done") this.moved(table, reply.version);
  }
}

/** What `think` gives for a pupil who never moves. */
export const forEver = () => new Promise(() => {});
