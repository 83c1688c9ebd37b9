//! What the pipeline asks of a game's generator, and what it gets back.

use super::{Assessment, Dice, Finding, Fingerprint, Request, Revision, Size, Style, Tally};
use crate::search::Cancel;

/// A level that meets its request.
pub(crate) struct Found<L> {
    pub level: L,
    /// Shared by all variations of the level: its room, or its cluster.
    pub family: Fingerprint,
    pub assessment: Assessment,
}

/// A game that can make levels.
pub(crate) trait Generator: Sized {
    const DEFAULT_SIZE: Size;

    /// The keys of the recipe that this game has, and some other game lacks.
    const OWN_SETTINGS: &[&str];

    /// The revision of the generator that serves `request`.
    fn revision(_request: &Request) -> Revision {
        Revision::TWO
    }

    /// The default size of a `style` that has its own.
    fn size_of_style(_style: Style) -> Option<Size> {
        None
    }

    /// The style for a `request` that names none, if its game has styles.
    fn default_style(_request: &Request) -> Option<Style> {
        None
    }

    /// Whether a line of a text file is meant as a row of a room.
    fn is_room_row(line: &str) -> bool;

    /// The size of a partial board, unless no level can be made in it.
    fn room_size(rows: &[String]) -> Result<Size, Finding>;

    /// Why no level can meet `request`, where that is known without trying.
    fn impossibility(request: &Request) -> Option<String>;

    /// Which minimum of an otherwise possible `request` no level can reach. Unlike
    /// [`impossibility`](Self::impossibility), it has no say in a slot's style, boxes or length.
    fn excessive_minimum(_request: &Request) -> Option<String> {
        None
    }

    /// One independent try, of bounded work, that depends only on `request` and `dice`. It records
    /// every candidate that it rejects; the caller records the fate of the one it returns.
    /// After a cancellation the result means nothing.
    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>>;
}
