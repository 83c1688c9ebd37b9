//! Levels that are too large to search whole: boxes are pulled off the goals, so the pulls in
//! reverse are a solution.

use std::cmp::Reverse;

use super::polish::trimmed;
use crate::game::Fate;
use crate::search::{Node, Stop, Table};
use crate::sokoban::bits::{Bits, Cell, Wide};
use crate::sokoban::board::{Board, Push};
use crate::sokoban::generate::job::{Drawn, Job};
use crate::sokoban::generate::site::{Room, Site, inside, pick_cell};
use crate::sokoban::matching::Matching;
use crate::sokoban::moves::Puller;
use crate::sokoban::rating::{self, Measured};

/// The positions that go on after each pull.
const BEAM_WIDTH: usize = 60;
/// The pulls without a better start after which the search ends.
const PATIENCE: u32 = 25;
const ROOMS_PER_DRAW: usize = 40;
/// The work of rating a level, which mostly runs into the limit of the exact measures.
const TALLY_UNITS_PER_RATING: u64 = 400;

pub(super) fn draw(job: &mut Job) -> Drawn {
    if inside(job.request.size).area() <= 128 { draw_in::<u128>(job) } else { draw_in::<Wide<8>>(job) }
}

fn draw_in<W: Bits>(job: &mut Job) -> Drawn {
    let site = Site::<W>::new(inside(job.request.size));
    let cells = (site.area() * 2 / 5).max(4 * job.boxes + 8);
    for _ in 0..ROOMS_PER_DRAW {
        let Some(room) = (0..50).find_map(|_| site.room(cells, job.boxes, job.dice)) else { break };
        let Some((board, path)) = pull_apart(&room, job)? else {
            job.tally.record(Fate::TooEasy);
            continue;
        };
        let board = trimmed(&site, board, &path);
        let level = site.level(&board, job.request.size);
        if job.is_in_split(&level) {
            job.tally.charge(TALLY_UNITS_PER_RATING);
            let assessment = match rating::exactly(&level, &mut job.meter)? {
                Measured::Exact(assessment) => assessment,
                _ => rating::estimated(&level, job.request.revision, &board.spell(&path), &mut job.meter)?,
            };
            return Ok(job.filter(level, assessment));
        }
    }
    Ok(None)
}

/// A start, and the pushes that solve it.
type Built<W> = (Board<W>, Vec<Push>);

#[derive(Clone, Copy)]
struct Pulled<W> {
    region: W,
    /// The push that undoes the last pull, and the position that it leads to.
    onward: Option<(Push, u32)>,
    box_changes: u32,
}

/// A beam search for a start whose boxes are off the goals and far from them, with its solution.
fn pull_apart<W: Bits>(room: &Room<W>, job: &mut Job) -> Result<Option<Built<W>>, Stop> {
    let Room { floor, goals } = *room;
    let (puller, matching) = (Puller::new(&floor, floor.cells), Matching::new(&floor, goals));
    let mut seen = Table::<W, Pulled<W>>::new();
    let mut beam: Vec<u32> =
        floor.regions(goals).map(|region| seen.add(goals, Pulled { region, onward: None, box_changes: 0 })).collect();
    let (mut best, mut stale) = ((i64::MIN, 0), 0);
    while !beam.is_empty() && stale < PATIENCE {
        let mut pulls: Vec<(i64, W, Cell, Pulled<W>)> = Vec::new();
        for &number in &beam {
            job.meter.poll()?;
            let Node { boxes, known: from } = seen.nodes[number as usize];
            puller.each_pull(boxes, from.region, |before, onto, direction| {
                let same_box =
                    from.onward.is_some_and(|(push, _)| push.from == floor.beside(onto, direction.opposite()));
                let onward = Some((Push { from: onto, direction: direction.opposite() }, number));
                let pulled = Pulled { onward, box_changes: from.box_changes + u32::from(!same_box), ..from };
                let distance = i64::from(matching.nearest_goals(before));
                let worth = 4 * distance - 24 * i64::from((before & goals).count()) - 5 * i64::from(pulled.box_changes);
                pulls.push((worth, before, floor.beside(onto, direction), pulled));
            });
        }
        pulls.sort_unstable_by_key(|&(worth, boxes, player, pulled)| {
            (Reverse(worth), boxes, player, pulled.onward.map(|(push, number)| (number, push.from)))
        });
        beam.clear();
        stale += 1;
        for (worth, boxes, player, pulled) in pulls {
            if beam.len() < BEAM_WIDTH && seen.find(boxes, |known| known.region.has(player)).is_none() {
                let region = floor.region(W::one(player), boxes);
                // A player who is shut in has no pulls left for the other boxes.
                if region.count() > 2 {
                    let number = seen.add(boxes, Pulled { region, ..pulled });
                    beam.push(number);
                    if worth > best.0 {
                        (best, stale) = ((worth, number), 0);
                    }
                }
            }
        }
    }
    let Node { boxes, known: start } = seen.nodes[best.1 as usize];
    let player = pick_cell(start.region, job.dice).map_or(0, W::first);
    let trail = std::iter::successors(start.onward, |&(_, number)| seen.nodes[number as usize].known.onward);
    let path = trail.map(|(push, _)| push).collect();
    Ok(((boxes & goals).count() as usize <= job.on_goals).then_some((Board { floor, goals, boxes, player }, path)))
}
