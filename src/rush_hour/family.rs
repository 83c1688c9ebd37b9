//! What all the variations of a jam have in common.

use crate::game::{Direction, Fingerprint, Symmetry};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::Jam;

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
