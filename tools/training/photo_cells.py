"""Cuts labelled cells out of straightened photos, each several times with small changes.

Usage: photo_cells.py PHOTOS STRAIGHTENED OUTPUT.npz
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from common import (
    CELL,
    HERE,
    PRINTED,
    SIDE,
    UNKNOWN,
    WRITTEN,
    Picture,
    Random,
    floats,
    normalise,
    polarity_and_contrast,
)
from samples import Sample, save

STRAIGHTENED_SIDE = 720
PITCH = STRAIGHTENED_SIDE / 9
# Real handwriting and pencil marks are scarce, so they are repeated most.
COPIES = {"kubiesa": 10, "wicht-mixed": 5, "wicht-v2": 2}


def cut(board: Picture, cell: int, random: Random, looseness: float) -> Picture:
    shape = (np.eye(2) + random.normal(0, looseness, (2, 2))) * PITCH / (2 * CELL)
    middle = (np.array([cell % 9, cell // 9]) + 0.5 + random.normal(0, 0.6 * looseness, 2)) * PITCH
    to_board = np.column_stack([shape, middle - 0.5 - shape @ np.full(2, SIDE - 0.5)])
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    fine = cv2.warpAffine(board, to_board, (2 * SIDE, 2 * SIDE), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return floats(cv2.resize(fine, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def cells_of(path: Path, digits: str, givens: str | None, copies: int, random: Random) -> Iterator[Sample]:
    rgba = np.fromfile(path, np.uint8).reshape(STRAIGHTENED_SIDE, STRAIGHTENED_SIDE, 4)
    board = floats(cv2.cvtColor(rgba, cv2.COLOR_RGBA2GRAY))
    for _ in range(copies):
        blurred = floats(cv2.GaussianBlur(board, (0, 0), 0.3 + 2 * random.random() ** 2))
        cells = [cut(blurred, cell, random, 0.05) for cell in range(81)]
        contrast = sorted(polarity_and_contrast(cell)[2] for cell in cells)[69]
        for index, (cell, digit) in enumerate(zip(cells, digits.replace(".", "0"), strict=True)):
            hand = UNKNOWN if givens is None else WRITTEN if givens[index] == "." else PRINTED
            yield Sample(normalise(cell, contrast), int(digit), hand)


def all_cells(photos: Path, straightened: Path) -> Iterator[Sample]:
    random = np.random.default_rng(3)
    held_out = set((HERE / "held-out.txt").read_text().split())
    with (photos / "labels.tsv").open() as labels:
        boards = {label["file"]: label["board"] for label in csv.DictReader(labels, delimiter="\t")}
    for file, digits in boards.items():
        source, name = file.split("/")
        path = straightened / f"{source}_{name}"
        if file not in held_out and path.exists():
            # Only a photo with a namesake in wicht-v2, which has no handwriting, tells what is print.
            givens = boards.get(f"wicht-v2/{name}")
            yield from cells_of(path, digits, givens, COPIES[source], random)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    save(all_cells(Path(sys.argv[1]), Path(sys.argv[2])), Path(sys.argv[3]))
