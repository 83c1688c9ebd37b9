//! Levels as cards, solved and rated, and as one picture, booklet or page.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::context::{Context, Event, Listener};
use super::diagnostic::{Diagnostic, Severity};
use super::error::{Error, ErrorKind};
use super::input::{Entries, Input};
use super::output::{Destination, is_same_file};
use super::parallel::{Arrival, InOrder, Share, in_order};
use super::report::Statuses;
use super::run::{Conclusion, Operation, Run, Summary};
use crate::draw::{self, Capacity, Card, Options, Paper};
use crate::names::named_enum;
use crate::pack::{Header, Status};
use crate::pipeline::Progress;
use crate::search::Cancel;

named_enum! {
    /// What levels can be drawn as.
    #[non_exhaustive]
    pub enum Picture {
        /// A level or a contact sheet, as vectors.
        Svg = "svg",
        /// The same in pixels.
        Png = "png",
        /// The first level's solution as an animation.
        Gif = "gif",
        /// A booklet to print.
        Pdf = "pdf",
        /// A page to play on.
        Html = "html",
    }
}

/// A request for [`show`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ShowRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// What to draw. Without it, the cards are only reported.
    pub format: Option<Picture>,
    /// The file for it. Without one, it goes to the context's stream, or else into [`Showing::bytes`].
    pub output: Option<PathBuf>,
    /// Search for nothing: use only the solutions, par and tiers that are stored and check out.
    pub no_solve: bool,
    /// Sokoban: mark the cells from which a box can reach no goal.
    pub dead_squares: bool,
    /// SVG, PNG, GIF: the width in pixels.
    pub width: Option<u32>,
    /// SVG, PNG: levels in a row of the contact sheet.
    pub columns: Option<usize>,
    /// PDF: puzzles on a page.
    pub per_page: Option<usize>,
    /// PDF: the size of the pages.
    pub paper: Option<Paper>,
}

/// A well-formed level. A malformed one is an [`Event::Diagnostic`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Shown {
    /// Its number in the picture.
    pub index: usize,
    /// Whether it has a solution to show.
    pub status: Status,
    /// The level, with what may truthfully be printed beside it.
    #[serde(skip)]
    pub card: Card,
}

/// The totals of [`show`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Showing {
    /// The levels by their status.
    #[serde(flatten)]
    pub statuses: Statuses,
    /// Whether levels were passed over, since a GIF shows only one.
    pub has_more: bool,
    /// The finished picture, if it has neither a file nor a stream.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<Vec<u8>>,
}

/// A card, or nothing for a malformed level.
type Read = Result<Option<Card>, Error>;

/// Solves and rates each level as far as the limits allow, and draws them when it is finished. A GIF
/// of a level without a solution is not written.
pub fn show(request: &ShowRequest, mut context: Context) -> Result<Run<Shown, Showing>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    // A picture cannot be read back, so the levels would be lost.
    if let Some(path) =
        request.output.as_deref().filter(|path| entries.paths.iter().any(|file| is_same_file(path, file)))
    {
        return Err(Error::verbatim(
            ErrorKind::Usage,
            format_args!("{} holds the levels; write to another file", path.display()),
        )
        .concerning(["output"]));
    } else if request.output.is_some() && request.format.is_none() {
        return Err(Error::usage("`output` needs a `format`"));
    }
    let (mut summary, mut arrival) = (entries.summary::<Showing>(), entries.arrival);
    let mut cards: InOrder<Read> = Box::new(read(entries, summary.sources > 1, context.listener.clone()));
    let mut drawing = None;
    if let Some(picture) = request.format {
        // A folder that cannot be written to, or a file that cannot be read, is found before the search.
        let destination = Destination::create(request.output.as_deref(), context.stream.take())?;
        let all;
        (all, summary.totals.has_more) = all_for(picture, cards)?;
        let progress = Progress { wanted: all.iter().flatten().count(), ..Progress::default() };
        drawing = Some(Drawing { picture, options: request.options(), destination, cards: Vec::new(), progress });
        context.listener.tell(Event::Progress(progress));
        (cards, arrival) = (Box::new(all.into_iter().map(Ok)), Arrival::Prompt);
    }
    if !request.no_solve {
        // No picture names the ideas, which would give its puzzles away.
        let wants_ideas = request.format.is_none();
        let complete = move |read: Read, share: &Share| -> Read {
            let card = read?.map(|card| card.completed(&share.limits));
            Ok(card.map(|card| if wants_ideas { card.with_ideas(&share.limits) } else { card }))
        };
        cards = in_order(cards, arrival, &context, complete);
    }
    let (cancel, listener) = (context.limits.cancel, context.listener);
    Ok(Run::new(Dealing { cards, has_dealt: false, drawing, cancel, listener }, summary))
}

/// Several files make one pack, in which a number must name one level, so they are `renumbered`.
fn read(entries: Entries, renumbered: bool, listener: Listener) -> impl Iterator<Item = Read> + Send {
    (1..).zip(entries).map(move |(number, entry)| {
        let mut entry = entry?;
        if let Some(malformed) = Diagnostic::of_malformed(Severity::Invalid, &entry) {
            listener.tell(Event::Diagnostic(Box::new(malformed)));
        }
        if renumbered {
            entry.record.index = number;
        }
        Ok(entry.puzzle.ok().map(|puzzle| Card::new(puzzle, &entry.record, entry.stated_id.as_deref())))
    })
}

/// The levels that `picture` has a place for, and whether there are more.
fn all_for(picture: Picture, cards: InOrder<Read>) -> Result<(Vec<Option<Card>>, bool), Error> {
    let mut capacity = match picture {
        Picture::Svg | Picture::Png | Picture::Gif => Capacity::SHEET,
        Picture::Pdf | Picture::Html => Capacity::BOOK,
    };
    let mut all = Vec::new();
    for card in cards {
        let card = card?;
        if picture == Picture::Gif && card.is_some() && all.iter().any(Option::is_some) {
            return Ok((all, true));
        }
        if let Some(Err(error)) = card.as_ref().map(|card| capacity.admit(card)) {
            return Err(Error::new(ErrorKind::Refused, format_args!("{error}; choose with `level`")));
        }
        all.push(card);
    }
    Ok((all, false))
}

impl ShowRequest {
    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.dead_squares, options.width, options.columns) = (self.dead_squares, self.width, self.columns);
        (options.per_page, options.paper) = (self.per_page, self.paper.unwrap_or_default());
        options
    }
}

struct Dealing {
    cards: InOrder<Read>,
    has_dealt: bool,
    drawing: Option<Drawing>,
    cancel: Cancel,
    listener: Listener,
}

impl Operation<Shown, Showing> for Dealing {
    fn step(&mut self, summary: &mut Summary<Showing>) -> Result<Option<Shown>, Error> {
        let card = loop {
            match self.cards.next().transpose()? {
                Some(Some(card)) => break card,
                Some(None) => {
                    summary.totals.statuses.count(Status::Invalid);
                    summary.worsen(Conclusion::Rejected);
                }
                None if self.has_dealt => return Ok(None),
                None => return Err(Error::new(ErrorKind::Refused, "there is no well-formed level to show")),
            }
        };
        if self.cancel.is_requested() {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        let status = match (card.solution(), card.is_unsolvable()) {
            (_, true) => Status::Unsolvable,
            (Some(_), false) => Status::Solved,
            (None, false) => Status::Unknown,
        };
        self.has_dealt = true;
        summary.totals.statuses.count(status);
        if let Some(drawing) = &mut self.drawing {
            drawing.cards.push(card.clone());
            drawing.progress.made += 1;
            self.listener.tell(Event::Progress(drawing.progress));
        }
        if status != Status::Solved && self.drawing.take_if(|drawing| drawing.picture == Picture::Gif).is_some() {
            summary.worsen(status);
        }
        Ok(Some(Shown { index: card.index(), status, card }))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Showing>) -> Result<(), Error> {
        let Some(drawing) = self.drawing else { return Ok(()) };
        let bytes = drawing.render(&summary.header)?;
        drawing.destination.fill(&bytes).map(|bytes| summary.totals.bytes = bytes)
    }
}

struct Drawing {
    picture: Picture,
    options: Options,
    destination: Destination,
    cards: Vec<Card>,
    progress: Progress,
}

impl Drawing {
    fn render(&self, header: &Header) -> Result<Vec<u8>, Error> {
        let Self { cards, options, .. } = self;
        let bytes = match self.picture {
            Picture::Svg => Ok(draw::svg(header, cards, options).into()),
            Picture::Png => draw::png(header, cards, options),
            Picture::Gif => draw::gif(&cards[0], options),
            Picture::Pdf => Ok(draw::pdf(header, cards, options)),
            Picture::Html => Ok(draw::html(header, cards, options).into()),
        };
        bytes.map_err(|error| {
            let message = match error {
                draw::Error::TooLarge { .. } if options.width.is_some() => format!("{error}; set a smaller `width`"),
                draw::Error::TooLarge { .. } => format!("{error}; choose with `level`, or set `width`"),
                _ => format!("level {}: {error}", cards[0].index()),
            };
            Error::new(ErrorKind::Refused, message)
        })
    }
}
