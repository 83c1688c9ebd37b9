//! Levels for beginners, which teach one idea each.

use super::architect::Architect;
use super::site::{Room, pick_cell};
use super::{Drawn, Job, polish};
use crate::game::{Assessment, Axis, Fate, Found, Idea, Request, Tier};
use crate::search::sort;
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Push};
use crate::sokoban::notation::direction_of;
use crate::sokoban::rate::{self, Measured};
use crate::sokoban::solve::exact::Solver;
use crate::sokoban::solve::winnable::Winnable;

/// With more boxes, few rooms are small enough to try all their starts.
const MOST_BOXES: usize = 3;
const MOST_POSITIONS: usize = 3_000;
/// The sketches and the starts that one draw may try.
const MOST_SKETCHES: usize = 150;
const MOST_STARTS: usize = 3_000;
const STARTS_PER_TALLY_UNIT: usize = 50;
/// The rooms whose lessons compete at first. More would give the same few levels again and again.
const RIVALS: u32 = 6;
/// Below this score a level is too short for anything but plain pushing.
const LEAST_SCORE_FOR_AN_IDEA: f64 = 3.0;

pub(super) fn is_for_beginners(request: &Request) -> bool {
    request.score_range().is_some_and(|(_, highest)| Tier::of(highest) == Tier::Beginner)
}

/// The idea that is asked of a level for beginners, if the [`smallest`] such level will do.
pub(super) fn asked_for(job: &Job) -> Option<Idea> {
    job.request.filters.idea.filter(|_| is_for_beginners(job.request) && job.boxes <= MOST_BOXES && !job.request.fill)
}

/// Of the shortest starts of several rooms that need just `idea`, the one with the least floor and moves.
pub(super) fn smallest<W: Bits>(job: &mut Job, architect: &dyn Architect<W>, idea: Idea) -> Drawn {
    // The very smallest lessons are few. A slot that keeps meeting those of the pack reaches further.
    let failures = job.request.slot.failures;
    let rivals = (RIVALS - (failures / 2).min(RIVALS - 1)) as usize;
    let least_pushes = 2 + job.dice.below(1 + failures.min(12) as usize) as u32;
    let (mut winnable, mut lessons, mut tried) = (Winnable::new(), Vec::new(), 0);
    for _ in 0..MOST_SKETCHES {
        if lessons.len() == rivals || tried >= MOST_STARTS {
            break;
        }
        let Some(room @ Room { floor, goals }) = architect.sketch(job.dice) else { continue };
        tried += 1;
        if !winnable.search(&floor, goals, floor.cells, MOST_POSITIONS, &mut job.meter)? {
            continue;
        }
        // A box on a goal would only be in the way of the other lessons.
        let most_parked = if idea == Idea::LeaveGoal { job.on_goals } else { 0 };
        let starts = winnable.positions().iter().map(|node| (node.known.pushes, node.boxes, node.known.region));
        let mut starts =
            Vec::from_iter(starts.filter(|&(pushes, boxes, _)| {
                pushes >= least_pushes && (boxes & goals).count() as usize <= most_parked
            }));
        sort::ascending(&mut starts);
        for (_, boxes, region) in starts.into_iter().take(MOST_STARTS.saturating_sub(tried)) {
            tried += 1;
            let Some(player) = pick_cell(architect.entrances(&room, boxes, region), job.dice) else { continue };
            let board = Board { floor, goals, boxes, player: player.first() };
            if let Some(found) = lesson_on(job, architect, board, &winnable.solution(&board), idea)? {
                lessons.push(found);
                break;
            }
        }
    }
    job.tally.charge((tried / STARTS_PER_TALLY_UNIT) as u64);
    let bulk = |found: &Found<Level>| found.level.floor().count() + found.assessment.solution.moves as usize;
    Ok(lessons.into_iter().min_by_key(bulk))
}

/// `board`, which `path` solves, without its idle floor, if it needs just `idea` and every box has a part in it.
fn lesson_on<W: Bits>(
    job: &mut Job,
    architect: &dyn Architect<W>,
    board: Board<W>,
    path: &[Push],
    idea: Idea,
) -> Drawn {
    let moves_every_box = board.boxes.cells().all(|cell| path.iter().any(|push| push.from == cell));
    if !moves_every_box || !Solver::new(board).ideas(path, 4 * MOST_POSITIONS, &mut job.meter).are_just(idea) {
        job.tally.record(Fate::Dull);
        return Ok(None);
    }
    let needed = polish::trimmed(architect.site(), board, path).floor;
    let floor = architect.finished_floor(&Room { floor: board.floor, goals: board.goals }, needed);
    let level = architect.level(&Board { floor, ..board }, job.request.size);
    if !job.is_in_split(&level) {
        return Ok(None);
    }
    let Measured::Exact(assessment) = rate::exactly(&level, &mut job.meter)? else { return Ok(None) };
    // Less floor may call for another idea.
    Ok(job.filter(level, assessment).filter(|found| !is_muddled(job, &found.level, &found.assessment)))
}

/// Whether a level for beginners has another idea than the one that is asked for, or else that of its slot.
pub(super) fn is_muddled(job: &Job, level: &Level, assessment: &Assessment) -> bool {
    let Some((lowest, _)) = job.request.score_range().filter(|_| is_for_beginners(job.request)) else { return false };
    if let Some(idea) = job.request.filters.idea {
        return !assessment.facts.ideas.is_some_and(|ideas| ideas.are_just(idea));
    }
    // A level without any teaches to walk round a box.
    let turns: &[&[Idea]] = match job.boxes {
        1 if lowest < LEAST_SCORE_FOR_AN_IDEA => &[&[]],
        1 => &[&[], &[Idea::Detour]],
        _ => &[&[], &[Idea::MakeWay], &[Idea::Detour], &[Idea::LeaveGoal]],
    };
    shown(level, assessment) != turns[job.request.slot.choice(Axis::Lesson, turns.len())]
}

/// The ideas that the shortest solution of `level` shows, though another solution may do without them.
pub(super) fn shown(level: &Level, assessment: &Assessment) -> Vec<Idea> {
    let (mut position, mut leaves_goal) = (level.clone(), false);
    for direction in assessment.solution.text.chars().filter_map(direction_of) {
        leaves_goal |= position.step(direction).is_ok_and(|step| step.pushed) && position.is_goal(position.player());
    }
    let ideas = [
        // A push off a goal may lead away from all goals, but it is one idea.
        (Idea::Detour, assessment.rating.measure("detours") > Some(0.0) && !leaves_goal),
        (Idea::MakeWay, assessment.facts.box_changes.least() as usize > level.boxes().count()),
        (Idea::LeaveGoal, leaves_goal),
    ];
    ideas.into_iter().filter(|&(_, is_shown)| is_shown).map(|(idea, _)| idea).collect()
}
