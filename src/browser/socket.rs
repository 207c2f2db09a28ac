//! The WebSocket to a server.

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, WebSocket};

use super::{clock, server::ServerAddress};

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
        let socket = dial(server, endpoint)?;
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

/// Whether a server accepts a socket from this page within that time.
pub async fn opens(server: &ServerAddress, patience_ms: u32) -> bool {
    let Ok(socket) = dial(server, "ws") else { return false };
    let settled = Promise::new(&mut |settle, _| {
        socket.set_onopen(Some(&settle));
        socket.set_onclose(Some(&settle));
    });
    _ = JsFuture::from(Promise::race(&Array::of2(&settled, &clock::timer(patience_ms)))).await;
    let is_open = socket.ready_state() == WebSocket::OPEN;
    _ = socket.close();
    is_open
}

fn dial(server: &ServerAddress, endpoint: &str) -> Result<WebSocket, SocketClosed> {
    if server.is_forbidden() {
        return Err(SocketClosed);
    }
    WebSocket::new(&(server.page().replacen("http", "ws", 1) + endpoint)).or(Err(SocketClosed))
}
