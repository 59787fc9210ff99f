"""Names shared by the training program's parts."""

from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.float32]
Random = np.random.Generator
T = TypeVar("T")

HERE = Path(__file__).parent
PACKAGES = HERE / "node_modules"

# A cell as the network sees it: CELL pixels from line to line, in a picture of SIDE pixels.
SIDE = 32
CELL = 28

# The `hand` label of a sample.
PRINTED, WRITTEN, UNKNOWN = 0, 1, -1


def pick(random: Random, choices: list[T]) -> T:
    return choices[random.integers(len(choices))]


def floats(values: object) -> Picture:
    return np.asarray(values, dtype=np.float32)


def polarity_and_contrast(cell: Picture) -> tuple[float, float, float]:
    """The paper's grey, the sign that makes ink positive, and the ink's strength."""
    inner = np.sort(cell[4:28, 4:28], axis=None)
    middle = np.sort(cell[6:26, 6:26], axis=None)
    paper = float(inner[len(inner) // 2])
    darker, lighter = paper - float(middle[8]), float(middle[-9]) - paper
    return (paper, -1, darker) if darker >= lighter else (paper, 1, lighter)


def normalise(cell: Picture, board_contrast: float) -> NDArray[np.int8]:
    """`Patch::ink` of crates/scan, in units of 1/64."""
    paper, sign, contrast = polarity_and_contrast(cell)
    board_contrast = max(board_contrast, 8)
    scale = (max(contrast, 0.2 * board_contrast) * board_contrast) ** 0.5
    return np.asarray(np.rint(np.clip((cell - paper) * (sign / scale), -1.5, 1.5) * 64), dtype=np.int8)
