//! Database lines, grids and lists of cars.

#![no_main]

use levelsmith::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| levelsmith_fuzz::read_and_write(
    bytes,
    &[Some(Format::Grid), Some(Format::Cars), Some(Format::Jams)]
));
