//! Which part of a reply is its answer.

use std::ops::Range;

use super::Unreadable;

const THINKING_TAGS: [&str; 2] = ["think>", "thinking>"];
const ANSWER_OPENS: &str = "<answer>";
const ANSWER_CLOSES: &str = "</answer>";

/// The last `<answer>…</answer>` or `\boxed{…}`, else what follows the last `Answer:`, else all of
/// `reply`. Thinking is left out first, so the answer may be in several parts.
pub fn answer_in(reply: &str) -> Result<Vec<&str>, Unreadable> {
    if !reply.contains(['<', '\\', ':']) {
        return Ok(vec![reply]);
    }
    // In this copy every byte keeps its place.
    let lower = reply.to_ascii_lowercase();
    let (spoken, is_still_thinking) = outside_thinking(&lower);
    let mut blanked = String::with_capacity(lower.len());
    for part in &spoken {
        blanked.extend(std::iter::repeat_n(' ', part.start - blanked.len()));
        blanked += &lower[part.clone()];
    }
    let marked = [last_tagged(&blanked), last_boxed(&blanked)].into_iter().flatten().max_by_key(|range| range.end);
    let answer = match marked {
        Some(answer) => answer,
        None if is_still_thinking && blanked.trim().is_empty() => {
            return Err(Unreadable::new("<think>", "is never closed", 0));
        }
        None => {
            let start = after_last_label(&blanked).unwrap_or(0);
            if blanked[start..].contains(ANSWER_OPENS) {
                return Err(Unreadable::new(ANSWER_OPENS, "is never closed", 0));
            }
            start..reply.len()
        }
    };
    let within = |part: Range<usize>| reply.get(part.start.max(answer.start)..part.end.min(answer.end));
    Ok(spoken.into_iter().filter_map(within).collect())
}

/// The parts of `text` outside its thinking, and whether it ends within some. A closing tag that
/// nothing opened ends thinking too: chat templates put the opening one into the prompt.
fn outside_thinking(text: &str) -> (Vec<Range<usize>>, bool) {
    let (mut parts, mut start) = (Vec::new(), Some(0));
    for (at, _) in text.match_indices('<') {
        let closes = text[at + 1..].starts_with('/');
        let name = at + 1 + usize::from(closes);
        match THINKING_TAGS.iter().find(|tag| text[name..].starts_with(*tag)) {
            Some(tag) if closes => start = Some(name + tag.len()),
            Some(_) => parts.extend(start.take().map(|start| start..at)),
            None => {}
        }
    }
    parts.extend(start.map(|start| start..text.len()));
    (parts, start.is_none())
}

fn last_tagged(text: &str) -> Option<Range<usize>> {
    let start = text[..text.rfind(ANSWER_CLOSES)?].rfind(ANSWER_OPENS)? + ANSWER_OPENS.len();
    Some(start..start + text[start..].find(ANSWER_CLOSES)?)
}

fn last_boxed(text: &str) -> Option<Range<usize>> {
    let (mut open, mut last) = (Vec::new(), None);
    for (at, brace) in text.match_indices(['{', '}']) {
        if brace == "{" {
            open.push(at);
        } else if let Some(start) = open.pop().filter(|&start| text[..start].trim_end().ends_with("\\boxed")) {
            last = Some(start + 1..at);
        }
    }
    last
}

/// Where the text after the last `Answer:` starts. The word may be bold.
fn after_last_label(text: &str) -> Option<usize> {
    text.rmatch_indices("answer").find_map(|(at, word)| {
        let rest = text[at + word.len()..].trim_start_matches(['*', '_', ' ']).strip_prefix(':')?;
        Some(text.len() - rest.len())
    })
}
