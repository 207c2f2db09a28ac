//! Invitations and replies for a direct link between two browsers.
//!
//! A WebRTC session description runs to 500 characters or more, nearly all of them the same every
//! time. A [`Signal`] keeps only what differs, which makes about 130.

mod sdp;
mod token;

use std::net::IpAddr;

use super::Code;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Invitation,
    Reply,
}

/// Names an invitation. Its reply repeats it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    pub room: Code,
    pub number: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signal {
    pub role: Role,
    pub ticket: Ticket,
    username: Credential,
    password: Credential,
    /// SHA-256 of the sender's certificate. It is what keeps a stranger from taking their place.
    fingerprint: [u8; 32],
    candidates: Vec<Candidate>,
}

/// Letters, digits, `+` and `/` only, so it cannot add a line to a description.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Credential(String);

impl Credential {
    fn new(text: &str) -> Option<Self> {
        let sound = |b: u8| b.is_ascii_alphanumeric() || b == b'+' || b == b'/';
        ((4..=255).contains(&text.len()) && text.bytes().all(sound)).then(|| Self(text.to_owned()))
    }
}

/// A place where the sender may be reached, over UDP.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Candidate {
    path: Path,
    address: Address,
    port: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Path {
    Local,
    /// Through the router's public address, as a STUN server saw it.
    Reflexive,
    /// Through a TURN server.
    Relayed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Address {
    Ip(IpAddr),
    /// The UUID of a `.local` name, behind which browsers hide a local address.
    Hidden(u128),
}

/// More than a device has ways to be reached.
const MAX_CANDIDATES: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SignalError {
    #[error("That code is incomplete or was changed. Copy all of it and try again.")]
    Broken,
    #[error("That code is from a newer version of Veranda. Update this page.")]
    Newer,
    #[error(
        "This browser offers no address for a direct link. It may be offline, or a privacy \
         setting or VPN may forbid it."
    )]
    NoAddress,
    #[error("This browser describes its links in a way that Veranda does not know.")]
    Unsupported,
}

#[cfg(test)]
mod tests {
    use super::*;

    const DESCRIPTION: &str = "v=0\r\n\
        m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
        a=candidate:1 1 udp 2113937151 0b9e5c2a-77d1-4f0e-9a53-00c4d2e1f6ab.local 50123 typ host\r\n\
        a=candidate:2 1 tcp 1518280447 192.0.2.1 9 typ host tcptype active\r\n\
        a=candidate:3 1 UDP 1677729535 2001:db8::7 61000 typ srflx raddr :: rport 0\r\n\
        a=ice-ufrag:Ab+/\r\n\
        a=ice-pwd:0123456789abcdefghijKLMN\r\n\
        a=fingerprint:sha-256 00:01:02:03:04:05:06:07:08:09:0A:0B:0C:0D:0E:0F:\
        F0:F1:F2:F3:F4:F5:F6:F7:F8:F9:FA:FB:FC:FD:FE:FF\r\n";

    /// [`DESCRIPTION`] as an invitation, in version 1 of the format.
    const TOKEN: &str = "AQBLVE1SQlgABwRBYisvGDAxMjM0NTY3ODlhYmNkZWZnaGlqS0xNTgABAgMEBQYHCAkKCw\
        wNDg_w8fLz9PX29_j5-vv8_f7_AgueXCp30U8OmlMAxNLh9qvDyxEgAQ24AAAAAAAAAAAAAAAH7ki91w";

    fn ticket() -> Ticket {
        Ticket { room: "KTMRBX".parse().unwrap(), number: 7 }
    }

    fn invitation() -> Signal {
        Signal::from_description(Role::Invitation, ticket(), DESCRIPTION).unwrap()
    }

    #[test]
    fn a_signal_survives_its_token_and_its_description() {
        let signal = invitation();
        assert_eq!(signal.candidates.len(), 2);
        assert_eq!(signal.token(), TOKEN);
        assert_eq!(Signal::find_in(TOKEN).as_ref(), Ok(&signal));
        let rebuilt = Signal::from_description(Role::Invitation, ticket(), &signal.description());
        assert_eq!(rebuilt, Ok(signal));
    }

    #[test]
    fn a_token_is_found_in_a_link_or_a_wrapped_message() {
        let (head, tail) = TOKEN.split_at(70);
        for text in [
            format!("https://a.example/#/wordle/friends?invite={TOKEN}"),
            format!(" {head}\r\n{tail}\n"),
        ] {
            assert_eq!(Signal::find_in(&text), Ok(invitation()));
        }
    }

    #[test]
    fn a_cut_or_mistyped_token_is_refused() {
        for at in 0..TOKEN.len() {
            assert_eq!(Signal::find_in(&TOKEN[..at]), Err(SignalError::Broken));
            let mut typo = TOKEN.to_owned();
            typo.replace_range(at..=at, if &TOKEN[at..=at] == "x" { "y" } else { "x" });
            assert_eq!(Signal::find_in(&typo), Err(SignalError::Broken), "{at}");
        }
    }

    #[test]
    fn a_token_cannot_add_lines_to_a_description() {
        let forged = Signal { password: Credential("abcd\r\nm=audio".into()), ..invitation() };
        assert_eq!(Signal::find_in(&forged.token()), Err(SignalError::Broken));
    }

    #[test]
    fn a_browser_with_no_address_is_told_so() {
        let offline = DESCRIPTION.replace("a=candidate", "a=other");
        assert_eq!(
            Signal::from_description(Role::Reply, ticket(), &offline),
            Err(SignalError::NoAddress)
        );
    }
}
