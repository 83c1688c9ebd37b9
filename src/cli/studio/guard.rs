//! Who may ask. Any page in the browser, and any user of the machine, can reach a loopback port.

use std::collections::VecDeque;
use std::net::{Shutdown, TcpStream};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::http::{Head, Response};

/// Each has a thread. A browser opens six.
const MOST_STRANGERS: usize = 64;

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
        let forbidden = |reason: &str| Response::refusal("403 Forbidden", reason);
        // A name that someone else has pointed at 127.0.0.1 would make their page count as ours.
        let host = match head.values("Host")[..] {
            [host] => host,
            _ => "",
        };
        let ((name, port), own) = (host.split_once(':').unwrap_or((host, "80")), self.port);
        match port.parse::<u16>().ok().filter(|_| matches!(name, "127.0.0.1" | "localhost")) {
            Some(port) if port == own => {}
            Some(port) => {
                return Err(forbidden(&format!(
                    "the studio answers only at port {own}, and this address has port {port}; \
                     forward port {own} to port {own}, or start the studio with --port {port} and forward that"
                )));
            }
            None => return Err(forbidden("the studio answers only at 127.0.0.1 and localhost")),
        }
        match head.values("Origin")[..] {
            [] if head.method == "GET" => {}
            [origin] if origin.strip_prefix("http://") == Some(host) => {}
            _ => return Err(forbidden("the studio answers only its own page")),
        }
        let parts = head.path.strip_prefix('/').and_then(|path| path.split_once('/'));
        let path = parts.filter(|(token, _)| self.is_token(token)).map(|(_, path)| path);
        path.ok_or_else(|| forbidden("open the whole address that levelsmith studio printed; each run has a new one"))
    }

    /// Every byte is compared, so that the time taken tells nothing.
    fn is_token(&self, given: &str) -> bool {
        let difference = given.bytes().zip(self.token.bytes()).fold(0, |bits, (given, own)| bits | (given ^ own));
        given.len() == self.token.len() && difference == 0
    }
}

/// The connections that have not shown the token, by number. The oldest makes room for a new one,
/// so that they can never keep the user out.
#[derive(Default)]
pub struct Strangers(Mutex<VecDeque<(usize, TcpStream)>>);

impl Strangers {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<(usize, TcpStream)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, number: usize, stream: TcpStream) {
        let mut waiting = self.waiting();
        waiting.push_back((number, stream));
        if waiting.len() > MOST_STRANGERS {
            waiting.pop_front().inspect(|(_, oldest)| _ = oldest.shutdown(Shutdown::Both));
        }
    }

    pub fn remove(&self, number: usize) {
        self.waiting().retain(|&(other, _)| other != number);
    }
}
