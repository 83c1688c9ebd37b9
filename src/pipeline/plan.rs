//! A checked recipe as sections of slots, and what each draw for a slot gives.

use super::curve::Ramp;
use super::{Error, Generated, check};
use crate::game::{Dice, Fingerprint, Generator, Request, Size, Tally};
use crate::pack::{GameKind, Puzzle, Recipe, Record, Settings, Shard, World};
use crate::search::Cancel;
use crate::{rush_hour, sokoban};

const DEFAULT_COUNT: usize = 10;

/// With this many slots, draw numbers still fit the integers of JavaScript.
pub(super) const MAX_COUNT: usize = 1_000_000_000;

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
}

/// What is needed of a game.
#[derive(Clone, Copy)]
struct Maker {
    default_size: Size,
    impossibility: fn(&Request) -> Option<String>,
    draw: fn(&Request, &mut Dice, &mut Tally, &Cancel) -> Option<Candidate>,
}

impl Maker {
    fn of(game: GameKind) -> Self {
        match game {
            GameKind::Sokoban => Self::new::<sokoban::Level>(Size::new(10, 10)),
            GameKind::RushHour => Self::new::<rush_hour::Level>(Size::new(6, 6)),
        }
    }

    fn new<L: Generator + Into<Puzzle>>(default_size: Size) -> Self {
        let draw = |request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel| {
            let found = L::draw(request, dice, tally, cancel)?;
            let puzzle: Puzzle = found.level.into();
            debug_assert_eq!(found.family, puzzle.family());
            let record = Record::new(0, &puzzle).with_assessment(found.assessment);
            Some(Candidate { id: puzzle.id(), family: found.family, level: Generated { puzzle, record } })
        };
        Self { default_size, impossibility: L::impossibility, draw }
    }
}

/// One world, or the whole of a pack that has none.
pub(super) struct Section {
    pub name: Option<String>,
    /// Its slots in all shards.
    pub count: usize,
    /// For a curve, this allows the scores of all its tiers.
    pub request: Request,
    pub ramp: Option<Ramp>,
    maker: Maker,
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

    /// Like `slots().nth(place)`, which would take time in proportion to `place`.
    pub fn slot(&self, place: usize) -> Option<usize> {
        Some(self.first_slot + place * self.stride).filter(|&slot| slot <= self.count)
    }

    pub fn has_slot(&self, slot: usize) -> bool {
        (self.first_slot..=self.count).contains(&slot) && (slot - self.first_slot).is_multiple_of(self.stride)
    }

    /// Makes one try. The result depends on nothing but the recipe and `draw`.
    pub fn draw(&self, draw: Draw, tally: &mut Tally, cancel: &Cancel) -> Option<Candidate> {
        let scores = self.ramp.map(|ramp| ramp.band(draw.slot, draw.attempt % Draw::ROUND));
        let request = Request { scores, ..self.request.clone() };
        let mut candidate = (self.maker.draw)(&request, &mut Dice::new(&self.key, draw.number()), tally, cancel)?;
        candidate.level.record.draw = Some(draw.number());
        candidate.level.record.world.clone_from(&self.name);
        Some(candidate)
    }
}

/// The sections of `recipe`, unless it is contradictory or known to be impossible.
pub(super) fn sections(recipe: &Recipe) -> Result<Vec<Section>, Error> {
    check::recipe(recipe).map_err(Error::Invalid)?;
    let seed = recipe.seed.as_ref().ok_or_else(|| Error::Invalid("the recipe has no seed".to_owned()))?;
    let worlds = worlds(recipe)?;
    let maker = Maker::of(recipe.game);
    let shard = recipe.shard.unwrap_or(Shard { number: 1, of: 1 });
    let count = |world: &World| world.count.unwrap_or(DEFAULT_COUNT);
    // The recipe's own curve runs through all the worlds that set no difficulty of their own.
    let on_shared_curve = |index: usize| recipe.worlds.get(index).is_none_or(|world| !sets_difficulty(world));
    let shared_before = |end: usize| (0..end).filter(|&index| on_shared_curve(index)).map(|i| count(&worlds[i])).sum();

    let (mut sections, mut descriptions, mut before) = (Vec::new(), Vec::new(), 0);
    for (index, world) in worlds.iter().enumerate() {
        let ramp = world.curve.map(|curve| match on_shared_curve(index) {
            true => Ramp { curve, before: shared_before(index), length: shared_before(worlds.len()) },
            false => Ramp { curve, before: 0, length: count(world) },
        });
        let request = request(world, maker.default_size, ramp);
        if let Some(reason) = (maker.impossibility)(&request) {
            return Err(Error::Impossible(in_world(world, &reason)));
        }
        // Streams follow a world's settings, not its place or name, so worlds can be added, moved
        // and renamed; and a run that is resumed with other settings differs from its first level.
        let description = describe(&request, ramp);
        let twins = descriptions.iter().filter(|&earlier| *earlier == description).count();
        sections.push(Section {
            name: world.name.clone(),
            count: count(world),
            request,
            ramp,
            maker,
            key: format!("{description} {twins} {seed}"),
            first_slot: (shard.number - 1 + shard.of - before % shard.of) % shard.of + 1,
            stride: shard.of,
        });
        descriptions.push(description);
        before += count(world);
    }
    match recipe.count {
        Some(count) if count != before => {
            Err(Error::Invalid(format!("the count is {count}, but the worlds have {before} levels")))
        }
        _ => Ok(sections),
    }
}

/// The worlds with their names and all that they inherit, checked.
fn worlds(recipe: &Recipe) -> Result<Vec<World>, Error> {
    let mut worlds: Vec<World> = Vec::new();
    for (number, own) in (1..).zip(&recipe.worlds) {
        let mut world = recipe.fill(own.clone());
        if sets_difficulty(own) {
            (world.curve, world.difficulty) = (own.curve, own.difficulty);
        }
        let name = world.name.get_or_insert_with(|| format!("World {number}"));
        if worlds.iter().any(|earlier| earlier.name.as_ref() == Some(name)) {
            return Err(Error::Invalid(format!("two worlds are named {name:?}")));
        }
        worlds.push(world);
    }
    if worlds.is_empty() {
        worlds.push(recipe.fill(World { count: recipe.count, ..World::default() }));
    }
    for world in &worlds {
        check::world(recipe.game, world).map_err(|reason| Error::Invalid(in_world(world, &reason)))?;
    }
    Ok(worlds)
}

fn sets_difficulty(world: &World) -> bool {
    world.curve.is_some() || world.difficulty.is_some()
}

fn in_world(world: &World, reason: &str) -> String {
    world.name.as_ref().map_or_else(|| reason.to_owned(), |name| format!("world {name:?}: {reason}"))
}

fn request(world: &World, default_size: Size, ramp: Option<Ramp>) -> Request {
    Request {
        strategy: world.strategy.unwrap_or_default(),
        filters: world.filters(),
        scores: ramp.map(|ramp| ramp.limits()),
        split: world.split,
        boxes: world.boxes,
        boxes_on_goals: world.boxes_on_goals.unwrap_or(false),
        pieces: world.pieces.map(|pieces| (pieces.min, pieces.max)),
        walls: world.walls.unwrap_or(0),
        physical_set: world.physical_set.unwrap_or(false),
        ..Request::new(world.size.unwrap_or(default_size))
    }
}

/// Seeds depend on this text. A setting that is added later must leave it alone at its default.
fn describe(request: &Request, ramp: Option<Ramp>) -> String {
    let Request { strategy, size, filters, split, boxes, boxes_on_goals, pieces, walls, physical_set, .. } = request;
    let curve = ramp.map(|ramp| (ramp.curve, ramp.before, ramp.length));
    let boxes = boxes.unwrap_or(4);
    serde_json::json!([strategy, size, filters, split, boxes, boxes_on_goals, pieces, walls, physical_set, curve])
        .to_string()
}
