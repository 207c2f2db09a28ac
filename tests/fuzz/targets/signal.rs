//! A link to a room, the bytes inside a signal's token, and a browser's session description.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use veranda::games::room::{Code, Role, RoomLink, Signal, Ticket, address_in};

pub fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let ticket = Ticket { room: Code::from_seed(1), number: 1 };
    if let Ok(address) = address_in(&text, "https://a.example/", "#/friends") {
        assert!(
            ["#/", "http://", "https://"].iter().any(|start| address.starts_with(start)),
            "{address}"
        );
    }
    let links = [
        text.parse().ok(),
        sealed(bytes).parse().ok(),
        Signal::from_description(Role::Reply, ticket, &text).ok().map(RoomLink::Direct),
    ];
    links.into_iter().flatten().inspect(use_link).count() > 0
}

/// A token of `body` with the right checksum, which chance would rarely give it.
fn sealed(body: &[u8]) -> String {
    let (mut low, mut high) = (1_u8, 0_u8);
    for &byte in body {
        low = low.wrapping_add(byte);
        high = high.wrapping_add(low);
    }
    URL_SAFE_NO_PAD.encode([body, &[low, high]].concat())
}

fn use_link(link: &RoomLink) {
    assert_eq!(format!("?{}", link.query()).parse().as_ref(), Ok(link));
    if let RoomLink::Direct(signal) = link {
        let description = signal.description();
        assert_eq!(description.matches("\nm=").count(), 1);
        let again = Signal::from_description(signal.role, signal.ticket, &description);
        assert_eq!(again.map(|it| it.description()), Ok(description));
    }
}
