//! A command that writes to another file than it reads can be run again, and loses no hand work there.

use crate::Workspace;

const ROOM: &str = "#######\n#-$@.-#\n#-----#\n#######\n";
const MINE: &str = "- {title: Mine, board: ['#####', '#@$.#', '#####']}\n";

impl Workspace {
    fn backups(&self) -> Vec<String> {
        let names = std::fs::read_dir(self.path("")).unwrap().map(|file| file.unwrap().file_name());
        let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
        names.retain(|name| name.ends_with(".bak"));
        names.sort();
        names
    }
}

#[test]
fn every_command_keeps_the_hand_work_that_it_writes_over() {
    for command in ["convert", "filter", "rate", "solve", "validate", "improve --edits 1", "hint --format jsonl"] {
        let here = Workspace::default();
        here.write("a.xsb", ROOM);
        here.write("b.yaml", MINE);
        assert!(here.run(&format!("{command} a.xsb -o b.yaml")).exits(0).stderr.contains("b.yaml.bak"), "{command}");
        assert_eq!(here.read("b.yaml.bak"), MINE);
        assert!(!here.read("b.yaml").contains("Mine"));
    }
}

#[test]
fn a_result_is_replaced_freely_until_someone_saves_it() {
    let here = Workspace::default();
    let convert = |title: &str| {
        here.write("a.xsb", format!("{ROOM}Title: {title}\n"));
        here.run("convert a.xsb -o b.yaml").exits(0);
        assert!(here.read("b.yaml").contains(title));
    };
    ["First", "Second"].into_iter().for_each(convert);
    assert!(here.backups().is_empty());
    for title in ["Cellar", "Attic"] {
        here.write("b.yaml", here.read("b.yaml").replace("Second", title));
        ["Third", "Second"].into_iter().for_each(convert);
    }
    assert_eq!(here.backups(), ["b.yaml.2.bak", "b.yaml.bak"]);
    assert!(here.read("b.yaml.bak").contains("Cellar") && here.read("b.yaml.2.bak").contains("Attic"));
    assert_eq!(here.levels(".").len(), 2);
}

#[test]
fn no_backup_is_left_where_nothing_is_lost_or_the_loss_is_accepted() {
    let here = Workspace::default();
    here.write("a.xsb", ROOM);
    here.run("generate sokoban --size 6x6 --boxes 1 --seed 1 --count 1 -o generated.yaml").exits(0);
    here.write("same.yaml", here.run("convert a.xsb").exits(0).stdout);
    here.write("empty.yaml", "");
    here.write("mine.yaml", MINE);
    for output in ["generated.yaml", "same.yaml", "empty.yaml", "mine.yaml --force"] {
        here.run(&format!("convert a.xsb -o {output}")).exits(0);
    }
    here.write("mine.yaml", MINE);
    here.run("convert a.xsb --format lines -o mine.yaml").exits(1);
    assert_eq!(here.read("mine.yaml"), MINE);
    assert!(here.backups().is_empty());
}
