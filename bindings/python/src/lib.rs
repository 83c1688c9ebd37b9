//! The extension module `levelsmith._native`.

#[pyo3::pymodule]
mod _native {
    /// The JSON reply of an operation to a JSON request.
    #[pyo3::pyfunction]
    fn call(operation: &str, request: &str) -> String {
        levelsmith::ops::call(operation, request, levelsmith::Cancel::default()).to_string()
    }
}
