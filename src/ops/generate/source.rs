//! What a run reads: its recipe, its room, and the collections that it excludes.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::hand_work::is_annotation;
use super::request::{GenerateRequest, LEVELS_IN_MEMORY, RecipeSource};
use crate::format::{self, Legend, ReadOptions, Reader};
use crate::ops::context::Listener;
use crate::ops::error::{Error, ErrorKind};
use crate::ops::input::{Input, excluded_file, for_each_excluded};
use crate::ops::output::Output;
use crate::pack::own::Exact;
use crate::pack::{Exclusion, Header, Puzzle, Recipe, Record, Room, Settings};
use crate::tiles::pushing::RuleSet;

/// The recipe or pack that a request starts from; the default stands for none.
#[derive(Clone, Default)]
pub struct Source {
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(source: &RecipeSource) -> Result<Self, Error> {
        let path = match source {
            RecipeSource::File(path) => path,
            RecipeSource::Fields(fields) => {
                return Ok(Self { path: None, bytes: format!("{:#}", Exact(&fields.clone().into())).into_bytes() });
            }
        };
        let mut bytes = Vec::new();
        match path == Path::new("-") {
            true => io::stdin().read_to_end(&mut bytes),
            false => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
        }
        .map_err(|error| {
            Error::verbatim(ErrorKind::Unreadable, format_args!("cannot read {}: {error}", path.display()))
        })?;
        Ok(Self { path: Some(path.clone()), bytes })
    }

    /// Its recipe, with the credits that stand beside that.
    pub fn header(&self) -> Result<Header, Error> {
        // What is wrong in a recipe names its keys, which are no settings of the request.
        let unreadable = |message: String| Error::verbatim(ErrorKind::Unreadable, message).concerning(["recipe"]);
        let name = self.path.as_deref().map(|path| path.display().to_string());
        let text = str::from_utf8(&self.bytes).map_err(|_| {
            unreadable(format!("{}: a recipe must be saved as UTF-8", name.clone().unwrap_or_default()))
        })?;
        format::read_recipe(text).map_err(|mut error| {
            match name {
                Some(name) => error.file = name,
                None => error.line = None,
            }
            unreadable(error.to_string())
        })
    }

    /// Reads it as a file of levels, in `legend` if only that makes its first board a level. Tells which it took.
    pub fn reader<'a>(&self, legend: Option<&'a Legend>) -> Result<(Reader<'_>, Option<&'a Legend>), Error> {
        let name = self.path.as_deref().map_or_else(|| "<recipe>".into(), Path::to_string_lossy);
        let open = |legend: Option<&Legend>| {
            Reader::new(&self.bytes[..], &name, &ReadOptions { legend: legend.cloned(), ..ReadOptions::default() })
        };
        let begins_well = |legend| open(legend).ok().and_then(|mut levels| levels.next()?.ok()?.puzzle.ok()).is_some();
        let legend = legend.filter(|_| !begins_well(None) && begins_well(legend));
        Ok((open(legend)?, legend))
    }

    /// Whether it is a file of levels, and not only a recipe, whose `room` may look like one.
    pub fn has_levels(&self, legend: Option<&Legend>) -> bool {
        self.reader(legend).is_ok_and(|(mut levels, _)| match levels.header().recipe.is_some() {
            true => levels.next().is_some(),
            false => levels.flatten().any(|entry| entry.puzzle.is_ok()) && self.header().is_err(),
        })
    }

    /// The levels to which someone has added what no recipe makes, by id.
    pub fn annotated(&self, legend: Option<&Legend>) -> HashMap<String, Record> {
        let records =
            self.reader(legend).into_iter().flat_map(|(levels, _)| levels).flatten().map(|entry| entry.record);
        let is_annotated = |record: &Record| !record.own.is_empty() || record.names().any(is_annotation);
        records.filter(is_annotated).filter_map(|record| Some((record.id.clone()?, record))).collect()
    }

    /// Where an excluded collection is: in the current folder, or else beside the recipe.
    pub fn place_of(&self, exclusion: &Exclusion) -> PathBuf {
        let here = PathBuf::from(&exclusion.file);
        let beside = self.path.as_deref().and_then(Path::parent).map(|folder| folder.join(&here));
        beside.filter(|beside| !here.exists() && beside.exists()).unwrap_or(here)
    }

    /// Shows `avoid` each puzzle of a collection.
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
        let file = &self.place_of(exclusion);
        request.output.spare_excluded(file)?;
        for_each_excluded(&excluded_file(file, request.output.legend.as_ref()), listener, avoid)
    }
}

/// The room in a file, and the place of its first row as `file:line`. A fault in it is told with its own line.
pub fn room_in(path: &Path, recipe: &Recipe, output: &Output) -> Result<(Room, String), Error> {
    // Each world is held to its own rules later.
    let (game, mut world) = (recipe.game, recipe.settings());
    let rules = recipe.worlds.iter().filter_map(|world| world.rules).chain(recipe.rules);
    world.rules = Some(rules.flat_map(RuleSet::iter).collect());
    let maker = world.maker(game);
    let name = path.display().to_string();
    if output.replaces(path) {
        return Err(Error::verbatim(ErrorKind::Usage, format_args!("the output would replace the room {name}")));
    }
    let (room, first) = match path == Path::new("-") {
        true => format::read_room(io::stdin(), &name, game, maker)?,
        false => {
            let unreadable =
                |error| Error::verbatim(ErrorKind::Unreadable, format_args!("cannot read {name}: {error}"));
            format::read_room(fs::File::open(path).map_err(unreadable)?, &name, game, maker)?
        }
    };
    let Err(fault) = world.room_size(game, &room) else { return Ok((room, format!("{name}:{first}"))) };
    let place =
        fault.spots.first().map_or(first.to_string(), |spot| format!("{}:{}", first + spot.row, spot.column + 1));
    let help = fault.help.map(|help| format!("; {help}")).unwrap_or_default();
    Err(Error::new(ErrorKind::Refused, format!("the room {}{help}", fault.message))
        .about(format_args!("{name}:{place}")))
}
