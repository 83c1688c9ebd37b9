//! The Rush Hour formats, and the choices among their clashing conventions.

pub mod cars;
mod conventions;
pub mod text;
pub mod write;

pub use conventions::level_of;
