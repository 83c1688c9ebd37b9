//! From the fields of a level to its entry, with the board checked.

use serde_json::Value;

use super::fields::{Fields, field_name, note};
use crate::format::entry::{Entry, Position, Source};
use crate::format::klotski;
use crate::format::options::ReadOptions;
use crate::format::rush_hour::{cars, conventions, target};
use crate::format::sok::{moves, rows};
use crate::format::values::board::{game_of, places, unpack_database_line};
use crate::format::values::nested;
use crate::format::values::record::Stated;
use crate::game::Finding;
use crate::pack::{GameKind, Puzzle, Record};

/// The fields that say which puzzle a level is.
const PUZZLE_FIELDS: [&str; 7] = ["board", "game", "target", "exit", "goal", "rules", "ground"];

/// The level that `value` describes: its fields, or only its board. `source` is its text, from `start`.
pub fn entry(value: Value, source: &str, start: Position, options: &ReadOptions) -> Entry {
    let written = options.keeps_fields.then(|| fields_of(value.clone()));
    let entry = match options.boards_at.as_deref().map(|path| (path, nested::levels_at(&value, path, options))) {
        None => of_fields(fields_of(value), source, start, options),
        Some((_, mut levels)) if levels.len() == 1 => of_fields(levels.remove(0), source, start, options),
        Some((path, levels)) => {
            let finding = Finding::new(format!("has {} boards at {path:?}", levels.len()));
            Entry::unreadable(None, finding.help("a record holds one level; correct `boards_at`"), start)
        }
    };
    Entry { fields: written, ..entry }
}

fn fields_of(value: Value) -> Fields {
    match value {
        Value::Object(fields) => fields,
        board => Fields::from_iter([("board".to_owned(), board)]),
    }
}

fn of_fields(mut fields: Fields, source: &str, start: Position, options: &ReadOptions) -> Entry {
    let lacks = |name: &str| fields.get(name).is_none_or(Value::is_null);
    let (chose_target, chose_exit) =
        (options.target.is_none() && lacks("target"), options.exit.is_none() && lacks("exit"));
    let listed = cars::take_list(&mut fields, start, options);
    let is_listed = listed.is_some();
    unpack_database_line(&mut fields);
    if options.keeps_fields {
        fields.retain(|key, value| value != "" && PUZZLE_FIELDS.contains(&field_name(key).as_str()));
    }
    let Stated { mut record, index, listed_solution, fault, mut remarks, namesakes, .. } = Stated::read(fields);
    let (mut places, mut choices) = (places(&record.board, source, start), Vec::new());
    record.board = rows::trimmed(std::mem::take(&mut record.board), options);
    record.ground = rows::trimmed(std::mem::take(&mut record.ground), options);
    let has_rules = record.rules.or(options.rules).is_some_and(|rules| !rules.is_classic());
    let named = record.game.or(options.game);
    let game = named.unwrap_or_else(|| game_of(&record, has_rules));
    let may_be_klotski = named.is_none() && chose_exit && klotski::has_goal(&record);
    record.game = Some(game);
    // In the other games, a goal is a field of the user's own.
    if let Some(goal) = record.goal.take_if(|_| game != GameKind::Klotski) {
        record.own.insert("goal", goal.to_vec());
    }
    for (name, value) in namesakes {
        // A level with rules needs these names itself.
        if has_rules { record.notes.push(note(&name, value)) } else { record.own.insert(name, value) }
    }
    let has_stray_rules = game != GameKind::Sokoban && record.rules.is_some_and(|rules| !rules.is_classic());
    let fault = fault.or_else(|| lack_of_board(&record, options)).or_else(|| {
        let kind = if game == GameKind::RushHour { "a jam" } else { "Klotski" };
        has_stray_rules
            .then(|| Finding::new(format!("is {kind}, but has rules")).help("only Sokoban has them; delete them"))
    });
    let mut puzzle = match game {
        GameKind::Sokoban => {
            let puzzle = rows::level_of(&mut record, &mut places, options);
            let solution = record.solution.as_deref().map(|text| moves::plain(text, puzzle.as_ref().ok())).transpose();
            solution.map(|solution| record.solution = solution).and(puzzle)
        }
        GameKind::RushHour => conventions::read(&mut record, &mut places, &mut choices, options),
        GameKind::Klotski => klotski::read(&mut record, &mut places, [&mut choices, &mut remarks], options),
    };
    if let Some(moves) = listed_solution {
        puzzle = puzzle.and_then(|level| {
            record.solution = Some(crate::play::listed_solution(&level, &moves)?);
            Ok(level)
        });
    }
    puzzle = fault.map_or(puzzle, Err);
    if let Some(listed) = listed {
        (puzzle, choices) = (listed.puzzle.and(puzzle), listed.choices);
        remarks.extend(listed.remarks);
    }
    if let Ok(level @ Puzzle::RushHour(_)) = &puzzle
        && let Err(doubt) = match may_be_klotski && !is_listed {
            true => Err(klotski::doubt_of_game()),
            false => target::check_fields(&record.own.0, level, chose_target, chose_exit),
        }
    {
        // Written out, a doubtful choice would come back as a stated one.
        record.target.take_if(|_| chose_target);
        record.exit.take_if(|_| chose_exit);
        record.game.take_if(|_| may_be_klotski);
        puzzle = Err(doubt);
    }
    Entry { remarks, choices, stated_index: index, ..Entry::new(record, puzzle, Source::new(start, places)) }
}

fn lack_of_board(record: &Record, options: &ReadOptions) -> Option<Finding> {
    record.board.iter().all(String::is_empty).then(|| {
        let own = Value::Object(record.own.0.clone());
        Finding::new("has no board").help(match &nested::keys_of_boards(&own, options)[..] {
            [] => "give it a board, which is a list of quoted rows, or delete it if it is no level".to_owned(),
            keys => format!("if boards are under another key, {}", nested::advice(keys)),
        })
    })
}

/// A level whose text is not valid in its `language`.
pub fn malformed(language: &str, cause: &str, at: Position) -> Entry {
    Entry::unreadable(None, Finding::new(format!("is not valid {language}: {cause}")), at)
}
