//! Reading, writing and validating.

mod choices;
mod klotski;
mod legends;
mod other_programs;
mod own_fields;
mod rules;
mod tiled;

use levelsmith::format::{Entry, Format, ReadOptions, Reader, Writer, schema};
use levelsmith::pack::Header;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Workspace;

const SOKOBAN: &str = include_str!("../../levels/sokoban.xsb");
const JAMS: &str = include_str!("../../levels/rush-hour.txt");
const CORRIDOR: &str = "######\n#@$ .#\n######\n";

fn read(bytes: &[u8]) -> (Header, Vec<Entry>) {
    let reader = Reader::new(bytes, "test", &ReadOptions::default()).unwrap();
    (reader.header().clone(), reader.map(Result::unwrap).collect())
}

/// Why `text`, or else its first level, is refused, with the help.
fn complaint(text: &str) -> String {
    let first = Reader::new(text.as_bytes(), "test", &ReadOptions::default()).and_then(|mut file| file.next().unwrap());
    match first.map(|entry| entry.puzzle.unwrap_err()) {
        Ok(finding) => format!("{finding}; {}", finding.help.as_deref().unwrap_or("")),
        Err(error) => error.message,
    }
}

/// `None` if the format holds none of the levels.
fn write(format: Format, header: &Header, entries: &[Entry]) -> Option<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), format, header).ok()?;
    entries.iter().try_for_each(|entry| writer.write(&entry.record)).ok()?;
    writer.finish().ok()
}

fn ids(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.puzzle.as_ref().unwrap().id().to_string()).collect()
}

#[test]
fn the_published_schema_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pack.schema.json");
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, schema()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == schema(), "run this test with UPDATE_SCHEMA=1");
}

#[test]
fn line_ends_encodings_and_pasting_change_nothing() {
    for text in [SOKOBAN, JAMS] {
        let variants: [Vec<u8>; 5] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}\u{1a}").into(),
            format!("```text\n{}```\n", text.replace(' ', "\u{a0}")).into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        let records = |bytes: &[u8]| read(bytes).1.into_iter().map(|entry| entry.record).collect::<Vec<_>>();
        variants.iter().for_each(|variant| assert_eq!(records(variant), records(text.as_bytes())));
    }
}

#[test]
fn broken_levels_are_all_reported_with_their_places() {
    let run = Workspace::default().pipe(include_str!("../../levels/broken/sokoban.xsb"), "validate -").exits(1);
    for part in [
        "2 boxes but 1 goal",
        "<stdin>:7:4",
        "dead square",
        "move 2 (u)",
        "0 solved, 1 unsolvable, 0 unknown, 3 invalid",
    ] {
        assert!(run.stderr.contains(part), "{part} is not in {}", run.stderr);
    }
}

#[test]
fn false_claims_make_a_level_invalid() {
    let board = r#######""board":["######","#@$-.#","######"]"#######;
    let validate =
        |claim: &str| Workspace::default().pipe(&format!("{{{board},{claim}}}"), "validate - --format jsonl");
    assert_eq!(validate(r#""min_moves":2,"min_pushes":2,"solution":"2r""#).exits(0).records()[0]["solution"], "RR");
    for claim in [
        r#""min_moves":3"#,
        r#""min_pushes":1"#,
        r#""lower_bound":3"#,
        r#""solution":"R""#,
        r#""status":"unsolvable""#,
        r#""id":"0123456789abcdef","game":"sokoban""#,
        r#""rating":{"score":99,"tier":"expert"}"#,
    ] {
        assert_eq!(validate(claim).exits(1).records()[0]["status"], "invalid", "{claim}");
    }
}

#[test]
fn warnings_fail_only_under_strict() {
    let text = format!("{CORRIDOR}\nSolution\nRlrR\n\n######\n#. $@#\n######\n");
    let run = Workspace::default().pipe(&text, "validate -").exits(0);
    assert!(run.stderr.contains("not optimal") && run.stderr.contains("duplicate of level 1"), "{}", run.stderr);
    Workspace::default().pipe(&text, "validate --strict -").exits(1);
}

#[test]
fn rows_that_yaml_drops_and_newer_packs_are_refused_by_name() {
    let refusal = |text: &str, code| Workspace::default().pipe(text, "validate -").exits(code).stderr;
    assert!(refusal("levels:\n  - board:\n      - #####\n      - #@$.#\n", 1).contains("takes for a comment"));
    assert!(
        refusal("levels:\n  - board: |\n       ####\n      #@$.#\n      #####\n", 1).contains("takes for a comment")
    );
    assert!(refusal("format: 3\nlevels:\n  - shape: round\n", 2).contains("format version 3"));
}

#[test]
fn a_failed_conversion_leaves_the_old_file_and_a_good_one_may_replace_its_input() {
    let workspace = Workspace::default();
    workspace.write("a.xsb", CORRIDOR);
    workspace.pipe(JAMS, "convert - -o a.xsb").exits(1);
    workspace.run("convert a.xsb -o a.xsb").exits(0);
    assert_eq!(workspace.read("a.xsb"), CORRIDOR);
    assert_eq!(std::fs::read_dir(workspace.path("")).unwrap().count(), 1);
}

#[test]
fn the_example_jams_pass_strict() {
    Workspace::default().pipe(JAMS, "validate --strict -").exits(0);
}

#[test]
fn a_stray_quote_in_csv_hides_no_row() {
    let titles = |rows: &str| -> Vec<String> {
        let text = format!("title, board\n{}", rows.replace('B', "#####|#@$.#|#####"));
        read(text.as_bytes()).1.into_iter().map(|entry| entry.record.title.unwrap()).collect()
    };
    assert_eq!(titles("5\" nail, B\n\"a, \"\"b\"\"\nc\", B\n6\" nail, B\n"), ["5\" nail", "a, \"b\"\nc", "6\" nail"]);
    let run = Workspace::default().pipe("title,board\n\"a,#\nb,#\n\"c,#\n", "validate -").exits(2);
    assert!(run.stderr.contains("<stdin>:2: a quote"), "{}", run.stderr);
}

#[test]
fn csv_cells_past_the_last_column_are_kept() {
    let entries = read(b"board,title\n#####|#@$.#|#####,Hello, world\n").1;
    assert_eq!(entries[0].record.own.get("column_3"), Some("world".into()));
}

#[test]
fn blank_lines_inside_a_board_are_dropped_or_named() {
    let clean = ids(&read(CORRIDOR.as_bytes()).1);
    for text in [CORRIDOR.replace('\n', "\n\n"), CORRIDOR.replacen('\n', "\n\n", 1)] {
        let entries = read(text.as_bytes()).1;
        assert_eq!(ids(&entries), clean);
        assert!(entries[0].remarks[0].message.contains("line 2"));
    }
    let under_rule = read(format!("######\n\n{CORRIDOR}").as_bytes()).1;
    assert_eq!(under_rule[0].record.board.len(), 3);
    let run = Workspace::default().pipe("######\n#@$ .#\n\n#  $ #\n######\n", "validate -").exits(1);
    assert!(run.stderr.contains("delete line 3"), "{}", run.stderr);
}

#[test]
fn blank_lines_inside_a_square_grid_are_dropped_but_two_flat_grids_stay_apart() {
    let grid = "BB.C\nAA.C\n.D..\n.D..\n";
    for text in [grid.replace('\n', "\n\n"), grid.replace("A.C\n", "A.C\n\n")] {
        assert_eq!(ids(&read(text.as_bytes()).1), ids(&read(grid.as_bytes()).1));
    }
    assert_eq!(read(b"BB.C\nAA.C\n\n.BB.\nAA..\n").1.len(), 2);
}

#[test]
fn a_sokoban_level_is_recognised_at_every_width_and_with_every_floor() {
    for width in 5..70 {
        for floor in [" ", "-", "_"] {
            let (wall, hall) = ("#".repeat(width), format!("#{}#\n", floor.repeat(width - 2)).repeat(width % 4));
            let text = format!("{wall}\n{hall}#@$.{}#\n{wall}\n", floor.repeat(width - 5));
            let (_, entries) = read(text.as_bytes());
            assert!(matches!(&entries[..], [Entry { puzzle: Ok(levelsmith::Puzzle::Sokoban(_)), .. }]), "{text}");
        }
    }
}

#[test]
fn a_mistyped_solution_is_a_warning() {
    let run = Workspace::default().pipe(&format!("{CORRIDOR}Solution: RlxrR\n"), "validate --strict -").exits(1);
    assert!(run.stderr.contains("no move"), "{}", run.stderr);
}

#[test]
fn a_file_that_is_rewritten_keeps_its_saved_games() {
    let workspace = Workspace::default();
    workspace.write("a.sok", format!("{CORRIDOR}\nSaved game\nRl\n"));
    for command in ["validate", "solve", "rate", "filter", "filter --min-moves 1 --sort score", "convert"] {
        workspace.run(&format!("{command} a.sok -o a.sok")).exits(0);
        assert!(workspace.read("a.sok").contains("Saved game\nRl\n"), "{command}");
    }
}

#[test]
fn a_file_is_not_rewritten_at_the_cost_of_a_level() {
    let workspace = Workspace::default();
    let text = format!("{CORRIDOR}\n#####\n#@$$#\n#####\n");
    workspace.write("a.sok", &text);
    for command in ["validate", "solve", "rate", "filter", "convert"] {
        let run = workspace.run(&format!("{command} a.sok -o a.sok")).exits(1);
        assert!(run.stderr.contains("so as not to lose level 2, which is malformed"), "{}", run.stderr);
    }
    for command in ["validate", "solve", "rate", "filter", "convert"] {
        workspace.run(&format!("{command} a.sok --level 1 -o a.sok")).exits(2);
    }
    workspace.write("b.sok", CORRIDOR);
    workspace.run("filter b.sok --exclude a.sok -o a.sok").exits(2);
    assert_eq!(workspace.read("a.sok"), text);
}

#[test]
fn a_rewritten_file_keeps_a_stored_solution_that_is_better_in_some_way() {
    let workspace = Workspace::default();
    workspace.run("generate sokoban --seed 7 --count 10 --min-moves 40 -o pack.jsonl").exits(0);
    let before = workspace.run("convert pack.jsonl --format jsonl").records();
    let run = workspace.run("solve pack.jsonl --algorithm bfs --state-limit 1 -o pack.jsonl").exits(1);
    assert!(run.stderr.contains("the stored solution of level 1"), "{}", run.stderr);
    workspace.run("solve pack.jsonl --optimize pushes -o pack.jsonl").exits(0);
    let after = workspace.run("convert pack.jsonl --format jsonl").records();
    assert!(
        before.iter().zip(&after).all(|(old, new)| ["min_moves", "rating"].iter().all(|&key| old[key] == new[key]))
    );
    let length = |record: &serde_json::Value| record["solution"].as_str().unwrap().len();
    let longer: Vec<_> = before.iter().zip(&after).filter(|(old, new)| length(new) > length(old)).collect();
    assert!(!longer.is_empty());
    for (old, new) in longer {
        assert_eq!(new["saved_games"][0]["moves"], old["solution"]);
    }
}

#[test]
fn a_rewritten_file_keeps_its_format_and_all_that_was_typed() {
    let workspace = Workspace::default();
    workspace.write("jam.txt", "Title: Kerb\n..B.\nAAB.\n....\n....\n");
    workspace.run("solve jam.txt -o jam.txt").exits(0);
    let solved = workspace.read("jam.txt");
    assert!(solved.contains("Kerb") && solved.contains("\nAAB.\n") && solved.contains("B+2 A+2"), "{solved}");
    let run = workspace.run("convert jam.txt --format lines -o jam.txt").exits(1);
    assert!(run.stderr.contains("so as not to lose the pack title"), "{}", run.stderr);
    assert_eq!(workspace.read("jam.txt"), solved);

    workspace.write("cars.csv", "car,orientation,col,row,length\nX,H,1,3,2\n");
    workspace.run("solve cars.csv --size 6x6 -o cars.csv").exits(2);

    workspace.write("a.yaml", "game: sokoban\nlevels:\n- board: ['######', '#@$-.#', '######']\n  solution: R\n");
    workspace.run("solve a.yaml -o a.yaml").exits(0);
    let record = &workspace.run("convert a.yaml --format jsonl").records()[0];
    assert_eq!(
        (&record["solution"], &record["notes"][0]),
        (&"RR".into(), &"Moves that do not solve this board: R".into())
    );
}

#[test]
fn a_text_file_may_hold_both_games() {
    let titled = |text: &str| -> Vec<_> {
        read(text.as_bytes()).1.into_iter().map(|entry| (entry.record.title, entry.record.board)).collect()
    };
    let broken = [include_str!("../../levels/broken/sokoban.xsb"), include_str!("../../levels/broken/rush-hour.txt")];
    for parts in [[JAMS, broken[0], JAMS], [SOKOBAN, broken[1], SOKOBAN], [CORRIDOR, "ooBoAABooooooooo\n", CORRIDOR]] {
        let apart: Vec<_> = parts.iter().flat_map(|part| titled(part)).collect();
        assert_eq!(titled(&parts.join("\n")), apart);
    }
    let (workspace, both) = (Workspace::default(), format!("{JAMS}\n{SOKOBAN}"));
    workspace.write("both.txt", &both);
    workspace.run("convert both.txt -o both.txt").exits(1);
    assert_eq!(workspace.read("both.txt"), both);
    assert_eq!(workspace.run("convert both.txt --game sokoban --format jsonl").records().len(), titled(SOKOBAN).len());
}

#[test]
fn words_beside_a_board_or_a_slip_in_it_hide_no_level() {
    let second = |line: &str| {
        let text = format!("ooBoAABooooooooo\n{}\nooBoAABoooooooox\n", line.replace('%', "oooBAAoBoooooooo"));
        let mut entries = read(text.as_bytes()).1;
        assert!(entries.len() == 3 && entries[2].puzzle.is_ok(), "{text}");
        entries.remove(1)
    };
    for (line, note, moves) in
        [("% hard", "hard", None), ("% 3 stars", "3 stars", None), ("02 % 7 so hard", "so hard", Some(2))]
    {
        let entry = second(line);
        assert!(entry.puzzle.is_ok());
        assert_eq!((entry.record.notes, entry.record.min_moves), (vec![note.to_owned()], moves));
    }
    assert!(second("oooBAAoBooooooo").puzzle.is_err());
    assert!(second("% ooBoAABooooooooo").remarks[0].message.contains("not read as a level"));
}

#[test]
fn titles_banners_and_quoted_boards_stay_text() {
    let grid = "..B.\nAAB.\n....\n....\n";
    for (board, text) in [
        (CORRIDOR, "XX."),
        (CORRIDOR, "XXX...................... 30 levels"),
        (CORRIDOR, "AAAAAAAAAAAAAAAAAAAAAH..."),
        (CORRIDOR, "X...X\n.X.X.\n..X..\n"),
        (CORRIDOR, "Inspired by ooBoAABooooooooo"),
        (grid, "########\n# $$$$ #\n########\n"),
        (grid, "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"),
        (grid, "Source: ooBoAABooooooooo\n"),
        (grid, "##############\n# me@foo.org #\n##############\n"),
    ] {
        assert_eq!(ids(&read(format!("{board}\n{text}\n{board}").as_bytes()).1).len(), 2, "{text}");
    }
}

#[test]
fn a_rewrite_keeps_comments_or_refuses() {
    let workspace = Workspace::default();
    let fill = |text: &str, comment: &str| {
        let rows = "<L>#####</L><L>#@$.#</L><L>#####</L>";
        text.replace("ROWS", rows).replace('B', "\"#####|#@$.#|#####\"").replace('%', comment)
    };
    for (name, text, comment) in [
        ("a.yaml", "%levels:\n- board: B\n", "# by Ann\n"),
        ("a.yaml", "levels:\n%- board: B\n", "# by Ann\n"),
        ("a.yaml", "levels:\n- title: '#1'%\n  board: |\n    #####\n    #@$.#\n    #####\n", " # by Ann"),
        ("a.yaml", "levels: [{board: B}]%\n", " # by Ann"),
        ("a.json", "[%{\"board\": B}]", "/* by Ann */"),
        ("a.jsonl", "{\"board\": B}\n%", "# by Ann\n"),
        ("a.csv", "%title,board\nOne,B\n", "by Ann\n"),
        ("a.sok", "::::\n%#####\n#@$.#\n#####\n", ":: by Ann\n"),
        ("a.slc", "<SokobanLevels>%<Level>ROWS</Level></SokobanLevels>", "<!-- by Ann -->"),
        ("a.slc", "<SokobanLevels><Level%>ROWS</Level></SokobanLevels>", " Comment='hard'"),
        ("a.slc", "<SokobanLevels><Level>ROWS%</Level></SokobanLevels>", "<Hint>R</Hint>"),
    ] {
        workspace.write(name, fill(text, comment));
        let run = workspace.run(&format!("solve {name} -o {name}"));
        if run.code == 0 {
            assert!(["by Ann", "R"].iter().all(|part| workspace.read(name).contains(part)), "{}", workspace.read(name));
        } else {
            assert!(run.exits(1).stderr.contains("so as not to lose"), "{text}");
            assert_eq!(workspace.read(name), fill(text, comment));
        }
        workspace.write(name, fill(text, ""));
        workspace.run(&format!("convert {name} -o {name}")).exits(0);
    }
}

#[test]
fn a_file_without_an_extension_keeps_its_format() {
    let workspace = Workspace::default();
    workspace.run("generate rush-hour --format grid --seed 1 --count 2 -o jams").exits(0);
    let before = workspace.read("jams");
    workspace.run("filter jams --dedupe -o jams").exits(0);
    assert_eq!(workspace.read("jams"), before);
}

#[test]
fn unknown_parts_of_an_xml_collection_become_notes() {
    let level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    let text = format!(
        "<SokobanLevels><LevelCollection License='MIT'><Hint>go</Hint>{level}</LevelCollection></SokobanLevels>"
    );
    assert_eq!(read(text.as_bytes()).0.notes, ["License: MIT", "Hint: go"]);
}

#[test]
fn validate_writes_no_file_when_an_input_is_unreadable() {
    let workspace = Workspace::default();
    workspace.write("a.sok", CORRIDOR);
    workspace.run("validate a.sok missing.sok -o report.jsonl").exits(2);
    assert!(!workspace.path("report.jsonl").exists());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn levels_and_credits_survive_every_format_that_holds_them(
        text in "[#@$=<&\"';:|a-dlur0-9é]([#@$.<&\"';:, a-dlur0-9é]{0,10}[#$.>\"a-z])?",
        source in prop::sample::select(vec![SOKOBAN, JAMS]),
    ) {
        let (mut header, mut entries) = read(source.as_bytes());
        (header.title, header.notes) = (Some(text.clone()), vec![text.clone()]);
        (entries[1].record.title, entries[1].record.author) = (Some(text.clone()), Some(text.clone()));
        let written: Vec<_> = Format::ALL.iter().filter(|&&format| format != Format::Pddl).filter_map(|&format| Some((format, write(format, &header, &entries)?))).collect();
        prop_assert!(written.len() >= 7);
        for (format, bytes) in written {
            let (new_header, new) = read(&bytes);
            prop_assert_eq!(ids(&new), ids(&entries), "{}", format);
            if !matches!(format, Format::Boxoban | Format::Lines | Format::Text) {
                prop_assert_eq!(&new_header, &header, "{}", format);
                prop_assert_eq!((&new[1].record.title, &new[1].record.author), (&header.title, &header.title), "{}", format);
            }
        }
    }

    #[test]
    fn no_damage_to_a_file_makes_a_reader_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..8),
        source in prop::sample::select(vec![SOKOBAN, JAMS]),
    ) {
        let (header, entries) = read(source.as_bytes());
        let lists = [b"car,orientation,col,row,length\nX,H,1,3,2\n".to_vec(), b"Jam\n6\n0 2 h 2\n.\n".to_vec()];
        for mut bytes in Format::ALL.iter().filter_map(|&format| write(format, &header, &entries).or_else(|| write(format, &header, &entries[..1]))).chain(lists) {
            let length = bytes.len();
            edits.iter().for_each(|(at, byte)| bytes[at.index(length)] = *byte);
            let found = Reader::new(&bytes[..], "test", &ReadOptions::default()).into_iter().flatten().flatten();
            prop_assert!(found.enumerate().all(|(at, entry)| entry.record.index == at + 1));
        }
    }
}
