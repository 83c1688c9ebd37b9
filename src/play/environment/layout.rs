//! What all the levels of some environments share: the game, the frame, the planes and the numbers of the actions.

use super::Error;
use super::encoding::Encoding;
use super::settings::{Actions, Settings};
use super::sokoban::plane_symbols;
use crate::game::Size;
use crate::game::play::Action;
use crate::pack::{GameKind, Puzzle};
use crate::tiles::pushing::RuleSet;

const MOST_SCALE: usize = 64;

#[derive(Clone)]
pub struct Layout {
    game: GameKind,
    pub rules: RuleSet,
    pub frame: Size,
    pub numbering: Actions,
    pub actions: usize,
    /// The symbols that Sokoban's planes show under `rules`.
    pub planes: Vec<char>,
}

/// The least size that holds both.
pub(crate) fn around(first: Size, second: Size) -> Size {
    Size::new(first.width.max(second.width), first.height.max(second.height))
}

impl Layout {
    pub fn of(levels: &[Puzzle], settings: &Settings) -> Result<Self, Error> {
        let first = levels.first().ok_or_else(Error::no_level)?;
        if !(1..=MOST_SCALE).contains(&settings.scale) {
            return Err(Error(format!("`scale` must be from 1 to {MOST_SCALE}")));
        }
        let least = levels.iter().map(|level| level.encoding().size()).fold(Size::new(0, 0), around);
        let most = first.encoding().largest();
        let asked = settings.least_size.filter(|&size| around(size, most) == most);
        let frame = settings.pad_to.unwrap_or_else(|| around(least, asked.unwrap_or(least)));
        let (numbering, game) = (settings.actions, first.kind());
        if let Some(other) = levels.iter().find(|level| level.kind() != game) {
            return Err(Error(format!("`levels` mixes {game} and {}", other.kind())));
        } else if around(frame, least) != frame || around(frame, most) != most {
            return Err(Error(format!("`pad_to` must be from {least}, which holds the levels, to {most}")));
        } else if game != GameKind::Sokoban && !settings.rules.is_classic() {
            return Err(Error(format!("`rules` is not a setting of {game}")));
        }
        let actions = first.encoding().action_count(numbering, frame);
        let actions = actions.ok_or_else(|| Error(format!("`actions` {numbering} is not for {game}")))?;
        let rules = levels.iter().flat_map(|level| level.rules().iter()).chain(settings.rules.iter()).collect();
        Ok(Self { game, rules, frame, numbering, actions, planes: plane_symbols(rules) })
    }

    /// Fails for a level that comes later and would not fit the observations.
    pub fn admit(&self, level: &Puzzle) -> Result<(), Error> {
        let (game, frame, size) = (self.game, self.frame, level.encoding().size());
        let rules: RuleSet = self.rules.iter().chain(level.rules().iter()).collect();
        Err(Error(if level.kind() != game {
            format!("a level is of {}, not of {game}", level.kind())
        } else if around(frame, size) != frame {
            let needed = around(frame, size);
            format!(
                "a level is {size}, but observations are {frame}; make the environment with `pad_to` {needed} or more"
            )
        } else if rules != self.rules {
            format!("a level has rules that observations have no room for; make the environment with `rules` {rules}")
        } else {
            return Ok(());
        }))
    }

    /// The numbers that mean one of the legal `actions` in `position`, in rising order.
    pub fn numbers(&self, position: &Puzzle, actions: &[Action]) -> Vec<usize> {
        let mut mask = vec![0; self.actions];
        actions.iter().for_each(|&action| position.encoding().mark(self, action, &mut mask));
        (0..self.actions).filter(|&number| mask[number] == 1).collect()
    }
}

impl Puzzle {
    pub(super) fn encoding(&self) -> &dyn Encoding {
        match self {
            Self::Sokoban(level) => level,
            Self::Pushing(level) => level,
            Self::RushHour(level) => level,
            Self::Klotski(level) => level,
        }
    }
}
