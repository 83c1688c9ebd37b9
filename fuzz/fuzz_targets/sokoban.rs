//! Sokoban text and XML.

#![no_main]

use levelsmith::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| levelsmith_fuzz::read_and_write(
    bytes,
    &[Some(Format::Sok), Some(Format::Slc)]
));
