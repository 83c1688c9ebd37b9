//! The levels that an operation reads, from files or from memory.

mod entries;
mod folder;
mod request;
mod selection;

pub(super) use entries::{Entries, excluded_file, for_each_excluded};
pub use request::Input;
pub use selection::Selection;
