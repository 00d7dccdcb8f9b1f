"""A Roman floor mosaic: a garden with a fountain, a leopard, a peacock and a hare, within a woven border.

The figures are first drawn as a cartoon of overlapping shapes. Each shape is then filled with rows of stones that
spread from every edge it shows, as a mosaicist would lay them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import atan2, ceil, cos, degrees, dist, hypot, pi, sin
from operator import itemgetter
from random import choice, gauss, random, seed, uniform

from drawing import (HEIGHT, WIDTH, Point, clipped, effect, finish, group, lerp, mix, polar, polygon, ramp, rect, steps,
                     straight)

Knots = Sequence[Sequence[float]]
Paint = Callable[[float, float], str]
# An edge is a point, the normal there and the width taken by the outline stones.
Edge = tuple[float, float, float, float, float]

BLACK, UMBER, WHITE, CREAM, GROUT = "#211e24", "#4a2a1e", "#f8f2e2", "#eddcb4", "#3c342e"
GOLD = ["#8a4e1c", "#cf8e28", "#efc250", "#fbeaa8"]
REDS = ["#6c1a1e", "#b52c26", "#e05c38", "#f5b080"]
BLUES = ["#14246a", "#1e50b0", "#3c94d4", "#b0e2ea"]
TEALS = ["#0e4650", "#16848a", "#4cbcae", "#c8ecd8"]
GREENS = ["#173d2a", "#2c7038", "#6aa440", "#c4d470"]
PURPLES = ["#2e1846", "#5e2c78", "#9c5ca8", "#e0b4d4"]
BROWNS = ["#4a2a1e", "#855430", "#bc8c54", "#ecd4a4"]
MARBLE = ["#6c7080", "#b0aeb0", "#e6dfd0", "#fffaf0"]
LEFT, TOP, RIGHT, BOTTOM = 148, 148, WIDTH - 148, HEIGHT - 148
# The side of a grid cell, the width of outline stones and half the width of a joint, in pixels.
CELL, RIM, JOINT = 2, 5.5, 0.7
# This scales every stone. Smaller stones make a larger JPEG.
GAUGE = 1.1
COLUMNS, ROWS = WIDTH // CELL, HEIGHT // CELL


@dataclass
class Shape:
    """One area of the cartoon. After `rows` rows that follow its edges, its stones run level."""

    outline: list[Point]
    paint: Paint
    size: float
    rim: str | None
    rows: int
    edges: list[Edge] = field(default_factory=list)


@dataclass
class Stone:
    """A tessera at (x, y) in a row that runs along the unit vector (ux, uy)."""

    x: float
    y: float
    ux: float
    uy: float


@dataclass
class Frame:
    """Where a figure stands, how large it is and which way it faces."""

    x: float
    y: float
    scale: float = 1
    angle: float = 0
    flip: bool = False

    def at(self, x: float, y: float) -> Point:
        dx, dy = polar(hypot(x, y) * self.scale, degrees(atan2(y, x)) + self.angle)
        return self.x + (-dx if self.flip else dx), self.y + dy

    def loop(self, *knots: Point) -> list[Point]:
        """A smooth closed outline through the knots."""
        return [self.at(x, y) for x, y in curve(knots, closed=True)]

    def oval(self, x: float, y: float, rx: float, ry: float) -> list[Point]:
        return [self.at(x + rx * cos(i * pi / 14), y + ry * sin(i * pi / 14)) for i in range(28)]

    def limb(self, *knots: tuple[float, float, float]) -> list[Point]:
        """The outline of a band through (x, y, width) knots."""
        spine = curve(knots)
        return [self.at(x, y) for x, y in flank(spine, 1) + flank(spine, -1)[::-1]]

    def fade(self, colours: Sequence[str], start: Point, end: Point) -> Paint:
        (x0, y0), (x1, y1) = self.at(*start), self.at(*end)
        square = (x1 - x0) ** 2 + (y1 - y0) ** 2
        return lambda x, y: ramp(colours, ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / square + gauss(0, 0.045))


FLOOR = Frame(0, 0)
cartoon: list[Shape] = []


# Geometry

def curve(knots: Knots, closed: bool = False) -> list[list[float]]:
    """Samples a Catmull-Rom curve through knots of any dimension."""
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    samples = []
    for span in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (i / 8 for i in range(8)):
            samples.append([b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                            for a, b, c, d in zip(*span)])
    return samples if closed else [*samples, list(knots[-1])]


def flank(spine: Knots, side: float) -> list[Point]:
    """A line beside a spine of (x, y, width) samples. Sides -1 and 1 are its two edges."""
    points = []
    for before, (x, y, width), after in zip([spine[0], *spine], spine, [*spine[1:], spine[-1]]):
        dx, dy = after[0] - before[0], after[1] - before[1]
        reach = side * width / 2 / (hypot(dx, dy) or 1)
        points.append((x - dy * reach, y + dx * reach))
    return points


def resample(points: Sequence[Point], step: float, unevenness: float = 0) -> list[Point]:
    """Points about `step` apart along a line, with both its ends."""
    result, ahead = [], 0.0
    for a, b in zip(points, points[1:]):
        length = dist(a, b)
        while ahead < length:
            result.append((lerp(a[0], b[0], ahead / length), lerp(a[1], b[1], ahead / length)))
            ahead += step * (1 + uniform(-unevenness, unevenness))
        ahead -= length
    if ahead > step * 0.6 and len(result) > 1:
        result.pop()
    return [*result, points[-1]]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def spans(outline: Sequence[Point]) -> Iterator[tuple[int, int]]:
    """The runs of grid cells inside an outline, as start and stop indices."""
    crossings = defaultdict(list)
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]]):
        for row in range(max(0, ceil(min(y0, y1) / CELL - 0.5)), min(ROWS, ceil(max(y0, y1) / CELL - 0.5))):
            x = lerp(x0, x1, ((row + 0.5) * CELL - y0) / (y1 - y0))
            crossings[row].append(row * COLUMNS + min(COLUMNS, max(0, round(x / CELL))))
    for cells in crossings.values():
        cells.sort()
        yield from zip(cells[::2], cells[1::2])


def cell(x: float, y: float) -> int:
    return int(y / CELL) * COLUMNS + int(x / CELL) if 0 <= x < WIDTH and 0 <= y < HEIGHT else 0


def chip(corners: list[Point], nx: float, ny: float, limit: float) -> list[Point]:
    """Cuts off the part of a convex outline that lies beyond `limit` in the direction (nx, ny)."""
    beyond = [x * nx + y * ny - limit for x, y in corners]
    if not corners or max(beyond) <= 0:
        return corners
    kept = []
    for i, (x, y) in enumerate(corners):
        if (beyond[i - 1] > 0) != (beyond[i] > 0):
            t = beyond[i] / (beyond[i] - beyond[i - 1])
            kept.append((lerp(x, corners[i - 1][0], t), lerp(y, corners[i - 1][1], t)))
        if beyond[i] <= 0:
            kept.append((x, y))
    return kept


# Laying the stones

def natural(colour: str) -> str:
    """No two stones are quite alike."""
    tint = choice(["#fff8e4", "#fff8e4", "#3a2c28", "#3a2c28", "#c08850", "#7c949c"])
    return mix(colour, tint, abs(gauss(0, 0.075)))


def mortar(colour: str) -> str:
    """The grout is stained by the stones beside it."""
    brightness = int(colour[3:5], 16) / 255
    return mix(colour, GROUT, 0.62 - 0.27 * brightness)


def course(points: Sequence[Point], width: float, length: float) -> Iterator[list[Point]]:
    """The outlines of a single row of stones along a line."""
    spine = [(x, y, width) for x, y in resample(points, length, 0.22)]
    near, far = flank(spine, 1), flank(spine, -1)
    for corners in zip(near, near[1:], far[1:], far):
        yield [(x + uniform(-0.6, 0.6), y + uniform(-0.6, 0.6)) for x, y in corners]


def set_stone(corners: Sequence[Point], colour: str) -> None:
    polygon(corners, natural(colour), stroke=mortar(colour), stroke_width=JOINT * 2)


def survey() -> list[int]:
    """Finds the topmost shape in every grid cell, and tells each shape of the edges that it shows."""
    owners = [-1] * (COLUMNS * ROWS)
    for index, shape in enumerate(cartoon):
        for start, stop in spans(shape.outline):
            owners[start:stop] = [index] * (stop - start)
    for index, shape in enumerate(cartoon):
        points = resample([*shape.outline, shape.outline[0]], 1.6)
        for side in (-1, 1):
            for before, (x, y), after in zip(points, points[2:], points[4:]):
                length = side * (dist(before, after) or 1)
                nx, ny = (before[1] - after[1]) / length, (after[0] - before[0]) / length
                here, opposite = owners[cell(x + nx * 2, y + ny * 2)], owners[cell(x - nx * 2, y - ny * 2)]
                if here >= 0 and max(here, opposite) == index:
                    cartoon[here].edges.append((x, y, nx, ny, RIM / 2 if shape.rim else 0))
    return owners


class Bed:
    """The mortar of one shape, which takes a stone wherever there is still room."""

    def __init__(self, index: int, owners: list[int]) -> None:
        self.index, self.owners, self.shape = index, owners, cartoon[index]
        self.stones: list[Stone] = []
        self.buckets: dict[tuple[int, int], list[Stone]] = defaultdict(list)
        self.taken: set[int] = set()
        reach = self.shape.size * 0.76 / CELL
        offsets = range(-int(reach), int(reach) + 1)
        self.footprint = [j * COLUMNS + i for j in offsets for i in offsets if hypot(i, j) <= reach]

    def bucket(self, x: float, y: float) -> tuple[int, int]:
        return int(x / self.shape.size / 1.5), int(y / self.shape.size / 1.5)

    def near(self, x: float, y: float) -> list[Stone]:
        column, row = self.bucket(x, y)
        return [stone for i in (-1, 0, 1) for j in (-1, 0, 1) for stone in self.buckets.get((column + i, row + j), ())]

    def free(self, spot: int) -> bool:
        return spot not in self.taken and self.owners[spot] == self.index

    def add(self, stone: Stone) -> None:
        self.stones.append(stone)
        self.buckets[self.bucket(stone.x, stone.y)].append(stone)
        spot = cell(stone.x, stone.y)
        self.taken.update([spot + offset for offset in self.footprint])

    def lay_row(self, places: Sequence[tuple[float, float, float, float]]) -> None:
        last, pitch = (-99.0, -99.0), 0.0
        for x, y, ux, uy in places:
            if dist(last, (x, y)) >= pitch and self.free(cell(x, y)):
                self.add(Stone(x, y, ux, uy))
                last, pitch = (x, y), self.shape.size * uniform(0.88, 1.18)

    def follow_edges(self) -> None:
        edges = self.shape.edges
        for row in range(self.shape.rows):
            depth = (row + 0.5) * self.shape.size
            places = [(x + nx * (depth + inset), y + ny * (depth + inset), -ny, nx) for x, y, nx, ny, inset in edges]
            edges = [edge for edge, place in zip(edges, places) if self.free(cell(place[0], place[1]))]
            self.lay_row(places)

    def run_level(self) -> None:
        xs, ys = zip(*self.shape.outline)
        for y in steps(min(ys), max(ys), self.shape.size):
            self.lay_row([(x, y + 3 * sin(x / 70 + y / 150), 1, 0) for x in steps(min(xs), max(xs), 2)])

    def fill_gaps(self) -> None:
        for start, stop in spans(self.shape.outline):
            for spot in range(start, stop, 2):
                if self.free(spot):
                    x, y = (spot % COLUMNS + 0.5) * CELL, (spot // COLUMNS + 0.5) * CELL
                    guides = [(hypot(other.x - x, other.y - y), other.ux, other.uy) for other in self.near(x, y)]
                    gap, ux, uy = min(guides, default=(99, 1, 0))
                    if gap > self.shape.size * 0.85:
                        self.add(Stone(x, y, ux, uy))

    def cut(self, stone: Stone) -> list[Point]:
        """Chips an oversized square until it fits between its neighbours."""
        half, ux, uy = self.shape.size * 0.9, stone.ux, stone.uy
        corners = [(half * (a * ux - b * uy), half * (a * uy + b * ux)) for a, b in box(-1, -1, 1, 1)]
        for other in self.near(stone.x, stone.y):
            dx, dy = other.x - stone.x, other.y - stone.y
            gap = hypot(dx, dy)
            if not 0 < gap < half * 2.1:
                continue
            agreement = ux * other.ux + uy * other.uy
            nx, ny = dx, dy
            if abs(agreement) > 0.8:
                nx, ny = ux + other.ux * agreement, uy + other.uy * agreement
                if abs(dy * nx - dx * ny) * 1.7 > abs(dx * nx + dy * ny):
                    nx, ny = -ny, nx
            length = hypot(nx, ny) * (1 if dx * nx + dy * ny > 0 else -1)
            nx, ny = nx / length, ny / length
            corners = chip(corners, nx, ny, (dx * nx + dy * ny) / 2 - JOINT)
        return [(stone.x + x + uniform(-0.5, 0.5), stone.y + y + uniform(-0.5, 0.5)) for x, y in corners]


def pave(bed: Bed) -> None:
    shape = bed.shape
    bed.follow_edges()
    if shape.rows < 10:
        bed.run_level()
    bed.fill_gaps()
    if not bed.stones:
        set_stone(shape.outline, shape.paint(*shape.outline[0]))
        return
    colours = [shape.paint(stone.x, stone.y) for stone in bed.stones]
    grout = mortar(sorted(colours)[len(colours) // 3])
    polygon(shape.outline, grout)
    with clipped(straight(shape.outline) + "Z"):
        for stone, colour in zip(bed.stones, colours):
            if corners := bed.cut(stone):
                polygon(corners, natural(colour))
    if shape.rim:
        for corners in course([*shape.outline, shape.outline[0]], RIM, 10):
            set_stone(corners, shape.rim)
    else:
        polygon(shape.outline, "none", stroke=grout, stroke_width=JOINT * 1.6)


# The cartoon

def draw(outline: list[Point], paint: Paint | str, rim: str | None = None, size: float = 10, rows: int = 30) -> None:
    cartoon.append(Shape(outline, speckle(paint) if isinstance(paint, str) else paint, size * GAUGE, rim, rows))


def speckle(*colours: str) -> Paint:
    return lambda x, y: choice(colours)


def ball(x: float, y: float, radius: float, colours: Sequence[str], rim: str | None, squash: float = 1) -> None:
    light = (x - radius * 0.35, y - radius * 0.35)
    draw(FLOOR.oval(x, y, radius, radius * squash), lambda u, v: ramp(colours, 1 - dist((u, v), light) / radius * 0.62),
         rim, min(9, radius / 2))


def eye(frame: Frame, x: float, y: float, radius: float, iris: str = WHITE) -> None:
    draw(frame.oval(x, y, radius, radius), iris, size=8)
    draw(frame.oval(x + 1, y, radius * 0.62, radius * 0.62), "#100e12", size=14)


def leaf(x: float, y: float, angle: float, length: float, colours: Sequence[str], tone: float = 0.3) -> None:
    """A pointed leaf with one half in shade."""
    frame = Frame(x, y, length / 100, angle)
    for side, shade in [(1, tone), (-1, tone + 0.33)]:
        half = [frame.at(u, side * 22 * sin(pi * (u / 100) ** 0.85)) for u in range(0, 101, 10)]
        draw(half, ramp(colours, shade), size=max(8, length / 7.5))


def flower(x: float, y: float, radius: float, colours: Sequence[str]) -> None:
    turn = uniform(0, 72)
    for i in range(5):
        petal = Frame(x, y, radius, turn + 72 * i)
        draw(petal.oval(0.6, 0, 0.44, 0.36), petal.fade(colours, (-0.4, 0), (1, 0)), size=8)
    draw(FLOOR.oval(x, y, radius * 0.27, radius * 0.27), GOLD[2], size=8)


def plant(x: float, y: float, height: float, colours: Sequence[str], tone: float = 0.3) -> None:
    for lean in (-0.42, 0.4, 0):
        top = (x + lean * height, y - height * (uniform(0.9, 1) - abs(lean) * 0.6))
        draw(FLOOR.limb((x, y, 7), (lerp(x, top[0], 0.35), lerp(y, top[1], 0.5), 7), (*top, 7)),
             ramp(GREENS, tone + 0.1), size=8)
        flower(*top, uniform(23, 29), colours)
    for angle in (-165, -15, -128, -52):
        leaf(x, y, angle + uniform(-8, 8), uniform(58, 74), GREENS, tone)


def backdrop() -> None:
    def air(x: float, y: float) -> str:
        tones = ["#9ccfd0", "#d4e4cc", "#f4ead0"] if x < WIDTH / 2 else ["#f6ecd0", "#f3dc9c", "#e6b458"]
        return ramp(tones, (y - 150) / 650 + 0.1 * sin(x / 120) + gauss(0, 0.07))

    draw(box(LEFT, TOP, 1200, 850), air, size=13, rows=3)
    draw(box(1200, TOP, RIGHT, 850), air, size=13, rows=3)
    draw(box(LEFT, 850, 1200, 1300), FLOOR.fade(["#c4482c", "#a02a24", "#6c1c24"], (600, 850), (540, 1300)),
         None, 12, 2)
    draw(box(1200, 850, RIGHT, 1300), FLOOR.fade(["#d8764a", "#b03c30", "#6a2040"], (1700, 850), (1800, 1300)),
         None, 12, 2)
    draw(box(LEFT, 822, RIGHT, 858), speckle(*MARBLE[1:]), UMBER)
    turf = [(x, 1262 + 16 * sin(x / 95)) for x in steps(LEFT, RIGHT + 1, 8)]
    draw([*turf, (RIGHT, BOTTOM), (LEFT, BOTTOM)],
         lambda x, y: ramp(GREENS, (1470 - y) / 330 + 0.12 * sin(x / 95 + y / 22) + gauss(0, 0.05)), GREENS[0], 12, 2)


def festoon(left: float, right: float, sag: float) -> None:
    """A garland of laurel and fruit that hangs from the top of the wall."""
    swag = resample([(lerp(left, right, i / 20), 876 + sag * sin(pi * i / 20)) for i in range(21)], 34)
    for (x, y), (next_x, next_y) in zip(swag, swag[1:]):
        for turn in (-32, 32):
            leaf(x, y, degrees(atan2(next_y - y, next_x - x)) + turn, 58, GREENS, uniform(0.4, 0.62))
    for x, y in swag[2:-1:2]:
        ball(x, y, uniform(16, 20), choice([GOLD, GOLD[1:], PURPLES[1:], MARBLE[2:]]), None)
    draw(FLOOR.limb((left, 870, 12), (left - 10, 910, 14), (left + 6, 950, 13), (left - 4, 990, 7)), BLUES[2])
    ball(left, 874, 17, GOLD, UMBER)


def butterfly(frame: Frame, colours: Sequence[str]) -> None:
    for side in (-1, 1):
        draw(frame.loop((0, 2), (side * 30, 8), (side * 30, 32), (side * 10, 28)), colours[1], size=9)
        draw(frame.loop((0, 0), (side * 16, -28), (side * 44, -34), (side * 38, 0)), colours[2], colours[0], 9)
        draw(frame.oval(side * 28, -17, 6, 6), WHITE, size=14)
    draw(frame.limb((0, -22, 10), (0, 26, 7)), BLACK)


def star(x: float, y: float, radius: float) -> None:
    draw([polar(radius * (0.42 if i % 2 else 1), i * 30 + 30, (x, y)) for i in range(12)], speckle(*GOLD[2:]), size=9)


def niche() -> None:
    """An arch on two columns, lined with a shell of blue glass."""
    centre = (1200, 500)
    draw(box(900, 500, 1500, 1270), FLOOR.fade([BLUES[0], "#1a3c94", BLUES[1], TEALS[1]], (0, 500), (0, 1270)),
         None, 11.5, 3)
    for i in range(11):
        start = 180 + i * 180 / 11
        fan = [centre, *(polar(290, start + j * 180 / 55, centre) for j in range(6))]
        tones = [BLUES[0], BLUES[1], BLUES[2]] if i % 2 else [BLUES[0], BLUES[0], BLUES[1]]
        draw(fan, FLOOR.fade(tones, centre, fan[3]), size=11)
    for i in range(15):
        angles = [180 + i * 12 + j * 3 for j in range(5)]
        stone = [polar(336, angle, centre) for angle in angles] + [polar(276, angle, centre) for angle in angles[::-1]]
        draw(stone, FLOOR.fade([GOLD, REDS, MARBLE, TEALS][abs(i - 7) % 4], polar(220, angles[2], centre),
                               polar(370, angles[2], centre)), UMBER)
    for x, y in [(968, 560), (1432, 575), (968, 675), (1440, 690), (978, 445), (1426, 450), (955, 935), (1448, 950),
                 (1112, 1075), (1292, 1100)]:
        star(x, y, uniform(20, 26))
    for x in (894, 1506):
        shaft = Frame(x, 0)
        draw(box(x - 28, 540, x + 28, 1250), shaft.fade([MARBLE[2], *MARBLE[::-1]], (-34, 0), (34, 0)), UMBER)
        draw([(x - 48, 496), (x + 48, 496), (x + 44, 524), (x + 28, 560), (x - 28, 560), (x - 44, 524)],
             shaft.fade(GOLD, (70, 0), (-50, 0)), UMBER, 9)
        draw(box(x - 44, 1236, x + 44, 1272), shaft.fade(GOLD, (70, 0), (-50, 0)), UMBER, 9)
        for y in range(600, 1220, 105):
            draw(shaft.limb((-30, y + 34, 8), (0, y + 20, 9), (30, y - 6, 8)), GREENS[1], size=9)
            leaf(x, y + 20, uniform(20, 70) if y % 2 else uniform(200, 250), 52, GREENS)


def fish(frame: Frame, colours: Sequence[str]) -> None:
    draw([frame.at(x, y) for x, y in [(-40, 0), (-88, -28), (-76, 0), (-88, 28)]], colours[1], size=8)
    draw([frame.at(x, y) for x, y in [(22, -18), (-16, -38), (-26, 0), (-14, 35), (10, 18)]], colours[1], size=8)
    draw(frame.loop((62, 2), (30, -20), (-10, -20), (-56, 0), (-10, 20), (30, 20)),
         frame.fade(colours, (0, -44), (0, 20)), size=8)
    eye(frame, 38, -4, 7)


def pool() -> None:
    draw(FLOOR.oval(1200, 1310, 372, 132), speckle(*MARBLE[2:]), UMBER, 11)
    draw(FLOOR.oval(1200, 1306, 340, 103),
         lambda x, y: ramp(TEALS, 0.52 + 0.2 * sin(hypot(x - 1200, (y - 1280) * 3.2) / 15)), TEALS[0])
    fish(Frame(1020, 1322, 1, 12), REDS)
    fish(Frame(1385, 1320, 0.95, 14, True), GOLD)
    fish(Frame(1215, 1365, 0.8, -4), PURPLES)


def fountain() -> None:
    frame = Frame(1200, 0)

    def turned(profile: Knots, colours: Sequence[str]) -> None:
        side = curve(profile)
        reach = max(x for x, _ in side)
        draw([frame.at(x, y) for x, y in side] + [frame.at(-x, y) for x, y in side[::-1]],
             frame.fade([colours[1], colours[3], colours[2], colours[1], colours[0]], (-reach, 0), (reach * 1.1, 0)),
             UMBER)

    turned([(60, 980), (34, 1040), (52, 1100), (30, 1170), (56, 1240), (104, 1272), (90, 1294), (0, 1304)], MARBLE)
    turned([(50, 1085), (64, 1100), (50, 1116)], GOLD)
    turned([(226, 850), (204, 925), (130, 990), (50, 1016), (0, 1018)], GOLD)
    for flute in (-2, -1, 0, 1, 2):
        draw(frame.limb((flute * 76, 914 - abs(flute) * 4, 30), (flute * 58, 958 - abs(flute) * 3, 24),
                        (flute * 26, 1000, 7)), REDS[1], size=9)
    draw(frame.oval(0, 846, 238, 52), frame.fade(GOLD, (420, 0), (-240, 0)), UMBER)
    draw(frame.oval(0, 842, 206, 30), speckle(TEALS[2], TEALS[2], BLUES[2], TEALS[3]), TEALS[0])
    turned([(34, 640), (20, 700), (34, 750), (20, 800), (40, 842), (0, 852)], MARBLE)
    turned([(116, 590), (96, 636), (40, 668), (0, 672)], GOLD)
    draw(frame.oval(0, 588, 124, 25), GOLD[2], UMBER)
    draw(frame.oval(0, 586, 98, 11), TEALS[2])
    turned([(2, 468), (22, 496), (33, 540), (14, 574), (24, 588)], GOLD)
    water = speckle(BLUES[3], BLUES[3], WHITE, "#78c4e4")
    for side in (-1, 1):
        jets = Frame(1200, 0, flip=side < 0)
        draw(jets.limb((4, 466, 8), (24, 380, 11), (62, 372, 12), (84, 460, 11), (88, 582, 9)), water)
        draw(jets.limb((3, 430, 7), (20, 310, 11), (80, 282, 12), (146, 380, 12), (178, 560, 9), (182, 610, 5)), water)
        draw(jets.limb((84, 612, 9), (96, 700, 11), (98, 838, 11)), water)
        draw(jets.limb((186, 886, 10), (224, 960, 12), (242, 1110, 12), (246, 1270, 11)), water)
        draw(jets.limb((128, 994, 7), (146, 1100, 10), (150, 1268, 10)), water)
        for x, y in [(188, 636), (174, 660), (128, 490), (134, 540), (196, 1130), (204, 1200)]:
            draw(jets.oval(x + uniform(-6, 6), y + uniform(-9, 9), 6, 9), WHITE, size=14)


def songbird(frame: Frame, body: Sequence[str], wing: Sequence[str], tail: float = 150, crest: bool = False) -> None:
    for x in (-6, 16):
        draw(frame.limb((x, 30, 8), (x + 2, 66, 7), (x + 18, 70, 6)), REDS[2], size=8)
    draw(frame.limb((-50, 8, 30), (-tail * 0.7, tail * 0.2, 30), (-tail, tail * 0.32, 22)),
         frame.fade(wing, (-tail * 1.3, 0), (-20, 0)), UMBER, 8)
    if crest:
        for angle in range(-165, -50, 24):
            draw(frame.limb((54, -62, 8), (*polar(36, angle, (54, -62)), 16), (*polar(58, angle, (54, -62)), 9)),
                 frame.fade([REDS[2], REDS[2], BLACK], (54, -62), polar(60, angle, (54, -62))), size=8)
    beak = 136 if crest else 108
    draw([frame.at(78, -64), frame.at(beak, -48), frame.at(78, -45)], UMBER if crest else REDS[2], size=8)
    draw(frame.loop((82, -56), (62, -78), (38, -66), (22, -34), (-30, -18), (-72, 14), (-20, 42), (40, 34), (70, -4),
                    (72, -36)), frame.fade(body, (-30, 110), (40, -60)), UMBER, 8)
    for i in range(4):
        draw(frame.limb((0, 12 - i * 8, 14), (-44, 16 - i * 9, 15), (-102 + i * 12, 26 - i * 11, 6)),
             wing[1 + i % 2 * 2], size=12)
    draw(frame.loop((36, -8), (10, -25), (-22, -16), (-34, 6), (-10, 22), (20, 16)),
         frame.fade(wing, (-70, 30), (40, -20)), wing[0], 8)
    eye(frame, 62, -57, 7.5, GOLD[3])


def stalk(x: float, y: float, boughs: Sequence[Knots]) -> None:
    """Joins a fruit or a leaf to the nearest bough."""
    _, u, v = min((hypot(u - x, v - y + 25), u, v) for knots in boughs for u, v, _ in curve(knots))
    draw(FLOOR.limb((u, v, 9), (lerp(u, x, 0.65), lerp(v, y, 0.3) - 8, 8), (x, y, 7)), BROWNS[1], size=9)


def pomegranate(x: float, y: float, radius: float) -> None:
    crown = Frame(x, y, radius, uniform(-25, 25))
    draw([crown.at(u, v) for u, v in [(-0.2, 0.8), (-0.42, 1.4), (0, 1.2), (0.42, 1.4), (0.2, 0.8)]], REDS[0], size=8)
    ball(x, y, radius, REDS, REDS[0])


def pomegranate_tree() -> None:
    boughs: list[list[tuple[float, float, float]]] = [
        [(470, 720, 26), (360, 640, 20), (270, 610, 14), (215, 540, 8)],
        [(480, 690, 26), (590, 600, 20), (690, 580, 14), (770, 520, 8)],
        [(470, 540, 22), (370, 440, 17), (300, 340, 12), (235, 250, 8)],
        [(480, 480, 22), (590, 380, 17), (700, 300, 12), (830, 235, 8)],
        [(480, 822, 66), (468, 740, 46), (484, 600, 36), (466, 440, 26), (490, 320, 16), (470, 230, 8)]]
    for knots in boughs:
        twig = resample([(x, y) for x, y, _ in curve(knots)], 50)
        for (x0, y0), (x, y) in zip(twig[1:], twig[2:]):
            for turn in (-58, 58, 0) if (x, y) == twig[-1] else (-58, 58):
                leaf(x, y, degrees(atan2(y - y0, x - x0)) + turn + uniform(-12, 12), uniform(72, 94), GREENS,
                     uniform(0.1, 0.42))
    for knots in boughs:
        draw(FLOOR.limb(*knots), speckle(BROWNS[1], BROWNS[1], "#9c6c40"), UMBER)
    for x, y in [(235, 410), (375, 275), (580, 250), (745, 385), (240, 690), (545, 480), (360, 530), (800, 625)]:
        stalk(x, y - 30, boughs)
        pomegranate(x, y, uniform(33, 40))
    songbird(Frame(665, 752, 0.98, flip=True), GOLD[:1] + REDS[2:], [UMBER, BLACK, REDS[3], WHITE], 130, True)
    songbird(Frame(655, 512, 0.85, -8), GOLD, BLUES)


def grapes(x: float, y: float, colours: Sequence[str], radius: float = 16) -> None:
    for row, count in reversed(list(enumerate((3, 4, 3, 3, 2, 1)))):
        for i in range(count):
            ball(x + (i - count / 2 + 0.5) * radius * 1.85 + uniform(-3, 3), y + row * radius * 1.5 + uniform(-3, 3),
                 radius, colours, None)


def vine_leaf(x: float, y: float, angle: float, size: float, colours: Sequence[str]) -> None:
    frame = Frame(x, y, size, angle)
    side = [(-0.35, 0.0), (-0.68, 0.3), (-0.5, 0.78), (-0.12, 0.52), (0.1, 0.92), (0.6, 0.86), (0.36, 0.34),
            (0.72, 0.36), (1.1, 0.0)]
    draw([frame.at(u, v) for u, v in side] + [frame.at(u, -v) for u, v in side[-2:0:-1]],
         frame.fade(colours, (0, 1.7), (0, -1.1)), GREENS[0], 9)
    for tip in [(0.8, 0.0), (0.36, 0.66), (0.36, -0.66)]:
        draw(frame.limb((-0.3, 0, 0.12), (*tip, 0.07)), colours[0], size=9)


def vine() -> None:
    boughs: list[list[tuple[float, float, float]]] = [
        [(2200, 540, 18), (2080, 520, 15), (1990, 545, 12), (1900, 530, 8)],
        [(2170, 822, 44), (2205, 700, 34), (2180, 560, 30), (2190, 430, 28), (2090, 310, 24), (1960, 230, 22),
         (1800, 262, 18), (1660, 222, 15), (1480, 205, 9)]]
    for x, y, start, turn in [(1680, 298, 270, 1), (1950, 470, 70, 1), (2178, 290, 130, 1)]:
        spiral = [(*polar(70 - i * 7, start + turn * i * 55, (x, y)), 8) for i in range(9)]
        draw(FLOOR.limb(*spiral), GREENS[1], size=9)
    bunches = [(1835, 315, PURPLES), (2075, 375, ["#400e20", "#8c1c38", "#d04c5c", REDS[3]]),
               (2095, 572, [BLUES[0], *PURPLES[1:3], BLUES[3]]),
               (1560, 255, [GREENS[0], "#5c8428", "#b4c040", GOLD[3]])]
    autumn = [REDS[0], REDS[2], GOLD[2], GREENS[3]]
    leaves = [(1455, 205, 170, GREENS), (1740, 200, -40, GREENS), (1880, 198, -160, autumn), (1955, 315, 80, GREENS),
              (2075, 210, -40, GREENS), (2190, 420, -60, autumn), (1865, 530, 170, GREENS), (2190, 640, 30, GREENS),
              (1975, 615, 110, autumn), (1735, 400, 110, GREENS), (2200, 195, -30, autumn)]
    for x, y in [bunch[:2] for bunch in bunches] + [place[:2] for place in leaves]:
        stalk(x, y, boughs)
    for knots in boughs:
        draw(FLOOR.limb(*knots), speckle(BROWNS[1], "#9c6c40"), UMBER)
    for bunch in bunches:
        grapes(*bunch, 17)
    for x, y, angle, colours in leaves:
        vine_leaf(x, y, angle, uniform(56, 66), colours)


def peacock() -> None:
    frame = Frame(1700, 700)
    for x in (-22, 18):
        draw(frame.limb((x, 40, 14), (x + 8, 85, 10), (x, 118, 9), (x - 28, 122, 7)), UMBER, size=9)
    spine = [(60, -10, 70), (190, 60, 150), (320, 190, 245), (400, 335, 230), (430, 420, 150)]
    draw(frame.limb(*spine), frame.fade([GOLD[2], *GREENS[::-1]], (0, -60), (400, 400)), GREENS[0])
    samples = curve(spine)
    for index, sides in [(31, (-0.9, 0, 0.9)), (25, (-0.8, -0.27, 0.27, 0.8)), (21, (-0.6, 0, 0.6)),
                         (17, (-0.8, -0.27, 0.27, 0.8)), (13, (-0.6, 0, 0.6)), (9, (-0.45, 0.45))]:
        for side in sides:
            plume = Frame(*frame.at(*flank(samples, side)[index]), 0.72 + index / 75, 28 + index * 1.3 + side * 16)
            draw(plume.loop((-72, 0), (-12, -31), (28, -28), (50, 0), (28, 28), (-12, 31)),
                 plume.fade(choice([GREENS, GREENS, TEALS]), (-110, 0), (70, 0)), GREENS[0], 9)
            draw(plume.oval(10, 0, 25, 20), speckle(GOLD[2], GOLD[2], GOLD[1]), size=7)
            draw(plume.oval(8, 0, 17, 13.5), TEALS[2], size=7)
            draw(plume.oval(5, 0, 11, 9), BLUES[0], size=9)
    for angle in (-112, -86, -60):
        tip = polar(58, angle, (-72, -236))
        draw(frame.limb((-72, -236, 5), (*tip, 5)), BLACK, size=8)
        draw(frame.oval(*tip, 9, 9), BLUES[1], size=9)
    draw([frame.at(-100, -232), frame.at(-134, -208), frame.at(-98, -208)], UMBER, size=8)
    draw(frame.loop((-104, -222), (-80, -246), (-50, -232), (-44, -180), (-38, -110), (0, -66), (70, -42), (112, 14),
                    (60, 58), (-30, 56), (-96, 8), (-112, -62), (-92, -140), (-84, -196)),
         frame.fade(BLUES[:3] + TEALS[2:3], (40, 90), (-150, -230)), BLUES[0], 9)
    for i in range(4):
        draw(frame.limb((10, 26 - i * 14, 22), (80, 50 - i * 17, 24), (150 - i * 6, 84 - i * 20, 6)),
             [REDS[2], GOLD[1]][i % 2], UMBER, 8)
    draw(frame.loop((-46, -16), (-8, -48), (50, -34), (88, 10), (36, 32), (-22, 22)),
         lambda x, y: ramp(BROWNS, 0.75 + 0.4 * sin(x / 4.5)), UMBER, 9)
    draw(frame.oval(-78, -222, 17, 10), WHITE, size=8)
    eye(frame, -80, -222, 9)


def rosettes(frame: Frame, coat: list[Point]) -> None:
    """Spots, and broken rings where the coat is broad enough for them."""
    inside = {spot for start, stop in spans(coat) for spot in range(start, stop)}
    spots: list[Point] = []
    for reach, gap in [(22, 50), (6, 30)]:
        for _ in range(5000):
            x, y = frame.at(uniform(-370, 360), uniform(-240, 230))
            if (all(cell(*polar(reach + 3, turn, (x, y))) in inside for turn in range(0, 360, 60))
                    and all(dist((x, y), other) > gap for other in spots)):
                spots.append((x, y))
                spot = Frame(x, y, uniform(0.85, 1.1), uniform(0, 360))
                if reach > 10:
                    draw(spot.oval(0, 0, 13, 11), "#b86422", size=8)
                    for start in (0, 120, 240):
                        draw(spot.limb(*[(*polar(14, start + turn), 9) for turn in (0, 45, 90)]), BLACK, size=10)
                else:
                    draw(spot.oval(0, 0, 8, 6.5), BLACK, size=14)


def leopard_head(frame: Frame) -> None:
    halves = [frame, Frame(frame.x, frame.y, frame.scale, -frame.angle, True)]
    for half in halves:
        draw(half.loop((26, -54), (44, -84), (68, -80), (72, -54), (56, -30)), GOLD[1], UMBER, 8)
        draw(half.oval(53, -61, 9, 12), UMBER, size=8)
    side = [(36.0, -59.0), (62, -34), (70, 4), (56, 42), (26, 68)]
    draw(frame.loop((0, -64), *side, (0, 76), *[(-x, y) for x, y in side[::-1]]),
         frame.fade([GOLD[1], "#e8b040", GOLD[2], GOLD[3]], (0, -80), (0, 70)), UMBER, 7.5)
    draw(frame.oval(0, 58, 19, 14), WHITE, size=7)
    draw(frame.limb((0, -16, 15), (0, 24, 25)), "#d8962c", size=7)
    for half in halves:
        draw(half.oval(17, 40, 21, 16), WHITE, size=7)
        draw(half.limb((0, 34, 4), (3, 49, 5), (18, 56, 5), (36, 48, 3)), UMBER, size=8)
        draw(half.loop((15, 0), (30, -12), (49, -12), (42, 4), (28, 7)), WHITE, size=7)
        draw(half.loop((12, 2), (19, -16), (35, -22), (52, -18), (42, -3), (27, 0)), BLACK, size=8)
        draw(half.oval(31, -11, 12, 8), "#c8dc78", size=12)
        draw(half.oval(30, -12, 4.5, 7), BLACK, size=14)
        for x, y in [(9, -34), (25, -42), (11, -51), (43, -36), (56, 6), (44, 20), (49, 34), (31, 16)]:
            draw(half.oval(x, y, 4.4, 4), BLACK, size=14)
    draw([frame.at(-15, 21), frame.at(15, 21), frame.at(0, 38)], "#8a3a34", size=9)


def leopard() -> None:
    frame = Frame(535, 1160, 0.98)
    far = frame.fade(GOLD, (0, -200), (0, 450))
    coats = [
        (frame.limb((-170, 10, 110), (-125, 95, 68), (-146, 155, 40), (-120, 205, 36), (-76, 214, 28)), far),
        (frame.limb((170, 0, 84), (245, 58, 56), (305, 56, 46), (330, 96, 44), (326, 122, 26)), far),
        (frame.limb((-225, -50, 40), (-300, -60, 31), (-345, -120, 29), (-325, -195, 29), (-272, -218, 28),
                    (-240, -186, 20)), frame.fade(GOLD[1:], (0, 0), (0, -300))),
        (frame.loop((250, -150), (170, -112), (110, -104), (20, -82), (-90, -90), (-180, -94), (-240, -58), (-257, 20),
                    (-266, 78), (-312, 122), (-324, 190), (-318, 228), (-262, 232), (-258, 210), (-280, 196),
                    (-270, 152), (-205, 112), (-150, 48), (-80, 50), (20, 74), (96, 74), (114, 130), (124, 195),
                    (128, 228), (192, 232), (194, 210), (170, 194), (177, 120), (198, 50), (248, 0), (292, -60)),
         frame.fade([GOLD[1], "#e8b040", GOLD[2], GOLD[3], GOLD[2], "#e8b040", GOLD[3]], (0, -110), (0, 240)))]
    for coat, paint in coats:
        draw(coat, paint, UMBER, 9)
        rosettes(frame, coat)
    leopard_head(Frame(*frame.at(268, -128), 1.22, 6))


def hare() -> None:
    frame = Frame(1800, 1320, 1.05)
    fur = frame.fade([BROWNS[1], "#a87040", BROWNS[2], BROWNS[3], WHITE], (0, -110), (0, 105))
    draw(frame.oval(-146, 36, 24, 22), WHITE, UMBER, 8)
    draw(frame.limb((84, -62, 16), (70, -125, 36), (40, -186, 6)), BROWNS[1], UMBER, 8)
    draw(frame.loop((80, -34), (20, -52), (-50, -72), (-116, -44), (-136, 24), (-104, 80), (0, 76), (52, 66), (74, 90),
                    (136, 92), (134, 76), (100, 66), (104, 20)), fur, UMBER, 9)
    draw(frame.loop((-24, 10), (-60, -24), (-108, -4), (-118, 52), (-96, 92), (-20, 96), (26, 92), (18, 74),
                    (-34, 64)), fur, UMBER, 9)
    draw(frame.limb((82, -54, 16), (30, -108, 40), (-34, -144, 6)), BROWNS[2], UMBER, 8)
    draw(frame.limb((66, -72, 6), (30, -108, 17), (-12, -132, 5)), "#e8a090", size=8)
    draw(frame.loop((62, -44), (92, -74), (134, -62), (170, -20), (160, 2), (112, 8), (74, -8)),
         frame.fade(BROWNS[1:] + [WHITE], (110, -90), (104, 24)), UMBER, 8)
    eye(frame, 118, -40, 12, GOLD[3])
    draw(frame.oval(165, -16, 7, 6), REDS[0], size=12)


def basket() -> None:
    leaf(2060, 1300, -150, 80, GREENS, 0.6)
    leaf(2170, 1300, -50, 80, GREENS, 0.6)
    for x, y, colours in [(2110, 1258, GOLD), (2060, 1290, PURPLES), (2170, 1290, REDS), (2116, 1302, GREENS)]:
        ball(x, y, 33, colours, UMBER)
    draw([(2016, 1318), (2214, 1318), (2184, 1424), (2046, 1424)],
         lambda x, y: GOLD[2] if (x // 22 + y // 19) % 2 else GOLD[0], UMBER, 9.5, 0)
    draw(FLOOR.limb((2008, 1316, 20), (2115, 1324, 20), (2222, 1316, 20)), GOLD[1], UMBER)
    grapes(2012, 1320, PURPLES, 12)


def garden() -> None:
    backdrop()
    niche()
    pool()
    fountain()
    songbird(Frame(1030, 752, 0.95, 6), MARBLE, MARBLE, 125)
    songbird(Frame(1375, 756, 0.92, 22, True), MARBLE[:1] + PURPLES[3:] + [WHITE], TEALS, 120)
    pomegranate_tree()
    vine()
    lilies = [GOLD[2], WHITE, WHITE]
    for swag in [(178, 500, 72), (510, 850, 78), (1560, 1920, 95)]:
        festoon(*swag)
    plant(1650, 1275, 215, lilies, 0.52)
    butterfly(Frame(1785, 1075, 0.85, 15), BLUES[1:])
    plant(545, 1436, 140, REDS[1:], 0.6)
    plant(350, 815, 100, PURPLES[1:])
    for x, y, colours in [(1600, 1400, lilies), (790, 1400, BLUES[1:]), (330, 1415, lilies), (1535, 1422, REDS),
                          (185, 1300, GOLD)]:
        flower(x, y, 25, colours)
    butterfly(Frame(1905, 1050, 0.95, -20), GOLD)
    butterfly(Frame(1755, 545, 0.95, 20), REDS)
    butterfly(Frame(1995, 1195, 0.8, 25), TEALS)
    butterfly(Frame(570, 1025, 0.8, 25), BLUES[1:])
    peacock()
    leopard()
    hare()
    basket()


# The border

def track(inset: float, radius: float) -> list[Point]:
    """A closed line round the floor, with rounded corners."""
    corners = box(inset + radius, inset + radius, WIDTH - inset - radius, HEIGHT - inset - radius)
    points = [polar(radius, 180 + 90 * i + turn, corner) for i, corner in enumerate(corners)
              for turn in range(0, 91, 5)]
    return [*points, points[0]]


def guilloche() -> None:
    """Two strands that twist over and under each other, and change colour as they go."""
    centre = resample(track(69, 70), 2)
    normals = flank([(x, y, 2) for x, y in centre], 1)
    stones = []
    for strand, palettes in enumerate([[REDS, GOLD, REDS, PURPLES, REDS, GOLD, GREENS, GOLD, REDS],
                                       [BLUES, TEALS, GREENS, GOLD, TEALS, BLUES, PURPLES, TEALS, BLUES]]):
        phases = [2 * pi * 42 * i / (len(centre) - 1) + pi * strand for i in range(len(centre))]
        spine = [(lerp(x, nx, 27 * sin(phase)), lerp(y, ny, 27 * sin(phase)), 2)
                 for (x, y), (nx, ny), phase in zip(centre, normals, phases)]
        for offset, width, tone in [(-18, 7, None), (18, 7, None), (-9.7, 9.7, 0.33), (0, 9.7, 0.62), (9.7, 9.7, 1)]:
            line, index = flank(spine, offset), 0
            for corners in course(line, width, 11):
                ahead = range(index, min(index + 30, len(line)))
                _, index = min((dist(line[i], corners[0]), i) for i in ahead)
                shades = [ramp(palette, tone) if tone else BLACK for palette in palettes]
                stones.append((cos(phases[index]), corners, ramp(shades, index / len(line))))
    for _, corners, colour in sorted(stones, key=itemgetter(0)):
        set_stone(corners, colour)


def border() -> None:
    bands = [CREAM, *["#35323a"] * 10, CREAM, REDS[1]]
    for i, colour in enumerate(bands):
        inset = 5.7 + i * 11.4
        corners = box(inset, inset, WIDTH - inset, HEIGHT - inset)
        for start, end in zip(corners, [*corners[1:], corners[0]]):
            shift = 5.7 / dist(start, end)
            side = [(lerp(start[0], end[0], t), lerp(start[1], end[1], t)) for t in (-shift, 1 - shift)]
            for stone in course(side, 11.4, 12):
                set_stone(stone, colour)
    guilloche()
    for x, y in box(31, 31, WIDTH - 31, HEIGHT - 31):
        set_stone([polar(15, turn + random() * 6, (x, y)) for turn in range(0, 360, 90)], GOLD[2])


def main() -> None:
    seed(7)
    garden()
    owners = survey()
    with group(filter=effect('<feGaussianBlur stdDeviation="0.6"/>')):
        rect(-20, -20, WIDTH + 40, HEIGHT + 40, GROUT)
        for index in range(len(cartoon)):
            pave(Bed(index, owners))
        border()
    finish()


main()
