//! From a map to its level.

use std::fs::File;
use std::path::Path;

use serde_json::Value;

use super::canvas::{Canvas, Mark};
use super::document::{self, items, number};
use super::tiles::Role;
use super::write::par;
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{self, Fields, field_name};
use crate::format::pack::flat::unflattened;
use crate::format::pack::header::Credits;
use crate::format::pack::level;
use crate::format::parser::{Levels, Stream};
use crate::format::rush_hour::cars::letters;
use crate::format::text::Lines;
use crate::game::{Finding, Size, Spot};
use crate::pack::GameKind;
use crate::rush_hour::Piece;
use crate::{rush_hour, sokoban};

const NAME_TILES: &str =
    "give each tile or object the class wall, goal, box, player, car, target or floor, or name its layer so";

struct Map(Option<Entry>);

impl Levels for Map {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        Ok(self.0.take())
    }

    /// A map has artwork that no level holds.
    fn has_comments(&self) -> bool {
        true
    }
}

/// Tile sets in files of their own are looked for from `folder`, if the map has one.
pub fn open<'a>(lines: Lines, folder: Option<&Path>, options: &ReadOptions) -> Stream<'a> {
    let mut map = document::read(lines)?;
    if !map["layers"].is_array() {
        return Err(Fault::no_levels());
    }
    let sets = map.get_mut("tilesets").and_then(Value::as_array_mut).into_iter().flatten();
    let missing: Vec<Finding> = sets.filter_map(|set| load(set, folder).err()).collect();
    let property = |property: &Value| {
        (field_name(property["name"].as_str().unwrap_or("")), fields::text(property["value"].clone()))
    };
    let mut fields = unflattened(items(&map["properties"]).iter().map(property).filter(|(_, text)| !text.is_empty()));
    let (header, credits) = Credits::open(fields.get("pack").map(|pack| (pack.clone(), 1)))?;
    credits.take_from(&mut fields);
    let (start, stated_par) = (Position::line_start(1), fields.shift_remove("par"));
    let mut remarks = missing;
    let mut entry = match add_board(&map, &mut fields, &mut remarks, options) {
        Ok(()) => level::entry(fields.into(), "", start, &ReadOptions { legend: None, ..options.clone() }),
        Err(finding) => Entry::unreadable(None, finding, start),
    };
    // A par of the designer's own is no claim.
    let is_own = |stated: &Value| {
        fields::number(stated)
            != entry.puzzle.as_ref().ok().and_then(|puzzle| par(&entry.record, puzzle)).map(u64::from)
    };
    let own_par = stated_par.filter(is_own).map(|par| fields::note("par", par));
    entry.record.notes.extend(own_par);
    if let (Err(finding), Some(cause)) = (&mut entry.puzzle, remarks.first()) {
        finding.help = Some(format!("the map {cause}: {}", cause.help.as_deref().unwrap_or("")));
    }
    entry.remarks.append(&mut remarks);
    Ok((header, Box::new(Map(Some(entry)))))
}

/// Gives `set` its tiles, if they are in another file.
fn load(set: &mut Value, folder: Option<&Path>) -> Result<(), Finding> {
    let Some(source) = set["source"].as_str() else { return Ok(()) };
    let file =
        folder.map(|folder| folder.join(source)).filter(|path| path.is_file()).and_then(|path| File::open(path).ok());
    let found = file.and_then(|file| document::read(Lines::new(file, None).ok()?).ok()).ok_or_else(|| {
        let finding = Finding::new(format!("has a tile set {source:?} that cannot be read"));
        finding.help("put that file where the map expects it, or embed the tile set in the map")
    })?;
    set["tiles"] = found["tiles"].clone();
    Ok(())
}

fn add_board(
    map: &Value,
    fields: &mut Fields,
    remarks: &mut Vec<Finding>,
    options: &ReadOptions,
) -> Result<(), Finding> {
    if map["orientation"].as_str().is_some_and(|kind| !matches!(kind, "orthogonal" | "isometric")) {
        return Err(Finding::new("is not on a grid of squares").help("make the map orthogonal"));
    }
    let Canvas { mut marks, unread, .. } = Canvas::of(map)?;
    if !unread.is_empty() {
        let layers = Vec::from_iter(unread).join(", ");
        remarks.push(Finding::new(format!("has tiles or objects that were left out, in {layers}")).help(NAME_TILES));
    }
    let size = frame(map, &mut marks)?;
    let has = |roles: &[Role]| marks.iter().any(|mark| roles.contains(&mark.role));
    let shown = if has(&[Role::Player, Role::Box]) || !has(&[Role::Piece, Role::Target]) {
        GameKind::Sokoban
    } else {
        GameKind::RushHour
    };
    let named = fields.get("game").and_then(|game| game.as_str()?.parse().ok());
    let game = named.or(options.game).unwrap_or(shown);
    let rows = match game {
        GameKind::Sokoban => sokoban_rows(&marks, size)?,
        GameKind::RushHour => rush_hour_rows(&marks, size, fields, options)?,
    };
    fields.entry("game").or_insert(game.name().into());
    fields.insert("board".to_owned(), rows.into());
    Ok(())
}

/// The size of the board. On an infinite map that is what the marks span, and they move to its corner.
fn frame(map: &Value, marks: &mut [Mark]) -> Result<Size, Finding> {
    let (mut width, mut height) = (number(&map["width"]) as i64, number(&map["height"]) as i64);
    if map["infinite"] == true || map["infinite"] == "1" {
        let (top, left) = (marks.iter().map(|mark| mark.row).min(), marks.iter().map(|mark| mark.column).min());
        (width, height) = (0, 0);
        for mark in marks.iter_mut() {
            (mark.row, mark.column) = (mark.row - top.unwrap_or(0), mark.column - left.unwrap_or(0));
            (width, height) = (width.max(mark.column + mark.width), height.max(mark.row + mark.height));
        }
    }
    let (side, sides) = (sokoban::Level::MAX_SIDE, 0..=sokoban::Level::MAX_SIDE as i64);
    let is_off = |mark: &&Mark| {
        mark.row.min(mark.column) < 0 || mark.column + mark.width > width || mark.row + mark.height > height
    };
    match marks.iter().find(is_off) {
        _ if !sides.contains(&width) || !sides.contains(&height) => {
            Err(Finding::new(format!("is {width}x{height}, larger than the limit of {side}x{side}")))
        }
        Some(mark) => Err(Finding::new(format!("has an object off the map, at {}, {}", mark.column, mark.row))),
        None => Ok(Size::new(width as usize, height as usize)),
    }
}

fn spots(mark: &Mark) -> impl Iterator<Item = Spot> {
    let cells = Size::new(mark.width as usize, mark.height as usize).spots();
    cells.map(|cell| Spot::new(mark.row as usize + cell.row, mark.column as usize + cell.column))
}

fn sokoban_rows(marks: &[Mark], size: Size) -> Result<Vec<String>, Finding> {
    let mut cells = vec!['-'; size.area()];
    for mark in marks.iter().filter(|mark| mark.role != Role::Floor) {
        for spot in spots(mark) {
            let cell = &mut cells[size.index(spot)];
            *cell = match (mark.role, *cell) {
                (Role::Wall, '-' | '#') => '#',
                (Role::Goal | Role::Target, '-' | '.') => '.',
                (Role::Goal | Role::Target, '$') | (Role::Box, '.') => '*',
                (Role::Goal | Role::Target, '@') | (Role::Player, '.') => '+',
                (Role::Box, '-') => '$',
                (Role::Player, '-') => '@',
                (Role::Piece | Role::Exit(_), _) => return Err(of_other_game(spot)),
                _ => {
                    let finding = Finding::new(format!("has two things on the cell {}, {}", spot.column, spot.row));
                    return Err(finding.help("only a goal can lie under a box or the player; look through the layers"));
                }
            };
        }
    }
    Ok(cells.chunks(size.width.max(1)).map(String::from_iter).collect())
}

fn of_other_game(spot: Spot) -> Finding {
    Finding::new(format!("has something of the other game on the cell {}, {}", spot.column, spot.row))
}

/// Also sets the target and the exit that the map shows.
fn rush_hour_rows(
    marks: &[Mark],
    size: Size,
    fields: &mut Fields,
    options: &ReadOptions,
) -> Result<Vec<String>, Finding> {
    let is_taken = |name: &String| marks.iter().any(|mark| mark.name.as_ref() == Some(name));
    let mut free_names = (0..rush_hour::Level::MAX_SIDE.pow(2)).map(letters).filter(|name| !is_taken(name));
    let (mut pieces, mut walls, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    for mark in marks {
        let spot = Spot::new(mark.row as usize, mark.column as usize);
        match (mark.role, &mark.name) {
            (Role::Floor, _) => {}
            (Role::Wall, _) => walls.extend(spots(mark).take((size.area() * 2).saturating_sub(walls.len()))),
            (Role::Exit(side), _) => _ = fields.insert("exit".to_owned(), side.name().into()),
            (Role::Goal | Role::Box | Role::Player, _) => return Err(of_other_game(spot)),
            (Role::Piece | Role::Target, Some(name)) if mark.width.min(mark.height) == 1 => {
                // A copy of an object has its name too.
                let is_own = !name.is_empty() && pieces.iter().all(|piece: &Piece| piece.name != *name);
                let name = if is_own { name.clone() } else { free_names.next().unwrap_or_default() };
                targets.extend((mark.role == Role::Target).then(|| name.clone()));
                pieces.push(Piece::new(name, spot, (mark.width * mark.height) as usize, mark.height == 1));
                if pieces.len() > size.area() {
                    break;
                }
            }
            (Role::Piece | Role::Target, _) => {
                let finding = Finding::new(format!(
                    "has a piece at {}, {} that is no object one cell wide",
                    spot.column, spot.row
                ));
                return Err(finding.help("put each piece in an object layer, and stretch it over its cells"));
            }
        }
    }
    let target = match (&options.target, &targets[..]) {
        (Some(target), _) | (None, [target]) => target,
        (None, _) => {
            let finding = Finding::new(format!("has {} pieces of the class target", targets.len()));
            return Err(finding.help("give that class to the one piece that must get out, or name it with `target`"));
        }
    };
    let is_upright = pieces.iter().any(|piece| piece.name == *target && !piece.horizontal);
    let exit = fields.entry("exit").or_insert(if is_upright { "bottom" } else { "right" }.into());
    let exit =
        exit.as_str().unwrap_or("").parse().map_err(|error| Finding::new(format!("has an unknown exit: {error}")))?;
    fields.insert("target".to_owned(), target.as_str().into());
    Ok(rush_hour::Level::new(size, pieces, walls, target, options.exit.unwrap_or(exit))?.rows())
}
