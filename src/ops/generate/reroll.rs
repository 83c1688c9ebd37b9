//! Another level in the place of one that a pack has.

use super::edit::Document;
use super::hand_work::world_names;
use crate::game::{Fingerprint, Size, Strategy};
use crate::ops::diagnostic::level_name;
use crate::ops::error::Error;
use crate::pack::{GameKind, Puzzle, Recipe, Record, Scores, Settings, World};
use crate::pipeline::{Generated, Vacancy};
use crate::search::Limits;
use crate::tiles::Role;

/// States for rating a level that has no score of its own.
const STATES_TO_RATE: u64 = 2_000_000;

/// A curve over all scores with this many slots has one for each tenth of a point.
const TENTHS: usize = 1001;

/// Replaces the level at `position`, from 1. If none is found, the document's report says why.
pub fn reroll(document: &mut Document, position: usize) -> Result<(), Error> {
    let old = document.levels[position - 1].0.clone();
    if document.request.game.is_some_and(|game| old.game.is_some_and(|own| own != game)) {
        return Err(Error::usage("is of another `game`").after(level_name(&old) + " "));
    }
    let (made, is_recorded) = match in_its_world(document, &old) {
        Some((mut recipe, world, place)) => {
            let was_listed = climb_in_place_of_lists(&mut recipe, &document.settings(), &old);
            let request = &document.request;
            let is_plain = document.settings().given().is_empty()
                && request.exclude.is_empty()
                && request.exclude_levels.is_empty();
            let is_recorded = document.is_as_generated
                && is_plain
                && !was_listed
                && recipe.seed == document.usable_recipe().and_then(|own| own.seed.clone());
            let vacancy = Vacancy { position, world: world.as_deref(), draw: old.draw, place, salt: salt(&old) };
            (draw(document, &recipe, vacancy)?, is_recorded)
        }
        None => (like_the_old(document, position)?, false),
    };
    let Some(Generated { puzzle, record }) = made else { return Ok(()) };
    // A draw says that the recipe makes this level.
    let record = Record { draw: record.draw.filter(|_| is_recorded), ..record }.succeeding(&old);
    document.is_as_generated = is_recorded;
    document.header.recipe.iter_mut().filter(|_| is_recorded).for_each(|recipe| recipe.rerolls.push(position));
    let replaced = std::mem::replace(&mut document.levels[position - 1], (record, Some(puzzle)));
    document.replaced.push(replaced);
    Ok(())
}

/// The pack's recipe with the settings of the request, the name that it has for the world of `old`, and the place of
/// `old` in that world, from 1.
fn in_its_world(document: &Document, old: &Record) -> Option<(Recipe, Option<String>, usize)> {
    let mut recipe = document.usable_recipe().filter(|recipe| old.game == Some(recipe.game))?.clone();
    let names = world_names(&recipe);
    // The levels that a pack had before its first `append` are in a world without a name.
    let is_first = recipe.worlds.first().is_none_or(|first| first.name.is_none() && old.world.is_none());
    let number = if is_first { 0 } else { names.iter().position(|name| *name == old.world)? };
    let of_world = recipe.worlds.get(number).and_then(|world| world.rules).or(recipe.rules);
    if of_world.unwrap_or_default() != old.rules.unwrap_or_default() && document.settings().rules.is_none() {
        return None;
    }
    match recipe.worlds.get_mut(number) {
        Some(world) => world.overlay(&document.settings()),
        None => recipe.overlay(&document.settings()),
    }
    recipe.seed = document.request.seed.clone().or(recipe.seed);
    let is_in_world = |(record, _): &&(Record, _)| recipe.worlds.is_empty() || record.world == old.world;
    let place = document.levels[..old.index].iter().filter(is_in_world).count();
    Some((recipe, names[number].clone(), place))
}

/// A list has no other level for a place, so the climb makes one, unless the `given` settings insist. Tells whether
/// `recipe` had a list.
fn climb_in_place_of_lists(recipe: &mut Recipe, given: &World, old: &Record) -> bool {
    let strategies = recipe.worlds.iter_mut().map(|world| &mut world.strategy).chain([&mut recipe.strategy]);
    let lists = strategies.filter(|strategy| **strategy == Some(Strategy::All) && given.strategy != **strategy);
    let had_lists = lists.map(Option::take).count() > 0;
    recipe.seed.get_or_insert_with(|| salt(old).into());
    had_lists
}

fn draw(document: &mut Document, recipe: &Recipe, vacancy: Vacancy) -> Result<Option<Generated>, Error> {
    let position = vacancy.position;
    let around = &document.levels[position.saturating_sub(2)..document.levels.len().min(position + 1)];
    let neighbours = Vec::from_iter(around.iter().filter_map(|(_, level)| level.as_ref()));
    let tell = &mut |progress| document.tell(progress);
    let (made, report) = document.job(recipe)?.replacement(vacancy, &neighbours, tell)?;
    document.count(&report).map(|()| made)
}

/// A number that differs for each board, so that a second re-roll goes on from the first.
fn salt(old: &Record) -> u64 {
    Fingerprint::of("re-roll", old.board.concat().as_bytes()).0
}

/// A level of the same game, size, boxes and score as the old one. What no generator can meet is given up, with a note.
fn like_the_old(document: &mut Document, position: usize) -> Result<Option<Generated>, Error> {
    let (old, level) = document.levels[position - 1].clone();
    let (given, game) = (document.settings(), old.game.unwrap_or(GameKind::Sokoban));
    let score = level.as_ref().and_then(|level| score_of(&old, level)).filter(|_| !given.sets_difficulty());
    let (boxes, walls) = match &level {
        Some(Puzzle::Sokoban(level)) => (level.boxes().count(), 0),
        Some(Puzzle::Pushing(level)) => (level.having(Role::Piece).count(), 0),
        Some(Puzzle::RushHour(level)) => (0, level.walls().len()),
        _ => (0, 0),
    };
    let width = old.board.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let has = |key| game.check_setting(key).is_ok() && given.room.is_none();
    let alike = World {
        rules: old.rules,
        size: given.room.is_none().then(|| Size::new(width, old.board.len())),
        fill: has("fill").then_some(true),
        boxes: Some(boxes).filter(|&boxes| has("boxes") && boxes > 0),
        walls: Some(walls).filter(|&walls| has("walls") && walls > 0),
        split: old.split.filter(|_| given.room.is_none()),
        scores: score.map(|_| Scores { from: 0.0, to: 100.0 }),
        ..World::default()
    };
    let smaller = World { fill: None, ..alike.clone() };
    let any_size = World { size: None, ..smaller.clone() };
    let any_board = World { boxes: None, walls: None, ..any_size.clone() };
    let mut wishes = vec![(alike, ""), (smaller, ""), (any_size, "size"), (any_board, "size and number of pieces")];
    wishes.dedup_by(|later, earlier| later.0 == earlier.0);

    let seed = document.request.seed.clone().unwrap_or_else(|| salt(&old).into());
    let (place, shortfalls) =
        (score.map_or(1, |score| (score * 10.0).round() as usize + 1), document.report.shortfalls.len());
    let mut outcome = Ok(None);
    for (settings, given_up) in wishes {
        let mut recipe = Recipe { count: Some(TENTHS), ..Recipe::new(game, seed.clone()) };
        recipe.overlay(&settings);
        recipe.overlay(&given);
        document.report.shortfalls.truncate(shortfalls);
        outcome = draw(document, &recipe, Vacancy { position, world: None, draw: None, place, salt: 0 });
        if matches!(outcome, Ok(Some(_))) && !given_up.is_empty() {
            document.listener.note(format!("no level of the {given_up} of {} could be made", level_name(&old)));
        }
        if matches!(outcome, Ok(Some(_))) || outcome.as_ref().is_err_and(|error| *error == Error::interrupted()) {
            break;
        }
    }
    outcome
}

/// The stored score, unless the board has been edited since.
fn score_of(record: &Record, level: &Puzzle) -> Option<f64> {
    let stored =
        record.rating.as_ref().filter(|_| record.id == Some(level.id().to_string())).map(|rating| rating.score);
    stored.or_else(|| Some(level.assess(&Limits::work(STATES_TO_RATE)).solution()?.rating.score))
}
