//! One level being played: the attempt, the selected piece, and what the solver says about it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use levelsmith::draw::{Card, terminal};
use levelsmith::pack::Status;
use levelsmith::play::{Action, Attempt, Cursor, Hint, Oracle};
use levelsmith::{Cancel, Direction, Limits, ReplayError, Spot};

/// What the unasked search for a dead end may spend after each push: a small part of a second.
const WATCH_STATES: u64 = 200_000;
/// The time that a move of the solver stays on the screen. One that changes pieces takes longer to follow.
const STEP_TIME: Duration = Duration::from_millis(120);
const PIECE_TIME: Duration = Duration::from_millis(500);

/// What the player has asked of the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Hint,
    Solution,
}

/// A way to win from the current position.
struct Plan {
    actions: VecDeque<Action>,
    optimal: bool,
}

pub struct Round {
    pub card: Card,
    pub attempt: Attempt,
    pub dead_squares: Vec<Spot>,
    pub cursor: Cursor,
    /// Whether there is proof that the position cannot be won.
    pub lost: bool,
    /// In a lost position: the moves played when it could last be won, if that is known.
    pub last_chance: Option<usize>,
    /// The answer to the last key.
    pub message: String,
    /// The number of the first move in the attempt that the solver played.
    first_assisted: Option<usize>,
    limits: Limits,
    wanted: Option<Help>,
    plan: Option<Plan>,
    next_frame: Instant,
    rating: Background<Card>,
    oracle: Arc<Mutex<Oracle>>,
    planning: Background<Hint>,
    /// It has a hint only for a lost position, and tells how many moves had been played there.
    watching: Background<Option<(Hint, usize)>>,
}

impl Round {
    pub fn new(card: Card, limits: &Limits) -> Self {
        let unrated = card.clone();
        let mut round = Self {
            attempt: Attempt::new(card.puzzle().clone()),
            dead_squares: terminal::dead_squares(card.puzzle()),
            cursor: Cursor::new(card.puzzle()),
            last_chance: None,
            lost: false,
            first_assisted: None,
            message: String::new(),
            limits: limits.clone(),
            wanted: None,
            plan: None,
            next_frame: Instant::now(),
            rating: Background::start(limits, |limits| unrated.completed(&limits)),
            oracle: Arc::new(Mutex::new(Oracle::new(card.puzzle().clone()))),
            planning: Background::default(),
            watching: Background::default(),
            card,
        };
        round.seek(0);
        round
    }

    /// Whether par and the tier are still being worked out.
    pub fn is_rating(&self) -> bool {
        self.rating.is_running()
    }

    /// Whether the solver played any of the moves on the board.
    pub fn is_assisted(&self) -> bool {
        self.first_assisted.is_some_and(|number| number <= self.attempt.moves())
    }

    /// Stops a search or an animation, and tells whether there was one.
    pub fn interrupt(&mut self) -> bool {
        self.message.clear();
        self.planning = Background::default();
        self.wanted.take().is_some()
    }

    /// An arrow key. One that the selected piece cannot follow may select another piece.
    pub fn steer(&mut self, direction: Direction) {
        if let Some(action) = self.cursor.steer(self.attempt.position(), direction) {
            self.play(action);
        }
    }

    fn play(&mut self, action: Action) {
        let before = self.attempt.moves();
        if self.attempt.nudge(action).is_none() {
            // A slide that would end in a hole is refused for no reason that meets the eye.
            if !self.card.puzzle().rules().is_classic()
                && let Err(ReplayError::Illegal { cause, .. }) =
                    self.attempt.clone().play_text(&action.notation(self.attempt.position()))
            {
                self.message = format!("Not that way: {cause}.");
            }
            return;
        }
        self.first_assisted = self.first_assisted.filter(|&number| number <= before);
        // Keeping a plan that is followed makes hints instant, and stops them going round in circles.
        self.plan = self.plan.take().and_then(|mut plan| (plan.actions.pop_front() == Some(action)).then_some(plan));
        if self.attempt.last_move_can_lose() && !self.lost && self.plan.is_none() {
            self.watch();
        }
    }

    /// Undoes or redoes until `count` moves are played.
    pub fn seek(&mut self, count: usize) {
        self.attempt.seek(count);
        self.plan = None;
        (self.lost, self.last_chance) = (self.card.is_unsolvable(), None);
        self.watch();
    }

    fn watch(&mut self) {
        let mut limits = self.limits.clone();
        limits.states = Some(WATCH_STATES);
        self.watching = self.consult(&limits, |oracle, attempt, limits| {
            oracle.is_lost(attempt, limits)?.then(|| (oracle.hint(attempt, limits), attempt.moves()))
        });
    }

    /// Asks the oracle about the position in the background.
    fn consult<T: Send + 'static>(
        &self,
        limits: &Limits,
        question: fn(&mut Oracle, &Attempt, &Limits) -> T,
    ) -> Background<T> {
        let (oracle, attempt) = (Arc::clone(&self.oracle), self.attempt.clone());
        Background::start(limits, move |limits| {
            question(&mut oracle.lock().expect("no search panics"), &attempt, &limits)
        })
    }

    pub fn ask(&mut self, help: Help) {
        if self.attempt.is_solved() || self.card.is_unsolvable() || self.last_chance.is_some() {
            return;
        }
        self.wanted = Some(help);
        let stored = self.card.solution().filter(|_| self.attempt.position() == self.card.puzzle());
        if let Some(solution) = stored {
            self.plan = self.plan_of(&solution.text, self.card.par().is_some());
        }
        if self.plan.is_none() {
            self.planning = self.consult(&self.limits, Oracle::hint);
            self.message = "Thinking… any key stops it.".to_owned();
        }
    }

    fn plan_of(&self, text: &str, optimal: bool) -> Option<Plan> {
        Some(Plan { actions: Action::list(self.attempt.position(), text).ok()?.into(), optimal })
    }

    /// Takes in what the searches have found, and gives the help that is due.
    pub fn advance(&mut self) {
        if let Some(card) = self.rating.finished() {
            self.lost |= card.is_unsolvable();
            self.card = card;
        }
        if let Some((hint, moves)) = self.watching.finished().flatten() {
            self.note_loss(&hint, moves);
        }
        if let Some(hint) = self.planning.finished() {
            self.note_loss(&hint, self.attempt.moves());
            if hint.status == Status::Solved {
                self.plan = Some(Plan { optimal: hint.remaining.is_some(), actions: hint.plan.into() });
            } else {
                self.interrupt();
                let reason = hint.reason.map(|reason| format!("No solution was found from here: {reason}."));
                self.message = reason.unwrap_or_default();
            }
        }
        if self.wanted.is_some() && self.attempt.is_solved() {
            self.interrupt();
        }
        if self.wanted == Some(Help::Hint) || Instant::now() >= self.next_frame {
            self.give_help();
        }
    }

    /// Takes in a hint for the position after `moves`, if that is lost.
    fn note_loss(&mut self, hint: &Hint, moves: usize) {
        self.lost |= hint.status == Status::Unsolvable;
        self.last_chance = hint.undo.map(|undo| moves - undo).or(self.last_chance);
    }

    fn give_help(&mut self) {
        let Some((help, plan)) = self.wanted.zip(self.plan.as_ref()) else { return };
        let Some(&action) = plan.actions.front() else { return };
        let (caption, left) = (action.caption(self.attempt.position()), plan.actions.len());
        self.cursor.follow(action);
        if help == Help::Hint {
            let bound = if plan.optimal { "" } else { "at most " };
            self.message = format!("Hint: {caption} ({bound}{left} to go)");
            self.wanted = None;
        } else {
            self.message = format!("{caption} ({} to go; any key stops)", left - 1);
            self.play(action);
            // The solver's slide may cancel the player's only one, and a move 0 could never be undone.
            self.first_assisted.get_or_insert(self.attempt.moves().max(1));
            self.next_frame = Instant::now() + if action.piece().is_some() { PIECE_TIME } else { STEP_TIME };
        }
    }
}

/// At most one search, on a thread so that the keys never wait for it. Replacing or dropping it cancels the search.
struct Background<T> {
    thread: Option<JoinHandle<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self { thread: None, cancelled: Arc::default() }
    }
}

impl<T: Send + 'static> Background<T> {
    fn start(limits: &Limits, search: impl FnOnce(Limits) -> T + Send + 'static) -> Self {
        let (cancelled, mut limits) = (Arc::<AtomicBool>::default(), limits.clone());
        let flag = Arc::clone(&cancelled);
        limits.cancel = Cancel::when(move || flag.load(Ordering::Relaxed));
        Self { thread: Some(thread::spawn(move || search(limits))), cancelled }
    }

    fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    /// The result, once, if it is ready.
    fn finished(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
