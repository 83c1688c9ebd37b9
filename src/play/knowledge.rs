//! What has been found out about the positions of one level.

use rustc_hash::FxHashMap;

use crate::game::Spot;
use crate::game::play::{Action, Distances};
use crate::pack::Puzzle;
use crate::search::Stop;

/// Past this size, what single searches found is forgotten, so that no run of questions fills the memory.
const MOST_NOTE_BYTES: usize = 32 << 20;

/// How far a position is from the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remaining {
    /// The fewest moves that win.
    Exactly(u32),
    /// So many moves win. The budget was spent before fewer were ruled out.
    AtMost(u32),
    /// There is proof that it cannot be won.
    Lost,
    /// The budget was spent before a win or a proof was found.
    Unknown(Stop),
}

impl Remaining {
    /// The fewest moves, if they are proved.
    pub fn exact(self) -> Option<u32> {
        if let Self::Exactly(moves) = self { Some(moves) } else { None }
    }

    /// Whether the position cannot be won, if that is known.
    pub fn is_lost(self) -> Option<bool> {
        match self {
            Self::Exactly(_) | Self::AtMost(_) => Some(false),
            Self::Lost => Some(true),
            Self::Unknown(_) => None,
        }
    }
}

/// What a search found for one position, and the move with which its solution starts.
type Note = (Remaining, Option<Action>);

pub(super) enum Knowledge {
    /// The positions that searches started from or led through, by their places.
    Notes(FxHashMap<Vec<Spot>, Note>),
    /// Every position.
    Table(Box<dyn Distances>),
}

impl Default for Knowledge {
    fn default() -> Self {
        Self::Notes(FxHashMap::default())
    }
}

impl Knowledge {
    pub fn remaining(&self, position: &Puzzle) -> Option<Remaining> {
        let rules = position.game();
        match self {
            _ if rules.is_solved() => Some(Remaining::Exactly(0)),
            Self::Notes(notes) => notes.get(&rules.places()).map(|note| note.0),
            Self::Table(table) => Some(table.of(&rules.places()).map_or(Remaining::Lost, Remaining::Exactly)),
        }
    }

    /// The shortest known way to win from `position`; empty if there is none.
    pub fn plan(&self, position: &Puzzle) -> Vec<Action> {
        let mut position = position.clone();
        std::iter::from_fn(|| self.next(&position).filter(|action| action.play(&mut position))).collect()
    }

    fn next(&self, position: &Puzzle) -> Option<Action> {
        let rules = position.game();
        match self {
            Self::Notes(notes) => notes.get(&rules.places())?.1,
            Self::Table(table) => {
                let nearer = Some(table.of(&rules.places())?.checked_sub(1)?);
                rules.legal_actions().into_iter().find(|&action| {
                    let mut after = position.clone();
                    action.play(&mut after) && table.of(&after.game().places()) == nearer
                })
            }
        }
    }

    pub fn note_loss(&mut self, position: &Puzzle) {
        if let Some(notes) = self.notes() {
            notes.insert(position.game().places(), (Remaining::Lost, None));
        }
    }

    /// Notes every position that `solution` leads through, since the rest of a shortest solution is
    /// one too. A note gives way only to a better one, so following the notes always nears the win.
    pub fn note_solution(&mut self, position: &Puzzle, solution: &[Action], is_shortest: bool) {
        let Some(notes) = self.notes() else { return };
        let mut position = position.clone();
        for (played, &action) in solution.iter().enumerate() {
            if position.game().is_solved() {
                break;
            }
            let moves = (solution.len() - played) as u32;
            let note = (if is_shortest { Remaining::Exactly(moves) } else { Remaining::AtMost(moves) }, Some(action));
            let known = notes.entry(position.game().places()).or_insert(note);
            if matches!(known.0, Remaining::AtMost(bound) if is_shortest || moves < bound) {
                *known = note;
            }
            action.play(&mut position);
        }
    }

    /// The notes, with room for more, unless a table has replaced them.
    fn notes(&mut self) -> Option<&mut FxHashMap<Vec<Spot>, Note>> {
        let is_full = self.bytes() > MOST_NOTE_BYTES;
        let Self::Notes(notes) = self else { return None };
        if is_full {
            notes.clear();
        }
        Some(notes)
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Notes(notes) => {
                let places = notes.keys().next().map_or(0, |places| places.capacity() * size_of::<Spot>());
                notes.len() * (size_of::<(Vec<Spot>, Note)>() + places)
            }
            Self::Table(table) => table.bytes(),
        }
    }
}
