//! `thinnai serve`: starting and stopping the server, with advice when it cannot start.

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use thinnai_server::Store;
use tokio::net::TcpListener;

use crate::web_app;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on, or just a port on this computer; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8425", value_parser = read_address)]
    listen: SocketAddr,
    /// The SQLite file that keeps the games [default: thinnai/thinnai.db in your data folder]
    #[arg(long, value_name = "PATH")]
    database: Option<PathBuf>,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).init();
    let stop = stop_signal()?;
    let listener =
        TcpListener::bind(options.listen).await.map_err(|error| advise(options.listen, &error))?;
    let path = options.database.map_or_else(default_database, Ok)?;
    let store = Store::open(&path).await.map_err(|error| {
        anyhow!(
            "cannot open the database {}: {error}.\n\
             Put that right, or choose another file with --database PATH.",
            path.display()
        )
    })?;

    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    // The server carries on if nobody is reading its output.
    writeln!(
        io::stdout(),
        "Thinnai is ready. Open http://{address}/ to play.\n\
         Games are kept in {}. Press Ctrl-C to stop.",
        path.display()
    )
    .ok();
    Ok(thinnai_server::serve(listener, store, web_app::file, stop).await?)
}

fn read_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
    address.ok_or_else(|| "write an address and a port, such as 127.0.0.1:8425".to_owned())
}

fn default_database() -> Result<PathBuf> {
    let folder = dirs::data_local_dir().context(
        "this user has no data folder; choose a file for the games with --database PATH",
    )?;
    Ok(folder.join("thinnai").join("thinnai.db"))
}

fn advise(address: SocketAddr, error: &io::Error) -> anyhow::Error {
    let other = SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(0).max(1024));
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is already taken.\n\
             If Thinnai is running there, open http://{address}/ to play. \
             Otherwise choose another port: thinnai serve --listen {other}",
            address.port()
        ),
        ErrorKind::PermissionDenied => anyhow!(
            "this user may not listen on {address}.\nChoose another port: thinnai serve --listen {other}"
        ),
        _ => anyhow!(
            "cannot listen on {address}: {error}.\n\
             Give --listen an address of this computer, such as 127.0.0.1:8425."
        ),
    }
}

/// Completes on Ctrl-C or a request to terminate. It listens from the moment that it is made.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
