//! An operation as a command runs it: its context, its events, its reports, and the signals that stop it.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use levelsmith::Cancel;
use levelsmith::ops::{self, Context, Event, Run};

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

/// Catches Ctrl-C, termination and hang-up from now on: the first cancels, the second ends the process.
pub fn on_interrupt() -> Cancel {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let is_under_nohup = hang_up::is_ignored();
        // Without a handler Ctrl-C simply ends the process, which still damages no file.
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                ops::discard_unfinished_files();
                std::process::exit(130);
            }
        });
        if is_under_nohup {
            hang_up::ignore();
        }
    });
    Cancel::when(|| INTERRUPTED.load(Ordering::Relaxed))
}

/// `nohup` has the process ignore a hang-up, and the handler would take that back.
#[cfg(unix)]
mod hang_up {
    pub fn is_ignored() -> bool {
        // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    }

    pub fn ignore() {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
mod hang_up {
    pub fn is_ignored() -> bool {
        false
    }

    pub fn ignore() {}
}
