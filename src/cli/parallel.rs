//! Work on many levels at once, with the results in the order of the input.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

/// Items that may be under way for each thread. It bounds memory, and is how far the other threads
/// can run ahead of one slow item.
const WINDOW: usize = 256;

/// Maps `items` by `work` on `threads` threads, and hands each result to `consume` as soon as those
/// before it are done. `items` is read lazily; it and `consume` stay on the calling thread. The
/// first error of `consume` ends the run.
pub fn in_order<T: Send, R: Send, E>(
    items: impl IntoIterator<Item = T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    if threads <= 1 {
        return items.into_iter().map(work).try_for_each(consume);
    }
    let mut items = items.into_iter().enumerate().fuse();
    let (submit, jobs) = mpsc::channel();
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    thread::scope(|scope| {
        // Both ends are dropped on the way out, which is what stops the workers.
        let (submit, (finish, results)) = (submit, mpsc::channel());
        let mut window: VecDeque<Option<R>> = VecDeque::new();
        let mut consumed = 0;
        loop {
            let item = if window.len() < WINDOW * threads { items.next() } else { None };
            let awaited = match item {
                Some((number, item)) => {
                    if number < threads {
                        let (finish, next_job, work) = (finish.clone(), &next_job, &work);
                        scope.spawn(move || {
                            while let Some((number, item)) = next_job()
                                && finish.send((number, catch_unwind(AssertUnwindSafe(|| work(item))))).is_ok()
                            {
                            }
                        });
                    }
                    submit.send((number, item)).expect("the queue outlives the scope");
                    window.push_back(None);
                    None
                }
                None if window.is_empty() => return Ok(()),
                None => results.recv().ok(),
            };
            for (number, result) in awaited.into_iter().chain(results.try_iter()) {
                window[number - consumed] = Some(result.unwrap_or_else(|panic| resume_unwind(panic)));
            }
            while let Some(result) = window.front_mut().and_then(Option::take) {
                window.pop_front();
                consumed += 1;
                consume(result)?;
            }
        }
    })
}

/// The same `items`, and how many of the `threads` each may use: more than one if they are few.
pub fn share_threads<T>(items: impl IntoIterator<Item = T>, threads: usize) -> (impl Iterator<Item = T>, usize) {
    let mut items = items.into_iter().fuse();
    let first: Vec<T> = items.by_ref().take(threads / 2 + 1).collect();
    let each = (threads / first.len().max(1)).max(1);
    (first.into_iter().chain(items), each)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_when_the_first_item_finishes_last() {
        let both_done = std::sync::Barrier::new(2);
        let work = |item: usize| {
            if item == 0 || item == 99 {
                both_done.wait();
            }
            item * 2
        };
        let mut seen = Vec::new();
        let keep = |result| {
            seen.push(result);
            Ok::<(), ()>(())
        };
        assert_eq!(in_order(0..100, 3, work, keep), Ok(()));
        assert!(seen.into_iter().eq((0..200).step_by(2)));
    }

    #[test]
    fn an_error_ends_an_endless_input_within_one_window() {
        let mut read = 0;
        let items = (0..).inspect(|_| read += 1);
        assert_eq!(in_order(items, 2, |item| item, |item| if item < 10 { Ok(()) } else { Err(item) }), Err(10));
        assert!(read <= 11 + 2 * WINDOW);
    }

    #[test]
    #[should_panic(expected = "item 5")]
    fn a_panic_in_a_worker_reaches_the_caller() {
        let _ = in_order(0..10, 2, |item| assert!(item != 5, "item 5"), Ok::<(), ()>);
    }

    #[test]
    fn few_items_share_the_spare_threads() {
        for (items, each) in [(0, 8), (1, 8), (3, 2), (4, 2), (5, 1), (50, 1)] {
            let (same, threads) = share_threads(0..items, 8);
            assert_eq!((same.count(), threads), (items, each));
        }
    }
}
