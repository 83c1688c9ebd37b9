//! The dead ends near the start and along a solution, as far as small searches can show them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hauls::Way;
use crate::game::{Direction, log2};
use crate::search::{Meter, Node, Stop, Table, sort};
use crate::sokoban::bitboard::{Bits, Board, Floor, Matching, Push, Pusher, move_work};

/// The positions in which the fence of a closed area must prove to be stuck. More find few more.
const FENCE_POSITIONS: usize = 40;
/// With more boxes, giving each a goal of its own in every position costs more than it shows.
const MOST_BOXES_MATCHED: u32 = 24;

/// Shows positions to be lost. It misses some, and is never wrong.
pub(super) struct Judge<'a, W> {
    floor: Floor<W>,
    goals: W,
    pushes: Pusher<W>,
    matching: &'a Matching,
    /// For a fence and the player's region, whether it is known to be stuck.
    verdicts: FxHashMap<(W, W), bool>,
}

impl<'a, W: Bits> Judge<'a, W> {
    pub fn new(&Board { floor, goals, .. }: &Board<W>, matching: &'a Matching) -> Self {
        Self { floor, goals, pushes: Pusher::new(&floor, goals), matching, verdicts: FxHashMap::default() }
    }

    /// The share of lost positions among whole layers of pushes from the start, until `enough` are
    /// seen. A layer is cut short at twice that.
    pub fn dead_ends(&mut self, board: &Board<W>, enough: usize, meter: &mut Meter) -> Result<f64, Stop> {
        let mut nearby = Table::<W, W>::new();
        nearby.add(board.boxes, self.floor.region(W::one(board.player), board.boxes));
        let mut successors: Vec<Vec<usize>> = Vec::new();
        let mut layer_end = 0;
        while let Some(&Node { boxes, known: region }) = nearby.nodes.get(successors.len()) {
            if nearby.nodes.len() >= if successors.len() == layer_end { enough } else { 2 * enough } {
                break;
            } else if successors.len() == layer_end {
                layer_end = nearby.nodes.len();
            }
            meter.work(1 + move_work::<W>())?;
            let mut found = Vec::new();
            self.pushes.each_push(boxes, region, |push, after| {
                if nearby.nodes.len() < 2 * enough {
                    let region = || self.floor.region(W::one(push.from), after);
                    let (Ok(number) | Err(number)) = nearby.find_or_add(after, |region| region.has(push.from), region);
                    found.push(number as usize);
                }
            });
            successors.push(found);
        }

        // What follows from a lost position is lost, and so is a position from which only lost ones follow.
        let mut lost = vec![false; nearby.nodes.len()];
        for (number, node) in nearby.nodes.iter().enumerate().skip(1) {
            if lost[number] || self.is_lost(node.boxes, node.known, meter)? {
                lost[number] = true;
                successors.get(number).into_iter().flatten().for_each(|&next| lost[next] = true);
            }
        }
        for (number, next) in successors.iter().enumerate().rev() {
            lost[number] |= nearby.nodes[number].boxes != self.goals && next.iter().all(|&next| lost[next]);
        }
        Ok(lost.iter().skip(1).filter(|&&lost| lost).count() as f64 / lost.len() as f64)
    }

    /// The bits of luck that it takes to miss the lost positions along `path`, from about `samples` of its positions.
    pub fn luck(&mut self, board: &Board<W>, path: &[Push], samples: usize, meter: &mut Meter) -> Result<f64, Stop> {
        let (mut boxes, mut player, mut luck) = (board.boxes, board.player, 0.0);
        for stretch in path.chunks(path.len().div_ceil(samples).max(1)) {
            let mut offered = Vec::new();
            self.pushes.each_push(boxes, self.floor.region(W::one(player), boxes), |push, after| {
                offered.push((after, push.from))
            });
            let mut safe = 0;
            for &(after, player) in &offered {
                safe += u32::from(!self.is_lost(after, self.floor.region(W::one(player), after), meter)?);
            }
            // The next push of the solution is among the safe ones.
            luck += stretch.len() as f64 * log2(offered.len() as f64 / f64::from(safe));
            stretch.iter().for_each(|&push| (boxes, player) = (board.after(boxes, push), push.from));
        }
        Ok(luck)
    }

    fn is_lost(&mut self, boxes: W, region: W, meter: &mut Meter) -> Result<bool, Stop> {
        meter.work(1 + move_work::<W>())?;
        Ok(self.is_packed_wrongly(boxes)
            || self.is_fenced_for_good(boxes, region, meter)?
            || boxes.count() <= MOST_BOXES_MATCHED && self.matching.bound(boxes).is_none())
    }

    /// Whether boxes that are stuck on goals keep the others from the other goals.
    fn is_packed_wrongly(&self, boxes: W) -> bool {
        let (floor, mut stuck) = (&self.floor, boxes & self.goals);
        while stuck.any() {
            let free = floor.cells & !stuck;
            let between = |one: Direction| floor.step(free, one) & floor.step(free, one.opposite());
            let loose = stuck & (between(Direction::Left) | between(Direction::Up));
            if !loose.any() {
                let (boxes, goals) = (boxes & free, self.goals & free);
                return (goals & !Way::Push.spread(floor, boxes, free) | boxes & !Way::Pull.spread(floor, goals, free))
                    .any();
            }
            stuck &= !loose;
        }
        false
    }

    /// Whether the boxes around the closed areas can neither be cleared away nor put on goals, even
    /// with all other boxes gone. Taking boxes away never makes a position harder.
    fn is_fenced_for_good(&mut self, boxes: W, region: W, meter: &mut Meter) -> Result<bool, Stop> {
        let first = self.fence(boxes, region);
        let (mut seen, mut waiting) = (FxHashSet::from_iter([first]), vec![first]);
        let mut is_stuck = true;
        while let Some(position @ (boxes, region)) = waiting.pop() {
            meter.work(1 + move_work::<W>())?;
            let verdict = self.verdicts.get(&position).copied();
            if verdict == Some(false) || !(boxes & !self.goals).any() || seen.len() > FENCE_POSITIONS {
                is_stuck = false;
                break;
            } else if verdict.is_none() {
                self.pushes.each_push(boxes, region, |push, after| {
                    let next = self.fence(after, self.floor.region(W::one(push.from), after));
                    if seen.insert(next) {
                        waiting.push(next);
                    }
                });
                sort::by_key(&mut waiting, |(boxes, _)| std::cmp::Reverse(boxes.count()));
            }
        }
        self.verdicts.insert(first, is_stuck);
        Ok(is_stuck)
    }

    /// Only the boxes that touch a closed area or touch one that does, and the region among them.
    fn fence(&self, boxes: W, region: W) -> (W, W) {
        let inner = boxes & self.floor.around(self.floor.cells & !boxes & !region);
        let fence = inner | boxes & self.floor.around(inner);
        match fence.any() {
            true if fence == boxes => (fence, region),
            true => (fence, self.floor.region(region, fence)),
            false => (fence, self.floor.cells),
        }
    }
}
