//! JSON text to a value, without the last of two equal keys silently winning.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::format::pack::fields::{Fields, insert};

/// Like `serde_json::from_str`, but a key that appears twice is an error.
pub fn parse(json: &str) -> serde_json::Result<Value> {
    serde_json::from_str(json).map(|UniqueKeys(value)| value)
}

struct UniqueKeys(Value);

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue).map(Self)
    }
}

struct AnyValue;

macro_rules! scalars {
    ($($method:ident($kind:ty)),+) => {$(
        fn $method<E>(self, value: $kind) -> Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).map(|item| item.map(|UniqueKeys(item)| item)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut fields = Fields::new();
        while let Some((key, UniqueKeys(value))) = entries.next_entry()? {
            insert(&mut fields, key, value).map_err(de::Error::custom)?;
        }
        Ok(fields.into())
    }
}

/// `json` with U+FFFD for each escape of half a surrogate pair, as Python writes for text that was cut anywhere.
pub fn without_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (length, is_lone) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, false),
            (Some(unit), _) => (6, (0xd800..0xe000).contains(&unit)),
            (None, _) => (if escape.starts_with("\\\\") { 2 } else { 1 }, false),
        };
        mended.extend([before, if is_lone { "\\ufffd" } else { &escape[..length] }]);
        rest = &escape[length..];
    }
    mended + rest
}
