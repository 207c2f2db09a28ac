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
    /// Of a reply: its sender waits for the inviter to begin the encryption. If the guest began, on a
    /// LAN it would do so at once, and Chromium would give that up for good after 222 seconds.
    is_passive: bool,
    username: Credential,
    password: Credential,
    /// SHA-256 of the sender's certificate. It is what keeps a stranger from taking their place.
    fingerprint: [u8; 32],
    candidates: Vec<Candidate>,
}

/// An invitation says more than version 1 did by the choice of its number, so that a page of that
/// version can still answer it. The number is the start of the fingerprint, changed by one of these.
const NEAR: u16 = 0;
const FAR: u16 = 1;

impl Signal {
    /// Gives an invitation its number. It is as good as random, so a reply from before a reload is
    /// not taken for a new one.
    pub(super) fn numbered(mut self, proposes_stun: bool) -> Self {
        if self.role == Role::Invitation {
            self.ticket.number ^= self.mark() ^ if proposes_stun { FAR } else { NEAR };
        }
        self
    }

    /// Its sender has asked [`super::PUBLIC_STUN`], and the guest will need to do so too.
    pub fn proposes_stun(&self) -> bool {
        self.role == Role::Invitation && self.mark() == FAR
    }

    /// The part that its sender takes in setting up the encryption, as a description names it.
    fn setup(&self) -> &'static str {
        match self.role {
            Role::Invitation if matches!(self.mark(), NEAR | FAR) => "active",
            Role::Invitation => "actpass",
            Role::Reply if self.is_passive => "passive",
            Role::Reply => "active",
        }
    }

    fn mark(&self) -> u16 {
        self.ticket.number ^ u16::from_be_bytes([self.fingerprint[0], self.fingerprint[1]])
    }

    /// Whether it has an address that can be reached from another network.
    pub fn reaches_far(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.path != Path::Local)
    }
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
    fn an_invitation_stays_in_version_1_and_makes_a_guest_of_this_version_passive() {
        let through_token = |signal: &Signal| Signal::find_in(&signal.token()).unwrap();
        assert!(invitation().description().contains("a=setup:actpass"));
        for is_far in [false, true] {
            let own = through_token(&invitation().numbered(is_far));
            assert!(own.token().starts_with("AQ") && own.description().contains("a=setup:active"));
            assert_eq!(own.proposes_stun(), is_far);
        }
        for (setup, start) in [("a=setup:active\r\n", "AQ"), ("a=setup:passive\r\n", "Ag")] {
            let reply =
                Signal::from_description(Role::Reply, ticket(), &format!("{DESCRIPTION}{setup}"));
            let reply = through_token(&reply.unwrap());
            assert!(reply.token().starts_with(start) && reply.description().contains(setup));
        }
    }

    #[test]
    fn each_knock_is_new_to_the_browser_and_goes_to_one_end_or_the_other() {
        let other = DESCRIPTION.replace("50123", "40000");
        let other = Signal::from_description(Role::Reply, ticket(), &other).unwrap();
        let knocks: Vec<String> =
            (0..3).flat_map(|round| invitation().knocks(&other, round)).collect();
        let field =
            |at| Vec::from_iter(knocks.iter().map(|knock| knock.split(' ').nth(at).unwrap()));
        assert_eq!(field(5), ["50123", "40000", "61000", "50123", "40000", "61000", "50123"]);
        assert!(field(0).is_sorted_by(|one, next| one < next));
    }

    #[test]
    fn a_token_is_found_in_a_link_or_a_wrapped_message() {
        let (head, tail) = TOKEN.split_at(70);
        for text in [
            format!("https://a.example/#/wordle/friends?invite={TOKEN}"),
            format!(" {head}\r\n{tail}\n"),
            format!("Here is mine: <https://a.example/#/x?invite={head}\n{tail}>. See you = soon"),
            format!("“{TOKEN}” is my reply"),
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
