//! Proving that a level needs an idea: a search that forbids the idea runs out of positions.
//!
//! It grows from both ends. Either end alone would see every solution without the idea, so the first
//! that runs out is the proof. A spent budget proves nothing.

use super::ends::{BACKWARD, FORWARD, Solver};
use crate::game::{Idea, Ideas};
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Cell, Frame, Matching, Push, in_smallest_word, move_work};

/// The positions for one idea on a board of up to 128 cells: enough for both ends of a level that is rated exactly.
const MOST_POSITIONS: usize = 1_000_000;
/// Most of these searches are tiny.
const FIRST_SLOTS: usize = 256;

/// The ideas of a level that `lurd` solves.
pub(in crate::sokoban) fn ideas(level: &Level, lurd: &str, meter: &mut Meter) -> Ideas {
    fn ideas_in<W: Bits>(level: &Level, frame: Frame, lurd: &str, meter: &mut Meter) -> Ideas {
        let board = Board::<W>::new(level, frame);
        let known = Vec::from_iter(board.pushes_of(lurd).into_iter().map(|(push, _)| push));
        Solver::new(board).ideas(&known, MOST_POSITIONS / frame.size_class().div_ceil(2).pow(2), meter)
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), ideas_in(level, frame, lurd, meter))
}

/// What a player who may not come back to a box must remember. For the other ideas it stays empty.
#[derive(Clone, Copy, PartialEq, Eq)]
struct History<W> {
    /// The box that was moved last.
    in_hand: Option<Cell>,
    /// The boxes that were moved before it.
    finished: W,
}

impl<W: Bits> History<W> {
    const EMPTY: Self = Self { in_hand: None, finished: W::EMPTY };
}

/// The rules of a level in which one idea is forbidden.
struct Ban<'a, W> {
    idea: Idea,
    board: &'a Board<W>,
    distances: &'a Matching,
}

impl<W: Bits> Ban<'_, W> {
    /// The history after the end `side` moves a box `from` one cell `to` the next, if it may.
    fn after(&self, history: History<W>, side: usize, from: Cell, to: Cell) -> Option<History<W>> {
        let Board { goals, boxes: start, .. } = *self.board;
        let (left, entered, places) = if side == FORWARD { (from, to, goals) } else { (to, from, start) };
        let distance = |cell: Cell| self.distances.nearest_goals(W::one(cell));
        match self.idea {
            Idea::Detour => (distance(entered) <= distance(left)).then_some(history),
            Idea::LeaveGoal => (goals.has(entered) || !goals.has(left)).then_some(history),
            Idea::MakeWay => {
                // A box that is let go never moves again, so it must be where this end wants one.
                let let_go = W::of(history.in_hand.filter(|&cell| cell != from));
                let finished = history.finished | let_go;
                (!finished.has(from) && !let_go.meets(!places)).then_some(History { in_hand: Some(to), finished })
            }
        }
    }

    fn allows(&self, solution: &[Push]) -> bool {
        let play = |history, &Push { from, direction }: &Push| {
            self.after(history, FORWARD, from, self.board.floor.beside(from, direction))
        };
        solution.iter().try_fold(History::EMPTY, play).is_some()
    }
}

impl<W: Bits> Solver<W> {
    /// The ideas of the board, which `known` solves, as far as `most` positions for each decide them.
    pub fn ideas(&self, known: &[Push], most: usize, meter: &mut Meter) -> Ideas {
        let distances = Matching::new(&self.board.floor, self.board.goals);
        let mut needs_detour = None;
        Ideas::by(|idea| {
            let ban = Ban { idea, board: &self.board, distances: &distances };
            // A solution without a detour takes no box off the goals.
            let is_refuted = idea == Idea::LeaveGoal && needs_detour == Some(false) || ban.allows(known);
            let is_needed = if is_refuted { Some(false) } else { self.is_unsolvable_under(&ban, most, meter).ok() };
            if idea == Idea::Detour {
                needs_detour = is_needed;
            }
            is_needed
        })
    }

    fn is_unsolvable_under(&self, ban: &Ban<W>, most: usize, meter: &mut Meter) -> Result<bool, Stop> {
        let floor = &self.board.floor;
        let mut ends = [FORWARD, BACKWARD].map(|side| {
            let (mut seen, (boxes, players)) = (Table::with_slots(FIRST_SLOTS), self.root(side));
            for region in floor.regions(boxes).filter(|region| region.meets(players)).take(most + 1) {
                seen.add(boxes, (region, History::EMPTY));
            }
            seen
        });
        let (mut expanded, mut moves) = ([0; 2], Vec::new());
        loop {
            let sizes = ends.each_ref().map(|seen| seen.nodes.len());
            if sizes[FORWARD] + sizes[BACKWARD] > most {
                return Err(Stop::States);
            } else if expanded[FORWARD] == sizes[FORWARD] || expanded[BACKWARD] == sizes[BACKWARD] {
                return Ok(true);
            }
            let side = usize::from(sizes[BACKWARD] < sizes[FORWARD]);
            let Node { boxes, known: (region, history) } = ends[side].nodes[expanded[side]];
            expanded[side] += 1;
            meter.expand()?;
            self.each_move_toward(1 - side, boxes, region, |after, player| moves.push((after, player)));
            ends[side].reserve(moves.len(), size_of_val(&ends[1 - side].nodes[..]), meter)?;
            for (after, player) in moves.drain(..) {
                meter.work(move_work::<W>())?;
                let (from, to) = ((boxes & !after).first(), (after & !boxes).first());
                let Some(history) = ban.after(history, side, from, to) else { continue };
                let has =
                    |history: History<W>| move |known: &(W, History<W>)| known.0.has(player) && known.1 == history;
                // Two halves may each be allowed and the whole not, unless one of them has nothing to remember.
                if ends[1 - side].find(after, has(History::EMPTY)).is_some() {
                    return Ok(false);
                }
                _ = ends[side].find_or_add(after, has(history), || (floor.region(W::one(player), after), history));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::game::{Dice, Direction, Generator, Request, Size, Spot, Style, Tally};
    use crate::search::{Cancel, Limits, Objective};
    use crate::sokoban::Tile;
    use crate::sokoban::solve::exact::solve;
    use crate::sokoban::testing::random_level;

    fn ideas_within(level: &Level, states: u64) -> Option<Ideas> {
        let meter = |states| Meter::new(&Limits::work(states));
        let solved = (!level.is_deadlocked()).then(|| solve(level, Objective::Moves, &mut meter(u64::MAX)))?;
        Some(ideas(level, solved.solution()?, &mut meter(states)))
    }

    /// The pushes from each cell to the nearest goal, for a box alone.
    fn plain_distances(level: &Level) -> HashMap<Spot, u32> {
        let beside = |spot, side| level.size().neighbour(spot, side).filter(|&next| level.tile(next) == Tile::Floor);
        let mut distances = HashMap::from_iter(level.goals().map(|goal| (goal, 0)));
        for pushes in 0..level.floor().count() as u32 {
            for spot in Vec::from_iter(level.floor().filter(|spot| distances.get(spot) == Some(&pushes))) {
                for &side in Direction::ALL {
                    if let Some(before) = beside(spot, side).filter(|&before| beside(before, side).is_some()) {
                        distances.entry(before).or_insert(pushes + 1);
                    }
                }
            }
        }
        distances
    }

    /// Step by step on the plain rules, with the boxes that were pushed so far in their order.
    fn plainly_needs(level: &Level, idea: Idea) -> bool {
        let distances = plain_distances(level);
        let (mut seen, mut waiting) = (HashSet::new(), vec![(level.clone(), Vec::<Spot>::new())]);
        while let Some((position, pushed)) = waiting.pop() {
            if position.is_solved() {
                return false;
            }
            for &direction in Direction::ALL {
                let (mut next, mut pushed) = (position.clone(), pushed.clone());
                let Ok(step) = next.step(direction) else { continue };
                let (from, to) = (next.player(), next.size().neighbour(next.player(), direction).unwrap());
                let is_forbidden = step.pushed
                    && match idea {
                        Idea::Detour => distances.get(&to).is_none_or(|to| *to > distances[&from]),
                        Idea::LeaveGoal => level.is_goal(from) && !level.is_goal(to),
                        Idea::MakeWay => {
                            pushed.pop_if(|last| *last == from);
                            let comes_back = pushed.contains(&from);
                            pushed.push(to);
                            comes_back
                        }
                    };
                if !is_forbidden && seen.insert((from, Vec::from_iter(next.boxes()), pushed.clone())) {
                    waiting.push((next, pushed));
                }
            }
        }
        true
    }

    #[test]
    fn each_idea_is_needed_just_where_the_plain_search_fails_without_it() {
        // For each idea: how often it was needed, and how often only a search showed that it was not.
        let (mut dice, mut cases) = (Dice::new("ideas", 0), [[0; 2]; 3]);
        let shapes = [(4, 4, 2), (5, 3, 2), (4, 4, 3), (5, 4, 2)].repeat(50).into_iter();
        let mut levels = Vec::from_iter(
            shapes.map(|(width, height, boxes)| random_level(&mut dice, Size::new(width, height), boxes)),
        );
        // Few random levels need an idea.
        let tight = Request { style: Some(Style::Compact), boxes: Some(2), ..Request::new(Size::new(7, 6)) };
        let drawn = (0..30).filter_map(|_| Level::draw(&tight, &mut dice, &mut Tally::default(), &Cancel::default()));
        levels.extend(drawn.map(|found| found.level));
        for level in levels {
            let Some((found, unsearched)) = ideas_within(&level, u64::MAX).zip(ideas_within(&level, 0)) else {
                continue;
            };
            for &idea in Idea::ALL.iter().filter(|&&idea| unsearched.needs(idea).is_none()) {
                let is_needed = plainly_needs(&level, idea);
                assert_eq!(found.needs(idea), Some(is_needed), "{idea}\n{level}");
                cases[idea as usize][usize::from(!is_needed)] += 1;
            }
            assert_eq!(unsearched.proved(), [], "a spent budget proves nothing");
        }
        assert!(cases.iter().all(|[needed, not]| *needed >= 3 && *not >= 1), "{cases:?}");
    }

    #[rustfmt::skip]
    #[test]
    fn a_box_may_have_to_go_away_from_its_goal_or_off_it() {
        let ideas = |rows: &[&str]| ideas_within(&Level::from_rows(rows).unwrap(), u64::MAX).unwrap().proved();
        assert_eq!(ideas(&["######", "#@$-.#", "######"]), []);
        assert_eq!(ideas(&["########",
                           "####---#",
                           "#+$----#",
                           "########"]), [Idea::Detour]);
        // The player is shut in until the box on the goal has gone aside.
        assert_eq!(ideas(&["########",
                           "###----#",
                           "#@*----#",
                           "###-$-.#",
                           "########"]), [Idea::Detour, Idea::LeaveGoal]);
    }
}
