/** Tables' logs in IndexedDB. Later releases must read these stores, so they are only added to. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { StorageTrouble } from "./messages";

interface Schema extends DBSchema {
  /** Each entry is the same JSON that the server would store. */
  entries: { key: [table: string, version: number]; value: string };
  summaries: { key: string; value: string };
}

type Database = IDBPDatabase<Schema>;
type Transaction = IDBPTransaction<Schema, ["entries", "summaries"], "readwrite">;
type Written = "stored" | "raced" | "missing";

/** See `LogChange` in the service. */
interface LogChange {
  table: string;
  length: number;
  last: string | null;
  keep: number;
  entries: string[];
  summary: string | null;
}

interface StoreListener {
  wrote(table: string): void;
  removed(table: string): void;
  trouble(trouble: StorageTrouble | undefined): void;
}

/** A failure to read the database is noted under this key, in place of a table's id. */
const READING = "";

const later = (table: string, after: number): IDBKeyRange =>
  IDBKeyRange.bound([table, after], [table, Number.POSITIVE_INFINITY], true);

async function apply(transaction: Transaction, changes: LogChange[]): Promise<Written> {
  const [log, summaries] = [
    transaction.objectStore("entries"),
    transaction.objectStore("summaries"),
  ];
  for (const { table, length, last } of changes) {
    const end = await log.openCursor(later(table, 0), "prev");
    if (!end && length > 0) return "missing";
    if (end && (end.key[1] !== length || end.value !== last)) return "raced";
  }
  for (const { table, length, keep, entries, summary } of changes) {
    if (keep < length) await log.delete(later(table, keep));
    await Promise.all([
      ...entries.map((entry, index) => log.add(entry, [table, keep + 1 + index])),
      summary ? summaries.put(summary, table) : summaries.delete(table),
    ]);
  }
  return "stored";
}

async function applyWhole(database: Database, changes: LogChange[]): Promise<Written> {
  const transaction = database.transaction(["entries", "summaries"], "readwrite", {
    durability: "strict",
  });
  const applied = apply(transaction, changes).catch((error: unknown) => {
    // A request that fails aborts its transaction, but one that could not be made does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([applied, transaction.done]))[0];
}

/** Rust calls these methods, and `crates/wasm/src/js.rs` declares what each must do. */
export class LogStore {
  readonly #listener: StoreListener;
  /** Each table's trouble is remembered until a write to that table succeeds. */
  readonly #troubles = new Map<string, StorageTrouble>();
  #database: Promise<Database> | undefined;

  constructor(listener: StoreListener) {
    this.#listener = listener;
  }

  read(table: string): Promise<string[]> {
    return this.#reading((database) => database.getAll("entries", later(table, 0)));
  }

  summaries(): Promise<string[]> {
    return this.#reading((database) => database.getAll("summaries"));
  }

  async write(json: string): Promise<Written> {
    const changes: [LogChange, ...LogChange[]] = JSON.parse(json);
    const [first] = changes;
    const written = await this.#using(first.table, (database) =>
      applyWhole(database, changes),
    ).finally(() => {
      // Whatever kept a table from being saved no longer matters once it is being deleted.
      if (!first.summary) this.#note(first.table, undefined);
    });
    for (const { table, summary } of written === "stored" ? changes : []) {
      this.#note(table, undefined);
      this.#listener[summary ? "wrote" : "removed"](table);
    }
    return written;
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
