//! Boards as characters. The characters tell everything; colour only repeats it.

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

fn fitted(position: &Puzzle, marks: &Marks, zoom: usize, room: (usize, usize)) -> Canvas {
    let canvas = position.art().characters(marks, zoom);
    let fits = canvas.width() <= room.0 && canvas.height() <= room.1;
    if fits || zoom <= 1 { canvas } else { fitted(position, marks, zoom - 1, room) }
}
