//! Work without the GIL that still obeys Ctrl-C.
//!
//! Python runs its signal handlers only when the calling thread asks for that. The library consults
//! its [`Cancel`] on that thread too, whether it works or waits for others, so the asking is done there.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use levelsmith::Cancel;
use pyo3::prelude::*;

/// Soon enough for a person, and seldom enough that waiting for a busy GIL costs little.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    /// `None` on the library's own threads, which Python does not know.
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// What a signal handler has raised, once one has.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<OnceLock<PyErr>>);

impl Interrupt {
    /// Does `work` that begins and ends in one call.
    pub fn once<T: Send>(py: Python<'_>, work: impl FnOnce(Cancel) -> T + Send) -> PyResult<T> {
        let interrupt = Self::default();
        interrupt.during(py, || work(interrupt.cancel()))
    }

    /// For work that is done [`during`](Self::during) this.
    pub fn cancel(&self) -> Cancel {
        let interrupt = self.clone();
        Cancel::when(move || {
            if LAST_LOOK.get().is_some_and(|last| last.elapsed() >= BETWEEN_LOOKS) {
                interrupt.look();
                LAST_LOOK.set(Some(Instant::now()));
            }
            interrupt.0.get().is_some()
        })
    }

    /// Does `work` on this thread, and raises what a signal handler raised meanwhile.
    pub fn during<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        LAST_LOOK.set(Some(Instant::now()));
        let result = py.detach(work);
        self.0.get().map_or(Ok(result), |raised| Err(raised.clone_ref(py)))
    }

    fn look(&self) {
        if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
            _ = self.0.set(raised);
        }
    }
}
