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
mod arena;
mod episode;
mod layout;
mod pixels;
mod rush_hour;
mod settings;
mod sokoban;
#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use episode::{Episode, Saved};
pub use settings::{Actions, Observation, Rewards, Settings};

use super::{Attempt, Remaining};
use crate::game::Size;
use crate::pack::Puzzle;
use crate::search::Limits;
use advice::Oracles;
use layout::Layout;

/// The most bytes that the observations of one step may have. More are a slip of the hand.
const MOST_OBSERVED_BYTES: usize = u32::MAX as usize;
/// Likewise, the most episodes side by side.
const MOST_EPISODES: usize = 1 << 22;

/// Why environments cannot be made, or cannot do what was asked. They are then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Episodes that are played side by side, each on one of a set of levels.
pub struct Environments {
    levels: Vec<Puzzle>,
    settings: Settings,
    layout: Layout,
    episodes: Vec<Episode>,
    /// The tile numbers of all episodes. A step redraws only the cells that it changed.
    tiles: Vec<u8>,
    oracles: Oracles,
}

impl Environments {
    /// `count` episodes on `levels` of one game. Each is on the first level until it is [`reset`](Self::reset).
    pub fn new(levels: Vec<Puzzle>, count: usize, settings: Settings) -> Result<Self, Error> {
        let layout = Layout::of(&levels, &settings).map_err(Error)?;
        let (episodes, tiles, oracles) = Default::default();
        let mut all = Self { levels, settings, layout, episodes, tiles, oracles };
        if !(1..=MOST_EPISODES).contains(&count) {
            return Err(Error(format!("`num_envs` must be from 1 to {MOST_EPISODES}")));
        } else if all.shape(all.settings.observation).iter().product::<usize>() > MOST_OBSERVED_BYTES / count {
            return Err(Error("one step's observations would pass 4 GiB; lower `num_envs` or `scale`".to_owned()));
        }
        all.episodes = (0..count as u64).map(|seed| Episode::new(&all.levels, seed)).collect();
        all.tiles = vec![0; count * layout.frame.area()];
        (0..count).for_each(|index| all.redraw(index));
        Ok(all)
    }

    /// The levels to play on.
    pub fn levels(&self) -> &[Puzzle] {
        &self.levels
    }

    /// How they are played.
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
            Observation::Planes => vec![self.levels[0].arena().plane_count(), height, width],
            Observation::Rgb => vec![height * scale, width * scale, 3],
            Observation::Text => Vec::new(),
        }
    }

    /// The greatest byte that an observation can have.
    pub fn highest(&self, observation: Observation) -> u8 {
        match observation {
            Observation::Tiles => self.levels[0].arena().highest_tile(self.layout.frame),
            Observation::Planes => 1,
            Observation::Rgb | Observation::Text => u8::MAX,
        }
    }

    /// Starts episode `index` afresh, on `level` or else on the next that its seed draws. A new
    /// `seed` starts those draws again.
    pub fn reset(&mut self, index: usize, seed: Option<u64>, level: Option<usize>) -> Result<(), Error> {
        if let Some(level) = level.filter(|&level| level >= self.levels.len()) {
            return Err(Error(format!("`level` must be from 0 to {}, not {level}", self.levels.len() - 1)));
        }
        let episode = self.episodes.get_mut(index).ok_or_else(|| Error(format!("there is no episode {index}")))?;
        episode.restart(&self.levels, seed, level);
        self.redraw(index);
        Ok(())
    }

    /// Plays one action in each episode. One that has ended stays as it is, or with
    /// [`Settings::autoreset`] starts afresh. `limits` hold for each test of whether a level is lost.
    pub fn step(&mut self, actions: &[i64], limits: &Limits) -> Result<(), Error> {
        if actions.len() != self.episodes.len() {
            return Err(Error(format!("expected {} actions, not {}", self.episodes.len(), actions.len())));
        } else if let Some(action) = actions.iter().find(|action| !(0..self.layout.actions as i64).contains(action)) {
            return Err(Error(format!("`action` must be from 0 to {}, not {action}", self.layout.actions - 1)));
        }
        let Self { levels, settings, layout, episodes, tiles, oracles } = self;
        for ((episode, tiles), &action) in
            episodes.iter_mut().zip(tiles.chunks_exact_mut(layout.frame.area())).zip(actions)
        {
            if !episode.has_ended() {
                let is_lost = |level, attempt: &Attempt| oracles.is_lost(level, attempt, limits);
                episode.step(action as usize, settings, layout, tiles, is_lost);
            } else if settings.autoreset {
                episode.restart(levels, None, None);
                episode.attempt().position().arena().draw(layout.frame, tiles);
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
        let each = self.episodes.iter().map(|episode| episode.attempt().position().arena());
        let each = each.zip(self.tiles.chunks_exact(frame.area()));
        match observation {
            Observation::Tiles => out.copy_from_slice(&self.tiles),
            Observation::Planes => each
                .zip(out.chunks_exact_mut(length))
                .for_each(|((arena, tiles), out)| arena.draw_planes(frame, tiles, out)),
            Observation::Rgb => {
                let sprites = pixels::Sprites::of(self.levels[0].arena(), frame, self.settings.scale);
                each.zip(out.chunks_exact_mut(length)).for_each(|((_, tiles), out)| sprites.paint(frame, tiles, out));
            }
            Observation::Text => {}
        }
    }

    /// The actions that would move something in episode `index`.
    pub fn legal_actions(&self, index: usize) -> Vec<usize> {
        let attempt = self.episodes[index].attempt();
        self.layout.numbers(attempt.position(), &attempt.legal_actions())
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

    /// Whether episode `index` cannot be won any more, if `limits` allow telling.
    pub fn is_lost(&mut self, index: usize, limits: &Limits) -> Option<bool> {
        let episode = &self.episodes[index];
        self.oracles.is_lost(episode.level(), episode.attempt(), limits)
    }

    /// How far episode `index` is from the win, and if `wants_best`, the actions that bring it nearer.
    pub fn advice(&mut self, index: usize, wants_best: bool, limits: &Limits) -> Advice {
        let (episode, layout) = (&self.episodes[index], &self.layout);
        let attempt = episode.attempt();
        self.oracles.ask(episode.level(), attempt, limits, |oracle| {
            let remaining = oracle.remaining(attempt, limits);
            let is_exact = remaining.exact().is_some();
            let best = if wants_best && is_exact { oracle.best_actions(attempt, limits) } else { Some(Vec::new()) };
            let is_proved = best.is_some() && (is_exact || remaining == Remaining::Lost);
            Advice { remaining, best_actions: layout.numbers(attempt.position(), &best.unwrap_or_default()), is_proved }
        })
    }

    /// Puts the episodes where those of environments with the same levels and settings [stood](Episode::saved).
    pub fn restore(&mut self, saved: &[Saved]) -> Result<(), Error> {
        let episodes: Option<Vec<_>> = saved.iter().map(|saved| Episode::restored(&self.levels, saved)).collect();
        let episodes = episodes.filter(|episodes| episodes.len() == self.episodes.len());
        self.episodes = episodes.ok_or_else(|| Error("the saved episodes are of other environments".to_owned()))?;
        (0..saved.len()).for_each(|index| self.redraw(index));
        Ok(())
    }

    fn redraw(&mut self, index: usize) {
        let (frame, position) = (self.layout.frame, self.episodes[index].attempt().position());
        position.arena().draw(frame, &mut self.tiles[index * frame.area()..][..frame.area()]);
    }
}
