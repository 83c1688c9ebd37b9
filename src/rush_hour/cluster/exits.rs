//! The *exits* of a jam's lanes: the solved positions in which the target can back up, whichever cluster
//! they lie in. Every solution of every arrangement of those lanes ends in one.
//!
//! They are built one car at a time. A *draft* is the set of slots that the cars so far leave open, in
//! which a placed car keeps only its own. So a finished draft is a position.

use std::mem;

use super::jam::Jam;
use super::slots::{OVERLAPS_FROM, OVERLAPS_UP_TO, SIBLINGS, Set, SlotTables, Span, members};
use crate::search::bits::array_of;
use crate::search::grow;

/// The drafts that there may be on the way, for each exit that is allowed.
const DRAFTS_PER_EXIT: usize = 3;

#[derive(Default)]
pub(super) struct Exits {
    drafts: Vec<u64>,
    next: Vec<u64>,
    /// The cars to place, each after its rank.
    order: Vec<(u32, usize)>,
}

impl Exits {
    /// The exits of `jam`, unless there are more than `limit`, or too many drafts on the way. That
    /// depends on the order of the cars, so generated jams rest on it.
    pub fn list<const N: usize>(&mut self, jam: &Jam, tables: &SlotTables, limit: usize) -> Option<&mut [Set<N>]> {
        let (target, slots) = (jam.target(), AllSlots::<N>::of(&tables.spans));
        let backed_up = if jam.goal == 0 { 1 } else { jam.goal - 1 };
        let [Some(goal), Some(behind)] = [jam.goal, backed_up].map(|offset| tables.spans[target].slot(offset)) else {
            return Some(&mut []);
        };
        let room_behind = left_open::<N>(jam, tables, behind);
        let mut first = and(and(slots.all, left_open(jam, tables, goal)), room_behind);
        first[goal / 64] |= 1 << (goal % 64);
        if !slots.has_room_for_all(first) {
            return Some(&mut []);
        }
        // Cars with few places go first, and long ones before short ones, which keeps the drafts few.
        let places = |car: usize| and(first, slots_of(tables.spans[car]));
        let rank = |car: usize| {
            let count: u32 = places(car).iter().map(|word| word.count_ones()).sum();
            2 * count + u32::from(jam.cars[car].length == 2)
        };
        self.order.clear();
        self.order.extend((0..jam.cars.len()).filter(|&car| car != target).map(|car| (rank(car), car)));
        self.order.sort_unstable();
        grow(&mut self.drafts, N);
        self.drafts[..N].copy_from_slice(&first);
        let mut count = 1;
        for &(_, car) in &self.order {
            grow(&mut self.next, count * usize::from(tables.spans[car].count) * N);
            let (drafts, next) = (&self.drafts.as_chunks::<N>().0[..count], self.next.as_chunks_mut::<N>().0);
            count = 0;
            for open in members(places(car)).map(|slot| left_open(jam, tables, slot)) {
                for &draft in drafts {
                    let placed = and(draft, open);
                    next[count] = placed;
                    count += usize::from(slots.has_room_for_all(placed));
                }
            }
            mem::swap(&mut self.drafts, &mut self.next);
            if count > limit.saturating_mul(DRAFTS_PER_EXIT) {
                return None;
            } else if count == 0 {
                break;
            }
        }
        (count <= limit).then(|| &mut self.drafts.as_chunks_mut().0[..count])
    }
}

/// The slots of all the cars.
struct AllSlots<const N: usize> {
    all: Set<N>,
    /// The highest of each car.
    highest: Set<N>,
}

impl<const N: usize> AllSlots<N> {
    fn of(spans: &[Span]) -> Self {
        let (mut all, mut highest) = ([0; N], [0; N]);
        for span in spans {
            all[span.first / 64] |= span.mask();
            highest[span.first / 64] |= span.mask() & !(span.mask() >> 1);
        }
        Self { all, highest }
    }

    /// Whether every car has a slot in `draft`. Any lower slot of a car carries into its highest.
    #[inline(always)]
    fn has_room_for_all(&self, draft: Set<N>) -> bool {
        let homeless = |word: usize| {
            let lower = self.all[word] ^ self.highest[word];
            self.highest[word] & !(((draft[word] & lower) + lower) | draft[word])
        };
        (0..N).fold(0, |any, word| any | homeless(word)) == 0
    }
}

/// The slots that a car in `slot` leaves open: that one, and those of other cars that it neither
/// overlaps nor has passed in its lane.
#[inline(always)]
fn left_open<const N: usize>(jam: &Jam, tables: &SlotTables, slot: usize) -> Set<N> {
    let (car, row) = (usize::from(tables.cars[slot]), &tables.rows::<N>()[slot]);
    let mut out_of_bounds = row[OVERLAPS_FROM];
    for later in (car + 1..jam.cars.len()).take_while(|&later| jam.cars[later].lane == jam.cars[car].lane) {
        out_of_bounds[tables.spans[later].first / 64] |= tables.spans[later].mask();
    }
    let mut open: Set<N> = array_of(0, |word| !(row[OVERLAPS_UP_TO][word] & out_of_bounds[word] | row[SIBLINGS][word]));
    open[slot / 64] |= 1 << (slot % 64);
    open
}

fn slots_of<const N: usize>(span: Span) -> Set<N> {
    array_of(0, |word| if word == span.first / 64 { span.mask() } else { 0 })
}

#[inline(always)]
fn and<const N: usize>(a: Set<N>, b: Set<N>) -> Set<N> {
    array_of(0, |word| a[word] & b[word])
}
