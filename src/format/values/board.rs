//! The value that is a level's board: its rows, their places, and whose game they are.

use serde_json::Value;

use crate::format::entry::{Place, Position};
use crate::format::klotski::{has_goal, is_no_jam};
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{Fields, list, text};
use crate::format::rush_hour::conventions::is_numbered;
use crate::format::rush_hour::frame::is_framed;
use crate::format::rush_hour::line::{DatabaseLine, are_sure_cells, is_sure_board};
use crate::format::sok::{look, walled};
use crate::pack::{GameKind, Record};

/// The rows of a board. A row may also be a list of its cells.
pub fn rows_of(value: Value) -> Vec<String> {
    let Value::Array(rows) = value else {
        return list(value).iter().flat_map(|line| line.split_terminator('|')).map(str::to_owned).collect();
    };
    let mut cells = rows.iter().filter_map(Value::as_array).flatten();
    let gap = if cells.all(|cell| text(cell.clone()).chars().count() == 1) { "" } else { " " };
    let row = |row: Value| match row {
        Value::Array(cells) => Vec::from_iter(cells.into_iter().map(text)).join(gap),
        other => text(other),
    };
    rows.into_iter().map(row).collect()
}

/// Whether `value` has the form of one board, and not of a list of boards: a text, rows, or a matrix.
pub fn is_one_board(value: &Value) -> bool {
    let is_whole = |text: &str| {
        text.trim().trim_matches('|').contains(['\n', '|'])
            || DatabaseLine::parse(text, false).is_some_and(|line| is_sure_board(&line.board))
    };
    let is_cell = |cell: &Value| cell.is_number() || cell.as_str().is_some_and(|name| name.chars().count() <= 2);
    let is_row = |row: &Value| match row {
        Value::String(text) => !is_whole(text),
        Value::Array(cells) => cells.iter().all(is_cell),
        Value::Object(_) => false,
        _ => true,
    };
    value.is_string() || value.as_array().is_some_and(|rows| !rows.is_empty() && rows.iter().all(is_row))
}

/// Whether `value` is a board even where nothing says that one belongs.
pub fn is_surely_board(value: &Value, options: &ReadOptions) -> bool {
    if !is_one_board(value) {
        return false;
    }
    let rows = rows_of(value.clone());
    if let [only] = &rows[..] {
        return DatabaseLine::parse(only, true).is_some_and(|line| is_sure_board(&line.board));
    }
    let all = rows.concat();
    let is_xsb = rows.iter().filter(|row| look::is_wall_row(row)).count() >= 2 && all.contains(['@', '+', '$']);
    let is_grid = rows.len() >= 3 && rows.iter().all(|row| row.len() == rows[0].len());
    let is_spelled = options.legend.as_ref().is_some_and(|legend| legend.spells(&all));
    let is_klotski =
        all.contains("AA") && all.contains('.') && all.bytes().all(|b| b.is_ascii_uppercase() || b".#".contains(&b));
    let is_klotski =
        is_klotski || (options.game == Some(GameKind::Klotski) && all.contains("..") && !all.contains(' '));
    is_xsb
        || walled::is_room(&rows)
        || is_matrix(value)
        || (is_grid && (is_spelled || are_sure_cells(&all) || is_klotski))
}

/// Whether `value` is a rectangle of small whole numbers, of as many kinds as a level needs.
fn is_matrix(value: &Value) -> bool {
    let rows = Vec::from_iter(value.as_array().into_iter().flatten().filter_map(Value::as_array));
    let cells = rows.iter().flat_map(|row| row.iter());
    let small = cells.map(|cell| cell.as_i64().filter(|number| (-1..100).contains(number)));
    let kinds = small.collect::<Option<std::collections::BTreeSet<i64>>>().map_or(0, |kinds| kinds.len());
    rows.len() >= 3 && rows.iter().all(|row| row.len() >= 4 && row.len() == rows[0].len()) && kinds >= 3
}

/// Where each row stands in `source`, the text of the level, if it stands there unchanged.
pub fn places(rows: &[String], source: &str, start: Position) -> Vec<Place> {
    let mut from = source.find("board").map_or(0, |key| key + "board".len());
    let mut position = start.after(&source[..from]);
    let place = |row: &String| {
        let found = from + source[from..].find(row.as_str())?;
        let start = position.after(&source[from..found]);
        (from, position) = (found + row.len(), start.after(row));
        Some(Place::row(start))
    };
    rows.iter().map_while(place).collect()
}

/// A Sokoban board has walls, and letters only for its player and boxes.
pub fn game_of(record: &Record, has_rules: bool) -> GameKind {
    let count = |test: fn(char) -> bool| record.board.iter().flat_map(|row| row.chars()).filter(|&c| test(c)).count();
    let has_pieces = || {
        count(|c| matches!(c, '@' | '+' | '$')) == 0
            && (count(|c| c.is_alphabetic() && !"pPbB".contains(c)) >= 2 || is_numbered(&record.board))
            && (!walled::is_room(&record.board) || is_framed(&record.board))
    };
    let has_no_player = count(|c| matches!(c, '@' | '+')) == 0;
    if record.exit.is_none() && !has_rules && has_goal(record) && has_no_player && is_no_jam(&record.board) {
        GameKind::Klotski
    } else if record.target.is_some() || record.exit.is_some() || (!has_rules && has_pieces()) {
        GameKind::RushHour
    } else {
        GameKind::Sokoban
    }
}

/// A `board` that is a whole line of the Rush Hour database becomes the fields that the line stands for.
pub fn unpack_database_line(fields: &mut Fields) {
    let written = match fields.get("board") {
        Some(Value::Array(rows)) if rows.len() == 1 => rows[0].as_str(),
        board => board.and_then(Value::as_str),
    };
    let Some(written) = written.map(str::trim).filter(|text| !text.contains(['\n', '\r', '|'])).map(str::to_owned)
    else {
        return;
    };
    let Some(line) = DatabaseLine::parse(&written, true).filter(|line| line.board != written || written.contains('/'))
    else {
        return;
    };
    fields["board"] = line.board.replace('/', "|").into();
    let remark = Some(line.remark.join(" ")).filter(|remark| !remark.is_empty());
    for (name, value) in [("min_moves", line.moves), ("cluster_size", line.cluster), ("notes", remark.as_deref())] {
        if let Some(value) = value {
            fields.entry(name).or_insert(value.into());
        }
    }
}
