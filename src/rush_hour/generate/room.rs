//! Jams on a designer's own board. Its walls and pieces stay where they are, and pieces are added.
//!
//! A Metropolis search adds and removes pieces. One flood prices every position of a cluster, and the
//! start is the best of those in which the given pieces stand where they were drawn.

use super::layout::is_in_the_box;
use crate::game::{Dice, Direction, Fate, Finding, Found, Request, Size, Spot, Tally, counted};
use crate::rush_hour::cluster::{Car, Graph, Halt, Jam};
use crate::rush_hour::level::{Level, Piece};
use crate::rush_hour::notation::layout_of;
use crate::rush_hour::rate::{self, has_shortcut, typical_moves, unless_too_large};
use crate::search::{Cancel, Limits, Meter, Outcome, Stop, sort};

/// The most positions of a candidate, for each failure of its slot up to a limit. Larger clusters are seldom deeper.
const CLUSTER_LIMIT: usize = 6_000;
const MOST_WIDENINGS: u32 = 8;
/// The most positions in which the bare room is shown to be stuck.
const PROOF_LIMIT: usize = 200_000;
/// The positions that a draw may flood, each candidate counting for a few more.
const MOST_WORK: usize = 3_000_000;
const WORK_PER_CANDIDATE: usize = 60;
const WORK_PER_TALLY_UNIT: usize = 5_000;
/// Candidates, none deeper than the best, that end a draw.
const PATIENCE: usize = 2_500;
/// What a move is worth, what a cluster loses by being as large as the limit, and the loss that halves
/// the chance of moving to a candidate.
const MOVE: i64 = 1000;
const FULL_SIZE: i64 = 3 * MOVE;
const HALVING: i64 = MOVE * 2 / 5;
/// The changes to pick from, as pieces taken off and pieces put on.
const CHANGES: [(usize, usize); 6] = [(0, 1), (0, 1), (1, 0), (1, 1), (1, 1), (2, 2)];
const TRIES_PER_PIECE: usize = 40;
/// With nothing asked for, draws spread over these lengths.
const MID_RANGE: (usize, usize) = (10, 20);

/// Whether a line of a file is meant as a row: it has an empty cell, or only walls and names in capitals.
pub(super) fn is_row(line: &str) -> bool {
    let is_prose = line.split_whitespace().any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1);
    let has_only_cells = line.chars().all(|c| !c.is_lowercase() || "ox".contains(c));
    !line.contains([':', ';', '`'])
        && !line.trim().is_empty()
        && (has_only_cells || !is_prose || line.contains(['.', '?']))
}

/// The room with a target, and whether that was drawn in it.
fn bare(rows: &[String]) -> Result<(Level, bool), Finding> {
    let plain = |symbol| match symbol {
        '?' | 'o' | '-' | '_' => '.',
        '#' => 'x',
        other => other,
    };
    let rows: Vec<String> = rows.iter().map(|row| row.chars().map(plain).collect()).collect();
    let (size, pieces, walls) = layout_of(&rows)?;
    if let Some(target) = ["X", "A"].iter().find_map(|name| pieces.iter().find(|piece| piece.name == *name)) {
        let (name, exit) = (target.name.clone(), if target.horizontal { Direction::Right } else { Direction::Down });
        return Level::new(size, pieces, walls, &name, exit).map(|level| (level, true));
    }
    let mut places: Vec<Spot> = size.spots().collect();
    sort::by_key(&mut places, |spot| ((2 * spot.row + 1).abs_diff(size.height), *spot));
    let with_target = places.into_iter().filter_map(|spot| {
        let pieces = pieces.iter().cloned().chain([Piece::new("A", spot, 2, true)]).collect();
        Level::new(size, pieces, walls.clone(), "A", Direction::Right).ok()
    });
    let level = with_target
        .into_iter()
        .find(|level| !level.is_solved() && crate::rush_hour::diagnosis::obstacle(level).is_none());
    let no_lane =
        || Finding::new("has no row in which a target could get out").help("draw the target as AA, or clear a row");
    level.map(|level| (level, false)).ok_or_else(no_lane)
}

/// The size of the board, unless no level can be made in `rows`.
pub(super) fn checked_size(rows: &[String]) -> Result<Size, Finding> {
    let (level, _) = bare(rows)?;
    let target = || level.pieces[level.target].spots();
    if let Some(obstacle) = crate::rush_hour::diagnosis::obstacle(&level) {
        return Err(Finding { message: format!("is stuck: {}", obstacle.message), ..obstacle });
    } else if level.is_solved() {
        return Err(Finding::new("has its target at the exit").at(target()).help("move it left, or up"));
    }
    let mut graph = Graph::default();
    graph.start(&Jam::of(&level).0);
    match graph.optimum(u32::MAX, PROOF_LIMIT, &mut Meter::new(&Limits::work(u64::MAX))) {
        Ok(None) => Err(Finding::new("is stuck as it is, and more pieces cannot free it").at(target())),
        _ => Ok(level.size),
    }
}

pub(super) fn impossibility(request: &Request, rows: &[String]) -> Option<String> {
    let (level, _) = bare(rows).ok()?;
    let (fewest, most) = request.pieces.unwrap_or((1, usize::MAX));
    let covered = level.walls.len() + level.pieces.iter().map(|piece| piece.length).sum::<usize>();
    let room_for = level.pieces.len() + (level.size.area() - covered).saturating_sub(1) / 2;
    let shown = counted(level.pieces.len(), "piece", "pieces");
    match () {
        _ if most < level.pieces.len() => {
            Some(format!("the room has {shown} with the target, more than `pieces` {most}"))
        }
        _ if fewest > room_for => Some(format!("the room has too little floor for {fewest} pieces")),
        _ if request.physical_set && !is_in_the_box(&Jam::of(&level).0) => {
            Some("the room shows pieces that the physical set lacks".to_owned())
        }
        _ => None,
    }
}

pub(super) fn draw(
    request: &Request,
    rows: &[String],
    dice: &mut Dice,
    tally: &mut Tally,
    cancel: &Cancel,
) -> Option<Found<Level>> {
    let (room, shows_target) = bare(rows).ok()?;
    let jam = Jam::of(&room).0;
    let given = jam.cars.iter().copied().filter(|car| shows_target || !car.is_target).collect();
    let (least, most) = (request.filters.min_moves.unwrap_or(1), request.filters.max_moves.unwrap_or(u32::MAX));
    let (low, high) = match request.score_range() {
        Some((lowest, highest)) => (typical_moves(lowest) as usize, typical_moves(highest.min(lowest + 15.0)) as usize),
        None => MID_RANGE,
    };
    let aim = (dice.between(low, high.max(low)) as u32).max(least).min(most);
    let limit = CLUSTER_LIMIT * (1 + request.slot.failures.min(MOST_WIDENINGS)) as usize;
    let meter = Meter::new(&Limits { cancel: cancel.clone(), ..Limits::work(u64::MAX) });
    let mut climb = Climb { request, room, given, aim, limit, graph: Graph::default(), dice, tally, meter, work: 0 };
    let found = climb.run(jam).ok()?;
    climb.tally.charge((climb.work / WORK_PER_TALLY_UNIT) as u64);
    found
}

/// A solvable start.
#[derive(Clone)]
struct SolvableJam {
    jam: Jam,
    moves: u32,
    worth: i64,
}

struct Climb<'a> {
    request: &'a Request,
    room: Level,
    given: Vec<Car>,
    /// The moves to reach.
    aim: u32,
    limit: usize,
    graph: Graph,
    dice: &'a mut Dice,
    tally: &'a mut Tally,
    meter: Meter,
    work: usize,
}

impl Climb<'_> {
    fn run(&mut self, bare: Jam) -> Result<Option<Found<Level>>, Stop> {
        let fewest = self.request.pieces.map_or(1, |(fewest, _)| fewest);
        let (mut current, mut best, mut stale) =
            (SolvableJam { jam: bare, moves: 0, worth: i64::MIN / 2 }, None::<SolvableJam>, 0);
        while self.work < MOST_WORK && stale < PATIENCE {
            stale += 1;
            let jam = self.changed(current.jam.clone());
            let Some(next) = self.priced(jam, fewest)? else { continue };
            if next.jam.cars.len() >= fewest && next.moves >= self.aim {
                if let Some(found) = self.finish(&next)? {
                    return Ok(Some(found));
                }
            } else {
                self.tally.record(Fate::TooEasy);
            }
            if next.jam.cars.len() >= fewest && best.as_ref().is_none_or(|best| next.moves > best.moves) {
                (best, stale) = (Some(next.clone()), 0);
            }
            if self.dice.accepts(current.worth - next.worth, HALVING) {
                current = next;
            }
        }
        // The aim was a wish: the best may still meet the request, or else shows how near it came.
        best.map_or(Ok(None), |best| self.finish(&best))
    }

    fn added(&self, jam: &Jam) -> Vec<usize> {
        (0..jam.cars.len()).filter(|&car| !jam.cars[car].is_target && !self.given.contains(&jam.cars[car])).collect()
    }

    fn changed(&mut self, mut jam: Jam) -> Jam {
        let (off, on) = self.dice.pick(&CHANGES);
        for _ in 0..off.min(self.added(&jam).len()) {
            let added = self.added(&jam);
            jam.cars.remove(self.dice.pick(&added));
        }
        let wanted = (jam.cars.len() + on).min(self.request.pieces.map_or(usize::MAX, |(_, most)| most));
        for _ in 0..on * TRIES_PER_PIECE {
            if jam.cars.len() >= wanted {
                break;
            }
            let (spot, length) = (jam.size.spot(self.dice.below(jam.size.area())), self.dice.pick(&[2, 2, 2, 3]));
            let (car, occupied) =
                (Car::of(&Piece::new("", spot, length, self.dice.chance(1, 2)), false), jam.occupied());
            let is_free = |spot: Spot| jam.size.contains(spot) && occupied[spot.row] >> spot.column & 1 == 0;
            // A lane that its own pieces fill would be a wall in disguise.
            let in_lane: u8 = jam.cars.iter().filter(|other| other.lane == car.lane).map(|other| other.length).sum();
            let has_play = in_lane + car.length < jam.lane_length(car.lane);
            if car.spots().all(is_free) && has_play && car.lane != jam.cars[jam.target()].lane {
                let mut more = jam.clone();
                more.insert(car);
                if !self.request.physical_set || is_in_the_box(&more) {
                    jam = more;
                }
            }
        }
        jam
    }

    /// The best start in the cluster of `jam`. Of a cluster too large to flood, that is `jam` itself.
    fn priced(&mut self, mut jam: Jam, fewest: usize) -> Result<Option<SolvableJam>, Stop> {
        self.graph.start(&jam);
        let optimum = self.graph.optimum(u32::MAX, self.limit, &mut self.meter);
        let is_whole = matches!(optimum, Ok(Some(_)))
            && unless_too_large(self.graph.complete(self.limit, &mut self.meter))?.is_some();
        let positions = if is_whole || optimum == Ok(None) { self.graph.len() } else { self.limit };
        self.work += WORK_PER_CANDIDATE + positions;
        let mut moves = match optimum {
            Ok(Some(moves)) => moves,
            Err(Halt::Stopped(stop)) => return Err(stop),
            refused => {
                self.tally.record(if refused.is_ok() { Fate::Unsolvable } else { Fate::TooLarge });
                return Ok(None);
            }
        };
        if is_whole {
            let (greatest, graph) = (self.graph.turn_around(&mut self.meter)?, &self.graph);
            let given =
                Vec::from_iter(jam.cars.iter().copied().enumerate().filter(|(_, car)| self.given.contains(car)));
            let is_as_drawn =
                |&position: &usize| given.iter().all(|&(index, car)| graph.offset(position, index) == car.offset);
            let has_ceiling = self.request.score_range().is_some() || self.request.filters.max_moves.is_some();
            let deepest = greatest.unwrap_or(0).min(if has_ceiling { self.aim } else { u32::MAX });
            let first_at = |moves| graph.layer(moves).filter(is_as_drawn).min_by(|&a, &b| graph.compare(a, b));
            if let Some((depth, position)) = (1..=deepest).rev().find_map(|depth| Some((depth, first_at(depth)?))) {
                graph.arrange(&mut jam, position);
                moves = depth;
            }
        }
        let lack = i64::from(moves.abs_diff(self.aim)) + fewest.saturating_sub(jam.cars.len()) as i64;
        Ok(Some(SolvableJam { jam, moves, worth: -lack * MOVE - FULL_SIZE * positions as i64 / self.limit as i64 }))
    }

    /// Takes off the added pieces that make no difference, unless a number is asked for, and rates the rest.
    fn finish(&mut self, start: &SolvableJam) -> Result<Option<Found<Level>>, Stop> {
        let mut jam = start.jam.clone();
        for car in self.added(&jam).into_iter().rev().filter(|_| self.request.pieces.is_none()) {
            let fewer = jam.without(car);
            let shortcut = has_shortcut(&fewer, start.moves, 8 * self.limit, &mut self.graph, &mut self.meter);
            if unless_too_large(shortcut)? == Some(false) {
                jam = fewer;
            }
        }
        self.work += 8 * self.limit;
        let level = self.level(&jam);
        let assessment = match rate::assess(&level, &mut self.meter) {
            Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } => assessment,
            Outcome::Unknown { stop, .. } => return Err(stop),
            Outcome::Unsolvable => return Ok(None),
        };
        if let Some(((lowest, highest), score)) = self.request.score_range().zip(assessment.facts.score) {
            let shift = i32::from(score < lowest) - i32::from(score > highest);
            let filters = &self.request.filters;
            let aim = start.moves.saturating_add_signed(shift).max(filters.min_moves.unwrap_or(1));
            self.aim = aim.min(filters.max_moves.unwrap_or(u32::MAX));
        }
        Ok(self.request.admits(&assessment.facts, self.tally).then(|| Found {
            family: level.family(),
            level,
            assessment,
        }))
    }

    /// The given pieces keep their names, and the others take the next free ones in reading order.
    fn level(&self, jam: &Jam) -> Level {
        let (mut level, target) = (self.room.clone(), jam.cars[jam.target()]);
        level.pieces[level.target].spot = target.lane_spot(target.offset);
        let mut added = Vec::from_iter(self.added(jam).into_iter().map(|car| jam.cars[car]));
        sort::by_key(&mut added, |car| car.lane_spot(car.offset));
        for car in added {
            let name = level.new_name(std::iter::empty());
            level.pieces.push(Piece::new(name, car.lane_spot(car.offset), car.length.into(), car.is_horizontal()));
        }
        let name = &self.room.pieces[self.room.target].name;
        Level::new(level.size, level.pieces, level.walls, name, level.exit).expect("pieces are only put on free cells")
    }
}
