//! Questions about one board, as requests for `ops`.

use std::error::Error;

use levelsmith::ops::{self, Context, ConvertRequest, HintRequest, ImproveRequest, Input, RateRequest, Run};
use levelsmith::ops::{PackFile, ValidateRequest};
use levelsmith::pack::Record;
use levelsmith::{Direction, GameKind, Limits, Size, Style, Tier};
use serde::Deserialize;
use serde_json::{Value, json};

pub type Answer = Result<Value, Box<dyn Error>>;

/// Variants or candidates that are offered at once: two rows of three.
const OFFERS: usize = 6;

/// A board, which may be unfinished.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    game: GameKind,
    board: Vec<String>,
    target: Option<String>,
    exit: Option<Direction>,
}

impl Board {
    pub fn record(&self) -> Record {
        let mut record = Record::default();
        (record.game, record.board) = (Some(self.game), self.board.clone());
        (record.target, record.exit) = (self.target.clone(), self.exit);
        record
    }

    fn input(&self) -> Input {
        Input::records([&self.record()])
    }

    pub fn rate(&self, context: Context) -> Answer {
        let mut request = RateRequest::default();
        request.input = self.input();
        let report = only(ops::rate(&request, context)?)?;
        let obstacle = self.record().checked_board().map_or_else(Some, |puzzle| puzzle.obstacle());
        Ok(json!({ "record": report.record, "text": serde_json::to_string(&report.record)?, "obstacle": obstacle }))
    }

    pub fn validate(&self, context: Context) -> Answer {
        let mut request = ValidateRequest::default();
        request.input = self.input();
        Ok(json!(only(ops::validate(&request, context)?)?))
    }

    pub fn walls(&self, limits: &Limits) -> Answer {
        Ok(json!(self.record().checked_board()?.wall_effects(limits)))
    }

    pub fn hint(&self, after: &str, context: Context) -> Answer {
        let mut request = HintRequest::default();
        (request.input, request.after) = (self.input(), after.to_owned());
        Ok(json!(only(ops::hint(&request, context)?)?))
    }

    /// Repairs or harder variants, or with a `max_score` easier ones.
    pub fn improve(&self, max_score: Option<f64>, seed: u32, context: Context) -> Answer {
        let mut request = ImproveRequest::default();
        (request.input, request.max_score) = (self.input(), max_score);
        (request.count, request.seed) = (Some(OFFERS), Some(u64::from(seed).into()));
        let report = only(ops::improve(&request, context)?)?;
        let findings = report.diagnostics.iter().map(|found| format!("this level {}", found.finding));
        Ok(
            json!({ "offers": report.details.variants, "notes": Vec::from_iter(findings.chain(report.details.unproved)) }),
        )
    }
}

/// What to generate. Each field is the key of a recipe.
#[derive(Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    game: GameKind,
    style: Option<Style>,
    size: Option<Size>,
    boxes: Option<u8>,
    walls: Option<u8>,
    difficulty: Option<Tier>,
    room: Option<Vec<String>>,
}

impl Wish {
    /// The candidates that are made in time.
    pub fn generate(&self, context: Context) -> Answer {
        let mut keys = json!(self);
        keys.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
        keys["count"] = OFFERS.into();
        let mut run = ops::generate(&serde_json::from_value(keys)?, context)?;
        let offers: Vec<_> = run.by_ref().flatten().collect();
        let note = match run.finish() {
            Ok(summary) if summary.totals.cancelled => Some("the time ran out before all were made".to_owned()),
            Ok(summary) => summary.totals.shortfalls.first().map(ToString::to_string),
            Err(error) => Some(error.to_string()),
        };
        Ok(json!({ "offers": offers, "notes": Vec::from_iter(note) }))
    }
}

/// The levels of a pasted `text`, in any format.
pub fn read(text: String) -> Answer {
    let mut request = ConvertRequest::default();
    request.input.text = Some(text);
    let reports = ops::convert(&request, Context::default())?.take(PackFile::MOST_LEVELS + 1);
    let records = reports.map(|report| report.map(|report| report.record)).collect::<Result<Vec<_>, _>>()?;
    if records.len() > PackFile::MOST_LEVELS {
        return Err(format!("the text has more than {} levels", PackFile::MOST_LEVELS).into());
    }
    Ok(records.iter().map(for_page).collect())
}

/// A `Stored` of web/drafts.js. The page hands `text` back unread, since JavaScript would round its large numbers.
pub fn for_page(record: &Record) -> Value {
    let Record { title, game, board, target, exit, .. } = record;
    let (game, text) = (game.unwrap_or(GameKind::Sokoban), json!(record).to_string());
    json!({ "title": title, "game": game, "board": board, "target": target, "exit": exit, "text": text })
}

fn only<R, T>(mut run: Run<R, T>) -> Result<R, Box<dyn Error>> {
    Ok(run.next().ok_or("the search was stopped")??)
}
