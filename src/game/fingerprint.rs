//! Stable 64-bit names for puzzles.

use std::fmt;

/// A hash of a puzzle's canonical form, shown as 16 hexadecimal digits. It is the same on every
/// machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    /// `kind` keeps the fingerprints of different things apart.
    pub(crate) fn of(kind: &str, bytes: &[u8]) -> Self {
        use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};
        Self(xxh3_64_with_seed(bytes, xxh3_64(kind.as_bytes())))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
