//! What a run tells about itself, while it lasts and at its end.

use std::fmt;

use serde::Serialize;

use super::plan::Section;
use crate::game::{Bound, Facts, Fate, Request, Strategy, Tally, Tier, counted};
use crate::pack::Recipe;

/// How far a run has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// Levels made so far.
    pub made: usize,
    /// Levels asked of this run. Of a list without a count, those that it has had so far.
    pub wanted: usize,
    /// Draws judged so far.
    pub draws: u64,
    /// While draws fail, the candidate that has come closest to being the next level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest: Option<Closest>,
    /// How far the strategy `all` has come, which does not know how many levels there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Parts>,
}

/// The parts in which every jam of a board is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parts {
    /// Those that are finished.
    pub done: usize,
    /// Those of this shard.
    pub all: usize,
}

/// What a candidate that missed the request has at least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Closest {
    /// Its moves.
    pub moves: u32,
    /// Its pushes; none in a game without them.
    pub pushes: u32,
    /// Its box changes, likewise.
    pub box_changes: u32,
    /// Its whole points, if it was rated.
    pub score: Option<u32>,
}

impl From<Facts> for Closest {
    fn from(Facts { moves, pushes, box_changes, score, .. }: Facts) -> Self {
        let [moves, pushes, box_changes] = [moves, pushes, box_changes].map(Bound::least);
        Self { moves, pushes, box_changes, score: score.map(|score| score as u32) }
    }
}

impl fmt::Display for Closest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.moves as usize, "move", "moves"))?;
        for (count, one, many) in [(self.pushes, "push", "pushes"), (self.box_changes, "box change", "box changes")] {
            if count > 0 {
                write!(f, ", {}", counted(count as usize, one, many))?;
            }
        }
        self.score.map_or(Ok(()), |score| write!(f, ", score {score}"))
    }
}

/// How a run went. Unless it was cancelled, this is the same for any number of threads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// What remakes exactly the levels that were made, also after a cancellation.
    pub recipe: Recipe,
    /// How far it came.
    pub progress: Progress,
    /// Where the candidates went.
    pub tally: Tally,
    /// Levels that share a room or cluster with a recent or excluded one, because new ones had run out.
    pub variations: usize,
    /// Levels that have the trick of an earlier or excluded one, because new ones had run out.
    pub repeats: usize,
    /// What could not be made.
    #[serde(serialize_with = "with_messages")]
    pub shortfalls: Vec<Shortfall>,
    /// Whether it was cancelled before its end.
    pub cancelled: bool,
}

impl Report {
    pub(crate) fn new(recipe: Recipe, wanted: usize) -> Self {
        let progress = Progress { wanted, ..Progress::default() };
        Self {
            recipe,
            progress,
            tally: Tally::default(),
            variations: 0,
            repeats: 0,
            shortfalls: Vec::new(),
            cancelled: false,
        }
    }

    /// Makes the recipe end where the run did.
    pub(super) fn cut_recipe(&mut self) {
        let (recipe, made) = (&mut self.recipe, self.progress.made);
        recipe.rerolls.clear();
        if made > 0
            && recipe.worlds.is_empty()
            && recipe.curve.is_none()
            && recipe.scores.is_none()
            && recipe.shard.is_none()
        {
            (recipe.count, recipe.stop_after) = (Some(made), None);
        } else {
            recipe.stop_after = Some(made);
        }
    }
}

/// A pack or world that has fewer levels than were asked for. It displays how close it came.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shortfall {
    /// The world, if the recipe has worlds.
    pub world: Option<String>,
    /// Levels found.
    pub found: usize,
    /// Levels asked for.
    pub wanted: usize,
    /// The position that kept its level, if it was a re-roll that failed.
    pub reroll: Option<usize>,
    /// The draws that were spent on the missing level.
    pub draws: u32,
    /// Where the candidates of those draws went.
    pub tally: Tally,
    #[serde(skip)]
    pub(super) request: Request,
    /// Whether the strategy `all` would settle it.
    #[serde(skip)]
    pub(super) could_be_listed: bool,
}

impl Shortfall {
    /// Of a `section` that has `found` so many levels, with no draws spent.
    pub(super) fn of(section: &Section, found: usize) -> Self {
        let (world, wanted, request) = (section.name.clone(), section.wanted(), section.request.clone());
        Self { world, found, wanted, reroll: None, draws: 0, tally: Tally::default(), request, could_be_listed: false }
    }
}

/// Each shortfall's fields, and its text as `message`.
fn with_messages<S: serde::Serializer>(shortfalls: &[Shortfall], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Told<'a> {
        message: String,
        #[serde(flatten)]
        shortfall: &'a Shortfall,
    }
    serializer.collect_seq(shortfalls.iter().map(|shortfall| Told { message: shortfall.to_string(), shortfall }))
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(world) = &self.world {
            write!(f, "world {world:?}: ")?;
        }
        match self.reroll {
            None if self.wanted == 0 => return f.write_str("no jam of the list meets the request"),
            Some(position) => write!(f, "level {position} is not re-rolled")?,
            None => write!(f, "found {} of {}", self.found, counted(self.wanted, "level", "levels"))?,
        }
        if self.request.strategy == Strategy::All {
            return f.write_str(": the list has no more");
        }
        write!(f, ": the last {} draws gave nothing new; ", self.draws)?;
        let commonest = Fate::ALL.iter().max_by_key(|&&fate| self.tally.count(fate));
        match (self.tally.count(Fate::Duplicate), self.tally.closest(), commonest) {
            (1.., ..) => write!(f, "all that met the request were duplicates or excluded"),
            (_, Some(facts), _) => write!(f, "the closest candidate had {}", compared(&facts, &self.request)),
            (.., Some(&fate)) if self.tally.count(fate) > 0 => write!(f, "most candidates were rejected as: {fate}"),
            _ => write!(f, "no candidate could be laid out"),
        }?;
        if self.could_be_listed {
            f.write_str("; `strategy` all lists the hardest jams that this board has")?;
        }
        Ok(())
    }
}

/// `31 moves (wanted at least 40), 12 pushes (wanted 10 to 20)`.
fn compared(facts: &Facts, request: &Request) -> String {
    let filters = &request.filters;
    let measure = |bound: Bound, unit: &str, min: Option<u32>, max: Option<u32>| {
        let wanted = match (min, max) {
            (Some(min), Some(max)) if min == max => format!("exactly {min}"),
            (Some(min), Some(max)) => format!("{min} to {max}"),
            (Some(min), None) => format!("at least {min}"),
            (None, max) => format!("at most {}", max?),
        };
        let proved = if bound.exact().is_some() { "" } else { "at least " };
        Some(format!("{proved}{} {unit} (wanted {wanted})", bound.least()))
    };
    let score = request.score_range().zip(facts.score).map(|((lowest, highest), score)| {
        format!("score {score:.1}, {} (wanted {lowest} to {highest})", Tier::of(score))
    });
    let clauses = [
        measure(facts.moves, "moves", filters.min_moves, filters.max_moves),
        measure(facts.pushes, "pushes", filters.min_pushes, filters.max_pushes),
        measure(facts.box_changes, "box changes", filters.min_box_changes, None),
        measure(facts.detours, "detours", filters.min_detours, None),
        measure(facts.traps, "traps", filters.min_traps, None),
        facts.longest_walk.and_then(|walk| measure(Bound::Exact(walk), "steps in one walk", None, filters.max_walk)),
        filters
            .idea
            .filter(|&idea| facts.ideas.and_then(|all| all.needs(idea)) != Some(true))
            .map(|idea| format!("no proved {idea}")),
        score,
    ];
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() { format!("{} moves", facts.moves.least()) } else { clauses.join(", ") }
}
