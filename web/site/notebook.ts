/** The player's practice. It has a database of its own, so that the games' is left as it was. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  /** The one value is the same JSON that the server would store. */
  notebooks: { key: string; value: string };
}

const KEY = "own";

async function using<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("thinnai-practice", 1, {
    upgrade: (made) => void made.createObjectStore("notebooks"),
  });
  return use(database).finally(() => database.close());
}

/** Rust calls these methods, and `crates/wasm/src/js.rs` declares what each must do. */
export class NotebookStore {
  read(): Promise<string | undefined> {
    return using((database) => database.get("notebooks", KEY));
  }

  replace(was: string | undefined, text: string): Promise<boolean> {
    return using(async (database) => {
      const { store, done } = database.transaction("notebooks", "readwrite", {
        durability: "strict",
      });
      const change = async (): Promise<boolean> => {
        const isUnchanged = (await store.get(KEY)) === was;
        if (isUnchanged) await store.put(text, KEY);
        return isUnchanged;
      };
      return (await Promise.all([change(), done]))[0];
    });
  }
}
