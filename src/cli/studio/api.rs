//! The questions that the page may ask, and what each may cost.
//!
//! A question has types of its own, with no field for a path. The requests for `ops` are built
//! here, so nothing that a browser sends can name a file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use levelsmith::draw::Sketch;
use levelsmith::ops::{Context, PackFile};
use levelsmith::{Cancel, Limits};
use serde::Deserialize;
use serde_json::{Value, json};

use super::boards::{self, Answer, Board};
use super::offers::{self, Wish};
use super::pack::{self, Pack};

/// As many as one page runs: the verdict, its remarks, an overlay, the list, and offers or a hint.
const MOST_SEARCHES: usize = 5;
/// One question may take so many times the time limit of one level.
const TIME_LIMITS_FOR_QUESTION: u32 = 2;
/// An export solves a whole pack.
const TIME_LIMITS_FOR_EXPORT: u32 = 12;
/// The part of the time limit for a level that is not the one in hand.
const GLANCE: u32 = 10;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Question {
    Ping {},
    Open {},
    Save { pack: Pack, version: String, accepts_loss: bool },
    Export { pack: Pack, format: String },
    Read { text: String },
    Sketch { level: Board },
    Rate { level: Board },
    Glance { level: Board },
    Validate { level: Board },
    Walls { level: Board },
    Hint { level: Board, after: String, solution: Option<String> },
    Improve { level: Board, max_score: Option<f64>, seed: u32 },
    Choices { wish: Wish },
    Generate { wish: Wish },
}

pub struct Api {
    /// Locked while it is read or saved, so that of two tabs one finds the other's change.
    file: Mutex<Option<PackFile>>,
    threads: usize,
    limits: Limits,
    searches: Turns,
}

impl Api {
    pub fn new(file: Option<PackFile>, threads: usize, limits: Limits) -> Self {
        Self { file: Mutex::new(file), threads, limits, searches: Turns::new(MOST_SEARCHES) }
    }

    /// Waits for a save that is under way, and allows no other.
    pub fn close(&self) {
        self.file().take();
    }

    /// A search stops once the answer `is_unwanted`. One for offers sends what it has so far to `interim`.
    pub fn answer(&self, question: Question, is_unwanted: Arc<AtomicBool>, interim: Sender<Value>) -> Answer {
        let search = |time_limits, search: &dyn Fn(Context) -> Answer| {
            let _turn = self.searches.take();
            search(self.context(time_limits, is_unwanted))
        };
        let usual = TIME_LIMITS_FOR_QUESTION;
        match question {
            Question::Ping {} => Ok(Value::Null),
            Question::Open {} => pack::open(self.file().as_ref()),
            Question::Save { pack, version, accepts_loss } => {
                pack.save(self.file().as_mut().ok_or("the studio has no file to save to")?, version, accepts_loss)
            }
            Question::Export { pack, format } => {
                search(TIME_LIMITS_FOR_EXPORT, &|context| pack.export(&format, glancing(context)))
            }
            Question::Read { text } => boards::read(text),
            Question::Sketch { level } => Ok(json!(Sketch::of(&level.record()))),
            Question::Rate { level } => search(usual, &|context| level.rate(context)),
            Question::Glance { level } => search(usual, &|context| level.rate(glancing(context))),
            Question::Validate { level } => search(usual, &|context| level.validate(context)),
            Question::Walls { level } => search(usual, &|context| level.walls(&context.limits)),
            Question::Hint { level, after, solution } => {
                search(usual, &|context| level.hint(&after, solution.clone(), context))
            }
            Question::Improve { level, max_score, seed } => {
                search(usual, &|context| offers::improve(&level, max_score, seed, context, interim.clone()))
            }
            Question::Choices { wish } => Ok(wish.choices()),
            Question::Generate { wish } => search(usual, &|context| wish.generate(context, &interim)),
        }
    }

    fn file(&self) -> MutexGuard<'_, Option<PackFile>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn context(&self, time_limits: u32, is_unwanted: Arc<AtomicBool>) -> Context {
        let (start, allowed) = (Instant::now(), self.limits.time.unwrap_or(Duration::MAX).saturating_mul(time_limits));
        let mut context = Context::default();
        (context.threads, context.limits) = (self.threads, self.limits.clone());
        context.limits.cancel = Cancel::when(move || is_unwanted.load(Ordering::Relaxed) || start.elapsed() > allowed);
        context
    }
}

fn glancing(mut context: Context) -> Context {
    context.limits.time = context.limits.time.map(|time| time / GLANCE);
    context
}

/// A bound on how many threads do something at once.
struct Turns {
    free: Mutex<usize>,
    freed: Condvar,
}

/// It is given back when dropped.
struct Turn<'a>(&'a Turns);

impl Turns {
    fn new(count: usize) -> Self {
        Self { free: Mutex::new(count), freed: Condvar::new() }
    }

    /// Waits until one is free.
    fn take(&self) -> Turn<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        *self.freed.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner) -= 1;
        Turn(self)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.freed.notify_one();
    }
}
