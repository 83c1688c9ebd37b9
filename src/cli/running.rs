//! An operation as a command runs it: its context, its events and its reports.

use std::io::{self, Write};

use levelsmith::ops::{Context, Event, Run};

use super::diagnostic::{self, safe};
use super::exit::Failure;
use super::output::Stdout;

/// All cores and no way to cancel. Levels without a file go to standard output.
pub fn context() -> Context {
    Context::default().stream_to(Stdout::new()).on_event(tell)
}

/// Prints the events that every command may have.
pub fn tell(event: Event) {
    match event {
        Event::Note(note) => _ = writeln!(io::stderr(), "note: {}", safe(&note)),
        Event::Diagnostic(found) => diagnostic::print(&found),
        _ => {}
    }
}

/// The next report of `run`. A file that cannot be read is named, and passed over if the run goes on.
pub fn next<R, T>(run: &mut Run<R, T>) -> Result<Option<R>, Failure> {
    loop {
        match run.next().transpose() {
            Err(error) if error.goes_on() => _ = Failure::from(error).report(),
            report => return Ok(report?),
        }
    }
}
