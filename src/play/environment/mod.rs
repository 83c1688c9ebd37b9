//! Episodes for agents that learn: numbered actions, rewards, and observations as bytes.
//!
//! ```
//! use levelsmith::play::environment::{Environments, Settings};
//! use levelsmith::{Limits, Puzzle};
//!
//! let level = Puzzle::Sokoban("#####\n#@$.#\n#####".parse()?);
//! let mut environments = Environments::new(vec![level], 1, Settings::default())?;
//! environments.step(&[3], &Limits::default())?;
//! let episode = &environments.episodes()[0];
//! assert!(episode.terminated() && episode.reward() == 10.9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod encoding;
mod episode;
mod klotski;
mod layout;
mod rush_hour;
mod settings;
mod sokoban;
mod supply;
#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use episode::{Episode, Saved};
pub(crate) use layout::around;
pub use settings::{Actions, Observation, Rewards, Settings};
pub use sokoban::{plane_symbols, tile_numbers};
pub use supply::Turns;

use super::Attempt;
use crate::game::Size;
use crate::pack::Puzzle;
use crate::search::Limits;
use advice::Oracles;
use encoding::{Encoding, Sprites};
use layout::Layout;
use supply::{Start, Supply};

/// The most bytes that the observations of one step may have. More are a slip of the hand.
const MOST_OBSERVED_BYTES: usize = u32::MAX as usize;
/// Likewise, the most episodes side by side.
const MOST_EPISODES: usize = 1 << 22;

/// Why environments cannot be made, or cannot do what was asked. They are then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn no_level() -> Self {
        Self("`levels` has no level".to_owned())
    }
}

/// Episodes that are played side by side, on levels that can change meanwhile. A clone shares the levels.
#[derive(Clone)]
pub struct Environments {
    supply: Supply,
    settings: Settings,
    layout: Layout,
    episodes: Vec<Episode>,
    /// The tile numbers of all episodes. A step redraws only the cells that it changed.
    tiles: Vec<u8>,
    oracles: Oracles,
}

impl Environments {
    /// `count` episodes on `levels` of one game. Each is on the first level until it is [`reset`](Self::reset).
    pub fn new(levels: Vec<Puzzle>, count: usize, mut settings: Settings) -> Result<Self, Error> {
        let layout = Layout::of(&levels, &settings)?;
        (settings.pad_to, settings.rules) = (Some(layout.frame), layout.rules);
        let (episodes, tiles, oracles) = Default::default();
        let mut all = Self { supply: Supply::new(levels, false), settings, layout, episodes, tiles, oracles };
        if !(1..=MOST_EPISODES).contains(&count) {
            return Err(Error(format!("`num_envs` must be from 1 to {MOST_EPISODES}")));
        } else if all.shape(all.settings.observation).iter().product::<usize>() > MOST_OBSERVED_BYTES / count {
            return Err(Error("one step's observations would pass 4 GiB; lower `num_envs` or `scale`".to_owned()));
        }
        all.episodes = (0..count as u64).map(|seed| Episode::new(&all.levels()[0], seed)).collect();
        all.tiles = vec![0; count * all.layout.frame.area()];
        (0..count).for_each(|index| all.redraw(index));
        Ok(all)
    }

    /// The levels to play on.
    pub fn levels(&self) -> &[Puzzle] {
        self.supply.levels()
    }

    /// Starts all further episodes on `levels`: drawn by the seeds, or with `is_in_turn`, first each of
    /// them once, in order. Those under way go on.
    pub fn set_levels(&mut self, levels: Vec<Puzzle>, is_in_turn: bool) -> Result<(), Error> {
        levels.first().ok_or_else(Error::no_level)?;
        levels.iter().try_for_each(|level| self.layout.admit(level))?;
        self.supply = Supply::new(levels, is_in_turn);
        Ok(())
    }

    /// Adds `levels`, which wait for their turn. Of those that have had it, the last 25,000 or more are kept.
    pub fn queue(&mut self, levels: Vec<Puzzle>) -> Result<(), Error> {
        levels.iter().try_for_each(|level| self.layout.admit(level))?;
        self.supply.queue(levels);
        Ok(())
    }

    /// How many levels wait for their turn.
    pub fn waiting(&self) -> usize {
        self.supply.waiting()
    }

    /// Which of the levels have had their turn. Environments with the same levels can take this over.
    pub fn turns(&mut self) -> &mut Turns {
        &mut self.supply.turns
    }

    /// How they are played, with the `pad_to` and `rules` that the first levels have settled.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The episodes as they stand.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// How many actions there are, numbered from 0.
    pub fn actions(&self) -> usize {
        self.layout.actions
    }

    /// The lengths of the axes of one episode's observation; none for text.
    pub fn shape(&self, observation: Observation) -> Vec<usize> {
        let (Size { width, height }, scale) = (self.layout.frame, self.settings.scale);
        match observation {
            Observation::Tiles => vec![height, width],
            Observation::Planes => vec![self.encoding().plane_count(&self.layout), height, width],
            Observation::Rgb => vec![height * scale, width * scale, 3],
            Observation::Text => Vec::new(),
        }
    }

    /// The greatest byte that an observation can have.
    pub fn highest(&self, observation: Observation) -> u8 {
        match observation {
            Observation::Tiles => self.encoding().highest_tile(&self.layout),
            Observation::Planes => 1,
            Observation::Rgb | Observation::Text => u8::MAX,
        }
    }

    /// Starts the draws of episode `index` again, from `seed`.
    pub fn seed(&mut self, index: usize, seed: u64) -> Result<(), Error> {
        self.check_index(index).map(|()| self.episodes[index].seed(seed))
    }

    /// Starts episode `index` afresh, on `level`, or else on the one whose turn it is or that its seed draws.
    pub fn reset(&mut self, index: usize, level: Option<usize>) -> Result<(), Error> {
        self.check_index(index)?;
        let start = match level {
            Some(number) => self.supply.numbered(number)?,
            None => self.supply.next(self.episodes[index].draw()),
        };
        self.episodes[index].restart(start);
        self.redraw(index);
        Ok(())
    }

    /// Starts episode `index` afresh on a `level` of its own.
    pub fn reset_to(&mut self, index: usize, level: Puzzle) -> Result<(), Error> {
        self.check_index(index).and_then(|()| self.layout.admit(&level))?;
        self.episodes[index].restart(Start { level, number: None, is_drawn: false });
        self.redraw(index);
        Ok(())
    }

    /// How many episodes the next step will start afresh.
    pub fn restarting(&self) -> usize {
        self.episodes.iter().filter(|episode| self.settings.autoreset && episode.has_ended()).count()
    }

    /// Plays one action in each episode. One that has ended stays as it is, or with
    /// [`Settings::autoreset`] starts afresh. `limits` hold for each test of whether a level is lost.
    pub fn step(&mut self, actions: &[i64], limits: &Limits) -> Result<(), Error> {
        if actions.len() != self.episodes.len() {
            return Err(Error(format!("expected {} actions, not {}", self.episodes.len(), actions.len())));
        } else if let Some(action) = actions.iter().find(|action| !(0..self.layout.actions as i64).contains(action)) {
            return Err(Error(format!("`action` must be from 0 to {}, not {action}", self.layout.actions - 1)));
        }
        let Self { supply, settings, layout, episodes, tiles, oracles } = self;
        let each = episodes.iter_mut().zip(tiles.chunks_exact_mut(layout.frame.area())).zip(actions);
        for (index, ((episode, tiles), &action)) in each.enumerate() {
            if !episode.has_ended() {
                episode
                    .step(action as usize, settings, layout, tiles, |episode| oracles.is_lost(index, episode, limits));
            } else if settings.autoreset {
                episode.restart(supply.next(episode.draw()));
                episode.attempt().position().encoding().draw(layout.frame, tiles);
            } else {
                episode.idle();
            }
        }
        Ok(())
    }

    /// Fills `out` with every episode's observation, each of the [`shape`](Self::shape). For text,
    /// ask [`Episode::text`].
    pub fn observe(&self, observation: Observation, out: &mut [u8]) {
        let (frame, length) = (self.layout.frame, self.shape(observation).iter().product());
        let each = self.episodes.iter().map(|episode| episode.attempt().position().encoding());
        let each = each.zip(self.tiles.chunks_exact(frame.area()));
        match observation {
            Observation::Tiles => out.copy_from_slice(&self.tiles),
            Observation::Planes => each
                .zip(out.chunks_exact_mut(length))
                .for_each(|((encoding, tiles), out)| encoding.draw_planes(&self.layout, tiles, out)),
            Observation::Rgb => {
                let sprites = Sprites::of(self.encoding(), &self.layout, self.settings.scale);
                each.zip(out.chunks_exact_mut(length)).for_each(|((_, tiles), out)| sprites.paint(frame, tiles, out));
            }
            Observation::Text => {}
        }
    }

    /// In `masks`, which has a row of zeros for each episode, sets 1 for the actions that would move something.
    pub fn mark_legal(&self, masks: &mut [u8]) {
        let each = self.episodes.iter().zip(self.tiles.chunks_exact(self.layout.frame.area()));
        for ((episode, tiles), mask) in each.zip(masks.chunks_exact_mut(self.layout.actions)) {
            if !episode.attempt().is_solved() {
                episode.attempt().position().encoding().mark_legal(&self.layout, tiles, mask);
            }
        }
    }

    /// The actions that play `moves`, written as for [`Attempt::play_text`], from where episode `index` stands.
    pub fn actions_of(&self, index: usize, moves: &str) -> Result<Vec<usize>, Error> {
        let mut ahead = Attempt::new(self.episodes[index].attempt().position().clone());
        ahead.play_text(moves).map_err(|illegal| Error(format!("`moves`: {illegal}")))?;
        let (mut position, mut actions) = (ahead.level().clone(), Vec::new());
        for played in ahead.played() {
            actions.extend(self.layout.numbers(&position, &[played.action]).first());
            played.action.play(&mut position);
        }
        Ok(actions)
    }

    /// Goes back to [`episodes`](Self::episodes) of these environments, or of others like them.
    pub fn restore(&mut self, episodes: &[Episode]) -> Result<(), Error> {
        if episodes.len() != self.episodes.len() {
            return Err(Error(format!("the state has {} episodes, not {}", episodes.len(), self.episodes.len())));
        }
        episodes.iter().try_for_each(|episode| self.layout.admit(episode.attempt().level()))?;
        self.episodes.clone_from_slice(episodes);
        (0..episodes.len()).for_each(|index| self.redraw(index));
        Ok(())
    }

    fn check_index(&self, index: usize) -> Result<(), Error> {
        if index < self.episodes.len() { Ok(()) } else { Err(Error(format!("there is no episode {index}"))) }
    }

    /// For what is the same in all levels.
    fn encoding(&self) -> &dyn Encoding {
        self.levels()[0].encoding()
    }

    fn redraw(&mut self, index: usize) {
        let (frame, position) = (self.layout.frame, self.episodes[index].attempt().position());
        position.encoding().draw(frame, &mut self.tiles[index * frame.area()..][..frame.area()]);
    }
}
