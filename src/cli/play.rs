//! `levelsmith play`.

mod attempt;
mod job;
mod round;
pub(super) mod screen;
mod view;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use levelsmith::draw::Card;
use levelsmith::{Direction, Limits};

use self::round::{Help, Round};
use self::screen::Screen;
use self::view::View;
use super::budget::BudgetArgs;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::show::canvas::has_color;
use super::show::cards::Cards;

const AFTER_HELP: &str = "\
Keys:
  arrows      move; in Rush Hour, slide the selected piece, or select one beside its lane
  Tab         Rush Hour: select the next piece; so does typing a name with Shift
  z  y  r     undo, redo, restart
  h  s        hint, solve from here
  n  p        next and previous level
  d           Sokoban: mark dead squares
  q           quit

Example:
  levelsmith play pack.yaml --level 3-10";

/// How often the game looks for finished searches and moves an animation on.
const TICK: Duration = Duration::from_millis(30);

/// Play levels in the terminal
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("threads", |threads| threads.hide(true)))]
pub struct Args {
    /// Sokoban: start with the dead squares marked
    #[arg(long)]
    dead_squares: bool,
    /// Do not print the levels that were won, on leaving
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::usage("play needs a terminal; `levelsmith show` prints levels anywhere"));
    }
    let mut source = Cards::open(&args.input)?;
    let cards: Vec<Card> = source.by_ref().collect();
    let exit = source.finish()?;
    let limits = args.budget.limits();
    let mut game = Game {
        round: Round::new(cards[0].clone(), &limits),
        view: View { color: has_color(), dead_squares: args.dead_squares },
        cards,
        place: 0,
        limits,
        wins: Vec::new(),
    };
    game.run().map_err(|error| Failure::usage(format_args!("cannot use the terminal: {error}")))?;
    for line in game.wins.iter().filter(|_| !args.quiet) {
        writeln!(io::stdout(), "{}", safe(line))?;
    }
    Ok(exit)
}

struct Game {
    cards: Vec<Card>,
    place: usize,
    round: Round,
    view: View,
    limits: Limits,
    /// What is printed once the terminal is given back.
    wins: Vec<String>,
}

impl Game {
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
        match key.code {
            KeyCode::Char('c' | 'd') if control => return ControlFlow::Break(()),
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
            KeyCode::Tab => self.round.cycle(1),
            KeyCode::BackTab => self.round.cycle(-1),
            KeyCode::Backspace => return self.command('z'),
            KeyCode::PageDown => return self.command('n'),
            KeyCode::PageUp => return self.command('p'),
            KeyCode::Enter if self.round.attempt.is_won() => return self.command('n'),
            KeyCode::Char(letter) => {
                // Small letters are commands first and capitals are names first, so both can be reached.
                let is_command = "zyrhsnpq".contains(letter);
                match self.piece_named(letter).filter(|_| !is_command) {
                    Some(piece) => self.round.selected = Some(piece),
                    None => return self.command(letter.to_ascii_lowercase()),
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// The next piece after the selected one whose name starts with `letter`, in either case.
    fn piece_named(&self, letter: char) -> Option<usize> {
        let (pieces, selected) = (self.round.pieces(), self.round.selected?);
        let starts = |name: &str| name.to_lowercase().starts_with(&letter.to_lowercase().to_string());
        (1..=pieces.len()).map(|count| (selected + count) % pieces.len()).find(|&piece| starts(&pieces[piece].name))
    }

    fn command(&mut self, letter: char) -> ControlFlow<()> {
        let played = self.round.attempt.played().len();
        match letter {
            'z' if played > 0 => self.seek(played - 1),
            'y' if !self.round.attempt.is_won() => self.seek(played + 1),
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
        if self.round.attempt.is_won() && !self.round.attempt.played().is_empty() {
            self.wins.push(self.round.card.heading());
            self.wins.extend(view::verdict(&self.round).into_iter().map(|line| format!("  {line}")));
        }
    }
}
