//! The values in a recipe, and how they are written.

use std::borrow::Cow;
use std::convert::Infallible;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::{Cycle, Date};
use crate::game::{Size, Tier};

/// A number or any text. The number 7 and the text `"7"` are the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// A seed from the system's source of randomness, short enough to type.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn random() -> Self {
        u64::from(rand::random::<u32>()).into()
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Difficulty that rises through a pack, written `beginner..expert`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Curve {
    /// The tier of the first level.
    pub from: Tier,
    /// The tier of the last level.
    pub to: Tier,
}

impl FromStr for Curve {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (from, to) = text.split_once("..").ok_or("expected two tiers, such as beginner..expert")?;
        let tier = |name: &str| name.parse::<Tier>().map_err(|error| error.to_string());
        Ok(Self { from: tier(from)?, to: tier(to)? })
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.from, self.to)
    }
}

/// Scores that rise through a pack, written `10..35`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    /// The score of the first level, from 0 to 100.
    pub from: f64,
    /// The score of the last level.
    pub to: f64,
}

impl FromStr for Scores {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let score = |digits: &str| digits.trim().parse().ok().filter(|score| (0.0..=100.0).contains(score));
        let scores = text.split_once("..").and_then(|(from, to)| score(from).zip(score(to)));
        let (from, to) = scores.ok_or("expected two scores from 0 to 100, such as 10..35")?;
        Ok(Self { from, to })
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.from, self.to)
    }
}

/// How many Rush Hour pieces, with the target: `8-12`, or `10` for exactly ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceCount {
    /// The fewest.
    pub min: usize,
    /// The most.
    pub max: usize,
}

impl FromStr for PieceCount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (min, max) = text.split_once('-').unwrap_or((text, text));
        let (min, max) = numbers(min, max).ok_or("expected a number or a range, such as 10 or 8-12")?;
        Ok(Self { min, max })
    }
}

impl fmt::Display for PieceCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{}-{}", self.min, self.max) }
    }
}

/// One of several equal shares of a pack, written `1/4` to `4/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    /// Which share, from 1.
    pub number: usize,
    /// How many shares there are.
    pub of: usize,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/').and_then(|(number, of)| numbers(number, of));
        let (number, of) = parts.ok_or("expected two numbers, such as 1/4")?;
        Ok(Self { number, of })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

fn numbers(first: &str, second: &str) -> Option<(usize, usize)> {
    let number = |digits: &str| digits.trim().parse::<u32>().ok().map(|number| number as usize);
    number(first).zip(number(second))
}

/// The rows of a partial board, in which `?` is a cell that may become wall or floor. It is read
/// from a list of rows, or from one text with a row on each line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "WrittenRoom")]
pub struct Room(Vec<String>);

/// A list of rows, or one text with a row on each line.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of quoted rows, or a text of several lines")]
#[schemars(inline)]
enum WrittenRoom {
    Rows(Vec<String>),
    Text(String),
}

impl From<WrittenRoom> for Room {
    fn from(written: WrittenRoom) -> Self {
        match written {
            WrittenRoom::Rows(rows) => Self::new(rows),
            WrittenRoom::Text(text) => Self::new(text.trim_end().lines().skip_while(|line| line.trim().is_empty())),
        }
    }
}

impl Room {
    /// The room that `rows` draw. It is checked when it is used.
    pub fn new<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Self {
        Self(rows.into_iter().map(|row| row.as_ref().trim_end().to_owned()).collect())
    }

    /// Its rows.
    pub fn rows(&self) -> &[String] {
        &self.0
    }
}

/// A collection whose puzzles a pack avoids. In a file, its name alone will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "WrittenExclusion")]
#[non_exhaustive]
pub struct Exclusion {
    /// Where the collection is.
    pub file: String,
    /// A hash of its puzzles, which tells whether it has changed since the pack was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
}

impl Exclusion {
    /// The collection in `file`, whatever it holds.
    pub fn new(file: impl Into<String>) -> Self {
        Self { file: file.into(), fingerprint: None }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a file name, or `file` and `fingerprint`")]
enum WrittenExclusion {
    Name(String),
    Pinned { file: String, fingerprint: Option<String> },
}

impl From<WrittenExclusion> for Exclusion {
    fn from(written: WrittenExclusion) -> Self {
        match written {
            WrittenExclusion::Name(file) => Self::new(file),
            WrittenExclusion::Pinned { file, fingerprint } => Self { file, fingerprint },
        }
    }
}

/// Reads a `T` from text, or from a whole number as if it were text.
struct Word<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Word<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

/// Small numbers are written as numbers; larger ones would be rounded by JavaScript.
fn write_word<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    match text.parse::<u64>() {
        Ok(number) if number < 1 << 53 && number.to_string() == text => serializer.serialize_u64(number),
        _ => serializer.serialize_str(text),
    }
}

macro_rules! written_as_word {
    ($($name:ident: $types:tt, $description:literal;)+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write_word(&self.to_string(), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any(Word($description, PhantomData))
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $types, "description": $description })
            }
        }
    )+};
}

written_as_word! {
    Seed: ["integer", "string"], "a whole number, or any text in quotes";
    Size: "string", "a width and a height, such as 10x8";
    Curve: "string", "two tiers, such as beginner..expert";
    Scores: "string", "two scores, such as 10..35";
    PieceCount: ["integer", "string"], "a number or a range, such as 10 or 8-12";
    Cycle: "string", "tiers in their order, such as easy,medium,hard";
    Date: "string", "a day, such as 2027-01-04";
    Shard: "string", "a share, such as 1/4";
}

/// Reads a range in `boxes`, scores in `curve`, a list in `cycle`, and `no_boxes_on_goals`, also in each world.
pub fn with_recipe_keys(mut request: Map<String, Value>) -> Result<Map<String, Value>, String> {
    let text = |request: &Map<String, Value>, key| request.get(key).and_then(Value::as_str).map(str::to_owned);
    if let Some(Ok(PieceCount { min, max })) = text(&request, "boxes").map(|boxes| boxes.parse()) {
        request["boxes"] = min.into();
        if min != max && request.insert("max_boxes".to_owned(), max.into()).is_some() {
            return Err("give either a range in `boxes` or `max_boxes`".to_owned());
        }
    }
    if let Some(scores) = text(&request, "curve").filter(|curve| curve.parse::<Scores>().is_ok()) {
        request.shift_remove("curve");
        if request.insert("scores".to_owned(), scores.into()).is_some() {
            return Err("give scores either in `curve` or in `scores`".to_owned());
        }
    }
    if let Some(tiers) = request.get("cycle").and_then(|tiers| Vec::<String>::deserialize(tiers).ok()) {
        request["cycle"] = tiers.join(",").into();
    }
    match request.shift_remove("no_boxes_on_goals") {
        None | Some(Value::Bool(false)) => {}
        Some(Value::Bool(true)) => {
            if request.insert("boxes_on_goals".to_owned(), false.into()).is_some_and(|given| given != false) {
                return Err("give either `boxes_on_goals` or `no_boxes_on_goals`".to_owned());
            }
        }
        Some(other) => return Err(format!("`no_boxes_on_goals`: expected a boolean, not {other}")),
    }
    for world in request.get_mut("worlds").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Value::Object(settings) = world {
            *settings = with_recipe_keys(std::mem::take(settings))?;
        }
    }
    Ok(request)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_written_as_a_number_only_where_that_keeps_it() {
        for (text, json) in [("7", "7"), ("007", r#""007""#), ("+7", r#""+7""#), ("-7", r#""-7""#)] {
            assert_eq!(serde_json::to_string(&Seed::from(text)).unwrap(), json);
            assert_eq!(serde_json::from_str::<Seed>(json).unwrap(), text.into());
        }
        assert_eq!(serde_json::to_string(&Seed::from(u64::MAX)).unwrap(), r#""18446744073709551615""#);
    }
}
