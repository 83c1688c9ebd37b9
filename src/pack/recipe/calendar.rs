//! The days of a dated pack, and the tiers that take turns on them.

use std::fmt;
use std::str::FromStr;

use crate::game::Tier;

/// A day of the years 1 to 9999, written `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: usize,
    month: usize,
    day: usize,
}

impl Date {
    const LAST_YEAR: usize = 9999;

    /// The day that is `days` later, if the calendar has it.
    pub(crate) fn after(mut self, days: usize) -> Option<Self> {
        self.day += days;
        while self.day > self.days_of_month() && self.year <= Self::LAST_YEAR {
            self.day -= self.days_of_month();
            (self.year, self.month) = (self.year + self.month / 12, self.month % 12 + 1);
        }
        (self.year <= Self::LAST_YEAR).then_some(self)
    }

    fn days_of_month(self) -> usize {
        match self.month {
            2 => 28 + usize::from(self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 })),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Vec<_> = text.trim().split('-').map(|part| (part.len(), part.parse())).collect();
        let [(4, Ok(year @ 1..)), (_, Ok(month @ 1..=12)), (_, Ok(day @ 1..))] = parts[..] else {
            return Err("expected a year, a month and a day, such as 2027-01-04".to_owned());
        };
        let date = Self { year, month, day };
        if day <= date.days_of_month() {
            Ok(date)
        } else {
            Err(format!("that month has {} days", date.days_of_month()))
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Tiers that repeat in their order, written `easy,medium,hard`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle(Vec<Tier>);

impl Cycle {
    /// Its tiers, of which there is at least one.
    pub fn tiers(&self) -> &[Tier] {
        &self.0
    }
}

impl FromStr for Cycle {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let tiers = text.split(',').map(|name| name.trim().parse::<Tier>().map_err(|error| error.to_string()));
        tiers.collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|tier| tier.name())).join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_through_months_and_leap_years() {
        let after = |date: &str, days| date.parse::<Date>().unwrap().after(days).map(|date| date.to_string());
        assert_eq!(after("2027-12-31", 60).unwrap(), "2028-02-29");
        assert_eq!(after("2100-02-28", 1).unwrap(), "2100-03-01");
        assert_eq!(after("1970-01-01", 20_818).unwrap(), "2026-12-31");
        assert_eq!(after("9999-12-31", 1), None);
    }

    #[test]
    fn a_day_that_no_calendar_has_is_refused() {
        for text in ["2027-02-29", "2027-13-01", "2027-01-00", "04-01-2027", "27-01-04", "2027/01/04", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
