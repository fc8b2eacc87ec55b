//! Everything that this crate calls in JavaScript. `web/site` implements the three classes.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The tables' logs in IndexedDB. It tells the page itself when it fails.
    #[wasm_bindgen(typescript_type = "import('../site/store').LogStore")]
    pub type LogStore;

    /// Resolves to a table's entries after this version, as strings.
    #[wasm_bindgen(method, catch)]
    pub async fn read(this: &LogStore, table: &str, after: usize) -> Result<JsValue, JsValue>;

    /// Adds entries after this version and replaces the table's summary, in one transaction.
    /// Resolves to "stored", to "raced" if a later version is there already, or to "gap" if this
    /// version is missing.
    #[wasm_bindgen(method, catch)]
    pub async fn write(
        this: &LogStore,
        table: &str,
        after: usize,
        entries: Vec<String>,
        summary: &str,
    ) -> Result<JsValue, JsValue>;

    /// Deletes a table and its summary. Resolves to false if it has entries after this version.
    #[wasm_bindgen(method, catch)]
    pub async fn remove(this: &LogStore, table: &str, version: usize) -> Result<JsValue, JsValue>;

    /// Resolves to every table's summary, as strings.
    #[wasm_bindgen(method, catch)]
    pub async fn summaries(this: &LogStore) -> Result<JsValue, JsValue>;

    /// Reports that a table's unsaved entries can never be stored, because another tab's entries
    /// have taken their place.
    #[wasm_bindgen(method)]
    pub fn overtaken(this: &LogStore, table: &str);

    /// The player's practice, in IndexedDB.
    #[wasm_bindgen(typescript_type = "import('../site/notebook').NotebookStore")]
    pub type NotebookStore;

    /// Resolves to the notebook's text, if there is one.
    #[wasm_bindgen(method, catch, js_name = read)]
    pub async fn read_notebook(this: &NotebookStore) -> Result<JsValue, JsValue>;

    /// Resolves to false, and stores nothing, if another tab has changed it from what it `was`.
    #[wasm_bindgen(method, catch)]
    pub async fn replace(
        this: &NotebookStore,
        was: Option<String>,
        text: String,
    ) -> Result<JsValue, JsValue>;

    /// The other Workers, in which searches run.
    #[wasm_bindgen(typescript_type = "import('../site/search-pool').SearchPool")]
    pub type SearchPool;

    /// Runs `think` in another Worker. Resolves to the action, or to nothing if it is cancelled.
    #[wasm_bindgen(method, catch)]
    pub async fn think(this: &SearchPool, id: &str, job: &str) -> Result<JsValue, JsValue>;

    /// Runs `search` in another Worker, whose replies go to the page.
    #[wasm_bindgen(method, catch)]
    pub async fn search(
        this: &SearchPool,
        id: &str,
        search: &str,
        prompt: bool,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &SearchPool, id: &str);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);

    /// Returns the milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    pub fn fill_at_random(bytes: &mut [u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub fn strings(array: JsValue) -> Vec<String>;
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what crosses to JavaScript is plain data")
}

/// Sends a message from this Worker to the page.
pub fn send(message: &thinnai_service::ServerMessage) {
    post_message(&json(message));
}
