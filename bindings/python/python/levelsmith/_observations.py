"""An environment's observation as a level again."""

from __future__ import annotations

import string
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

# By tile number.
_ROOM_CELLS = _native.tile_numbers()
_JAM_SYMBOLS = ["x", ".", *string.ascii_uppercase, *(f"P{number}" for number in range(27, 255))]
_WALL, _EMPTY, _TARGET = range(3)
_KLOTSKI_SYMBOLS = f"#.{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}"
_CLASSIC_TILES, _JAM_PLANES, _KLOTSKI_PLANES = 7, 6, 7
_PLAYERS = [number for number, (_, thing) in enumerate(_ROOM_CELLS) if thing == "@"]
_THINGS = {thing for _, thing in _ROOM_CELLS}
_ON_GOALS = {"$.": "*", "@.": "+"}


def levels_of(observation: NDArray[Any], settings: Mapping[str, Any]) -> Any:
    """The record of `tiles` or `planes`, or the records of a vector environment's."""
    rules = settings.get("rules") or ""
    if settings.get("game") == "klotski" and not settings.get("legend"):
        return _klotski(observation)
    if observation.ndim == 3 and observation.size and observation.max() <= 1 and not settings.get("legend"):
        planes, symbols = (
            observation.astype(bool),
            _native.plane_symbols(rules if isinstance(rules, str) else ",".join(rules)),
        )
        # Sokoban's fourth plane has one player, and a jam's has whole pieces or none.
        if len(planes) == len(symbols) and np.count_nonzero(planes[3]) == 1:
            return _room(_room_tiles(dict(zip(symbols, planes, strict=True))), bool(rules))
        if len(planes) == _JAM_PLANES and np.count_nonzero(planes[3]) != 1:
            return _jam_of_planes(planes)
        raise ValueError(f"`levels`: an observation of {len(planes)} planes needs its `rules`, or `game` klotski")
    if observation.ndim > 2:
        return [levels_of(one, settings) for one in observation]
    if settings.get("legend"):
        return {"board": observation.tolist()}
    if observation.ndim < 2 or not observation.size or observation.min() < 0 or observation.max() >= len(_JAM_SYMBOLS):
        raise ValueError("`levels`: an array of numbers must be an observation of tiles or planes")
    # A room has one player, and each piece of a jam covers two cells or more.
    tiles = observation.astype(np.intp)
    is_room = tiles.max() < len(_ROOM_CELLS) and np.count_nonzero(np.isin(tiles, _PLAYERS)) == 1
    return _room(tiles, bool(rules)) if is_room else _jam(tiles)


def _room(tiles: NDArray[Any], has_rules: bool) -> dict[str, Any]:
    if not has_rules and tiles.max() >= _CLASSIC_TILES:
        raise ValueError("`levels`: the observation has tiles of further rules; give the `rules` of its level")
    cells = [[_ROOM_CELLS[tile] for tile in row] for row in tiles.tolist()]
    board = ["".join(_ON_GOALS.get(f"{thing}{ground}", thing or ground) for ground, thing in row) for row in cells]
    if has_rules:
        return {"game": "sokoban", "board": board, "ground": ["".join(ground for ground, _ in row) for row in cells]}
    symbols = "".join(board)
    if "@" in symbols and symbols.count("$") == symbols.count(".") + 1:
        raise ValueError(
            "`levels`: the observation lacks a goal. gym-sokoban's room_state has 5 for a player on a goal too; "
            "write 6 there, where room_fixed has 2"
        )
    return {"game": "sokoban", "board": board}


def _room_tiles(planes: dict[str, NDArray[np.bool_]]) -> NDArray[Any]:
    grounds, things = np.full(planes["#"].shape, "-"), np.full(planes["#"].shape, "")
    for symbol, plane in planes.items():
        (things if symbol in _THINGS else grounds)[plane] = symbol
    cells = zip(grounds.flat, things.flat, strict=True)
    return np.reshape([_ROOM_CELLS.index((ground, thing or None)) for ground, thing in cells], grounds.shape)


def _jam(tiles: NDArray[Any]) -> dict[str, Any]:
    """The target is A, and the other pieces are B, C and so on by their numbers."""
    if np.count_nonzero(tiles == _TARGET) < 2:
        raise ValueError("`levels`: the array has neither one player nor a target; pixels cannot be read back")
    # Padding would bar the exit.
    rows, columns = np.nonzero(tiles != _WALL)
    cells = [[_JAM_SYMBOLS[tile] for tile in row] for row in tiles[: rows.max() + 1, : columns.max() + 1].tolist()]
    gap = " " if len(_JAM_SYMBOLS[tiles.max()]) > 1 else ""
    return {"game": "rush-hour", "board": [gap.join(row) for row in cells], "target": "A"}


def _jam_of_planes(planes: NDArray[np.bool_]) -> dict[str, Any]:
    walls, exit_cell, target, horizontal, vertical, first_cells = planes
    tiles, others = np.where(walls, _WALL, _EMPTY), _TARGET
    for row, column in np.argwhere(horizontal | vertical):
        if target[row, column]:
            tiles[row, column] = _TARGET
        elif first_cells[row, column]:
            tiles[row, column] = others = others + 1
        else:
            tiles[row, column] = tiles[row, column - 1] if horizontal[row, column] else tiles[row - 1, column]
    axis = int((target & horizontal).any())
    is_forward = np.argwhere(exit_cell)[:, axis].any()
    return {**_jam(tiles), "exit": [["top", "bottom"], ["left", "right"]][axis][int(is_forward)]}


def _klotski(observation: NDArray[Any]) -> Any:
    """The target is A. Planes show the goal, and tiles do not."""
    if observation.ndim == 3 and len(observation) == _KLOTSKI_PLANES and observation.size and observation.max() <= 1:
        return _klotski_of_planes(observation.astype(bool))
    if observation.ndim > 2:
        return [_klotski(one) for one in observation]
    is_tiles = observation.ndim == 2 and _TARGET in observation
    if not is_tiles or observation.min() < 0 or observation.max() >= len(_KLOTSKI_SYMBOLS):
        raise ValueError("`levels`: an array of numbers must be an observation of tiles or planes")
    # Padding would move the bottom middle.
    rows, columns = np.nonzero(observation != _WALL)
    tiles = observation[: rows.max() + 1, : columns.max() + 1].astype(np.intp)
    return {
        "game": "klotski",
        "board": ["".join(_KLOTSKI_SYMBOLS[tile] for tile in row) for row in tiles],
        "target": "A",
    }


def _klotski_of_planes(planes: NDArray[np.bool_]) -> dict[str, Any]:
    walls, goal, target, _, right, down, first_cells = planes
    tiles = np.where(walls, _WALL, _EMPTY)
    tiles[first_cells & ~target] = _TARGET + 1 + np.arange(np.count_nonzero(first_cells & ~target))
    tiles[target] = _TARGET
    # A piece's number spreads from its first cell over its joints.
    joints = (tiles[:, :-1], tiles[:, 1:], right[:, :-1]), (tiles[:-1], tiles[1:], down[:-1])
    while any((near != far)[joined].any() for near, far, joined in joints):
        for near, far, joined in joints:
            larger = np.maximum(near, far)
            for side in near, far:
                np.maximum(side, larger, out=side, where=joined)
    return {**_klotski(tiles), "goal": np.argwhere(goal).min(axis=0).tolist()}
