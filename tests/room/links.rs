//! What people paste.

use veranda::games::room::{RoomLinkError, address_in};

use crate::common::released;

const PAGE: &str = "https://you.example/veranda/";
const FRIENDS: &str = "#/wordle/friends";

fn lead(text: &str) -> Result<String, RoomLinkError> {
    address_in(text, PAGE, FRIENDS)
}

#[test]
fn a_code_is_found_in_a_message() {
    for text in [
        "ktm rbx",
        "Join me! KTM-RBX",
        "hmmmmm, try “KTMRBX”.",
        "the code is ktm rbx, see you",
        "KTM–RBX (KTMRBX)",
        "Come! https://you.example/veranda/#/wordle/friends?room=KTMRBX. Bring tea = good",
    ] {
        assert_eq!(lead(text).as_deref(), Ok("#/wordle/friends?room=KTMRBX"), "{text}");
    }
    assert_eq!(lead("KTM-RBX or BBB-CCC"), Err(RoomLinkError::SeveralCodes));
    assert!(matches!(lead("Join me!"), Err(RoomLinkError::Code(_))));
}

#[test]
fn a_room_on_another_server_opens_there() {
    let link = "http://192.0.2.7:8080/#/wordle/friends?room=KTMRBX";
    assert_eq!(lead(&format!("Join me: <{link}>")).as_deref(), Ok(link));
    let script = lead("javascript:alert(1)//#/wordle/friends?room=KTMRBX");
    assert_eq!(script.as_deref(), Ok("#/wordle/friends?room=KTMRBX"));
}

#[test]
fn any_other_link_opens_here() {
    let invitation = released::fixture("wordle", "invite.link");
    let route = &invitation.trim()[invitation.find('#').unwrap()..];
    let (head, tail) = route.split_at(70);
    for route in [route, "#/wordle/challenge?code=eNqr-V_k"] {
        assert_eq!(lead(&format!("Try https://far.example/{route}.")).as_deref(), Ok(route));
    }
    assert_eq!(lead(&format!("https://far.example/{head}\r\n{tail}")).as_deref(), Ok(route));
    assert!(matches!(lead(head), Err(RoomLinkError::Signal(_))));
}
