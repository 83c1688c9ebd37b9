use super::*;

fn reply(operation: &str, request: Value) -> Value {
    call(operation, &request.to_string(), Cancel::default())
}

#[test]
fn generating_replies_with_the_pack_that_a_file_would_hold() {
    let mut pack = reply("generate", json!({"game": "sokoban", "seed": 7, "count": 2, "boxes": 2, "format": "json"}));
    let text = pack.as_object_mut().unwrap().remove("text").unwrap();
    assert_eq!(pack, serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap());
}

#[test]
fn a_cancelled_pack_has_an_error_beside_it() {
    let pack = call("generate", r#"{"game": "sokoban", "seed": 7}"#, Cancel::when(|| true));
    assert_eq!((&pack["error"]["kind"], &pack["levels"]), (&json!("interrupted"), &json!([])));
}

#[test]
fn the_budget_stands_among_the_settings() {
    let solve = |limit| {
        reply(
            "solve",
            json!({"levels": ["#######\n#-----#\n#@$--.#\n#######"], "state_limit": limit, "algorithm": "bfs"}),
        )
    };
    assert_eq!(solve(json!(null))["levels"][0]["min_moves"], 3);
    assert_eq!(solve(json!(1))["summary"]["conclusion"], "undecided");
}

const ROOM: &str = "######\n#-$-.#\n#@---#\n######";

#[test]
fn answers_may_be_a_bare_list() {
    let graded = reply("grade", json!({"answers": [{"board": ROOM, "answer": "uRR"}]}));
    assert_eq!(graded["levels"][0]["verdict"], "optimal");
}

#[test]
fn a_game_is_stepped_by_the_text_of_its_moves() {
    let play = |after, undo| reply("play", json!({"levels": [ROOM], "after": after, "undo": undo}))["levels"][0].take();
    assert_eq!(play("", 0)["legal"], json!(["u", "r"]));
    assert_eq!((&play("u right", 0)["board"][1], &play("uR r", 0)["solved"]), (&json!("#-@$.#"), &json!(true)));
    assert_eq!((&play("uRR", 1)["played"], &play("uRR", 9)["played"]), (&json!("uR"), &json!("")));
    assert_eq!((&play("rrul", 0)["deadlocked"], &play("rrul", 1)["deadlocked"]), (&json!(true), &json!(false)));
    let blocked = play("uu", 0);
    assert_eq!(blocked["played"], "u");
    assert_eq!(blocked["illegal"], "move 2 (u) is illegal: the player walks into a wall");
    assert_eq!(reply("play", json!({"levels": ["#####\n#@$-#\n#####"]}))["error"]["kind"], "unreadable");
}

#[test]
fn a_refusal_begins_with_the_settings_at_fault() {
    for (operation, mut request, keys) in [
        ("generate", json!({"count": 0, "boxes": 2}), "`count`: the count"),
        ("generate", json!({"count": 0, "boxes": 99}), "`count`: the count"),
        ("generate", json!({"count": 2, "boxes": 99, "size": "7x7"}), "`boxes`: a 7x7"),
        ("generate", json!({"boxes": 99, "style": "crafted"}), "`boxes`: "),
        ("generate", json!({"boxes": 5, "max_boxes": 3}), "`max_boxes`: "),
        ("generate", json!({"size": "3x3"}), "`size`: "),
        ("generate", json!({"style": "boxoban", "boxes": 3}), "`style`, `boxes`: "),
        ("generate", json!({"curve": "hard..easy"}), "`curve`: "),
        ("generate", json!({"revision": 9}), "`revision`: "),
        ("generate", json!({"shard": "3/2"}), "`shard`: "),
        ("generate", json!({"rerolls": [11]}), "`rerolls`: "),
        ("generate", json!({"worlds": [{"count": 0}]}), "`worlds`: "),
        ("generate", json!({"room": ["###", "#!#", "###"]}), "`room`: "),
        ("generate", json!({"draw": 5}), "`draw`: "),
        ("generate", json!({"draw": 5, "world": "Moon"}), "`world`: "),
        ("generate", json!({"recipe": {"game": "rush-hour"}}), "`game`: "),
        ("generate", json!({"recipe": {"game": "sokoban", "box": 3}}), "`recipe`: "),
        ("generate", json!({"game": "rush-hour", "walls": 99}), "`walls`: "),
        ("generate", json!({"min_moves": 9, "max_moves": 3}), "`min_moves` 9 is"),
        ("solve", json!({"optimize": "steps", "algorithm": "astar"}), "`optimize`: "),
        ("solve", json!({"algorithm": "astar", "variant": "best"}), "`variant`: "),
        ("solve", json!({"level": 2}), "`level`: "),
        ("solve", json!({"format": "cars"}), "`format`: "),
        ("solve", json!({"files": ["Cargo.toml"], "levels": [], "encoding": "morse"}), "`encoding`: "),
    ] {
        let usual =
            if operation == "generate" { json!({"game": "sokoban", "seed": 1}) } else { json!({"levels": [ROOM]}) };
        for (key, value) in usual.as_object().unwrap() {
            request.as_object_mut().unwrap().entry(key).or_insert(value.clone());
        }
        let reply = reply(operation, request);
        assert!(reply["error"]["message"].as_str().is_some_and(|text| text.starts_with(keys)), "{keys} {reply}");
    }
}

#[test]
fn settings_may_be_written_as_their_flags_are() {
    let recipe = |request| Call::start("generate", request, Cancel::default()).map(|call| json!(call.header()));
    assert_eq!(
        recipe(json!({"game": "sokoban", "seed": 1, "boxes": "3-5", "no_boxes_on_goals": true, "curve": "10..35"})).unwrap(),
        recipe(json!({"game": "sokoban", "seed": 1, "boxes": 3, "max_boxes": 5, "boxes_on_goals": false, "scores": "10..35"})).unwrap(),
    );
    assert_eq!(recipe(json!({"game": "sokoban", "boxes": "3"})).unwrap()["recipe"]["revision"], 2);
    assert!(recipe(json!({"game": "sokoban", "boxes": "3-5", "max_boxes": 6})).is_err());
    assert!(recipe(json!({"game": "sokoban", "boxes_on_goals": true, "no_boxes_on_goals": true})).is_err());
}

#[test]
fn a_level_may_be_a_line_of_the_rush_hour_database() {
    let line = "02 ooBoAABooooooooo 7";
    let from_text = reply("convert", json!({ "text": line }))["levels"].take();
    assert_eq!((&from_text[0]["min_moves"], &from_text[0]["cluster_size"]), (&json!(2), &json!(7)));
    for level in [json!(line), json!([line]), json!(format!("{line}\n")), json!({ "board": line })] {
        assert_eq!(reply("convert", json!({ "levels": [level] }))["levels"], from_text);
    }
}

#[cfg(feature = "draw")]
#[test]
fn an_error_has_what_was_said_of_the_levels_before_it() {
    let message = reply("show", json!({"levels": vec!["#####\n#@$-#\n#####"; 50]}))["error"]["message"].take();
    let lines = Vec::from_iter(message.as_str().unwrap().lines());
    assert_eq!(lines.len(), 1 + MOST_MESSAGES_IN_ERROR);
    assert!(lines[1].contains("level 1 has 1 box but 0 goals"), "{message}");
}

#[test]
fn an_error_names_its_cause() {
    for (operation, request, cause) in [
        ("generate", r#"{"game": "sokoban", "boxes": "many"}"#, "`boxes`: invalid type"),
        ("generate", r#"{"game": "sokoban", "box": 3}"#, "there is no setting `box`"),
        ("generate", r#"{"game": "sokoban", "time_limit": 1}"#, "`time_limit` does not go with generating"),
        ("solve", r#"{"threads": -1}"#, "`threads`: invalid value"),
        ("solve", r#"{"files": ["no such file.xsb"]}"#, "no such file.xsb"),
        ("solve", "[]", "not a JSON object"),
        ("solve", r#"{"time_limit": "2s"}"#, "expected a number"),
        ("hint", r#"{"after": "u"}"#, "the request has no `levels`"),
        ("grade", r#"{"levels": []}"#, "the request has no `answers`"),
        ("solve", "{", "not JSON"),
        ("dance", "{}", "\"dance\" is not one of"),
    ] {
        let reply = call(operation, request, Cancel::default());
        assert!(reply["error"]["message"].as_str().is_some_and(|message| message.contains(cause)), "{reply}");
    }
}
