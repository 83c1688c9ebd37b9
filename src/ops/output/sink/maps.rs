//! Tiled maps: a file for each level, and the picture of their tiles.

use std::fs;
use std::path::{Path, PathBuf};

use crate::format::{Format, TILE_SET, WriteError, Writer};
use crate::ops::context::Listener;
use crate::ops::error::{Error, ErrorKind};
use crate::ops::output::destination::{is_replaceable, is_same_file, write_file};
use crate::ops::output::request::Output;
use crate::pack::{Header, Record};
use crate::target::HAS_SYSTEM;

/// The maps are held until all are made, so that a run that fails writes none.
const MOST_BYTES: usize = 256 << 20;

pub struct Maps {
    /// A folder, or the file of a single map.
    path: PathBuf,
    output: Output,
    format: Format,
    extension: &'static str,
    header: Header,
    maps: Vec<Vec<u8>>,
    bytes: usize,
    /// The files that the levels come from.
    pub inputs: Vec<PathBuf>,
}

impl Maps {
    /// `None` unless `output` asks for maps in files.
    pub fn of(output: &Output, header: &Header) -> Option<Self> {
        let path = output.file.clone().filter(|path| HAS_SYSTEM && (path.is_dir() || is_replaceable(path)))?;
        let format = output.chosen_format().ok()?;
        let (extension, output, header) = (format.extension_of_each()?, output.clone(), header.clone());
        Some(Self { path, output, format, extension, header, maps: Vec::new(), bytes: 0, inputs: Vec::new() })
    }

    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        let mut writer = Writer::new(Vec::new(), self.format, &self.header)?.with_legend(self.output.legend.clone());
        writer.write(record)?;
        let map = writer.finish()?;
        self.bytes += map.len();
        self.maps.push(map);
        match self.bytes > MOST_BYTES {
            true => Err(std::io::Error::other(format!("the maps pass the limit of {} MiB", MOST_BYTES >> 20)).into()),
            false => Ok(()),
        }
    }

    fn is_folder(&self) -> bool {
        self.path.is_dir() || self.path.extension().is_none()
    }

    /// The file of map `number` of several.
    fn numbered(&self, number: usize) -> PathBuf {
        match self.path.file_stem().zip(self.path.extension()).filter(|_| !self.is_folder()) {
            Some((stem, extension)) => {
                self.path.with_file_name(format!("{}-{number}.{}", stem.display(), extension.display()))
            }
            None => self.path.join(format!("level-{number}.{}", self.extension)),
        }
    }

    pub fn finish(self, listener: &Listener) -> Result<(), Error> {
        let is_single = self.maps.len() == 1 && !self.is_folder();
        let files: Vec<PathBuf> =
            if is_single { vec![self.path.clone()] } else { (1..=self.maps.len()).map(|n| self.numbered(n)).collect() };
        let Some((first, last)) = files.first().zip(files.last()) else { return Ok(()) };
        let is_input = |file: &&PathBuf| file.exists() && self.inputs.iter().any(|input| is_same_file(file, input));
        if let Some(file) = files.iter().find(is_input) {
            let refusal = "nothing was written, so as not to lose what was drawn in this map; write to another place";
            return Err(Error::new(ErrorKind::Refused, refusal).about(file.display()));
        }
        let folder = first.parent().unwrap_or(Path::new(""));
        if self.is_folder() {
            fs::create_dir_all(folder).map_err(|error| Error::unwritable(Some(folder), &error))?;
        }
        files.iter().zip(&self.maps).try_for_each(|(file, map)| write_file(file, map))?;
        // One that is there may have been painted over.
        let picture = folder.join(TILE_SET.0);
        if !picture.exists() {
            write_file(&picture, TILE_SET.1)?;
        }
        if files.len() > 1 {
            listener.note(format!("the maps are {} to {}", first.display(), last.display()));
        }
        let stale = self.numbered(files.len() + 1);
        if !is_single && stale.exists() {
            listener.note(format!("{} is of an earlier run, and was left as it is", stale.display()));
        }
        if self.header.recipe.is_some() {
            listener.note("a map has no place for: recipe");
        }
        Ok(())
    }
}
