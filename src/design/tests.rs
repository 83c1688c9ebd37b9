//! The search against trying every edit, written out on the rows, with the plain search.

use super::*;
use crate::game::{Dice, Direction, EditKind, Size, SolveOptions, Spot};
use crate::pack::{Puzzle, Status};
use crate::search::{Algorithm, Limits, Meter};
use crate::{rush_hour, sokoban};

type Grid = Vec<Vec<char>>;
type Read = fn(&Grid) -> Option<Puzzle>;

fn grid(puzzle: &Puzzle) -> Grid {
    puzzle.rows().iter().map(|row| row.chars().collect()).collect()
}

fn sokoban(grid: &Grid) -> Option<Puzzle> {
    sokoban::Level::from_rows(&Vec::from_iter(grid.iter().map(String::from_iter))).ok().map(Puzzle::from)
}

fn jam(grid: &Grid) -> Option<Puzzle> {
    let rows = Vec::from_iter(grid.iter().map(String::from_iter));
    rush_hour::Level::from_rows(&rows, "A", Direction::Right).ok().map(Puzzle::from)
}

fn cells(grid: &Grid) -> Vec<(usize, usize)> {
    Size::new(grid[0].len(), grid.len()).spots().map(|spot| (spot.row, spot.column)).collect()
}

/// Every level one edit away, and whether the edit puts a box and a goal together.
fn edited_rooms(grid: &Grid) -> Vec<(Puzzle, bool)> {
    // The symbols with and without the thing that moves.
    let things = [("$*", "-.", "-.", "$*"), ("@+", "-.", "-.", "@+"), (".*+", "-$@", "-$@", ".*+")];
    let swap = |symbol: char, from: &str, to: &str| to.chars().nth(from.find(symbol)?);
    let mut edited = Vec::new();
    for (row, column) in cells(grid) {
        let mut turned = grid.clone();
        turned[row][column] = swap(grid[row][column], "#-", "-#").unwrap_or('?');
        edited.push((turned, false));
        for ((to_row, to_column), (with, without, free, taken)) in
            cells(grid).into_iter().flat_map(|to| things.map(|thing| (to, thing)))
        {
            let mut moved = grid.clone();
            moved[row][column] = swap(grid[row][column], with, without).unwrap_or('?');
            moved[to_row][to_column] = swap(grid[to_row][to_column], free, taken).unwrap_or('?');
            let parks = moved[to_row][to_column] == '*';
            edited.push((moved, parks));
        }
    }
    edited.iter().filter_map(|(grid, parks)| Some((sokoban(grid)?, *parks))).collect()
}

fn random_room(dice: &mut Dice) -> Option<Puzzle> {
    let mut grid = vec![vec!['#'; 7]; 5];
    let mut inside = Vec::from_iter(Size::new(5, 3).spots());
    dice.shuffle(&mut inside);
    let symbols = "@$$..".chars().chain(std::iter::repeat_n('-', dice.between(7, 10)));
    inside.iter().zip(symbols).for_each(|(spot, symbol)| grid[spot.row + 1][spot.column + 1] = symbol);
    sokoban(&grid)
}

fn random_jam(dice: &mut Dice) -> Option<Puzzle> {
    let mut grid = vec![vec!['.'; 5]; 5];
    grid[2][..2].fill('A');
    for name in 'B'..='Z' {
        let ((row, column), (down, length)) = (dice.pick(&cells(&grid)), (dice.below(2), dice.between(2, 3)));
        let spots = Vec::from_iter((0..length).map(|along| (row + along * down, column + along * (1 - down))));
        if spots.iter().all(|&(row, column)| grid.get(row).and_then(|row| row.get(column)) == Some(&'.')) {
            spots.iter().for_each(|&(row, column)| grid[row][column] = name);
        }
    }
    jam(&grid)
}

fn random(make: fn(&mut Dice) -> Option<Puzzle>, is_solvable: bool, count: usize) -> Vec<Puzzle> {
    let levels = (0..).filter_map(|stream| make(&mut Dice::new("design", stream)));
    levels.filter(|level| plain_moves(level).is_some() == is_solvable).take(count).collect()
}

fn plain_moves(puzzle: &Puzzle) -> Option<u32> {
    let variant = puzzle.variants().last().map(|&weakest| weakest.to_owned());
    let options = SolveOptions { algorithm: Algorithm::Dijkstra, variant, ..SolveOptions::default() };
    puzzle.solve(&options).unwrap().outcome.solution().map(|solution| solution.moves)
}

fn score(puzzle: &Puzzle) -> Option<f64> {
    puzzle.assess(&Limits::work(u64::MAX)).solution().map(|found| found.rating.score)
}

fn search(puzzle: &Puzzle, brief: &Brief) -> Findings {
    improve(puzzle, brief, &|_| {}, &mut Meter::new(&Limits::work(u64::MAX))).1.unwrap().1
}

#[test]
fn one_edit_repairs_a_room_wherever_one_can_and_parks_a_box_last() {
    let mut kinds = [0; 3];
    for level in random(random_room, false, 60) {
        let repairs = edited_rooms(&grid(&level)).into_iter().filter(|(edited, _)| plain_moves(edited) > Some(0));
        let best = repairs.map(|(edited, parks)| (!parks, score(&edited))).max_by(|a, b| a.partial_cmp(b).unwrap());
        let found = search(&level, &Brief::new(1, 1)).variants.pop();
        assert_eq!(found.map(|found| (found.last_resorts == 0, score(&found.puzzle))), best, "{:#?}", level.rows());
        kinds[best.map_or(0, |(is_whole, _)| 1 + usize::from(is_whole))] += 1;
    }
    assert!(kinds[0] > 0 && kinds[2] > 0, "{kinds:?}");
}

#[test]
fn a_box_is_parked_where_nothing_else_helps() {
    let level = Puzzle::from("########\n#@$.#$.#\n########".parse::<sokoban::Level>().unwrap());
    let brief = Brief { keep: vec![crate::game::Part::Walls], ..Brief::new(1, 1) };
    let repaired = search(&level, &brief).variants.remove(0);
    assert!(["#@$.#-*#", "#@$.#*-#"].contains(&repaired.puzzle.rows()[1].as_str()));
}

#[test]
fn a_level_that_starts_solved_is_neither_a_repair_nor_an_easier_variant() {
    let room = |text: &str| Puzzle::from(text.parse::<sokoban::Level>().unwrap());
    let easier = Brief { scores: Some((0.0, 5.0)), ..Brief::new(2, 20) };
    for (level, brief) in
        [(room("######\n#$-###\n##.@-#\n######"), Brief::new(4, 6)), (room("######\n#-$-.#\n#@---#\n######"), easier)]
    {
        let found = search(&level, &brief).variants;
        assert!(!found.is_empty() && found.iter().all(|variant| plain_moves(&variant.puzzle) > Some(0)));
    }
}

#[test]
fn no_repair_has_an_edit_that_it_can_do_without() {
    let level = Puzzle::from("######\n#$---#\n#--.-#\n#@---#\n######".parse::<sokoban::Level>().unwrap());
    let found = search(&level, &Brief::new(2, 20)).variants;
    assert_eq!([found[0].edits.len(), found[found.len() - 1].edits.len()], [1, 2]);
    for edit in found.iter().filter(|variant| variant.edits.len() == 2).flat_map(|variant| &variant.edits) {
        let mut alone = level.clone();
        assert!(!alone.game_mut().make(edit) || plain_moves(&alone).unwrap_or(0) == 0, "{}", edit.text);
    }
}

#[test]
fn a_wall_before_the_exit_is_removed_unless_walls_are_kept() {
    let level = jam(&["....", "AAx.", "....", "x..."].map(|row| row.chars().collect()).to_vec()).unwrap();
    let first_edit = |keep| search(&level, &Brief { keep, ..Brief::new(1, 1) }).variants.remove(0).edits.remove(0);
    assert_eq!(first_edit(Vec::new()).text, "remove the wall at row 2, column 3");
    assert_eq!(first_edit(vec![crate::game::Part::Walls]).kind, EditKind::MovePiece);
}

#[test]
fn a_jam_is_repaired_in_as_few_edits_as_pieces_must_go() {
    let without = |grid: &Grid, name: char| -> Grid {
        grid.iter().map(|row| row.iter().map(|&cell| if cell == name { '.' } else { cell }).collect()).collect()
    };
    let mut repaired = 0;
    for level in random(random_jam, false, 25) {
        let by_removal = ('B'..='Z').any(|name| plain_moves(&jam(&without(&grid(&level), name)).unwrap()).is_some());
        let found = search(&level, &Brief::new(1, 1)).variants.pop();
        assert!(found.iter().all(|found| plain_moves(&found.puzzle).is_some()));
        assert!(!by_removal || found.is_some_and(|found| found.last_resorts == 0), "{:#?}", level.rows());
        repaired += usize::from(by_removal);
    }
    assert!(repaired > 5, "{repaired}");
}

#[test]
fn one_edit_reaches_a_length_wherever_one_can_in_either_direction() {
    let mut reached = 0;
    for level in random(random_room, true, 12) {
        let lengths = Vec::from_iter(edited_rooms(&grid(&level)).iter().filter_map(|(edited, _)| plain_moves(edited)));
        let own = plain_moves(&level).unwrap();
        for wanted in [own + 7, own - 2] {
            let mut brief = Brief::new(1, 1);
            (brief.filters.min_moves, brief.filters.max_moves) = (Some(wanted), Some(wanted));
            let found = search(&level, &brief).variants.pop().and_then(|found| plain_moves(&found.puzzle));
            assert_eq!(found, lengths.contains(&wanted).then_some(wanted), "{:#?}", level.rows());
            reached += usize::from(found.is_some());
        }
    }
    assert!(reached > 12, "{reached}");
}

#[test]
fn hardening_beats_the_best_single_edit_and_its_edits_explain_the_new_board() {
    for level in random(random_room, true, 2).into_iter().chain(random(random_jam, true, 1)) {
        let [one, two] = [1, 2].map(|edits| search(&level, &Brief::new(edits, 1)).variants.remove(0));
        assert!(score(&level) < score(&one.puzzle) && score(&one.puzzle) < score(&two.puzzle));
        let (before, after) = (grid(&level), grid(&two.puzzle));
        let named = Vec::from_iter(two.edits.iter().flat_map(|edit| edit.from.iter().chain(&edit.to)));
        for (row, column) in
            cells(&before).into_iter().filter(|&(row, column)| before[row][column] != after[row][column])
        {
            assert!(named.contains(&&Spot::new(row, column)), "{before:?} {after:?} {named:?}");
        }
    }
}

#[test]
fn two_faults_take_two_edits_even_where_more_are_allowed() {
    let level = Puzzle::from("#######\n#$---$#\n#-.@.-#\n#-----#\n#-----#\n#######".parse::<sokoban::Level>().unwrap());
    assert!(edited_rooms(&grid(&level)).iter().all(|(edited, _)| plain_moves(edited).is_none()));
    let found = search(&level, &Brief::new(4, 1)).variants.remove(0);
    assert_eq!(Vec::from_iter(found.edits.iter().map(|edit| edit.kind)), [EditKind::MoveBox; 2]);
}

#[test]
fn the_effect_of_each_wall_is_that_of_typing_it() {
    let rooms = random(random_room, true, 3).into_iter().map(|level| (level, '#', sokoban as Read));
    for (level, wall, read) in rooms.chain([(random(random_jam, true, 1).remove(0), 'x', jam as Read)]) {
        let effects = level.wall_effects(&Limits::work(u64::MAX));
        assert!(effects.iter().any(|effect| effect.status == Status::Unsolvable));
        for effect in effects {
            let mut walled = grid(&level);
            assert!("-.".contains(std::mem::replace(&mut walled[effect.spot.row][effect.spot.column], wall)));
            let walled = read(&walled).unwrap();
            assert_eq!((effect.min_moves, effect.score), (plain_moves(&walled), score(&walled)));
        }
    }
}
