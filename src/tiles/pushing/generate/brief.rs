//! What the boxes of a level are for under each rule, and so which tiles it gets.

use crate::game::{Dice, Idea, Request};
use crate::tiles::Grid;
use crate::tiles::generate::{Brief, Fitting, Placing, Premises, is_for_beginners};
use crate::tiles::pushing::colours::{BOXES, GOALS};
use crate::tiles::pushing::{BOX, CRACK, DOOR, EXIT, GOAL, HOLE, ICE, PLATE, PLAYER, Rule};

/// A small room has doorways for no more holes, and space for no more plates.
const MOST_HOLES: usize = 2;
const MOST_PLATES: usize = 2;

/// How many tiles with any of these `symbols` a given room shows.
pub(super) fn shown(room: Option<&Grid>, symbols: &[char]) -> usize {
    room.map_or(0, |grid| symbols.iter().map(|&symbol| grid.find(symbol).count()).sum())
}

/// Where the boxes are when a level is won.
struct Uses {
    goals: usize,
    holes: usize,
    plates: usize,
    /// Those that were only in the way.
    spare: usize,
}

impl Uses {
    /// The least that lets every rule matter.
    fn least(request: &Request, room: Option<&Grid>) -> Self {
        let (rules, filters) = (request.rules, &request.filters);
        let has = |rule| usize::from(rules.has(rule));
        let asks_for_detours = filters.min_detours > Some(0) || filters.idea.is_some_and(|idea| idea != Idea::MakeWay);
        // Without an exit, a box on the only goal has won, and never leaves it.
        let needs_two_goals = filters.idea == Some(Idea::LeaveGoal) && !rules.has(Rule::Exit);
        let goals = shown(room, &GOALS)
            .max(2 * usize::from(needs_two_goals))
            .max(usize::from(!rules.has(Rule::Exit) || rules.has(Rule::Colours) || asks_for_detours));
        Self {
            goals,
            holes: has(Rule::Holes),
            plates: usize::from(goals == 0) * has(Rule::Doors),
            spare: has(Rule::SpareBoxes),
        }
    }

    fn boxes(&self) -> usize {
        self.goals + self.holes + self.plates + self.spare
    }

    /// A *filler* is a box for a crack that has broken.
    fn of(request: &Request, room: Option<&Grid>, boxes: usize, has_filler: bool, dice: &mut Dice) -> Self {
        let (rules, is_lesson, mut uses) = (request.rules, is_for_beginners(request), Self::least(request, room));
        let is_guarded = rules.has(Rule::Holes) || rules.has(Rule::Doors);
        // A spare box beside a goal would be a second thing to learn.
        let wants_goals = uses.goals > 0
            || if is_lesson { !is_guarded && uses.spare == 0 && boxes > 1 } else { !is_guarded || dice.chance(1, 5) };
        let most = |rule, symbol, most| match shown(room, &[symbol]) {
            0 if rules.has(rule) => most,
            shown => shown,
        };
        let (most_holes, most_plates) = (most(Rule::Holes, HOLE, MOST_HOLES), most(Rule::Doors, PLATE, MOST_PLATES));
        uses.spare += usize::from(has_filler && uses.boxes() < boxes);
        while uses.boxes() < boxes {
            // Beside goals, a box may also leave its plate for one of them.
            let takes_plate =
                uses.plates < most_plates && (!wants_goals || is_lesson || uses.plates == 0 && dice.chance(1, 2));
            let takes_hole = uses.holes < most_holes && dice.chance(if wants_goals { 1 } else { 4 }, 5);
            *match () {
                _ if takes_plate && uses.plates == 0 => &mut uses.plates,
                _ if takes_hole => &mut uses.holes,
                _ if takes_plate => &mut uses.plates,
                _ if !wants_goals && uses.spare == 0 => &mut uses.spare,
                _ => &mut uses.goals,
            } += 1;
        }
        uses
    }
}

/// The fewest boxes with which every rule can matter.
pub(super) fn fewest_boxes(request: &Request, room: Option<&Grid>) -> usize {
    let needs_two = request.rules.has(Rule::Colours) || request.rules.has(Rule::Chains);
    Uses::least(request, room).boxes().max(1 + usize::from(needs_two)).max(shown(room, &BOXES))
}

/// What to put into a level with so many `boxes` in all.
pub(super) fn brief(request: &Request, boxes: usize, mut premises: Option<Premises>, dice: &mut Dice) -> Brief {
    let (rules, is_lesson) = (request.rules, is_for_beginners(request));
    let room = premises.as_ref().map(|premises| &premises.grid);
    // Every crack must matter, and more than two seldom do.
    let (bridges, open_cracks, has_filler) = match () {
        _ if !rules.has(Rule::Cracks) => (0, 0, false),
        _ if boxes < 3 || rules.iter().count() > 2 || request.slot.failures > 1 => {
            dice.pick(&[(1, 0, false), (0, 1, false)])
        }
        _ => dice.pick(&[(1, 0, false), (1, 0, boxes == 3), (0, 2, false), (1, 1, false)]),
    };
    let uses = Uses::of(request, room, boxes, has_filler, dice);
    let mut pieces = vec![BOX; boxes - shown(room, &BOXES)];
    let mut goals = vec![GOAL; uses.goals - shown(room, &GOALS)];
    if rules.has(Rule::Colours) {
        colour(&mut pieces, &mut goals, premises.as_mut().map(|premises| &mut premises.grid), dice);
    }
    let room = premises.as_ref().map(|premises| &premises.grid);
    let lacks = |rule, symbol| rules.has(rule) && shown(room, &[symbol]) == 0;
    let guards = usize::from(lacks(Rule::Doors, DOOR)) + if lacks(Rule::Holes, HOLE) { uses.holes } else { 0 };
    let is_goal_guarded =
        goals.len() == 1 && guards > 0 && room.is_none() && !rules.has(Rule::Exit) && (is_lesson || dice.chance(1, 2));

    let mut fittings = Vec::new();
    if !goals.is_empty() {
        fittings
            .push(Fitting { symbols: goals, placing: if is_goal_guarded { Placing::Niche } else { Placing::Figure } });
    }

    let ice = if is_lesson { dice.between(3, 6) } else { dice.pick(&[4, 6, 6, 6, 8, 9]) } as u32;

    let kinds = [
        (Rule::Exit, EXIT, 1, Placing::Niche),
        (Rule::Doors, DOOR, 1, Placing::Doorway),
        (Rule::Holes, HOLE, uses.holes, Placing::Doorway),
        (Rule::Cracks, CRACK, bridges, Placing::Passage),
        (Rule::Cracks, CRACK, open_cracks, Placing::Open),
        (Rule::Doors, PLATE, uses.plates.max(1), Placing::Open),
        (Rule::Ice, ICE, 1, Placing::Patch(if request.size.area() < 49 { 3 } else { ice })),
    ];
    for (_, symbol, count, placing) in kinds.into_iter().filter(|&(rule, symbol, ..)| lacks(rule, symbol)) {
        fittings.extend(std::iter::repeat_n(Fitting::one(symbol, placing), count));
    }
    Brief { player: PLAYER, pieces, fittings, premises }
}

/// Gives each goal and a box a colour. Where a room shows colours, it gets only the boxes that they call for.
fn colour(pieces: &mut [char], goals: &mut [char], room: Option<&mut Grid>, dice: &mut Dice) {
    let count = |symbol| shown(room.as_deref(), &[symbol]);
    let lacking = |more: [char; 4], fewer: [char; 4]| {
        let lack = |colour: usize| count(more[colour]).saturating_sub(count(fewer[colour]));
        Vec::from_iter((1..4).flat_map(|colour| std::iter::repeat_n(colour, lack(colour))))
    };
    let (mut for_boxes, mut for_goals) = (lacking(GOALS, BOXES), lacking(BOXES, GOALS));
    if (1..4).all(|colour| count(GOALS[colour]) + count(BOXES[colour]) == 0) {
        // Two colours are a quicker read, and three a harder puzzle.
        let (first, kinds) = (dice.below(3), dice.between(2, 3));
        for_goals.extend((0..goals.len() + count(GOAL)).map(|index| 1 + (first + index % kinds) % 3));
        for_boxes.clone_from(&for_goals);
    }
    dice.shuffle(&mut for_goals);
    dice.shuffle(&mut for_boxes);
    goals.iter_mut().for_each(|goal| *goal = GOALS[for_goals.pop().unwrap_or(0)]);
    pieces.iter_mut().for_each(|piece| *piece = BOXES[for_boxes.pop().unwrap_or(0)]);
    if let Some(grid) = room {
        let (plain_goals, plain_boxes) = (Vec::from_iter(grid.find(GOAL)), Vec::from_iter(grid.find(BOX)));
        plain_goals.into_iter().zip(for_goals).for_each(|(spot, colour)| grid.set_ground(spot, GOALS[colour]));
        plain_boxes.into_iter().zip(for_boxes).for_each(|(spot, colour)| grid.set_thing(spot, Some(BOXES[colour])));
    }
}
