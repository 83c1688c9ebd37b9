//! Playing Rush Hour.
