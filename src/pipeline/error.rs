//! Why a recipe gives no pack.

use super::report::Shortfall;

/// Why levels could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The recipe contradicts itself, or asks for what this release does not offer.
    #[error("{0}")]
    Invalid(String),
    /// It is known without trying that no level meets the request.
    #[error("{0}")]
    Impossible(String),
    /// The work allowed was spent before all levels were found.
    #[error("{0}")]
    Unmet(Box<Shortfall>),
}
