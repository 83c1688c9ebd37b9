//! What all the levels of some environments share: the frame, and the numbers of the actions.

use super::arena::Arena;
use super::settings::{Actions, Settings};
use crate::game::Size;
use crate::game::play::Action;
use crate::pack::Puzzle;

const MOST_SCALE: usize = 64;

#[derive(Clone, Copy)]
pub struct Layout {
    pub frame: Size,
    pub numbering: Actions,
    pub actions: usize,
}

impl Layout {
    pub fn of(levels: &[Puzzle], settings: &Settings) -> Result<Self, String> {
        let first = levels.first().ok_or("`levels` has no level")?;
        if let Some(other) = levels.iter().find(|level| level.kind() != first.kind()) {
            return Err(format!("`levels` mixes {} and {}", first.kind(), other.kind()));
        } else if !(1..=MOST_SCALE).contains(&settings.scale) {
            return Err(format!("`scale` must be from 1 to {MOST_SCALE}"));
        }
        let around = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
        let least = levels.iter().map(|level| level.arena().size()).fold(Size::new(0, 0), around);
        let most = first.arena().largest();
        let frame = settings.pad_to.unwrap_or(least);
        if around(frame, least) != frame || around(frame, most) != most {
            return Err(format!("`pad_to` must be from {least}, which holds the levels, to {most}"));
        }
        let (numbering, game) = (settings.actions, first.kind());
        let actions = first.arena().action_count(numbering, frame);
        Ok(Self { frame, numbering, actions: actions.ok_or(format!("`actions` {numbering} is not for {game}"))? })
    }

    /// The numbers that mean one of the legal `actions` in `position`, in rising order.
    pub fn numbers(&self, position: &Puzzle, actions: &[Action]) -> Vec<usize> {
        let numbers = |&action| position.arena().numbers(self.numbering, self.frame, action);
        let mut all: Vec<usize> = actions.iter().flat_map(numbers).collect();
        all.sort_unstable();
        all
    }
}

impl Puzzle {
    pub(super) fn arena(&self) -> &dyn Arena {
        match self {
            Self::Sokoban(level) => level,
            Self::Pushing(_) => unimplemented!("environments with further rules"),
            Self::RushHour(level) => level,
        }
    }
}
