"""Labelled cells, and the files that hold them between steps."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Sample(NamedTuple):
    ink: NDArray[np.int8]
    digit: int
    hand: int


def save(samples: Iterable[Sample], path: Path) -> None:
    ink, digit, hand = zip(*samples, strict=True)
    np.savez(path, ink=np.stack(ink), digit=np.array(digit), hand=np.array(hand))
