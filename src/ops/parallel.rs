//! Work on many levels at once, with the results in the order of the input.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::context::Context;
use crate::search::{Cancel, Limits, usable_threads};

/// Items that may be under way for each thread. It bounds memory, and is how far the other threads
/// can run ahead of one slow item.
const WINDOW: usize = 256;

/// How long to wait, once, to see whether the first lines of a pipe are all that it has.
const WAIT_FOR_END: Duration = Duration::from_millis(10);

/// What the work on one item may use.
pub struct Share {
    pub limits: Limits,
    /// More than one if the items are few.
    pub threads: usize,
}

/// Whether the next item can be had at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Prompt,
    /// Whoever writes the items may wait for the result of one before sending the next.
    Live,
}

type Items<T> = Box<dyn Iterator<Item = T> + Send>;
type Work<T, R> = Arc<dyn Fn(T, &Share) -> R + Send + Sync>;

/// The results of some work on each item, each as soon as those before it are done. Items are read lazily.
pub type InOrder<R> = Box<dyn Iterator<Item = R> + Send>;

/// Maps `items` by `work` on the threads of `context`.
pub fn in_order<T: Send + 'static, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    arrival: Arrival,
    context: &Context,
    work: impl Fn(T, &Share) -> R + Send + Sync + 'static,
) -> InOrder<R> {
    let (threads, limits) = (usable_threads(context.threads), context.limits.clone());
    let alone = Share { limits, threads };
    if threads == 1 {
        return Box::new(items.map(move |item| work(item, &alone)));
    }
    let mut items = items.fuse();
    let first: Vec<T> = items.by_ref().take(if arrival == Arrival::Live { 0 } else { 2 }).collect();
    if arrival == Arrival::Prompt && first.len() < 2 {
        return Box::new(first.into_iter().map(move |item| work(item, &alone)));
    }
    Box::new(Pool::new(Box::new(first.into_iter().chain(items)), arrival, Arc::new(work), alone))
}

enum Message<T, R> {
    /// From the thread that reads live items; `None` at their end.
    Read(thread::Result<Option<T>>),
    Done(usize, thread::Result<R>),
}

enum Source<T> {
    /// Read by the thread that takes the results.
    Here(Items<T>),
    /// Read by a thread of its own, which leaves a token here for each item that is under way.
    Apart(Receiver<()>),
    Ended,
}

struct Pool<T, R> {
    source: Source<T>,
    work: Work<T, R>,
    /// What all the workers together may use.
    whole: Share,
    is_dropped: Arc<AtomicBool>,
    submit: Option<Sender<(usize, T)>>,
    jobs: Arc<Mutex<Receiver<(usize, T)>>>,
    post: Sender<Message<T, R>>,
    messages: Receiver<Message<T, R>>,
    workers: Vec<thread::JoinHandle<()>>,
    /// The threads that one item may use, once it is known whether the items are few.
    threads_each: Option<usize>,
    window: VecDeque<Option<R>>,
    handed_over: usize,
}

impl<T: Send + 'static, R: Send + 'static> Pool<T, R> {
    fn new(items: Items<T>, arrival: Arrival, work: Work<T, R>, mut whole: Share) -> Self {
        let ((submit, jobs), (post, messages)) = (mpsc::channel(), mpsc::channel());
        let is_dropped = Arc::new(AtomicBool::new(false));
        let (dropped, cancel) = (Arc::clone(&is_dropped), whole.limits.cancel);
        whole.limits.cancel = Cancel::when(move || dropped.load(Ordering::Relaxed) || cancel.is_requested());
        let source = match arrival {
            Arrival::Prompt => Source::Here(items),
            Arrival::Live => Source::Apart(read_apart(items, WINDOW * whole.threads, post.clone())),
        };
        let (submit, jobs, (workers, window)) = (Some(submit), Arc::new(Mutex::new(jobs)), Default::default());
        Self {
            source,
            work,
            whole,
            is_dropped,
            submit,
            jobs,
            post,
            messages,
            workers,
            threads_each: None,
            window,
            handed_over: 0,
        }
    }

    /// Takes in one item or result, and tells whether there was any to wait for.
    fn receive(&mut self) -> bool {
        // Only the workers act on the answer, but a caller may learn of a request only on its own thread.
        self.whole.limits.cancel.is_requested();
        let message = match &mut self.source {
            Source::Here(items) if self.window.len() < WINDOW * self.whole.threads => {
                self.messages.try_recv().unwrap_or_else(|_| Message::Read(Ok(items.next())))
            }
            Source::Ended if self.window.is_empty() => return false,
            Source::Apart(_) if self.threads_each.is_none() && !self.window.is_empty() => {
                let Ok(message) = self.messages.recv_timeout(WAIT_FOR_END) else {
                    self.threads_each = Some(1);
                    return true;
                };
                message
            }
            _ => {
                let Ok(message) = self.messages.recv_timeout(Cancel::BETWEEN_ASKINGS) else { return true };
                message
            }
        };
        match message {
            Message::Read(Ok(Some(item))) => {
                let job = (self.handed_over + self.window.len(), item);
                self.submit.as_ref().and_then(|submit| submit.send(job).ok()).expect("the pool holds the queue");
                self.window.push_back(None);
                if self.window.len() > self.whole.threads / 2 {
                    self.threads_each.get_or_insert(1);
                }
            }
            Message::Read(Ok(None)) => {
                self.source = Source::Ended;
                self.threads_each.get_or_insert(self.whole.threads / self.window.len().max(1));
            }
            Message::Done(number, Ok(result)) => self.window[number - self.handed_over] = Some(result),
            Message::Read(Err(panic)) | Message::Done(_, Err(panic)) => resume_unwind(panic),
        }
        true
    }

    /// Starts a worker for each item under way, up to the number of threads.
    fn start_workers(&mut self) {
        while let Some(threads) = self.threads_each
            && self.workers.len() < self.whole.threads.min(self.window.len())
        {
            let (jobs, post, work) = (Arc::clone(&self.jobs), self.post.clone(), Arc::clone(&self.work));
            let (share, is_dropped) =
                (Share { limits: self.whole.limits.clone(), threads }, Arc::clone(&self.is_dropped));
            let next_job = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            self.workers.push(thread::spawn(move || {
                while let Some((number, item)) = next_job().filter(|_| !is_dropped.load(Ordering::Relaxed)) {
                    _ = post.send(Message::Done(number, catch_unwind(AssertUnwindSafe(|| work(item, &share)))));
                }
            }));
        }
    }
}

/// Posts `items` from a new thread, at most `ahead` of the tokens taken. That thread is not waited
/// for, since a pipe may never end.
fn read_apart<T: Send + 'static, R: Send + 'static>(
    mut items: Items<T>,
    ahead: usize,
    post: Sender<Message<T, R>>,
) -> Receiver<()> {
    let (leave_token, tokens) = mpsc::sync_channel(ahead);
    thread::spawn(move || {
        while leave_token.send(()).is_ok() {
            let item = catch_unwind(AssertUnwindSafe(|| items.next()));
            let is_last = !matches!(item, Ok(Some(_)));
            if post.send(Message::Read(item)).is_err() || is_last {
                break;
            }
        }
    });
    tokens
}

impl<T: Send + 'static, R: Send + 'static> Iterator for Pool<T, R> {
    type Item = R;

    fn next(&mut self) -> Option<R> {
        while self.window.front().is_none_or(Option::is_none) {
            self.receive().then(|| self.start_workers())?;
        }
        if let Source::Apart(tokens) = &self.source {
            _ = tokens.try_recv();
        }
        self.handed_over += 1;
        self.window.pop_front().flatten()
    }
}

impl<T, R> Drop for Pool<T, R> {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
        self.submit = None;
        // A panic in the work is caught, and posted in the place of its result.
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    fn on(threads: usize) -> Context {
        Context { threads, ..Context::default() }
    }

    #[test]
    fn results_keep_their_order_when_the_first_item_finishes_last() {
        for arrival in [Arrival::Prompt, Arrival::Live] {
            let both_done = std::sync::Barrier::new(2);
            let work = move |item: usize, _: &Share| {
                if item == 0 || item == 99 {
                    both_done.wait();
                }
                item * 2
            };
            assert!(in_order(0..2000, arrival, &on(3), work).eq((0..4000).step_by(2)));
        }
    }

    #[test]
    fn an_endless_input_is_read_at_most_one_window_ahead() {
        for arrival in [Arrival::Prompt, Arrival::Live] {
            let read = Arc::new(AtomicUsize::new(0));
            let counter = Arc::clone(&read);
            let items = (0..).inspect(move |_| _ = counter.fetch_add(1, Ordering::Relaxed));
            assert_eq!(in_order(items, arrival, &on(2), |item, _| item).nth(10), Some(10));
            assert!(read.load(Ordering::Relaxed) <= 11 + 2 * WINDOW);
        }
    }

    #[test]
    fn a_live_item_is_answered_before_the_next_is_sent() {
        for threads in [1, 2, 8] {
            let (send, items) = mpsc::channel();
            let mut results = in_order(items.into_iter(), Arrival::Live, &on(threads), |item: usize, _| item + 1);
            for item in 0..3 {
                send.send(item).unwrap();
                assert_eq!(results.next(), Some(item + 1));
            }
            drop(send);
            assert_eq!(results.next(), None);
        }
    }

    #[test]
    fn one_thread_or_one_item_starts_no_thread() {
        for (items, threads) in [(5, 1), (1, 8)] {
            let mut ids = in_order(0..items, Arrival::Prompt, &on(threads), |_, _| thread::current().id());
            assert!(ids.all(|id| id == thread::current().id()));
        }
    }

    #[test]
    fn dropping_the_results_cancels_the_work() {
        let endless_but_the_first = |item: usize, share: &Share| {
            while item > 0 && !share.limits.cancel.is_requested() {
                thread::yield_now();
            }
            item
        };
        assert_eq!(in_order(0..9, Arrival::Prompt, &on(2), endless_but_the_first).next(), Some(0));
    }

    #[test]
    fn the_thread_that_waits_goes_on_consulting_the_cancel() {
        let (caller, askings, mut context) = (thread::current().id(), AtomicUsize::new(0), on(2));
        context.limits.cancel = Cancel::when(move || {
            askings.fetch_add(usize::from(thread::current().id() == caller), Ordering::Relaxed) >= 6
        });
        let endless = |item: usize, share: &Share| {
            while !share.limits.cancel.is_requested() {
                thread::yield_now();
            }
            item
        };
        assert!(in_order(0..2, Arrival::Prompt, &context, endless).eq(0..2));
    }

    #[test]
    #[should_panic(expected = "item 5")]
    fn a_panic_in_a_worker_reaches_the_caller() {
        in_order(0..10, Arrival::Prompt, &on(2), |item, _| assert!(item != 5, "item 5")).for_each(drop);
    }

    #[test]
    fn few_items_share_the_spare_threads() {
        for (items, each) in [(0, 8), (1, 8), (3, 2), (4, 2), (5, 1), (50, 1)] {
            let shares: Vec<_> = in_order(0..items, Arrival::Prompt, &on(8), |_, share| share.threads).collect();
            assert_eq!(shares, vec![each; items]);
        }
    }
}
