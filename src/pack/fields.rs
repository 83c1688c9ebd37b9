//! The one table of a record's fields: what each holds, where it comes from, and what each change does to it.

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::change::{
    Change, Changed, clear, if_playable, if_solving, keep, list_pieces, turn_games, turn_labels, turn_moves, with_board,
};
use super::own::{Exact, restore_digits_of_fields};
use super::puzzle::GameKind;
use super::record::{Record, Status};

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Text, even where it looks like a number.
    Text,
    /// A whole number.
    Number,
    /// A list of lines.
    Lines,
    /// A keyword, or something with a structure of its own.
    Other,
}

/// Where a field comes from, and so what it costs to lose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A person may have typed or played it. Nothing brings it back.
    Person,
    /// Any reader works it out from the file.
    Board,
    /// A search proves it, and can again.
    Search,
    /// It only explains other fields.
    Explanation,
    /// It says how the level was made.
    Making,
}

/// A row for each field: its name, [`Holds`] and [`Origin`], and the function of `change.rs` that each [`Change`] applies
/// to it. Without its row, a field of [`Record`] does not compile.
macro_rules! fields {
    ($($name:ident: $holds:ident, $origin:ident, $turned:ident, $cropped:ident, $edited:ident, $solved:ident;)+) => {
        const FIELDS: &[(&str, Holds, Origin)] = &[$((stringify!($name), Holds::$holds, Origin::$origin),)+];

        impl Record {
            pub(super) fn apply(&mut self, change: Change, changed: &mut Changed) {
                // No change touches the user's own fields.
                let Self { $($name,)+ own: _ } = self;
                match change {
                    Change::Turn => { $($turned($name, changed);)+ }
                    Change::Crop => { $($cropped($name, changed);)+ }
                    Change::Edit => { $($edited($name, changed);)+ }
                    Change::Solve => { $($solved($name, changed);)+ }
                }
            }

            /// The names of levelsmith's fields that have a value, in the order in which they are written.
            pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
                [$(self.$name.is_written().then_some(stringify!($name)),)+].into_iter().flatten()
            }

            /// Gives the field `name` the value that it has in `other`.
            pub(crate) fn copy_field(&mut self, name: &str, other: &Self) {
                match name {
                    $(stringify!($name) => self.$name.clone_from(&other.$name),)+
                    _ => {}
                }
            }

            fn write_field<M: SerializeMap>(&self, name: &str, key: &str, map: &mut M) -> Result<(), M::Error> {
                match name {
                    $(stringify!($name) => map.serialize_entry(key, &self.$name),)+
                    _ => Ok(()),
                }
            }

            fn read_field<'de, M: MapAccess<'de>>(&mut self, key: String, map: &mut M) -> Result<(), M::Error> {
                match key.as_str() {
                    $(stringify!($name) if is_shared(stringify!($name)) => {
                        self.own.0.extend(take(&mut self.$name, map.next_value()?).map(|value| (key, value)));
                    })+
                    $(stringify!($name) => self.$name = map.next_value()?,)+
                    _ => _ = self.own.0.insert(key, map.next_value()?),
                }
                Ok(())
            }
        }
    };
}

fields! {
    //                 holds   origin       turned       cropped      edited       solved anew
    index:             Number, Board,       keep,        keep,        keep,        keep;
    id:                Text,   Board,       with_board,  with_board,  with_board,  keep;
    game:              Other,  Board,       keep,        keep,        with_board,  keep;
    rules:             Other,  Board,       keep,        keep,        with_board,  keep;
    title:             Text,   Person,      keep,        keep,        keep,        keep;
    author:            Text,   Person,      keep,        keep,        keep,        keep;
    world:             Text,   Person,      keep,        keep,        keep,        keep;
    date:              Text,   Person,      keep,        keep,        keep,        keep;
    split:             Other,  Making,      keep,        keep,        clear,       keep;
    board:             Lines,  Board,       with_board,  with_board,  with_board,  keep;
    ground:            Lines,  Board,       with_board,  with_board,  with_board,  keep;
    target:            Text,   Board,       with_board,  with_board,  with_board,  keep;
    exit:              Other,  Board,       with_board,  with_board,  with_board,  keep;
    goal:              Other,  Board,       with_board,  with_board,  with_board,  keep;
    pieces:            Other,  Search,      list_pieces, list_pieces, list_pieces, keep;
    status:            Other,  Board,       keep,        keep,        clear,       clear;
    reason:            Text,   Search,      clear,       clear,       clear,       clear;
    solution:          Text,   Person,      turn_moves,  keep,        if_solving,  clear;
    min_moves:         Number, Search,      keep,        keep,        clear,       clear;
    min_pushes:        Number, Search,      keep,        keep,        clear,       clear;
    min_steps:         Number, Search,      keep,        keep,        clear,       clear;
    min_target_moves:  Number, Search,      keep,        keep,        clear,       clear;
    lower_bound:       Number, Search,      keep,        keep,        clear,       clear;
    optimal_solutions: Number, Search,      keep,        keep,        clear,       clear;
    cluster_size:      Number, Search,      keep,        keep,        clear,       clear;
    ideas:             Other,  Search,      keep,        keep,        clear,       clear;
    rating:            Other,  Search,      keep,        keep,        clear,       clear;
    rating_reasons:    Lines,  Explanation, keep,        keep,        clear,       clear;
    warnings:          Lines,  Explanation, clear,       clear,       clear,       clear;
    remarks:           Lines,  Explanation, clear,       clear,       clear,       clear;
    repairs:           Other,  Explanation, clear,       clear,       clear,       clear;
    draw:              Number, Making,      keep,        keep,        clear,       keep;
    source:            Number, Making,      keep,        keep,        keep,        keep;
    edits:             Other,  Making,      clear,       clear,       clear,       keep;
    labels:            Other,  Search,      turn_labels, keep,        clear,       clear;
    notes:             Lines,  Person,      keep,        keep,        keep,        keep;
    saved_games:       Other,  Person,      turn_games,  keep,        if_playable, keep;
}

/// Names that users give fields of their own. What stands under one is ours only in the exact form that we write.
const SHARED_NAMES: [&str; 10] =
    ["ideas", "id", "date", "split", "goal", "pieces", "remarks", "source", "edits", "labels"];

/// Whether users give fields of their own this name of ours.
pub fn is_shared(name: &str) -> bool {
    SHARED_NAMES.contains(&name)
}

/// The key of [`Record::id`] where the user has an `id` of their own.
pub const FINGERPRINT: &str = "fingerprint";

/// What the field of this name holds, if records have one.
pub fn holds(name: &str) -> Option<Holds> {
    FIELDS.iter().find(|row| row.0 == name).map(|row| row.1)
}

/// Where the field of this name comes from. One that levelsmith does not know is a person's.
pub fn origin(name: &str) -> Origin {
    FIELDS.iter().find(|row| row.0 == name).map_or(Origin::Person, |row| row.2)
}

/// The names of all the fields that a record can have.
pub fn field_names() -> impl Iterator<Item = &'static str> {
    FIELDS.iter().map(|row| row.0)
}

trait Field {
    fn is_written(&self) -> bool;
}

impl Field for usize {
    fn is_written(&self) -> bool {
        true
    }
}

impl<T> Field for Option<T> {
    fn is_written(&self) -> bool {
        self.is_some()
    }
}

impl<T> Field for Vec<T> {
    fn is_written(&self) -> bool {
        !self.is_empty()
    }
}

/// Puts `value` into `field` if it would be written back the same, and else returns it.
fn take<T: Serialize + DeserializeOwned>(field: &mut T, value: Value) -> Option<Value> {
    match T::deserialize(&value) {
        Ok(read) if serde_json::to_value(&read).is_ok_and(|written| written == value) => *field = read,
        _ => return Some(value),
    }
    None
}

/// Whether `text` has the form of our ids.
pub fn is_fingerprint(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `line` begins as the warnings and remarks of `validate` do.
pub fn is_finding(line: &str) -> bool {
    const OPENINGS: [&str; 7] = [
        "has ",
        "starts solved",
        "is a duplicate of ",
        "is solved like ",
        "gives no size",
        "names no target",
        "is followed by the pack's ",
    ];
    OPENINGS.iter().any(|opening| line.starts_with(opening))
}

impl Record {
    /// Reads a JSON object. Unlike `serde_json::from_str`, this keeps the digits of numbers in [`own`](Self::own).
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        let mut record: Self = serde_json::from_str(json)?;
        restore_digits_of_fields(&mut record.own.0, json);
        Ok(record)
    }

    /// All its fields as they are written, to be serialized through [`Exact`].
    pub(crate) fn fields(&self) -> Map<String, Value> {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(self) else { unreachable!("a record is plain data") };
        fields.extend(self.own.0.clone());
        fields
    }

    /// The key that our field `name` is written under; none if a field of the user's own has taken it.
    pub(crate) fn key_of(&self, name: &'static str) -> Option<&'static str> {
        let is_free = |key: &&str| !self.own.0.contains_key(*key);
        Some(name).filter(is_free).or((name == "id").then_some(FINGERPRINT).filter(is_free))
    }

    /// Makes own fields of the explanations that a person wrote, since any search would clear them.
    fn sort_out_explanations(&mut self) {
        if let Some(reason) = self.reason.take_if(|_| matches!(self.status, None | Some(Status::Solved))) {
            self.own.insert("reason", reason);
        }
        for (name, lines) in [("warnings", &mut self.warnings), ("remarks", &mut self.remarks)] {
            if !lines.iter().all(|line| is_finding(line)) {
                self.own.insert(name, std::mem::take(lines));
            }
        }
    }

    /// Tells our `id` from the user's, which may look like ours. We write none without the level's game or a claim.
    fn sort_out_ids(&mut self) {
        let stated = self.own.0.get(FINGERPRINT).and_then(Value::as_str).filter(|text| is_fingerprint(text));
        let stated = stated.map(str::to_owned);
        let is_beside_ours =
            self.names().any(|name| ["game", "status"].contains(&name) || origin(name) == Origin::Search);
        if let Some(id) = self.id.take_if(|id| stated.is_some() || !is_beside_ours || !is_fingerprint(id)) {
            self.own.0.insert("id".to_owned(), id.into());
        }
        if stated.is_some() {
            self.own.0.shift_remove(FINGERPRINT);
            self.id = stated;
        }
        // It is written first, so that is its place.
        if let Some((key, id)) = self.own.0.shift_remove_entry("id") {
            self.own.0.shift_insert(0, key, id);
        }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let mut own_id = self.own.0.get("id");
        for name in self.names() {
            if let Some(key) = self.key_of(name) {
                self.write_field(name, key, &mut map)?;
            }
            if let Some(id) = own_id.take() {
                map.serialize_entry("id", &Exact(id))?;
            }
        }
        if self.board.is_empty() {
            map.serialize_entry("board", &self.board)?;
        }
        for (name, value) in self.own.0.iter().filter(|(name, _)| *name != "id") {
            map.serialize_entry(name, &Exact(value))?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RecordVisitor)
    }
}

struct RecordVisitor;

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the fields of a level")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Record, M::Error> {
        let mut record = Record::default();
        while let Some(key) = map.next_key()? {
            record.read_field(key, &mut map)?;
        }
        record.sort_out_ids();
        record.sort_out_explanations();
        if let Some(goal) = record.goal.take_if(|_| record.game.is_some_and(|game| game != GameKind::Klotski)) {
            record.own.insert("goal", goal.to_vec());
        }
        Ok(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_the_schema() {
        let has_type = |schema: &Value, name: &str| schema["type"] == name || schema["type"][0] == name;
        let holds = |schema: &Value| match schema {
            _ if has_type(schema, "string") => Holds::Text,
            _ if has_type(schema, "integer") => Holds::Number,
            _ if has_type(&schema["items"], "string") => Holds::Lines,
            _ => Holds::Other,
        };
        let schema = schemars::schema_for!(Record);
        let fields = schema.get("properties").and_then(Value::as_object).unwrap();
        let table = Vec::from_iter(FIELDS.iter().map(|row| (row.0, row.1)));
        assert_eq!(table, Vec::from_iter(fields.iter().map(|(name, schema)| (name.as_str(), holds(schema)))));
    }

    #[test]
    fn own_fields_come_back_as_they_were_even_under_our_names() {
        let ours = r#""fingerprint":"0123456789abcdef","game":"sokoban","board":["@$."]"#;
        for id in ["7", r#""cellar""#, r#""fedcba9876543210""#] {
            let json =
                format!(r#"{{"index":1,"id":{id},{ours},"source":"a dream","labels":[{{"de":"Keller"}}],"x":null}}"#);
            let record = Record::from_json(&json).unwrap();
            assert_eq!(record.id.as_deref(), Some("0123456789abcdef"));
            assert_eq!(serde_json::to_string(&record).unwrap(), json);
        }
    }
}
