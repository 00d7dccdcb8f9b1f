"""A patchwork and appliqué quilt: a woodland from spring to winter, in a border of sampler blocks.

Points are complex numbers, so multiplying by `turn(degrees)` rotates them. Every seam is also drawn into a height
map, which is lit at the end to make the cloth puff up.
"""

from cmath import phase, rect as from_polar
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from math import degrees, pi, radians, sin
from random import choice, randint, random, sample, seed, shuffle, uniform

from drawing import HEIGHT, WIDTH, define, effect, finish, group, lerp, mix, path, ramp, rect, straight, stroke

Outline = list[complex]
Colours = Sequence[str]

CREAM, WHITE, INK, BARK = "#f8ecd0", "#fdf9f0", "#2a1c28", "#6b402a"
RED, ORANGE, GOLD, PINK = "#cc2f36", "#ea6f1e", "#f5bb30", "#f08cae"
GREEN, LEAF, TEAL, BLUE, NAVY, PLUM = "#2c7a44", "#7db843", "#1c9498", "#3f7fcc", "#23306a", "#7d3470"
BLOCK = 200

frames: list[Callable[[complex], complex]] = [lambda point: point]
relief: list[tuple[str, str, float]] = []


# Outlines

def turn(angle: float) -> complex:
    return from_polar(1, radians(angle))


def corners(text: str) -> Outline:
    """Reads points written as "x y, x y"."""
    return [complex(*map(float, pair.split())) for pair in text.split(",")]


def curve(text: str, closed: bool = True) -> Outline:
    """A Catmull-Rom curve through the points. A point marked with "!" is a sharp corner."""
    knots = [point for pair in text.split(",") for point in corners(pair.replace("!", "")) * (1 + pair.count("!"))]
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    result = [b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
              for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]) if b != c
              for t in (i / 8 for i in range(8))]
    return result if closed else result + knots[-1:]


def disc(centre: complex, radius: float, squash: float = 1, lobes: int = 0, depth: float = 0.14) -> Outline:
    count = lobes * 10 or int(14 + radius / 2)
    rim = (radius * turn(360 * i / count - 90) * (1 + depth * (abs(sin(pi * i / 10)) - 1) * (lobes > 0))
           for i in range(count))
    return [centre + complex(point.real, point.imag * squash) for point in rim]


def star(centre: complex, radius: float, tips: int = 5, waist: float = 0.5) -> Outline:
    return [centre + radius * (waist if i % 2 else 1) * turn(180 * i / tips - 90) for i in range(2 * tips)]


def box(x: float, y: float, width: float, height: float) -> Outline:
    return [complex(x, y), complex(x + width, y), complex(x + width, y + height), complex(x, y + height)]


def petal(root: complex, angle: float, length: float, width: float, belly: float = 1) -> Outline:
    side = [complex(length * i / 12, width * abs(sin(pi * (i / 12) ** belly)) ** 0.8) for i in range(13)]
    return [root + point * turn(angle) for point in side + [point.conjugate() for point in side[-2:0:-1]]]


def walk(line: Outline, pitch: float) -> Iterator[tuple[complex, complex]]:
    """Points `pitch` apart along a line, each with the direction there."""
    ahead = pitch / 2
    for a, b in zip(line, line[1:]):
        while ahead < abs(b - a):
            yield a + (b - a) * ahead / abs(b - a), (b - a) / abs(b - a)
            ahead += pitch
        ahead -= abs(b - a)


def bough(text: str, start: float, end: float) -> Outline:
    """A curved strip whose half width runs from `start` to `end`."""
    spine = list(walk(curve(text, False), 5))
    ribs = [(point, 1j * heading * lerp(start, end, i / len(spine))) for i, (point, heading) in enumerate(spine)]
    return [point - rib for point, rib in ribs] + [point + rib for point, rib in ribs[::-1]]


def data(line: Outline, shift: complex = 0) -> str:
    commands: str = straight([((point + shift).real, (point + shift).imag) for point in line])
    return commands


def scatter(radius: float) -> complex:
    return complex(uniform(-radius, radius), uniform(-radius, radius))


@contextmanager
def at(origin: complex, scale: float = 1, angle: float = 0, flip: bool = False) -> Iterator[None]:
    outer, factor = frames[-1], scale * turn(angle)
    frames.append(lambda point: outer(origin + factor * (-point.conjugate() if flip else point)))
    yield
    frames.pop()


def on_quilt(line: Outline) -> Outline:
    return [frames[-1](point) for point in line]


# Each print fills a tile 40 units square, in two inks.

def dab(outline: Outline, ink: str) -> str:
    return f'<path d="{data(outline)}Z" fill="{ink}"/>'


def rule(commands: str, ink: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{commands}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-opacity="{opacity}"/>'


def calico(ink: str, accent: str) -> str:
    return (dab(disc(11 + 11j, 9, lobes=5, depth=0.5), ink) + dab(disc(11 + 11j, 2.6), accent)
            + dab(petal(27 + 35j, -110, 14, 3), accent) + dab(petal(27 + 35j, -35, 13, 3), accent)
            + dab(disc(31 + 9j, 2), ink) + dab(disc(9 + 31j, 2), ink))


def sprigs(ink: str, accent: str) -> str:
    return "".join(dab(petal(root, angle + spread, 13, 3), ink) + dab(disc(root, 2.2), accent)
                   for root, angle in ((12 + 17j, -90), (28 + 24j, 90)) for spread in (-50, 0, 50))


def paisley(ink: str, accent: str) -> str:
    return (dab(curve("16 35, 6 25, 12 13, 22 9, 24 2!, 31 14, 28 29"), ink) + dab(disc(17 + 24j, 5), accent)
            + dab(disc(5 + 5j, 2.5), ink) + dab(disc(36 + 35j, 2.5), ink))


PRINTS: dict[str, Callable[[str, str], str]] = {
    "calico": calico, "sprigs": sprigs, "paisley": paisley,
    "dots": lambda ink, _: dab(disc(10 + 10j, 5), ink) + dab(disc(30 + 30j, 5), ink),
    "pins": lambda ink, _: "".join(dab(disc(p, 2.4), ink) for p in corners("5 5, 25 9, 14 20, 34 24, 6 32, 23 35")),
    "gingham": lambda ink, _: rule("M10 0v40M30 0v40", ink, 10, 0.42) + rule("M0 10h40M0 30h40", ink, 10, 0.42),
    "tartan": lambda ink, accent: (rule("M12 0v40", accent, 16, 0.45) + rule("M0 12h40", accent, 16, 0.45)
                                   + rule("M31 0v40M0 31h40", ink, 2.2, 0.8)),
    "ticking": lambda ink, accent: rule("M10 0v40", ink, 8, 0.8) + rule("M25 0v40M35 0v40", accent, 2.4),
    "chevron": lambda ink, _: rule("M0 5l10 10 10-10 10 10 10-10M0 25l10 10 10-10 10 10 10-10", ink, 3.5, 0.8),
    "rings": lambda ink, accent: (rule(data(disc(20 + 20j, 11)) + "Z", ink, 3) + dab(disc(20 + 20j, 4), accent)
                                  + dab(disc(3 + 3j, 2.6), ink)),
    "scales": lambda ink, _: rule("M0 0a20 20 0 0 0 40 0M-20 20a20 20 0 0 0 40 0a20 20 0 0 0 40 0", ink, 3, 0.8),
    "stars": lambda ink, _: dab(star(11 + 11j, 7), ink) + dab(star(30 + 30j, 5), ink) + dab(disc(31 + 9j, 1.6), ink),
    "trellis": lambda ink, accent: rule("M0 0l40 40M40 0L0 40", ink, 2.2) + dab(star(20 + 20j, 8, 4), accent),
    "vine": lambda ink, accent: (rule("M20 0q10 10 0 20t0 20", ink, 2) + dab(petal(24 + 14j, -30, 15, 4), ink)
                                 + dab(petal(16 + 34j, -150, 15, 4), ink) + dab(disc(8 + 10j, 3.2), accent)),
}


def cloth(colour: str, kind: str = "", contrast: float = 0.42, ink: str = "") -> str:
    """A new length of printed cloth. Unless an ink is given, it is printed tone on tone."""
    brightness = sum(int(colour[i:i + 2], 16) for i in (1, 3, 5)) / 765
    dark = mix(colour, "#38204a" if brightness < 0.8 else BLUE if colour[5:] > colour[1:3] else "#a85838", contrast)
    light = mix(colour, WHITE, contrast * 1.45)
    inks = (ink or dark, dark) if brightness > 0.8 else (ink or light, mix(dark, colour, 0.25))
    tile = f'<rect x="-1" y="-1" width="42" height="42" fill="{colour}"/>' + PRINTS[kind or choice([*PRINTS])](*inks)
    size, grain = randint(34, 52), choice([0, 45, 90]) + randint(-6, 6)
    paint: str = define("pattern", tile, x=randint(0, 40), width=size, height=size, viewBox="0 0 40 40",
                        patternUnits="userSpaceOnUse", patternTransform=f"rotate({grain})")
    return paint


def dyed(colour: str, spread: float = 0.16) -> str:
    shade: str = mix(colour, choice([WHITE, CREAM, INK, TEAL, GOLD]), uniform(0, spread))
    return shade


# Needlework

def thread(stitches: Sequence[Outline], colour: str, width: float = 2.6) -> None:
    """Stitches, given in the quilt's own coordinates, with their shadows."""
    stroke("".join(data(stitch, 0.8 + 1.3j) for stitch in stitches), INK, width + 0.6, stroke_opacity=0.35)
    stroke("".join(map(data, stitches)), colour, width)


def running(line: Outline, colour: str, inset: float = 0) -> None:
    thread([[point + heading * complex(end, inset) + scatter(0.6) for end in (-3.6, 3.6)]
            for point, heading in walk(line, 14)], colour, 2.3)


def blanket(line: Outline, colour: str) -> None:
    feet = list(walk(line, 12))
    thread([[last, point, point + heading * complex(uniform(-1, 1), uniform(7, 9.5))]
            for (last, _), (point, heading) in zip(feet[:1] + feet, feet)], colour, 2.3)


def pucker(line: Outline) -> None:
    """Dents the short creases that gather along a seam."""
    creases = (data([point, point + heading * complex(uniform(-6, 6), choice([-1, 1]) * uniform(10, 27))])
               for point, heading in walk(line, 15) if random() < 0.55)
    relief.append(("".join(creases), "none", 1.5))


def patch(outline: Outline, fill: str, stitch: Callable[[Outline, str], None] | None = None, yarn: str = CREAM,
          raised: bool = True) -> None:
    """Sews on a piece of cloth. A raised piece is appliqué; the others are pieced edge to edge."""
    loop = on_quilt(outline + outline[:1])
    if sum((a.conjugate() * b).imag for a, b in zip(loop, loop[1:])) < 0:
        loop.reverse()
    if raised:
        path(data(loop, 1.5 + 2.5j), INK, fill_opacity=0.3, stroke=INK, stroke_opacity=0.16, stroke_width=6)
    path(data(loop), fill, stroke=INK, stroke_opacity=0.3, stroke_width=1.4)
    if not raised:
        stroke(data(loop), INK, 6, stroke_opacity=0.09)
    relief.append((data(loop), "#fff", 4.5))
    if sum(abs(b - a) for a, b in zip(loop, loop[1:])) > 260:
        pucker(loop)
    if stitch:
        stitch(loop, yarn)


def topstitch(loop: Outline, colour: str) -> None:
    running(loop, colour, 7)


def quilting(line: Outline, colour: str) -> None:
    placed = on_quilt(line)
    relief.append((data(placed), "none", 3))
    running(placed, colour)


def embroider(lines: Sequence[Outline], colour: str, width: float = 3) -> None:
    thread([on_quilt(line) for line in lines], colour, width)


def stem(line: Outline, colour: str, width: float = 3.4) -> None:
    """Stem stitch, which twists like a cord."""
    thread([[point - heading * (6 + 1.4j), point + heading * (6 + 1.4j)] for point, heading in walk(on_quilt(line), 7)],
           colour, width)


def seam_stitch(line: Outline, colour: str) -> None:
    """One of the fancy stitches of a crazy quilt: cross, fly or herringbone."""
    motif = choice([("-5 -6, 5 6", "-5 6, 5 -6"), ("-7 -9, 2 0, -7 9", "2 0, 11 0"), ("-11 -7, 3 7", "-2 7, 12 -7")])
    embroider([[point + heading * step for step in corners(part)] for point, heading in walk(line, 19)
               for part in motif], colour, 2.5)


def knot(centre: complex, colour: str, size: float = 7) -> None:
    embroider([[centre, centre + 0.3]], colour, size)


def lazy_daisy(centre: complex, radius: float, colour: str) -> None:
    start = uniform(0, 60)
    embroider([petal(centre, start + i * 60, radius, radius / 5.5, 1.7) + [centre] for i in range(6)], colour)
    knot(centre, GOLD if colour != GOLD else BARK, 8)


def button(centre: complex, radius: float, colour: str, yarn: str = CREAM) -> None:
    middle, edge = on_quilt([centre, centre + radius])
    size = abs(edge - middle)
    path(data(disc(middle, size + 1), 2 + 3j), INK, fill_opacity=0.45)
    path(data(disc(middle, size)), colour)
    path(data(disc(middle, size * 0.72)), mix(colour, INK, 0.35))
    path(data(disc(middle + size * (0.05 + 0.07j), size * 0.66)), mix(colour, WHITE, 0.08))
    stroke(data([middle + size * 0.85 * turn(a) for a in range(190, 270, 10)]), WHITE, size / 8, stroke_opacity=0.75)
    holes = [middle + size * 0.32 * turn(size * 17 + middle.real + i * 90) for i in range(4)]
    for hole in holes:
        path(data(disc(hole, size * 0.13)), INK)
    stroke(data(holes[::2]) + data(holes[1::2]), yarn, size / 8)
    relief.append((data(disc(middle, size + 2)), "#fff", 2))


def rickrack(line: Outline, colour: str, width: float = 9) -> None:
    wave = [point + heading * 1j * width * 0.6 * sin(i * pi / 4)
            for i, (point, heading) in enumerate(walk(on_quilt(line), width * 0.42))]
    stroke(data(wave, 1.5 + 2.5j), INK, width + 2, stroke_opacity=0.4)
    stroke(data(wave), colour, width)
    stroke(data(wave), mix(colour, INK, 0.3), width - 2, stroke_dasharray="1.2 3", stroke_linecap="butt",
           stroke_opacity=0.5)


# The landscape runs from spring on the left to winter on the right.

SKY_HIGH = ("#7fd0d0", "#74c4dc", "#4aa2e0", "#64a8e8", "#d8709c", "#5a3c8c", "#232c6c", "#1a2458")
SKY_LOW = ("#fbe6b4", "#d4eed8", "#b4e2f0", "#d8ecf4", "#fdc070", "#dc7c88", "#5c62b0", "#3a58a4")
FIELDS = (("#a4cf68", "#c8dc72", "#6cb86c", "#8cc888"), ("#3c9448", "#68ac38", "#248060", "#dcc040"),
          ("#dca432", "#7c3858", "#8c8a30", "#5e6a34"), ("#eef2f8", "#c4d8f0", "#dcdcf4", "#a4c4e8"))


def sky() -> None:
    """Diamonds set on point, under quilted gusts of wind."""
    for row in range(11):
        for column in range(15):
            centre = complex(200 + column * 144 + row % 2 * 72, 200 + row * 72)
            share = (centre.real - 200 + uniform(-70, 70)) / 2000
            colour = mix(ramp(SKY_HIGH, share), ramp(SKY_LOW, share), (row - 1 + uniform(-1, 1)) / 7)
            kind = choice(["stars", "pins", "stars", "trellis", "rings"]) if share > 0.74 else ""
            patch(star(centre, 72, 2, 1), cloth(dyed(colour, 0.1), kind, 0.3), raised=False)
    for centre in corners("760 470, 1290 470, 300 720, 1400 290"):
        quilting([centre + (6 + i * 0.9) * turn(i * 12) for i in range(62)], WHITE)


def ridge(row: int, x: float) -> complex:
    return complex(x, 790 + row * 128 + (46 - row * 4) * sin(x / (170 + row * 22) + row * 2.3) + 14 * sin(x / 83 + row))


def hill(row: int) -> None:
    """A strip of fields, each cut from another cloth."""
    left, lean = 120.0, 0.0
    while left < WIDTH - BLOCK:
        right, next_lean = left + uniform(130, 210), uniform(-70, 70)
        season = min(3, max(0, int(((left + right) / 2 - 230 + row * 16) / 510)))
        colour = FIELDS[season][(row + int(left / 160)) % 4]
        ink = choice(((WHITE, "#fbf0a0"), ("#f4e880", "#c8ec98"), ("#f8c868", "#f0a050"), ("#6890d0", WHITE))[season])
        fabric = cloth(dyed(colour, 0.1), contrast=0.36, ink=mix(ink, colour, 0.2))
        top = [ridge(row, lerp(left, right, i / 16)) for i in range(17)]
        patch([*top, top[-1] + next_lean + 260j, top[0] + lean + 260j], fabric, raised=False)
        seam_stitch([top[0], top[0] + lean + 260j], (WHITE, CREAM, GOLD, BLUE)[season])
        left, lean = right, next_lean
    crest = [ridge(row, x) for x in range(180, WIDTH - 170, 10)]
    stroke(data(crest, -3j), INK, 5, stroke_opacity=0.2)
    blanket(crest, CREAM if row else WHITE)
    quilting([point + 48j for point in crest], CREAM)


def sun_and_moon() -> None:
    with at(1010 + 372j):
        for i in range(16):
            with at(0, 1, i * 22.5):
                patch(corners(f"-22 -70, 0 {-148 + i % 2 * 24}, 22 -70"), cloth((GOLD, ORANGE)[i % 2]))
        patch(disc(0, 82), cloth("#fbd040", "dots"), blanket, RED)
        patch(disc(0, 48, lobes=10), cloth("#f79a28", "pins"), topstitch)
        button(0, 21, RED)
    with at(1790 + 325j, 1, -18):
        patch(curve("22 -78!, -40 -62, -68 0, -40 62, 22 78, 62 52!, 8 44, -16 0, -6 -46"), cloth("#fbe9a4", "paisley"),
              blanket, ORANGE)
    for centre in corners("1890 268, 1660 262, 1700 520, 2030 262"):
        patch(star(centre, uniform(24, 32)), cloth(GOLD, "pins"))
        knot(centre, WHITE)
    for centre, scale in ((760 + 320j, 0.9), (1270 + 345j, 1.0)):
        with at(centre, scale, flip=scale == 1):
            patch(curve("-96 32, -112 4, -76 -16!, -56 -50, -14 -44!, 24 -66, 64 -26!, 104 -14, 104 26, 10 36"),
                  cloth("#f6f8fd", contrast=0.22), blanket, BLUE)


def leaf(root: complex, angle: float, length: float, colour: str) -> None:
    patch(petal(root, angle, length, length * 0.28, 0.9), cloth(dyed(colour), contrast=0.3))
    running(on_quilt([root, root + length * 0.9 * turn(angle)]), mix(colour, INK, 0.55))


def flower(centre: complex, radius: float, colour: str, middle: str) -> None:
    petals = disc(centre, radius, lobes=randint(5, 7), depth=0.36)
    patch(petals, cloth(colour, choice(["pins", "dots", "gingham"]), 0.3))
    embroider([[centre, centre + radius * 0.66 * turn(a)] for a in range(0, 360, 40)], mix(colour, PLUM, 0.5), 2)
    button(centre, radius * 0.38, middle)


def trunk(colour: str) -> None:
    """A tree's wood, 400 units from the ground to the middle of the crown."""
    for limb in ("0 -160, -60 -250, -130 -330", "0 -190, 60 -260, 120 -360"):
        patch(bough(limb, 17, 7), cloth(colour, "ticking", 0.2), topstitch)
    patch(curve("-62 0!, -32 -50, -26 -200, -12 -400!, 10 -400!, 26 -200, 34 -50, 66 0!, 0 -6"),
          cloth(colour, "chevron", 0.25), blanket, GOLD)


def crown(colours: Colours) -> None:
    for i, centre in enumerate(corners("-96 -490, 90 -496, 0 -545, -140 -385, 140 -390, 0 -400")):
        patch(disc(centre, uniform(94, 106), 0.92, 9), cloth(colours[i % len(colours)]), blanket,
              mix(colours[0], INK, 0.3) if i % 2 else CREAM)


def spots_in_crown(count: int) -> Outline:
    return [-445j + complex(p.real, p.imag * 0.72) + scatter(8)
            for p in (205 * ((i + 0.5) / count) ** 0.5 * turn(i * 137.5) for i in range(count))]


def blossom_tree() -> None:
    trunk("#7a4a3a")
    crown(["#e86c9c", "#f7b4c8", "#f490b4", "#f9c8d4", "#d8588c", "#f4a0bc"])
    for i, centre in enumerate(spots_in_crown(24)):
        if i % 3 == 2:
            lazy_daisy(centre, 20, WHITE)
        else:
            leaf(centre, uniform(0, 360), 52, LEAF)
            flower(centre, uniform(22, 30), choice([WHITE, WHITE, "#d43878"]), GOLD)


def apple_tree() -> None:
    trunk(BARK)
    crown(["#1f6c44", "#58a83c", "#368c44", "#7cbc48", "#237c58", "#48a050"])
    for centre in spots_in_crown(15):
        leaf(centre - 16j, uniform(-150, -30), 52, "#b4d858")
        button(centre, uniform(21, 26), choice([RED, RED, "#e8542c"]))


def autumn_tree() -> None:
    trunk("#54302c")
    crown(["#a82c2c", "#c8501e", "#e08420", "#8c2c44", "#b83828", "#d4641c"])
    for centre in spots_in_crown(30):
        leaf(centre, degrees(phase(centre + 340j)) + uniform(-35, 35), uniform(56, 72),
             choice([GOLD, GOLD, ORANGE, "#f8d468", RED, "#a8a030"]))


def fir(colour: str, snowy: bool) -> None:
    patch(box(-13, -40, 26, 40), cloth(BARK))
    for tier in range(3):
        half, hem = 88 - tier * 20, -32 - tier * 62
        patch(curve(f"0 {hem - 112}!, {half} {hem}!, 0 {hem + 8}, {-half} {hem}!"), cloth(dyed(colour, 0.25)),
              topstitch)
        if snowy:
            rickrack(curve(f"{-half} {hem}, 0 {hem + 7}, {half} {hem}", False), WHITE, 8)


def bare_tree() -> None:
    limbs = (("2150 820, 2040 790, 1900 792, 1780 756", 26), ("2130 560, 2090 440, 2010 370, 1930 366", 16),
             ("2070 420, 2085 350, 2075 290", 9), ("1860 784, 1810 812, 1760 816", 8))
    for limb, width in limbs[::-1]:
        patch(bough(limb, width, 7), cloth("#8a5c40", "ticking", 0.2))
        running(curve(limb, False), CREAM)
    patch(curve("2064 1092!, 2104 1020, 2098 800, 2108 580, 2150 360, 2180 190!, 2220 190!, 2220 1096!, 2150 1078"),
          cloth("#7c5440", "chevron", 0.25), blanket, WHITE)
    patch(disc(2160 + 900j, 27, 1.6), cloth("#382428", "rings", 0.15), blanket, GOLD)
    for centre in corners("1775 745, 1792 734, 1758 826, 1776 834, 1925 378, 1944 386, 1938 352, 2068 300"):
        button(centre, 10, RED)


def snowflake(centre: complex, radius: float, colour: str) -> None:
    arm = ("0 0, 1 0", "0.82 0.24, 0.56 0, 0.82 -0.24")
    embroider([[centre + radius * point * turn(angle + centre.real) for point in corners(part)]
               for angle in range(0, 360, 60) for part in arm], colour, 2.6)


def cottage() -> None:
    patch(box(70, -352, 48, 110), cloth("#a8483a", "tartan"), topstitch)
    patch(box(-165, -190, 330, 190), cloth("#fbecc8", "sprigs", 0.4), blanket, BARK)
    patch(curve("-135 -310!, 0 -304, 135 -310!, 200 -172!, 0 -168, -200 -172!"), cloth(RED, "scales"), blanket)
    rickrack(curve("-198 -172, 0 -168, 198 -172", False), WHITE)
    rickrack(curve("-135 -310, 0 -304, 135 -310", False), GOLD)
    patch(corners("-52 -200, -52 -246, 0 -290, 52 -246, 52 -200"), cloth(CREAM, "ticking", 0.25), topstitch, RED)
    button(-236j, 23, BLUE)
    patch(curve("-38 0!, -38 -90, 0 -132, 38 -90, 38 0!"), cloth(TEAL, "ticking"), blanket, NAVY)
    button(19 - 56j, 9, GOLD)
    for x in (-102, 102):
        patch(box(x - 36, -136, 72, 76), cloth("#fcd454", "pins"))
        for flip in (False, True):
            with at(x, flip=flip):
                patch(curve("-36 -136!, -2 -136!, -14 -104, -36 -76!"), cloth(BLUE, "gingham", ink=WHITE))
        stem(box(x - 36, -136, 72, 76) + [x - 36 - 136j], BARK)
        stem([x - 136j, x - 60j], BARK)
        patch(box(x - 44, -58, 88, 22), cloth(GREEN))
        for offset in (-30, 0, 30):
            lazy_daisy(x + offset - 58j, 14, RED)
    stem(curve("94 -356, 84 -390, 112 -416, 140 -402, 124 -388, 116 -420, 150 -456", False), WHITE, 4.5)


def garden_path() -> None:
    for i, centre in enumerate(corners("1170 968, 1146 1010, 1164 1060, 1212 1112, 1244 1178, 1232 1258")):
        patch(disc(centre, 40 + i * 5, 0.5), cloth(choice(["#e8d4a8", "#d8b890", "#f0e0c0"])), topstitch, BARK)


# The animals stand on y = 0.

def bead_eye(centre: complex, radius: float) -> None:
    patch(disc(centre, radius), INK, raised=False)
    knot(centre - radius * (0.3 + 0.35j), WHITE, radius * 0.6)


def deer_legs(colour: str, hind_shift: float, fore_shift: float) -> None:
    fore = "66 -225, 128 -222, 120 -130, 114 -70, 115 0!, 92 0!, 90 -74, 82 -135"
    hind = "-146 -245, -92 -262, -58 -208, -86 -142, -114 -98, -108 0!, -131 0!, -146 -105, -142 -150, -156 -200"
    for leg, hoof, shift in ((fore, 91, fore_shift), (hind, -132, hind_shift)):
        with at(shift):
            patch(curve(leg), cloth(colour, "pins", 0.25), topstitch)
            patch(corners(f"{hoof} -20, {hoof + 24} -20, {hoof + 32} 4, {hoof} 4"), INK)


def deer() -> None:
    deer_legs("#84461f", 40, -42)
    patch(petal(-140 - 255j, -130, 76, 21), cloth(WHITE, "pins"), blanket, BARK)
    deer_legs("#b4662c", 0, 0)
    patch(curve("-156 -240, -105 -288, -10 -280, 58 -296, 90 -370, 110 -420, 165 -400, 160 -330, 152 -250, 118 -186,"
                "40 -162, -50 -170, -130 -186"), cloth("#b86a2e", "vine", 0.22), blanket, "#4a2614")
    patch(curve("160 -385!, 160 -320, 150 -250, 122 -196!, 112 -270, 126 -340"), cloth(CREAM, "dots", 0.2),
          topstitch, BARK)
    for centre in corners("-112 -252, -72 -258, -28 -252, 18 -256, -92 -218, -48 -220, -2 -218, 44 -226"):
        button(centre, uniform(9, 13), WHITE, BARK)
    for flip, root in ((False, 158 - 450j), (True, 140 - 452j)):
        with at(root, flip=flip):
            for tine in ("22 -48, 62 -60, 88 -88", "34 -76, 14 -106, 12 -138", "0 6, 26 -50, 38 -104, 66 -146"):
                patch(bough(tine, 10.5, 6), cloth("#5c3620", "pins", 0.15))
                running(on_quilt(curve(tine, False)), CREAM)
    patch(petal(122 - 432j, -158, 98, 27), cloth("#a85c28", "pins", 0.2), blanket, "#4a2614")
    patch(petal(112 - 436j, -158, 70, 13), cloth(PINK, "gingham"))
    patch(curve("100 -428, 132 -464, 180 -456, 214 -424, 250 -404, 244 -378, 195 -368, 132 -378"),
          cloth("#c87a38", "pins", 0.2), blanket, "#4a2614")
    patch(curve("204 -402, 238 -408, 246 -380, 196 -368, 168 -374!"), CREAM)
    patch(disc(246 - 399j, 13, 0.85), INK)
    patch(petal(150 - 424j, 8, 46, 16), CREAM)
    bead_eye(173 - 421j, 12)
    stem(curve("236 -382, 216 -380, 202 -387", False), BARK, 2.4)


def fox_head() -> None:
    for flip in (False, True):
        with at(0, flip=flip):
            patch(curve("16 -62!, 50 -116, 92 -146!, 102 -84, 84 -20!"), cloth("#d85414", "pins", 0.2), blanket, INK)
            patch(curve("42 -56!, 82 -116!, 80 -40!"), cloth("#46282c", "pins", 0.2))
    patch(curve("0 -74, 60 -60, 94 -14, 124 22!, 62 56, 0 88, -62 56, -124 22!, -94 -14, -60 -60"),
          cloth("#f27a1c", "pins", 0.3), blanket, "#7c2810")
    for flip in (False, True):
        with at(0, flip=flip):
            patch(curve("122 22!, 70 4, 30 24, 4 84!, 62 56"), cloth(WHITE, "pins", 0.15), topstitch, ORANGE)
            bead_eye(42 - 4j, 13)
            embroider([[34 + 60j, 34 + 60j + 62 * turn(angle)] for angle in (-6, 12, 30)], INK, 1.8)
    patch(disc(76j, 17, 0.8), INK)
    knot(-5 + 71j, WHITE, 5)


def fox() -> None:
    patch(curve("40 -10, 150 0, 250 -50, 290 -150, 264 -250, 212 -316!, 192 -230, 150 -164, 80 -120"),
          cloth("#e8621a", "chevron", 0.3), blanket)
    patch(curve("212 -316!, 264 -250, 290 -160!, 258 -190!, 244 -152!, 220 -192!, 180 -198!, 198 -250"),
          cloth(WHITE, "dots", 0.18), topstitch, ORANGE)
    patch(curve("-72 -280, -94 -180, -80 -80, -60 -6, 30 2, 110 -10, 132 -80, 96 -170, 42 -240, 20 -285"),
          cloth("#ee6e1a", "calico", 0.36), blanket)
    patch(disc(72 - 70j, 66), cloth("#d44e14", "paisley", 0.32), blanket, "#7c2810")
    patch(disc(58 - 6j, 48, 0.36), cloth("#3c2428", "pins", 0.2))
    for x in (-62, -10):
        with at(x):
            patch(curve("-24 -150, 24 -150, 18 -60, 16 0, -26 2, -16 -30"), cloth("#e05c16", "pins", 0.2), topstitch)
            patch(curve("-19 -72!, 0 -62!, 19 -72!, 17 0, -27 3, -17 -30"), cloth("#3c2428", "pins", 0.2))
    patch(curve("-86 -270, -88 -190, -38 -104!, 10 -190, 16 -270"), cloth(WHITE, "scales", 0.22), blanket, ORANGE)
    with at(-36 - 308j, 1, -9):
        fox_head()


def owl() -> None:
    for angle in (68, 112, 90):
        leaf(-20j, angle, 104, "#a8703c")
    patch(curve("0 -282, 56 -288, 104 -326!, 110 -240, 118 -140, 90 -36, 0 0, -90 -36, -118 -140, -110 -240,"
                "-104 -326!, -56 -288"), cloth("#b8783c", "tartan", 0.3), blanket)
    patch(disc(-92j, 80, 1.06), cloth(CREAM, "pins"))
    for row, count in enumerate((2, 3, 4)):
        for i in range(count):
            patch(petal(complex((i - (count - 1) / 2) * 36, -84 - row * 38), 90, 70, 21, 1.2),
                  cloth(choice([GOLD, CREAM, "#e89840", "#f8dc98"]), contrast=0.3))
    for flip in (False, True):
        with at(0, flip=flip):
            patch(curve("96 -190!, 136 -130, 130 -60, 96 -8!, 68 -80, 70 -150"), cloth("#7c3c28", "scales"),
                  blanket, GOLD)
            patch(disc(50 - 216j, 60, lobes=12), cloth(WHITE, "pins", 0.15))
            embroider([[50 - 216j, 50 - 216j + 48 * turn(angle)] for angle in range(0, 360, 20)], "#c88848", 2.4)
            patch(disc(48 - 216j, 33), GOLD)
            bead_eye(46 - 216j, 21)
            for toe in (24, 39, 54):
                patch(disc(toe + 2j, 8.5, 2), GOLD)
    patch(curve("0 -204, 17 -188, 0 -148!, -17 -188"), ORANGE)


def hedgehog() -> None:
    for x in (-70, 60):
        patch(disc(x - 6j, 27, 0.5), cloth("#46282c", "pins", 0.2))
    patch(curve("-120 -30, 0 -130, 96 -118, 140 -82, 196 -72, 186 -48, 120 -18, 0 -10"), cloth("#f4d8a8", "pins", 0.25),
          blanket, BARK)
    patch(curve("-146 -18!, -130 -104, -50 -160, 40 -158, 92 -116!, 66 -70, 56 -16!"), cloth("#3c2420", "pins", 0.15))
    for reach, count, colour in ((120, 15, "#3c2420"), (84, 11, "#84482a"), (50, 8, "#4c2c24"), (16, 5, "#a86834")):
        for i in range(count):
            angle = lerp(178, 304, i / (count - 1))
            with at(12 - 34j + reach * turn(angle) - (304 - angle) / 8, 1, lerp(angle, 215, 0.2)):
                patch(curve("-12 0, 0 -17, 58 0!, 0 17"), cloth(dyed(colour, 0.08), "pins", 0.14))
                embroider([[30, 52]], CREAM)
    patch(disc(92 - 116j, 18), cloth(PINK, "pins"), blanket, BARK)
    patch(disc(122 - 50j, 14), PINK)
    bead_eye(132 - 76j, 9.5)
    button(196 - 64j, 14, "#342430")
    stem(curve("176 -46, 160 -44, 148 -50", False), BARK, 2.4)
    leaf(-34 - 238j, -35, 56, LEAF)
    patch(curve("-36 -232!, -6 -240, 10 -206, -14 -168, -36 -170, -58 -168, -82 -206, -66 -240"), cloth(RED, "dots"),
          blanket)


def hare() -> None:
    for angle in (-128, -100):
        patch(petal(58 - 176j, angle, 142, 23, 1.2), cloth("#8c7c80", "pins", 0.3), blanket, INK)
        patch(petal(58 - 176j + 24 * turn(angle), angle, 98, 10, 1.2), cloth(PINK, "gingham"))
    patch(disc(-100 - 36j, 30, lobes=8), WHITE, topstitch, BLUE)
    patch(curve("-90 -20, -84 -100, -20 -146, 50 -150, 84 -96, 76 -30, 98 -14, 90 2, 0 2"), cloth("#94848a", "calico"),
          blanket, INK)
    patch(curve("-82 -30, -60 -92, -4 -88, 14 -30!, 44 -16, 36 3, -50 2"), cloth("#786870", "rings", 0.3), topstitch)
    patch(curve("28 -170, 62 -208, 108 -194, 138 -156, 116 -128, 56 -126"), cloth("#a4949a", "pins", 0.3), blanket, INK)
    patch(bough("40 -128, 0 -140, -54 -176", 13, 17), cloth(RED, "tartan"))
    patch(bough("22 -146, 56 -120, 100 -116", 15, 13), cloth(RED, "tartan"), topstitch)
    bead_eye(94 - 170j, 10)
    knot(135 - 158j, "#d4507c", 14)
    embroider([[118 - 146j, 118 - 146j + 50 * turn(angle)] for angle in (5, 25, 45)], INK, 1.8)


def songbird(colour: str, breast: str) -> None:
    patch(corners("-30 0, -92 -34, -84 4, -30 20"), cloth(colour, "ticking"))
    patch(corners("56 -38, 82 -28, 56 -20"), GOLD)
    patch(curve("38 -52, 60 -34, 54 8, 14 36, -30 24, -50 0, 4 -16"), cloth(colour, "pins"))
    patch(curve("58 -18!, 50 12, 14 36, -14 30!, 24 4"), cloth(breast, "pins"))
    leaf(14, -140, 76, mix(colour, WHITE, 0.35))
    knot(40 - 33j, WHITE, 16)
    bead_eye(40 - 33j, 6)


def butterfly(colour: str) -> None:
    for flip in (False, True):
        with at(0, flip=flip):
            patch(petal(0, 48, 44, 17, 1.7), cloth(GOLD, "dots"))
            patch(petal(0, -35, 60, 23, 1.7), cloth(colour, "dots"))
            embroider([curve("0 -12, 5 -32, 14 -40", False)], INK, 2)
    stem([-18j, 26j], INK, 6)


def toadstool() -> None:
    patch(curve("-14 -60, 14 -60, 22 -4, -22 -4"), cloth(CREAM, "ticking", 0.2), topstitch, BARK)
    patch(curve("-58 -52, -36 -96, 0 -110, 36 -96, 58 -52, 0 -48"), cloth(RED, "pins", 0.2), blanket)
    for centre in corners("-28 -72, 2 -88, 28 -70"):
        button(centre, 9, WHITE, RED)


def pumpkin() -> None:
    patch(bough("0 -80, 4 -106, 20 -120", 9, 6), cloth(GREEN))
    for x, colour in ((-38, ORANGE), (38, ORANGE), (0, "#f8a030")):
        patch(disc(x - 46j, 36, 1.3), cloth(colour), topstitch, BARK)


def tall_flower(root: complex, height: float, colour: str, cupped: bool) -> None:
    with at(root, 1, uniform(-7, 7)):
        stem([0, -1j * height], "#1c5c34", 4.5)
        for angle in (-132, -50):
            leaf(-6j, angle, height * 0.58, choice([GREEN, "#1f8c64"]) if cupped else "#a4d050")
        with at(-1j * height):
            if cupped:
                patch(curve("0 16, 26 0, 28 -46!, 12 -28!, 0 -52!, -12 -28!, -28 -46!, -26 0"), cloth(colour))
                patch(petal(16j, -90, 68, 15), cloth(mix(colour, WHITE, 0.3), "pins"))
            else:
                flower(0, 34, colour, BARK if colour == GOLD else GOLD)


def trimmings() -> None:
    """The small things that are sewn on before the animals."""
    for centre in corners("280 1010, 340 960, 420 930, 250 1130, 740 1010, 810 1080, 880 1030, 960 1010, 1050 1030,"
                          "1090 1100, 760 1140, 500 1260, 560 1300, 470 1340, 1120 1370, 700 1090, 310 1080"):
        lazy_daisy(centre, uniform(17, 23), choice([WHITE, WHITE, GOLD, "#e0487c"]))
    for centre in corners("1390 700, 1670 720, 1420 900, 1680 900, 1640 1010, 1330 1040, 1720 620, 1330 1130"):
        leaf(centre, uniform(0, 360), 56, choice([RED, ORANGE, GOLD]))
    for centre in corners("1940 428, 1800 560, 1830 450, 2125 280, 1990 318, 2030 430, 1800 690"):
        snowflake(centre, uniform(18, 26), WHITE)
    for centre in corners("1880 1130, 2160 1180, 1880 1290, 1940 1120"):
        snowflake(centre, uniform(22, 30), "#3868b8")
    for centre, colour in ((800 + 1010j, PINK), (600 + 700j, PLUM), (1085 + 1150j, BLUE)):
        with at(centre, 0.8, uniform(-30, 30)):
            butterfly(colour)


def woodland() -> None:
    sky()
    sun_and_moon()
    for row in range(5):
        hill(row)
    garden_path()
    trimmings()
    scenery: list[tuple[complex, float, Callable[[], None]]] = [
        (275 + 935j, 0.66, partial(fir, GREEN, False)), (1705 + 960j, 0.72, partial(fir, "#1c6858", True)),
        (840 + 930j, 0.74, apple_tree), (440 + 890j, 0.93, blossom_tree), (1530 + 930j, 0.9, autumn_tree),
        (1170 + 945j, 0.98, cottage), (0, 1, bare_tree), (1845 + 1095j, 0.85, partial(fir, "#145c58", True)),
        (1985 + 1085j, 0.6, partial(fir, TEAL, True)), (1965 + 775j, 1.02, owl), (490 + 1325j, 0.95, deer),
        (925 + 1345j, 1.0, hedgehog), (1470 + 1350j, 1.0, fox), (1310 + 1375j, 0.95, toadstool),
        (1775 + 1378j, 0.85, pumpkin), (1150 + 602j, 0.85, partial(songbird, "#6c4030", "#f0541c"))]
    for origin, scale, draw in scenery:
        with at(origin, scale):
            draw()
    with at(2030 + 1360j, 1, flip=True):
        hare()
    for x, height, colour in ((282, 130, RED), (326, 72, GOLD), (470, 72, "#e0487c"), (655, 112, PLUM), (712, 70, RED)):
        tall_flower(complex(x, 1385), height, colour, cupped=True)
    for root, height, colour in ((950 + 1000j, 110, GOLD), (1035 + 1062j, 76, RED), (1165 + 1385j, 66, WHITE)):
        tall_flower(root, height, colour, cupped=False)


# A border block spans -90 to 90 each way and is cut from cloths "a", "b" and "c".

# A unit names the cloths of its top, right, bottom and left quarters. Three units give a nine-patch block's corner,
# side and centre; four give a quarter of a sixteen-patch block.
PIECED = ("b a c", "a abcb b", "abba a c", "a aabb c", "baab abca c", "c bbaa b", "abba b c", "abab caca b",
          "c abbb a", "bbaa acca b", "acca baaa c", "a aabb bbaa c", "abba c c abba", "b aaca acaa b",
          "abba acca acca baab", "aabb bbaa bbaa aacc", "c aabb bbaa caac", "a abba abba c", "acca b b baab",
          "b acca acca cbbc", "abab a c abab", "c abba abba bbcc", "baab acca acca abba", "a ccaa aacc bbcc")


def unit(centre: complex, half: float, code: str, cloths: dict[str, str]) -> None:
    """A square, or the triangles that its code calls for."""
    rim = [centre + half * (-1 - 1j) * 1j ** i for i in range(9)]
    if len(code) == 1:
        patch(rim[:4], cloths[code], raised=False)
        return
    start = next(i for i in range(4) if code[i] != code[i - 1])
    for name, run in groupby(code[start:] + code[:start]):
        count = len(list(run))
        patch([centre, *rim[start:start + count + 1]], cloths[name], raised=False)
        start += count


def pieced(design: str, cloths: dict[str, str]) -> None:
    codes = design.split()
    half = 90 / len(codes)
    places = corners("-2 -2, 0 -2" if len(codes) == 3 else "-3 -3, -1 -3, -3 -1, -1 -1")
    for quarter in range(4):
        with at(0, 1, quarter * 90):
            for place, code in zip(places, codes):
                unit(place * half, half, code, cloths)
    if len(codes) == 3:
        unit(0, half, codes[2], cloths)


def log_cabin(cloths: dict[str, str]) -> None:
    for half in (90, 68, 46):
        for side in range(4):
            with at(0, 1, side * 90):
                patch(box(-half, -half, 2 * half - 22, 22), cloths["abbc"[side] if half == 68 else "acbb"[side]],
                      raised=False)
    patch(box(-24, -24, 48, 48), cloth(RED), raised=False)


def dresden_plate(cloths: dict[str, str]) -> None:
    for i in range(12):
        with at(0, 1, i * 30):
            patch(corners("0 0, -19 -70, 0 -86, 19 -70"), cloths["bc"[i % 2]])
    button(0, 24, GOLD)


def orange_peel(cloths: dict[str, str]) -> None:
    for i in range(4):
        patch(petal(0, 45 + i * 90, 122, 29), cloths["bc"[i % 2]], topstitch)
    button(0, 14, RED)


def flower_garden(cloths: dict[str, str]) -> None:
    for i, centre in enumerate([0, *(56 * turn(a) for a in range(0, 360, 60))]):
        patch(star(centre, 32, 3, 1), cloths["b" if i else "c"], topstitch)


def fan(cloths: dict[str, str]) -> None:
    for i in range(6):
        with at(-88 + 88j, 1, 7.5 + i * 15):
            patch(curve("0 0!, -20 -152!, 0 -170, 20 -152!"), cloths["bc"[i % 2]])
    rickrack([-88 + 88j + 72 * turn(-a) for a in range(3, 90, 3)], CREAM, 8)


def drunkards_path(cloths: dict[str, str]) -> None:
    for i in range(4):
        with at(0, 1, i * 90):
            patch(box(0, 0, 90, 90), cloths["ab"[i % 2]], raised=False)
            patch([0, *(66 * turn(a) for a in range(0, 91, 6))], cloths["ba"[i % 2]], raised=False)
    button(0, 16, GOLD)


def compass(cloths: dict[str, str]) -> None:
    patch(disc(0, 62), cloths["c"], blanket)
    for i in (1, 3, 5, 7, 0, 2, 4, 6):
        with at(0, 1, i * 45):
            patch(corners(f"0 0, -17 -28, 0 {-88 - i % 2 * 22}, 17 -28"), cloths["b"])
    button(0, 15, CREAM, RED)


def flying_geese(cloths: dict[str, str]) -> None:
    for i in range(8):
        with at(0, 1, i // 4 * 180), at(complex(-45, -90 + i % 4 * 45)):
            patch(corners("0 0, 45 45, -45 45"), cloths["bc"[i // 4]], raised=False)


def heart(cloths: dict[str, str]) -> None:
    for scale, name in ((1, "b"), (0.5, "c")):
        with at(0, scale):
            patch(curve("0 -38!, 34 -70, 74 -46, 62 14, 0 76!, -62 14, -74 -46, -34 -70"), cloths[name], blanket)


def rose_of_sharon(cloths: dict[str, str]) -> None:
    for angle in range(45, 360, 90):
        leaf(40 * turn(angle), angle, 74, GREEN)
    patch(disc(0, 66, lobes=8, depth=0.22), cloths["b"], blanket)
    patch(disc(0, 38, lobes=6, depth=0.22), cloths["c"])
    button(0, 15, GOLD)


def maple_leaf(cloths: dict[str, str]) -> None:
    patch(bough("20 20, 50 56, 82 80", 7, 6), cloths["b"])
    for i, code in enumerate("b aabb aabb bbaa b b bbaa b".split()):
        unit(complex(i % 3 * 60 - 60, i // 3 * 60 - 60), 30, code, cloths)
    for tip in corners("-76 -76, -22 -70, 38 -70, -70 -22, -70 38"):
        quilting([28 + 28j, tip], GOLD)


def basket(cloths: dict[str, str]) -> None:
    patch(bough("-56 6, -42 -54, 0 -74, 42 -54, 56 6", 8, 8), cloths["b"])
    for x, colour in ((-30, RED), (30, BLUE), (0, GOLD)):
        flower(complex(x, -26 + abs(x) / 2), 24, colour, CREAM)
    patch(corners("-74 0, 74 0, 32 58, 54 80, -54 80, -32 58"), cloths["b"], blanket)


def block_colours(centre: complex) -> dict[str, str]:
    """Three cloths that suit the nearest season."""
    seasons = ((("#fbe4e4", "#e4f2cc", CREAM), ("#d8447c", "#3c9c58", "#8c54b0"), (PINK, "#58bcb8", GOLD)),
               (("#fcf0b0", "#d4eef4", CREAM), (RED, GREEN, "#2468c0"), (GOLD, LEAF, "#58b0e4")),
               (("#fadca0", "#f8d0b0", CREAM), ("#b0341e", PLUM, "#56702a"), (ORANGE, TEAL, "#e0a424")),
               (("#dce8f8", "#e4dcf4", "#f4f6fb"), (NAVY, "#a82440", "#146870"), (BLUE, "#a888dc", "#58b4c4")))
    grounds, bolds, brights = seasons[int(centre.real / 600)]
    place = int((centre.real + centre.imag) / BLOCK)
    ground, bold, bright = (dyed(shade, 0.1) for shade in (choice(grounds), bolds[place % 3],
                                                           brights[(place + randint(1, 2)) % 3]))
    if random() < 0.22:
        ground, bold = bold, ground
    first, second, third = sample([*PRINTS], 3)
    return {"a": cloth(ground, first, 0.34), "b": cloth(bold, second, 0.36), "c": cloth(bright, third, 0.42)}


def border() -> None:
    centres = [complex(x, 100) for x in range(100, 2300, BLOCK)] + [complex(2300, y) for y in range(100, 1500, BLOCK)]
    centres += [complex(WIDTH, HEIGHT) - centre for centre in centres]
    sewn = [dresden_plate, log_cabin, heart, fan, orange_peel, flying_geese, compass, maple_leaf, flower_garden,
            drunkards_path, basket, rose_of_sharon]
    designs = list(PIECED)
    shuffle(designs)
    for centre in centres:
        with at(centre):
            sashing = ramp(("#1c6c68", "#1c5438", "#5c2030", "#1c2450"), centre.real / WIDTH)
            patch(box(-100, -100, BLOCK, BLOCK), cloth(sashing, "pins", 0.2), raised=False)
    for i, centre in enumerate(centres):
        cloths = block_colours(centre)
        with at(centre + scatter(1), 0.98, uniform(-0.8, 0.8)):
            patch(box(-90, -90, 180, 180), cloths["a"], raised=False)
            if i % 3:
                pieced(designs.pop(), cloths)
            else:
                sewn[i // 3](cloths)
    frame = box(206, 206, WIDTH - 412, HEIGHT - 412)
    for start, end, colour in zip(frame, frame[1:] + frame[:1], (RED, TEAL, PLUM, BLUE)):
        with at(start, 1, degrees(phase(end - start))):
            patch(box(-12, -12, abs(end - start) + 24, 28), cloth(CREAM, "pins", 0.2))
            rickrack([2j, abs(end - start) + 2j], colour)
    for corner, colour in zip(frame, (PINK, BLUE, RED, GOLD)):
        button(corner, 27, colour)


# Finishing

def weave() -> None:
    """Uneven warp and weft over the whole quilt."""
    threads = []
    for i in range(60):
        for direction in ("M{0} {1}v{2}", "M{1} {0}h{2}"):
            threads.append(rule(direction.format(i * 4 + 0.5, 0, 240), INK, 1.3, round(uniform(0.01, 0.09), 2)))
            threads += [rule(direction.format(i * 4 + 2.5, randint(0, 220), randint(8, 40)), WHITE, 1.6, 0.09)
                        for _ in range(3)]
    rect(0, 0, WIDTH, HEIGHT, define("pattern", "".join(threads), width=240, height=240, patternUnits="userSpaceOnUse"))


def puff() -> None:
    """Lights the height map from the upper left and lays its shading over the cloth."""
    lighting = effect(
        '<feColorMatrix type="luminanceToAlpha" result="seams"/><feGaussianBlur stdDeviation="11" result="wadding"/>'
        '<feGaussianBlur in="seams" stdDeviation="3"/>'
        '<feComposite in2="wadding" operator="arithmetic" k2="0.21" k3="0.74" result="height"/>'
        '<feTurbulence type="fractalNoise" baseFrequency="0.022 0.03" numOctaves="2"/>'
        '<feComposite in2="height" operator="arithmetic" k2="0.17" k3="0.88"/>'
        '<feDiffuseLighting surfaceScale="16.5" diffuseConstant="0.635"><feDistantLight azimuth="235" elevation="56"/>'
        '</feDiffuseLighting><feGaussianBlur stdDeviation="1"/>'
        '<feColorMatrix values="0.86 0 0 0 0.08  0 0.94 0 0 0.025  0 0 0.86 0 0.06  0 0 0 1 0"/>')
    with group(filter=lighting, style="mix-blend-mode:hard-light"):
        rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#888")
        for outline, fill, width in relief:
            path(outline, fill, stroke="#000", stroke_width=width)


def main() -> None:
    seed(5)
    woodland()
    border()
    weave()
    puff()
    finish()


main()
