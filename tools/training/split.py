"""Prints the photos that are held out from training and tuning, chosen by puzzle.

Usage: split.py PHOTOS > held-out.txt
"""

import csv
import hashlib
import sys
from pathlib import Path

HELD_OUT_SHARE = 0.2
# The mesh fitting was changed to suit this photo, so it is no fair test.
TUNED_ON = "image97.jpg"


def solve(board: str) -> str | None:
    """The first solution, which names the puzzle however much of it has been filled in."""
    options = {cell: candidates(board, cell) for cell in range(81) if board[cell] == "."}
    if not options:
        return board
    cell = min(options, key=lambda cell: len(options[cell]))
    attempts = (solve(board[:cell] + digit + board[cell + 1 :]) for digit in options[cell])
    return next(filter(None, attempts), None)


def candidates(board: str, cell: int) -> list[str]:
    row, column = divmod(cell, 9)
    corner = row // 3 * 27 + column // 3 * 3
    block = "".join(board[corner + 9 * line : corner + 9 * line + 3] for line in range(3))
    return sorted(set("123456789") - set(board[row * 9 : row * 9 + 9] + board[column::9] + block))


def is_held_out(label: dict[str, str]) -> bool:
    # The screenshots' licence allows testing only.
    if label["kind"] == "screenshot":
        return True
    if Path(label["file"]).name == TUNED_ON:
        return False
    return hashlib.sha256(str(solve(label["board"])).encode()).digest()[0] < 256 * HELD_OUT_SHARE


if __name__ == "__main__":
    with (Path(sys.argv[1]) / "labels.tsv").open() as labels:
        for label in csv.DictReader(labels, delimiter="\t"):
            if is_held_out(label):
                print(label["file"])
