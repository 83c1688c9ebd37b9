//! What to generate, and how that changes a recipe.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::format::{Legend, fields_of};
use crate::game::Revision;
use crate::ops::error::{Error, blamed};
use crate::ops::output::Output;
use crate::pack::{Date, Exclusion, GameKind, Recipe, Seed, Settings, Shard, World};
use crate::pipeline::{self, Job};

/// What a recipe calls the collection of [`GenerateRequest::exclude_levels`].
pub const LEVELS_IN_MEMORY: &str = "<levels>";

/// A request for [`generate`](crate::ops::generate()). It has every key of a [`Recipe`]; beside a
/// `recipe`, those that are set take the place of its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// The game, unless `recipe` names it.
    pub game: Option<GameKind>,
    /// Settings to start from.
    pub recipe: Option<RecipeSource>,
    /// A number or any text. Without one, a seed is drawn.
    pub seed: Option<Seed>,
    /// Refuses the request if one of its generators is of a later revision.
    pub revision: Option<u32>,
    /// The count, and all that says what the levels are like. Its name stays unset.
    #[serde(flatten)]
    pub settings: World,
    /// A text file that has the `room`; `-` is standard input.
    pub room_file: Option<PathBuf>,
    /// Sections of the pack.
    pub worlds: Option<Vec<World>>,
    /// Positions whose levels are replaced. If `recipe` is a file of levels, all its others stay as they are.
    pub rerolls: Vec<usize>,
    /// Add the levels as a world of this name to the pack that is `recipe`, or else to `output`.
    pub append: Option<String>,
    /// The first level's `date`. Each further level has the next day.
    pub dates: Option<Date>,
    /// Make only this share of the levels.
    pub shard: Option<Shard>,
    /// More collections whose puzzles are avoided.
    pub exclude: Vec<Exclusion>,
    /// More puzzles to avoid, written like [`Input::levels`](crate::ops::Input::levels). The recipe
    /// records their fingerprint, so remaking it needs them again.
    pub exclude_levels: Vec<Value>,
    /// Stop once this many levels are made.
    pub stop_after: Option<usize>,
    /// Make only the level that records this draw.
    pub draw: Option<u64>,
    /// The world of that level.
    pub world: Option<String>,
    /// Complete the JSON Lines file of a run that was stopped.
    pub resume: bool,
    /// Where to write the levels.
    #[serde(flatten)]
    pub output: Output,
}

/// A recipe, or a pack that has one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected the name of a file, or a recipe or pack")]
pub enum RecipeSource {
    /// In a YAML or JSON file; `-` is standard input.
    File(PathBuf),
    /// What such a file would hold.
    Fields(Map<String, Value>),
}

impl GenerateRequest {
    /// The recipe that was `read`, if any, with this request on top.
    pub(super) fn laid_over(&self, read: Option<Recipe>) -> Result<Recipe, Error> {
        self.check()?;
        let mut recipe = match (read, self.game) {
            (Some(recipe), Some(game)) if recipe.game != game => {
                return Err(
                    Error::usage(format_args!("the recipe is for {}, not {game}", recipe.game)).concerning(["game"])
                );
            }
            (Some(recipe), _) => recipe,
            (None, Some(game)) => Recipe { seed: None, ..Recipe::new(game, 0) },
            (None, None) => return Err(Error::usage("name the `game`, or give a `recipe`")),
        };
        if let Some(other) = self.output.legend.as_ref().map(Legend::game).filter(|&game| game != recipe.game) {
            return Err(Error::usage(format_args!(
                "`output_legend` has the symbols of {other}, not of {}",
                recipe.game
            )));
        }
        // A stored revision pins the stored settings, and not those that are added to them.
        if self.revision.is_none() {
            pipeline::check_revision(&recipe).map_err(|error| Error::from(error).concerning(["recipe"]))?;
        }
        recipe.revision = self.revision.unwrap_or(Revision::NEWEST.into());
        recipe.overlay(&self.settings);
        if self.settings.count.is_some() {
            (recipe.count, recipe.stop_after) = (self.settings.count, None);
        }
        recipe.seed = self.seed.clone().or(recipe.seed);
        recipe.worlds = self.worlds.clone().unwrap_or(recipe.worlds);
        recipe.dates = self.dates.or(recipe.dates);
        recipe.shard = self.shard.or(recipe.shard);
        recipe.stop_after = self.stop_after.or(recipe.stop_after);
        recipe.rerolls.extend(&self.rerolls);
        let in_memory = (!self.exclude_levels.is_empty()).then(|| Exclusion::new(LEVELS_IN_MEMORY));
        for exclusion in self.exclude.iter().cloned().chain(in_memory) {
            recipe.exclude.retain(|earlier| earlier.file != exclusion.file);
            recipe.exclude.push(exclusion);
        }
        Ok(recipe)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        Err(Error::usage(match self.draw {
            _ if self.settings.name.is_some() => "only one of the `worlds` has a `name`",
            _ if self.room_file.is_some() && self.settings.room.is_some() => "give either `room` or `room_file`",
            Some(_) if self.resume || !self.rerolls.is_empty() => "`draw` goes with neither `resume` nor `rerolls`",
            _ if self.append.is_some() && !self.rerolls.is_empty() => "give either `append` or `rerolls`",
            _ if self.append.as_ref().is_some_and(|name| name.trim().is_empty()) => {
                "`append` needs the name of a world"
            }
            None if self.world.is_some() => "`world` needs `draw`",
            _ => return Ok(()),
        }))
    }
}

/// The keys to change in a `recipe` that was refused.
pub fn keys_at_fault(recipe: &Recipe) -> Vec<String> {
    let recipe = Recipe { exclude: Vec::new(), ..recipe.clone() };
    let Some(refusal) = refusal_of(&recipe) else { return vec!["exclude".to_owned()] };
    let fields = fields_of(&recipe);
    let without = |key: &str| {
        let mut fields = fields.clone();
        fields.remove(key);
        Recipe::deserialize(&fields).map_or_else(|_| Some(refusal.clone()), |recipe| refusal_of(&recipe))
    };
    blamed(fields.keys().filter(|&key| key != "seed").cloned(), &refusal, without)
}

fn refusal_of(recipe: &Recipe) -> Option<pipeline::Error> {
    Job::new(recipe).err()
}
