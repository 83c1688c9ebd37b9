import subprocess
import sysconfig
from pathlib import Path

import pytest

import levelsmith


@pytest.fixture(scope="session")
def program():
    return Path(sysconfig.get_path("scripts")) / "levelsmith"


@pytest.fixture
def command(program, tmp_path):
    """Runs the command that the wheel installed, in the test's folder."""

    def run(line, codes=(0,)):
        done = subprocess.run([program, *line.split()], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode in codes, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def levels():
    return {
        "Sokoban": levelsmith.generate("sokoban", seed=3, count=5, size="7x7", boxes=2),
        "RushHour": levelsmith.generate("rush-hour", seed=3, count=5, size="5x5", max_moves=8),
        "Klotski": levelsmith.generate("klotski", seed=3, count=5, size="3x4", max_moves=8),
    }
