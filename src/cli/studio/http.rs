//! One request and one response on each connection, within limits on size and time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Room for the cookies that other local servers have set, which browsers send to every port.
const MOST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 64;
/// The largest pack, with each board twice and its results.
const MOST_BODY_BYTES: u64 = 32 << 20;
/// For sending a whole request, and for taking each part of a response.
const PATIENCE: Duration = Duration::from_secs(20);

/// The page may load and ask only its own server, and no other page may frame it or learn its address.
const SAFETY_HEADERS: &str = "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'\r\nCross-Origin-Resource-Policy: same-origin\r\nReferrer-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\n";

/// A request up to its body.
pub struct Head {
    pub method: String,
    /// Without its query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Head {
    /// Each value of the header `name`.
    pub fn values(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str()).collect()
    }
}

pub struct Response {
    pub status: &'static str,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Response {
    pub fn ok(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: "200 OK", media_type, body: body.into() }
    }

    pub fn refusal(status: &'static str, reason: impl Into<String>) -> Self {
        Self { status, media_type: "text/plain", body: reason.into().into_bytes() }
    }
}

/// A stream that has until `deadline` for all that is read from it.
struct Timed {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is refused, which is the error that a late read should get.
        self.stream.set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

/// It is closed when dropped.
pub struct Connection(BufReader<Timed>);

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        Self(BufReader::new(Timed { stream, deadline: Instant::now() + PATIENCE }))
    }

    fn stream(&self) -> &TcpStream {
        &self.0.get_ref().stream
    }

    /// Whether anything comes. Browsers open connections ahead of need.
    pub fn is_used(&mut self) -> bool {
        self.0.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
    }

    pub fn head(&mut self) -> Result<Head, Response> {
        let (mut bytes, mut input) = (Vec::new(), (&mut self.0).take(MOST_HEAD_BYTES));
        while !bytes.ends_with(b"\n\r\n") && input.read_until(b'\n', &mut bytes).is_ok_and(|count| count > 0) {}
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(&bytes).is_ok_and(|status| status.is_complete()) {
            return Err(Response::refusal("400 Bad Request", "the request's head is malformed or too long"));
        }
        let owned = |header: &httparse::Header| (header.name.into(), String::from_utf8_lossy(header.value).into());
        Ok(Head {
            method: request.method.unwrap_or_default().to_owned(),
            path: request.path.and_then(|target| target.split('?').next()).unwrap_or_default().to_owned(),
            headers: request.headers.iter().map(owned).collect(),
        })
    }

    pub fn body(&mut self, head: &Head) -> Result<Vec<u8>, Response> {
        let length = match head.values("Content-Length")[..] {
            [length] => length.parse::<u64>().ok(),
            _ => None,
        };
        let length = length.ok_or_else(|| Response::refusal("411 Length Required", "the request names no length"))?;
        if length > MOST_BODY_BYTES {
            let reason = format!("the request is larger than {} MiB", MOST_BODY_BYTES >> 20);
            return Err(Response::refusal("413 Content Too Large", reason));
        }
        let mut body = Vec::new();
        match (&mut self.0).take(length).read_to_end(&mut body) {
            Ok(count) if count as u64 == length => Ok(body),
            _ => Err(Response::refusal("400 Bad Request", "the request was cut off")),
        }
    }

    /// Turns true once the browser hangs up, as it does when it no longer wants the answer.
    pub fn watch_for_hang_up(&self) -> Arc<AtomicBool> {
        let has_hung_up = Arc::new(AtomicBool::new(false));
        if let Ok(mut stream) = self.stream().try_clone() {
            let has_hung_up = Arc::clone(&has_hung_up);
            thread::spawn(move || {
                _ = stream.set_read_timeout(None).and_then(|()| stream.read(&mut [0]));
                has_hung_up.store(true, Ordering::Relaxed);
            });
        }
        has_hung_up
    }

    /// Begins a response that has a `length`, or else ends with the connection.
    pub fn begin(&self, status: &str, media_type: &str, length: Option<usize>) -> io::Result<()> {
        let length = length.map(|length| format!("Content-Length: {length}\r\n")).unwrap_or_default();
        self.stream().set_write_timeout(Some(PATIENCE))?;
        self.stream().set_nodelay(true)?;
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {media_type}; charset=utf-8\r\n{length}\
             {SAFETY_HEADERS}Connection: close\r\n\r\n"
        );
        self.send(head.as_bytes())
    }

    pub fn send(&self, bytes: &[u8]) -> io::Result<()> {
        self.stream().write_all(bytes)
    }

    pub fn respond(&mut self, Response { status, media_type, body }: Response) -> io::Result<()> {
        self.begin(status, media_type, Some(body.len()))?;
        self.send(&body)?;
        self.stream().shutdown(Shutdown::Write)?;
        // Closing on a body that was not read would reset the connection, and lose the refusal.
        io::copy(&mut (&mut self.0).take(2 * MOST_BODY_BYTES), &mut io::sink()).map(drop)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        _ = self.stream().shutdown(Shutdown::Both);
    }
}
