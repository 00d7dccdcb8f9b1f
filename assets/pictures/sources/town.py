"""A bustling riverside town in isometric pixel art, with a station, a market, a park and a funfair.

The town is built in three dimensions and drawn into a small depth buffer. On the page, x runs down to the right,
y runs down to the left and z runs up. Shadows and outlines are added last.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from math import cos, floor, hypot, pi, sin, sqrt, tau
from random import choice, randint, random, sample, seed, uniform

from drawing import finish, group, mix, path

Spot = tuple[float, float, float]
Pattern = Callable[[int, int], str]
Paint = str | Pattern
Area = tuple[int, int, int, int]

COLUMNS, ROWS, PIXEL = 600, 400, 4
FAR_BANK, NEAR_BANK, WATER, STOREY, VIADUCT = 8, 66, -8, 10, 15
INK, WHITE, CREAM, STONE, IRON = "#2b2145", "#fbf5e6", "#f6e2b3", "#dcc19a", "#47466b"
RED, ORANGE, YELLOW, GREEN, TEAL = "#e2453c", "#f58a35", "#fbcb43", "#4fae52", "#25a9a0"
BLUE, VIOLET, PINK, WOOD, BRICK = "#3d76d4", "#9461c9", "#f584ad", "#b97a48", "#c4614a"
GLASS, SKY, COPPER, LAWN = "#41609c", "#9fdcf0", "#5cc2a2", "#86c653"
BRIGHTS = [RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, VIOLET, PINK]
LEAVES = ["#3f9e4d", "#62b344", "#2c8c62", "#93bd3c"]
BLOSSOM = ["#f59ac0", "#f0973a", "#e3603f", "#eec63f", "#c08ae0"]
WARM = (["#f2a65a", "#ee7c62", "#f7d070", CREAM, "#f5b0a0", "#d9584f", "#8fc9b0"],
        ["#e05c3a", "#ec8a3c", "#c44a4a", "#dca048"])
COOL = (["#7fc4e0", "#8fd6c0", WHITE, "#6f9fe0", "#b5a8ea", "#f7d070", "#4fb8b8"], ["#5480d0", "#35a4a4", "#8470cc"])
SWEET = (["#f7a1bd", "#c79be3", "#fbdf86", "#9adbb4", "#8ec8f0", "#fab184"], ["#8a4f9e", "#c9486c", "#4f74b8", TEAL])
SOOTY = ([BRICK, "#d98452", "#a8504f", "#dfae6c", "#9d6a8a", "#e8cf9c"],
         ["#6f7cb8", "#4da088", "#b8566a", "#d08a48"])
WINDOWS = [("www", "ggg", "ggg", "ggg", "ggg", "www"), (".w.", "wgw", "ggg", "ggg", "ggg", "www"),
           ("sgggs", "sgggs", "sgggs", "sgggs", ".www."), ("gggg", "gggg", "gggg", "gggg", "ffff", "llll"),
           ("ssss", "ssss", "gggg", "gggg", "gggg", "wwww"), ("wwwww", "wgggw", "wgggw", "wgggw", "wwwww"),
           ("ggwgg", "ggwgg", "ggwgg", "ggwgg", "wwwww"), ("ggggggg",) * 5]
FIGURES = [(".hhh.", ".hff.", ".fff.", "..c..", ".ccc.", "fcccf", ".ccc.", ".t.t.", ".t.t."),
           (".hhh.", "hhff.", "hfff.", "..c..", ".cccf", ".ccc.", "ccccc", ".f.f."),
           (".hhh.", ".hff.", ".fff.", "..c..", "ccccc", "fcccf", ".ttt.", ".t.t.", "t...t"),
           ("hhh", "fff", ".c.", "ccc", "ccc", "t.t"),
           (".hhh.f", ".fff.c", ".fff.c", "..ccc.", "cccc..", "fccc..", ".ttt..", ".t.t..", ".t.t..")]
HORSE = (".....mc.", "..rr.ccc", "mcrrcc..", "mccccc..", ".c...c..", ".c...c..")
SWAN = ("...ww.", "...wwo", "w..w..", "wwww..", ".www..")
DOG = ("c...cc", "cccccc", ".ccc..", ".c.c..")


@dataclass
class Pixel:
    depth: float = -9999
    colour: str = INK
    tone: int = 0
    part: int = 0


class Canvas:
    """The pixels, the highest thing along each ray of sunlight, and which parts have an outline."""

    def __init__(self) -> None:
        self.rows = [[Pixel() for _ in range(COLUMNS)] for _ in range(ROWS)]
        self.sunlit: dict[tuple[int, int], float] = {}
        self.outlined = [False]

    def begin(self, outlined: bool = True) -> None:
        """Starts a new part. A part without an outline casts no shadow either."""
        self.outlined.append(outlined)

    def plot(self, column: int, row: int, depth: float, colour: str, tone: int = 0) -> None:
        if colour and 0 <= column < COLUMNS and 0 <= row < ROWS and depth >= self.rows[row][column].depth:
            self.rows[row][column] = Pixel(depth, colour, tone, len(self.outlined) - 1)

    def cast(self, x: float, y: float, z: float) -> None:
        ray = sun_ray(x, y, z)
        if self.outlined[-1]:
            self.sunlit[ray] = max(z, self.sunlit.get(ray, z))


canvas = Canvas()
begin = canvas.begin


# Solids

def project(x: float, y: float, z: float) -> tuple[float, float]:
    return COLUMNS / 2 + x - y, ROWS / 2 + (x + y) / 2 - z


def unproject(column: int, row: int, depth: float) -> Spot:
    across, forward = column + 0.5 - COLUMNS / 2, (depth + row + 0.5 - ROWS / 2) * 2 / 3
    return (forward + across) / 2, (forward - across) / 2, depth - forward


def sun_ray(x: float, y: float, z: float) -> tuple[int, int]:
    """The place on the ground where this point casts its shadow."""
    return floor(x + z * 0.5), floor(y - z * 0.2)


def in_view(x: float, y: float, margin: int = 30) -> bool:
    column, row = project(x, y, 0)
    return -margin < column < COLUMNS + margin and -margin < row < ROWS + 2 * margin


def dot(x: float, y: float, z: float, colour: str, tone: int = 0) -> None:
    column, row = project(x, y, z)
    canvas.plot(floor(column), floor(row), x + y + z + 0.6, colour, tone)
    canvas.cast(x, y, z)


def rod(a: Spot, b: Spot, colour: str) -> None:
    (left, top), (right, bottom) = project(*a), project(*b)
    count = max(1, round(max(abs(right - left), abs(bottom - top))))
    for i in range(count + 1):
        x, y, z = (p + (q - p) * i / count + nudge for p, q, nudge in zip(a, b, (0.02, 0, -0.02)))
        dot(x, y, z, colour)


def face(corner: Spot, u: Spot, v: Spot, paint: Paint, tone: int, taper: float = 0) -> None:
    """A parallelogram with sides u and v. Both ends lean in by `taper`, so a half makes a triangle."""
    left, top = project(*corner)
    ux, uy, vx, vy = u[0] - u[1], (u[0] + u[1]) / 2 - u[2], v[0] - v[1], (v[0] + v[1]) / 2 - v[2]
    area, length = ux * vy - uy * vx, max(abs(part) for part in u)
    across, up = int(length * 1.4) + 1, int(max(abs(part) for part in v) * 1.4) + 1
    for j in range(up):
        for i in range(int(across * taper * j / up), across - int(across * taper * j / up)):
            a, b = (i + 0.5) / across, (j + 0.5) / up
            canvas.cast(corner[0] + u[0] * a + v[0] * b, corner[1] + u[1] * a + v[1] * b,
                        corner[2] + u[2] * a + v[2] * b)
    if abs(area) < 0.01:
        return
    for row in range(floor(top + min(0, uy) + min(0, vy)), floor(top + max(0, uy) + max(0, vy)) + 1):
        for column in range(floor(left + min(0, ux) + min(0, vx)), floor(left + max(0, ux) + max(0, vx)) + 1):
            dx, dy = column + 0.5 - left, row + 0.5 - top
            a, b = (dx * vy - dy * vx) / area, (ux * dy - uy * dx) / area
            if 0 <= b < 1 and taper * b <= a < 1 - taper * b:
                colour = paint if isinstance(paint, str) else paint(int(a * length), int(b * abs(area) / length))
                canvas.plot(column, row, sum(corner) + a * sum(u) + b * sum(v), colour, tone)


def box(x: float, y: float, z: float, w: float, d: float, h: float, side: Paint, top: Paint = "",
        right: Paint = "") -> None:
    face((x, y + d, z), (w, 0, 0), (0, 0, h), side, 0)
    face((x + w, y + d, z), (0, -d, 0), (0, 0, h), right or side, -2)
    face((x, y, z + h), (w, 0, 0), (0, d, 0), top or side, 0 if top else 1)


def hipped(x: float, y: float, z: float, w: float, d: float, h: float, paint: Paint, inset: float = 0) -> None:
    inset = inset or min(w, d) / 2
    face((x, y, z), (w, 0, 0), (0, inset, h), paint, -1, inset / w)
    face((x, y, z), (0, d, 0), (inset, 0, h), paint, 1, inset / d)
    face((x, y + d, z), (w, 0, 0), (0, -inset, h), paint, 0, inset / w)
    face((x + w, y, z), (0, d, 0), (-inset, 0, h), paint, -2, inset / d)


def gabled(x: float, y: float, z: float, w: float, d: float, h: float, paint: Paint, wall: Paint,
           turned: bool) -> None:
    if turned:
        face((x, y + d, z), (w, 0, 0), (0, 0, h), wall, 0, 0.5)
        face((x - 1, y, z), (0, d + 1, 0), (w / 2 + 1, 0, h + 1), paint, 1)
        face((x + w + 1, y, z), (0, d + 1, 0), (-w / 2 - 1, 0, h + 1), paint, -1)
        for eave in (x - 1, x + w + 1):
            rod((eave, y + d + 1, z), (x + w / 2, y + d + 1, z + h + 1), WHITE)
    else:
        face((x + w, y, z), (0, d, 0), (0, 0, h), wall, -2, 0.5)
        face((x, y - 1, z), (w + 1, 0, 0), (0, d / 2 + 1, h + 1), paint, -1)
        face((x, y + d + 1, z), (w + 1, 0, 0), (0, -d / 2 - 1, h + 1), paint, 0)
        for eave in (y - 1, y + d + 1):
            rod((x + w + 1, eave, z), (x + w + 1, y + d / 2, z + h + 1), CREAM)


def lathe(x: float, y: float, z: float, profile: Sequence[tuple[float, float]], paint: Paint) -> None:
    """A round solid through (radius, height) pairs. A pattern gets one of 48 sectors and the height."""
    for (r0, h0), (r1, h1) in pairwise(profile):
        length = hypot(r1 - r0, h1 - h0)
        rings, upright = int(length * 2.6) + 1, (h1 - h0) / length
        for ring in range(rings + 1):
            radius, height = r0 + (r1 - r0) * ring / rings, h0 + (h1 - h0) * ring / rings
            count = int(radius * 15) + 4
            for i in range(count):
                u, v = cos(tau * i / count), sin(tau * i / count)
                tone = round(upright * ((v - u) * 1.1 - 0.4))
                colour = paint if isinstance(paint, str) else paint(48 * i // count, int(height))
                dot(x + radius * u, y + radius * v, z + height, colour, tone)


def dome(radius: float, height: float) -> list[tuple[float, float]]:
    return [(radius * cos(i * pi / 14), height * sin(i * pi / 14)) for i in range(8)]


def ball(x: float, y: float, z: float, radius: float, colour: str) -> None:
    """A sphere whose bands of light meet in a dither."""
    left, top = project(x, y, z)
    reach = range(-int(radius), int(radius) + 1)
    for i in reach:
        for j in reach:
            if i * i + j * j <= radius * radius:
                column, row = floor(left) + i, floor(top) + j
                light = -(i * 0.8 + j * 1.4) / radius - 0.2 + (0.16 if (column + row) % 2 else -0.16)
                canvas.plot(column, row, x + y + z + 1.5 * sqrt(radius ** 2 - i * i - j * j), colour, round(light))
                canvas.cast(x + i, y + j, z)


def sprite(x: float, y: float, z: float, art: Sequence[str], /, **inks: str) -> None:
    begin()
    left, bottom = project(x, y, z)
    facing = choice((-1, 1))
    for up, text in enumerate(reversed(art), 1):
        for i, key in enumerate(text):
            canvas.plot(floor(left) + (i - len(text) // 2) * facing, floor(bottom) - up, x + y + z + up + 1,
                        inks.get(key, ""))


# Patterns

@cache
def toned(colour: str, tone: int) -> str:
    """Light leans yellow and shade leans violet."""
    return str(mix(colour, "#fff8c8", 0.24 * tone) if tone > 0 else mix(colour, "#35286e", -0.16 * tone))


def stripes(colours: Sequence[str], width: int) -> Pattern:
    return lambda u, v: colours[u // width % len(colours)]


def bands(colours: Sequence[str], height: int) -> Pattern:
    return lambda u, v: colours[v // height % len(colours)]


def speckle(u: int, v: int) -> float:
    return sin(u * 12.9898 + v * 78.233) * 43758.5453 % 1


def masonry(colour: str) -> Pattern:
    return lambda u, v: toned(colour, -1) if speckle((u + v // 2 % 2 * 2) // 4, v // 2) < 0.16 else colour


def tiles(colour: str) -> Pattern:
    ribbed = random() < 0.35

    def paint(u: int, v: int) -> str:
        if u % 4 == 0 if ribbed else v % 4 == 0:
            return toned(colour, -1)
        return toned(colour, 1) if speckle(u // 4, v // 4) < 0.16 else colour
    return paint


def panes(frame: str, glass: str, width: int, height: int) -> Pattern:
    return lambda u, v: frame if u % width == 0 or v % height == 0 else toned(glass, int((u + v) % 23 < 6))


def arcade(wall: str, opening: str, bay: int, height: int, sill: int = 0) -> Pattern:
    bricks, radius = masonry(wall), bay * 0.32

    def paint(u: int, v: int) -> str:
        distance = hypot(u % bay - (bay - 1) / 2, max(0, v - height + radius))
        if v < sill or distance > radius + 1.2:
            return bricks(u, v)
        return opening if distance < radius else CREAM
    return paint


def facade(width: int, wall: str, trim: str, window: Sequence[str], shop: bool) -> Pattern:
    """Storeys of windows over a shop front or a door."""
    bay = 7 if len(window[0]) > 3 else 6
    bays = (width - 2) // bay
    margin, salt = (width - bays * bay + 1) // 2, randint(0, 999)
    door, plain = randint(0, bays - 1), masonry(wall) if random() < 0.4 else bands([wall], 1)

    def paint(u: int, v: int) -> str:
        (column, i), (storey, j) = divmod(u - margin, bay), divmod(v, STOREY)
        if not 0 <= column < bays:
            return toned(wall, 1) if u in (0, width - 1) else wall
        if storey == 0 and column == door and 0 < i < 5 and j < 7:
            return toned(trim, -2)
        if storey == 0 and shop:
            return trim if i == 0 or not 1 < j < 7 else BRIGHTS[(u // 2 + salt) % 8] if j < 4 else SKY
        i, j, luck = i - (bay - len(window[0])) // 2, 7 - j, speckle(column + salt, storey)
        if 0 <= i < len(window[0]) and 0 <= j < len(window):
            glass = "#ffdf7e" if luck < 0.16 else "#74b4e0" if i + j > 3 else GLASS
            inks = {"g": glass, "w": WHITE, "s": trim, "f": RED if luck < 0.5 else PINK, "l": GREEN}
            return inks.get(window[j][i], wall)
        return plain(u, v)
    return paint


def clock(wall: str, width: int) -> Pattern:
    def paint(u: int, v: int) -> str:
        i, j = u - width // 2, v - width // 2
        if (i == 0 and 0 <= j < 4) or (j == 0 and 0 <= i < 3):
            return INK
        return WHITE if hypot(i, j) < 4.6 else BLUE if hypot(i, j) < 5.7 else wall
    return paint


# The ground

def dithered(colours: Sequence[str], level: float, column: int, row: int) -> str:
    return colours[max(0, min(len(colours) - 1, round(level + (0.07 if (column + row) % 2 else -0.07))))]


def river(column: int, row: int) -> str:
    x, y, _ = unproject(column, row, 2 * (row + 0.5 - ROWS / 2) + 3 * WATER)
    level = 1.7 + y / 170 + sin((x - FAR_BANK) / 19) * 1.5 + 0.45 * sin(y / 9 + x / 6) + 0.3 * sin(y / 23)
    if speckle((column + row * 7) // 5, row) < 0.035:
        level += 2.5
    return dithered(["#2a56b0", "#2a6cc4", "#2b86d2", "#2ea0d8", "#35b8d6", "#52cfd2", "#94e6dc"], level, column, row)


def roadway(offset: float, along: float, half_width: int, colour: str) -> str:
    """A street's colour at some distance from its middle. Wide streets have tram rails."""
    if offset > half_width - 1:
        return WHITE
    if half_width > 9:
        return toned(colour, 2) if int(offset) in (2, 7) else colour
    return CREAM if offset < 0.5 and along % 10 < 5 else colour


def lawn(x: float, y: float, column: int, row: int) -> str:
    if speckle(column, row) < 0.02:
        return [WHITE, YELLOW, PINK][column % 3]
    return dithered(["#62b04c", LAWN, "#a5d65c"], 1 + 0.6 * sin(x / 11) + 0.6 * sin(y / 13 + x / 29), column, row)


def park_ground(x: float, y: float, column: int, row: int) -> str:
    pond = hypot((x - 146) / 29, (y - 92) / 35) + 0.1 * sin(x / 8) + 0.08 * sin(y / 7)
    if pond < 1:
        return dithered(["#2f9cc8", "#48bcd4", "#80dcd8"], pond * 2.2 - 0.2, column, row)
    ring = hypot(x - 104, y - 48)
    if pond < 1.2 or 15 < ring < 20 or (ring > 15 and min(abs(x - 102 - 4 * sin(y / 12)), abs(y - 46)) < 3):
        return "#f3dc9f"
    if 9 < ring < 14 or (82 < x < 94 and 72 < y < 134 and y % 11 < 8):
        return [RED, YELLOW, VIOLET, PINK, ORANGE][int(y / 11) % 5] if (column + 2 * row) % 4 else "#3f9e4d"
    return lawn(x, y, column, row)


def land(x: float, y: float, column: int, row: int) -> str:
    asphalt = dithered(["#7b6f94", "#77779f", "#6a7fa6"], 1 + (x - y) / 220, column, row)
    streets = [(abs(y - 2), x, 11), (abs(x + 119), y, 10), (abs(y - 152), x, 7)]
    streets += [(abs(x - 203), y, 7)] if x > 0 else [(abs(y + 141), x, 7)] if x < -8 else []
    inside = [street for street in streets if street[0] < street[2]]
    if len(inside) > 1:
        return asphalt
    if inside:
        offset, along, half_width = inside[0]
        crossing = any(half + 2 < distance < half + 8 for distance, _, half in streets)
        return WHITE if crossing and offset % 4 < 2 else roadway(offset, along, half_width, asphalt)
    if 78 < x < 192 and 18 < y < 141:
        return park_ground(x, y, column, row)
    if 78 < x < 192 and y < -14:
        return dithered(["#e9a3b4", "#f5bd9c", "#f9d78e"], 1 + sin(hypot(x - 140, y + 60) / 7), column, row)
    if (x > 216 and y > 20) or (x > 82 and 164 < y < 232):
        return lawn(x, y, column, row)
    if -104 < x < -6 and 18 < y < 141:
        return "#eab583" if (x // 7 + y // 7) % 2 else "#f3cf9c"
    paving = "#d9cdc0" if y < 0 else "#e2c9ae"
    return toned(paving, -1) if speckle(int(x // 4), int(y // 4)) < 0.1 else paving


def ground() -> None:
    for row in range(ROWS):
        depth = 2 * (row + 0.5 - ROWS / 2)
        for column in range(COLUMNS):
            x, y, _ = unproject(column, row, depth)
            if FAR_BANK < x < NEAR_BANK and abs(y - 2) > 15 and abs(y - 152) > 10:
                canvas.plot(column, row, depth + 3 * WATER, river(column, row))
            else:
                canvas.plot(column, row, depth, land(x, y, column, row))
    face((FAR_BANK, -330, WATER), (0, 700, 0), (0, 0, -WATER), masonry("#c9a98a"), -2)
    for x in (FAR_BANK - 2, NEAR_BANK):
        for start, stop in ((-330, -13), (17, 142), (162, 370)):
            begin()
            box(x, start, 0, 2, stop - start, 1, CREAM)


def bridges() -> None:
    span = NEAR_BANK - FAR_BANK
    for near, far, colour in ((17, -15, STONE), (162, 140, BRICK)):
        begin()
        face((FAR_BANK, near + 2, WATER - 1), (span, 0, 0), (0, 0, 9), arcade(colour, "#234a8c", 19, 7), 0)
        for y in (near, far):
            begin()
            box(FAR_BANK, y, 0, span, 2, 3, masonry(colour), CREAM)
            for x in range(FAR_BANK, NEAR_BANK, 19):
                lamp(x, y + 1, 3)


# Trees, people and street furniture

def tree(x: float, y: float, z: float, size: float, colour: str) -> None:
    begin()
    box(x - 1, y - 1, z, 2, 2, size + 2, "#8a5638")
    ball(x, y, z + size * 1.7, size * 0.8, toned(colour, -1))
    for i in range(6):
        across, up = cos(i * 1.05 + x) * size * 0.38, sin(i * 1.05 + x) * size * 0.55
        ball(x + across, y - across, z + size * 1.8 + up, size * uniform(0.5, 0.62), toned(colour, -(up < -1)))
    ball(x + size * 0.2, y + size * 0.4, z + size * 2.3, size * 0.5, colour)


def fir(x: float, y: float, size: int) -> None:
    for tier in range(4):
        begin()
        lathe(x, y, 2 + tier * size * 0.95, [(size * (1.1 - tier * 0.22), 0), (0, size * 1.5)], "#2f9c72")


def person(x: float, y: float, z: float = 0) -> None:
    sprite(x, y, z, choice(FIGURES), h=choice(["#7a4830", IRON, "#e8b040", "#c8602c"]), c=choice([*BRIGHTS, WHITE]),
           f=choice(["#ffdcb8", "#f8c498", "#dc9c68", "#b07448"]), t=choice([GLASS, BLUE, WOOD]))


def free_spots(area: Area, count: int, z: float = 0) -> Iterator[tuple[int, int]]:
    """Random places where the floor at height z is still in plain sight."""
    for _ in range(count * 12):
        x, y = randint(area[0], area[2]), randint(area[1], area[3])
        column, row = (floor(value) for value in project(x, y, z))
        if count and 4 < column < COLUMNS - 4 and 8 < row < ROWS:
            around = [(column + i, row - j) for i in (-3, 0, 3) for j in (0, 3, 5)]
            if all(abs(unproject(i, j, canvas.rows[j][i].depth)[2] - z) < 0.7 for i, j in around):
                count -= 1
                yield x, y


def crowd(area: Area, count: int, z: float = 0) -> None:
    for x, y in free_spots(area, count, z):
        if z == 0 and random() < 0.06:
            sprite(x, y, z, DOG, c=choice([WOOD, WHITE, ORANGE]))
        else:
            person(x, y, z)


def lamp(x: float, y: float, z: float = 0) -> None:
    begin(False)
    rod((x, y, z), (x, y, z + 11), INK)
    sprite(x, y, z + 11, (".y.", "yyy", "yyy"), y="#ffe98e")


def flag(x: float, y: float, z: float) -> None:
    begin(False)
    rod((x, y, z), (x, y, z + 9), INK)
    begin()
    face((x + 1, y, z + 4), (0, 0, 5), (5, -5, 0), choice([RED, YELLOW, PINK]), 0, 0.5)


def parasol(x: float, y: float, z: float, colour: str) -> None:
    begin()
    lathe(x, y, z, [(0.3, 0), (0.3, 2), (2.5, 3), (0.3, 3), (0.3, 9)], WHITE)
    lathe(x, y, z + 8, [(5.5, 0), (0, 3.5)], stripes([colour, WHITE], 6))


def puffs(x: float, y: float, z: float, count: int) -> None:
    begin()
    for i in range(count):
        ball(x + uniform(-1, 1), y - i * i * 0.5 - i, z + i * 3.4, 2 + i * 0.75, WHITE)


def fountain(x: int, y: int, radius: int) -> None:
    begin()
    lathe(x, y, 0, [(radius, 0), (radius, 3), (radius - 1.5, 3)], CREAM)
    lathe(x, y, 2, [(radius - 1.5, 0), (0, 0)], "#48bcd4")
    begin()
    lathe(x, y, 2, [(1.5, 0), (1, 6), (4, 8), (0.6, 8), (0.6, 15)], WHITE)
    begin(False)
    for jet in range(6):
        for i in range(22):
            reach = i / 22 * (radius - 2)
            dot(x + cos(jet * 1.05) * reach, y + sin(jet * 1.05) * reach, 19 - (i - 6) ** 2 / 14, "#d6f6fa")


# Buildings

def chimney(x: float, y: float, z: float) -> None:
    begin()
    box(x, y, z, 3, 3, 9, BRICK)
    box(x, y, z + 9, 3, 3, 1, CREAM, IRON)


def dormer(x: int, y: int, z: int, wall: str, roof: str, sideways: bool = False) -> None:
    def window(u: int, v: int) -> str:
        return (SKY if u + v > 5 else GLASS) if 0 < u < 5 and 1 < v < 6 else WHITE
    begin()
    box(x, y, z, 6, 6, 7, wall if sideways else window, "", window if sideways else wall)
    hipped(x - 1, y - 1, z + 7, 8, 8, 3, toned(roof, 1))


def terrace(x: int, y: int, z: int, w: int, d: int, wall: str) -> None:
    """A flat roof with a garden, a pool, a glasshouse or a water tank."""
    use = choice(["garden", "garden", "beds", "pool", "cafe", "tank"])
    deck = {"garden": LAWN, "beds": LAWN, "pool": CREAM, "cafe": WOOD, "tank": "#a9a4bd"}[use]
    floor_paint = stripes([deck, toned(deck, 1)], 3) if use == "cafe" else masonry(deck)
    box(x - 1, y - 1, z, w + 2, d + 2, 2, toned(wall, 2),
        lambda u, v: floor_paint(u, v) if 1 < u < w and 1 < v < d else toned(wall, 3))
    z += 2
    if use == "garden":
        tree(x + 6, y + 6, z, 6, choice(LEAVES + BLOSSOM))
        for i in range(4, d - 2, 5):
            begin()
            ball(x + w - 4, y + i, z + 2, 2.6, choice(LEAVES + BLOSSOM))
        begin()
        petals = choice([RED, YELLOW, PINK, VIOLET])
        box(x + 3, y + d - 8, z, w - 14, 5, 2, WOOD, lambda u, v: petals if speckle(u // 2, v) < 0.6 else LEAVES[0])
    elif use == "beds":
        begin()
        box(x + 2, y + 2, z, 9, 11, 5, panes(WHITE, SKY, 3, 9))
        gabled(x + 2, y + 2, z + 5, 9, 11, 4, panes(WHITE, SKY, 3, 9), SKY, True)
        for i in range(3, d - 3, 6):
            begin()
            box(x + 14, y + i, z, w - 16, 3, 2, WOOD, stripes([choice(BRIGHTS), LEAVES[0]], 2))
    elif use == "pool":
        box(x + 7, y + 3, z, w - 10, d - 8, 0.2, WHITE, lambda u, v: SKY if speckle(u // 2, v) < 0.15 else "#35b8d6")
        sprite(x + w / 2 + 3, y + d / 2, z, (".ff.", "rffr", ".rr."), f="#f2b98c", r=RED)
        parasol(x + 4, y + 5, z, choice(BRIGHTS))
    elif use == "cafe":
        parasol(x + 6, y + d - 8, z, choice(BRIGHTS))
        parasol(x + w - 6, y + 6, z, choice(BRIGHTS))
    else:
        begin()
        lathe(x + 7, y + 7, z, [(3, 0), (3, 3), (5, 3), (5, 12)], bands([WOOD, WOOD, WOOD, IRON], 1))
        lathe(x + 7, y + 7, z + 12, [(6, 0), (0, 5)], choice([RED, COPPER]))
        begin()
        face((x + w - 2, y + 3, z + 1), (0, d - 6, 0), (-6, 0, 3), panes(SKY, BLUE, 4, 5), 0)
    crowd((x + 3, y + 3, x + w - 2, y + d - 2), 2, z)


def pitched_roof(x: int, y: int, z: int, w: int, d: int, wall: str, colour: str) -> None:
    kind, rise = choice(["gable", "gable", "gable", "hip", "mansard", "turret"]), randint(10, 14)
    turned = random() < 0.5
    if kind == "gable":
        middle = (w if turned else d) / 2 - 0.5

        def attic(u: int, v: int) -> str:
            distance = hypot(u - middle, v - 4)
            return GLASS if distance < 1.9 else WHITE if distance < 2.9 else wall
        gabled(x, y, z, w, d, rise, tiles(colour), attic, turned)
    elif kind == "mansard":
        hipped(x - 1, y - 1, z, w + 2, d + 2, 9, tiles(colour), 4)
        hipped(x + 3, y + 3, z + 9, w - 6, d - 6, 3, toned(colour, 1))
    else:
        hipped(x - 1, y - 1, z, w + 2, d + 2, rise, tiles(colour))
    if kind == "turret":
        begin()
        lathe(x + w - 2, y + d - 2, z - 12, [(1, -4), (5, 0), (5, 17)],
              lambda u, v: GLASS if u % 8 < 3 and 2 < v % 9 < 7 else toned(wall, 1))
        lathe(x + w - 2, y + d - 2, z + 5, [(6.5, 0), (3, 6), (0, 16)], choice([COPPER, colour]))
    count = 1 if kind in ("hip", "turret") else 2
    for i in range(1, count + 1):
        if kind != "gable" or not turned:
            dormer(x + w * i // (count + 1) - 3, y + d - 7, z + 1, wall, colour)
        if kind != "gable" or turned:
            dormer(x + w - 7, y + d * i // (count + 1) - 3, z + 1, wall, colour, True)
    chimney(x + w // 2 + choice((-5, 3)), y + 5, z + 5)


def house(x: int, y: int, w: int, d: int, storeys: int, wall: str, roof: str, flat: bool) -> None:
    begin()
    trim, shop, height = choice(BRIGHTS), random() < 0.7, storeys * STOREY
    window = choice(WINDOWS if flat else WINDOWS[:-1])
    box(x, y, 0, w, d, height, facade(w, wall, trim, window, shop), wall, facade(d, wall, trim, window, shop))
    if flat:
        terrace(x, y, height, w, d, wall)
    else:
        pitched_roof(x, y, height, w, d, wall, roof)
    if shop:
        begin()
        face((x + 2, y + d + 4, 7), (w - 4, 0, 0), (0, -4, 3), stripes([trim, WHITE], 3), 0)
        face((x + w + 4, y + 2, 7), (0, d - 4, 0), (-4, 0, 3), stripes([trim, WHITE], 3), -1)
    if random() < 0.4:
        for z in range(2 * STOREY, height, STOREY):
            begin()
            box(x + w // 2 - 5, y + d, z - 1, 10, 3, 3, WHITE, stripes([LEAVES[0], trim], 2))


def lots(start: int, stop: int) -> list[tuple[int, int]]:
    count = max(1, round((stop - start) / 30))
    cuts = [start, *(start + (stop - start) * i // count + randint(-2, 2) for i in range(1, count)), stop]
    return [(a, b - a) for a, b in pairwise(cuts)]


def district(area: Area, palette: tuple[list[str], list[str]], storeys: int, flat_share: float) -> None:
    """A block of houses that get lower towards the front."""
    walls, roofs = palette
    turn = randint(0, 9)
    for x, w in lots(area[0], area[2]):
        for y, d in lots(area[1], area[3]):
            if in_view(x + w / 2, y + d / 2):
                turn += 1
                height = max(2, storeys - (x + w == area[2]) - randint(0, 2))
                house(x, y, w - randint(2, 4), d - randint(2, 4), height, walls[turn % len(walls)],
                      roofs[turn % len(roofs)], random() < flat_share)


def clock_tower(x: int, y: int, height: int, wall: str, roof: str) -> None:
    begin()
    box(x, y, 0, 15, 15, height, lambda u, v: GLASS if 5 < u < 9 and v % 13 > 6 else masonry(wall)(u, v))
    box(x - 1, y - 1, height, 17, 17, 2, WHITE)
    box(x, y, height + 2, 15, 15, 15, clock(wall, 15))
    box(x - 1, y - 1, height + 17, 17, 17, 2, WHITE)
    hipped(x, y, height + 19, 15, 15, 22, tiles(roof))
    flag(x + 7.5, y + 7.5, height + 40)


def cathedral(x: int, y: int) -> None:
    begin()
    box(x, y, 0, 46, 46, 30, arcade(CREAM, VIOLET, 9, 24, 9), STONE)
    box(x - 1, y - 1, 30, 48, 48, 2, WHITE, masonry(STONE))
    begin()
    lathe(x + 23, y + 23, 32, [(16, 0), (16, 14), (18, 15), (18, 16)],
          lambda u, v: GLASS if u % 4 < 2 and 3 < v < 12 else WHITE)
    lathe(x + 23, y + 23, 48, dome(17, 23), stripes([COPPER] * 5 + [YELLOW], 1))
    lathe(x + 23, y + 23, 70, [(3, 0), (3, 6), (4.5, 7), (1, 11), (0, 17)], YELLOW)
    for i, j in ((4, 42), (42, 42), (42, 4)):
        begin()
        lathe(x + i, y + j, 32, [(4, 0), (4, 7)], stripes([WHITE, WHITE, GLASS], 3))
        lathe(x + i, y + j, 39, [(4, 0), (5.5, 3), (4.5, 6), (1, 10), (0, 15)], YELLOW)
    begin()
    for step in range(3):
        box(x + 6, y + 46, step, 34, 14 - 2 * step, 1, STONE)
    for i in range(9, 38, 5):
        box(x + i, y + 52, 3, 2, 2, 15, WHITE)
    box(x + 8, y + 46, 18, 30, 9, 2, WHITE)
    gabled(x + 8, y + 46, 20, 30, 9, 9, tiles(COPPER), CREAM, True)


def stall(x: int, y: int, colour: str) -> None:
    begin()
    goods = sample([RED, ORANGE, YELLOW, GREEN, VIOLET], 3)
    box(x, y + 2, 0, 12, 9, 3, WOOD, stripes(goods, 4))
    for i in (0, 12):
        rod((x + i, y + 8, 3), (x + i, y + 8, 10), WHITE)
    begin()
    cloth = stripes([colour, colour, WHITE], 2) if random() < 0.7 else bands([colour, toned(colour, 2)], 3)
    face((x - 1, y + 8, 10), (14, 0, 0), (0, -5, 3), cloth, 0)
    face((x - 1, y - 2, 10), (14, 0, 0), (0, 5, 3), cloth, -1)
    face((x - 1, y + 8, 8), (14, 0, 0), (0, 0, 2), cloth, -1)


def market() -> None:
    begin()
    box(-103, 34, 0, 20, 66, 11, arcade(CREAM, IRON, 11, 9))
    box(-103, 34, 11, 20, 66, 20, facade(20, "#f0806a", TEAL, WINDOWS[1], False), "",
        facade(66, "#f0806a", TEAL, WINDOWS[1], False))
    hipped(-104, 33, 31, 22, 68, 13, lambda u, v: [TEAL, YELLOW, TEAL, BLUE][(abs(u % 12 - 6) + v) // 3 % 4])
    clock_tower(-92, 60, 46, CREAM, RED)
    fountain(-46, 70, 11)
    pitches = [(-70, 26), (-48, 24), (-26, 26), (-24, 48), (-22, 92), (-68, 98), (-45, 100), (-22, 114), (-46, 124),
               (-70, 122), (-96, 110), (-94, 129)]
    for i, (x, y) in enumerate(pitches):
        stall(x, y, BRIGHTS[i * 3 % 8])
    parasol(-18, 74, 0, RED)


def station() -> None:
    def arches(u: int, v: int) -> str:
        """Each arch of the viaduct holds a different shop."""
        colour = BRIGHTS[u // 16 * 3 % 8]
        front = (colour if u // 2 % 2 else WHITE) if v > 7 else "#ffdf7e" if v > 2 and u % 4 else colour
        return arcade(BRICK, "#4b3560" if 180 < u < 216 else front, 16, 12)(u, v)
    begin()
    box(-190, -200, 0, 28, 400, VIADUCT, arches,
        lambda u, v: CREAM if u in (0, 27) else SKY if u in (4, 9, 17, 22) else
        "#7d5648" if v % 4 < 2 and 2 < u % 13 < 11 else "#a8968e")
    begin()
    arch = [(-176 + 17 * cos(i * pi / 8), VIADUCT + 8 + 17 * sin(i * pi / 8)) for i in range(9)]
    for i, ((x0, z0), (x1, z1)) in enumerate(pairwise(arch)):
        face((x0, -112, z0), (0, 78, 0), (x1 - x0, 0, z1 - z0), panes(WHITE, "#62c0e0", 7, 99), min(1, i // 2 - 1))
        for drop in (0, 1, 2):
            rod((x0, -34, z0 - drop), (x1, -34, z1 - drop), RED)
    for x in (-193, -160):
        box(x, -36, VIADUCT, 2, 2, 8, RED)
    begin()
    box(-159, -106, 0, 22, 72, 21, arcade("#f3c25c", GLASS, 11, 17, 3))
    hipped(-160, -107, 21, 24, 74, 7, tiles("#b0413e"))
    clock_tower(-148, -78, 24, "#f3c25c", BLUE)
    for i, colour in enumerate((RED, ORANGE, BLUE)):
        coach(-170, 34 - i * 30, VIADUCT, colour, True)
    locomotive(-174, 50, VIADUCT)
    for y in (-140, -170):
        coach(-183, y, VIADUCT, VIOLET, True)


def battlements(x: int, y: int, w: int, d: int, h: int, wall: str) -> None:
    begin()
    bricks = masonry(wall)
    box(x, y, 0, w, d, h, lambda u, v: IRON if u % 9 in (4, 5) and 7 < v % 13 < 12 else bricks(u, v), toned(wall, -1))
    for i in range(0, w - 1, 5):
        for j in (0, d - 1):
            box(x + i, y + j, h, 3, 1, 3, wall)
    for j in range(0, d - 1, 5):
        for i in (0, w - 1):
            box(x + i, y + j, h, 1, 3, 3, wall)


def castle(x: int, y: int) -> None:
    wall = "#cfc8de"
    battlements(x, y, 38, 38, 14, wall)
    face((x + 12, y + 38.2, 0), (14, 0, 0), (0, 0, 13), arcade(wall, "#7a4a3c", 14, 11), 0)
    battlements(x + 9, y + 9, 18, 18, 32, "#ece2e6")
    flag(x + 18, y + 18, 32)
    for i, j in ((0, 0), (38, 0), (0, 38), (38, 38)):
        begin()
        lathe(x + i, y + j, 0, [(5, 0), (5, 20)], lambda u, v: IRON if u % 12 in (5, 6) and 11 < v < 16 else wall)
        lathe(x + i, y + j, 20, [(7, 0), (3, 6), (0, 14)], "#c9486c")


def football(x: int, y: int) -> None:
    def turf(u: int, v: int) -> str:
        marked = u in (1, 36) or v in (1, 28, 54) or 6 < hypot(u - 19, v - 28) < 7.2
        return WHITE if marked else "#4fae52" if v // 7 % 2 else "#68bf58"
    begin(False)
    box(x, y, 0, 38, 56, 0.3, GREEN, turf)
    for end in (1, 55):
        face((x + 12, y + end, 0), (14, 0, 0), (0, 0, 8), lambda u, v: WHITE if v == 7 or u % 13 == 0 else "", 0)
    for i, (u, v) in enumerate(free_spots((x + 3, y + 4, x + 35, y + 50), 10)):
        sprite(u, v, 0, FIGURES[2], h=INK, f="#f2b98c", c=RED if i % 2 else YELLOW, t=WHITE)


def windmill(x: int, y: int) -> None:
    begin()
    lathe(x, y, 0, [(11, 0), (7, 32)],
          lambda u, v: GLASS if u % 12 in (5, 6) and 2 < v % 12 < 8 else BRICK if v < 10 else CREAM)
    lathe(x, y, 10, [(10, 0), (13, 0), (13, 1)], WOOD)
    lathe(x, y, 32, dome(8, 10), TEAL)
    begin()
    for i in range(4):
        u, v = cos(0.5 + i * pi / 2), sin(0.5 + i * pi / 2)
        face((x + 8 + 3 * u, y + 12 - 2 * u, 36 + 5 * v), (13 * u, -8 * u, 22 * v), (-4 * v, 2.5 * v, 6 * u),
             lambda a, b: RED if b == 0 else STONE if a % 4 == 0 else WHITE, 0)
    ball(x + 9, y + 13, 37, 2.5, RED)


def dock(x: int, y: int) -> None:
    for i, j, layers in ((16, -12, 1), (28, -10, 2), (16, 14, 2), (29, 16, 1), (4, 38, 1), (17, 42, 2)):
        for layer in range(layers):
            begin()
            colour = choice(BRIGHTS)
            box(x + i, y + j, layer * 8, 9, 20, 8, stripes([colour, toned(colour, -1)], 2), toned(colour, 1))

    def girder(u: int, v: int) -> str:
        return YELLOW if v % 5 == 0 or (u + v) % 5 < 2 else "#b0682c"
    begin()
    box(x, y, 0, 5, 5, 40, girder)
    box(x - 36, y, 40, 50, 4, 5, girder, YELLOW)
    box(x - 1, y + 2, 31, 8, 7, 8, lambda u, v: SKY if 0 < u < 6 and 2 < v < 7 else RED, RED)
    begin(False)
    rod((x - 30, y + 2, 40), (x - 30, y + 2, 20), INK)
    begin()
    box(x - 33, y - 1, 14, 7, 7, 6, panes(CREAM, WOOD, 6, 5))


# Traffic

def bodywork(x: float, y: float, z: float, size: Spot, turned: bool, side: Paint, top: Paint = "") -> None:
    """A box centred on x and y, which lies along y when turned."""
    w, d = (size[1], size[0]) if turned else size[:2]
    box(x - w / 2, y - d / 2, z, w, d, size[2], side, top)


def coach(x: int, y: int, z: int, colour: str, turned: bool, decks: int = 1) -> None:
    def side(u: int, v: int) -> str:
        if v < 2:
            return INK if 3 < u % 16 < 9 else IRON if v else ""
        level = (v - 2) % 8
        return colour if level < 3 or level == 7 else CREAM if u % 4 == 0 else GLASS if level > 4 else "#74b4e0"
    begin()
    bodywork(x, y, z, (28, 8, 2 + 8 * decks), turned, side, toned(colour, 1))
    bodywork(x, y, z + 2 + 8 * decks, (22, 4, 1), turned, WHITE)


def tram(x: int, y: int, colour: str, turned: bool) -> None:
    dx, dy = (0, 1) if turned else (1, 0)
    for offset in (-15, 15):
        coach(x + offset * dx, y + offset * dy, 0, colour, turned)
        begin(False)
        u, v = x + offset * dx, y + offset * dy
        rod((u, v, 11), (u + 4 * dx, v + 4 * dy, 17), INK)
        rod((u + 4 * dx, v + 4 * dy, 17), (u, v, 19), INK)
        rod((u - 3 * dy, v - 3 * dx, 19), (u + 3 * dy, v + 3 * dx, 19), INK)


def locomotive(x: int, y: int, z: int) -> None:
    begin()
    box(x, y, z, 8, 28, 5, lambda u, v: INK if v == 4 else RED if hypot(u % 7 - 3, v - 1.5) < 2.8 else IRON)
    box(x, y, z + 5, 8, 9, 9, lambda u, v: YELLOW if 1 < u < 6 and 3 < v < 8 else GREEN, IRON)
    for i in range(20, 54):
        for angle in range(30):
            dot(x + 4 + 3.6 * cos(angle / 4.7), y + i / 2, z + 8 + 3.6 * sin(angle / 4.7),
                YELLOW if i % 12 < 2 else GREEN, round(1.4 * sin(angle / 4.7)) - 1)
    ball(x + 4, y + 26, z + 8, 3.4, IRON)
    lathe(x + 4, y + 23, z + 11, [(1.3, 0), (1.3, 4), (2.3, 6)], INK)
    puffs(x + 4, y + 23, z + 20, 6)


def car(x: int, y: int, turned: bool) -> None:
    begin()
    colour, van = choice([*BRIGHTS, WHITE]), random() < 0.3
    bodywork(x, y, 0, (14, 6, 4), turned, lambda u, v: INK if v < 2 and 1 < u % 7 < 5 else colour if v else "", colour)
    bodywork(x, y, 4, (12 if van else 8, 6, 4 if van else 3), turned,
             lambda u, v: colour if u % 4 == 0 or v > 2 else SKY, WHITE if van else toned(colour, 1))


def hull(x: int, y: int, w: int, length: int, colour: str, deck: str, z: int = WATER) -> None:
    """A boat that heads down to the left, with its wake."""
    begin(False)
    for i in range(length):
        for side in (-1, 1):
            if random() < 0.8 - i / length / 2:
                dot(x + w / 2 + side * (w / 2 + i * 0.16 + random()), y + 6 - i, z + 0.2, "#dcf6f6")
    begin()
    planks = bands([colour, colour, colour, WHITE], 1)
    box(x, y, z, w, length, 4, planks, deck)
    face((x, y + length, z + 4), (w, 0, 0), (0, w, 0), deck, 0, 0.5)
    face((x + w, y + length, z), (-w / 2, w, 0), (0, 0, 4), planks, -1)
    begin()


def sailing_boat(x: int, y: int, colour: str, sail: str) -> None:
    hull(x, y, 8, 17, colour, "#e8b878")
    face((x + 4, y - 2, WATER + 8), (0, 15, 0), (0, 7.5, 26), bands([WHITE, sail], 5), 0, 0.5)
    face((x + 4, y + 15, WATER + 6), (0, 10, 0), (0, -6, 25), WHITE, 0, 0.5)
    rod((x + 4, y + 14, WATER + 4), (x + 4, y + 14, WATER + 36), WOOD)


def steamer(x: int, y: int) -> None:
    hull(x, y, 16, 50, BLUE, "#e8b878")
    box(x + 2, y + 5, WATER + 4, 12, 42, 7, lambda u, v: GLASS if u % 4 > 1 and 2 < v < 6 else WHITE, "#f0cf98")
    box(x + 4, y + 37, WATER + 11, 8, 8, 6, panes(WHITE, GLASS, 4, 5), RED)
    begin()
    for i in range(4):
        face((x + 16 + i, y + 14, WATER + 1), (0, 21, 0), (0, 0, 11),
             lambda u, v: "" if hypot(u - 10, v) > 10.5 else RED if hypot(u - 10, v) > 7 or u % 3 else YELLOW, 0)
    for j in (21, 30):
        begin()
        lathe(x + 8, y + j, WATER + 11, [(2.4, 0), (2.4, 14), (0, 14)], bands([RED, RED, WHITE, RED], 4))
    puffs(x + 8, y + 21, WATER + 28, 4)
    for i, j, z in ((6, 9, 11), (11, 13, 11), (8, 55, 4)):
        person(x + i, y + j, WATER + z)
    flag(x + 8, y + 1, WATER + 6)


def barge(x: int, y: int, colour: str) -> None:
    hull(x, y, 12, 44, colour, WOOD)
    box(x + 2, y + 2, WATER + 4, 8, 8, 8, lambda u, v: GLASS if 0 < u % 4 and 3 < v < 7 else WHITE, colour)
    for j, cargo in zip(range(13, 44, 11), sample(BRIGHTS, 3)):
        begin()
        box(x + 2, y + j, WATER + 4, 8, 10, choice((4, 7)), stripes([cargo, toned(cargo, -1)], 2), toned(cargo, 1))


def rowing_boat(x: int, y: int, colour: str, z: int = WATER) -> None:
    hull(x, y, 6, 9, colour, toned(colour, 2), z)
    rod((x + 5, y + 6, z + 5), (x + 12, y + 3, z), CREAM)
    sprite(x + 3, y + 6, z + 4, (".yy.", ".ff.", "cccc", "fccf"), y=YELLOW, f="#f2b98c", c=choice(BRIGHTS))


def traffic() -> None:
    tram(36, 6, RED, False)
    tram(-160, -3, TEAL, False)
    tram(160, -3, YELLOW, False)
    tram(268, 6, BLUE, False)
    tram(-115, -48, GREEN, True)
    tram(-123, 128, ORANGE, True)
    coach(30, 155, 0, VIOLET, False, 2)
    for x, y in ((-60, -3), (-85, 7), (-22, -3), (92, 7), (118, 7), (222, -3), (320, -3), (-230, 7), (-40, 149),
                 (-80, 155), (62, 149), (96, 149), (130, 149), (170, 155), (-20, -138), (-70, -144)):
        car(x, y, False)
    for x, y in ((200, 40), (206, 76), (200, 112), (200, -40), (206, -70), (-123, -100), (-115, 40), (-123, -170)):
        car(x, y, True)
    steamer(26, 48)
    barge(16, -78, RED)
    barge(24, 246, GREEN)
    barge(34, -262, IRON)
    for x, y, colour, sail in ((42, 176, RED, ORANGE), (44, -200, YELLOW, RED), (44, 306, VIOLET, PINK)):
        sailing_boat(x, y, colour, sail)
    for x, y, colour in ((36, -44, YELLOW), (14, 118, RED), (46, 262, ORANGE), (14, 312, YELLOW)):
        rowing_boat(x, y, colour)


# The park and the funfair

def park() -> None:
    begin()
    lathe(104, 48, 0, [(9, 0), (9, 3), (0, 3)], WOOD)
    for i in range(8):
        rod((104 + 8 * cos(i * pi / 4), 48 + 8 * sin(i * pi / 4), 3),
            (104 + 8 * cos(i * pi / 4), 48 + 8 * sin(i * pi / 4), 15), WHITE)
    lathe(104, 48, 15, [(11, 0), (5, 4), (2, 9), (0, 15)], stripes([TEAL, COPPER], 6))
    person(106, 50, 3)
    rowing_boat(150, 72, RED, 0)
    for x, y in ((134, 96), (142, 110), (156, 104), (132, 78)):
        sprite(x, y, 0, SWAN, w=WHITE, o=ORANGE)
    grove = [(128, 24), (146, 30), (166, 25), (184, 32), (184, 56), (187, 130), (112, 134), (84, 62),
             (112, 116), (186, 78), (168, 138)]
    for i, (x, y) in enumerate(grove):
        tree(x, y, 0, uniform(7, 10), BLOSSOM[i // 2 % 5] if i % 2 else choice(LEAVES))
    for x, y in ((84, 138), (132, 139), (188, 106)):
        fir(x, y, 6)
    begin(False)
    box(156, 51, 0, 10, 8, 0.3, RED, lambda u, v: RED if (u // 2 + v // 2) % 2 else WHITE)


def big_wheel(x: int, y: int, radius: int) -> None:
    hub = radius + 14

    def rim(angle: float, share: float, offset: int) -> Spot:
        reach = radius * share * cos(angle)
        return x + reach * 0.68, y + offset - reach * 0.28, hub + radius * share * sin(angle)
    begin()
    box(x - 24, y - 8, 0, 48, 18, 3, stripes([VIOLET, YELLOW], 4), CREAM)
    begin(False)
    for i in range(12):
        rod((x, y, hub), rim(i * tau / 12, 1, 0), WHITE)
    begin()
    for i in range(420):
        for share, colour in ((1, RED), (0.98, RED), (0.96, YELLOW if i % 10 < 4 else RED), (0.55, YELLOW)):
            dot(*rim(i * tau / 420, share, 0), colour)
    begin()
    for side in (-1, 1):
        face((x + side * 18 - 1, y + 5 - side * 4, 3), (3, 0, 0), (-side * 18, side * 4, hub - 3), VIOLET, 1)
    ball(x, y + 6, hub, 4.5, YELLOW)
    for i in range(12):
        u, v, z = rim(i * tau / 12, 1, 3)
        begin()
        box(u - 3, v - 2, z - 10, 7, 5, 7, lambda a, b: BRIGHTS[i % 8] if b < 4 else GLASS if a % 3 else WHITE)
        hipped(u - 4, v - 3, z - 3, 9, 7, 3, BRIGHTS[i % 8])


def big_top(x: int, y: int) -> None:
    begin()
    lathe(x, y, 0, [(22, 0), (22, 12)], lambda u, v: INK if abs(u - 9) < 3 - v / 4 else [RED, WHITE][u // 2 % 2])
    lathe(x, y, 10, [(24, 0), (24, 3)], stripes([YELLOW, BLUE], 1))
    lathe(x, y, 13, [(24, 0), (14, 6), (6, 14), (0, 26)], stripes([RED, WHITE], 3))
    flag(x, y, 38)


def carousel(x: int, y: int) -> None:
    begin()
    lathe(x, y, 0, [(15, 0), (15, 2), (4, 2), (4, 18)], lambda u, v: PINK if v < 3 else [YELLOW, SKY][u // 4 % 2])
    for i in range(8):
        u, v = x + 12 * cos(i * pi / 4), y + 12 * sin(i * pi / 4)
        begin(False)
        rod((u, v, 2), (u, v, 19), YELLOW)
        sprite(u, v, 3 + i % 2 * 2, HORSE, c=WHITE, m=WOOD, r=choice(BRIGHTS))
    begin()
    lathe(x, y, 19, [(15, 0), (15, 3)], stripes([YELLOW, ORANGE], 2))
    lathe(x, y, 22, [(15, 0), (5, 6), (0, 13)], stripes([TEAL, WHITE, PINK, WHITE], 3))
    flag(x, y, 34)


def helter_skelter(x: int, y: int) -> None:
    begin()
    lathe(x, y, 0, [(8, 0), (5, 44)], bands([WHITE, BLUE], 5))
    lathe(x, y, 44, [(8, 0), (3, 5), (0, 12)], stripes([RED, YELLOW], 6))
    begin()
    for i in range(900):
        for out, up in ((0, 0), (1, 0), (2, 0), (3, 0), (3.5, 1), (3.5, 2)):
            radius = 8 - i / 300 + out
            dot(x + radius * cos(i / 50), y + radius * sin(i / 50), i / 23 + up, ORANGE if up else YELLOW)
    flag(x, y, 55)


def roller_coaster(x: int, y: int) -> None:
    def track(angle: float, out: float = 0) -> Spot:
        return (x + (24 + out) * cos(angle), y + (38 + out) * sin(angle),
                21 + 9 * sin(3 * angle + 1) - 9 * sin(angle + 0.7))
    begin(False)
    for i in range(26):
        top, following = track(i * tau / 26), track((i + 1) * tau / 26)
        rod((top[0], top[1], 0), top, GLASS)
        rod((top[0], top[1], 8), (following[0], following[1], 8), GLASS)
    begin()
    for i in range(800):
        for out in (-2.5, -1.7, -0.8, 0, 0.8, 1.7, 2.5):
            dot(*track(i * tau / 800, out), TEAL if abs(out) > 1 else WHITE if i % 14 < 7 else IRON)
    for i in range(4):
        u, v, z = track(0.1 + i * 0.2)
        begin()
        box(u - 3, v - 2, z, 5, 5, 3, YELLOW)
        sprite(u, v, z + 3, ("f.hh.f", "c.ff.c", ".cccc."), f="#f2b98c", h=WOOD, c=choice(BRIGHTS))


def funfair() -> None:
    big_wheel(98, -64, 42)
    big_top(172, -94)
    carousel(146, -36)
    helter_skelter(184, -46)
    roller_coaster(108, -142)
    for x, y, colour in ((86, -30, VIOLET), (108, -28, GREEN), (150, -136, BLUE), (88, -200, RED)):
        stall(x, y, colour)


def balloon(x: int, y: int, z: int) -> None:
    begin()
    box(x - 2, y - 2, z, 5, 5, 4, WOOD)
    for i, j in ((-2, 3), (3, -2)):
        rod((x + i, y + j, z + 4), (x + i, y + j, z + 13), CREAM)
    lathe(x, y, z + 12, [(3, 0), (9, 9), (13, 17), (14, 23), (13, 29), (10, 34), (5, 37), (0, 38)],
          stripes([RED, ORANGE, YELLOW, WHITE], 3))


def street_life() -> None:
    for y in range(-300, 350, 26):
        if min(abs(y - 2), abs(y - 152), abs(y + 141)) > 18:
            if y // 26 % 2:
                tree(0, y, 0, 6, choice(BLOSSOM if y > 160 else LEAVES))
                lamp(72, y)
            else:
                lamp(3, y)
    for area, count in (((-80, 18, -4, 142), 34), ((80, -200, 192, -14), 32), ((-10, -320, 4, 340), 30),
                        ((69, -260, 77, 340), 22), ((80, 20, 192, 54), 9), ((96, 54, 112, 140), 7),
                        ((-300, 14, 330, 16), 14), ((-300, -12, 330, -10), 10), ((-140, -250, -130, 200), 16),
                        ((191, -100, 195, 200), 10), ((70, 216, 130, 300), 8),
                        ((214, 50, 320, 140), 8), ((-100, 143, 190, 144), 10), ((-100, -40, -10, -14), 8)):
        crowd(area, count)
    for x, y in ((50, 122), (44, 128), (18, 30), (16, 190), (48, -150), (16, -28)):
        sprite(x, y, WATER, SWAN, w=WHITE, o=ORANGE)


def neighbourhoods() -> None:
    district((-104, -130, -10, -82), WARM, 4, 0.3)
    district((-42, -80, -10, -14), SWEET, 3, 0.3)
    cathedral(-98, -78)
    district((-104, -340, -10, -152), COOL, 5, 0.65)
    district((-104, 164, -10, 320), WARM, 4, 0.15)
    district((-160, -270, -132, -152), SWEET, 4, 0.4)
    district((-160, 164, -132, 220), COOL, 3, 0.4)
    district((-380, -130, -196, -12), SOOTY, 4, 0.3)
    district((-330, 18, -196, 142), COOL, 4, 0.3)
    district((-260, -240, -196, -152), WARM, 4, 0.3)
    district((244, -72, 340, -14), COOL, 3, 0.5)
    house(218, -40, 22, 24, 2, PINK, VIOLET, True)
    for x, y, storeys, wall, roof in ((222, 26, 2, "#fbdf86", RED), (254, 24, 3, "#c79be3", BLUE),
                                      (288, 26, 3, "#9adbb4", BRICK), (326, 26, 3, ORANGE, TEAL),
                                      (276, 68, 2, "#f7a1bd", VIOLET), (226, 116, 2, "#8ec8f0", ORANGE),
                                      (312, 70, 2, WHITE, GREEN), (268, 112, 2, CREAM, RED),
                                      (218, 168, 2, "#ee7c62", GLASS), (132, 250, 2, "#f7d070", TEAL)):
        house(x, y, randint(22, 27), randint(22, 27), storeys, wall, roof, x in (254, 276))
    windmill(236, 76)
    castle(92, 176)
    football(152, 168)
    dock(76, 250)
    for x, y in ((260, 100), (220, 102), (300, 104), (256, 148), (306, 58), (140, 232), (172, 236), (200, 214)):
        tree(x, y, 0, 7, choice(LEAVES + BLOSSOM))
    for y in (40, 136, -22):
        tree(-142, y, 0, 7, choice(LEAVES + BLOSSOM))
    for x, y, colour in ((-142, 60, RED), (-146, 78, BLUE), (-140, 94, ORANGE), (-144, 112, GREEN)):
        parasol(x, y, 0, colour)


# Finishing

def final_colour(column: int, row: int) -> str:
    """A pixel's colour with the outline of any nearer neighbour, or else with its shadow."""
    pixel = canvas.rows[row][column]
    for i, j in ((column, row + 1), (column - 1, row), (column + 1, row), (column, row - 1)):
        if 0 <= i < COLUMNS and 0 <= j < ROWS:
            other = canvas.rows[j][i]
            if other.part != pixel.part and canvas.outlined[other.part] and other.depth > pixel.depth + 0.5:
                return str(mix(toned(other.colour, -2), INK, 0.66))
    x, y, z = unproject(column, row, pixel.depth)
    shadowed = pixel.part == 0 and pixel.tone == 0 and canvas.sunlit.get(sun_ray(x, y, z), z) > z + 3
    return toned(pixel.colour, -2 if shadowed else pixel.tone)


def print_pixels() -> None:
    runs: dict[str, list[str]] = defaultdict(list)
    for row in range(ROWS):
        start = 0
        for colour, run in groupby(final_colour(column, row) for column in range(COLUMNS)):
            length = len(list(run))
            runs[colour].append(f"M{start} {row}h{length}v1h{-length}z")
            start += length
    with group(transform=f"scale({PIXEL})", shape_rendering="crispEdges"):
        for colour, data in runs.items():
            path("".join(data), colour)
    finish()


def main() -> None:
    seed(7)
    ground()
    bridges()
    neighbourhoods()
    station()
    market()
    park()
    funfair()
    traffic()
    balloon(4, -150, 46)
    street_life()
    print_pixels()


main()
