use std::collections::{BTreeSet, HashMap, VecDeque};

use super::{Level, Shift};
use crate::game::play::{Action, Play, Played};
use crate::game::{
    Dice, Direction, Editable, Game, Generator, Part, Request, Size, Slot, SolveOptions, Split, Spot, Strategy, Tally,
};
use crate::search::{Algorithm, Cancel, Limits, Meter, Objective, Outcome};
use crate::tiles::rules::carry_step_by_step;

fn level(rows: &str) -> Level {
    Level::from_rows(&Vec::from_iter(rows.split('|')), None, None).unwrap()
}

fn meter() -> Meter {
    Meter::new(&Limits::work(u64::MAX))
}

fn optimum(level: &Level, objective: Objective, algorithm: Algorithm) -> Option<u32> {
    let options = SolveOptions { objective, algorithm, limits: Limits::work(u64::MAX), ..SolveOptions::default() };
    match level.solve(&options).unwrap().outcome {
        Outcome::Optimal(solution) => Some(solution.cost(objective)),
        Outcome::Unsolvable => None,
        outcome => panic!("{outcome:?}"),
    }
}

/// Small crowded trays with pieces of any shape, walls and any goal. Every other one lies in a field of wall,
/// which takes the wide sets of cells.
fn random_trays() -> impl Iterator<Item = Level> {
    let mut dice = Dice::new("klotski", 0);
    (0..).filter_map(move |number| {
        let size = Size::new(dice.between(3, 4), 3);
        let mut cells = vec!['.'; size.area()];
        for name in "ABCDE#".chars().take(dice.between(3, 6)) {
            let mut spot = Some(size.spot(dice.below(size.area())));
            for _ in 0..dice.between(1, 4) {
                let Some(at) = spot.filter(|&at| ['.', name].contains(&cells[size.index(at)])) else { break };
                cells[size.index(at)] = name;
                spot = size.neighbour(at, dice.pick(Direction::ALL));
            }
        }
        let margin = "#".repeat(number % 2 * 5);
        let rows = cells.chunks(size.width).map(|row| format!("{margin}{}{margin}", String::from_iter(row)));
        let above = std::iter::repeat_n("#".repeat(size.width + 2 * margin.len()), 2 * margin.len());
        let goal = Spot::new(2 * margin.len() + dice.below(3), margin.len() + dice.below(3));
        Level::from_rows(&Vec::from_iter(above.chain(rows)), None, Some(goal)).ok()
    })
}

/// Those of them that a plain search is quick on.
fn random_levels(count: usize) -> impl Iterator<Item = Level> {
    random_trays().filter(|level| level.cluster_size(&Limits::work(300)).unwrap().is_ok()).take(count)
}

#[test]
fn no_level_with_an_obstacle_has_a_solution() {
    let barred = Vec::from_iter(random_trays().take(3_000).filter(|level| level.obstacle().is_some()));
    assert!(barred.len() >= 10, "{}", barred.len());
    barred.iter().for_each(|level| assert_eq!(plain(level, true).0, None, "{level}"));
}

/// The cells of the target, and those of the other pieces in no order.
type Plain = (Vec<Spot>, BTreeSet<Vec<Spot>>);

/// By a search that knows only the cells: the fewest moves or steps, how many solutions have so few, and the positions.
fn plain(level: &Level, is_by_steps: bool) -> (Option<u32>, u64, u64) {
    let (size, walls, goal) = (level.size(), level.walls(), level.goal_spots());
    let mut others = Vec::from_iter(level.pieces().into_iter().map(|piece| piece.spots));
    let start: Plain = (others.remove(level.target()), others.into_iter().collect());
    let (mut known, mut queue) = (HashMap::from([(start.clone(), (0, 1))]), VecDeque::from([start]));
    while let Some(position) = queue.pop_front() {
        let ((depth, ways), (target, others)) = (known[&position], &position);
        for piece in others.iter().chain([target]) {
            let is_free = |at: &Spot| {
                piece.contains(at)
                    || !walls.iter().chain(target).chain(others.iter().flatten()).any(|taken| taken == at)
            };
            let (mut places, mut next) = (vec![piece.clone()], 0);
            while next < if is_by_steps { 1 } else { places.len() } {
                for &direction in Direction::ALL {
                    let moved = places[next].iter().map(|&at| size.neighbour(at, direction).filter(is_free));
                    let moved = moved.collect::<Option<Vec<_>>>().filter(|moved| !places.contains(moved));
                    places.extend(moved);
                }
                next += 1;
            }
            for place in &places[1..] {
                let moved = |cells: &Vec<Spot>| if cells == piece { place.clone() } else { cells.clone() };
                let after: Plain = (moved(target), others.iter().map(moved).collect());
                let entry = known.entry(after.clone()).or_insert_with(|| {
                    queue.push_back(after);
                    (depth + 1, 0)
                });
                entry.1 += if entry.0 == depth + 1 { ways } else { 0 };
            }
        }
    }
    let wins = || known.iter().filter(|(position, _)| position.0 == goal).map(|(_, &found)| found);
    let best = wins().map(|(depth, _)| depth).min();
    (best, wins().filter(|&(depth, _)| Some(depth) == best).map(|(_, ways)| ways).sum(), known.len() as u64)
}

#[test]
fn optima_and_counts_agree_with_a_plain_search() {
    let (mut solvable, mut mirrors) = (0, 0);
    for level in random_levels(100) {
        let (moves, solutions, positions) = plain(&level, false);
        assert_eq!(optimum(&level, Objective::Moves, Algorithm::Auto), moves, "{level}");
        assert_eq!(optimum(&level, Objective::Steps, Algorithm::Auto), plain(&level, true).0, "{level}");
        assert_eq!(level.count_optimal_solutions(&mut meter()), Some(solutions), "{level}");
        assert_eq!(level.cluster_size(&Limits::default()), Some(Ok(positions)), "{level}");
        assert_eq!(level.assess(&Limits::default()).solution().map(|found| found.solution.moves), moves, "{level}");
        solvable += usize::from(moves > Some(1));
        mirrors += usize::from(level.board().mirror().is_some());
    }
    assert!(solvable >= 15 && mirrors >= 5, "{solvable} {mirrors}");
}

#[test]
fn every_other_search_agrees_with_the_exact_one() {
    for level in random_levels(50) {
        let any = level.search_any(1, &mut meter()).solution().map(|text| level.replay(text).unwrap());
        for objective in [Objective::Moves, Objective::Steps] {
            let best = optimum(&level, objective, Algorithm::Auto);
            assert_eq!(optimum(&level, objective, Algorithm::Bfs), best, "{level}");
            assert_eq!(optimum(&level, objective, Algorithm::Astar), best, "{level}");
            let shortened = any.as_ref().map(|any| level.replay(&level.shorten(objective, any, &mut meter())).unwrap());
            assert_eq!(shortened.map(|solution| solution.cost(objective)), best, "{level}");
        }
        let distance = level.distances(&mut meter()).unwrap().of(&level.places());
        assert_eq!(distance, optimum(&level, Objective::Moves, Algorithm::Auto), "{level}");
    }
}

#[test]
fn fast_carries_are_runs_of_steps_and_each_can_be_played_and_read_back() {
    for level in random_levels(60).chain([level("AB.CC.DD|E..C.FFG|..HH.F.G|II.H.J..")]) {
        let (layout, mut found) = (&level.position.layout, [BTreeSet::new(), BTreeSet::new()]);
        level
            .board()
            .carries(&mut layout.clone(), None, &mut |to, at| _ = found[0].insert((to.piece, at.layout.to_vec())));
        carry_step_by_step(level.board(), layout, None, &mut |to, at| {
            _ = found[1].insert((to.piece, at.layout.to_vec()))
        });
        assert_eq!(found[0], found[1], "{level}");
        assert_eq!(level.legal_actions().len(), found[0].len());
        for action in level.legal_actions() {
            let played = level.clone().apply(action).unwrap();
            assert_eq!(level.actions(&level.notation(&[played])), Ok(vec![action]), "{level}");
        }
    }
}

#[test]
fn the_classic_layout_takes_81_moves_or_116_steps_among_25955_positions() {
    let classic = level("HAAI|HAAI|JBBK|JNOK|P..Q");
    assert_eq!(optimum(&classic, Objective::Moves, Algorithm::Auto), Some(81));
    assert_eq!(optimum(&classic, Objective::Steps, Algorithm::Auto), Some(116));
    assert_eq!(classic.cluster_size(&Limits::work(u64::MAX)), Some(Ok(25_955)));
    assert_eq!(optimum(&level("BCDE|BFAA|GFAA|GHHI|..JJ"), Objective::Moves, Algorithm::Auto), Some(138));
}

#[test]
fn a_roomy_tray_is_soon_solved_and_gets_an_estimate() {
    let rows = ["AAB.....", "AAC..D..", "EEFGG...", ".HIJK...", "LMMNO.RR", "..PPQSTT", "....UVWX", ".....YZZ"];
    let level = Level::from_rows(&rows, None, Some(Spot::new(6, 6))).unwrap();
    let outcome = level.assess_or_stop(2_000, &mut meter());
    let Ok(Outcome::Solved { solution: estimate, lower_bound }) = outcome else { panic!("it has no estimate") };
    assert!((1..estimate.solution.moves).contains(&lower_bound) && level.replay(&estimate.solution.text).is_ok());
    let mut meter = Meter::new(&Limits::work(10_000));
    assert!(matches!(level.search_any(1, &mut meter), Outcome::Solved { .. }));
}

#[test]
fn turned_and_relabelled_copies_share_their_id_and_rating_and_turned_moves_solve_them() {
    for level in random_levels(40) {
        let (mut copy, rated) = (level.clone(), level.assess(&Limits::default()));
        copy.turn();
        assert!(rated.solution().is_none_or(|found| copy.replay(&level.turned_moves(&found.solution.text)).is_ok()));
        copy.crop();
        let rows = Vec::from_iter(copy.rows().iter().map(|row| row.replace('A', "z").replace('B', "7")));
        let copy = Level::from_rows(&rows, Some("z"), Some(copy.goal())).unwrap();
        assert_eq!((copy.id(), copy.family(), copy.kit()), (level.id(), level.family(), level.kit()));
        let rating = copy.assess(&Limits::default()).solution().map(|found| found.rating.clone());
        assert_eq!(rating.as_ref(), rated.solution().map(|found| &found.rating));
    }
    let (one, other) = (level("AA.|BC.|..."), level("AA.|B..|..C"));
    assert!(one.id() != other.id() && one.family() == other.family() && one.kit() != level("AA.|BB.|...").kit());
    assert_ne!(one.id(), Level::from_rows(&one.rows(), None, Some(Spot::new(2, 1))).unwrap().id());
}

#[test]
fn malformed_boards_and_illegal_moves_are_explained() {
    let fault = |rows: &str, goal| Level::from_rows(&Vec::from_iter(rows.split('|')), None, goal).unwrap_err().message;
    assert_eq!(fault("AB.|B..", None), "has a split piece B");
    assert_eq!(fault("AB.|..", None), "has a row of 2 cells, but its first row has 3");
    assert_eq!(fault("A*.", None), "has an unknown character '*'");
    assert_eq!(fault("BB.", None), "has no target: no piece is named \"A\"");
    assert_eq!(fault("A..|.#.", None), "has a wall on its goal [1, 1]");
    assert_eq!(fault("AA.", Some(Spot::new(0, 2))), "has the goal [0, 2], where A does not fit on the 3x1 board");
    assert!(fault("AA.", Some(Spot::new(usize::MAX, usize::MAX))).contains("does not fit"));
    assert_eq!(fault(&"A".repeat(17), None), "is 17x1, larger than the limit of 16x16");
    assert_eq!(fault("", None), "has an empty board");

    let level = level("AB#|...|...");
    let causes =
        ["A:r", "A:u", "B:r", "Z:d", "Ad", "A:", "A:dx"].map(|text| level.replay(text).unwrap_err().to_string());
    let expected = ["B is in the way", "leaves the board", "a wall is", "no such piece", "N:dl", "N:dl", "N:dl"];
    assert!(causes.iter().zip(expected).all(|(cause, part)| cause.contains(part)), "{causes:?}");
    assert_eq!(
        level.replay(" A:D\nA:dR ").map(|solution| (solution.text, solution.moves)),
        Ok(("A:d A:dr".to_owned(), 2))
    );
    let [far, home] = [usize::MAX, 0].map(|line| Action::Shift(Shift { piece: 0, to: Spot::new(line, line) }));
    assert_eq!(level.objection(far).as_deref(), Some("it leaves the board"));
    assert_eq!(level.notation(&[Played { action: home, pushed: false }]), "A:du");
}

#[test]
fn what_bars_the_target_for_ever_is_named() {
    let cause = |rows| level(rows).obstacle().unwrap().message.split_once(": ").unwrap().1.to_owned();
    assert_eq!(cause("AA.|#.#|..."), "it cannot pass the walls");
    assert_eq!(cause("AAB|AAC|DE."), "1 empty cell is too little room for its steps");
    assert_eq!(cause("A.#|BBB|#.#"), "pieces that can never move are in its way");
}

#[test]
fn only_a_piece_that_makes_no_difference_is_warned_of() {
    let level = level("AAC|B..|...|..D");
    let solution = level.assess(&Limits::default()).solution().unwrap().solution.clone();
    let warned = Vec::from_iter(level.warnings(Some(&solution), &mut meter()).into_iter().map(|found| found.message));
    for name in ['B', 'C', 'D'] {
        let without = self::level(&level.rows().join("|").replace(name, "."));
        let is_spare = plain(&without, false).0 == Some(solution.moves);
        assert_eq!(warned.iter().any(|warning| warning.contains(&format!("piece {name}"))), is_spare, "{warned:?}");
    }
    assert_eq!(self::level("..|AA").warnings(None, &mut meter())[0].message, "starts solved");
}

#[test]
fn every_edit_changes_the_level_but_never_its_target_or_goal() {
    let level = level("AAB.|CCB#|DC..|E...");
    let edits = |kept: &[Part]| Vec::from_iter((0..level.edit_count()).filter_map(|at| level.edit(at, kept, &[])));
    let mut boards = BTreeSet::from([level.rows()]);
    for edit in edits(&[]) {
        let mut edited = level.clone();
        assert!(edited.make(&edit) && boards.insert(edited.rows()), "{}", edit.text);
        assert_eq!((edited.goal_spots(), edited.pieces()[0].spots.len()), (level.goal_spots(), 2), "{}", edit.text);
        assert!(!edited.make(&edit), "{}", edit.text);
    }
    assert_eq!(BTreeSet::from_iter(edits(&[]).iter().map(|edit| edit.kind.name())).len(), 7);
    assert!(edits(&[Part::Walls, Part::Pieces]).iter().all(|edit| edit.kind.name() == "add-piece"));
}

#[test]
fn generated_levels_meet_their_requests_and_have_no_spare_piece() {
    let request = |width, height, change: fn(&mut Request)| {
        let mut request = Request::new(Size::new(width, height));
        request.filters.max_moves = Some(9);
        change(&mut request);
        request
    };
    let requests = [
        request(3, 3, |request| request.filters.min_moves = Some(6)),
        request(4, 3, |request| (request.walls, request.pieces) = (1, Some((4, 4)))),
        request(3, 4, |request| request.scores = Some((10.0, 13.0))),
        request(4, 4, |request| request.split = Some(Split::Train)),
        request(3, 3, |request| request.strategy = Strategy::Random),
        request(6, 6, |request| request.filters.max_moves = Some(4)),
    ];
    for (number, request) in (0..).zip(requests) {
        let request = Request { slot: Slot { number, ..Slot::default() }, ..request };
        let draw = || Level::draw(&request, &mut Dice::new("7", number), &mut Tally::default(), &Cancel::default());
        let (found, again) = (draw().unwrap(), draw().unwrap());
        let (level, solution) = (found.level, found.assessment.solution);
        assert!(level == again.level && level.size() == request.size && level.has_default_goal());
        assert!(request.admits(&found.assessment.facts, &mut Tally::default()) && request.wants_family(level.kit()));
        assert_eq!(optimum(&level, Objective::Moves, Algorithm::Auto), Some(solution.moves));
        assert_eq!(level.walls().len(), request.walls);
        match request.pieces {
            Some((count, _)) => assert_eq!(level.pieces().len(), count),
            None if request.strategy == Strategy::Random => {}
            None => assert_eq!(level.warnings(Some(&solution), &mut meter()), []),
        }
    }
}
