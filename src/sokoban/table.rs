//! The table of a search, keyed by its sets of boxes.

pub(super) use crate::search::{Node, Table};
