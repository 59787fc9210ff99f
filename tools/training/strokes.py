"""Digits drawn as pen strokes, in the regional forms that MNIST lacks, such as a crossed 7."""

import cv2
import numpy as np

from common import Picture, Random, floats, pick

# Each form is strokes separated by `|`; each stroke is a smooth curve through points "xy" on a 10x10 grid.
FORMS = {
    1: ["50 55 59", "60 55 49", "23 42 60|60 65 69", "15 33 60|60 65 69", "32 50|50 59|29 89", "17 34 50|50 65 79"],
    2: [
        "12 30 60 82 65 19|19 59 99",
        "22 40 71 74 48 19 07 26 58 99",
        "10 40 80|80 45 19|19 59 99",
        "23 21 50 72 55 28 29 58 88",
        "11 50 72 56 18|18 47 69 98",
    ],
    3: [
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 74 87 59 18",
        "20 60 72 34|34 65 77 49 19",
        "12 30 60 72 44|44 85 88 49 27",
    ],
    4: [
        "60 06|06 96|60 69",
        "20 13 15|15 55 95|70 75 79",
        "40 23 06|06 46 96|64 67 69",
        "10 13 35 64 71|70 75 79",
        "50 24 16 46 85|63 56 59",
        "30 15|15 84|80 65 59",
    ],
    5: [
        "20 80|20 14|14 43 75 77 49 18",
        "30 90|30 24|24 64 87 59 18",
        "80 40 21 23 65 77 49 18",
        "31 60 90|20 23 24|24 54 76 58 19",
    ],
    6: [
        "70 41 14 17 49 77 75 44 16",
        "50 23 16 39 68 86 65 46 39",
        "60 32 16 28 59 87 65 27",
        "71 50 22 16 39 78 66 26",
    ],
    7: [
        "10 50 90|90 64 39",
        "10 40 80|80 64 49|25 55 95",
        "12 10|10 80|80 65 59",
        "11 41 80|80 55 39|15 84",
        "01 30 70|70 74 69",
        "12 20|20 51 80|80 55 49|35 85",
    ],
    8: [
        "71 40 11 23 65 87 49 17 35 63 71",
        "40 21 23 44 73 71 40|44 16 18 49 78 76 44",
        "70 30 22 55 68 39 17 44 90",
        "60 31 33 66 58 29 27 54 72 60",
    ],
    9: [
        "71 40 12 14 44 71|71 75 79",
        "71 40 12 24 54 81|81 85 68 39 18",
        "80 40 12 24 53 80|80 64 49",
        "61 30 12 34 63 71|71 76 59 29",
        "74 34 12 40 72 75 59",
    ],
}


def curve(points: Picture) -> Picture:
    """A Catmull-Rom spline."""
    ends = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (ends[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[:, None]
    spline = b + (c - a) * t / 2 + (2 * a - 5 * b + 4 * c - d) * t**2 / 2 + (3 * (b - c) + d - a) * t**3 / 2
    return floats(spline.reshape(-1, 2))


def draw(digit: int, random: Random) -> Picture:
    canvas = np.zeros((80, 80), np.uint8)
    # Strokes that share a point must move together.
    wobble = random.normal(0, random.uniform(0.15, 0.5), (10, 10, 2))
    scale = np.array([random.uniform(2.8, 5.4), 5.4])
    width = int(random.integers(2, 7))
    for stroke in pick(random, FORMS[digit]).split("|"):
        places = np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())])
        points = places + wobble[places[:, 0], places[:, 1]] + random.normal(0, 0.15, places.shape)
        path = ((curve(floats(points)) - 4.5) * scale + 40) * 16
        cv2.polylines(canvas, [path.astype(np.int32)], False, (255,), width, cv2.LINE_AA, 4)
    return floats(canvas / 255)
