//! What the copies of a level share, what its variations do, and what all the levels made of its pieces do.

use super::{Hand, corner_of, pieces_of};
use crate::game::{Fingerprint, Size, Spot, Symmetry};
use crate::search::sort;
use crate::tiles::{Grid, Level, Rules};

impl<R: Rules> Level<R, Hand> {
    /// Equal for relabelled copies, whatever lines of solid wall lie around them, and for turned and mirrored
    /// ones if the rules are [symmetric](Rules::is_symmetric).
    pub fn id(&self) -> Fingerprint {
        self.fingerprint(&self.rules().name(), &|grid, target| nameless(grid, target, &[]))
    }

    /// Equal for levels that differ only in where their pieces of one cell stand.
    pub(crate) fn family(&self) -> Fingerprint {
        let singles = self.pieces().into_iter().filter(|piece| piece.spots.len() == 1).map(|piece| piece.symbol());
        let singles = Vec::from_iter(singles.filter(|&symbol| Some(symbol) != self.rules().target()));
        let kind = format!("{} with {} singles", self.rules().name(), singles.len());
        self.fingerprint(&kind, &|grid, target| nameless(grid, target, &singles))
    }

    /// A fingerprint of the ground and of the shapes of the pieces. No move changes those, so a whole cluster shares it.
    pub(in crate::tiles) fn kit(&self) -> Fingerprint {
        self.fingerprint(&format!("pieces of {}", self.rules().name()), &|grid, target| {
            let shapes = pieces_of(grid).into_iter().map(|piece| {
                let cells = piece.spots_at(Spot::new(0, 0)).into_iter().flat_map(|at| [at.row as u8, at.column as u8]);
                Vec::from_iter([u8::MAX, u8::from(piece.symbol() as u8 == target)].into_iter().chain(cells))
            });
            let mut shapes = Vec::from_iter(shapes);
            sort::ascending(&mut shapes);
            grid.cells().iter().map(|&[ground, _]| ground).chain(shapes.concat()).collect()
        })
    }

    /// The least of what `describe` makes of each copy and the target's symbol.
    fn fingerprint(&self, kind: &str, describe: &dyn Fn(&Grid, u8) -> Vec<u8>) -> Fingerprint {
        let (rules, grid) = (self.rules(), self.cropped());
        let copies = Symmetry::all().take(if rules.is_symmetric() { usize::MAX } else { 1 }).map(|symmetry| {
            let copy = grid.turned(symmetry);
            let mut bytes = describe(&copy, rules.target().map_or(0, |target| target as u8));
            bytes.extend((copy.size().width as u16).to_le_bytes());
            bytes
        });
        Fingerprint::of(kind, &copies.min().unwrap_or_default())
    }

    /// The grid without the lines of solid wall at its edges.
    pub(super) fn cropped(&self) -> Grid {
        let floor = Vec::from_iter(self.size().spots().filter(|&spot| self.grid.ground(spot) != Grid::WALL));
        let (first, end) = (corner_of(&floor), |of: fn(&Spot) -> usize| floor.iter().map(|at| of(at) + 1).max());
        let (right, bottom) = (end(|spot| spot.column).unwrap_or(0), end(|spot| spot.row).unwrap_or(0));
        let mut cropped = Grid::filled(Size::new(right - first.column, bottom - first.row), Grid::WALL);
        for to in cropped.size().spots() {
            cropped.copy_cell(to, &self.grid, Spot::new(first.row + to.row, first.column + to.column));
        }
        cropped
    }
}

/// The cells without the `lifted` pieces. The others are numbered in reading order, after the target.
fn nameless(grid: &Grid, target: u8, lifted: &[char]) -> Vec<u8> {
    let mut known = vec![0, target];
    let mut number = |thing: u8| {
        known.extend((!known.contains(&thing) && !lifted.contains(&thing.into())).then_some(thing));
        known.iter().position(|&other| other == thing).unwrap_or(0) as u8
    };
    grid.cells().iter().flat_map(|&[ground, thing]| [ground, number(thing)]).collect()
}
