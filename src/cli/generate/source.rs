//! The files that a run reads: its recipe, and the collections that it excludes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use levelsmith::Puzzle;
use levelsmith::format::{self, ReadOptions, Reader};
use levelsmith::pack::{Exclusion, Header, Record};

use crate::cli::diagnostic::safe;
use crate::cli::exit::Failure;
use crate::cli::filter::for_each_excluded;
use crate::cli::output::OutputArgs;

/// The file given as `--recipe`; the default stands for none.
#[derive(Default)]
pub struct Source {
    path: Option<PathBuf>,
    pub header: Header,
    /// The levels that have credits or saved games, by id.
    credits: HashMap<String, Record>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = if path == Path::new("-") { io::read_to_string(io::stdin()) } else { fs::read_to_string(path) };
        let text = text.map_err(|error| Failure::usage(format_args!("cannot read {}: {error}", path.display())))?;
        let header = format::read_recipe(&text)
            .map_err(|error| Failure::usage(safe(&format!("{}: {error}", path.display()))))?;
        // A recipe on its own is no file of levels, and has no credits to keep.
        let levels = Reader::new(text.as_bytes(), "", &ReadOptions::default()).into_iter().flatten().flatten();
        let credits = (levels.map(|entry| entry.record))
            .filter(has_credits)
            .filter_map(|record| Some((record.id.clone()?, record)))
            .collect();
        Ok(Self { path: Some(path.to_owned()), header, credits })
    }

    /// `record` with the title, author, notes and saved games that the same level had in the pack.
    pub fn credited(&self, mut record: Record) -> Record {
        if let Some(old) = record.id.as_ref().and_then(|id| self.credits.get(id)) {
            (record.title, record.author, record.notes) = (old.title.clone(), old.author.clone(), old.notes.clone());
            record.saved_games.clone_from(&old.saved_games);
        }
        record
    }

    /// Whether `output` would replace this file.
    pub fn is_at(&self, output: &OutputArgs) -> bool {
        self.path.as_deref().is_some_and(|path| output.replaces(path))
    }

    /// Shows `avoid` each puzzle of a collection in the current folder, or else beside the recipe.
    pub fn read_excluded(
        &self,
        exclusion: &Exclusion,
        output: &OutputArgs,
        avoid: &mut dyn FnMut(&Puzzle),
    ) -> Result<(), Failure> {
        let here = Path::new(&exclusion.file);
        let beside = self.path.as_deref().and_then(Path::parent).map(|folder| folder.join(here));
        let file = beside.as_deref().filter(|beside| !here.exists() && beside.exists()).unwrap_or(here);
        output.spare_excluded(file)?;
        for_each_excluded(file, avoid)
    }
}

/// Whether someone has added to a level what no recipe makes.
pub fn has_credits(record: &Record) -> bool {
    record.title.is_some() || record.author.is_some() || !record.notes.is_empty() || !record.saved_games.is_empty()
}
