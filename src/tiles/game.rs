//! A level with a player behind the game interface.

use super::level::spell;
use super::{Grid, Level, Move, Rules, solve};
use crate::game::play::{Action, Distances, Play, Played, word};
use crate::game::{Assessment, Finding, Fingerprint, Game, Ideas, ReplayError, Solution, Spot, Variant, counted};
use crate::search::{Meter, Objective, Outcome, Space};

const NO_PRUNING: Variant = "no pruning";

impl<R: Rules> Game for Level<R> {
    fn rows(&self) -> Vec<String> {
        self.rows()
    }

    fn id(&self) -> Fingerprint {
        self.id()
    }

    fn family(&self) -> Fingerprint {
        self.room_id()
    }

    fn objectives(&self) -> &'static [Objective] {
        &[Objective::Moves, Objective::Pushes, Objective::MovesThenPushes, Objective::PushesThenMoves, Objective::Any]
    }

    fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.replay(solution)
    }

    fn obstacle(&self) -> Option<Finding> {
        self.board().obstacle(self.position.at())
    }

    fn variants(&self) -> &'static [Variant] {
        &["obvious deadlocks", NO_PRUNING]
    }

    fn space(&self, objective: Objective, unit_edges: bool, variant: Variant) -> Box<dyn Space + '_> {
        let view = solve::View { prunes: variant != NO_PRUNING, ..solve::View::of(self.board()) };
        solve::space(view, self.position.at(), objective, unit_edges, Box::new(spell))
    }

    fn search_best(&self, objective: Objective, known: Option<&Solution>, meter: &mut Meter) -> Outcome<String> {
        let known = known.map(|known| self.moves_of(known));
        solve::best(self.board(), self.position.at(), objective, known, meter).map(|moves| spell(&moves))
    }

    fn shorten(&self, objective: Objective, known: &Solution, meter: &mut Meter) -> String {
        spell(&solve::shorten(self.board(), self.position.at(), objective, self.moves_of(known), meter).0)
    }

    fn search_any(&self, _threads: usize, meter: &mut Meter) -> Outcome<String> {
        let lower_bound = self.board().least_pushes(&self.position.layout);
        match solve::any(self.board(), self.position.at(), meter) {
            Ok(Some(moves)) => Outcome::Solved { solution: spell(&moves), lower_bound },
            Ok(None) => Outcome::Unsolvable,
            Err(stop) => Outcome::Unknown { stop, lower_bound },
        }
    }

    fn assess(&self, meter: &mut Meter) -> Outcome<Assessment> {
        self.assess_on(meter)
    }

    fn ideas(&self, known: &Solution, meter: &mut Meter) -> Ideas {
        solve::ideas(self.board(), self.position.at(), &self.moves_of(known), meter)
    }

    fn count_optimal_solutions(&self, meter: &mut Meter) -> Option<u64> {
        let (board, mut sweep) = (self.board(), solve::Sweep::default());
        match sweep.search(board, self.position.at(), solve::Measure::Moves, meter).ok()? {
            Some(_) => Some(sweep.routes(board, meter).ok()?.count()),
            None => Some(0),
        }
    }

    fn warnings(&self, solution: Option<&Solution>, _meter: &mut Meter) -> Vec<Finding> {
        let (grid, size, inside) = (self.grid(), self.size(), self.inside());
        let edge = size.edge();
        let outside = size.flood(edge, |spot| grid.ground(spot) != Grid::WALL);
        let is_sealed = |spot: Spot| grid.ground(spot) != Grid::WALL && !outside[size.index(spot)];
        let is_stray = |spot: Spot| grid.ground(spot) != Grid::WALL && !grid.is_empty(spot);
        let lost: Vec<Spot> =
            size.spots().filter(|&spot| !inside[size.index(spot)] && (is_sealed(spot) || is_stray(spot))).collect();
        let mut warnings = Vec::new();
        if self.is_solved() {
            warnings.push(Finding::new("starts solved").help("move a box or the player"));
        } else if solution.is_some() {
            warnings = self.board().warnings(self.position.at());
        }
        if !lost.is_empty() {
            let message = format!("has {} that cannot be reached", counted(lost.len(), "cell", "cells"));
            warnings.push(Finding::new(message).at(lost).help("open a way in, or fill the space with #"));
        }
        warnings
    }
}

impl<R: Rules> Level<R> {
    fn moves_of(&self, solution: &Solution) -> Vec<Move> {
        self.play(&solution.text).expect("a solution replays").0
    }

    /// What `action` would do, if it is one of this game.
    fn preview(&self, action: Action) -> Option<Result<Move, &'static str>> {
        Some(self.position.clone().step(self.board(), action.step()?))
    }
}

impl<R: Rules> Play for Level<R> {
    fn apply(&mut self, action: Action) -> Option<Played> {
        Some(Played { action, pushed: self.step(action.step()?).ok()?.is_push() })
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.board().moves(self.position.at(), &mut |step, _| actions.push(Action::Step(step.direction)));
        actions
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.preview(action)?.err().map(str::to_owned)
    }

    fn pushes(&self, action: Action) -> bool {
        let ahead = action.step().and_then(|direction| self.size().neighbour(self.player(), direction));
        let faces_piece = || ahead.is_some_and(|ahead| self.grid().thing(ahead).is_some());
        self.preview(action).is_some_and(|step| step.map_or_else(|_| faces_piece(), Move::is_push))
    }

    fn caption(&self, action: Action) -> Option<String> {
        let (direction, mut after) = (action.step()?, self.clone());
        let slides =
            after.step(direction).is_ok() && self.size().neighbour(self.player(), direction) != Some(after.player());
        let verb = match (self.pushes(action), slides) {
            (true, _) => "Push",
            (false, true) => "Slide",
            (false, false) => "Walk",
        };
        Some(format!("{verb} {}", word(direction)))
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.play(text)?.0.iter().map(|step| Action::Step(step.direction)).collect())
    }

    fn places(&self) -> Vec<Spot> {
        solve::places(self.position.at())
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(solve::DistanceTable::new(self.board(), self.position.at(), meter).ok()?))
    }
}
