//! A level that is played by hand behind the game interface.

use super::{Hand, Piece, write};
use crate::game::play::{Action, Distances, Movable, Play, Played, Shift, word};
use crate::game::{
    self, Answer, Assessment, Direction, Finding, Fingerprint, Game, ReplayError, Solution, SolveOptions, Spot,
    Unsupported, Variant, counted,
};
use crate::search::{Limits, Meter, Objective, Outcome, Space, Stop, sort};
use crate::tiles::solve::{self, Cluster, Extent, PROOF_PERCENT, View};
use crate::tiles::{Board, Level, Move, Rules};

const NO_HEURISTIC: Variant = "no heuristic";
/// The positions in which to prove that one piece makes no difference.
const SPARE_POSITIONS: u64 = 100_000;

impl<R: Rules> Level<R, Hand> {
    /// The board whose moves are what `objective` counts.
    pub(super) fn view(&self, objective: Objective) -> View<'_> {
        View { carries: objective != Objective::Steps, ..View::of(self.board()) }
    }

    /// `solution` as the moves of that board.
    pub(super) fn moves_of(&self, solution: &Solution, objective: Objective) -> Vec<Move> {
        let words = self.read(&solution.text).expect("a solution replays").0.into_iter().map(|word| word.steps);
        let carry = |steps: Vec<Move>| {
            let ([from, _], [_, to]) = (steps.first()?.piece?, steps.last()?.piece?);
            (from != to).then(|| Move::carry(from.into(), to.into()))
        };
        if objective == Objective::Steps { words.flatten().collect() } else { words.filter_map(carry).collect() }
    }

    /// The pieces that `solution` never moves.
    pub(in crate::tiles) fn idle_pieces(&self, solution: &Solution) -> Vec<Piece> {
        let is_idle = |piece: &Piece| solution.text.split(' ').all(|word| !word.starts_with(&piece.name));
        self.pieces().into_iter().filter(is_idle).collect()
    }

    /// The level without an idle `piece`, if a short search proves that it takes no fewer than `moves` even so.
    pub(in crate::tiles) fn without_spare(&self, piece: &Piece, moves: u32, meter: &mut Meter) -> Option<Self> {
        let mut grid = self.grid.clone();
        piece.spots.iter().for_each(|&spot| grid.set_thing(spot, None));
        let (level, sooner) = (Self::by_hand(self.rules(), grid).ok()?, Extent::Wins(moves.checked_sub(1)?));
        let (view, start) = (level.view(Objective::Moves), &level.position.layout);
        let found = meter.stage(100, SPARE_POSITIONS, |meter| Cluster::default().search(view, start, sooner, meter));
        (found == Ok(false)).then_some(level)
    }

    fn explored(&self, extent: Extent, meter: &mut Meter) -> Result<Cluster, Stop> {
        let mut cluster = Cluster::default();
        cluster.search(self.view(Objective::Moves), &self.position.layout, extent, meter).map(|_| cluster)
    }

    /// Searches for a solution, or for a proof that there is none.
    pub fn solve(&self, options: &SolveOptions) -> Result<Answer, Unsupported> {
        game::solve(self, options)
    }
}

impl<R: Rules> Game for Level<R, Hand> {
    fn rows(&self) -> Vec<String> {
        self.rows()
    }

    fn id(&self) -> Fingerprint {
        self.id()
    }

    fn family(&self) -> Fingerprint {
        self.family()
    }

    fn target_and_goal(&self) -> Option<(String, Spot)> {
        Some((self.rules().target()?.into(), self.goal()))
    }

    fn objectives(&self) -> &'static [Objective] {
        &[Objective::Moves, Objective::Steps, Objective::Any]
    }

    fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.replay(solution)
    }

    fn obstacle(&self) -> Option<Finding> {
        self.board().obstacle(self.position.at())
    }

    fn variants(&self) -> &'static [Variant] {
        &["blockers", NO_HEURISTIC]
    }

    fn space(&self, objective: Objective, _unit_edges: bool, variant: Variant) -> Box<dyn Space + '_> {
        let view = View { estimates: variant != NO_HEURISTIC, ..self.view(objective) };
        solve::space(view, self.position.at(), Objective::Moves, true, Box::new(|moves| self.spell(moves)))
    }

    fn search_best(&self, objective: Objective, known: Option<&Solution>, meter: &mut Meter) -> Outcome<String> {
        let (view, start, mut cluster) = (self.view(objective), &self.position.layout, Cluster::default());
        let percent = if known.is_some() { PROOF_PERCENT } else { 100 };
        let found = meter.stage(percent, u64::MAX, |meter| cluster.search(view, start, Extent::OneWin, meter));
        let lower_bound = view.least_pushes(start).max(cluster.depth() + 1);
        match (found, known) {
            (Ok(true), _) => Outcome::Optimal(self.spell(&cluster.solution(view))),
            (Ok(false), _) => {
                if view.board.mirror().is_none() {
                    meter.exhausted(cluster.len());
                }
                Outcome::Unsolvable
            }
            (Err(stop), None) => Outcome::Unknown { stop, lower_bound },
            (Err(_), Some(known)) => {
                drop(cluster);
                Outcome::Solved { solution: self.shorten(objective, known, meter), lower_bound }
            }
        }
    }

    fn shorten(&self, objective: Objective, known: &Solution, meter: &mut Meter) -> String {
        let known = self.moves_of(known, objective);
        self.spell(&solve::shorten(&self.view(objective), self.position.at(), Objective::Moves, known, meter).0)
    }

    fn search_any(&self, _threads: usize, meter: &mut Meter) -> Outcome<String> {
        // On an open board there are far fewer steps to try than moves.
        let lower_bound = self.board().least_carries(&self.position.layout);
        match solve::any(self.board(), self.position.at(), meter) {
            Ok(Some(moves)) => Outcome::Solved { solution: self.spell(&moves), lower_bound },
            Ok(None) => Outcome::Unsolvable,
            Err(stop) => Outcome::Unknown { stop, lower_bound },
        }
    }

    fn assess(&self, meter: &mut Meter) -> Outcome<Assessment> {
        self.assess_on(meter)
    }

    fn count_optimal_solutions(&self, meter: &mut Meter) -> Option<u64> {
        Some(self.explored(Extent::Routes, meter).ok()?.count_routes())
    }

    fn cluster_size(&self, limits: &Limits) -> Option<Result<u64, Stop>> {
        Some(self.explored(Extent::Whole, &mut Meter::new(limits)).map(|cluster| cluster.len() as u64))
    }

    fn warnings(&self, solution: Option<&Solution>, meter: &mut Meter) -> Vec<Finding> {
        if self.is_solved() {
            return vec![Finding::new("starts solved").at(self.goal_spots()).help("move the target or the `goal`")];
        }
        let Some(solution) = solution else { return Vec::new() };
        let (mut spare, moves) = (self.idle_pieces(solution), counted(solution.moves as usize, "move", "moves"));
        spare.retain(|piece| self.without_spare(piece, solution.moves, meter).is_some());
        let warn = |Piece { name, spots, .. }| {
            let finding =
                Finding::new(format!("has a piece {name} that never matters: it takes {moves} without it too"));
            finding.at(spots).help("remove it, unless it is meant as a decoy")
        };
        spare.into_iter().map(warn).collect()
    }
}

fn shift_of(action: Action) -> Option<Shift> {
    if let Action::Shift(shift) = action { Some(shift) } else { None }
}

impl<R: Rules> Play for Level<R, Hand> {
    fn apply(&mut self, action: Action) -> Option<Played> {
        self.shift(shift_of(action)?).ok().map(|()| Played { action, pushed: false })
    }

    fn can_lose_by(&self, _: Played) -> bool {
        false
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let (size, pieces, mut shifts) = (self.size(), self.pieces(), Vec::new());
        let shift = |carry: Move| {
            let [from, to] = carry.piece?.map(|cell| size.spot(cell.into()));
            let piece = pieces.iter().position(|piece| piece.spots[0] == from)?;
            Some(Shift { piece, to: Spot::new(to.row, to.column + pieces[piece].corner.column - from.column) })
        };
        self.view(Objective::Moves).moves(self.position.at(), &mut |carry, _| shifts.extend(shift(carry)));
        sort::unstable_by_key(&mut shifts, |shift| (shift.piece, shift.to));
        shifts.into_iter().map(Action::Shift).collect()
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.clone().shift(shift_of(action)?).err()
    }

    fn caption(&self, action: Action) -> Option<String> {
        let (piece, way) = self.way(shift_of(action)?)?;
        let legs = way.chunk_by(|one, next| one == next).map(|leg| match leg.len() {
            1 => word(leg[0]).to_owned(),
            steps => format!("{} {steps}", word(leg[0])),
        });
        Some(format!(
            "{} {}",
            piece.name,
            if way.is_empty() { "stays".to_owned() } else { Vec::from_iter(legs).join(", ") }
        ))
    }

    fn notation(&self, moves: &[Played]) -> String {
        let (mut level, mut text) = (self.clone(), String::new());
        for shift in moves.iter().filter_map(|played| shift_of(played.action)) {
            let Some((piece, mut way)) = level.way(shift) else { continue };
            if way.is_empty() {
                // A move that ends where it began counts too, so it is written as a step there and back.
                let is_free = |&&direction: &&Direction| level.clone().nudge(&mut piece.clone(), direction).is_ok();
                let there = Direction::ALL.iter().find(is_free).copied().unwrap_or(Direction::Left);
                way = vec![there, there.opposite()];
            }
            write(&mut text, Some(piece.symbol()), way);
            _ = level.shift(shift);
        }
        text
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.read(text)?.0.iter().map(|word| Action::Shift(word.shift)).collect())
    }

    fn movables(&self) -> Vec<Movable<'_>> {
        self.pieces().into_iter().map(|piece| Movable { name: name_of(piece.symbol()), spots: piece.spots }).collect()
    }

    fn first_choice(&self) -> Option<usize> {
        let target = self.rules().target();
        self.pieces().iter().position(|piece| target.is_none_or(|target| target == piece.symbol()))
    }

    fn toward(&self, chosen: Option<usize>, direction: Direction) -> Option<Action> {
        let mut piece = self.pieces().into_iter().nth(chosen?)?;
        self.clone().nudge(&mut piece, direction).ok()?;
        Some(Action::Shift(Shift { piece: chosen?, to: piece.corner }))
    }

    /// The layout is enough for distances, but moves go by names, so the pieces follow it.
    fn places(&self) -> Vec<Spot> {
        solve::places(self.position.at()).into_iter().chain(self.pieces().iter().map(|piece| piece.corner)).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(solve::DistanceTable::new(&self.view(Objective::Moves), self.position.at(), meter).ok()?))
    }
}

/// A tile's symbol as text that outlives any level.
fn name_of(symbol: char) -> &'static str {
    const VISIBLE: &str =
        r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;
    VISIBLE.matches(symbol).next().unwrap_or("?")
}
