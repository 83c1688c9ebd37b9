//! A pack of solvable, rated levels from a seed.

mod append;
mod edit;
mod hand_work;
mod journal;
mod lines;
mod pack_writer;
mod request;
mod reroll;
mod source;

use std::collections::HashMap;

use super::context::{Context, Event, Listener};
use super::error::{Error, ErrorKind};
use super::output::{holds_recipe, refusal_to_lose};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::pack::{Header, Recipe, Record, Seed};
use crate::pipeline::{self, Generated, Job, Levels, Report};
use hand_work::is_annotation;
pub(super) use hand_work::refusal_to_replace;
use pack_writer::PackWriter;
pub use request::{GenerateRequest, RecipeSource};
use source::Source;

/// Makes levels, and hands each over as soon as its place is certain. The summary's header has the
/// recipe that remakes them, also after a cancellation.
///
/// With `append`, or `rerolls` in a file of levels, it edits that pack, and hands over all its well-formed levels.
/// Otherwise it replaces no file that may hold work done by hand, unless the output has `force`.
///
/// ```
/// use levelsmith::ops::{self, Context};
///
/// let request = serde_json::from_str(r#"{"game": "rush-hour", "seed": 7, "count": 3, "min_moves": 8}"#)?;
/// let levels: Vec<_> = ops::generate(&request, Context::default())?.collect::<Result<_, _>>()?;
/// assert_eq!(levels.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(request: &GenerateRequest, mut context: Context) -> Result<Run<Generated, Report>, Error> {
    request.check()?;
    let source = request.recipe.as_ref().map(Source::read).transpose().map_err(|error| error.concerning(["recipe"]))?;
    if let Some(pack) = edit::pack_of(request, source.as_ref())? {
        return edit::edit(request, pack, source, context);
    }
    let (credits, source) =
        (source.as_ref().map(Source::header).transpose()?.unwrap_or_default(), source.unwrap_or_default());
    let mut recipe = request.laid_over(credits.recipe.clone())?;
    let room = request.room_file.as_ref().map(|path| source::room_in(path, &recipe, &request.output)).transpose();
    let room = room.map_err(|error| error.concerning(["room_file"]))?;
    if let Some((room, _)) = &room {
        recipe.room = Some(room.clone());
    }
    let in_room = |error: Error| match &room {
        Some((_, place)) if error.kind() == ErrorKind::Refused => error.about(place),
        _ => error,
    };
    let needs_seed = recipe.seed.is_none() && pipeline::needs_seed(&recipe);
    if needs_seed {
        recipe.seed = Some(new_seed(request, &recipe)?);
    }
    let is_in_place = source.path.as_deref().is_some_and(|path| request.output.replaces(path));
    if is_in_place && request.draw.is_some() {
        return Err(Error::usage("with `draw`, the output would replace the pack and lose its other levels"));
    } else if is_in_place && !request.output.force && !holds_recipe(request.output.chosen_format()?) {
        return Err(refusal_to_lose(&["the recipe, for which the format has no place".to_owned()]));
    }
    let mut job =
        Job::excluding(&recipe, |exclusion, avoid| source.read_excluded(exclusion, request, &context.listener, avoid))
            .map_err(|error| in_room(error).concerning(request::keys_at_fault(&recipe)))?
            .threads(context.threads)
            .cancel(context.limits.cancel.clone());
    let header = Header { recipe: request.draw.is_none().then(|| job.recipe().clone()), ..credits };
    let refusal = (!request.resume).then(|| refusal_to_replace(&request.output, &header)).flatten();
    // A new seed makes other levels.
    if let Some(refusal) = refusal.clone().filter(|_| needs_seed) {
        return Err(refusal);
    }
    if let Some(seed) = recipe.seed.filter(|_| needs_seed) {
        context.listener.tell(Event::Seed(seed));
    }

    let lone = request.draw.map(|draw| job.remake(request.world.as_deref(), draw)).transpose().map_err(|error| {
        let key = if matches!(error, pipeline::Error::Invalid(_)) { "world" } else { "draw" };
        Error::from(error).concerning([key])
    })?;
    // Asked before the output is opened, which can create it.
    let replaces_file = request.output.file.as_ref().is_some_and(|path| path.is_file()) && !request.resume;
    let must_be_whole = !recipe.rerolls.is_empty() || is_in_place || refusal.is_some();
    let writer = match request.resume {
        true => PackWriter::resume(&request.output, &mut job, &context.listener)?,
        false => PackWriter::open(&request.output, &header, refusal, &mut context)?,
    };
    let annotated = source.annotated(request.output.legend.as_ref());
    let summary = Summary::new(header, 0, job.report().clone());
    let making = if request.draw.is_some() {
        Making::Lone(lone.map(Box::new))
    } else {
        Making::Pack(Box::new(job.into_levels()))
    };
    Ok(Run::new(
        Generating { making, annotated, writer, replaces_file, must_be_whole, listener: context.listener },
        summary,
    ))
}

fn new_seed(request: &GenerateRequest, recipe: &Recipe) -> Result<Seed, Error> {
    if request.resume || request.draw.is_some() || !recipe.rerolls.is_empty() && request.recipe.is_some() {
        return Err(Error::usage("give the `seed` that the levels were made with"));
    }
    random_seed()
}

fn random_seed() -> Result<Seed, Error> {
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    return Err(Error::usage("give a `seed`, since there is no source of randomness here"));
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    Ok(Seed::random())
}

enum Making {
    Pack(Box<Levels>),
    /// The level of one draw, until it is handed over.
    Lone(Option<Box<Generated>>),
}

struct Generating {
    making: Making,
    /// The levels of the pack that is made again to which someone has added something, by id.
    annotated: HashMap<String, Record>,
    writer: PackWriter,
    replaces_file: bool,
    /// Nothing replaces a pack whose remaking was stopped: it may be the very file that was read.
    must_be_whole: bool,
    listener: Listener,
}

impl Operation<Generated, Report> for Generating {
    fn step(&mut self, summary: &mut Summary<Report>) -> Result<Option<Generated>, Error> {
        let level = match &mut self.making {
            Making::Lone(level) => level.take().map(|level| *level),
            Making::Pack(levels) => {
                let mut level = levels.advance(&mut |progress| self.listener.tell(Event::Progress(progress)));
                summary.totals.progress = levels.report().progress;
                match &mut level {
                    Some(level) if self.writer.keeps_credits() => annotate(&mut level.record, &self.annotated),
                    Some(_) => {}
                    None => conclude(summary, levels.report()),
                }
                level
            }
        };
        level.map(|level| self.writer.write(&level.record).map(|()| level)).transpose()
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Report>) -> Result<(), Error> {
        let Report { progress, cancelled, .. } = summary.totals;
        if cancelled && self.must_be_whole {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted; no file was replaced"));
        }
        let is_wanting = progress.wanted > 0 || cancelled || !summary.totals.shortfalls.is_empty();
        if matches!(self.making, Making::Pack(_)) && progress.made == 0 && is_wanting && self.replaces_file {
            return Err(Error::new(ErrorKind::NoneFound, "no level was found, so the file was not replaced"));
        }
        self.writer.finish(cancelled.then_some(&summary.header)).map(|text| summary.text = text)
    }
}

/// Gives `record` what was added to the same level in the old pack.
fn annotate(record: &mut Record, annotated: &HashMap<String, Record>) {
    if let Some(old) = record.id.as_ref().and_then(|id| annotated.get(id)) {
        old.names().filter(|name| is_annotation(name)).for_each(|name| record.copy_field(name, old));
        record.own = old.own.clone();
    }
}

fn conclude(summary: &mut Summary<Report>, report: &Report) {
    summary.header.recipe = Some(report.recipe.clone());
    summary.totals.clone_from(report);
    if report.cancelled || !report.shortfalls.is_empty() {
        summary.worsen(Conclusion::Rejected);
    }
}
