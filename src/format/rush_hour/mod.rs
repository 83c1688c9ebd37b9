//! The Rush Hour formats, and the choices among their clashing conventions.

pub mod cars;
pub mod conventions;
pub mod frame;
pub mod grid;
pub mod line;
pub mod target;
pub mod text;
pub mod write;
