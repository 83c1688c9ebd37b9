//! A lower bound on the pushes left: the cheapest way to give each box a goal of its own.
//!
//! Each box needs at least the pushes that it would need alone on the board, and no two boxes end
//! on one goal, so the bound is admissible for pushes, and for moves, which are no fewer.

use super::Bits;
use super::board::Floor;

const UNREACHABLE: u16 = u16::MAX;

/// Above this many goals the cubic matching costs too much, and each box takes its nearest goal.
const MOST_GOALS_MATCHED: u32 = 64;

pub(in crate::sokoban) struct Matching {
    /// For each goal, unless there are too many, the pushes from each cell to it.
    distances: Vec<Vec<u16>>,
    nearest: Vec<u16>,
}

impl Matching {
    pub fn new<W: Bits>(floor: &Floor<W>, goals: W) -> Self {
        let cells = floor.table_len();
        let distances_to = |mut ring: W| {
            let (mut distances, mut unseen, mut distance) = (vec![UNREACHABLE; cells], floor.cells, 0);
            while ring.any() {
                ring.cells().for_each(|cell| distances[cell as usize] = distance);
                unseen &= !ring;
                (ring, distance) = (floor.pulled(ring) & unseen, distance + 1);
            }
            distances
        };
        let distances = match goals.count() {
            ..=MOST_GOALS_MATCHED => goals.cells().map(|goal| distances_to(W::one(goal))).collect(),
            _ => Vec::new(),
        };
        Self { distances, nearest: distances_to(goals) }
    }

    /// A weaker and quicker bound, in which boxes may share a goal.
    pub fn nearest_goals<W: Bits>(&self, boxes: W) -> u32 {
        boxes.cells().map(|cell| u32::from(self.nearest[cell as usize])).sum()
    }

    /// The bound, or `None` if the boxes cannot all have a goal.
    pub fn bound<W: Bits>(&self, boxes: W) -> Option<u32> {
        if self.distances.is_empty() {
            return boxes
                .cells()
                .all(|cell| self.nearest[cell as usize] != UNREACHABLE)
                .then(|| self.nearest_goals(boxes));
        }
        let cells: Vec<usize> = boxes.cells().map(|cell| cell as usize).collect();
        let distance = |goal: usize, cell: usize| Some(self.distances[goal][cell]).filter(|&d| d != UNREACHABLE);
        cheapest_assignment(cells.len(), |row, goal| distance(goal, cells[row]).map(i32::from))
    }
}

/// The Hungarian method: rows join one by one, each along a shortest path of reassignments.
fn cheapest_assignment(size: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Option<u32> {
    #[derive(Clone, Copy)]
    struct Column {
        row: Option<usize>,
        potential: i32,
        slack: i32,
        came_from: Option<usize>,
        settled: bool,
    }
    let mut columns = vec![Column { row: None, potential: 0, slack: 0, came_from: None, settled: false }; size];
    let mut row_potentials = vec![0; size];
    for new_row in 0..size {
        columns.iter_mut().for_each(|column| (column.slack, column.settled) = (i32::MAX, false));
        let (mut row, mut through) = (new_row, None);
        let mut end = loop {
            for (index, column) in columns.iter_mut().enumerate().filter(|(_, column)| !column.settled) {
                let slack = cost(row, index).map_or(i32::MAX, |cost| cost - row_potentials[row] - column.potential);
                if slack < column.slack {
                    (column.slack, column.came_from) = (slack, through);
                }
            }
            let open = (0..size).filter(|&index| !columns[index].settled && columns[index].slack < i32::MAX);
            let nearest = open.min_by_key(|&index| columns[index].slack)?;
            let delta = columns[nearest].slack;
            row_potentials[new_row] += delta;
            for column in &mut columns {
                if let (true, Some(row)) = (column.settled, column.row) {
                    row_potentials[row] += delta;
                    column.potential -= delta;
                } else if column.slack < i32::MAX {
                    column.slack -= delta;
                }
            }
            columns[nearest].settled = true;
            match columns[nearest].row {
                Some(taken) => (row, through) = (taken, Some(nearest)),
                None => break nearest,
            }
        };
        while let Some(previous) = columns[end].came_from {
            columns[end].row = columns[previous].row;
            end = previous;
        }
        columns[end].row = Some(new_row);
    }
    columns.iter().enumerate().map(|(index, column)| cost(column.row?, index).map(|cost| cost as u32)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;

    fn by_trying_all(costs: &[Vec<Option<i32>>], taken: u32) -> Option<u32> {
        let Some((row, rest)) = costs.split_first() else { return Some(0) };
        let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
        free.filter_map(|column| Some(row[column]? as u32 + by_trying_all(rest, taken | 1 << column)?)).min()
    }

    #[test]
    fn the_assignment_is_the_cheapest_of_all_permutations() {
        let mut dice = Dice::new("matching", 0);
        for _ in 0..500 {
            let size = dice.between(1, 6);
            let mut cost = || dice.chance(2, 3).then(|| dice.below(12) as i32);
            let costs: Vec<Vec<_>> = (0..size).map(|_| (0..size).map(|_| cost()).collect()).collect();
            assert_eq!(cheapest_assignment(size, |row, column| costs[row][column]), by_trying_all(&costs, 0));
        }
    }
}
