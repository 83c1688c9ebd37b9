//! `exit`: the player must end on an exit. Boxes pass over it like floor, and goals are optional.

use super::room::Room;
use super::{Census, Rule, RuleSet, colours};
use crate::game::Finding;
use crate::search::bits::Bits;
use crate::tiles::{Role, Tile};

pub(crate) const EXIT: char = 'E';
pub(super) const TILES: &[Tile] = &[Tile::new(EXIT, "exit", Role::Goal)];

pub(super) fn check(rules: RuleSet, census: &Census) -> Result<(), Finding> {
    match (census.count(&colours::GOALS) + census.count(&[EXIT]), rules.has(Rule::Exit)) {
        (0, true) => Err(Finding::new("has neither a goal nor an exit").help("add an exit (E), or a goal (.)")),
        (0, false) => Err(Finding::new("has no goal").help("add a goal (.) and a box ($)")),
        _ => Ok(()),
    }
}

impl<W: Bits> Room<W> {
    /// Whether one of `players` stands where a game may end.
    #[inline(always)]
    pub(super) fn may_end(&self, players: W) -> bool {
        if self.exits.any() { players.meets(self.exits) } else { self.all_goals.any() }
    }
}
