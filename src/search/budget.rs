//! What a search may spend, and the meter that holds it to that. The library's only clock is here.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown", feature = "js")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown", feature = "js"))]
use web_time::Instant;

/// What one search may spend. A spent budget never becomes a claim about the level.
///
/// ```
/// let mut limits = levelsmith::Limits::default();
/// limits.time = Some(std::time::Duration::from_secs(2));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Wall-clock time; 10 seconds by default. On `wasm32-unknown-unknown` time passes only with
    /// the feature `js`; without it, only the other limits end a search there.
    pub time: Option<Duration>,
    /// Bytes of search tables; 900 MiB by default, which keeps the process under 1 GB.
    pub memory: usize,
    /// States expanded; unlimited by default.
    pub states: Option<u64>,
    /// How many edges deep [`Dfs`](super::Algorithm::Dfs) goes; unlimited by default.
    pub depth: Option<u32>,
    /// Asked regularly whether to stop.
    pub cancel: Cancel,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Some(Duration::from_secs(10)),
            memory: 900 << 20,
            states: None,
            depth: None,
            cancel: Cancel::default(),
        }
    }
}

impl Limits {
    /// A budget that counts only work, so that its result is the same on every machine.
    pub(crate) fn work(states: u64) -> Self {
        Self { time: None, states: Some(states), ..Self::default() }
    }
}

/// A callback that stops long work when it returns `true`. The default never does.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Cancel {
    /// How long a thread waits for others before it asks again, since the callback may hear only on that thread.
    pub(crate) const BETWEEN_ASKINGS: Duration = Duration::from_millis(50);

    /// Stops work once `requested` returns `true`. It is called often, from any thread.
    pub fn when(requested: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(requested)))
    }

    /// Whether work should stop now.
    pub fn is_requested(&self) -> bool {
        self.0.as_ref().is_some_and(|requested| requested())
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Cancel")
    }
}

/// Why a search ended without a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stop {
    /// [`Limits::time`] ran out.
    #[error("time limit reached")]
    Time,
    /// [`Limits::memory`] ran out.
    #[error("memory limit reached")]
    Memory,
    /// [`Limits::states`] ran out.
    #[error("state limit reached")]
    States,
    /// A depth-limited search left deeper positions unseen.
    #[error("depth limit reached")]
    Depth,
    /// [`Limits::cancel`] asked for it.
    #[error("interrupted")]
    Cancelled,
}

/// What a search spent.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// States whose successors were generated.
    pub expanded: u64,
    /// States held when memory was at its peak.
    pub stored: u64,
    /// Peak size of the search tables, in bytes.
    pub memory: usize,
    /// Wall-clock time.
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub time: Duration,
}

fn as_seconds<S: serde::Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}

/// How many of the `wanted` threads can run, with the calling one. With 1, none may be spawned.
pub(crate) fn usable_threads(wanted: usize) -> usize {
    if crate::target::HAS_SYSTEM { wanted.max(1) } else { 1 }
}

/// A time limit that is running.
#[derive(Clone, Copy)]
struct Deadline {
    started: Option<Instant>,
    limit: Option<Duration>,
}

impl Deadline {
    fn after(limit: Option<Duration>) -> Self {
        #[cfg(any(feature = "js", not(all(target_family = "wasm", target_os = "unknown"))))]
        let started = Some(Instant::now());
        #[cfg(all(not(feature = "js"), target_family = "wasm", target_os = "unknown"))]
        let started = None;
        Self { started, limit }
    }

    fn elapsed(self) -> Duration {
        self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    fn left(self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.elapsed()))
    }

    fn has_passed(self) -> bool {
        self.left() == Some(Duration::ZERO)
    }
}

/// Units of work between two looks at the clock. A unit is about one small expansion.
const POLL_INTERVAL: u64 = 64;

/// Counts what a search spends and tells it when to stop.
pub(crate) struct Meter {
    limits: Limits,
    deadline: Deadline,
    effort: Effort,
    work_since_poll: u64,
    positions: Option<usize>,
}

impl Meter {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            deadline: Deadline::after(limits.time),
            effort: Effort::default(),
            work_since_poll: 0,
            positions: None,
        }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Declares that a search ran out of positions after seeing this many different ones.
    pub fn exhausted(&mut self, positions: usize) {
        self.positions = Some(positions);
    }

    /// The count given to [`exhausted`](Self::exhausted), here or in a stage.
    pub fn positions(&self) -> Option<usize> {
        self.positions
    }

    /// The states expanded so far.
    pub fn expanded(&self) -> u64 {
        self.effort.expanded
    }

    /// Counts one expanded state.
    #[inline]
    pub fn expand(&mut self) -> Result<(), Stop> {
        if self.limits.states.is_some_and(|limit| self.effort.expanded >= limit) {
            return Err(Stop::States);
        }
        self.effort.expanded += 1;
        self.work(1)
    }

    /// Counts `states` expanded states, or as many of them as the limit allows.
    #[inline]
    pub fn expand_many(&mut self, states: u64) -> Result<(), Stop> {
        let allowed = self.limits.states.map_or(states, |limit| states.min(limit.saturating_sub(self.effort.expanded)));
        self.effort.expanded += allowed;
        if allowed < states { Err(Stop::States) } else { self.work(states) }
    }

    /// Counts work that is not an expansion, such as set-up, so that the clock is still watched.
    #[inline]
    pub fn work(&mut self, units: u64) -> Result<(), Stop> {
        self.work_since_poll += units;
        if self.work_since_poll < POLL_INTERVAL { Ok(()) } else { self.poll() }
    }

    /// Looks at the clock and the cancellation callback now.
    #[cold]
    pub fn poll(&mut self) -> Result<(), Stop> {
        self.work_since_poll = 0;
        if self.limits.cancel.is_requested() {
            Err(Stop::Cancelled)
        } else if self.deadline.has_passed() {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Declares that the search holds, or is about to hold, `bytes` in all for `states` states.
    #[inline]
    pub fn hold(&mut self, bytes: usize, states: usize) -> Result<(), Stop> {
        if bytes > self.limits.memory {
            return Err(Stop::Memory);
        }
        if bytes >= self.effort.memory {
            self.effort.memory = bytes;
            self.effort.stored = states as u64;
        }
        Ok(())
    }

    /// Runs `stage` on at most `percent` of the time and states that are left, and at most
    /// `states` expansions. What it spends counts here too.
    pub fn stage<T>(&mut self, percent: u32, states: u64, stage: impl FnOnce(&mut Meter) -> T) -> T {
        let mut limits = self.remaining();
        limits.time = limits.time.map(|left| left / 100 * percent);
        let share = limits.states.map_or(u64::MAX, |left| (u128::from(left) * u128::from(percent) / 100) as u64);
        limits.states = Some(share.min(states));
        let mut meter = Meter::new(&limits);
        let result = stage(&mut meter);
        self.absorb(meter.effort());
        self.positions = meter.positions.or(self.positions);
        result
    }

    /// Runs `search` on a budget of its own, so that its result is the same under any limits. These
    /// can only refuse that result, which then means nothing beyond the bounds that it proves.
    pub fn fixed<T>(
        &mut self,
        states: u64,
        memory: usize,
        search: impl FnOnce(&mut Meter) -> T,
    ) -> (T, Result<(), Stop>) {
        let (deadline, cancel) = (self.deadline, self.limits.cancel.clone());
        let cancel = Cancel::when(move || cancel.is_requested() || deadline.has_passed());
        let mut meter = Meter::new(&Limits { cancel, memory, ..Limits::work(states) });
        let (result, spent) = (search(&mut meter), meter.effort());
        let overspent = self.remaining().states.is_some_and(|left| left < spent.expanded);
        let allowed = self.poll().and(self.hold(spent.memory, spent.stored as usize));
        self.absorb(spent);
        (result, allowed.and(if overspent { Err(Stop::States) } else { Ok(()) }))
    }

    /// The limits, less what has been spent.
    pub fn remaining(&self) -> Limits {
        Limits {
            time: self.deadline.left(),
            states: self.limits.states.map(|limit| limit.saturating_sub(self.effort.expanded)),
            ..self.limits.clone()
        }
    }

    /// Adds what a search with a meter of its own has spent.
    pub fn absorb(&mut self, spent: Effort) {
        self.effort.expanded += spent.expanded;
        if spent.memory > self.effort.memory {
            self.effort.memory = spent.memory;
            self.effort.stored = spent.stored;
        }
    }

    pub fn effort(&self) -> Effort {
        Effort { time: self.deadline.elapsed(), ..self.effort }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expansions_allowed(meter: &mut Meter) -> usize {
        (0..10_000).take_while(|_| meter.expand().is_ok()).count()
    }

    #[test]
    fn many_expansions_at_once_stop_exactly_at_the_limit() {
        let mut meter = Meter::new(&Limits::work(10));
        assert_eq!([7, 3, 0, 1].map(|states| meter.expand_many(states)), [Ok(()), Ok(()), Ok(()), Err(Stop::States)]);
        let mut meter = Meter::new(&Limits::work(10));
        assert_eq!((meter.expand_many(12), meter.effort().expanded), (Err(Stop::States), 10));
    }

    #[test]
    fn a_stage_gets_its_share_and_is_charged_to_the_whole() {
        let mut meter = Meter::new(&Limits::work(1000));
        assert_eq!(meter.stage(25, u64::MAX, expansions_allowed), 250);
        assert_eq!(meter.stage(100, 50, expansions_allowed), 50);
        assert_eq!(expansions_allowed(&mut meter), 700);
    }

    #[test]
    fn a_fixed_budget_is_spent_whole_and_then_allowed_or_refused() {
        let mut meter = Meter::new(&Limits::work(1000));
        assert_eq!(meter.fixed(600, 0, expansions_allowed), (600, Ok(())));
        assert_eq!(meter.fixed(600, 0, expansions_allowed), (600, Err(Stop::States)));
        let mut late = Meter::new(&Limits { time: Some(Duration::ZERO), ..Limits::default() });
        assert_eq!(late.fixed(600, 0, expansions_allowed).1, Err(Stop::Time));
    }

    #[test]
    fn cancellation_and_memory_stop_a_search() {
        let limits = Limits { memory: 100, cancel: Cancel::when(|| true), ..Limits::default() };
        let mut meter = Meter::new(&limits);
        assert_eq!(meter.hold(101, 1), Err(Stop::Memory));
        assert_eq!(meter.work(POLL_INTERVAL), Err(Stop::Cancelled));
    }
}
