//! Exit codes, and errors that end a command.

use std::fmt::Display;
use std::io::{self, Write};

pub use levelsmith::ops::Conclusion as Exit;
use levelsmith::ops::{self, ErrorKind};

use super::diagnostic::safe;
use super::flags::spelled;

pub fn code(exit: Exit) -> u8 {
    match exit {
        Exit::Success => 0,
        Exit::Rejected => 1,
        Exit::Usage => 2,
        Exit::Undecided => 3,
    }
}

/// An error that ends a command early.
#[derive(Debug)]
pub struct Failure {
    exit: Exit,
    message: Option<String>,
}

impl Failure {
    /// Wrong usage, or a file that cannot be read or written.
    pub fn usage(message: impl Display) -> Self {
        Self { exit: Exit::Usage, message: Some(message.to_string()) }
    }

    pub fn report(self) -> Exit {
        if let Some(message) = self.message {
            // With standard error gone too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {message}");
        }
        self.exit
    }
}

impl From<ops::Error> for Failure {
    fn from(error: ops::Error) -> Self {
        let (verbatim, explanation) = error.parts();
        let message = safe(&(verbatim.to_owned() + &spelled(explanation))).into_owned();
        Self { exit: error.kind().into(), message: (error.kind() != ErrorKind::Closed).then_some(message) }
    }
}

/// For writes to standard output. A reader that closes the pipe has had enough, which is no error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { exit: Exit::Success, message: None },
            _ => Self::usage(format_args!("cannot write the output: {error}")),
        }
    }
}
