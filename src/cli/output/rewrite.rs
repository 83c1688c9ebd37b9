//! What must survive when the output replaces an input.

use levelsmith::format::Entry;
use levelsmith::pack::{Record, SavedGame, Status};

/// Gives `record`, the new results for `entry`, the moves that were stored with it. `Err` names what
/// it would still lose.
pub(super) fn carry_over(entry: &Entry, record: &mut Record) -> Result<(), &'static str> {
    let puzzle = entry.puzzle.as_ref().ok().filter(|_| record.status != Some(Status::Invalid)).ok_or("the text")?;
    record.saved_games.clone_from(&entry.record.saved_games);
    let is_saved = |moves: &&str| record.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
    let Some(stored) = entry.record.solution.as_deref().filter(|moves| !is_saved(moves)) else { return Ok(()) };
    let Some(found) = &record.solution else { return Err("the stored solution") };
    if let (Ok(old), Ok(new)) = (puzzle.replay(stored), puzzle.replay(found))
        && (old.moves < new.moves || old.pushes < new.pushes || old.steps < new.steps)
    {
        let mut game = SavedGame::default();
        (game.title, game.moves) = (Some("Earlier solution".to_owned()), old.text);
        record.saved_games.push(game);
    }
    Ok(())
}
