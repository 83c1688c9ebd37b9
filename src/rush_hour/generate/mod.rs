//! Making Rush Hour levels.

mod family;
mod layout;

use super::cluster::{Distances, Graph};
use super::{Level, rating};
use crate::game::{Dice, Fate, Found, Generator, Request, Tally};
use crate::search::{Cancel, Limits, Meter, Outcome};

impl Generator for Level {
    fn impossibility(request: &Request) -> Option<String> {
        let sides = [request.size.width, request.size.height];
        sides.iter().any(|side| !(3..=12).contains(side)).then(|| "Rush Hour boards are made from 3x3 to 12x12".into())
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let meter = &mut Meter::new(&Limits { cancel: cancel.clone(), ..Limits::work(u64::MAX) });
        let (mut graph, mut distances) = (Graph::default(), Distances::default());
        let (fewest, most) = request.pieces.unwrap_or((1, request.size.area() * 3 / 8));
        for _ in 0..2000 {
            let mut jam = layout::bare(request, request.size.width - 2, dice);
            layout::fill(&mut jam, dice.between(fewest, most), request, dice);
            graph.start(&jam);
            if jam.cars.len() < fewest || graph.complete(3000, meter).is_err() {
                tally.record(Fate::TooLarge);
                continue;
            }
            distances.measure(&graph);
            let moves = distances.greatest()?.min(request.filters.max_moves.unwrap_or(u32::MAX));
            if moves < request.filters.min_moves.unwrap_or(2) {
                tally.record(Fate::TooEasy);
                continue;
            }
            graph.arrange(&mut jam, distances.at(moves).min_by(|&a, &b| graph.compare(a, b))?);
            let level = layout::level(&jam);
            let Outcome::Optimal(assessment) = rating::assess(&level, meter) else { continue };
            if request.wants_family(level.family()) && request.admits(&assessment.facts, tally) {
                return Some(Found { family: level.family(), level, assessment });
            }
        }
        None
    }
}
