//! The short counted search for an optimum. Generators and `validate` share it, so that no check
//! finds a shorter solution than a generator has stored.
//!
//! It only decides whether the optimum is within reach, by a count that does not depend on any
//! order of visits. The solution then comes from the exact solver, as the least in a fixed order.

use crate::search::{Meter, Objective, Outcome, Stop, Table};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Cell, Frame, Matching, Mover, Puller, in_smallest_word, move_work};
use crate::sokoban::rate::{PlausiblePushes, size::size_class};
use crate::sokoban::solve::exact::{Measure, Solver, Trace};

/// The sets of boxes that the search may expand, over all layers: some hundredths of a second.
const MOST_EXPANDED: usize = 120_000;
/// A layer of pushes floods the floor for each set, and makes many more new ones.
const MOST_EXPANDED_BY_PUSHES: usize = 30_000;

/// The fewest pushes if the `objective` is that, else the fewest moves.
/// The level has no obstacle.
pub(in crate::sokoban) fn search(level: &Level, objective: Objective, meter: &mut Meter) -> Outcome<String> {
    let measure = if objective == Objective::Pushes { Measure::Pushes } else { Measure::Moves };
    let frame = Frame::of(level);
    let outcome = in_smallest_word!(frame.bits(), search_in(level, frame, measure, meter));
    outcome.unwrap_or_else(|stop| Outcome::Unknown { stop, lower_bound: 0 })
}

fn search_in<W: Bits>(
    level: &Level,
    frame: Frame,
    measure: Measure,
    meter: &mut Meter,
) -> Result<Outcome<String>, Stop> {
    let board = Board::<W>::new(level, frame);
    let most = if measure == Measure::Moves { MOST_EXPANDED } else { MOST_EXPANDED_BY_PUSHES };
    if let Some(depth) = gives_up_at(&board, measure, most / size_class(frame).div_ceil(8), meter)? {
        let distance = Matching::new(&board.floor, board.goals).bound(board.boxes).unwrap_or(0);
        return Ok(Outcome::Unknown { stop: Stop::States, lower_bound: distance.max(depth + 1) });
    }
    let routes = Solver::new(board).routes(measure, Trace::All, meter).map_err(|unfinished| unfinished.stop)?;
    let best = routes.map(|routes| routes.best(|counts| (counts.moves, counts.box_changes, counts.pushes)).0);
    Ok(best.map_or(Outcome::Unsolvable, |pushes| Outcome::Optimal(board.spell(&pushes))))
}

/// Grows layers from both ends, always the smaller. `None` if they meet or run out within `most`
/// expansions; else the cost that no solution is within.
fn gives_up_at<W: Bits>(
    board: &Board<W>,
    measure: Measure,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<u32>, Stop> {
    let Board { floor, goals, boxes, player } = *board;
    if boxes == goals {
        return Ok(None);
    }
    let (pushes, puller) = (PlausiblePushes::new(&floor, goals), Puller::new(&floor, floor.reached_from(boxes)));
    let settled =
        |players: W, boxes: W| if measure == Measure::Pushes { floor.region(players, boxes) } else { players };
    let roots = [(boxes, settled(W::one(player), boxes)), (goals, floor.cells & !goals)];
    // For each set of boxes: the player's cells from each end, and those new in the layer being built.
    let mut seen = Table::<W, ([W; 2], W)>::new();
    let mut layers = [0, 1].map(|end| {
        let ((boxes, players), mut cells) = (roots[end], [W::EMPTY; 2]);
        cells[end] = players;
        vec![(seen.add(boxes, (cells, W::EMPTY)), players)]
    });
    let (mut expanded, mut depth) = (0, 0);
    loop {
        let end = usize::from(layers[1].len() < layers[0].len());
        if layers[end].is_empty() {
            return Ok(None);
        } else if expanded >= most {
            return Ok(Some(depth));
        }
        expanded += layers[end].len();
        let (mut touched, mut arrivals) = (Vec::new(), Vec::new());
        for &(number, players) in &layers[end] {
            meter.expand()?;
            meter.work(move_work::<W>())?;
            let boxes = seen.nodes[number as usize].boxes;
            let mut arrive = |boxes: W, player: Cell| arrivals.push((boxes, W::one(player)));
            match end {
                0 => pushes.each(boxes, players, |push, after| arrive(after, push.from)),
                _ => puller.each(boxes, players, arrive),
            }
            if measure == Measure::Moves {
                arrivals.push((boxes, floor.around(players) & !boxes));
            }
            seen.reserve(arrivals.len(), 0, meter)?;
            for (boxes, players) in arrivals.drain(..) {
                let (Ok(number) | Err(number)) = seen.find_or_add(boxes, |_| true, || ([W::EMPTY; 2], W::EMPTY));
                let (cells, new) = &mut seen.nodes[number as usize].known;
                let players = players & !cells[end];
                if (players & cells[1 - end]).any() {
                    return Ok(None);
                } else if players.any() {
                    touched.extend((!new.any()).then_some(number));
                    *new |= players;
                    cells[end] |= players;
                }
            }
        }
        let finish = |number: u32| {
            let node = &mut seen.nodes[number as usize];
            let players = settled(std::mem::replace(&mut node.known.1, W::EMPTY), node.boxes);
            node.known.0[end] |= players;
            (number, players)
        };
        layers[end] = touched.into_iter().map(finish).collect();
        depth += 1;
    }
}
