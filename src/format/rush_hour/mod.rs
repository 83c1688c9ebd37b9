//! The Rush Hour formats, and the choices among their clashing conventions.

pub mod cars;
pub mod conventions;
pub mod line;
pub mod text;
pub mod write;
