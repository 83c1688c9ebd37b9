//! What a game must provide to be played.
