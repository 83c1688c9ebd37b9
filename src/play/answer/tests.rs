use serde_json::json;

use super::*;
use crate::game::Dice;
use crate::play::testing::{blocks, jam, room};

const ROOM: [&str; 3] = ["#####", "#@$.#", "#####"];
const JAM: [&str; 4] = ["..B.", "AAB.", "..XX", "...."];

fn reading(level: &Puzzle, reply: &str) -> Result<String, String> {
    read(level, reply).map(|moves| notation(level, &moves, std::iter::empty())).map_err(|fault| fault.to_string())
}

fn assert_all_mean(level: &Puzzle, meant: &str, replies: &[&str]) {
    let misread =
        replies.iter().map(|reply| (reply, reading(level, reply))).filter(|(_, read)| read.as_deref() != Ok(meant));
    assert_eq!(Vec::from_iter(misread), []);
}

#[test]
fn the_answer_is_the_last_that_is_marked_outside_thinking() {
    assert_all_mean(
        &room(&ROOM),
        "dll",
        &[
            "<think>Up? <answer>uu</answer> No.</think> Here: <answer>dll</answer> That's right.",
            "<answer>dll</answer><THINK>or \\boxed{uu}</THINK>",
            "<answer>dll</answer><think>or <answer>uu</answer>",
            "go up, I suppose <answer>u</answer></think>dll",
            "<think>a<think>b</think><answer>u</answer></think>dll",
            "I use <answer> tags: <answer>u</answer>, no: <Answer>\ndll\n</Answer>",
            "\\boxed{u} or <answer>r</answer>, or rather $\\boxed{\\text{d}, \\mathrm{ll}}$ {sic}",
            "<answer>d \\boxed{ll}</answer>",
            "Answer: up\nNo. **Final Answer**: dll",
            "**Answer:** `dll`",
            "\\boxed{dll}. Answer: see above",
        ],
    );
}

#[test]
fn steps_may_have_counts_arrows_markup_and_numbers() {
    assert_all_mean(
        &room(&ROOM),
        "dll",
        &[
            "DLl",
            "dL left",
            "DownLeftLeft",
            "['down', 'l', \"LEFT\"]",
            "d-l-l",
            "down, left x2.",
            "down leftx2",
            "down; left × 2",
            "down, left (x2)",
            "Go down, and then push left twice!",
            "down by one, 2 steps to the left",
            "down 1 left 2",
            "1 down, 2x left",
            "d 2l",
            "dl2",
            "1d2l",
            "1. Down\n2. Left\n3. Left",
            "1) down 2) left 3) left",
            "(1) down (2) left 2",
            "1. down\n1. left 2.",
            "**Step 1:** down\r\n**Step 2:** left 2 times",
            "- down\n- left\n- left",
            "- 1 down\n- left - x2",
            "#1: down #2: left 2 steps",
            "### 1. down\n### 2. left 2",
            "↓←←",
            "⬇️ ⬅️ x2",
            "down, ←, left",
            "down → left → left",
            "down (D) → move left (L) -> left (←)",
            "\\text{D} \\rightarrow \\text{L} \\times 2",
            "dll (down, left x2)",
            "[d, l, l] (dll)",
            "(d)(l)(l)",
            "```text\ndll\n```",
            "> <b>d</b>ll",
        ],
    );
}

#[test]
fn what_could_be_misread_is_named() {
    let level = room(&ROOM);
    for (reply, reason) in [
        ("All right, I'm down", "\"All\" is not a move"),
        ("l'd", "\"l'd\" is not a move"),
        ("up, not left", "\"not\" is not"),
        ("up or left", "\"or\" is not"),
        ("~~up~~ left", "\"~\" is not"),
        ("u\u{fffd}l", "is not a move"),
        ("```ul?\n```", "\"?\" is not"),
        ("U: up", "\":\" is not"),
        ("<think>ul", "\"<think>\" is never closed"),
        ("<answer>ul", "\"<answer>\" is never closed"),
        ("\\boxed{ul", "is never closed"),
        ("ul)", "closes no bracket"),
        ("d3l", "\"3\" may count the move before it or the one after"),
        ("down 3 times left", "may count the move before"),
        ("dl x2", "may count one move or several"),
        ("(d, l) x2", "counts no move"),
        ("d, l, l (3 steps)", "counts no move"),
        ("1. d\n3. l", "\"3\" counts no move"),
        ("1 down\n2 left", "number of an item"),
        ("Move 1 down, move 2 left", "number of an item"),
        ("1- down, 2- left", "number of an item"),
        ("#1 down #2 left", "\"#1\" may be a count or some other number"),
        ("d_1, l_2", "some other number"),
        ("down, left, left — 3 moves", "some other number"),
        ("D L L - **3 steps**", "some other number"),
        ("d l l 3 moves", "may count one move or all of them"),
        ("d l l 3 steps", "may count one move or all of them"),
        ("1. down (2).", "counts no move"),
        ("D -> down\nL → left", "repeat the one before it"),
        ("D down L left", "repeat the one before it"),
        ("| D | down |", "repeat the one before it"),
        ("left 1.5", "is not a count"),
        ("left -2", "is not a count"),
        ("left x0", "is not a count"),
        ("left x99999999999999999999999", "makes too many moves"),
        ("↓ down ← left", "may be a move"),
        ("down D left L", "may be a move"),
        ("d >>", "leads from no move"),
        ("down (left)", "differs from the moves before it"),
    ] {
        let read = reading(&level, reply);
        assert!(read.as_ref().is_err_and(|fault| fault.contains(reason)), "{reply}: {read:?}");
    }
}

#[test]
fn slides_are_written_with_signs_letters_or_words() {
    assert_all_mean(
        &jam(&JAM),
        "X-2 B+2",
        &[
            "X-2,B+2",
            "x-2b+2",
            "Moves: [X−2] -> B +2.",
            "XL2 BD2",
            "xl2bd2",
            "X←2 → B↓2",
            "1. Move car **X** left by 2 cells\n2. Slide B two spaces down",
            "X-2 (X left 2), B+2 (BD2)",
            "[('X', 'left', 2), ('B', 'down', 2)]",
        ],
    );
    assert_all_mean(&jam(&JAM), "B+1 X-1", &["B down 1 X left 1"]);
    assert_all_mean(&jam(&JAM), "B+1 Z+1 B left 1 A+1", &["B+1, Z+1, B left 1, A+1"]);
    for reply in ["B down", "down 2", "B 2", "B+2 x2", "B+1.5", "B+2 (B+1)", "B+2 is best", "rr"] {
        assert!(reading(&jam(&JAM), reply).is_err(), "{reply}");
    }
}

#[test]
fn a_piece_may_have_any_name() {
    assert_all_mean(&jam(&[". . A+1", "A A A+1", ". . ."]), "A+1+2 A+1", &["A+1+2 A+1"]);
    assert_all_mean(&jam(&["aa.", "AA.", "DD."]), "a+1 A+1 D+1", &["a+1 AR1 dr1"]);
    assert_all_mean(&jam(&["11.", "AA.", "22."]), "2+1 1+1", &["1. 2+1\n2. 1 right 1", "2R1 1R1"]);
}

#[test]
fn a_listed_solution_becomes_notation() {
    assert_eq!(listed_solution(&room(&ROOM), &json!(["right", "up"])).unwrap(), "Ru");
    assert_eq!(listed_solution(&jam(&JAM), &json!([["X", "left", 2], "BD2", "A+4"])).unwrap(), "X-2 B+2 A+2");
    assert_eq!(text_of_field(&crate::pack::own::exact_number("1.50").unwrap()), "1.50");
    assert!(listed_solution(&room(&ROOM), &json!(["right", null])).unwrap_err().message.contains("null"));
}

#[test]
fn of_a_chat_only_the_last_reply_is_read_and_of_other_objects_nothing() {
    let read = |answer: Value| reading(&room(&ROOM), &text_of_answer(&answer)).ok();
    let asked = json!({ "role": "user", "content": "Such as <answer>u</answer>" });
    let reply = json!({ "role": "assistant", "reasoning": "\\boxed{r}", "content": "d\nl" });
    assert_eq!([read(json!([asked, reply])), read(reply.clone())], [Some("dl".to_owned()), Some("dl".to_owned())]);
    for answer in [json!([reply, asked]), json!({ "thought": "<answer>u</answer>" }), json!(["u", {}])] {
        assert_eq!(read(answer), None);
    }
}

#[test]
fn any_jumble_is_read_or_refused_and_a_foreign_word_is_never_passed_over() {
    let parts: Vec<&str> =
        "u|left|→|↓|2|1.|x|x3| | |,|\n|(|)|[|]|\\text{|}|->|B|+1|D|é|'|*|times|then|:|-".split('|').collect();
    let (mut dice, mut readable) = (Dice::new("jumbles", 0), 0);
    for level in [room(&ROOM), jam(&JAM), blocks(&["AB.", "D2.", "..."])] {
        for _ in 0..20_000 {
            let mut jumble: Vec<&str> = (0..dice.between(1, 7)).map(|_| dice.pick(&parts)).collect();
            readable += usize::from(read(&level, &jumble.concat()).is_ok());
            jumble.insert(dice.below(jumble.len() + 1), " maybe ");
            assert!(read(&level, &jumble.concat()).is_err(), "{jumble:?}");
        }
    }
    assert!(readable > 2_000, "{readable}");
}
