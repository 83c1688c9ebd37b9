"""Generate, solve, rate and grade Sokoban, Rush Hour and Klotski levels, and train agents on them.

>>> import levelsmith
>>> level = levelsmith.generate("sokoban", seed=7, count=1)[0]
>>> levelsmith.grade(level["board"], level["solution"])["verdict"]
'optimal'

Keywords are the keys of a recipe, or the flags of the command with `_` for `-`. Results have the fields of JSON
Lines. Bad input raises `ValueError`, and a missing file `FileNotFoundError`. Importing this registers
`levelsmith/Sokoban-v0`, `levelsmith/RushHour-v0` and `levelsmith/Klotski-v0` with Gymnasium.
"""

import os
import sys

from ._files import Picture, read, show, write
from ._generating import Generation, generate, iter_generate
from ._grading import grade, grade_all, prompt
from ._levels import Pack
from ._native import VERSION as __version__
from ._records import Grade, Hint, Rating, Record
from ._solving import filter, hint, improve, rate, solve, validate

__all__ = [
    "Generation",
    "Grade",
    "Hint",
    "Pack",
    "Picture",
    "Rating",
    "Record",
    "__version__",
    "filter",
    "generate",
    "grade",
    "grade_all",
    "hint",
    "improve",
    "iter_generate",
    "prompt",
    "rate",
    "read",
    "show",
    "solve",
    "validate",
    "write",
]


def _register() -> None:
    import gymnasium

    # The best play of a hard Klotski takes more than 120 moves.
    for name, steps in ("Sokoban", 120), ("RushHour", 120), ("Klotski", 300):
        gymnasium.register(
            f"levelsmith/{name}-v0",
            entry_point=f"levelsmith.envs:{name}Env",
            vector_entry_point=f"levelsmith.envs:{name}VectorEnv",
            max_episode_steps=steps,
        )


# Importing Gymnasium takes longer than most runs of the command, which needs none of it.
if os.path.basename(sys.argv[0] if sys.argv else "") not in ("levelsmith", "levelsmith.exe"):
    _register()
