//! The library names a setting by its key, as in `time_limit`. Here that becomes `--time-limit`.

use std::sync::OnceLock;

/// The flags of `filter` that `validate` advises.
const ADVISED_BY_VALIDATE: &[&str] = &["dedupe", "distinct-rooms", "distinct-solutions"];

/// The long flags of the command that is running, and those that it advises.
static FLAGS: OnceLock<Vec<String>> = OnceLock::new();

pub fn learn(command: &clap::Command) {
    let advised = if command.get_name() == "validate" { ADVISED_BY_VALIDATE } else { &[] };
    let own = command.get_arguments().filter_map(clap::Arg::get_long);
    FLAGS.get_or_init(|| own.chain(advised.iter().copied()).map(str::to_owned).collect());
}

/// A `message` of the library, with each setting that the running command has spelled as its flag.
pub fn spelled(message: &str) -> String {
    with_flags(message, FLAGS.get().map_or(&[], Vec::as_slice))
}

/// What stands in double quotes is the user's own text, and stays as it is.
fn with_flags(message: &str, flags: &[String]) -> String {
    let (mut spelled, mut rest) = (String::new(), message);
    while let Some(start) = rest.find(['`', '"']) {
        let (before, marked) = rest.split_at(start);
        let (span, after) = marked.split_at(span_length(marked));
        let key = span.strip_prefix('`').and_then(|inner| inner.strip_suffix('`'));
        let flag = key.map(|key| key.replace('_', "-")).filter(|flag| flags.contains(flag));
        spelled += before;
        spelled += &flag.map_or_else(|| span.to_owned(), |flag| format!("--{flag}"));
        rest = after;
    }
    spelled + rest
}

/// The length of `text` up to the partner of the mark that opens it; 1 if it has none.
fn span_length(text: &str) -> usize {
    let (mark, mut escaped) = (text.as_bytes()[0], false);
    let closes = |byte: u8| {
        let closes = byte == mark && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().skip(1).position(closes).map_or(1, |inner| inner + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settings_of_the_command_become_flags() {
        let flags = ["time-limit", "size"].map(str::to_owned);
        for (message, expected) in [
            ("raise `time_limit` or `size`", "raise --time-limit or --size"),
            ("`levels` is not a list; set `size`", "`levels` is not a list; set --size"),
            (r#"world "a \" `size`": set `size`"#, r#"world "a \" `size`": set --size"#),
            ("a stray \" or ` é", "a stray \" or ` é"),
        ] {
            assert_eq!(with_flags(message, &flags), expected);
        }
    }
}
