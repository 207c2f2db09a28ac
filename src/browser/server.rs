//! The address of a `veranda serve`, and whether this page can use it.

use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response, Url};

use super::clock;

/// The `http` or `https` address of a server's own page. It ends in a slash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ServerAddress(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Write the address like 192.168.1.20:8080 or https://games.example.org.")]
pub struct AddressError;

/// The page's own host is down, slow or out of reach, and may yet answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoAnswer;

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

    /// The server that served this page, if it is `veranda serve`.
    pub async fn of_this_page(patience_ms: u32) -> Result<Option<Self>, NoAnswer> {
        // HEAD goes past the service worker, whose cache cannot say who is there today.
        let request = RequestInit::new();
        request.set_method("HEAD");
        let is_online = window().navigator().on_line();
        let fetch =
            is_online.then(|| window().fetch_with_str_and_init("./", &request)).ok_or(NoAnswer)?;
        let first =
            JsFuture::from(Promise::race(&Array::of2(&fetch, &clock::timer(patience_ms)))).await;
        let response: Response = first.and_then(JsCast::dyn_into).or(Err(NoAnswer))?;
        // A proxy says this for a server that is down.
        if (502..=504).contains(&response.status()) {
            return Err(NoAnswer);
        }
        let referees = response.headers().has("x-veranda-referee") == Ok(true);
        Ok(Self::parse(&response.url()).ok().filter(|_| referees))
    }

    pub fn page(&self) -> &str {
        &self.0
    }

    /// The host and port, to show.
    pub fn name(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// It has this page's origin, so it needs no permission to accept it.
    pub fn is_this_page(&self) -> bool {
        self.0.starts_with(&format!("{}/", page_origin()))
    }

    /// A secure page may not open a plain socket to another machine.
    pub fn is_forbidden(&self) -> bool {
        is_page_secure() && self.0.starts_with("http:") && !self.is_loopback()
    }

    /// What may be keeping this page from a server that has never answered it. A browser does not say.
    pub fn why_silent(&self) -> String {
        let (name, origin) = (self.name(), page_origin());
        let setup = format!("Whoever runs it must start it with “--allow-origin {origin}”.");
        let cause = format!("{name} is not running, or does not accept this page. {setup}");
        if self.is_forbidden() {
            "This page came over HTTPS and that server is plain HTTP, so your browser forbids the \
             connection."
                .to_owned()
        } else if self.is_this_page() {
            format!("The server at {name} is not answering.")
        } else if is_page_secure() && self.is_loopback() {
            format!(
                "Your browser may be keeping this HTTPS page from reaching your own computer: Safari \
                 forbids that, and Chrome needs you to allow “local network access” for this site. \
                 If not, the server at {cause}"
            )
        } else {
            format!("The server at {cause}")
        }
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
fn page_origin() -> String {
    window().location().origin().unwrap_or_default()
}

fn is_page_secure() -> bool {
    page_origin().starts_with("https:")
}
