//! The files that a run reads: its recipe, and the collections that it excludes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use levelsmith::pack::{Exclusion, Header};
use levelsmith::{Puzzle, format};

use crate::cli::exit::Failure;
use crate::cli::filter::for_each_excluded;
use crate::cli::filter_files::OutputArgs;

/// The file given as `--recipe`; the default stands for none.
#[derive(Default)]
pub struct Source {
    path: Option<PathBuf>,
    pub header: Header,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = if path == Path::new("-") { io::read_to_string(io::stdin()) } else { fs::read_to_string(path) };
        let text = text.map_err(|error| Failure::usage(format_args!("cannot read {}: {error}", path.display())))?;
        let header = format::read_recipe(&text).map_err(|error| {
            // The message may quote the file, whose control characters must not reach the terminal.
            let cause = error.to_string().replace(char::is_control, "\u{fffd}");
            Failure::usage(format_args!("{}: {cause}", path.display()))
        })?;
        Ok(Self { path: Some(path.to_owned()), header })
    }

    /// Whether `output` would replace this file.
    pub fn is_at(&self, output: &OutputArgs) -> bool {
        self.path.as_deref().is_some_and(|path| replaces(output, path))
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
        if replaces(output, file) {
            return Err(Failure::usage(format_args!("the output would replace the excluded {:?}", exclusion.file)));
        }
        for_each_excluded(file, avoid)
    }
}

fn replaces(output: &OutputArgs, file: &Path) -> bool {
    let target = output.path().and_then(|path| path.canonicalize().ok());
    target.is_some() && target == file.canonicalize().ok()
}
