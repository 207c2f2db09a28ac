//! The way to a room on a server.

use std::rc::Rc;

use veranda::browser::socket::{Socket, page_origin};

use super::Meeting;

impl Meeting {
    pub(super) fn dial_server(&mut self) {
        let (Some(server), Some(code)) = (self.server(), self.saved.code()) else {
            return self.lose("The saved address of the server cannot be read.");
        };
        let handle = self.handle.clone();
        let on_message = Rc::new(move |message: Result<String, _>| {
            handle.update(|meeting| match message {
                Ok(text) => meeting.deliver(0, &text),
                Err(_) => meeting.socket_closed(),
            });
        });
        // The code is in the address only for a proxy to route by.
        match Socket::connect(&server, &format!("ws/rooms?code={code}"), on_message) {
            Ok(socket) => self.seats[0].attach(Box::new(socket)),
            Err(_) => self.lose(
                "This page came over HTTPS and that server is plain HTTP, so your browser forbids \
                 the connection. Play on the server's own page.",
            ),
        }
    }

    fn socket_closed(&mut self) {
        if self.seats[0].view().is_some() {
            return self.seats[0].detach();
        }
        let origin = page_origin();
        self.lose(&format!(
            "The server did not answer. It must be running and, unless it served this page, \
             started with “--allow-origin {origin}”."
        ));
    }
}
