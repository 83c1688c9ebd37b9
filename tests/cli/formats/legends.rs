//! Boards in other symbols.

use levelsmith::format::{Format, Legend, ReadOptions, Reader, WriteError, Writer};

use super::{JAMS, SOKOBAN, complaint, read};

const HALL: [&str; 4] = ["######", "#@$-.#", "#-*--#", "######"];

fn boards(text: &str, legend: &str) -> Vec<Vec<String>> {
    let mut options = ReadOptions::default();
    options.legend = Some(legend.parse().unwrap());
    let entries = Reader::new(text.as_bytes(), "test", &options).unwrap().map(Result::unwrap);
    entries.map(|entry| entry.puzzle.unwrap_or_else(|finding| panic!("{finding}: {text}")).rows()).collect()
}

#[test]
fn named_legends_read_what_their_programs_print_and_are_offered_for_it() {
    for (legend, text) in [
        ("puzzlescript", "######\n#P*.O#\n#.@..#\n######\n"),
        ("reasoning-gym", "+ + + + + +  \n+ * @ - X +  \n+ - $ - - +  \n+ + + + + +  \n"),
        ("ragen", "######\n#PX_O#\n#_√__#\n######\n"),
        ("ragen", " #  #  #  #  #  # \n #  P  X  _  O  # \n #  _  √  _  _  # \n #  #  #  #  #  # \n"),
        ("gym-sokoban", "0 0 0 0 0 0\n0 5 4 1 2 0\n0 1 3 1 1 0\n0 0 0 0 0 0\n"),
        ("gym-sokoban", "{\"board\":[[0,0,0,0,0,0],[0,5,4,1,2,0],[0,1,3,1,1,0],[0,0,0,0,0,0]]}"),
        ("ragen", "title,board\nHall,######|#PX_O#|#_√__#|######\n"),
    ] {
        assert_eq!(boards(text, legend), [HALL]);
        assert!(complaint(text).contains(&format!("`legend` {legend}")), "{text}: {}", complaint(text));
    }
    assert_eq!(boards("[[0 0 0 0 0 0]\n [0 5 4 1 2 0]\n [0 1 3 1 1 0]\n [0 0 0 0 0 0]]\n", "gym-sokoban"), [HALL]);
}

#[test]
fn a_legend_of_ones_own_may_have_a_blank_floor_with_cells_spaced_or_not() {
    for text in ["; 1\nWWWWWW\nWmc gW\nW C  W\nWWWWWW\n", "W W W W W W\nW m c   g W\nW   C     W\nW W W W W W\n"] {
        assert_eq!(boards(text, "W gcCmM"), [HALL]);
        assert!(complaint(text).contains("`legend`"), "{}", complaint(text));
    }
    assert_eq!(boards("~~B~\nAAB~\n~~~%\n~~~~\n", "~%"), [["..B.", "AAB.", "...x", "...."]]);
}

#[test]
fn what_is_written_in_a_legend_is_read_back_in_it() {
    use Format::*;
    for (source, legends, formats) in [
        (SOKOBAN, &["xsb", "reasoning-gym", "ragen", "gym-sokoban", "W gcCmM"][..], [Yaml, Json, JsonLines, Csv, Sok]),
        (JAMS, &["0x", "-#", "_ %"][..], [Yaml, JsonLines, Csv, Grid, Lines]),
    ] {
        let (header, entries) = read(source.as_bytes());
        for (legend, format) in legends.iter().flat_map(|legend| formats.map(|format| (legend, format))) {
            let mut writer = Writer::new(Vec::new(), format, &header).unwrap().with_legend(legend.parse().ok());
            entries.iter().for_each(|entry| writer.write(&entry.record).unwrap());
            let found = boards(&String::from_utf8(writer.finish().unwrap()).unwrap(), legend);
            assert_eq!(found.len(), entries.len(), "{legend} {format}");
            // A database line renames its pieces.
            assert!(format == Lines || found.iter().eq(entries.iter().map(|entry| &entry.record.board)), "{legend}");
        }
    }
}

#[test]
fn a_legend_writes_its_symbols_or_says_why_it_cannot() {
    let written = |board: &str, legend: &str| {
        let (header, entries) = read(board.as_bytes());
        let mut writer = Writer::new(Vec::new(), Format::Sok, &header).unwrap().with_legend(legend.parse().ok());
        writer.write(&entries[0].record)?;
        Ok::<_, WriteError>(String::from_utf8(writer.finish()?).unwrap())
    };
    assert_eq!(written("#####\n#@$.#\n#####", "reasoning-gym").unwrap(), "+ + + + +\n+ * @ X +\n+ + + + +\n");
    assert!(written("#####\n#+$ #\n#####", "puzzlescript").unwrap_err().to_string().contains("player on a goal"));
    for (legend, cause) in [("#-.$", "seven characters"), ("#-.$$@+", "two things"), (" x", "blank")] {
        assert!(legend.parse::<Legend>().unwrap_err().contains(cause));
    }
}
