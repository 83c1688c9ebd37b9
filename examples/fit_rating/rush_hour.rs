//! The Rush Hour model: the base-2 logarithm of people's median solving time.

use levelsmith::rush_hour::Level;
use levelsmith::{Direction, Rating};

use crate::statistics::{Model, Sample, groups, held_out, mean, spearman};
use crate::{Result, rate, table};

const FEATURES: [&str; 3] = ["log2(moves)", "blocking_chain / moves", "surprise"];
/// The length is beyond doubt. The other two are held back, since they rest on few levels.
const PENALTIES: [f64; 3] = [0.0, 10.0, 10.0];
const CARDS_PER_TIER: usize = 10;

pub fn fit(human: &str, cards: Option<&str>) -> Result<()> {
    let played = table::read(human, |row| {
        let (rating, seconds) = (rate(level(row.text("board")?)?)?, row.number("median_seconds")?);
        if rating.estimated {
            return Err("the level is too large for exact measures".into());
        }
        if seconds <= 0.0 || moves(&rating) == 0.0 {
            return Err("a level needs at least one move, and a time above zero".into());
        }
        Ok((rating, seconds.log2()))
    })?;
    let grouped = |group: fn(usize, &Rating) -> String| -> Vec<Sample> {
        let sample = |(index, (rating, time)): (usize, &(Rating, f64))| Sample {
            features: features(rating),
            outcome: *time,
            group: group(index, rating),
        };
        played.iter().enumerate().map(sample).collect()
    };
    let (by_level, by_length) = (grouped(|index, _| index.to_string()), grouped(|_, rating| moves(rating).to_string()));
    if groups(&by_length).len() < 3 {
        return Err(format!("{human}: a fit needs levels of at least three lengths").into());
    }

    let model = Model::fit(&by_level, &PENALTIES);
    println!("log2(seconds), fitted to {} levels\n{:9.3}", played.len(), model.constant);
    FEATURES.iter().zip(&model.weights).for_each(|(name, weight)| println!("{weight:+9.3} * {name}"));

    let (ratings, times): (Vec<Rating>, Vec<f64>) = played.iter().cloned().unzip();
    let lengths: Vec<f64> = ratings.iter().map(moves).collect();
    let scores: Vec<f64> = ratings.iter().map(|rating| rating.score).collect();
    println!("\nSpearman with the median time");
    println!("{:9.3}  fewest moves", spearman(&lengths, &times));
    println!("{:9.3}  the shipped score", spearman(&scores, &times));
    println!("{:9.3}  the model, each level held out", spearman(&held_out(&by_level, &PENALTIES), &times));

    // With single levels held out, a slow level would lower the prediction for itself alone.
    let predictions = held_out(&by_length, &PENALTIES);
    println!("\nThe same within one length, that length held out");
    let mut correlations = Vec::new();
    for length in groups(&by_length) {
        let pairs = by_length.iter().zip(&predictions).filter(|(sample, _)| sample.group == length);
        let (actual, predicted): (Vec<f64>, Vec<f64>) = pairs.map(|(sample, &time)| (sample.outcome, time)).unzip();
        let correlation = spearman(&predicted, &actual);
        println!("{correlation:9.3}  {length} moves, {} levels", actual.len());
        correlations.push(correlation);
    }
    println!("{:9.3}  mean", mean(&correlations));
    cards.map_or(Ok(()), compare_with_cards)
}

/// The cards are lines of `MOVES BOARD`, the easiest tier first. No weight is fitted to them.
fn compare_with_cards(path: &str) -> Result<()> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut ratings = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if let Some(board) = line.split_whitespace().last() {
            ratings.push(level(board).and_then(rate).map_err(|error| format!("{path}:{}: {error}", index + 1))?);
        }
    }
    let tiers: Vec<f64> = (0..ratings.len()).map(|index| (index / CARDS_PER_TIER) as f64).collect();
    let scores: Vec<f64> = ratings.iter().map(|rating| rating.score).collect();
    println!("\nSpearman with the tiers of {} cards", ratings.len());
    println!("{:9.3}  fewest moves", spearman(&ratings.iter().map(moves).collect::<Vec<_>>(), &tiers));
    println!("{:9.3}  the shipped score\n", spearman(&scores, &tiers));
    for (tier, scores) in scores.chunks(CARDS_PER_TIER).enumerate() {
        println!("tier {} scores {scores:?}", tier + 1);
    }
    Ok(())
}

fn moves(rating: &Rating) -> f64 {
    rating.measure("moves").expect("every rating has it")
}

fn features(rating: &Rating) -> Vec<f64> {
    let measure = |name| rating.measure(name).expect("an exact rating has it");
    vec![moves(rating).log2(), (measure("blocking_chain") / moves(rating)).min(1.0), measure("surprise")]
}

/// A square board in one string, with `o` or `.` for an empty cell. The target is `X`, or else `A`.
fn level(board: &str) -> Result<Level> {
    let cells: Vec<char> = board.replace('o', ".").chars().collect();
    let rows: Vec<String> = cells.chunks(cells.len().isqrt().max(1)).map(String::from_iter).collect();
    let target = if board.contains('X') { "X" } else { "A" };
    Ok(Level::from_rows(&rows, target, Direction::Right).map_err(|finding| format!("the level {finding}"))?)
}
