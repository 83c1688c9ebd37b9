//! The formats that hold whole records: YAML, JSON, JSON Lines and CSV.

pub mod all_columns;
pub mod csv;
pub mod fields;
pub mod flat;
pub mod header;
pub mod json;
pub mod json_lines;
pub mod level;
pub mod rows;
pub mod yaml;
