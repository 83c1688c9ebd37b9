//! YAML packs.

mod events;
mod feed;
mod lenient;
pub mod look;
mod parts;
pub mod read;
mod value;
pub mod write;
