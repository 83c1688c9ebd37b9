//! Recipes that contradict themselves.

use super::plan::has_open_list;
use crate::game::{Finding, Size, Strategy};
use crate::pack::{GameKind, Recipe, Scores, Settings, World};

/// With this many slots, draw numbers still fit the integers of JavaScript.
pub(super) const MAX_COUNT: usize = 1_000_000_000;

/// Checks what concerns the whole pack.
pub(super) fn recipe(recipe: &Recipe) -> Result<(), String> {
    match recipe.shard {
        Some(shard) if !(1..=shard.of).contains(&shard.number) => {
            Err(format!("there is no shard {shard}: shards count from 1/N to N/N"))
        }
        Some(_) if recipe.dates.is_some() && has_open_list(recipe) => {
            Err("the shards of a list differ in length, so `dates` would skip days: leave out `shard`".to_owned())
        }
        _ => Ok(()),
    }
}

/// The size of the world's room, if it has one, unless no level can be made in that.
pub(super) fn room(game: GameKind, world: &World) -> Result<Option<Size>, String> {
    let Some(room) = &world.room else { return Ok(None) };
    match (world.room_size(game, room), world.size) {
        (Ok(size), Some(given)) if size != given => Err(format!("the room is {size}, so leave `size` {given} out")),
        (Ok(size), _) => Ok(Some(size)),
        (Err(Finding { message, spots, help }), _) => {
            let place = spots.first().map(|spot| format!(" (row {}, column {})", spot.row + 1, spot.column + 1));
            let help = help.map(|help| format!("; {help}"));
            Err(format!("the room {message}{}{}", place.unwrap_or_default(), help.unwrap_or_default()))
        }
    }
}

/// Checks the settings of one world, with those that it inherits.
pub(super) fn world(game: GameKind, world: &World) -> Result<(), String> {
    if world.count.is_some_and(|count| !(1..=MAX_COUNT).contains(&count)) {
        return Err(format!("the count must be from 1 to {MAX_COUNT}"));
    }
    world.given().into_iter().try_for_each(|key| game.check_setting(key))?;
    if let Some(contradiction) = world.filters().contradiction() {
        return Err(contradiction);
    }
    let settles_the_board = |key: &&str| ["style", "fill", "walls", "split"].contains(key);
    if let Some(key) = world.given().into_iter().find(settles_the_board).filter(|_| world.room.is_some()) {
        return Err(format!("`room` gives the board, so `{key}` does not go with it"));
    }
    if world.strategy == Some(Strategy::All) {
        list(game, world)?;
    }
    match *world {
        World { room: Some(_), strategy: Some(Strategy::Random), .. } => {
            Err("the random strategy draws its own layouts, so it cannot fill a `room`".to_owned())
        }
        World { boxes: Some(0), .. } => Err("a level needs at least one box".to_owned()),
        World { boxes: None, max_boxes: Some(_), .. } => Err("`max_boxes` needs `boxes`, the fewest".to_owned()),
        World { boxes: Some(fewest), max_boxes: Some(most), .. } if fewest > most => {
            Err(format!("boxes {fewest}-{most} has its minimum above its maximum"))
        }
        World { strategy: Some(Strategy::Random), style: Some(style), .. } => {
            Err(format!("the random strategy prefers no layout, so it cannot have the style {style}"))
        }
        World { pieces: Some(pieces), .. } if pieces.min > pieces.max => {
            Err(format!("pieces {pieces} has its minimum above its maximum"))
        }
        World { pieces: Some(pieces), .. } if pieces.max == 0 => Err("a level needs at least one piece".to_owned()),
        World { breathers: Some(0 | 1), .. } => {
            Err("`breathers` must be 2 or more, such as 5 for every fifth level".to_owned())
        }
        World { cycle: Some(_), .. }
            if world.curve.is_some() || world.scores.is_some() || world.difficulty.is_some() =>
        {
            Err("a `cycle` gives each level its tier, so neither `curve` nor `difficulty` goes with it".to_owned())
        }
        World { curve: Some(curve), .. } if curve.from > curve.to => {
            Err(format!("a curve must rise: write {}..{}", curve.to, curve.from))
        }
        World { curve: Some(curve), difficulty: Some(tier), .. } => {
            Err(format!("give either the curve {curve} or the difficulty {tier}, not both"))
        }
        World { scores: Some(Scores { from, to }), .. } if !(0.0 <= from && from <= to && to <= 100.0) => {
            Err(format!("a curve must rise, within 0 to 100, and {from}..{to} does not"))
        }
        World { scores: Some(scores), .. } if world.curve.is_some() || world.difficulty.is_some() => {
            Err(format!("give either the scores {scores} or tiers, not both"))
        }
        _ => Ok(()),
    }
}

/// Checks a world that lists every jam.
fn list(game: GameKind, world: &World) -> Result<(), String> {
    let has_order = world.curve.is_some() || world.scores.is_some() || world.cycle.is_some();
    Err(match () {
        _ if game != GameKind::RushHour => format!("`strategy` all lists the jams of rush-hour, and nothing of {game}"),
        _ if world.room.is_some() => {
            "`strategy` all lists the jams of a bare board, so it cannot fill a `room`".to_owned()
        }
        _ if has_order => "`strategy` all has its own order, so neither `curve` nor `cycle` goes with it: ask for a \
                           `difficulty`, or sort the list with filter"
            .to_owned(),
        _ => return Ok(()),
    })
}
