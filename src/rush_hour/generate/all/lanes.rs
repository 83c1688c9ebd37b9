//! What one lane can hold, and the numbering of all that the rows can hold together.

use crate::game::Size;

/// The pieces of one lane, where they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout {
    /// What no slide changes: the cells covered, and for each piece its length and the walls before it.
    pub contents: (u32, Vec<(u8, u32)>),
    /// A bit for each covered cell.
    pub cells: u8,
    /// The offset and length of each piece.
    pub pieces: Vec<(u8, u8)>,
}

fn run(offset: u8, length: u8) -> u8 {
    ((1 << length) - 1) << offset
}

impl Layout {
    /// All that leave a cell of the lane free. One comes before another if it is that without a piece, or with
    /// a piece slid back.
    pub fn all(length: usize, walls: u8) -> Vec<Self> {
        let (mut all, mut extended) = (vec![Self::default()], 0);
        while let Some(layout) = all.get(extended).cloned() {
            extended += 1;
            for (offset, size) in (0..length as u8).flat_map(|offset| [(offset, 2), (offset, 3)]) {
                if usize::from(offset + size) <= length && layout.cells >> offset == 0 && run(offset, size) & walls == 0
                {
                    let mut more = layout.clone();
                    more.contents.0 += u32::from(size);
                    more.contents.1.push((size, (walls & run(0, offset)).count_ones()));
                    more.cells |= run(offset, size);
                    more.pieces.push((offset, size));
                    all.push(more);
                }
            }
        }
        all.retain(|layout| ((layout.cells | walls).count_ones() as usize) < length);
        all.sort();
        all
    }

    /// The cells that a piece passes over, if one slide leads to `other`.
    pub fn slide_to(&self, other: &Self) -> Option<u8> {
        let mut moved = self.pieces.iter().zip(&other.pieces).filter(|(from, to)| from != to);
        let (&(from, length), &(to, _)) = moved.next()?;
        (moved.next().is_none() && self.contents == other.contents)
            .then(|| run(from.min(to), from.abs_diff(to) + length))
    }

    /// Whether taking one piece away leaves `other`.
    pub fn has_one_more_than(&self, other: &Self) -> bool {
        self.pieces.len() == other.pieces.len() + 1 && other.pieces.iter().all(|piece| self.pieces.contains(piece))
    }
}

/// The walls and pieces of one row, and all the layouts that those pieces can have.
pub(super) struct Row {
    pub walls: u8,
    pub layouts: Vec<Layout>,
}

/// The row from which the target leaves.
pub(super) fn target_row(size: Size) -> usize {
    (size.height - 1) / 2
}

/// Every choice of a [`Row`] for each row of a board, with so many walls in all. No slide leads from one
/// choice to another, so each can be searched alone.
pub(super) struct Choices {
    size: Size,
    walls: usize,
    plain: Vec<Row>,
    /// The target is never at the exit in these.
    with_target: Vec<Row>,
    /// By a number of rows from the top, and of walls in them: the choices for those rows.
    counts: Vec<Vec<u64>>,
}

impl Choices {
    pub fn new(size: Size, walls: usize) -> Self {
        let (mut plain, mut with_target) = (Vec::new(), Vec::new());
        for mask in (0..1 << size.width).filter(|mask: &u8| mask.count_ones() as usize <= walls) {
            for layouts in Layout::all(size.width, mask).chunk_by(|a, b| a.contents == b.contents) {
                plain.push(Row { walls: mask, layouts: layouts.to_vec() });
                if layouts[0].contents.1 == [(2, mask.count_ones())] && layouts.len() > 1 {
                    with_target.push(Row { walls: mask, layouts: layouts[..layouts.len() - 1].to_vec() });
                }
            }
        }
        let no_rows = (0..=walls).map(|walls| u64::from(walls == 0)).collect();
        let mut choices = Self { size, walls, plain, with_target, counts: vec![no_rows] };
        for row in 0..size.height {
            let count = |walls| choices.of_row(row, walls).map(|(_, count)| count).sum();
            choices.counts.push((0..=walls).map(count).collect());
        }
        choices
    }

    pub fn count(&self) -> u64 {
        self.counts[self.size.height][self.walls]
    }

    /// The rows of the choice with this `number`, from the top.
    pub fn get(&self, mut number: u64) -> Vec<&Row> {
        let (mut rows, mut walls) = (Vec::new(), self.walls);
        for row in (0..self.size.height).rev() {
            for (choice, count) in self.of_row(row, walls) {
                if number < count {
                    walls -= choice.walls.count_ones() as usize;
                    rows.insert(0, choice);
                    break;
                }
                number -= count;
            }
        }
        rows
    }

    /// What `row` can hold if it shares `walls` with the rows above, each with the number of choices for those.
    fn of_row(&self, row: usize, walls: usize) -> impl Iterator<Item = (&Row, u64)> {
        let all = if row == target_row(self.size) { &self.with_target } else { &self.plain };
        all.iter().filter_map(move |choice| {
            Some((choice, self.counts[row][walls.checked_sub(choice.walls.count_ones() as usize)?]))
        })
    }
}
