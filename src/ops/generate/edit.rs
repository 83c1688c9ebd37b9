//! New levels in a pack that stays as it is otherwise.

use std::path::{Path, PathBuf};

use super::hand_work::{Order, refusal_to_replace};
use super::request::{GenerateRequest, LEVELS_IN_MEMORY, RecipeSource};
use super::source::{Source, room_in};
use super::{append, reroll};
use crate::format::{Entry, Format};
use crate::game::Revision;
use crate::ops::context::{Context, Event, Listener};
use crate::ops::diagnostic::level_name;
use crate::ops::error::{Error, ErrorKind};
use crate::ops::output::{MOST_SPLICED_BYTES, Output, Rewrite, Sink, as_stored, is_replaceable};
use crate::ops::renewal::{Stored, renew_if_edited};
use crate::ops::run::{Conclusion, Operation, Run, Summary};
use crate::pack::{Exclusion, GameKind, Header, Puzzle, Recipe, Record, World};
use crate::pipeline::{Generated, Job, Progress, Report};
use crate::search::Cancel;

/// What a job calls the levels that the pack has, among the collections that it excludes.
const OWN_LEVELS: &str = "<pack>";

/// The file of levels that `request` edits, if it does: its `source`, or else its output.
pub fn pack_of(request: &GenerateRequest, source: Option<&Source>) -> Result<Option<Source>, Error> {
    if request.append.is_none() && request.rerolls.is_empty() {
        return Ok(None);
    } else if let Some(pack) = source.filter(|source| source.has_levels(request.output.legend.as_ref())) {
        return Ok(Some(pack.clone()));
    }
    // With all that makes a pack, a re-roll is a part of its recipe.
    let has_recipe = source.is_some() || request.seed.is_some() && request.game.is_some();
    match request.output.file.as_deref().filter(|file| is_replaceable(file) && file.is_file()) {
        Some(file) if request.append.is_some() || !has_recipe => {
            Source::read(&RecipeSource::File(file.into())).map(Some)
        }
        None if request.append.is_some() => {
            Err(Error::usage("`append` needs a pack that exists, as `output` or as `recipe`"))
        }
        _ => Ok(None),
    }
}

/// The pack that is being edited, and what making levels for it needs.
pub struct Document {
    pub request: GenerateRequest,
    pub header: Header,
    pub format: Format,
    /// As the file has them, each with its level if that is well-formed.
    pub levels: Vec<(Record, Option<Puzzle>)>,
    /// The levels that re-rolls took out, which must not come back.
    pub replaced: Vec<(Record, Option<Puzzle>)>,
    /// Whether each level stands where its recipe puts it.
    pub is_as_generated: bool,
    /// A recipe beside the pack, which has the settings of a new world.
    pub other_recipe: Option<Recipe>,
    pub report: Report,
    pub listener: Listener,
    source: Source,
    threads: usize,
    cancel: Cancel,
}

/// Re-rolls levels of `pack`, or appends a world to it. `source` is what the request names as its recipe.
pub fn edit(
    request: &GenerateRequest,
    pack: Source,
    source: Option<Source>,
    context: Context,
) -> Result<Run<Generated, Report>, Error> {
    let (mut reader, legend) = pack.reader(request.output.legend.as_ref())?;
    let (header, format) = (reader.header().clone(), reader.format());
    let mut entries: Vec<Entry> = reader.by_ref().collect::<Result<_, _>>()?;
    check(request, &entries)?;
    let is_in_place = pack.path.as_deref().is_some_and(|path| request.output.replaces(path));
    let output = if is_in_place { request.output.in_place(format, legend)? } else { request.output.clone() };
    let mut order = Order::new(header.recipe.as_ref());
    let is_as_generated = entries.iter().all(|entry| order.admits(entry)) && order.is_complete();
    let written_as = output.chosen_format()?;
    if written_as != format {
        // Only its own format is sure to keep the id that shows a number to be stale.
        for entry in &mut entries {
            renew_if_edited(entry, &context.limits);
            Stored::of(entry, false);
        }
    }
    let refusal = (!is_in_place).then(|| refusal_to_replace(&output, &header)).flatten();
    let text = (pack.bytes.len() as u64 <= MOST_SPLICED_BYTES).then(|| pack.bytes.clone());
    let mut rewrite = Rewrite::of(pack.reader(legend)?.0, text, legend);
    rewrite.leaves_indices = true;
    let own_place = pack.path.as_deref().filter(|_| is_in_place).map(Path::to_owned);

    let other = source.as_ref().filter(|source| source.path != pack.path).map(Source::header).transpose()?;
    let game = request.game.or(entries.iter().find_map(|entry| entry.record.game)).unwrap_or(GameKind::Sokoban);
    let recipe = header.recipe.clone().unwrap_or_else(|| Recipe::new(game, 0));
    let mut request = request.clone();
    if let Some(path) = &request.room_file {
        let rules = request.settings.rules.or(recipe.rules);
        request.settings.room = Some(
            room_in(path, &Recipe { game, rules, ..recipe.clone() }, &output)
                .map_err(|error| error.concerning(["room_file"]))?
                .0,
        );
    }
    let wanted = if request.append.is_some() { 0 } else { request.rerolls.len() };
    let report = Report::new(recipe, wanted);
    let summary = Summary::new(header.clone(), 0, report.clone());
    let document = Document {
        request,
        header,
        format: written_as,
        levels: entries
            .into_iter()
            .map(|entry| (entry.puzzle.clone().ok(), entry))
            .map(|(level, entry)| (as_stored(entry), level))
            .collect(),
        replaced: Vec::new(),
        is_as_generated,
        other_recipe: other.and_then(|other| other.recipe),
        report,
        listener: context.listener.clone(),
        source: Source { path: source.map_or(pack.path.clone(), |source| source.path), bytes: Vec::new() },
        threads: context.threads,
        cancel: context.limits.cancel.clone(),
    };
    drop(reader);
    let read = own_place.map(|path| (path, pack.bytes));
    Ok(Run::new(Editing { document, output, context, refusal, rewrite, read, handed_over: None }, summary))
}

fn check(request: &GenerateRequest, entries: &[Entry]) -> Result<(), Error> {
    let of_a_new_pack = [
        ("draw", request.draw.is_some()),
        ("resume", request.resume),
        ("worlds", request.worlds.is_some()),
        ("shard", request.shard.is_some()),
        ("stop_after", request.stop_after.is_some()),
        ("dates", request.append.is_none() && request.dates.is_some()),
        ("count", request.append.is_none() && request.settings.count.is_some_and(|count| count != entries.len())),
    ];
    let malformed = entries.iter().find(|entry| entry.puzzle.is_err()).map(|entry| level_name(&entry.record));
    if let Some((key, _)) = of_a_new_pack.iter().find(|(_, is_given)| *is_given) {
        Err(Error::usage(format_args!("`{key}` does not go with changing a pack that exists")))
    } else if let Some(position) = request.rerolls.iter().find(|position| !(1..=entries.len()).contains(position)) {
        let refusal = format!("there is no level {position} to re-roll: the pack has {}", entries.len());
        Err(Error::usage(refusal).concerning(["rerolls"]))
    } else if malformed.is_some() && entries.iter().all(|entry| entry.puzzle.is_err() && entry.stated_id.is_some()) {
        let advice = "no level of the pack can be read; give the `output_legend` that it was written in";
        Err(Error::new(ErrorKind::Refused, advice))
    } else if let Some(name) = malformed.filter(|_| !request.output.is_wanted()) {
        Err(Error::new(ErrorKind::Refused, " is malformed, and only an `output` or `format` would keep it").after(name))
    } else {
        Ok(())
    }
}

impl Document {
    /// A job for `recipe` that avoids the levels of the pack, and all that the request excludes.
    pub fn job(&self, recipe: &Recipe) -> Result<Job<'static>, Error> {
        let request = &self.request;
        let mut recipe = Recipe { rerolls: Vec::new(), shard: None, stop_after: None, ..recipe.clone() };
        // The pack is not made again, so these may have changed or gone.
        recipe.exclude.retain(|old| self.source.place_of(old).exists());
        recipe.exclude.iter_mut().for_each(|old| old.fingerprint = None);
        recipe.exclude.extend(request.exclude.iter().cloned());
        recipe.exclude.extend((!request.exclude_levels.is_empty()).then(|| Exclusion::new(LEVELS_IN_MEMORY)));
        recipe.exclude.push(Exclusion::new(OWN_LEVELS));
        recipe.revision = request.revision.unwrap_or(Revision::NEWEST.into());
        let job = Job::excluding(&recipe, |exclusion, avoid| {
            if exclusion.file != OWN_LEVELS {
                return self.source.read_excluded(exclusion, request, &self.listener, avoid);
            }
            for (record, level) in self.levels.iter().chain(&self.replaced) {
                level.iter().for_each(|level| avoid(level, record.solution.as_deref()));
            }
            Ok(())
        })?;
        Ok(job.threads(self.threads).cancel(self.cancel.clone()))
    }

    /// The pack's recipe, if this release makes its levels.
    pub fn usable_recipe(&self) -> Option<&Recipe> {
        let is_usable = |recipe: &&Recipe| {
            Job::new(&Recipe { exclude: Vec::new(), rerolls: Vec::new(), ..(*recipe).clone() }).is_ok()
        };
        self.header.recipe.as_ref().filter(is_usable)
    }

    /// The settings that the request itself gives.
    pub fn settings(&self) -> World {
        World { count: None, ..self.request.settings.clone() }
    }

    /// Tells how far one job has come, as a part of all.
    pub fn tell(&self, Progress { made, draws, closest, parts, .. }: Progress) {
        let all = self.report.progress;
        self.listener.tell(Event::Progress(Progress {
            made: all.made + made,
            draws: all.draws + draws,
            closest,
            parts,
            ..all
        }));
    }

    /// Adds the account of one job to that of all.
    pub fn count(&mut self, report: &Report) -> Result<(), Error> {
        self.report.progress.made += report.progress.made;
        self.report.progress.draws += report.progress.draws;
        self.report.progress.parts = report.progress.parts;
        self.report.variations += report.variations;
        self.report.repeats += report.repeats;
        self.report.tally.merge(&report.tally);
        self.report.shortfalls.extend(report.shortfalls.iter().cloned());
        if report.cancelled { Err(Error::interrupted()) } else { Ok(()) }
    }
}

struct Editing {
    document: Document,
    output: Output,
    context: Context,
    /// Why the output, which is another file, may not change.
    refusal: Option<Error>,
    rewrite: Rewrite,
    /// The file that is replaced, and what it held when it was read.
    read: Option<(PathBuf, Vec<u8>)>,
    /// How many levels, once the pack has been changed.
    handed_over: Option<usize>,
}

impl Editing {
    fn change(&mut self, summary: &mut Summary<Report>) -> Result<(), Error> {
        let document = &mut self.document;
        match document.request.append.clone() {
            Some(name) => append::append(document, &name)?,
            None => document.request.rerolls.clone().into_iter().try_for_each(|at| reroll::reroll(document, at))?,
        }
        document.header.recipe.iter().for_each(|recipe| document.report.recipe = recipe.clone());
        (summary.header, summary.totals) = (document.header.clone(), document.report.clone());
        if !document.report.shortfalls.is_empty() {
            summary.worsen(Conclusion::Rejected);
        }
        match document.report.progress.made {
            0 => Err(Error::new(ErrorKind::NoneFound, "no level was found, so the pack stays as it is")),
            _ => Ok(()),
        }
    }
}

impl Operation<Generated, Report> for Editing {
    fn step(&mut self, summary: &mut Summary<Report>) -> Result<Option<Generated>, Error> {
        if self.handed_over.is_none() {
            self.change(summary)?;
        }
        let done = self.handed_over.get_or_insert(0);
        Ok(self.document.levels[*done..].iter().find_map(|(record, level)| {
            *done += 1;
            Some(Generated { puzzle: level.clone()?, record: record.clone() })
        }))
    }

    fn complete(mut self: Box<Self>, summary: &mut Summary<Report>) -> Result<(), Error> {
        let Document { header, levels, .. } = &self.document;
        let mut sink = Sink::open_unless(self.refusal, &self.output, header, &mut self.context)?.watchful();
        if self.read.as_ref().is_some_and(|(path, bytes)| std::fs::read(path).ok().as_ref() != Some(bytes)) {
            self.rewrite.lacks("what another program has saved meanwhile".to_owned());
        }
        sink.rewrite(self.rewrite, self.read.is_some());
        levels.iter().try_for_each(|(record, _)| sink.write(record))?;
        sink.finish().map(|text| summary.text = text)
    }
}
