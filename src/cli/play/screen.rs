//! The terminal while a game has it. However the game ends, the terminal is given back as it was.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{self, Event};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    events: Receiver<io::Result<Event>>,
    shown: Vec<String>,
    size: (usize, usize),
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let (sender, events) = mpsc::channel();
        let screen = Self { events, shown: Vec::new(), size: size() };
        // A panic's message must come after the switch back, or it would vanish with the game.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        // Reading from a terminal that has hung up may never return, so the game does not wait on it.
        std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(screen)
    }

    /// The next event, if one comes within `patience`.
    pub fn event(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        let event = match self.events.recv_timeout(patience) {
            Ok(event) => event?,
            // A terminal can hang up without a signal reaching the game.
            Err(RecvTimeoutError::Timeout) if io::stdout().is_terminal() => return Ok(None),
            Err(_) => return Err(io::ErrorKind::UnexpectedEof.into()),
        };
        if matches!(event, Event::Resize(..)) {
            self.shown.clear();
        }
        Ok(Some(event))
    }

    /// Asks `draw` for the lines at the current size, and redraws those that have changed.
    pub fn show(&mut self, draw: impl FnOnce((usize, usize)) -> Vec<String>) -> io::Result<()> {
        // No resize event comes while the reader waits for the rest of a key it does not know.
        if std::mem::replace(&mut self.size, size()) != self.size {
            self.shown.clear();
        }
        let lines = draw(self.size);
        let mut changes = Vec::new();
        for (row, line) in lines.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line)) {
            queue!(changes, cursor::MoveTo(0, row as u16), Clear(ClearType::CurrentLine))?;
            changes.extend(line.as_bytes());
        }
        self.shown = lines;
        io::stdout().write_all(&changes)?;
        io::stdout().flush()
    }
}

/// Columns and rows; the classic size where the terminal does not tell.
pub fn size() -> (usize, usize) {
    let told = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    told.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    // If these fail, the terminal is gone.
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
