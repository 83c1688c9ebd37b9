//! What a solution does, apart from the board that it is on: the test for a repeated trick.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Puzzle;
use crate::game::play::{Action, Played};
use crate::game::{Direction, Fingerprint, Size, Spot, Symmetry};
use crate::rush_hour;

/// Two jams have nearly the same slides if all but one in this many of the longer solution are in the other.
const SLIDES_PER_DIFFERENCE: usize = 10;
/// Nearness has no fingerprint, so a jam is compared with this many before it, one by one.
const JAMS_COMPARED: usize = 5_000;

/// The pushes or slides of a solution, in no order.
#[derive(Clone, Debug)]
pub(crate) struct Trick {
    fingerprint: Fingerprint,
    /// The sorted slides of a jam, and those of its mirror image, if there are enough to be nearly the same.
    slides: Option<Box<[Vec<u16>; 2]>>,
}

impl Trick {
    /// `None` unless `solution` has a move, and solves `puzzle`. Klotski has no tricks apart from its boards, since
    /// nearly every piece moves.
    pub fn of(puzzle: &Puzzle, solution: &str) -> Option<Self> {
        if matches!(puzzle, Puzzle::Klotski(_)) {
            return None;
        }
        let actions = puzzle.game().actions(solution).ok().filter(|actions| !actions.is_empty())?;
        let mut level = puzzle.clone();
        let mut played = Vec::with_capacity(actions.len());
        for action in actions {
            played.push((level.player(), level.game_mut().apply(action)?));
        }
        level.game().is_solved().then(|| match puzzle {
            Puzzle::RushHour(jam) => Self::of_slides(jam, &played),
            _ => Self::of_pushes(&played),
        })
    }

    /// A solution that pushes nothing is told by its steps.
    fn of_pushes(played: &[(Option<Spot>, Played)]) -> Self {
        let has_push = played.iter().any(|(_, step)| step.pushed);
        let counted = played.iter().filter(|(_, step)| step.pushed == has_push);
        let pushes: Vec<(Spot, Direction)> = counted.filter_map(|(from, step)| from.zip(step.action.step())).collect();
        let span = |of: fn(&Spot) -> usize| {
            let places = || pushes.iter().map(|(spot, _)| of(spot));
            (places().min().unwrap_or(0), places().max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (span(|spot| spot.row), span(|spot| spot.column));
        let size = Size::new(right - left + 1, bottom - top + 1);
        let turned = |symmetry: Symmetry| {
            let code = |&(from, direction): &(Spot, Direction)| {
                let Spot { row, column } = symmetry.spot(Spot::new(from.row - top, from.column - left), size);
                (row as u32) << 17 | (column as u32) << 2 | symmetry.direction(direction) as u32
            };
            let mut codes: Vec<u32> = pushes.iter().map(code).collect();
            codes.sort_unstable();
            codes
        };
        let least = Symmetry::all().map(turned).min().unwrap_or_default();
        let bytes: Vec<u8> = least.into_iter().flat_map(u32::to_le_bytes).collect();
        Self { fingerprint: Fingerprint::of(if has_push { "pushes" } else { "steps" }, &bytes), slides: None }
    }

    /// A slide is its lane and its distance, as seen from the exit.
    fn of_slides(jam: &rush_hour::Level, played: &[(Option<Spot>, Played)]) -> Self {
        let with_exit_right = Symmetry::all().filter(|symmetry| symmetry.direction(jam.exit()) == Direction::Right);
        let mut images = with_exit_right.map(|symmetry| {
            let spot_of = |piece: usize| symmetry.spot(jam.pieces()[piece].spot, jam.size());
            let code = |(_, played): &(_, Played)| {
                let Action::Slide(slide) = played.action else { return None };
                let forward = if jam.pieces()[slide.piece].horizontal { Direction::Right } else { Direction::Down };
                let direction = symmetry.direction(if slide.distance > 0 { forward } else { forward.opposite() });
                let lane = match direction.is_horizontal() {
                    true => rush_hour::Level::MAX_SIDE + spot_of(slide.piece).row - spot_of(jam.target()).row,
                    false => symmetry.size(jam.size()).width - spot_of(slide.piece).column,
                };
                Some((lane as u16) << 8 | (slide.distance.unsigned_abs() as u16) << 2 | direction as u16)
            };
            let mut codes: Vec<u16> = played.iter().filter_map(code).collect();
            codes.sort_unstable();
            codes
        });
        let images = [images.next().unwrap_or_default(), images.next().unwrap_or_default()];
        let bytes: Vec<u8> = (&images[0]).min(&images[1]).iter().flat_map(|code| code.to_le_bytes()).collect();
        let may_be_near = played.len() + 1 >= SLIDES_PER_DIFFERENCE;
        Self { fingerprint: Fingerprint::of("slides", &bytes), slides: may_be_near.then(|| Box::new(images)) }
    }
}

impl Puzzle {
    fn player(&self) -> Option<Spot> {
        match self {
            Self::Sokoban(level) => Some(level.player()),
            Self::Pushing(level) => Some(level.player()),
            Self::RushHour(_) | Self::Klotski(_) => None,
        }
    }
}

fn are_nearly_the_same(one: &[u16], other: &[u16]) -> bool {
    let (longer, mut shorter) = if one.len() >= other.len() { (one, other) } else { (other, one) };
    let mut missing = longer.iter().filter(|&slide| {
        shorter = &shorter[shorter.iter().take_while(|&less| less < slide).count()..];
        let is_there = shorter.first() == Some(slide);
        shorter = &shorter[usize::from(is_there)..];
        !is_there
    });
    missing.nth(longer.len() / SLIDES_PER_DIFFERENCE).is_none()
}

/// The tricks seen so far.
#[derive(Debug, Default)]
pub(crate) struct Tricks {
    known: FxHashSet<Fingerprint>,
    recent_jams: VecDeque<(Vec<u16>, Fingerprint)>,
}

impl Tricks {
    /// The fingerprint of the known trick that `trick` repeats.
    pub fn repeated_by(&self, trick: &Trick) -> Option<Fingerprint> {
        self.known.get(&trick.fingerprint).copied().or_else(|| {
            let images = trick.slides.as_deref()?;
            let is_near = |slides: &[u16]| images.iter().any(|image| are_nearly_the_same(image, slides));
            self.recent_jams.iter().find(|(slides, _)| is_near(slides)).map(|&(_, fingerprint)| fingerprint)
        })
    }

    /// Remembers `trick`, unless it is a repeat. Returns the fingerprint that it goes by, and whether it is new.
    pub fn insert(&mut self, trick: &Trick) -> (Fingerprint, bool) {
        if let Some(earlier) = self.repeated_by(trick) {
            return (earlier, false);
        }
        self.remember(trick);
        (trick.fingerprint, true)
    }

    /// Remembers `trick` even if it is nearly a known one: a third may be near only the second.
    pub fn remember(&mut self, trick: &Trick) {
        if self.known.insert(trick.fingerprint)
            && let Some(images) = &trick.slides
        {
            self.recent_jams.truncate(JAMS_COMPARED - 1);
            self.recent_jams.push_front((images[0].clone(), trick.fingerprint));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeats(first: (&Puzzle, &str), second: (&Puzzle, &str)) -> bool {
        let mut tricks = Tricks::default();
        assert!(tricks.insert(&Trick::of(first.0, first.1).unwrap()).1);
        !tricks.insert(&Trick::of(second.0, second.1).unwrap()).1
    }

    fn room(rules: &str, rows: &str) -> Puzzle {
        Puzzle::sokoban(rules.parse().unwrap(), &Vec::from_iter(rows.split('|')), None).unwrap()
    }

    fn jam(rows: &str, exit: Direction) -> Puzzle {
        rush_hour::Level::from_rows(&Vec::from_iter(rows.split('|')), "A", exit).unwrap().into()
    }

    #[test]
    fn the_same_pushes_are_a_repeat_in_any_room_and_after_any_walk() {
        let corner = room("", "#####|#@$-#|#--.#|#####");
        assert!(Trick::of(&corner, "R").is_none());
        let bend = room("", "######|#----#|#@$--#|#--.-#|######");
        let mirrored = room("", "#######|#-----#|#-.---#|#--$--#|#----@#|#######");
        let straight = room("", "######|#@$-.#|######");
        assert!(repeats((&bend, "RurD"), (&mirrored, "ulLdlU")));
        assert!(!repeats((&bend, "RurD"), (&straight, "RR")));
    }

    #[test]
    fn a_push_is_made_from_where_a_slide_ended() {
        let plain = room("", "#########|#.$@--$.#|#########");
        let (as_far, farther) =
            (room("ice", "#########|#.$@~-$.#|#########"), room("ice", "##########|#.$@~~-$.#|##########"));
        assert!(repeats((&plain, "LrrrR"), (&as_far, "LrrR")));
        assert!(!repeats((&plain, "LrrrR"), (&farther, "LrrR")));
    }

    #[test]
    fn the_same_slides_are_a_repeat_under_other_names_and_with_another_exit() {
        let first = jam("....|AAB.|..B.|....", Direction::Right);
        let turned = jam("....|.CC.|..A.|..A.", Direction::Up);
        let other_lane = jam("....|AA.B|...B|....", Direction::Right);
        assert!(repeats((&first, "B+1 A+2"), (&turned, "C-1 A-2")));
        assert!(!repeats((&first, "B+1 A+2"), (&other_lane, "B+1 A+2")));
    }

    #[test]
    fn a_jam_that_is_near_a_known_one_is_remembered_too() {
        let [first, second, third] = [0, 1, 2].map(|from: u16| {
            let slides = Vec::<u16>::from_iter(from..from + 10);
            Trick { fingerprint: Fingerprint(from.into()), slides: Some(Box::new([slides.clone(), slides])) }
        });
        let mut tricks = Tricks::default();
        tricks.remember(&first);
        assert_eq!([&second, &third].map(|trick| tricks.repeated_by(trick)), [Some(first.fingerprint), None]);
        tricks.remember(&second);
        assert_eq!(tricks.repeated_by(&third), Some(second.fingerprint));
    }

    #[test]
    fn one_slide_in_ten_may_differ() {
        let ten: Vec<u16> = (0..10).collect();
        assert!(are_nearly_the_same(&ten, &ten[1..]));
        assert!(are_nearly_the_same(&ten, &[0, 1, 2, 3, 3, 5, 6, 7, 8, 9]));
        assert!(!are_nearly_the_same(&ten[2..], &ten));
        assert!(!are_nearly_the_same(&ten[1..], &ten[2..]));
    }
}
