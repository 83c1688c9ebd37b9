//! How many threads there are to work on.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

pub fn all_cores() -> usize {
    // Asking takes longer than solving a small level.
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
}
