//! Answers to levels, each with its verdict.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::context::{Context, Event, Listener};
use super::diagnostic::{Diagnostic, Severity};
use super::error::Error;
use super::input::{Entries, Input};
use super::output::{Output, Rows};
use super::parallel::{InOrder, Share, in_order};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::{Entry, field_name, fields_of, rows_of};
use crate::game::Finding;
use crate::pack::Puzzle;
use crate::play::{Blocked, Grade, GradeOptions, Graders, Verdict, text_of_answer, text_of_field};
use crate::search::Cancel;

/// The fields that grading writes. Those of an earlier grading are dropped, or they would pass for new.
const GRADE_FIELDS: &[&str] = &[
    "verdict",
    "moves",
    "min_moves",
    "remaining",
    "fatal_move",
    "illegal_move",
    "blocked_moves",
    "read",
    "reason",
    "grading_error",
];

/// A request for [`grade`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GradeRequest {
    /// Records with an `answer`, and a `board` or an `id`.
    pub answers: Input,
    /// The levels that records without a board name by their `id`.
    pub levels: Option<Input>,
    /// What a blocked move does.
    pub blocked: Blocked,
    /// The most moves of an answer that count.
    pub max_moves: Option<usize>,
    /// Where to write the graded records, as JSON Lines, JSON or CSV.
    #[serde(flatten)]
    pub output: Output,
}

/// One answer. It is serialized as its `fields`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// The record as it was written, with the fields of its grade, or else a `grading_error`. With all
    /// columns, its `id` and `answer` are text and its `board` is a list of rows.
    #[serde(flatten, serialize_with = "crate::pack::own::with_digits")]
    pub fields: Map<String, Value>,
    /// Its position in its file, from 1.
    #[serde(skip)]
    pub index: usize,
    /// The grade, or why the record has no answer or no level.
    #[serde(skip)]
    pub grade: Result<Grade, Box<Diagnostic>>,
}

/// The totals of [`grade`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Verdicts {
    /// How many answers got each verdict.
    pub verdicts: BTreeMap<Verdict, usize>,
    /// Records that could not be graded.
    pub invalid: usize,
}

/// Grades each answer as it arrives. No verdict is a failure; only a record that cannot be graded is.
pub fn grade(request: &GradeRequest, mut context: Context) -> Result<Run<Graded, Verdicts>, Error> {
    let levels = request.levels.as_ref().map(|input| Levels::read(input, &context.listener)).transpose()?;
    let entries = Entries::open_with_fields(&request.answers, &context.listener)?;
    let level_files = request.levels.iter().flat_map(|input| &input.files);
    let inputs: Vec<_> = entries.paths.iter().chain(level_files).cloned().collect();
    let rows = Rows::open(&request.output, &inputs, GRADE_FIELDS, &mut context)?;
    let (summary, arrival, graders) = (entries.summary(), entries.arrival, Graders::default());
    let options = GradeOptions { blocked: request.blocked, max_moves: request.max_moves };
    let has_all_columns = request.output.all_columns;
    let work = move |entry: Result<Entry, Error>, share: &Share| {
        let mut entry = entry?;
        let grade = task(&entry, levels.as_ref())
            .map(|(level, answer)| graders.grade(level, &answer, options, &share.limits))
            .map_err(|finding| Box::new(Diagnostic::new(Severity::Invalid, &entry, finding)));
        let mut fields = entry.fields.take().unwrap_or_default();
        fields.retain(|name, _| !GRADE_FIELDS.contains(&name.as_str()));
        if has_all_columns {
            give_types(&mut fields);
        }
        match &grade {
            Ok(grade) => fields.extend(fields_of(grade)),
            Err(fault) => _ = fields.insert("grading_error".to_owned(), fault.finding.message.clone().into()),
        }
        Ok(Graded { fields, index: entry.record.index, grade })
    };
    let graded = in_order(entries, arrival, &context, work);
    Ok(Run::new(Grading { graded, rows, cancel: context.limits.cancel }, summary))
}

/// Each field that grading reads may be written in several ways, or be left out, and a column has one type.
fn give_types(fields: &mut Map<String, Value>) {
    for name in ["id", "board", "answer"] {
        let key = fields.keys().find(|key| field_name(key) == name).cloned();
        let value = key.and_then(|key| fields.shift_remove(&key)).filter(|value| !value.is_null());
        let typed = match name {
            "board" => value.map(rows_of).filter(|rows| !rows.is_empty()).unwrap_or_else(|| vec![String::new()]).into(),
            _ => value.as_ref().map(text_of_field).unwrap_or_default().into(),
        };
        fields.insert(name.to_owned(), typed);
    }
}

/// The level of a record, and its answer.
fn task<'a>(entry: &'a Entry, levels: Option<&'a Levels>) -> Result<(&'a Puzzle, String), Finding> {
    let has_board = entry.record.board.iter().any(|row| !row.is_empty());
    let level = match (id_of(entry).filter(|_| !has_board), levels) {
        (Some(id), Some(levels)) => levels.get(&id)?,
        (Some(_), None) => return Err(Finding::new("has an id but no board").help("name the levels' file in `levels`")),
        (None, _) => entry.puzzle.as_ref().map_err(Finding::clone)?,
    };
    let answer = field(entry, "answer").ok_or_else(|| {
        Finding::new("has no answer").help("write the moves in a field \"answer\", as text or as a list")
    })?;
    Ok((level, text_of_answer(answer)))
}

fn field<'a>(entry: &'a Entry, name: &str) -> Option<&'a Value> {
    entry.fields.as_ref()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn id_of(entry: &Entry) -> Option<String> {
    field(entry, "id").map(text_of_field).filter(|id| !id.is_empty())
}

/// Levels by their fingerprint, and by the id that their file gives them. `None` where several share one.
struct Levels(HashMap<String, Option<Puzzle>>);

impl Levels {
    fn read(input: &Input, listener: &Listener) -> Result<Self, Error> {
        let mut levels = HashMap::new();
        for entry in Entries::open_with_fields(input, listener)? {
            let entry = entry?;
            if let Some(warning) = Diagnostic::of_malformed(Severity::Warning, &entry) {
                listener.tell(Event::Diagnostic(Box::new(warning)));
            }
            let Ok(level) = &entry.puzzle else { continue };
            for id in [entry.record.id.clone(), id_of(&entry)].into_iter().flatten() {
                levels.entry(id).or_insert_with(|| Some(level.clone())).take_if(|known| known != level);
            }
        }
        Ok(Self(levels))
    }

    fn get(&self, id: &str) -> Result<&Puzzle, Finding> {
        match self.0.get(id) {
            Some(Some(level)) => Ok(level),
            Some(None) => Err(Finding::new(format!("has the id {id:?}, which several different boards share"))
                .help("mirrored and turned copies have one id but other moves: give this record its board")),
            None => Err(Finding::new(format!("has the id {id:?}, which none of the levels has"))),
        }
    }
}

struct Grading {
    graded: InOrder<Result<Graded, Error>>,
    rows: Rows,
    cancel: Cancel,
}

impl Operation<Graded, Verdicts> for Grading {
    fn step(&mut self, summary: &mut Summary<Verdicts>) -> Result<Option<Graded>, Error> {
        let Some(graded) = self.graded.next().transpose()? else { return Ok(None) };
        // Going on would fill a data set with `unknown`, and end as if all were well.
        if self.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        match &graded.grade {
            Ok(grade) => *summary.totals.verdicts.entry(grade.verdict).or_default() += 1,
            Err(_) => {
                summary.totals.invalid += 1;
                summary.worsen(Conclusion::Rejected);
            }
        }
        self.rows.write(&graded).map(|()| Some(graded))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Verdicts>) -> Result<(), Error> {
        self.rows.finish().map(|text| summary.text = text)
    }
}
