//! A game in progress: actions, undo and redo.
