//! Who may ask. Any page in the browser, and any user of the machine, can reach a loopback port.

use super::http::{Head, Response};

pub struct Guard {
    port: u16,
    /// The first part of every path. It is new for each run.
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Self {
        Self { port, token: format!("{:032x}", rand::random::<u128>()) }
    }

    /// The address of the page.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The path after the token, if the request is the user's own or the page's.
    pub fn admit<'a>(&self, head: &'a Head) -> Result<&'a str, Response> {
        let forbidden = |reason| Response::refusal("403 Forbidden", reason);
        // A name that someone else has pointed at 127.0.0.1 would make their page count as ours.
        let host = match head.values("Host")[..] {
            [host] if self.is_own(host) => host,
            _ => return Err(forbidden("the studio answers only at 127.0.0.1 and localhost")),
        };
        match head.values("Origin")[..] {
            [] if head.method == "GET" => {}
            [origin] if origin.strip_prefix("http://") == Some(host) => {}
            _ => return Err(forbidden("the studio answers only its own page")),
        }
        let parts = head.path.strip_prefix('/').and_then(|path| path.split_once('/'));
        let path = parts.filter(|(token, _)| self.is_token(token)).map(|(_, path)| path);
        path.ok_or_else(|| forbidden("open the whole address that levelsmith studio printed; each run has a new one"))
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port == self.port.to_string()
    }

    /// Every byte is compared, so that the time taken tells nothing.
    fn is_token(&self, given: &str) -> bool {
        let difference = given.bytes().zip(self.token.bytes()).fold(0, |bits, (given, own)| bits | (given ^ own));
        given.len() == self.token.len() && difference == 0
    }
}
