//! `--level 3,5-9`.

use std::str::FromStr;

/// Ranges of level numbers. `5-` runs to the end of the file.
#[derive(Clone, Debug)]
pub struct Selection(Vec<(usize, Option<usize>)>);

impl Selection {
    pub fn contains(&self, index: usize) -> bool {
        self.0.iter().any(|&(first, last)| first <= index && last.is_none_or(|last| index <= last))
    }

    /// Whether any level after `index` is wanted.
    pub fn goes_past(&self, index: usize) -> bool {
        self.0.iter().any(|&(_, last)| last.is_none_or(|last| last > index))
    }

    /// The first range that a file of `count` levels has nothing of.
    pub fn first_past(&self, count: usize) -> Option<usize> {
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
