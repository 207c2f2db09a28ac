//! The WebSocket to a Five Letters server, and that server's address.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, RequestInit, Response, Url, WebSocket};

use super::clock;

/// How long a new game waits to learn whether the page's own host can referee.
const PROBE_TIMEOUT_MS: u32 = 2000;

/// The `http` or `https` address of a server's own page. It ends in a slash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ServerAddress(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Write the address like 192.168.1.20:8080 or https://games.example.org.")]
pub struct AddressError;

impl ServerAddress {
    /// Reads what people type or paste: a bare host, a page's address, or a socket's.
    pub fn parse(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let url = Url::new(&format!("http://{rest}")).map_err(|_| AddressError)?;
        let secure = match scheme.to_ascii_lowercase().as_str() {
            _ if rest.contains(' ') => return Err(AddressError),
            "https" | "wss" => true,
            "http" | "ws" => false,
            // `veranda serve` itself is plain and has a port; a bare name is a proxy's.
            "" => url.port().is_empty() && is_page_secure(),
            _ => return Err(AddressError),
        };
        let scheme = if secure { "https" } else { "http" };
        let url = Url::new(&format!("{scheme}://{rest}")).map_err(|_| AddressError)?;
        let path = url.pathname();
        let folder = ["/index.html", "/ws", "/"].iter().find_map(|end| path.strip_suffix(end));
        Ok(Self(format!("{}{}/", url.origin(), folder.unwrap_or(&path))))
    }

    /// The server that served this page, if it is `veranda serve` and can be reached now.
    pub async fn of_this_page() -> Option<Self> {
        // HEAD goes past the service worker, whose cache cannot say who is there today.
        let request = RequestInit::new();
        request.set_method("HEAD");
        let give_up = clock::timer(PROBE_TIMEOUT_MS);
        let fetch = window()
            .navigator()
            .on_line()
            .then(|| window().fetch_with_str_and_init("./", &request))?;
        let first = JsFuture::from(Promise::race(&Array::of2(&fetch, &give_up))).await.ok()?;
        let response: Response = first.dyn_into().ok()?;
        response.headers().get("x-veranda-referee").ok()??;
        Self::parse(&response.url()).ok()
    }

    pub fn page(&self) -> &str {
        &self.0
    }

    /// The host and port, to show.
    pub fn name(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// A secure page may not open a plain socket to another machine.
    pub fn is_forbidden(&self) -> bool {
        is_page_secure() && self.0.starts_with("http:") && !self.is_loopback()
    }

    /// The address means "this machine", so it is of no use on another.
    pub fn is_loopback(&self) -> bool {
        let host = Url::new(&self.0).map(|url| url.hostname()).unwrap_or_default();
        let numeric = host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        matches!(host.as_str(), "localhost" | "[::1]" | "0.0.0.0" | "[::]")
            || host.ends_with(".localhost")
            || numeric && host.starts_with("127.")
    }
}

/// What a server's `--allow-origin` must name for this page to connect.
pub fn page_origin() -> String {
    window().location().origin().unwrap_or_default()
}

fn is_page_secure() -> bool {
    page_origin().starts_with("https:")
}

/// The socket did not open, or has closed. Browsers do not tell a page why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SocketClosed;

/// Gets each message of a socket, and at last the news that it has closed.
pub type OnMessage = Rc<dyn Fn(Result<String, SocketClosed>)>;

/// A connection. Dropping it closes it, and nothing more is heard of it.
pub struct Socket {
    socket: WebSocket,
    unsent: Rc<RefCell<Vec<String>>>,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Opens an endpoint of a server, such as `ws`. Messages sent while it opens wait for it.
    pub fn connect(
        server: &ServerAddress,
        endpoint: &str,
        on_message: OnMessage,
    ) -> Result<Self, SocketClosed> {
        if server.is_forbidden() {
            return Err(SocketClosed);
        }
        let url = server.0.replacen("http", "ws", 1) + endpoint;
        let socket = WebSocket::new(&url).map_err(|_| SocketClosed)?;
        let unsent = Rc::new(RefCell::new(Vec::<String>::new()));
        let open = EventListener::new(&socket, "open", {
            let (socket, unsent) = (socket.clone(), unsent.clone());
            move |_| unsent.take().iter().for_each(|text| drop(socket.send_with_str(text)))
        });
        let listen = |kind: &'static str| {
            let on_message = on_message.clone();
            EventListener::new(&socket, kind, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|e| e.data().as_string());
                on_message(text.ok_or(SocketClosed));
            })
        };
        Ok(Self { _listeners: [open, listen("message"), listen("close")], socket, unsent })
    }

    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::CONNECTING {
            self.unsent.borrow_mut().push(text.to_owned());
        } else {
            // A closed socket drops the text, and its owner has heard or will hear of the close.
            let _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
