//! Tiled maps: a file for each level, and the picture of their tiles. PDDL has its domain in place of that.

use std::fs;
use std::path::{Path, PathBuf};

use crate::format::{DOMAINS, Format, TILE_SET, WriteError, Writer, is_untouched_map};
use crate::ops::context::Listener;
use crate::ops::error::Error;
use crate::ops::output::destination::{is_replaceable, write_file};
use crate::ops::output::request::Output;
use crate::pack::{Header, Record};
use crate::target::HAS_SYSTEM;

/// The maps are held until all are made, so that a run that fails writes none.
const MOST_BYTES: usize = 256 << 20;

/// Where a PNG states its width and height.
const PNG_SIZE: std::ops::Range<usize> = 16..24;

/// Fails if the file at `path` is a map that someone has worked on.
pub fn spare_worked_map(path: &Path) -> Result<(), Error> {
    /// Far more than a map of one level has.
    const LARGEST_MAP: u64 = 16 << 20;
    let is_small = HAS_SYSTEM && path.metadata().is_ok_and(|file| file.len() <= LARGEST_MAP);
    let is_map = |text: &str| {
        ["\"tilesets\"", "<tileset"].iter().any(|mark| text.contains(mark))
            && text.contains("tilewidth")
            && text.contains("nextlayerid")
    };
    if is_small { spare(path, is_map) } else { Ok(()) }
}

/// Fails if the file at `path` has text that `counts`, and is no map just as it was written.
fn spare(path: &Path, counts: impl Fn(&str) -> bool) -> Result<(), Error> {
    let bytes = if is_replaceable(path) { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let text = String::from_utf8_lossy(&bytes);
    if text.trim().is_empty() || !counts(&text) || is_untouched_map(&text) {
        return Ok(());
    }
    let refusal =
        "this map has been worked on, so nothing was written. Write to another place, or replace it with `force`";
    Err(Error::usage(refusal).about(path.display()))
}

pub struct Maps {
    /// A folder, or the file of a single map.
    path: PathBuf,
    output: Output,
    format: Format,
    extension: &'static str,
    header: Header,
    maps: Vec<Vec<u8>>,
    bytes: usize,
    /// What all the problems in PDDL share.
    domain: Option<&'static str>,
}

impl Maps {
    /// `None` unless `output` asks for maps in files.
    pub fn of(output: &Output, header: &Header) -> Option<Self> {
        let path = output.file.clone().filter(|path| HAS_SYSTEM && (path.is_dir() || is_replaceable(path)))?;
        let format = output.chosen_format().ok()?;
        let (extension, output, header) = (format.extension_of_each()?, output.clone(), header.clone());
        Some(Self { path, output, format, extension, header, maps: Vec::new(), bytes: 0, domain: None })
    }

    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        let mut writer = Writer::new(Vec::new(), self.format, &self.header)?.with_legend(self.output.legend.clone());
        writer.write(record)?;
        let mut map = writer.finish()?;
        if let Some(domain) = DOMAINS.into_iter().find(|domain| map.starts_with(domain.as_bytes())) {
            if *self.domain.get_or_insert(domain) != domain {
                let reason = "a folder holds the domain of one game".to_owned();
                return Err(WriteError::Unfit { format: self.format, reason });
            }
            map.drain(..domain.len());
        }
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
        let is_changed = |(file, map): &(&PathBuf, &Vec<u8>)| fs::read(file).ok().as_ref() != Some(map);
        let changed = Vec::from_iter(files.iter().zip(&self.maps).filter(is_changed));
        changed
            .iter()
            .filter(|_| !self.output.force && self.domain.is_none())
            .try_for_each(|(file, _)| spare(file, |_| true))?;
        let folder = first.parent().unwrap_or(Path::new(""));
        let domain_file = folder.join("domain.pddl");
        let is_foreign =
            || fs::read(&domain_file).is_ok_and(|old| DOMAINS.iter().all(|domain| domain.as_bytes() != old));
        if self.domain.is_some() && (files.contains(&domain_file) || !self.output.force && is_foreign()) {
            let refusal =
                "nothing was written, so as to keep this domain. Write to another place, or replace it with `force`";
            return Err(Error::usage(refusal).about(domain_file.display()));
        }
        if self.is_folder() {
            fs::create_dir_all(folder).map_err(|error| Error::unwritable(Some(folder), &error))?;
        }
        changed.into_iter().try_for_each(|(file, map)| write_file(file, map))?;
        // One that is there may have been painted over.
        let picture = folder.join(TILE_SET.0);
        if let Some(domain) = self.domain {
            write_file(&domain_file, domain.as_bytes())?;
        } else if !picture.exists() {
            write_file(&picture, TILE_SET.1)?;
        } else if fs::read(&picture).is_ok_and(|old| old.get(PNG_SIZE) != TILE_SET.1.get(PNG_SIZE)) {
            listener
                .note(format!("{} has not the size that the maps expect; move it to get a new one", picture.display()));
        }
        if files.len() > 1 {
            listener.note(format!(
                "the {} are {} to {}",
                if self.domain.is_some() { "problems" } else { "maps" },
                first.display(),
                last.display()
            ));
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
