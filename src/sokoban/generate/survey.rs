//! Pricing the starts of a room: one search back from its goals serves them all.

use std::cmp::Reverse;

use super::Job;
use super::aim::{Aim, effort};
use super::architect::Architect;
use super::site::Room;
use crate::game::Fate;
use crate::search::{Stop, sort};
use crate::sokoban::bitboard::{Bits, Board, Floor, Push};
use crate::sokoban::solve::winnable::{PushLayers, Winnable};

/// No room may have more winnable positions.
pub(super) const MOST_POSITIONS: usize = 150_000;
/// The box changes that are assumed for each 100 pushes of a room of which only the pushes were counted.
const CHANGES_PERCENT: u32 = 33;
/// A level of more pushes takes so many rooms that a full search for the best start of the last costs little.
const FEW_PUSHES: u32 = 36;

/// What the best start of a room offers.
#[derive(Clone, Copy)]
pub(super) struct Price {
    pub pushes: u32,
    pub changes: u32,
    pub disorder: u64,
}

#[derive(Clone, Copy)]
pub(super) struct PricedStart<W> {
    pub boxes: W,
    /// Where the player may stand.
    pub entrances: W,
    pub price: Price,
}

/// A room that has been searched, and has a start.
#[derive(Clone, Copy)]
pub(super) struct Surveyed<W> {
    pub room: Room<W>,
    pub positions: usize,
    pub price: Price,
    /// `None` for a room that lacks pushes, and so was not searched in full.
    pub start: Option<PricedStart<W>>,
}

pub(super) struct Surveyor<'a, W> {
    architect: &'a dyn Architect<W>,
    /// Holds the room that was last searched in full.
    winnable: Winnable<W>,
    /// Only where pushes alone can turn a room down.
    by_pushes: Option<PushLayers>,
    /// The solution of the last start, if only its room's pushes were counted.
    quick_path: Option<Vec<Push>>,
    /// The positions of all searches, weighed by the width of the word.
    pub work: usize,
}

impl<'a, W: Bits> Surveyor<'a, W> {
    pub fn new(architect: &'a dyn Architect<W>, job: &Job, aim: &Aim) -> Self {
        let counts_pushes_first =
            W::WORDS == 1 && architect.ignores_looks() && job.on_goals == 0 && aim.lacks_pushes(0);
        Self {
            architect,
            winnable: Winnable::new(),
            by_pushes: counts_pushes_first.then(PushLayers::default),
            quick_path: None,
            work: 0,
        }
    }

    pub fn counts_pushes_first(&self) -> bool {
        self.by_pushes.is_some()
    }

    /// The room with its best start, or why it has none: it is too large if it has above `most` positions.
    pub fn survey(
        &mut self,
        room: Room<W>,
        most: usize,
        job: &mut Job,
        aim: &Aim,
    ) -> Result<Result<Surveyed<W>, Fate>, Stop> {
        let (most, mut counted) = (most.min(MOST_POSITIONS), None);
        let (floor, goals) = (room.floor.narrowed(), room.goals.word(0));
        if let Some(by_pushes) = &mut self.by_pushes
            && let Some(positions) = by_pushes.search(&floor, goals, floor.cells, most)
        {
            self.work += positions;
            if positions > most {
                return Ok(Err(Fate::TooLarge));
            }
            let Some((pushes, boxes, region)) = deepest_start(by_pushes, &floor, goals) else {
                return Ok(Err(Fate::TooEasy));
            };
            if aim.lacks_pushes(pushes) {
                let price = Price { pushes, changes: pushes * CHANGES_PERCENT / 100, disorder: 0 };
                return Ok(Ok(Surveyed { room, positions, price, start: None }));
            }
            if pushes <= FEW_PUSHES && !aim.has_ceiling && job.request.filters.min_box_changes.is_none() {
                let path = by_pushes.solution(&Board { floor, goals, boxes, player: region.first() }, pushes);
                let changes = floor.box_changes(&path).max(1);
                // This path has about one change more than the best, though often not if it has few.
                let changes = changes - usize::from(changes > job.boxes + 2 || job.dice.chance(1, 3));
                let price = Price { pushes, changes: changes as u32, disorder: 0 };
                let [boxes, region] = [boxes, region].map(|set| W::from_words(|_| set));
                let start = PricedStart { boxes, entrances: self.architect.entrances(&room, boxes, region), price };
                self.quick_path = Some(path);
                return Ok(Ok(Surveyed { room, positions, price, start: Some(start) }));
            }
            counted = Some(positions);
        }
        if !self.search(&room, if counted.is_some() { MOST_POSITIONS } else { most }, job)? {
            return Ok(Err(Fate::TooLarge));
        }
        let positions = counted.unwrap_or(self.winnable.positions().len());
        let surveyed = |start: PricedStart<W>| Surveyed { room, positions, price: start.price, start: Some(start) };
        Ok(self.best_start(&room, job, aim).map(surveyed).ok_or(Fate::TooEasy))
    }

    /// Searches a room in full that has been surveyed before, and gives its best start.
    pub fn revisit(&mut self, room: &Room<W>, job: &mut Job, aim: &Aim) -> Result<Option<PricedStart<W>>, Stop> {
        Ok(self.search(room, MOST_POSITIONS, job)?.then(|| self.best_start(room, job, aim)).flatten())
    }

    /// A push-optimal solution of `board`, which is the last start that was given.
    pub fn solution(&mut self, board: &Board<W>) -> Vec<Push> {
        self.quick_path.take().unwrap_or_else(|| self.winnable.solution(board))
    }

    fn search(&mut self, room: &Room<W>, most: usize, job: &mut Job) -> Result<bool, Stop> {
        self.quick_path = None;
        let complete = self.winnable.search(&room.floor, room.goals, room.floor.cells, most, &mut job.meter)?;
        self.work += self.winnable.positions().len().min(most) * W::WORDS.div_ceil(2);
        Ok(complete)
    }

    /// The start that comes nearest to the aim. Every tie is broken by the position itself, so the
    /// order of the search plays no part.
    fn best_start(&self, room: &Room<W>, job: &Job, aim: &Aim) -> Option<PricedStart<W>> {
        let (mut best, mut least) = (None, u64::MAX);
        for node in self.winnable.positions().iter().rev() {
            let (boxes, way) = (node.boxes, &node.known);
            let (pushes, changes) = (way.pushes, way.box_changes);
            // Pushes only fall from here on.
            if aim.shortfall(pushes, pushes) > least {
                break;
            }
            let off_aim = aim.shortfall(pushes, changes) + u64::from(aim.excess(pushes, changes) / 2);
            if off_aim > least || (boxes & room.goals).count() as usize > job.on_goals || pushes > aim.max_pushes {
                continue;
            }
            let disorder = self.architect.disorder(room, boxes, (least - off_aim).saturating_add(1));
            let effort = i64::from(effort(pushes, changes));
            let surplus = if aim.has_ceiling { effort } else { -effort };
            let rank = (off_aim + disorder, surplus, Reverse(changes), boxes, way.region);
            // A start with a single push to make would open with a push that adds nothing.
            if best.is_none_or(|(best, _)| rank < best) && room.floor.count_pushes(boxes, way.region) > 1 {
                let (entrances, price) =
                    (self.architect.entrances(room, boxes, way.region), Price { pushes, changes, disorder });
                if entrances.any() {
                    (best, least) = (Some((rank, PricedStart { boxes, entrances, price })), rank.0);
                }
            }
        }
        best.map(|(_, start)| start)
    }
}

/// The pushes, the boxes and the player's region of a start with no box on a goal and a choice of first pushes.
/// The boxes break ties, so the order of the search plays no part.
fn deepest_start(by_pushes: &PushLayers, floor: &Floor<u64>, goals: u64) -> Option<(u32, u64, u64)> {
    let has_choice = |boxes: u64, players: u64| floor.count_pushes(boxes, players) > 1;
    (0..by_pushes.layers()).rev().find_map(|pushes| {
        let mut sets = Vec::from_iter(by_pushes.layer(pushes).filter(|&(boxes, _)| boxes & goals == 0));
        sort::ascending(&mut sets);
        sets.into_iter().filter(|&(boxes, players)| has_choice(boxes, players)).find_map(|(boxes, players)| {
            let region = floor.regions(boxes).find(|&region| region & players != 0 && has_choice(boxes, region))?;
            Some((pushes, boxes, region))
        })
    })
}
