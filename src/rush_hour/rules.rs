//! How pieces slide. Players, replay and the plain search use these rules; the fast searches are
//! tested against them.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::level::Level;
use super::solve::reach::exit_offset;
pub use crate::game::play::Move;
use crate::game::{ReplayError, Solution};

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// The level has no such piece.
    #[error("there is no such piece")]
    NoSuchPiece,
    /// The distance is zero.
    #[error("it goes nowhere")]
    NoDistance,
    /// The piece would cross the edge.
    #[error("it leaves the board")]
    Edge,
    /// A wall is in the way.
    #[error("a wall is in the way")]
    Wall,
    /// The piece of this name is in the way.
    #[error("{0} is in the way")]
    Piece(String),
}

impl Level {
    /// Slides a piece along its lane, over empty cells only.
    pub fn slide(&mut self, slide: Move) -> Result<(), Blocked> {
        if slide.piece >= self.pieces.len() {
            return Err(Blocked::NoSuchPiece);
        } else if slide.distance == 0 {
            return Err(Blocked::NoDistance);
        }
        let (room, obstacle) = self.room_ahead(slide.piece, slide.distance.signum());
        if slide.distance.unsigned_abs() > room.unsigned_abs() {
            return Err(obstacle);
        }
        let piece = &mut self.pieces[slide.piece];
        piece.spot = piece.lane_spot(piece.offset().wrapping_add_signed(slide.distance as isize));
        Ok(())
    }

    /// The distances that `piece` can slide now, zero included.
    pub fn range(&self, piece: usize) -> RangeInclusive<i32> {
        if piece < self.pieces.len() { self.room_ahead(piece, -1).0..=self.room_ahead(piece, 1).0 } else { 0..=0 }
    }

    /// How far `piece` can slide toward `sign`, and what stops it there.
    fn room_ahead(&self, piece: usize, sign: i32) -> (i32, Blocked) {
        let piece = &self.pieces[piece];
        let front = if sign > 0 { piece.offset() + piece.length - 1 } else { piece.offset() };
        let mut room = 0;
        loop {
            let ahead = front.checked_add_signed((room + sign) as isize).map(|offset| piece.lane_spot(offset));
            match ahead.filter(|&spot| self.size.contains(spot)) {
                None => return (room, Blocked::Edge),
                Some(spot) if self.walls.contains(&spot) => return (room, Blocked::Wall),
                Some(spot) => match self.piece_at(spot) {
                    Some(other) => return (room, Blocked::Piece(self.pieces[other].name.clone())),
                    None => room += sign,
                },
            }
        }
    }

    /// Whether the target touches the exit.
    pub fn is_solved(&self) -> bool {
        self.pieces[self.target].offset() == exit_offset(self)
    }

    /// Writes moves of this level's pieces as `B+2 C-1`.
    pub(crate) fn spell(&self, moves: &[Move]) -> String {
        let name = |slide: &Move| self.pieces.get(slide.piece).map_or("?", |piece| &piece.name);
        let mut text = String::with_capacity(4 * moves.len());
        for slide in moves {
            write!(text, "{}{:+} ", name(slide), slide.distance).expect("a string takes any text");
        }
        text.pop();
        text
    }

    /// The moves of a text such as `B+2 C-1`, played from this position.
    pub fn moves(&self, text: &str) -> Result<Vec<Move>, ReplayError> {
        self.clone().play(text)
    }

    /// Plays a text such as `B+2 C-1` from this position and counts it, if it solves the level.
    pub fn replay(&self, text: &str) -> Result<Solution, ReplayError> {
        let mut position = self.clone();
        let moves = position.play(text)?;
        if !position.is_solved() {
            return Err(ReplayError::Unfinished { moves: moves.len() });
        }
        Ok(Solution {
            text: self.spell(&moves),
            moves: moves.len() as u32,
            steps: Some(moves.iter().map(|slide| slide.distance.unsigned_abs()).sum()),
            target_moves: Some(moves.iter().filter(|slide| slide.piece == self.target).count() as u32),
            ..Solution::default()
        })
    }

    fn play(&mut self, text: &str) -> Result<Vec<Move>, ReplayError> {
        let play_one = |(index, word): (usize, &str)| {
            let illegal = |cause: String, spot| ReplayError::Illegal {
                number: index + 1,
                text: word.escape_debug().to_string(),
                cause,
                spot,
            };
            let (name, distance) = word.split_at(word.rfind(['+', '-']).unwrap_or(word.len()));
            let distance = distance.parse().map_err(|_| illegal("it is not a move such as B+2".to_owned(), None))?;
            let piece = self.pieces.iter().position(|piece| piece.name == name);
            let piece = piece.ok_or_else(|| illegal(Blocked::NoSuchPiece.to_string(), None))?;
            let (slide, spot) = (Move { piece, distance }, self.pieces[piece].spot);
            self.slide(slide).map(|()| slide).map_err(|blocked| illegal(blocked.to_string(), Some(spot)))
        };
        text.split_whitespace().enumerate().map(play_one).collect()
    }
}
