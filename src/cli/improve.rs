//! `levelsmith improve`.

mod boards;

use std::io::{self, Write};

use levelsmith::ops::{self, ImproveRequest, Improved, Improvement, Report, counted};
use levelsmith::pack::{Record, Seed};
use levelsmith::{Aim, Part, Revision};

use super::budget::BudgetArgs;
use super::diagnostic::{self, level_name, safe};
use super::exit::{Exit, Failure};
use super::filter_flags::FilterArgs;
use super::input::InputArgs;
use super::output::OutputArgs;
use super::running;

/// Repair a level, make it harder, or bring it to some filters, in a few edits
///
/// With filters, it looks for the fewest edits that meet them. Without, an unsolvable level gets the
/// fewest edits that make it solvable, and a solvable one gets the highest score. An edit turns one
/// cell from wall to floor or back, or moves one box, goal or the player; in Rush Hour it adds,
/// removes or moves one piece, and in Klotski it may also join two or split one. Exits 1 if a level
/// has no such variant.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith improve sketch.xsb
  levelsmith improve sketch.xsb --keep walls --difficulty easy --count 3 -o variants.yaml")]
pub struct Args {
    /// The most edits to a level [default: 3]
    #[arg(long, value_name = "N")]
    edits: Option<usize>,
    /// What must stay as it is: walls, terrain, goals, boxes, player or pieces, with commas between
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    keep: Vec<Part>,
    /// The variants of each level [default: 1]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// A number or any text, for another order of search [default: always the same]
    #[arg(long)]
    seed: Option<Seed>,
    /// Refuse if the rating model is of a later revision than N
    #[arg(long, value_name = "N")]
    revision: Option<Revision>,
    /// Print no summary, and no report beside a file
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    filters: FilterArgs,
    /// The score is at least this
    #[arg(long, value_name = "SCORE")]
    min_score: Option<f64>,
    /// The score is at most this
    #[arg(long, value_name = "SCORE")]
    max_score: Option<f64>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut request = ImproveRequest::default();
    (request.input, request.output) = (args.input.input(), args.output.results());
    (request.filters, request.min_score, request.max_score) = (args.filters.filters(), args.min_score, args.max_score);
    (request.edits, request.keep, request.count) = (args.edits, args.keep.clone(), args.count);
    (request.seed, request.revision) = (args.seed.clone(), args.revision);
    let draws = if request.output.file.is_some() { !args.quiet } else { !request.output.is_wanted() };
    let mut run = ops::improve(&request, args.budget.context())?;
    while let Some(report) = running::next(&mut run)? {
        if draws {
            let file = if run.summary().sources > 1 { format!("{}: ", safe(&report.file)) } else { String::new() };
            let written = draw(&mut anstream::stdout().lock(), &file, &report);
            // A reader that has left the report must not cost the file.
            written.or_else(|error| if request.output.file.is_some() { Ok(()) } else { Err(error) })?;
        }
        report.diagnostics.iter().for_each(diagnostic::print);
        for clause in &report.details.unproved {
            writeln!(io::stderr(), "note: {}: {clause}", level_name(&report.record))?;
        }
    }
    let summary = run.finish()?;
    if !args.quiet {
        let Improved { levels, improved, variants, .. } = summary.totals;
        let kept = if request.output.is_wanted() || variants == 0 { "" } else { "; -o FILE saves the result" };
        writeln!(
            io::stderr(),
            "{} for {improved} of {}{kept}",
            counted(variants, "variant", "variants"),
            counted(levels, "level", "levels")
        )?;
    }
    Ok(summary.conclusion)
}

fn draw(out: &mut impl Write, file: &str, report: &Report<Improvement>) -> io::Result<()> {
    let (original, Improvement { aim, variants, .. }) = (&report.record, &report.details);
    for (number, variant) in (1..).zip(variants) {
        let edits = variant.edits.as_deref().unwrap_or_default();
        let which = if variants.len() > 1 { format!(", variant {number}") } else { String::new() };
        let result = match aim {
            _ if edits.is_empty() => "meets the filters as it is".to_owned(),
            Some(Aim::Repair) => format!("repaired in {}", counted(edits.len(), "edit", "edits")),
            Some(Aim::Harden) => format!("harder in {}", counted(edits.len(), "edit", "edits")),
            _ => format!("meets the filters after {}", counted(edits.len(), "edit", "edits")),
        };
        writeln!(out, "\x1b[1m{file}{}{which}: {result}\x1b[0m\n", level_name(original))?;
        if edits.is_empty() {
            continue;
        }
        writeln!(out, "{}", boards::side_by_side(original, variant, edits))?;
        (1..).zip(edits).try_for_each(|(number, edit)| writeln!(out, "  {number}. {}", safe(&edit.text)))?;
        writeln!(out, "{}", changes(original, variant))?;
    }
    Ok(())
}

/// ```text
///   score  31.2 easy -> 58.0 medium (+26.8)
///   moves  33 -> 71 (+38)
/// ```
fn changes(before: &Record, after: &Record) -> String {
    let score = |record: &Record| match &record.rating {
        Some(rating) => format!("{}{:.1} {}", if rating.estimated { "about " } else { "" }, rating.score, rating.tier),
        None => record.status.map(|status| status.to_string()).unwrap_or_default(),
    };
    let gain = before.rating.as_ref().zip(after.rating.as_ref()).map(|(old, new)| new.score - old.score);
    let gain = gain.map(|gain| format!(" ({gain:+.1})")).unwrap_or_default();
    let mut text = format!("  score  {} -> {}{gain}\n", score(before), score(after));
    let bound = |record: &Record| record.lower_bound.map(|bound| format!("at least {bound}"));
    let lengths = [
        ("moves", before.min_moves, after.min_moves, bound(before), bound(after)),
        ("pushes", before.min_pushes, after.min_pushes, None, None),
    ];
    for (name, old, new, old_bound, new_bound) in lengths {
        let Some(to) = new.map(|new| new.to_string()).or(new_bound) else { continue };
        let from = old.map(|old| old.to_string()).or(old_bound).map(|from| from + " -> ").unwrap_or_default();
        let gain = old.zip(new).map(|(old, new)| format!(" ({:+})", i64::from(new) - i64::from(old)));
        text += &format!("  {name:<6} {from}{to}{}\n", gain.unwrap_or_default());
    }
    text
}
