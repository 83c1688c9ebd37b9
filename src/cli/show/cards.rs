//! The well-formed levels of the input, as cards on which nothing has been searched.

use levelsmith::draw::Card;
use levelsmith::ops::{self, Run, ShowRequest, Showing, Shown};

use crate::cli::exit::{Exit, Failure};
use crate::cli::input::InputArgs;
use crate::cli::running;

/// Reports malformed levels and goes on. An unreadable file ends it.
pub struct Cards(Run<Shown, Showing>);

impl Cards {
    pub fn open(args: &InputArgs) -> Result<Self, Failure> {
        let mut request = ShowRequest::default();
        (request.input, request.no_solve) = (args.input(), true);
        Ok(Self(ops::show(&request, running::context())?))
    }

    /// How the reading went. It is an error if there was not one card.
    pub fn finish(mut self) -> Result<Exit, Failure> {
        Ok(self.0.finish()?.conclusion)
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        Some(self.0.next()?.ok()?.card)
    }
}
