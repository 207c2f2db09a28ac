//! A signal from, and back to, the session description of one data channel.

use super::{
    Address, Candidate, Credential, MAX_CANDIDATES, Path, Role, Signal, SignalError, Ticket,
};

impl Signal {
    /// Reads a browser's own description, once it has gathered its candidates.
    pub fn from_description(role: Role, ticket: Ticket, sdp: &str) -> Result<Self, SignalError> {
        let values =
            |name: &'static str| sdp.lines().filter_map(move |line| line.strip_prefix(name));
        let mut candidates: Vec<_> = values("a=candidate:").filter_map(Candidate::parse).collect();
        // When there are too many, the local ones go: they are many, and the others were asked for.
        candidates.drain(..candidates.len().saturating_sub(MAX_CANDIDATES));
        if candidates.is_empty() {
            return Err(SignalError::NoAddress);
        }
        let read = || {
            let bytes = values("a=fingerprint:sha-256 ").next()?.split(':');
            let bytes: Option<Vec<u8>> =
                bytes.map(|hex| u8::from_str_radix(hex, 16).ok()).collect();
            Some(Self {
                role,
                ticket,
                is_passive: role == Role::Reply && values("a=setup:").next() == Some("passive"),
                username: Credential::new(values("a=ice-ufrag:").next()?)?,
                password: Credential::new(values("a=ice-pwd:").next()?)?,
                fingerprint: bytes?.try_into().ok()?,
                candidates,
            })
        };
        read().ok_or(SignalError::Unsupported)
    }

    /// The description to give the other browser.
    pub fn description(&self) -> String {
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let setup = self.setup();
        let mut sdp = format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
             a=sctp-port:5000\r\na=max-message-size:262144\r\na=setup:{setup}\r\n\
             a=ice-ufrag:{}\r\na=ice-pwd:{}\r\na=fingerprint:sha-256 {fingerprint}\r\n",
            self.username.0, self.password.0,
        );
        for (index, candidate) in (1..).zip(&self.candidates) {
            sdp += &format!("a={}\r\n", candidate.line(index, index));
        }
        sdp
    }

    /// The candidates that keep this end's browser trying to reach `other`, in a `round` from 0.
    ///
    /// The other end's come again, under foundations that make them new to the browser. Firefox gives
    /// up for good when it has nothing left to try, and cannot resolve a hidden address until its
    /// owner has the reply. So it also gets a decoy: its own address, which bothers nobody else.
    pub fn knocks(&self, other: &Self, round: u32) -> Vec<String> {
        let decoy = self.candidates.iter().find(|own| own.path == Path::Local);
        let all = (1..).zip(other.candidates.iter().filter(|_| round > 0).chain(decoy));
        all.map(|(index, candidate)| candidate.line(100 * (round + 1) + index, index)).collect()
    }
}

impl Candidate {
    /// `foundation component protocol priority address port typ type …`
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split(' ').collect();
        let &[_, "1", "udp" | "UDP", _, address, port, "typ", path, ..] = fields.as_slice() else {
            return None;
        };
        let path = match path {
            "host" => Path::Local,
            "srflx" => Path::Reflexive,
            "relay" => Path::Relayed,
            _ => return None,
        };
        let address = match address.strip_suffix(".local") {
            Some(uuid) => Address::Hidden(u128::from_str_radix(&uuid.replace('-', ""), 16).ok()?),
            None => Address::Ip(address.parse().ok()?),
        };
        Some(Self { path, address, port: port.parse().ok()? })
    }

    fn line(&self, foundation: u32, index: u32) -> String {
        // The type preferences that RFC 8445 recommends: direct before relayed.
        let (preference, kind) = match self.path {
            Path::Local => (126, "host"),
            Path::Reflexive => (100, "srflx raddr 0.0.0.0 rport 0"),
            Path::Relayed => (0, "relay raddr 0.0.0.0 rport 0"),
        };
        let priority = (preference << 24) + ((0xFFFF - index) << 8) + 255;
        let address = match self.address {
            Address::Ip(ip) => ip.to_string(),
            Address::Hidden(uuid) => {
                let mut name = format!("{uuid:032x}.local");
                [20, 16, 12, 8].into_iter().for_each(|at| name.insert(at, '-'));
                name
            }
        };
        format!("candidate:{foundation} 1 udp {priority} {address} {} typ {kind}", self.port)
    }
}
