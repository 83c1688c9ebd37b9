//! `levelsmith show`.

use super::exit::{Exit, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args) -> Result<Exit, Failure> {
    todo!()
}
