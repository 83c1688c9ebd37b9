//! The releases of the generators and ratings.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A release of the generators and rating models, written as its number. What a released revision
/// makes of a seed or a level never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
#[non_exhaustive]
pub enum Revision {
    /// The first, which serves every request that uses nothing newer.
    #[default]
    One = 1,
    /// Styles, ranges of boxes, curves of scores and a continuous estimate for large levels.
    Two = 2,
}

/// A number that names no revision of this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownRevision(u32);

impl Revision {
    /// The newest that this release has.
    pub const NEWEST: Self = Self::Two;
}

impl From<Revision> for u32 {
    fn from(revision: Revision) -> Self {
        revision as Self
    }
}

impl TryFrom<u32> for Revision {
    type Error = UnknownRevision;

    fn try_from(number: u32) -> Result<Self, UnknownRevision> {
        [Self::One, Self::Two].into_iter().find(|&known| known as u32 == number).ok_or(UnknownRevision(number))
    }
}

impl FromStr for Revision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number: u32 = text.trim().parse().map_err(|_| format!("expected a number from 1 to {}", Self::NEWEST))?;
        Self::try_from(number).map_err(|unknown| unknown.to_string())
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u32::from(*self).fmt(f)
    }
}

impl fmt::Display for UnknownRevision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("revisions count from 1"),
            number => {
                let newest = Revision::NEWEST;
                write!(f, "revision {number} is needed, but the newest in this release is {newest}: upgrade levelsmith")
            }
        }
    }
}

impl std::error::Error for UnknownRevision {}
