//! `thinnai serve`: starting and stopping the server, with advice when it cannot start.

mod network;

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use qrcode::{QrCode, render::unicode::Dense1x2};
use thinnai_server::{Settings, Store};
use tokio::net::TcpListener;

use crate::web_app;
use network::Listen;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on, or just a port on this computer; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "8425", value_parser = Listen::read)]
    listen: Listen,
    /// Let other devices on this network play, and print a QR code for them
    #[arg(long)]
    lan: bool,
    /// The SQLite file that keeps the games [default: thinnai/thinnai.db in your data folder]
    #[arg(long, value_name = "PATH")]
    database: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).init();
    let stop = stop_signal()?;
    let wanted = options.listen.address(options.lan)?;
    let listener = TcpListener::bind(wanted).await.map_err(|error| advise(wanted, &error))?;
    let path = options.database.map_or_else(default_database, Ok)?;
    let store = Store::open(&path).await.map_err(|error| {
        anyhow!(
            "cannot open the database {}: {error}.\n\
             Put that right, or choose another file with --database PATH.",
            path.display()
        )
    })?;

    let mut address = listener.local_addr()?;
    let mut settings = options.settings;
    let on_network = network::reachable(address).into_iter().map(|at| format!("http://{at}/"));
    let for_others: Vec<_> = settings.public_url.iter().cloned().chain(on_network).collect();
    settings.public_url = for_others.first().cloned();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    // The server carries on if nobody is reading its output.
    writeln!(
        io::stdout(),
        "Thinnai is ready. Open http://{address}/ to play.\n{}\n\
         Games are kept in {}. Press Ctrl-C to stop.",
        directions(&for_others, options.lan),
        path.display()
    )
    .ok();
    Ok(thinnai_server::serve(listener, store, web_app::file, settings, stop).await?)
}

/// How other devices get here.
fn directions(addresses: &[String], lan: bool) -> String {
    let Some((first, rest)) = addresses.split_first() else {
        return match lan {
            true => "This computer is on no network. Join one, then start Thinnai again.",
            false => "To let other devices on this network play, start it with --lan.",
        }
        .to_owned();
    };
    let mut text = format!("On other devices, open {first}");
    if lan {
        text.extend(qr_code(first).map(|code| format!(" or scan this:\n{code}")));
        text.extend(rest.iter().map(|other| format!("\nIf that fails, try --public-url {other}")));
    }
    text
}

/// Drawn for a dark terminal, where ink is light. Cameras read the inverse too.
fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::new(text).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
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
