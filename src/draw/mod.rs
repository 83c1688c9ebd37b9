//! Pictures of levels.
