//! Records to a destination, one at a time.

mod maps;

use std::path::PathBuf;

use self::maps::Maps;
use super::destination::{Destination, is_replaceable, is_same_file, through_links};
use super::partial::{clear_abandoned, partial_of};
use super::request::Output;
use super::rewrite::Rewrite;
use crate::format::{Entry, Format, WriteError, Writer};
use crate::ops::context::{Context, Listener};
use crate::ops::diagnostic::level_name;
use crate::ops::error::{Error, ErrorKind, output_name};
use crate::ops::input::Entries;
use crate::pack::{Header, Record};

/// Takes records one at a time, in constant memory. A file is replaced only by [`finish`](Self::finish).
pub struct Sink {
    /// `None` if no output is wanted.
    writer: Option<Writer<Destination>>,
    /// In place of the writer, for a format that has a file for each level.
    maps: Option<Maps>,
    path: Option<PathBuf>,
    /// What a killed run may have left for this file, and must not resume over the new one.
    partial: Option<PathBuf>,
    /// Present if the output replaces an input.
    rewrite: Option<Rewrite>,
    listener: Listener,
}

impl Sink {
    pub fn open(
        output: &Output,
        header: &Header,
        rewrite: Option<Rewrite>,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let mut sink = Self {
            writer: None,
            maps: Maps::of(output, header),
            path: None,
            partial: None,
            rewrite,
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
            let destination = Destination::create(output.file.as_deref(), context.stream.take())?;
            sink.path.clone_from(&destination.path);
            sink.writer = Some(
                Writer::new(destination, format, header)
                    .map_err(|error| Error::usage(error).concerning(["format"]))?
                    .with_legend(output.legend.clone())
                    .with_all_columns(has_all_columns),
            );
            sink.partial =
                sink.path.as_deref().filter(|path| is_replaceable(path)).map(|path| partial_of(&through_links(path)));
        }
        Ok(sink)
    }

    /// For levels from `input`, which the output may replace.
    pub fn open_for(output: &Output, input: &Entries, header: &Header, context: &mut Context) -> Result<Self, Error> {
        let mut sink = Self::open_guarded(output, input, header, context)?;
        sink.maps.iter_mut().for_each(|maps| maps.inputs.clone_from(&input.paths));
        sink.partial.take_if(|partial| input.paths.iter().any(|file| is_same_file(partial, file)));
        Ok(sink)
    }

    fn open_guarded(output: &Output, input: &Entries, header: &Header, context: &mut Context) -> Result<Self, Error> {
        // Maps have a guard of their own.
        let file = output.file.as_deref().filter(|_| Maps::of(output, header).is_none());
        let Some(path) = file.filter(|_| input.paths.iter().any(|file| output.replaces(file))) else {
            return Self::open(output, header, None, context);
        };
        if input.is_selection() {
            return Err(Error::usage("with `level`, the output would replace the input and lose its other levels"));
        }
        let mut old = input.reopen(path)?;
        let format = match (output.chosen_format()?, output.format.is_none().then(|| old.format())) {
            (_, Some(read_as)) if !read_as.is_writable() => {
                return Err(Error::usage(format_args!("the {read_as} format is only read; write to another file"))
                    .concerning(["output"]));
            }
            // The name of the file stands for several formats.
            (format, Some(read_as)) if format == Format::Text || path.extension().is_none() => read_as,
            (format, _) => format,
        };
        let rewrite = Rewrite::updating(&mut old, header)?;
        let legend = output.legend.as_ref().or(input.legend()).cloned();
        Self::open(&Output { format: Some(format), legend, ..output.clone() }, header, Some(rewrite), context)
    }

    /// Writes `record`, the new results for `entry`.
    pub fn update(&mut self, entry: &Entry, record: &mut Record) -> Result<(), Error> {
        self.carry_over(entry, record);
        self.write(record)
    }

    /// If the output replaces the input, keeps in `record` the moves that were stored with `entry`.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        if let Some(rewrite) = &mut self.rewrite {
            rewrite.carry_over(entry, record);
        }
    }

    /// Notes that the level of `entry` is left out for its `state`, so that the input must stay.
    pub fn leave_out(&mut self, entry: &Entry, state: &str) {
        if let Some(rewrite) = &mut self.rewrite {
            rewrite.lacks(entry, state);
        }
    }

    /// Fails for a level that the format cannot hold.
    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        self.offer(record)?.map_err(|unfit| refusal_of(record, unfit))
    }

    /// Writes the level, or says why the format cannot hold it.
    pub fn offer(&mut self, record: &Record) -> Result<Result<(), String>, Error> {
        self.rewrite.iter_mut().for_each(|rewrite| rewrite.holds(record));
        let written = self.writer.as_mut().map(|writer| writer.write(record));
        match written.or_else(|| self.maps.as_mut().map(|maps| maps.add(record))).unwrap_or(Ok(())) {
            Err(WriteError::Io(error)) => Err(Error::unwritable(self.path.as_deref(), &error)),
            written => Ok(written.map_err(|unfit| unfit.to_string())),
        }
    }

    /// Completes the output, and says what its format had no place for. Returns what was written to memory.
    pub fn finish(self) -> Result<Option<String>, Error> {
        let Some(writer) = self.writer else {
            return self.maps.map_or(Ok(()), |maps| maps.finish(&self.listener)).map(|()| None);
        };
        let (losses, rewrite, path) =
            (Vec::from_iter(writer.losses()), self.rewrite.unwrap_or_default(), self.path.as_deref());
        rewrite.permit(&losses)?;
        let bytes = writer.finish().map_err(|error| Error::unwritable(path, &error))?.commit()?;
        self.partial.as_deref().into_iter().for_each(clear_abandoned);
        if !losses.is_empty() {
            self.listener.note(format!("the format of {} has no place for: {}", output_name(path), losses.join(", ")));
        }
        rewrite.tell_dropped(&self.listener);
        Ok(bytes.map(|bytes| String::from_utf8(bytes).expect("every format is text")))
    }
}

/// For a level that is `unfit` for the output.
pub fn refusal_of(record: &Record, unfit: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Refused, unfit).after(level_name(record) + " ")
}
