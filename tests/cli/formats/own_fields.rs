//! Fields that levelsmith does not know, in YAML and JSON.

use levelsmith::format::Format;

use super::{complaint, read, write};

const BOARD: &str = r######""board":["#####","#@$.#","#####"]"######;

fn rewritten(text: &str, format: Format) -> String {
    let (header, entries) = read(text.as_bytes());
    assert!(entries.iter().all(|entry| entry.remarks.is_empty() && entry.record.notes.is_empty()), "{text}");
    String::from_utf8(write(format, &header, &entries).unwrap()).unwrap()
}

#[test]
fn own_fields_keep_their_keys_types_and_digits_through_json_and_yaml() {
    let own = r#""Star Times":[5,8.50,1e3],"seed":1234567890123456789012345678901234567890123,"on":"no","gone":null,"#
        .to_owned()
        + r#""meta":{"title":7,"status":"true","deep":[[{"a":1.10}]]},"name":3,"source":"a dream""#;
    for id in ["7", r#""cellar""#] {
        let line = format!(r#"{{"id":{id},"title":"Hall",{BOARD},{own}}}"#);
        let yaml = rewritten(&line, Format::Yaml);
        // The second layout is one for the lenient parser.
        for text in [yaml.clone(), yaml.replace("8.50,", "8.50,\n"), rewritten(&line, Format::Json)] {
            let back = rewritten(&text, Format::JsonLines);
            assert!(back.contains(&format!(r#""id":{id},"fingerprint":""#)) && back.contains(&own), "{text}\n{back}");
        }
    }
}

#[test]
fn a_number_is_text_only_where_text_belongs() {
    let text = format!("recipe: {{game: sokoban, seed: 1.50}}\nlevels:\n- {{title: 1.10, min_moves: 1.00, {BOARD}}}\n");
    let (header, entries) = read(text.as_bytes());
    assert_eq!(serde_json::json!(header.recipe)["seed"], "1.50");
    assert_eq!((entries[0].record.title.as_deref(), entries[0].record.min_moves), (Some("1.10"), Some(1)));
}

#[test]
fn a_key_that_appears_twice_is_refused() {
    for text in [
        format!("{{{BOARD},{BOARD}}}"),
        format!("[{{{BOARD},\"a\":{{\"b\":1,\"b\":2}}}}]"),
        format!("{{\"levels\":[{{{BOARD}}}],\"levels\":[]}}"),
        format!("{{\"levels\":[{{{BOARD}}}],\"Levels\":[]}}"),
    ] {
        assert!(complaint(&text).contains("appears twice"), "{text}");
    }
}

#[test]
fn only_a_near_miss_of_a_claim_gets_a_warning() {
    let entries = read(format!("{{{BOARD},\"min_move\":9,\"solutions\":2,\"titel\":\"a\"}}").as_bytes()).1;
    let helps = Vec::from_iter(entries[0].remarks.iter().map(|remark| remark.help.as_deref()));
    assert_eq!(helps, [Some("did you mean \"min_moves\"?")]);
}

#[test]
fn half_a_surrogate_pair_costs_no_level() {
    let entries = read(format!(r#"{{{BOARD},"title":"\ud83d\ude00 \\ud800 \ud800"}}"#).as_bytes()).1;
    assert_eq!(entries[0].record.title.as_deref(), Some("😀 \\ud800 \u{fffd}"));
}
