"""The map of the Mine: a cart track that runs on ledges and trestles through glowing caverns."""

from collections.abc import Sequence
from importlib import import_module
from math import atan2, degrees, dist, sin
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, clipped, ellipse, finish, foliage, glow, lerp, line, linear, lit, mix,
    path, placed, polar, polygon, ramp, rays, rect, shaded, sliver, steps, straight, stroke,
)

# The chapter's picture lends its moles and gems. It has no annotations, so it is loaded by name.
mine = import_module("mine")
put, stone, beam, cluster = mine.put, mine.stone, mine.beam, mine.cluster
RUBY, AMBER, CITRINE, EMERALD, AQUA, SAPPHIRE, AMETHYST, ROSE = GEMS = mine.GEMS
INK, WOOD, PALE_WOOD, IRON, STEEL, GOLD, BONE = mine.INK, mine.WOOD, mine.PALE_WOOD, mine.IRON, mine.STEEL, mine.GOLD, mine.BONE
MOSS = ["#0c4048", "#188860", "#88e070"]
LAKE = 1300


def curve(points: Sequence[Point]) -> list[Point]:
    """Samples a smooth curve through the points, twenty times between each pair."""
    padded = [points[0], *points, points[-1]]
    samples = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (i / 20 for i in range(20)):
            x, y = (q + t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * q - p - 3 * r + s))) / 2
                    for p, q, r, s in zip(a, b, c, d))
            samples.append((x, y))
    return [*samples, points[-1]]


def spaced(points: Sequence[Point], gap: float) -> list[tuple[float, float, float]]:
    """Gives the place and the heading, in degrees, at every `gap` along a line."""
    marks, ahead = [], 0.0
    for a, b in zip(points, points[1:]):
        length = dist(a, b)
        while ahead < length:
            t = ahead / length
            marks.append((lerp(a[0], b[0], t), lerp(a[1], b[1], t), degrees(atan2(b[1] - a[1], b[0] - a[0]))))
            ahead += gap
        ahead -= length
    return marks


NUMBERS = [float(word) for word in (Path(__file__).parents[2] / "roads" / "mine.txt").read_text().split()]
*STOPS, TURNTABLE = list(zip(NUMBERS[::2], NUMBERS[1::2]))[1:]
ROAD = curve([(1200, -40), (1200, 0), (1200, 60), *STOPS, (1440, 1340), TURNTABLE])
WAY_OUT = curve([TURNTABLE, (1200, 1480), (1200, 1560), (1200, 1600), (1200, 1640)])
# These stretches of the track are timber. The rest is cut from the rock.
TRESTLES = [ROAD[202:245], ROAD[362:412]]


def clearance(x: float, y: float) -> float:
    """How far a point is from the middle of the track, or from a like distance inside the turntable."""
    return min(dist((x, y), TURNTABLE) - 85, *(dist((x, y), point) for point in ROAD[::2] + WAY_OUT[::4]))


# Rock

def strata() -> None:
    colours = ["#8c4c34", "#c06c3c", "#a04438", "#c8884c", "#80405c", "#a85848", "#486c80", "#684484", "#404c88", "#58305c"]
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#381c34")
    for y in steps(-10, HEIGHT + 40, 34):
        for x in steps(-uniform(0, 50), WIDTH + 50, 54):
            layer = min(9, max(0, int((y + 50 * sin(x / 300) + x * 0.04) / 170)))
            stone(x + uniform(-9, 9), y + uniform(-6, 6), uniform(29, 40), uniform(17, 25), shaded(colours[layer], uniform(0.05, 0.3)))


def cave(corners: list[Point], colours: Sequence[str], spark: str) -> str:
    """Hollows out a cavern with dripstones on its roof and floor, and returns its outline."""
    rim = curve([*corners, corners[0]])[:-1:2]
    outline = straight(rim) + "Z"
    (left, right), (top, bottom) = ((min(values), max(values)) for values in zip(*corners))
    with mine.chamber(rim, colours):
        for _ in range(int((right - left) / 24)):
            mine.dripstone(uniform(left, right), bottom, -uniform(0.25, 0.6) * (bottom - top), ramp(colours, uniform(0.3, 0.8)))
        for x, y, heading in spaced(rim, 30):
            if abs(heading) < 50:
                mine.dripstone(x, y - 14, uniform(45, 125), lit(ramp(colours, uniform(0.4, 1)), 0.1))
        for _ in range(int((right - left) * (bottom - top) / 7000)):
            x, y = uniform(left, right), uniform(top, bottom)
            glow(x, y, 18, spark)
            mine.sparkle(x, y, uniform(3, 7))
    return outline


def shelf(x: float, y: float, rx: float, ry: float, colour: str) -> None:
    """A flat top of rock for things to stand on, with boulders hanging under its lip."""
    for drop, share in [(38, 0.75), (16, 0.95)]:
        for u in steps(-1, 1.01, 28 / rx):
            stone(x + u * rx * share, y + ry * max(0, 1 - u * u) ** 0.5 + drop * uniform(0.5, 1), 25, 27, shaded(colour, 0.3 + drop / 130))
    path(blob(x, y, rx + 14, ry + 4, 0.05, 16), linear(shaded(colour, 0.25), lit(colour, 0.2)), stroke=lit(colour, 0.35), stroke_width=3)
    for _ in range(int(rx * ry / 170)):
        u, v = polar(random() ** 0.5, uniform(0, 360))
        stone(x + u * rx, y + v * ry, uniform(4, 10), uniform(3, 5), shaded(colour, uniform(0, 0.3)))


def border(y: float) -> None:
    for x in steps(-20, WIDTH + 40, 48):
        if abs(x - 1200) > 85:
            stone(x, y + uniform(-10, 10), uniform(38, 52), uniform(36, 50), choice(["#584064", "#6c4860", "#48385c"]))
            if random() < 0.3:
                mine.gem(x - 14, y + uniform(-26, 26), uniform(7, 12), choice(GEMS))
    for x in (1136, 1264):
        beam(x, y - 50, x, y + 50, 20)
        stroke(f"M{x} {y - 30}v0m0 60v0", IRON, 9)


# The track

def ledge(points: Sequence[Point]) -> None:
    for drop, tone in [(58, "#4c2c48"), (32, "#94543c")]:
        for x, y, heading in spaced(points, 24):
            for side in (-90, 90):
                u, v = polar(30 if drop > 40 else 38, heading + side, (x, y))
                stone(u, v + drop * uniform(0.6, 1), 24, 25, shaded(tone, uniform(0, 0.25)))


def trestle(points: Sequence[Point], floor: float) -> None:
    legs = [(x, y + 40) for x, y, _ in spaced(points, 120)]
    for (x1, y1), (x2, y2) in zip(legs, legs[1:]):
        beam(x1, y1, x2, y2 + 100, 8, WOOD)
        beam(x2, y2, x1, y1 + 100, 8, WOOD)
        beam(x1, y1 + 100, x2, y2 + 100, 10)
    for x, y in legs[::2]:
        beam(x, y, x, floor, 16)
        stone(x, floor, 30, 20, "#584890")


def turntable() -> None:
    x, y = TURNTABLE
    circle(x, y + 16, 138, "#48283c")
    circle(x, y, 134, IRON, stroke=GOLD, stroke_width=5)
    with clipped(f"M{x - 118} {y}a118 118 0 1 0 236 0a118 118 0 1 0 -236 0"):
        for v in steps(-120, 120, 24):
            rect(x - 120, y + v, 240, 24, mix("#ffe0a8", PALE_WOOD, random()), stroke="#a86838", stroke_width=2)
    circle(x, y, 84, "none", stroke=GOLD, stroke_width=7)
    for angle in range(0, 360, 20):
        mine.gem(*polar(126, angle, TURNTABLE), 7, GEMS[angle // 20 % 6])


def track() -> None:
    whole = ROAD + WAY_OUT
    trestle(TRESTLES[0], 905)
    trestle(TRESTLES[1], LAKE + 20)
    for stretch in (ROAD[:203], ROAD[244:363], whole[411:]):
        ledge(stretch)
    with placed(0, 12):
        stroke(straight(whole), "#582c24", 102)
    stroke(straight(whole), "#c88850", 100)
    stroke(straight(whole), "#f8d8a0", 90)
    for x, y in whole * 2:
        ellipse(x + uniform(-32, 32), y + uniform(-32, 32), uniform(2, 6), 2.5, choice(["#d8a870", "#fff4d0"]))
    for stretch in TRESTLES:
        for x, y, heading in spaced(stretch, 16):
            with placed(x, y, 1, heading):
                rect(-9, -uniform(53, 58), 18, 111, mix("#ffe0a0", "#f0b868", random()), rx=2, stroke="#b87840", stroke_width=1.5)
    for x, y, heading in spaced(whole, 32):
        with placed(x, y, 1, heading + uniform(-3, 3)):
            rect(-6, -37, 12, 74, mix("#c88444", "#a86434", random()), rx=2)
    for side in (-90, 90):
        rail = straight(polar(23, heading + side, (x, y)) for x, y, heading in spaced(whole, 8))
        stroke(rail, "#4c4868", 9)
        stroke(rail, "#e8f0ff", 3.5)
    turntable()


# The landmarks

def dynamite() -> None:
    for x in (-22, 0, 22, -11, 11):
        stroke(f"M{x} -70q8 -10 2 -20", BONE, 2.5)
        rect(x - 8, -72, 16, 44, across("#ff7858", "#c81c30"), rx=4, stroke=INK, stroke_width=1.5)
    rect(-38, -42, 76, 42, linear(PALE_WOOD, WOOD), stroke=INK, stroke_width=2)
    polygon([(0, -37), (17, -8), (-17, -8)], CITRINE, stroke=INK, stroke_width=2)
    circle(0, -17, 5, INK)


def plunger() -> None:
    stroke("M0 -36V-64M-16 -64H16", STEEL, 6)
    rect(-20, -38, 40, 38, across("#f85848", "#981c30"), rx=3, stroke=INK, stroke_width=2)
    stroke("M20 -10q24 24 34 2t30 4", CITRINE, 3)


def store() -> None:
    """The dynamite is kept under pit props, next to a siding of full carts."""
    cave([(1330, 400), (1400, 270), (1750, 220), (2080, 240), (2170, 380), (2060, 520), (1500, 540)], ["#50203c", "#a84834", "#e88848"], GOLD)
    shelf(1740, 462, 370, 30, "#b87048")
    mine.timbering([1440, 1660, 1880], 312, 462)
    for x in (1550, 1770):
        mine.lantern(x, 320, 4, 150)
    for x, y in [(1720, 466), (1800, 470)]:
        put(dynamite, x, y, 0.95)
    put(mine.mole, 1505, 470, 0.9, SAPPHIRE, paw=(46, -66))
    put(plunger, 1570, 472, 1)
    put(mine.barrel, 1618, 456, 0.7)
    mine.rails(1900, 2110, 470)
    put(mine.mole, 1950, 426, 0.85, EMERALD)
    put(mine.cart, 1955, 458, 0.85, "#e84040", None)
    put(mine.cart, 2068, 458, 0.8, "#20a0a8", GEMS)


def great_geode(x: float, y: float) -> None:
    glow(x, y, 290, AMETHYST, 0.9)
    for angle in range(0, 360, 12):
        stone(*polar(146, angle, (x, y)), 26, 24, choice(["#887098", "#a08098", "#68588c"]))
    for size, tone in [(136, BONE), (127, "#68c8e8"), (118, "#e0b0ff"), (108, "#401880")]:
        path(blob(x, y, size, size * 0.95, 0.035, 16), tone)
    glow(x, y, 100, ROSE)
    for angle in range(0, 360, 12):
        put(mine.crystal, *polar(108, angle, (x, y)), 1, uniform(42, 72), 13, choice([AMETHYST, AMETHYST, ROSE]), angle=angle - 90)
    put(mine.brilliant, x, y + 32, 1.15, AQUA)
    for u in (-100, 100, -55, 55, 0):
        stone(x + u, y + 158 - abs(u) / 6, 38, 22, "#786098")


def geode_hall() -> None:
    cave([(130, 600), (280, 330), (620, 290), (900, 440), (960, 700), (880, 960), (480, 980), (200, 850)], ["#201450", "#502c98", "#b058c0"], ROSE)
    shelf(600, 800, 270, 62, "#8060b0")
    cluster(385, 720, 170, SAPPHIRE, -8)
    cluster(790, 770, 150, ROSE, 10)
    great_geode(590, 635)
    put(mine.mole, 425, 835, 1, AMBER, tool=mine.pickaxe, paw=(54, -42))
    put(mine.cart, 710, 850, 0.8, "#e8a020", [AMETHYST, ROSE])
    mine.hoard(565, 840, 44, 30, 11, [AMETHYST, ROSE, AQUA])
    put(mine.bat, 400, 480, 0.75, angle=-14)
    put(mine.bat, 790, 520, 0.6, angle=20)


def gates() -> None:
    cave([(900, 760), (980, 560), (1300, 620), (1620, 620), (1660, 900), (1520, 1050), (950, 1000)], ["#182058", "#284ca0", "#38a0c8"], AQUA)
    shelf(1270, 922, 320, 28, "#6878b0")


def doors() -> None:
    for x, colour, jewel in [(1085, "#d83040", AQUA), (1240, "#18a090", RUBY), (1395, "#e88020", EMERALD)]:
        glow(x, 850, 140, GOLD, 0.5)
        put(mine.treasure_door, x, 930, 0.88, colour, jewel)
    glow(1490, 885, 80, GOLD)
    put(mine.mole, 1560, 940, 0.95, AMETHYST, tool=mine.key, paw=(46, -54), flip=True)


def stone_circle() -> None:
    cave([(780, 200), (860, 90), (1130, 80), (1330, 250), (1375, 430), (1300, 590), (1020, 520)], ["#0c2c48", "#106870", "#28a880"], "#d8ffa0")
    shelf(1190, 425, 140, 46, "#40a078")
    glow(1190, 390, 170, "#b8ff90", 0.9)
    for angle in sorted(range(10, 370, 40), key=lambda turn: polar(1, turn)[1]):
        u, v = polar(1, angle)
        with placed(1190 + u * 118, 428 + v * 40, 0.85 + v * 0.08):
            tall = 76 - v * 24
            polygon([(-18, 0), (-19, -tall * 0.8), (-4, -tall), (15, -tall * 0.9), (19, 0)], across("#e0e8e0", "#8894b0", "#485078"), stroke=INK, stroke_width=2)
            stroke(f"M0 {-tall * 0.7:.0f}l-7 13l7 13l7 -13Z", "#70ffe0", 3)
        if angle == 210:
            cluster(1190, 432, 115, EMERALD)
    shelf(965, 285, 95, 18, "#40a078")
    for x, scale, colour in [(975, 1.45, ROSE), (900, 0.9, CITRINE), (1045, 0.75, AQUA)]:
        put(mine.mushroom, x, 290, scale, colour)


def pyramid() -> None:
    glow(0, -110, 250, GOLD, 0.7)
    for tier in range(7):
        half, y = 150 - tier * 19, -tier * 24
        for x in steps(-half, half - 1, half / (8 - tier) * 2):
            rect(x, y - 24, half / (8 - tier) * 2, 24, ramp(["#fff0a0", "#f0a838", "#a05838"], 0.4 + x / half * 0.45 + uniform(0, 0.15)),
                 rx=3, stroke="#783c28", stroke_width=2)
    polygon([(-32, 0), (-15, -168), (15, -168), (32, 0)], "#fff0c0")
    stroke("".join(f"M{-32 + y / 10} {-y}H{32 - y / 10}" for y in range(6, 168, 12)), "#c88038", 3)
    path("M-18 0v-32a18 18 0 0 1 36 0V0Z", "#401838")
    glow(0, -195, 80, RUBY)
    put(mine.brilliant, 0, -164, 0.9, RUBY)


def lake() -> None:
    outline = cave([(50, 1200), (130, 980), (500, 960), (1000, 1010), (1420, 1080), (1400, 1330), (1130, 1520), (600, 1545), (110, 1500)],
                   ["#1c1450", "#30308c", "#2878b8", "#28a0b8"], AQUA)
    with clipped(outline):
        rect(0, LAKE, 1500, 300, linear("#40e0d8", "#1890c0", "#143c88"))
        for _ in range(420):
            sliver(uniform(0, 1400), uniform(LAKE, 1560), uniform(14, 46), 6, choice(["#b0fff8", "#104888", "#60d8f0"]), opacity=0.55)
        path(f"M120 960h80q20 120 24 {LAKE - 950}H96Q100 1080 120 960Z", linear("#38b0e0", "#88e8f8", "#d8ffff"))
        for _ in range(70):
            x, y = uniform(112, 208), uniform(990, LAKE - 50)
            line(x, y, x, y + uniform(20, 60), choice(["#ffffff", "#ffffff", "#2090d0"]), uniform(2, 5), opacity=0.6)
            circle(gauss(160, 42), LAKE + gauss(4, 9), uniform(4, 13), choice(["#ffffff", "#c0f4ff"]), opacity=0.8)
        for x, size, colour in [(640, 150, ROSE), (880, 130, EMERALD), (1090, 140, AMETHYST)]:
            cluster(x, LAKE, size, colour)
            glow(x, LAKE + 30, 80, colour, 0.6, 1.2)
            for u in (-36, 36, 0):
                stone(x + u, LAKE + 4, 30, 16, "#484088")
        for x, y, colour in [(150, 1430, AMBER), (590, 1490, CITRINE), (960, 1470, ROSE), (1020, 1390, CITRINE), (290, 1495, RUBY)]:
            put(mine.fish, x, y, 0.9, colour, flip=x > 500)


def islands() -> None:
    shelf(395, 1370, 165, 26, "#c89060")
    put(pyramid, 395, 1378, 1)
    sliver(395, 1440, 170, 12, "#d8ffff", opacity=0.7)
    put(mine.boat, 770, 1440, 1.1)


def mother_lode() -> None:
    outline = cave([(1600, 1080), (1730, 760), (2000, 660), (2300, 720), (2360, 1100), (2300, 1480), (1900, 1530), (1480, 1500), (1470, 1330)],
                   ["#381438", "#882c40", "#e07830"], GOLD)
    with clipped(outline):
        rays(2020, 1200, 600, range(180, 361, 18), "#ffe080", 0.2)
        shelf(1930, 1440, 470, 110, "#b06840")
        for x, y, size, colour, angle in [(1800, 740, 130, RUBY, 150), (2230, 700, 130, AQUA, 205), (2330, 1330, 190, EMERALD, -25),
                                          (1810, 1350, 230, AMBER, -14), (2190, 1350, 230, RUBY, 10), (2010, 1350, 430, CITRINE, 0)]:
            cluster(x, y, size, colour, angle)
    shelf(1690, 1100, 75, 12, "#b06840")
    cluster(1680, 1100, 100, AMETHYST)
    shelf(2290, 1010, 70, 12, "#b06840")
    put(mine.mole, 2295, 1012, 0.9, AQUA, tool=mine.pickaxe, paw=(54, -42), flip=True)
    mine.ladder(2330, 1020, 1380)
    mine.coins(2010, 1420, 230, 100)
    put(mine.chest, 2190, 1470, 1)
    put(mine.mole, 1900, 1480, 1.05, RUBY, tool=mine.jewel, paw=(46, -28))
    mine.hoard(2040, 1480, 56, 36, 12)
    mine.rails(1450, 1800, 1500)
    put(mine.cart, 1600, 1488, 0.95, SAPPHIRE, [GOLD, CITRINE, AMBER])
    put(mine.mole, 1490, 1492, 0.85, EMERALD, paw=(56, -50))
    put(mine.cart, 1730, 1488, 0.95, "#38a058", [GOLD, CITRINE])
    put(mine.bat, 1830, 960, 0.8, angle=-12)
    put(mine.bat, 2080, 810, 0.65, angle=16)


def chute() -> None:
    """A mole tips rubies down a wooden chute and into a barrel."""
    cave([(40, 190), (120, 80), (420, 60), (700, 90), (720, 210), (420, 290), (170, 400), (50, 360)], ["#401838", "#a03850", "#e87858"], GOLD)
    shelf(520, 200, 130, 10, "#b87048")
    shelf(125, 345, 70, 12, "#b87048")
    beam(290, 215, 290, 290, 10)
    for t in steps(0, 1.01, 0.07):
        mine.gem(lerp(400, 150, t), lerp(166, 240, t) + uniform(-5, 3), uniform(10, 14), choice([RUBY, ROSE, CITRINE]))
    beam(410, 182, 155, 258, 22)
    mine.hoard(125, 276, 20, 20, 10, [RUBY, ROSE])
    put(mine.barrel, 125, 350, 1.15)
    put(mine.cart, 455, 205, 0.75, "#20a0a8", [RUBY, ROSE], angle=-14)
    put(mine.mole, 550, 206, 0.85, AMBER, paw=(56, -50), flip=True)
    cluster(640, 205, 75, RUBY)


def finds() -> None:
    for start, end, colour in [((1330, 85), (1640, 72), EMERALD), ((2090, 80), (2390, 130), SAPPHIRE), ((1650, 690), (1900, 665), AQUA)]:
        mine.vein([start, end], colour)
    put(mine.ammonite, 2335, 545, 0.85, AMBER)
    put(mine.ammonite, 75, 850, 0.85, ROSE, angle=100)
    put(mine.trilobite, 60, 470, 0.8, angle=20)
    mine.geode(2345, 215, 38, AQUA)
    mine.geode(2260, 640, 32, EMERALD)
    mine.geode(55, 700, 30, CITRINE)
    mine.worm(730, 90)


def trackside() -> None:
    """Hangs lanterns under the ledges, where moss and small crystals also grow."""
    for index in (90, 130, 170, 270, 345, 376, 394):
        x, y = ROAD[index]
        mine.lantern(x, y + 62, 14, 110)
    for x, y, heading in spaced(ROAD[60:], 50):
        u, v = polar(78, heading + choice([-90, 90]), (x, y))
        if v > y + 30 and clearance(u, v) > 70 and all(dist((x, y), point) > 30 for part in TRESTLES for point in part):
            if random() < 0.5:
                foliage(u, v - 8, 24, 10, MOSS, 4)
                put(mine.mushroom, u, v, 0.3, choice(GEMS), False)
            else:
                cluster(u, v + 14, 36, choice(GEMS))
    for x, y, size, colour in [(90, 1545, 100, AMETHYST), (1040, 1560, 90, AMBER), (1370, 1560, 80, AQUA), (2350, 1550, 90, SAPPHIRE),
                               (2345, 450, 85, ROSE), (135, 965, 90, EMERALD)]:
        cluster(x, y, size, colour)


def main() -> None:
    seed(8)
    strata()
    for place in (chute, store, stone_circle, geode_hall, gates, mother_lode, lake, finds, track, doors, islands, trackside):
        place()
    border(4)
    border(1598)
    finish()


if __name__ == "__main__":
    main()
