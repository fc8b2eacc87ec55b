//! What JavaScript lends the service.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INTERFACES: &str = r#"
export interface Storage {
  /** A table's entries after this version. */
  read(table: string, after: number): Promise<string[]>;
  /**
   * Adds entries after this version, and replaces the table's summary; all of that or nothing. The
   * answer is "raced" if a later version is there already, and "gap" if that version is not.
   */
  write(table: string, after: number, entries: string[], summary: string): Promise<"stored" | "raced" | "gap">;
  /** Deletes a table, with its summary. The answer is false if it has entries after this version. */
  remove(table: string, version: number): Promise<boolean>;
  summaries(): Promise<string[]>;
  /** A table's unsaved entries can never be stored, because another tab's have taken their place. */
  overtaken(table: string): void;
}

export interface Outside {
  storage: Storage;
  /** Passes a message to the page. */
  send(message: string): void;
  /** Runs `think` in another Worker. It resolves to nothing if it is cancelled. */
  think(id: string, thought: string): Promise<string | undefined>;
  /** Runs `search` in another Worker, which sends the page what that gives. */
  search(id: string, search: string, prompt: boolean): Promise<unknown>;
  cancel(id: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Storage")]
    pub type Storage;

    #[wasm_bindgen(method, catch)]
    pub async fn read(this: &Storage, table: &str, after: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn write(
        this: &Storage,
        table: &str,
        after: usize,
        entries: Vec<String>,
        summary: &str,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn remove(this: &Storage, table: &str, version: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn summaries(this: &Storage) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn overtaken(this: &Storage, table: &str);

    #[wasm_bindgen(typescript_type = "Outside")]
    pub type Outside;

    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Outside) -> Storage;

    #[wasm_bindgen(method)]
    pub fn send(this: &Outside, message: &str);

    #[wasm_bindgen(method, catch)]
    pub async fn think(this: &Outside, id: &str, thought: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn search(
        this: &Outside,
        id: &str,
        search: &str,
        prompt: bool,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Outside, id: &str);

    /// Milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    pub fn fill_at_random(bytes: &mut [u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub fn strings(array: JsValue) -> Vec<String>;
}
