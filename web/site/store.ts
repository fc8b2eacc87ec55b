/** Tables' logs in IndexedDB. Later releases must read these stores, so they are only added to. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { StorageTrouble } from "./messages";

interface Schema extends DBSchema {
  /** Each entry is the same JSON that the server would store. */
  entries: { key: [table: string, version: number]; value: string };
  summaries: { key: string; value: string };
}

type Database = IDBPDatabase<Schema>;
type Written = "stored" | "raced" | "gap";

interface StoreListener {
  wrote(table: string): void;
  removed(table: string): void;
  trouble(trouble: StorageTrouble | undefined): void;
}

/** A failure to read the database is noted under this key, in place of a table's id. */
const READING = "";

const later = (table: string, after: number): IDBKeyRange =>
  IDBKeyRange.bound([table, after], [table, Number.POSITIVE_INFINITY], true);

const change = (
  database: Database,
): IDBPTransaction<Schema, ["entries", "summaries"], "readwrite"> =>
  database.transaction(["entries", "summaries"], "readwrite", { durability: "strict" });

/** Rust calls these methods, and `crates/wasm/src/js.rs` declares what each must do. */
export class LogStore {
  readonly #listener: StoreListener;
  /** Each table's trouble is remembered until a write to that table succeeds. */
  readonly #troubles = new Map<string, StorageTrouble>();
  #database: Promise<Database> | undefined;

  constructor(listener: StoreListener) {
    this.#listener = listener;
  }

  read(table: string, after: number): Promise<string[]> {
    return this.#reading((database) => database.getAll("entries", later(table, after)));
  }

  summaries(): Promise<string[]> {
    return this.#reading((database) => database.getAll("summaries"));
  }

  async write(table: string, after: number, entries: string[], summary: string): Promise<Written> {
    const written = await this.#using(table, async (database): Promise<Written> => {
      const transaction = change(database);
      const log = transaction.objectStore("entries");
      const add = async (): Promise<Written> => {
        if (await log.getKey(later(table, after))) return "raced";
        if (after > 0 && !(await log.getKey([table, after]))) return "gap";
        await Promise.all([
          ...entries.map((entry, index) => log.add(entry, [table, after + 1 + index])),
          transaction.objectStore("summaries").put(summary, table),
        ]);
        return "stored";
      };
      return (await Promise.all([add(), transaction.done]))[0];
    });
    if (written === "stored") {
      this.#note(table, undefined);
      this.#listener.wrote(table);
    }
    return written;
  }

  async remove(table: string, version: number): Promise<boolean> {
    const remove = async (database: Database): Promise<boolean> => {
      const transaction = change(database);
      const log = transaction.objectStore("entries");
      const erase = async (): Promise<boolean> => {
        if (await log.getKey(later(table, version))) return false;
        const summaries = transaction.objectStore("summaries");
        await Promise.all([log.delete(later(table, 0)), summaries.delete(table)]);
        return true;
      };
      return (await Promise.all([erase(), transaction.done]))[0];
    };
    // Whatever kept the table from being saved no longer matters.
    const removed = await this.#using(table, remove).finally(() => this.#note(table, undefined));
    if (removed) this.#listener.removed(table);
    return removed;
  }

  overtaken(table: string): void {
    this.#note(table, "overtaken");
  }

  async #reading<T>(read: (database: Database) => Promise<T>): Promise<T> {
    // A connection can be lost with no warning while a new one would work, so try twice.
    const found = await this.#using(READING, read).catch(() => this.#using(READING, read));
    this.#note(READING, undefined);
    return found;
  }

  async #using<T>(table: string, use: (database: Database) => Promise<T>): Promise<T> {
    try {
      this.#database ??= this.#open();
      return await use(await this.#database);
    } catch (error) {
      this.#close();
      const full = error instanceof Error && error.name === "QuotaExceededError";
      this.#note(table, full ? "full" : "refused");
      throw error;
    }
  }

  #open(): Promise<Database> {
    return openDB<Schema>("thinnai", 1, {
      upgrade(database) {
        database.createObjectStore("entries");
        database.createObjectStore("summaries");
      },
      // A later release, in another tab, must be free to change the stores.
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }

  /** Closes the database. The next use opens it again. */
  #close(): void {
    this.#database?.then(
      (database) => database.close(),
      () => {},
    );
    this.#database = undefined;
  }

  #note(table: string, trouble: StorageTrouble | undefined): void {
    if (this.#troubles.get(table) === trouble) return;
    if (trouble) this.#troubles.set(table, trouble);
    else this.#troubles.delete(table);
    this.#listener.trouble(this.#troubles.values().next().value);
  }
}
