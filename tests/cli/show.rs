//! `levelsmith show`.

use levelsmith::Puzzle;
use serde_json::json;
use tiny_skia::Pixmap;

use crate::Workspace;

/// Won by uRR.
const ROOM: &str = "; Nook\n######\n#-$-.#\n#@---#\n######\n";
/// Won by C-2 B+2 A+2.
const JAM: &str = "ooBoAABoooCCoooo\n";
/// B must go round a corner, and then A two down.
const TRAY: &str = r#"{"game": "klotski", "board": ["AA#", "A.#", "B.#", "..."], "goal": [2, 0]}"#;
const STUCK: &str = "#####\n#$@.#\n#####\n";

fn workspace(levels: &str) -> Workspace {
    let workspace = Workspace::default();
    workspace.write("in.txt", levels);
    workspace
}

fn bytes(workspace: &Workspace, name: &str) -> Vec<u8> {
    std::fs::read(workspace.path(name)).unwrap()
}

#[test]
fn a_room_is_drawn_with_its_par_and_dead_squares() {
    let run = workspace(ROOM).run("show in.txt --dead-squares").exits(0);
    let (headline, board) = run.stdout.split_once('\n').unwrap();
    assert!(headline.starts_with("1. Nook · ") && headline.ends_with(" · par 3"), "{headline}");
    assert_eq!(board, "████████████\n██xx[]  <>██\n██@@xxxxxx██\n████████████\n\n");
}

#[test]
fn a_solution_is_shown_move_by_move() {
    let run = workspace(JAM).run("show in.txt --solution").exits(0);
    for part in ["A*", "> EXIT", "3 moves (fewest moves): C-2 B+2 A+2", "1. C left 2", "2. B down 2", "3. A right 2"] {
        assert!(run.stdout.contains(part), "{part}:\n{}", run.stdout);
    }
    assert!(run.stdout.contains("*A*[A]"), "the target keeps its star while it is marked:\n{}", run.stdout);
}

#[test]
fn a_block_of_any_shape_is_outlined_and_the_kerb_points_at_the_goal() {
    let run = workspace(TRAY).run("show in.txt --solution").exits(0);
    let board = [
        "███████████████████",
        "██╭── A* ──╮▒▒▒▒▒██",
        "██│   ╭────╯▒▒▒▒▒██",
        "██│   │  ·  ▒▒▒▒▒██",
        "██╰───╯     ▒▒▒▒▒██",
        "██╭ B ╮  *  ▒▒▒▒▒<<",
        "██╰───╯     ▒▒▒▒▒<<",
        "██  *    ·    ·  <<",
        "██               <<",
        "██^^ GOAL ^^███████",
    ];
    for part in [&board.join("\n"), "par 2", "2. A down 2", "*A*[A]"] {
        assert!(run.stdout.contains(part), "{part}:\n{}", run.stdout);
    }
}

#[test]
fn stored_numbers_are_shown_only_for_the_board_they_were_made_for() {
    let workspace = Workspace::default();
    let mut record = json!({ "title": "Nook", "board": ["######", "#-$-.#", "#@---#", "######"] });
    let id = "######\n#-$-.#\n#@---#\n######".parse::<levelsmith::sokoban::Level>().map(Puzzle::from).unwrap().id();
    (record["id"], record["solution"], record["min_moves"]) = (json!(id.to_string()), json!("uRR"), json!(3));
    let headline = |record: &serde_json::Value, flag: &str| {
        workspace.write("pack.jsonl", record.to_string());
        workspace.run(&format!("show pack.jsonl {flag}")).exits(0).stdout.lines().next().unwrap().to_owned()
    };
    assert!(headline(&record, "--no-solve").ends_with("par 3"));
    record["board"] = json!(["######", "#-$-.#", "#@---#", "#----#", "######"]);
    assert_eq!(headline(&record, "--no-solve"), "1. Nook · best known 3");
    record["board"] = json!(["######", "#-$-.#", "#-@--#", "######"]);
    assert_eq!(headline(&record, "--no-solve"), "1. Nook");
    assert!(headline(&record, "").ends_with("par 4"));
}

#[test]
fn titles_stay_text_in_svg_and_in_the_terminal() {
    let workspace = Workspace::default();
    let level = json!({ "title": "</title><script>&\u{1b}[2Jé倉", "board": ["#####", "#@$.#", "#####"] });
    workspace.write("in.jsonl", level.to_string());
    assert!(!workspace.run("show in.jsonl").exits(0).stdout.contains('\x1b'));
    let svg = workspace.run("show in.jsonl --format svg").exits(0).stdout;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert!(title.text().unwrap().starts_with("1. </title><script>& [2Jé倉"));
    assert!(!document.descendants().any(|node| node.has_tag_name("text") || node.has_tag_name("script")));
}

/// The mean column and row of the pixels that have the target's red.
fn red_centre(pixels: &[u8], width: usize) -> (usize, usize) {
    let red = pixels.chunks(4).enumerate().filter(|(_, pixel)| pixel[..3] == [0xe5, 0x32, 0x2d]);
    let places: Vec<usize> = red.map(|(index, _)| index).collect();
    let mean = |part: &dyn Fn(&usize) -> usize| places.iter().map(part).sum::<usize>() / places.len();
    (mean(&|index| index % width), mean(&|index| index / width))
}

#[test]
fn a_png_has_the_width_asked_for_and_a_red_target() {
    let workspace = workspace(JAM);
    workspace.run("show in.txt -o jam.PNG --width 300").exits(0);
    let picture = Pixmap::decode_png(&bytes(&workspace, "jam.PNG")).unwrap();
    assert_eq!(picture.width(), 300);
    assert!(red_centre(picture.data(), 300).0 < 150);
}

/// What `measure` makes of the pixels and the width of each frame of a GIF.
fn frames<T>(gif: Vec<u8>, measure: impl Fn(&[u8], usize) -> T) -> (Vec<T>, usize) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::io::Cursor::new(gif)).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut measures) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[4 * ((top + index / across) * width + left + index % across)..][..4].copy_from_slice(pixel);
        }
        measures.push(measure(&screen, width));
    }
    (measures, width)
}

#[test]
fn in_a_gif_the_target_glides_to_the_exit() {
    let workspace = workspace(JAM);
    workspace.run("show in.txt -o jam.gif").exits(0);
    let (mut places, width) = frames(bytes(&workspace, "jam.gif"), |pixels, width| red_centre(pixels, width).0);
    places.dedup();
    assert!(places.len() > 5 && places.is_sorted() && places[0] < width / 2 && places[places.len() - 1] > width / 2);
}

#[test]
fn in_a_gif_a_block_goes_round_the_corner_and_not_through_it() {
    let workspace = workspace(r#"{"game": "klotski", "board": ["A#", ".."], "goal": [1, 1]}"#);
    workspace.run("show in.txt -o tray.gif --width 240").exits(0);
    let (places, _) = frames(bytes(&workspace, "tray.gif"), red_centre);
    let ((left, top), (right, bottom)) = (places[0], places[places.len() - 1]);
    let (has_turned, is_high) = (|x| 4 * x > 3 * left + right, |y| 4 * y < top + 3 * bottom);
    assert!(left + 10 < right && top + 10 < bottom && places.len() > 6, "{places:?}");
    assert!(!places.iter().any(|&(x, y)| has_turned(x) && is_high(y)), "{places:?}");
}

#[test]
fn a_booklet_has_its_puzzle_pages_and_then_the_solutions() {
    let workspace = workspace(&JAM.repeat(7));
    for (flags, pages) in [("", 3), ("--per-page 2 --paper letter", 5)] {
        workspace.run(&format!("show in.txt -o book.pdf {flags}")).exits(0);
        let pdf = String::from_utf8_lossy(&bytes(&workspace, "book.pdf")).into_owned();
        assert_eq!(pdf.matches("/Type /Page\n").count(), pages);
    }
}

#[test]
fn a_malformed_level_is_reported_and_the_others_are_drawn() {
    let workspace = workspace(&format!("{ROOM}\n#####\n#@$$.#\n######\n\n{STUCK}"));
    let run = workspace.run("show in.txt -o sheet.svg").exits(1);
    assert!(run.stderr.contains("level 2") && run.stderr.contains("2 levels, 1 unsolvable"), "{}", run.stderr);
    assert!(workspace.read("sheet.svg").contains("Level 3, unsolvable"));
}

#[test]
fn a_request_that_cannot_be_met_leaves_the_old_file() {
    let workspace = workspace(STUCK);
    for (name, flags, code, message) in [
        ("old.gif", "", 1, "level 1 is unsolvable"),
        ("old.gif", "--no-solve", 3, "no known solution"),
        ("old.png", "--width 60000", 1, "too large; set a smaller --width"),
        ("old.png", "--per-page 2", 2, "are for PDF"),
        ("old.yaml", "", 2, "show writes .svg"),
    ] {
        workspace.write(name, "old");
        let run = workspace.run(&format!("show in.txt -o {name} {flags}")).exits(code);
        assert!(run.stderr.contains(message), "{}", run.stderr);
        assert_eq!(workspace.read(name), "old");
    }
    assert!(workspace.run("show in.txt -o missing/new.svg").exits(2).stderr.contains("cannot write missing/new.svg"));
}

#[test]
fn a_picture_never_replaces_the_levels_it_shows() {
    let workspace = workspace(ROOM);
    let run = workspace.run("show in.txt --format svg -o ./in.txt").exits(2);
    assert!(run.stderr.contains("holds the levels"), "{}", run.stderr);
    assert_eq!(workspace.read("in.txt"), ROOM);
}

#[test]
fn a_thick_outer_wall_is_cut_to_one_cell() {
    let run = workspace("########\n########\n##@$.###\n########\n########\n").run("show in.txt --no-solve").exits(0);
    assert_eq!(run.stdout, "Level 1\n██████████\n██@@[]<>██\n██████████\n\n");
}

#[test]
fn a_level_is_named_with_its_world() {
    let workspace = Workspace::default();
    let mut level = json!({ "title": "Cell", "board": ["#####", "#@$.#", "#####"] });
    workspace.write("plain.jsonl", level.to_string());
    level["world"] = json!("Cellars");
    workspace.write("in.jsonl", level.to_string());
    assert!(workspace.run("show in.jsonl --no-solve").exits(0).stdout.starts_with("1. Cell · Cellars\n"));
    let [plain, named] = ["plain", "in"].map(|name| workspace.run(&format!("show {name}.jsonl --format svg")).stdout);
    assert!(named.contains("<title>1. Cell, Cellars, "));
    assert_eq!(named.matches("<use").count(), plain.matches("<use").count() + "Cellars".len());
}

#[test]
fn more_than_a_picture_holds_is_refused_before_any_search() {
    let workspace = workspace(&JAM.repeat(20_001));
    for (format, most) in [("svg", 5000), ("png", 5000), ("pdf", 20_000), ("html", 20_000)] {
        let run = workspace.run(&format!("show in.txt -o all.{format}")).exits(1);
        assert!(run.stderr.contains(&format!("at most {most} levels; choose with --level")), "{}", run.stderr);
        assert!(!workspace.path(format!("all.{format}")).exists());
    }
    workspace.run("show in.txt --level 20001 -o last.html").exits(0);

    let hall = |filling: &str| {
        let (wall, row) = ("#".repeat(256), format!("#{}#\n", filling.repeat(254)));
        format!("{wall}\n#@$.{}#\n{}{wall}\n\n", "-".repeat(251), row.repeat(253))
    };
    for (levels, what) in [(hall("-").repeat(23), "1500000 cells"), (hall("*").repeat(2), "75000 pieces")] {
        workspace.write("in.txt", levels);
        assert!(workspace.run("show in.txt -o all.svg").exits(1).stderr.contains(what));
    }
}

/// Won by Rrrr: the box slides into the hole, and the player after it.
fn rink() -> serde_json::Value {
    json!({ "game": "sokoban", "rules": ["exit", "holes", "ice", "doors"], "board": ["########", "#@$~O-E#", "########"] })
}

#[test]
fn a_legend_and_the_rules_in_use_follow_the_first_level_that_needs_them() {
    let workspace = Workspace::default();
    workspace.write("in.jsonl", format!("{0}\n{0}\n", rink()));
    let out = workspace.run("show in.jsonl --solution").exits(0).stdout;
    for (part, count) in [
        (" · with exit, holes, ice · ", 2),
        ("██@@[]~~OO  EE██", 2),
        ("██  @@~~    EE██", 2),
        ("OO hole   ~~ ice", 1),
        ("\nice: On ice, ", 1),
        ("door", 0),
    ] {
        assert_eq!(out.matches(part).count(), count, "{part}:\n{out}");
    }
    assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
}

#[test]
fn in_a_gif_a_hole_closes_over_several_frames() {
    let workspace = Workspace::default();
    workspace.write("in.jsonl", rink().to_string());
    workspace.run("show in.jsonl -o rink.gif --width 200").exits(0);
    let depths = |pixels: &[u8], _| pixels.chunks(4).filter(|pixel| pixel[..3] == [0x0d, 0x10, 0x20]).count();
    let (mut areas, _) = frames(bytes(&workspace, "rink.gif"), depths);
    areas.dedup();
    assert!(areas.len() > 5 && areas[0] > 0 && areas.ends_with(&[0]), "{areas:?}");
}

#[test]
fn a_pack_without_a_title_is_not_named_after_a_trademark() {
    for (levels, title) in [(JAM, "Traffic-jam puzzles"), (ROOM, "Box-pushing puzzles")] {
        let svg = workspace(&format!("{levels}\n{levels}")).run("show in.txt --no-solve --format svg").exits(0).stdout;
        assert!(svg.contains(&format!("<title>{title}</title>")), "{title}");
    }
}

#[test]
fn ideas_are_named_in_a_players_words_and_not_believed_of_an_edited_board() {
    let workspace = Workspace::default();
    // No box can pass the one on the goal.
    let blocked = json!({ "date": "2027-03-01", "board": ["########", "#-$-*-.#", "#@---###", "########"] });
    let mut edited = json!({ "id": "0123456789abcdef", "board": ["#####", "#@$.#", "#####"], "solution": "R" });
    edited["ideas"] = json!(["detour"]);
    workspace.write("in.jsonl", format!("{blocked}\n{edited}\n"));
    let out = workspace.run("show in.jsonl").exits(0).stdout;
    let (first, second) = out.split_once("Level 2").unwrap();
    assert!(first.starts_with("Level 1 · 2027-03-01 · "), "{out}");
    assert!(first.contains("leave-goal: a box must be pushed off a goal") && !second.contains("detour"), "{out}");
}
