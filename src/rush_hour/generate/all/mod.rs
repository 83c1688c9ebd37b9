//! Every minimal jam of a board that is the hardest of its cluster, as in Michael Fogleman's database.
//!
//! ```text
//! the rows' pieces ─▶ one search back from the exit ─▶ peaks ─▶ one for a cluster, if minimal ─▶ rate
//!     lanes.rs           frames.rs, sweep.rs              peak.rs        offers.rs
//! ```

mod batch;
mod columns;
mod ends;
mod frames;
mod lanes;
mod offers;
mod peak;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, OnceLock, PoisonError};

use super::layout;
use crate::game::{Bound, Facts, Found, Request, Size, Tally, Verdict, counted};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::{Car, Jam};
use crate::rush_hour::rate::{self, highest_score};
use crate::search::{Cancel, Limits, Meter};
use crate::target::IS_DOWNLOADED;
use columns::{Columns, MAX_HEIGHT};
use ends::Ends;
use frames::{Board, MAX_WIDTH};
use lanes::{Choices, target_row};
use offers::Offers;
use sweep::Sweep;

/// One row or column more than 6x6 has a thousand times its positions.
const MAX_AREA: usize = 36;
/// 6x6 with two walls has over half as many, and takes hours.
const MAX_CHOICES: u64 = 4_000_000;
/// With more choices for the rows than this, a part has several.
const MAX_PARTS: u64 = 100_000;

/// The jams that meet a request, in parts that can be made in any order and on any thread.
pub(crate) struct Catalogue {
    request: Request,
    choices: Choices,
    /// From the number of a part to that of its first choice. Choices that follow each other are alike, and a long
    /// stride gives every stretch of the parts its share of the slow ones.
    stride: u64,
    tables: OnceLock<(Columns, Ends)>,
    /// Memory that no thread is using.
    idle: Mutex<Vec<(Sweep, Offers)>>,
}

impl Catalogue {
    /// For a `request` that the climb would take. Fails with the reason if its board is out of reach.
    pub fn new(request: &Request) -> Result<Self, String> {
        let Request { size, walls, .. } = *request;
        if IS_DOWNLOADED {
            return Err("this package lacks `strategy` all: make the list with the command line or Python".to_owned());
        } else if size.width > MAX_WIDTH || size.height > MAX_HEIGHT || size.area() > MAX_AREA {
            return Err(format!(
                "a {size} board is out of reach for `strategy` all, which takes up to {MAX_WIDTH} columns, \
                 {MAX_HEIGHT} rows and {MAX_AREA} cells"
            ));
        }
        let choices = Choices::new(size, walls);
        if choices.count() > MAX_CHOICES {
            let walls = counted(walls, "wall", "walls");
            return Err(format!(
                "a {size} board with {walls} is out of reach for `strategy` all: ask for fewer `walls`"
            ));
        }
        let parts = choices.count().min(MAX_PARTS);
        // Near the golden section, and with no factor in common, so that each choice comes once.
        let is_coprime = |stride: &u64| (2..=*stride).all(|factor| stride % factor + parts % factor > 0);
        let stride = (parts * 618 / 1000..).find(is_coprime).expect("one more than the parts has no factor of theirs");
        Ok(Self { request: request.clone(), choices, stride, tables: OnceLock::new(), idle: Mutex::default() })
    }

    pub fn parts(&self) -> usize {
        self.choices.count().min(MAX_PARTS) as usize
    }

    /// The levels of the part with this `number`, from 0. After a cancellation the result means nothing.
    pub fn part(&self, number: usize, cancel: &Cancel) -> Vec<Found<Level>> {
        let mut meter = Meter::new(&Limits { cancel: cancel.clone(), memory: usize::MAX, ..Limits::work(u64::MAX) });
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut sweep, mut offers) = idle().pop().unwrap_or_default();
        let (size, least, mut jams) = (self.request.size, self.least_moves(), Vec::new());
        let (columns, ends) = self.tables.get_or_init(|| {
            let columns = Columns::new(size);
            let ends = Ends::new(size, &columns);
            (columns, ends)
        });
        // The empty rows, which have the most positions and the dullest jams, come last.
        let first = (number as u64 + 1) * self.stride % self.parts() as u64;
        for choice in (first..self.choices.count()).step_by(self.parts()) {
            let rows = &self.choices.get(choice);
            let board = Board { size, rows, columns, ends };
            if choice == 0 && self.request.walls == 0 {
                jams.extend(Some(lone_target(size)).filter(|jam| self.may_want(jam, 1)));
            }
            let peaks = sweep.peaks(board, least, cancel);
            let Ok(listed) = offers.listed(board, peaks, &|jam, moves| self.may_want(jam, moves), &mut meter) else {
                break;
            };
            jams.extend(listed);
        }
        idle().push((sweep, offers));
        let rated = |jam| {
            let level = layout::level(jam);
            let assessment = rate::assess(&level, &mut meter).solution()?.clone();
            let is_wanted = self.request.admits(&assessment.facts, &mut Tally::default());
            is_wanted.then(|| Found { family: level.family(), level, assessment })
        };
        jams.iter().filter_map(rated).collect()
    }

    fn least_moves(&self) -> u32 {
        let lowest = self.request.score_range().map_or(0.0, |(lowest, _)| lowest);
        let for_score = (1..).take_while(|&moves| highest_score(moves) < lowest).count() as u32 + 1;
        self.request.filters.min_moves.unwrap_or(0).max(for_score)
    }

    /// Whether all that is known without a rating speaks for `jam`, which takes so many `moves`.
    fn may_want(&self, jam: &Jam, moves: u32) -> bool {
        let request = &self.request;
        let facts = Facts { moves: Bound::Exact(moves), ..Facts::default() };
        request.filters.judge(&facts) <= Verdict::Undecided
            && request.pieces.is_none_or(|(fewest, most)| (fewest..=most).contains(&jam.cars.len()))
            && (!request.physical_set || layout::is_in_the_box(jam))
            && (request.split.is_none() || request.wants_family(layout::level(jam).family()))
    }
}

/// The only minimal jam of one move. The sweep begins at two.
fn lone_target(size: Size) -> Jam {
    let target = Car { lane: target_row(size) as u8, offset: 0, length: 2, is_target: true };
    Jam { size, cars: vec![target], walls: Vec::new(), goal: size.width as u8 - 2 }
}
