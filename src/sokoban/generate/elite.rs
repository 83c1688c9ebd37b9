//! The best rooms of a long climb, which it crosses to get off a hilltop.

use crate::game::Dice;
use crate::sokoban::bitboard::Bits;
use crate::sokoban::generate::site::{Room, Site};

/// More would keep poor rooms too long, and fewer would all be alike.
const MEMBERS: usize = 12;

/// The best room of each of several hilltops, with its energy, the lowest first.
pub(super) struct Elite<W>(Vec<(i64, Room<W>)>);

impl<W: Bits> Elite<W> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn offer(&mut self, energy: i64, room: Room<W>) {
        self.0.insert(self.0.partition_point(|&(other, _)| other <= energy), (energy, room));
        self.0.truncate(MEMBERS);
    }

    /// One member, more often a better one.
    pub fn pick(&self, dice: &mut Dice) -> Option<Room<W>> {
        self.0.get(dice.below(self.0.len()).min(dice.below(self.0.len()))).map(|&(_, room)| room)
    }

    /// One member with a patch of another's walls and goals, if that is a sound room. The members
    /// descend from one another, so their parts fit where they lie.
    pub fn cross(&self, site: &Site<W>, dice: &mut Dice) -> Option<Room<W>> {
        let (host, donor) = (self.pick(dice)?, self.pick(dice)?);
        let differences = (host.floor.cells ^ donor.floor.cells) | (host.goals ^ donor.goals);
        let patch = site.patch_over(differences, (dice.between(2, 5), dice.between(2, 5)), dice)?;
        let spliced = |host: W, donor: W| host & !patch | donor & patch;
        let goals = Some(spliced(host.goals, donor.goals)).filter(|goals| goals.count() == host.goals.count())?;
        site.tidy(spliced(host.floor.cells, donor.floor.cells), goals)
    }
}
