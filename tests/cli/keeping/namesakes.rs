//! Own fields that could be taken for levelsmith's, by their names, or for another type, by their looks.

use serde_json::json;

use super::CORRIDOR;
use crate::Workspace;

#[test]
fn a_playtesters_remarks_outlast_every_search() {
    let here = Workspace::default();
    let own = json!({"reason": "teaches pushing", "warnings": ["flashing lights"], "remarks": ["too hard for Ann"]});
    let mut level = own.clone();
    level["board"] = json!(CORRIDOR);
    here.write("a.json", json!([level]).to_string());
    for name in ["b.yaml", "b.jsonl", "b.csv", "b.tmx"] {
        here.run(&format!("convert a.json -o {name}")).exits(0);
        for command in ["rate", "validate", "solve", "convert --orient portrait"] {
            here.run(&format!("{command} {name} -o {name}")).exits(0);
        }
        let kept = &here.levels(name)[0];
        own.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&kept[key], value, "{name}"));
    }
}

#[test]
fn the_findings_of_validate_go_with_their_cause() {
    let here = Workspace::default();
    here.write("a.json", json!([{"board": CORRIDOR}, {"board": CORRIDOR}]).to_string());
    here.run("validate a.json -o a.json").exits(0);
    assert!(here.read("a.json").contains("is a duplicate"));
    assert!(!here.run("validate a.json --level 2 --format jsonl").exits(0).stdout.contains("is a duplicate"));
}

#[test]
fn a_numbering_of_the_users_own_stays_in_its_file() {
    let (here, board) = (Workspace::default(), CORRIDOR.join("|"));
    for [first, second] in [[json!(0), json!(1)], [json!("1-1"), json!("1-2b")]] {
        let levels = json!([{"index": first, "board": CORRIDOR}, {"index": second, "board": CORRIDOR}]);
        here.write("a.json", levels.to_string());
        here.run("rate a.json -o a.json").exits(0);
        assert_eq!((&here.json("a.json")[0]["index"], &here.json("a.json")[1]["index"]), (&first, &second));
    }
    here.write("a.csv", format!("index,board\n1-2b,{board}\n"));
    here.run("rate a.csv -o a.csv").exits(0);
    assert!(here.read("a.csv").contains("\n1-2b,"));
}

#[test]
fn an_own_ground_stays_in_a_classic_level_and_displaces_none_of_a_level_with_rules() {
    let here = Workspace::default();
    let level = json!({"board": CORRIDOR, "ground": "grass", "rules": {"undo": false}, "date": 7});
    here.write("a.json", json!([level]).to_string());
    here.run("generate --reroll 1 --size 6x6 -o a.json").exits(0);
    let before = here.read("a.json");
    ["ground", "rules", "date"].iter().for_each(|key| assert_eq!(here.json("a.json")[0][key], level[key]));
    let run = here.run("generate --reroll 1 --size 7x7 --rules ice -o a.json").exits(1);
    assert!(run.stderr.contains("rename your own"), "{}", run.stderr);
    assert_eq!(here.read("a.json"), before);
}

#[test]
fn maps_keep_types_and_digits() {
    let here = Workspace::default();
    let own = r#""a":null,"b":"null","c":"[1]","d":"\"[1]\"","e":[1.50],"f":1.50,"g":12345678901234567890123,"h":"7"}"#;
    here.write("a.jsonl", format!("{{\"board\":{},{own}\n", json!(CORRIDOR)));
    for name in ["a.tmx", "a.tmj"] {
        here.run(&format!("convert a.jsonl -o {name}")).exits(0);
        let back = here.run(&format!("convert {name} --format jsonl")).exits(0).stdout;
        assert!(back.trim_end().ends_with(own), "{back}");
    }
}
