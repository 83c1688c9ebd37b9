//! A level with what may truthfully be printed beside it.

use crate::game::{Idea, Rating, Solution, SolveOptions, Tier, counted};
use crate::pack::{Puzzle, Record};
use crate::search::{Limits, Outcome};
use crate::tiles::pushing::{Rule, RuleSet};

/// A level with its credits, and with a solution, par and rating where they can be trusted.
#[derive(Clone, Debug)]
pub struct Card {
    puzzle: Puzzle,
    index: usize,
    title: Option<String>,
    author: Option<String>,
    world: Option<String>,
    date: Option<String>,
    solution: Option<Solution>,
    optimal: bool,
    unsolvable: bool,
    rating: Option<Rating>,
    ideas: Option<Vec<Idea>>,
}

impl Card {
    /// Keeps the claims of `record` that check out, without any search. Its solution must replay.
    /// Its par, rating and ideas count only if, besides, `stated_id` is the id of `puzzle`, so that they
    /// were not made for a board that has since been edited. `stated_id` is the id that was stored
    /// with the claims: `Entry::stated_id` for a level from a file.
    pub fn new(puzzle: Puzzle, record: &Record, stated_id: Option<&str>) -> Self {
        let solution = record.solution.as_deref().and_then(|text| puzzle.replay(text).ok());
        let unedited = solution.is_some() && stated_id.is_some_and(|id| id == puzzle.id().to_string());
        let optimal = unedited && record.min_moves == solution.as_ref().map(|solution| solution.moves);
        // A stored optimum that the solution does not reach discredits the rating too.
        let credible = optimal || (unedited && record.min_moves.is_none());
        let on_the_scale =
            |rating: &Rating| (0.0..=100.0).contains(&rating.score) && rating.tier == Tier::of(rating.score);
        let credit = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        Self {
            puzzle,
            index: record.index,
            title: credit(&record.title),
            author: credit(&record.author),
            world: credit(&record.world),
            date: credit(&record.date),
            solution,
            optimal,
            unsolvable: false,
            rating: record.rating.clone().filter(|rating| credible && on_the_scale(rating)),
            ideas: record.ideas.clone().filter(|_| credible),
        }
    }

    /// Solves and rates the level if the card lacks that, as far as `limits` allow. A level that
    /// cannot be rated within them gets the same again for solving it.
    #[must_use]
    pub fn completed(mut self, limits: &Limits) -> Self {
        if self.rating.is_some() {
            return self;
        }
        match self.puzzle.assess(limits) {
            Outcome::Optimal(found) | Outcome::Solved { solution: found, .. } => {
                let optimal = found.facts.moves.exact() == Some(found.solution.moves);
                self.offer(found.solution, optimal);
                self.rating = Some(found.rating);
            }
            Outcome::Unsolvable => self.unsolvable = true,
            Outcome::Unknown { .. } if self.optimal => {}
            Outcome::Unknown { .. } => {
                let options = SolveOptions { limits: limits.clone(), ..SolveOptions::default() };
                match self.puzzle.solve(&options).map(|answer| answer.outcome) {
                    Ok(Outcome::Optimal(solution)) => self.offer(solution, true),
                    Ok(Outcome::Solved { solution, .. }) => self.offer(solution, false),
                    Ok(Outcome::Unsolvable) => self.unsolvable = true,
                    Ok(Outcome::Unknown { .. }) | Err(_) => {}
                }
            }
        }
        self
    }

    /// Proves the level's [`ideas`](Self::ideas) if the card has a solution and lacks them, as far as `limits` allow.
    #[must_use]
    pub(crate) fn with_ideas(mut self, limits: &Limits) -> Self {
        self.ideas = self.ideas.or_else(|| Some(self.puzzle.ideas(self.solution.as_ref()?, limits)));
        self
    }

    /// Keeps the shorter solution. One that beats a claimed par disproves the claim.
    fn offer(&mut self, solution: Solution, optimal: bool) {
        if optimal || self.solution.as_ref().is_none_or(|known| solution.moves < known.moves) {
            self.solution = Some(solution);
            self.optimal = optimal;
        }
    }

    /// The level.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its position in its file or pack, from 1.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its number and title, such as `3. Cellar`, or `Level 3` if it has no title.
    pub fn heading(&self) -> String {
        match self.title() {
            Some(title) => format!("{}. {title}", self.index),
            None => format!("Level {}", self.index),
        }
    }

    /// Its title, unless that only repeats its number.
    pub(super) fn title(&self) -> Option<&str> {
        let repeats_number = |title: &str| title.trim_start_matches("Level ").parse() == Ok(self.index);
        self.title.as_deref().map(str::trim).filter(|title| !repeats_number(title))
    }

    /// Who made it.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The section of its pack that it belongs to.
    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    /// The day that it is meant for.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// What every solution must do, as far as that is known.
    pub fn ideas(&self) -> &[Idea] {
        self.ideas.as_deref().unwrap_or_default()
    }

    /// The shortest solution known. It has been replayed.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// The fewest moves, if known.
    pub fn par(&self) -> Option<u32> {
        self.solution.as_ref().filter(|_| self.optimal).map(|solution| solution.moves)
    }

    /// How hard it is, if known.
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }

    /// Whether there is proof that it has no solution.
    pub fn is_unsolvable(&self) -> bool {
        self.unsolvable
    }

    /// `par 12`, `best known 97` or `unsolvable`; `None` for an undecided level.
    pub fn par_label(&self) -> Option<String> {
        match &self.solution {
            Some(solution) if self.optimal => Some(format!("par {}", solution.moves)),
            Some(solution) => Some(format!("best known {}", solution.moves)),
            None => self.unsolvable.then(|| "unsolvable".to_owned()),
        }
    }

    /// The further rules that it uses, such as `with holes, ice`.
    pub fn rules_label(&self) -> Option<String> {
        Some(self.twists()).filter(|rules| !rules.is_classic()).map(|rules| format!("with {rules:#}"))
    }

    /// The rules that set it apart. A box for a hole or a plate is spare, but that is no twist of its own.
    pub(super) fn twists(&self) -> RuleSet {
        let rules = self.puzzle.art().rules_in_use();
        if self.puzzle.rules().has(Rule::SpareBoxes) { rules } else { rules.without(Rule::SpareBoxes) }
    }

    /// The length of its solution, such as `12 moves, 4 pushes (fewest moves)`.
    pub fn solution_label(&self) -> Option<String> {
        let solution = self.solution.as_ref()?;
        let moves = counted(solution.moves as usize, "move", "moves");
        let pushes = solution.pushes.map(|pushes| format!(", {}", counted(pushes as usize, "push", "pushes")));
        let proof = if self.optimal { "fewest moves" } else { "best known" };
        Some(format!("{moves}{} ({proof})", pushes.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(text: &str) -> Puzzle {
        Puzzle::Sokoban(text.parse().unwrap())
    }

    /// The card of `now`, with claims that were made for `then`.
    fn card(now: &str, then: &str, solution: &str, par: u32) -> Card {
        let (solution, rating) = (Some(solution.to_owned()), Some(Rating::new(90.0, false)));
        let record = Record { solution, min_moves: Some(par), rating, ..Record::new(1, &room(then)) };
        Card::new(room(now), &record, record.id.as_deref())
    }

    const CORRIDOR: &str = "#######\n#-@$-.#\n#######";

    #[test]
    fn claims_that_check_out_are_kept() {
        let card = card(CORRIDOR, CORRIDOR, "RR", 2);
        assert_eq!((card.par(), card.rating().unwrap().score), (Some(2), 90.0));
    }

    #[test]
    fn a_solution_that_does_not_replay_takes_par_and_rating_with_it() {
        let card = card(CORRIDOR, CORRIDOR, "Rl", 2);
        assert_eq!((card.solution(), card.par(), card.rating()), (None, None, None));
    }

    #[test]
    fn par_is_not_believed_when_the_solution_has_another_length() {
        let card = card(CORRIDOR, CORRIDOR, "RR", 1);
        assert_eq!((card.par_label().unwrap().as_str(), card.rating()), ("best known 2", None));
    }

    #[test]
    fn an_edited_board_is_solved_again_though_its_old_solution_still_works() {
        let before = "######\n#---##\n#@#-##\n###$##\n###.##\n######";
        let after = "######\n#---##\n#@--##\n###$##\n###.##\n######";
        let card = card(after, before, "urrdD", 5);
        assert_eq!((card.par(), card.solution().unwrap().moves), (None, 5));
        assert_eq!(card.completed(&Limits::default()).par(), Some(3));
    }
}
