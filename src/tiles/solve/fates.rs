//! Which positions can be won, found out only as far as it is asked.
//!
//! The nodes of the graph are *regions*: a layout with the cells that the player can walk to. A
//! depth-first search keeps the strongly connected components that are still open (Gabow's method).
//! One that closes has no way to a win. When a win is met, every open one has a way to it. So no
//! region is searched twice, and most need not be searched at all.

use super::layouts::{Layouts, Walks, has, insert, set_words};
use crate::search::{Meter, Stop};
use crate::tiles::{Board, Position};

/// What is known about a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tiles) enum Fate {
    Unknown,
    /// It is being searched, and has this place among the open regions.
    Open(u32),
    Won,
    Lost,
}

#[derive(Clone, Copy)]
struct Region {
    layout: u32,
    player: u32,
    /// The region before it with the same layout, counted from 1.
    earlier: u32,
    fate: Fate,
}

pub(in crate::tiles) struct Fates<'a> {
    board: &'a dyn Board,
    words: usize,
    /// A layout's note is its last region, counted from 1.
    layouts: Layouts,
    regions: Vec<Region>,
    /// For each region its cells, and then those from which the player is known to reach them all.
    sets: Vec<u64>,
    walks: Walks,
    /// The region whose walks those are.
    explored: Option<u32>,
}

impl<'a> Fates<'a> {
    pub fn new(board: &'a dyn Board) -> Self {
        let (layouts, (regions, sets, walks, explored)) =
            (Layouts::new(board.start().layout.len(), 1), Default::default());
        Self { board, words: set_words(board), layouts, regions, sets, walks, explored }
    }

    /// How many regions it has met. They are numbered from 0.
    pub fn len(&self) -> usize {
        self.regions.len()
    }

    /// The number of the region of `at`.
    pub fn region(&mut self, at: Position, meter: &mut Meter) -> Result<u32, Stop> {
        let layout = self.layouts.find_or_add(at.layout);
        self.region_in((layout, at.player as u32), meter)
    }

    /// Notes that a solution passes through `region`.
    pub fn declare_won(&mut self, region: u32) {
        self.regions[region as usize].fate = Fate::Won;
    }

    /// The region after each change that is not obviously lost.
    pub fn successors(&mut self, region: u32, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
        let mut arrivals = Vec::new();
        self.list_changes(region, &mut arrivals, meter)?;
        arrivals.into_iter().map(|arrival| self.region_in(arrival, meter)).collect()
    }

    /// Whether `root` can be won. It is `Unknown` if that takes more regions than are left of `patience`.
    pub fn fate(&mut self, root: u32, patience: &mut usize, meter: &mut Meter) -> Result<Fate, Stop> {
        // The first open region of each component, and for each region of the path, where its arrivals start.
        let (mut open, mut components, mut path) = (Vec::new(), Vec::<u32>::new(), Vec::new());
        let (mut arrivals, mut next) = (Vec::new(), root);
        let fate = 'search: loop {
            match self.regions[next as usize].fate {
                Fate::Won => break Fate::Won,
                Fate::Lost => {}
                Fate::Open(place) => components.truncate(components.partition_point(|&first| first <= place)),
                Fate::Unknown if *patience == 0 => break Fate::Unknown,
                Fate::Unknown => {
                    *patience -= 1;
                    let (place, first) = (open.len() as u32, arrivals.len());
                    self.regions[next as usize].fate = Fate::Open(place);
                    open.push(next);
                    components.push(place);
                    path.push((place, first));
                    self.list_changes(next, &mut arrivals, meter)?;
                    let is_won = |&arrival| {
                        self.known(arrival).is_some_and(|known| self.regions[known as usize].fate == Fate::Won)
                    };
                    if self.walks.win.is_some() || arrivals[first..].iter().any(is_won) {
                        break Fate::Won;
                    }
                    arrivals[first..]
                        .sort_by_cached_key(|&(layout, _)| !self.board.distance(self.layouts.layout(layout)));
                }
            }
            next = loop {
                let Some(&(place, first)) = path.last() else { break 'search Fate::Lost };
                if arrivals.len() > first {
                    break self.region_in(arrivals.pop().expect("it has more"), meter)?;
                }
                path.pop();
                if components.pop_if(|first| *first == place).is_some() {
                    open.drain(place as usize..).for_each(|region| self.regions[region as usize].fate = Fate::Lost);
                }
            };
        };
        open.into_iter().for_each(|region| self.regions[region as usize].fate = fate);
        Ok(fate)
    }

    /// Adds the layout and the player's cell after each change of `region`.
    fn list_changes(&mut self, region: u32, arrivals: &mut Vec<(u32, u32)>, meter: &mut Meter) -> Result<(), Stop> {
        if self.explored.replace(region) != Some(region) {
            let Region { layout, player, .. } = self.regions[region as usize];
            self.explore((layout, player), meter)?;
        }
        let lists = size_of_val(&self.regions[..]) + size_of_val(&self.sets[..]) + size_of_val(&arrivals[..]);
        meter.hold(self.layouts.bytes(self.walks.changes().count()).saturating_add(lists), self.regions.len())?;
        let changes = self.walks.changes();
        arrivals.extend(changes.map(|(_, after, _)| (self.layouts.find_or_add(after.layout), after.player as u32)));
        Ok(())
    }

    fn explore(&mut self, (layout, player): (u32, u32), meter: &mut Meter) -> Result<(), Stop> {
        let at = Position { layout: self.layouts.layout(layout), player: player as usize };
        meter.expand_many(self.walks.explore(self.board, at, u32::MAX))
    }

    fn regions_of(&self, layout: u32) -> impl Iterator<Item = u32> {
        let last = (self.layouts.notes(layout)[0] as u32).checked_sub(1);
        std::iter::successors(last, |&region| self.regions[region as usize].earlier.checked_sub(1))
    }

    fn cells(&self, region: u32) -> &[u64] {
        &self.sets[2 * region as usize * self.words..][..self.words]
    }

    fn entrances(&self, region: u32) -> std::ops::Range<usize> {
        (2 * region as usize + 1) * self.words..(2 * region as usize + 2) * self.words
    }

    fn known(&self, (layout, player): (u32, u32)) -> Option<u32> {
        self.regions_of(layout).find(|&region| has(&self.sets[self.entrances(region)], player as usize))
    }

    /// A walk need not have a way back, so a cell of a region may have a smaller region of its own.
    fn region_in(&mut self, arrival @ (layout, player): (u32, u32), meter: &mut Meter) -> Result<u32, Stop> {
        if let Some(region) = self.known(arrival) {
            return Ok(region);
        }
        self.explore(arrival, meter)?;
        let same = self.regions_of(layout).find(|&region| self.cells(region) == self.walks.region);
        let region = same.unwrap_or_else(|| {
            let earlier = std::mem::replace(&mut self.layouts.row(layout).1[0], self.regions.len() as u64 + 1) as u32;
            self.regions.push(Region { layout, player, earlier, fate: Fate::Unknown });
            self.sets.extend(&self.walks.region);
            self.sets.resize(2 * self.regions.len() * self.words, 0);
            self.regions.len() as u32 - 1
        });
        let entrances = self.entrances(region);
        insert(&mut self.sets[entrances], player as usize);
        self.explored = Some(region);
        Ok(region)
    }
}
