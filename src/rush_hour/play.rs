//! Playing Rush Hour.

use super::{Cluster, Level, Move};
use crate::game::play::{Action, Distances, Meaning, Movable, Play, Played, word};
use crate::game::{Direction, ReplayError, Spot};
use crate::search::Meter;

/// About what a cluster holds for each position, with its share of the index.
const POSITION_BYTES: usize = 64;

fn slide_of(action: Action) -> Option<Move> {
    if let Action::Slide(slide) = action { Some(slide) } else { None }
}

impl Play for Level {
    fn apply(&mut self, action: Action) -> Option<Played> {
        self.slide(slide_of(action)?).ok().map(|()| Played { action, pushed: false })
    }

    fn take_back(&mut self, played: Played) {
        let Move { piece, distance } = slide_of(played.action).expect("only slides are played");
        let piece = &mut self.pieces[piece];
        piece.spot = piece.lane_spot(piece.offset().wrapping_add_signed(-distance as isize));
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let slides = |piece| self.range(piece).map(move |distance| Move { piece, distance });
        (0..self.pieces.len()).flat_map(slides).filter(|slide| slide.distance != 0).map(Action::Slide).collect()
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.clone().slide(slide_of(action)?).err().map(|blocked| blocked.to_string())
    }

    fn caption(&self, action: Action) -> Option<String> {
        let Move { piece, distance } = slide_of(action)?;
        let piece = self.pieces.get(piece)?;
        let forward = if piece.horizontal { Direction::Right } else { Direction::Down };
        let direction = if distance < 0 { forward.opposite() } else { forward };
        Some(format!("{} {} {}", piece.name, word(direction), distance.unsigned_abs()))
    }

    fn notation(&self, moves: &[Played]) -> String {
        self.spell(&moves.iter().filter_map(|played| slide_of(played.action)).collect::<Vec<_>>())
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.moves(text)?.into_iter().map(Action::Slide).collect())
    }

    fn read<'a>(&self, mut text: &'a str) -> Vec<(&'a str, Meaning)> {
        let mut parts = Vec::new();
        while let Some(first) = text.chars().next() {
            let (meaning, rest) = match self.leading_part(text) {
                Some((meaning, rest)) => (Some(meaning), rest),
                None => (None, &text[first.len_utf8()..]),
            };
            parts.extend(meaning.map(|meaning| (&text[..text.len() - rest.len()], meaning)));
            text = rest;
        }
        parts
    }

    fn movables(&self) -> Vec<Movable<'_>> {
        self.pieces.iter().map(|piece| Movable { name: &piece.name, spots: piece.spots().collect() }).collect()
    }

    fn first_choice(&self) -> Option<usize> {
        Some(self.target)
    }

    fn toward(&self, chosen: Option<usize>, direction: Direction) -> Option<Action> {
        let piece = chosen?;
        let distance = if matches!(direction, Direction::Left | Direction::Up) { -1 } else { 1 };
        let is_along = self.pieces.get(piece)?.horizontal == direction.is_horizontal();
        is_along.then_some(Action::Slide(Move { piece, distance }))
    }

    fn places(&self) -> Vec<Spot> {
        self.pieces.iter().map(|piece| piece.spot).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(Explored { level: self.clone(), cluster: self.cluster(&meter.remaining()).ok()? }))
    }
}

impl Level {
    /// The move or the word that `text` starts with, and the rest; `None` at a separator.
    fn leading_part<'a>(&self, text: &'a str) -> Option<(Meaning, &'a str)> {
        // A name may hold any sign, so the level's names are tried, and the longest wins.
        let slide = |piece: usize| {
            let (distance, rest) = leading_distance(text.strip_prefix(&self.pieces[piece].name)?.trim_start())?;
            Some((Move { piece, distance }, rest))
        };
        if let Some((slide, rest)) = (0..self.pieces.len()).filter_map(slide).min_by_key(|(_, rest)| rest.len()) {
            let meaning = if slide.distance == 0 { Meaning::Impossible } else { Meaning::Action(Action::Slide(slide)) };
            return Some((meaning, rest));
        }
        let after_word = text.strip_prefix(char::is_alphanumeric)?.trim_start_matches(char::is_alphanumeric);
        Some(leading_distance(after_word).map_or((Meaning::Prose, after_word), |(_, rest)| (Meaning::Impossible, rest)))
    }
}

/// The signed number that `text` starts with, and the rest. Typeset text has its own minus signs.
fn leading_distance(text: &str) -> Option<(i32, &str)> {
    let number = text.strip_prefix(['+', '-', '−', '–'])?;
    let rest = number.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(|c: char| c.is_ascii_digit());
    let cells = number[..number.len() - rest.len()].parse().unwrap_or(i32::MAX);
    Some((if text.starts_with('+') { cells } else { -cells }, rest))
}

/// A level with its whole cluster.
struct Explored {
    level: Level,
    cluster: Cluster,
}

impl Distances for Explored {
    fn of(&self, places: &[Spot]) -> Option<u32> {
        let mut position = self.level.clone();
        position.pieces.iter_mut().zip(places).for_each(|(piece, &spot)| piece.spot = spot);
        self.cluster.distance(&position)
    }

    fn bytes(&self) -> usize {
        self.cluster.size() as usize * POSITION_BYTES
    }
}
