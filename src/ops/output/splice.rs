//! A rewritten file in the layout of the old one, so that its comments stay and its diff is small.
//!
//! It is a merge of three texts: the file as the user keeps it, the same levels as levelsmith would write them, and the
//! new levels as it would write them. Where the last two agree, the user's text stays. The result counts only if it reads
//! back as the new levels, so the parts may be found by looks alone.

mod json;
mod table;
mod text;
mod yaml;

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use crate::format::{Format, Legend, ReadOptions, Reader, Writer, field_name};
use crate::game::Spot;
use crate::pack::fields::{FINGERPRINT, is_fingerprint};
use crate::pack::{GameKind, Header, Record};

/// Larger files are written anew, since a merge holds several copies of them.
pub const MOST_BYTES: u64 = 32 << 20;

/// A field of a mapping, or an item of a list.
#[derive(Clone, Default)]
struct Part {
    /// As written; empty for an item.
    key: String,
    /// The comments or white space before it.
    lead: String,
    /// What stands before its value.
    head: String,
    value: String,
}

/// A mapping or a list.
#[derive(Default)]
struct Group {
    is_list: bool,
    /// What stands first, whichever part does.
    opening: String,
    parts: Vec<Part>,
    /// The comments or white space after the last part.
    tail: String,
}

trait Syntax {
    /// The parts of a whole file.
    fn file(&self, text: &str) -> Option<Group> {
        self.split(text)
    }

    fn join_file(&self, group: &Group) -> String {
        self.join(group)
    }

    /// The parts of a value, if it has any that can be changed one by one.
    fn split(&self, text: &str) -> Option<Group>;

    fn join(&self, group: &Group) -> String;

    /// Our `new` part, laid out like its neighbour in the user's text, or like the part that it `replaces`.
    fn adopt(&self, new: &Part, like: &Part, replaces: bool) -> Part;

    /// The comments of a part that goes, as a lead.
    fn comments(&self, gone: &Part) -> String;
}

/// How one file is read and written.
pub struct Splice<'a> {
    pub format: Format,
    /// The symbols of the old text, and of the new.
    pub old_legend: Option<&'a Legend>,
    pub legend: Option<&'a Legend>,
    /// Whether an `index` that is not its level's position is put right.
    pub renumbers: bool,
    /// Whether the old levels were all read as Klotski, which plain text need not say.
    pub is_klotski: bool,
}

/// One of the three texts, with its levels and the lines, from 0, that each board has.
struct Version {
    text: String,
    header: Header,
    records: Vec<Record>,
    boards: Vec<Range<usize>>,
    /// The id that each level has, stated or not.
    ids: Vec<Option<String>>,
}

impl Splice<'_> {
    /// The levels of `new` in the layout of `old`, with all its comments; `None` if that cannot be done.
    pub fn apply(&self, old: &[u8], new: &[u8]) -> Option<Vec<u8>> {
        let old = str::from_utf8(old).ok()?;
        let mut text = old.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if self.game().is_some() && !text.to_lowercase().contains("game: klotski") {
            text.insert_str(0, "Game: klotski\n\n");
        }
        let mine = self.read(text, self.old_legend)?;
        let base = self.written(&mine.header, &mine.records, self.old_legend)?;
        if base == old {
            return Some(new.to_owned());
        }
        let new = self.read(str::from_utf8(new).ok()?.to_owned(), self.legend)?;
        let pairs = &paired(&mine.records, &new.records);
        let by_syntax = |syntax: &dyn Syntax| {
            let merge = Merge { syntax, pairs, renumbers: self.renumbers };
            let (mine, base, new) = (syntax.file(&mine.text)?, syntax.file(&base)?, syntax.file(&new.text)?);
            Some(syntax.join_file(&merge.file(mine, &base, &new)?))
        };
        let merged = match self.format {
            Format::Yaml => by_syntax(&yaml::Yaml),
            Format::Json => by_syntax(&json::Json),
            Format::JsonLines => by_syntax(&json::JsonLines),
            Format::Csv => table::merge(&mine.text, &base, &new.text, pairs, self.renumbers),
            Format::Sok | Format::Xsb | Format::Boxoban | Format::Grid | Format::Lines => {
                text::merge([&mine, &self.read(base.clone(), self.old_legend)?, &new], pairs)
            }
            _ => None,
        };
        let merged = self.read(merged?, self.legend)?;
        let meaning = |version: &Version| {
            let with_id = |(record, id): (&Record, &Option<String>)| Record { id: id.clone(), ..record.clone() };
            let records = Vec::from_iter(version.records.iter().zip(&version.ids).map(with_id));
            self.written(&version.header, &records, self.legend)
        };
        if meaning(&merged)? != meaning(&new)? {
            return None;
        }
        let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = if old.contains("\r\n") { merged.text.replace('\n', "\r\n") } else { merged.text };
        Some([mark, &text].concat().into_bytes())
    }

    fn game(&self) -> Option<GameKind> {
        (self.is_klotski && matches!(self.format, Format::Grid | Format::Lines)).then_some(GameKind::Klotski)
    }

    fn read(&self, text: String, legend: Option<&Legend>) -> Option<Version> {
        let (format, game) = (Some(self.format), self.game());
        let options = ReadOptions { format, game, legend: legend.cloned(), ..ReadOptions::default() };
        let reader = Reader::new(text.as_bytes(), "", &options).ok()?;
        let (header, (mut records, mut boards, mut ids)) =
            (reader.header().clone(), <(Vec<_>, Vec<_>, Vec<_>)>::default());
        for entry in reader {
            let entry = entry.ok()?;
            let (first, last_row) = (entry.source.start().line, entry.record.board.len().saturating_sub(1));
            let last = entry.source.locate(Spot::new(last_row, 0)).map_or(first, |place| place.line);
            boards.push(first.saturating_sub(1)..last.max(first));
            ids.push(entry.stated_id.clone().or_else(|| entry.record.id.clone()));
            records.push(super::as_stored(entry));
        }
        Some(Version { text, header, records, boards, ids })
    }

    /// A pack as levelsmith would write it.
    fn written(&self, header: &Header, records: &[Record], legend: Option<&Legend>) -> Option<String> {
        let mut writer = Writer::new(Vec::new(), self.format, header).ok()?.with_legend(legend.cloned());
        records.iter().try_for_each(|record| writer.write(record)).ok()?;
        String::from_utf8(writer.finish().ok()?).ok()
    }
}

/// For each new level, the old one whose text it takes over: the one with its board, else with its title and own
/// fields, else the one in its place. Copies of a board are told apart by the other two.
fn paired(old: &[Record], new: &[Record]) -> Vec<Option<usize>> {
    fn name(record: &Record) -> Option<String> {
        let is_named = record.title.is_some() || !record.own.is_empty();
        serde_json::to_string(&(&record.title, &record.own)).ok().filter(|_| is_named)
    }
    let keys: [fn(&Record) -> Option<String>; 5] = [
        |record| Some(format!("{:?}", (&record.board, name(record), record.index))),
        |record| Some(format!("{:?}", (&record.board, name(record)))),
        |record| Some(record.board.join("\n")),
        name,
        |record| Some(record.index.to_string()),
    ];
    let (mut pairs, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for key in keys {
        let mut free = HashMap::<String, VecDeque<usize>>::new();
        for (at, name) in (0..old.len()).filter(|&at| !is_taken[at]).filter_map(|at| Some((at, key(&old[at])?))) {
            free.entry(name).or_default().push_back(at);
        }
        for (pair, record) in pairs.iter_mut().zip(new).filter(|(pair, _)| pair.is_none()) {
            *pair = key(record).and_then(|name| free.get_mut(&name)?.pop_front()).inspect(|&at| is_taken[at] = true);
        }
    }
    pairs
}

/// Where the user's `keys` have the field that we write as `key`. It may be spelled otherwise, unless that spelling is
/// among `ours`, and so names a field of its own.
fn place_of<'a>(
    key: &str,
    keys: impl Iterator<Item = &'a str> + Clone,
    is_ours: impl Fn(&str) -> bool,
) -> Option<usize> {
    let exact = keys.clone().position(|mine| mine == key);
    exact.or_else(|| keys.into_iter().position(|mine| field_name(mine) == key && !is_ours(mine)))
}

impl Group {
    fn get(&self, key: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.key == key)
    }

    fn place_of(&self, key: &str, base: &Self) -> Option<usize> {
        place_of(key, self.parts.iter().map(|part| part.key.as_str()), |key| base.get(key).is_some())
    }

    /// Takes a part out, and leaves its comments to the next.
    fn remove(&mut self, at: usize, syntax: &dyn Syntax) {
        let comments = syntax.comments(&self.parts.remove(at));
        self.parts.get_mut(at).map_or(&mut self.tail, |next| &mut next.lead).insert_str(0, &comments);
    }
}

/// Whether a field is our id. That a level gains it is no reason to touch its text.
fn is_our_id(key: &str, value: &str) -> bool {
    ["id", FINGERPRINT].contains(&key) && is_fingerprint(value.trim().trim_matches('"'))
}

/// Whether an `index` is ours to put right. Any other, such as `1-2b`, is the user's.
fn is_position(index: &str) -> bool {
    let number = index.split('#').next().unwrap_or(index).trim();
    number.is_empty() || number == "null" || number.strip_suffix(".0").unwrap_or(number).parse::<usize>().is_ok()
}

fn is_same(one: &Part, other: &Part) -> bool {
    (&one.head, &one.value) == (&other.head, &other.value)
}

struct Merge<'a> {
    syntax: &'a dyn Syntax,
    pairs: &'a [Option<usize>],
    renumbers: bool,
}

impl Merge<'_> {
    fn file(&self, mut mine: Group, base: &Group, new: &Group) -> Option<Group> {
        let levels = |pack: &Group| self.syntax.split(&pack.get("levels")?.value);
        match (mine.is_list, base.is_list) {
            (true, true) => self.levels(mine, base, new),
            (true, false) => self.levels(mine, &levels(base)?, &levels(new)?),
            (false, _) => {
                let at = mine.place_of("levels", base)?;
                let old_levels = self.syntax.split(&mine.parts[at].value)?;
                mine.parts[at].value = self.syntax.join(&self.levels(old_levels, &levels(base)?, &levels(new)?)?);
                Some(self.fields(mine, base, new, |key| key != "levels", false))
            }
        }
    }

    fn levels(&self, mine: Group, base: &Group, new: &Group) -> Option<Group> {
        if !mine.is_list || mine.parts.len() != base.parts.len() || new.parts.len() != self.pairs.len() {
            return None;
        }
        // The comments of a level that goes stay with the next one that does not.
        let (mut old, mut tail) = (mine.parts, String::new());
        let mut stays = vec![false; old.len()];
        self.pairs.iter().flatten().for_each(|&at| stays[at] = true);
        for (level, stays) in old.iter_mut().zip(stays) {
            match stays {
                true => level.lead.insert_str(0, &std::mem::take(&mut tail)),
                false => tail += &self.syntax.comments(level),
            }
        }
        let level = |(new, pair): (&Part, &Option<usize>)| match *pair {
            Some(at) => Some(self.level(&old[at], &base.parts[at], new)),
            None => Some(self.syntax.adopt(new, old.last()?, false)),
        };
        let parts = new.parts.iter().zip(self.pairs).map(level).collect::<Option<_>>()?;
        Some(Group { is_list: true, opening: mine.opening, parts, tail: tail + &mine.tail })
    }

    fn level(&self, mine: &Part, base: &Part, new: &Part) -> Part {
        let Some([mut fields, base_fields, new_fields]) = self.groups([mine, base, new]) else {
            return if is_same(base, new) { mine.clone() } else { self.syntax.adopt(new, mine, true) };
        };
        let changed = |group: &Group, other: &Group| {
            let differs = |part: &Part| match other.get(&part.key) {
                Some(twin) => !is_same(part, twin),
                None => !is_our_id(&part.key, &part.value),
            };
            group.parts.iter().any(|part| part.key != "index" && differs(part))
        };
        let is_changed = changed(&base_fields, &new_fields) || changed(&new_fields, &base_fields);
        let mut is_renumbered = false;
        if let Some((at, index)) = fields.place_of("index", &base_fields).zip(new_fields.get("index")) {
            let old = fields.parts[at].value.trim();
            is_renumbered = self.renumbers && old != index.value.trim() && is_position(old);
            if is_renumbered {
                fields.parts[at] = self.syntax.adopt(index, &fields.parts[at], true);
            }
        }
        if !is_changed && !is_renumbered {
            return mine.clone();
        }
        let fields = self.fields(fields, &base_fields, &new_fields, |key| key != "index", is_changed);
        Part { value: self.syntax.join(&fields), ..mine.clone() }
    }

    /// The three as mappings, if all are.
    fn groups(&self, parts: [&Part; 3]) -> Option<[Group; 3]> {
        let [mine, base, new] = parts.map(|part| self.syntax.split(&part.value).filter(|group| !group.is_list));
        Some([mine?, base?, new?])
    }

    /// Brings the `chosen` fields up to date. With `completes`, those that a reader works out are written too.
    fn fields(
        &self,
        mut mine: Group,
        base: &Group,
        new: &Group,
        chosen: impl Fn(&str) -> bool,
        completes: bool,
    ) -> Group {
        let Some(like) = mine.parts.last().cloned() else { return mine };
        for gone in base.parts.iter().filter(|part| new.get(&part.key).is_none()) {
            if let Some(at) = mine.place_of(&gone.key, base) {
                mine.remove(at, self.syntax);
            }
        }
        // The first field stays first, since its line may begin with a dash.
        let mut next = 1;
        for part in &new.parts {
            let (place, old) = (mine.place_of(&part.key, base), base.get(&part.key));
            match (place, old) {
                _ if !chosen(&part.key) => {}
                (Some(at), Some(old)) => mine.parts[at] = self.part(&mine.parts[at], old, part),
                (Some(at), None) => mine.parts[at] = self.syntax.adopt(part, &mine.parts[at], true),
                (None, Some(old)) if !completes && is_same(old, part) => {}
                (None, _) => {
                    next = next.min(mine.parts.len());
                    mine.parts.insert(next, self.syntax.adopt(part, &like, false));
                    next += 1;
                }
            }
            next = place.map_or(next, |at| at + 1);
        }
        mine
    }

    fn part(&self, mine: &Part, base: &Part, new: &Part) -> Part {
        if is_same(base, new) {
            return mine.clone();
        }
        let value = match [mine, base, new].map(|part| self.syntax.split(&part.value)) {
            [Some(mine), Some(base), Some(new)] if (mine.is_list, base.is_list) == (new.is_list, new.is_list) => {
                if new.is_list {
                    self.items(mine, &base, &new)
                } else {
                    Some(self.fields(mine, &base, &new, |_| true, false))
                }
            }
            _ => None,
        };
        match value {
            Some(value) => Part { value: self.syntax.join(&value), ..mine.clone() },
            None => self.syntax.adopt(new, mine, true),
        }
    }

    fn items(&self, mut mine: Group, base: &Group, new: &Group) -> Option<Group> {
        let like = mine.parts.last().filter(|_| mine.parts.len() == base.parts.len())?.clone();
        while mine.parts.len() > new.parts.len() {
            mine.remove(new.parts.len(), self.syntax);
        }
        for (at, item) in new.parts.iter().enumerate() {
            match base.parts.get(at) {
                Some(old) => mine.parts[at] = self.part(&mine.parts[at], old, item),
                None => mine.parts.push(self.syntax.adopt(item, &like, false)),
            }
        }
        Some(mine)
    }
}
