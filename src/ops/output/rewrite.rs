//! What must survive when the output replaces an input.
//!
//! One rule holds whether levels get new results or are made again from their recipe: what a person
//! typed or played stays, or nothing is written. What can be worked out again may go, with a note.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;

use crate::format::record_fields::fields_in;
use crate::format::{Entry, Format, Reader};
use crate::ops::context::Listener;
use crate::ops::diagnostic::level_name;
use crate::ops::error::{Error, ErrorKind};
use crate::pack::{Header, Record, SavedGame, Status};

/// The fields of a level that only a person can supply, beside its saved games.
const TYPED_OR_PLAYED: [&str; 5] = ["title", "author", "world", "notes", "solution"];

/// What the input holds. Fields are named as [`Writer::losses`](crate::format::Writer::losses) does.
#[derive(Default)]
pub struct Rewrite {
    /// The first thing that the output lacks and cannot do without.
    at_risk: Option<String>,
    /// By id, the levels that the output has yet to hold: their positions, and what would be lost.
    awaited: HashMap<String, Vec<(usize, String)>>,
    /// The fields that no operation can work out again.
    irreplaceable: BTreeSet<&'static str>,
    /// The stored numbers that no new result took the place of.
    dropped: BTreeSet<&'static str>,
    /// The input had a recipe, which does not make the new set of levels.
    drops_recipe: bool,
}

/// Ends an operation that would replace its input by a file without this `part`.
fn refusal_to_lose(part: impl Display) -> Error {
    Error::verbatim(ErrorKind::Refused, format_args!("nothing was written, so as not to lose {part}"))
}

/// Whether someone has added to a level what no recipe makes.
pub fn has_credits(record: &Record) -> bool {
    record.title.is_some() || record.author.is_some() || !record.notes.is_empty() || !record.saved_games.is_empty()
}

impl Rewrite {
    /// For the rest of the `old` file, whose header gives way to `header`. No output keeps comments.
    pub fn updating(old: &mut Reader, header: &Header) -> Result<Self, Error> {
        while !old.has_comments() && old.next().is_some() {}
        if old.has_comments() {
            return Err(refusal_to_lose("the input's comments; write to another file"));
        }
        let fields = [
            ("pack title", header.title.is_some()),
            ("pack author", header.author.is_some()),
            ("pack notes", !header.notes.is_empty()),
            ("recipe", header.recipe.is_some()),
        ];
        let irreplaceable = fields.into_iter().filter_map(|(name, is_present)| is_present.then_some(name)).collect();
        let drops_recipe = old.header().recipe.is_some() && header.recipe.is_none();
        Ok(Self { irreplaceable, drops_recipe, ..Self::default() })
    }

    /// For an `old` pack that is made again in `format`. A level that is not `rerolled` has to come
    /// again if it has credits, or if a re-roll promised to keep it. That promise ends at the
    /// `new_length`, if one was asked for.
    pub fn remaking(
        old: Option<Reader>,
        header: &Header,
        format: Format,
        rerolled: &[usize],
        new_length: Option<usize>,
    ) -> Result<Self, Error> {
        if !holds_recipe(format) {
            return Err(refusal_to_lose("the recipe, for which the format has no place"));
        }
        let no_pack = || refusal_to_lose("the recipe's file, which is no readable pack; write to another file");
        let (mut old, mut awaited) = (old.ok_or_else(no_pack)?, HashMap::<_, Vec<_>>::new());
        for entry in &mut old {
            let Entry { record, puzzle, stated_id, .. } = entry.map_err(|_| no_pack())?;
            let name = level_name(&record);
            if puzzle.is_err() {
                let why = ", which was added or edited by hand, or needs the `output_legend` that it was written in";
                return Err(Error::new(ErrorKind::Refused, why).after(refusal_to_lose(name)));
            }
            let Some(id) = stated_id.filter(|id| record.draw.is_some() && record.id.as_ref() == Some(id)) else {
                return Err(refusal_to_lose(format_args!("{name}, which was added or edited by hand")));
            };
            let why = match () {
                _ if rerolled.contains(&record.index) => continue,
                _ if has_credits(&record) => "has added text or saved games",
                _ if !rerolled.is_empty() && new_length.is_none_or(|length| record.index <= length) => {
                    "is not to be re-rolled"
                }
                _ => continue,
            };
            let loss = format!("{name}, which {why} and is not made again; write to another file");
            awaited.entry(id).or_default().push((record.index, loss));
        }
        Ok(Self { awaited, ..Self::updating(&mut old, header)? })
    }

    /// Notes that the output has the level of `record`.
    pub fn holds(&mut self, record: &Record) {
        record.id.as_ref().and_then(|id| self.awaited.get_mut(id)).map(Vec::pop);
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
        let (had, has) = (fields_in(old), fields_in(record));
        self.irreplaceable.extend(had.iter().copied().filter(|name| TYPED_OR_PLAYED.contains(name)));
        self.irreplaceable.extend(has.iter().copied().filter(|&name| name == "saved_games"));
        self.dropped.extend(had.into_iter().filter(|name| is_proved_number(name) && !has.contains(name)));
    }

    /// Fails unless the input may be replaced by a file whose format had no place for `losses`.
    pub fn permit(&self, losses: &[&str]) -> Result<(), Error> {
        let unheld = losses.iter().find(|name| self.irreplaceable.contains(*name)).map(|&name| {
            let part = if name == "saved_games" { "stored moves" } else { name };
            format!("the input's {part}, for which the format has no place")
        });
        let missing = self.awaited.values().flatten().min().map(|(_, loss)| loss.clone());
        self.at_risk.clone().or(missing).or(unheld).map_or(Ok(()), |part| Err(refusal_to_lose(part)))
    }

    pub fn tell_dropped(&self, listener: &Listener) {
        if self.drops_recipe {
            listener.note("the recipe was dropped, since it need not remake these levels");
        }
        if !self.dropped.is_empty() {
            let names = Vec::from_iter(self.dropped.iter().copied()).join(", ");
            listener.note(format!("dropped, since this run did not prove them again: {names}"));
        }
    }
}

/// Whether a file in `format` keeps the recipe of its levels.
pub fn holds_recipe(format: Format) -> bool {
    matches!(format, Format::Yaml | Format::Json)
}

fn is_proved_number(field: &str) -> bool {
    field.starts_with("min_") || ["optimal_solutions", "cluster_size", "rating"].contains(&field)
}
