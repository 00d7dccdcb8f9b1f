"""The Observatory's map: a starlit causeway that circles over floating islands to the great dome."""

from collections.abc import Sequence
from importlib import import_module
from math import atan2, degrees, dist, sin
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, cloud, ellipse, finish, foliage, glow, group, lerp, line, linear, lit,
    mix, path, placed, polar, polygon, radial, ramp, rect, shaded, smooth, steps, straight, stroke,
)

# The map shares the planets, towers and stargazers of the chapter's picture, which has no type annotations.
sky = import_module("observatory")
GOLD, INK, CREAM = "#ffcc58", "#1c1438", "#fff4d8"
MEADOW, HEATHER, SAND, MOSS = "#30b088", "#a060d8", "#e08858", "#2898b8"
ROAD_FILE = Path(__file__).resolve().parents[2] / "roads" / "observatory.txt"
_, *STOPS, LANDMARK = [(float(x), float(y)) for x, y in map(str.split, ROAD_FILE.read_text().splitlines())]
# Each nebula is a spine of points and its colours, from rim to core.
NEBULAE = [([(-40, 300), (400, 330), (800, 400), (1150, 330)], ["#401c98", "#a028a8", "#ff5890", "#ffd0a0"]),
           ([(-40, 900), (300, 760), (700, 780), (1000, 740)], ["#1838a0", "#1080c0", "#28d0c8", "#c8ffd8"]),
           ([(1250, 760), (1550, 620), (1900, 740), (2440, 920)], ["#781c70", "#d03858", "#ff8838", "#ffe890"]),
           ([(1350, 200), (1700, 90), (2100, 100), (2440, 380)], ["#20309c", "#2868d8", "#48c0f8", "#d0f8ff"]),
           ([(-40, 1200), (300, 1330), (600, 1250), (800, 1480)], ["#401c88", "#8830b8", "#e858b0", "#ffc8d8"]),
           ([(1600, 1100), (2000, 1130), (2350, 1250), (2350, 1500)], ["#1838a0", "#1080c0", "#28d0a8", "#c8ffd8"])]


# Geometry

def trace(points: Sequence[Sequence[float]]) -> list[list[float]]:
    """Close samples of a Catmull-Rom curve through the points."""
    padded = [points[0], *points, points[-1]]
    return [[q + t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p))) / 2
             for p, q, r, s in zip(a, b, c, d)]
            for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]) for t in steps(0, 0.999, 1 / 240)]


def spaced(samples: Sequence[Sequence[float]], gap: float) -> list[tuple[float, float, float]]:
    """Evenly spaced points along a curve, each with its heading."""
    points, travelled = [], 0.0
    for a, b in zip(samples, samples[1:]):
        travelled += dist(a, b)
        if travelled >= gap:
            travelled -= gap
            points.append((b[0], b[1], degrees(atan2(b[1] - a[1], b[0] - a[0]))))
    return points


CURVE = trace([(1200, -60), (1200, 0), (1200, 60), *STOPS, LANDMARK])
ROAD = spaced(CURVE, 30)


def off_road(x: float, y: float, margin: float) -> bool:
    return dist((x, y), LANDMARK) > margin + 90 and all(dist((x, y), point[:2]) > margin for point in ROAD)


# The sky

def nebula(spine: Sequence[Point], colours: Sequence[str]) -> None:
    for x, y in spine:
        glow(x, y, 400, colours[1], 0.7)
    samples = trace(spine)
    for layer in range(7):
        spread = 1 - layer / 7.8
        for _ in range(34):
            x, y = choice(samples)
            outline = blob(gauss(x, 26), gauss(y + 30 * sin(x / 70), 52 * spread), uniform(50, 130) * spread,
                           uniform(30, 75) * spread, 0.3, 13)
            path(outline, ramp(colours, layer / 6), fill_opacity=0.17)


def heavens() -> None:
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, linear("#1c1c70", "#141860", "#20288c", "#2c2078"))
    for spine, colours in NEBULAE:
        nebula(spine, colours)
    for _ in range(2600):
        circle(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(0.8, 2.4), choice(sky.STARLIGHT),
               fill_opacity=uniform(0.5, 1))
    for _ in range(190):
        sky.star(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(6, 15), choice(sky.STARLIGHT))


def black_hole(x: float, y: float) -> None:
    with placed(x, y, 1, 20):
        glow(0, 0, 210, INK)
        with group(transform="scale(1 0.45)"):
            glow(0, 0, 240, "#ff5838")
            for turn in range(0, 360, 7):
                reach = uniform(60, 125)
                stroke(smooth([polar(50 + reach * t, turn + 150 * t) for t in steps(0, 1.01, 0.2)]),
                       choice(["#ff7838", GOLD, "#ff58a0", CREAM]), uniform(2, 5), stroke_opacity=0.8)
        glow(0, -8, 100, GOLD)
        circle(0, -8, 46, "#0c0620", stroke=CREAM, stroke_width=5)
        stroke("M-78 4Q0 48 78 4", "#ffe8a0", 9)


def sun(x: float, y: float, radius: float, colour: str) -> None:
    glow(x, y, radius * 3.2, colour)
    polygon([polar(radius * (uniform(1.45, 1.8) if i % 2 else 1.05), i * 9, (x, y)) for i in range(40)], lit(colour, 0.3))
    circle(x, y, radius, radial("#ffffff", lit(colour, 0.7), colour))


def meteor(x: float, y: float, scale: float) -> None:
    with placed(x, y, scale, -34):
        for half, length, colour in [(19, 190, "#ff6848"), (11, 130, "#ffe890")]:
            path(f"M0 {-half}L{length} 0L0 {half}Z", across(colour, (colour, 0.15)))
        glow(0, 0, 50, GOLD)
        path(blob(0, 0, 16, 15), sky.ball("#c86848"), stroke=CREAM, stroke_width=3)


def wonders() -> None:
    sky.planet(860, 375, 84, ["#f8a848", "#ffe0a0", "#e87848", "#f8c878", "#c04858"],
               ["#a870b0", "#f8c898", "#fff0c8", "none", "#ffe0b0", "#78d0e0"], -12)
    black_hole(2240, 165)
    ellipse(130, 165, 84, 38, "none", -35, stroke=CREAM, stroke_width=3, stroke_dasharray="1 10")
    sun(82, 205, 32, "#48c8ff")
    sun(178, 125, 27, "#ffa030")
    sun(1490, 560, 50, "#ffb838")
    circle(1496, 556, 48, radial("#403078", "#140c30", centre=(0.7, 0.3)))
    sky.star(1455, 590, 30, CREAM)
    for x, y, scale in [(1560, 150, 0.7), (1690, 135, 0.55), (1130, 400, 0.7), (1215, 405, 0.45), (60, 640, 0.8),
                        (180, 680, 0.6), (630, 730, 0.7), (2310, 1450, 0.6)]:
        meteor(x, y, scale)
    sky.galaxy(200, 850, 150)
    sky.constellation(sky.WHALE, 330, 1090, 0.8, -10, "#58d8ff")
    sky.constellation(sky.SWAN, 2340, 1170, 0.32, -60, "#f8b8ff")
    # The planets of the grand alignment stand in one line.
    line(60, 1290, 700, 1480, GOLD, 3, stroke_dasharray="1 10")
    for i, (radius, colour) in enumerate([(24, "#f06048"), (38, "#30b8d8"), (56, "#e868b8"), (32, "#78d060"),
                                          (42, "#f8b040"), (22, "#9870f0")]):
        sky.planet(lerp(70, 660, i / 5), lerp(1293, 1468, i / 5), radius, [colour, lit(colour, 0.6), shaded(colour, 0.3)],
                   [CREAM, "#78d0e0"] if i == 4 else [], -40)
    sky.planet(2345, 430, 30, ["#78d870", "#e0f8a0", "#208878"])
    sky.planet(2055, 700, 30, ["#30c0c0", "#b8f8e0", "#2870c8"], [CREAM, "#f898c0"], 20)


# The islands

def rock(rx: float, depth: float) -> None:
    """Spurs of stone hang under an island, the longest in the middle."""
    for share, tone in [(1, "#40348c"), (0.72, "#7050a8"), (0.42, "#b87898")]:
        count = max(6, round(rx / 26))
        for along in sorted((lerp(-0.76, 0.76, i / (count - 1)) for i in range(count)), key=abs, reverse=True):
            x, half = along * rx, max(rx * 0.17, 12)
            tip = (x * 0.86 + uniform(-8, 8), depth * (0.25 + share * 0.75) * (1 - abs(along) ** 1.5 * 0.75) * uniform(0.85, 1.1))
            knee = tip[1] * uniform(0.55, 0.75)
            polygon([(x - half, 0), (x - half * 0.85, knee), tip, (x + half * 0.75, knee * 0.9), (x + half, 0)],
                    linear(lit(tone, 0.15), tone, mix(tone, "#48c8f0", 0.3)), stroke=shaded(tone, 0.5), stroke_width=1.5)
            polygon([(x + 3, 0), (x - 3, knee), tip, (x + half * 0.75, knee * 0.9), (x + half, 0)], INK, fill_opacity=0.35)


def island(x: float, y: float, rx: float, ry: float, turf: str, depth: float = 0) -> None:
    depth = depth or ry + rx * 0.8
    with placed(x, y):
        glow(0, depth * 0.4, rx * 1.5, INK, 0.6)
        rock(rx, depth)
        outline = blob(0, 0, rx, ry, 0.06, 16)
        path(outline, shaded(turf, 0.5), transform=f"translate(0 {min(13, ry / 3):.0f})")
        for angle in steps(15, 170, 1700 / rx):
            u, v = polar(0.95, angle)
            for drop in steps(6, uniform(10, 14 + ry / 2), 5):
                circle(u * rx + uniform(-3, 3), v * ry + drop, 4, mix(shaded(turf, 0.4), lit(turf, 0.2), random()))
        path(outline, radial(lit(turf, 0.45), turf, shaded(turf, 0.2)), stroke=lit(turf, 0.5), stroke_width=3)
        for _ in range(int(rx * ry / 60)):
            u, v = polar(0.92 * random() ** 0.5, uniform(0, 360))
            stroke(f"M{u * rx:.0f} {v * ry:.0f}l-3 -7m3 7l4 -8", choice([lit(turf, 0.5), shaded(turf, 0.3)]), 2)
            if random() < 0.25:
                circle(u * rx, v * ry - 8, 3.2, choice([CREAM, GOLD, "#ff98c8"]))


def waterfall(x: float, y: float, length: float) -> None:
    ellipse(x, y - 16, 40, 15, radial("#d0ffff", "#38b8f0"), stroke="#c0f8ff", stroke_width=2)
    rect(x - 16, y - 8, 32, length, linear("#a0f0ff", "#48c0f8", ("#88d8ff", 0.7), ("#ffffff", 0)), rx=8)
    for _ in range(16):
        u, v = x + uniform(-13, 13), y + uniform(0, length * 0.7)
        line(u, v, u, v + 26, "#ffffff", 2, stroke_opacity=0.7)
        sky.twinkle(gauss(x, 16), y + length * uniform(0.6, 1.1), 5, "#d8ffff")


def tree(x: float, y: float, size: float, colours: Sequence[str]) -> None:
    ellipse(x, y, size * 0.7, size * 0.2, INK, fill_opacity=0.3)
    stroke(f"M{x} {y}q-6 {-size / 2} 2 {-size}", "#48243c", size / 5)
    for u, v in [(0, -1.6), (-0.5, -1.1), (0.5, -1.1)]:
        foliage(x + u * size, y + v * size, size * 0.62, size * 0.48, colours, 3.6)


def islands() -> None:
    for x, y, rx, turf in [(1080, 690, 52, HEATHER), (800, 720, 46, MEADOW), (70, 490, 56, MEADOW), (110, 1450, 70, MOSS),
                           (1750, 790, 42, MOSS), (2345, 980, 44, SAND), (690, 1130, 60, HEATHER)]:
        island(x, y, rx, rx * 0.36, turf)
        tree(x - rx * 0.25, y, rx * 0.55, choice([sky.ROSES, sky.AMBER, sky.WISTERIA]))
        sky.crystals(x + rx * 0.5, y + 6)
    for spot in [(1290, 250, 185, 66, HEATHER, 170), (430, 420, 250, 100, MEADOW, 300), (1860, 470, 215, 78, MOSS, 230),
                 (2270, 760, 150, 66, SAND, 190), (560, 870, 140, 50, SAND, 170), (1935, 940, 180, 66, HEATHER, 200),
                 (2010, 1325, 290, 112, MEADOW, 330), (1210, 1300, 470, 195, MEADOW, 440)]:
        island(*spot)
    for x, y, length in [(1800, 545, 150), (860, 1425, 170), (2205, 1408, 170)]:
        waterfall(x, y, length)
    for _ in range(80):
        u, v, size = uniform(0, WIDTH), uniform(80, 1120), uniform(6, 13)
        if off_road(u, v, 70) and not off_road(u, v, 100):
            path(blob(u, v, size * 1.2, size, 0.25, 6), sky.ball("#8868c0"))


# The causeway

def causeway() -> None:
    course = straight(CURVE[::20])
    for width in (190, 160, 132):
        stroke(course, "#78d8ff", width, stroke_opacity=0.09)
    for x, y, _ in spaced(CURVE, 46):
        polygon([(x - 24, y + 50), (x, y + 92), (x + 24, y + 50)], across("#8878d0", "#38307c"))
    stroke(course, "#282060", 102, transform="translate(0 22)")
    stroke(course, "#7060b8", 102, transform="translate(0 17)")
    for colour, width in [("#a05c20", 104), (GOLD, 99), ("#98a0e0", 86)]:
        stroke(course, colour, width)
    for row, (x, y, heading) in enumerate(ROAD):
        with placed(x, y, 1, heading):
            joints = [-42, -14, 14, 42] if row % 2 else [-42, 0, 42]
            for near, far in zip(joints, joints[1:]):
                rect(-13.5, near + 1, 27, far - near - 2, ramp(["#c8e8ff", "#f8f8ff", "#e8d8ff"], random()), rx=4)
            if row % 2:
                sky.twinkle(0, 0, 12, "#e8a030")
            for side in (-47, 47) if row % 3 == 0 else ():
                circle(0, side, 24, sky.halo("#a0f0ff"))
                circle(0, side, 6, "#ffffff", stroke="#38a8e0", stroke_width=2)


def forecourt() -> None:
    """The compass rose where the road ends and the game puts its emblem."""
    with placed(*LANDMARK):
        glow(0, 0, 260, "#ffe8a0", 0.8)
        circle(0, 14, 136, "#483888")
        circle(0, 0, 132, "#2c40a8", stroke=GOLD, stroke_width=8)
        for angle in range(0, 360, 15):
            sky.twinkle(*polar(116, angle), 9, CREAM)
        circle(0, 0, 102, radial("#ffffff", "#d0d8ff"), stroke=GOLD, stroke_width=5)
        for turn, reach in [(22.5, 72), (0, 98)]:
            for bearing in steps(turn, 360, 45):
                for side, colour in [(-22, "#ffd870"), (22, "#d88830")]:
                    polygon([(0, 0), polar(reach, bearing), polar(36, bearing + side)], colour)


# Landmarks

def toadstool(x: float, y: float, scale: float, colour: str) -> None:
    with placed(x, y, scale, uniform(-10, 10)):
        glow(0, -60, 110, lit(colour, 0.3), 0.7)
        path("M-12 -66Q-10 -30 -20 0Q0 8 20 0Q10 -30 12 -66Z", across("#ffffff", "#f8d8c0", "#a880a8"))
        ellipse(0, -62, 54, 11, "#ffd890")
        path("M-58 -64C-54 -128 54 -128 58 -64Q0 -76 -58 -64Z", sky.ball(colour))
        for u, v, size in [(-32, -82, 8), (-6, -99, 9), (10, -80, 6), (33, -88, 7)]:
            ellipse(u, v, size, size * 0.7, CREAM)
        path("M-6 2v-18a6 6 0 0 1 12 0v18Z", "#d87828")


def hoard(x: float, y: float) -> None:
    """A dragon sleeps on its gold."""
    with placed(x, y):
        glow(0, -30, 220, GOLD, 0.8)
        path("M-140 14Q-60 -70 0 -62Q70 -66 140 14Q0 62 -140 14Z", "#c87820")
        for v in range(-50, 38, 6):
            for _ in range(24):
                ellipse(uniform(-1, 1) * (138 - abs(v - 12) * 1.5), v + uniform(-3, 3), 8, 4.5,
                        choice([GOLD, "#ffe890", "#f0a830"]), stroke="#a05c20", stroke_width=1)
        scales = sky.ball("#18b078")
        stroke("M66 -56Q140 -40 104 -6Q80 12 36 4", "#108860", 19)
        path("M42 -12L8 4L40 22Z", "#f04868")
        for angle in range(-165, 0, 20):
            with placed(*polar(62, angle, (20, -42)), 1, angle):
                path("M0 -10L22 0L0 10Z", "#f04868")
        ellipse(20, -64, 72, 44, scales)
        stroke("".join(f"M{u + v % 5 * 2} {v}q6 8 12 0" for u in range(-20, 66, 16) for v in (-72, -59, -46)), "#a8f0a0", 2)
        path("M0 -84L26 -172L116 -146Q92 -134 94 -112Q68 -118 60 -92Q34 -102 0 -84Z", linear("#ff88a0", "#c02868"))
        stroke("M0 -84L26 -172L116 -146M26 -172L94 -112M26 -172L60 -92", "#108860", 5)
        stroke("M-22 -30h-20M50 -28H26", "#28b880", 18)
        path("M-58 -76Q-52 -104 -30 -112Q-40 -92 -40 -72ZM-78 -78Q-78 -102 -62 -116Q-64 -96 -60 -78Z", CREAM)
        path("M-34 -52Q-40 -88 -72 -82Q-90 -78 -98 -62Q-130 -66 -128 -42Q-122 -24 -70 -26Q-36 -28 -34 -52Z", scales)
        stroke("M-82 -60q9 9 19 0M-117 -52h2M-120 -37q24 7 44 -2", "#0c3838", 3)
        for u, v, colour in [(-90, 8, "#f03858"), (-40, 24, "#38a8f8"), (-14, -6, "#c058f0"), (86, 22, "#f03858")]:
            polygon([(u - 11, v), (u - 6, v - 8), (u + 6, v - 8), (u + 11, v), (u, v + 12)], sky.ball(colour))


def rocket(x: float, y: float, scale: float) -> None:
    with placed(x, y, scale):
        ellipse(0, 0, 74, 22, "#485098", stroke=GOLD, stroke_width=4)
        glow(0, -14, 80, "#ff9838")
        path("M-14 -34L0 2L14 -34Z", linear(CREAM, "#ff7828"))
        path("M-26 -96Q-62 -60 -54 0L-20 -40H20L54 0Q62 -60 26 -96Z", sky.ball("#e83848"))
        path("M-22 -32Q-58 -140 0 -224Q58 -140 22 -32Z", across("#c8d0f8", "#ffffff", "#e0d8f0", "#7870b8"))
        path("M-26 -172Q-17 -200 0 -224Q17 -200 26 -172Q0 -164 -26 -172Z", sky.ball("#e83848"))
        circle(0, -128, 16, sky.ball("#38b8f0"), stroke=GOLD, stroke_width=6)
        stroke("M-29 -72q29 10 58 0", GOLD, 6)


def great_observatory() -> None:
    glow(1210, 1030, 520, "#ffc878", 0.5)
    sky.tower(1450, 1200, 46, 250, "#d84860", "#4888b0")
    sky.tower(955, 1200, 50, 310, "#7858d8", "#b85870", -130)
    with placed(1200, 1015, 0.88):
        sky.great_dome(0, 0)
    sky.masonry(900, 1520, 1145, 1240, ("#e8c8d8", "#a888c0", "#585098"))
    for x in (985, 1075, 1345, 1435):
        with placed(x, 1236, 0.86):
            sky.library(0, 0)
    sky.balustrade(896, 1524, 1145)
    for step in range(9):
        half = 44 + step * 5
        rect(1210 - half, 1146 + step * 12, 2 * half, 12, linear("#fff0d8", "#a888b8"))
    for x in (1030, 1135, 1285, 1390):
        sky.lamp(x, 1145)
        sky.creeper(x, 1150, choice([sky.WISTERIA, sky.ROSES]))
    sky.tower(870, 1265, 50, 150, "#e8a030", "#409898")
    sky.tower(1550, 1265, 50, 140, "#30a868", "#d88858", -50)


def gardens() -> None:
    for x, y, size, colours in [(335, 385, 36, sky.ROSES), (645, 425, 38, sky.AMBER), (1215, 300, 20, sky.AMBER),
                                (1680, 475, 32, sky.WISTERIA), (2040, 490, 30, sky.ROSES), (650, 875, 30, sky.WISTERIA),
                                (785, 1310, 44, sky.ROSES), (1635, 1300, 42, sky.AMBER), (1770, 1320, 32, sky.WISTERIA),
                                (835, 1385, 30, sky.WISTERIA)]:
        tree(x, y, size, colours)
    for x, y in [(400, 450), (590, 460), (1440, 265), (1270, 300), (1740, 520), (1985, 525), (2085, 950), (1785, 950),
                 (2280, 815), (470, 890), (940, 1440), (1400, 1330), (2130, 1290)]:
        sky.crystals(x, y)
    for x in [*range(930, 1120, 44), *range(1325, 1510, 44)]:
        foliage(x, 1256, 28, 17, choice([sky.ROSES, sky.AMBER, sky.WISTERIA]), 3.6)
    for x, y in [(375, 430), (565, 430), (1290, 275), (1965, 515), (1035, 1440), (1445, 1350), (1490, 1335),
                 (1040, 1330), (1880, 1345), (600, 895)]:
        sky.person(x, y, 0.62)
    for x, y in [(1060, 1400), (1352, 1335)]:
        sky.lamp(x, y, 66)


def landmarks() -> None:
    sky.gate(1365, 280, 60, ["#1048a8", "#20c8e8", "#c0fff0"])
    sky.gate(2325, 790, 52, ["#a01858", "#ff7038", "#ffe8a0"])
    sky.gate(545, 880, 52, ["#5020b0", "#c060ff", "#ffe0ff"])
    rocket(480, 445, 0.88)
    with placed(1860, 500, 0.54):
        sky.orrery(0, 0)
    hoard(1935, 935)
    for spot in [(1945, 1300, 1.35, "#f03848"), (2060, 1290, 0.95, "#b858f0"), (1850, 1295, 0.75, "#20b8e8"),
                 (2010, 1345, 0.6, "#f89828"), (2105, 1325, 0.45, "#f03848")]:
        toadstool(*spot)
    great_observatory()
    gardens()
    stroke("M925 1400L955 1290L985 1400", "#7c4030", 6)
    sky.chart(955, 1335, 96, 84, -4, "#1c3088", "#ffe090")
    sky.owl(975, 1288, 0.42, "#c88048")
    sky.airship(730, 985, 0.42, ("#18a088", "#fff0d0"))
    sky.airship(1680, 1010, 0.34, ("#e03848", "#fff0d0"), True)
    sky.owl(1215, 730, 0.5, "#e8e0f0", True)


def cloud_banks() -> None:
    """Clouds close both edges, and the top bank carries on from the Lantern Festival."""
    rect(-40, -40, WIDTH + 80, 62, "#8878c8")
    for x in range(-40, WIDTH + 100, 150):
        with placed(x, -10, 1, 180):
            cloud(0, 0, 115, uniform(62, 84), "#ffe0e0", "#c0a0e0", "#7068c0")
        cloud(x, 1614, 120, uniform(70, 100), "#d8e8ff", "#90a0e8", "#4850b0")


def main() -> None:
    seed(8)
    heavens()
    wonders()
    islands()
    cloud_banks()
    causeway()
    landmarks()
    forecourt()
    finish()


if __name__ == "__main__":
    main()
