//! The room that a request names by its file.

use std::path::Path;
use std::{fs, io};

use crate::format::read_room;
use crate::ops::error::{Error, ErrorKind};
use crate::ops::output::Output;
use crate::pack::{Recipe, Room, Settings};
use crate::tiles::pushing::RuleSet;

/// The room, and the place of its first row as `file:line`. A fault in it is told with its own line.
pub fn read(path: &Path, recipe: &Recipe, output: &Output) -> Result<(Room, String), Error> {
    // Each world is held to its own rules later.
    let (game, mut world) = (recipe.game, recipe.settings());
    let rules = recipe.worlds.iter().filter_map(|world| world.rules).chain(recipe.rules);
    world.rules = Some(rules.flat_map(RuleSet::iter).collect());
    let maker = world.maker(game);
    let name = path.display().to_string();
    if output.replaces(path) {
        return Err(Error::verbatim(ErrorKind::Usage, format_args!("the output would replace the room {name}")));
    }
    let (room, first) = match path == Path::new("-") {
        true => read_room(io::stdin(), &name, game, maker)?,
        false => {
            let unreadable =
                |error| Error::verbatim(ErrorKind::Unreadable, format_args!("cannot read {name}: {error}"));
            read_room(fs::File::open(path).map_err(unreadable)?, &name, game, maker)?
        }
    };
    let Err(fault) = world.room_size(game, &room) else { return Ok((room, format!("{name}:{first}"))) };
    let place =
        fault.spots.first().map_or(first.to_string(), |spot| format!("{}:{}", first + spot.row, spot.column + 1));
    let help = fault.help.map(|help| format!("; {help}")).unwrap_or_default();
    Err(Error::new(ErrorKind::Refused, format!("the room {}{help}", fault.message))
        .about(format_args!("{name}:{place}")))
}
