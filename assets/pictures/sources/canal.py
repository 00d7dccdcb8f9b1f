"""A Delft tile panel: a canal town in cobalt, inside a dark border of polychrome tulips and birds."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, pi, sin
from random import choice, gauss, randint, random, seed, shuffle, uniform

from drawing import (HEIGHT, WIDTH, circle, clipped, effect, finish, group, lerp, mix, placed, polar, polygon, ramp,
                     rect, steps, straight, stroke)

Point = tuple[float, float]
Line = Sequence[Point]

GLAZE, BLUE, DARK = "#f5f2e4", "#1c43a0", "#12266e"
YELLOW, OCHRE, RED, GREEN, TEAL, PURPLE = "#f2b816", "#d9821a", "#c2381c", "#3f8430", "#1c7c74", "#6e2a6c"
LIME = "#94b434"
TILE, BORDER = 200, 226
QUAY, WATER = 930, 1000


# Lines

def curve(points: Line) -> list[Point]:
    """Closely spaced points on a smooth curve through the given ones."""
    padded, result = [points[0], *points, points[-1]], []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        count = min(8, 2 + int(hypot(c[0] - b[0], c[1] - b[1]) / 7))
        for u in (i / count for i in range(count)):
            x, y = (b[i] + u / 2 * (c[i] - a[i] + u * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i]
                                                       + u * (3 * (b[i] - c[i]) + d[i] - a[i]))) for i in (0, 1))
            result.append((x, y))
    return [*result, points[-1]]


def read(text: str) -> list[list[Point]]:
    """Reads "x,y x,y | x,y" as smooth runs. A bar makes a corner of the point before it."""
    runs: list[list[Point]] = []
    for part in text.split("|"):
        points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in part.split())]
        runs.append(runs[-1][-1:] + points if runs else points)
    return runs


def between(a: Point, b: Point, t: float) -> Point:
    return lerp(a[0], b[0], t), lerp(a[1], b[1], t)


def corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def ring(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return [(x + rx * cos(i * pi / 5 + 4), y + ry * sin(i * pi / 5 + 4)) for i in range(11)]


def spans(shape: Line, y: float) -> list[tuple[float, float]]:
    """The stretches of a level line that lie inside the shape."""
    cuts = sorted(lerp(a[0], b[0], (y - a[1]) / (b[1] - a[1]))
                  for a, b in zip(shape, [*shape[1:], shape[0]]) if (a[1] > y) != (b[1] > y))
    return list(zip(cuts[::2], cuts[1::2]))


# The brush

def thinned(colour: str, strength: float) -> str:
    """Pigment thinned over the glaze. Thin cobalt fires to a clear, cool blue."""
    if colour == BLUE:
        return str(ramp([GLAZE, "#b4c8e8", "#7498d6", "#4069bc", BLUE], strength))
    return str(mix(GLAZE, colour, strength))


def pen(points: Line, width: float = 3, colour: str = DARK, opacity: float = 0.9, tip: float = 0.45) -> None:
    """A brush line that swells in the middle and narrows to `tip` of its width at the ends."""
    spine, phase = curve(points), uniform(0, 6)
    left, right = [], []
    for i, (x, y) in enumerate(spine):
        a, b, t = spine[max(0, i - 1)], spine[min(len(spine) - 1, i + 1)], i / (len(spine) - 1)
        half = width / 2 * lerp(tip, 1, abs(sin(pi * t ** 0.8))) * (1 + 0.2 * sin(phase + t * 7))
        half /= hypot(b[0] - a[0], b[1] - a[1]) or 1
        left.append((x + (a[1] - b[1]) * half, y + (b[0] - a[0]) * half))
        right.append((x - (a[1] - b[1]) * half, y - (b[0] - a[0]) * half))
    polygon(left + right[::-1], colour, fill_opacity=opacity * uniform(0.85, 1.08))


def rule(a: Point, b: Point, width: float = 3, colour: str = DARK, opacity: float = 0.9) -> None:
    """A straight line as a free hand draws it."""
    x, y = between(a, b, 0.5)
    sway = min(1.5, hypot(b[0] - a[0], b[1] - a[1]) / 50)
    pen([a, (x + uniform(-sway, sway), y + uniform(-sway, sway)), b], width, colour, opacity, 0.65)


def touch(x: float, y: float, angle: float, length: float, width: float, colour: str, opacity: float = 0.7) -> None:
    """The leaf-shaped mark of a brush pressed down and lifted."""
    pen([(x, y), polar(length / 2, angle + uniform(-12, 12), (x, y)), polar(length, angle, (x, y))],
        width, colour, opacity, 0.08)


def wash(shape: Line, colour: str, strength: float) -> None:
    """A wash that pools at its edge, with a second coat brushed down the side away from the light."""
    polygon(shape, thinned(colour, strength * 0.82), stroke=thinned(colour, strength * 1.1), stroke_width=2)
    top, bottom = min(y for _, y in shape), max(y for _, y in shape)
    if bottom - top < 16 or not strength:
        return
    for share in (0.55, 0.26):
        rows = [(y, *found[-1]) for y in steps(top + 1, bottom, 5) if (found := spans(shape, y))]
        phase = uniform(0, 6)
        edge = [(lerp(b, a, share * (1 + 0.25 * sin(y / 17 + phase) + uniform(-0.1, 0.1))), y) for y, a, b in rows]
        polygon(edge + [(b, y) for y, _, b in rows[::-1]], colour, fill_opacity=0.07 + strength * 0.3)


def form(text: str, colour: str = BLUE, strength: float = 0.5, width: float = 3) -> None:
    """A washed and outlined shape, written as `read` expects."""
    runs = read(text)
    wash([point for run in runs for point in curve(run)], colour, strength)
    for run in runs:
        pen(run, width)


def lines(text: str, width: float = 2.4, colour: str = DARK, opacity: float = 0.9) -> None:
    """Brush lines, with a semicolon between one and the next."""
    for part in text.split(";"):
        for run in read(part):
            pen(run, width, colour, opacity)


def block(shape: Line, colour: str = BLUE, strength: float = 0.5, width: float = 3) -> None:
    wash(shape, colour, strength)
    for a, b in zip(shape, [*shape[1:], shape[0]]):
        rule(a, b, width)


def disc(x: float, y: float, rx: float, ry: float, colour: str, strength: float, width: float = 2.6) -> None:
    wash(curve(ring(x, y, rx, ry)), colour, strength)
    pen(ring(x, y, rx, ry), width)


def beam(a: Point, b: Point, width: float, colour: str = BLUE, strength: float = 0.1) -> None:
    angle = degrees(atan2(b[1] - a[1], b[0] - a[0]))
    block([polar(width / 2, angle + turn, end) for end, turn in [(a, 90), (b, 90), (b, -90), (a, -90)]],
          colour, strength, 3.2)


def bricks(shape: Line, colour: str, course: float = 9) -> None:
    for y in steps(min(y for _, y in shape) + 5, max(y for _, y in shape) - 3, course):
        for left, right in spans(shape, y):
            for x in steps(left + uniform(2, course), right - course * 1.6, course * 2.1):
                if random() < 0.62:
                    rule((x, y), (x + course * 1.6, y), course * 0.55, colour, uniform(0.15, 0.6))


# The sky and the far bank

def billows(x: float, y: float, half_width: float, height: float) -> None:
    """A scalloped bank of cloud that is left white on top and washed in below."""
    count = int(half_width / 20) + 2
    shares = [(i + uniform(-0.28, 0.28) * (0 < i < count)) / count for i in range(count + 1)]
    dips = [(x + (2 * t - 1) * half_width, y - height * abs(sin(pi * t)) ** 1.5 * uniform(0.7, 1.1)) for t in shares]
    arcs = []
    for a, b in zip(dips, dips[1:]):
        angle, radius = degrees(atan2(b[1] - a[1], b[0] - a[0])), hypot(b[0] - a[0], b[1] - a[1]) * 0.56
        centre = polar(radius * 0.45, angle + 90, between(a, b, 0.5))
        arcs.append([polar(radius, angle + turn, centre) for turn in range(-154, -25, 16)])
    crest = [point for arc in arcs for point in arc]
    polygon([*crest, (x, y + 12)], GLAZE)
    for share in (0.72, 0.5, 0.28):
        polygon([(lerp(x, u, 0.75 + share / 4) + 6, lerp(y, v, share)) for u, v in crest] + [(x, y + 14)], "#2c5cc0",
                fill_opacity=0.12)
    for arc in arcs:
        pen(arc, 4.4, BLUE, 0.9, 0.15)


def cloud(x: float, y: float, half_width: float, height: float) -> None:
    billows(x, y - 6, half_width * 0.85, height * 1.1)
    billows(x - half_width * 0.45, y + 8, half_width * 0.65, height * 0.55)
    billows(x + half_width * 0.5, y + 18, half_width * 0.6, height * 0.5)
    for _ in range(12):
        touch(x + uniform(-1.3, 0.5) * half_width, y + uniform(16, 42), 0, half_width * uniform(0.5, 0.9),
              uniform(4, 12), choice([BLUE, BLUE, PURPLE]), 0.36)


def sky() -> None:
    sun = (1500, 385)
    for y in steps(190, 880, 11):
        for x in steps(uniform(-100, 100), 2200, 210):
            depth = (900 - y) / 700 * min(1, (hypot(x + 150 - sun[0], y - sun[1]) / 330) ** 2)
            colour = mix(YELLOW, RED, (x - 1200) / 2600) if y > gauss(720, 30) else "#2c5cc0"
            touch(x, y + uniform(-5, 5), gauss(-1, 1.5), uniform(220, 380), uniform(12, 26), colour,
                  0.2 if y > 720 else 0.02 + depth ** 1.8 * 0.27)
    for i in range(28):
        px, py = polar(60, i * 360 / 28, sun)
        touch(px, py, i * 360 / 28, 52 if i % 2 else 92, 13, OCHRE if i % 2 else YELLOW, 0.85)
    disc(*sun, 56, 56, YELLOW, 0.85)
    pen(ring(*sun, 44, 44), 3, RED, 0.6)
    for x, y, half_width, height in [(520, 360, 170, 70), (1010, 440, 110, 60), (1800, 330, 140, 60),
                                     (1400, 570, 150, 56), (2110, 620, 110, 50), (880, 310, 120, 44),
                                     (300, 490, 80, 40)]:
        cloud(x, y, half_width, height)
    for x, y in [(1290, 285), (1335, 320), (1290, 440), (1640, 470), (1690, 440), (1650, 545), (770, 410), (2040, 285)]:
        with placed(x, y, uniform(0.8, 1.2), uniform(-20, 20)):
            lines("-22,-4 -10,-9 0,3 | 11,-10 24,-7", 4.6)


def tree(x: float, base: float, height: float, colour: str = BLUE) -> None:
    with placed(x, base, height / 200):
        for _ in range(26):
            u, v = polar(random() ** 0.5, uniform(0, 360))
            circle(u * 46, v * 52 - 132, 17, thinned(colour, 0.34 + u * 0.14))
        lines("0,0 -2,-50 3,-110", 12)
        lines("-1,-56 -16,-86 -34,-120; 0,-66 20,-92 30,-134", 5)
        for _ in range(48):
            u, v = polar(random() ** 0.5, uniform(0, 360))
            for angle in (20, 65, 110, 155):
                touch(u * 54, v * 62 - 140, angle, 15, 6, choice([colour, colour, DARK]), 0.5 + u * 0.25 + v * 0.2)


def far_bank() -> None:
    wash(corners(1000, 868, 1200, 140), BLUE, 0.14)
    for x in steps(1080, 2200, 62):
        tree(x, 872, uniform(30, 52))
    for x in steps(1230, 1640, 62):
        height = uniform(14, 30)
        block([(x, 874), (x, 874 - height), (x + 14, 856 - height), (x + 28, 874 - height), (x + 28, 874)],
              choice([BLUE, BLUE, RED]), uniform(0.1, 0.5), 2)
        rule((x + 14, 880 - height), (x + 14, 890 - height), 5)
    rule((1000, 875), (2200, 875), 4)


def church(x: float, base: float) -> None:
    with placed(x, base):
        block(corners(-44, -330, 88, 330), BLUE, 0.28)
        bricks(corners(-44, -330, 88, 330), BLUE)
        for u in (-20, 20):
            form(f"{u - 9},-230 {u - 9},-290 | {u},-310 | {u + 9},-290 | {u + 9},-230 | {u - 9},-230", BLUE, 0.9)
        block(corners(-33, -400, 66, 70), BLUE, 0.2)
        disc(0, -368, 22, 22, YELLOW, 0.8)
        lines("0,-385 0,-368 | 11,-361", 3.5)
        beam((-52, -330), (52, -330), 9)
        form("-38,-400 -34,-420 -18,-436 | 18,-436 | 34,-420 38,-400 | -38,-400", TEAL, 0.7)
        block(corners(-16, -472, 32, 36), BLUE, 0.1)
        lines("-6,-466 -6,-440; 6,-466 6,-440", 7)
        form("-18,-472 -22,-488 -7,-508 0,-545 | 7,-508 22,-488 18,-472 | -18,-472", TEAL, 0.7)
        disc(0, -548, 6, 6, YELLOW, 1)


# The houses

GABLES = {
    "step": "-50,0 -50,-20 | -39,-20 | -39,-40 | -28,-40 | -28,-60 | -17,-60 | -17,-80 | -7,-80 | -7,-98 | 0,-98",
    "bell": "-50,0 -50,-10 | -36,-22 -29,-50 -25,-72 | -30,-74 | -18,-90 0,-96",
    "neck": "-50,0 -51,-16 -40,-26 | -31,-38 -25,-60 | -25,-80 | -32,-80 | 0,-102",
    "spout": "-50,0 -50,-8 | -9,-84 | -9,-102 | 0,-102",
    "cornice": "-50,0 -54,-8 | -54,-20 | -30,-20 | -24,-44 -12,-52 | -8,-62 0,-65",
    "scroll": "-50,0 -52,-16 -38,-26 | -34,-26 | -35,-46 -21,-56 | -17,-56 | -17,-76 | -11,-88 0,-92",
}


def window(x: float, y: float, width: float, shutter: str | None, arched: bool) -> None:
    if arched:
        disc(x, y, width / 2 + 2, 12, BLUE, 0.12)
    block(corners(x - width / 2 - 3, y - 3, width + 6, 50), BLUE, 0, 2.2)
    for column in (-1, 0):
        for row in range(3):
            rect(x + column * width / 2 + 1.3, y + row * 15 + 1, width / 2 - 2.6, 12.4,
                 thinned(BLUE, uniform(0.6, 1.1)))
    if shutter:
        for left in (x - width / 2 - 16, x + width / 2 + 4):
            block(corners(left, y, 12, 46), shutter, 1, 2)
            polygon([(left + 6, y + 10), (left + 10, y + 23), (left + 6, y + 36), (left + 2, y + 23)], GLAZE)
    elif random() < 0.3:
        for _ in range(12):
            circle(x + uniform(-15, 15), y + uniform(42, 52), 3.6, choice([RED, GREEN, GREEN]))


def house(x: float, width: float, storeys: int, gable: str, wall: str, strength: float, shutter: str | None) -> None:
    eaves, scale = -storeys * 70 - 92, width / 100
    with placed(x + width / 2, QUAY, 1, uniform(-0.9, 0.9)):
        left = [[(u * scale, eaves + v * scale * 0.9) for u, v in run] for run in read(GABLES[gable])]
        runs = left + [[(-u, v) for u, v in run[::-1]] for run in left[::-1]]
        front = [(-width / 2, 0), *(point for run in runs for point in curve(run)), (width / 2, 0)]
        block(corners(width * 0.3, eaves - 86, 15, 80), RED, 0.6)
        wash(front, wall, strength)
        bricks(front, OCHRE if wall == YELLOW else wall)
        for side in (-1, 1):
            rule((side * width / 2, 0), (side * width / 2, eaves), 4.4)
        for run in runs:
            stroke(straight(curve(run)), DARK, 11)
        stroke(straight(front[1:-1]), GLAZE, 5.4)
        columns = 2 if shutter or width < 140 else 3
        for storey in range(storeys):
            y = eaves + 16 + storey * 70
            if gable in ("step", "scroll", "cornice") or not storey:
                beam((-width / 2, y - 12), (width / 2, y - 12), 6)
            for column in range(columns):
                window((width - 8) * ((column + 0.5) / columns - 0.5), y + 3, 24, shutter, gable in ("bell", "scroll"))
        if gable == "cornice":
            disc(0, eaves - 42, 13, 16, YELLOW, 0.9)
        else:
            window(0, eaves - 56, 20, shutter, True)
            disc(0, eaves - 64 * scale, 7, 7, BLUE, 0.9)
        ground_floor(width, shutter)


def ground_floor(width: float, shutter: str | None) -> None:
    side = choice([-1, 1])
    door = side * width * 0.27
    beam((-width / 2, -86), (width / 2, -86), 8)
    disc(door, -62, 16, 16, BLUE, 0.05)
    block(corners(door - 16, -62, 32, 58), shutter or choice([GREEN, RED]), 0.95)
    lines(f"{door},-76 {door},-6; {door - 11},-73 {door},-62 | {door + 11},-73")
    beam((door - 24, -3), (door + 24, -3), 7)
    middle = -side * width * 0.18
    window(middle, -66, 46, None, False)
    if not shutter:
        colour = choice([RED, OCHRE, TEAL])
        for i in range(6):
            u = middle - 33 + i * 11
            form(f"{u},-82 {u},-56 | {u + 5},-51 {u + 11},-56 | {u + 11},-82", colour, i % 2, 1.8)


def person(x: float, y: float, scale: float, coat: str, skirt: str | None = None, flip: bool = False) -> None:
    """A woman with pails on a yoke if there is a skirt, and otherwise a man with a stick."""
    with placed(x, y, scale, flip=flip):
        lines("-5,-24 -8,-2 | 0,0; 6,-24 9,-2 | 17,-1", 6)
        if skirt:
            form("-8,-52 -17,-32 -20,-9 | 0,-7 20,-9 | 17,-32 8,-52", skirt, 0.9, 2.4)
            form("-4,-52 -7,-18 | 12,-18 | 6,-52", BLUE, 0, 1.8)
        else:
            form("-11,-48 -15,-30 -9,-20 | 0,-26 | 10,-20 | 15,-30 10,-48", BLUE, 0.9, 2.4)
        form("-9,-48 -12,-68 -4,-76 6,-76 12,-68 9,-48 | -9,-48", coat, 0.9, 2.4)
        disc(1, -83, 7, 8, RED, 0.18, 1.8)
        if skirt:
            form("-12,-79 -8,-90 1,-97 9,-90 13,-82 | 2,-88 -12,-79", BLUE, 0, 2)
            lines("-30,-71 0,-76 30,-71; -28,-71 -28,-42; 28,-71 28,-42")
            lines("-10,-70 -17,-58 -27,-56; 10,-70 17,-58 27,-56", 6, coat)
            for u in (-28, 28):
                block([(u - 8, -42), (u + 8, -42), (u + 6, -26), (u - 6, -26)], YELLOW, 0.9, 2)
        else:
            form("-7,-89 -5,-102 | 7,-102 | 9,-89", BLUE, 1, 2.4)
            lines("-14,-87 1,-89 16,-88; 2,-70 10,-57 23,-55", 5)
            lines("23,-60 28,0")


def quay(left: float, right: float) -> None:
    block(corners(left, QUAY - 2, right - left, 28), OCHRE, 0.2)
    bricks(corners(left, QUAY, right - left, 24), BLUE, 6)
    wall = corners(left, QUAY + 26, right - left, WATER - QUAY - 14)
    block(wall, BLUE, 0.45)
    bricks(wall, DARK, 10)
    beam((left, QUAY + 28), (right, QUAY + 28), 8)
    for x in steps(left + 50, right, 128):
        beam((x + uniform(-14, 14), QUAY + 40), (x, WATER + 22), 11, OCHRE, 0.6)


# The bridge and the mill

def bridge(x: float) -> None:
    """A double drawbridge with its leaves a little raised."""
    for flip in (False, True):
        with placed(x, QUAY + 10, flip=flip):
            pier = "-122,0 -250,14 | -250,76 | -222,76 | -212,46 -188,36 -164,46 -154,76 | -122,76 | -122,0"
            form(pier, RED, 0.5)
            bricks([point for run in read(pier) for point in curve(run)], RED, 8)
            beam((-92, -14), (-92, -216), 12, BLUE, 0.55)
            form("-140,-226 -92,-222 | -92,-168 | -100,-192 -116,-200 -132,-192 -140,-168 | -140,-226", BLUE, 0.7)
            beam((-214, 6), (-146, -160), 11, BLUE, 0.8)
            beam((-142, 2), (-142, -226), 21, BLUE, 0.95)
            beam((-200, -206), (-18, -282), 10, BLUE, 0.5)
            beam((-246, -192), (-36, -274), 17, BLUE, 0.95)
            block([(-252, -204), (-208, -221), (-196, -186), (-240, -169)], RED, 0.9)
            beam((-160, -222), (-80, -222), 12, YELLOW, 0.9)
            disc(-140, -236, 7, 7, YELLOW, 1)
            for t in steps(0, 1, 0.04):
                pen(ring(*between((-40, -266), (-24, -48), t), 2.4, 5), 2)
            for a, b in [((-250, 12), (-124, -2)), ((-124, -2), (-14, -50))]:
                for t in (0.02, 0.26, 0.5, 0.74, 0.97):
                    u, v = between(a, b, t)
                    rule((u, v), (u - 2, v - 36), 4.4)
                rule((a[0], a[1] - 19), (b[0], b[1] - 19), 3)
                beam((a[0], a[1] - 37), (b[0] - 2, b[1] - 37), 6)
                beam(a, b, 14, YELLOW, 0.9)


def windmill(x: float, base: float) -> None:
    with placed(x, base):
        foot = [(-98, 0), (-80, -136), (80, -136), (98, 0)]
        block(foot, RED, 0.45, 4)
        bricks(foot, RED)
        form("-20,0 -20,-50 | -13,-66 0,-71 13,-66 20,-50 | 20,0", GREEN, 0.95)
        for u in (-54.0, 54.0):
            window(u, -92, 18, None, True)
        form("-80,-136 -56,-240 -42,-370 | 42,-370 | 56,-240 80,-136", BLUE, 0.55, 4.4)
        lines("-30,-140 -21,-240 -16,-368; 32,-140 23,-240 17,-368", 3)
        for _ in range(150):
            v = uniform(-365, -160)
            touch(uniform(-1, 1) * (38 + (v + 370) * 0.12), v, 90, 18, 2.6, DARK, 0.5)
        window(0, -246, 18, None, True)
        form("-54,-368 -46,-402 -20,-426 0,-432 20,-426 46,-402 54,-368 | -54,-368", GREEN, 0.8, 4)
        for u in steps(-126, 127, 21):
            rule((u, -138), (u, -168), 3.4)
        lines("-122,-134 -90,-70; 122,-134 90,-70; -128,-168 128,-168; -128,-153 128,-153", 4.6)
        beam((-132, -136), (132, -136), 10)
    for angle in (36, 126, 216, 306):
        with placed(x, base - 392, 1, angle):
            block(corners(52, 4, 196, 50), OCHRE if angle % 180 == 36 else YELLOW, 0.5)
            for u in steps(52, 249, 16.3):
                rule((u, -14), (u, 54), 2.6)
            lines("52,21 248,21; 52,38 248,38; 52,-14 248,-14", 2.4)
            beam((0, 0), (258, 0), 8, BLUE, 0.9)
    disc(x, base - 392, 16, 16, RED, 1)
    circle(x, base - 392, 6, YELLOW)


def bulb_field() -> None:
    for row, colour in enumerate([PURPLE, YELLOW, RED, YELLOW, PURPLE]):
        y = 884 + row * 11
        rule((1670, y + 3), (2200, y + 3), 12, GREEN, 0.7)
        for x in steps(1680, 2200, 8):
            touch(x, y + uniform(0, 4), -90, 13, 8, colour, 0.95)


# The water

def water() -> None:
    wash(corners(200, WATER, 2000, 400), BLUE, 0.2)
    for y in steps(885, 1400, 7):
        near = (y - 860) / 540
        for x in steps(uniform(100, 200), 2200, 150):
            touch(x + uniform(-50, 50), y, gauss(0, 1.5), uniform(60, 200), 4 + 13 * near * random(),
                  choice(["#2454c0", BLUE, mix(BLUE, TEAL, x / 1800), GLAZE]), 0.1 + 0.6 * near * random())
    for _ in range(300):
        x, y = uniform(200, 2200), uniform(WATER + 10, 1390)
        size = 6 + (y - WATER) / 34
        pen([(x + i * size, y - size * 0.2 * (i % 2)) for i in range(randint(4, 8))], 1.6 + size / 7,
            choice([BLUE, BLUE, DARK, GLAZE]), 0.8, 0.1)


def lilies(x: float, y: float) -> None:
    for u, v in [(-50, -10), (14, -18), (58, 2), (-14, 10)]:
        with placed(x + u, y + v, uniform(0.8, 1.1), flip=random() < 0.5):
            form("0,0 26,7 | 0,13 -30,5 -26,-8 4,-12 32,-3 | 0,0", "#6c9c2c", 0.85, 2.6)
    for angle in (-165, -15, -135, -45, -108, -72):
        with placed(x, y, 1, angle):
            form("0,0 16,-7 32,0 | 16,7 0,0", RED, 0.2, 2)
    disc(x, y - 4, 6, 5, YELLOW, 1, 1.6)


def duck(x: float, y: float, scale: float, body: str, head: str) -> None:
    reflection(x, y, 70 * scale, 14, DARK)
    with placed(x, y, scale):
        form("-40,-24 -26,-2 8,2 30,-6 26,-26 | 0,-24 -22,-20 -40,-24", body, 0.7)
        form("12,-16 -6,-22 -26,-16 | -6,-7 12,-16", PURPLE if body != head else OCHRE, 0.7, 2)
        form("14,-24 13,-42 26,-48 34,-38 28,-24 | 14,-24", head, 0.95)
        form("33,-42 48,-35 | 32,-34", OCHRE, 1, 1.6)
        circle(26, -40, 2.2, DARK)


def reflection(x: float, y: float, width: float, depth: float, colour: str) -> None:
    for down in steps(0, depth, 6):
        length = width * uniform(0.5, 1) * (1 - down / depth * 0.5)
        touch(x - length / 2 + uniform(-0.15, 0.15) * width, y + down, 0, length, uniform(4, 8), colour,
              0.75 - 0.5 * down / depth)


def barge(x: float, y: float, scale: float, main: str, jib: str, flip: bool = False) -> None:
    reflection(x, y + 14 * scale, 170 * scale, 100 * scale, main)
    reflection(x, y, 420 * scale, 40 * scale, DARK)
    with placed(x, y, scale, flip=flip):
        form("52,-400 0,-438 -62,-490 | -98,-340 -148,-210 -196,-116 | -80,-98 52,-108 | 44,-250 52,-400",
             main, 0.78, 4)
        for t in steps(0.14, 1, 0.14):
            top, foot = between((52, -400), (-62, -490), t), between((52, -108), (-196, -110), t)
            u, v = between(top, foot, 0.5)
            pen([top, (u + 6, v), foot], 2.2, DARK, 0.6)
            pen([top, (u + 12, v), foot], 13, DARK, 0.1, 0.1)
            for share in (0.76, 0.86):
                touch(*between(top, foot, share), 95, 13, 3, GLAZE, 0.9)
        form("68,-420 150,-280 204,-100 | 140,-92 74,-104 | 90,-250 68,-420", jib, 0.6, 3.6)
        lines("76,-380 112,-250 112,-98; 82,-380 134,-250 156,-96; 60,-480 280,-118; -62,-490 58,-478", 2.2)
        lines("-190,-112 -176,-60; 58,-440 22,-56; 58,-440 4,-56", 2)
        beam((58, -50), (58, -520), 9, OCHRE, 0.9)
        lines("56,-398 0,-438 -68,-495; 56,-104 -80,-98 -206,-114; 170,-78 286,-120", 8)
        form("58,-542 26,-548 -6,-534 -44,-542 | -8,-520 26,-526 58,-520 | 58,-542", RED, 1, 2)
        person(-158, -36, 0.8, YELLOW)
        block(corners(-112, -80, 96, 36), GREEN, 0.85)
        for u in (-92, -64, -36):
            disc(u, -66, 7, 7, BLUE, 0, 2)
        for u, v in [(92, -62), (120, -63), (148, -68), (106, -80), (134, -83)]:
            disc(u, v, 15, 11, YELLOW, 1)
        form("-204,-92 -220,-84 -228,-30 -252,-14 | -250,8 | -198,8 | -204,-92", OCHRE, 0.9)
        form("-204,-76 -110,-50 40,-46 150,-58 208,-90 | 210,-44 186,-6 150,8 | -160,8 | -194,-16 -204,-76",
             BLUE, 0.9, 4.6)
        lines("-202,-64 -110,-39 40,-35 150,-47 208,-76", 11, YELLOW, 1)
        lines("-198,-40 -110,-20 40,-17 150,-26 204,-50; -188,-18 -110,-5 40,-3 150,-9 194,-24", 2.4, GLAZE, 0.7)
        form("36,-48 -20,-42 -62,-20 -52,4 -10,-6 40,-36 36,-48", OCHRE, 0.8)
        circle(28, -39, 4, DARK)
        lines("100,12 160,6 214,8 250,0; -270,14 -190,10 -100,14", 6, GLAZE)


def flower_boat(x: float, y: float) -> None:
    reflection(x, y, 250, 50, GREEN)
    with placed(x, y):
        person(-86, -18, 1.15, YELLOW)
        lines("-52,-150 -60,-80 -76,30", 4.6)
        for u, colour in [(-22, RED), (24, YELLOW), (70, PURPLE)]:
            for _ in range(14):
                head = (u + uniform(-22, 22), uniform(-88, -62))
                rule((u, -40), head, 3, GREEN)
                disc(*head, 5.5, 7, colour, 1, 1.4)
            block([(u - 21, -52), (u + 21, -52), (u + 16, -20), (u - 16, -20)], OCHRE, 0.6)
        form("-132,-42 -40,-28 60,-30 140,-52 | 122,-16 96,4 | -112,4 | -132,-42", GREEN, 0.85, 4)
        lines("-128,-33 -40,-21 60,-23 134,-43", 5, GLAZE)
        lines("-120,-16 -40,-8 60,-9 120,-22")


def swan(x: float, y: float, scale: float, flip: bool = False) -> None:
    reflection(x, y, 110 * scale, 22, DARK)
    with placed(x, y, scale, flip=flip):
        form("-58,-34 -42,-4 0,3 40,-2 48,-24 34,-56 36,-76 46,-74 | 52,-80 | 42,-91 26,-84 22,-58 30,-30 | "
             "0,-30 -30,-26 -58,-34", BLUE, 0)
        form("22,-20 4,-46 -22,-54 -46,-52 | -36,-28 -14,-12 22,-20", BLUE, 0.06)
        lines("6,-26 -12,-40 -34,-45; 0,-20 -16,-30 -32,-34", 2.4, BLUE)
        form("47,-74 65,-68 | 52,-81", RED, 1, 1.6)
        circle(42, -82, 2.2, DARK)


def reeds(x: float, y: float, spread: float) -> None:
    for _ in range(int(spread / 2.4)):
        u, height, lean = x + uniform(-spread, spread), uniform(70, 190), uniform(-34, 34)
        tip = (u + lean, y - height)
        pen([(u, y), (u + lean * 0.25, y - height * 0.6), tip], 7, choice([GREEN, TEAL, DARK]), 0.9, 0.15)
        if random() < 0.22:
            pen([tip, (tip[0] + lean * 0.25, tip[1] - 32)], 10, PURPLE, 1, 0.7)


def heron(x: float, y: float) -> None:
    with placed(x, y, 1.1):
        lines("6,-84 12,-44 6,0; 18,-84 30,-46 26,0", 5, OCHRE, 1)
        form("-34,-196 -22,-205 -8,-196 -12,-166 -6,-146 26,-128 58,-70 | 14,-78 -18,-108 -28,-146 -22,-180 -34,-188",
             BLUE, 0.04)
        form("-8,-134 22,-130 48,-96 62,-64 | 24,-82 -2,-108 -8,-134", BLUE, 0.6)
        lines("4,-120 26,-98 48,-78; 14,-122 34,-102 46,-88; -24,-140 -22,-120 -26,-100")
        form("-33,-197 -74,-186 | -33,-187", YELLOW, 1, 2)
        lines("-26,-203 -8,-202 18,-188", 5)
        circle(-26, -195, 2.4, DARK)


def scene() -> None:
    sky()
    far_bank()
    water()
    church(1128, 850)
    tree(1165, QUAY, 220, GREEN)
    x = 222.0
    for width, storeys, gable, wall, strength, shutter in [
            (142, 2, "spout", BLUE, 0.7, YELLOW), (156, 4, "step", RED, 0.5, GREEN), (146, 3, "bell", BLUE, 0.3, None),
            (128, 4, "neck", PURPLE, 0.45, None), (150, 3, "scroll", BLUE, 0.62, RED),
            (142, 3, "cornice", YELLOW, 0.5, None)]:
        house(x, width, storeys, gable, wall, strength, shutter)
        reflection(x + width / 2, WATER + 16, width, 150, OCHRE if wall == YELLOW else wall)
        x += width
    bulb_field()
    tree(2130, QUAY, 210, TEAL)
    windmill(1915, QUAY)
    reflection(1915, WATER + 16, 170, 90, RED)
    barge(1450, 1010, 0.2, OCHRE, BLUE)
    quay(200, 1200)
    quay(1700, 2200)
    bridge(1450)
    for u in (1265, 1635):
        reflection(u, WATER + 20, 120, 60, PURPLE)
    for u, coat, skirt in [(330, RED, BLUE), (530, YELLOW, None), (690, GREEN, RED), (1835, PURPLE, None),
                           (2060, RED, YELLOW)]:
        person(u, QUAY + 20, 0.85, coat, skirt, random() < 0.5)
    barge(1700, 1185, 0.54, YELLOW, PURPLE, flip=True)
    barge(1030, 1255, 0.98, RED, YELLOW)
    flower_boat(530, 1190)
    for u, y, scale in [(1400, 1280, 1), (1535, 1325, 0.85), (690, 1330, 0.75)]:
        swan(u, y, scale, u > 1500)
    reeds(2095, 1375, 75)
    heron(1985, 1345)
    reeds(320, 1375, 85)
    lilies(500, 1325)
    lilies(1800, 1315)
    duck(1480, 1130, 1, OCHRE, GREEN)
    for u in (1415, 1370, 1325):
        duck(u, uniform(1116, 1134), 0.5, YELLOW, YELLOW)


# The border

def leaf(x: float, y: float, angle: float, length: float, colour: str) -> None:
    with placed(x, y, length / 100, angle):
        bend = uniform(-20, 20)
        form(f"0,0 28,-15 64,{bend / 2 - 13} 100,{bend} | 66,{bend / 2 + 10} 30,13 0,0", colour, uniform(0.55, 0.95))
        lines(f"0,0 45,{bend / 6 - 1} 90,{bend * 0.8}", 2.4)
        lines(f"8,4 40,{bend / 6 + 6} 84,{bend * 0.75 + 2}", 9, DARK, 0.25)


def tulip(x: float, y: float, scale: float, angle: float, ground: str, flame: str) -> None:
    """A flamed tulip whose cup stands on `x`, `y`."""
    with placed(x, y, scale, angle + 90):
        flare, strength = uniform(30, 48), 0.85 if ground == YELLOW else 0.08
        for side in (-1, 1):
            form(f"0,-20 {side * 30},-56 {side * 19},-102 | {side * -6},-70 0,-20", flame, 0.95)
        for tip, belly, inner in [(-flare, -39, -4), (flare, 39, 4), (uniform(-5, 5), 25, -25)]:
            form(f"0,0 {belly * 0.8},-14 {belly},-44 {(belly + tip) * 0.42},-72 {tip},-94 | "
                 f"{(inner + tip) * 0.5},-70 {inner},-40 {inner * 0.7},-12 0,0", ground, strength)
            for t, reach in [(0.2, 56), (0.5, 82), (0.8, 60)]:
                u = lerp(belly, inner, t)
                pen([(u * 0.3, -4), (u, -reach * 0.5), (lerp(u, tip, (reach / 100) ** 3), -reach)], 8, flame, 0.9, 0.05)


def rosette(x: float, y: float, radius: float, colour: str) -> None:
    petals = choice([6, 8, 10]) if radius > 24 else 5
    half = 112 / petals
    for share, strength in [(1, 0.75), (0.64, 0.3)] if radius > 24 else [(1, 0.75)]:
        for i in range(petals):
            with placed(x, y, radius * share / 50, (i + share * 1.4) * 360 / petals + x):
                form(f"6,0 30,{-half} 45,{-half * 0.7} 50,0 45,{half * 0.7} 30,{half} 6,0", colour,
                     0.06 if colour == BLUE else strength, 110 / radius / share)
                lines("12,0 38,0", 3, colour)
    disc(x, y, radius * 0.24, radius * 0.24, RED if colour == YELLOW else YELLOW, 1)


def sprig(x: float, y: float, angle: float, length: float, colour: str) -> None:
    rule((x, y), polar(length, angle, (x, y)), 2.2, colour)
    for reach in steps(8, length, 12):
        for turn in (-48, 48):
            px, py = polar(reach, angle, (x, y))
            touch(px, py, angle + turn, 20, 8, colour, 0.85)
    px, py = polar(length + 4, angle, (x, y))
    disc(px, py, 5.5, 5.5, choice([RED, YELLOW, RED]), 1, 1.6)


def reserve(shapes: Sequence[str]) -> None:
    """The rim of bare glaze that the cobalt ground leaves round the shapes."""
    for shape in shapes:
        polygon([point for run in read(shape) for point in curve(run)], GLAZE, stroke=GLAZE, stroke_width=9)


def perch() -> None:
    for u, v, angle in [(-44, 62, 150), (-20, 58, 60), (44, 58, 35), (62, 50, -35)]:
        leaf(u, v, angle, 40, LIME)
    form("-76,74 -44,58 10,53 48,54 70,44 | 50,61 10,62 -40,68 -68,80", OCHRE, 0.9, 2.6)
    lines("2,30 0,54 | 10,57; 16,28 16,54 | 26,57", 4.6, YELLOW, 1)


def bird(x: float, y: float, scale: float, plumage: Sequence[str], kind: str, flip: bool = False) -> None:
    """A perched bird. The plumage gives the colours of its breast, head, wing and tail."""
    breast, head, wing, tail = plumage
    reach = {"parrot": 150, "pheasant": 185, "kingfisher": 78, "tit": 92}.get(kind, 112)
    feathers = [f"-26,6 {-reach * 0.6},{12 + spread * 0.4} {-reach * share},{26 + spread} | "
                f"{-reach * 0.55},{28 + spread * 0.5} -22,24" for spread, share in [(-14, 0.86), (30, 0.8), (8, 1)]]
    body = "-42,16 -14,-14 14,-32 | 54,-28 | 52,0 32,28 -4,34 -42,16"
    face = "12,-28 20,-50 38,-58 55,-48 57,-30 48,-18 | 30,-24 12,-28"
    pinion = "22,-16 4,-24 -26,-6 -62,22 | -20,20 12,8 22,-16"
    beak = {"parrot": "53,-50 68,-44 68,-24 | 62,-32 55,-30", "hoopoe": "55,-46 80,-42 100,-32 | 78,-37 56,-37",
            "kingfisher": "55,-47 100,-37 | 56,-35"}.get(kind, "55,-47 74,-39 | 56,-34")
    with placed(x, y, scale, flip=flip):
        perch()
        if kind in ("hoopoe", "pheasant"):
            for angle in range(-170, -60 if kind == "hoopoe" else -130, 19):
                touch(36, -46, angle, 50, 13, GLAZE, 1)
                touch(36, -46, angle, 42, 9, OCHRE, 1)
        reserve([*feathers, body, face, pinion, beak])
        for feather, strength in zip(feathers, (0.5, 0.95, 0.72)):
            form(feather, tail, strength)
        form(body, breast, 0.85)
        for _ in range(18):
            touch(uniform(18, 46), uniform(-20, 12), 115, 10, 3, RED if breast == YELLOW else GLAZE, 0.8)
        form(face, head, 0.9)
        form(beak, OCHRE, 1, 2.4)
        form(pinion, wing, 0.9)
        for i in range(4):
            lines(f"{-6 + i * 3},{-10 + i * 6} {-28 + i * 4},{5 + i * 4} {-54 + i * 9},19", 2.6, GLAZE)
            touch(2 + i * 4, -18 + i * 6, 150, 17, 7, YELLOW, 1)
        disc(42, -42, 6.5, 6.5, BLUE, 0, 1.6)
        circle(43, -42, 3.4, DARK)


BIRDS = [
    (560, 108, 1.25, (YELLOW, RED, BLUE, TEAL), "finch"),
    (1040, 112, 1.2, (GREEN, YELLOW, TEAL, RED), "parrot"),
    (1390, 120, 1.15, (OCHRE, OCHRE, PURPLE, BLUE), "hoopoe"),
    (1880, 108, 1.25, (RED, BLUE, TEAL, BLUE), "finch"),
    (106, 640, 1.1, (OCHRE, TEAL, BLUE, TEAL), "kingfisher"),
    (122, 1080, 1.05, (PURPLE, RED, GREEN, OCHRE), "tit"),
    (2282, 560, 1.05, (YELLOW, BLUE, GREEN, BLUE), "tit"),
    (2280, 1010, 1.0, (RED, RED, BLUE, GREEN), "hoopoe"),
    (720, 1496, 1.25, (RED, YELLOW, GREEN, OCHRE), "pheasant"),
    (1700, 1488, 1.25, (BLUE, GREEN, PURPLE, TEAL), "parrot"),
]


def vine(t: float) -> tuple[float, float, float]:
    """The place and the direction at `t` (0 to 1) on a lap of the border."""
    x, y = 108.0, 108.0
    left = t % 1 * 2 * (WIDTH + HEIGHT - 4 * x)
    for angle, length in zip((0, 90, 180, 270), [WIDTH - 2 * x, HEIGHT - 2 * y] * 2):
        x, y = polar(min(left, length), angle, (x, y))
        left -= length
        if left <= 0:
            break
    return x, y, angle


def clear_of_birds(x: float, y: float, room: float) -> bool:
    return all(hypot((x - u + (34 if u < 1200 else -34)) / 1.6, y - v) > room for u, v, *_ in BIRDS)


def tendril(x: float, y: float) -> None:
    start, turn, radius = uniform(0, 360), choice([-50, 50]), uniform(12, 19)
    pen([polar(radius * (1 - i / 13), start + turn * i, (x, y)) for i in range(12)], 3.2, GLAZE, 0.55, 0.3)


def border_ground() -> None:
    """Deep cobalt, laid on with a broad brush and scratched through with curls."""
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#1c3c98")
    for t in steps(0, 1, 1 / 500):
        x, y, angle = vine(t)
        px, py = polar(uniform(-110, 120), angle + 90, (x, y))
        touch(px, py, angle + gauss(0, 15), 130, 30,
              choice([DARK, DARK, "#4069bc"]), 0.35)
    for x in steps(10, WIDTH, 36):
        for y in steps(10, HEIGHT, 36):
            if min(x, y, WIDTH - x, HEIGHT - y) < BORDER + 50 and clear_of_birds(x, y, 45):
                tendril(x + uniform(-5, 5), y + uniform(-5, 5))


def foliage() -> None:
    for t in steps(0, 1, 1 / 300):
        x, y, angle = vine(t)
        x, y = polar(uniform(-100, 110), angle + 90, (x, y))
        if clear_of_birds(x, y, 78):
            sprig(x, y, uniform(0, 360), uniform(30, 54), GLAZE)
    stem = [polar(44 * sin(i * pi / 4), angle + 90, (x, y)) for i in range(145) for x, y, angle in [vine(i / 144)]]
    for i in range(0, 144, 4):
        pen(stem[i:i + 5], 8, LIME, 1, 0.7)
    for i, (x, y) in enumerate(stem):
        for side in (-1, 1):
            angle = vine(i / 144)[2] + side * uniform(30, 80)
            u, v = polar(50, angle, (x, y))
            if clear_of_birds(u, v, 88):
                leaf(x, y, angle, uniform(66, 104), choice([LIME, "#5ca044", "#44a488"]))


def flowers() -> None:
    flames = [(YELLOW, RED), (PURPLE, PURPLE), (RED, RED), (YELLOW, OCHRE), (BLUE, BLUE), (YELLOW, PURPLE), (RED, RED)]
    taken: list[tuple[float, float, float]] = []
    for x, y, colour in [(122.0, 122.0, RED), (2278, 122, PURPLE), (122, 1478, YELLOW), (2278, 1478, OCHRE)]:
        for turn in range(0, 360, 45):
            leaf(x, y, turn, 128, LIME)
        rosette(x, y, 88, colour)
        taken.append((x, y, 90))
    for radius, count in [(54, 150), (36, 260), (20, 420)]:
        laps = [i / count for i in range(count)]
        if radius < 50:
            shuffle(laps)
        for i, t in enumerate(laps):
            x, y, angle = vine(t)
            side = 1 if i % 2 else -1
            x, y = polar(side * uniform(0.55, 1) * (92 - radius), angle + 90, (x, y))
            if not clear_of_birds(x, y, 58 + radius) or any(hypot(x - u, y - v) < radius + r for u, v, r in taken):
                continue
            taken.append((x, y, radius + 8))
            if radius > 50:
                lean = -90 + uniform(-48, 48)
                cup: Point = polar(-52, lean, (x, y))
                pen([cup, polar(-80, lean, (x, y)), polar(-112, lean + 12, (x, y))], 8, LIME, 1, 0.7)
                tulip(*cup, uniform(1.1, 1.3), lean, *flames[len(taken) % 7])
            else:
                rosette(x, y, radius * uniform(0.9, 1.15), choice([BLUE, YELLOW, RED, PURPLE]))


def cartouche() -> list[Point]:
    """The outline of the scene, with a hollow at each corner."""
    outline: list[Point] = []
    for i, corner in enumerate(corners(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER)):
        outline += [polar(70, 90 * i + 90 - turn, corner) for turn in range(0, 91, 10)]
    return outline


def frame() -> None:
    outline = cartouche()
    for colour, width in [(DARK, 31), (YELLOW, 23)]:
        stroke(straight(outline) + "Z", colour, width)
    for a, b in zip(outline, outline[1:] + outline[:1]):
        angle = degrees(atan2(b[1] - a[1], b[0] - a[0]))
        for t in steps(0, 0.99, 19 / hypot(b[0] - a[0], b[1] - a[1])):
            px, py = polar(-13, angle + 48, between(a, b, t))
            touch(px, py, angle + 48, 27, uniform(5, 8), RED, 0.75)


def birds() -> None:
    for x, y, scale, plumage, kind in BIRDS:
        bird(x, y, scale, plumage, kind, x > WIDTH / 2)


# The tiles

def firing() -> str:
    """A filter that makes the pigment waver, settle unevenly and bleed into the glaze."""
    return str(effect(
        '<feTurbulence type="fractalNoise" baseFrequency="0.035" numOctaves="3"/>'
        '<feColorMatrix values="1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 0 1" result="noise"/>'
        '<feColorMatrix values="0 0 1 0 0  0 0 1 0 0  0 0 1 0 0  0 0 0 0 1" result="grain"/>'
        '<feDisplacementMap in="SourceGraphic" in2="noise" scale="5" xChannelSelector="R" yChannelSelector="G"/>'
        '<feComposite in2="grain" operator="arithmetic" k1="-0.6" k2="1.3" k3="0.6" k4="-0.3"/>'
        '<feGaussianBlur stdDeviation="0.7"/>'))


def crazing(x: float, y: float) -> None:
    cracks = ""
    for _ in range(randint(10, 20)):
        point, angle = (x + uniform(0, TILE), y + uniform(0, TILE)), choice([20, 110, 200, 290]) + x + y
        crack = [point]
        for _ in range(randint(4, 10)):
            point = polar(uniform(8, 18), angle + gauss(0, 22), point)
            if x < point[0] < x + TILE and y < point[1] < y + TILE:
                crack.append(point)
        cracks += straight(crack)
    stroke(cracks, "#6c5c44", 0.9, stroke_opacity=0.3)


def tile(x: float, y: float) -> None:
    """The tint, the shine, the cracks and the chipped edge of one tile."""
    rect(x, y, TILE, TILE, choice(["#c8a860", "#88a8c0", "#ffffff", "#b09898"]), fill_opacity=uniform(0.02, 0.1))
    crazing(x, y)
    a, b, c, d = ((u + uniform(-1.2, 1.2), v + uniform(-1.2, 1.2)) for u, v in corners(x + 3, y + 3, 194, 194))
    stroke(straight([d, a, b]), "#ffffff", 2.4, stroke_opacity=0.5)
    stroke(straight([b, c, d]), "#40384c", 3.4, stroke_opacity=0.16)
    stroke(straight([(x, y + TILE), (x, y), (x + TILE, y)]), "#8c8068", uniform(2.2, 3.4), stroke_opacity=0.85)
    for u, v in [(x, y), (x + uniform(0, TILE), y), (x, y + uniform(0, TILE))]:
        if random() < 0.4:
            polygon([polar(uniform(2, 8), angle, (u, v)) for angle in range(0, 360, 60)], "#cdb88c")


def main() -> None:
    seed(7)
    with group(filter=firing()):
        border_ground()
        foliage()
        flowers()
        with clipped(straight(cartouche()) + "Z"):
            rect(0, 0, WIDTH, HEIGHT, GLAZE)
            scene()
        frame()
        birds()
    for x in range(0, WIDTH, TILE):
        for y in range(0, HEIGHT, TILE):
            tile(x, y)
    finish()


main()
