//! Every search against a plain one, on random levels of every combination of rules.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::pushing::{Level, Rule, RuleSet};
use super::solve::{Fate, Fates, Measure, Sweep};
use super::{Board, Grid, Layer, Role, Rules, Snapshot};
use crate::game::play::{Action, Play};
use crate::game::{Dice, Editable, Game, Size, Spot, Symmetry};
use crate::search::Meter;
use crate::{Algorithm, Bound, Direction, EditKind, Limits, Objective, Outcome, Part, SolveOptions};

pub(super) fn level(rules: &str, rows: &[&str]) -> Level {
    Level::new(rules.parse().unwrap(), rows, None).unwrap()
}

fn meter() -> Meter {
    Meter::new(&Limits::work(u64::MAX))
}

/// A small valid level with tiles of all its `rules`. A far tile outside the wall gives some of them
/// boards of two words, or of many.
fn random_level(rules: RuleSet, dice: &mut Dice) -> Level {
    loop {
        let (room, far) = (Size::new(dice.between(4, 5), 3), dice.pick(&[7, 7, 7, 7, 7, 7, 7, 11, 16, 20]));
        let mut grid = Grid::filled(Size::new(far + 1, far + 1), Grid::WALL);
        let mut spots: Vec<Spot> = room.spots().map(|spot| Spot::new(spot.row + 1, spot.column + 1)).collect();
        dice.shuffle(&mut spots);
        spots.truncate(spots.len() - dice.below(3));
        spots.iter().for_each(|&spot| grid.set_ground(spot, Grid::FLOOR));
        if far > 7 {
            grid.set_ground(Spot::new(far - 1, far - 1), Grid::FLOOR);
            grid.set_thing(Spot::new(far - 1, far - 1), Some('$'));
        }
        let is_inner = |spot: &Spot| spot.row == 2 || (2..room.width).contains(&spot.column);
        let inner: Vec<Spot> = spots.iter().copied().filter(is_inner).collect();
        for tile in rules.tiles().iter().rev() {
            let count = match (tile.symbol, tile.role) {
                (_, Role::Player) | ('E', _) => 1,
                ('$' | '~' | '%', _) => dice.between(1, 3),
                ('R' | 'G' | 'B' | 'r' | 'g' | 'b', _) => usize::from(dice.chance(1, 3)),
                _ => dice.below(3),
            };
            for _ in 0..count {
                match tile.layer() {
                    Layer::Ground => grid.set_ground(dice.pick(&spots), tile.symbol),
                    Layer::Things => grid.set_thing(dice.pick(&inner), Some(tile.symbol)),
                }
            }
        }
        if let Some(level) = Level::from_grid(rules, grid).ok().filter(|level| !level.is_solved()) {
            return level;
        }
    }
}

/// One level for every `step`th combination of rules. Two in three are drawn until they can be solved.
pub(super) fn random_levels(seed: &str, step: usize) -> impl Iterator<Item = Level> {
    (0..1 << Rule::ALL.len()).step_by(step).map(move |bits: u64| {
        let rules = Rule::ALL.iter().copied().filter(|&rule| bits >> rule as u8 & 1 != 0).collect();
        let (mut dice, mut sweep) = (Dice::new(seed, bits), Sweep::default());
        let may_be_unsolvable = dice.chance(1, 3);
        let will_do = |level: &Level| {
            let found = sweep.search(
                level.board(),
                level.board().start(),
                Measure::Moves,
                &mut Meter::new(&Limits::work(1500)),
            );
            found.is_ok_and(|moves| may_be_unsolvable || moves > Some(2))
        };
        std::iter::repeat_with(|| random_level(rules, &mut dice)).find(will_do).unwrap()
    })
}

/// The least cost of a win, where a walk and a push cost so much, with no pruning and one move at a time.
fn plain(board: &dyn Board, start: &Snapshot, walk: [u32; 2], push: [u32; 2]) -> Option<[u32; 2]> {
    let (mut positions, mut queue, mut settled) = (vec![start.clone()], BTreeSet::from([([0; 2], 0)]), HashSet::new());
    while let Some((cost, number)) = queue.pop_first() {
        let position = std::mem::take(&mut positions[number]);
        if board.is_won(position.at()) {
            return Some(cost);
        } else if settled.insert(position.clone()) {
            board.moves(position.at(), &mut |step, after| {
                let more = if step.is_push() { push } else { walk };
                queue.insert(([cost[0] + more[0], cost[1] + more[1]], positions.len()));
                positions.push(after.into());
            });
        }
    }
    None
}

fn plain_by_moves(level: &Level) -> Option<[u32; 2]> {
    plain(level.board(), &level.position, [1, 0], [1, 1])
}

fn plain_by_pushes(level: &Level) -> Option<[u32; 2]> {
    plain(level.board(), &level.position, [0, 1], [1, 1])
}

/// The fewest moves and then pushes, and the fewest pushes and then moves, must be what `algorithm` finds.
fn check_optima(level: &Level, algorithm: Algorithm, variant: Option<&str>) {
    let (by_moves, by_pushes) = (plain_by_moves(level), plain_by_pushes(level));
    for &objective in level.objectives().iter().filter(|&&objective| algorithm.serves(objective)) {
        let (variant, limits) = (variant.map(str::to_owned), Limits::work(u64::MAX));
        let options = SolveOptions { objective, algorithm, variant, limits, ..SolveOptions::default() };
        let outcome = level.solve(&options).unwrap().outcome;
        let found = outcome.solution().map(|solution| [solution.moves, solution.pushes.unwrap()]);
        let is_right = match objective {
            Objective::Moves => found.map(|found| found[0]) == by_moves.map(|best| best[0]),
            Objective::Pushes => found.map(|found| found[1]) == by_pushes.map(|best| best[0]),
            Objective::MovesThenPushes => found == by_moves,
            Objective::PushesThenMoves => found.map(|[moves, pushes]| [pushes, moves]) == by_pushes,
            _ => found.is_some() == by_moves.is_some() && outcome.lower_bound() <= by_moves.map(|best| best[0]),
        };
        let is_proved = objective == Objective::Any || outcome.lower_bound().is_none();
        assert!(is_right && is_proved, "{algorithm} by {objective} gave {outcome:?} for {level:#?}");
    }
}

#[test]
fn the_fast_searches_find_the_plain_optima_under_every_combination_of_rules() {
    random_levels("optima", 1).for_each(|level| check_optima(&level, Algorithm::Auto, None));
}

#[test]
fn so_do_the_classic_algorithms() {
    for (number, level) in random_levels("classic", 3).enumerate() {
        let algorithm = Algorithm::ALL[1 + number % 6];
        check_optima(&level, algorithm, Some("no pruning").filter(|_| number % 5 == 0));
    }
}

#[test]
fn a_ceiling_keeps_every_solution_within_it() {
    let mut sweep = Sweep::default();
    for level in random_levels("ceiling", 1) {
        for (measure, best) in [(Measure::Moves, plain_by_moves(&level)), (Measure::Pushes, plain_by_pushes(&level))] {
            let Some([best @ (1..), _]) = best else { continue };
            let mut within =
                |most| sweep.search_within(level.board(), level.position.at(), measure, most, &mut meter());
            assert_eq!([within(best - 1), within(best)], [Ok(None), Ok(Some(best))], "{measure:?} {level:#?}");
        }
    }
}

#[test]
fn a_search_that_starts_from_a_known_solution_finds_the_plain_optima() {
    for level in random_levels("known", 1) {
        let Some(known) = level.search_any(1, &mut meter()).solution().cloned() else { continue };
        let known = level.replay(&known).unwrap();
        let best = |objective| level.replay(level.search_best(objective, Some(&known), &mut meter()).solution()?).ok();
        let by_moves = best(Objective::MovesThenPushes).map(|found| [found.moves, found.pushes.unwrap()]);
        let by_pushes = best(Objective::PushesThenMoves).map(|found| [found.pushes.unwrap(), found.moves]);
        assert_eq!((by_moves, by_pushes), (plain_by_moves(&level), plain_by_pushes(&level)), "{level:#?}");
        for states in [5, 20, 80] {
            let cut_short = level.search_best(Objective::Moves, Some(&known), &mut Meter::new(&Limits::work(states)));
            assert!(cut_short.lower_bound() <= by_moves.map(|best| best[0]), "{level:#?}");
        }
    }
}

#[test]
fn shortening_a_small_level_ends_at_its_optimum() {
    let mut shortened = 0;
    for level in random_levels("shorten", 3) {
        let Some(known) = level.search_any(1, &mut meter()).solution().map(|text| level.replay(text).unwrap()) else {
            continue;
        };
        let best = level.replay(&level.shorten(Objective::MovesThenPushes, &known, &mut meter())).unwrap();
        assert_eq!(Some([best.moves, best.pushes.unwrap()]), plain_by_moves(&level), "{level:#?}");
        shortened += usize::from(best.moves < known.moves);
    }
    assert!(shortened > 0);
}

/// Wanders through each level, and asks every quick judge about the positions on the way.
#[test]
fn deadlocks_bounds_fates_and_distances_agree_with_the_plain_search() {
    let (mut dice, mut seen) = (Dice::new("wander", 0), HashMap::<_, usize>::new());
    for start in random_levels("fates", 1) {
        let (mut level, distances) = (start.clone(), start.distances(&mut meter()).unwrap());
        let (board, mut fates) = (start.board(), Fates::new(start.board()));
        for _ in 0..4 {
            let (at, moves) = (level.position.at(), plain_by_moves(&level).map(|best| best[0]));
            assert_eq!(distances.of(&level.places()), moves, "{level:#?}");
            let region = fates.region(at, &mut meter()).unwrap();
            let fate = fates.fate(region, &mut { usize::MAX }, &mut meter()).unwrap();
            assert_eq!(fate, if moves.is_some() { Fate::Won } else { Fate::Lost }, "{level:#?}");
            assert!(moves.is_none() || level.obstacle().is_none(), "{level:#?}");
            assert!(!board.is_lost(at.layout) || level.obstacle().is_some(), "{level:#?}");
            assert!(plain_by_pushes(&level).is_none_or(|best| board.least_pushes(at.layout) <= best[0]), "{level:#?}");
            *seen.entry((moves.is_some(), board.is_lost(at.layout))).or_default() += 1;
            (0..4).for_each(|_| _ = level.step(dice.pick(Direction::ALL)));
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn turned_copies_have_one_id_and_one_rating() {
    for level in random_levels("rating", 5) {
        let outcome = level.assess(&Limits::work(u64::MAX));
        let facts = outcome.solution().map(|found| (found.facts.moves, found.facts.pushes, found.solution.moves));
        let best = plain_by_moves(&level).zip(plain_by_pushes(&level));
        assert_eq!(facts, best.map(|([moves, _], [pushes, _])| (Bound::Exact(moves), Bound::Exact(pushes), moves)));
        for symmetry in Symmetry::all() {
            let copy = Level::from_grid(level.rules(), level.grid().turned(symmetry)).unwrap();
            let rating = |outcome: &Outcome<crate::Assessment>| outcome.solution().map(|found| found.rating.clone());
            assert_eq!((copy.id(), rating(&copy.assess(&Limits::work(u64::MAX)))), (level.id(), rating(&outcome)));
        }
    }
}

#[test]
fn rules_that_are_not_symmetric_get_a_level_only_as_it_lies() {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Upright;

    impl Rules for Upright {
        fn name(&self) -> String {
            "upright".to_owned()
        }

        fn tiles(&self) -> Vec<super::Tile> {
            RuleSet::from(Rule::Exit).tiles()
        }

        fn board(&self, grid: &Grid) -> Result<Box<dyn Board>, crate::Finding> {
            assert!(grid.size().height > grid.size().width);
            RuleSet::from(Rule::Exit).board(grid)
        }
    }
    let [down, up] = [["###", "#@#", "#E#", "###"], ["###", "#E#", "#@#", "###"]]
        .map(|rows| super::Level::new(Upright, &rows, None).unwrap());
    assert_ne!(down.id(), up.id());
    assert_eq!(down.assess(&Limits::work(u64::MAX)).solution().unwrap().solution.text, "d");
}

#[test]
fn a_move_over_ice_is_called_a_slide() {
    let level = level("exit,ice", &["########", "#E-@~~-#", "########"]);
    let captions = [Direction::Left, Direction::Right].map(|way| level.caption(Action::Step(way)).unwrap());
    assert_eq!(captions, ["Walk left", "Slide right"]);
}

#[test]
fn an_id_covers_the_rules_and_the_hidden_ground_but_not_the_outside() {
    let board = ["######", "#@$-.#", "######"];
    let on_ice = Level::new("ice".parse().unwrap(), &board, Some(&["######", "#-~-.#", "######"])).unwrap();
    assert_eq!(HashSet::from([on_ice.id(), level("ice", &board).id(), level("chains", &board).id()]).len(), 3);
    assert_eq!(level("ice", &["   ####", "###@$-.#", "   ####"]).id(), level("ice", &board).id());
}

#[rustfmt::skip]
#[test]
fn a_classic_level_has_its_classic_measures() {
    let rows = ["########",
                "#--#---#",
                "#-$-$#-#",
                "#-.#.$-#",
                "#--@--.#",
                "########"];
    let limits = Limits::work(u64::MAX);
    let classic = crate::Puzzle::from(crate::sokoban::Level::from_rows(&rows).unwrap()).assess(&limits);
    let [classic, ours] = [classic, level("", &rows).assess(&limits)].map(|outcome| outcome.solution().cloned().unwrap());
    assert_eq!((ours.facts.moves, ours.facts.pushes), (classic.facts.moves, classic.facts.pushes));
    for measure in ["box_changes", "dead_ends", "traps", "luck"] {
        assert_eq!(ours.rating.measure(measure), classic.rating.measure(measure), "{measure}");
    }
    assert!(ours.rating.measure("dead_ends") > Some(0.0));
}

#[test]
fn a_spent_budget_gives_no_verdict_and_no_score() {
    let level = level("holes", &["#######", "#@-$O-#", "#-$---#", "#----.#", "#######"]);
    assert!(level.assess(&Limits::work(u64::MAX)).solution().is_some());
    assert!(matches!(level.assess(&Limits::work(20)), Outcome::Unknown { .. }));
    let answer = level.solve(&SolveOptions { limits: Limits::work(5), ..SolveOptions::default() }).unwrap();
    assert!(matches!(answer.outcome, Outcome::Unknown { .. }));
}

#[test]
fn shortest_solutions_are_counted_by_their_pushes() {
    // Either box can be first, and the walk is as long.
    let level = level("spare-boxes", &["#######", "#.$@$.#", "#######"]);
    assert_eq!(level.count_optimal_solutions(&mut meter()), Some(2));
}

#[test]
fn every_edit_that_is_offered_can_be_made_and_spares_what_is_kept() {
    let start = level("exit,ice,doors", &["#######", "#@$~=-#", "#-#-DE#", "#######"]);
    let edits =
        |kept: &[Part]| Vec::from_iter((0..start.edit_count()).filter_map(|number| start.edit(number, kept, &[])));
    let mut levels = HashSet::from([start.clone()]);
    for edit in edits(&[]) {
        let mut edited = start.clone();
        assert!(edited.make(&edit) && levels.insert(edited), "{}", edit.text);
    }
    let texts: Vec<_> = edits(&[]).into_iter().map(|edit| edit.text).collect();
    for text in ["remove the door at row 3, column 5", "move the exit at row 3, column 6 to row 2, column 6"] {
        assert!(texts.iter().any(|other| other == text), "{texts:?}");
    }
    assert!(!texts.iter().any(|text| text.starts_with("remove the plate")), "a door needs its plate");
    let kept = [Part::Walls, Part::Terrain, Part::Goals, Part::Player];
    assert_eq!(HashSet::from_iter(edits(&kept).iter().map(|edit| edit.kind)), HashSet::from([EditKind::MoveBox]));
}

#[rustfmt::skip]
#[test]
fn floor_is_spare_only_if_a_wall_there_opens_no_shorter_way() {
    let spare = |rows: &[&str]| {
        let level = level("exit,ice", rows);
        let solution = level.solve(&SolveOptions::default()).unwrap().outcome.solution().cloned().unwrap();
        level.spare_floor(&solution.text, solution.moves).len()
    };
    assert_eq!(spare(&["#########",
                       "#@--E---#",
                       "#########"]), 3);
    // With a wall right of the ice, the player would stop above the exit.
    assert_eq!(spare(&["###########",
                       "#@~~------#",
                       "#-#E#######",
                       "#---#",
                       "#####"]), 0);
}
