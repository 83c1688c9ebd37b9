//! `levelsmith studio`: a level editor in the browser. The page is in studio/web.

mod api;
mod boards;
mod guard;
mod http;
mod offers;
mod pack;
mod server;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use levelsmith::ops::PackFile;

use self::api::Api;
use self::guard::Guard;
use super::budget::BudgetArgs;
use super::exit::{Exit, Failure};

/// Browsers keep unsaved work by port, so the same one each time lets it outlast the server.
const USUAL_PORT: u16 = 7357;
/// How often to look whether Ctrl-C was pressed.
const INTERRUPT_POLL: Duration = Duration::from_millis(100);

/// Draw levels in the browser, and see at once whether they work
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith studio my-pack.yaml
  levelsmith studio levels.xsb --port 8080 --no-open")]
pub struct Args {
    /// The levels to edit; a missing file is created on saving [default: none, so saving downloads]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any [default: 7357, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let file = args.file.as_ref().map(PackFile::new);
    file.as_ref().map(PackFile::read).transpose()?;
    let (listener, port) = listen(args.port)?;
    let (guard, context) = (Guard::new(port), args.budget.context());
    let (address, interrupt) = (guard.address(), context.limits.cancel.clone());
    let api = Arc::new(Api::new(file, context.threads, context.limits));
    thread::spawn({
        let api = Arc::clone(&api);
        move || server::serve(&listener, &guard, &api)
    });
    _ = writeln!(io::stderr(), "The studio is running at this address. Press Ctrl-C to stop it.");
    writeln!(io::stdout(), "{address}")?;
    if !args.no_open && open::that_detached(&address).is_err() {
        _ = writeln!(io::stderr(), "note: no browser could be started; open the address in one");
    }
    while !interrupt.is_requested() {
        thread::sleep(INTERRUPT_POLL);
    }
    api.close();
    Ok(Exit::Success)
}

fn listen(port: Option<u16>) -> Result<(TcpListener, u16), Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    listener.and_then(|listener| listener.local_addr().map(|address| (listener, address.port()))).map_err(|error| {
        Failure::usage(format_args!("cannot listen on port {}: {error}; choose another with --port", port.unwrap_or(0)))
    })
}
