//! A jam with a frame of `#` around it, as Sokoban has. The frame is no part of the board, and a gap in it is the exit.
//!
//! ```text
//! ######
//! #..B.#
//! #AAB..
//! #....#
//! ######
//! ```

use super::grid::{Grid, cells};
use super::line::are_sure_cells;
use crate::format::entry::Place;
use crate::format::text::Lines;
use crate::game::{Direction, Size, Spot};
use crate::rush_hour::Level;

/// The side of an exit, and its row or column.
pub type Gate = (Direction, usize);

/// The gap in the frame of `grid`, if it has a frame. A gap on the right may be a row that ends early.
fn gap_of(grid: &Grid) -> Option<Option<Gate>> {
    let size @ Size { width, height } = grid.size();
    let sides = 4..=Level::MAX_SIDE + 2;
    let is_even = grid.0.iter().all(|row| row.len() == width || row.len() + 1 == width);
    (sides.contains(&width) && sides.contains(&height) && is_even).then_some(())?;
    let mut gap = None;
    for spot @ Spot { row, column } in size.spots() {
        let mut sides = Direction::ALL.iter().copied().filter(|&side| size.neighbour(spot, side).is_none());
        match (sides.next(), grid.0[row].get(column).copied()) {
            (None, _) | (_, Some("#")) => {}
            (Some(side), None | Some(".")) if gap.is_none() && sides.next().is_none() => {
                gap = Some((side, if side.is_horizontal() { row } else { column } - 1));
            }
            _ => return None,
        }
    }
    Some(gap)
}

/// Takes the frame off `grid`, if it has one, and gives its gap.
pub fn remove(grid: &mut Grid, places: &mut Vec<Place>) -> Option<Gate> {
    let (gap, Size { width, height }) = (gap_of(grid)?, grid.size());
    grid.0 = grid.0[1..height - 1].iter().map(|row| row[1..width - 1].to_vec()).collect();
    places.drain(..places.len().min(1));
    for place in places {
        if let Place::Row { start, stride } = place {
            start.column += *stride;
        }
    }
    gap
}

fn is_row(text: &str) -> bool {
    text.contains('#') && text.chars().all(|c| c.is_ascii_alphabetic() || ".# ".contains(c))
}

/// Whether `rows` are sliding pieces in a frame, and no room in unknown symbols.
pub fn is_framed<S: AsRef<str>>(rows: &[S]) -> bool {
    let rows = || rows.iter().map(AsRef::as_ref);
    rows().all(is_row) && gap_of(&Grid(rows().map(cells).collect())).is_some() && {
        let all = String::from_iter(rows());
        are_sure_cells(&all) || (all.contains('.') && all.replace(' ', "").contains("AA"))
    }
}

/// The same for the coming lines, from the one that `skip` others stand before.
pub fn is_ahead(lines: &mut Lines, skip: usize) -> bool {
    let is_row_at = |at: &usize| lines.peek(skip + at).is_some_and(|line| is_row(&line.text));
    let height = (0..Level::MAX_SIDE + 2).take_while(is_row_at).count();
    height >= 4 && is_framed(&Vec::from_iter(lines.window(skip + height, usize::MAX).skip(skip).map(|line| &line.text)))
}
