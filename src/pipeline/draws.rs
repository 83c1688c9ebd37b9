//! Draws made ahead on many threads, and handed over in order.
//!
//! How many draws a slot needs is known only once they are judged. So the threads work on different
//! slots, each until it has a likely level, and share a slot only when there is nothing else to do.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::plan::Draw;
use crate::game::Tally;
use crate::search::Cancel;

/// Slots open at once: enough that one slow draw does not hold up thousands of quick ones.
pub(super) const WINDOW: usize = 4096;
/// Likely levels and running draws that one slot may have in stock, in case some are duplicates.
const STOCK: usize = 8;

/// What one draw gave.
pub(super) struct Drawn<T> {
    pub draw: Draw,
    pub found: Option<T>,
    pub tally: Tally,
}

type Work<T> = Box<dyn Fn(Draw, &mut Tally, &Cancel) -> Option<T> + Send + Sync>;

/// The draws of one slot.
struct SlotDraws<T> {
    next_to_start: Draw,
    next_to_hand_over: u32,
    running: usize,
    /// Finished draws that found something.
    likely: usize,
    finished: BTreeMap<u32, thread::Result<Drawn<T>>>,
}

struct Queue<T> {
    unopened: Box<dyn Iterator<Item = Draw> + Send>,
    slots: VecDeque<SlotDraws<T>>,
    /// The most slots that are open at once.
    window: usize,
    /// How many slots have been closed. A slot's position counts them too.
    closed: usize,
    /// Positions of the slots that certainly need another draw.
    starved: BTreeSet<usize>,
    stopped: bool,
}

impl<T> Queue<T> {
    /// The most useful draw to start, and the position of its slot.
    fn start(&mut self, threads: usize) -> Option<(usize, Draw)> {
        let offset = (self.doubtful_first())
            .or_else(|| Some(self.starved.first()? - self.closed))
            .or_else(|| self.open())
            .or_else(|| self.least_stocked(threads))?;
        self.starved.remove(&(self.closed + offset));
        let slot = &mut self.slots[offset];
        let draw = slot.next_to_start;
        slot.next_to_start.attempt += 1;
        slot.running += 1;
        Some((self.closed + offset, draw))
    }

    /// While the very first slot keeps failing, the request may be hopeless: all threads find out.
    fn doubtful_first(&self) -> Option<usize> {
        let slot = self.slots.front().filter(|_| self.closed == 0)?;
        (slot.likely == 0 && slot.next_to_hand_over % Draw::ROUND >= 4 && slot.finished.len() < WINDOW).then_some(0)
    }

    fn open(&mut self) -> Option<usize> {
        let first = (self.slots.len() < self.window).then(|| self.unopened.next())??;
        let finished = BTreeMap::new();
        self.slots.push_back(SlotDraws {
            next_to_start: first,
            next_to_hand_over: first.attempt,
            running: 0,
            likely: 0,
            finished,
        });
        Some(self.slots.len() - 1)
    }

    fn least_stocked(&self, threads: usize) -> Option<usize> {
        (self.slots.iter().enumerate().take(2 * threads))
            .filter(|(_, slot)| slot.likely + slot.running < STOCK.max(threads) && slot.finished.len() < WINDOW)
            .min_by_key(|(_, slot)| (slot.likely, slot.running))
            .map(|(offset, _)| offset)
    }

    fn note_if_starved(&mut self, offset: usize) {
        if self.slots[offset].likely + self.slots[offset].running == 0 {
            self.starved.insert(self.closed + offset);
        }
    }
}

/// The draws of a row of slots. Its threads end when it is dropped.
pub(super) struct Draws<T> {
    shared: Arc<Shared<T>>,
    workers: Vec<thread::JoinHandle<()>>,
}

impl<T: Send + 'static> Draws<T> {
    /// Starts making draws by `work` on `threads` threads, for a `window` of slots at a time. `firsts` has the first draw of each slot.
    pub fn start(
        firsts: impl Iterator<Item = Draw> + Send + 'static,
        work: impl Fn(Draw, &mut Tally, &Cancel) -> Option<T> + Send + Sync + 'static,
        threads: usize,
        window: usize,
        cancel: &Cancel,
    ) -> Self {
        let (unopened, slots, starved) = (Box::new(firsts), VecDeque::new(), BTreeSet::new());
        let shared = Arc::new(Shared {
            queue: Mutex::new(Queue { unopened, slots, window, closed: 0, starved, stopped: false }),
            work: Box::new(work),
            threads,
            cancel: cancel.clone(),
            wanted_from: Arc::default(),
            more_to_start: Condvar::new(),
            front_finished: Condvar::new(),
        });
        let spawn = |_| {
            let shared = Arc::clone(&shared);
            thread::spawn(move || shared.keep_drawing())
        };
        Self { workers: (0..if threads > 1 { threads } else { 0 }).map(spawn).collect(), shared }
    }

    /// The next draw of the current slot, or `None` after a cancellation.
    pub fn next(&self) -> Option<Drawn<T>> {
        self.shared.next()
    }

    /// Goes on to the next slot.
    pub fn close_slot(&self) {
        self.shared.close_slot();
    }
}

impl<T> Drop for Draws<T> {
    fn drop(&mut self) {
        self.shared.lock().stopped = true;
        self.shared.wanted_from.store(usize::MAX, Ordering::Relaxed);
        self.shared.more_to_start.notify_all();
        // A panic in a draw is caught, and handed over in its place.
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}

/// What the threads that draw share with the one that judges.
struct Shared<T> {
    queue: Mutex<Queue<T>>,
    work: Work<T>,
    threads: usize,
    cancel: Cancel,
    /// Running draws of the slots before this position are no longer wanted.
    wanted_from: Arc<AtomicUsize>,
    more_to_start: Condvar,
    front_finished: Condvar,
}

impl<T> Shared<T> {
    fn next(&self) -> Option<Drawn<T>> {
        let mut queue = self.lock();
        let result = loop {
            if let Some(slot) = queue.slots.front_mut()
                && let Some(result) = slot.finished.remove(&slot.next_to_hand_over)
            {
                slot.next_to_hand_over += 1;
                break result;
            }
            if let Some(slot) = queue.slots.front_mut() {
                // The caller asks again, so whatever it was handed before was not good enough.
                slot.likely = slot.finished.values().filter(|result| is_likely(result)).count();
                queue.note_if_starved(0);
            }
            queue = if self.threads > 1 {
                self.more_to_start.notify_all();
                let (queue, wait) = self
                    .front_finished
                    .wait_timeout(queue, Cancel::BETWEEN_ASKINGS)
                    .unwrap_or_else(PoisonError::into_inner);
                if wait.timed_out() && self.cancel.is_requested() {
                    return None;
                }
                queue
            } else {
                let (position, draw) = queue.start(1).expect("a slot is open");
                self.draw(queue, position, draw)
            };
        };
        drop(queue);
        let drawn = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
        (!self.cancel.is_requested()).then_some(drawn)
    }

    fn close_slot(&self) {
        let mut queue = self.lock();
        let position = queue.closed;
        queue.slots.pop_front();
        queue.starved.remove(&position);
        queue.closed += 1;
        self.wanted_from.store(queue.closed, Ordering::Relaxed);
        self.more_to_start.notify_one();
    }

    fn keep_drawing(&self) {
        let mut queue = self.lock();
        while !queue.stopped {
            queue = match queue.start(self.threads) {
                Some((position, draw)) => self.draw(queue, position, draw),
                None => self.more_to_start.wait(queue).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }

    /// Makes one draw with the queue unlocked.
    fn draw(&self, queue: MutexGuard<'_, Queue<T>>, position: usize, draw: Draw) -> MutexGuard<'_, Queue<T>> {
        drop(queue);
        let (wanted_from, cancel) = (self.wanted_from.clone(), self.cancel.clone());
        let cancel = Cancel::when(move || position < wanted_from.load(Ordering::Relaxed) || cancel.is_requested());
        let result = panic::catch_unwind(AssertUnwindSafe(|| {
            let mut tally = Tally::default();
            Drawn { draw, found: (self.work)(draw, &mut tally, &cancel), tally }
        }));
        let mut queue = self.lock();
        if let Some(offset) = position.checked_sub(queue.closed) {
            let slot = &mut queue.slots[offset];
            slot.running -= 1;
            slot.likely += usize::from(is_likely(&result));
            slot.finished.insert(draw.attempt, result);
            queue.note_if_starved(offset);
            if offset == 0 {
                self.front_finished.notify_one();
            }
        }
        queue
    }

    fn lock(&self) -> MutexGuard<'_, Queue<T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a draw is likely to end the work on its slot, as a panic does too.
fn is_likely<T>(result: &thread::Result<Drawn<T>>) -> bool {
    result.as_ref().map_or(true, |drawn| drawn.found.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn firsts(slots: usize) -> impl Iterator<Item = Draw> + Send {
        (1..=slots).map(|slot| Draw { slot, attempt: 0 })
    }

    #[test]
    fn draws_come_in_order_on_any_number_of_threads() {
        // Odd attempts find something, and a slot is content with attempt number `slot % 7` or later.
        let work = |draw: Draw, _: &mut Tally, _: &Cancel| (draw.attempt % 2 == 1).then_some(draw.number());
        for threads in [1, 2, 5] {
            let draws = Draws::start(firsts(2 * WINDOW), work, threads, WINDOW, &Cancel::default());
            for slot in 1..=2 * WINDOW {
                for attempt in 0..=(slot as u32 % 7) | 1 {
                    let (drawn, draw) = (draws.next().unwrap(), Draw { slot, attempt });
                    assert_eq!((drawn.draw, drawn.found), (draw, (attempt % 2 == 1).then_some(draw.number())));
                }
                draws.close_slot();
            }
        }
    }

    #[test]
    fn draws_that_are_no_longer_wanted_are_cancelled() {
        let endless_but_the_first = |draw: Draw, _: &mut Tally, cancel: &Cancel| {
            while draw.number() != 1_000_000 && !cancel.is_requested() {
                thread::yield_now();
            }
            Some(())
        };
        let first = Draws::start(firsts(9), endless_but_the_first, 3, WINDOW, &Cancel::default()).next();
        assert_eq!(first.unwrap().found, Some(()));
    }

    #[test]
    fn the_thread_that_waits_consults_the_cancel() {
        let caller = thread::current().id();
        let endless = |_: Draw, _: &mut Tally, cancel: &Cancel| {
            while !cancel.is_requested() {
                thread::yield_now();
            }
            Some(())
        };
        let cancel = Cancel::when(move || thread::current().id() == caller);
        assert!(Draws::start(firsts(3), endless, 2, WINDOW, &cancel).next().is_none());
    }

    #[test]
    #[should_panic = "a broken generator"]
    fn a_panic_in_a_draw_reaches_the_caller() {
        let work = |_: Draw, _: &mut Tally, _: &Cancel| -> Option<()> { panic!("a broken generator") };
        Draws::start(firsts(3), work, 2, WINDOW, &Cancel::default()).next();
    }
}
