//! A new world at the end of a pack.

use super::edit::Document;
use super::hand_work::world_names;
use super::random_seed;
use crate::format::Format;
use crate::game::Revision;
use crate::ops::context::Event;
use crate::ops::error::Error;
use crate::ops::output::holds_recipe;
use crate::pack::{Date, GameKind, Recipe, Record, Scores, Settings, World};
use crate::pipeline::{Generated, Job, needs_seed};

/// How far below the end of a curve of scores a world begins that comes after it.
const LAST_POINTS: f64 = 5.0;

/// Makes the world `name` and adds its levels. The pack's recipe gets the world too, if it can hold it.
pub fn append(document: &mut Document, name: &str) -> Result<(), Error> {
    if document.levels.iter().any(|(record, _)| record.world.as_deref() == Some(name)) {
        return Err(Error::usage(", so give `append` another name")
            .after(format_args!("the pack already has the world {name:?}")));
    }
    let request = &document.request;
    let own = World { name: Some(name.to_owned()), ..request.settings.clone() };
    let is_of_game = |recipe: &&Recipe| request.game.is_none_or(|game| game == recipe.game);
    let base = document.other_recipe.as_ref().or(document.usable_recipe()).filter(is_of_game);
    let plain = |recipe: &Recipe| Recipe { exclude: Vec::new(), rerolls: Vec::new(), ..recipe.clone() };
    // What the flags ask for may not go with what the world would inherit.
    let grown = base.map(|base| with_world(base, &own)).filter(|grown| {
        let pinned = Recipe { revision: Revision::NEWEST.into(), seed: Some(0.into()), ..plain(grown) };
        Job::new(&pinned).is_ok()
    });
    if base.is_some() && grown.is_none() {
        document.listener.note("the new world takes no setting from the recipe, since they do not go with its own");
    }
    let game = request.game.or(base.map(|base| base.game)).or(document
        .levels
        .iter()
        .rev()
        .find_map(|(record, _)| record.game));
    let game = game.ok_or_else(|| Error::usage("name the `game`"))?;
    let mut recipe = grown.clone().unwrap_or_else(|| Recipe { seed: None, ..alone(document, game, own) });
    recipe.seed = request.seed.clone().or(recipe.seed).or(base.and_then(|base| base.seed.clone()));
    if recipe.seed.is_none() && needs_seed(&recipe) {
        document.listener.tell(Event::Seed(recipe.seed.insert(random_seed()?).clone()));
    }

    let mut levels = document.job(&recipe)?.only(name).into_levels();
    document.report.progress.wanted = levels.report().progress.wanted;
    let made = Vec::from_iter(std::iter::from_fn(|| levels.advance(&mut |progress| document.tell(progress))));
    document.report.progress.wanted = levels.report().progress.wanted;
    document.count(levels.report())?;
    if let Some(grown) = grown.filter(|_| document.other_recipe.is_none()) {
        let revision = levels.report().recipe.revision.max(grown.revision);
        document.header.recipe = Some(Recipe { revision, seed: grown.seed.or(recipe.seed), ..grown });
    }
    let has_worlds = holds_recipe(document.format) || matches!(document.format, Format::JsonLines | Format::Csv);
    let last_date = document.levels.iter().filter_map(|(record, _)| record.date.as_ref()?.parse::<Date>().ok()).max();
    let first_date = document.request.dates.or_else(|| last_date?.after(1));
    for (number, Generated { puzzle, record }) in (1..).zip(made) {
        let title = (!has_worlds).then(|| format!("{name} {number}"));
        let date = first_date.and_then(|first| first.after(number - 1)).map(|date| date.to_string());
        // Without a draw it counts as hand work: no recipe makes it again, since it avoids what the pack had.
        let record = Record { index: document.levels.len() + 1, title, date, draw: None, ..record };
        document.levels.push((record, Some(puzzle)));
    }
    Ok(())
}

/// A recipe of only the `new` world. Unless that names rules, it has those that all the pack's levels share.
fn alone(document: &Document, game: GameKind, new: World) -> Recipe {
    let mut rules = document.levels.iter().map(|(record, _)| record.rules);
    let shared = rules.next().flatten().filter(|&first| rules.all(|other| other == Some(first)));
    let recipe = |rules| Recipe { worlds: vec![World { rules, ..new.clone() }], ..Recipe::new(game, 0) };
    Some(recipe(new.rules.or(shared))).filter(|recipe| Job::new(recipe).is_ok()).unwrap_or_else(|| recipe(new.rules))
}

/// `recipe` with the `new` world, or with its settings if it has a world of that name. The others ask for the same as before.
fn with_world(recipe: &Recipe, new: &World) -> Recipe {
    let mut grown = Recipe { count: None, ..recipe.clone() };
    if let Some(number) = world_names(recipe).iter().position(|name| *name == new.name) {
        grown.worlds[number].overlay(new);
        grown.worlds[number].count = new.count.or(recipe.worlds[number].count);
        return grown;
    }
    if recipe.worlds.is_empty() {
        grown.worlds.push(World { count: recipe.count, ..World::default() });
    }
    let mut new = new.clone();
    // On the recipe's curve, it would shift the aims of all other worlds.
    if !new.sets_difficulty() && recipe.cycle.is_none() {
        new.difficulty = recipe.curve.map(|curve| curve.to);
        new.scores = recipe.scores.map(|Scores { from, to }| Scores { from: from.max(to - LAST_POINTS), to });
    }
    grown.worlds.push(new);
    grown
}
