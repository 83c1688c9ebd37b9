//! Pictures of levels: SVG, PNG, GIF, a PDF booklet and a playable web page.
//!
//! Every format is made from one list of shapes. Text is drawn as outlines of an embedded font,
//! so the result is the same on every machine.
//!
//! ```
//! use levelsmith::draw::{self, Card, Options};
//! use levelsmith::pack::{Header, Record};
//! use levelsmith::{Limits, Puzzle};
//!
//! let puzzle = Puzzle::Sokoban("######\n#@$-.#\n######".parse()?);
//! let record = Record::new(1, &puzzle);
//! let card = Card::new(puzzle, &record, None).completed(&Limits::default());
//! assert_eq!(card.par(), Some(2));
//! let picture = draw::svg(&Header::default(), &[card], &Options::default());
//! assert!(picture.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod booklet;
mod card;
mod film;
mod gif;
mod outline;
mod page;
mod pdf;
mod raster;
mod rush_hour;
mod shape;
mod sheet;
mod sokoban;
mod svg;
mod text;
mod theme;

pub use action::Action;
pub use card::Card;

use crate::names::named_enum;
use crate::pack::Header;

named_enum! {
    /// The page size of a booklet.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Paper {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

/// How to draw. What is left at `None` is chosen to suit the levels.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Sokoban: cross out the cells from which a box can reach no goal.
    pub dead_squares: bool,
    /// SVG, PNG and GIF: the width in pixels.
    pub width: Option<u32>,
    /// Contact sheets: levels in a row.
    pub columns: Option<usize>,
    /// Booklets: puzzles on a page.
    pub per_page: Option<usize>,
    /// Booklets: the page size.
    pub paper: Paper,
}

/// Why a picture cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture would have more pixels than programs can be expected to open.
    #[error("the picture would be {width}x{height} pixels, which is too large")]
    #[non_exhaustive]
    TooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// An animation needs a solution.
    #[error("it has no known solution to animate")]
    NoSolution,
    /// The solution has more moves than an animation can hold.
    #[error("its solution has {moves} moves, and an animation holds at most {max}", max = film::MAX_MOVES)]
    #[non_exhaustive]
    TooLong {
        /// The length of the solution.
        moves: u32,
    },
}

/// One level, or a contact sheet of several, as SVG.
pub fn svg(header: &Header, cards: &[Card], options: &Options) -> String {
    svg::document(&sheet::picture(header, cards, options), options.width)
}

/// One level, or a contact sheet of several, as PNG.
pub fn png(header: &Header, cards: &[Card], options: &Options) -> Result<Vec<u8>, Error> {
    raster::png(&sheet::picture(header, cards, options), options.width)
}

/// A level's solution as a looping GIF, with a caption naming each move.
pub fn gif(card: &Card, options: &Options) -> Result<Vec<u8>, Error> {
    gif::encode(&film::Film::new(card, options)?, options.width)
}

/// A printable booklet as PDF: several puzzles a page, and the solutions at the back.
pub fn pdf(header: &Header, cards: &[Card], options: &Options) -> Vec<u8> {
    pdf::document(header, booklet::pages(header, cards, options))
}

/// One self-contained web page on which the levels can be browsed and played.
pub fn html(header: &Header, cards: &[Card], options: &Options) -> String {
    page::document(header, cards, options)
}
