//! Which settings a refusal is about, where its message does not say.

/// Those of `keys` without which there is no `refusal`; failing any, those without which it is another.
/// `refusal_without` checks the request again with one setting left out.
pub(super) fn blamed<K: AsRef<str>, E: PartialEq>(
    keys: impl IntoIterator<Item = K>,
    refusal: &E,
    refusal_without: impl Fn(&str) -> Option<E>,
) -> Vec<K> {
    let (mut cures, mut changes) = (Vec::new(), Vec::new());
    for key in keys {
        match refusal_without(key.as_ref()) {
            None => cures.push(key),
            Some(other) if other != *refusal => changes.push(key),
            Some(_) => {}
        }
    }
    if cures.is_empty() { changes } else { cures }
}
