//! Takes the place of `decode.rs` under JavaScript. Text arrives there as UTF-8, and the tables of
//! other encodings would only add to the download.

use std::io::{Cursor, Read};

use super::error::Fault;

/// The `start` and the `rest` of a stream, without a byte order mark.
pub fn transcoded<'a>(
    start: Vec<u8>,
    rest: impl Read + Send + 'a,
    label: Option<&str>,
) -> Result<impl Read + Send + 'a, Fault> {
    if label.is_some() {
        return Err(Fault::new("there is no `encoding` here but UTF-8"));
    }
    Ok(Cursor::new(start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).to_vec()).chain(rest))
}

/// What would read lines that are not UTF-8.
#[derive(Default)]
pub struct Legacy {}

impl Legacy {
    pub fn declared(_start: &[u8]) -> Self {
        Self {}
    }

    pub fn decode(&mut self, _line: &[u8], _sample: &[u8]) -> Result<String, Fault> {
        Err(Fault::new("this text is not UTF-8"))
    }
}
