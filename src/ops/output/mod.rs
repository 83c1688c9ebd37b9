//! Where an operation's levels go, and what writing them may not lose.

mod destination;
#[cfg_attr(target_family = "wasm", path = "no_draft.rs")]
mod draft;
mod partial;
mod permissions;
mod request;
mod rewrite;
mod rows;
mod sink;

#[cfg(feature = "draw")]
pub(super) use destination::is_same_file;
pub use destination::write_file;
pub(super) use destination::{Destination, is_replaceable, through_links};
pub(super) use draft::clear_stale_drafts;
pub use draft::discard_unfinished_files;
pub(super) use partial::{clear_abandoned, opens_like_generated, partial_of};
pub(super) use permissions::inherit;
pub use request::Output;
pub(super) use rewrite::{Rewrite, has_credits, holds_recipe};
pub(super) use rows::Rows;
pub(super) use sink::{Sink, refusal_of};
