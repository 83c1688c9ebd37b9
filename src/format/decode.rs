//! From bytes to text, by encoding_rs_io and chardetng.

use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::events::Event;

use super::error::Fault;

/// The `start` and the `rest` of a stream as UTF-8 if it has a byte order mark or its encoding is
/// named, and otherwise as they are.
pub fn transcoded<'a>(
    start: Vec<u8>,
    rest: impl Read + Send + 'a,
    label: Option<&str>,
) -> Result<impl Read + Send + 'a, Fault> {
    let unknown = |label| Fault::new(format!("{label:?} is not an encoding such as utf-8, windows-1252 or gbk"));
    let named = label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| unknown(label)));
    // As YAML, JSON and XML specify it for a file without a mark.
    let wide = match start[..] {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let encoding = named.transpose()?.or(wide);
    Ok(DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(Cursor::new(start).chain(rest)))
}

/// The encoding of lines that are not UTF-8, once it is known.
#[derive(Default)]
pub struct Legacy(Option<&'static Encoding>);

impl Legacy {
    /// The one that an XML declaration names, if any.
    pub fn declared(start: &[u8]) -> Self {
        Self(declared(start))
    }

    /// `line` as text. Where no encoding is declared, the first `sample` decides.
    pub fn decode(&mut self, line: &[u8], sample: &[u8]) -> Result<String, Fault> {
        Ok(self.0.get_or_insert_with(|| detected(sample)).decode_without_bom_handling(line).0.into_owned())
    }
}

/// The legacy encoding that an XML declaration names.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    let Event::Decl(declaration) = quick_xml::Reader::from_reader(start.trim_ascii_start()).read_event().ok()? else {
        return None;
    };
    let encoding = Encoding::for_label_no_replacement(declaration.encoding()?.ok()?.as_bytes())?;
    (encoding.is_ascii_compatible() && encoding != UTF_8).then_some(encoding)
}

/// The likeliest encoding of text that is not UTF-8.
fn detected(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}
