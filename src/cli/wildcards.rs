//! `*` and `?` in the names of files to read, which the shells of Windows leave to each program.
//!
//! Only file names are expanded, since a seed, a legend or `--boards-at` may hold the same characters.

use std::fs;
use std::path::{Component, Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction};

/// The files that `names` stand for. A name that exists, or that matches nothing, stands for itself.
pub fn expand(names: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    let expand = |name: PathBuf| {
        let found = if has_wildcard(&name) && !name.exists() { matches_of(&name) } else { Vec::new() };
        if found.is_empty() { vec![name] } else { found }
    };
    names.iter().map(|name| unquoted(name.as_ref())).flat_map(expand).collect()
}

/// The same for a recipe, which stores the names, and must find the files on any system.
pub fn expand_portably(names: &[String]) -> Vec<String> {
    let portable = |path: &PathBuf| match path.to_string_lossy() {
        // A name such as `\\?\C:\levels` cannot have slashes.
        name if cfg!(windows) && !name.starts_with(r"\\") => name.replace('\\', "/"),
        name => name.into_owned(),
    };
    expand(names).iter().map(portable).collect()
}

/// Lets an argument that names one file to read have wildcards, if they match no more than one.
pub fn allow_in(argument: Arg) -> Arg {
    let is_one_file = matches!(argument.get_action(), ArgAction::Set)
        && argument.get_value_names().is_some_and(|names| names == ["FILE"])
        && argument.get_id() != "output";
    let only = |name: PathBuf| match &expand(&[name])[..] {
        [only] => Ok(only.clone()),
        many => Err(format!("it matches {} files, and one is needed", many.len())),
    };
    if is_one_file { argument.value_parser(PathBufValueParser::new().try_map(only)) } else { argument }
}

/// PowerShell completes a folder to `'.\my levels\'`, which arrives with a quote in place of its last backslash.
fn unquoted(name: &Path) -> PathBuf {
    name.to_str().and_then(|name| name.strip_suffix('"')).filter(|_| cfg!(windows)).map_or(name, Path::new).to_owned()
}

fn has_wildcard(name: &Path) -> bool {
    name.to_string_lossy().contains(['*', '?'])
}

/// In the order in which a folder is read, with `level2` before `level10`.
fn matches_of(pattern: &Path) -> Vec<PathBuf> {
    let mut paths = vec![PathBuf::new()];
    for part in pattern.components() {
        match part {
            Component::Normal(name) if has_wildcard(name.as_ref()) => {
                paths = paths.iter().flat_map(|folder| children(folder, &name.to_string_lossy())).collect();
            }
            _ => paths.iter_mut().for_each(|path| path.push(part)),
        }
    }
    paths.retain(|path| path.exists());
    paths
}

/// As in a Unix shell, a wildcard matches no hidden file, and so no draft of an output.
fn children(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    let mut names = Vec::from_iter(entries.into_iter().flatten().flatten().map(|entry| entry.file_name()));
    names.retain(|name| {
        let name = name.to_string_lossy();
        (pattern.starts_with('.') || !name.starts_with('.')) && fits(&name, pattern)
    });
    names.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(b)));
    names.iter().map(|name| folder.join(name)).collect()
}

fn fits(name: &str, pattern: &str) -> bool {
    let is_same = |a: char, b: char| a == b || cfg!(windows) && a.to_lowercase().eq(b.to_lowercase());
    let name = Vec::from_iter(name.chars());
    // The lengths of the name's beginnings that the pattern so far matches, in rising order.
    let mut lengths = vec![0];
    for wanted in pattern.chars() {
        let is_next = |at: &usize| name.get(*at).is_some_and(|&found| wanted == '?' || is_same(found, wanted));
        lengths = match (wanted, lengths.first()) {
            ('*', Some(&least)) => (least..=name.len()).collect(),
            _ => lengths.iter().copied().filter(is_next).map(|at| at + 1).collect(),
        };
    }
    lengths.contains(&name.len())
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn a_star_is_any_text_and_a_question_mark_one_character() {
        for (name, pattern) in [("a.xsb", "*"), ("a.b.xsb", "*.xsb"), ("ab", "a**b*"), ("é1", "??"), ("[1]a", "[1]*")]
        {
            assert!(fits(name, pattern), "{name} {pattern}");
        }
        for (name, pattern) in [("a.xsb~", "*.xsb"), ("a", "a?"), ("ab", "?"), ("aba", "ab*ba"), ("1a", "[1]*")] {
            assert!(!fits(name, pattern), "{name} {pattern}");
        }
    }
}
