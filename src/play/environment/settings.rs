//! How episodes are played and observed.

use serde::{Deserialize, Serialize};

use crate::game::Size;
use crate::names::named_enum;
use crate::tiles::pushing::RuleSet;

named_enum! {
    /// What an agent sees.
    #[derive(Default)]
    pub enum Observation {
        /// A number for each cell. Sokoban has gym-sokoban's: 0 wall, 1 floor, 2 goal, 3 box on goal,
        /// 4 box, 5 player, 6 player on goal, and for further rules those of [`tile_numbers`](super::tile_numbers).
        /// Rush Hour and Klotski: 0 wall, 1 empty, 2 target, and from 3 the others.
        #[default]
        Tiles = "tiles",
        /// Grids of 0 and 1. Sokoban: walls, goals, boxes, player, and one for each tile of further rules.
        /// Rush Hour: walls, the cell at the exit,
        /// target, horizontal pieces, vertical pieces, and each piece's top or left cell. Klotski: walls, the goal's
        /// cells, target, all pieces, cells joined to the right, cells joined downward, and each piece's first cell.
        Planes = "planes",
        /// Pixels, row by row.
        Rgb = "rgb",
        /// The board as packs store it. With further rules, a line `Ground:` and the ground follow.
        Text = "text",
    }
}

named_enum! {
    /// How actions are numbered.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Actions {
        /// Sokoban: 0 up, 1 down, 2 left, 3 right. Rush Hour: for each cell in reading order, the
        /// slides of the piece whose top or left cell it is: -1, +1, -2, +2 and so on. Klotski: for each cell in reading
        /// order, the moves of the piece whose first cell it is, one for each cell that this can go to.
        #[default]
        Moves = "moves",
        /// Sokoban: 0 does nothing, 1 to 4 walk or push up, down, left and right, and 5 to 8 only walk.
        GymSokoban = "gym-sokoban",
    }
}

/// What a step earns. The defaults are gym-sokoban's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rewards {
    /// For every step, also one that moves nothing; -0.1.
    pub step: f64,
    /// For a box that comes onto a goal, and taken back when it leaves; 1.
    #[serde(rename = "box")]
    pub box_on_goal: f64,
    /// For the win; 10.
    pub win: f64,
    /// For the step at which [`Settings::end_when_lost`] ends the episode; 0.
    pub lost: f64,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { step: -0.1, box_on_goal: 1.0, win: 10.0, lost: 0.0 }
    }
}

/// How episodes are played and observed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// What an agent sees.
    pub observation: Observation,
    /// How actions are numbered.
    pub actions: Actions,
    /// What a step earns.
    pub rewards: Rewards,
    /// The steps after which an episode is cut off; 120 by default, and 0 for no limit.
    pub max_episode_steps: usize,
    /// Whether an episode ends once it is proved lost.
    pub end_when_lost: bool,
    /// Whether the step after an episode's end starts the next.
    pub autoreset: bool,
    /// The size to which walls fill up each board, below and to the right; by default the least that holds all.
    pub pad_to: Option<Size>,
    /// What the default of `pad_to` holds beside the levels.
    #[serde(skip)]
    pub(crate) least_size: Option<Size>,
    /// The rules that observations have room for, beside those of the first levels.
    pub rules: RuleSet,
    /// Pixels along a cell's side; 8 by default.
    pub scale: usize,
}

impl Default for Settings {
    fn default() -> Self {
        let (observation, actions, rewards, end_when_lost, autoreset, pad_to, least_size, rules) = Default::default();
        Self {
            observation,
            actions,
            rewards,
            max_episode_steps: 120,
            end_when_lost,
            autoreset,
            pad_to,
            least_size,
            rules,
            scale: 8,
        }
    }
}
