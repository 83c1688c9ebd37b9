//! Levels with further rules, in every format that holds them.

use serde_json::{Value, json};

use super::{complaint, read};
use crate::Workspace;

const BOARD: [&str; 4] = ["#######", "#@$~O.#", "#-$---#", "#######"];
const GROUND: [&str; 4] = ["#######", "#-~~O.#", "#-----#", "#######"];

/// The rules, the board and the ground of each level of `text`.
fn levels(text: &str, flags: &str) -> Vec<Value> {
    let records = Workspace::default().pipe(text, &format!("convert - --format jsonl {flags}")).exits(0).records();
    records.iter().map(|record| json!([record["rules"], record["board"], record["ground"]])).collect()
}

#[test]
fn rules_stand_with_a_level_or_its_pack_or_come_from_the_flag() {
    let (board, ground) = (BOARD.join("\n"), GROUND.join("\n"));
    let level = json!({"board": BOARD, "ground": GROUND});
    let spelled = |rows: &str| rows.replace('~', "I").replace('O', "0").replace('#', "W");
    for (text, flags) in [
        (json!({"rules": ["ice", "holes"], "board": BOARD, "ground": GROUND}).to_string(), ""),
        (json!({"levels": [level], "rules": "Ice, holes"}).to_string(), ""),
        (
            json!({"rules": ["ice", "holes"], "stages": [{"layout": BOARD, "ground": GROUND}]}).to_string(),
            "--input-format json",
        ),
        (json!([{"rules": ["ice", "holes"], "rooms": [level]}]).to_string(), ""),
        (json!({"rules": "", "board": BOARD, "ground": GROUND}).to_string(), "--rules ice,holes"),
        (format!("rules: [ice, holes]\nlevels:\n- {level}\n"), "--rules exit"),
        (format!("levels:\n- {level}\nrules: [ice, holes]\n"), ""),
        (level.to_string(), "--rules ice,holes"),
        (format!("rules;board;ground\nice, holes;{};{}\n", BOARD.join("|"), GROUND.join("|")), ""),
        (format!("Rules: ice, holes\n\n; One\n{board}\nGround:\n{ground}\n"), ""),
        (format!("Rules: exit\n\n; One\n{board}\n\nground:\n{ground}\nRULES: ice and holes\nTitle: Rink\n"), ""),
        (format!("{board}\nRules: ice, holes\nGround:\n7#|#-2~O.#|\n#5-#|7#\n"), ""),
        (
            format!("{}\nGround:\n{}\n", spelled(&board), spelled(&ground)),
            "--rules ice,holes --legend W=wall,I=ice,0=hole",
        ),
    ] {
        assert_eq!(levels(&text, flags), [json!([["holes", "ice"], BOARD, GROUND])], "{text}");
    }
}

#[test]
fn each_level_of_a_text_has_its_own_rules() {
    let text = "Rules: colours\n\n; 1\n########\n#+RRGgr#\n########\n\n; 2\nRules: exit\n#####\n#@-E#\n#####\n\n\
        ; 3\n#####\n#@b.#\n#####\nRules: none\n\n; 4\n#####\n#@Bb#\n#####\n";
    let found = Vec::from_iter(levels(text, "").iter().map(|level| json!([level[0], level[1][1]])));
    let colours = |row| json!([["colours"], row]);
    assert_eq!(found, [colours("#+RRGgr#"), json!([["exit"], "#@-E#"]), json!([null, "#@$.#"]), colours("#@Bb#")]);
}

#[test]
fn a_rule_is_never_guessed() {
    let board = BOARD.join("\n");
    for (text, cause) in [
        (board.clone(), "`rules` holes,ice if O=hole, ~=ice"),
        (json!({"board": BOARD}).to_string(), "`rules` holes,ice"),
        (format!("{board}\nRules: ice\n"), "holes,ice if O=hole, in the file or else with `rules`"),
        ("#####\n#@Bb#\n#####\n".to_owned(), "`rules` colours"),
        ("########\n#+RRGgr#\n########\n".to_owned(), "`rules` colours"),
        (format!("{board}\nRules: ice, lava\n"), "\"lava\" is not one of"),
        (format!("Rules: chain\n\n{board}\n"), "`rules`"),
        ("#####\n#@$.#\n#####\nRules: Color\n".to_owned(), "\"color\" is not one of"),
        (json!({"rules": ["lava"], "board": BOARD}).to_string(), "`rules`"),
        (json!({"rules": ["lava"], "levels": [BOARD]}).to_string(), "`rules`"),
        (json!({"rules": ["ice"], "board": ["AA..", "....", "...."], "target": "A"}).to_string(), "is a jam"),
        (format!("Ground:\n{}\n\n{board}\n", GROUND.join("\n")), "no board of its own"),
        ("rules: [ice]\nlevels:\n- board: |\n      ###\n    #@$~.#\n".to_owned(), "comment"),
    ] {
        assert!(complaint(&text).contains(cause), "{text}\n{}", complaint(&text));
    }
    let run = Workspace::default().pipe("######\n#@H$.#\n######\n", "validate - --legend H=blue-box").exits(1);
    assert!(run.stderr.contains("--rules colours"), "{}", run.stderr);
}

#[test]
fn the_cell_is_named_where_board_and_ground_disagree() {
    let text = format!("{}\nGround:\n{}\nRules: ice, holes\n", BOARD.join("\n"), GROUND.join("\n").replace('O', "~"));
    let run = Workspace::default().pipe(&text, "validate -").exits(1);
    assert!(run.stderr.contains("<stdin>:2:5") && run.stderr.contains("in its ground"), "{}", run.stderr);
}

#[test]
fn a_sentence_under_the_same_name_is_the_users_own() {
    let own = json!({"rules": "Push every box onto a goal.", "ground": "grass"});
    let mut level = own.clone();
    level["board"] = json!(["#####", "#@$.#", "#####"]);
    assert_eq!(json!(read(level.to_string().as_bytes()).1[0].record.own), own);
    for note in ["Rules: push every box onto a goal", "Rules: no undo", "Rules: Hard"] {
        let entry = read(format!("#####\n#@$.#\n#####\n{note}\n").as_bytes()).1.remove(0);
        assert!(entry.puzzle.is_ok() && entry.record.notes == [note], "{note}");
    }
}

#[test]
fn a_map_has_its_rules_in_a_property_and_their_tiles_in_layers() {
    let layer = |name: &str, symbols: &str, rows: [&str; 4]| {
        let data = Vec::from_iter(rows.concat().chars().map(|cell| u8::from(symbols.contains(cell))));
        json!({"name": name, "width": 7, "height": 4, "data": data})
    };
    let mut map = json!({"width": 7, "height": 4, "tilesets": [], "layers": [
        layer("Boxes", "$", BOARD), layer("Player", "@", BOARD), layer("Walls", "#", GROUND),
        layer("Ice", "~", GROUND), layer("Holes", "O", GROUND), layer("Goals", ".", GROUND),
    ]});
    let expected = [json!([["holes", "ice"], BOARD, GROUND])];
    assert!(complaint(&map.to_string()).contains("`rules` holes,ice"));
    assert_eq!(levels(&map.to_string(), "--rules holes,ice"), expected);
    map["properties"] = json!([{"name": "rules", "type": "string", "value": "ice, holes"}]);
    assert_eq!(levels(&map.to_string(), ""), expected);
}
