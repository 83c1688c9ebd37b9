//! Decoding, and recognising the format.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| levelsmith_fuzz::read_and_write(bytes, &[None]));
