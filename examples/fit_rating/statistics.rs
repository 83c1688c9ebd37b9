//! Ridge regression, cross-validation by group, and rank correlation.

use std::collections::BTreeSet;

/// One level: its measures, what people did, and the group that is held out with it.
#[derive(Clone)]
pub struct Sample {
    pub features: Vec<f64>,
    pub outcome: f64,
    pub group: String,
}

/// A linear model, in the features' own units.
pub struct Model {
    pub constant: f64,
    pub weights: Vec<f64>,
}

impl Model {
    /// Least squares, with one ridge penalty for each feature, applied to its standardised weight.
    pub fn fit(samples: &[Sample], penalties: &[f64]) -> Self {
        let outcomes: Vec<f64> = samples.iter().map(|sample| sample.outcome).collect();
        let column = |feature: usize| samples.iter().map(|sample| sample.features[feature]).collect();
        let columns: Vec<Vec<f64>> = (0..penalties.len()).map(column).collect();
        let equation = |(feature, own): (usize, &Vec<f64>)| {
            let mut terms: Vec<f64> = columns.iter().chain([&outcomes]).map(|other| covariance(own, other)).collect();
            // The last part gives a feature that never varies a weight of zero.
            terms[feature] = terms[feature] * (1.0 + penalties[feature] / samples.len() as f64) + 1e-12;
            terms
        };
        let weights = solve(columns.iter().enumerate().map(equation).collect());
        let explained: f64 = weights.iter().zip(&columns).map(|(weight, column)| weight * mean(column)).sum();
        Self { constant: mean(&outcomes) - explained, weights }
    }

    pub fn predict(&self, features: &[f64]) -> f64 {
        self.constant + self.weights.iter().zip(features).map(|(weight, value)| weight * value).sum::<f64>()
    }
}

/// Each sample's prediction by a model that was fitted without its group.
pub fn held_out(samples: &[Sample], penalties: &[f64]) -> Vec<f64> {
    let mut predictions = vec![0.0; samples.len()];
    for group in groups(samples) {
        let others: Vec<Sample> = samples.iter().filter(|sample| sample.group != group).cloned().collect();
        let model = Model::fit(&others, penalties);
        for (sample, prediction) in samples.iter().zip(&mut predictions).filter(|(sample, _)| sample.group == group) {
            *prediction = model.predict(&sample.features);
        }
    }
    predictions
}

pub fn groups(samples: &[Sample]) -> BTreeSet<&str> {
    samples.iter().map(|sample| sample.group.as_str()).collect()
}

/// Spearman's rank correlation. Ties share their mean rank, and a list without variation gives 0.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (ranks(a), ranks(b));
    let spread = (covariance(&a, &a) * covariance(&b, &b)).sqrt();
    if spread > 0.0 { covariance(&a, &b) / spread } else { 0.0 }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>() / a.len() as f64
}

/// Gauss-Jordan elimination on rows that end in their right-hand side. The matrix is positive
/// definite, so it needs no pivoting.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..rows.len() {
        let unit: Vec<f64> = rows[pivot].iter().map(|term| term / rows[pivot][pivot]).collect();
        for row in &mut rows {
            let factor = row[pivot];
            row.iter_mut().zip(&unit).for_each(|(term, unit)| *term -= factor * unit);
        }
        rows[pivot] = unit;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}
