//! The fields of a record, and what each holds.

pub use crate::pack::fields::{Holds, field_names, holds};

/// The names of the fields that `record` is written with.
pub(crate) fn fields_in(record: &crate::pack::Record) -> Vec<&'static str> {
    record.names().collect()
}
