//! Decoded and numbered lines, with as much look-ahead as a parser asks for.

use std::collections::{VecDeque, vec_deque};
use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::Fault;
use crate::target::IS_DOWNLOADED;

/// Bytes in one line, and in the text of one level with its notes and solutions.
pub const LEVEL_BYTES: usize = 16 << 20;

/// Lines of one level with its notes and solutions.
pub const LEVEL_LINES: usize = 1 << 18;

/// Bytes in a file that has to be read whole, as JSON is, or that is all one line.
const DOCUMENT_BYTES: usize = 256 << 20;

/// Depth of brackets in run-length encoding, YAML and JSON, and of elements in XML.
pub const NESTING: usize = 64;

/// How much is looked at for a file's format and its credits. Notices before the first board can be long.
pub const LOOK_AHEAD_LINES: usize = 4096;
pub const LOOK_AHEAD_BYTES: usize = 1 << 20;

const CHUNK: usize = 64 << 10;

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
    legacy: Detected,
    bytes: Vec<u8>,
    start: usize,
    exhausted: bool,
    count: usize,
    /// The lines that the first read gave, which can be looked at without waiting for a pipe.
    arrived: usize,
    longest: usize,
    ahead: VecDeque<Line>,
    fault: Option<Fault>,
    /// Set by a parser that passes over text which neither the header nor a level will hold.
    pub has_comments: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + Send + 'a, encoding: Option<&str>) -> Result<Self, Fault> {
        let mut start = Vec::new();
        while start.len() < 4 && read_some(&mut input, &mut start, LOOK_AHEAD_BYTES)? {}
        let arrived = start.iter().filter(|&&byte| byte == b'\n').count();
        let is_last_whole = start.ends_with(b"}");
        let mut lines = Self {
            input: transcoded(start, input, encoding)?,
            legacy: Detected::default(),
            bytes: Vec::new(),
            start: 0,
            exhausted: false,
            count: 0,
            arrived: arrived + usize::from(is_last_whole),
            longest: LEVEL_BYTES,
            ahead: VecDeque::new(),
            fault: None,
            has_comments: false,
        };
        while !lines.exhausted && lines.bytes.len() < CHUNK && !lines.bytes.contains(&b'\n') {
            lines.fill()?;
        }
        if let Some(at) = lines.bytes.iter().position(|&byte| byte == 0) {
            let kind =
                if lines.bytes.starts_with(b"PK") { "a zip archive or a workbook" } else { "binary, with a NUL byte" };
            let help = "unpack it or save it as text, or name its encoding, such as `encoding` utf-16le";
            let line = lines.bytes[..at].split(|&byte| byte == b'\n').count();
            return Err(Fault::at(line, format!("this is not a text file, but {kind}; {help}")));
        }
        // A minified document is all one line.
        if matches!(
            lines.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&lines.bytes).trim_ascii_start().first(),
            Some(b'{' | b'[' | b'<')
        ) {
            lines.longest = DOCUMENT_BYTES;
        }
        Ok(lines)
    }

    fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..self.start);
        self.start = 0;
        self.exhausted = !read_some(&mut self.input, &mut self.bytes, CHUNK)?;
        Ok(())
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
            Ok(text) => text.to_owned(),
            Err(_) => self.legacy.decode(&rest[..length], &rest[..rest.len().min(CHUNK)])?,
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

    /// The coming lines that a pipe had ready at the start. Its writer may wait for an answer to them.
    pub fn arrived(&mut self) -> vec_deque::Iter<'_, Line> {
        let taken = self.count - self.ahead.len();
        self.window(self.arrived.saturating_sub(taken).clamp(1, LOOK_AHEAD_LINES), usize::MAX)
    }

    /// The next line, if it passes `test`.
    pub fn next_if(&mut self, test: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if test(self.peek(0)?) { self.next() } else { None }
    }

    /// Returns lines that were taken last.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.ahead.push_front(line));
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

/// Adds to `bytes` what `input` has ready, up to `most`. False at its end.
fn read_some(input: &mut impl Read, bytes: &mut Vec<u8>, most: usize) -> io::Result<bool> {
    let mut chunk = vec![0; most];
    loop {
        match input.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            count => return count.inspect(|&count| bytes.extend_from_slice(&chunk[..count])).map(|count| count > 0),
        }
    }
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

/// The `start` and the `rest` of a stream as UTF-8 if it has a byte order mark or its encoding is
/// named, and otherwise as they are. Under JavaScript text arrives as UTF-8, and the tables of other encodings would
/// only add to the download.
fn transcoded<'a>(
    start: Vec<u8>,
    rest: impl Read + Send + 'a,
    label: Option<&str>,
) -> Result<Box<dyn Read + Send + 'a>, Fault> {
    let bytes = Cursor::new(start).chain(rest);
    if IS_DOWNLOADED {
        return if label.is_none() {
            Ok(Box::new(bytes))
        } else {
            Err(Fault::new("there is no `encoding` here but UTF-8"))
        };
    }
    let unknown = |label| Fault::new(format!("{label:?} is not an encoding such as utf-8, windows-1252 or gbk"));
    let named = label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| unknown(label)));
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(named.transpose()?).bom_override(true).build(bytes)))
}

/// The encoding of lines that are not UTF-8, once the detector has been asked.
#[derive(Default)]
struct Detected(Option<&'static Encoding>);

impl Detected {
    /// `line` as text. The first `sample` decides.
    fn decode(&mut self, line: &[u8], sample: &[u8]) -> Result<String, Fault> {
        if IS_DOWNLOADED {
            return Err(Fault::new("this text is not UTF-8"));
        }
        let encoding = self.0.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, false);
            detector.guess(None, Utf8Detection::Deny)
        });
        Ok(encoding.decode_without_bom_handling(line).0.into_owned())
    }
}
