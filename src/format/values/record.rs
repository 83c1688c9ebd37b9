//! From named fields, however they were spelled, to a record.

use serde::Deserialize;
use serde_json::Value;

use super::board::rows_of;
use crate::format::entry::UNKNOWN_FIELD;
use crate::format::pack::fields::{Fields, as_ours, field_name, fields_of, list, loosely_held, note, number, text};
use crate::format::pack::header::check_version;
use crate::format::rules;
use crate::game::{Finding, Rating, Tier};
use crate::pack::Record;
use crate::pack::fields::{FINGERPRINT, Holds, field_names, holds, is_fingerprint};
use crate::pack::own::{Exact, digits};

/// What the fields of a level come to, before its board is checked.
#[derive(Default)]
pub struct Stated {
    pub record: Record,
    /// The `index` that they give.
    pub index: Option<usize>,
    /// A solution that is a list of moves, which only the level can read.
    pub listed_solution: Option<Value>,
    /// What is wrong with the first field that cannot be read.
    pub fault: Option<Finding>,
    pub remarks: Vec<Finding>,
    /// The keys inside our own structures that have no place there, by their paths.
    strays: Vec<(String, Value)>,
    /// A `rules` or `ground` that means something else, such as a sentence on how to play.
    pub namesakes: Vec<(String, Value)>,
    /// The credits of a second pack.
    credits: Vec<String>,
}

impl Stated {
    pub fn read(fields: Fields) -> Self {
        let mut stated = Self::default();
        let fields = stated.tidy(fields);
        stated.fill(fields);
        stated.record.notes.append(&mut stated.credits);
        for (path, value) in std::mem::take(&mut stated.strays) {
            stated.record.notes.push(note(&path, value));
            stated.remarks.push(Finding::new(format!("{UNKNOWN_FIELD} {path:?}")).help("it is kept as a note"));
        }
        stated.remarks.extend(stated.record.own.names().filter_map(misspelt_claim));
        stated
    }

    /// Brings our fields to their names and types. The user's own stay as they are.
    fn tidy(&mut self, fields: Fields) -> Fields {
        let has_other_spellings = fields.keys().any(|key| holds(key).is_none());
        let exact = Vec::from_iter(field_names().filter(|&name| has_other_spellings && fields.contains_key(name)));
        let mut tidy = Fields::with_capacity(fields.len());
        for (key, value) in fields {
            let is_free =
                |name: &str| loosely_held(name).is_some() && !exact.contains(&name) && !tidy.contains_key(name);
            let name = match holds(&key) {
                Some(_) => key,
                None => Some(field_name(&key)).filter(|name| is_free(name) && !value.is_null()).unwrap_or(key),
            };
            // Tables of optima have that word where there is no number.
            if name == "min_moves" && value.as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("unsolvable"))
            {
                tidy.insert("status".to_owned(), "unsolvable".into());
            } else if let Some(value) = self.typed(&name, value) {
                tidy.insert(name, value);
            }
        }
        tidy
    }

    /// `value` as the field `name` holds it, unless a record does not keep it.
    fn typed(&mut self, name: &str, value: Value) -> Option<Value> {
        match (name, loosely_held(name), value) {
            (_, _, Value::Null) if holds(name).is_some() => {}
            ("index", _, value) => self.index = number(&value).and_then(|index| usize::try_from(index).ok()),
            ("format", _, version) if number(&version).is_some() => {
                let refusal = check_version(&version).err();
                self.fault = refusal.map(|message| Finding::new(format!("cannot be read: {message}")));
            }
            ("pack", _, Value::Object(pack)) => {
                for (key, value) in pack {
                    self.credits.extend(list(value).into_iter().map(|line| format!("pack {key}: {line}")));
                }
            }
            // Unquoted, a fingerprint such as 1234567890123e45 is a number.
            ("id" | FINGERPRINT, _, id) => {
                let hex = digits(&id).filter(|text| is_fingerprint(text));
                return Some(hex.map(Value::from).unwrap_or(id));
            }
            ("board", _, value) => return Some(rows_of(value).into()),
            ("ground", _, value) => match rows_of(value.clone()) {
                rows if rows.len() > 1
                    && rows.iter().any(|row| row.chars().count() > 2 && !row.chars().all(char::is_alphabetic)) =>
                {
                    return Some(rows.into());
                }
                rows if rows.iter().all(String::is_empty) => {}
                _ => self.namesakes.push((name.to_owned(), value)),
            },
            ("rules", _, value) if value == "" => {}
            ("rules", _, value) => match rules::listed(&value) {
                Some(Ok(rules)) => return Some(rules.to_string().into()),
                Some(Err(finding)) => self.fault = Some(finding),
                None => self.namesakes.push((name.to_owned(), value)),
            },
            ("solution", _, moves @ Value::Array(_)) => self.listed_solution = Some(moves),
            (_, Some(Holds::Lines), value) => return Some(list(value).into()),
            (_, Some(Holds::Text), value) => return Some(text(value).into()),
            (_, Some(Holds::Number), value) => return Some(number(&value).map_or(value, Value::from)),
            (_, Some(Holds::Other), mut value) => {
                as_ours(&mut value, false);
                return Some(value);
            }
            (_, None, value) => return Some(value),
        }
        None
    }

    /// Makes the record of all the fields that can be read.
    fn fill(&mut self, mut fields: Fields) {
        self.record = Record::deserialize(&fields).unwrap_or_else(|_| {
            if let Some(Value::Object(rating)) = fields.get_mut("rating") {
                self.mend_rating(rating);
            }
            fields.retain(|name, value| {
                let error = Record::deserialize(&Fields::from_iter([(name.clone(), value.clone())])).err();
                error.map(|error| self.fault.get_or_insert_with(|| unreadable(name, value, &error))).is_none()
            });
            Record::deserialize(&fields).unwrap_or_default()
        });
        // A rating keeps every number that it is given, and a shared name is ours only if nothing is dropped.
        for name in ["saved_games", "repairs"] {
            if let Some(written) = fields.get(name) {
                self.find_strays(name, written, self.record.fields().get(name).unwrap_or(&Value::Null));
            }
        }
    }

    /// Adds the keys of `written`, at any depth, that did not get into `kept`.
    fn find_strays(&mut self, path: &str, written: &Value, kept: &Value) {
        let is_empty = |value: &Value| {
            matches!(value, Value::Null | Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty)
        };
        match (written, kept) {
            (Value::Array(written), Value::Array(kept)) => {
                written.iter().zip(kept).for_each(|(written, kept)| self.find_strays(path, written, kept));
            }
            (Value::Object(written), Value::Object(kept)) => {
                for (key, value) in written.iter().filter(|(_, value)| !is_empty(value)) {
                    match kept.get(key) {
                        Some(kept) => self.find_strays(&format!("{path}.{key}"), value, kept),
                        None => self.strays.push((format!("{path}.{key}"), value.clone())),
                    }
                }
            }
            _ => {}
        }
    }

    /// Reads numbers that were saved as text, and sets aside what is no measure.
    fn mend_rating(&mut self, rating: &mut Fields) {
        for value in rating.values_mut() {
            let read = value.as_str().and_then(|text| serde_json::from_str(text).ok());
            *value = read.filter(|read: &Value| read.is_number() || read.is_boolean()).unwrap_or_else(|| value.take());
        }
        if let Some(score) = rating.get("score").and_then(Value::as_f64) {
            rating.entry("tier").or_insert(Tier::of(score).name().into());
        }
        let least = fields_of(&Rating::new(0.0, false));
        rating.retain(|key, value| {
            let mut alone = least.clone();
            let is_readable = alone.insert(key.clone(), value.clone()).is_some() || Rating::deserialize(&alone).is_ok();
            self.strays.extend((!is_readable && !value.is_null()).then(|| (format!("rating.{key}"), value.take())));
            is_readable
        });
    }
}

fn unreadable(name: &str, value: &Value, error: &serde_json::Error) -> Finding {
    let score = &value["score"];
    Finding::new(match holds(name) {
        Some(Holds::Number) => format!("has {} as its {name}, where a whole number belongs", Exact(value)),
        _ if name == "rating" && score.is_null() => "has a rating without a score".to_owned(),
        _ if name == "rating" && !score.is_number() => format!("has {score} as its score, where a number belongs"),
        _ => format!("has a field {name} that cannot be read: {error}"),
    })
}

/// A warning if `key` is one slip away from a field that would be checked. A plural is a word of its own.
fn misspelt_claim(key: &str) -> Option<Finding> {
    let is_claim = |name: &&str| name.contains('_') || ["solution", "target", "rules"].contains(name);
    let is_near = |name: &&str| {
        key.len().abs_diff(name.len()) <= 1
            && key.strip_suffix('s') != Some(name)
            && strsim::osa_distance(&key.to_lowercase(), name) == 1
    };
    let meant = field_names().filter(is_claim).find(is_near)?;
    let finding = Finding::new(format!("has a field {key:?}, which is kept but not checked"));
    Some(finding.help(format!("did you mean {meant:?}?")))
}
