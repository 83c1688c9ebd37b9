//! What must survive when the output replaces an input.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};

use levelsmith::format::{Entry, Reader};
use levelsmith::pack::{Header, Record, SavedGame, Status};

use crate::cli::diagnostic::level_name;
use crate::cli::exit::Failure;

/// What the input holds. Fields are named as [`Writer::losses`](levelsmith::format::Writer::losses) does.
#[derive(Default)]
pub(super) struct Rewrite {
    /// The first thing that the output lacks and cannot do without.
    at_risk: Option<String>,
    /// The fields that no command can work out again.
    irreplaceable: BTreeSet<&'static str>,
    /// The stored numbers that no new result took the place of.
    dropped: BTreeSet<&'static str>,
    /// The input had a recipe, which does not make the new set of levels.
    drops_recipe: bool,
}

/// Ends a command that would replace its input by a file without this `part`.
pub fn refusal_to_lose(part: impl Display) -> Failure {
    Failure::rejected(format_args!("nothing was written, so as not to lose {part}"))
}

/// Reads the rest of a file that is to be replaced, and fails if it has comments, which no output keeps.
pub fn spare_comments(file: &mut Reader) -> Result<(), Failure> {
    while !file.has_comments() && file.next().is_some() {}
    if file.has_comments() { Err(refusal_to_lose("the input's comments; write to another file")) } else { Ok(()) }
}

impl Rewrite {
    /// For a file whose `old` header gives way to `header`.
    pub fn new(old: &Header, header: &Header) -> Self {
        let fields = [
            ("pack title", header.title.is_some()),
            ("pack author", header.author.is_some()),
            ("pack notes", !header.notes.is_empty()),
            ("recipe", header.recipe.is_some()),
        ];
        let drops_recipe = old.recipe.is_some() && header.recipe.is_none();
        Self { irreplaceable: present(fields).collect(), drops_recipe, ..Self::default() }
    }

    /// Notes that the output lacks the level of `entry`, which is in this `state`.
    pub fn lacks(&mut self, entry: &Entry, state: &str) {
        self.at_risk.get_or_insert_with(|| format!("{}, which {state}", level_name(&entry.record)));
    }

    /// Gives `record`, the new results for `entry`, the moves that were stored with it.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        let Ok(puzzle) = &entry.puzzle else { return self.lacks(entry, "is malformed") };
        let old = &entry.record;
        if record.status == Some(Status::Invalid) && old.status != record.status {
            return self.lacks(entry, "has a false claim");
        }
        record.saved_games.clone_from(&old.saved_games);
        let is_unsaved = |moves: &&String| !old.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
        match (old.solution.as_ref().filter(is_unsaved), &record.solution) {
            (Some(_), None) => _ = self.at_risk.get_or_insert(format!("the stored solution of {}", level_name(old))),
            (Some(stored), Some(found)) if stored != found => {
                let is_outdone = puzzle.replay(stored).ok().zip(puzzle.replay(found).ok()).is_some_and(|(old, new)| {
                    new.moves <= old.moves && new.pushes <= old.pushes && new.steps <= old.steps
                });
                if !is_outdone {
                    let mut game = SavedGame::default();
                    (game.title, game.moves) = (Some("Earlier moves".to_owned()), stored.clone());
                    record.saved_games.push(game);
                }
            }
            _ => {}
        }
        self.irreplaceable.extend(present([
            ("title", old.title.is_some()),
            ("author", old.author.is_some()),
            ("world", old.world.is_some()),
            ("notes", !old.notes.is_empty()),
            ("solution", old.solution.is_some()),
            ("saved_games", !record.saved_games.is_empty()),
        ]));
        self.dropped.extend(numbers(old).filter(|&name| numbers(record).all(|kept| kept != name)));
    }

    /// Fails unless the input may be replaced by a file whose format had no place for `losses`.
    pub fn permit(&self, losses: &[&str]) -> Result<(), Failure> {
        let unheld = losses.iter().find(|name| self.irreplaceable.contains(*name)).map(|&name| {
            let part = if name == "saved_games" { "stored moves" } else { name };
            format!("the input's {part}, for which the format has no place")
        });
        self.at_risk.clone().or(unheld).map_or(Ok(()), |part| Err(refusal_to_lose(part)))
    }

    pub fn report_dropped(&self) -> io::Result<()> {
        if self.drops_recipe {
            writeln!(io::stderr(), "note: the recipe was dropped, since it need not remake these levels")?;
        }
        if self.dropped.is_empty() {
            return Ok(());
        }
        let names = Vec::from_iter(self.dropped.iter().copied()).join(", ");
        writeln!(io::stderr(), "note: dropped, since this run did not prove them again: {names}")
    }
}

fn numbers(record: &Record) -> impl Iterator<Item = &'static str> {
    present([
        ("min_moves", record.min_moves.is_some()),
        ("min_pushes", record.min_pushes.is_some()),
        ("min_steps", record.min_steps.is_some()),
        ("min_target_moves", record.min_target_moves.is_some()),
        ("optimal_solutions", record.optimal_solutions.is_some()),
        ("cluster_size", record.cluster_size.is_some()),
        ("rating", record.rating.is_some()),
    ])
}

fn present<const N: usize>(fields: [(&'static str, bool); N]) -> impl Iterator<Item = &'static str> {
    fields.into_iter().filter_map(|(name, is_present)| is_present.then_some(name))
}
