//! The Rush Hour formats, and the choices among their clashing conventions.

pub mod cars;
mod conventions;
mod line;
pub mod text;
pub mod write;

pub use conventions::level_of;
