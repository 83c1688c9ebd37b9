//! Questions for boards to offer: variants of a level, and new ones.

use std::sync::mpsc::Sender;

use levelsmith::ops::{self, Context, GenerateRequest, ImproveRequest};
use levelsmith::pack::Record;
use levelsmith::tiles::pushing::RuleSet;
use levelsmith::{Cancel, GameKind, Style, Tier};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::boards::{Answer, Board, only};

/// Variants or candidates that are offered at once: two rows of three.
const OFFERS: usize = 6;
/// No generator takes a longer side, or more boxes or walls.
const LARGEST_CHOICE: u8 = 32;

/// Each is an `Offer` of web/offers.js. Its `text` says nothing of where it came from, which is no part of the user's pack.
fn offers(records: &[Record]) -> Value {
    let offer = |record: &Record| {
        let (mut offer, mut results) = (json!(record), record.clone());
        (results.draw, results.source, results.edits) = (None, None, None);
        offer["text"] = json!(results).to_string().into();
        offer
    };
    records.iter().map(offer).collect()
}

/// Repairs or harder variants, or with a `max_score` easier ones.
pub fn improve(level: &Board, max_score: Option<f64>, seed: u32, context: Context, interim: Sender<Value>) -> Answer {
    let mut request = ImproveRequest::default();
    (request.input, request.max_score) = (level.input(), max_score);
    (request.count, request.seed) = (Some(OFFERS), Some(u64::from(seed).into()));
    let context = context.on_variants(move |best| _ = interim.send(offers(best)));
    let found = only(ops::improve(&request, context)?)?.details;
    Ok(json!({ "offers": offers(&found.variants), "is_cut_short": found.is_cut_short }))
}

/// What to generate. But for the two sides, each field is the key of a recipe.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    game: GameKind,
    rules: Option<RuleSet>,
    style: Option<Style>,
    #[serde(skip_serializing)]
    width: Option<u8>,
    #[serde(skip_serializing)]
    height: Option<u8>,
    boxes: Option<u8>,
    walls: Option<u8>,
    difficulty: Option<Tier>,
    room: Option<Vec<String>>,
}

impl Wish {
    /// With only one side, it is for a square.
    fn request(&self) -> serde_json::Result<GenerateRequest> {
        let mut keys = json!(self);
        let sides = self.width.or(self.height).zip(self.height.or(self.width));
        keys["size"] = json!(sides.map(|(width, height)| format!("{width}x{height}")));
        keys.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
        keys["count"] = OFFERS.into();
        serde_json::from_value(keys)
    }

    /// Generating refuses a request before it does any work.
    fn is_accepted(&self) -> bool {
        let mut context = Context::default();
        (context.threads, context.limits.cancel) = (1, Cancel::when(|| true));
        self.request().is_ok_and(|request| ops::generate(&request, context).is_ok())
    }

    /// For each field in turn, the values that are accepted along with those before it.
    pub fn choices(&self) -> Value {
        let mut settled = Self { style: None, width: None, height: None, boxes: None, walls: None, ..self.clone() };
        settled.difficulty = None;
        let numbers = || 1..=LARGEST_CHOICE;
        json!({
            "style": settled.settle(|wish| &mut wish.style, Style::ALL.iter().copied(), self.style),
            "width": settled.settle(|wish| &mut wish.width, numbers(), self.width),
            "height": settled.settle(|wish| &mut wish.height, numbers(), self.height),
            "boxes": settled.settle(|wish| &mut wish.boxes, numbers(), self.boxes),
            "walls": settled.settle(|wish| &mut wish.walls, numbers(), self.walls),
        })
    }

    /// The `values` that a `field` can have. It keeps the `wanted` one if that is among them.
    fn settle<T: Copy + PartialEq>(
        &mut self,
        field: fn(&mut Self) -> &mut Option<T>,
        values: impl Iterator<Item = T>,
        wanted: Option<T>,
    ) -> Vec<T> {
        let accepted = Vec::from_iter(values.filter(|&value| {
            *field(self) = Some(value);
            self.is_accepted()
        }));
        *field(self) = wanted.filter(|value| accepted.contains(value));
        accepted
    }

    /// The candidates that are made in time.
    pub fn generate(&self, context: Context, interim: &Sender<Value>) -> Answer {
        let (mut run, mut made) = (ops::generate(&self.request()?, context)?, Vec::new());
        for generated in run.by_ref().flatten() {
            made.push(generated.record);
            _ = interim.send(offers(&made));
        }
        let is_cut_short = run.finish().is_ok_and(|summary| summary.totals.cancelled);
        Ok(json!({ "offers": offers(&made), "is_cut_short": is_cut_short }))
    }
}
