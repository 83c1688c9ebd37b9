//! The loop that reads keys, and what each does to the round or the choice of level.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use levelsmith::draw::Card;
use levelsmith::{Direction, Limits};

use super::round::{Help, Round};
use super::screen::Screen;
use super::view::{self, View};

/// How often the game looks for finished searches and moves an animation on.
const TICK: Duration = Duration::from_millis(30);

/// Lets the player go through `cards`, of which there is at least one, and returns the lines that
/// tell of their wins.
pub fn run(cards: Vec<Card>, view: View, limits: Limits) -> io::Result<Vec<String>> {
    let round = Round::new(cards[0].clone(), &limits);
    let mut controller = Controller { cards, place: 0, round, view, limits, wins: Vec::new() };
    controller.run().map(|()| controller.wins)
}

struct Controller {
    cards: Vec<Card>,
    place: usize,
    round: Round,
    view: View,
    limits: Limits,
    /// What is printed once the terminal is given back.
    wins: Vec<String>,
}

impl Controller {
    fn run(&mut self) -> io::Result<()> {
        let mut screen = Screen::take()?;
        while !self.limits.cancel.is_requested() {
            self.round.advance();
            screen.show(|size| self.view.lines(&self.round, size))?;
            if let Some(Event::Key(key)) = screen.event(TICK)?
                && key.kind != KeyEventKind::Release
                && self.obey(key).is_break()
            {
                break;
            }
        }
        self.note_win();
        Ok(())
    }

    fn obey(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let was_busy = self.round.interrupt();
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let showed_rules = std::mem::take(&mut self.view.rules_first);
        match key.code {
            KeyCode::Char('c' | 'd') if control => return ControlFlow::Break(()),
            // The key that brings the board back must not move on it unseen.
            _ if showed_rules => {}
            KeyCode::Char('?') => self.view.rules_first = !self.round.card.puzzle().rules().is_classic(),
            // Some terminals send Backspace as Ctrl-H.
            KeyCode::Char('z' | 'h') if control => return self.command('z'),
            KeyCode::Char('y') if control => return self.command('y'),
            // A habitual Ctrl-S must not give the solution away.
            KeyCode::Char(_) if control => {}
            KeyCode::Esc if !was_busy => return ControlFlow::Break(()),
            KeyCode::Left => self.round.steer(Direction::Left),
            KeyCode::Up => self.round.steer(Direction::Up),
            KeyCode::Right => self.round.steer(Direction::Right),
            KeyCode::Down => self.round.steer(Direction::Down),
            KeyCode::Tab => self.round.cursor.cycle(self.round.attempt.position(), 1),
            KeyCode::BackTab => self.round.cursor.cycle(self.round.attempt.position(), -1),
            KeyCode::Backspace => return self.command('z'),
            KeyCode::PageDown => return self.command('n'),
            KeyCode::PageUp => return self.command('p'),
            KeyCode::Enter if self.round.attempt.is_solved() => return self.command('n'),
            KeyCode::Char(letter) => {
                // Small letters are commands first and capitals are names first, so both can be reached.
                let is_command = "zyrhsnpq".contains(letter);
                if is_command || !self.round.cursor.choose(self.round.attempt.position(), letter) {
                    return self.command(letter.to_ascii_lowercase());
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn command(&mut self, letter: char) -> ControlFlow<()> {
        let played = self.round.attempt.moves();
        match letter {
            'z' if played > 0 => self.seek(played - 1),
            'y' if !self.round.attempt.is_solved() => self.seek(played + 1),
            'r' if played > 0 => self.seek(0),
            'h' => self.round.ask(Help::Hint),
            's' => self.round.ask(Help::Solution),
            'n' if self.place + 1 < self.cards.len() => self.open(self.place + 1),
            'n' => self.round.message = "This is the last level.".to_owned(),
            'p' if self.place > 0 => self.open(self.place - 1),
            'p' => self.round.message = "This is the first level.".to_owned(),
            'd' => self.view.dead_squares ^= true,
            'q' => return ControlFlow::Break(()),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn seek(&mut self, count: usize) {
        self.note_win();
        self.round.seek(count);
    }

    fn open(&mut self, place: usize) {
        self.note_win();
        self.cards[self.place] = self.round.card.clone();
        self.place = place;
        self.round = Round::new(self.cards[place].clone(), &self.limits);
    }

    /// Keeps a win that is about to leave the screen.
    fn note_win(&mut self) {
        if self.round.attempt.is_solved() && self.round.attempt.moves() > 0 {
            self.wins.push(self.round.card.heading());
            self.wins.extend(view::verdict(&self.round).into_iter().map(|line| format!("  {line}")));
        }
    }
}
