//! All that is needed to make a pack again.

mod calendar;
mod values;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameKind, Maker};
use crate::game::{Filters, Finding, Idea, Revision, Size, Split, Strategy, Style, Tier};
use crate::tiles::pushing::RuleSet;
pub use calendar::{Cycle, Date};
pub(crate) use values::with_recipe_keys;
pub use values::{Curve, Exclusion, PieceCount, Room, Scores, Seed, Shard};

/// A recipe or a world.
pub(crate) trait Settings {
    /// A world that has just the settings of this.
    fn settings(&self) -> World;

    /// Takes each setting that `newer` has. Settings that say one thing together go together: a
    /// tier, a curve, scores and a cycle, and the two ends of a range of boxes. A room, rules or the random
    /// strategy take the place of a style.
    fn overlay(&mut self, newer: &World);

    /// The key of each setting that is given.
    fn given(&self) -> Vec<&'static str>;
}

/// Defines a struct that has every setting among its own fields. serde's `flatten` would do that
/// too, but it loses the line of a bad value and lets unknown keys through.
macro_rules! with_settings {
    ($(#[$meta:meta])* $vis:vis struct $name:ident { $($before:tt)* } { $($after:tt)* }) => {
        with_settings! { @fields $(#[$meta])* $vis struct $name { $($before)* } { $($after)* }
            /// Sokoban: the rules beyond the classic ones.
            rules: RuleSet,
            /// How candidates are proposed; `climb` by default.
            strategy: Strategy,
            /// Sokoban: what the levels look like; by default, the first of `crafted`, `warehouse` and `compact` that suits.
            style: Style,
            /// The board; 10x10 for Sokoban, with the outer wall, 6x6 for Rush Hour and 4x5 for Klotski.
            size: Size,
            /// A partial board to make the levels in. What it shows stays where it is, and it sets the size.
            room: Room,
            /// Sokoban: the floor spans the whole size.
            fill: bool,
            /// Sokoban: how many boxes; four by default, or as many as suit the size and difficulty.
            boxes: usize,
            /// Sokoban: levels have from `boxes` to this many boxes.
            max_boxes: usize,
            /// Sokoban: boxes may start on goals; by default, only in the styles `crafted` and `symmetric`.
            boxes_on_goals: bool,
            /// Rush Hour and Klotski: how many pieces, with the target. Without it, puzzles are minimal.
            pieces: PieceCount,
            /// Rush Hour and Klotski: how many fixed walls; none by default.
            walls: usize,
            /// Rush Hour: use only the pieces of the physical set.
            physical_set: bool,
            /// The shortest solution has at least this many moves.
            min_moves: u32,
            /// The shortest solution has at most this many moves.
            max_moves: u32,
            /// Sokoban: every solution has at least this many pushes.
            min_pushes: u32,
            /// Sokoban: some solution has at most this many pushes.
            max_pushes: u32,
            /// Sokoban: every move-optimal solution has at least this many box changes.
            min_box_changes: u32,
            /// Sokoban: the level cannot be solved without this idea.
            idea: Idea,
            /// Sokoban: the rating counts at least this many pushes that lead away from a goal.
            min_detours: u32,
            /// Sokoban: the rating counts at least this many wrong turns that lose the game.
            min_traps: u32,
            /// Sokoban: the stored solution takes at most this many steps between two pushes.
            max_walk: u32,
            /// Every level is in this tier.
            difficulty: Tier,
            /// The levels rise from one tier to another.
            curve: Curve,
            /// The levels rise from one score to another.
            scores: Scores,
            /// On a curve, every level whose number is a multiple of this is about 15 points easier than its neighbours.
            breathers: usize,
            /// The tiers repeat in this order.
            cycle: Cycle,
            /// The part of a data set that the levels belong to.
            split: Split,
        }
    };
    (@fields $(#[$meta:meta])* $vis:vis struct $name:ident { $($before:tt)* } { $($after:tt)* }
        $($(#[$doc:meta])* $field:ident: $kind:ty,)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        $vis struct $name {
            $($before)*
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$kind>,)*
            $($after)*
        }

        impl Settings for $name {
            fn settings(&self) -> World {
                World { name: None, count: None, $($field: self.$field.clone(),)* }
            }

            fn overlay(&mut self, newer: &World) {
                if newer.sets_difficulty() {
                    (self.difficulty, self.curve, self.scores, self.cycle) = (None, None, None, None);
                }
                if newer.room.is_some() || newer.strategy == Some(Strategy::Random) || newer.rules.is_some_and(|rules| !rules.is_classic()) {
                    self.style = None;
                }
                if newer.boxes.is_some() {
                    self.max_boxes = None;
                }
                $(if newer.$field.is_some() {
                    self.$field.clone_from(&newer.$field);
                })*
            }

            fn given(&self) -> Vec<&'static str> {
                let keys = [$(self.$field.is_some().then_some(stringify!($field)),)*];
                keys.into_iter().flatten().collect()
            }
        }
    };
}

with_settings! {
    /// All that is needed to make a pack again. The same recipe gives the same levels on any
    /// machine; see [`pipeline`](crate::pipeline).
    ///
    /// ```
    /// use levelsmith::{GameKind, pack::Recipe};
    ///
    /// let mut recipe = Recipe::new(GameKind::Sokoban, "2027-03-01");
    /// recipe.count = Some(20);
    /// recipe.min_moves = Some(40);
    /// ```
    pub struct Recipe {
        /// The game to make levels of.
        pub game: GameKind,
        /// A number or any text. Only a recipe that is still to be run may lack one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub seed: Option<Seed>,
        /// A pin: the recipe is refused if one of its generators is of a later revision. A pack
        /// stores the highest among its generators. By default the newest, which refuses nothing.
        #[serde(default = "newest_revision")]
        pub revision: u32,
        /// How many levels, over all shards; 10 by default, or the sum over the worlds.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub count: Option<usize>,
    } {
        /// Sections of the pack. A setting that a world lacks is the recipe's.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub worlds: Vec<World>,
        /// Positions, from 1, whose levels are replaced, in this order. A position may come again.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub rerolls: Vec<usize>,
        /// The first level's `date`. Each further level has the next day.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub dates: Option<Date>,
        /// Make only this share of the levels.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub shard: Option<Shard>,
        /// Collections whose puzzles are avoided.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub exclude: Vec<Exclusion>,
        /// Stop once this many levels are made, as an interrupted run did.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub stop_after: Option<usize>,
    }
}

with_settings! {
    /// A section of a pack, with settings of its own.
    #[derive(Default)]
    pub struct World {
        /// What its levels carry as their `world`; `World 1` and so on by default.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// How many levels; 10 by default.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub count: Option<usize>,
    } {}
}

fn newest_revision() -> u32 {
    Revision::NEWEST.into()
}

impl Recipe {
    /// Ten levels of `game` with the default settings.
    pub fn new(game: GameKind, seed: impl Into<Seed>) -> Self {
        let bare = serde_json::json!({ "game": game, "seed": seed.into() });
        Self::deserialize(bare).expect("every other field has a default")
    }

    /// The date of the level at `position`, from 1, of its shard.
    pub(crate) fn date_of(&self, position: usize) -> Option<String> {
        let Shard { number, of } = self.shard.unwrap_or(Shard { number: 1, of: 1 });
        Some(self.dates?.after((position - 1) * of + number - 1)?.to_string())
    }
}

impl World {
    /// The generator that serves it in `game`.
    pub(crate) fn maker(&self, game: GameKind) -> Maker {
        game.maker(self.rules.unwrap_or_default())
    }

    /// The size of a `room`, unless no level of `game` can be made in it under this world's rules.
    pub(crate) fn room_size(&self, game: GameKind, room: &Room) -> Result<Size, Finding> {
        if game == GameKind::Sokoban {
            self.rules.unwrap_or_default().check_room(room.rows())?;
        }
        (self.maker(game).room_size)(room.rows())
    }

    pub(crate) fn sets_difficulty(&self) -> bool {
        self.difficulty.is_some() || self.curve.is_some() || self.scores.is_some() || self.cycle.is_some()
    }

    pub(crate) fn filters(&self) -> Filters {
        let Self { min_moves, max_moves, min_pushes, max_pushes, min_box_changes, difficulty, .. } = *self;
        let Self { idea, min_detours, min_traps, max_walk, .. } = *self;
        Filters {
            min_moves,
            max_moves,
            min_pushes,
            max_pushes,
            min_box_changes,
            idea,
            min_detours,
            min_traps,
            max_walk,
            difficulty,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str) -> Result<Recipe, String> {
        serde_json::from_str(json).map_err(|error| error.to_string())
    }

    #[test]
    fn a_recipe_is_written_as_it_was_read() {
        let json = concat!(
            r#"{"game":"rush-hour","seed":"2027-03-01","revision":1,"size":"6x5","pieces":"8-12","#,
            r#""worlds":[{"name":"Town","count":3,"curve":"easy..hard"}],"rerolls":[2,2],"shard":"1/4"}"#
        );
        assert_eq!(serde_json::to_string(&read(json).unwrap()).unwrap(), json);
    }

    #[test]
    fn unknown_keys_are_refused_in_the_recipe_and_in_a_world() {
        assert!(read(r#"{"game":"sokoban","min_move":3}"#).unwrap_err().contains("unknown field `min_move`"));
        assert!(read(r#"{"game":"sokoban","worlds":[{"seed":3}]}"#).unwrap_err().contains("unknown field `seed`"));
    }
}
