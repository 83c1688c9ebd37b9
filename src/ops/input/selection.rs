//! Some levels of a file, such as `3,5-9`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Level numbers from 1, written as `3,5-9`, as a number or as a list of them. `5-` runs to the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "String")]
pub struct Selection(Vec<(usize, Option<usize>)>);

impl Selection {
    pub(super) fn contains(&self, index: usize) -> bool {
        self.0.iter().any(|&(first, last)| first <= index && last.is_none_or(|last| index <= last))
    }

    /// Whether any level after `index` is wanted.
    pub(super) fn goes_past(&self, index: usize) -> bool {
        self.0.iter().any(|&(_, last)| last.is_none_or(|last| last > index))
    }

    /// The first range that a file of `count` levels has nothing of.
    pub(super) fn first_past(&self, count: usize) -> Option<usize> {
        self.0.iter().map(|&(first, _)| first).filter(|&first| first > count).min()
    }
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &usize| number > 0);
        let range = |part: &str| match part.split_once('-') {
            None => number(part).map(|only| (only, Some(only))),
            Some((first, "")) => Some((number(first)?, None)),
            Some((first, last)) => number(first).zip(number(last)).filter(|(a, b)| a <= b).map(|(a, b)| (a, Some(b))),
        };
        let ranges = text.split(',').map(range).collect::<Option<_>>();
        ranges.map(Self).ok_or_else(|| "expected level numbers from 1 and rising ranges, such as 3,5-9".to_owned())
    }
}

impl TryFrom<Value> for Selection {
    type Error = String;

    fn try_from(written: Value) -> Result<Self, String> {
        let text = |part: &Value| part.as_str().map_or_else(|| part.to_string(), str::to_owned);
        let parts = written.as_array().map_or(std::slice::from_ref(&written), Vec::as_slice);
        Vec::from_iter(parts.iter().map(text)).join(",").parse()
    }
}

impl From<Selection> for String {
    fn from(selection: Selection) -> Self {
        let range = |&(first, last): &(usize, Option<usize>)| match last {
            Some(last) => format!("{first}-{last}"),
            None => format!("{first}-"),
        };
        Vec::from_iter(selection.0.iter().map(range)).join(",")
    }
}
