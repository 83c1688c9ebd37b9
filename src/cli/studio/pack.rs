//! Questions about the whole pack: opening, saving and exporting.

use std::error::Error;
use std::sync::mpsc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use levelsmith::format::{Format, TILE_SET, Writer};
use levelsmith::ops::{
    self, Contents, Context, ConvertRequest, Diagnostic, Event, Input, PackFile, Picture, ShowRequest,
};
use levelsmith::pack::{Header, Record, Status};
use levelsmith::tiles::Role;
use levelsmith::tiles::pushing::Rule;
use levelsmith::{GameKind, Idea};
use serde::Deserialize;
use serde_json::{Value, json};

use super::boards::{Answer, Board, for_page, shortest};

/// What the page starts from.
pub fn open(file: Option<&PackFile>) -> Answer {
    let Contents { header, records, version, .. } = file.map(PackFile::read).transpose()?.unwrap_or_default();
    let path = file.map(|file| std::path::absolute(file.path())).transpose()?;
    Ok(json!({
        "path": path.as_ref().map(|path| path.to_string_lossy()),
        "exists": file.is_some_and(|file| file.path().exists()),
        "version": version,
        "title": header.title,
        "author": header.author,
        "stored": serde_json::to_string(&header)?,
        "levels": records.iter().map(for_page).collect::<Result<Vec<_>, _>>()?,
        "formats": Vec::from_iter(Format::ALL.iter().filter(|format| format.is_writable())),
        "ideas": Value::from_iter(Idea::ALL.iter().map(|idea| (idea.name(), idea.in_words()))),
        "rules": { GameKind::Sokoban.name(): Vec::from_iter(Rule::ALL.iter().copied().map(rule_for_page)) },
    }))
}

/// A `Rule` of web/drafts.js, from which the page makes a switch and brushes.
fn rule_for_page(rule: Rule) -> Value {
    let tiles = rule.tiles().iter().map(|tile| {
        let layer = match tile.role {
            Role::Piece => "piece",
            Role::Goal => "marker",
            _ => "terrain",
        };
        json!({ "symbol": tile.symbol, "name": tile.name, "layer": layer })
    });
    json!({ "name": rule, "explanation": rule.explanation(), "tiles": Vec::from_iter(tiles) })
}

/// The pack as the page has it. Each `stored` is the text that it was given, with all that it cannot edit.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    title: String,
    author: String,
    stored: String,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    title: String,
    draft: Board,
    stored: Option<String>,
    /// The record that rating the draft gave.
    rated: Option<String>,
    /// The shortest that any search or play has found.
    solution: Option<String>,
}

fn parsed(text: Option<&str>) -> serde_json::Result<Record> {
    text.map_or_else(|| Ok(Record::default()), Record::from_json)
}

fn typed(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}

impl Level {
    /// If it `wants_results`, even a level that was not edited gets those that it lacks.
    fn record(&self, wants_results: bool) -> serde_json::Result<Record> {
        let (stored, rated) = (parsed(self.stored.as_deref())?, parsed(self.rated.as_deref())?);
        let mut record = stored.clone().redrawn(self.draft.record());
        let (takes_results, own_solution) = (record != stored || wants_results, record.solution.clone());
        let lacks_results = record != stored || wants_results && own_solution.is_none();
        if lacks_results && rated.rating.is_some() && rated.checked_board().ok() == record.checked_board().ok() {
            // Without its board, the record takes all the results of `rated`.
            record.board.clear();
            record = record.redrawn(rated);
        }
        // A solution that stands beside an optimum or labels is the one that they speak of.
        let optima = [record.min_moves, record.min_pushes, record.min_steps, record.min_target_moves];
        let is_bound = record.solution.is_some() && (optima.iter().any(Option::is_some) || !record.labels.is_empty());
        if takes_results
            && !is_bound
            && let Some(best) = shortest(&record, [&record.solution, &own_solution, &self.solution])
        {
            (record.solution, record.status, record.reason) = (Some(best), Some(Status::Solved), None);
        }
        record.title = typed(&self.title);
        Ok(record)
    }
}

impl Pack {
    fn contents(&self, wants_results: bool) -> Result<Contents, Box<dyn Error>> {
        if self.levels.len() > PackFile::MOST_LEVELS {
            return Err(format!("the pack has more than {} levels", PackFile::MOST_LEVELS).into());
        }
        let mut contents = Contents::default();
        contents.header = Header::from_json(&self.stored)?;
        (contents.header.title, contents.header.author) = (typed(&self.title), typed(&self.author));
        contents.records = self.levels.iter().map(|level| level.record(wants_results)).collect::<Result<_, _>>()?;
        Ok(contents)
    }

    pub fn save(&self, file: &mut PackFile, version: String, accepts_loss: bool) -> Answer {
        let mut contents = self.contents(false)?;
        contents.version = version;
        let mut saving = json!(file.save(&contents, accepts_loss)?);
        saving["exists"] = file.path().exists().into();
        Ok(saving)
    }

    /// The pack as a picture or in a `format`, in Base64, with the files that must lie beside it and notes on what it lacks.
    pub fn export(&self, format: &str, context: Context) -> Answer {
        let (tell, told) = mpsc::channel();
        let left_out = |found: &Diagnostic| format!("{} is left out: it {}", found.level, found.finding);
        let context = context.on_event(move |event| match event {
            Event::Note(note) => _ = tell.send(note),
            Event::Diagnostic(found) => _ = tell.send(left_out(&found)),
            _ => {}
        });
        let mut notes = Vec::new();
        let mut bytes = if let Ok(picture) = format.parse::<Picture>() {
            let mut request = ShowRequest::default();
            (request.input, request.format) = (self.input()?, Some(picture));
            ops::show(&request, context)?.finish()?.totals.bytes.clone().ok_or("the level has no solution to show")?
        } else {
            let mut request = ConvertRequest::default();
            (request.input, request.output.format) = (self.input()?, Some(format.parse()?));
            let mut run = ops::convert(&request, context)?;
            for report in run.by_ref().flatten().filter(|report| report.record.index == 0) {
                notes.extend(report.diagnostics.iter().map(left_out));
            }
            let summary = run.finish()?;
            if summary.totals.written == 0 {
                return Err(format!("nothing was exported: {}", notes.first().map_or("", String::as_str)).into());
            }
            summary.text.clone().unwrap_or_default().into_bytes()
        };
        notes.extend(told.try_iter());
        let beside = match format.parse() {
            Ok(Format::Tiled | Format::TiledJson) => Some((TILE_SET.0, TILE_SET.1.to_vec())),
            // A planner takes the domain and the problem as two files.
            Ok(Format::Pddl) => str::from_utf8(&bytes)?
                .find("(define (problem")
                .map(|end| ("domain.pddl", bytes.drain(..end).collect())),
            _ => None,
        };
        let beside = beside.map(|(name, bytes)| json!({ "name": name, "base64": STANDARD.encode(bytes) }));
        Ok(json!({ "base64": STANDARD.encode(bytes), "beside": Vec::from_iter(beside), "notes": notes }))
    }

    /// Only a text carries the header along with the levels.
    fn input(&self) -> Result<Input, Box<dyn Error>> {
        let Contents { header, records, .. } = self.contents(true)?;
        let mut writer = Writer::new(Vec::new(), Format::Json, &header)?;
        records.iter().try_for_each(|record| writer.write(record))?;
        let mut input = Input::default();
        (input.text, input.input_format) = (Some(String::from_utf8(writer.finish()?)?), Some(Format::Json));
        Ok(input)
    }
}
