//! Packs in YAML, JSON, JSON Lines and CSV.

#![no_main]

use levelsmith::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| levelsmith_fuzz::read_and_write(
    bytes,
    &[Some(Format::Yaml), Some(Format::Json), Some(Format::JsonLines), Some(Format::Csv), Some(Format::Tiled)]
));
