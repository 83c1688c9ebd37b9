//! Recipes that contradict themselves.

use super::plan::MAX_COUNT;
use crate::pack::{GameKind, Recipe, World};

/// Checks what concerns the whole pack.
pub(super) fn recipe(recipe: &Recipe) -> Result<(), String> {
    Recipe::check_revision(recipe.revision)?;
    match recipe.shard {
        Some(shard) if !(1..=shard.of).contains(&shard.number) => {
            Err(format!("there is no shard {shard}: shards count from 1/N to N/N"))
        }
        _ => Ok(()),
    }
}

/// Checks the settings of one world, with those that it inherits.
pub(super) fn world(game: GameKind, world: &World) -> Result<(), String> {
    if world.count.is_some_and(|count| !(1..=MAX_COUNT).contains(&count)) {
        return Err(format!("the count must be from 1 to {MAX_COUNT}"));
    }
    let foreign: &[_] = match game {
        GameKind::Sokoban => &[
            ("pieces", world.pieces.is_some()),
            ("walls", world.walls.is_some()),
            ("physical-set", world.physical_set.is_some()),
        ],
        GameKind::RushHour => &[
            ("boxes", world.boxes.is_some()),
            ("boxes-on-goals", world.boxes_on_goals.is_some()),
            ("min-pushes", world.min_pushes.is_some()),
            ("max-pushes", world.max_pushes.is_some()),
            ("min-box-changes", world.min_box_changes.is_some()),
        ],
    };
    if let Some((name, _)) = foreign.iter().find(|(_, given)| *given) {
        return Err(format!("{name} is not a setting of {game}"));
    }
    if let Some(contradiction) = world.filters().contradiction() {
        return Err(contradiction);
    }
    match *world {
        World { boxes: Some(0), .. } => Err("a level needs at least one box".to_owned()),
        World { pieces: Some(pieces), .. } if pieces.min > pieces.max => {
            Err(format!("pieces {pieces} has its minimum above its maximum"))
        }
        World { pieces: Some(pieces), .. } if pieces.max == 0 => Err("a level needs at least one piece".to_owned()),
        World { curve: Some(curve), .. } if curve.from > curve.to => {
            Err(format!("a curve must rise: write {}..{}", curve.to, curve.from))
        }
        World { curve: Some(curve), difficulty: Some(tier), .. } => {
            Err(format!("give either the curve {curve} or the difficulty {tier}, not both"))
        }
        _ => Ok(()),
    }
}
