"""The map of the Orchard: a farm lane that winds past fruit trees, beehives and hay, and three times over a stream."""

from collections.abc import Callable, Sequence
from importlib import import_module
from math import atan2, degrees, dist
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, clipped, ellipse, finish, foliage, glow, group, line, linear, lit,
    mix, path, placed, polar, polygon, radial, ramp, rect, shaded, sliver, smooth, steps, straight, stroke,
)

# The chapter's picture lends its buildings and animals. It has no annotations, so it is loaded by name.
farm = import_module("orchard")
GREENS, LIMES, TEALS, PETALS = farm.GREENS, farm.LIMES, farm.TEALS, farm.PETALS
INK, WOOD, PALE_WOOD, STRAW, CREAM = farm.INK, farm.WOOD, farm.PALE_WOOD, farm.STRAW, farm.CREAM
PINKS = ["#8c3868", "#e06898", "#ffa8c8", "#fff0f0"]
RAINBOW = ["#f04038", "#ff9028", "#ffe040", "#58cc58", "#38a0f0", "#8860e0"]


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


NUMBERS = [float(word) for word in (Path(__file__).parents[2] / "roads" / "orchard.txt").read_text().split()]
*STOPS, CLEARING = list(zip(NUMBERS[::2], NUMBERS[1::2]))[1:]
ROAD = curve([(1200, -40), (1200, 0), (1200, 60), *STOPS, CLEARING, (1120, 1440), (1200, 1545), (1200, 1600), (1200, 1640)])
STREAM = curve([(-60, 640), (170, 600), (400, 690), (640, 660), (810, 710), (945, 775), (1120, 880), (1300, 900),
                (1500, 930), (1700, 960), (1860, 945), (2030, 915), (2222, 950), (2460, 930)])
POND = (1300, 895)
standing: list[tuple[float, Callable[[], None]]] = []
taken: list[tuple[Point, float]] = [(CLEARING, 150)]
tilled: list[tuple[float, float, float, float]] = []


def stand(thing: Callable[..., None], x: float, y: float, scale: float, *arguments: object, room: float = 30,
          flip: bool = False) -> None:
    """Queues a thing to be painted from back to front, and keeps trees out of its room."""
    def paint() -> None:
        with placed(x, y, scale, flip=flip):
            thing(*arguments)
    standing.append((y, paint))
    taken.append(((x, y - room * 0.7), room))


def is_grass(point: Point, margin: float) -> bool:
    x, y = point
    return (all(dist(point, other) > 50 + margin for other in ROAD[::2] + STREAM[::2])
            and dist(point, CLEARING) > 135 + margin
            and all(((x - u) / (rx + margin)) ** 2 + ((y - v) / (ry + margin)) ** 2 > 1 for u, v, rx, ry in tilled))


# The ground

def meadow() -> None:
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, linear("#8cc840", "#6cb83c", "#48a040"))
    for _ in range(70):
        glow(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(150, 320), choice(["#e4ec58", "#14784c"]), 0.6, 0.55)
    for _ in range(260):
        sliver(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(40, 110), 20, choice(["#e4ec68", "#1c6c48"]), opacity=0.2)
    for _ in range(2400):
        farm.tuft(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(11, 19), ramp(LIMES, uniform(0.25, 0.9)))
    for drift in range(150):
        x, y = uniform(0, WIDTH), uniform(0, HEIGHT)
        for _ in range(10):
            farm.blossom(gauss(x, 30), gauss(y, 14), uniform(5, 8), PETALS[drift % len(PETALS)])


def wheat(x: float, y: float) -> None:
    farm.tuft(x, y, 24, choice(["#ffe070", "#c07820", "#f8c038"]))
    if random() < 0.06:
        farm.blossom(x, y - 18, 7, PETALS[0])


def lavender(x: float, y: float) -> None:
    farm.tuft(x, y + 4, 14, GREENS[1])
    for lean in (-8, 8, -3, 3):
        line(x + lean * 0.5, y - 6, x + lean, y - uniform(16, 24), ramp(["#5838a8", "#9868e0", "#e0b8ff"], random()), 5)


def cabbage(x: float, y: float) -> None:
    for angle in range(0, 360, 60):
        circle(*polar(8, angle, (x, y)), 7, ramp(TEALS, uniform(0.4, 0.7)))
    circle(x, y - 2, 8, "#c8ec98")


def pumpkin(x: float, y: float) -> None:
    farm.leaf(x, y, 32, uniform(0, 360), GREENS[2])
    for u, rx in [(-8, 10), (8, 10), (0, 7)]:
        ellipse(x + u, y - 5, rx, 13, "#ff8c20", stroke="#c85018", stroke_width=1.5)
    line(x, y - 17, x + 3, y - 23, GREENS[1], 4)


def field(x: float, y: float, rx: float, ry: float, soil: str, plant: Callable[[float, float], None], gap: float,
          slope: float) -> None:
    """Ploughs a rounded plot and plants it in sloping rows."""
    tilled.append((x, y, rx, ry))
    corners = [(-1, 0), (-0.88, -0.76), (0, -0.96), (0.9, -0.8), (1, 0), (0.88, 0.76), (0, 0.96), (-0.9, 0.8)]
    outline = smooth([(x + u * rx, y + v * ry + u * rx * slope * 0.5) for u, v in corners], closed=True)
    path(outline, linear(lit(soil, 0.2), soil), stroke=shaded(soil, 0.3), stroke_width=7)
    for v in steps(-ry * 1.4, ry * 1.4, max(27, gap * 0.85)):
        with clipped(outline):
            line(x - rx, y + v - rx * slope + 4, x + rx, y + v + rx * slope + 4, shaded(soil, 0.22), 9)
        for u in steps(-rx, rx, gap):
            if abs(u / rx) ** 3.5 + abs((v + u * slope * 0.5 - 6) / ry) ** 3.5 < 0.78:
                plant(x + u + uniform(-2, 2), y + v + u * slope)


def stream() -> None:
    tilled.append((*POND, 255, 145))
    for colour, width, drop in [("#2c6838", 112, 0), ("#a88858", 98, 0), ("#1878a8", 86, 3), ("#30a8d8", 70, 8), ("#58c8e8", 36, 10)]:
        with placed(0, drop):
            stroke(straight(STREAM), colour, width)
            ellipse(*POND, 195 + width / 2, 85 + width / 2, colour)
    glow(*POND, 220, "#d8fff4", 0.6, 0.5)
    ripples = [(x + uniform(-14, 14), y + uniform(-20, 32)) for x, y in STREAM * 2] + farm.scatter(*POND, 210, 110, 17)
    for x, y in ripples:
        sliver(x, y, uniform(8, 24), 5, choice(["#f0fffc", "#98e4f0", "#1880b8"]), opacity=0.7)
    shore = [(POND[0] + u * 246, POND[1] + v * 136) for u, v in (polar(1, angle) for angle in range(0, 360, 5))]
    banks = [(x, y + side * 51) for x, y in STREAM[::2] for side in (-1, 1) if abs(x - POND[0]) > 235]
    for x, y in banks + [point for point in shore if min(dist(point, other) for other in STREAM) > 48]:
        size = uniform(7, 15)
        path(blob(x, y, size * 1.3, size * 0.8, corners=6), linear("#f0e0c8", choice(["#80748c", "#98806c"])))
        if random() < 0.16 and min(dist((x, y - 20), other) for other in ROAD) > 100:
            stand(farm.reeds, x, y, 0.42, 0, 0, 10, room=5)
    for x, y in [(1150, 930), (1200, 975), (1430, 835), (1460, 950), (1395, 985), (1175, 840), (300, 660)]:
        farm.water_lily(x, y, True)


def beside(index: int, offset: float) -> Point:
    """The point that lies `offset` to one side of a sample of the road."""
    (x1, y1), (x2, y2) = ROAD[index - 1], ROAD[index + 1]
    return polar(offset, degrees(atan2(y2 - y1, x2 - x1)) + 90, ROAD[index])


def lane() -> None:
    for colour, width in [("#3c7c34", 110), ("#c09050", 98), ("#f4d494", 88), ("#fce6b0", 60)]:
        stroke(straight(ROAD), colour, width)
        circle(*CLEARING, 88 + width / 2, colour)
    for side in (-21, 21):
        stroke(straight(beside(i, side) for i in range(1, len(ROAD) - 1)), "#e0b878", 5, stroke_dasharray="70 18 30 26", opacity=0.7)
    for x, y in ROAD * 2:
        ellipse(x + uniform(-30, 30), y + uniform(-30, 30), uniform(2, 7), 2.6, choice(["#d8b070", "#fff8d8", "#e0bc80"]))
    circle(*CLEARING, 128, "#d0a870")
    for radius in range(16, 130, 21):
        for angle in steps(0, 359, 360 / (radius // 5)):
            with placed(*polar(radius, angle, CLEARING), 1, angle):
                rect(-9, -14, 18, 28, mix("#fff0c8", "#e88858" if radius > 110 else "#e8c890", uniform(0.3, 1)), rx=5)
    for i in range(60, len(ROAD) - 40):
        x, y = beside(i, choice([-57, 57]))
        if is_grass((x, y), 3):
            farm.tuft(x, y + 6, 17, ramp(LIMES, uniform(0.3, 0.8)))
            if random() < 0.4:
                farm.blossom(x, y - 4, 7, choice(PETALS[1:3]))


def bridge(x: float) -> None:
    """Lays planks and red rails where the lane meets the stream, near `x`."""
    water = [point for point in STREAM if abs(point[0] - x) < 90]
    middle = min((dist(point, other), i) for i, point in enumerate(ROAD) for other in water)[1]
    span = range(middle - 5, middle + 6)
    with placed(14, 12):
        stroke(straight(ROAD[i] for i in span), "#0c3858", 122, opacity=0.4, stroke_linecap="butt")
    for i in span[:-1]:
        polygon([beside(i, -58), beside(i, 58), beside(i + 1, 58), beside(i + 1, -58)], mix("#f8d498", PALE_WOOD, random()),
                stroke="#94582c", stroke_width=2)
    for side in (-60, 60):
        posts = [beside(i, side) for i in span[::2]]
        stroke(straight(posts), WOOD, 12)
        rail = [(u + side / 60 * bow * 0.5, v - 20 - bow) for (u, v), bow in zip(posts, (0, 12, 18, 18, 12, 0))]
        stroke("".join(straight(pair) for pair in zip(posts, rail)), "#8c2828", 9)
        stroke(smooth(rail), "#e8482c", 11)
        for u, v in rail:
            circle(u, v - 2, 6, CREAM)


# The landmarks

def great_tree() -> None:
    farm.shadow(10, 0, 170)
    stroke("M0 -100L-90 -200M0 -100L96 -190M0 -128Q70 -150 140 -140", "#6c4028", 22)
    path("M-62 6Q-24 -16 -28 -170H28Q22 -20 66 6Q20 0 0 12Q-20 0 -62 6Z", across("#d09050", WOOD, "#3c2428"))
    stroke("M-12 -10q6 -50 -2 -100M12 -20q-6 -30 2 -60", INK, 3, opacity=0.35)
    stroke("M92 -140V-34M128 -140V-34", CREAM, 3)
    line(84, -32, 136, -32, PETALS[0], 9)
    for x, y in [(0, -330), (-86, -300), (88, -300), (-132, -225), (134, -225), (-50, -205), (52, -210), (0, -262)]:
        foliage(x, y, 76, 62, GREENS, 8, -1)
    for x, y in farm.scatter(0, -262, 182, 108, 42):
        farm.fruit("apple", x, y, 16)
    farm.ladder((-100, 10), (-66, -170), 30)
    farm.put(farm.villager, -86, -56, 0.72, "#ffd040", "#2c60b0", hands=((-24, -112), (36, -160)))


def prize_pear() -> None:
    farm.shadow(0, 0, 110)
    glow(0, -120, 170, "#fff8a0", 0.8)
    rect(-84, -38, 168, 38, linear("#3c78d8", "#24489c"), rx=5)
    ellipse(0, -38, 88, 20, CREAM)
    for i, x in enumerate(range(-84, 84, 24)):
        path(f"M{x} -26h24l-12 22Z", PETALS[i % 3])
    path("M0 -215C40 -215 28 -160 58 -124C104 -14 -104 -14 -58 -124C-28 -160 -40 -215 0 -215Z",
         radial("#fff8a0", "#f4d030", "#e89828", "#a86028", centre=(0.35, 0.45), radius=0.8))
    stroke("M0 -210q0 -20 12 -30", WOOD, 8)
    farm.leaf(4, -222, 62, -10, GREENS[1])
    ellipse(-36, -106, 7, 20, "#ffffff", 22, opacity=0.7)
    path("M24 -100l-18 56l15 -6l8 12l5 -44l12 42l7 -14l14 2l-24 -50Z", "#c82040")
    for angle in range(0, 360, 30):
        circle(*polar(20, angle, (33, -108)), 8, "#e83050")
    circle(33, -108, 14, STRAW, stroke=CREAM, stroke_width=3)


def balloon() -> None:
    farm.shadow(20, 40, 80)
    stroke("M-24 -6L-70 44M24 -6L76 44M-26 -36L-38 -96M26 -36L38 -96", CREAM, 3)
    farm.put(farm.villager, 0, 6, 0.58, "#e8482c", "#34589c", hands=((-24, -70), (44, -130)))
    rect(-30, -38, 60, 42, across(PALE_WOOD, WOOD), rx=8)
    stroke("M-28 -26h56M-28 -14h56", WOOD, 3, stroke_dasharray="5 6")
    skins = [f"M{-w * 0.3} -96C{-w * 0.5} -140 {-w} -170 {-w} -240C{-w} -310 {-w * 0.5} -345 0 -345"
             f"C{w * 0.5} -345 {w} -310 {w} -240C{w} -170 {w * 0.5} -140 {w * 0.3} -96Z" for w in (120, 102, 76, 46, 16)]
    for skin, colour in zip(skins, ["#e8382c", CREAM, "#28a8d8", "#ffd030", "#e8382c"]):
        path(skin, colour)
    path(skins[0], radial(("#ffffff", 0.45), ("#ffffff", 0), ("#401860", 0.45), centre=(0.33, 0.3), radius=0.8))
    line(-37, -96, 37, -96, "#2c58a8", 10)


def swans() -> None:
    for flip in (False, True):
        with placed(0, 0, flip=flip):
            ellipse(-62, 2, 66, 11, "none", stroke="#ffffff", stroke_width=2.5, opacity=0.7)
            path("M-122 -44Q-96 -30 -70 -38Q-40 -40 -16 -18Q-14 6 -44 6H-84Q-116 0 -122 -44Z", linear("#ffffff", "#d0d8f0"))
            stroke("M-22 -14C-24 -40 -56 -60 -48 -88C-42 -106 -18 -102 -13 -86", "#ffffff", 14)
            path("M-104 -52Q-60 -56 -44 -16Q-92 -2 -104 -52Z", "#ffffff", stroke="#b8c4e8", stroke_width=2)
            polygon([(-17, -80), (-1, -68), (-6, -87)], "#ff8020")
            circle(-16, -90, 2.4, INK)
    path("M0 -108C-34 -130 -12 -150 0 -134C12 -150 34 -130 0 -108Z", "#f83868")


def dovecote() -> None:
    farm.shadow(0, 0, 46)
    stroke("M0 0V-90M0 -56l-26 -30M0 -56l26 -30", WOOD, 9)
    rect(-38, -150, 76, 64, across(CREAM, "#d8b8a8"))
    polygon([(-52, -148), (0, -196), (52, -148)], across("#58c8d0", "#1c6488"))
    stroke("M-18 -128v16M18 -128v16", INK, 17)
    line(-48, -96, 48, -96, PETALS[0], 6)


def post_dove() -> None:
    path("M4 -4Q0 -44 -34 -54Q-30 -20 -14 -2Z", "#d8e0f8")
    path("M30 -8Q20 -22 8 -8L-46 -8L-38 12L-16 6Q20 20 30 -8ZM-2 -4Q-20 -36 -52 -34Q-40 -8 -16 2Z", "#ffffff")
    circle(21, -9, 2, INK)
    rect(27, -4, 32, 22, CREAM, stroke=PETALS[0], stroke_width=2.5)
    stroke("M27 -4l16 12l16 -12", PETALS[0], 2)


def haystack() -> None:
    path(blob(4, -16, 86, 50), "#b8782c", opacity=0.75)
    farm.shadow(0, 0, 64, 0.6)
    path("M-48 0Q-50 -70 0 -92Q50 -70 48 0Q0 14 -48 0Z", across("#fff0a0", "#e8a830", "#a06028"), stroke="#94582c", stroke_width=2.5)
    for _ in range(46):
        u, y = uniform(-1, 1), uniform(-70, -10)
        line(u * (48 + y * 0.35), y, u * (52 + y * 0.35), y + 13, choice(["#fff4b0", "#b87428"]), 2)
    line(0, -90, 2, -108, WOOD, 5)


def picnic() -> None:
    with group(transform="skewX(-22)"):
        rect(-62, -56, 124, 62, CREAM)
        stroke("M-62 -46h124M-62 -25h124M-62 -4h124" + "".join(f"M{x} -56v62" for x in range(-50, 60, 25)), PETALS[0], 11,
               opacity=0.55, stroke_linecap="butt")
    farm.put(farm.basket, 42, -26, 0.5, "cherry")
    ellipse(-14, -18, 24, 12, "#b81c40", stroke=PALE_WOOD, stroke_width=6)


def rainbow() -> None:
    for i, colour in enumerate(RAINBOW):
        radius = 222 - i * 11
        stroke(f"M{POND[0] - radius} 890a{radius} {radius - 24} 0 0 1 {radius * 2} 0",
               linear((colour, 0.9), (colour, 0.8), (colour, 0)), 11.5, stroke_linecap="butt")


# The places

def landmarks() -> None:
    stand(great_tree, 1975, 690, 0.98, room=190)
    taken.append(((1975, 410), 175))
    for x, y, kind in [(1895, 775, "apple"), (1975, 790, "green apple"), (2055, 772, "apple")]:
        stand(farm.crate, x, y, 0.7, kind, 0, 0, room=50)
    stand(prize_pear, 1955, 1245, 1, room=120)
    stand(farm.villager, 1830, 1210, 0.7, "#f06890", "#30589c", True, room=70)
    stand(farm.villager, 2085, 1185, 0.7, "#fff0d8", "#c8342c", room=70, flip=True)
    stand(balloon, 960, 450, 1.05, room=170)
    stand(swans, 1300, 935, 0.95)
    for x, y, colour in [(1330, 470, "#58b8d8"), (1430, 480, "#ffd048"), (1535, 462, "#f888a0"), (1640, 480, "#fff0d8")]:
        stand(farm.beehive, x, y, 0.8, colour, room=60)
    stand(farm.villager, 1725, 500, 0.68, CREAM, "#fff8ec", flip=True)
    stand(dovecote, 1400, 190, 0.72, room=60)
    stand(farm.scarecrow, 560, 1345, 1.15)
    stand(farm.fruit_tree, 1165, 520, 0.62, "cherry", PINKS, room=90)
    stand(farm.fruit_tree, 1090, 1185, 0.6, "cherry", PINKS, room=90)
    stand(farm.fruit_tree, 965, 1215, 0.55, "cherry", PINKS, room=80)
    stand(picnic, 1120, 1275, 0.9, room=60)


def farmyard() -> None:
    stand(farm.cottage, 1330, 1250, 0.98, 180, "#fff0d8", "#d8482c", "#1c7c78", False, True, room=140)
    stand(farm.barn, 1535, 1330, 0.74, room=110)
    stand(farm.horse_and_cart, 1500, 1490, 0.7, room=120, flip=True)
    taken.append(((1360, 1440), 70))
    stand(farm.dog, 1275, 1320, 0.6)
    for x, y, colour in [(1350, 1330, CREAM), (1400, 1305, "#c8602c"), (1265, 1390, "#c8602c"), (1215, 1340, CREAM)]:
        stand(farm.hen, x, y, 0.65, colour, flip=x > 1300)
    stand(farm.windmill, 330, 440, 0.62, room=150)
    stand(farm.watermill, 590, 610, 0.8, room=130)
    stand(farm.stall, 2290, 1500, 0.4, room=100)
    stand(farm.wheelbarrow, 1800, 640, 0.5)
    for x, y in [(690, 1335), (450, 1300), (150, 1230), (90, 1400), (190, 1480), (120, 330), (540, 260)]:
        stand(haystack, x, y, uniform(0.7, 0.85))


def animals() -> None:
    for x, y in [(520, 880), (610, 930), (690, 860), (470, 990), (760, 930)]:
        stand(farm.sheep, x, y, 1.05, room=55, flip=random() < 0.5)
    stand(farm.cow, 630, 1030, 0.8, room=60)
    stand(farm.cow, 1950, 1500, 0.8, room=70, flip=True)
    stand(farm.sheep, 2060, 1500, 1, room=50)
    stand(farm.fence, 0, 800, 1, [(420, 0), (580, -12), (790, 16)], 34, room=0)
    for x, y in [(1690, 365), (800, 560), (1090, 1525), (2350, 720), (1570, 790)]:
        stand(farm.rabbit, x, y, 0.75, flip=x > 1600)
    stand(farm.duck, 1950, 945, 0.62, "#c8b8a8", "#107c50", "#7c6458")
    for x, y in [(1895, 955), (1860, 962), (1825, 964)]:
        stand(farm.duck, x, y, 0.32, "#ffd838", "#ffe050", "#e8a820")


def trees() -> None:
    """Fills the grass that is left with fruit trees, and then with flowering bushes."""
    for row, kind in enumerate(["peach", "plum", "apple"]):
        for column in range(3):
            stand(farm.fruit_tree, 20 + column * 135 + row % 2 * 45, 850 + row * 125 + column * 8, 0.48, kind,
                  [GREENS, LIMES, TEALS][row], room=70)
    for scale in (0.56, 0.44, 0.34):
        for _ in range(2500):
            x, y = uniform(0, WIDTH), uniform(150, 1560)
            crown, reach = (x, y - 185 * scale), 135 * scale
            if (all(dist(crown, other) > room + reach * 0.8 and dist((x, y), other) > room for other, room in taken)
                    and is_grass((x, y), 14) and is_grass(crown, reach)):
                stand(farm.fruit_tree, x, y, scale, choice(["apple", *farm.FRUIT]), choice([GREENS, LIMES, TEALS]), room=0)
                taken.append((crown, reach))
    for _ in range(520):
        x, y = uniform(0, WIDTH), uniform(90, 1540)
        if all(dist((x, y), other) > room + 34 for other, room in taken) and is_grass((x, y - 16), 34):
            stand(choice([rose_bush, rose_bush, sunflowers]), x, y, uniform(0.8, 1.1))


def rose_bush() -> None:
    farm.shadow(0, 0, 34)
    farm.bush(0, 0, 30, choice([GREENS, TEALS]))
    colour = choice(PETALS)
    for x, y in farm.scatter(0, -22, 26, 19, 11):
        farm.blossom(x, y, 7, colour)


def sunflowers() -> None:
    for x, y in [(-20, -36), (4, -52), (22, -28)]:
        line(x * 0.6, 4, x, y, GREENS[1], 4)
        farm.leaf(x * 0.7, -8, 22, choice([-20, 200]), GREENS[1])
        for angle in range(0, 360, 36):
            ellipse(*polar(11, angle, (x, y)), 7, 3.6, "#ffd428", angle)
        circle(x, y, 7, "#643018")


def hedge(y: float) -> None:
    for x in steps(-20, WIDTH + 40, 46):
        if abs(x - 1200) > 105:
            foliage(x, y + uniform(-8, 8), 44, uniform(38, 50), choice([GREENS, GREENS, TEALS]), 7, -1)
            for _ in range(3):
                farm.blossom(x + uniform(-26, 10), y + uniform(-30, 30), 6.5, PETALS[1 if x % 500 < 250 else 4])
    for x in (1132, 1268):
        top = max(y - 44, 14)
        farm.stonework(f"M{x - 17} {top}h34v56h-34Z", x - 17, top, x + 17, top + 56, [CREAM, "#e4bc90", "#a88480"], 14)
        circle(x, top, 13, radial("#ffffff", "#c8a488", centre=(0.35, 0.3)))


def main() -> None:
    seed(21)
    meadow()
    field(270, 290, 330, 180, "#dc9c30", wheat, 11, 0.15)
    field(1520, 450, 235, 85, "#4c7c44", lavender, 13, 0.06)
    field(290, 1370, 490, 195, "#dc9c30", wheat, 11, -0.1)
    field(1640, 105, 110, 52, "#94603c", cabbage, 32, -0.15)
    field(2310, 130, 130, 90, "#94603c", pumpkin, 44, 0.2)
    field(1760, 1485, 110, 58, "#94603c", pumpkin, 44, 0.1)
    stream()
    lane()
    for x in (945, 1700, 2222):
        bridge(x)
    hedge(8)
    rainbow()
    landmarks()
    farmyard()
    animals()
    trees()
    for _, paint in sorted(standing, key=lambda entry: entry[0]):
        paint()
    hedge(1592)
    for x, y in [(1490, 125), (1125, 310), (770, 200)]:
        farm.put(post_dove, x, y, 0.8, flip=x < 1300)
    for x, y in [(1250, 380), (2130, 850), (1590, 1060), (830, 830), (830, 1200), (2350, 1250)]:
        farm.put(farm.butterfly, x, y, 0.75, choice(["#ff9020", "#58b0ff", "#fff0a0"]), angle=uniform(-40, 40))
    glow(500, 0, 1500, "#ffe070", 0.22)
    finish()


if __name__ == "__main__":
    main()
