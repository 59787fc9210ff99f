"""Renders synthetic cells.

Usage: make_cells.py SEED COUNT OUTPUT.npz
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from samples import save
from synthetic import Painter

if __name__ == "__main__":
    cv2.setNumThreads(1)
    painter = Painter(np.random.default_rng(int(sys.argv[1])))
    save((painter.sample() for _ in range(int(sys.argv[2]))), Path(sys.argv[3]))
