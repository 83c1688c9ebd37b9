//! Whether a file is only what a generator wrote, so that new levels may replace it.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use crate::format::{Entry, Format, ReadOptions, Reader};
use crate::game::{Revision, Spot, Style, Tier};
use crate::ops::diagnostic::level_name;
use crate::ops::error::Error;
use crate::ops::input::excluded_file;
use crate::ops::output::{Output, holds_recipe, is_replaceable, opens_like_generated};
use crate::pack::fields::{Origin, origin};
use crate::pack::{Date, Header, Puzzle, Recipe, Record, Settings, World};
use crate::pipeline::{Job, has_open_list, slot_of};
use crate::sokoban::Tile;
use crate::tiles::Grid;

/// Whether a person put the field `name` there, since no generator writes it.
pub fn is_annotation(name: &str) -> bool {
    origin(name) == Origin::Person && !["world", "solution", "date"].contains(&name)
}

/// Why levels under `header` may not replace the file of `output`.
pub fn refusal_to_replace(output: &Output, header: &Header) -> Option<Error> {
    let is_filled = |path: &&Path| is_replaceable(path) && path.metadata().is_ok_and(|file| file.len() > 0);
    let path = output.file.as_deref().filter(|_| !output.force).filter(is_filled)?;
    // Maps have a guard of their own.
    output.chosen_format().ok().filter(|format| format.extension_of_each().is_none())?;
    let options = ReadOptions { legend: excluded_file(path, output.legend.as_ref()).legend, ..ReadOptions::default() };
    let sign = match Reader::open(path, &options) {
        Ok(reader) => sign_in(reader, path, header).err()?,
        Err(_) => "it cannot be read as levels".to_owned(),
    };
    let advice = ". To change single levels, use `reroll` with this file as `recipe`; add a world with `append`, write to another file, or replace it with `force`";
    let refusal = format!("{} may hold work done by hand, so it was not replaced: {sign}", path.display());
    Some(Error::usage(advice).after(refusal))
}

/// Fails with the first sign of hand work in a file that a pack under `new` would replace.
fn sign_in(mut reader: Reader, path: &Path, new: &Header) -> Result<(), String> {
    let (format, header) = (reader.format(), reader.header().clone());
    let credits = |header: &Header| Header { recipe: None, ..header.clone() };
    match &header.recipe {
        None if holds_recipe(format) => return Err("it has no recipe".to_owned()),
        None if !matches!(format, Format::JsonLines | Format::Csv) => {
            return Err(format!("the {format} format does not show where its levels come from"));
        }
        Some(recipe) if !recipe.rerolls.is_empty() => return Err("levels were re-rolled".to_owned()),
        _ if ![Header::default(), credits(new)].contains(&credits(&header)) => {
            return Err("it has a title, credits or fields of its own".to_owned());
        }
        _ => {}
    }
    let (mut order, mut days) = (Order::new(header.recipe.as_ref()), Days::default());
    let maker =
        header.recipe.as_ref().and_then(|recipe| Job::new(&Recipe { exclude: Vec::new(), ..recipe.clone() }).ok());
    while let Some(entry) = reader.next() {
        let entry = entry.map_err(|_| "a part of it cannot be read".to_owned())?;
        let Record { index, date, board, .. } = &entry.record;
        if board.is_empty() && ends_in_half_a_line(path, *index) && reader.next().is_none() {
            break;
        }
        let has_own_date = match &header.recipe {
            Some(recipe) => recipe.date_of(*index) != *date,
            None => !days.admit(date.as_deref()),
        };
        let sign = (sign_on(&entry).or(has_own_date.then_some("has a date that is out of step")))
            .or_else(|| (!order.admits(&entry)).then_some("is not where it was made"))
            .or_else(|| is_redecorated(&entry, maker.as_ref()?).then_some("was edited outside its floor"));
        sign.map_or(Ok(()), |sign| Err(format!("{} {sign}", level_name(&entry.record))))?;
    }
    match () {
        _ if reader.has_comments() => Err("it has comments".to_owned()),
        _ if order.count > 0 && header.recipe.as_ref().is_some_and(has_open_list) => {
            Err("a list without a count does not show whether it was shortened".to_owned())
        }
        // A run that found no level leaves a pack without one.
        _ if order.count > 0 && !order.is_complete() => {
            Err("its levels are not all those that its recipe asks for".to_owned())
        }
        _ => Ok(()),
    }
}

/// Follows the dates of a file without a recipe. A generator gives none, or spaces them evenly: by a day for each shard.
#[derive(Default)]
struct Days {
    /// That of the last level, once there is one.
    last: Option<Option<Date>>,
    step: Option<usize>,
}

impl Days {
    /// Whether the next level can have this `date`.
    fn admit(&mut self, date: Option<&str>) -> bool {
        const MOST_SHARDS: usize = 10_000;
        let Ok(date) = date.map(str::parse::<Date>).transpose() else { return false };
        match (self.last.replace(date), date) {
            (None, _) | (Some(None), None) => true,
            (Some(Some(last)), Some(_)) => {
                self.step = self.step.or_else(|| (1..=MOST_SHARDS).find(|&days| last.after(days) == date));
                self.step.and_then(|days| last.after(days)) == date
            }
            _ => false,
        }
    }
}

/// Whether the file ends in the start of generated line `number`, as that of a killed run may.
fn ends_in_half_a_line(path: &Path, number: usize) -> bool {
    const LONGEST_LINE: u64 = 1 << 20;
    let mut end = Vec::new();
    let read = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LONGEST_LINE)))?;
        file.read_to_end(&mut end)
    });
    let line = end.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    read.is_ok() && !line.is_empty() && opens_like_generated(line, number)
}

/// Whether a board was changed where neither its id nor its solution shows that. Only making it again can tell, so
/// that is left to boards which are not drawn as generators draw them: a wall just around the floor, or a full rectangle.
fn is_redecorated(entry: &Entry, maker: &Job) -> bool {
    let (Ok(puzzle), record) = (&entry.puzzle, &entry.record) else { return false };
    let size = puzzle.game().board_size();
    // Each cell, and whether it is empty.
    let cells: Vec<(Tile, bool)> = match puzzle {
        Puzzle::Sokoban(level) => {
            size.spots().map(|spot| (level.tile(spot), !level.has_box(spot) && !level.is_goal(spot))).collect()
        }
        Puzzle::Pushing(level) => {
            let cell = |(spot, is_inside)| match level.grid().ground(spot) {
                Grid::WALL => (Tile::Wall, true),
                _ if is_inside => (Tile::Floor, true),
                ground => (Tile::Outside, ground == Grid::FLOOR && level.grid().thing(spot).is_none()),
            };
            size.spots().zip(level.inside()).map(cell).collect()
        }
        Puzzle::RushHour(_) | Puzzle::Klotski(_) => return false,
    };
    let touches_floor = |spot: Spot| {
        let around = |line: usize| line.saturating_sub(1)..=line + 1;
        let mut near = around(spot.row).flat_map(|row| around(spot.column).map(move |column| Spot::new(row, column)));
        near.any(|near| size.contains(near) && cells[size.index(near)].0 == Tile::Floor)
    };
    let is_plain = |spot| match cells[size.index(spot)] {
        (Tile::Floor, _) => true,
        (Tile::Wall, _) => touches_floor(spot),
        (Tile::Outside, is_empty) => is_empty && !touches_floor(spot),
    };
    let mut cropped = puzzle.clone();
    cropped.game_mut().crop();
    let is_outlined = size.spots().all(is_plain) && cropped.game().board_size() == size;
    let is_filled = || cells.iter().all(|cell| cell.0 != Tile::Outside);
    if is_outlined || maker.recipe().style == Some(Style::Boxoban) && is_filled() {
        return false;
    }
    // Another id shows only that the recipe was changed.
    let again = record.draw.and_then(|draw| maker.remake(record.world.as_deref(), draw).ok());
    again.is_some_and(|again| again.record.id == record.id && again.record.board != record.board)
}

fn sign_on(entry: &Entry) -> Option<&'static str> {
    let record = &entry.record;
    let played =
        entry.puzzle.as_ref().ok().zip(record.solution.as_ref()).and_then(|(level, moves)| level.replay(moves).ok());
    let is_true = played.is_some_and(|played| record.min_moves.is_none_or(|fewest| fewest == played.moves))
        && record.rating.as_ref().is_none_or(|rating| rating.tier == Tier::of(rating.score));
    let is_added =
        |name| is_annotation(name) || origin(name) == Origin::Explanation || ["labels", "edits"].contains(&name);
    match () {
        _ if record.draw.is_none() => Some("was added, edited or re-rolled"),
        _ if entry.puzzle.is_err() => Some("is malformed, or in other symbols"),
        _ if entry.stated_id != record.id || !is_true => Some("was edited"),
        _ if !record.own.is_empty() || record.names().any(is_added) => Some("has fields that were added to it"),
        _ => None,
    }
}

/// Follows the levels of a file for as long as they stand as a generator puts them: world by world, and in each by
/// their slots, or on a curve by their scores.
pub struct Order<'a> {
    recipe: Option<&'a Recipe>,
    count: usize,
    worlds: Vec<Option<String>>,
    /// Of the last level, within its world.
    place: usize,
    slot: usize,
    /// Between the slots of a shard.
    stride: Option<usize>,
    score: f64,
    is_by_slot: bool,
    is_by_score: bool,
}

impl<'a> Order<'a> {
    pub fn new(recipe: Option<&'a Recipe>) -> Self {
        let worlds = Vec::new();
        Self {
            recipe,
            count: 0,
            worlds,
            place: 0,
            slot: 0,
            stride: None,
            score: 0.0,
            is_by_slot: true,
            is_by_score: true,
        }
    }

    /// Whether `entry` can be the next level.
    pub fn admits(&mut self, entry: &Entry) -> bool {
        let Record { index, world, draw: Some(draw), rating, .. } = &entry.record else { return false };
        let (slot, score) = (slot_of(*draw), rating.as_ref().map_or(0.0, |rating| rating.score));
        self.count += 1;
        if self.worlds.last() == Some(world) {
            let step = slot.saturating_sub(self.slot);
            // Only a shard's slots begin later than a world does.
            let is_next = step > 1 || step == 1 && slot == self.place + 1;
            self.is_by_slot &= is_next && *self.stride.get_or_insert(step) == step;
        } else if self.worlds.iter().any(|earlier| earlier == world || earlier.is_none() != world.is_none()) {
            return false;
        } else {
            self.worlds.push(world.clone());
            let has_curve = self.recipe.is_none() || self.has(|world| world.curve.is_some() || world.scores.is_some());
            (self.stride, self.score, self.is_by_slot, self.is_by_score) = (None, 0.0, true, has_curve);
            self.place = 0;
        }
        (self.slot, self.place) = (slot, self.place + 1);
        if self.recipe.is_none_or(|recipe| !recipe.rerolls.contains(index)) {
            // A breather stays in its slot, below the curve.
            self.is_by_score &=
                self.score <= score || slot == self.place || self.has(|world| world.breathers.is_some());
            self.score = self.score.max(score);
        }
        entry.stated_index == Some(*index) && (self.is_by_slot || self.is_by_score)
    }

    /// Whether the recipe or one of its worlds has a `setting`.
    fn has(&self, setting: fn(&World) -> bool) -> bool {
        self.recipe.is_some_and(|recipe| setting(&recipe.settings()) || recipe.worlds.iter().any(setting))
    }

    /// Whether the levels so far are all that the recipe asks for, in its worlds.
    pub fn is_complete(&self) -> bool {
        let Some(recipe) = self.recipe else { return true };
        let mut names = world_names(recipe).into_iter();
        let plain = Recipe { exclude: Vec::new(), revision: Revision::NEWEST.into(), ..recipe.clone() };
        self.worlds.iter().all(|world| names.any(|name| name == *world))
            && Job::new(&plain).is_ok_and(|job| job.report().progress.wanted == self.count)
    }
}

/// What the levels of each section of `recipe` have as their `world`.
pub fn world_names(recipe: &Recipe) -> Vec<Option<String>> {
    let named = (1..)
        .zip(&recipe.worlds)
        .map(|(number, world)| Some(world.name.clone().unwrap_or_else(|| format!("World {number}"))));
    if recipe.worlds.is_empty() { vec![None] } else { named.collect() }
}
