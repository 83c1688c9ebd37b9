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
