//! The `levelsmith` command.

fn main() -> std::process::ExitCode {
    levelsmith::cli::run(std::env::args_os()).into()
}
