//! `thinnai serve`: starting and stopping the server, with advice when it cannot start.

mod browser;
mod log;
mod network;

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    process,
};

use anyhow::{Context, Result, anyhow};
use qrcode::{QrCode, render::unicode::Dense1x2};
use thinnai_server::{Backups, Database, Listeners, Settings};
use tokio::net::TcpListener;

use crate::{database, web_app};
use network::Listen;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on, or just a port on this computer; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "8425", value_parser = Listen::read)]
    listen: Listen,
    /// Let other devices on this network play, and print a QR code for them
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    database: database::Choice,
    #[command(flatten)]
    settings: Settings,
    /// Serve Prometheus metrics at /metrics on this address, or on just a port of this computer
    #[arg(long, value_name = "ADDR", value_parser = Listen::read, help_heading = "Operating")]
    metrics: Option<Listen>,
    #[command(flatten)]
    log: log::Options,
    #[command(flatten)]
    backups: Backups,
}

/// How many open files to reserve besides players' sockets: the database's, and a few for pages
/// being fetched.
const SPARE_FILES: u64 = 200;

pub fn run(options: Options, warnings: &[String]) -> Result<()> {
    log::start(&options.log);
    warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let is_read_by_programs = options.log.shows_errors_as_json();
    let result = serve(options);
    if is_read_by_programs && let Err(error) = &result {
        tracing::error!(error = format!("{error:#}"), "the server cannot run");
        process::exit(1);
    }
    result
}

#[tokio::main]
async fn serve(options: Options) -> Result<()> {
    let stop = stop_signal()?;
    let wanted = options.listen.address(options.lan)?;
    let listener = TcpListener::bind(wanted).await.map_err(|error| advise(wanted, &error))?;
    let metrics = match options.metrics.map(|listen| listen.address(false)).transpose()? {
        Some(at) => Some(TcpListener::bind(at).await.with_context(|| format!("--metrics {at}"))?),
        None => None,
    };
    let database = options.database.location()?;
    let backups = options
        .backups
        .schedule(database.clone())
        .map_err(|error| anyhow!("--backups: {error}"))?;
    let db = Database::open(&database).await.map_err(|error| {
        anyhow!(
            "cannot open the database {database}: {error}.\n\
             Put that right, or choose another with --database PATH."
        )
    })?;

    let mut address = listener.local_addr()?;
    let mut settings = options.settings;
    fit_connections(&mut settings);
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        %address,
        %database,
        metrics = metrics.as_ref().and_then(|it| Some(it.local_addr().ok()?.to_string())),
        most_connections = settings.max_total_connections,
        "started"
    );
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
         Games are kept in {database}. Press Ctrl-C to stop.",
        directions(&for_others, options.lan),
    )
    .ok();
    if let Some(lack) = web_app::lack_of_engine() {
        writeln!(io::stdout(), "{lack}").ok();
    }
    browser::offer(format!("http://{address}/"));
    tokio::spawn(backups);
    let listeners = Listeners { players: listener, metrics };
    Ok(thinnai_server::serve(listeners, db, web_app::file, settings, Box::pin(stop)).await?)
}

/// The text that tells people how to reach this server from other devices.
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

/// Draws a QR code for a dark terminal, where the text is light. Cameras read the inverse too.
fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::new(text).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

/// Raises the limit on open files as far as the system lets it, and lowers the settings to fit.
fn fit_connections(settings: &mut Settings) {
    let needed = u64::from(settings.max_total_connections.get()) + SPARE_FILES;
    let allowed = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    if allowed >= needed {
        return;
    }
    let fitting = NonZeroU32::new(allowed.saturating_sub(SPARE_FILES) as u32);
    settings.max_total_connections = fitting.unwrap_or(NonZeroU32::MIN);
    // One address must not be able to take all the connections.
    if settings.max_connections >= settings.max_total_connections {
        let most = NonZeroU32::new(settings.max_total_connections.get() / 4 * 3);
        settings.max_connections = most.unwrap_or(NonZeroU32::MIN);
    }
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
