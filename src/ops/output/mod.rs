//! Where an operation's levels go, and what writing them may not lose.

mod backup;
mod destination;
#[cfg_attr(target_family = "wasm", path = "no_draft.rs")]
mod draft;
mod maps;
mod partial;
mod request;
mod rewrite;
mod rows;
mod sink;
mod splice;

#[cfg(feature = "draw")]
pub(super) use destination::is_same_file;
pub use destination::write_file;
pub(super) use destination::{Destination, busy, inherit, is_replaceable, put_in_place, through_links};
pub(super) use draft::clear_stale_drafts;
pub use draft::discard_unfinished_files;
pub(super) use partial::{clear_abandoned, is_abandoned, opens_like_generated, partial_of};
pub use request::Output;
pub(super) use rewrite::{Rewrite, as_stored, holds_recipe, refusal_to_lose};
pub(super) use rows::Rows;
pub(super) use sink::{Sink, refusal_of};
pub(super) use splice::MOST_BYTES as MOST_SPLICED_BYTES;
