//! Random sequences of edits, commands and formats, after which all that the user wrote is still there.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value, json};

use crate::Workspace;

const FIRST_DAY: &str = "generate sokoban --seed 1 --size 7x7 --boxes 2 --count 4";

/// Those that have fields.
const FILES: [&str; 4] = ["p.yaml", "p.json", "p.jsonl", "p.csv"];

const TEXTS: [&str; 9] = ["Cellar", "007", "no", "a: b # c", "=1+1", "\"x\", 'y'", "Größe 倉", "2027-01-04", "{1}"];
const OWN_NAMES: [&str; 7] = ["stars", "id", "Music Track", "source", "score", "par", "x:y"];

/// A developer's pack, and what must be in it.
struct Month {
    here: Workspace,
    dice: ChaCha8Rng,
    file: &'static str,
    /// For each level, the fields that were typed, and its `board`.
    levels: Vec<Map<String, Value>>,
    /// What has been done, for a failure's message.
    diary: Vec<String>,
}

impl Month {
    fn value(&mut self) -> Value {
        let text = TEXTS.choose(&mut self.dice).unwrap();
        let values = [
            json!(text),
            json!([5, 8, text]),
            json!({"a": {"b": text}}),
            json!(true),
            json!(u64::MAX),
            json!(-2.5),
            json!(""),
        ];
        values.choose(&mut self.dice).unwrap().clone()
    }

    fn board(&mut self) -> Value {
        let (ahead, behind) = ("-".repeat(self.dice.random_range(0..3)), "-".repeat(self.dice.random_range(0..3)));
        let wall = "#".repeat(5 + ahead.len() + behind.len());
        json!([wall, format!("#@{behind}${ahead}.#"), wall])
    }

    /// Changes the pack as a program of the user's would, in JSON, which the other formats are made from.
    fn edit(&mut self) {
        let mut pack: Value =
            serde_json::from_str(&self.here.run(&format!("convert {} --format json", self.file)).exits(0).stdout)
                .unwrap();
        let stored = pack["levels"].as_array_mut().unwrap();
        let (at, other) = (self.dice.random_range(0..stored.len()), self.dice.random_range(0..stored.len()));
        let kind = self.dice.random_range(0..7);
        let field = match kind {
            0 => {
                stored.swap(at, other);
                self.levels.swap(at, other);
                None
            }
            1 if stored.len() > 2 => {
                stored.remove(at);
                self.levels.remove(at);
                None
            }
            1 | 2 => {
                stored.insert(at, json!({}));
                self.levels.insert(at, Map::new());
                Some(("board", self.board()))
            }
            3 => Some(("board", self.board())),
            4 => Some(("title", json!(TEXTS.choose(&mut self.dice)))),
            _ => Some((*OWN_NAMES.choose(&mut self.dice).unwrap(), self.value())),
        };
        self.diary.push(format!("edit {kind} at {at}, {other}: {field:?}"));
        if let Some((name, value)) = field {
            stored[at][name] = value.clone();
            self.levels[at].insert(name.to_owned(), value);
        }
        self.here.write("p.json", format!("{pack:#}\n"));
        self.file = "p.json";
    }

    fn run(&mut self, command: &str) -> i32 {
        let (before, run) = (self.here.read(self.file), self.here.run(&format!("{command} -o {}", self.file)));
        self.diary.push(format!("{command} -o {}: {} {}", self.file, run.code, run.stderr));
        assert!(run.code == 0 || self.here.read(self.file) == before, "{:#?}", self.diary);
        run.code
    }

    fn succeeds(&mut self, command: &str) {
        let code = self.run(command);
        assert_eq!(code, 0, "{:#?}", self.diary);
    }

    fn step(&mut self, day: usize) {
        let (file, at) = (self.file, self.dice.random_range(0..self.levels.len()));
        match self.dice.random_range(0..10) {
            0..=2 => self.edit(),
            3 | 4 => {
                let other = *FILES.choose(&mut self.dice).unwrap();
                self.diary.push(format!("convert to {other}"));
                self.here.run(&format!("convert {file} -o {other}")).exits(0);
                self.file = other;
            }
            5 => {
                let command = ["rate", "solve --labels", "solve --optimize pushes", "filter --max-moves 999"]
                    .choose(&mut self.dice);
                self.succeeds(&format!("{} {file}", command.unwrap()));
                let run = self.here.run(&format!("validate {file}"));
                assert_eq!(run.code, 0, "{}{:#?}", run.stderr, self.diary);
            }
            6 => {
                self.succeeds(&format!("generate --recipe {file} --reroll {}", at + 1));
                let old = self.levels[at].insert("board".to_owned(), self.here.levels(file)[at]["board"].clone());
                assert_ne!(old.as_ref(), self.levels[at].get("board"));
            }
            7 => {
                self.succeeds(&format!("{FIRST_DAY} --append W{day}").replace("count 4", "count 1"));
                let board = self.here.levels(file).pop().unwrap()["board"].take();
                self.levels.push(Map::from_iter([
                    ("board".to_owned(), board),
                    ("world".to_owned(), json!(format!("W{day}"))),
                ]));
            }
            // Each of these either refuses or, in a pack that has nothing of the user's, loses nothing.
            8 => _ = self.run(FIRST_DAY),
            _ if file.ends_with(".yaml") || file.ends_with(".json") => {
                _ = self.run(&format!("generate --recipe {file}"))
            }
            _ => _ = self.run(&format!("validate {file}")),
        }
    }

    fn check(&mut self) {
        let stored = self.here.levels(self.file);
        // A list of lines that was only cut at its end counts as generator output.
        if self.diary.last().is_some_and(|last| last.starts_with(&format!("{FIRST_DAY} -o {}: 0", self.file)))
            && FILES[2..].contains(&self.file)
        {
            self.levels.extend(stored.iter().skip(self.levels.len()).map(board_of));
        }
        assert_eq!(stored.len(), self.levels.len(), "{:#?}", self.diary);
        for (level, typed) in stored.iter().zip(&self.levels) {
            assert!(
                typed.iter().all(|(name, value)| level[name] == *value),
                "{level} lacks {typed:?} after {:#?}",
                self.diary
            );
        }
    }
}

fn board_of(level: &Value) -> Map<String, Value> {
    Map::from_iter([("board".to_owned(), level["board"].clone())])
}

#[test]
fn all_that_the_user_wrote_stays_or_the_command_refuses() {
    // More find more, and take longer.
    let months = std::env::var("LEVELSMITH_MONTHS").map_or(4, |months| months.parse().unwrap());
    for seed in 0..months {
        let (here, file) = (Workspace::default(), FILES[seed as usize % FILES.len()]);
        here.run(&format!("{FIRST_DAY} -o {file}")).exits(0);
        let levels = here.levels(file).iter().map(board_of).collect();
        let mut month =
            Month { here, dice: ChaCha8Rng::seed_from_u64(seed), file, levels, diary: vec![format!("seed {seed}")] };
        for day in 0..30 {
            month.step(day);
            month.check();
        }
    }
}
