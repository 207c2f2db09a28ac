//! `veranda serve`: the site, and a referee behind a WebSocket.
//!
//! [`gate`] decides who may connect, [`connection`] polices what they send, and neither knows
//! about games. [`solo`] and [`rooms`] are the services on top of them.

mod budget;
mod clients;
mod connection;
mod environment;
mod gate;
mod http;
mod log;
mod memory;
mod rate;
mod referees;
mod rooms;
mod site;
mod solo;
mod state_file;

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use axum::routing::get;
use tokio::{
    net::TcpListener,
    runtime::{self, Handle, Runtime},
    sync::watch,
    task::block_in_place,
    time::{sleep, timeout},
};
use tower_http::trace::TraceLayer;

use self::{gate::Gate, http::Http, referees::Referees, state_file::StateFile};
use super::failure::Failure;

const SWEEP_SECONDS: u64 = 3;
/// How long open requests may take to finish after a signal.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1", value_parser = bind_address)]
    bind: IpAddr,
    /// The built site
    #[arg(long, value_name = "DIR", default_value = "dist")]
    dir: PathBuf,
    #[command(flatten)]
    policy: gate::Policy,
    /// Keep games and rooms in this file, so that they outlive a restart
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// How often that file is written, besides at shutdown
    #[arg(long, value_name = "N", default_value_t = 10, requires = "state")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    save_seconds: u64,
    /// How long an HTTP request may take to arrive
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    request_seconds: u64,
    #[command(flatten)]
    referees: referees::Args,
}

fn bind_address(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text == "localhost" { "127.0.0.1" } else { text }.parse()
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let _log = log::start();
    // Plain HTTP has a thread of its own, so that no game waits while a download is compressed.
    let downloads = runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    Runtime::new()?.block_on(serve(args, downloads.handle()))
}

async fn serve(args: Args, downloads: &Handle) -> Result<(), Failure> {
    let wanted = SocketAddr::new(args.bind, args.port);
    let listener = TcpListener::bind(wanted)
        .await
        .map_err(|error| format!("cannot listen on {wanted}: {error}"))?;
    let file = args.state.as_deref().map(StateFile::open).transpose()?;
    let referees = open_referees(&args.referees, file.as_ref())?;
    let save =
        || file.as_ref().map_or(Ok(()), |file| block_in_place(|| file.write(&referees.save())));
    save()?;

    let (stop, stopping) = watch::channel(false);
    let gate = Gate::new(args.policy, stopping);
    let app = referees
        .routes(&gate)
        .route("/healthz", get("ok\n"))
        .fallback_service(site::routes(&args.dir)?)
        .layer(TraceLayer::new_for_http());
    let http = Http { app, gate: gate.clone(), timeout: Duration::from_secs(args.request_seconds) };
    let signal = stop_signal()?;
    announce(listener.local_addr()?);

    let accepting = tokio::spawn(http.accept(listener, downloads.clone()));
    tokio::spawn(keep_house(referees.clone(), gate.clone()));
    let saving = async {
        loop {
            sleep(Duration::from_secs(args.save_seconds)).await;
            save().unwrap_or_else(|why| tracing::error!("{why}"));
        }
    };
    tokio::select! {
        () = signal => {}
        () = saving => {}
    }

    accepting.abort();
    stop.send_replace(true);
    drop(timeout(SHUTDOWN_GRACE, gate.clients.emptied()).await);
    save()?;
    eprintln!("Stopped.");
    Ok(())
}

fn open_referees(args: &referees::Args, file: Option<&StateFile>) -> Result<Arc<Referees>, String> {
    let saved = file.map(StateFile::read).transpose()?.unwrap_or_default();
    let (referees, unopened) = Referees::open(args, saved)?;
    if let Some(file) = file.filter(|_| unopened > 0) {
        file.keep_aside(&format!("Damaged games and rooms: {unopened}. The rest go on."))?;
    }
    Ok(referees.into())
}

/// Runs the rooms' clocks, and frees what is no longer needed.
async fn keep_house(referees: Arc<Referees>, gate: Arc<Gate>) {
    for second in 1_u64.. {
        sleep(Duration::from_secs(1)).await;
        referees.tick();
        if second.is_multiple_of(SWEEP_SECONDS) {
            referees.sweep();
            gate.clients.sweep();
            tokio::task::spawn_blocking(memory::release);
        }
    }
}

fn announce(address: SocketAddr) {
    if address.ip().is_unspecified() {
        let port = address.port();
        println!("Serving Veranda at http://localhost:{port}/");
        eprintln!("Other devices use this computer's network address, with port {port}.");
    } else {
        println!("Serving Veranda at http://{address}/");
    }
}

/// Listens from the moment of the call, so that no signal after the first line printed is lost.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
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

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
