//! Several complete searches, from both ends, that take turns and share their positions.

use super::board::{Board, Cell, Way};
use super::corral::Corrals;
use super::deadlocks::Deadlocks;
use super::frontier::{Candidate, Frontier, Lineage, Score, Task};
use super::guide::Guide;
use super::hauls::{Haul, Hauler};
use super::position::Position;
use super::store::{Id, Store, bytes_of};

const NONE: Id = Id::MAX;

/// The haul that first led to a position. A root is its own parent.
#[derive(Clone, Copy)]
struct Link {
    parent: Id,
    from: Cell,
    to: Cell,
}

impl Link {
    fn to(parent: Id) -> Self {
        Self { parent, from: Cell(0), to: Cell(0) }
    }
}

/// What is known of a stored position.
#[derive(Clone, Copy)]
struct Record {
    /// How each way reached it.
    links: [Link; 2],
    /// The trees that have no more use for it, one bit each.
    closed: u32,
}

/// One search: a direction, a guide, and the moves it has yet to try.
pub struct Tree {
    guide: Guide,
    frontier: Frontier,
    bit: u32,
    /// The player's cells in the starting positions that are not expanded yet.
    roots: Vec<Cell>,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        self.frontier.bytes()
    }
}

/// The end of a search.
pub enum Verdict {
    /// Hauls that solve the level, as pushes.
    Solved(Vec<Haul>),
    Unsolvable,
}

/// What the trees share.
pub struct Search<'a> {
    board: &'a Board,
    store: Store,
    records: Vec<Record>,
    deadlocks: [Option<Deadlocks<'a>>; 2],
    corrals: Corrals,
    hauler: Hauler,
    position: Position<'a>,
    movers: Vec<Cell>,
    moves: Vec<Candidate>,
    trees: u32,
    /// Roughly, the cells visited since this was last reset.
    pub work: usize,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut search = Self {
            board,
            store: Store::new(board),
            records: vec![Record { links: [0, NONE].map(Link::to), closed: 0 }],
            deadlocks: [None, None],
            corrals: Corrals::new(board),
            hauler: Hauler::new(board),
            position: Position::new(board),
            movers: Vec::new(),
            moves: Vec::new(),
            trees: 0,
            work: 0,
        };
        search.position.set(board.targets(Way::Pull), board.player);
        search.store.insert(&search.position.boxes, search.position.player);
        search
    }

    /// Starts another tree, of at most 32.
    pub fn plant(&mut self, guide: Guide) -> Tree {
        let roots = match guide.way {
            Way::Push => vec![self.board.player],
            Way::Pull => self.position.regions_around(self.board.targets(Way::Push)),
        };
        self.trees += 1;
        Tree { frontier: Frontier::new(Guide::CLASS_MASK), guide, bit: 1 << (self.trees - 1), roots }
    }

    /// Tries one move of `tree`.
    pub fn step(&mut self, tree: &mut Tree) -> Option<Verdict> {
        let way = tree.guide.way;
        self.work += self.board.floor + 30;
        if let Some(player) = tree.roots.pop() {
            self.position.set(self.board.targets(way.reversed()), player);
            return self.visit(tree, None, Lineage::ROOT);
        }
        match tree.frontier.pop() {
            // Each tree tries every move that no sound rule forbids.
            None => Some(Verdict::Unsolvable),
            Some(Task::Play(parent, haul, lineage)) => {
                self.store.read(parent, &mut self.position.boxes);
                self.position.move_box(haul.from, haul.to);
                self.position.settle(haul.player);
                self.visit(tree, Some(Link { parent, from: haul.from, to: haul.to }), lineage)
            }
            Some(Task::Refill(id, ticket)) => {
                let player = self.store.read(id, &mut self.position.boxes);
                self.position.settle(player);
                if self.list_moves(&mut tree.guide).is_some() {
                    tree.frontier.refill(ticket, &mut self.moves);
                }
                None
            }
        }
    }

    fn visit(&mut self, tree: &mut Tree, link: Option<Link>, lineage: Lineage) -> Option<Verdict> {
        let way = tree.guide.way;
        let (id, is_new) = self.store.insert(&self.position.boxes, self.position.player);
        if is_new {
            let is_solved = self.position.boxes.iter().all(|&cell| self.board.is_target(Way::Push, cell));
            self.records.push(Record { links: [NONE, if is_solved { id } else { NONE }].map(Link::to), closed: 0 });
        }
        let record = &mut self.records[id as usize];
        if record.links[way as usize].parent == NONE {
            record.links[way as usize] = link.unwrap_or(Link::to(id));
        }
        if record.links[way.reversed() as usize].parent != NONE {
            return Some(Verdict::Solved(self.hauls_through(id)));
        }
        if record.closed & tree.bit == 0 {
            record.closed |= tree.bit;
            self.store.read(id, &mut self.position.boxes);
            match self.list_moves(&mut tree.guide) {
                Some(score) => tree.frontier.add(id, score, lineage, &mut self.moves),
                None => self.records[id as usize].closed = !0,
            }
        }
        None
    }

    /// Fills `moves` and returns the position's score, unless it is lost.
    fn list_moves(&mut self, guide: &mut Guide) -> Option<Score> {
        let (position, way) = (&mut self.position, guide.way);
        let deadlocks = self.deadlocks[way as usize].get_or_insert_with(|| Deadlocks::new(self.board, way));
        position.find_regions();
        if deadlocks.is_dead(position, &mut self.work) {
            return None;
        }
        self.movers.clone_from(&position.boxes);
        if way == Way::Push {
            self.corrals.narrow(position, deadlocks.live(), &mut self.movers);
        }
        self.hauler.barriers.survey(position);
        let score = guide.study(position, self.hauler.barriers.detours);
        self.moves.clear();
        for &from in &self.movers {
            let landings = self.hauler.landings(position, way, deadlocks.live(), from);
            if landings.len() > 1 {
                guide.propose(position, landings, &mut self.moves);
                self.work += 3 * position.boxes.len().min(400);
            }
        }
        guide.advise(score, &mut self.moves);
        self.work += self.board.floor + 20 * position.boxes.len() + 10 * self.moves.len();
        Some(score)
    }

    /// The path from the start to the goals through a position that both ways have reached.
    fn hauls_through(&self, meeting: Id) -> Vec<Haul> {
        let trail = |way: Way| {
            let link = move |id: Id| Some(self.records[id as usize].links[way as usize]).filter(|up| up.parent != id);
            std::iter::successors(link(meeting), move |up| link(up.parent))
        };
        let player_in = |id: Id| self.store.player(id);
        let mut hauls = Vec::new();
        let mut child = meeting;
        for Link { parent, from, to } in trail(Way::Push) {
            hauls.push(Haul { from, to, player: player_in(std::mem::replace(&mut child, parent)) });
        }
        hauls.reverse();
        hauls.extend(trail(Way::Pull).map(|up| Haul { from: up.to, to: up.from, player: player_in(up.parent) }));
        hauls
    }

    pub fn positions(&self) -> usize {
        self.records.len()
    }

    pub fn bytes(&self) -> usize {
        let caches: usize = self.deadlocks.iter().flatten().map(Deadlocks::bytes).sum();
        self.store.bytes() + bytes_of(&self.records) + caches
    }
}
