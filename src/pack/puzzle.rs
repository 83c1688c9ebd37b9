//! A checked level of any game.

use crate::game::{
    self, Answer, Assessment, Dice, Finding, Fingerprint, Found, Game, Generator, ReplayError, Request, Revision, Size,
    Solution, SolveOptions, Style, Tally, Unsupported,
};
use crate::names::named_enum;
use crate::search::{Cancel, Limits, Meter, Outcome};
use crate::tiles::pushing::{self, RuleSet};
use crate::{klotski, rush_hour, sokoban};

named_enum! {
    /// The games that levelsmith knows.
    #[non_exhaustive]
    pub enum GameKind {
        /// Push every box onto a goal.
        Sokoban = "sokoban",
        /// Slide the pieces until the target touches the exit.
        RushHour = "rush-hour",
        /// Slide pieces of any shape until the target is on its goal.
        Klotski = "klotski",
    }
}

/// Defines [`Puzzle`], and all that goes from it to the engine that plays it.
macro_rules! engines {
    ($($(#[$doc:meta])* $variant:ident($level:ty) is $kind:ident;)+) => {
        /// A checked level of any game.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle { $($(#[$doc])* $variant($level),)+ }

        $(impl From<$level> for Puzzle {
            fn from(level: $level) -> Self {
                Self::$variant(level)
            }
        })+

        impl Puzzle {
            pub(crate) fn game(&self) -> &dyn Game {
                match self { $(Self::$variant(level) => level,)+ }
            }

            pub(crate) fn game_mut(&mut self) -> &mut dyn Game {
                match self { $(Self::$variant(level) => level,)+ }
            }

            /// Which game this is a level of.
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$kind,)+ }
            }
        }
    };
}

engines! {
    /// Classic Sokoban.
    Sokoban(sokoban::Level) is Sokoban;
    /// Sokoban with further rules.
    Pushing(pushing::Level) is Sokoban;
    /// A jam.
    RushHour(rush_hour::Level) is RushHour;
    /// Sliding blocks.
    Klotski(klotski::Level) is Klotski;
}

impl GameKind {
    /// The generator of its levels under `rules`.
    pub(crate) fn maker(self, rules: RuleSet) -> Maker {
        match self {
            Self::Sokoban if !rules.is_classic() => Maker::of::<pushing::Level>(),
            Self::Sokoban => Maker::of::<sokoban::Level>(),
            Self::RushHour => Maker::of::<rush_hour::Level>(),
            Self::Klotski => Maker::of::<klotski::Level>(),
        }
    }

    /// Fails for the `key` of a setting that only other games have.
    pub(crate) fn check_setting(self, key: &str) -> Result<(), String> {
        let has = |game: &Self| game.maker(RuleSet::default()).own_settings.contains(&key);
        if !has(&self) && Self::ALL.iter().any(has) {
            Err(format!("`{key}` is not a setting of {self}"))
        } else {
            Ok(())
        }
    }
}

/// A game's [`Generator`], chosen at run time.
#[derive(Clone, Copy)]
pub(crate) struct Maker {
    pub default_size: Size,
    pub revision: fn(&Request) -> Revision,
    pub size_of_style: fn(Style) -> Option<Size>,
    pub own_settings: &'static [&'static str],
    pub default_style: fn(&Request) -> Option<Style>,
    pub is_room_row: fn(&str) -> bool,
    pub room_size: fn(&[String]) -> Result<Size, Finding>,
    pub impossibility: fn(&Request) -> Option<String>,
    pub excessive_minimum: fn(&Request) -> Option<String>,
    pub draw: fn(&Request, &mut Dice, &mut Tally, &Cancel) -> Option<Found<Puzzle>>,
}

impl Maker {
    fn of<L: Generator + Into<Puzzle>>() -> Self {
        Self {
            default_size: L::DEFAULT_SIZE,
            revision: L::revision,
            size_of_style: L::size_of_style,
            own_settings: L::OWN_SETTINGS,
            default_style: L::default_style,
            is_room_row: L::is_room_row,
            room_size: L::room_size,
            impossibility: L::impossibility,
            excessive_minimum: L::excessive_minimum,
            draw: |request, dice, tally, cancel| {
                let Found { level, family, assessment } = L::draw(request, dice, tally, cancel)?;
                Some(Found { level: level.into(), family, assessment })
            },
        }
    }
}

impl Puzzle {
    /// A Sokoban level under `rules`, with what is on top in `board` and what lies under it in `ground`.
    /// With no rule it is a classic level.
    pub fn sokoban<S: AsRef<str>>(rules: RuleSet, board: &[S], ground: Option<&[S]>) -> Result<Self, Finding> {
        match (rules.is_classic(), ground) {
            (true, None) => sokoban::Level::from_rows(board).map(Self::from),
            (true, Some(_)) => {
                sokoban::Level::from_rows(&pushing::Level::new(rules, board, ground)?.rows()).map(Self::from)
            }
            (false, _) => pushing::Level::new(rules, board, ground).map(Self::from),
        }
    }

    /// Its rules beyond those of its game.
    pub fn rules(&self) -> RuleSet {
        if let Self::Pushing(level) = self { level.rules() } else { RuleSet::default() }
    }

    /// The board with nothing on it, if it has [`rules`](Self::rules); else no rows.
    pub fn ground(&self) -> Vec<String> {
        if let Self::Pushing(level) = self { level.ground() } else { Vec::new() }
    }

    /// The board as packs store it.
    pub fn rows(&self) -> Vec<String> {
        self.game().rows()
    }

    /// Equal for mirrored, turned, shifted or relabelled copies.
    pub fn id(&self) -> Fingerprint {
        self.game().id()
    }

    /// Equal for all the variations of one room or jam.
    pub(crate) fn family(&self) -> Fingerprint {
        self.game().family()
    }

    /// Plays `solution` by the plain rules and counts it, if it solves the level.
    pub fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.game().replay(solution)
    }

    /// A reason, found at once, why the level cannot be solved. `None` does not prove it solvable.
    pub fn obstacle(&self) -> Option<Finding> {
        self.game().obstacle()
    }

    /// The choices of pruning or heuristic for [`SolveOptions::variant`], the strongest first.
    pub fn variants(&self) -> &'static [&'static str] {
        self.game().variants()
    }

    /// Searches for a solution, or for a proof that there is none.
    pub fn solve(&self, options: &SolveOptions) -> Result<Answer, Unsupported> {
        game::solve(self.game(), options)
    }

    /// The optima, a solution and the rating: `Optimal` if all are
    /// exact, `Solved` if the level is too large for that and its rating is an estimate. Tight
    /// `limits` can make the outcome `Unknown`, but never change a score.
    pub fn assess(&self, limits: &Limits) -> Outcome<Assessment> {
        self.assess_on(&mut Meter::new(limits))
    }

    pub(crate) fn assess_on(&self, meter: &mut Meter) -> Outcome<Assessment> {
        match self.obstacle() {
            Some(_) => Outcome::Unsolvable,
            None => self.game().assess(meter),
        }
    }

    /// The ideas that it is proved to need within `limits`. `known` solves it.
    pub fn ideas(&self, known: &Solution, limits: &Limits) -> Vec<crate::Idea> {
        self.game().ideas(known, &mut Meter::new(limits)).proved()
    }

    /// How many different move-optimal solutions there are (Sokoban: sequences of pushes), if
    /// `limits` allow counting them. The count stops at `u64::MAX`.
    pub(crate) fn count_optimal_solutions(&self, limits: &Limits) -> Option<u64> {
        self.game().count_optimal_solutions(&mut Meter::new(limits))
    }

    /// What a designer may want to change: the level starts solved, a box or piece never matters,
    /// floor cannot be reached. Some of these need a `solution`.
    pub(crate) fn warnings(&self, solution: Option<&Solution>, limits: &Limits) -> Vec<Finding> {
        self.game().warnings(solution, &mut Meter::new(limits))
    }
}
