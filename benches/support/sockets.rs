//! What the benchmarks of the server share.

use std::{process::Command, time::Duration};

use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::common::Server;

pub type Socket = WebSocketStream<TcpStream>;

/// Always on loopback. `client` is the address that a proxy would name.
pub async fn connect(address: &str, path: &str, client: Option<&str>) -> Socket {
    let stream =
        TcpStream::connect(address).await.expect("it connects (is `ulimit -n` 4096 or more?)");
    stream.set_nodelay(true).expect("it is a TCP socket");
    let mut request = format!("ws://{address}/{path}").into_client_request().expect("a URL");
    if let Some(client) = client {
        request.headers_mut().insert("x-forwarded-for", client.parse().expect("a header"));
    }
    let config = WebSocketConfig::default().read_buffer_size(4096);
    client_async_with_config(request, stream, Some(config)).await.expect("it upgrades").0
}

pub async fn next_text(socket: &mut Socket) -> String {
    loop {
        if let Message::Text(text) = socket.next().await.expect("it is open").expect("it reads") {
            return text.as_str().to_owned();
        }
    }
}

pub fn resident_mb(server: &Server) -> f64 {
    let output =
        Command::new("ps").args(["-o", "rss=", "-p", &server.process.id().to_string()]).output();
    let kilobytes = String::from_utf8(output.expect("ps runs").stdout).expect("it prints text");
    kilobytes.trim().parse::<f64>().expect("it prints a number") * 1024.0 / 1e6
}

pub fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}
