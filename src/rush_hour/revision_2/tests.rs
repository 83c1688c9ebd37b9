use super::*;
use crate::game::{Direction, Game, Revision, Size, Spot};
use crate::rush_hour::{Piece, revision_1};

type Draw = fn(&Request, &mut Dice, &mut Tally, &Cancel) -> Option<Found<Level>>;

#[test]
fn a_large_jam_keeps_no_piece_that_validation_would_call_spare() {
    let request = Request { revision: Revision::Two, ..Request::new(Size::new(9, 9)) };
    let warnings = |draw: Draw| -> usize {
        let found = (0..6)
            .map(|stream| draw(&request, &mut Dice::new("spares", stream), &mut Tally::default(), &Cancel::default()));
        let levels: Vec<Level> = found.flatten().map(|found| found.level).collect();
        assert!(levels.len() >= 3);
        levels.iter().map(|level| level.warnings(None, &mut Meter::new(&Limits::work(u64::MAX))).len()).sum()
    };
    assert!(warnings(revision_1::generate::draw) > 0);
    assert_eq!(warnings(draw), 0);
}

#[test]
fn fifty_pieces_have_one_letter_each_and_read_back() {
    for (count, longest) in [(50, 1), (51, 2)] {
        let car = |number: usize| Piece::new(format!("p{number}"), Spot::new(number / 5, number % 5 * 2), 2, true);
        let mut level =
            Level::new(Size::new(12, 12), (0..count).map(car).collect(), Vec::new(), "p29", Direction::Right).unwrap();
        names::rename(&mut level);
        assert_eq!(level.pieces.iter().map(|piece| piece.name.len()).max(), Some(longest));
        assert_eq!(Level::from_rows(&level.rows(), "A", Direction::Right), Ok(level));
    }
}
