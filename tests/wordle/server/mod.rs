//! The real `veranda serve`, on a free loopback port.

mod http;
mod member;
#[cfg(unix)]
mod proxy;
mod rooms;
mod site;
mod socket;
#[cfg(unix)]
mod state;

use std::{
    io::{Read, Write},
    net::TcpStream,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest, handshake::HandshakeError};

use crate::common::Server;

/// An empty folder of a test's own.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    drop(std::fs::remove_dir_all(&folder));
    std::fs::create_dir_all(&folder).expect("it can be made");
    folder
}

impl Server {
    /// The whole response. The path is sent as it is, where an HTTP client would tidy it.
    fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .and_then(|()| stream.read_to_string(&mut response))
            .expect("the server answers");
        response
    }

    /// A connection, or the status of its refusal.
    fn connect_with(&self, headers: &[(&'static str, &str)]) -> Result<Client, u16> {
        let mut request = format!("ws://{}/ws", self.address).into_client_request().expect("a URL");
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().expect("a header"));
        }
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(Client { socket, sent: 0 }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn connect(&self) -> Client {
        self.connect_with(&[]).expect("the server admits us")
    }
}

struct Client {
    socket: WebSocket<TcpStream>,
    sent: u32,
}

impl Client {
    fn ask(&mut self, body: Value) -> Value {
        self.sent += 1;
        self.send(json!({ "v": 1, "id": self.sent, "body": body }).to_string())
    }

    fn send(&mut self, message: impl Into<Message>) -> Value {
        self.socket.send(message.into()).expect("the socket is open");
        self.reply()
    }

    fn reply(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().expect("a reply comes") {
                return serde_json::from_str::<Value>(&text).expect("it is JSON")["body"].take();
            }
        }
    }
}
