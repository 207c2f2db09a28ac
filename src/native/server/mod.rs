//! `veranda serve`: the site, and a referee behind a WebSocket.
//!
//! [`gate`] decides who may connect, [`connection`] polices what they send, and neither knows
//! about games. [`solo`] and [`rooms`] are the services on top of them.

mod connection;
mod connection_count;
mod environment;
mod gate;
mod memory;
mod rate;
mod rooms;
mod site;
mod solo;

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use axum::{Router, routing::get, serve::ListenerExt};
use tokio::{net::TcpListener, sync::watch};

use super::failure::Failure;
use crate::games::wordle::Limits;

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
    /// The most games held at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().games)]
    max_games: usize,
    /// How long an untouched game is kept
    #[arg(long, value_name = "N", default_value_t = Limits::default().idle_seconds)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    idle_seconds: u64,
    #[command(flatten)]
    rooms: rooms::Args,
}

fn bind_address(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text == "localhost" { "127.0.0.1" } else { text }.parse()
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    tokio::runtime::Runtime::new()?.block_on(serve(args))
}

async fn serve(args: Args) -> Result<(), Failure> {
    let (stop, stopping) = watch::channel(false);
    let gate = gate::Gate::new(args.policy, stopping);
    let environment = Arc::new(environment::Environment::new()?);
    let limits =
        Limits { games: args.max_games, idle_seconds: args.idle_seconds, ..Limits::default() };
    let app = Router::new()
        .route("/healthz", get("ok\n"))
        .merge(rooms::routes(gate.clone(), environment.clone(), args.rooms))
        .merge(solo::routes(gate.clone(), environment, limits))
        .fallback_service(site::routes(&args.dir)?);

    let wanted = SocketAddr::new(args.bind, args.port);
    let listener = TcpListener::bind(wanted)
        .await
        .map_err(|error| format!("cannot listen on {wanted}: {error}"))?;
    let signal = stop_signal()?;
    announce(listener.local_addr()?);

    // Replies are small and wanted at once. A socket that refuses this is only slower.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let mut told = stop.subscribe();
    let server = axum::serve(listener, app.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async move { drop(told.changed().await) });
    let server = tokio::spawn(server.into_future());

    signal.await;
    stop.send_replace(true);
    let finished = async { tokio::join!(server, gate.emptied()) };
    drop(tokio::time::timeout(SHUTDOWN_GRACE, finished).await);
    eprintln!("Stopped.");
    Ok(())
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
