//! Klotski boards, whichever format they come from.
//!
//! The rows alone never make a board Klotski, since a jam with a slip in it looks the same. Its game or its goal does.

pub mod text;

use serde_json::Value;

use super::entry::{CHOSEN_TARGET, Place};
use super::options::ReadOptions;
use super::pack::fields::{self, field_name, number};
use super::rush_hour::conventions::{fold, set_strides};
use super::rush_hour::grid::{Grid, cells};
use super::rush_hour::target::check_fields;
use crate::game::{Finding, Size, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::tiles::klotski::Level;

/// What a board of as many cells is taken for, if it is one string.
const CLASSIC_SIZE: Size = Size::new(4, 5);

/// The row and the column in `[3, 1]`, `3,1` or `{"row": 3, "column": 1}`.
pub fn goal_of(value: &Value) -> Option<[usize; 2]> {
    let parts: Vec<Value> = match value {
        Value::Array(parts) => parts.clone(),
        Value::Object(parts) if parts.len() == 2 => {
            vec![parts.get("row")?.clone(), parts.get("column").or(parts.get("col"))?.clone()]
        }
        Value::String(text) => {
            let inside = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
            inside.split([',', ';', ' ']).filter(|part| !part.is_empty()).map(Value::from).collect()
        }
        _ => return None,
    };
    let whole = |part: &Value| usize::try_from(number(part)?).ok();
    if let [row, column] = &parts[..] { Some([whole(row)?, whole(column)?]) } else { None }
}

/// The key of the own field that is a goal in another form than ours.
fn own_goal(record: &Record) -> Option<String> {
    record.own.names().find(|key| field_name(key) == "goal").map(str::to_owned)
}

pub fn has_goal(record: &Record) -> bool {
    record.goal.is_some() || own_goal(record).is_some_and(|key| goal_of(&record.own.0[&key]).is_some())
}

/// Whether `rows` have a piece that no jam has: a bent one, or one of a single cell.
pub fn is_no_jam(rows: &[String]) -> bool {
    let grid = Grid(rows.iter().take(Level::MAX_SIDE).map(|row| cells(row)).collect());
    let is_piece = |name: &&str| name.starts_with(char::is_alphanumeric) && !["o", "0"].contains(name);
    grid.size().width <= Level::MAX_SIDE
        && grid.names().into_iter().filter(is_piece).any(|name| grid.is_horizontal(name).is_none())
}

/// For a board that is well-formed as a jam, which has no goal.
pub fn doubt_of_game() -> Finding {
    Finding::new("has a goal as Klotski does, but could as well be a jam")
        .help("name its game in the file, or set `game` klotski or `game` rush-hour")
}

/// Brings the rows of `record` to one character a cell, with `.` and `#`.
fn normalise(record: &mut Record, places: &mut Vec<Place>, options: &ReadOptions) -> Result<(), Finding> {
    if let [only] = &record.board[..]
        && (only.len() > Level::MAX_SIDE || options.size.is_some() || (only.len() >= 9 && record.id.is_none()))
        && !only.trim().contains(' ')
    {
        let size = options.size.or((only.trim().len() == CLASSIC_SIZE.area()).then_some(CLASSIC_SIZE));
        fold(record, places, size)?;
    }
    let mut grid = Grid(record.board.iter().map(|row| cells(row)).collect());
    // A space that stands for an empty cell makes words of a row, and is for the level to report.
    if record.board.iter().any(|row| row.trim().contains(' ') != record.board[0].trim().contains(' ')) {
        return Ok(());
    }
    set_strides(places, &record.board, &grid);
    let legend = options.legend.clone().map(|legend| legend.suited_to(record.game));
    if let Some(legend) = legend.filter(|legend| legend.game() == GameKind::Klotski) {
        for cell in grid.0.iter_mut().flatten() {
            *cell = legend.meaning_of_cell(cell).map_or(*cell, |usual| if usual == '.' { "." } else { "#" });
        }
    }
    ["_", "-", "·", "-1"].iter().for_each(|blank| grid.replace(blank, "."));
    // Nothing could move on a full board, so there one of these is no piece.
    if let Some(blank) = ["0", "o"].into_iter().find(|blank| record.id.is_none() && !grid.has(".") && grid.has(blank)) {
        grid.replace(blank, ".");
    }
    if let Some((spot, name)) = grid.cells().find(|(_, cell)| cell.chars().nth(1).is_some()) {
        let finding = Finding::new(format!("has a piece {name:?} whose name is too long")).at([spot]);
        return Err(finding.help("name each piece by one letter or digit, and write . for an empty cell"));
    }
    record.board = grid.0.iter().map(|row| row.concat()).collect();
    Ok(())
}

/// Checks the board of `record`. What is taken where nothing is stated goes to `choices`, and to `remarks` if it is odd.
pub fn read(
    record: &mut Record,
    places: &mut Vec<Place>,
    [choices, remarks]: [&mut Vec<Finding>; 2],
    options: &ReadOptions,
) -> Result<Puzzle, Finding> {
    const HELP: &str = "give the row and the column, from 0, for the target's top left corner, as in [3, 1]";
    let stated = |value: &Value| {
        let text = fields::text(value.clone());
        goal_of(value).ok_or_else(|| Finding::new(format!("has the goal {text:?}, which is no cell")).help(HELP))
    };
    if let Some(key) = own_goal(record) {
        let written = Some(&record.own.0[&key]).filter(|value| !value.is_null() && *value != "");
        let goal = written.filter(|_| options.goal.is_none()).map(stated).transpose()?;
        record.goal = record.goal.or(goal);
        record.own.0.shift_remove(&key);
    }
    let of_pack = |name: &str| options.of_pack.get(name).filter(|value| !value.is_null());
    record.goal = match options.goal.or(record.goal) {
        None => of_pack("goal").map(stated).transpose()?,
        goal => goal,
    };
    let named = options.target.clone().or(record.target.take());
    record.target = named.or_else(|| of_pack("target").cloned().map(fields::text));
    if record.exit.is_some() {
        let help = "if it is a jam, make its game rush-hour; else put a goal in the place of the exit";
        return Err(Finding::new("has an exit, which Klotski has not").help(help));
    }
    normalise(record, places, options)?;
    let goal = record.goal.map(|[row, column]| Spot::new(row, column));
    let level = Level::from_rows(&record.board, record.target.as_deref(), goal)?;
    let pieces = level.pieces();
    let (target, chose_target) = (&pieces[level.target()], record.target.is_none());
    if chose_target || goal.is_none() {
        let place = if goal.is_none() { " and the goal at the bottom middle" } else { "" };
        let choice = Finding::new(format!("{CHOSEN_TARGET} {}{place}", target.name));
        choices.push(choice.help("name others with `target` and `goal`"));
    }
    if let Some(larger) = pieces.iter().find(|piece| chose_target && piece.spots.len() > target.spots.len()) {
        let remark = Finding::new(format!("names no target, and {} is not its largest piece", target.name));
        remarks.push(
            remark.at(larger.spots.iter().copied()).help("name the piece that must reach the goal with `target`"),
        );
    }
    let has = |name: &str| pieces.iter().any(|piece| piece.name == name);
    if has("x") && !has("w") && record.id.is_none() {
        choices.push(Finding::new("was read with x as a piece").help("write # for a wall"));
    }
    let puzzle = Puzzle::from(level);
    check_fields(&record.own.0, &puzzle, chose_target, goal.is_none()).map(|()| puzzle)
}
