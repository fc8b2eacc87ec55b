//! Everything that this crate calls in JavaScript. `web/src/engine` implements the classes, and
//! the service's `Browser` says what each method of the two stores must do.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The tables' logs in IndexedDB. It tells the page itself when it fails.
    #[wasm_bindgen(typescript_type = "import('../src/engine/log-store').LogStore")]
    pub type LogStore;

    #[wasm_bindgen(method, catch)]
    pub async fn read(this: &LogStore, table: &str) -> Result<JsValue, JsValue>;

    /// Takes a list of changes in JSON. Resolves to "stored", "raced" or "missing".
    #[wasm_bindgen(method, catch)]
    pub async fn write(this: &LogStore, changes: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn summaries(this: &LogStore) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn overtaken(this: &LogStore, table: &str);

    /// The player's practice and the ledger, in IndexedDB. Its lists go to and fro in JSON.
    #[wasm_bindgen(typescript_type = "import('../src/engine/value-store').ValueStore")]
    pub type ValueStore;

    #[wasm_bindgen(method, catch, js_name = read)]
    pub async fn read_values(this: &ValueStore, keys: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn replace(this: &ValueStore, change: &str) -> Result<JsValue, JsValue>;

    /// The page that this Worker serves.
    #[wasm_bindgen(typescript_type = "import('../src/engine/messages').Page")]
    pub type Page;

    /// Says that there is something new to send to the server.
    #[wasm_bindgen(method)]
    pub fn played(this: &Page);

    /// Tells every tab where a table's game has gone.
    #[wasm_bindgen(method)]
    pub fn moved(this: &Page, table: &str, at: &str);

    /// Resolves to the server's reply, or to nothing if there is no connection.
    #[wasm_bindgen(method, js_name = askServer)]
    pub async fn ask_server(this: &Page, request: &str) -> JsValue;

    /// The other Workers, in which searches run.
    #[wasm_bindgen(typescript_type = "import('../src/engine/search-pool').SearchPool")]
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
