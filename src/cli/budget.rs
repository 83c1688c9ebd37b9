//! The flags that limit a search.

use std::time::Duration;

use levelsmith::Limits;
use levelsmith::ops::{Budget, Context};

use super::running;
use super::running::on_interrupt;

#[derive(clap::Args)]
#[command(next_help_heading = "Budget")]
pub struct BudgetArgs {
    /// Seconds for each level [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Search memory for each level, such as 500M or 2G [default: 900M]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory_limit: Option<usize>,
    /// States expanded for each level [default: no limit]
    #[arg(long, value_name = "N")]
    state_limit: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl BudgetArgs {
    pub fn context(&self) -> Context {
        let mut context = self.threads.context();
        context.limits = self.limits();
        context
    }

    /// The limits for one level. Ctrl-C ends its search as a spent budget does.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.time = self.time_limit.or(limits.time);
        limits.memory = self.memory_limit.unwrap_or(limits.memory);
        limits.states = self.state_limit;
        limits.cancel = on_interrupt();
        limits
    }
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Budget::MOST_THREADS as i64))]
    threads: Option<u16>,
}

impl ThreadArgs {
    /// A context that Ctrl-C cancels.
    pub fn context(&self) -> Context {
        let mut context = running::context();
        context.threads = self.threads.map_or(context.threads, usize::from);
        context.limits.cancel = on_interrupt();
        context
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    (seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "expected a positive number of seconds, such as 2 or 0.5".to_owned())
}

fn parse_bytes(text: &str) -> Result<usize, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_lowercase().as_str() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let bytes = number.trim().parse::<f64>().ok().zip(shift).map(|(count, shift)| count * f64::from(1 << shift));
    (bytes.filter(|&bytes| bytes >= 1024.0).map(|bytes| bytes as usize))
        .ok_or_else(|| "expected a size of at least 1K, such as 500M or 2G".to_owned())
}
