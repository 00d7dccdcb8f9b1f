"""A Japanese woodblock print: red-crowned cranes dance in a lake, between an old pine and a bridge of travellers."""

from collections.abc import Sequence
from math import atan2, cos, degrees, dist, hypot, pi, sin
from random import choice, randint, random, seed, uniform

from drawing import (HEIGHT, WIDTH, Point, across, blob, circle, clipped, effect, ellipse, finish, lerp, line,
                     linear, mix, path, placed, polar, polygon, radial, ramp, rect, smooth, steps, straight, stroke)

Knots = Sequence[Sequence[float]]

INK, PAPER, WHITE = "#1d1c24", "#f3e4c0", "#fcf6e6"
INDIGO, BLUE, AQUA = "#142f5e", "#2a6499", "#8fc3c0"
RED, ROSE, OCHRE, VIOLET = "#cf3a24", "#e88f82", "#e6b043", "#5d4290"
PINE, GREEN, LIME, BROWN = "#173f36", "#43804f", "#b3bf62", "#7b4b31"
SHORE = 800


# The carver's cuts

def curve(knots: Knots, detail: int = 8) -> list[list[float]]:
    """Samples a Catmull-Rom curve through knots of any dimension."""
    padded = [knots[0], *knots, knots[-1]]
    samples = []
    for span in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (i / detail for i in range(detail)):
            samples.append([b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                            for a, b, c, d in zip(*span)])
    return [*samples, list(knots[-1])]


def between(a: Sequence[float], b: Sequence[float], t: float) -> Point:
    return lerp(a[0], b[0], t), lerp(a[1], b[1], t)


def along(samples: Knots, t: float) -> Point:
    position = min(t, 0.9999) * (len(samples) - 1)
    return between(samples[int(position)], samples[int(position) + 1], position % 1)


def flank(spine: Knots, side: float) -> list[Point]:
    """A line beside a spine of (x, y, width) samples. Sides -1 and 1 are its two edges."""
    points = []
    for before, (x, y, width), after in zip([spine[0], *spine], spine, [*spine[1:], spine[-1]]):
        dx, dy = after[0] - before[0], after[1] - before[1]
        reach = side * width / 2 / (hypot(dx, dy) or 1)
        points.append((x - dy * reach, y + dx * reach))
    return points


def ribbon(spine: Knots) -> str:
    return straight(flank(spine, 1) + flank(spine, -1)[::-1]) + "Z"


def block(data: str, fill: str, key: float = 2.2, ink: str = INK) -> None:
    """A shape of colour inside its key line."""
    path(data, fill, stroke=ink, stroke_width=key)


def brush(points: Knots, width: float, colour: str = INK, opacity: float = 1) -> None:
    """A line that swells in the middle and ends in points."""
    spine = [(p[0], p[1], width * sin(pi * i / (len(points) - 1)) + 0.3) for i, p in enumerate(points)]
    path(ribbon(spine), colour, opacity=opacity)


def blade(root: Point, tip: Point, bend: float, widths: Sequence[float]) -> list[list[float]]:
    """The spine of a feather, leaf or petal that bows sideways by `bend` times its length."""
    knots = []
    for i, width in enumerate(widths):
        t = i / (len(widths) - 1)
        (x, y), bow = between(root, tip, t), bend * 4 * t * (1 - t)
        knots.append((x - (tip[1] - root[1]) * bow, y + (tip[0] - root[0]) * bow, width))
    return curve(knots, 4)


# Sky and distance

def sky() -> None:
    rect(0, 0, WIDTH, SHORE + 20, linear(INDIGO, "#4f8fb0", "#c5d6c0", "#f6dc9c", "#f3b074", "#e5786a", "#e5786a"))
    rect(0, 0, WIDTH, SHORE, across((AQUA, 0.5), (AQUA, 0), (OCHRE, 0), (OCHRE, 0.3)))
    for _ in range(150):
        x, y, reach = uniform(0, WIDTH), uniform(0, 640), uniform(60, 190)
        wisp = curve([(x - reach, y), (x - reach / 3, y - uniform(0, 7)), (x + reach / 3, y + 4), (x + reach, y)])
        brush(wisp, uniform(2, 6), ramp([AQUA, WHITE, WHITE, RED], y / 640), 0.4)
    circle(1560, 330, 190, linear("#c42a22", "#dc4a2a", "#f08c48"))


def mist(x: float, y: float, reach: float, colour: str) -> None:
    """Stepped bars of mist with round ends, flecked with gold leaf."""
    bars = [(x - reach * 0.75, y - 44, reach * 1.05), (x - reach * 0.45, y - 22, reach * 0.55),
            (x - reach, y, reach * 2), (x + reach * 0.1, y + 22, reach * 0.5), (x - reach * 0.1, y + 42, reach * 1.3)]
    wash = linear(colour, WHITE, start=(0, y - 44), end=(0, y + 80), absolute=True)
    for left, top, width in bars:
        rect(left, top, width, 27, "none", rx=13.5, stroke=mix(colour, INK, 0.55), stroke_width=3)
    for left, top, width in bars:
        rect(left, top, width, 27, wash, rx=13.5)
    for left, top, width in bars:
        for _ in range(int(width / 16)):
            size = uniform(2, 6)
            rect(left + uniform(10, width - 14), top + uniform(2, 20), size, size, "#c98f2c", opacity=0.7)


def geese(start: Point, end: Point, count: int) -> None:
    for i in range(count):
        x, y = between(start, end, i / (count - 1))
        with placed(x, y + 16 * sin(i * 1.1), 1.05 - i * 0.05, uniform(-5, 15)):
            lift = uniform(10, 22)
            brush(curve([(-24, -2), (0, 1), (17, 0)]), 6)
            brush(curve([(-3, 2), (1, -lift * 0.6), (16, -lift)]), 6)
            brush(curve([(-3, 0), (3, 10), (15, 26 - lift * 0.6)]), 5)


def mountain() -> None:
    left = curve([(1075, 268), (1010, 365), (890, 485), (720, 590), (430, 690)])
    right = curve([(1195, 274), (1262, 372), (1390, 490), (1570, 590), (1900, 690)])
    crater = [(1098, 260), (1116, 272), (1142, 262), (1160, 271), (1178, 264)]
    outline = straight([*left[::-1], *crater, *right, (1900, 800), (430, 800)]) + "Z"
    path(outline, linear(INDIGO, "#27477e", "#5a6aa2", "#b592ac", ROSE))
    with clipped(outline):
        hem = []
        for i in range(35):
            depth = uniform(0.33, 0.5) if i % 2 else uniform(0.19, 0.3)
            x, y = between(along(left, depth), along(right, depth), i / 32 - 0.03)
            hem.append((x + uniform(-5, 5), y + 16 * sin(pi * i / 34)))
        block(straight([(1000, 240), *hem, (1280, 240)]) + "Z", linear(WHITE, WHITE, "#c4d6dc"), 1.4)
        for _ in range(90):
            share, start = random(), uniform(0, 0.75)
            gully = [between(along(left, t), along(right, t), share + uniform(-0.008, 0.008))
                     for t in steps(start, start + 0.2, 0.03)]
            brush(gully, 3, BLUE if start < 0.2 else choice([INDIGO, INDIGO, "#b9bcd4"]), 0.6)
        for depth in steps(0.55, 1, 0.0014):
            x, y = between(along(left, depth), along(right, depth), random())
            polygon([(x - 4, y), (x, y - uniform(10, 18)), (x + 4, y)], INDIGO, opacity=0.55)
    stroke(outline, INK, 2.4)


def far_tree(x: float, y: float, size: float) -> None:
    """A cedar, or a maple or ginkgo in autumn leaf."""
    line(x, y, x, y - size * 0.7, INK, 2)
    if random() < 0.6:
        for tier in range(5):
            top, reach = y - size * (0.5 + tier * 0.17), size * (0.34 - tier * 0.055)
            path(f"M{x - reach:.0f} {top + size * 0.33:.0f}Q{x:.0f} {top + size * 0.2:.0f} {x:.0f} {top:.0f}"
                 f"Q{x:.0f} {top + size * 0.2:.0f} {x + reach:.0f} {top + size * 0.33:.0f}Z",
                 mix(PINE, GREEN, tier * 0.1))
        return
    colour = choice([RED, "#e0702e", OCHRE])
    for u, v in [(0, 0.85), (-0.24, 0.62), (0.26, 0.58), (0, 0.45)]:
        block(blob(x + u * size, y - v * size, size * 0.27, size * 0.16), mix(colour, PAPER, (v - 0.45) * 0.9), 1,
              mix(colour, INK, 0.6))


def hill(knots: Knots, top: str, foot: str, trees: int, size: float) -> None:
    ridge = [(x, y + uniform(-3, 3)) for x, y in curve(knots, 6)]
    base = max(y for _, y in ridge)
    outline = straight([*ridge, (ridge[-1][0], base), (ridge[0][0], base)]) + "Z"
    block(outline, linear(top, mix(top, foot, 0.6), foot), 1.8)
    with clipped(outline):
        for x, y in ridge:
            drop = uniform(8, 60)
            brush(curve([(x, y + drop), (x - 12, y + drop + 22), (x - 36, y + drop + 40)], 3), 2.6, INK, 0.45)
    spots = [along(ridge, random()) for _ in range(trees)]
    for y, x in sorted((lerp(y + 6, base, random() ** 2), x) for x, y in spots):
        far_tree(x, y, size * uniform(0.7, 1.2))


def pagoda(x: float, y: float) -> None:
    with placed(x, y):
        for storey in range(5):
            half, top = 33 - storey * 3.5, -38 * (storey + 1)
            block(f"M{-half} {top}h{2 * half}v38h{-2 * half}Z", RED, 1.6)
            for post in (-0.6, 0, 0.6):
                rect(half * post - 4, top + 14, 8, 13, PAPER if post else INK)
            block(f"M{-half - 32} {top - 3}Q{-half} {top} {8 - half} {top - 12}H{half - 8}Q{half} {top} {half + 32} "
                  f"{top - 3}Q{half + 20} {top + 9} 0 {top + 8}Q{-half - 20} {top + 9} {-half - 32} {top - 3}",
                  "#35485e", 1.6)
        line(0, -202, 0, -262, INK, 3)
        for ring in range(6):
            ellipse(0, -212 - ring * 7, 8 - ring * 0.7, 2.4, OCHRE, stroke=INK, stroke_width=1)


def cottage(x: float, y: float, scale: float) -> None:
    with placed(x, y, scale, flip=random() < 0.5):
        block("M-30 0v-22h62v22Z", PAPER, 1.5)
        stroke("M-18 0v-20M12 0v-20M22 0v-20M-30 -9h12M12 -9h20", INK, 1.2)
        rect(-9, -16, 12, 16, BROWN)
        block("M-40 -18L-22 -48H20L42 -18Z", linear(choice([BROWN, "#5a6472"]), OCHRE), 1.5)
        stroke("M-24 -48H22M20 -48L10 -18", INK, 2)


def far_shore() -> None:
    hill([(-20, 560), (140, 490), (330, 560), (520, 540), (740, 680), (900, 778)], "#3c6f86", "#c4d2b4", 60, 26)
    hill([(1480, 778), (1700, 610), (1880, 560), (2060, 470), (2250, 500), (2420, 430)], "#66558c", ROSE, 40, 26)
    mist(590, 560, 200, ROSE)
    mist(1530, 565, 230, OCHRE)
    hill([(880, 790), (1080, 712), (1240, 690), (1420, 722), (1640, 690), (1900, 790)], "#357a72", PAPER, 70, 27)
    pagoda(2150, 640)
    hill([(1760, 815), (1930, 700), (2130, 635), (2300, 640), (2420, 600)], GREEN, "#dfcf80", 70, 44)
    hill([(-20, 650), (160, 640), (380, 690), (560, 720), (760, 812)], GREEN, "#e3d58c", 60, 40)
    for x, y in [(330, 790), (410, 800), (490, 786), (560, 808), (640, 812), (1180, 786), (1250, 792), (1330, 786)]:
        cottage(x, y, 0.95 if x < 700 else 0.7)
    for x, y, reach in [(900, 715, 300), (1850, 715, 330), (2250, 715, 260)]:
        ellipse(x, y, reach, 105, radial(PAPER, (PAPER, 0.95), (PAPER, 0.6), (PAPER, 0)))


# The lake

def water_colour(x: float, y: float) -> str:
    depth = (y - SHORE) / (HEIGHT - SHORE)
    blue = ramp(["#cfe0cc", "#8fc0c4", "#4a8fb4", "#245c9a", "#173a74"], depth)
    jade = ramp(["#efd9a8", "#9cc8ac", "#3f9c94", "#1f7080", "#174a6a"], depth)
    dusk = ramp(["#f3cfa0", "#d8b0a8", "#8a88b4", "#4a5698", "#2a3470"], depth)
    return ramp([dusk, blue, blue, jade, jade], (x - 200) / 2100)


def wave(x: float, y: float, reach: float) -> None:
    """One swell, combed with lines that follow its crest."""
    rise, lean = reach * uniform(0.3, 0.46), uniform(0.1, 0.35)
    colour = mix(water_colour(x, y), choice([INDIGO, AQUA]), uniform(0, 0.16))

    def crest(share: float) -> list[list[float]]:
        return curve([(x - reach * 1.25, y + rise * 0.5), (x - reach * 0.55, y + rise * (0.5 - share * 0.55)),
                      (x + reach * lean, y + rise * (0.5 - share * 1.3)),
                      (x + reach * 0.75, y + rise * (0.5 - share * 0.6)), (x + reach * 1.15, y + rise * 0.5)], 6)

    path(straight([*crest(1), (x, y + rise * 1.1)]) + "Z",
         linear(mix(colour, WHITE, 0.42), colour, mix(colour, INDIGO, 0.3), colour))
    for share in steps(0.1, 0.92, 10.5 / rise):
        brush(crest(share), 1.2 + reach / 75, mix(colour, WHITE, 0.7) if share > 0.5 else mix(colour, INDIGO, 0.6))
    brush(crest(0.96), reach / 19, WHITE)
    brush(crest(1), 1.4 + reach / 70, INDIGO)


def lake() -> None:
    rect(0, 770, WIDTH, HEIGHT, linear("#f3cfa0", "#cfe0cc", "#8fc0c4", BLUE, INDIGO, start=(0, 770), end=(0, 1400),
                                       absolute=True))
    for _ in range(420):
        x, y = uniform(0, WIDTH), uniform(780, 920)
        brush([(x + i * 11, y + 1.8 * sin(i * 1.3)) for i in range(randint(5, 12))], 2, choice([BLUE, WHITE]), 0.7)
    y = 900.0
    while y < HEIGHT + 90:
        reach = 40 + (y - 880) * 0.19
        for _, x in sorted((random(), x) for x in steps(uniform(-reach, 0), WIDTH + reach, reach * 1.7)):
            wave(x + uniform(-0.2, 0.2) * reach, y + uniform(-0.1, 0.1) * reach, reach * uniform(0.9, 1.2))
        y += reach * 0.3


def foam(x: float, y: float, reach: float) -> None:
    """Curls of white water and their spray."""
    for left in steps(x - reach, x + reach, 23):
        with placed(left, y + uniform(-8, 8), uniform(0.7, 1.2), uniform(-20, 20), flip=left < x):
            block("M-26 12C-18 -6 -6 -24 12 -23C26 -22 30 -8 22 -4C22 -13 12 -14 9 -8C18 -6 19 4 14 7"
                  "C12 0 4 -1 2 4C4 14 -10 16 -26 12Z", WHITE, 1.6, INDIGO)
            circle(uniform(10, 34), uniform(-44, -26), uniform(2, 4), WHITE, stroke=INDIGO, stroke_width=1)


def ripples(x: float, y: float, reach: float) -> None:
    for share in (1, 0.72, 0.46, 0.22):
        ellipse(x, y, reach * share, reach * share * 0.2, mix(water_colour(x, y), WHITE, 0.5 - share * 0.45),
                stroke=WHITE, stroke_width=2.4)


def sailing_boat(x: float, y: float, scale: float) -> None:
    with placed(x, y, scale):
        stroke("M0 0V-112L-52 -10M0 -112L54 -16", INK, 1.2)
        block("M-27 -102H29Q42 -60 30 -22Q2 -32 -26 -20Q-16 -60 -27 -102Z", linear(WHITE, WHITE, OCHRE), 1.6)
        stroke("M-13 -102q12 40 1 77M1 -102q12 40 1 75M15 -102q12 40 1 76", BROWN, 1.3)
        block("M-54 -14Q0 -4 60 -20L42 4H-44Z", BROWN, 1.6)


def ferry(x: float, y: float) -> None:
    """A boatman who poles a load of rice bales."""
    with placed(x, y, 0.82):
        for left, top in [(-28, -22), (8, -22), (44, -22), (-10, -46), (26, -46)]:
            circle(left, top, 18, OCHRE, stroke=INK, stroke_width=1.8)
            stroke(f"M{left - 12} {top - 12}l24 24m0 -24l-24 24", BROWN, 1.6)
        block("M-84 -14l6 -30h16l8 30h-9l-7 -18l-5 18Z", "#eec9a0", 1.6)
        block("M-84 -38L-78 -76H-60L-40 -60l-5 9l-13 -7l2 20Z", RED, 1.6)
        circle(-67, -83, 8, "#eec9a0", stroke=INK, stroke_width=1.5)
        block("M-90 -84L-68 -103L-44 -87Z", "#ecd08a", 1.6)
        line(-22, -118, -78, 36, INK, 2.6)
        block("M-112 -26Q0 0 124 -40L88 12Q0 22 -96 10Z", linear("#c98d5a", BROWN))
        stroke("M-104 -10Q0 12 106 -16", INK, 1.4)


def carp(x: float, y: float, angle: float, colour: str, patch: str) -> None:
    spine = curve([(-105, 22, 9), (-65, 2, 27), (-10, -6, 48), (45, 0, 50), (80, 9, 36), (96, 14, 14)])
    with placed(x, y, 0.95, angle):
        for root, tip in [((-98, 18), (-158, 24)), ((-98, 18), (-126, 72)), ((48, -16), (16, -58)),
                          ((44, 18), (4, 54)), ((-34, 10), (-62, 38))]:
            fin = blade(root, tip, 0.12, (8, 20, 24, 2))
            block(ribbon(fin), mix(colour, WHITE, 0.5), 1.6)
            for side in (-0.4, 0.4):
                stroke(straight(flank(fin, side)), patch, 1.2)
        path(ribbon(spine), colour)
        with clipped(ribbon(spine)):
            for centre in (-60, 0, 66):
                path(blob(centre, uniform(-12, 12), 21, 17, 0.3), patch)
            stroke("".join(f"M{column * 10} {row * 10 + column % 2 * 5}q-8 5 0 10"
                           for column in range(-9, 6) for row in range(-4, 3)), INK, 1, opacity=0.55)
        stroke(ribbon(spine) + "M64 -16Q48 4 54 24", INK, 2)
        brush(curve([(30, -3), (-10, -7), (-55, -2)]), 4)
        for eye in [(80, -2), (75, 20)]:
            circle(*eye, 3.6, INK, stroke=WHITE, stroke_width=1.5)


# The bridge

def deck(x: float) -> float:
    return 775 + ((x - 2000) / 520) ** 2 * 165


def arch(rise: float, thickness: float, colour: str) -> None:
    block(ribbon([(x, deck(x) - rise, thickness) for x in range(1470, 2460, 20)]), colour)


def traveller(x: float, robe: str, sash: str, load: str, flip: bool) -> None:
    with placed(x, deck(x) - 8, 1.22, flip=flip):
        block("M-8 -30L-16 -3l10 3l8 -30M4 -30L12 0h11l-5 -5l-4 -25", "#eec9a0", 1.4)
        if load == "pack":
            block("M-36 -108h26v54h-28Z", OCHRE, 1.5)
            stroke("M-36 -92h26M-37 -72h26M-24 -108v54M32 -92L38 0", INK, 1.6)
        gown = "M-7 -98Q-20 -92 -17 -62L-21 -18Q0 -12 22 -20L13 -62Q17 -90 7 -97Z"
        block(gown, robe, 1.6)
        with clipped(gown):
            for _ in range(34):
                circle(uniform(-20, 20), uniform(-96, -16), 1.6, WHITE)
        block("M-17 -68h31v11h-31Z", sash, 1.3)
        block("M-6 -92Q6 -80 24 -82L21 -58Q2 -54 -8 -72", mix(robe, WHITE, 0.2), 1.4)
        circle(27, -80, 4, "#eec9a0", stroke=INK, stroke_width=1.1)
        ellipse(3, -106, 8.5, 10, "#f6dcb8", stroke=INK, stroke_width=1.3)
        path("M9 -114Q0 -124 -9 -114Q-12 -102 -4 -99Q-2 -110 9 -111ZM-12 -120a6 5 0 1 1 1 1Z", INK)
        circle(7, -107, 1.1, INK)
        if load == "parasol":
            line(27, -78, 4, -146, INK, 2)
            with placed(6, -138, 1, -16):
                block("M-44 6Q-24 -12 0 -16Q24 -12 44 6Q0 12 -44 6Z", sash, 1.5)
                stroke("".join(f"M0 -16L{rib} 8" for rib in range(-33, 34, 11)), INK, 0.9)
            return
        block("M-23 -108L2 -128L29 -111Q3 -106 -23 -108Z", "#ecd08a", 1.5)
        if load == "yoke":
            stroke("M-46 -92L50 -98M-42 -92l-9 36m9 -36l9 36M46 -97l-9 38m9 -38l9 38", INK, 1.7)
            block("M-56 -56h28q-2 20 -14 20t-14 -20M32 -59h28q-2 20 -14 20t-14 -20", OCHRE, 1.5)


def bridge() -> None:
    for x in range(1590, 2440, 165):
        foot = 1075 + (x - 1590) * 0.03
        for shift, colour in [(34, "#43302e"), (-22, BROWN)]:
            ripples(x + shift * 1.2 + 9, foot - shift * 0.4, 46)
            block(straight([(x + shift, deck(x)), (x + shift + 17, deck(x)), (x + shift * 1.2 + 19, foot - shift * 0.4),
                            (x + shift * 1.2, foot - shift * 0.4)]) + "Z", linear(INK, colour, colour))
        for y in steps(deck(x) + 85, foot - 30, 76):
            block(f"M{x - 40} {y:.0f}h108v12h-108Z", "#b07c48", 1.8)
    arch(52, 7, "#9c2c22")
    for x in range(1500, 2440, 41):
        line(x, deck(x) - 50, x, deck(x), "#9c2c22", 5)
    arch(2, 26, "#e2c184")
    for walker in [(1610, INDIGO, OCHRE, "pack", False), (1745, GREEN, RED, "yoke", False),
                   (1885, VIOLET, WHITE, "parasol", False), (1985, ROSE, "#5c9cc0", "parasol", False),
                   (2125, BLUE, PAPER, "pack", True), (2245, INK, RED, "parasol", True),
                   (2355, BROWN, AQUA, "yoke", True)]:
        traveller(*walker)
    arch(-36, 16, "#4a2c28")
    arch(-18, 24, RED)
    arch(10, 6, RED)
    arch(32, 9, RED)
    for x in range(1480, 2440, 116):
        with placed(x, deck(x)):
            block("M-7 22v-62h14v62Z", RED, 1.8)
            block("M-7 -40v-6q-5 -9 7 -19q12 10 7 19v6Z", OCHRE, 1.6)
            circle(0, 18, 4, OCHRE, stroke=INK, stroke_width=1.2)


# Rocks and plants

def rock(x: float, y: float, reach: float, height: float, colour: str) -> None:
    top = [(x - reach * cos(pi * i / 9) + uniform(-8, 8), y - height * sin(pi * i / 9) ** 0.6 * uniform(0.72, 1.05))
           for i in range(9)]
    outline = straight([*top, (x + reach, y), (x + reach * 0.3, y + 12), (x - reach * 0.5, y + 10)]) + "Z"
    path(outline, linear(colour, mix(colour, PAPER, 0.4), "#a8845a", "#4e3d3a"))
    with clipped(outline):
        for px, py in top * 3:
            px, py, drift = px + uniform(-20, 20), py + uniform(0, height * 0.5), (px - x) / reach * 22
            brush([(px + drift * i * 0.4 + uniform(-6, 6), py + height * i / 9) for i in range(6)], uniform(2, 6))
    stroke(outline, INK, 3.4)
    for px, py in top[1:] * 3:
        circle(px + uniform(-14, 14), py + uniform(2, 16), uniform(2.5, 5), LIME, stroke=INK, stroke_width=1.8)


def bough(knots: Knots, colour: str, scaly: bool = True) -> None:
    spine = [(x + uniform(-1.5, 1.5), y, width * uniform(0.95, 1.05)) for x, y, width in curve(knots)]
    path(ribbon(spine), colour)
    with clipped(ribbon(spine)):
        for a, b in zip(spine, spine[1:]):
            heading = degrees(atan2(b[1] - a[1], b[0] - a[0]))
            for _ in range(int(dist(a[:2], b[:2]) * a[2] / 260 * scaly)):
                side = uniform(-0.5, 0.5)
                x, y = polar(side * a[2], heading + 90, between(a, b, random()))
                with placed(x, y, min(1, a[2] / 90 + 0.3), heading):
                    block(blob(0, 0, 21, 11, 0.25, 7), ramp(["#3e2a28", colour, "#c98d5a"], side + uniform(0.3, 0.7)))
    stroke(ribbon(spine), INK, 3.4 if scaly else 1.5)


def needles(x: float, y: float, size: float, tone: float) -> None:
    """One fan of pine needles."""
    with placed(x, y, size / 40, uniform(-16, 16)):
        rim = [polar(41, angle) for angle in range(-175, 0, 17)]
        polygon([(0, 8), *rim], linear(ramp([PINE, GREEN, LIME], tone), mix(PINE, GREEN, tone * 0.4)))
        stroke("".join(straight([(0, 6), polar(uniform(41, 48), angle)]) for angle in range(-176, 0, 11)),
               "#10261f", 1.5)
        circle(0, 4, 3.5, "#c98d5a")


def pine_crown(x: float, y: float, reach: float, root: Point) -> None:
    fork = (x, y + 36)
    bough([(*root, 17), (lerp(root[0], x, 0.6), lerp(root[1], fork[1], 0.5) + 8, 14), (*fork, 11)], "#43302e", False)
    for twig in (-0.7, -0.25, 0.3, 0.7):
        brush(curve([(x - twig * 12, y + 37), (x + reach * twig * 0.6, y + 28), (x + reach * twig, y - 10)]), 9)
    for row, share in enumerate((0.35, 0.7, 1, 0.85)):
        for left in steps(-reach * share, reach * share + 1, 50):
            needles(x + left + uniform(-9, 9), y - 56 + row * 22 + uniform(-8, 8), uniform(34, 44),
                    0.95 - row * 0.15 + uniform(-0.2, 0.15))


def pine() -> None:
    for crown in [(70, 80, 120, (205, 190)), (400, 70, 140, (205, 130)), (690, 90, 120, (660, 195)),
                  (50, 270, 90, (240, 360)), (740, 290, 75, (560, 250)), (20, 660, 60, (140, 760))]:
        pine_crown(*crown)
    bough([(215, 600, 60), (340, 500, 50), (470, 470, 38), (560, 420, 26), (720, 440, 10)], BROWN)
    bough([(250, 310, 60), (400, 240, 46), (540, 255, 36), (690, 180, 26), (900, 150, 10)], BROWN)
    bough([(170, 520, 44), (90, 440, 34), (-20, 420, 24)], BROWN)
    bough([(130, 900, 44), (240, 850, 30), (300, 900, 20), (370, 925, 9)], BROWN)
    bough([(130, 1420, 230), (130, 1220, 160), (85, 980, 138), (150, 740, 124), (205, 540, 108), (250, 330, 90),
           (190, 150, 72), (240, -40, 58)], BROWN)
    for crown in [(900, 115, 90, (840, 156)), (470, 195, 115, (440, 240)), (50, 400, 90, (90, 440)),
                  (430, 420, 90, (410, 482)), (680, 400, 105, (620, 424)), (350, 875, 70, (320, 910))]:
        pine_crown(*crown)


def maple_leaf(x: float, y: float, size: float, colour: str) -> None:
    lobes = [(-128, 0.45), (-84, 0.72), (-41, 0.93), (0, 1.05), (41, 0.93), (84, 0.72), (128, 0.45)]
    rim = [polar(size * length * share, angle + turn) for angle, length in lobes
           for share, turn in [(0.36, -20), (0.62, -14), (1, 0), (0.62, 14)]]
    with placed(x, y, 1, uniform(30, 150)):
        block(straight([(-3, 0), *rim]) + "Z", colour, 1.3, "#4a1a1c")
        stroke("".join(straight([(0, 0), polar(size * length * 0.75, angle)]) for angle, length in lobes)
               + f"M0 0l{-size * 0.6:.0f} 3", "#5e1e1c", 0.9)


def maple() -> None:
    branches: list[Knots] = [
        [(2440, 130, 44), (2280, 110, 32), (2130, 140, 22), (1980, 90, 14), (1770, 60, 4)],
        [(2440, 180, 26), (2340, 250, 18), (2310, 350, 11), (2350, 490, 4)],
        [(2250, 112, 18), (2180, 210, 12), (2060, 260, 8), (1980, 320, 3)],
        [(2420, 60, 18), (2250, 20, 12), (2000, 0, 5)]]
    for count, shade in [(46, -0.25), (26, 0.12)]:
        for knots in branches:
            if shade > 0:
                bough(knots, "#43302e", scaly=False)
            for _ in range(count):
                x, y = polar(uniform(15, 85), uniform(0, 360), along(curve(knots), random()))
                tone = 0.45 + shade + 0.25 * sin(x / 130 + y / 90) + uniform(-0.15, 0.2)
                maple_leaf(x, y, uniform(29, 42), ramp(["#8c1f28", RED, "#e8762c", "#f0c24e"], tone))


def iris(x: float, y: float, scale: float, colour: str) -> None:
    block(ribbon(blade((x, y), (x + uniform(-25, 25), HEIGHT + 20), 0.02, (7, 7, 8))), GREEN, 1.5)
    with placed(x, y, scale, uniform(-16, 16)):
        for tip in [(-24.0, -50.0), (24, -50), (0, -64)]:
            petal = blade((0, 0), tip, tip[0] / 200, (4, 16, 23, 2))
            block(ribbon(petal), mix(colour, WHITE, 0.38), 1.6)
            brush(petal, 2, mix(colour, VIOLET, 0.6))
        for tip, bend in [((-60.0, 32.0), 0.3), ((60, 32), -0.3), ((2, 64), 0.03)]:
            petal = blade((0, -2), tip, bend, (6, 20, 40, 38, 3))
            block(ribbon(petal), linear(mix(colour, WHITE, 0.3), colour), 1.7)
            for side in (-0.55, 0, 0.55):
                brush(flank(petal, side), 1.4, INDIGO, 0.6)
            brush(petal[:10], 9, WHITE)
            brush(petal[:8], 6, "#f2c030")


def rushes(x: float, y: float, height: float, count: int, colours: Sequence[str], width: float = 20) -> None:
    for _ in range(count):
        lean = uniform(-0.3, 0.3)
        leaf = blade((x + uniform(-25, 25), y), (x + lean * height, y - height * uniform(0.6, 1)), -lean * 0.3,
                     (width * 0.7, width, width * 0.8, 0))
        colour = ramp(colours, random())
        block(ribbon(leaf), linear(mix(colour, LIME, 0.3), colour, mix(colour, PINE, 0.5)), 1.6)
        brush(leaf, 1.6, INK, 0.5)


def iris_bed() -> None:
    for x in steps(1800, 2440, 60):
        rushes(x, 1620, 250 + (x - 1700) * 0.42, 7, [PINE, GREEN, LIME])
    for x, y in [(2340, 1180), (2200, 1225), (2070, 1290), (2300, 1320), (1935, 1365), (2165, 1385), (2385, 1420),
                 (1815, 1460), (2035, 1465), (2265, 1485), (1915, 1540), (2140, 1545)]:
        iris(x, y, uniform(0.95, 1.15), choice([VIOLET, "#7846a0", "#3f48a0", "#8f4a98", "#c9b8e0"]))
    for x in steps(1660, 2440, 80):
        rushes(x, 1640, 170, 3, [GREEN, LIME])


def chrysanthemum(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 50, uniform(0, 90)):
        for length, count in [(50, 22), (36, 17), (22, 11)]:
            for i in range(count):
                angle = 360 * i / count + length
                ellipse(*polar(length * uniform(0.58, 0.68), angle), length * 0.4, 5.6,
                        mix(colour, WHITE, length / 100 - 0.2), angle, stroke="#5a3428", stroke_width=1.3)
        circle(0, 0, 7, OCHRE, stroke=INK, stroke_width=1.3)


def bank() -> None:
    rushes(300, 1330, 300, 12, [OCHRE, LIME], 9)
    rock(330, 1400, 150, 170, "#357a72")
    foam(450, 1405, 60)
    rock(120, 1520, 240, 210, GREEN)
    rock(470, 1620, 220, 150, "#357a72")
    foam(700, 1590, 60)
    for _ in range(130):
        x = uniform(-10, 480)
        with placed(x, uniform(1400 + x * 0.3, 1620), uniform(0.8, 1.2), uniform(0, 360)):
            block("M0 0Q2 -16 14 -12Q18 -24 30 -13Q42 -16 50 0Q42 16 30 13Q18 24 14 12Q2 16 0 0Z",
                  ramp([PINE, GREEN, "#7fa458"], random()), 1.5)
            stroke("M0 0H44M12 0l12 -11M12 0l12 11M26 0l10 -8M26 0l10 8", INK, 1)
    for x, y, colour in [(50, 1410, OCHRE), (165, 1440, WHITE), (275, 1480, "#dc6070"), (75, 1520, "#dc6070"),
                         (190, 1560, OCHRE), (385, 1540, WHITE), (305, 1595, "#e8762c"), (480, 1590, OCHRE)]:
        chrysanthemum(x, y, uniform(46, 58), colour)


# Cranes

def feather(root: Point, tip: Point, width: float, bend: float, black: bool = False) -> None:
    spine = blade(root, tip, bend, (width * 0.5, width * 0.85, width, width, width * 0.8, 1))
    if black:
        block(ribbon(spine), mix(INK, "#3c4052", random() * 0.7), 1.3, "#9aa0ac")
        return
    block(ribbon(spine), mix(WHITE, "#d9d8d0", random() * 0.35), 1.5, "#45444e")
    brush(spine[4:-2], 1.8, "#9a9ca4")


def wing(bone: Knots, tips: Knots, bend: float) -> None:
    """Feathers fan from the bone to the tips: black near the body, white beyond the wrist."""
    roots, ends = curve(bone), curve(tips)
    for share, count, width in [(1, 23, 31), (0.58, 24, 25), (0.36, 24, 22), (0.19, 26, 18)]:
        for i in range(count):
            t = i / (count - 1)
            root = along(roots, t)
            tip = between(root, along(ends, t), share * uniform(0.96, 1.04))
            feather(root, tip, width, bend, black=share == 1 and t < 0.52)
    edge = [(x, y, 26 - 20 * i / len(roots)) for i, (x, y) in enumerate(roots)]
    path(ribbon(edge), WHITE)
    stroke(straight(flank(edge, -1 if bend > 0 else 1)), INK, 2.4)


def neck_and_head(knots: Knots, angle: float, calling: bool) -> None:
    spine = curve(knots)
    path(ribbon(spine), WHITE)
    throat = spine[len(spine) * 2 // 5:]
    collar = spine[len(spine) * 2 // 5 - 4]
    polygon([(collar[0], collar[1]), *flank(throat, 1), *flank(throat, -1)[::-1]], INK)
    for side in (-1, 1):
        stroke(straight(flank(spine, side)[3:]), INK, 2.4)
    with placed(spine[-1][0], spine[-1][1], 1.12, angle):
        block("M34 2L108 22L30 12Z" if calling else "M34 2L112 7L30 12Z", "#b5a558", 1.6)
        block("M32 -9Q70 -5 114 4L34 4Z", "#d2c070", 1.6)
        block("M-17 6Q-18 -20 8 -21Q26 -20 38 -7L36 11Q14 13 -12 19Z", INK)
        path("M0 -20Q14 -27 31 -14Q16 -9 0 -14Z", "#e02c20")
    nape = spine[len(spine) * 2 // 3:]
    streak = [(x, y, 19 * i / len(nape)) for i, (x, y) in enumerate(flank(nape, -0.4))]
    path(ribbon(streak), WHITE)
    with placed(spine[-1][0], spine[-1][1], 1.12, angle):
        path("M-15 6Q-16 -12 -2 -15Q8 -10 10 -4Q2 2 -2 9Z", WHITE)
        circle(17, -5, 3.2, INK, stroke=OCHRE, stroke_width=1.5)


def leg(hip: Point, knee: Point, foot: Point, toes: float | None = None) -> None:
    """A leg whose toes point at the angle `toes`, or are under water."""
    for a, b, widths in [(hip, knee, (15, 10, 9, 15)), (knee, foot, (14, 8, 8, 9))]:
        spine = blade(a, b, 0, widths)
        block(ribbon(spine), "#4a4640", 2)
        stroke(straight([a, b]), "#b0a890", 6, stroke_dasharray="1.3 7", stroke_linecap="butt")
    circle(*knee, 8.5, "#4a4640", stroke=INK, stroke_width=2)
    if toes is not None:
        for spread in (-18, 2, 20):
            block(ribbon(blade(foot, polar(48, toes + spread, foot), 0.1, (8, 6, 1))), "#4a4640", 1.6)
    block(ribbon(blade(between(hip, knee, -0.2), between(hip, knee, 0.42), 0, (50, 34, 13))), "#e9e6dc", 1.8)


def torso(knots: Knots) -> None:
    outline = smooth(knots, closed=True)
    block(outline, linear(WHITE, WHITE, "#cfd4d2"), 2.6)
    with clipped(outline):
        for _ in range(110):
            x, y = uniform(-150, 150), uniform(-80, 80)
            brush(curve([(x, y), (x - 10, y + 7), (x - 25, y + 10)], 3), 1.7, "#8e929c")


def bustle(x: float, y: float) -> None:
    """The black plumes that droop over a standing crane's tail."""
    for i in range(15):
        feather((x + i * 3, y + 40 - i * 4), polar(uniform(150, 185), 112 + i * 4.2, (x, y)), 27, 0.17, black=True)


BODY = [(148, -45), (90, -82), (0, -86), (-100, -50), (-170, 12), (-105, 62), (0, 76), (100, 46), (142, 0)]


def calling_crane(x: float, y: float, scale: float) -> None:
    ripples(x - 25 * scale, y + 355 * scale, 100)
    ripples(x + 55 * scale, y + 340 * scale, 80)
    with placed(x, y, scale):
        leg((25, 60), (25, 200), (55, 340))
        leg((-20, 65), (-42, 205), (-25, 355))
        with placed(0, 0, 1, -14):
            torso(BODY)
            bustle(-105, -25)
            for column in range(7):
                for row in range(7):
                    root = (-65 + column * 26 + uniform(-4, 4), -66 + abs(column - 4) * 4 + (6 - row) * (14 - column))
                    feather(root, polar(112 - column * 9, 168 - (6 - row) * 3, root), 25 - column, 0.08)
        neck_and_head([(88, -56, 92), (134, -112, 58), (146, -190, 38), (124, -275, 31), (128, -350, 31)], -52, True)


def dancing_crane(x: float, y: float, scale: float) -> None:
    ripples(x + 10 * scale, y + 350 * scale, 115)
    with placed(x, y, scale, flip=True):
        wing([(20, -60), (10, -170), (30, -260), (-10, -335)],
             [(-110, -70), (-170, -190), (-195, -330), (-170, -460), (-80, -530)], -0.07)
        leg((25, 50), (30, 165), (140, 215), 62)
        leg((-25, 60), (-48, 205), (-10, 350))
        with placed(0, 0, 0.92, -24):
            bustle(-95, -15)
            torso(BODY)
        neck_and_head([(70, -58, 86), (122, -116, 54), (138, -190, 37), (130, -262, 31), (156, -325, 31)], -30, True)
        wing([(30, -20), (-50, -115), (-150, -185), (-255, -205)],
             [(-95, 55), (-215, 35), (-335, -30), (-440, -130), (-470, -250)], -0.07)


def flying_crane(x: float, y: float, scale: float, angle: float, raised: bool) -> None:
    with placed(x, y, scale, angle, flip=True):
        wing([(50, -10), (75, -100), (115, -170), (105, -240)],
             [(-70, -30), (-80, -140), (-50, -260), (20, -370), (110, -420)], -0.06)
        leg((-85, 15), (-215, 34), (-335, 42), 178)
        leg((-85, 25), (-210, 54), (-328, 74), 170)
        for fan in range(-3, 4):
            feather((-90, 0), polar(100, 180 + fan * 7, (-90, 0)), 22, 0)
        torso([(120, -8), (60, -40), (-40, -38), (-130, 0), (-50, 44), (60, 38)])
        neck_and_head([(80, -2, 62), (150, -6, 40), (215, -4, 30), (275, -14, 27), (325, -20, 28)], 0, False)
        if raised:
            wing([(45, 0), (20, -95), (-15, -175), (-80, -230)],
                 [(-90, 5), (-160, -70), (-225, -165), (-270, -275), (-235, -360)], -0.06)
        else:
            wing([(45, 0), (60, 90), (70, 165), (30, 230)],
                 [(-85, 10), (-115, 110), (-125, 220), (-95, 340), (-20, 400)], 0.06)


def mandarin_duck(x: float, y: float, drake: bool) -> None:
    ripples(x, y + 14, 105)
    with placed(x, y, 1.05, flip=True):
        block("M58 -18Q70 18 30 22H-35Q-62 12 -84 -26Q-50 -18 -30 -30Q10 -42 58 -18Z",
              "#d9a860" if drake else "#a88c6c")
        block("M30 -32Q64 -34 62 0Q58 20 34 22Q22 -4 30 -32Z", VIOLET if drake else BROWN, 1.6)
        stroke("M27 -28Q18 -4 28 20M20 -28Q11 -4 21 20", WHITE, 3)
        for i in range(5):
            block(ribbon(blade((10, -26 + i * 5), (-58 + i * 6, -20 + i * 6), 0.1, (8, 14, 1))),
                  [PINE, BLUE, BROWN][i % 3] if drake else "#6e5848", 1.2, PAPER)
        if drake:
            block("M-6 -22Q-8 -52 -30 -62Q-44 -44 -36 -20Z", "#e8762c", 1.6)
        block("M60 -54L82 -44L60 -42Z", RED, 1.4)
        block("M63 -52Q58 -76 36 -72Q14 -66 4 -38Q30 -22 54 -30Z", "#e8762c" if drake else "#8c8880", 1.8)
        brush(curve([(60, -52), (44, -60), (24, -55), (8, -40)]), 13 if drake else 4, WHITE)
        brush(curve([(62, -58), (44, -72), (20, -63), (0, -38)]), 9, PINE if drake else BROWN)
        circle(48, -55, 3, INK)


# The sheet

def grain() -> None:
    """The grain of the cherry plank, the fibres of the paper and the uneven take of the ink."""
    knots = [(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(25, 60)) for _ in range(16)]
    for level in steps(-60, HEIGHT + 60, 8):
        streak = [(x, level + 7 * sin(x / 210 + level / 120)
                   + sum(lift / (1 + ((x - kx) / 190) ** 2 + ((level - ky) / 80) ** 2) for kx, ky, lift in knots))
                  for x in range(-20, WIDTH + 40, 30)]
        stroke(straight(streak), PAPER, uniform(0.8, 3), opacity=uniform(0.02, 0.17 if level < SHORE else 0.09))
    for _ in range(1100):
        stroke(f"M{uniform(0, WIDTH):.0f} {uniform(0, HEIGHT):.0f}q{randint(-9, 9)} {randint(-9, 9)} "
               f"{randint(-18, 18)} {randint(-18, 18)}", choice([WHITE, BROWN]), 0.8, opacity=0.25)
    mottle = effect('<feTurbulence type="fractalNoise" baseFrequency="0.023 0.071" numOctaves="3"/>'
                    '<feColorMatrix values="0 0 0 0 0.93  0 0 0 0 0.85  0 0 0 0 0.68  0.4 0 0 0 -0.15"/>')
    rect(0, 0, WIDTH, HEIGHT, PAPER, filter=mottle)
    rect(0, 0, WIDTH, HEIGHT, radial((BROWN, 0), (BROWN, 0), (BROWN, 0.14), radius=0.75))


def main() -> None:
    seed(3)
    sky()
    mist(1420, 52, 150, AQUA)
    mist(1830, 430, 230, ROSE)
    geese((870, 330), (1090, 205), 6)
    geese((1255, 300), (1345, 250), 2)
    mountain()
    lake()
    far_shore()
    for boat in [(500, 885, 0.75), (610, 862, 0.55), (905, 868, 0.55)]:
        sailing_boat(*boat)
    seed(5)
    bridge()
    rock(1440, 1040, 130, 190, GREEN)
    rock(1590, 1230, 80, 85, "#357a72")
    foam(1595, 1245, 85)
    ferry(950, 1010)
    foam(950, 1032, 70)
    flying_crane(1640, 290, 0.6, 10, False)
    flying_crane(1190, 165, 0.34, 6, True)
    flying_crane(1850, 520, 0.32, 12, True)
    pine()
    maple()
    mandarin_duck(1800, 1215, True)
    mandarin_duck(1985, 1165, False)
    carp(1500, 1410, -25, "#ee7a2c", RED)
    carp(960, 1520, 175, WHITE, RED)
    for x, y in [(290, 985), (410, 1010), (520, 1290), (560, 1370), (800, 1260), (850, 1400), (950, 1140), (980, 1270),
                 (790, 1480), (1110, 1570), (1290, 1380), (1340, 1560), (1660, 1510), (1700, 1340), (1890, 1290)]:
        maple_leaf(x, y, uniform(19, 28), choice([RED, "#e8762c", OCHRE]))
    calling_crane(650, 1085, 1.08)
    dancing_crane(1210, 1130, 1.05)
    rushes(1560, 1640, 190, 7, [OCHRE, LIME], 10)
    bank()
    iris_bed()
    grain()
    finish()


main()
