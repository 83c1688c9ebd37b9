//! The fields of a record, and what each holds.

use serde::Serialize;
use serde::ser::{self, Impossible, SerializeStruct};

use crate::pack::Record;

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

/// A test holds this to the schema of [`Record`]. Working it out here would put the whole schema into every program.
const FIELDS: &[(&str, Holds)] = &[
    ("index", Holds::Number),
    ("id", Holds::Text),
    ("game", Holds::Other),
    ("title", Holds::Text),
    ("author", Holds::Text),
    ("world", Holds::Text),
    ("split", Holds::Other),
    ("board", Holds::Lines),
    ("target", Holds::Text),
    ("exit", Holds::Other),
    ("pieces", Holds::Other),
    ("status", Holds::Other),
    ("reason", Holds::Text),
    ("solution", Holds::Text),
    ("min_moves", Holds::Number),
    ("min_pushes", Holds::Number),
    ("min_steps", Holds::Number),
    ("min_target_moves", Holds::Number),
    ("lower_bound", Holds::Number),
    ("optimal_solutions", Holds::Number),
    ("cluster_size", Holds::Number),
    ("rating", Holds::Other),
    ("rating_reasons", Holds::Lines),
    ("warnings", Holds::Lines),
    ("remarks", Holds::Lines),
    ("repairs", Holds::Other),
    ("draw", Holds::Number),
    ("source", Holds::Number),
    ("edits", Holds::Other),
    ("labels", Holds::Other),
    ("notes", Holds::Lines),
    ("saved_games", Holds::Other),
];

/// What the field of this name holds, if records have one.
pub fn holds(name: &str) -> Option<Holds> {
    FIELDS.iter().find(|&&(own, _)| own == name).map(|&(_, holds)| holds)
}

/// The names of all the fields that a record can have.
pub fn field_names() -> impl Iterator<Item = &'static str> {
    FIELDS.iter().map(|&(name, _)| name)
}

/// The names of the fields that `record` is written with.
pub(crate) fn fields_in(record: &Record) -> Vec<&'static str> {
    record.serialize(Names(Vec::with_capacity(FIELDS.len()))).expect("a record is a struct")
}

/// Takes the names of a struct's fields, which is far quicker than making their values.
struct Names(Vec<&'static str>);

impl SerializeStruct for Names {
    type Ok = Vec<&'static str>;
    type Error = std::fmt::Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, _: &T) -> Result<(), Self::Error> {
        self.0.push(name);
        Ok(())
    }

    fn end(self) -> Result<Self::Ok, Self::Error> {
        Ok(self.0)
    }
}

macro_rules! refuse {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) $(-> $part:ident)?;)+) => {$(
        $(type $part = Impossible<Self::Ok, Self::Error>;)?

        fn $method $(<$value: Serialize + ?Sized>)? (self, $(_: $argument),*)
            -> Result<refuse!(@ $($part)?), Self::Error>
        {
            Err(std::fmt::Error)
        }
    )+};
    (@) => { Self::Ok };
    (@ $part:ident) => { Self::$part };
}

impl ser::Serializer for Names {
    type Ok = Vec<&'static str>;
    type Error = std::fmt::Error;
    type SerializeStruct = Self;

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, Self::Error> {
        Ok(self)
    }

    refuse! {
        serialize_bool(bool); serialize_char(char); serialize_str(&str); serialize_bytes(&[u8]);
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64); serialize_f32(f32);
        serialize_u8(u8); serialize_u16(u16); serialize_u32(u32); serialize_u64(u64); serialize_f64(f64);
        serialize_none(); serialize_some<T>(&T); serialize_unit(); serialize_unit_struct(&'static str);
        serialize_unit_variant(&'static str, u32, &'static str);
        serialize_newtype_struct<T>(&'static str, &T);
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T);
        serialize_seq(Option<usize>) -> SerializeSeq;
        serialize_map(Option<usize>) -> SerializeMap;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn the_fields_are_those_of_the_schema() {
        let has_type = |schema: &Value, name: &str| schema["type"] == name || schema["type"][0] == name;
        let holds = |schema: &Value| match schema {
            _ if has_type(schema, "string") => Holds::Text,
            _ if has_type(schema, "integer") => Holds::Number,
            _ if has_type(&schema["items"], "string") => Holds::Lines,
            _ => Holds::Other,
        };
        let schema = schemars::schema_for!(Record);
        let fields = schema.get("properties").and_then(Value::as_object).unwrap();
        assert_eq!(FIELDS, Vec::from_iter(fields.iter().map(|(name, schema)| (name.as_str(), holds(schema)))));
    }
}
