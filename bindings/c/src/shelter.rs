//! Keeps the work from harming its host: by a panic, by printing, or by overflowing a small stack.

use std::sync::Once;
use std::{panic, thread};

/// What a program's main thread usually has. An engine's workers may have 64 KiB.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` on a thread of its own, and gives its result or else why there is none.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    // The usual hook would print the message, which the caller gets instead.
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| panic::set_hook(Box::new(|_| ())));
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        worker.map_err(|error| format!("cannot start a thread: {error}"))?.join().map_err(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            format!("levelsmith failed: {}", message.unwrap_or("a panic"))
        })
    })
}
