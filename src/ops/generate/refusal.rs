//! Which settings of a recipe keep it from being made.

use serde::Deserialize;

use crate::format::fields_of;
use crate::ops::error::blamed;
use crate::pack::Recipe;
use crate::pipeline::{self, Job};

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
