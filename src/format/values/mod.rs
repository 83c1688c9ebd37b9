//! Levels in the values of JSON, whichever format those were read from.

pub mod board;
pub mod nested;
pub mod parse;
pub mod record;
