//! A request as a JSON object of keywords, as the bindings give it.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::context::{Budget, Context};
use super::error::Error;
use crate::search::Cancel;

pub type Fields = Map<String, Value>;

/// Rust's names for numbers, which serde gives and no caller knows.
const NUMBER_TYPES: [(&str, &str); 4] =
    [("usize", "a whole number"), ("u32", "a whole number"), ("u64", "a whole number"), ("f64", "a number")];

/// The keys of a [`Budget`] that end a search.
pub const LIMITS: [&str; 3] = ["time_limit", "memory_limit", "state_limit"];

/// The keys that a request gives.
pub fn object(request: Value) -> Result<Fields, Error> {
    let Value::Object(mut fields) = request else { return Err(Error::usage("the request is not a JSON object")) };
    fields.retain(|_, value| !value.is_null());
    Ok(fields)
}

/// The operation's own keys, and the context that the others ask for.
pub fn split_request(request: Value, cancel: Cancel) -> Result<(Fields, Context), Error> {
    let mut own = object(request)?;
    let budget: Fields = LIMITS.into_iter().chain(["threads"]).filter_map(|key| own.shift_remove_entry(key)).collect();
    let mut context = Context::within(&settings::<Budget>(&budget)?)?;
    context.limits.cancel = cancel;
    Ok((own, context))
}

/// serde does not say which key it stumbled over. Every key is optional, so each is tried alone.
pub fn settings<Q: DeserializeOwned>(fields: &Fields) -> Result<Q, Error> {
    Q::deserialize(fields).map_err(|error| {
        let fault_in = |(key, value): (&String, &Value)| {
            let cause = Q::deserialize(&Fields::from_iter([(key.clone(), value.clone())])).err()?.to_string();
            let cause = NUMBER_TYPES.iter().fold(cause, |cause, (name, words)| match cause.strip_suffix(name) {
                Some(start) if start.ends_with("expected ") => format!("{start}{words}"),
                _ => cause,
            });
            let is_unknown = cause.starts_with(&format!("unknown field `{key}`"));
            Some(if is_unknown { format!("there is no setting `{key}`") } else { format!("`{key}`: {cause}") })
        };
        Error::usage(fields.iter().find_map(fault_in).unwrap_or_else(|| error.to_string()))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_fault_is_laid_at_its_key() {
        let fault = |request| settings::<Budget>(&object(request).unwrap()).err().map(|error| error.to_string());
        assert_eq!(fault(json!({"threads": 2, "time_limit": null})), None);
        assert_eq!(fault(json!({"threads": 2, "thread": 2})).unwrap(), "there is no setting `thread`");
        assert!(fault(json!({"time_limit": 1, "threads": "two"})).unwrap().ends_with("expected a whole number"));
    }
}
