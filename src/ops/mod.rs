//! One file for each operation: a request in, reports out.
