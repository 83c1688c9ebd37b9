//! Boards as characters. The characters tell everything; colour only repeats it.

use super::canvas::Key;
pub use super::canvas::{Canvas, Ink, Marks, clipped};
use crate::game::Spot;
use crate::pack::Puzzle;
use crate::play::Action;

/// The most rows for a cell. Larger ones are no easier to read.
const LARGEST_ZOOM: usize = 3;

/// `position` with the largest cells that fit in so many columns and rows, or else the smallest.
pub fn largest(position: &Puzzle, marks: &Marks, room: (usize, usize)) -> Canvas {
    fitted(position, marks, LARGEST_ZOOM, room)
}

/// `position` no larger than it needs to be, for a list that is `width` columns wide.
pub fn listed(position: &Puzzle, marks: &Marks, width: usize) -> Canvas {
    fitted(position, marks, position.art().clear_zoom(), (width, usize::MAX))
}

/// The caption of each move of `solution` and the position after it, in the smallest cells and with
/// the piece that moved marked. There are none if it cannot be played.
pub fn frames(level: &Puzzle, solution: &str, marks: &Marks) -> impl Iterator<Item = (String, Canvas)> {
    let (mut position, mut marks) = (level.clone(), marks.clone());
    Action::list(level, solution).into_iter().flatten().map(move |action| {
        let caption = action.caption(&position);
        action.play(&mut position);
        marks.selected = action.piece();
        (caption, position.art().characters(&marks, 1))
    })
}

/// The dead squares of `level`, in a game that has them, for [`Marks::dead`].
pub fn dead_squares(level: &Puzzle) -> Vec<Spot> {
    level.art().dead_squares()
}

/// What the keys that move do in the game of `level`, in a few words.
pub fn keys(level: &Puzzle) -> &'static str {
    level.art().wording().keys
}

/// The legend of `level` and its rules in words, in at most `width` columns. It is empty for the classic games.
pub fn guide(level: &Puzzle, width: usize) -> Canvas {
    let mut rows: Vec<Vec<(String, Ink)>> = Vec::new();
    let used = |row: &[(String, Ink)]| row.iter().map(|(text, _)| text.chars().count()).sum::<usize>();
    // Adds what must stay together to the last row, after `gap`, or else to a new one, after `indent`.
    let mut flow = |parts: Vec<(String, Ink)>, gap: Option<&str>, indent: &str| match (rows.last_mut(), gap) {
        (Some(row), Some(gap)) if used(row) + gap.len() + used(&parts) <= width => {
            row.push((gap.to_owned(), None));
            row.extend(parts);
        }
        _ => rows.push([vec![(indent.to_owned(), None)], parts].concat()),
    };
    for Key { text, ink, name } in level.art().legend() {
        flow(vec![(text, ink), (format!(" {name}"), None)], Some("   "), "");
    }
    for rule in level.art().rules_in_use().iter() {
        flow(vec![(format!("{rule}:"), None)], None, "");
        rule.explanation().split(' ').for_each(|word| flow(vec![(word.to_owned(), None)], Some(" "), "  "));
    }
    let mut canvas = Canvas::new(rows.iter().map(|row| used(row)).max().unwrap_or(0).min(width), rows.len());
    for (y, row) in rows.iter().enumerate() {
        for (index, (text, ink)) in row.iter().enumerate() {
            canvas.write(used(&row[..index]), y, text, *ink);
        }
    }
    canvas
}

fn fitted(position: &Puzzle, marks: &Marks, zoom: usize, room: (usize, usize)) -> Canvas {
    let canvas = position.art().characters(marks, zoom);
    let fits = canvas.width() <= room.0 && canvas.height() <= room.1;
    if fits || zoom <= 1 { canvas } else { fitted(position, marks, zoom - 1, room) }
}
