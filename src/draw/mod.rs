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

mod art;
mod booklet;
mod canvas;
mod capacity;
mod card;
mod film;
mod gif;
mod klotski;
mod outline;
mod page;
mod pdf;
mod raster;
mod rush_hour;
mod shape;
mod sheet;
mod sketch;
mod sliding;
mod sokoban;
mod svg;
pub mod terminal;
mod text;
mod theme;

pub use capacity::{Capacity, Error};
pub use card::Card;
pub use sketch::Sketch;

use crate::names::named_enum;
use crate::pack::Header;
pub use crate::play::Action;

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

/// One level, or a contact sheet of several, as SVG.
pub fn svg(header: &Header, cards: &[Card], options: &Options) -> String {
    svg::document(&sheet::picture(header, cards, options), options.width)
}

/// One level, or a contact sheet of several, as PNG.
pub fn png(header: &Header, cards: &[Card], options: &Options) -> Result<Vec<u8>, Error> {
    let raster = raster::Raster::of(&sheet::picture(header, cards, options), options.width)?;
    Ok(raster.pixmap.encode_png().expect("a pixmap can be encoded in memory"))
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
