//! Accepting connections, and the time limits of plain HTTP.

use std::{
    net::SocketAddr,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::Handle,
};

use super::gate::Gate;

/// Before accepting again, when the system has no descriptor to spare.
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub(super) struct Http {
    pub app: Router,
    pub gate: Arc<Gate>,
    /// For the head of a request to arrive, and for an idle connection to be used again.
    pub timeout: Duration,
}

impl Http {
    /// Serves each connection on `runtime`, for as long as this is polled.
    pub async fn accept(self, listener: TcpListener, runtime: Handle) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => drop(runtime.spawn(self.clone().serve(stream, peer))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    async fn serve(self, stream: TcpStream, peer: SocketAddr) {
        let Some(_permit) = self.gate.admit_http(peer.ip()) else {
            return tracing::warn!(%peer, "refused a connection: its address has too many open");
        };
        tune(&stream);
        let (app, was_used) = (TowerToHyperService::new(self.app), AtomicBool::new(false));
        let service = service_fn(|mut request: Request<_>| {
            was_used.store(true, Ordering::Relaxed);
            request.extensions_mut().insert(ConnectInfo(peer));
            app.call(request)
        });
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(self.timeout);
        let mut connection =
            pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
        let mut stopping = self.gate.stopping.clone();
        let ended = tokio::select! {
            ended = connection.as_mut() => ended,
            _ = stopping.changed() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        };
        match ended {
            Err(error) if error.is_timeout() && !was_used.load(Ordering::Relaxed) => {
                tracing::warn!(%peer, "closed a connection whose request timed out");
            }
            Err(error) => tracing::debug!(%peer, %error, "a connection ended"),
            Ok(()) => {}
        }
    }
}

/// A socket that refuses either option still works.
fn tune(stream: &TcpStream) {
    // Replies are small and wanted at once.
    _ = stream.set_nodelay(true);
    // Drops a peer that has stopped taking its download.
    #[cfg(target_os = "linux")]
    drop(socket2::SockRef::from(stream).set_tcp_user_timeout(Some(Duration::from_secs(60))));
}
