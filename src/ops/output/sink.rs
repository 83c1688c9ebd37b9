//! Records to a destination, one at a time.

use std::fs;
use std::path::{Path, PathBuf};

use super::backup::commit_with_backup;
use super::destination::{Destination, is_replaceable, is_same_file, through_links};
use super::maps::{Maps, spare_worked_map};
use super::partial::{clear_abandoned, partial_of};
use super::request::Output;
use super::rewrite::{Rewrite, refusal_to_lose};
use super::splice::MOST_BYTES;
use crate::format::{Entry, WriteError, Writer};
use crate::ops::context::{Context, Listener};
use crate::ops::diagnostic::level_name;
use crate::ops::error::{Error, ErrorKind, output_name};
use crate::ops::input::Entries;
use crate::pack::{Header, Record};
use crate::target::HAS_SYSTEM;

/// Takes records one at a time, in constant memory. A file is replaced only by [`finish`](Self::finish).
pub struct Sink {
    /// `None` if no output is wanted.
    writer: Option<Writer<Destination>>,
    /// In place of the writer, for a format that has a file for each level.
    maps: Option<Maps>,
    output: Output,
    path: Option<PathBuf>,
    /// What a killed run may have left for this file, and must not resume over the new one.
    partial: Option<PathBuf>,
    /// The file whose layout the output takes, and whether it is replaced.
    rewrite: Option<(Rewrite, bool)>,
    /// Whether the file may be replaced only as it was when the sink was opened.
    is_watchful: bool,
    /// Whether the levels come from other files, so that nothing else guards this one.
    backs_up: bool,
    listener: Listener,
}

impl Sink {
    pub fn open(output: &Output, header: &Header, context: &mut Context) -> Result<Self, Error> {
        Self::open_unless(None, output, header, context)
    }

    /// With a `refusal`, the file is not touched, and the run fails with that once its output differs from the file.
    pub fn open_unless(
        refusal: Option<Error>,
        output: &Output,
        header: &Header,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let mut sink = Self {
            writer: None,
            maps: Maps::of(output, header),
            output: output.clone(),
            path: None,
            partial: None,
            rewrite: None,
            is_watchful: false,
            backs_up: false,
            listener: context.listener.clone(),
        };
        if output.legend.is_some() && !output.is_wanted() {
            return Err(Error::usage("`output_legend` needs `output` or `format`"));
        }
        let has_all_columns = output.has_all_columns(output.chosen_format().ok())?;
        if sink.maps.is_some() {
            sink.path.clone_from(&output.file);
        } else if output.is_wanted() {
            let format = output.chosen_format()?;
            let destination = match (&output.file, refusal) {
                (Some(file), Some(refusal)) => Destination::comparing(file, refusal)?,
                (file, _) => {
                    file.iter().filter(|_| !output.force).try_for_each(|file| spare_worked_map(file))?;
                    Destination::create(file.as_deref(), context.stream.take())?
                }
            };
            sink.path.clone_from(&destination.path);
            let is_awaited = !destination.can_wait();
            sink.writer = Some(
                Writer::new(destination, format, header)
                    .map_err(|error| Error::usage(error).concerning(["format"]))?
                    .with_legend(output.legend.clone())
                    .with_waiting_reader(is_awaited)
                    .with_all_columns(has_all_columns),
            );
        }
        Ok(sink)
    }

    /// For levels from `input`, which the output may replace.
    pub fn open_for(output: &Output, input: &Entries, header: &Header, context: &mut Context) -> Result<Self, Error> {
        // Maps have a guard of their own.
        let file = output.file.as_deref().filter(|_| Maps::of(output, header).is_none());
        let mut sink = match file.filter(|_| input.paths.iter().any(|file| output.replaces(file))) {
            None => Self { backs_up: true, ..Self::open(output, header, context)? },
            Some(_) if input.is_selection() => {
                return Err(Error::usage("with `level`, the output would replace the input and lose its other levels"));
            }
            Some(path) => {
                let old = input.reopen(path)?;
                let output = output.in_place(old.format(), input.legend())?;
                // It may no longer remake the levels, but a person wrote it, and re-rolls follow it.
                let header = Header { recipe: old.header().recipe.clone(), ..header.clone() };
                let mut sink = Self::open(&output, &header, context)?;
                let text = path.metadata().is_ok_and(|file| file.len() <= MOST_BYTES).then(|| fs::read(path).ok());
                sink.rewrite(Rewrite::of(old, text.flatten(), input.legend()), true);
                sink
            }
        };
        let path = sink.path.as_deref().filter(|path| sink.writer.is_some() && is_replaceable(path));
        sink.partial = path.map(|path| partial_of(&through_links(path)));
        sink.partial.take_if(|partial| input.paths.iter().any(|file| is_same_file(partial, file)));
        Ok(sink)
    }

    /// Gives the output the layout of the file that its levels come from, and spares that file if it is `replaced`.
    pub fn rewrite(&mut self, rewrite: Rewrite, replaced: bool) {
        self.rewrite = Some((rewrite, replaced));
        self.is_watchful |= replaced;
    }

    /// For levels that the header's recipe makes, so that none can change what stands before them.
    pub fn of_recipe(self) -> Self {
        Self { writer: self.writer.map(|writer| writer.with_waiting_reader(true)), ..self }
    }

    /// Spares the file if another program saves it while the output is being made.
    pub fn watchful(self) -> Self {
        Self { is_watchful: true, ..self }
    }

    /// Whether the output replaces the input.
    pub fn is_in_place(&self) -> bool {
        self.rewrite.as_ref().is_some_and(|&(_, replaced)| replaced)
    }

    /// Writes `record`, the new results for `entry`.
    pub fn update(&mut self, entry: &Entry, record: &mut Record) -> Result<(), Error> {
        self.carry_over(entry, record);
        self.write(record)
    }

    /// If the output replaces the input, keeps in `record` the moves that were stored with `entry`.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        if let Some((rewrite, _)) = &mut self.rewrite {
            rewrite.carry_over(entry, record);
        }
    }

    /// Notes that the level of `entry` is left out for its `state`, so that the input must stay.
    pub fn leave_out(&mut self, entry: &Entry, state: &str) {
        if let Some((rewrite, _)) = &mut self.rewrite {
            rewrite.lacks(format!("{}, which {state}", level_name(&entry.record)));
        }
    }

    /// Fails for a level that the format cannot hold.
    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        self.offer(record)?.map_err(|unfit| refusal_of(record, unfit))
    }

    /// Writes the level, or says why the format cannot hold it.
    pub fn offer(&mut self, record: &Record) -> Result<Result<(), String>, Error> {
        let written = self.writer.as_mut().map(|writer| writer.write(record));
        match written.or_else(|| self.maps.as_mut().map(|maps| maps.add(record))).unwrap_or(Ok(())) {
            Err(WriteError::Io(error)) => Err(failure(self.path.as_deref(), error)),
            written => Ok(written.map_err(|unfit| unfit.to_string())),
        }
    }

    /// Completes the output, and says what its format had no place for. Returns what was written to memory.
    pub fn finish(self) -> Result<Option<String>, Error> {
        let Some(writer) = self.writer else {
            // The test keeps the picture of the tiles out of a build that has no files.
            let maps = self.maps.filter(|_| HAS_SYSTEM);
            return maps.map_or(Ok(()), |maps| maps.finish(&self.listener)).map(|()| None);
        };
        let path = self.path.as_deref();
        let (mut destination, unheld) = writer.finish_with_losses().map_err(|error| failure(path, error))?;
        let mut losses = Vec::new();
        if let Some((rewrite, replaced)) = &self.rewrite {
            let (format, legend) = (self.output.chosen_format()?, self.output.legend.as_ref());
            let in_layout =
                |new: &[u8]| rewrite.in_old_layout(new, format, legend).filter(|_| !self.output.all_columns);
            let keeps_layout = destination.revise(MOST_BYTES, in_layout).map_err(|error| failure(path, error))?;
            losses.extend(rewrite.losses(keeps_layout, format, &unheld).into_iter().filter(|_| *replaced));
        }
        if self.is_watchful && destination.was_overtaken() {
            losses.push("what another program has saved meanwhile".to_owned());
        }
        if !losses.is_empty() && !self.output.force {
            return Err(refusal_to_lose(&losses));
        }
        let bytes = match self.backs_up {
            true => commit_with_backup(destination, &self.output, &self.listener)?,
            false => destination.commit()?,
        };
        self.partial.as_deref().into_iter().for_each(clear_abandoned);
        if !unheld.is_empty() {
            self.listener.note(format!("the format of {} has no place for: {}", output_name(path), unheld.join(", ")));
        }
        self.rewrite.iter().for_each(|(rewrite, _)| rewrite.tell_dropped(&self.listener));
        Ok(bytes.map(|bytes| String::from_utf8(bytes).expect("every format is text")))
    }
}

/// A destination that only compares fails with its refusal.
fn failure(path: Option<&Path>, error: std::io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| Error::unwritable(path, &error))
}

/// For a level that is `unfit` for the output.
pub fn refusal_of(record: &Record, unfit: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Refused, unfit).after(level_name(record) + " ")
}
