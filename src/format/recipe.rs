//! A recipe in a file of its own, or in the pack that it made.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::pack::{Header, Recipe};

/// Why a file gives no recipe. It names the line, where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

/// Enough of a file to tell a pack from a bare recipe, whatever revision it is from.
#[derive(Deserialize)]
#[serde(expecting = "a recipe, or a YAML or JSON pack")]
struct Outline {
    recipe: Option<Box<Outline>>,
    revision: Option<u32>,
    levels: Option<IgnoredAny>,
}

/// Reads YAML or JSON that is a recipe, or a pack with one. The header always has the recipe, and
/// for a pack also its credits.
///
/// ```
/// let header = levelsmith::format::read_recipe("game: sokoban\nseed: 7\nmin_moves: 40")?;
/// assert_eq!(header.recipe.unwrap().min_moves, Some(40));
/// # Ok::<(), levelsmith::format::RecipeError>(())
/// ```
pub fn read_recipe(text: &str) -> Result<Header, RecipeError> {
    let text = text.trim_start_matches('\u{feff}');
    let outline: Outline = parse(text)?;
    // Checked first, since a newer revision may come with keys that are unknown here.
    let revision = outline.recipe.as_ref().map_or(outline.revision, |recipe| recipe.revision);
    revision.map_or(Ok(()), Recipe::check_revision).map_err(RecipeError)?;
    match outline {
        Outline { recipe: Some(_), .. } => parse(text),
        Outline { levels: Some(_), .. } => Err(RecipeError("this pack has no recipe".to_owned())),
        _ => Ok(Header { recipe: Some(parse(text)?), ..Header::default() }),
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecipeError> {
    serde_json::from_str(text).or_else(|_| serde_yaml::from_str(text)).map_err(|error| RecipeError(error.to_string()))
}
