//! From named fields to a header with its recipe, and back.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{Fields, field_name, list, note, number, text};
use super::yaml;
use crate::format::error::{Fault, ReadError};
use crate::format::layout::Draft;
use crate::format::options::Shared;
use crate::format::rules;
use crate::game::{Finding, Revision};
use crate::pack::own::{Exact, restore_digits_of_fields};
use crate::pack::{FORMAT_VERSION, Header, Recipe, with_recipe_keys};
use crate::target::IS_DOWNLOADED;

/// Keys that are less alike than this, by Jaro's measure, are not offered for each other.
const ALIKE: f64 = 0.75;

/// The text that a header was parsed from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl Origin<'_> {
    pub fn line(first_line: usize) -> Self {
        Self { text: "", first_line }
    }

    /// A fault at the line where `key` is given.
    fn fault(self, key: &str, message: String) -> Fault {
        let has_key = |line: &str| {
            let before_colons = line.rsplit(':').skip(1).map(|part| part.trim_end_matches(['"', '\'', ' ']));
            before_colons
                .filter_map(|part| part.strip_suffix(key))
                .any(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '_'))
        };
        Fault::at(self.first_line + self.text.lines().position(has_key).unwrap_or(0), message)
    }
}

/// Refuses a pack that a later release wrote, before anything in it is misread.
pub fn check_version(version: &Value) -> Result<(), String> {
    match number(version) {
        Some(version) if version > u64::from(FORMAT_VERSION) => Err(format!(
            "this pack has format version {version}, but this levelsmith reads only up to version \
             {FORMAT_VERSION}; install a newer release"
        )),
        Some(1..) => Ok(()),
        _ => Err(format!("the format version is {version}, not a number such as 1")),
    }
}

/// The header, and what it says of all levels. A recipe that only a newer release can
/// read is kept as a note.
pub fn read(fields: Fields, origin: Origin) -> Result<(Header, Shared), Fault> {
    let version = fields.iter().find(|(key, _)| field_name(key) == "format");
    version.map_or(Ok(()), |(_, version)| check_version(version)).map_err(|message| origin.fault("format", message))?;
    let (mut header, mut shared, keys) = (Header::default(), Shared::default(), Vec::from_iter(fields.keys().cloned()));
    for (key, value) in fields {
        // Another spelling of a name that the pack has too is a field of its own.
        let name = Some(field_name(&key)).filter(|name| *name == key || !keys.contains(name)).unwrap_or_default();
        shared.fields.extend(["target", "goal"].contains(&name.as_str()).then(|| (name.clone(), value.clone())));
        match name.as_str() {
            "format" | "levels" => {}
            "title" | "author" | "notes" | "game" | "rules" | "recipe" if value.is_null() => {}
            "title" => header.title = Some(text(value)),
            "author" => header.author = Some(text(value)),
            "notes" => header.notes.extend(list(value)),
            "game" => {
                let fault = |error| origin.fault("game", format!("the pack's game cannot be read: {error}"));
                shared.game = Some(serde_json::from_value(value).map_err(fault)?);
            }
            "rules" if rules::listed(&value).is_some() => {
                let fault = |finding: Finding| origin.fault("rules", format!("the pack {finding}; see `rules`"));
                shared.rules = rules::listed(&value).transpose().map_err(fault)?;
            }
            "recipe" => match recipe(&value, origin) {
                Err(_) if need_of_upgrade(&value).is_some() => {
                    header.notes.push(note("Recipe for a newer levelsmith", value));
                }
                recipe => header.recipe = Some(recipe?),
            },
            _ => header.own.insert(key, value),
        }
    }
    Ok((header, shared))
}

/// What to tell someone who would run `recipe`, if it is of a revision that this release lacks.
fn need_of_upgrade(recipe: &Value) -> Option<String> {
    let revision = number(&recipe["revision"]).filter(|&revision| revision > u32::from(Revision::NEWEST).into())?;
    Revision::try_from(u32::try_from(revision).unwrap_or(u32::MAX)).err()
}

/// Reads a recipe, or says at which key that fails and why.
pub fn recipe(value: &Value, origin: Origin) -> Result<Recipe, Fault> {
    let value = &match value {
        Value::Object(keys) => with_recipe_keys(keys.clone()).map_err(|clash| origin.fault("recipe", clash))?.into(),
        other => other.clone(),
    };
    let cause = match Recipe::deserialize(value) {
        Ok(recipe) => return Ok(recipe),
        Err(error) => error.to_string(),
    };
    if let Some(message) = need_of_upgrade(value) {
        return Err(origin.fault("revision", message));
    }
    if let Some((key, expected)) = cause.strip_prefix("unknown field `").and_then(|rest| rest.split_once("`, expected"))
    {
        let known = expected.split('`').skip(1).step_by(2);
        let likeness = |known: &&str| strsim::jaro(&key.to_lowercase(), known);
        let nearest = known.clone().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let help = match nearest.filter(|nearest| likeness(nearest) >= ALIKE) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("its keys are {}", Vec::from_iter(known).join(", ")),
        };
        return Err(origin.fault(key, format!("the recipe has an unknown field `{key}`; {help}")));
    }
    // serde does not say whose value it could not read, but fails there before it misses the other keys.
    let fails_alike = |(key, value): &(&String, &Value)| {
        let alone = Fields::from_iter([((*key).clone(), (*value).clone())]);
        Recipe::deserialize(&alone).is_err_and(|error| error.to_string() == cause)
    };
    Err(match value.as_object().into_iter().flatten().find(fails_alike).filter(|_| !cause.starts_with("missing")) {
        Some((key, _)) => origin.fault(key, format!("the recipe's {key} cannot be read: {cause}")),
        None => origin.fault("recipe", format!("the recipe cannot be read: {cause}")),
    })
}

/// All that a pack says before its levels, the version first.
pub fn opening(draft: &Draft) -> Fields {
    let mut fields = Fields::from_iter([("format".to_owned(), draft.version.into())]);
    fields.extend(draft.header.fields());
    fields
}

/// The credits that a file without a header was opened with.
#[derive(Default)]
pub struct Credits(Option<Value>);

impl Credits {
    /// The field `pack` of the level whose JSON is `text`.
    pub fn in_json(text: &str) -> Option<Value> {
        let mut level: Fields = serde_json::from_str(Some(text).filter(|text| text.contains("\"pack\""))?).ok()?;
        level.get("pack").filter(|pack| **pack != "")?;
        restore_digits_of_fields(&mut level, text);
        super::all_columns::restored(level).remove("pack").filter(Value::is_object)
    }

    /// From the first field `pack` of the file and its line, if it has one.
    pub fn open(found: Option<(Value, usize)>) -> Result<(Header, Self), Fault> {
        match found {
            Some((Value::Object(pack), line)) => {
                let (header, shared) = read(pack.clone(), Origin::line(line))?;
                match shared.rules.filter(|rules| !rules.is_classic()) {
                    Some(_) => Err(Fault::at(line, "this format has rules on each level, not in the field \"pack\"")),
                    None => Ok((header, Self(Some(pack.into())))),
                }
            }
            _ => Ok((Header::default(), Self(None))),
        }
    }

    /// Takes them from the fields of a level. Other credits, as of a second pack, stay with their level.
    pub fn take_from(&self, level: &mut Fields) {
        let rounded = |pack: &Value| serde_json::to_value(Exact(pack)).ok();
        if self.0.as_ref().zip(level.get("pack")).is_some_and(|(credits, pack)| rounded(credits) == rounded(pack)) {
            level.shift_remove("pack");
        }
    }
}

/// Reads a recipe from YAML or JSON text, which is either the recipe itself or a pack that has one.
/// The header holds it, with the credits that stand beside it.
pub fn read_recipe(text: &str) -> Result<Header, ReadError> {
    with_recipe(text).map_err(|fault| fault.in_file("recipe"))
}

fn with_recipe(text: &str) -> Result<Header, Fault> {
    let mut found = outer_fields(text)?.ok_or_else(|| Fault::new("this is neither a recipe nor a pack"))?;
    if !found.contains_key("recipe") && found.contains_key("levels") {
        return Err(Fault::new("this pack has no recipe"));
    } else if !found.contains_key("recipe") {
        let credits = ["format", "title", "author", "notes"].iter().filter_map(|key| found.shift_remove_entry(*key));
        let mut outer: Fields = credits.collect();
        outer.insert("recipe".to_owned(), Value::Object(found));
        found = outer;
    }
    let (origin, written) = (Origin { text, first_line: 1 }, found["recipe"].take());
    let credits = read(found, origin)?.0;
    Ok(Header { recipe: Some(recipe(&written, origin)?), ..credits })
}

fn outer_fields(text: &str) -> Result<Option<Fields>, Fault> {
    if !IS_DOWNLOADED {
        return yaml::read::outer_fields(text);
    }
    match serde_json::from_str(text).map_err(|error| Fault::new(format!("not valid JSON: {error}")))? {
        Value::Object(fields) if !fields.is_empty() => Ok(Some(fields)),
        _ => Ok(None),
    }
}
