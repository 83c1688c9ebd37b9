//! What the copies of a level share, and what all the variations of a jam do.

use super::cluster::Jam;
use super::level::{Level, Piece};
use crate::game::{Direction, Fingerprint, Symmetry};
use crate::search::sort;

impl Level {
    /// Equal for mirrored, turned or relabelled copies.
    pub fn id(&self) -> Fingerprint {
        Fingerprint::of("rush-hour", &self.canonical().0.shape())
    }

    /// The copy with its exit on the right that stands for all, and the symmetry that turns this
    /// level into it. Pieces keep their names, and are in the copy's reading order.
    pub(super) fn canonical(&self) -> (Self, Symmetry) {
        Symmetry::all()
            .filter(|symmetry| symmetry.direction(self.exit) == Direction::Right)
            .map(|symmetry| (self.turned(symmetry), symmetry))
            .min_by_key(|(level, _)| level.shape())
            .expect("two symmetries put the exit on the right")
    }

    pub(super) fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |piece: &Piece| {
            let spot = piece.spots().map(|spot| symmetry.spot(spot, self.size)).min().unwrap_or(piece.spot);
            let heading = symmetry.direction(if piece.horizontal { Direction::Right } else { Direction::Down });
            Piece { spot, horizontal: heading.is_horizontal(), ..piece.clone() }
        };
        let mut pieces: Vec<Piece> = self.pieces.iter().map(turn).collect();
        let target_spot = pieces[self.target].spot;
        sort::by_key(&mut pieces, |piece| piece.spot);
        let mut walls: Vec<_> = self.walls.iter().map(|&wall| symmetry.spot(wall, self.size)).collect();
        sort::ascending(&mut walls);
        let target = pieces.partition_point(|piece| piece.spot < target_spot);
        Self { size: symmetry.size(self.size), pieces, walls, target, exit: symmetry.direction(self.exit) }
    }

    /// The board without names: each piece's kind on its first cell, then the width.
    fn shape(&self) -> Vec<u8> {
        let mut codes = vec![0; self.size.area()];
        for &wall in &self.walls {
            codes[self.size.index(wall)] = 1;
        }
        for (index, piece) in self.pieces.iter().enumerate() {
            codes[self.size.index(piece.spot)] =
                (piece.length as u8) << 2 | u8::from(piece.horizontal) << 1 | u8::from(index == self.target);
        }
        codes.push(self.size.width as u8);
        codes
    }
}

impl Level {
    /// A fingerprint of the walls and of the pieces in each lane, in order. No move changes those,
    /// so a whole cluster shares it, however large, and so do its turned and mirrored copies.
    pub(crate) fn family(&self) -> Fingerprint {
        let lanes = |symmetry| lanes(&Jam::of(&self.turned(symmetry)).0);
        let facing_right = Symmetry::all().filter(|symmetry| symmetry.direction(self.exit) == Direction::Right);
        Fingerprint::of("rush-hour lanes", &facing_right.map(lanes).min().unwrap_or_default())
    }
}

/// All that no move changes.
pub(super) fn lanes(jam: &Jam) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(3 + 3 * jam.cars.len() + jam.walls.len());
    bytes.extend([jam.size.width as u8, jam.size.height as u8, jam.cars.len() as u8]);
    bytes.extend(jam.cars.iter().flat_map(|car| [car.lane, car.length, car.is_target.into()]));
    bytes.extend(jam.walls.iter().map(|&wall| jam.size.index(wall) as u8));
    bytes
}
