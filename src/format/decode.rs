//! From bytes to text: by a byte order mark, a named encoding, UTF-8, or chardetng's detector.
//!
//! Under JavaScript text arrives as UTF-8, and the tables of other encodings would only add to the download.

use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::Fault;
use crate::target::IS_DOWNLOADED;

/// The `start` and the `rest` of a stream as UTF-8 if it has a byte order mark or its encoding is
/// named, and otherwise as they are.
pub fn transcoded<'a>(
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
pub struct Detected(Option<&'static Encoding>);

impl Detected {
    /// `line` as text. The first `sample` decides.
    pub fn decode(&mut self, line: &[u8], sample: &[u8]) -> Result<String, Fault> {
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
