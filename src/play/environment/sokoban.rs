//! Sokoban as an environment.

use super::arena::{Arena, Color, Look, WALL};
use super::settings::Actions;
use crate::game::play::{Action, Play, Played};
use crate::game::{Direction, Size, Spot};
use crate::sokoban::{Level, Tile};

const FLOOR: u8 = 1;
const GOAL: u8 = 2;
const BOX_ON_GOAL: u8 = 3;
const BOX: u8 = 4;
const PLAYER: u8 = 5;
const PLAYER_ON_GOAL: u8 = 6;

/// The tiles that each plane shows, a bit each.
const PLANES: [u8; 4] = [
    1 << WALL,
    1 << GOAL | 1 << BOX_ON_GOAL | 1 << PLAYER_ON_GOAL,
    1 << BOX | 1 << BOX_ON_GOAL,
    1 << PLAYER | 1 << PLAYER_ON_GOAL,
];

const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// Where gym-sokoban's actions that may push begin, and those that only walk.
const FIRST_PUSH: usize = 1;
const FIRST_WALK: usize = FIRST_PUSH + DIRECTIONS.len();

const FLOOR_COLOR: Color = [240, 236, 226];
const GOAL_COLOR: Color = [246, 168, 160];

fn tile_at(level: &Level, spot: Spot) -> u8 {
    match (level.is_goal(spot), level.has_box(spot), spot == level.player()) {
        _ if level.tile(spot) == Tile::Wall => WALL,
        (true, true, _) => BOX_ON_GOAL,
        (false, true, _) => BOX,
        (true, false, true) => PLAYER_ON_GOAL,
        (false, false, true) => PLAYER,
        (true, false, false) => GOAL,
        (false, false, false) => FLOOR,
    }
}

impl Arena for Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn largest(&self) -> Size {
        Size::new(Self::MAX_SIDE, Self::MAX_SIDE)
    }

    fn action_count(&self, numbering: Actions, _: Size) -> Option<usize> {
        Some(match numbering {
            Actions::Moves => DIRECTIONS.len(),
            Actions::GymSokoban => FIRST_WALK + DIRECTIONS.len(),
        })
    }

    fn action(&self, numbering: Actions, _: Size, number: usize) -> Option<Action> {
        let step = |number: usize| Action::Step(DIRECTIONS[number % DIRECTIONS.len()]);
        match numbering {
            Actions::Moves => Some(step(number)),
            Actions::GymSokoban => {
                Some(step(number.checked_sub(FIRST_PUSH)?)).filter(|&step| number < FIRST_WALK || !self.pushes(step))
            }
        }
    }

    fn numbers(&self, numbering: Actions, frame: Size, action: Action) -> Vec<usize> {
        let all = 0..self.action_count(numbering, frame).unwrap_or(0);
        all.filter(|&number| self.action(numbering, frame, number) == Some(action)).collect()
    }

    fn highest_tile(&self, _: Size) -> u8 {
        PLAYER_ON_GOAL
    }

    fn draw(&self, frame: Size, tiles: &mut [u8]) {
        tiles.fill(WALL);
        for (row, tiles) in tiles.chunks_exact_mut(frame.width).take(self.size().height).enumerate() {
            for (column, tile) in tiles[..self.size().width].iter_mut().enumerate() {
                *tile = tile_at(self, Spot::new(row, column));
            }
        }
    }

    fn draw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i8 {
        let (Action::Step(direction), player) = (played.action, self.player()) else { return 0 };
        let beside = |direction| self.size().neighbour(player, direction).expect("walls surround the player");
        let mut redraw = |spot| tiles[frame.index(spot)] = tile_at(self, spot);
        redraw(player);
        redraw(beside(direction.opposite()));
        if !played.pushed {
            return 0;
        }
        redraw(beside(direction));
        i8::from(self.is_goal(beside(direction))) - i8::from(self.is_goal(player))
    }

    fn plane_count(&self) -> usize {
        PLANES.len()
    }

    fn draw_planes(&self, frame: Size, tiles: &[u8], planes: &mut [u8]) {
        for (shown, plane) in PLANES.into_iter().zip(planes.chunks_exact_mut(frame.area())) {
            plane.iter_mut().zip(tiles).for_each(|(cell, tile)| *cell = shown >> tile & 1);
        }
    }

    fn look(&self, tile: u8) -> Look {
        let (ground, figure) = match tile {
            FLOOR => (FLOOR_COLOR, FLOOR_COLOR),
            GOAL => (GOAL_COLOR, GOAL_COLOR),
            BOX_ON_GOAL => (GOAL_COLOR, [46, 150, 84]),
            BOX => (FLOOR_COLOR, [184, 124, 48]),
            PLAYER => (FLOOR_COLOR, [40, 100, 220]),
            PLAYER_ON_GOAL => (GOAL_COLOR, [120, 60, 200]),
            _ => ([52, 56, 66], [52, 56, 66]),
        };
        Look { ground, figure, is_round: tile >= PLAYER }
    }
}
