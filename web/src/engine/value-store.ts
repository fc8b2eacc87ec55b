/** The player's practice, and what the device knows of its server. Each is one value, in JSON. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  notebooks: { key: string; value: string };
}

type Values = (string | null)[];

async function using<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("thinnai-practice", 1, {
    upgrade: (made) => void made.createObjectStore("notebooks"),
  });
  return use(database).finally(() => database.close());
}

/** Rust calls these methods, and `crates/wasm/src/js.rs` declares what each must do. */
export class ValueStore {
  read(json: string): Promise<string> {
    const keys: string[] = JSON.parse(json);
    return using(async (database) => {
      const { store } = database.transaction("notebooks");
      return JSON.stringify(await Promise.all(keys.map((key) => store.get(key))));
    });
  }

  replace(json: string): Promise<boolean> {
    const [keys, was, now]: [string[], Values, Values] = JSON.parse(json);
    return using(async (database) => {
      const { store, done } = database.transaction("notebooks", "readwrite", {
        durability: "strict",
      });
      const change = async (): Promise<boolean> => {
        const stored = await Promise.all(keys.map((key) => store.get(key)));
        if (stored.some((value, index) => (value ?? null) !== was[index])) return false;
        for (const [index, key] of keys.entries()) {
          const value = now[index];
          await (value ? store.put(value, key) : store.delete(key));
        }
        return true;
      };
      return (await Promise.all([change(), done]))[0];
    });
  }
}
