//! Playing Sokoban.
