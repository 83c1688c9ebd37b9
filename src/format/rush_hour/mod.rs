//! The Rush Hour formats, and the choices among their clashing conventions.

pub mod cars;
pub mod conventions;
mod grid;
pub mod line;
pub mod target;
pub mod text;
pub mod write;
