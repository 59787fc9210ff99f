"""Single cells as a camera or a screenshot would show them."""

import cv2
import numpy as np

from common import CELL, PRINTED, SIDE, WRITTEN, Picture, Random, floats, normalise, pick, polarity_and_contrast
from glyphs import Glyphs
from samples import Sample

# Cells are drawn at twice their final size.
CANVAS = 2 * SIDE
PITCH = 2 * CELL
MIDDLE = CANVAS / 2


class Painter:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.glyphs = Glyphs(random)
        self.grain = floats(random.normal(0, 1, (512, 512)))

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random.random()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def noise(self, detail: int, side: int = CANVAS) -> Picture:
        x, y = self.random.integers(512 - detail, size=2)
        return floats(cv2.resize(self.grain[y : y + detail, x : x + detail], (side, side)))

    def place(self, glyph: Picture, height: float, x: float, y: float, *, looseness: float) -> Picture:
        """`height`, and the offset from the cell's middle, are in cells."""
        scale = height * PITCH / max(glyph.shape)
        if scale < 0.6:
            glyph = floats(
                cv2.resize(glyph, (max(glyph.shape[1] // 2, 1), glyph.shape[0] // 2), interpolation=cv2.INTER_AREA)
            )
            scale *= 2
        turn, slant, stretch = self.random.normal(0, looseness, 3)
        shape = scale * np.array([[np.exp(stretch + self.between(-0.12, 0.12)), -turn - slant], [turn, 1]])
        offset = np.array([x, y]) * PITCH + MIDDLE - shape @ (np.array(glyph.shape[::-1]) / 2)
        return floats(cv2.warpAffine(glyph, np.column_stack([shape, offset]), (CANVAS, CANVAS)))

    def printed(self, digit: int) -> Picture:
        x, y = self.random.normal(0, 0.05, 2)
        return self.place(self.glyphs.typeface()[digit], self.between(0.35, 0.82), x, y, looseness=0.02)

    def written(self, digit: int) -> Picture:
        x, y = self.random.normal(0, 0.07, 2)
        height = self.between(0.27, 0.45) if self.chance(0.15) else self.between(0.4, 0.9)
        return self.place(self.glyphs.written(digit), height, x, y, looseness=0.1)

    def app_notes(self) -> Picture:
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        typeface, height = self.glyphs.typeface(), self.between(0.15, 0.28)
        digits = sorted(self.random.permutation(9)[: pick(self.random, [1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9])])
        spacing, in_a_row = self.between(0.25, 0.32), self.chance(0.2) and len(digits) < 6
        row_y = pick(self.random, [0, 0, -0.3])
        for order, index in enumerate(digits):
            x, y = (index % 3 - 1) * spacing, (index // 3 - 1) * spacing
            if in_a_row:
                x, y = (order - (len(digits) - 1) / 2) * min(height * 0.8, 0.9 / len(digits)), row_y
            ink += self.place(typeface[index + 1], height, x, y, looseness=0)
            if self.chance(0.04):
                corner = (np.array([x, y]) - 0.14) * PITCH + MIDDLE
                left, top = np.maximum(corner, 0).astype(int)
                ink[top : top + 16, left : left + 16] = 1 - 0.7 * ink[top : top + 16, left : left + 16]
        return np.minimum(ink, 1)

    def pencil_notes(self, *, beside_digit: bool) -> Picture:
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        height, y = self.between(0.17, 0.33 if beside_digit else 0.42), pick(self.random, [-0.27, -0.3, 0.3])
        scattered = height < 0.3 and not beside_digit and self.chance(0.35)
        for slot in self.random.permutation(3 if beside_digit else 4)[
            : self.random.integers(1, 3 if beside_digit else 5)
        ]:
            x = [-0.3, 0.3, -0.1, 0.1][slot] + self.between(-0.04, 0.04)
            y = self.between(-0.33, 0.33) if scattered else y + self.between(-0.03, 0.03)
            ink += self.place(self.glyphs.written(int(self.random.integers(1, 10))), height, x, y, looseness=0.1)
        return np.minimum(ink, 1)

    def pencil_pair(self) -> Picture:
        """Two or three candidates side by side, which may be nearly as tall as an answer."""
        count, height = pick(self.random, [2, 2, 2, 3]), self.between(0.28, 0.54)
        step = min(height * self.between(0.65, 0.95), 0.85 / count)
        left, y = self.between(-0.36, 0.36 - step * (count - 1)), self.between(-0.28, 0.1)
        glyphs = (self.glyphs.written(int(digit)) for digit in self.random.integers(1, 10, count))
        places = [
            self.place(glyph, height, left + step * order, y, looseness=0.08) for order, glyph in enumerate(glyphs)
        ]
        return floats(np.max(places, axis=0))

    def blemish(self) -> Picture:
        """A stain or a crease."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        if self.chance(0.5):
            x, y = map(int, self.random.integers(CANVAS, size=2))
            cv2.circle(ink, (x, y), int(self.random.integers(4, 16)), (1,), -1)
            ink *= np.clip(0.7 + 0.5 * self.noise(10), 0, 1.5)
        else:
            near, far = map(int, self.random.integers(CANVAS, size=2))
            cv2.line(ink, (-1, near), (CANVAS, far), (pick(self.random, [1, -0.6]),), int(self.random.integers(2, 7)))
        ink = floats(cv2.GaussianBlur(ink, (0, 0), self.between(1, 3)))
        return ink.T if self.chance(0.5) else ink

    def lines(self, *, slack: float) -> Picture:
        ink = np.zeros((CANVAS, CANVAS), np.uint8)
        thin = self.between(40, 255)
        for vertical, side in [(0, -1), (0, 1), (1, -1), (1, 1)]:
            thick = self.chance(0.33)
            near, far = MIDDLE + side * PITCH / 2 + self.random.normal(0, slack) + self.random.normal(0, slack / 2, 2)
            ends = [(0, int(near)), (CANVAS, int(far))]
            start, end = [point[::-1] for point in ends] if vertical else ends
            if self.chance(0.94):
                width = int(self.random.integers(2, 8) if thick else self.random.integers(1, 3))
                cv2.line(ink, start, end, (255 if thick else thin,), width)
        return floats(ink / 255)

    def paper_cell(self, digit: int, hand: int) -> tuple[Picture, float]:
        strength = self.between(0.22, 1.1) if hand == WRITTEN else self.between(0.7, 1.1)
        ink = self.lines(slack=1.6)
        if digit:
            glyph = self.written(digit) if hand == WRITTEN else self.printed(digit)
            wear = self.between(0, 0.3 if hand == WRITTEN else 0.15)
            ink = np.maximum(
                ink, glyph * strength * np.clip(1 + wear * self.noise(pick(self.random, [5, 14, 30])), 0, 1.2)
            )
        if not digit and self.chance(0.2):
            ink = np.maximum(ink, self.pencil_pair() * strength)
        elif self.chance(0.35 if not digit else 0.2 * hand):
            ink = np.maximum(ink, self.pencil_notes(beside_digit=digit > 0) * strength * self.between(0.4, 1))
        if self.chance(0.25):
            # Print that shows through from the back of the page, or a digit that was rubbed out.
            other = int(self.random.integers(1, 10))
            ghost = self.printed(other)[:, ::-1] if self.chance(0.5) else self.written(other)
            limit = min(0.16, 0.3 * strength) if digit else 0.14
            ink += floats(cv2.GaussianBlur(ghost, (0, 0), self.between(0.8, 2.5))) * self.between(0.02, limit)
        if self.chance(0.1):
            # A neighbour's digit that strays over the line.
            x, y = self.random.permutation(
                [self.between(-0.2, 0.2), pick(self.random, [-1, 1]) * self.between(0.7, 0.9)]
            )
            stray = self.place(self.glyphs.written(int(self.random.integers(1, 10))), 0.75, x, y, looseness=0.1)
            ink = np.maximum(ink, stray * self.between(0.3, 1))
        while self.chance(0.15 if digit else 0.3):
            ink += self.blemish() * self.between(0.1, 0.55) * strength
        if self.chance(0.08):
            x, y = map(int, self.random.integers(6, CANVAS - 6, size=2))
            cv2.circle(ink, (x, y), int(self.random.integers(1, 4)), (self.between(0.2, 1),), -1)
        if self.chance(0.15):
            ink[4:-4, 4:-4] += (self.between(0.05, 0.35) + self.between(0, 0.08) * self.noise(40))[4:-4, 4:-4]
        contrast = self.between(35, 170)
        shadow = self.noise(pick(self.random, [2, 2, 3, 8])) * (0.12 if self.chance(0.15) else 0.025) * min(strength, 1)
        return self.photograph(215 - contrast * (np.minimum(ink, 1.15) + shadow), contrast, small=hand == PRINTED)

    def screen_cell(self, digit: int) -> tuple[Picture, float]:
        contrast = self.between(110, 230)
        paper = self.between(0, 0.35) if self.chance(0.4) else 0
        ink = np.full((CANVAS, CANVAS), self.between(0, 0.3) if self.chance(0.3) else paper, np.float32)
        ink[4:-4, 4:-4] = paper
        ink = np.maximum(ink, self.lines(slack=0.9))
        colour = self.between(paper + 0.3, 1.05)
        if self.chance(0.22):
            filled, shade = self.chance(0.65), self.between(0.1, 0.9)
            width, reach = -1 if filled else int(self.random.integers(1, 5)), int(self.random.integers(21, 28))
            if self.chance(0.6):
                cv2.circle(ink, (SIDE, SIDE), reach, (shade,), width)
            else:
                cv2.rectangle(ink, (SIDE - reach, SIDE - reach), (SIDE + reach, SIDE + reach), (shade,), width)
            if filled:
                colour = 0 if shade > 0.45 else self.between(shade + 0.35, 1.05)
        if digit or self.chance(0.8):
            glyph = self.printed(digit) if digit else self.app_notes()
            ink += glyph * (colour - ink)
        if self.chance(0.06):
            # The dot or corner that some apps put on a clash.
            x, y = (pick(self.random, [13, 51]) for _ in range(2))
            cv2.circle(ink, (x, y), int(self.random.integers(3, 7)), (self.between(0.3, 0.8),), -1)
        picture = floats(250 - contrast * ink)
        if self.chance(0.35):
            return self.photograph(picture, contrast, small=False)
        return floats(cv2.resize(picture, (SIDE, SIDE), interpolation=cv2.INTER_AREA)), contrast * self.between(0.7, 1)

    def photograph(self, picture: Picture, contrast: float, *, small: bool) -> tuple[Picture, float]:
        """The blurred, noisy picture, and the contrast that a typical digit keeps in it."""
        blur = 0.4 + self.random.random() ** 2 * (2.6 if small else 1.7)
        picture = floats(cv2.GaussianBlur(picture, (0, 0), blur * self.between(0.7, 1.3), sigmaY=blur))
        side = int(self.between(16 if small else 22, 44))
        picture = floats(cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA))
        if self.chance(0.3):
            picture += self.between(0.3, 1.5) * (picture - floats(cv2.GaussianBlur(picture, (0, 0), 1.2)))
        picture += self.noise(side, side) * contrast * self.between(0, 0.04)
        if self.chance(0.4):
            _, jpeg = cv2.imencode(
                ".jpg", np.clip(picture, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, int(self.between(40, 90))]
            )
            picture = floats(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
        return floats(cv2.resize(picture, (SIDE, SIDE))), contrast * min(1, 1.9 / blur) * self.between(0.7, 1)

    def sample(self) -> Sample:
        digit = 0 if self.chance(0.26) else int(self.random.integers(1, 10))
        on_screen = self.chance(0.2 if digit else 0.45)
        hand = WRITTEN if not on_screen and self.chance(0.68) else PRINTED
        cell, contrast = self.screen_cell(digit) if on_screen else self.paper_cell(digit, hand)
        if digit and hand == PRINTED and self.chance(0.5):
            # On a board of print alone, the digits themselves set the standard.
            contrast = polarity_and_contrast(cell)[2] * self.between(0.85, 1.3)
        return Sample(normalise(cell, contrast), digit, hand)
