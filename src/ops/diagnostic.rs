//! A finding with its level and its place.

use serde::Serialize;

use crate::format::{Entry, Source};
use crate::game::Finding;
use crate::names::named_enum;
use crate::pack::{GameKind, Record};

/// A longer title is cut where a message names its level.
const TITLE_CHARS: usize = 60;

named_enum! {
    /// What a finding means for its level.
    pub enum Severity {
        /// It is malformed, claims something false, or does not fit the output.
        Invalid = "invalid",
        /// The finding is why it has no solution.
        Unsolvable = "unsolvable",
        /// The finding is why it, or one of its claims, was not decided.
        Undecided = "undecided",
        /// A designer may want to change it.
        Warning = "warning",
        /// A designer may like to know it, though it is no fault.
        Remark = "remark",
    }
}

/// A finding with its level and its place.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it means for the level.
    pub severity: Severity,
    /// The [name](level_name) of the level, which is the subject of the finding's message.
    pub level: String,
    /// What was found.
    #[serde(flatten)]
    pub finding: Finding,
    /// The file that the level is in.
    pub file: String,
    /// The line of the first cell concerned, or else of the level, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The rows, if the finding points at cells.
    #[serde(skip)]
    pub board: Vec<String>,
    /// Whether spaces part the cells of those rows, which else are a character each.
    #[serde(skip)]
    pub is_spaced: bool,
    /// Where each cell was written.
    #[serde(skip)]
    pub source: Source,
}

impl Diagnostic {
    pub(super) fn new(severity: Severity, entry: &Entry, finding: Finding) -> Self {
        let Entry { record, source, .. } = entry;
        let at = finding.spots.first().and_then(|&spot| source.locate(spot)).unwrap_or(source.start());
        let board = if finding.spots.is_empty() { Vec::new() } else { record.board.clone() };
        let is_spaced = match record.game {
            Some(GameKind::RushHour) => board.iter().any(|row| row.contains(' ')),
            Some(GameKind::Sokoban | GameKind::Klotski) | None => false,
        };
        let (level, file, source) = (level_name(record), source.file().to_owned(), source.clone());
        Self { severity, level, finding, file, line: at.line, column: at.column, board, is_spaced, source }
    }

    /// What is wrong with `entry`, if it is malformed.
    pub(super) fn of_malformed(severity: Severity, entry: &Entry) -> Option<Self> {
        entry.puzzle.as_ref().err().map(|finding| Self::new(severity, entry, finding.clone()))
    }
}

/// `level 3 "Cellar"`, as messages call a level.
pub fn level_name(record: &Record) -> String {
    let Some(title) = record.title.as_deref().filter(|&title| title != record.index.to_string()) else {
        return format!("level {}", record.index);
    };
    match title.char_indices().nth(TITLE_CHARS) {
        Some((end, _)) => format!("level {} \"{}…\"", record.index, &title[..end]),
        None => format!("level {} \"{title}\"", record.index),
    }
}
