//! The cheapest way to give each box a target of its own, kept up to date as boxes move.
//!
//! This is the Hungarian method. Targets have prices at which each box holds the one that is cheapest for
//! it, so after a step only the moved box must look for a target, along one shortest path.

use crate::sokoban::solve::large::graph::{BoardGraph, Cell, CellMap, Way};
use crate::sokoban::solve::large::routes::{FAR, Routes};

/// The cost of a target that a box cannot reach. Prices stay below it, so all sums fit 16 bits.
const NO_ROUTE: i16 = 4000;
/// Longer routes all cost the same.
const MOST_STEPS: u16 = 200;
/// Rows are padded to this many entries, which one vector instruction handles.
const LANES: usize = 8;
/// In place of a box or a target.
const NONE: i16 = -1;

/// For each cell that has been a target, the steps of a lone box to it from each cell. Empty for the others.
pub type Distances = CellMap<CellMap<u16>>;

pub struct Assignment {
    count: usize,
    width: usize,
    /// A row for each cell, with the cost of each target.
    costs: Vec<i16>,
    /// The price of each target, and then the cell of the box that holds each.
    pub state: Vec<i16>,
    // The shortest paths so far: their lengths, `i16::MAX` where they are final, and the target before.
    lengths: Vec<i16>,
    finals: Vec<i16>,
    previous: Vec<i16>,
    settled: Vec<(usize, i16)>,
}

impl Assignment {
    /// A step costs about 4. If `is_convex`, long routes cost more, so that a chain of short ones is preferred.
    pub fn new(board: &BoardGraph, way: Way, is_convex: bool, distances: &mut Distances, work: &mut usize) -> Self {
        let (count, routes) = (board.box_count(), Routes::new(board, &[]));
        let width = count.next_multiple_of(LANES);
        let mut costs = vec![3 * NO_ROUTE; width * board.floor];
        for (target, &cell) in board.targets(way).iter().enumerate() {
            if distances[cell].is_empty() {
                distances[cell] = routes.nearest(way, &[cell]);
                *work += 4 * board.floor;
            }
            for (row, &distance) in costs.chunks_mut(width).zip(distances[cell].iter()) {
                let steps = distance.min(MOST_STEPS);
                let cost = if is_convex { 3 * steps + (steps * steps / 4).min(8 * steps) } else { 4 * steps };
                row[target] = if distance == FAR { NO_ROUTE } else { cost as i16 };
            }
        }
        let (row, state) = (vec![0; width], [vec![0; width], vec![NONE; width]].concat());
        let (lengths, finals, previous) = (row.clone(), row.clone(), row);
        let mut assignment = Self { count, width, costs, state, lengths, finals, previous, settled: Vec::new() };
        board.targets(way.reversed()).iter().for_each(|&cell| assignment.add(cell, usize::MAX, work));
        assignment
    }

    /// `None` if some box holds a target that it cannot reach.
    pub fn total(&self) -> Option<i32> {
        let (mut sum, mut most) = (0, 0);
        for (target, &cell) in self.state[self.width..][..self.count].iter().enumerate() {
            let cost = self.costs[cell as usize * self.width + target];
            (sum, most) = (sum + i32::from(cost), most.max(cost));
        }
        (most < NO_ROUTE).then_some(sum)
    }

    /// The least that a box on `cell` pays, price included. A step changes the total by at least the change in this.
    #[inline]
    pub fn potential(&self, cell: Cell) -> i16 {
        let costs = self.costs[usize::from(cell.0) * self.width..][..self.width].as_chunks::<LANES>().0;
        let mut least = [i16::MAX; LANES];
        for (costs, prices) in costs.iter().zip(self.state.as_chunks::<LANES>().0) {
            least = std::array::from_fn(|lane| least[lane].min(costs[lane] + prices[lane]));
        }
        least.into_iter().fold(i16::MAX, i16::min)
    }

    pub fn move_box(&mut self, from: Cell, to: Cell, work: &mut usize) {
        let holders = &mut self.state[self.width..];
        let target = holders.iter().position(|&cell| cell == from.0 as i16).expect("each box holds a target");
        holders[target] = to.0 as i16;
        if self.costs[usize::from(to.0) * self.width + target] + self.state[target] != self.potential(to) {
            self.state[self.width + target] = NONE;
            self.add(to, target, work);
        }
    }

    /// Finds a target for one more box. Among equally short paths, one that ends at `vacant` wins, which saves time.
    fn add(&mut self, cell: Cell, vacant: usize, work: &mut usize) {
        self.lengths.fill(i16::MAX);
        self.finals.fill(i16::MIN);
        self.settled.clear();
        let (width, mut length) = (self.width, self.relax(usize::from(cell.0), NONE, 0));
        let mut target = loop {
            *work += 4 + width / 4;
            if self.lengths.get(vacant) == Some(&length) {
                break vacant;
            }
            let has_it = |lanes: &[i16; LANES]| lanes.iter().fold(false, |any, &other| any | (other == length));
            let start = LANES * self.lengths.as_chunks().0.iter().position(has_it).unwrap_or(0);
            let target = start + self.lengths[start..].iter().position(|&other| other == length).unwrap_or(0);
            let Ok(holder) = usize::try_from(self.state[width + target]) else { break target };
            self.settled.push((target, length));
            (self.lengths[target], self.finals[target]) = (i16::MAX, i16::MAX);
            let paid = self.costs[holder * width + target] + self.state[target];
            length = self.relax(holder, target as i16, length - paid);
        };
        let (prices, holders) = self.state.split_at_mut(width);
        self.settled.iter().for_each(|&(target, shorter)| prices[target] += length - shorter);
        while let Ok(earlier) = usize::try_from(self.previous[target]) {
            (holders[target], target) = (holders[earlier], earlier);
        }
        holders[target] = cell.0 as i16;
        let least = prices[..self.count].iter().copied().fold(i16::MAX, i16::min);
        prices[..self.count].iter_mut().for_each(|price| *price -= least);
    }

    /// Extends the paths by the box on `cell`, which holds `target`. Returns the shortest that is not final.
    #[inline]
    fn relax(&mut self, cell: usize, target: i16, base: i16) -> i16 {
        let (costs, mut least) = (&self.costs[cell * self.width..][..self.width], [i16::MAX; LANES]);
        for chunk in 0..self.width / LANES {
            let lanes = |row: &[i16]| row.as_chunks::<LANES>().0[chunk];
            let (costs, prices, finals) = (lanes(costs), lanes(&self.state), lanes(&self.finals));
            let (mut lengths, mut previous) = (lanes(&self.lengths), lanes(&self.previous));
            for lane in 0..LANES {
                let offer = (base + costs[lane] + prices[lane]).max(finals[lane]);
                let is_shorter = -i16::from(offer < lengths[lane]);
                previous[lane] = previous[lane] & !is_shorter | target & is_shorter;
                lengths[lane] = lengths[lane].min(offer);
                least[lane] = least[lane].min(lengths[lane]);
            }
            self.lengths.as_chunks_mut().0[chunk] = lengths;
            self.previous.as_chunks_mut().0[chunk] = previous;
        }
        least.into_iter().fold(i16::MAX, i16::min)
    }
}
