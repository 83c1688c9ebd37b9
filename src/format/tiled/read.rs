//! From a map to its level.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use super::canvas::{Canvas, Mark};
use super::document::{self, items, number};
use super::links;
use super::tiles::{PART, Role};
use super::write::{json_in, par};
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{self, Fields, field_name};
use crate::format::pack::flat::{own_name, unflattened};
use crate::format::pack::header::Credits;
use crate::format::pack::level;
use crate::format::parser::{Stream, whole};
use crate::format::rules;
use crate::format::rush_hour::cars::letters;
use crate::format::text::Lines;
use crate::game::{Direction, Finding, Size, Spot};
use crate::pack::GameKind;
use crate::pack::own::exact_number;
use crate::rush_hour::Piece;
use crate::tiles::pushing::Rule;
use crate::{rush_hour, sokoban};

const NAME_TILES: &str =
    "give each tile or object the class wall, goal, box, player, car, target or floor, or name its layer so";

const STRETCH: &str = "put each piece in an object layer, and stretch it over its cells";

/// Tile sets and templates in files of their own are looked for from `folder`, if the map has one.
pub fn open<'a>(lines: Lines, folder: Option<&Path>, options: &ReadOptions) -> Stream<'a> {
    let mut map = document::read(lines)?;
    if !map["layers"].is_array() {
        return Err(Fault::no_levels());
    }
    let missing = links::load(&mut map, folder);
    let mut fields = properties(&map);
    let (header, credits) = Credits::open(fields.get("pack").map(|pack| (pack.clone(), 1)))?;
    credits.take_from(&mut fields);
    let (start, stated_par) = (Position::line_start(1), fields.shift_remove("par"));
    let (mut remarks, mut choices) = (Vec::new(), Vec::new());
    let board = missing.and_then(|missing| {
        remarks = missing;
        add_board(&map, &mut fields, &mut remarks, &mut choices, options)
    });
    let mut entry = match board {
        Ok(()) => {
            level::entry(fields.into(), "", start, &ReadOptions { legend: None, boards_at: None, ..options.clone() })
        }
        Err(finding) => Entry::unreadable(None, finding, start),
    };
    // A par of the designer's own is no claim.
    let is_own = |stated: &Value| {
        fields::number(stated)
            != entry.puzzle.as_ref().ok().and_then(|puzzle| par(&entry.record, puzzle)).map(u64::from)
    };
    if let Some(par) = stated_par.filter(is_own) {
        entry.record.own.insert("par", par);
    }
    if let (Err(finding), Some(cause)) = (&mut entry.puzzle, remarks.first().or(choices.first())) {
        let own = finding.help.take().map(|help| format!("{help}; also, ")).unwrap_or_default();
        finding.help = Some(format!("{own}the map {cause}: {}", cause.help.as_deref().unwrap_or("")));
    }
    entry.remarks.append(&mut remarks);
    entry.choices.append(&mut choices);
    Ok((header, whole(vec![entry])))
}

/// The map's properties as fields. Those of the user's own keep their names and types.
fn properties(map: &Value) -> Fields {
    let (mut ours, mut own) = (Vec::new(), Fields::new());
    for property in items(&map["properties"]) {
        let (key, text) = (property["name"].as_str().unwrap_or(""), fields::text(property["value"].clone()));
        let name = field_name(key);
        if fields::loosely_held(&name).is_some() || ["score", "tier", "measures", "pack"].contains(&name.as_str()) {
            ours.extend((!text.is_empty() && name != "board").then_some((name, text)));
            continue;
        }
        let typed = match property["type"].as_str().unwrap_or("string") {
            "int" | "float" | "object" => exact_number(&text),
            "bool" => text.parse::<bool>().ok().map(Value::from),
            "class" => {
                Some(if property["value"].is_null() { properties(property).into() } else { property["value"].clone() })
            }
            _ => json_in(&text),
        };
        own.insert(own_name(key).unwrap_or_else(|| key.to_owned()), typed.unwrap_or(text.into()));
    }
    unflattened(ours.into_iter()).into_iter().chain(own).collect()
}

fn add_board(
    map: &Value,
    fields: &mut Fields,
    remarks: &mut Vec<Finding>,
    choices: &mut Vec<Finding>,
    options: &ReadOptions,
) -> Result<(), Finding> {
    if map["orientation"].as_str().is_some_and(|kind| !matches!(kind, "orthogonal" | "isometric")) {
        return Err(Finding::new("is not on a grid of squares").help("make the map orthogonal"));
    }
    let Canvas { mut marks, unread, hidden, .. } = Canvas::of(map)?;
    if !hidden.is_empty() {
        let finding = Finding::new(format!("was read without what is hidden: {}", Vec::from_iter(hidden).join(", ")));
        choices.push(finding.help("show that in Tiled if it is part of the level"));
    }
    if !unread.is_empty() {
        let layers = Vec::from_iter(unread).join(", ");
        remarks.push(Finding::new(format!("has tiles or objects that were left out, in {layers}")).help(NAME_TILES));
    }
    let size = frame(map, &mut marks)?;
    let has = |roles: &[Role]| marks.iter().any(|mark| roles.contains(&mark.role));
    let shown = if has(&[Role::Player, Role::Box]) || !has(&[Role::Piece, Role::Target]) {
        GameKind::Sokoban
    } else if has(&[Role::Goal]) {
        GameKind::Klotski
    } else {
        GameKind::RushHour
    };
    let named = fields.get("game").and_then(|game| game.as_str()?.parse().ok());
    let game = named.or(options.game).unwrap_or(shown);
    let rows = match game {
        GameKind::Sokoban => sokoban_rows(&marks, size, fields, options)?,
        GameKind::Klotski => klotski_rows(&marks, size, fields, options)?,
        GameKind::RushHour => rush_hour_rows(&marks, size, fields, options)?,
    };
    fields.entry("game").or_insert(game.name().into());
    fields.insert("board".to_owned(), rows.into());
    Ok(())
}

/// The size of the board. On an infinite map that is what the marks span, and they move to its corner.
fn frame(map: &Value, marks: &mut Vec<Mark>) -> Result<Size, Finding> {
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
    let is_off = |mark: &Mark| {
        mark.row.min(mark.column) < 0 || mark.column + mark.width > width || mark.row + mark.height > height
    };
    marks.retain(|mark| mark.role != Role::Floor || !is_off(mark));
    match marks.iter().find(|mark| is_off(mark)) {
        _ if !sides.contains(&width) || !sides.contains(&height) => {
            Err(Finding::new(format!("is {width}x{height}, larger than the limit of {side}x{side}")))
        }
        Some(mark) => {
            Err(Finding::new(format!("has a tile or an object off the map, at {}, {}", mark.column, mark.row)))
        }
        None => Ok(Size::new(width as usize, height as usize)),
    }
}

fn spots(mark: &Mark) -> impl Iterator<Item = Spot> {
    let cells = Size::new(mark.width as usize, mark.height as usize).spots();
    cells.map(|cell| Spot::new(mark.row as usize + cell.row, mark.column as usize + cell.column))
}

/// Also sets the ground, if the map has rules.
fn sokoban_rows(
    marks: &[Mark],
    size: Size,
    fields: &mut Fields,
    options: &ReadOptions,
) -> Result<Vec<String>, Finding> {
    let named = fields.get("rules").and_then(rules::listed).transpose()?.or(options.rules).unwrap_or_default();
    let (mut ground, mut things) = (vec!['-'; size.area()], vec!['-'; size.area()]);
    for mark in marks.iter().filter(|mark| mark.role != Role::Floor) {
        for spot in spots(mark) {
            let (at, place) = (size.index(spot), || format!("on the cell {}, {}", spot.column, spot.row));
            let symbol = mark.role.symbol().ok_or_else(|| of_other_game(spot))?;
            if let Some(rule) = Rule::of_symbol(symbol).filter(|_| !rules::allow(named, symbol)) {
                let needed = rules::needed(named, marks.iter().filter_map(|mark| mark.role.symbol()));
                return Err(Finding::new(format!("has a tile of the rule {rule} {}", place())).help(format!(
                    "name its rules with `rules` {needed} or in the map's property \"rules\", or give the tile the class decoration"
                )));
            }
            let old = std::mem::replace(if mark.role.is_thing() { &mut things[at] } else { &mut ground[at] }, symbol);
            if (old != '-' && (old != symbol || mark.role.is_thing())) || (ground[at] == '#' && things[at] != '-') {
                let finding = Finding::new(format!("has two things {}", place()));
                return Err(
                    finding.help("a cell has one kind of ground, and one box or the player; look through the layers")
                );
            }
        }
    }
    let top = |(&ground, &thing): (&char, &char)| match (ground, thing) {
        ('.', '$') => '*',
        ('.', '@') => '+',
        (_, '-') => ground,
        _ => thing,
    };
    let rows = |cells: &[char]| Vec::from_iter(cells.chunks(size.width.max(1)).map(String::from_iter));
    if !named.is_classic() {
        fields.insert("ground".to_owned(), rows(&ground).into());
    }
    Ok(rows(&Vec::from_iter(ground.iter().zip(&things).map(top))))
}

fn of_other_game(spot: Spot) -> Finding {
    Finding::new(format!("has something of another game on the cell {}, {}", spot.column, spot.row))
}

/// Also sets the target and the goal that the map shows.
fn klotski_rows(
    marks: &[Mark],
    size: Size,
    fields: &mut Fields,
    options: &ReadOptions,
) -> Result<Vec<String>, Finding> {
    let name_of =
        |mark: &Mark| mark.name.as_ref()?.trim_end_matches(PART).parse().ok().filter(char::is_ascii_alphanumeric);
    let taken = Vec::from_iter(marks.iter().filter_map(name_of));
    let mut free_names = ('A'..='Z').chain('a'..='z').chain('0'..='9').filter(|name| !taken.contains(name));
    let (mut cells, mut names, mut targets, mut goal) =
        (vec!['.'; size.area()], Vec::new(), Vec::new(), BTreeSet::new());
    for mark in marks {
        let place = format!("{}, {}", mark.column, mark.row);
        let symbol = match (mark.role, &mark.name) {
            (Role::Floor, _) => continue,
            (Role::Wall, _) => '#',
            (Role::Goal, _) => {
                goal.extend(spots(mark).map(|spot| (spot.row, spot.column)));
                continue;
            }
            (Role::Piece | Role::Target, None) => {
                return Err(Finding::new(format!("has a piece at {place} that is no object")).help(STRETCH));
            }
            (Role::Piece | Role::Target, Some(written)) => match name_of(mark) {
                Some(name) if written.ends_with(PART) => name,
                // A copy of an object has its name too.
                name => {
                    let name = name.filter(|name| !names.contains(name)).or_else(|| free_names.next());
                    let name = name.ok_or_else(|| Finding::new("has more pieces than there are letters and digits"))?;
                    names.push(name);
                    targets.extend((mark.role == Role::Target).then_some(name));
                    name
                }
            },
            _ => return Err(of_other_game(Spot::new(mark.row as usize, mark.column as usize))),
        };
        for spot in spots(mark) {
            let old = std::mem::replace(&mut cells[size.index(spot)], symbol);
            if old != '.' && old != symbol {
                return Err(Finding::new(format!("has two things on the cell {}, {}", spot.column, spot.row)));
            }
        }
    }
    let target = one_target(&Vec::from_iter(targets.iter().map(char::to_string)), options)?;
    if let Some((&(top, _), left)) =
        goal.first().zip(goal.iter().map(|cell| cell.1).min()).filter(|_| options.goal.is_none())
    {
        let covered = Vec::from_iter(size.spots().filter(|&spot| target.parse() == Ok(cells[size.index(spot)])));
        let shape = |cells: &[(usize, usize)]| {
            Vec::from_iter(cells.iter().map(|cell| (cell.0 - cells[0].0, cell.1.wrapping_sub(cells[0].1))))
        };
        if shape(&Vec::from_iter(covered.iter().map(|spot| (spot.row, spot.column)))) != shape(&Vec::from_iter(goal)) {
            let finding = Finding::new("has a goal of another shape than its target");
            return Err(finding.help("put a goal tile on each cell that the target must cover"));
        }
        fields.insert("goal".to_owned(), vec![top, left].into());
    }
    fields.insert("target".to_owned(), target.into());
    Ok(cells.chunks(size.width.max(1)).map(String::from_iter).collect())
}

/// The target that the reader was told, or else the only one of `targets`.
fn one_target(targets: &[String], options: &ReadOptions) -> Result<String, Finding> {
    match (&options.target, targets) {
        (Some(target), _) | (None, [target]) => Ok(target.clone()),
        (None, _) => Err(Finding::new(format!("has {} pieces of the class target", targets.len()))
            .help("give that class to the one piece that must get out, or name it with `target`")),
    }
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
    let (mut pieces, mut walls, mut targets, mut gates) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for mark in marks {
        let spot = Spot::new(mark.row as usize, mark.column as usize);
        match (mark.role, &mark.name) {
            (Role::Floor, _) => {}
            (Role::Wall, _) => walls.extend(spots(mark).take((size.area() * 2).saturating_sub(walls.len()))),
            (Role::Exit(side), _) => gates.push((side, spot)),
            (Role::Goal | Role::Box | Role::Player | Role::OfRule(_), _) => return Err(of_other_game(spot)),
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
                return Err(finding.help(format!("{STRETCH}; if this is Klotski, set `game` klotski")));
            }
        }
    }
    let target = &one_target(&targets, options)?;
    let stated = fields.get("exit").map(|side| side.as_str().unwrap_or("").parse()).transpose();
    let stated = stated.map_err(|error| Finding::new(format!("has an unknown exit: {error}")))?;
    let exit = match (options.exit, pieces.iter().find(|piece| piece.name == *target)) {
        (None, Some(piece)) => exit_of(piece, &gates, stated, size)?,
        (exit, _) => exit.unwrap_or(Direction::Right),
    };
    fields.insert("exit".to_owned(), exit.name().into());
    fields.insert("target".to_owned(), target.as_str().into());
    Ok(rush_hour::Level::new(size, pieces, walls, target, exit)?.rows())
}

/// The side on which `target` gets out: that of the map's exit tile, or else the `stated` one.
fn exit_of(
    target: &Piece,
    gates: &[(Option<Direction>, Spot)],
    stated: Option<Direction>,
    size: Size,
) -> Result<Direction, Finding> {
    let fault = |message: &str| {
        Finding::new(message).help("put one exit tile at an end of the target's lane, or name the side with `exit`")
    };
    let &[(side, spot)] = gates else {
        let usual = stated.or(target.horizontal.then_some(Direction::Right));
        return if gates.is_empty() {
            usual.ok_or_else(|| fault("has no exit"))
        } else {
            Err(fault("has several exits"))
        };
    };
    let is_in_lane = if target.horizontal { spot.row == target.spot.row } else { spot.column == target.spot.column };
    let is_end = |side: &Direction| side.is_horizontal() == target.horizontal && size.neighbour(spot, *side).is_none();
    let end = Direction::ALL.iter().copied().find(is_end);
    end.filter(|&end| is_in_lane && side.is_none_or(|side| side == end))
        .ok_or_else(|| fault("has its exit out of line with its target"))
}
