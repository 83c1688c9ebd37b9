//! Ctrl-C, and the other signals that ask a command to stop.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use levelsmith::{Cancel, ops};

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
