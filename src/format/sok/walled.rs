//! Rooms in symbols that are not known. They must be reported, and not pass for notes.

use rustc_hash::FxHashSet;

use crate::format::text::Lines;
use crate::sokoban::Level;

/// What Rush Hour grids have for empty cells, which may also go all around.
const BLANKS: &str = ".oO_-";

/// Whether `symbol` may stand outside a room's wall: a gap between cells, or floor.
fn is_outside(symbol: char) -> bool {
    symbol.is_whitespace() || ",-_".contains(symbol)
}

/// Whether `inside`, a row without its walls, is the text of a banner.
fn is_caption(inside: &str, wall: char) -> bool {
    let letters = |word: &str| word.char_indices().filter(|&(at, c)| !word[..at].contains(c)).count();
    let longest = inside.split(|c: char| !c.is_alphabetic() || c == wall).map(letters).max().unwrap_or(0);
    let is_padded = inside.starts_with(' ') && inside.ends_with(' ');
    let has_number = inside.contains(|c: char| c.is_ascii_digit()) && !wall.is_ascii_digit();
    inside.trim().is_empty() || (is_padded && (longest >= 2 || has_number)) || longest >= 5
}

/// Whether `rows` have the four to seven symbols of a level, of which one, the player, stands alone.
pub fn has_level_symbols<'a>(rows: impl Iterator<Item = &'a str> + Clone, wall: char) -> bool {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for symbol in rows.clone().flat_map(str::chars).filter(|&c| !c.is_whitespace() && c != ',') {
        match counts.iter().position(|&(own, _)| own == symbol) {
            Some(at) => counts[at].1 += 1,
            None if counts.len() == 7 => return false,
            None => counts.push((symbol, 1)),
        }
    }
    counts.len() >= 4
        && counts.iter().any(|&(_, count)| count == 1)
        && !rows.into_iter().all(|row| is_caption(row.trim().trim_matches(wall), wall))
}

fn is_all(row: &str, wall: char) -> bool {
    row.chars().all(|c| c == wall || is_outside(c))
}

fn is_between(row: &str, wall: char) -> bool {
    let row = row.trim_matches(is_outside);
    row.starts_with(wall) && row.ends_with(wall)
}

/// The symbol of a row that could be the top of a room.
fn wall_of(top: &str) -> Option<char> {
    let wall = top.trim_matches(is_outside).chars().next()?;
    (is_all(top, wall) && top.matches(wall).nth(2).is_some() && !BLANKS.contains(wall)).then_some(wall)
}

/// The cells of a row in which each is a digit.
fn digits(row: &str) -> Option<Vec<char>> {
    let cells = Vec::from_iter(row.chars().filter(|&c| !c.is_whitespace() && c != ','));
    (cells.len() >= 5 && cells.iter().all(char::is_ascii_digit)).then_some(cells)
}

/// Whether `rows` are a rectangle of digits with two of them all around: the wall, and what is outside it.
fn is_room_of_digits(rows: &[String]) -> bool {
    let Some(grid) = rows.iter().map(|row| digits(row)).collect::<Option<Vec<_>>>() else { return false };
    let [top, .., bottom] = &grid[..] else { return false };
    let sides = grid.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    grid.iter().all(|row| row.len() == top.len())
        && FxHashSet::from_iter(top.iter().chain(bottom).chain(sides)).len() == 2
        && has_level_symbols(rows.iter().map(String::as_str), top[0])
}

/// Whether `rows` have a wall all around, and the symbols of a level within.
pub fn is_room(rows: &[String]) -> bool {
    if is_room_of_digits(rows) {
        return true;
    }
    let Some(wall) = rows.first().and_then(|top| wall_of(top)) else { return false };
    rows.iter().all(|row| is_between(row, wall))
        && rows.last().is_some_and(|bottom| is_all(bottom, wall))
        && has_level_symbols(rows.iter().map(String::as_str), wall)
}

/// How many lines have the same wall, from the one that `skip` others stand before, and whether they are a room.
pub fn find(lines: &mut Lines, skip: usize) -> (usize, bool) {
    let is_top =
        lines.peek(skip).and_then(|top| digits(&top.text)).is_some_and(|top| FxHashSet::from_iter(top).len() <= 2);
    let of_digits = |at| Some(lines.peek(skip + at).filter(|line| digits(&line.text).is_some())?.text.clone());
    let block = Vec::from_iter((0..if is_top { Level::MAX_SIDE } else { 0 }).map_while(of_digits));
    if is_room_of_digits(&block) {
        return (block.len(), true);
    }
    let Some(wall) = lines.peek(skip).and_then(|top| wall_of(&top.text)) else { return (block.len(), false) };
    let mut rows = Vec::new();
    while rows.len() < Level::MAX_SIDE
        && let Some(line) = lines.peek(skip + rows.len()).filter(|line| is_between(&line.text, wall))
    {
        rows.push(line.text.clone());
    }
    rows.truncate(rows.iter().rposition(|row| is_all(row, wall)).map_or(0, |bottom| bottom + 1));
    (rows.len(), is_room(&rows))
}
