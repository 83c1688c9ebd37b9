//! Every file gives its published count and verdicts.

use levelsmith::format::{ReadOptions, Reader};

use crate::{corpus, records};

#[test]
fn every_file_has_its_count_and_its_malformed_levels() {
    let files: &[(&str, usize, &[usize])] = &[
        ("sokoban/levels/microban1.xsb", 155, &[]),
        ("sokoban/levels/microban3.xsb", 101, &[]),
        ("sokoban/levels/sasquatch1.xsb", 50, &[]),
        ("sokoban/levels/xsokoban.xsb", 90, &[]),
        ("sokoban/levels/boxoban-hard-000.txt", 1000, &[]),
        ("sokoban/levels/yasgen.sok", 28, &[]),
        ("sokoban/levels/sokevo.sok", 107, &[]),
        ("sokoban/files/microban.txt", 155, &[]),
        ("sokoban/files/picokosmos.sok", 20, &[]),
        ("sokoban/files/original-and-extra.sok", 91, &[]),
        ("sokoban/files/boxworld.xsb", 100, &[]),
        ("sokoban/files/magic-sokoban-7.txt", 79, &[64]),
        ("sokoban/files/essai.slc", 7, &[]),
        ("sokoban/files/sharpen.slc", 149, &[133]),
        ("sokoban/files/jsoko-empty-rows.sok", 9, &[5]),
        ("sokoban/files/jsoko-parsing.sok", 12, &[10]),
        ("rush-hour/levels/database-18k.txt", 18_068, &[]),
        ("rush-hour/levels/forty.txt", 40, &[]),
        ("rush-hour/levels/thinkfun.txt", 40, &[]),
        ("rush-hour/files/jams.txt", 40, &[]),
        ("rush-hour/files/Rushhour9x9_4.csv", 1, &[]),
        ("rush-hour/files/Rushhour9x9_5.csv", 1, &[]),
        ("rush-hour/files/Rushhour9x9_6.csv", 1, &[]),
        ("rush-hour/files/Rushhour12x12_7.csv", 1, &[]),
    ];
    for &(file, count, malformed) in files {
        let entries: Vec<_> =
            Reader::open(corpus(file), &ReadOptions::default()).unwrap().map(Result::unwrap).collect();
        let found: Vec<_> =
            entries.iter().filter(|entry| entry.puzzle.is_err()).map(|entry| entry.record.index).collect();
        assert_eq!((entries.len(), &found[..]), (count, malformed), "{file}");
    }
}

fn fewest_moves(file: &str) -> Vec<u64> {
    let (code, levels) = records("validate --time-limit 600", &format!("rush-hour/{file}"));
    assert_eq!(code, 0, "{file}");
    levels.iter().map(|level| level["min_moves"].as_u64().unwrap()).collect()
}

#[test]
fn every_rush_hour_convention_gives_the_published_optimum() {
    for (file, moves) in [
        ("Rushhour6x6_1.csv", 21),
        ("Rushhour6x6_2.csv", 15),
        ("Rushhour6x6_3.csv", 33),
        ("zero-based.csv", 49),
        ("grid.txt", 4),
        ("exit-right.txt", 5),
        ("exit-left.txt", 33),
        ("exit-bottom.txt", 57),
        ("exit-top.txt", 5),
    ] {
        assert_eq!(fewest_moves(&format!("files/{file}")), [moves], "{file}");
    }
    assert_eq!(fewest_moves("files/jams.txt"), fewest_moves("levels/thinkfun.txt"));
}

/// The fewest moves of each level of a file among the small cases, or else all that `validate` says of it.
fn outcome(file: &str, flags: &str) -> Result<Vec<u64>, String> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_levelsmith"));
    command.args(["validate", "--format", "jsonl"]).args(flags.split_whitespace());
    let output = command.arg(corpus(&format!("../cases/{file}"))).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    Ok(records.map(|record| record.unwrap()["min_moves"].as_u64().unwrap()).collect())
}

#[test]
fn each_case_is_read_as_it_is_meant_or_names_the_flag_that_does_that() {
    let cases: &[(&str, &str, &[u64])] = &[
        ("grouped.json", "", &[11, 2]),
        ("vehicles.json", "", &[4]),
        ("solution-list.json", "", &[2]),
        ("jam-on-one-line.txt", "", &[4]),
        ("marked-exit.txt", "", &[4]),
        ("red-car-not-a.txt", "--target R", &[4]),
        ("rows-from-zero.json", "--count-from 0", &[2]),
        ("open-edge.txt", "--edge-is-wall", &[4]),
        ("matrix.json", "--legend 0=floor,1=wall,2=goal,3=box,5=player", &[11, 2]),
        ("outside-symbol.txt", "--legend 0=wall,1=wall,2=floor,3=goal,4=box,5=player", &[11]),
        ("question-goals.txt", "--legend ?=goal", &[11]),
        ("swapped-legend.txt", "--legend O=box,P=player,X=goal", &[11]),
    ];
    for &(file, flags, moves) in cases {
        let file = format!("read/{file}");
        assert_eq!(outcome(&file, flags).as_deref(), Ok(moves), "{file}");
        if !flags.is_empty() {
            let said = outcome(&file, "").unwrap_err();
            assert!(said.replace('\'', "").contains(flags), "{said}");
        }
    }
    for (file, flags, moves) in [
        ("matrix.json", "--legend 1023456", &[11, 2][..]),
        ("numbered-cars.csv", "--target 0 --legend -1=empty", &[4]),
        ("outside-symbol.txt", "--legend 0=outside,1=wall,2=floor,3=goal,4=box,5=player", &[11]),
    ] {
        assert_eq!(outcome(&format!("read/{file}"), flags).as_deref(), Ok(moves), "{file}");
    }
    assert!(outcome("read/swapped-legend.txt", "").unwrap_err().contains("takes O=goal"));
}

#[test]
fn cars_without_a_header_are_read_with_the_one_that_is_offered() {
    let (header, file) = ("car,col,row,orientation,length", "read/sized-cars.csv");
    assert!(
        outcome(file, "").unwrap_err().contains(&format!(":2: a list of cars needs the header line {header} above"))
    );
    let text = std::fs::read_to_string(corpus(&format!("../cases/{file}"))).unwrap().replacen(
        '\n',
        &format!("\n{header}\n"),
        1,
    );
    let entry = Reader::new(text.as_bytes(), file, &ReadOptions::default()).unwrap().next().unwrap().unwrap();
    assert_eq!(entry.check(&levelsmith::Limits::default(), 1).record.min_moves, Some(4));
}

#[test]
fn the_nearest_repair_is_a_puzzle() {
    let (_, repaired) = records("improve --edits 5", "../cases/read/repair-zero.xsb");
    assert!(!repaired.is_empty() && repaired.iter().all(|level| level["min_moves"].as_u64() > Some(0)), "{repaired:?}");
}

#[test]
fn every_map_holds_the_level_that_tiled_shows() {
    for map in ["base", "top-left", "centre", "offset", "template", "hidden", "isometric"] {
        let (code, levels) = records("validate", &format!("../cases/tiled/{map}.tmx"));
        // The objects of the isometric map are 2, 4 and 5 tile heights along, which is where tmxrasterizer draws them.
        let middle = if map == "isometric" { "#-@-$.#" } else { "#@$-.-#" };
        let room = serde_json::json!(["#######", "#-----#", middle, "#-----#", "#######"]);
        assert_eq!((code, &levels[0]["board"]), (0, &room), "{map}");
    }
}

#[test]
fn a_repeated_key_is_refused() {
    for file in ["keep/two-levels-keys.json", "keep/two-boards.jsonl"] {
        assert!(outcome(file, "").unwrap_err().contains("appears twice"), "{file}");
    }
}
