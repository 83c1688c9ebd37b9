//! From tokens to moves: which arrows are moves, whose each count is, and which brackets only repeat.

use std::ops::Range;

use super::tokens::{Kind, Spelling, Token, step};
use super::{Unreadable, Written};
use crate::game::Direction;

/// The moves that counts may add to an answer, beside one for each of its tokens. So the work stays
/// in proportion to its length.
const MOST_ADDED_MOVES: usize = 10_000;

/// What may stand between a move and another spelling of it, as in `U -> up`.
const GLOSSING: [&str; 6] = ["->", "=>", "→", "⇒", "/", "|"];

/// The place of a token, and what is wrong with it.
type Fault = (usize, &'static str);

pub fn moves(mut tokens: Vec<Token>) -> Result<Vec<Written>, Unreadable> {
    let moves =
        settle_arrows(&mut tokens).and_then(|()| repeats(&tokens)).and_then(|repeats| spell_out(&tokens, &repeats));
    moves.map_err(|(at, fault)| {
        let moves_before = tokens[..at].iter().filter(|token| spelling(token).is_some()).count();
        Unreadable::new(tokens[at].text, fault, moves_before)
    })
}

fn spelling(token: &Token) -> Option<Spelling> {
    if let Kind::Move(_, spelling) = token.kind { Some(spelling) } else { None }
}

/// Whether `tokens` are letters with nothing between them, as a game keeps the moves before the one that it adds.
fn is_one_run(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .enumerate()
        .all(|(at, token)| spelling(token) == Some(Spelling::Letter) && (at == 0 || token.is_glued))
}

/// Makes a break of each arrow that leads from one move to the next, as in `up → left`. Any other
/// arrow beside a word may be a move, or a picture of that word.
fn settle_arrows(tokens: &mut [Token]) -> Result<(), Fault> {
    let is_spelt = |token: &Token| spelling(token).is_some_and(|spelling| spelling != Spelling::Arrow);
    let has_words = tokens.iter().any(is_spelt);
    let last_move = tokens.iter().rposition(|token| spelling(token).is_some()).unwrap_or(0);
    for at in 0..tokens.len() {
        let is_count = |token: &&Token| matches!(token.kind, Kind::Count { .. });
        let (left, right) = (|| tokens[..at].iter().rev(), || tokens[at + 1..].iter());
        let neighbours = || [left().find(|token| !is_count(token)), right().find(|token| !is_count(token))];
        let is_move = |token: &Token| spelling(token).is_some() || matches!(token.kind, Kind::Opens | Kind::Closes);
        match &tokens[at].kind {
            Kind::Link if (1..last_move).contains(&at) && neighbours().into_iter().flatten().any(is_move) => {}
            Kind::Link => return Err((at, "leads from no move to another")),
            Kind::Move(action, Spelling::Arrow) if has_words => {
                let [from, to] = neighbours();
                let is_link = *action == step(Direction::Right)
                    && from.is_some_and(|token| is_spelt(token) || token.kind == Kind::Closes)
                    && to.is_some_and(|token| is_spelt(token) || starts_item(token));
                if !is_link && [from, to].into_iter().flatten().any(is_spelt) {
                    return Err((at, "may be a move, or only stand beside one"));
                } else if !is_link {
                    continue;
                }
            }
            Kind::Move(action, Spelling::Letter | Spelling::Word) => {
                match left().find(|token| !GLOSSING.contains(&token.text)) {
                    Some(last)
                        if matches!(&last.kind, Kind::Move(same, _) if same == action)
                            && last.kind != tokens[at].kind
                            && !is_one_run(&tokens[..at]) =>
                    {
                        return Err((at, "may be a move, or repeat the one before it"));
                    }
                    _ => continue,
                }
            }
            _ => continue,
        }
        tokens[at].kind = Kind::Break;
    }
    Ok(())
}

/// An opening bracket, or a joining word.
fn starts_item(token: &Token) -> bool {
    token.kind == Kind::Opens || (token.kind == Kind::Break && token.text.starts_with(char::is_alphabetic))
}

/// For each move that has a count, the place of that.
///
/// A count goes to the one neighbour that can take it. So `2 up 3 left` is settled from its start and
/// `up 2 left 3` from its end, but `up 2 left` is not.
fn repeats(tokens: &[Token]) -> Result<Vec<Option<usize>>, Fault> {
    let counts: Vec<usize> = (0..tokens.len()).filter(|&at| matches!(tokens[at].kind, Kind::Count { .. })).collect();
    let mut counted = vec![None; if counts.is_empty() { 0 } else { tokens.len() }];
    for (&at, is_last_try) in counts.iter().map(|at| (at, false)).chain(counts.iter().rev().map(|at| (at, true))) {
        let (left, right) = (at.checked_sub(1), Some(at + 1));
        if [left, right].into_iter().flatten().any(|beside| counted[beside] == Some(at)) {
            continue;
        }
        let is_step = |&beside: &usize| spelling(&tokens[beside]).is_some_and(|spelling| spelling != Spelling::Slide);
        let follows = matches!(tokens[at].kind, Kind::Count { follows: true, .. });
        let (left, right) = match (left.filter(is_step), right.filter(is_step).filter(|_| !follows)) {
            (left @ Some(_), Some(right)) if tokens[at].is_glued && !tokens[right].is_glued => (left, None),
            (Some(_), Some(right)) if !tokens[at].is_glued && tokens[right].is_glued => (None, Some(right)),
            both => both,
        };
        let is_free = |&beside: &usize| counted[beside].is_none();
        let owner = match (left.filter(is_free), right.filter(is_free)) {
            (Some(owner), None) | (None, Some(owner)) => owner,
            (None, None) => return Err((at, "counts no move")),
            _ if is_last_try => return Err((at, "may count the move before it or the one after")),
            _ => continue,
        };
        // `ur2` is run-length notation, but `ur x2` may repeat both.
        let (far, inner_joint, outer_joint) =
            if owner < at { (owner.wrapping_sub(1), at, owner) } else { (owner + 1, owner, owner + 1) };
        let is_in_word = tokens.get(far).and_then(spelling).is_some() && tokens[outer_joint].is_glued;
        if is_in_word && !(tokens[inner_joint].is_glued && tokens[at].text.bytes().all(|byte| byte.is_ascii_digit())) {
            return Err((at, "may count one move or several"));
        }
        // `u r r 3 moves` may give the length of the answer.
        let names = |token: &Token, unit: &str| token.text.to_ascii_lowercase().ends_with(unit);
        let is_total = || names(&tokens[at], "steps") || tokens.get(at + 1).is_some_and(|next| names(next, "moves"));
        if owner < at && tokens.get(far).and_then(spelling).is_some() && is_total() {
            return Err((at, "may count one move or all of them"));
        }
        counted[owner] = Some(at);
    }
    match counts.last() {
        Some(&last) if may_be_list(tokens, &counts, &counted) => Err((last, "may be a count or the number of an item")),
        _ => Ok(counted),
    }
}

/// Whether the counts are 1, 2, 3… before their moves, as the numbers of a list would be.
fn may_be_list(tokens: &[Token], counts: &[usize], counted: &[Option<usize>]) -> bool {
    let is_in_turn =
        |(number, &at): (usize, &usize)| counted[at + 1] == Some(at) && tokens[at].text.parse() == Ok(number);
    let starts_item = |&at: &usize| {
        at > 0 && ["\n", "step", "move"].iter().any(|lead| tokens[at - 1].text.eq_ignore_ascii_case(lead))
    };
    (counts.len() > 2 || counts.get(1).is_some_and(starts_item)) && (1..).zip(counts).all(is_in_turn)
}

/// A bracket that is open.
struct Bracket<'a> {
    at: usize,
    /// How many moves stood before it.
    start: usize,
    /// The bracket that held the last of those, if it is closed, with its moves.
    sibling: Option<(&'a str, Range<usize>)>,
    /// Whether moves stand before it within the bracket around it, or within the answer.
    follows_moves: bool,
}

/// Writes out the counts, and leaves out the brackets that say again what stands before them.
fn spell_out<'a>(tokens: &[Token<'a>], counted: &[Option<usize>]) -> Result<Vec<Written<'a>>, Fault> {
    let (mut moves, mut open, mut sibling) = (Vec::<Written>::with_capacity(tokens.len()), Vec::<Bracket>::new(), None);
    let mut allowance = tokens.len() + MOST_ADDED_MOVES;
    for (at, token) in tokens.iter().enumerate() {
        match &token.kind {
            Kind::Move(meant, _) => {
                let count = counted.get(at).copied().flatten().unwrap_or(at);
                let times = if let Kind::Count { times, .. } = tokens[count].kind { times } else { 1 };
                if times == 0 {
                    return Err((count, "is not a count"));
                }
                allowance = allowance.checked_sub(times).ok_or((count, "makes too many moves"))?;
                moves.extend(std::iter::repeat_n(Written { text: token.text, meant: meant.clone() }, times));
                sibling = None;
            }
            Kind::Opens => {
                let follows_moves = moves.len() > open.last().map_or(0, |outer| outer.start);
                open.push(Bracket { at, start: moves.len(), sibling: sibling.take(), follows_moves });
            }
            Kind::Closes => {
                let bracket = open.pop().expect("the brackets have been matched");
                let (sign, (earlier, inner)) = (tokens[bracket.at].text, moves.split_at(bracket.start));
                let repeated = earlier.len().checked_sub(inner.len()).map(|start| &earlier[start..]);
                let repeated = repeated.filter(|repeated| repeated.iter().zip(inner).all(|(a, b)| a.meant == b.meant));
                let is_reworded =
                    |same: &[Written]| same.iter().zip(inner).any(|(a, b)| !a.text.eq_ignore_ascii_case(b.text));
                sibling = match &bracket.sibling {
                    _ if inner.is_empty() => bracket.sibling,
                    _ if !bracket.follows_moves => Some((sign, bracket.start..moves.len())),
                    // `[up] [left]` is a list.
                    Some((like, held))
                        if *like == sign && !(held.len() == inner.len() && repeated.is_some_and(is_reworded)) =>
                    {
                        Some((sign, bracket.start..moves.len()))
                    }
                    _ if repeated.is_some() => {
                        moves.truncate(bracket.start);
                        None
                    }
                    _ => return Err((bracket.at, "opens a bracket that differs from the moves before it")),
                };
            }
            Kind::Count { .. } | Kind::Link | Kind::Break => {}
        }
    }
    Ok(moves)
}
