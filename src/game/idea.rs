//! The ideas that a level can be proved to need.

use serde::{Deserialize, Serialize};

use crate::names::named_enum;

named_enum! {
    /// Something that every solution of a Sokoban level does.
    #[non_exhaustive]
    pub enum Idea {
        /// It pushes a box farther from its nearest goal, in pushes with the box alone on the board.
        Detour = "detour",
        /// It comes back to a box after pushing another.
        MakeWay = "make-way",
        /// It pushes a box from a goal to a cell that is none, which is a detour too.
        LeaveGoal = "leave-goal",
    }
}

impl Idea {
    /// The idea as a clause for players.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Detour => "a box must first go away from the goals",
            Self::MakeWay => "a box must make way for another, and be fetched later",
            Self::LeaveGoal => "a box must be pushed off a goal",
        }
    }
}

/// What is proved about each [`Idea`] of a level. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ideas([Option<bool>; Idea::ALL.len()]);

impl Ideas {
    /// Asks `needs` about each idea, in order.
    pub(crate) fn by(mut needs: impl FnMut(Idea) -> Option<bool>) -> Self {
        Self(std::array::from_fn(|place| needs(Idea::ALL[place])))
    }

    /// Whether the level cannot be solved without `idea`; `None` if the search for that ran out of budget.
    pub fn needs(self, idea: Idea) -> Option<bool> {
        self.0[idea as usize]
    }

    /// The ideas that the level is proved to need.
    pub fn proved(self) -> Vec<Idea> {
        Idea::ALL.iter().copied().filter(|&idea| self.needs(idea) == Some(true)).collect()
    }

    /// Whether the level is proved to need `idea`, and no other that can be had without it.
    pub(crate) fn are_just(self, idea: Idea) -> bool {
        let comes_with_it = |other: Idea| (idea, other) == (Idea::LeaveGoal, Idea::Detour);
        Idea::ALL.iter().all(|&other| comes_with_it(other) || self.needs(other) == Some(other == idea))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_undecided_idea_is_neither_proved_nor_ruled_out() {
        let ideas = Ideas([Some(true), None, Some(false)]);
        assert_eq!((ideas.proved(), ideas.are_just(Idea::Detour)), (vec![Idea::Detour], false));
        assert!(Ideas([Some(true), Some(false), Some(true)]).are_just(Idea::LeaveGoal));
    }
}
