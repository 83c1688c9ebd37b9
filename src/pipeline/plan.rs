//! A checked recipe as sections of slots, and what each draw for a slot gives.

use serde_json::json;

use super::curve::{Ends, Ramp};
use super::lengths::Lengths;
use super::list::List;
use super::{Error, Generated, check};
use crate::game::{Assessment, Dice, Fingerprint, Found, Request, Revision, Size, Slot, Strategy, Style, Tally, Tier};
use crate::pack::{Cycle, Maker, Puzzle, Recipe, Record, Settings, Shard, Trick, World};
use crate::search::Cancel;

const DEFAULT_COUNT: usize = 10;
/// Many boxes may not give a low score, so a slot on a curve may have one fewer after this many failures.
const FAILURES_PER_BOX: u32 = 4;

/// One try for one slot. As a number, the third try for slot 12 is 12000002.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    /// From 1, within its section.
    pub slot: usize,
    /// From 0.
    pub attempt: u32,
}

impl Draw {
    pub const ATTEMPTS_PER_SLOT: u32 = 1_000_000;
    /// A re-roll starts at a multiple of this, where a curve's band is narrow again.
    pub const ROUND: u32 = 1000;

    pub fn number(self) -> u64 {
        self.slot as u64 * u64::from(Self::ATTEMPTS_PER_SLOT) + u64::from(self.attempt)
    }

    pub fn from_number(number: u64) -> Self {
        let per_slot = u64::from(Self::ATTEMPTS_PER_SLOT);
        Self { slot: (number / per_slot) as usize, attempt: (number % per_slot) as u32 }
    }
}

/// A level that meets its request, and what tells whether a pack already has it.
pub(super) struct Candidate {
    pub level: Generated,
    pub id: Fingerprint,
    pub family: Fingerprint,
    pub trick: Option<Trick>,
}

/// One world, or the whole of a pack that has none.
pub(super) struct Section {
    pub name: Option<String>,
    /// Its slots in all shards.
    pub count: usize,
    /// For a curve, this allows the scores of all its tiers.
    pub request: Request,
    pub ramp: Option<Ramp>,
    /// Where its levels come from, if they are not drawn.
    pub list: Option<List>,
    /// What a range of boxes rises along: all of the curve, or for a world's own range, its part of it.
    ramp_of_boxes: Option<Ramp>,
    /// The tiers that its slots take in turn.
    cycle: Option<Cycle>,
    maker: Maker,
    lengths: Lengths,
    /// What its random streams are seeded with.
    key: String,
    first_slot: usize,
    stride: usize,
}

impl Section {
    /// The slots of this shard, in order.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = usize> + Send + use<> {
        (self.first_slot..self.count + 1).step_by(self.stride)
    }

    /// How many levels this shard is asked for.
    pub fn wanted(&self) -> usize {
        if self.list.as_ref().is_some_and(|list| list.is_open) { 0 } else { self.slots().len() }
    }

    /// Like `slots().nth(place)`, which would take time in proportion to `place`.
    pub fn slot(&self, place: usize) -> Option<usize> {
        Some(self.first_slot + place * self.stride).filter(|&slot| slot <= self.count)
    }

    pub fn has_slot(&self, slot: usize) -> bool {
        (self.first_slot..=self.count).contains(&slot) && (slot - self.first_slot).is_multiple_of(self.stride)
    }

    /// What two of its levels should not share. In a given room all have the same `family`.
    pub fn family(&self, id: Fingerprint, family: Fingerprint) -> Fingerprint {
        if self.request.room.is_some() { id } else { family }
    }

    /// `level`, with all that tells whether a pack already has its like.
    pub fn candidate(&self, level: Generated, family: Fingerprint) -> Candidate {
        let id = level.puzzle.id();
        let trick = level.record.solution.as_ref().and_then(|solution| Trick::of(&level.puzzle, solution));
        Candidate { id, family: self.family(id, family), trick, level }
    }

    /// What `draw` asks for. Along a curve, the fewest boxes rise through their whole range.
    fn request_of(&self, draw: Draw) -> Request {
        let slot = Slot { number: draw.slot as u64, failures: draw.attempt % Draw::ROUND, ..self.request.slot };
        let scores = self.ramp.map(|ramp| ramp.band(draw.slot, slot.failures));
        let mut request = Request { slot, scores, ..self.request.clone() };
        if let Some(tiers) = self.cycle.as_ref().map(Cycle::tiers) {
            request = in_tier(&request, tiers[(draw.slot - 1) % tiers.len()]);
        }
        if let (Some(ramp), Some(fewest), Some(most)) = (self.ramp_of_boxes, request.boxes, request.max_boxes) {
            let rise = ramp.step(draw.slot, (most - fewest).saturating_add(1));
            request.boxes = Some(fewest + rise.saturating_sub((slot.failures / FAILURES_PER_BOX) as usize));
        }
        request
    }

    /// Makes one try. The result depends on nothing but the recipe and `draw`.
    pub fn draw(&self, draw: Draw, tally: &mut Tally, cancel: &Cancel) -> Option<Candidate> {
        let request = self.lengths.narrowed(self.request_of(draw), self.maker, cancel);
        let Found { level: puzzle, family, assessment } =
            (self.maker.draw)(&request, &mut Dice::new(&self.key, draw.number()), tally, cancel)?;
        debug_assert_eq!(family, puzzle.family());
        let mut level = self.generated(puzzle, assessment);
        level.record.draw = Some(draw.number());
        Some(self.candidate(level, family))
    }

    /// `puzzle` with its record, which has no index or draw yet.
    pub fn generated(&self, puzzle: Puzzle, assessment: Assessment) -> Generated {
        let (world, split) = (self.name.clone(), self.request.split);
        Generated { record: Record { world, split, ..Record::new(0, &puzzle).with_assessment(assessment) }, puzzle }
    }
}

/// The sections of `recipe`, unless it is contradictory or known to be impossible.
pub(super) fn sections(recipe: &Recipe) -> Result<Vec<Section>, Error> {
    let worlds = requests(recipe);
    serve(recipe, &worlds)?;
    check::recipe(recipe).map_err(Error::Invalid)?;
    if recipe.seed.is_none() && needs_seed(recipe) {
        return Err(Error::Invalid("the recipe has no seed".to_owned()));
    }
    let worlds = worlds?;
    let shard = recipe.shard.unwrap_or(Shard { number: 1, of: 1 });
    let count = |world: &World| world.count.unwrap_or(if is_open_list(world) { 0 } else { DEFAULT_COUNT });
    // The recipe's own curve runs through all the worlds that set no difficulty of their own.
    let on_shared_curve = |index: usize| recipe.worlds.get(index).is_none_or(|world| !world.sets_difficulty());
    let shared_before =
        |end: usize| (0..end).filter(|&index| on_shared_curve(index)).map(|i| count(&worlds[i].0)).sum();

    let (mut sections, mut descriptions, mut before) = (Vec::new(), Vec::new(), 0);
    for (index, (world, request)) in worlds.iter().enumerate() {
        let ramp = Ends::of(world).map(|curve| match on_shared_curve(index) {
            true => Ramp {
                curve,
                before: shared_before(index),
                length: shared_before(worlds.len()),
                breathers: world.breathers,
            },
            false => Ramp { curve, before: 0, length: count(world), breathers: world.breathers },
        });
        let (maker, mut request) = (world.maker(recipe.game), request.clone());
        let refusal = |request: &Request| (maker.impossibility)(request).or_else(|| (maker.excessive_minimum)(request));
        let mut tiers = world.cycle.iter().flat_map(Cycle::tiers);
        if let Some(reason) = refusal(&request).or_else(|| tiers.find_map(|&tier| refusal(&in_tier(&request, tier)))) {
            return Err(Error::Impossible(in_world(world, &reason)));
        }
        // Streams follow a world's settings, not its place or name, so worlds can be added, moved
        // and renamed; and a run that is resumed with other settings differs from its first level.
        let description = describe(&request, ramp, world.cycle.as_ref());
        let twins = descriptions.iter().filter(|&earlier| *earlier == description).count();
        let list = (request.strategy == Strategy::All).then(|| List::new(&request, shard, is_open_list(world)));
        let list = list.transpose().map_err(|reason| Error::Impossible(in_world(world, &reason)))?;
        let seed = recipe.seed.as_ref().filter(|_| list.is_none()).map(ToString::to_string).unwrap_or_default();
        let key = format!("{description} {twins} {seed}");
        request.slot.phase = Fingerprint::of("phase", key.as_bytes()).0;
        sections.push(Section {
            name: world.name.clone(),
            count: if is_open_list(world) { check::MAX_COUNT } else { count(world) },
            request,
            ramp,
            list,
            ramp_of_boxes: match recipe.worlds.get(index).and_then(|own| own.boxes) {
                Some(_) => ramp.map(|ramp| Ramp { before: 0, length: count(world), ..ramp }),
                None => ramp,
            },
            cycle: world.cycle.clone(),
            maker,
            lengths: Lengths::default(),
            key,
            first_slot: (shard.number - 1 + shard.of - before % shard.of) % shard.of + 1,
            stride: shard.of,
        });
        descriptions.push(description);
        before += count(world);
    }
    if worlds.iter().any(|(world, _)| world.breathers.is_some())
        && sections.iter().all(|section| section.ramp.is_none_or(|ramp| ramp.breathers.is_none()))
    {
        return Err(Error::Invalid("`breathers` needs a `curve`".to_owned()));
    }
    match recipe.count {
        _ if recipe.dates.is_some_and(|first| first.after(before.saturating_sub(1)).is_none()) => {
            Err(Error::Invalid(format!("{before} days from `dates` pass the year 9999")))
        }
        Some(count) if count != before => {
            Err(Error::Invalid(format!("the count is {count}, but the worlds have {before} levels")))
        }
        _ => Ok(sections),
    }
}

/// Refuses a recipe that is pinned to other generators than those of this release.
pub(crate) fn check_revision(recipe: &Recipe) -> Result<(), Error> {
    if recipe.revision == u32::from(Revision::NEWEST) { Ok(()) } else { serve(recipe, &requests(recipe)) }
}

/// The same, given its `worlds`. A recipe that contradicts itself is refused for that.
fn serve(recipe: &Recipe, worlds: &Result<Vec<(World, Request)>, Error>) -> Result<(), Error> {
    let revisions = worlds.iter().flatten().map(|(world, request)| (world.maker(recipe.game).revision)(request));
    revisions.max().unwrap_or(Revision::TWO).serves(recipe.revision).map_err(Error::Invalid)
}

/// Whether any level of `recipe` is drawn.
pub(crate) fn needs_seed(recipe: &Recipe) -> bool {
    strategies(recipe).any(|(strategy, _)| strategy != Some(Strategy::All))
}

/// Whether `recipe` does not tell how many levels it has.
pub(crate) fn has_open_list(recipe: &Recipe) -> bool {
    strategies(recipe).any(|world| world == (Some(Strategy::All), None))
}

/// The strategy and count of each section.
fn strategies(recipe: &Recipe) -> impl Iterator<Item = (Option<Strategy>, Option<usize>)> {
    let worlds = recipe.worlds.iter().map(|world| (world.strategy.or(recipe.strategy), world.count));
    worlds.chain(recipe.worlds.is_empty().then_some((recipe.strategy, recipe.count)))
}

fn is_open_list(world: &World) -> bool {
    world.strategy == Some(Strategy::All) && world.count.is_none()
}

/// The [`worlds`], each with what it asks for.
fn requests(recipe: &Recipe) -> Result<Vec<(World, Request)>, Error> {
    let with_request = |world: World| {
        let request = request(&world, world.maker(recipe.game));
        (world, request)
    };
    Ok(worlds(recipe)?.into_iter().map(with_request).collect())
}

/// The worlds with their names and all that they inherit, checked.
fn worlds(recipe: &Recipe) -> Result<Vec<World>, Error> {
    let mut worlds: Vec<World> = Vec::new();
    for (number, own) in (1..).zip(&recipe.worlds) {
        let mut world = World { name: own.name.clone(), count: own.count, ..recipe.settings() };
        world.overlay(own);
        let name = world.name.get_or_insert_with(|| format!("World {number}"));
        if worlds.iter().any(|earlier| earlier.name.as_ref() == Some(name)) {
            return Err(Error::Invalid(format!("two worlds are named {name:?}")));
        }
        worlds.push(world);
    }
    if worlds.is_empty() {
        worlds.push(World { count: recipe.count, ..recipe.settings() });
    }
    for world in &mut worlds {
        check::world(recipe.game, world).map_err(|reason| Error::Invalid(in_world(world, &reason)))?;
        let room = check::room(recipe.game, world).map_err(|reason| Error::Impossible(in_world(world, &reason)))?;
        world.size = room.or(world.size);
    }
    Ok(worlds)
}

/// `recipe` as a pack records it: with the revision, the count and the styles that its `sections` came to have.
pub(super) fn completed(recipe: &Recipe, sections: &[Section]) -> Recipe {
    let revision = sections.iter().map(|section| (section.maker.revision)(&section.request)).max();
    let seed = recipe.seed.clone().filter(|_| needs_seed(recipe));
    let mut recipe = Recipe { revision: revision.unwrap_or(Revision::TWO).into(), seed, ..recipe.clone() };
    if recipe.worlds.is_empty() {
        (recipe.count, recipe.style) =
            (Some(sections[0].count).filter(|_| !has_open_list(&recipe)), sections[0].request.style);
    } else if recipe.style.is_none() {
        recipe.worlds.iter_mut().zip(sections).for_each(|(world, section)| world.style = section.request.style);
    }
    recipe
}

fn in_tier(request: &Request, tier: Tier) -> Request {
    let mut request = Request { scores: None, ..request.clone() };
    request.filters.difficulty = Some(tier);
    request
}

fn in_world(world: &World, reason: &str) -> String {
    world.name.as_ref().map_or_else(|| reason.to_owned(), |name| format!("world {name:?}: {reason}"))
}

fn request(world: &World, maker: Maker) -> Request {
    let request = unstyled(world, maker);
    // A pack stores the chosen style, so that must give the same levels as if it had been named.
    let easiest = world.cycle.iter().flat_map(Cycle::tiers).min().map(|&tier| in_tier(&request, tier));
    let style = world.style.or_else(|| (maker.default_style)(easiest.as_ref().unwrap_or(&request)));
    Request { style, size: size(world, maker, style), ..request }
}

fn size(world: &World, maker: Maker, style: Option<Style>) -> Size {
    world.size.or(style.and_then(maker.size_of_style)).unwrap_or(maker.default_size)
}

/// What `world` asks for, before a style is chosen.
fn unstyled(world: &World, maker: Maker) -> Request {
    Request {
        rules: world.rules.unwrap_or_default(),
        strategy: world.strategy.unwrap_or_default(),
        room: world.room.as_ref().map(|room| room.rows().into()),
        filters: world.filters(),
        scores: Ends::of(world).map(Ends::limits),
        split: world.split,
        boxes: world.boxes,
        max_boxes: world.max_boxes,
        boxes_on_goals: world.boxes_on_goals,
        fill: world.fill.unwrap_or(false),
        pieces: world.pieces.map(|pieces| (pieces.min, pieces.max)),
        walls: world.walls.unwrap_or(0),
        physical_set: world.physical_set.unwrap_or(false),
        ..Request::new(size(world, maker, world.style))
    }
}

/// Seeds depend on this text. A setting that is added later must leave it alone at its default.
fn describe(request: &Request, ramp: Option<Ramp>, cycle: Option<&Cycle>) -> String {
    let Request { strategy, size, filters, split, boxes, boxes_on_goals, pieces, walls, physical_set, .. } = request;
    let curve = ramp.map(|ramp| (ramp.curve, ramp.before, ramp.length));
    let (boxes, on_goals) = (boxes.unwrap_or(4), boxes_on_goals.unwrap_or(false));
    let first = json!([strategy, size, filters, split, boxes, on_goals, pieces, walls, physical_set, curve]);
    let first = request.room.as_deref().map_or(first.clone(), |rows| json!([first, rows]));
    let later = (Some(request.rules).filter(|rules| !rules.is_classic()), ramp.and_then(|ramp| ramp.breathers), cycle);
    let first = if later == (None, None, None) { first } else { json!([first, later]) };
    json!([2, first, request.style, request.max_boxes, boxes_on_goals, request.fill]).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::GameKind;

    #[test]
    fn a_recipe_asks_for_the_same_once_it_stores_the_chosen_style() {
        for boxes in [3, 8, 12] {
            let recipe = Recipe { boxes: Some(boxes), ..Recipe::new(GameKind::Sokoban, "1") };
            let first = sections(&recipe).unwrap();
            let again = sections(&completed(&recipe, &first)).unwrap();
            assert_eq!((&first[0].request, &first[0].key), (&again[0].request, &again[0].key));
        }
    }

    #[test]
    fn a_style_has_its_revision_whether_it_is_named_or_chosen() {
        let plain = Recipe { revision: 2, ..Recipe::new(GameKind::Sokoban, "1") };
        assert!(check_revision(&plain).is_ok());
        assert!(check_revision(&Recipe { style: Some(Style::Warehouse), ..plain.clone() }).is_err());
        assert!(check_revision(&Recipe { boxes: Some(12), size: Some(Size::new(19, 15)), ..plain }).is_err());
    }

    #[test]
    fn a_world_on_a_shared_curve_uses_all_of_its_own_range_of_boxes() {
        let world = World { count: Some(3), boxes: Some(2), max_boxes: Some(4), ..World::default() };
        let mut recipe = Recipe { worlds: vec![world; 2], ..Recipe::new(GameKind::Sokoban, "1") };
        recipe.scores = Some("30..60".parse().unwrap());
        for section in sections(&recipe).unwrap() {
            assert_eq!([1, 2, 3].map(|slot| section.request_of(Draw { slot, attempt: 0 }).boxes.unwrap()), [2, 3, 4]);
        }
    }

    #[test]
    fn a_range_of_boxes_rises_to_its_end_along_a_low_curve() {
        let mut recipe = Recipe { count: Some(6), ..Recipe::new(GameKind::Sokoban, "1") };
        (recipe.boxes, recipe.max_boxes, recipe.scores) = (Some(3), Some(5), Some("10..35".parse().unwrap()));
        let section = sections(&recipe).unwrap().remove(0);
        let fewest = |slot, attempt| section.request_of(Draw { slot, attempt }).boxes.unwrap();
        assert_eq!([1, 2, 3, 4, 5, 6].map(|slot| fewest(slot, 0)), [3, 3, 4, 4, 5, 5]);
        assert_eq!((fewest(6, FAILURES_PER_BOX), fewest(6, 100)), (4, 3));
    }
}
