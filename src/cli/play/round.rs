//! One level being played: the attempt, the selected piece, and what the solver says about it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use levelsmith::draw::{Action, Card};
use levelsmith::rush_hour::{Move, Piece};
use levelsmith::{Direction, Limits, Objective, Outcome, Puzzle, SolveOptions, Spot};

use super::attempt::Attempt;
use super::job::Job;
use crate::cli::show::terminal::dead_squares;

/// What the unasked search for a dead end may spend after each push.
const WATCH_STATES: u64 = 200_000;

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
    /// Rush Hour: the piece that the arrows slide.
    pub selected: Option<usize>,
    /// Whether there is proof that the position cannot be won.
    pub lost: bool,
    /// The answer to the last key.
    pub message: String,
    /// The number of the first move in the attempt that the solver played.
    first_assisted: Option<usize>,
    limits: Limits,
    wanted: Option<Help>,
    plan: Option<Plan>,
    next_frame: Instant,
    rating: Job<Card>,
    planning: Job<Outcome<levelsmith::Solution>>,
    watching: Job<bool>,
}

impl Round {
    pub fn new(card: Card, limits: &Limits) -> Self {
        let unrated = card.clone();
        let mut round = Self {
            attempt: Attempt::new(card.puzzle()),
            dead_squares: dead_squares(card.puzzle()),
            selected: if let Puzzle::RushHour(level) = card.puzzle() { Some(level.target()) } else { None },
            lost: false,
            first_assisted: None,
            message: String::new(),
            limits: limits.clone(),
            wanted: None,
            plan: None,
            next_frame: Instant::now(),
            rating: Job::start(limits, |limits| unrated.completed(&limits)),
            planning: Job::default(),
            watching: Job::default(),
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
        self.first_assisted.is_some_and(|number| number <= self.attempt.played().len())
    }

    /// Stops a search or an animation, and tells whether there was one.
    pub fn interrupt(&mut self) -> bool {
        self.message.clear();
        self.planning = Job::default();
        self.wanted.take().is_some()
    }

    /// An arrow key. In Rush Hour, one across the selected piece's lane selects another piece.
    pub fn steer(&mut self, direction: Direction) {
        let (Puzzle::RushHour(level), Some(piece)) = (self.attempt.position(), self.selected) else {
            return self.play(Action::Step(direction));
        };
        if level.pieces()[piece].horizontal == direction.is_horizontal() {
            let distance = if matches!(direction, Direction::Left | Direction::Up) { -1 } else { 1 };
            self.play(Action::Slide(Move { piece, distance }));
        } else {
            self.selected = nearest_toward(level.pieces(), piece, direction).or(self.selected);
        }
    }

    pub fn pieces(&self) -> &[Piece] {
        if let Puzzle::RushHour(level) = self.attempt.position() { level.pieces() } else { &[] }
    }

    /// Selects the piece that is `count` places on.
    pub fn cycle(&mut self, count: isize) {
        let pieces = self.pieces().len() as isize;
        self.selected = self.selected.map(|piece| (piece as isize + count).rem_euclid(pieces) as usize);
    }

    fn play(&mut self, action: Action) {
        let pushes = action.pushes(self.attempt.position());
        let before = self.attempt.played().len();
        if !self.attempt.play(action) {
            return;
        }
        self.first_assisted = self.first_assisted.filter(|&number| number <= before);
        // Keeping a plan that is followed makes hints instant, and stops them going round in circles.
        self.plan = self.plan.take().and_then(|mut plan| (plan.actions.pop_front() == Some(action)).then_some(plan));
        // Walks and slides can be reversed, so only a push can lose the game.
        if pushes && !self.lost && self.plan.is_none() {
            self.watch();
        }
    }

    /// Undoes or redoes until `count` moves are played.
    pub fn seek(&mut self, count: usize) {
        self.attempt.seek(count);
        self.plan = None;
        self.lost = self.card.is_unsolvable();
        self.watch();
    }

    fn watch(&mut self) {
        let position = self.attempt.position().clone();
        let mut limits = self.limits.clone();
        limits.states = Some(WATCH_STATES);
        self.watching =
            Job::start(&limits, move |limits| solve(&position, Objective::Any, limits) == Outcome::Unsolvable);
    }

    pub fn ask(&mut self, help: Help) {
        if self.attempt.is_won() || self.lost {
            return;
        }
        self.wanted = Some(help);
        let stored = self.card.solution().filter(|_| self.attempt.position() == self.card.puzzle());
        if let Some(solution) = stored {
            self.plan = self.plan_of(&solution.text, self.card.par().is_some());
        }
        if self.plan.is_none() {
            let position = self.attempt.position().clone();
            self.planning = Job::start(&self.limits, move |limits| solve(&position, Objective::Moves, limits));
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
        self.lost |= self.watching.finished() == Some(true);
        if let Some(outcome) = self.planning.finished() {
            let optimal = matches!(outcome, Outcome::Optimal(_));
            self.plan = outcome.solution().and_then(|solution| self.plan_of(&solution.text, optimal));
            self.lost |= outcome == Outcome::Unsolvable;
            if let Outcome::Unknown { stop, .. } = outcome {
                self.wanted = None;
                self.message = format!("No solution was found from here: {stop}.");
            }
        }
        if self.wanted.is_some() && (self.lost || self.attempt.is_won()) {
            self.interrupt();
        }
        if self.wanted == Some(Help::Hint) || Instant::now() >= self.next_frame {
            self.give_help();
        }
    }

    fn give_help(&mut self) {
        let Some((help, plan)) = self.wanted.zip(self.plan.as_ref()) else { return };
        let Some(&action) = plan.actions.front() else { return };
        let (caption, left) = (action.caption(self.attempt.position()), plan.actions.len());
        if let Action::Slide(slide) = action {
            self.selected = Some(slide.piece);
        }
        if help == Help::Hint {
            let bound = if plan.optimal { "" } else { "at most " };
            self.message = format!("Hint: {caption} ({bound}{left} to go)");
            self.wanted = None;
        } else {
            self.message = format!("{caption} ({} to go; any key stops)", left - 1);
            self.play(action);
            // The solver's slide may cancel the player's only one, and a move 0 could never be undone.
            self.first_assisted.get_or_insert(self.attempt.played().len().max(1));
            self.next_frame = Instant::now() + Duration::from_millis(if self.selected.is_some() { 500 } else { 120 });
        }
    }
}

fn solve(position: &Puzzle, objective: Objective, limits: Limits) -> Outcome<levelsmith::Solution> {
    let mut options = SolveOptions::default();
    (options.objective, options.limits) = (objective, limits);
    position.solve(&options).expect("every game can be solved in moves").outcome
}

/// The closest piece with a cell on that side of the piece at `from`; straight ahead is preferred.
fn nearest_toward(pieces: &[Piece], from: usize, direction: Direction) -> Option<usize> {
    let distance = |here: Spot, there: Spot| {
        let (down, right) = (there.row as isize - here.row as isize, there.column as isize - here.column as isize);
        let (ahead, aside) = [(-right, down), (-down, right), (right, down), (down, right)][direction as usize];
        (ahead > 0).then_some(ahead + 2 * aside.abs())
    };
    let gap = |piece: &Piece| {
        piece.spots().flat_map(|there| pieces[from].spots().filter_map(move |here| distance(here, there))).min()
    };
    pieces.iter().enumerate().filter_map(|(index, piece)| Some((gap(piece)?, index))).min().map(|(_, index)| index)
}
