//! What must survive when a pack is remade in its own place.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use levelsmith::format::{Format, ReadOptions, Reader};
use levelsmith::pack::Record;

use super::source::has_credits;
use crate::cli::diagnostic::level_name;
use crate::cli::exit::Failure;
use crate::cli::output::{refusal_to_lose, spare_comments};

/// The levels of the old pack that have not been made again.
pub struct Remake {
    /// By position: a level's name, and whether it has credits.
    missing: BTreeMap<usize, (String, bool)>,
    positions: HashMap<String, usize>,
}

impl Remake {
    /// Fails if the file at `path` holds what no run in `format` could put back.
    pub fn of(path: &Path, format: Format) -> Result<Self, Failure> {
        if !matches!(format, Format::Yaml | Format::Json) {
            return Err(refusal_to_lose("the recipe, for which the format has no place"));
        }
        let no_pack = |_| refusal_to_lose("the recipe's file, which is no readable pack; write to another file");
        let mut pack = Reader::open(path, &ReadOptions::default()).map_err(no_pack)?;
        let mut remake = Self { missing: BTreeMap::new(), positions: HashMap::new() };
        for entry in &mut pack {
            let entry = entry.map_err(no_pack)?;
            let (record, name) = (&entry.record, level_name(&entry.record));
            let is_generated = |id: &String| record.draw.is_some() && entry.stated_id.as_ref() == Some(id);
            let Some(id) = record.id.clone().filter(is_generated) else {
                return Err(refusal_to_lose(format_args!("{name}, which was added or edited by hand")));
            };
            remake.positions.insert(id, record.index);
            remake.missing.insert(record.index, (name, has_credits(record)));
        }
        spare_comments(&mut pack).map(|()| remake)
    }

    pub fn note(&mut self, made: &Record) {
        if let Some(position) = made.id.as_ref().and_then(|id| self.positions.get(id)) {
            self.missing.remove(position);
        }
    }

    /// Fails if a level is gone that was not `rerolled`, and it has credits or a re-roll promised to
    /// keep it. That promise ends at the `new_length`, if one was asked for.
    pub fn permit(&self, rerolled: &[usize], new_length: Option<usize>) -> Result<(), Failure> {
        for (position, (name, has_credits)) in self.missing.iter().filter(|(position, _)| !rerolled.contains(position))
        {
            let why = if *has_credits {
                "has added text or saved games"
            } else if !rerolled.is_empty() && new_length.is_none_or(|length| *position <= length) {
                "is not to be re-rolled"
            } else {
                continue;
            };
            return Err(refusal_to_lose(format_args!(
                "{name}, which {why} and is not made again; write to another file"
            )));
        }
        Ok(())
    }
}
