//! A solution as a sequence of frames.

use tiny_skia::Transform;

use super::Options;
use super::art::Motion;
use super::capacity::{Error, MAX_MOVES};
use super::card::Card;
use super::shape::{Area, Drawing, Picture, area};
use super::sheet::{Panel, joined, mounted};
use super::text::{Anchor, Font, spelled_out};
use super::theme::SCREEN;
use crate::game::{Tier, counted};
use crate::pack::Puzzle;
use crate::play::Action;

/// Hundredths of a second for a frame of a move: 25 a second, which every viewer keeps up with.
const FRAME_DELAY: u16 = 4;
/// For the start and the end: long enough to take in the board.
const OPENING_DELAY: u16 = 100;
const ENDING_DELAY: u16 = 250;
/// After a slide: long enough to read its caption.
const SLIDE_REST: u16 = 32;
/// A solution with more steps is played at double speed, or nobody would watch it to its end.
const HURRIED_STEPS: usize = 300;

/// What lies over the stage for a while.
pub struct Frame {
    pub drawing: Drawing,
    /// In hundredths of a second.
    pub delay: u16,
}

pub struct Film<'a> {
    /// What every frame has in common.
    pub stage: Picture,
    card: &'a Card,
    actions: Vec<Action>,
    panel: Panel<'a>,
    frame: Area,
    board_place: Transform,
}

impl<'a> Film<'a> {
    pub fn new(card: &'a Card, options: &'a Options) -> Result<Self, Error> {
        let solution = card.solution().ok_or(Error::NoSolution)?;
        if solution.moves > MAX_MOVES {
            return Err(Error::TooLong { moves: solution.moves });
        }
        let actions = Action::list(card.puzzle(), &solution.text).expect("a card's solution has been replayed");
        let panel = Panel { theme: &SCREEN, options, letters: 19.0 };
        let (mut stage, frame) = mounted(card, panel.alone(card, 440.0));
        let facts = joined([card.world(), card.rating().map(|rating| rating.tier.name()), card.par_label().as_deref()]);
        panel.draw_stage(&mut stage.drawing, card, frame, &facts);
        Ok(Self { stage, card, actions, board_place: panel.board_place(card, frame), panel, frame })
    }

    pub fn opening(&self) -> Frame {
        Frame { drawing: self.scene(self.card.puzzle(), None, "Start", 0), delay: OPENING_DELAY }
    }

    pub fn ending(&self) -> Frame {
        let mut position = self.card.puzzle().clone();
        for action in &self.actions {
            action.play(&mut position);
        }
        let caption = format!("Solved in {}", counted(self.actions.len(), "move", "moves"));
        Frame { drawing: self.scene(&position, None, &caption, self.actions.len()), delay: ENDING_DELAY }
    }

    /// Hands every frame to `show`, in order.
    pub fn run(&self, mut show: impl FnMut(Frame)) {
        show(self.opening());
        let mut position = self.card.puzzle().clone();
        for (index, &action) in self.actions.iter().enumerate() {
            let caption = spelled_out(&action.caption(&position));
            let (frames, rest) = self.pace(action, &position);
            for frame in 1..=frames {
                let done = f32::from(frame) / f32::from(frames);
                // Pieces speed up and brake; the keeper keeps walking.
                let done = if action.piece().is_some() { done * done * (3.0 - 2.0 * done) } else { done };
                let drawing = self.scene(&position, Some((action, done)), &caption, index + 1);
                show(Frame { drawing, delay: if frame == frames { FRAME_DELAY + rest } else { FRAME_DELAY } });
            }
            action.play(&mut position);
        }
        show(self.ending());
    }

    /// The frames that a move takes, and the rest after it. Long solutions go faster.
    fn pace(&self, action: Action, position: &Puzzle) -> (u16, u16) {
        let (frames, rest) = match action {
            Action::Slide(slide) => (5 + slide.distance.unsigned_abs().min(5) as u16, SLIDE_REST),
            Action::Shift(_) => (6, SLIDE_REST),
            Action::Step(_) if self.actions.len() > HURRIED_STEPS => (2, 0),
            Action::Step(_) if action.pushes(position) => (5, FRAME_DELAY),
            Action::Step(_) => (4, 0),
        };
        ((f32::from(frames) * position.art().duration(action)).round() as u16, rest)
    }

    /// The pieces, the caption, and a bar that shows how many moves have been `played`.
    fn scene(&self, position: &Puzzle, motion: Option<Motion>, caption: &str, played: usize) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.place(&position.art().pieces(motion), self.board_place);
        let ([(left, y), (right, _)], letters) = (self.panel.foot(self.frame), self.panel.letters);
        let (bold, faint) = (Font::bold(letters, SCREEN.ink), Font::regular(0.85 * letters, SCREEN.faint_ink));
        bold.draw(&mut drawing, &bold.clipped(caption, (right - left) * 0.7), Anchor::Start, (left, y - 3.0));
        faint.draw(&mut drawing, &format!("{played} / {}", self.actions.len()), Anchor::End, (right, y - 3.0));
        let track = area(left, y + 13.0, right - left, 4.0);
        drawing.slab(track, 0.0, SCREEN.backdrop);
        if played > 0 {
            let width = track.width * played as f32 / self.actions.len() as f32;
            drawing.slab(Area { width, ..track }, 0.0, SCREEN.tier(Tier::Beginner));
        }
        drawing
    }
}
