use super::assess::assessed;
use crate::game::{Assessment, Bound, Found, Request, Style};
use crate::search::{Limits, Meter};
use crate::sokoban::Level;
use crate::sokoban::generate::testing::{levels, sized};

fn assessment(rows: &[&str], lurd: &str) -> Assessment {
    let assessment =
        assessed(&Level::from_rows(rows).unwrap(), lurd, &mut Meter::new(&Limits::work(u64::MAX))).unwrap();
    assert!(assessment.rating.estimated);
    assessment
}

#[rustfmt::skip]
#[test]
fn a_large_level_with_a_short_solution_gets_its_optima() {
    let rows = ["################",
                "#--------------#",
                "#-*-*-*-*-*-*--#",
                "#--------------#",
                "#-@$-.--*--*---#",
                "#--------------#",
                "#--------------#",
                "################"];
    let found = assessment(&rows, "udRlrRdu");
    assert_eq!((found.solution.text.as_str(), found.facts.moves), ("RR", Bound::Exact(2)));
    assert_eq!(found.facts.pushes, Bound::Exact(2));
}

#[rustfmt::skip]
#[test]
fn a_solution_that_cannot_be_proved_optimal_is_still_shortened() {
    let rows = ["################",
                "#--------------#",
                "#-............-#",
                "#--------------#",
                "#--------------#",
                "#-$$$$$$$$$$$$-#",
                "#-@------------#",
                "#--------------#",
                "################"];
    // Every box is pushed once on the way right, and twice more on the way back.
    let wasteful = format!("{}U{}", "Udr".repeat(11), ["UU"; 12].join("dddlu"));
    let found = assessment(&rows, &wasteful);
    // One box after the other takes three pushes each, and four steps from each to the next.
    assert!(wasteful.len() > 110 && found.solution.moves <= 12 * 3 + 11 * 4, "{}", found.solution.text);
    assert_eq!((found.facts.pushes, found.facts.moves.exact()), (Bound::Exact(36), None));
}

#[test]
fn compact_takes_as_many_boxes_as_a_board_holds() {
    for (side, boxes) in [(7, 12), (10, 9), (9, 24)] {
        let request = Request { style: Some(Style::Compact), ..sized(side, boxes) };
        for Found { level, assessment, .. } in levels(&request, 1) {
            assert_eq!(crate::sokoban::diagnosis::warnings(&level, Some(&assessment.solution)), [], "\n{level}");
        }
    }
}
