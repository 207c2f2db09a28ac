//! Who may connect: the origin check, and the limits on connections.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::IntoResponse,
    routing::{MethodRouter, get},
};
use tokio::{runtime::Handle, sync::watch};

use super::{
    clients::{Clients, Kind, Permit},
    connection::Connection,
};

/// Opening a WebSocket costs about as much as a message of this size.
const HANDSHAKE_BYTES: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct Policy {
    /// Let pages from this origin connect too, such as https://you.github.io; "*" lets any
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Take each client's address from the X-Forwarded-For header of your own proxy
    #[arg(long)]
    trust_proxy: bool,
    /// The most WebSockets open at once
    #[arg(long, value_name = "N", default_value_t = 4096)]
    max_connections: usize,
}

/// An origin as a browser writes it. A whole page address is cut down to that.
fn origin(text: &str) -> Result<String, &'static str> {
    let read = || {
        let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
        let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        Some(format!("{scheme}://{}", authority.strip_suffix(usual_port).unwrap_or(authority)))
    };
    let any = (text == "*").then(|| text.to_owned());
    any.or_else(read).ok_or("write it like https://you.github.io")
}

impl Policy {
    /// A browser always names the page that asks. Other programs can claim anything, so there is
    /// nothing to gain from refusing those that name none.
    fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default().to_ascii_lowercase();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let own = origin.split_once("://").zip(host);
        own.is_some_and(|((_, authority), host)| authority.eq_ignore_ascii_case(host))
            || self.allow_origin.iter().any(|allowed| allowed == "*" || *allowed == origin)
    }

    /// A number for the client's network, or `None` for this machine, which may be a proxy that
    /// speaks for everybody.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Option<u64> {
        // Only the last entry is the proxy's own word; the client may have written the others.
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        };
        match self.trust_proxy.then(forwarded).flatten().unwrap_or(peer).to_canonical() {
            address if address.is_loopback() => None,
            IpAddr::V4(address) => Some(address.to_bits().into()),
            // One household has a whole /64.
            IpAddr::V6(address) => Some((address.to_bits() >> 64) as u64),
        }
    }
}

pub(super) struct Gate {
    policy: Policy,
    pub clients: Arc<Clients>,
    pub stopping: watch::Receiver<bool>,
}

impl Gate {
    pub fn new(policy: Policy, stopping: watch::Receiver<bool>) -> Arc<Self> {
        Arc::new(Self { clients: Clients::new(policy.max_connections), policy, stopping })
    }

    /// `None` when the peer has too many connections open. A proxy must limit its own.
    pub fn admit_http(&self, peer: IpAddr) -> Option<Permit> {
        let client =
            self.policy.client(peer, &HeaderMap::new()).filter(|_| !self.policy.trust_proxy);
        self.clients.admit(Kind::Http, client)
    }

    /// A WebSocket route that hands each admitted connection to `serve`, on the caller's runtime.
    pub fn route<F>(
        self: Arc<Self>,
        serve: impl Fn(Connection) -> F + Clone + Send + Sync + 'static,
    ) -> MethodRouter
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let runtime = Handle::current();
        get(
            async move |ConnectInfo(peer): ConnectInfo<SocketAddr>,
                        headers: HeaderMap,
                        upgrade: WebSocketUpgrade| {
                if !self.policy.allows_origin(&headers) {
                    let why = "This origin may not connect. See --allow-origin.\n";
                    return (StatusCode::FORBIDDEN, why).into_response();
                }
                let client = self.policy.client(peer.ip(), &headers);
                let Some(permit) = self.clients.admit(Kind::WebSocket, client) else {
                    tracing::warn!(%peer, "refused a WebSocket: too many are open");
                    let why = "Too many connections.\n";
                    return (StatusCode::SERVICE_UNAVAILABLE, why).into_response();
                };
                permit.spend(|| permit.charge_message(HANDSHAKE_BYTES)).await;
                let stopping = self.stopping.clone();
                Connection::bound(upgrade).on_upgrade(async move |socket| {
                    runtime.spawn(
                        async move { serve(Connection::new(socket, permit, stopping)).await },
                    );
                })
            },
        )
    }
}
