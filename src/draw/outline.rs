//! The polygon around a set of cells.

use tiny_skia::PathBuilder;

use super::shape::{add_polyline, vector};
use crate::game::{Direction, Size, Spot};

/// The outline of the cells that are `inside`, pulled in by `inset` on the left, top, right and
/// bottom sides. Holes run the other way round, so they stay unfilled.
pub fn outline(size: Size, inset: [f32; 4], inside: impl Fn(Spot) -> bool) -> PathBuilder {
    let beside = |spot, side| size.neighbour(spot, side).filter(|&next| inside(next));
    let mut traced = vec![false; size.area()];
    let mut path = PathBuilder::new();
    // Every loop has a top edge. From there, walk along the edge with the outside on the left.
    for start in size.spots().filter(|&spot| inside(spot) && beside(spot, Direction::Up).is_none()) {
        let (mut spot, mut out) = (start, Direction::Up);
        let mut corners = Vec::new();
        while out != Direction::Up || !std::mem::replace(&mut traced[size.index(spot)], true) {
            let ahead = Direction::ALL[(out as usize + 1) % 4];
            let corner = |along: f32| {
                let (across, outward, forward) = (0.5 - inset[out as usize], vector(out), vector(ahead));
                let x = spot.column as f32 + 0.5 + across * outward.0 + along * forward.0;
                (x, spot.row as f32 + 0.5 + across * outward.1 + along * forward.1)
            };
            (spot, out) = match beside(spot, ahead).map(|next| (next, beside(next, out))) {
                Some((next, None)) => (next, out),
                Some((_, Some(diagonal))) => {
                    corners.push(corner(0.5 + inset[ahead.opposite() as usize]));
                    (diagonal, ahead.opposite())
                }
                None => {
                    corners.push(corner(0.5 - inset[ahead as usize]));
                    (spot, ahead)
                }
            };
        }
        if !corners.is_empty() {
            add_polyline(&mut path, &corners);
            path.close();
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use tiny_skia::{FillRule, Mask, Transform};

    use super::*;

    #[test]
    fn every_set_of_cells_on_a_small_board_is_covered_exactly() {
        let size = Size::new(4, 3);
        for cells in 1..1 << size.area() {
            let inside = |spot| cells >> size.index(spot) & 1 == 1;
            let mut mask = Mask::new(4, 3).unwrap();
            let path = outline(size, [0.1; 4], inside).finish().unwrap();
            mask.fill_path(&path, FillRule::Winding, false, Transform::identity());
            assert!(size.spots().all(|spot| inside(spot) == (mask.data()[size.index(spot)] > 0)), "{cells:012b}");
        }
    }
}
