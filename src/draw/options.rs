//! How to draw.

use crate::names::named_enum;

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
