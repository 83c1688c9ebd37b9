//! Klotski optima against those that fayaa.com publishes.

use levelsmith::klotski::Level;
use levelsmith::{Outcome, SolveOptions};

use crate::corpus;

#[test]
fn all_412_layouts_have_their_published_optima() {
    let text = std::fs::read_to_string(corpus("klotski/fayaa.tsv")).unwrap();
    let lines = Vec::from_iter(text.lines().skip(1).map(|line| line.split_once('\t').unwrap()));
    assert_eq!(lines.len(), 412);
    for (published, board) in lines {
        let level = Level::from_rows(&Vec::from_iter(board.split('|')), None, None).unwrap();
        let found = match level.solve(&SolveOptions::default()).unwrap().outcome {
            Outcome::Optimal(solution) => solution.moves.to_string(),
            Outcome::Unsolvable => "unsolvable".to_owned(),
            outcome => panic!("{board}: {outcome:?}"),
        };
        assert_eq!(found, published, "{board}");
    }
}
