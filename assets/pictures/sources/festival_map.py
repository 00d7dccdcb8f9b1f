"""The Lantern Festival's map: a lit street that winds over the bridges of a river town."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import groupby
from math import atan2, cos, degrees, dist, radians, sin
from operator import itemgetter
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, group, line,
    linear, lit, mix, path, placed, polar, polygon, radial, ramp, rect, shaded, sliver, steps, straight, stroke,
)

Box = tuple[float, float, float, float]
Draw = Callable[[], object]

# The map shares the houses, boats and people of the chapter's picture, which has no type annotations.
town = import_module("festival")
GOLD, INK, LACQUER, CREAM = "#ffc844", "#1e1230", "#d02c28", "#fff0d0"
WILLOW = ["#0c3040", "#187060", "#48b070", "#d8f080"]
ROAD_FILE = Path(__file__).resolve().parents[2] / "roads" / "festival.txt"
_, *STOPS, LANDMARK = [(float(x), float(y)) for x, y in map(str.split, ROAD_FILE.read_text().splitlines())]
# Each point of the river has its half width there.
RIVER = [(2480, 430, 150), (2200, 560, 190), (1920, 690, 175), (1680, 770, 85), (1480, 810, 62), (1210, 920, 165),
         (900, 870, 66), (640, 940, 135), (640, 1130, 80), (655, 1290, 84), (680, 1480, 135), (640, 1700, 170)]
standing: list[tuple[float, Draw]] = []
taken: list[Box] = []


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


CURVE = trace([(1200, -60), (1200, 0), (1200, 60), *STOPS, LANDMARK, (1222, 1450), (1200, 1540), (1200, 1600),
               (1200, 1660)])
ROAD = spaced(CURVE, 22)
POOLS = trace(RIVER)[::12]


def beside(point: tuple[float, float, float], offset: float) -> Point:
    return polar(offset, point[2] + 90, point)


def wet(x: float, y: float, margin: float = 0) -> bool:
    return any(dist((x, y), (u, v)) < radius + margin for u, v, radius in POOLS)


def gap(box: Box, x: float, y: float) -> float:
    return dist((x, y), (min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])))


def off_road(box: Box, margin: float = 54) -> bool:
    return gap(box, *LANDMARK) > 140 and all(gap(box, x, y) > margin for x, y, _ in ROAD)


def stand(x: float, y: float, scale: float, draw: Draw, half: float = 0, height: float = 0, flip: bool = False) -> None:
    """Queues a thing to be painted from far to near, and keeps its room clear."""
    def paint() -> None:
        with placed(x, y, scale, flip=flip):
            draw()

    standing.append((y, paint))
    if half:
        taken.append((x - half, y - height, x + half, y + 24 * scale))


def has_room(x: float, y: float, half: float, height: float) -> bool:
    free = y - height > 25 and all(x + half * 0.8 < left or x - half * 0.8 > right or y < top or y - height * 0.7 > bottom
                                   for left, top, right, bottom in taken)
    return (free and off_road((x - half, y - height, x + half, y))
            and not any(wet(x + u * half, y - v * height, 12) for u, v in [(-0.7, 0), (0.7, 0), (0, 0.5)]))


# The ground, the river and the street

def ground() -> None:
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#281c54")
    for row, y in enumerate(steps(0, HEIGHT + 20, 19)):
        for x in steps(-20 + row % 2 * 17, WIDTH + 20, 34):
            tone = 0.5 + 0.3 * sin(x / 310 + y / 190) + uniform(-0.15, 0.15)
            rect(x, y, 31, 16, ramp(["#284c84", "#443884", "#6c3878"], tone), rx=7)
    for u, v, rx, ry in [(1500, 380, 270, 250), (130, 1330, 330, 300), (1080, 1330, 230, 250), (50, 500, 150, 480),
                         (2100, 230, 420, 190), (2330, 1250, 200, 380), (430, 1000, 170, 230), (650, 110, 480, 70)]:
        path(blob(u, v, rx, ry, 0.08), radial("#2c8860", "#186058", "#144858"), stroke="#6878a8", stroke_width=5)
        for _ in range(int(rx * ry / 170)):
            a, b = polar(0.92 * random() ** 0.5, uniform(0, 360))
            stroke(f"M{u + a * rx:.0f} {v + b * ry:.0f}l-4 -8m4 8l4 -9", choice(["#48a868", "#0c4048"]), 2)
            if random() < 0.25:
                circle(u + a * rx, v + b * ry - 10, 3.5, choice(["#ff98c0", GOLD, CREAM]))
    for x, y, _ in spaced(CURVE, 130):
        glow(x, y, 210, "#ff9038", 0.42)


def water(grow: float = 0, drop: float = 0) -> str:
    return "".join(f"M{x - r - grow:.0f} {y + drop:.0f}a{r + grow:.0f} {r + grow:.0f} 0 1 1 0 1Z" for x, y, r in POOLS)


def river() -> None:
    path(water(19), "#301c48")
    path(water(15), "#d8a090")
    # A faintly clear group is clipped once as a whole, which is far quicker than shape by shape.
    with clipped(water()), group(opacity=0.999):
        rect(400, 200, 2040, 1440, "#38244c")
        for y in steps(260, HEIGHT, 11):
            stroke(f"M{400 + y % 22} {y}H2440", "#885878", 9, stroke_dasharray="24 3", stroke_linecap="butt")
        with clipped(water(0, 30)), group(opacity=0.999):
            rect(400, 200, 2040, 1440, across("#1070a8", "#1458b0", "#107c9c", "#243ca0"))
            for x, y, radius in POOLS[::7]:
                glow(x + uniform(-50, 50), y, radius * 1.2, choice(["#30e0d0", "#38a0ff", "#c058e0"]), 0.4)
            for x, y, radius in POOLS * 5:
                sliver(*polar(radius * random() ** 0.5, uniform(0, 360), (x, y)), uniform(10, 32), 5,
                       choice(["#102870", "#60c8f0", "#3890d8"]), fill_opacity=0.6)
            for x, y, radius in POOLS[::2]:
                u, colour = x + uniform(-1, 1) * radius, lit(choice(town.PAPER), 0.3)
                for drop in range(0, 70, 9):
                    sliver(gauss(u, 4), y - radius * 0.7 + drop, 22 - drop / 5, 6, colour, fill_opacity=0.8)


def old_bridge() -> None:
    """The face of the stone bridge, which shows below the street."""
    deck = straight((x, y + 44) for x, y, _ in ROAD if 520 < x < 800 and y > 1200)
    town.masonry(f"{deck}L800 1410H722a66 58 0 0 0 -132 0H520Z", 510, 810, 1280, 1415, 13)
    path("M590 1410a66 58 0 0 1 132 0Z", INK, opacity=0.5)
    for colour, width, dashes in [("#58304c", 20, "none"), ("#ffd8a8", 16, "15 3")]:
        stroke("M590 1410a66 58 0 0 1 132 0", colour, width, stroke_dasharray=dashes, stroke_linecap="butt")
    town.lantern(656, 1358, 12, LACQUER)


def railing(span: Sequence[tuple[float, float, float]], side: int) -> None:
    feet = [beside(point, side * 52) for point in span]
    for colour, width in [("#601424", 11), ("#f04430", 7)]:
        stroke(straight((x, y - 20) for x, y in feet) + "".join(f"M{x:.0f} {y:.0f}v-26" for x, y in feet), colour, width)
    for x, y in feet:
        circle(x, y - 28, 5, GOLD)


def street() -> None:
    course = straight(CURVE[::20])
    stroke(course, INK, 112, opacity=0.45, transform="translate(0 14)")
    for colour, width in [("#702c40", 106), ("#f09858", 98), ("#e0a870", 86)]:
        stroke(course, colour, width)
    for row, (x, y, heading) in enumerate(ROAD):
        with placed(x, y, 1, heading):
            joints = [-43, -14, 14, 43] if row % 2 else [-43, -28, 0, 28, 43]
            for near, far in zip(joints, joints[1:]):
                rect(-10, near + 1, 20, far - near - 2, mix("#fff0c4", "#f8cc90", random()), rx=4)
    for bridged, run in groupby(ROAD, lambda point: wet(point[0], point[1], 48)):
        span = list(run)
        if bridged:
            for point in span:
                stroke(straight([beside(point, -43), beside(point, 43)]), "#d08850", 20, stroke_linecap="butt",
                       opacity=0.3)
            railing(span, -1)
            railing(span, 1)


def square() -> None:
    """The round stage where the game puts its emblem."""
    with placed(*LANDMARK):
        glow(0, 0, 250, GOLD, 0.7)
        circle(0, 12, 136, "#581c34")
        circle(0, 0, 132, LACQUER, stroke=GOLD, stroke_width=6)
        circle(0, 0, 121, "none", stroke=CREAM, stroke_width=7, stroke_dasharray="0.1 18.9")
        circle(0, 0, 110, "#ffe8b8")
        for reach, colour in [(72, "#f8b078"), (46, "#f88878")]:
            for angle in range(reach, reach + 360, 30):
                ellipse(*polar(reach, angle), 33, 15, colour, angle, stroke=CREAM, stroke_width=2.5)
        circle(0, 0, 24, GOLD, stroke=CREAM, stroke_width=3)


# Landmarks, each standing on the origin

def plinth(half: float) -> None:
    for step in (2, 1, 0):
        rect(-half - step * 12, -8 + step * 12, 2 * half + step * 24, 16, linear("#ffdcb0", "#885878"), rx=4)


def pagoda() -> None:
    town.pagoda(0, -40)
    plinth(140)


def temple_gate() -> None:
    glow(0, -90, 210, "#ffa838", 0.7)
    plinth(150)
    for x, height in [(-135, 110), (135, 110), (-62, 170), (62, 170)]:
        rect(x - 10, -height, 20, height, across("#ff6848", LACQUER, "#781828"))
        rect(x - 14, -20, 28, 20, "#e8c8a8", rx=3)
    for x, y, half in [(-108, -122, 66), (108, -122, 66), (0, -182, 116)]:
        rect(x - half * 0.7, y + 12, half * 1.4, 18, "#148c94", stroke=GOLD, stroke_width=3)
        town.roof(x, y, half, half * 0.42, "#e09828")
        town.lantern(x, y + 30, half / 4.4, LACQUER, (20, 17))


def tea_house() -> None:
    glow(0, -70, 220, "#ffa838", 0.6)
    top = town.house(0, -40, 105, 1, "#20985c", "#e8c8a0", 80)
    plinth(112)
    with placed(0, top - 4):
        stroke("M-36 -54q-38 -6 -30 22q6 14 28 12M34 -24q26 0 32 -34", "#c8e0ff", 11)
        ellipse(0, -36, 46, 38, radial("#ffffff", "#e0f0ff", "#7890d0", centre=(0.4, 0.3), radius=0.7))
        stroke("M-22 -68q22 -16 44 0ZM0 -78v-5M-40 -22q40 14 80 0", "#2858c0", 7)
        for angle in range(0, 360, 60):
            circle(*polar(10, angle, (0, -42)), 4.5, "#2858c0")
        town.steam(70, -70)


def dragon_dance() -> None:
    def spine(x: float) -> float:
        return -165 + 46 * cos((x - 170) / 44)

    glow(0, -90, 420, "#ff8828", 0.6, 0.5)
    for x in range(-300, 260, 76):
        line(x + 13, -60, x + 13, spine(x + 13), "#f8d890", 4)
        town.person(x, 8 * sin(x), 0.9, "pole", False, GOLD)
    for fan in range(130, 240, 25):
        ellipse(*polar(36, fan, (-320, spine(-320))), 36, 9, choice(["#18b8a8", GOLD, CREAM]), fan)
    rings = spaced([(x, spine(x)) for x in range(-330, 240)], 13)
    for layer in ("fins", "scales"):
        for i, (u, v, heading) in enumerate(rings):
            with placed(u, v, min(1, 0.45 + i / 36), heading):
                if layer == "fins":
                    path("M16 -26Q8 -54 -16 -58Q-8 -42 -12 -26Z", "#28d8c0", stroke="#146878", stroke_width=2)
                    circle(0, 0, 36, "#981828")
                    continue
                for level in (26, -24, -9, 8):
                    path(f"M15 {level - 9}H0a10 9 0 0 0 0 18h15Z", ramp(["#e82428", "#f86820", "#ffe090"], level / 52 + 0.5),
                         stroke="#ffe070", stroke_width=1.5)
    with placed(255, -195, 1, -6):
        town.dragon_head()


def catherine_wheel() -> None:
    stroke("M-44 0L0 -150L44 0M-28 -50h56", "#b06838", 10)
    with placed(0, -150):
        glow(0, 0, 190, "#ff5890", 0.9)
        for turn in range(0, 360, 9):
            trail = [polar(50 + (52 + turn % 27) * t, turn + 70 * t) for t in steps(0, 1.01, 0.125)]
            stroke(straight(trail), [GOLD, CREAM, "#ff7848"][turn // 9 % 3], 2.8)
            town.twinkle(*trail[-1], 8, CREAM)
        for turn in range(0, 360, 30):
            polygon([(0, 0), polar(54, turn), polar(54, turn + 30)], town.PAPER[turn // 30 % 6 + 2])
        circle(0, 0, 54, "none", stroke=GOLD, stroke_width=7)
        town.twinkle(0, 0, 30, "#ffffff")


def fan_stage() -> None:
    glow(0, -70, 200, "#ff78b0", 0.7)
    with placed(0, -14):
        for i, angle in enumerate(range(190, 350, 10)):
            polygon([polar(50, angle), polar(140, angle), polar(140, angle + 10), polar(50, angle + 10)],
                    shaded(ramp(["#ff5c9c", "#ffe0a0", "#30c8c0"], i / 15), 0.2 * (i % 2)))
            stroke(straight([(0, 0), polar(54, angle + 5)]) + straight([polar(140, angle), polar(140, angle + 10)]), GOLD, 5)
            for petal in range(0, 360, 72):
                circle(*polar(5, petal, polar(104 + 16 * sin(i * 1.3), angle + 5)), 3.4, LACQUER if i % 2 else "#ffffff")
    plinth(112)
    for x in (-70, 0, 70):
        town.person(x, 0, 0.66, "fan")


def great_lantern() -> None:
    plinth(105)
    stroke("M-98 -6V-250M98 -6V-250M-110 -236H110", LACQUER, 13)
    town.lantern(0, -240, 76, "#f0342c", (20, 18))
    town.roof(0, -258, 150, 46, "#2c52a0")


def skyrockets() -> None:
    for x, colour in zip(range(-60, 61, 30), town.PAPER[3:]):
        with placed(x, 0, 1 - abs(x) / 300, x / 4):
            line(0, 0, 0, -70, "#e8b070", 4)
            rect(-12, -120, 24, 62, colour)
            stroke("M-10 -72l20 -8M-10 -96l20 -8", CREAM, 5)
            polygon([(-18, -118), (0, -154), (18, -118)], across("#ff8058", LACQUER))
    rect(-76, -34, 152, 36, linear("#d89848", "#7c4024"), rx=4, stroke="#5c2428", stroke_width=3)
    town.person(-108, 8, 0.8, "sparkler", False)


def mooncakes() -> None:
    for x, y in [(-68, -68), (-40, -68), (-54, -90), (40, -68), (68, -68), (54, -90)]:
        circle(x, y, 12, "#d88830", stroke="#8c4820", stroke_width=4, stroke_dasharray="0.1 6")
        town.twinkle(x, y, 9, CREAM)


def labyrinth() -> None:
    with group(transform="translate(0 -80) scale(1 0.55)"):
        circle(0, 0, 160, "#e8b880")
        for lift, colour in [(12, "#0c3838"), (0, "#248858"), (-5, "#60b860")]:
            for radius in (150, 108, 66):
                circle(0, lift, radius, "none", stroke=colour, stroke_width=22 if lift >= 0 else 10,
                       stroke_dasharray=f"{radius * 2.2:.0f} 46", stroke_dashoffset=radius * 3)
    town.house(0, -96, 16, 1, "#b8402c", LACQUER, 44)


def garland(start: Point, end: Point) -> None:
    for x, y in (start, end):
        line(x, y, x, y - 44, "#e05038", 4.5)
        circle(x, y - 46, 4, GOLD)
    town.lantern_string((start[0], start[1] - 43), (end[0], end[1] - 43), 9, 4, 10.5, town.PAPER[:5])


def landmarks() -> None:
    stand(1500, 560, 0.62, pagoda, 105, 480)
    stand(1150, 535, 0.8, temple_gate, 135, 170)
    stand(560, 545, 0.7, dragon_dance, 275, 220)
    stand(400, 830, 0.85, tea_house, 115, 215)
    stand(700, 735, 0.95, fan_stage, 135, 150)
    stand(1040, 1400, 0.95, catherine_wheel, 110, 260)
    stand(170, 1470, 0.85, great_lantern, 125, 260)
    stand(410, 1500, 0.85, skyrockets, 90, 135)
    stand(2190, 985, 0.9, labyrinth, 145, 160)
    for x, y, colour, goods in [(1625, 1300, 0, mooncakes), (1790, 1325, 3, town.dumplings), (1955, 1315, 7, town.sweets),
                                (1370, 1185, 8, town.fruit)]:
        stand(x, y, 0.7, partial(town.stall, 0, 0, 1, town.ROBES[colour], goods), 76, 130)
        for shift in (-52, 44) if x > 1500 else ():
            stand(x + shift, y + 40, 0.55, partial(town.person, 0, 0, 1), 14, 50)
    stand(1210, 1010, 0.76, town.pleasure_boat, 130, 200)
    stand(635, 1010, 0.55, town.lantern_seller, 100, 110)
    stand(1900, 770, 0.62, partial(town.sampan, "#e08828"), 110, 90)
    stand(2240, 640, 0.62, partial(town.sampan, LACQUER, "fan"), 110, 90, True)
    stand(700, 1500, 0.42, partial(town.sampan, "#9458d0"), 80, 60)


# The rest of the town

def wall() -> None:
    """The town wall closes the top edge, and the street comes in between two towers."""
    for left, right in [(-40, 1140), (1260, WIDTH + 40)]:
        town.masonry(f"M{left} 0H{right}V72H{left}Z", left, right, 0, 72, 14)
        rect(left, -10, right - left, 34, linear("#103858", "#20988c"))
        stroke(f"M{left} 6H{right}", "#0c3048", 34, stroke_dasharray="3 10", stroke_linecap="butt")
        line(left, 24, right, 24, GOLD, 4)
        for x in steps(left, right - 50, 197):
            town.lantern_string((x, 26), (x + 197, 26), 16, 5, 10)
    for x in (1082, 1318):
        stand(x, 92, 0.72, partial(town.house, 0, 0, 56, 1, "#d88c28", LACQUER), 62, 90)
        taken.append((x - 60, 90, x + 60, 125))


def garlands() -> None:
    """Strings of lanterns hang from post to post along both sides of the street."""
    for side in (-1, 1):
        # The near side stands further out, so that its lanterns clear the paving.
        feet = [beside(point, side * (82 + 20 * side * cos(radians(point[2])))) for point in spaced(CURVE, 105)]
        for start, end in zip(feet, feet[1:]):
            if all(130 < y < 1550 and not wet(x, y, 20) and dist((x, y), LANDMARK) > 165 for x, y in (start, end)):
                standing.append((max(start[1], end[1]) + 20, partial(garland, start, end)))


def fill_town() -> None:
    for storeys, half, height, tries in [(2, 70, 165, 260), (1, 62, 98, 2600)]:
        for _ in range(tries):
            x, y = uniform(0, WIDTH), uniform(150, 1560)
            if has_room(x, y, half, height):
                stand(x, y, half / 104, partial(town.house, 0, -40, uniform(60, 76), storeys, choice(town.TILES),
                                                choice(town.WALLS)), half, height)
            x, y = uniform(0, WIDTH), uniform(130, 1590)
            if random() < 0.5 and has_room(x, y, 46, 92):
                leaves = choice([town.BLOSSOM, town.BLOSSOM, town.MAPLE, WILLOW])
                stand(x, y, uniform(0.85, 1.1), partial(town.tree, 0, -62, 44, leaves), 40, 80)
    for _ in range(5200):
        x, y = uniform(0, WIDTH), uniform(110, 1560)
        if random() < 0.45 and has_room(x, y, 18, 54):
            stand(x, y, uniform(0.45, 0.58), partial(town.person, 0, 0, 1, choice(["lantern", "lantern", "parasol",
                                                                                   "sparkler", "fan"])), 24, 54)
        elif random() < 0.3 and has_room(x, y, 24, 30):
            stand(x, y, 1, partial(foliage, 0, -14, 26, 18, choice([WILLOW, town.PINE, town.BLOSSOM]), 4), 26, 30)


def river_lights() -> None:
    for left, top, angle in [(1110, 1045, 10), (640, 1130, 100), (1730, 790, 160), (2080, 690, -20)]:
        with placed(left, top, 0.55):
            town.koi(0, 0, angle, "#f04820")
    for u, v, radius in POOLS[::2]:
        x, y = polar(radius * uniform(0.3, 0.8), uniform(0, 360), (u, v + 14))
        if off_road((x, y - 70, x, y), 72) and all(gap(box, x, y) > 16 for box in taken):
            stand(x, y, 0.56, partial(town.lotus, 0, 0, 1, choice(town.PAPER[1:5])), 20, 20)


def overhead() -> None:
    for burst in [(1800, 250, 150, "#ff4878", "#ffd860", "peony"), (2110, 400, 135, "#30e0d0", "#d8ff80", "palm"),
                  (1900, 560, 85, "#ffb838", "#fff0b0", "stars"), (2310, 190, 100, "#b878ff", "#ffb8f0", "peony")]:
        town.firework(*burst)
    for _ in range(60):
        x, y = uniform(0, WIDTH), uniform(90, 1500)
        if off_road((x, y, x, y), 90) and all(gap(box, x, y) > 10 for box in taken[:20]):
            town.sky_lantern(x, y, uniform(12, 18))
    # A bank of cloud closes the bottom edge and leads on to the Observatory.
    for x in [*range(1010, -100, -165), *range(1390, 2500, 165)]:
        cloud(x, 1612, 112, uniform(70, 95), "#ffe0e0", "#c0a0e0", "#7068c0")
    for x in (1085, 1315):
        cloud(x, 1612, 22, 52, "#ffe0e0", "#c0a0e0", "#7068c0")


def main() -> None:
    seed(21)
    ground()
    river()
    old_bridge()
    street()
    square()
    landmarks()
    wall()
    river_lights()
    garlands()
    fill_town()
    for _, paint in sorted(standing, key=itemgetter(0)):
        paint()
    overhead()
    finish()


if __name__ == "__main__":
    main()
