//! The extension module `levelsmith._native`, and how its calls leave the GIL. python/levelsmith gives it its public face.

mod calls;
mod environments;
mod json;

use std::cell::Cell;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use levelsmith::Cancel;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    #[pymodule_export]
    use super::calls::{Call, Graders, call, plain, prompts};
    #[pymodule_export]
    use super::environments::{Environments, State, plane_symbols, tile_numbers};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, and gives its exit code.
    #[pyo3::pyfunction]
    fn command(arguments: Vec<OsString>) -> u8 {
        let code = levelsmith::cli::run(arguments);
        // Only Rust's own `main` would do this, and it too has nobody to tell of a failure.
        _ = std::io::stdout().flush();
        code
    }
}

/// Soon enough for a person, and seldom enough that waiting for a busy GIL costs little.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    /// `None` on the library's own threads, which Python does not know.
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Lets work without the GIL obey Ctrl-C. It holds what a signal handler has raised, once one has.
///
/// Python runs its signal handlers only when the calling thread asks for that. The library consults
/// its [`Cancel`] on that thread too, whether it works or waits for others, so the asking is done there.
#[derive(Clone, Default)]
struct Interrupt(Arc<OnceLock<PyErr>>);

impl Interrupt {
    /// Does `work` that begins and ends in one call.
    fn once<T: Send>(py: Python<'_>, work: impl FnOnce(Cancel) -> T + Send) -> PyResult<T> {
        let interrupt = Self::default();
        interrupt.during(py, || work(interrupt.cancel()))
    }

    /// For work that is done [`during`](Self::during) this.
    fn cancel(&self) -> Cancel {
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
    fn during<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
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
