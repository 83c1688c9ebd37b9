//! Symmetries of a whole site.

use crate::game::{Dice, Size, Symmetry};
use crate::sokoban::bitboard::{Bits, Cell};

/// The ways in which a pattern can map onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MirrorKind {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
    Diagonal,
    BothMirrors,
    QuarterTurn,
}

impl MirrorKind {
    /// Its members but the identity, as places in [`Symmetry::all`].
    fn members(self) -> &'static [usize] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[1],
            Self::TopBottom => &[2],
            Self::HalfTurn => &[3],
            Self::Diagonal => &[4],
            Self::BothMirrors => &[1, 2, 3],
            Self::QuarterTurn => &[3, 5, 6],
        }
    }

    /// Whether `count` cells can have this symmetry about the middle of `size`.
    pub fn fits(self, count: usize, Size { width, height }: Size) -> bool {
        let [odd_width, odd_height] = [width, height].map(|side| side % 2 == 1);
        let is_even = count.is_multiple_of(2);
        match self {
            Self::None => true,
            Self::LeftRight => is_even || odd_width,
            Self::TopBottom => is_even || odd_height,
            Self::HalfTurn => is_even || odd_width && odd_height,
            Self::Diagonal => width == height,
            Self::BothMirrors => {
                count.is_multiple_of(4) || is_even && (odd_width || odd_height) || odd_width && odd_height
            }
            Self::QuarterTurn => width == height && (count.is_multiple_of(4) || count % 4 == 1 && odd_width),
        }
    }

    /// `size`, or up to a cell less each way so that the middle can be a cell or lie between two.
    pub fn site_within(self, size: Size, dice: &mut Dice) -> Size {
        let (width, height) = (size.width - dice.below(2), size.height - dice.below(2));
        match self {
            Self::Diagonal | Self::QuarterTurn => Size::new(width.min(height), width.min(height)),
            Self::LeftRight => Size::new(width, size.height),
            Self::TopBottom => Size::new(size.width, height),
            Self::HalfTurn | Self::BothMirrors => Size::new(width, height),
            Self::None => size,
        }
    }
}

/// One symmetry about the middle of one site.
pub(super) struct Mirror<W> {
    /// For each cell, itself and the cells that it maps onto; nothing if there is no symmetry.
    images: Vec<W>,
}

impl<W: Bits> Mirror<W> {
    pub fn new(kind: MirrorKind, size: Size) -> Self {
        let members: Vec<Symmetry> = kind.members().iter().filter_map(|&place| Symmetry::all().nth(place)).collect();
        let images = size.spots().filter(|_| kind != MirrorKind::None).map(|spot| {
            let spots = members.iter().map(|symmetry| symmetry.spot(spot, size)).chain([spot]);
            spots.fold(W::EMPTY, |images, spot| images | W::one(size.index(spot) as Cell))
        });
        Self { images: images.collect() }
    }

    pub fn is_none(&self) -> bool {
        self.images.is_empty()
    }

    /// `cells` with all their images.
    pub fn completed(&self, cells: W) -> W {
        if self.is_none() { cells } else { cells.cells().fold(cells, |all, cell| all | self.images[cell as usize]) }
    }

    /// Those of `cells` that are their own only image.
    pub fn on_axis(&self, cells: W) -> W {
        cells.cells().map(W::one).filter(|&cell| self.completed(cell) == cell).fold(W::EMPTY, |all, cell| all | cell)
    }
}
