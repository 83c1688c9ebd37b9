//! Work without the GIL that still obeys Ctrl-C.
//!
//! Python runs its signal handlers only when the calling thread asks for that. So either that thread
//! does the work and asks between steps, or the work goes to another thread while it waits and asks.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use levelsmith::Cancel;
use pyo3::prelude::*;

/// Soon enough for a person, and seldom enough that waiting for a busy GIL costs little.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// What a signal handler has raised, once one has.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<OnceLock<PyErr>>);

impl Interrupt {
    /// For work that is done [`apart`](Self::apart).
    pub fn cancel(&self) -> Cancel {
        let interrupt = self.clone();
        Cancel::when(move || interrupt.0.get().is_some())
    }

    /// Does `work` on this thread, which costs next to nothing. It must not wait for other threads
    /// without consulting its [`Cancel`].
    pub fn here<T: Send>(py: Python<'_>, work: impl FnOnce(Cancel) -> T + Send) -> PyResult<T> {
        let interrupt = Self::default();
        let (watcher, caller, last_look): (_, ThreadId, _) =
            (interrupt.clone(), thread::current().id(), Mutex::new(Instant::now()));
        let cancel = Cancel::when(move || {
            if thread::current().id() == caller
                && let Ok(mut last_look) = last_look.try_lock()
                && last_look.elapsed() >= BETWEEN_LOOKS
            {
                watcher.look();
                *last_look = Instant::now();
            }
            watcher.0.get().is_some()
        });
        let result = py.detach(|| work(cancel));
        interrupt.raise(py).map(|()| result)
    }

    /// Does `work` on a thread of its own.
    pub fn apart<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let result = py.detach(|| {
            thread::scope(|scope| {
                let (alive, has_ended) = mpsc::channel::<()>();
                let worker = scope.spawn(move || (work(), drop(alive)).0);
                while has_ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                    self.look();
                }
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        });
        self.raise(py).map(|()| result)
    }

    fn look(&self) {
        if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
            _ = self.0.set(raised);
        }
    }

    fn raise(&self, py: Python<'_>) -> PyResult<()> {
        self.0.get().map_or(Ok(()), |raised| Err(raised.clone_ref(py)))
    }
}
