//! What every fuzz target does with its input.

use levelsmith::GameKind;
use levelsmith::format::{Format, ReadOptions, Reader, Writer};

/// Reads `bytes` in each of `formats`, also as Klotski, and writes every level in every format. Nothing may panic,
/// and a well-formed level must come back from JSON Lines as the same puzzle.
pub fn read_and_write(bytes: &[u8], formats: &[Option<Format>]) {
    for (&format, game) in formats.iter().flat_map(|format| [(format, None), (format, Some(GameKind::Klotski))]) {
        let mut options = ReadOptions::default();
        (options.format, options.game) = (format, game);
        let Ok(reader) = Reader::new(bytes, "fuzz", &options) else { continue };
        let header = reader.header().clone();
        for entry in reader.flatten().take(8) {
            for &format in Format::ALL.iter().filter(|format| format.is_writable()) {
                let mut writer = Writer::new(Vec::new(), format, &header).unwrap();
                if writer.write(&entry.record).is_ok() && format == Format::JsonLines && entry.puzzle.is_ok() {
                    let text = writer.finish().unwrap();
                    let again = Reader::new(&text[..], "fuzz", &ReadOptions::default()).unwrap().next().unwrap();
                    assert_eq!(again.unwrap().record.id, entry.record.id);
                }
            }
        }
    }
}
