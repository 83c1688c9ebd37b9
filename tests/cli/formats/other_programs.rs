//! Files as other programs write them, and as they read ours.

use levelsmith::format::{Format, ReadOptions, Reader, read_recipe};
use levelsmith::pack::Header;

use super::{CORRIDOR, complaint, ids, read, write};
use crate::Workspace;

const ROWS: &str = r#######"["######","#@$-.#","######"]"#######;

fn rewritten(text: &str, format: Format) -> String {
    let (header, entries) = read(text.as_bytes());
    String::from_utf8(write(format, &header, &entries).unwrap()).unwrap()
}

#[test]
fn a_board_in_unknown_symbols_is_a_broken_level_and_a_banner_is_none() {
    for other in ["######\n#m  g#\n# cc #\n#  g #\n######", "#######\n#mcgcg#\n#######", "WWWWW\nWmcgW\nWWWWW"] {
        let entries = read(format!("{CORRIDOR}\n{other}\n\n{CORRIDOR}").as_bytes()).1;
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.puzzle.is_ok())), [true, false, true], "{other}");
    }
    for banner in ["#########\n# Set 2 #\n#########", "**********\n* No. 12 *\n**********"] {
        assert_eq!(read(format!("{CORRIDOR}\n{banner}\n\n{CORRIDOR}").as_bytes()).1.len(), 2, "{banner}");
    }
}

#[test]
fn frames_quotes_and_spaces_between_cells_are_no_part_of_a_board() {
    for text in [
        "|######|\n|#@$ .#|\n|######|\n",
        "LEVEL = (\n    '######',\n    '#@$ .#',\n    '######'\n)\n",
        "# # # # # #\n# @ $   . #\n# # # # # #\n",
    ] {
        assert_eq!(read(text.as_bytes()).1[0].record.board, ["######", "#@$-.#", "######"], "{text}");
    }
}

#[test]
fn a_piece_that_is_already_out_is_not_taken_for_the_target() {
    assert!(complaint("..AA\nrrB.\n..B.\n....\n").contains("`target`; it could be r"));
    assert!(complaint("...A\nrr.A\n....\n....\n").contains("`target`, such as r"));
    assert_eq!(read(b"..AA\n.B..\n.B..\n....\n").1[0].record.target.as_deref(), Some("A"));
}

#[test]
fn one_jam_is_the_same_however_its_cars_are_listed() {
    let clean = ids(&read(b"......\n..B...\nXXB...\n......\n......\n......\n").1);
    for text in [
        "000000\n00B000\nXXB000\n000000\n000000\n000000\n",
        "------\n--B---\nXXB---\n------\n------\n------\n",
        r#"[{"car":"X","orientation":"H","col":1,"row":3,"length":2},
            {"length":2,"car":"B","orientation":"V","col":3,"row":2}]"#,
    ] {
        assert_eq!(ids(&read(text.as_bytes()).1), clean, "{text}");
    }
    assert!(complaint("X;H;1;3;2\nB;V;3;2;2\n").contains("header line car;orientation;col;row;length"));
}

#[test]
fn a_count_may_follow_its_move() {
    let board = "########\n#@ $  .#\n########\n";
    for moves in ["rR3", "r3R", "r1R3"] {
        let entries = read(format!("{board}Solution\n{moves}\n").as_bytes()).1;
        assert_eq!(entries[0].record.solution.as_deref(), Some("rRRR"), "{moves}");
    }
}

#[test]
fn a_saved_game_keeps_its_title() {
    for title in ["Solution: fast #2", "Solution (moves: 2)"] {
        let text = format!("{CORRIDOR}\n{title}\nRR\n");
        assert_eq!(rewritten(&text, Format::Sok), text);
    }
}

#[test]
fn a_board_in_a_note_is_no_board_to_a_reader_that_knows_no_comments() {
    let text = format!("{CORRIDOR}Comment:\n#####\n#.$@#\n;#####\nComment-End:\n");
    let (header, mut entries) = read(text.as_bytes());
    entries[0].record.notes = ["#####", "#.$@#", ";#####"].map(String::from).into();
    let written = String::from_utf8(write(Format::Sok, &header, &entries).unwrap()).unwrap();
    assert_eq!(written.lines().filter(|line| line.starts_with('#')).count(), 3);
    assert_eq!(read(written.as_bytes()).1[0].record.notes, entries[0].record.notes);
}

#[test]
fn credits_are_found_on_any_line_and_those_of_a_second_pack_stay_with_their_level() {
    let credited =
        |title: &str| format!("{{\"board\":{ROWS},\"pack\":{{\"title\":\"{title}\",\"author\":\"Ann\"}}}}\n");
    let text = format!("{{\"board\":{ROWS}}}\n{}{}", credited("Loft"), credited("Yard"));
    let (header, entries) = read(text.as_bytes());
    assert_eq!((header.title.as_deref(), header.author.as_deref()), (Some("Loft"), Some("Ann")));
    assert!(entries[1].record.notes.is_empty());
    assert_eq!(entries[2].record.notes, ["pack title: Yard", "pack author: Ann"]);
    let table = rewritten(&text, Format::Csv);
    let rows: Vec<&str> = table.lines().collect();
    assert_eq!(read([rows[0], rows[2], rows[1]].join("\n").as_bytes()).0, header);
}

#[test]
fn no_line_of_a_csv_cell_is_a_formula_and_every_title_reads_back() {
    for title in ["\n=2*2", "a\n@b", "'\n'-c", "nul\0"] {
        let (header, mut entries) = read(CORRIDOR.as_bytes());
        entries[0].record.title = Some(title.to_owned());
        let table = String::from_utf8(write(Format::Csv, &header, &entries).unwrap()).unwrap();
        assert!(!table.contains('\0') && !table.lines().any(|line| line.starts_with(['=', '@', '-'])), "{table}");
        assert_eq!(read(table.as_bytes()).1[0].record.title.as_deref(), Some(title));
    }
}

#[test]
fn a_later_field_gets_a_column_only_where_it_is_used() {
    let columns = |fields: &str| rewritten(&format!("{{\"board\":{ROWS}{fields}}}"), Format::Csv);
    assert!(columns("").lines().next().unwrap().ends_with(",saved_games,pack"));
    let table = columns(r#","split":"test","rating":{"score":1.0,"tier":"beginner","revision":2}"#);
    let record = read(table.as_bytes()).1.remove(0).record;
    assert_eq!((record.split, record.rating.unwrap().revision), (Some(levelsmith::Split::Test), Some(2)));
}

#[test]
fn yaml_is_read_as_other_programs_and_people_write_it() {
    let clean = ids(&read(b"  ####\n###  #\n#@ $.#\n######\n").1);
    let rows = "'--####', '###--#', '#@-$.#', '######'";
    for text in [
        "levels:\n- board:\n  - --####\n  - '###--#'\n  - '#@-$.#'\n  - '######'\ntitle: 1.10\n".to_owned(),
        format!("title: &t \"1.10\"\nlevels:\n  - title: *t\n    board: [{rows}]\n"),
        format!("title: 1.10\nlevels:\n- board: [{rows}]\n...\n"),
        format!("title: 1.10\nlevels:\n-\n  board: [\n  {rows}\n]\n"),
        format!("levels: [\n{{board: [{rows}]}}\n]\ntitle: 1.10\n"),
        format!("title: &t 1.10\nlevels:\n- title: *t\n  board: [\n{rows}]\n"),
        // Each of these is refused by one of the two parsers.
        format!("title: '1.10'#tight\nlevels:\n- board: [{rows}]\n"),
        "title: 1.10\nlevels:\n- board: [[-, -, '#', '#', '#', '#'], '###--#', '#@-$.#', '######']\n".to_owned(),
        format!("title: 1.10\nlevels:\n\t# the first\n- board: [{rows}]\n"),
        format!("title: &pack.title 1.10\nlevels:\n- title: *pack.title\n  board: [{rows}]\n"),
    ] {
        let (header, entries) = read(text.as_bytes());
        assert_eq!((header.title.as_deref(), ids(&entries)), (Some("1.10"), clean.clone()), "{text}");
    }
}

#[test]
fn a_slip_in_one_yaml_level_leaves_the_others_and_their_lines() {
    for slip in [
        "title: \"open",
        "title: [a",
        "title: a\n    title: b",
        "title: a: b",
        "title: *nothing",
        "title: a\n author: b",
        "title: a\nboard: b",
    ] {
        let level = format!("  - board: {ROWS}\n");
        let text = format!("levels:\n{level}{level}    {slip}\n{level}title: Late\n");
        let (header, entries) = read(text.as_bytes());
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.puzzle.is_ok())), [true, false, true], "{text}");
        assert_eq!((header.title.as_deref(), entries[2].source.start().line), (Some("Late"), text.lines().count() - 1));
    }
}

#[test]
fn aliases_that_multiply_are_refused() {
    let (wide, many) = ("abcdefgh,".repeat(3000), "*a,".repeat(3000));
    // The second layout is one for the lenient parser.
    for start in ["", "z: [\n1]\n"] {
        let text = format!("{start}a: &a [{wide}]\nb: [{many}]\nlevels:\n- board: {ROWS}\n");
        assert!(complaint(&text).contains("aliases expand past the limit"));
    }
}

#[test]
fn large_files_give_their_first_level_before_their_end_is_read() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("read too far"))
        }
    }
    let slc = "<Level>\n<L>#####</L><L>#@$.#</L><L>#####</L></Level>\n".repeat(40_000);
    for text in [format!("<SokobanLevels>\n{slc}"), format!("{{\"board\":{ROWS}}}\n")] {
        let input = std::io::Read::chain(text.as_bytes(), Broken);
        assert!(Reader::new(input, "test", &ReadOptions::default()).unwrap().next().unwrap().unwrap().puzzle.is_ok());
    }
}

#[test]
fn an_slc_file_has_a_copyright_and_keeps_its_contacts_in_place() {
    let level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    let head = "<Description>Hi</Description>\n  <Email>a@example.org</Email>\n  <Url>example.org</Url>\n  ";
    let text = format!("<SokobanLevels>{head}<LevelCollection>{level}</LevelCollection></SokobanLevels>");
    assert!(rewritten(&text, Format::Slc).contains(&format!("{head}<LevelCollection Copyright=\"\">")));
}

#[test]
fn legacy_encodings_are_detected_or_named() {
    let title = |bytes: &[u8]| read(bytes).1.remove(0).record.title.unwrap();
    assert_eq!(title(&[b"; Entr\xe9e de la cave \xe0 vin\n", CORRIDOR.as_bytes()].concat()), "Entrée de la cave à vin");
    let wide = Vec::from_iter(format!("; é\n{CORRIDOR}").encode_utf16().flat_map(u16::to_be_bytes));
    let mut options = ReadOptions::default();
    assert!(Reader::new(&wide[..], "test", &options).err().unwrap().message.contains("`encoding`"));
    options.encoding = Some("utf-16be".to_owned());
    let entry = Reader::new(&wide[..], "test", &options).unwrap().next().unwrap().unwrap();
    assert_eq!(entry.record.title.unwrap(), "é");
}

#[test]
fn a_pack_of_a_newer_release_opens_whole_and_its_recipe_asks_for_an_upgrade() {
    let text = format!(
        "recipe: {{game: sokoban, revision: 90, style: icy, holes: 2}}\nlevels:\n- board: {ROWS}\n  ice: [1]\n  \
         split: extra\n  rating: {{score: 3, tier: beginner, model: deep}}\n  saved_games: [{{moves: R, by: Ann}}]\n"
    );
    let (Header { notes, .. }, entries) = read(text.as_bytes());
    assert!(notes[0].contains(r#""holes":2"#) && entries[0].puzzle.is_ok());
    assert_eq!(entries[0].record.notes, ["rating.model: deep", "saved_games.by: Ann"]);
    assert_eq!(Vec::from_iter(entries[0].record.own.names()), ["ice", "split"]);
    assert!(read_recipe(&text).unwrap_err().message.contains("upgrade levelsmith"));
    assert!(complaint(&text.replace("90, style: icy", "1")).contains("unknown field `holes`"));
}

#[test]
fn a_slip_in_a_recipe_is_named_with_its_line() {
    let error = read_recipe("game: sokoban\n\nmax-pushes: 9\n").unwrap_err();
    assert!(error.line == Some(3) && error.message.ends_with("did you mean `max_pushes`?"), "{error}");
    let error = read_recipe("recipe:\n  game: sokoban\n  boxes: many\nlevels: []\n").unwrap_err();
    assert!(error.line == Some(3) && error.message.contains("boxes"), "{error}");
}

#[test]
fn a_recipe_takes_its_settings_as_the_flags_are_written() {
    let recipe = |text: &str| read_recipe(text).unwrap().recipe.unwrap();
    assert_eq!(
        recipe("game: sokoban\nboxes: 2-4\nworlds:\n- {curve: 10..35, boxes: 3-5}"),
        recipe("game: sokoban\nboxes: 2\nmax_boxes: 4\nworlds:\n- {scores: 10..35, boxes: 3, max_boxes: 5}")
    );
    assert_eq!(recipe("game: rushhour"), recipe("game: rush-hour"));
}

#[test]
fn a_json_document_of_another_kind_has_no_levels() {
    let here = Workspace::default();
    for text in ["{\"name\": \"game\"}", "{\n  \"name\": \"game\"\n}"] {
        here.write("other.json", text);
        assert!(Reader::open(here.path("other.json"), &ReadOptions::default()).err().unwrap().is_no_levels());
    }
}

#[test]
fn sok_files_title_generated_levels() {
    let levels = ["", "world: Yard, ", "world: Yard, "].map(|world| format!("- {{{world}board: {ROWS}}}\n")).concat();
    let titles = |header: &str| {
        let text = rewritten(&format!("{header}\nlevels:\n{levels}"), Format::Sok);
        Vec::from_iter(read(text.as_bytes()).1.into_iter().filter_map(|entry| entry.record.title))
    };
    assert!(titles("").is_empty());
    assert_eq!(titles("recipe: {game: sokoban}"), ["Level 1", "Yard 1", "Yard 2"]);
}

#[test]
fn numbers_saved_as_text_and_a_comma_too_many_change_nothing() {
    let line = |fields: &str| format!("{{\"board\":{ROWS},{fields}}}");
    let record = |fields: &str| read(line(fields).as_bytes()).1.remove(0).record;
    let clean = record(r#""min_moves":2,"rating":{"score":0.5,"tier":"beginner","moves":2}"#);
    assert_eq!(record(r#""min_moves":"2","rating":{"score":"0.5","moves":"2"},"#), clean);
    assert!(complaint(&line(r#""min_moves":"n/a""#)).contains(r#""n/a" as its min_moves"#));
    assert!(complaint(&line(r#""min_moves":Infinity"#)).contains("Infinity"));
}

#[test]
fn credits_below_the_levels_of_a_large_file_stay_with_the_last_level() {
    let (blank_lines, spaces) = ("\n".repeat(140_000), " ".repeat(600_000));
    let level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    for (text, note) in [
        (format!("levels:\n{}title: Late\n", format!("- board: {ROWS}\n{blank_lines}").repeat(2)), "pack title: Late"),
        (
            format!("<SokobanLevels>{}<Title>Late</Title></SokobanLevels>", format!("{level}{spaces}\n").repeat(2)),
            "Collection: Late",
        ),
    ] {
        assert_eq!(
            Vec::from_iter(read(text.as_bytes()).1.into_iter().map(|entry| entry.record.notes)),
            [vec![], vec![note]]
        );
    }
}
