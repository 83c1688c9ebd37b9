//! `*` and `?` in the names of files to read, which the shells of Windows leave to each program.
//!
//! Only file names are expanded, since a seed, a legend or `--boards-at` may hold the same characters.

use std::path::{Component, Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction};
use glob::MatchOptions;

/// The files that `names` stand for. A name that exists, or that matches nothing, stands for itself.
pub fn expand(names: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    let expand = |name: PathBuf| {
        let pattern = name.to_str().filter(|text| text.contains(['*', '?']) && !name.exists());
        let found = pattern.map(matches_of).unwrap_or_default();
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

/// In the order in which a folder is read, with `level2` before `level10`.
fn matches_of(pattern: &str) -> Vec<PathBuf> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    // On Windows, brackets are plain characters.
    let found = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten();
    // As in a Unix shell, a wildcard matches nothing hidden, such as the draft of an output.
    let mut paths = Vec::from_iter(found.filter(|path| hidden_parts(path) <= hidden_parts(pattern.as_ref())));
    paths.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    paths
}

fn hidden_parts(path: &Path) -> usize {
    let is_hidden =
        |part: &Component| matches!(part, Component::Normal(name) if name.as_encoded_bytes().starts_with(b"."));
    path.components().filter(is_hidden).count()
}
