//! Boards and lists of cars anywhere in a document that is no pack.
//!
//! What merely looks like a board only tells under which key the levels are. Everything under that key is then read,
//! so that a broken level is reported and not passed over.

use serde_json::Value;

use super::board::{is_one_board, is_surely_board};
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{Fields, field_name};
use crate::format::pack::header::{self, Origin};
use crate::format::pack::level;
use crate::format::rules;
use crate::format::rush_hour::cars;
use crate::game::{Finding, Size};
use crate::pack::{GameKind, Header};

/// In a path, any key.
const ANY: &str = "*";

/// The keys of a document's top that are credits, which must stay with its levels.
const CREDITS: [&str; 6] = ["title", "author", "notes", "copyright", "license", "licence"];

const OF_KLOTSKI: [&str; 2] = ["target", "goal"];

/// More keys would bury the message that names them.
const KEYS_NAMED: usize = 5;

fn is_cars(value: &Value) -> bool {
    cars::is_car(&value[0])
}

fn has_board(fields: &Fields) -> bool {
    let is_board = |value: &Value| value.is_string() || is_one_board(value) || is_cars(value);
    fields.iter().any(|(key, value)| (key == "board" || field_name(key) == "board") && is_board(value))
}

/// Whether `value` is a level as packs have them.
pub fn is_level(value: &Value, options: &ReadOptions) -> bool {
    value.as_object().map_or_else(|| is_cars(value) || is_surely_board(value, options), has_board)
}

/// The keys that have something like a board or a list of cars under them. The top of the document has the key `*`.
pub fn keys_of_boards<'a>(document: &'a Value, options: &ReadOptions) -> Vec<&'a str> {
    let (mut keys, mut waiting) = (Vec::new(), vec![(ANY, document)]);
    while let Some((key, value)) = waiting.pop() {
        match value {
            _ if keys.len() > KEYS_NAMED => break,
            _ if is_cars(value) || is_surely_board(value, options) => {
                keys.extend((key != "ground" && !keys.contains(&key)).then_some(key));
            }
            Value::Array(items) => waiting.extend(items.iter().rev().map(|item| (key, item))),
            Value::Object(fields) => waiting.extend(fields.iter().rev().map(|(key, value)| (key.as_str(), value))),
            _ => {}
        }
    }
    keys
}

/// How to read the boards under `keys`.
pub fn advice(keys: &[&str]) -> String {
    let named = Vec::from_iter(keys.iter().take(KEYS_NAMED).map(|key| format!("`boards_at` '{key}'")));
    let all = if keys.len() > 1 { ", or all with `boards_at` '*'" } else { "" };
    format!("read them with {}{all}", named.join(" or "))
}

/// The last that the objects around a value have said of the levels in them.
#[derive(Clone, Copy, Default)]
struct Around<'a> {
    /// For lists of cars.
    size: Option<Size>,
    rules: Option<&'a Value>,
    /// For Klotski, by the keys of [`OF_KLOTSKI`].
    aim: [Option<&'a Value>; 2],
}

/// A walk through a document that collects the levels at a path.
struct Walk<'a> {
    /// The last keys on the way to a level. Lists are looked through.
    path: Vec<&'a str>,
    keys: Vec<&'a str>,
    options: &'a ReadOptions,
    levels: Vec<Fields>,
}

impl<'a> Walk<'a> {
    fn is_at_path(&self) -> bool {
        self.keys.len() >= self.path.len()
            && self.path.iter().rev().zip(self.keys.iter().rev()).all(|(&step, &key)| step == ANY || step == key)
    }

    /// Where the path ends in any key, only what looks like a board is one.
    fn takes(&self, value: &Value) -> bool {
        let has_level = |item: &Value| is_cars(item) || is_surely_board(item, self.options);
        match self.path.last() {
            Some(&ANY) if self.keys.is_empty() || self.is_at_path() => {
                has_level(value) || value.as_array().is_some_and(|items| items.iter().any(has_level))
            }
            _ => self.is_at_path() && !value.is_object() && !value.is_number(),
        }
    }

    fn visit(&mut self, value: &'a Value, around: Around<'a>) {
        match value {
            _ if self.takes(value) => self.take(value, Fields::new(), around),
            Value::Array(items) => {
                let key = self.path.last().copied().filter(|&key| key != ANY);
                let is_list_of_levels = items.iter().any(|item| key.is_some_and(|key| item.get(key).is_some()));
                let (first, mut lacking) = (self.levels.len(), Vec::new());
                for item in items {
                    let before = self.levels.len();
                    self.visit(item, around);
                    lacking.extend(item.as_object().filter(|_| self.levels.len() == before).map(|item| (before, item)));
                }
                // Among levels, one without a board is a broken level.
                if is_list_of_levels && self.levels.len() > first {
                    lacking.into_iter().rev().for_each(|(at, item)| self.levels.insert(at, item.clone()));
                }
            }
            Value::Object(fields) => {
                let listed =
                    fields.iter().find(|(key, value)| field_name(key) == "rules" && rules::listed(value).is_some());
                let around = Around {
                    size: cars::size_among(fields).or(around.size),
                    rules: listed.map(|(_, rules)| rules).or(around.rules),
                    aim: [0, 1].map(|at| fields.get(OF_KLOTSKI[at]).or(around.aim[at])),
                };
                let has_ground = fields.get("ground").is_some_and(is_one_board) && self.path.last() == Some(&ANY);
                for (key, value) in fields.iter().filter(|(key, _)| !has_ground || *key != "ground") {
                    self.keys.push(key);
                    match self.takes(value) {
                        true => self.take(value, self.beside(key, value, fields), around),
                        false => self.visit(value, around),
                    }
                    self.keys.pop();
                }
            }
            _ => {}
        }
    }

    /// The fields of the level whose board is `value`, under `key` in `fields`.
    fn beside(&self, key: &str, value: &Value, fields: &Fields) -> Fields {
        if self.path.last() == Some(&ANY) && !is_cars(value) {
            let ground = fields.get("ground").map(|ground| ("ground", ground.clone()));
            return ground
                .into_iter()
                .chain([("title", key.into())])
                .map(|(name, value)| (name.to_owned(), value))
                .collect();
        }
        let is_kept = |name: &String| name != key && field_name(name) != "board";
        let others = fields.iter().filter(|(name, _)| (is_cars(value) || is_one_board(value)) && is_kept(name));
        others.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    fn take(&mut self, value: &Value, mut fields: Fields, around: Around) {
        match value {
            Value::Array(items) if !is_cars(value) && !is_one_board(value) => {
                return items.iter().for_each(|item| self.take(item, Fields::new(), around));
            }
            Value::Object(level) => fields.clone_from(level),
            board => {
                if let Some(size) = around.size.filter(|_| is_cars(board) && cars::size_among(&fields).is_none()) {
                    fields.insert("board_size".to_owned(), size.to_string().into());
                }
                fields.insert("board".to_owned(), board.clone());
            }
        }
        if let Some(rules) = around.rules.filter(|_| fields.keys().all(|key| field_name(key) != "rules")) {
            fields.insert("rules".to_owned(), rules.clone());
        }
        for (key, value) in OF_KLOTSKI.into_iter().zip(around.aim) {
            if let Some(value) = value.filter(|_| self.options.game == Some(GameKind::Klotski)) {
                fields.entry(key).or_insert(value.clone());
            }
        }
        self.levels.push(fields);
    }
}

/// The levels at `path`: keys with dots between them, as the last on the way from the top.
pub fn levels_at(document: &Value, path: &str, options: &ReadOptions) -> Vec<Fields> {
    let steps = path.split('.').map(|step| step.trim_end_matches("[]")).filter(|step| !step.is_empty());
    let path = Some(Vec::from_iter(steps)).filter(|steps| !steps.is_empty()).unwrap_or(vec![ANY]);
    let mut walk = Walk { path, keys: Vec::new(), options, levels: Vec::new() };
    walk.visit(document, Around::default());
    walk.levels
}

/// The credits and levels of `document`, whose `text` begins at `start`. `None` if nothing in it is like a board.
pub fn read(
    document: &Value,
    text: &str,
    mut start: Position,
    options: &ReadOptions,
) -> Result<Option<(Header, Vec<Entry>)>, Fault> {
    let keys = keys_of_boards(document, options);
    let path = match (options.boards_at.as_deref(), &keys[..]) {
        (Some(path), _) | (None, &[path]) => path,
        (None, []) => return Ok(None),
        (None, _) => return Err(Fault::new(format!("there are boards under several keys; {}", advice(&keys)))),
    };
    let levels = levels_at(document, path, options);
    if levels.is_empty() {
        let others = if keys.is_empty() { String::new() } else { format!("; {}", advice(&keys)) };
        return Err(Fault::new(format!("there is no board at {path:?}{others}")));
    }
    let top = document.as_object().into_iter().flatten().filter(|_| levels.len() > 1);
    let credits = top.filter(|(key, value)| value.is_string() && CREDITS.contains(&field_name(key).as_str()));
    let credits = credits.map(|(key, value)| (key.clone(), value.clone())).collect();
    let header = header::read(credits, Origin::line(start.line))?.0;
    let choice = Finding::new(format!("was found under the key {path:?}")).help("name another with `boards_at`");
    let mut choice = (options.boards_at.is_none() && path != ANY).then_some(choice);
    let (options, mut rest) = (ReadOptions { boards_at: None, ..options.clone() }, Some(text));
    let entry = |level: Fields| {
        // A level begins at its first row. Once one is not found as written, no more are looked for.
        let rows = level.get("board").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
        let mut first = None;
        for row in rows {
            let Some((before, after)) = rest.take().and_then(|rest| rest.split_once(row)) else { break };
            first.get_or_insert(start.after(before));
            (start, rest) = (start.after(before).after(row), Some(after));
        }
        let mut entry = level::entry(level.into(), "", first.unwrap_or(start), &options);
        entry.choices.extend(choice.take());
        entry
    };
    Ok(Some((header, levels.into_iter().map(entry).collect())))
}
