//! What a run reads: its recipe, and the collections that it excludes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::request::{GenerateRequest, LEVELS_IN_MEMORY, RecipeSource};
use crate::format::{self, ReadOptions, Reader};
use crate::ops::context::Listener;
use crate::ops::error::{Error, ErrorKind};
use crate::ops::input::{Input, excluded_file, for_each_excluded};
use crate::ops::output::has_credits;
use crate::pack::{Exclusion, Header, Puzzle, Record};

/// The recipe or pack that a request starts from; the default stands for none.
#[derive(Default)]
pub struct Source {
    pub path: Option<PathBuf>,
    pub header: Header,
    /// The levels that have credits or saved games, by id.
    credits: HashMap<String, Record>,
}

impl Source {
    pub fn read(source: &RecipeSource, request: &GenerateRequest) -> Result<Self, Error> {
        // What is wrong in a recipe names its keys, which are no settings of the request.
        let unreadable = |message: String| Error::verbatim(ErrorKind::Unreadable, message);
        let (path, text) = match source {
            RecipeSource::Fields(fields) => (None, format!("{:#}", serde_json::json!(fields))),
            RecipeSource::File(path) => {
                let text =
                    if path == Path::new("-") { io::read_to_string(io::stdin()) } else { fs::read_to_string(path) };
                (
                    Some(path.clone()),
                    text.map_err(|error| unreadable(format!("cannot read {}: {error}", path.display())))?,
                )
            }
        };
        let header = format::read_recipe(&text).map_err(|mut error| {
            match &path {
                Some(path) => error.file = path.display().to_string(),
                None => error.line = None,
            }
            unreadable(error.to_string())
        })?;
        // A recipe on its own is no file of levels, and has no credits to keep.
        let is_remade = path.as_deref().is_some_and(|path| request.output.replaces(path));
        let options =
            ReadOptions { legend: request.output.legend.clone().filter(|_| is_remade), ..ReadOptions::default() };
        let levels = Reader::new(text.as_bytes(), "", &options).into_iter().flatten().flatten();
        let credits = (levels.map(|entry| entry.record))
            .filter(has_credits)
            .filter_map(|record| Some((record.id.clone()?, record)))
            .collect();
        Ok(Self { path, header, credits })
    }

    /// Gives `record` the title, author, notes and saved games that the same level had in the pack.
    pub fn credit(&self, record: &mut Record) {
        if let Some(old) = record.id.as_ref().and_then(|id| self.credits.get(id)) {
            (record.title, record.author, record.notes) = (old.title.clone(), old.author.clone(), old.notes.clone());
            record.saved_games.clone_from(&old.saved_games);
        }
    }

    /// Shows `avoid` each puzzle of a collection in the current folder, or else beside the recipe.
    pub fn read_excluded(
        &self,
        exclusion: &Exclusion,
        request: &GenerateRequest,
        listener: &Listener,
        avoid: &mut dyn FnMut(&Puzzle, Option<&str>),
    ) -> Result<(), Error> {
        if exclusion.file == LEVELS_IN_MEMORY {
            return for_each_excluded(
                &Input { levels: request.exclude_levels.clone(), ..Input::default() },
                listener,
                avoid,
            );
        }
        let here = Path::new(&exclusion.file);
        let beside = self.path.as_deref().and_then(Path::parent).map(|folder| folder.join(here));
        let file = beside.as_deref().filter(|beside| !here.exists() && beside.exists()).unwrap_or(here);
        request.output.spare_excluded(file)?;
        for_each_excluded(&excluded_file(file, request.output.legend.as_ref()), listener, avoid)
    }
}
