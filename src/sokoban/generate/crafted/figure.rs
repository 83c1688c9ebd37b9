//! The figures that goals are laid in.

use super::mirror::{Mirror, MirrorKind};
use crate::game::{Dice, Size, Spot};
use crate::sokoban::bitboard::{Bits, Cell};
use crate::sokoban::generate::site::{Site, pick_cell};

/// How the goals of a figure stand to one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// One straight row.
    Row,
    /// One group that is no row.
    Touching,
    /// Diagonals, or gaps of one cell.
    Apart,
}

const TRIES: usize = 60;

/// `count` cells near the middle of `site` that `mirror` maps onto themselves.
pub(super) fn symmetric<W: Bits>(
    site: &Site<W>,
    mirror: &Mirror<W>,
    count: usize,
    spacing: Spacing,
    dice: &mut Dice,
) -> Option<W> {
    let Size { width, height } = site.size;
    let middle = site.rectangle(Spot::new((height - 1) / 2, (width - 1) / 2), Spot::new(height / 2, width / 2));
    let near = |cells: W| match spacing {
        Spacing::Apart => site.halo(cells) | site.whole.around(site.whole.around(cells)),
        _ => site.whole.around(cells),
    };
    (0..TRIES).find_map(|_| {
        let mut cells = mirror.completed(pick_cell(site.halo(middle), dice)?);
        while (cells.count() as usize) < count {
            cells |= mirror.completed(pick_cell(near(cells) & !cells, dice)?);
        }
        let Size { width, height } = site.bounds(cells).size;
        let has_spacing = match spacing {
            _ if count == 1 => true,
            Spacing::Row => width * height == count && width.min(height) == 1,
            Spacing::Touching => site.is_one_group(cells) && (count == 2 || width.min(height) > 1),
            // More widely strewn, they would not be seen as one figure.
            Spacing::Apart => !site.is_one_group(cells) && width * height <= 2 * count + 3,
        };
        (cells.count() as usize == count && has_spacing).then_some(cells)
    })
}

/// A figure that can be laid anywhere.
pub(crate) struct Figure {
    size: Size,
    spots: Vec<Spot>,
}

impl Figure {
    pub fn new(count: usize, spacing: Spacing, is_symmetric: bool, dice: &mut Dice) -> Option<Self> {
        if spacing == Spacing::Row {
            let size = Size::new(count, 1);
            return Some(Self { size, spots: size.spots().collect() });
        }
        let kinds = [
            MirrorKind::LeftRight,
            MirrorKind::LeftRight,
            MirrorKind::HalfTurn,
            MirrorKind::Diagonal,
            MirrorKind::BothMirrors,
        ];
        (0..TRIES).find_map(|_| {
            let kind = if is_symmetric { dice.pick(&kinds) } else { MirrorKind::None };
            let size = Some(kind.site_within(Size::new(7, 7), dice)).filter(|&size| kind.fits(count, size))?;
            let site = Site::<u64>::new(size);
            let cells = symmetric(&site, &Mirror::new(kind, size), count, spacing, dice)?;
            let frame = site.bounds(cells);
            let spots = cells.cells().map(|cell| frame.size.spot(frame.cell(size.spot(cell as usize)) as usize));
            Some(Self { size: frame.size, spots: spots.collect() })
        })
    }

    /// The figure, perhaps turned, somewhere on `site`; off its edge where there is room.
    pub fn laid<W: Bits>(&self, site: &Site<W>, dice: &mut Dice) -> Option<W> {
        let symmetry = crate::game::Symmetry::all().nth(dice.below(8))?;
        let size = symmetry.size(self.size);
        let mut offset = |spare: usize| if spare >= 2 { dice.between(1, spare - 1) } else { dice.below(spare + 1) };
        let (top, left) =
            (offset(site.size.height.checked_sub(size.height)?), offset(site.size.width.checked_sub(size.width)?));
        Some(self.spots.iter().map(|&spot| symmetry.spot(spot, self.size)).fold(W::EMPTY, |cells, spot| {
            cells | W::one(site.size.index(Spot::new(top + spot.row, left + spot.column)) as Cell)
        }))
    }
}
