//! Exit codes, and errors that end a command.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use levelsmith::pack::Status;

/// How a command ended. Of several, the greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// 0: all is well.
    Success,
    /// 3: nothing is wrong, but a level stayed undecided.
    Undecided,
    /// 1: a level is invalid or unsolvable, or the request could not be met.
    Rejected,
    /// 2: wrong usage, or a file that cannot be read or written.
    Usage,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Unknown => Self::Undecided,
            _ => Self::Rejected,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::Rejected => 1,
            Exit::Usage => 2,
            Exit::Undecided => 3,
        })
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

    /// A request that cannot be met.
    pub fn rejected(message: impl Display) -> Self {
        Self { exit: Exit::Rejected, message: Some(message.to_string()) }
    }

    /// Ctrl-C before the output was whole.
    pub fn interrupted() -> Self {
        Self::rejected("interrupted; no file was written")
    }

    pub fn report(self) -> Exit {
        if let Some(message) = self.message {
            // With standard error gone too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {message}");
        }
        self.exit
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
