//! The extension module `levelsmith._native`. python/levelsmith gives it its public face.

mod calls;
mod environments;
mod interrupt;
mod json;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    #[pymodule_export]
    use super::calls::{Call, Graders, call};
    #[pymodule_export]
    use super::environments::Environments;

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
