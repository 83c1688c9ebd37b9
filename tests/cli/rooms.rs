//! `generate --room`.

use std::collections::HashSet;

use serde_json::Value;

use crate::Workspace;

const CELLAR: &str = "  #####\n###   #\n#   # #\n# .   ##\n## . ??#\n #   ??#\n #######";

/// The boards, after a check that each is true to its claims and has all that `room` shows.
fn filled(game: &str, room: &str, flags: &str) -> Vec<Value> {
    let space = Workspace::default();
    space.write("room.txt", format!("; A comment\r\nCellar\r\n\r\n{}\r\n", room.replace('\n', "\r\n")));
    let run = space.run(&format!("generate {game} --room room.txt --seed 7 --format jsonl {flags}")).exits(0);
    space.pipe(&run.stdout, "validate -").exits(0);
    let records = run.records();
    for record in &records {
        assert_eq!(rows(record).len(), room.lines().count());
        for (shown, made) in room.lines().zip(rows(record)).flat_map(|(shown, made)| shown.chars().zip(made.chars())) {
            let is_kept = match (game, shown) {
                (_, '?') => true,
                ("sokoban", ' ') => made != '#',
                ("sokoban", '.') => ".*+".contains(made),
                ("rush-hour", '.') => made != 'x',
                _ => made == shown,
            };
            assert!(is_kept, "{shown} became {made} in {record}");
        }
    }
    assert_eq!(HashSet::<_>::from_iter(records.iter().map(rows)).len(), records.len());
    records
}

fn rows(record: &Value) -> Vec<&str> {
    record["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

fn count(record: &Value, symbols: &str) -> usize {
    rows(record).concat().matches(|symbol| symbols.contains(symbol)).count()
}

#[test]
fn what_a_room_shows_stays_and_the_rest_is_placed() {
    let as_shown = filled("sokoban", CELLAR, "");
    assert!(as_shown.len() == 10 && as_shown.iter().all(|record| count(record, "$*") == 2));
    assert!(filled("sokoban", CELLAR, "--boxes 3 --count 2").iter().all(|record| count(record, ".*+") == 3));
    filled("sokoban", "#######\n#     #\n# $#  #\n#  @  #\n#     #\n#######", "--boxes 2 --count 3");
    filled("sokoban", &["???????"; 6].join("\n"), "--boxes 2 --count 3");
    // A letter O, whose hole is no part of the room.
    let ring = "#######\n#     #\n# ### #\n# # # #\n# ### #\n#     #\n#######";
    assert!(filled("sokoban", ring, "--boxes 1 --count 2").iter().all(|record| &rows(record)[3][3..4] == "-"));
}

#[test]
fn filters_curves_and_worlds_apply_and_the_pack_remakes_without_the_file() {
    for record in filled("sokoban", CELLAR, "--count 3 --min-moves 20 --max-moves 22") {
        assert!((20..=22).contains(&record["min_moves"].as_u64().unwrap()));
    }
    let scores = filled("sokoban", CELLAR, "--count 4 --curve 5..30");
    assert!(scores[0]["rating"]["score"].as_f64() < Some(15.0) && scores[3]["rating"]["score"].as_f64() > Some(20.0));

    let space = Workspace::default();
    let pack = space.pipe(CELLAR, "generate sokoban --room - --seed 7 --count 3 --threads 1").exits(0).stdout;
    assert_eq!(space.pipe(&pack, "generate --recipe - --threads 3").exits(0).stdout, pack);
    let recipe = "game: sokoban\nseed: 1\nworlds:\n- count: 2\n  room: |\n    ######\n    #   .#\n    ######\n";
    let lanes = space.pipe(recipe, "generate --recipe - --format jsonl").exits(0).records();
    assert!(lanes.iter().all(|record| ["#@$-.#", "#@-$.#", "#-@$.#"].contains(&rows(record)[1])));
}

#[test]
fn the_longest_level_that_a_room_allows_is_found_and_no_longer_one_is_claimed() {
    // Every start, solved by the plain search.
    let room = "######\n#.   #\n#  . #\n##   #\n######";
    let floor = Vec::from_iter(room.char_indices().filter(|&(_, symbol)| " .".contains(symbol)).map(|(at, _)| at));
    let mut starts = String::new();
    for (&first, &second) in floor.iter().flat_map(|first| floor.iter().map(move |second| (first, second))) {
        for &player in floor.iter().filter(|&&player| first < second && player != first && player != second) {
            let symbol = |(at, symbol): (usize, char)| match (at == player, at == first || at == second, symbol) {
                (true, _, '.') => '+',
                (true, ..) => '@',
                (_, true, '.') => '*',
                (_, true, _) => '$',
                _ => symbol,
            };
            starts.extend(room.char_indices().map(symbol).chain("\n\n".chars()));
        }
    }
    let space = Workspace::default();
    let solved = space.pipe(&starts, "solve - --algorithm bfs --format jsonl").records();
    let longest = solved.iter().filter_map(|record| record["min_moves"].as_u64()).max().unwrap();
    let found = filled("sokoban", room, &format!("--boxes-on-goals --count 1 --min-moves {longest}"));
    assert_eq!(found[0]["min_moves"], longest);
    let run =
        space.pipe(room, &format!("generate sokoban --room - --boxes-on-goals --seed 7 --min-moves {}", longest + 1));
    assert!(run.code == 1 && run.stderr.contains(&format!("{longest} moves")), "{}", run.stderr);
}

#[test]
fn a_jam_keeps_its_pieces_and_walls() {
    let board = "..B...\n..B..x\nAAB...\n......\n.CC...\n......";
    for record in filled("rush-hour", board, "--count 3 --min-moves 8 --max-moves 10") {
        assert!((8..=10).contains(&record["min_moves"].as_u64().unwrap()));
        assert_eq!([count(&record, "A"), count(&record, "B"), count(&record, "C"), count(&record, "x")], [2, 3, 2, 1]);
    }
    for record in filled("rush-hour", "x....\n.....\n.....\n.....\n....x", "--count 2 --pieces 7 --max-moves 6") {
        assert_eq!(HashSet::<_>::from_iter(rows(&record).concat().matches(char::is_uppercase)).len(), 7);
    }
}

#[test]
fn a_room_that_will_not_do_gets_its_line_and_cause() {
    let space = Workspace::default();
    for (game, room, flags, code, message) in [
        (
            "sokoban",
            "Open\n\n######\n#    #\n#     \n#    #\n######",
            "",
            1,
            "room.txt:5:6: the room has a gap in its wall",
        ),
        ("sokoban", "######\n# .  #\n### ##", "", 1, "room.txt:3:4: the room has a gap in its wall"),
        ("sokoban", "####\n#  #\n#  #\n####", "", 1, "room.txt:2:2: the room has too little floor"),
        (
            "sokoban",
            "\n######\n#    #\n######",
            "--boxes 3",
            1,
            "room.txt:2: the room has too little floor for 3 boxes",
        ),
        ("sokoban", "######\n#  x #\n######", "", 1, "room.txt:2:4: the room has an unknown character 'x'"),
        ("sokoban", CELLAR, "--boxes 1", 1, "the room shows 2 goals, more than --boxes 1"),
        ("sokoban", CELLAR, "--style crafted", 2, "--room gives the board, so --style does not go with it"),
        ("sokoban", CELLAR, "--revision 1", 2, "came after revision 1"),
        ("sokoban", CELLAR, "-o room.txt", 2, "would replace the room"),
        ("sokoban", &format!("{CELLAR}\n\n{CELLAR}"), "", 2, "room.txt:9: a second board begins here"),
        ("rush-hour", "....\nAA.x\n....", "", 1, "room.txt:2:4: the room is stuck"),
    ] {
        space.write("room.txt", room);
        let run = space.run(&format!("generate {game} --room room.txt --seed 7 {flags}")).exits(code);
        assert!(run.stderr.contains(message), "{message}\n{}", run.stderr);
    }
}
