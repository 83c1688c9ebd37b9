//! Drawing levels for the tests.

use crate::Puzzle;
use crate::game::{Dice, Found, Generator, Request, Size, Tally, Verdict};
use crate::search::{Cancel, Limits};
use crate::sokoban::Level;

/// The levels of the first draws that yield one. Each is checked against the request and rated anew.
pub(super) fn levels(request: &Request, count: usize) -> Vec<Found<Level>> {
    assert_eq!(Level::impossibility(request), None);
    let draw = |stream| {
        let mut request = request.clone();
        request.slot.number = stream;
        Level::draw(&request, &mut Dice::new("test", stream), &mut Tally::default(), &Cancel::default())
    };
    let found: Vec<_> = (0..20 * count as u64).filter_map(draw).take(count).collect();
    assert_eq!(found.len(), count, "{request:?}");
    for Found { level, assessment, .. } in &found {
        let (fewest, boxes) = (request.boxes.unwrap(), level.boxes().count());
        assert!((fewest..=request.max_boxes.unwrap_or(fewest)).contains(&boxes), "\n{level}");
        assert!(level.size().width <= request.size.width && level.size().height <= request.size.height, "\n{level}");
        assert_eq!(level.replay(&assessment.solution.text).as_ref(), Ok(&assessment.solution));
        assert_eq!(request.filters.judge(&assessment.facts), Verdict::Pass);
        if !assessment.rating.estimated {
            assert_eq!(Puzzle::from(level.clone()).assess(&Limits::work(u64::MAX)).solution(), Some(assessment));
        }
    }
    found
}

pub(super) fn sized(side: usize, boxes: usize) -> Request {
    Request { boxes: Some(boxes), ..Request::new(Size::new(side, side)) }
}
