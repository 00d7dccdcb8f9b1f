"""A Łowicz paper-cut: two roosters and a peacock at the tree of life, above a village dance.

Points are complex numbers, so multiplying by `turn(degrees)` rotates them.
"""

from cmath import phase, rect as from_polar
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, degrees, pi, radians, sin
from random import choice, randint, random, seed, shuffle, uniform

from drawing import HEIGHT, WIDTH, effect, finish, group, lerp, mix, path, straight, stroke

Outline = list[complex]
Tones = Sequence[str]
Tooth = Sequence[tuple[float, float]]

BLACK, WHITE, CREAM, SKIN = "#211b24", "#fffaec", "#f7e9c8", "#f8c9a4"
RED = ("#a50f24", "#e3242b", "#f86a45", "#ffc29a")
ORANGE = ("#d2450e", "#f7801a", "#fdb52b", "#ffe88a")
YELLOW = ("#e58a0c", "#fbbd17", "#ffe14a", "#fff6bc")
PINK = ("#a8125c", "#e52d83", "#f77db4", "#ffd0e2")
VIOLET = ("#4c2288", "#8144bd", "#b688e0", "#e8d2f7")
BLUE = ("#173a9c", "#1f6fd6", "#58b2f0", "#c6ecfc")
TEAL = ("#07636e", "#0c9fa2", "#4fd3c4", "#c8f5e2")
GREEN = ("#0d5c34", "#1c9440", "#74c53c", "#d6ec6a")
LIME = ("#3f7a1c", "#7fb622", "#c0dc36", "#f4f590")
BROWN = ("#5c2c18", "#96501f", "#cf8a3a", "#f0c878")
RAINBOW = (RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, VIOLET, PINK)

# A tooth lists how far along it each snip is, and how deep.
SAW: Tooth = ((0, 1), (0.5, 0))
SCALLOP: Tooth = ((0, 1), (0.1, 0.45), (0.28, 0.1), (0.5, 0), (0.72, 0.1), (0.9, 0.45))
FRINGE: Tooth = ((0, 1), (0.2, 0.12), (0.5, 0), (0.8, 0.12))

FRIEZE, CELL = 1232, 6
frames: list[Callable[[complex], complex]] = [lambda point: point]
pieces: list[tuple[Outline, str]] = []
covered: set[tuple[int, int]] = set()


# Outlines

def turn(angle: float) -> complex:
    return from_polar(1, radians(angle))


def corners(text: str) -> Outline:
    """Reads points written as "x y, x y"."""
    return [complex(*map(float, pair.split())) for pair in text.split(",")]


def curve(text: str, closed: bool = True) -> Outline:
    """A Catmull-Rom curve through the points. A point written twice makes a sharp corner."""
    knots = corners(text)
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    result = [b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
              for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]) if b != c
              for t in (i / 10 for i in range(10))]
    return result if closed else result + knots[-1:]


def disc(centre: complex, radius: float, squash: float = 1) -> Outline:
    count = int(12 + radius)
    rim = (radius * turn(360 * i / count - 90) for i in range(count))
    return [centre + complex(point.real, point.imag * squash) for point in rim]


def box(x: float, y: float, width: float, height: float) -> Outline:
    return [complex(x, y), complex(x + width, y), complex(x + width, y + height), complex(x, y + height)]


def arc(start: complex, angle: float, length: float, bend: float = 0) -> Outline:
    """A spine that sets off at `angle` and curls more tightly towards its tip."""
    spine = [start]
    for i in range(30):
        spine.append(spine[-1] + length / 30 * turn(angle + bend * (i / 29) ** 1.5))
    return spine


def length_of(line: Outline) -> float:
    return sum(abs(b - a) for a, b in zip(line, line[1:]))


def along(line: Outline, share: float) -> tuple[complex, complex]:
    """The point at a share of the line's length, and the direction there."""
    left = length_of(line) * min(0.9999, max(0, share))
    for a, b in zip(line, line[1:]):
        if left < abs(b - a):
            return a + (b - a) * left / abs(b - a), (b - a) / abs(b - a)
        left -= abs(b - a)
    return line[-1], 1


def snipped(outline: Outline, tooth: Tooth, pitch: float, depth: float) -> Outline:
    """Cuts teeth into the edge of a clockwise outline."""
    loop = outline + outline[:1]
    count = max(5, round(length_of(loop) / pitch))
    result = []
    for i in range(count):
        for offset, cut in tooth:
            point, heading = along(loop, (i + offset + uniform(0, 0.06)) / count)
            result.append(point + heading * 1j * depth * cut * uniform(0.9, 1.1))
    return result


def strip(spine: Outline, start: float, end: float) -> Outline:
    """A ribbon whose half width runs from `start` to `end`."""
    ribs = [(*along(spine, i / 30), lerp(start, end, i / 30)) for i in range(31)]
    return [p - 1j * way * half for p, way, half in ribs] + [p + 1j * way * half for p, way, half in ribs[::-1]]


def blade(spine: Outline, width: float, barb: float = 0, belly: float = 1, reach: float = 1) -> Outline:
    """A leaf or feather, slit every `barb` units. A greater `belly` moves its widest part towards the tip."""
    count = max(4, round(length_of(spine) * reach / barb)) if barb else 22
    cuts = ((0, 0.58), (0.6, 0.92), (1.35, 1.06)) if barb else ((0, 1),)
    sides: tuple[Outline, Outline] = ([], [])
    for i in range(count):
        for offset, share in cuts:
            t = min(1, (i + offset) / count)
            point, heading = along(spine, t * reach)
            half = width * share * abs(sin(pi * t ** belly)) ** 0.75
            sides[0].append(point - 1j * heading * half)
            sides[1].append(point + 1j * heading * half)
    return sides[0] + [along(spine, reach)[0]] + sides[1][::-1]


# Pasting

@contextmanager
def at(origin: complex, scale: float = 1, angle: float = 0, flip: bool = False) -> Iterator[None]:
    outer, factor = frames[-1], scale * turn(angle)
    frames.append(lambda point: outer(origin + factor * (-point.conjugate() if flip else point)))
    yield
    frames.pop()


def cells(outline: Outline) -> set[tuple[int, int]]:
    """The grid cells inside an outline."""
    crossings: dict[int, list[float]] = {}
    for a, b in zip(outline, outline[1:] + outline[:1]):
        for row in range(ceil(min(a.imag, b.imag) / CELL), ceil(max(a.imag, b.imag) / CELL)):
            crossings.setdefault(row, []).append(lerp(a.real, b.real, (row * CELL - a.imag) / (b.imag - a.imag)))
    return {(column, row) for row, xs in crossings.items() for left, right in zip(sorted(xs)[::2], sorted(xs)[1::2])
            for column in range(round(left / CELL), round(right / CELL) + 1)}


def paste(outline: Outline, colour: str, solid: bool = True) -> None:
    """Adds a piece of paper. Plants grow around the solid pieces and over the rest."""
    placed = [frames[-1](point) for point in outline]
    pieces.append((placed, mix(colour, choice([WHITE, BLACK]), uniform(0, 0.04))))
    if solid:
        covered.update(cells(placed))


def backed(outline: Outline, colour: str, rim: float = 5) -> None:
    """A clockwise piece on its slightly larger black base."""
    neighbours = zip(outline[-1:] + outline, outline, outline[1:] + outline[:1])
    paste([b - 1j * rim * from_polar(1, phase(c - a)) for a, b, c in neighbours], BLACK)
    paste(outline, colour)


@contextmanager
def underneath() -> Iterator[None]:
    """Slips the pieces pasted in this block under all the earlier ones."""
    earlier = pieces[:]
    pieces.clear()
    yield
    pieces.extend(earlier)


def has_room(outline: Outline, overlap: float = 0) -> bool:
    if not all(30 < point.real < WIDTH - 30 and 30 < point.imag < HEIGHT - 30 for point in outline):
        return False
    needed = cells(outline)
    return len(needed & covered) <= overlap * len(needed)


def plume(spine: Outline, width: float, colours: Tones, barb: float = 0, belly: float = 1, base: str = BLACK) -> None:
    """Ever smaller blades on a plain base; every other layer is feathered."""
    paste(blade(spine, width + 4, 0, belly), base)
    for i, colour in enumerate(colours):
        share = i / len(colours)
        paste(blade(spine[1 + i:], width * (1 - share) * 0.95, 0 if i % 2 else barb, belly, 0.95 - share * 0.2), colour)


def beads(line: Outline, count: int, radius: float, colours: Tones) -> None:
    for i in range(count):
        paste(disc(along(line, (i + 0.5) / count)[0], radius), colours[i % len(colours)])


def eye(centre: complex, radius: float, colours: Tones) -> None:
    for i, colour in enumerate(colours):
        paste(disc(centre, radius * (1 - i / len(colours))), colour)


# Flowers are 100 units in radius and grow upwards.

def heart_of_flower(radius: float, tones: Tones) -> None:
    paste(snipped(disc(0, radius), SAW, radius / 2.8, radius / 4), tones[2])
    paste(snipped(disc(0, radius * 0.66), SCALLOP, radius / 2, radius / 7), tones[0])
    eye(0, radius * 0.36, [WHITE, tones[1]])


def rosette(tones: Tones, accent: Tones) -> None:
    count = randint(7, 10)
    for i in range(count):
        with at(0, 1, 360 * i / count):
            paste(disc(68, 272 / count), BLACK)
    for i in range(count):
        with at(0, 1, 360 * i / count):
            paste(snipped(disc(68, 230 / count), SCALLOP, 15, 4), tones[1])
            paste(blade(arc(25, 0, 60), 140 / count, belly=1.8), tones[2])
            paste(blade(arc(35, 0, 42), 55 / count, belly=1.6), WHITE)
    paste(snipped(disc(0, 54), SCALLOP, 340 / count, 12), tones[0])
    heart_of_flower(38, accent)


def aster(tones: Tones, accent: Tones) -> None:
    count = randint(11, 15)
    paste(snipped(disc(0, 103), SCALLOP, 647 / count, 18), BLACK)
    for ring, (reach, colour) in enumerate(((96, tones[1]), (78, tones[2]), (58, tones[3]))):
        for i in range(count):
            paste(blade(arc(0, 360 * (i + 0.5 + ring / 2) / count - 90, reach), reach * 2.2 / count, belly=2), colour)
    paste(disc(0, 35), BLACK)
    heart_of_flower(31, accent)


def peony(tones: Tones, accent: Tones) -> None:
    paste(snipped(disc(0, 102, 0.94), SCALLOP, 48, 15), BLACK)
    paste(snipped(disc(0, 95, 0.94), SCALLOP, 45, 15), tones[0])
    paste(snipped(disc(8j, 80, 0.94), FRINGE, 17, 20), tones[1])
    paste(snipped(disc(20j, 63), SCALLOP, 34, 11), tones[2])
    paste(snipped(disc(31j, 48), SAW, 15, 12), tones[3])
    paste(snipped(disc(44j, 34), SCALLOP, 22, 7), accent[1])
    eye(54j, 20, [accent[2], accent[0]])
    for side in (-1, 1):
        plume(arc(92j, -90 + 80 * side, 88, -42 * side), 14, GREEN[1:3])


def tulip(tones: Tones, accent: Tones) -> None:
    for side in (-1, 1):
        paste(strip(arc(20j, -90 + 16 * side, 100, 20 * side), 3, 2), BLACK)
        eye(complex(40 * side, -76), 13, [BLACK, accent[2], accent[2]])
    plume(arc(80j, -90, 185), 44, accent[1:], 16, 1.1)
    for flip in (False, True):
        with at(0, flip=flip):
            plume(curve("-4 96, 32 62, 46 10, 60 -34, 98 -56", False), 33, tones, 0, 0.72)
    plume(arc(100j, -90, 92), 22, GREEN[1:])


def carnation(tones: Tones, accent: Tones) -> None:
    for angle in (-52, 52, -26, 26, 0):
        with at(72j, 1, angle):
            size = 1 - abs(angle) / 230
            for share, colour in ((1.05, BLACK), (1, tones[1]), (0.8, tones[2]), (0.58, tones[3])):
                with at(0, size * share):
                    paste(corners("0 9, -36 -140, -24 -128, -19 -158, -9 -138, 0 -166, 9 -138, 19 -158, 24 -128,"
                                  "36 -140"), colour)
    backed(snipped(disc(56j, 36), SCALLOP, 24, 7), accent[1])
    plume(arc(104j, -90, 72), 19, GREEN[1:])


def daisy(tones: Tones, accent: Tones) -> None:
    """A plain flower for small gaps."""
    count = randint(5, 7)
    paste(snipped(disc(0, 108), SCALLOP, 678 / count, 42), BLACK)
    paste(snipped(disc(0, 94), SCALLOP, 590 / count, 46), tones[1])
    paste(snipped(disc(0, 62), SCALLOP, 390 / count, 30), tones[3])
    paste(disc(0, 24), accent[1])


def hues_at(point: complex) -> tuple[Tones, Tones]:
    """Flowers run from fiery on the left to cool on the right."""
    order = (ORANGE, RED, PINK, RED, ORANGE, RED, PINK, VIOLET, BLUE, PINK, VIOLET, BLUE)
    tones = order[round(point.real / WIDTH * 8 + uniform(0, 3))]
    return tones, choice([BLUE, TEAL, VIOLET] if tones == ORANGE else [YELLOW, ORANGE, LIME])


# Birds

def rooster_tail(hues: Sequence[Tones], spotted: bool) -> None:
    for i in range(8):
        spine = arc(-175 - 50j, -90 - i * 13, 690 - i * 40 - (i == 0) * 40, -128 + i * 7)
        tones, other = hues[i % len(hues)], hues[(i + 2) % len(hues)]
        plume(spine, 52 - i, [tones[1], tones[0], tones[2]] if spotted else [*tones[1:3], other[0], other[2]], 19, 1.45)
        if spotted:
            beads(spine[11:25], 8, 7.5, [WHITE, other[2]])
    for i in range(6):
        tones = hues[(i + 3) % len(hues)]
        plume(arc(-165 - 50j, -100 - i * 22, 235, -55), 26, tones[1:], 14, 1.5, tones[0])


def rooster_leg(hip: complex, angle: float, tones: Tones) -> None:
    with at(hip, 1, angle):
        for toe, size in ((-22, 74), (4, 88), (30, 56), (172, 50)):
            plume(arc(188j, toe, size, 22), 8, YELLOW[1:2], belly=0.6)
        plume(arc(142j, 200, 46, 40), 6, [WHITE], belly=0.6)
        backed(strip([60j, 192j], 11, 9), YELLOW[1])
        for y in range(104, 186, 15):
            paste(corners(f"-9 {y}, 0 {y + 4}, 9 {y}, 0 {y + 11}"), RED[1])
        plume(arc(-70j, 90, 190), 52, tones[1:], 15, 0.9)


def rooster_head(tones: Tones) -> None:
    comb = [arc(150 - 335j, -44 - i * 23, 112 + 34 * sin(i * 0.62), -22) for i in range(6)]
    for width, reach, colour in ((27, 1, BLACK), (21, 0.95, RED[1]), (7, 0.82, RED[2])):
        for spine in comb:
            paste(blade(spine, width, 0, 2, reach), colour)
    backed(corners("205 -350, 250 -350, 286 -332, 210 -320"), YELLOW[1], 6)
    backed(corners("205 -320, 268 -308, 236 -298, 200 -300"), ORANGE[1], 5)
    for root, angle in ((190 - 312j, 98), (205 - 312j, 72)):
        plume(arc(root, angle, 108, 12), 23, RED[1:3], belly=2)
    paste(snipped(curve("160 -384, 204 -366, 214 -326, 186 -284, 128 -268, 92 -290, 108 -356"), FRINGE, 19, 6),
          tones[2])
    paste(snipped(disc(173 - 334j, 35), SAW, 12, 7), RED[1])
    eye(175 - 335j, 19, [WHITE, BLACK, BLACK])
    paste(disc(180 - 340j, 4.5), WHITE)


def rooster(body: Tones, cape: Sequence[Tones], wing: Sequence[Tones], tail: Sequence[Tones], spotted: bool) -> None:
    """A rooster facing right."""
    rooster_tail(tail, spotted)
    rooster_leg(62 + 135j, -42 if spotted else -10, cape[1])
    rooster_leg(-30 + 150j, 2, cape[0])
    figure = curve("200 -330, 202 -270, 220 -200, 248 -110, 244 -10, 190 95, 92 165, -20 180, -120 138, -192 55,"
                   "-228 -50, -212 -122, -160 -112, -85 -92, -8 -120, 46 -195, 76 -285, 104 -355, 155 -378")
    backed(figure, body[0], 9)
    paste(blade(curve("30 -110, -70 -66, -210 -92", False), 24, 14), body[2])
    beads(curve("-10 -92, -80 -68, -180 -84", False), 7, 6, body[:1])
    for row, count in enumerate((15, 13)):
        with at(10 - 20j, 1 - row * 0.22):
            breast = curve("-165 50, -85 135, 20 160, 125 120, 192 35, 208 -60, 196 -130", False)
            for i in range(count):
                point, heading = along(breast, i / (count - 1))
                with at(point, 1 + row * 0.2, degrees(phase(heading))):
                    paste(snipped(disc(0, 29), SCALLOP, 17, 5), body[1 + row])
                    paste(blade(arc(14, 180, 36), 11, belly=1.5), body[3] if spotted else YELLOW[2 + row])
    for row, (left, right, count) in enumerate(((52 - 190j, 205 - 165j, 8), (80 - 255j, 190 - 235j, 6),
                                                (112 - 325j, 180 - 300j, 5))):
        for i in range(count):
            share = i / (count - 1)
            plume(arc(left + (right - left) * share, lerp(128 - row * 8, 76, share), 140 - row * 8, 16), 20,
                  cape[row][2:], 13, 1.3, cape[row][row % 2])
    for row, (reach, count) in enumerate(((300, 6), (205, 6), (128, 5))):
        for i in range(count):
            plume(arc(75 - 8j, lerp(132, 182, i / (count - 1)), reach * (0.74 + 0.06 * i), 22), 27 - row * 3,
                  wing[row][1:], 15 * (1 - row % 2), 1.7, BLACK if row == 0 else wing[row][0])
    with at(62 - 2j, 0.62):
        (aster if spotted else rosette)(wing[3], YELLOW)
    rooster_head(cape[2])


def peacock_feather(reach: float, width: float, tones: Tones, accent: Tones) -> None:
    spine = arc(0, -90, reach)
    paste(blade(spine, width + 4, 0, 3), BLACK if reach > 300 else tones[0])
    paste(blade(spine, width, 11, 3, 0.98), tones[1])
    paste(blade(spine, width * 0.4, 0, 2, 0.8), tones[2])
    with at(-0.81j * reach, width / 42):
        paste(snipped(disc(0, 30, 1.25), SAW, 11, 6), accent[2])
        paste(disc(4j, 20, 1.2), accent[0])
        eye(8j, 14, [TEAL[2], BLUE[0]])


def peacock() -> None:
    rings = ((392, 43, 15, GREEN), (292, 35, 12, TEAL), (205, 28, 9, LIME))
    for reach, width, count, tones in rings:
        for i in sorted(range(count), key=lambda i: -abs(i - count / 2)):
            with at(0, 1, lerp(-88, 88, i / (count - 1))):
                peacock_feather(reach, width, tones, (ORANGE, YELLOW, PINK, VIOLET)[i * 4 // count])
    backed(snipped(disc(-8j, 122), FRINGE, 17, 16), YELLOW[2])
    paste(snipped(disc(-8j, 100), SCALLOP, 30, 10), ORANGE[2])
    for side in (-1, 1):
        backed(strip([complex(20 * side, 110), complex(26 * side, 178)], 5, 4), ORANGE[1], 4)
        for toe in (30, 90, 150):
            plume(arc(complex(26 * side, 172), toe, 32), 4, ORANGE[1:2])
        for i in range(4):
            plume(arc(complex(36 * side, 10), 90 - side * (72 - i * 17), 128, 24 * side), 18, PINK[1:], 0, 1.5)
    for angle in (-140, -116, -92):
        paste(strip(arc(-2 - 150j, angle, 58), 3, 2), BLACK)
        eye(-2 - 150j + 60 * turn(angle), 13, [BLACK, WHITE, RED[1]])
    backed(corners("28 -154, 72 -136, 28 -128"), ORANGE[2], 5)
    backed(curve("0 -170, 28 -160, 34 -132, 16 -106, 20 -60, 54 0, 64 62, 40 116, 0 134, -42 116, -64 60, -54 0,"
                 "-30 -60, -28 -115, -25 -152"), BLUE[1], 7)
    for row, count in enumerate((2, 3, 4, 3, 2, 1, 1)):
        for i in range(count):
            root = complex((i - (count - 1) / 2) * 27 - row * 0.8, 84 - row * 30)
            paste(blade(arc(root, 90, 42), 14, belly=1.5), BLUE[0])
            paste(blade(arc(root + 4j, 90, 31), 8, belly=1.5), (TEAL[2], BLUE[3])[row % 2])
    paste(blade(arc(-16 - 146j, 6, 46), 12), WHITE)
    paste(disc(9 - 143j, 7), BLACK)


def songbird(tones: Tones, accent: Tones) -> None:
    for i in range(3):
        plume(arc(-35, 172 + i * 20, 92, 18), 11, (accent if i % 2 else tones)[1:3], belly=1.7)
    backed(corners("62 -44, 90 -36, 62 -26"), ORANGE[2], 4)
    backed(curve("44 -58, 66 -42, 62 -8, 42 26, 0 38, -36 22, -58 -6, -20 -8, 14 -22, 24 -48"), tones[1])
    paste(blade(curve("56 -22, 36 14, -22 24", False), 12, 9), tones[3])
    for i in range(4):
        plume(arc(22 + 2j, 188 + i * 20, 84, -14), 11, accent[1:3], belly=1.6)
    eye(48 - 39j, 9, [WHITE, BLACK])


# The villagers and their cottage stand on y = 0.

def face(hair: str) -> None:
    paste(disc(-4j, 27), hair)
    paste(disc(2j, 22, 1.05), SKIN)
    for side in (-1, 1):
        paste(blade(arc(-22j, 90 - 68 * side, 34, 40 * side), 7), hair)
        paste(disc(8 * side, 2.8), BLACK)
        paste(disc(13 * side + 9j, 5), PINK[2])
    paste(blade(arc(-7 + 13j, 32, 15, -80), 2.6), RED[1])


def arm(joints: str) -> None:
    spine = curve(joints, False)
    paste(disc(spine[-1], 8.5), SKIN)
    paste(blade(spine, 15, belly=0.75), WHITE)
    paste(strip(spine[-7:-3], 8, 7), RED[1])
    eye(spine[4], 7, [RED[1], YELLOW[2]])


def boot(ankle: complex, angle: float, colour: str) -> None:
    with at(ankle, 1, angle):
        paste(corners("-11 -36, 11 -36, 8 -4, 27 5, 28 12, 3 12, 0 8, -1 13, -10 13"), colour)
        beads([3 - 34j, 3], 4, 2, [WHITE])


def woman(hues: Sequence[Tones], hair: str, waving: bool) -> None:
    """A dancer in the striped woollen skirt of Łowicz."""
    boot(-18 - 13j, 6, RED[1])
    boot(36 - 22j, -32, RED[1])
    for i, tones in enumerate(hues):
        paste(strip(arc(-14 - 238j, 150 + i * 15, 84, 35), 3, 6), tones[1])
    with at(-152j, 1, -7):
        paste(snipped(disc(88j, 88, 0.3), SCALLOP, 15, 6), WHITE)
        for i in sorted(range(13), key=lambda i: -abs(i - 6)):
            x = i - 6
            spine = curve(f"{x * 3} 0, {x * 10} 36, {x * 13.5} {104 - x * x * 0.55}", False)
            paste(strip(spine, 3, 8.5), hues[i % len(hues)][1 + i % 2])
        paste(strip(curve("-84 68, -45 84, 0 89, 45 84, 84 68", False), 8, 8), BLACK)
        beads(curve("-84 68, -45 84, 0 89, 45 84, 84 68", False), 11, 5, [PINK[2], GREEN[2], WHITE])
        paste(snipped(curve("-16 0, 16 0, 33 60, 0 70, -33 60"), SCALLOP, 11, 4), WHITE)
        with at(42j, 0.19):
            daisy(hues[0], YELLOW)
    arm("-20 -200, -56 -206, -66 -254" if waving else "-20 -200, -58 -178, -24 -154")
    arm("20 -200, 54 -186, 90 -206")
    paste(curve("-24 -208, 0 -212, 24 -208, 24 -180, 17 -150, -17 -150, -24 -180"), hues[1][1])
    paste(box(-20, -156, 40, 8), YELLOW[2])
    paste(snipped(disc(-207j, 19, 0.7), SAW, 8, 4), WHITE)
    beads(curve("-19 -200, 0 -182, 19 -200", False), 6, 4.4, RED[1:2])
    with at(-234j, 1, 8):
        face(hair)
        beads(curve("-30 -4, -20 -24, 0 -31, 20 -24, 30 -4", False), 7, 8, [RED[1], YELLOW[2], hues[2][2]])


def man(coat: Tones, stripes: Tones, arms: Sequence[str], kick: float) -> None:
    for hip, angle in ((-12 - 128j, kick), (14 - 128j, -8.0)):
        with at(hip, 1, angle):
            boot(116j, 0, BROWN[2])
            paste(curve("-18 -10, 18 -10, 23 60, 12 84, -12 84, -23 60"), stripes[1])
            for x, colour in ((-13, GREEN[1]), (0, stripes[3]), (13, RED[0])):
                paste(strip([complex(x * 0.8, 0), complex(x, 78)], 2, 3), colour)
    paste(corners("-27 -208, 27 -208, 23 -158, 44 -112, 8 -118, 0 -140, -8 -118, -44 -112, -23 -158"), coat[1])
    paste(corners("-12 -210, 12 -210, 0 -170"), WHITE)
    paste(snipped(box(-26, -162, 52, 15), SAW, 9, 3), RED[1])
    for side in (-1, 1):
        beads([16 * side - 198j, 11 * side - 164j], 3, 3, YELLOW[2:3])
        beads([14 * side - 126j, 38 * side - 120j], 3, 3, coat[3:])
    for joints in arms:
        arm(joints)
    with at(-232j, 1, -6):
        face(BROWN[1])
        for side in (-1, 1):
            paste(blade(arc(7j, 90 - 70 * side, 19, -60 * side), 3.4), BROWN[0])
        paste(blade(arc(14 - 26j, -55, 52, 50), 9, 7), GREEN[2])
        paste(corners("-20 -46, 20 -46, 23 -22, 38 -20, 38 -14, -38 -14, -38 -20, -23 -22"), coat[1])
        beads([-22 - 27j, 22 - 27j], 5, 4.5, [YELLOW[2], WHITE])


def fiddle() -> None:
    paste(box(-4, -78, 8, 60), BROWN[3])
    paste(disc(-80j, 7), BROWN[2])
    backed(curve("0 -36, 17 -28, 12 -6, 22 14, 14 32, -14 32, -22 14, -12 -6, -17 -28"), ORANGE[1], 3)
    paste(strip([-60j, 22j], 2, 3.5), BROWN[0])
    paste(strip([-44 + 20j, 48 - 12j], 1.6, 1.6), WHITE)


def cottage() -> None:
    for row in range(7):
        paste(box(-178 - row % 2 * 8, -20 - row * 20, 356 + row % 2 * 16, 18), BLUE[2 - row % 2])
    for x in (-112, 112):
        for side in (-1, 1):
            paste(box(x + side * 42 - 13, -108, 26, 68), GREEN[1])
            beads([x + side * 42 - 106j, x + side * 42 - 42j], 3, 6, [WHITE, PINK[2]])
        paste(box(x - 29, -110, 58, 72), WHITE)
        for pane in range(4):
            paste(box(x - 24 + pane % 2 * 26, -105 + pane // 2 * 33, 22, 29), YELLOW[1 + pane // 2])
        beads([x - 34 - 34j, x + 34 - 34j], 5, 9, [RED[1], GREEN[2]])
    paste(snipped(box(-38, -116, 76, 118), SCALLOP, 13, 5), WHITE)
    paste(box(-28, -106, 56, 106), RED[1])
    with at(-60j, 0.24):
        tulip(YELLOW, TEAL)
    paste(box(52, -282, 32, 50), RED[1])
    paste(box(46, -288, 44, 11), WHITE)
    for row in range(4):
        top, half = -162 - row * 30, 196 - row * 25
        thatch = corners(f"{-half} {top}, {half} {top}")
        thatch += [complex((half + 18) * (1 - i / 26), top + 42 - i % 2 * 15) for i in range(53)]
        paste(thatch, (YELLOW[0], YELLOW[2], ORANGE[1], YELLOW[1])[row])
    with at(-196j, 0.3):
        aster(RED, TEAL)


def goose() -> None:
    for x in (-8, 10):
        paste(corners(f"{x} -30, {x + 5} -30, {x + 5} -6, {x + 18} 0, {x} 0"), ORANGE[1])
    paste(corners("40 -116, 64 -106, 40 -101"), ORANGE[1])
    paste(curve("32 -122, 44 -112, 34 -96, 42 -58, 26 -28, -14 -24, -42 -44, -54 -74, -20 -64, 16 -68, 18 -104"), WHITE)
    paste(blade(arc(22 - 48j, 168, 62, 40), 13, 9), BLUE[2])
    paste(disc(33 - 111j, 3), BLACK)


def village() -> None:
    ground = HEIGHT - 44
    with at(complex(330, ground)):
        cottage()
    dancers = ((680, (PINK, GREEN, YELLOW, BLUE), BROWN[2]), (1112, (RED, BLUE, YELLOW, GREEN, ORANGE), YELLOW[1]),
               (1708, (VIOLET, PINK, TEAL, LIME), BROWN[1]))
    for i, (x, hues, hair) in enumerate(dancers):
        with at(complex(x, ground), flip=i == 2):
            woman(hues, hair, waving=i != 1)
        with at(complex(x + (-178 if i == 2 else 178), ground), flip=i != 2):
            spare = "-24 -200, -60 -212, -72 -258" if i == 1 else "-24 -200, -62 -180, -28 -156"
            man((BLUE, GREEN, TEAL)[i], (ORANGE, YELLOW, RED)[i], [spare, "24 -200, 56 -186, 88 -206"], (30, 46, 14)[i])
    with at(complex(1950, ground), flip=True):
        man(VIOLET, LIME, ["24 -200, 56 -176, 92 -208", "-24 -200, -30 -160, 28 -160"], 8)
        with at(46 - 198j, 0.8, 76):
            fiddle()
    for x, scale in ((2085, 1.25), (2205, 0.85)):
        with at(complex(x, ground), scale, flip=True):
            goose()
    for x, y, tones in ((90, 1340, YELLOW), (2300, 1345, ORANGE)):
        with underneath():
            paste(strip([complex(x, ground), complex(x, y)], 4, 3), GREEN[1])
            for angle, height in ((-130, 8), (-50, 40), (-135, 85), (-45, 105)):
                paste(blade(arc(complex(x, ground - height), angle, 58), 13, 11), GREEN[1 + height % 2])
        with at(complex(x, y), 0.56):
            aster(tones, BROWN)


# The tree and what grows around it

def lace_star(tones: Tones, accent: Tones, paper: str) -> None:
    """A round cut-out, 200 units in radius, with a wreath of flowers on it."""
    paste(snipped(disc(0, 206), SCALLOP, 40, 17), BLACK)
    for i in range(32):
        paste(blade(arc(176 * turn((i + 0.5) * 11.25 - 90), (i + 0.5) * 11.25 - 90, 22), 6), paper)
    for i in range(8):
        with at(0, 1, i * 45 + 22.5):
            plume(arc(-70j, -90, 100), 17, GREEN[1:], 11, 1.4)
        with at(0, 1, i * 45), at(-128j, 0.42):
            (tulip if i % 2 else peony)(accent if i % 2 else tones, YELLOW)
    with at(0, 0.84):
        rosette(tones, accent)


def vase() -> None:
    for flip in (False, True):
        with at(0, flip=flip):
            backed(strip(curve("50 -132, 100 -150, 124 -112, 96 -72, 62 -62", False), 7, 5), YELLOW[1])
    backed(curve("-62 -158, -62 -158, 62 -158, 62 -158, 48 -130, 86 -88, 72 -40, 36 -18, 62 0, 62 0, -62 0, -62 0,"
                 "-36 -18, -72 -40, -86 -88, -48 -130"), BLUE[1], 7)
    paste(snipped(box(-58, -156, 116, 20), SAW, 14, 6), YELLOW[2])
    beads([-50 - 8j, 50 - 8j], 6, 5, [WHITE])
    for side in (-1, 1):
        for angle in (62, 104):
            paste(blade(arc(-76j, -90 + side * angle, 76), 12, 9, 1.8), TEAL[2])
    with at(-76j, 0.43):
        aster(RED, YELLOW)


def tree() -> list[Outline]:
    """Pastes the tree of life and returns its branches."""
    branches = [corners("1200 1090, 1200 630")]
    limbs = ("0 1080, 50 1020, 130 1010, 196 1062", "0 1000, 90 930, 190 890",
             "0 760, 70 740, 150 706", "0 640, 60 616, 130 612, 190 570",
             "190 570, 280 480, 410 380, 456 170", "410 380, 520 366, 630 300, 660 120")
    for side in (-1, 1):
        branches += [[1200 + side * p.real + 1j * p.imag for p in curve(limb, False)] for limb in limbs]
    with underneath():
        for branch in branches:
            paste(strip(branch, 8, 7), BLACK)
            paste(disc(branch[-1], 7), BLACK)
    with at(1200 + 1208j):
        vase()
    blooms = ((1200, 830, 1.42, 0, rosette, RED, YELLOW), (1200, 1004, 0.5, 0, aster, YELLOW, PINK),
              (988, 868, 0.8, -55, peony, VIOLET, YELLOW), (1412, 868, 0.8, 55, peony, ORANGE, BLUE),
              (985, 1105, 0.8, 0, aster, BLUE, YELLOW), (1415, 1105, 0.8, 0, rosette, PINK, LIME),
              (1020, 682, 0.72, -50, tulip, PINK, YELLOW), (1380, 682, 0.72, 50, carnation, RED, YELLOW),
              (748, 150, 0.98, -10, peony, RED, YELLOW), (1652, 150, 0.98, 10, aster, VIOLET, YELLOW),
              (548, 128, 0.76, -20, carnation, PINK, YELLOW), (1852, 128, 0.76, 20, tulip, PINK, BLUE))
    for x, y, scale, angle, flower, tones, accent in blooms:
        with at(complex(x, y), scale, angle):
            flower(tones, accent)
    for x, y, tones, accent in ((668, 318, BLUE, YELLOW), (1732, 318, RED, YELLOW)):
        with at(complex(x, y), 0.9, flip=x > 1200):
            songbird(tones, accent)
    return branches


def open_spots(radius: float, margin: float) -> Iterator[complex]:
    """Places, in random order, where a flower fits."""
    spots = [complex(x, y) for x in range(40, WIDTH - 30, 9) for y in range(40, HEIGHT - 30, 9)]
    shuffle(spots)
    probes = [0, *((radius + margin) * turn(angle) for angle in range(0, 360, 45))]
    for spot in spots:
        if not any((round((spot + p).real / CELL), round((spot + p).imag / CELL)) in covered for p in probes):
            if has_room(disc(spot, radius + margin), 0.01):
                yield spot


def leaves(roots: list[tuple[complex, float]], size: float) -> None:
    """Grows a leaf from each root that has room for one."""
    for root, angle in roots:
        spine = arc(root, angle, size, uniform(-35, 35))
        if has_room(blade(spine[4:], size * 0.2 + 2), 0.1):
            tones = choice([LIME, GREEN] if root.real < uniform(900, 1900) else [GREEN, TEAL])
            with underneath():
                paste(blade(spine, size * 0.24, 13 if size > 60 else 0, 0.95), tones[size < 80])
                paste(blade(spine[2:], size * 0.1, reach=0.8), tones[1 + (size < 80)])


def garden(branches: list[Outline]) -> None:
    """Fills the gaps with flowers and leaves, largest first."""
    roots = [(point, degrees(phase(heading)) + side * 50) for branch in branches for side in (-1, 1)
             for point, heading in (along(branch, i / 14) for i in range(15))]
    for radius, margin, sizes in ((64, 10, (105,)), (48, 14, (88, 72)), (34, 14, (66, 54)), (22, 14, (46,))):
        for spot in open_spots(radius, margin):
            if spot.imag > FRIEZE and (radius > 40 or not has_room(disc(spot, radius + 22))):
                continue
            with at(spot, radius / 100, uniform(-35, 35)):
                choice([rosette, aster, peony, tulip, carnation] if radius > 30 else [daisy])(*hues_at(spot))
            roots += [(spot + radius * 0.8 * turn(angle), angle) for angle in range(randint(0, 20), 360, 20)]
        shuffle(roots)
        for size in sizes:
            leaves(roots, size)
    for spot in open_spots(9, 10):
        tones = hues_at(spot)[0]
        paste(snipped(disc(spot, 12), SAW, 12, 6) if spot.imag > FRIEZE else disc(spot, 8), tones[1])


def ribbon(start: complex, end: complex) -> None:
    """A black band with a woven stripe of bright teeth."""
    length = abs(end - start)
    with at(start, 1, degrees(phase(end - start))):
        paste(box(0, -18, length, 36), BLACK)
        x = 0.0
        while x < length:
            tones = RAINBOW[int(x / 150 + start.imag / 200 + random() * 1.6) % len(RAINBOW)]
            half = uniform(19, 27)
            paste(disc(x + half - 15j, 16), BLACK)
            paste(disc(x + half + 15j, 16), BLACK)
            paste([x, x + half - 19j, x + 2 * half, x + half + 19j], tones[1])
            paste(choice([disc(x + half, 7), blade(arc(x + half - 13, 0, 26), 6)]), choice(tones[2:]))
            x += 2 * half


def backdrop() -> None:
    """Sheets of tinted paper, and the black one that carries the village."""
    paste(box(-40, -40, WIDTH + 80, HEIGHT + 80), CREAM, solid=False)
    for centre, outer, inner in ((520 + 800j, "#f5cf7c", "#fbe9c0"), (1880 + 800j, "#f1bcac", "#fae2d0")):
        paste(snipped(disc(centre, 690), SCALLOP, 60, 18), outer, solid=False)
        paste(snipped(disc(centre + (1200 - centre.real) / 6, 430), SCALLOP, 60, 18), inner, solid=False)
    paste(box(-40, FRIEZE, WIDTH + 80, HEIGHT), BLACK, solid=False)


def glue() -> None:
    """Paints every piece over its own thin shadow."""
    for outline, colour in pieces:
        lift = min(1, length_of(outline) / 160)
        shadow = straight([(point.real + 2 * lift, point.imag + 2.8 * lift) for point in outline]) + "Z"
        path(shadow, "#2a140c", fill_opacity=0.3, stroke="#2a140c", stroke_opacity=0.11, stroke_width=4 * lift)
        path(straight([(point.real, point.imag) for point in outline]) + "Z", colour)


def fibres() -> None:
    for _ in range(3000):
        hair = arc(complex(uniform(0, WIDTH), uniform(0, HEIGHT)), uniform(0, 360), uniform(10, 34), uniform(-90, 90))
        stroke(straight([(p.real, p.imag) for p in hair[::6]]), choice([WHITE, BROWN[1]]), 1.2, stroke_opacity=0.07)


def main() -> None:
    seed(11)
    for start, end in (corners("0 14, 2400 14"), corners("14 0, 14 1600"), corners("2386 0, 2386 1600"),
                       corners("0 1584, 2400 1584"), (FRIEZE * 1j, WIDTH + FRIEZE * 1j)):
        ribbon(start, end)
    for x in (16, WIDTH - 16):
        for y, tones in ((16, RED), (FRIEZE, YELLOW), (HEIGHT - 16, BLUE)):
            with at(complex(x, y), 0.4):
                daisy(tones if x < 100 else PINK, ORANGE)
    with at(238 + 226j, 0.9):
        lace_star(ORANGE, RED, YELLOW[3])
    with at(2162 + 226j, 0.9, 20):
        lace_star(BLUE, PINK, BLUE[3])
    branches = tree()
    with at(1200 + 444j):
        peacock()
    with at(640 + 882j, 0.92):
        rooster(RED, (RED, ORANGE, YELLOW), (GREEN, TEAL, YELLOW, PINK), (RED, ORANGE, GREEN, YELLOW, PINK), False)
    with at(1760 + 882j, 0.92, flip=True):
        rooster(BLUE, (TEAL, BLUE, LIME), (PINK, ORANGE, YELLOW, VIOLET), (BLUE, VIOLET, TEAL, PINK), True)
    village()
    garden(branches)
    with underneath():
        backdrop()
    with group(filter=effect('<feGaussianBlur stdDeviation="0.8"/>')):
        glue()
        fibres()
    finish()


main()
