//! The Sokoban model: the log-odds that a play ends without a solution.

use levelsmith::Rating;
use levelsmith::sokoban::Level;

use crate::statistics::{Model, Sample, groups, held_out, spearman};
use crate::{Result, rate, table};

const FEATURES: [&str; 5] =
    ["log2(1 + moves)", "log2(1 + distance)", "log2(1 + box_changes)", "log2(1 + luck)", "-log2(1 - dead_ends)"];
const PENALTIES: [f64; 5] = [5.0; 5];

pub fn fit(human: &str) -> Result<()> {
    let played = table::read(human, |row| {
        let (plays, solves) = (row.number("plays")?, row.number("solves")?);
        if solves <= 0.0 || solves >= plays {
            return Err("a level needs both solved and failed plays".into());
        }
        let rows: Vec<&str> = row.text("board")?.split('|').collect();
        let rating = rate(Level::from_rows(&rows).map_err(|finding| format!("the level {finding}"))?)?;
        let outcome = ((plays - solves) / solves).ln();
        let group = row.text("author")?.to_owned();
        Ok((!rating.estimated).then(|| (Sample { features: features(&rating), outcome, group }, rating)))
    })?;
    let rows = played.len();
    let (samples, ratings): (Vec<Sample>, Vec<Rating>) = played.into_iter().flatten().unzip();
    println!("left out as too large for exact measures: {} of {rows} levels\n", rows - samples.len());
    let authors = groups(&samples).len();
    if authors < 3 {
        return Err(format!("{human}: a fit needs levels by at least three authors").into());
    }

    let model = Model::fit(&samples, &PENALTIES);
    println!("log-odds of failure, fitted to {} levels by {authors} authors\n{:9.3}", samples.len(), model.constant);
    FEATURES.iter().zip(&model.weights).for_each(|(name, weight)| println!("{weight:+9.3} * {name}"));

    let failures: Vec<f64> = samples.iter().map(|sample| sample.outcome).collect();
    let report = |name: &str, values: Vec<f64>| println!("{:9.3}  {name}", spearman(&values, &failures));
    println!("\nSpearman with the failure rate");
    for (name, _) in ratings[0].measures() {
        report(name, ratings.iter().map(|rating| measure(rating, name)).collect());
    }
    report("the shipped score", ratings.iter().map(|rating| rating.score).collect());
    report("the model, each author held out", held_out(&samples, &PENALTIES));
    Ok(())
}

fn measure(rating: &Rating, name: &str) -> f64 {
    rating.measure(name).expect("an exact rating has it")
}

fn features(rating: &Rating) -> Vec<f64> {
    let counts = ["moves", "distance", "box_changes", "luck"].map(|name| (1.0 + measure(rating, name)).log2());
    counts.into_iter().chain([-(1.0 - measure(rating, "dead_ends")).max(0.001).log2()]).collect()
}
