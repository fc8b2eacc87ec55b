use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tungstenite::{Message, WebSocket, client::IntoClientRequest, http::HeaderName};

pub fn thinnai() -> Command {
    Command::new(env!("CARGO_BIN_EXE_thinnai"))
}

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn start(folder: impl AsRef<Path>) -> Self {
        let database = folder.as_ref().join("games.db");
        Self::spawn(
            thinnai().args(["serve", "--listen", "127.0.0.1:0", "--database"]).arg(database),
        )
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("the first line holds the address").to_owned();
        Self { process, address }
    }

    /// The whole HTTP response.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.address
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn try_connect(&self, headers: &[(&'static str, &str)]) -> Result<Client, String> {
        let mut request = format!("ws://{}/ws", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(HeaderName::from_static(name), value.parse().unwrap());
        }
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, response) = tungstenite::client(request, stream).map_err(|e| e.to_string())?;
        let set_cookie = response.headers()["set-cookie"].to_str().unwrap().to_owned();
        Ok(Client { socket, set_cookie, pushed: VecDeque::new() })
    }

    pub fn connect(&self) -> Client {
        self.try_connect(&[]).unwrap()
    }

    /// Another connection from the same device as `client`.
    pub fn connect_as(&self, client: &Client) -> Client {
        let cookie = client.set_cookie.split(';').next().unwrap();
        self.try_connect(&[("cookie", &format!("other=1; {cookie}"))]).unwrap()
    }
}

/// Dropping a server kills it without warning.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub set_cookie: String,
    pushed: VecDeque<Value>,
}

impl Client {
    pub fn read(&mut self) -> Value {
        serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap()
    }

    pub fn ask(&mut self, id: &str, mut request: Value) -> Value {
        request["id"] = id.into();
        self.socket.send(Message::text(request.to_string())).unwrap();
        loop {
            let message = self.read();
            if message["id"] == id {
                return message;
            }
            self.pushed.push_back(message);
        }
    }

    pub fn next_update(&mut self) -> Value {
        self.pushed.pop_front().unwrap_or_else(|| self.read())
    }

    pub fn create(&mut self, id: &str, setup: Value) -> Value {
        let created = self.ask(id, json!({"type": "create", "setup": setup}));
        assert_eq!(created["type"], "created", "{created}");
        created["table"].clone()
    }

    pub fn open(&mut self, table: &Value) -> Value {
        self.ask("open", json!({"type": "open", "table": table}))
    }

    pub fn command(&mut self, id: &str, table: &Value, version: u32, command: Value) -> Value {
        self.ask(
            id,
            json!({"type": "command", "table": table, "version": version, "command": command}),
        )
    }
}

/// A connection to a server's database, made behind its back.
pub struct Database {
    connection: SqliteConnection,
    runtime: tokio::runtime::Runtime,
}

impl Database {
    pub fn open(folder: impl AsRef<Path>) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let options = SqliteConnectOptions::new()
            .filename(folder.as_ref().join("games.db"))
            .create_if_missing(true);
        Self {
            connection: runtime.block_on(SqliteConnection::connect_with(&options)).unwrap(),
            runtime,
        }
    }

    pub fn run(&mut self, sql: &'static str) {
        self.runtime.block_on(sqlx::raw_sql(sql).execute(&mut self.connection)).unwrap();
    }
}
