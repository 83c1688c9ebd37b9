//! From bytes in any encoding to numbered lines, with as much look-ahead as a parser asks for.

use std::collections::{VecDeque, vec_deque};
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::limits::{DOCUMENT_BYTES, LEVEL_BYTES};
use super::reader::Fault;

const CHUNK: u64 = 64 << 10;

/// A line without its end.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// The lines of a stream. A fault looks like the end of the stream until it is taken.
pub struct Lines<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// Turns UTF-16 into UTF-8. In every other encoding a line end is its ASCII byte.
    wide: Option<Decoder>,
    /// For lines that are not UTF-8, and with `is_legacy` for all.
    legacy: Option<&'static Encoding>,
    is_legacy: bool,
    bytes: Vec<u8>,
    start: usize,
    exhausted: bool,
    count: usize,
    longest: usize,
    ahead: VecDeque<Line>,
    fault: Option<Fault>,
    /// Set by a parser that passes over text which neither the header nor a level will hold.
    pub has_comments: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + Send + 'a, encoding: Option<&str>) -> Result<Self, Fault> {
        let unknown = |label| Fault::new(format!("{label:?} is not an encoding such as utf-8, windows-1252 or gbk"));
        let named = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
        let chosen = encoding.map(|label| named(label).ok_or_else(|| unknown(label))).transpose()?;
        let mut lines = Self {
            input: Box::new(input),
            wide: None,
            legacy: None,
            is_legacy: false,
            bytes: Vec::new(),
            start: 0,
            exhausted: false,
            count: 0,
            longest: LEVEL_BYTES,
            ahead: VecDeque::new(),
            fault: None,
            has_comments: false,
        };
        lines.fill()?;
        lines.choose_encoding(chosen)?;
        // A minified document is all one line.
        if matches!(lines.bytes.trim_ascii_start().first(), Some(b'{' | b'[' | b'<')) {
            lines.longest = DOCUMENT_BYTES;
        }
        Ok(lines)
    }

    fn choose_encoding(&mut self, chosen: Option<&'static Encoding>) -> Result<(), Fault> {
        let marked = Encoding::for_bom(&self.bytes).map(|(encoding, _)| encoding);
        match marked.or(chosen).or_else(|| unmarked_utf16(&self.bytes)) {
            Some(encoding) if encoding == UTF_16LE || encoding == UTF_16BE => {
                self.wide = Some(encoding.new_decoder());
                let raw = std::mem::take(&mut self.bytes);
                self.append(&raw);
            }
            Some(encoding) => (self.legacy, self.is_legacy) = (Some(encoding), encoding != UTF_8),
            // Text that is valid UTF-8 is UTF-8 whatever it declares: editors do not update declarations.
            None => self.legacy = declared(&self.bytes),
        }
        if self.bytes.contains(&0) {
            let kind = if self.bytes.starts_with(b"PK") { "a zip archive or a workbook" } else { "binary" };
            return Err(Fault::new(format!("this is not a text file, but {kind}; unpack it or save it as text")));
        }
        Ok(())
    }

    fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..self.start);
        self.start = 0;
        let mut raw = Vec::with_capacity(CHUNK as usize);
        self.exhausted = self.input.by_ref().take(CHUNK).read_to_end(&mut raw)? < CHUNK as usize;
        self.append(&raw);
        Ok(())
    }

    fn append(&mut self, raw: &[u8]) {
        let Some(decoder) = &mut self.wide else { return self.bytes.extend_from_slice(raw) };
        let mut text = String::with_capacity(2 * raw.len() + 16);
        let _ = decoder.decode_to_string(raw, &mut text, self.exhausted);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// The length of the next line and of its end.
    fn measure(&mut self) -> Result<Option<(usize, usize)>, Fault> {
        let mut length = 0;
        loop {
            let rest = &self.bytes[self.start..];
            length += rest[length..].iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
            if length > self.longest {
                let message = format!("this line is longer than the limit of {} MiB", self.longest >> 20);
                return Err(Fault::at(self.count + 1, message));
            }
            match &rest[length..] {
                [] | [b'\r'] | [b'\r', b'\r'] if !self.exhausted => self.fill()?,
                [] => return Ok((length > 0).then_some((length, 0))),
                // What a CRLF file becomes when it is converted to CRLF once more.
                [b'\r', b'\r', b'\n', ..] => return Ok(Some((length, 3))),
                [b'\r', b'\n', ..] => return Ok(Some((length, 2))),
                _ => return Ok(Some((length, 1))),
            }
        }
    }

    fn read(&mut self) -> Result<Option<Line>, Fault> {
        let Some((length, end)) = self.measure()? else { return Ok(None) };
        let rest = &self.bytes[self.start..];
        let mut text = match std::str::from_utf8(&rest[..length]) {
            Ok(text) if !self.is_legacy => text.to_owned(),
            _ => {
                let encoding = *self.legacy.get_or_insert_with(|| guess(rest));
                encoding.decode_without_bom_handling(&rest[..length]).0.into_owned()
            }
        };
        self.start += length + end;
        self.count += 1;
        // Files that were joined have their marks in the middle.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        text.drain(..text.len() - text.trim_start_matches(['\u{feff}', '\u{1a}']).len());
        if is_code_fence(&text) {
            text.clear();
        }
        Ok(Some(Line { number: self.count, text }))
    }

    /// The line that `distance` others stand before.
    pub fn peek(&mut self, distance: usize) -> Option<&Line> {
        while self.ahead.len() <= distance && self.fault.is_none() {
            match self.read() {
                Ok(Some(line)) => self.ahead.push_back(line),
                Ok(None) => break,
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.ahead.get(distance)
    }

    /// The coming lines, as far as `count` lines or `bytes` bytes go, and at least one.
    pub fn window(&mut self, count: usize, bytes: usize) -> vec_deque::Iter<'_, Line> {
        let (mut seen, mut size) = (0, 0);
        while seen < count
            && size < bytes
            && let Some(line) = self.peek(seen)
        {
            size += line.text.len() + 1;
            seen += 1;
        }
        self.ahead.range(..seen)
    }

    /// The next line, if it passes `test`.
    pub fn next_if(&mut self, test: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if test(self.peek(0)?) { self.next() } else { None }
    }

    pub fn skip_blanks(&mut self) {
        while self.next_if(Line::is_blank).is_some() {}
    }

    /// All that is left as one text, and the number of its first line.
    pub fn rest(&mut self) -> Result<Line, Fault> {
        let mut all = self.next().unwrap_or(Line { number: 1, text: String::new() });
        for line in self.by_ref() {
            all.text.push('\n');
            all.text.push_str(&line.text);
            if all.text.len() > DOCUMENT_BYTES {
                let limit = DOCUMENT_BYTES >> 20;
                return Err(Fault::new(format!("larger than this format's limit of {limit} MiB; JSON Lines has none")));
            }
        }
        self.check().map(|()| all)
    }

    /// Fails if the lines ran out before the stream did.
    pub fn check(&mut self) -> Result<(), Fault> {
        self.fault.take_if(|_| self.ahead.is_empty()).map_or(Ok(()), Err)
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.peek(0)?;
        self.ahead.pop_front()
    }
}

/// Level files are mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > bytes.len() / 4 && even <= odd / 8 => Some(UTF_16LE),
        (even, odd) if even > bytes.len() / 4 && odd <= even / 8 => Some(UTF_16BE),
        _ => None,
    }
}

/// The legacy encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = std::str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let encoding = Encoding::for_label_no_replacement(rest.split(['"', '\'']).nth(1)?.as_bytes())?;
    (encoding.is_ascii_compatible() && encoding != UTF_8).then_some(encoding)
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(CHUNK as usize)], false);
    detector.guess(None, chardetng::Utf8Detection::Deny)
}

pub fn is_code_fence(text: &str) -> bool {
    text.trim().strip_prefix("```").is_some_and(|language| language.chars().all(|c| c.is_ascii_alphanumeric()))
}

/// Undoes what a web page does to spaces, and drops those at the end.
pub fn plain_spaces(mut text: String) -> String {
    if !text.is_ascii() {
        let visible = text.chars().filter(|&c| c != '\u{200b}' && c != '\u{feff}');
        text = visible.map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }).collect();
    }
    text.truncate(text.trim_end().len());
    text
}

/// Text for a format that has one line for it.
pub fn one_line(text: &str) -> String {
    plain_spaces(text.replace(char::is_control, " ")).trim_start().to_owned()
}
