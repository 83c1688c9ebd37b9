//! Questions about one board, as requests for `ops`.

use std::error::Error;

use levelsmith::ops::{self, Context, ConvertRequest, HintRequest, Input, RateRequest, Run};
use levelsmith::ops::{PackFile, ValidateRequest};
use levelsmith::pack::Record;
use levelsmith::tiles::pushing::RuleSet;
use levelsmith::{Direction, GameKind, Limits};
use serde::Deserialize;
use serde_json::{Value, json};

pub type Answer = Result<Value, Box<dyn Error>>;

/// A board, which may be unfinished.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    game: GameKind,
    rules: Option<RuleSet>,
    board: Vec<String>,
    #[serde(default)]
    ground: Vec<String>,
    target: Option<String>,
    exit: Option<Direction>,
    goal: Option<[usize; 2]>,
}

impl Board {
    pub fn record(&self) -> Record {
        let mut record = Record::default();
        (record.game, record.board) = (Some(self.game), self.board.clone());
        (record.rules, record.ground) = (self.rules, self.ground.clone());
        (record.target, record.exit, record.goal) = (self.target.clone(), self.exit, self.goal);
        record
    }

    pub fn input(&self) -> Input {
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

    /// The best `solution` that is known guides it. The answer has the `whole` solution that it leads to, if it tells one.
    pub fn hint(&self, after: &str, solution: Option<String>, context: Context) -> Answer {
        let (mut request, mut record) = (HintRequest::default(), self.record());
        record.solution = solution;
        (request.input, request.after) = (Input::records([&record]), after.to_owned());
        let hinted = only(ops::hint(&request, context)?)?;
        let whole = format!("{after} {}", hinted.hint.solution.as_deref().unwrap_or_default());
        let mut answer = json!(hinted);
        answer["whole"] = json!(shortest(&record, [&Some(whole)]));
        Ok(answer)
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
    Ok(records.iter().map(for_page).collect::<Result<_, _>>()?)
}

/// A `Stored` of web/drafts.js. The page hands `text` back unread, since JavaScript would round its large numbers.
pub fn for_page(record: &Record) -> serde_json::Result<Value> {
    let Record { title, game, rules, board, ground, target, exit, goal, .. } = record;
    let (game, text) = (game.unwrap_or(GameKind::Sokoban), serde_json::to_string(record)?);
    let solution = shortest(record, [&record.solution]);
    Ok(json!({
        "title": title, "game": game, "rules": rules, "board": board, "ground": ground, "target": target, "exit": exit,
        "goal": goal, "solution": solution, "own": Vec::from_iter(record.own.names()), "text": text
    }))
}

/// Of the `solutions` that solve the board of `record`, the first with the fewest moves.
pub fn shortest<'a>(record: &Record, solutions: impl IntoIterator<Item = &'a Option<String>>) -> Option<String> {
    let puzzle = record.checked_board().ok()?;
    let replayed = solutions.into_iter().flatten().filter_map(|moves| puzzle.replay(moves).ok());
    replayed.min_by_key(|solution| solution.moves).map(|solution| solution.text)
}

pub fn only<R, T>(mut run: Run<R, T>) -> Result<R, Box<dyn Error>> {
    Ok(run.next().ok_or("the search was stopped")??)
}
