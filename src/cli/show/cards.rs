//! The well-formed levels of the input, as cards.

use std::path::Path;

use levelsmith::draw::Card;
use levelsmith::pack::Header;

use crate::cli::diagnostic::{self, Kind};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input::{Input, InputArgs};

/// Reports malformed levels and goes on. An unreadable file ends it.
pub struct Cards {
    input: Input,
    read: usize,
    malformed: usize,
    failure: Option<Failure>,
}

impl Cards {
    pub fn open(args: &InputArgs) -> Result<Self, Failure> {
        Ok(Self { input: args.open()?, read: 0, malformed: 0, failure: None })
    }

    pub fn header(&self) -> Header {
        self.input.header().clone()
    }

    /// Whether `path` leads to one of the input files.
    pub fn reads(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.input.paths().iter().any(|input| input.canonicalize().is_ok_and(|input| input == path))
    }

    /// How the reading went. It is an error if there was not one card.
    pub fn finish(self) -> Result<Exit, Failure> {
        match self.failure {
            Some(failure) => Err(failure),
            None if self.read == self.malformed => Err(Failure::rejected("there is no well-formed level to show")),
            None if self.malformed > 0 => Ok(Exit::Rejected),
            None => Ok(Exit::Success),
        }
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        while self.failure.is_none() {
            let mut entry = self.input.next()?.map_err(|failure| self.failure = Some(failure)).ok()?;
            self.read += 1;
            if let Err(finding) = &entry.puzzle {
                diagnostic::report(Kind::Invalid, &entry, finding);
                self.malformed += 1;
                continue;
            }
            // Several files make one pack, in which a number must name one level.
            if self.input.paths().len() > 1 {
                entry.record.index = self.read;
            }
            return Some(Card::new(entry.puzzle.ok()?, &entry.record, entry.stated_id.as_deref()));
        }
        None
    }
}
