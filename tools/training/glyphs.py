"""Pictures of single digits, cropped to their ink, from 0 (paper) to 1."""

import json

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import strokes
from common import PACKAGES, Picture, Random, floats, pick

Typeface = dict[int, Picture]


def crop(glyph: Picture) -> Picture:
    x, y, width, height = cv2.boundingRect((glyph > 0.15).astype(np.uint8))
    return glyph[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]


def typefaces(pattern: str) -> list[Typeface]:
    def render(font: ImageFont.FreeTypeFont, digit: int) -> Picture:
        image = Image.new("L", (128, 128))
        ImageDraw.Draw(image).text((64, 64), str(digit), 255, font, anchor="mm")
        return crop(floats(np.asarray(image) / 255))

    fonts = (ImageFont.truetype(path, 60) for path in sorted(PACKAGES.glob(pattern)))
    return [{digit: render(font, digit) for digit in range(1, 10)} for font in fonts]


def mnist(digit: int) -> Picture:
    pixels = json.loads((PACKAGES / f"mnist/src/digits/{digit}.json").read_text())["data"]
    return floats(pixels).reshape(-1, 28, 28)


class Glyphs:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.upright = typefaces("print-*/files/*-latin-[2-8]00-normal.woff")
        self.italic = typefaces("print-*/files/*-latin-[47]00-italic.woff")
        self.scripts = typefaces("hand-*/files/*-latin-400-normal.woff")
        self.mnist = {digit: mnist(digit) for digit in range(1, 10)}

    def typeface(self) -> Typeface:
        return pick(self.random, self.italic if self.random.random() < 0.04 else self.upright)

    def written(self, digit: int) -> Picture:
        source = self.random.random()
        if source < 0.38:
            return crop(strokes.draw(digit, self.random))
        if source < 0.5:
            return crop(self.distort(np.pad(pick(self.random, self.scripts)[digit], 10)))
        samples = self.mnist[digit]
        glyph = floats(cv2.resize(samples[self.random.integers(len(samples))], (72, 72), interpolation=cv2.INTER_CUBIC))
        # MNIST's strokes are far thicker than a pencil's in a Sudoku cell.
        size = int(self.random.integers(1, 5))
        thinned = floats(cv2.erode(glyph, np.ones((size, size), np.uint8)))
        return crop(self.distort(np.clip(thinned if thinned.sum() > 0.4 * glyph.sum() else glyph, 0, 1)))

    def distort(self, glyph: Picture) -> Picture:
        height, width = glyph.shape
        shifts = cv2.resize(
            floats(self.random.normal(0, 1.6, (4, 4, 2))), (width, height), interpolation=cv2.INTER_CUBIC
        )
        places = np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1)
        return floats(cv2.remap(glyph, *floats(places + shifts).transpose(2, 0, 1).copy(), cv2.INTER_LINEAR))
