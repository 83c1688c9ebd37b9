//! Where generated levels go.

use std::path::Path;

use super::hand_work::refusal_to_replace;
use super::journal::Journal;
use super::lines::Lines;
use crate::format::Format;
use crate::ops::context::{Context, Event, Listener};
use crate::ops::error::Error;
use crate::ops::input::{Entries, Input};
use crate::ops::output::{Output, Sink, holds_recipe, is_replaceable};
use crate::pack::{Header, Record};
use crate::pipeline::Job;
use crate::target::HAS_SYSTEM;

pub enum PackWriter {
    /// A JSON Lines file, which has to outlive a kill.
    Journal(Journal),
    /// JSON Lines to a stream, a pipe or memory.
    Lines(Box<Sink>),
    Whole(Box<Sink>, Output),
}

impl PackWriter {
    /// With a `refusal`, the file stays as it is, and the run fails with that unless its output is the same.
    pub fn open(
        output: &Output,
        header: &Header,
        refusal: Option<Error>,
        context: &mut Context,
    ) -> Result<Self, Error> {
        Ok(match (output.chosen_format()?, plain_file(output).filter(|_| refusal.is_none())) {
            (Format::JsonLines, Some(path)) => Self::Journal(Journal::begin(path, Lines::of(output))?),
            (Format::JsonLines, None) => {
                Self::Lines(Box::new(Sink::open_unless(refusal, output, &Header::default(), context)?))
            }
            _ => Self::Whole(
                Box::new(Sink::open_unless(refusal, output, header, context)?.of_recipe().watchful()),
                output.clone(),
            ),
        })
    }

    /// Opens the output, and lets `job` go on from the levels in it.
    pub fn resume(output: &Output, job: &mut Job, listener: &Listener) -> Result<Self, Error> {
        let path = plain_file(output).filter(|_| HAS_SYSTEM && output.chosen_format() == Ok(Format::JsonLines));
        let (journal, levels) = Journal::resume(
            path.ok_or_else(|| Error::usage("`resume` needs `output` FILE.jsonl"))?,
            Lines::of(output),
            job,
            || refusal_to_replace(output, &Header::default()),
        )?;
        if levels > 0 {
            listener.tell(Event::Resumed(levels));
        }
        Ok(Self::Journal(journal))
    }

    /// JSON Lines hold only what the recipe makes, so that they can be resumed.
    pub fn keeps_credits(&self) -> bool {
        matches!(self, Self::Whole(..))
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        match self {
            Self::Journal(journal) => journal.write(record),
            Self::Lines(sink) | Self::Whole(sink, _) => sink.write(record),
        }
    }

    /// A pack that was stopped is written again under its `cut` header, unless it has gone to a stream.
    pub fn finish(self, cut: Option<&Header>) -> Result<Option<String>, Error> {
        match self {
            Self::Journal(journal) => journal.finish().map(|()| None),
            Self::Lines(sink) => sink.finish(),
            Self::Whole(sink, output) => {
                let text = sink.finish()?;
                let can_be_read = text.is_some() || plain_file(&output).is_some();
                match cut.filter(|_| can_be_read && output.chosen_format().is_ok_and(holds_recipe)) {
                    Some(header) => write_again(&output, text, header),
                    None => Ok(text),
                }
            }
        }
    }
}

fn plain_file(output: &Output) -> Option<&Path> {
    output.file.as_deref().filter(|path| is_replaceable(path))
}

/// Writes the levels of the finished `output`, or of its `text`, under `header`.
fn write_again(output: &Output, text: Option<String>, header: &Header) -> Result<Option<String>, Error> {
    let mut context = Context::default();
    let mut sink = Sink::open(output, header, &mut context)?;
    if header.recipe.as_ref().is_some_and(|recipe| recipe.stop_after != Some(0)) {
        let written = Input {
            files: Vec::from_iter(output.file.clone()),
            text,
            legend: output.legend.clone(),
            ..Input::default()
        };
        Entries::open(&written, &context.listener)?.try_for_each(|entry| sink.write(&entry?.record))?;
    }
    sink.finish()
}
