//! The number by which a request pins its generators.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A revision that this release serves. Revisions are one sequence for the product: a new generator,
/// or one whose draws give other levels, takes a number that no release has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Revision(u32);

impl Revision {
    pub(crate) const TWO: Self = Self(2);
    pub(crate) const THREE: Self = Self(3);
    /// The newest that this release has.
    pub const NEWEST: Self = Self::THREE;
    /// The one that brought the rating models.
    pub(crate) const OF_RATINGS: Self = Self::TWO;

    /// Refuses a request that is pinned to `named`, unless what came with this revision can serve it.
    pub(crate) fn serves(self, named: u32) -> Result<(), String> {
        let newest = Self::NEWEST;
        match named {
            _ if (self.0..=newest.0).contains(&named) => Ok(()),
            0 => Err("revisions count from 1".to_owned()),
            _ if named > newest.0 => Err(format!(
                "revision {named} is needed, but the newest in this release is {newest}: upgrade levelsmith"
            )),
            _ => Err(format!(
                "the generator for this request came after revision {named}: ask for `revision` {self}. If revision \
                 {named} gave you levels, keep their pack, or install levelsmith 0.1.0 (commit 22eeaba)"
            )),
        }
    }
}

impl From<Revision> for u32 {
    fn from(revision: Revision) -> Self {
        revision.0
    }
}

impl TryFrom<u32> for Revision {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        Self::TWO.serves(number).map(|()| Self(number))
    }
}

impl FromStr for Revision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number: u32 = text.trim().parse().map_err(|_| format!("expected a number such as {}", Self::NEWEST))?;
        Self::try_from(number).map_err(|refusal| refusal.replace("`revision`", "revision"))
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
