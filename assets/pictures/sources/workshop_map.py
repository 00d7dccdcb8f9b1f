"""The map of the workshop chapter: a conveyor belt winds across a toymaker's bench."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from math import atan2, degrees, dist, hypot
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, ellipse, finish, glow, group, lerp, line, linear, lit, mix, path, placed,
    polar, polygon, radial, rect, shaded, sliver, steps, straight, stroke,
)

Thing = Callable[[str], None]

ROAD_FILE = Path(__file__).resolve().parents[2] / "roads" / "workshop.txt"
_, *STOPS, CLEARING = [(float(x), float(y)) for x, y in map(str.split, ROAD_FILE.read_text().splitlines())]
PAINTS = ["#e8382e", "#fcc030", "#16b0a8", "#3470dc", "#f4649c", "#f88424", "#4cb448", "#9c58d0"]
RED, YELLOW, TEAL, BLUE, PINK, ORANGE, GREEN, VIOLET = PAINTS
GOLD, COPPER, STEEL, PINE, INK, CREAM, SKIN = "#f0b030", "#e07840", "#9cbccc", "#f4cc88", "#24142c", "#fff2d4", "#f8c098"
ROAD: list[Point] = []
TAKEN: list[tuple[float, float, float, float]] = []
STANDING: list[tuple[float, float, float, float, str, Thing]] = []


# The road and the room beside it

def trace_road() -> list[Point]:
    """Returns close points on a curve that passes every stop and is upright at both ends."""
    knots = [(1200.0, -40.0), (1200.0, 30.0), *STOPS, CLEARING, (1200.0, 1560.0), (1200.0, 1640.0)]
    headings = [90.0, 90.0, *(heading(a, b) for a, b in zip(knots[1:-3], knots[3:-1])), 90.0, 90.0]
    points: list[Point] = []
    for a, d, leaving, arriving in zip(knots, knots[1:], headings, headings[1:]):
        b, c = polar(dist(a, d) * 0.36, leaving, a), polar(-dist(a, d) * 0.36, arriving, d)
        for t in steps(0, 0.999, 1 / round(dist(a, d) / 6)):
            middle = between(b, c, t)
            points.append(between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t))
    return points


def between(a: Point, b: Point, t: float) -> Point:
    return lerp(a[0], b[0], t), lerp(a[1], b[1], t)


def heading(a: Point, b: Point) -> float:
    return degrees(atan2(b[1] - a[1], b[0] - a[0]))


def is_free(x: float, y: float, half: float, tall: float) -> bool:
    """Tells whether a thing of this size would keep off the road and off everything placed so far."""
    def gap(point: Point) -> float:
        return hypot(max(0, abs(point[0] - x) - half), max(0, point[1] - y, y - tall - point[1]))
    return (all(x + half < left or x - half > right or y < top or y - tall > bottom for left, top, right, bottom in TAKEN)
            and gap(CLEARING) > 150 and all(gap(point) > 64 for point in ROAD[::3]))


def stand(draw: Thing, colour: str, x: float, y: float, scale: float, half: float, tall: float) -> None:
    """Books a place for a thing, which is painted later, from back to front."""
    STANDING.append((y, x, scale, half, colour, draw))
    TAKEN.append((x - half * scale, y - tall * scale, x + half * scale, y + 6))


def scatter(draw: Thing, count: int, scale: float, half: float, tall: float) -> None:
    for _ in range(count * 250):
        x, y = uniform(20, WIDTH - 20), uniform(66 + tall * scale, HEIGHT - 62)
        if count and is_free(x, y, half * scale, tall * scale):
            stand(draw, choice(PAINTS), x, y, scale, half, tall)
            count -= 1


def conveyor() -> None:
    data = straight(ROAD)
    stroke(data, INK, 122, opacity=0.45, transform="translate(8 24)")
    stroke(data, "#0c3848", 114, transform="translate(0 16)")
    for x, y in ROAD[::6]:
        circle(x, y + 63, 7, GOLD, stroke=INK, stroke_width=2)
    for colour, width in [("#0c5868", 116), ("#20b0b0", 109), ("#104050", 94), ("#a89488", 88)]:
        stroke(data, colour, width)
    for slat, (a, b) in enumerate(zip(ROAD[::3], ROAD[1::3])):
        with placed(*a, angle=heading(a, b)):
            rect(-8, -43, 16, 86, mix("#fff6e0", "#ecd8b8", random()), rx=3)
            for side in (-51, 51) if slat % 2 else ():
                circle(0, side, 3.2, "#ffe890")
    for a, b in zip(STOPS, STOPS[1:]):
        middle = (ROAD.index(a) + ROAD.index(b)) // 2
        with placed(*ROAD[middle], angle=heading(ROAD[middle], ROAD[middle + 1])):
            stroke("M-9 -20L9 0L-9 20", ORANGE, 9)
    with placed(*CLEARING):
        for drop, colour in [(16, shaded(GOLD, 0.65)), (0, metal(GOLD))]:
            path(teeth(148, 24), colour, transform=f"translate(0 {drop})")
        circle(0, 0, 120, radial("#fff8e0", "#f0d8a0"), stroke="#0c5868", stroke_width=8)
        for i in range(16):
            polygon([(0, 0), polar(108, i * 22.5 - 7), polar(108, i * 22.5 + 7)], lit(PAINTS[i % 8], 0.2))
        circle(0, 0, 30, ball(GOLD))


# Materials and the bench

def metal(colour: str) -> str:
    return linear(lit(colour, 0.75), colour, shaded(colour, 0.25), lit(colour, 0.3), shaded(colour, 0.4), end=(1, 1))


def turned(colour: str) -> str:
    return across(shaded(colour, 0.1), lit(colour, 0.4), colour, shaded(colour, 0.2), shaded(colour, 0.5))


def ball(colour: str) -> str:
    return radial(lit(colour, 0.55), colour, shaded(colour, 0.45), centre=(0.35, 0.3), radius=0.8)


def lying(x: float, y: float, angle: float) -> AbstractContextManager[None]:
    return group(transform=f"translate({x} {y}) scale(1 0.72) rotate({angle:.0f})")


def teeth(radius: float, count: int) -> str:
    return straight(polar(radius * (1 - low * 2.3 / count), (i + part) * 360 / count)
                    for i in range(count) for part, low in [(0, 1), (0.15, 0), (0.45, 0), (0.6, 1)]) + "Z"


def star(x: float, y: float, size: float, colour: str) -> None:
    polygon([polar(size * (0.45 if i % 2 else 1), i * 36 - 90, (x, y)) for i in range(10)], colour)


def box(x: float, y: float, width: float, tall: float, deep: float, colour: str) -> None:
    """Draws a block from the lower left corner of its front."""
    polygon([(x + width, y), (x + width + deep / 2, y - deep), (x + width + deep / 2, y - deep - tall), (x + width, y - tall)], shaded(colour, 0.45))
    polygon([(x, y - tall), (x + deep / 2, y - tall - deep), (x + width + deep / 2, y - tall - deep), (x + width, y - tall)], lit(colour, 0.35))
    rect(x, y - tall, width, tall, linear(colour, shaded(colour, 0.2)))


def drum_of(x: float, y: float, half: float, tall: float, side: str, top: str) -> None:
    path(f"M{x - half} {y - tall}V{y}a{half} {half * 0.42} 0 0 0 {2 * half} 0V{y - tall}Z", turned(side))
    ellipse(x, y - tall, half, half * 0.42, top, stroke=lit(side, 0.5), stroke_width=2.5)


def bench() -> None:
    for y in steps(-40, HEIGHT, 128):
        for x in steps(uniform(-800, -40), WIDTH, 900):
            colour = mix("#b86430", "#7c3828", random())
            rect(x, y, 900, 128, linear(lit(colour, 0.14), colour, shaded(colour, 0.18)), stroke="#401c24", stroke_width=4)
            for _ in range(60):
                sliver(x + uniform(90, 810), y + uniform(8, 120), uniform(40, 130), uniform(2, 6), choice(["#54201c", "#f0a860"]), fill_opacity=0.35)
            knot = x + uniform(100, 800), y + uniform(30, 100)
            for radius in (4, 9, 15):
                ellipse(*knot, radius * 2.6, radius, "none", stroke="#54201c", stroke_width=2, stroke_opacity=0.5)
    for x, y, half, deep, angle, colour in [(530, 540, 250, 290, -6, "#14805c"), (2040, 330, 310, 260, 4, "#6c38a0"), (1960, 780, 330, 230, -5, "#1c54b0"),
                                            (590, 1090, 210, 230, 9, "#1c54b0"), (1400, 1195, 330, 110, 3, "#a01c48")]:
        with lying(x, y, angle):
            rect(8 - half, 12 - deep, half * 2, deep * 2, INK, rx=14, fill_opacity=0.4)
            rect(-half, -deep, half * 2, deep * 2, linear(lit(colour, 0.12), shaded(colour, 0.2)), rx=14)
            grid = [f"M{u} {-deep}V{deep}" for u in range(20 - half, half, 36)] + [f"M{-half} {v}H{half}" for v in range(20 - deep, deep, 36)]
            stroke("".join(grid), CREAM, 2, opacity=0.25)
            rect(12 - half, 12 - deep, half * 2 - 24, deep * 2 - 24, "none", stroke=CREAM, stroke_width=3, stroke_dasharray="12 9")
    for x, y, colour in [(1150, 350, "#ffd060"), (1700, 1300, "#ffc050"), (0, 1500, "#7020a0"), (0, 0, "#501880"), (2400, 1500, "#a01860")]:
        glow(x, y, 640, colour, 0.55, 0.75)
    for _ in range(130):
        x, y, colour = uniform(0, WIDTH), uniform(0, HEIGHT), choice(PAINTS)
        for size in (uniform(5, 13), 4, 3, 2):
            path(blob(gauss(x, 14), gauss(y, 9), size * 1.4, size, 0.3), colour)


def drawers(y: float) -> None:
    """Draws the row of little drawers along one edge, with a gap for the belt."""
    for left in (-2, 1262):
        rect(left, y + 60, 1140, 26, linear((INK, 0.6), (INK, 0)))
        rect(left, y, 1140, 62, "#54242c", stroke=GOLD, stroke_width=5)
        for i in range(10):
            x, colour = left + 8 + i * 113, PAINTS[(i * 3 + left) % 8]
            rect(x, y + 9, 106, 44, linear(colour, shaded(colour, 0.45)), rx=6, stroke=lit(colour, 0.3), stroke_width=2)
            path(f"M{x + 36} {y + 37}a17 15 0 0 1 34 0Z", metal(GOLD), stroke=INK, stroke_width=1.5)


# Landmarks, each standing on the origin

def wheel(x: float, y: float, radius: float, colour: str) -> None:
    circle(x, y, radius, shaded(colour, 0.45), stroke=GOLD, stroke_width=radius * 0.24)
    stroke("".join(straight([(x, y), polar(radius * 0.85, angle, (x, y))]) for angle in range(0, 360, 45)), CREAM, radius * 0.11)
    circle(x, y, radius * 0.28, colour)


def flower(x: float, y: float, size: float, colour: str) -> None:
    for angle in range(0, 360, 60):
        circle(*polar(size * 0.62, angle, (x, y)), size * 0.36, colour)
    circle(x, y, size * 0.34, YELLOW)


def sewing_machine(colour: str) -> None:
    box(-112, 0, 200, 18, 50, PINE)
    path("M-92 -56H-30L-44 -18Q-40 6 -54 22l-16 -7l-14 9l-16 -8l-16 5Q-100 -14 -92 -56Z", linear(lit(TEAL, 0.3), TEAL))
    for x, y in [(-92, 4), (-66, 0), (-82, -20), (-54, -26)]:
        flower(x, y, 8, CREAM)
    stroke("M-68 -80v38h-9M-56 -80v34", STEEL, 3.5)
    path("M26 -36Q42 -50 36 -92Q30 -110 -10 -104Q-42 -100 -46 -76H-82V-140Q-66 -156 -46 -142Q0 -136 40 -148Q82 -152 80 -110V-50L88 -36Z",
         ball(colour), stroke=shaded(colour, 0.6), stroke_width=2)
    stroke("M-38 -122q14 -14 26 0t26 0t26 -2M-80 -132h32M-80 -86h32M36 -48h44", GOLD, 3.5)
    flower(58, -86, 14, CREAM)
    drum_of(30, -148, 10, 24, YELLOW, PINE)
    stroke("M22 -162L-64 -152l-24 26l20 76M104 -116V-34M66 -116L78 -34", YELLOW, 2)
    wheel(90, -120, 27, BLUE)


def paint_pot(colour: str) -> None:
    path(blob(14, -2, 42, 15, 0.25), colour)
    drum_of(0, -12, 30, 44, STEEL, ball(colour))
    path("M-30 -42a30 12 0 0 0 60 0v20a30 12 0 0 1 -60 0Z", turned(colour))
    stroke("M-16 -47v12M-7 -44v24", lit(colour, 0.25), 6)
    line(4, -58, 20, -94, PINE, 6)
    line(4, -58, 8, -67, CREAM, 8)


def vice(colour: str) -> None:
    drum_of(0, -14, 62, 12, shaded(colour, 0.3), colour)
    box(-30, -18, 56, 34, 16, shaded(colour, 0.2))
    box(-84, -50, 160, 18, 12, STEEL)
    box(-74, -44, 40, 76, 22, colour)
    box(-32, -92, 40, 66, 16, PINE)
    star(-12, -132, 15, RED)
    box(10, -44, 40, 76, 22, colour)
    stroke("M-36 -118v24M12 -118v24M62 -66h38M100 -104v80", "#dcecf4", 7)
    stroke("M66 -72v12M74 -72v12M82 -72v12", INK, 2)
    for x, y in [(100, -106), (100, -22), (-54, -70), (30, -70)]:
        circle(x, y, 8, ball(GOLD))


def oil_can(colour: str) -> None:
    path(blob(-78, -4, 26, 9), "#402818", stroke=GOLD, stroke_width=2)
    stroke("M26 -66q50 -6 36 34l-22 8", GOLD, 8)
    path("M-30 -24L-82 -112l5 -3L-22 -52Z", metal(GOLD))
    path("M-46 -14Q-44 -58 -16 -80H16Q44 -58 46 -14A46 17 0 0 1 -46 -14Z", turned(colour))
    stroke("M-44 -24q44 26 88 0M0 -96v-12l28 -6", GOLD, 5)
    drum_of(0, -80, 17, 12, GOLD, PINE)
    for x, y in [(0, -58), (-81, -100), (-81, -62)]:
        path(f"M{x} {y}c-20 30 20 30 0 0Z", YELLOW)


def toolbox(colour: str) -> None:
    box(-100, 0, 180, 56, 44, colour)
    polygon([(-92, -60), (-74, -95), (94, -95), (76, -60)], shaded(colour, 0.75))
    for x, tool, paint in [(-60, hammer, YELLOW), (-18, screwdriver, GREEN), (18, spanner, BLUE), (56, pencil, PINK)]:
        with placed(x, -80, 0.85, -90 + x / 4):
            tool(paint)
    rect(-100, -58, 180, 58, linear(lit(colour, 0.15), shaded(colour, 0.3)), stroke=GOLD, stroke_width=3)
    stroke("M-100 -42H80M-34 -32v14h48v-14M-74 -48v14M54 -48v14", GOLD, 6)


def loom(colour: str) -> None:
    stroke("M-80 0L-66 -170M80 0L66 -170", PINE, 12)
    stroke("".join(f"M{x} -156L{x * 1.15} -20" for x in range(-54, 60, 9)), CREAM, 2)
    for row in range(8):
        half = 58 + row
        stroke(f"M{-half} {row * 11 - 104}" + f"l{half / 6} -8l{half / 6} 8" * 6, PAINTS[row], 10)
    stroke("M-78 -158H78M-88 -16H88", COPPER, 13)
    sliver(24, -124, 52, 22, colour)


def goods_lift(colour: str) -> None:
    box(-62, 0, 110, 14, 26, GOLD)
    for x in (-52, 34):
        stroke(f"M{x} -20v-200h20v200l-20 -25" + "l20 -25l-20 -25" * 3 + "l20 -25", colour, 5)
    stroke("M-56 -220H58M0 -220v56L-28 -96H28L0 -164", CREAM, 4)
    wheel(0, -222, 22, TEAL)
    with placed(0, -92, 0.65):
        teddy(BLUE)
    box(-32, -80, 60, 18, 6, PINE)


def train(colour: str) -> None:
    for x, paint, toy in [(-40, BLUE, duck), (-135, YELLOW, teddy), (-230, GREEN, doll)]:
        line(x, -20, x + 80, -20, INK, 5)
        box(x - 42, -14, 76, 28, 16, paint)
        with placed(x, -44, 0.68):
            toy(PINK)
        wheel(x - 24, -12, 12, RED)
        wheel(x + 18, -12, 12, RED)
    path("M122 -60l-8 -42h32l-8 42ZM150 -30l28 28h-34Z", metal(GOLD))
    rect(60, -68, 98, 48, linear(lit(colour, 0.4), colour, shaded(colour, 0.4)), rx=20)
    stroke("M96 -66v44M132 -66v44", GOLD, 4)
    box(18, -18, 52, 72, 12, TEAL)
    box(12, -88, 64, 8, 14, colour)
    rect(30, -80, 28, 26, "#ffe890", rx=7)
    for x, radius in [(44, 23), (96, 17), (133, 13)]:
        wheel(x, -radius, radius, colour)
    for i in range(4):
        circle(126 - i * 17, -108 - i * 2, 8 + i * 2, ball(CREAM))


def big_fish(colour: str) -> None:
    path("M50 -58L112 -100Q94 -58 112 -20ZM-34 -92Q0 -140 38 -84Z", ball(YELLOW))
    path("M-100 -56C-60 -120 30 -108 70 -58C30 -6 -60 4 -100 -56Z", ball(colour))
    for column, x in enumerate(range(-38, 44, 16)):
        for y in steps(-86 + column * 3, -36 - column * 3, 14):
            path(f"M{x} {y}a11 7 0 0 1 0 14Z", PAINTS[column], stroke=CREAM, stroke_width=1.5)
    circle(-66, -66, 8, INK, stroke=CREAM, stroke_width=6)
    wheel(-46, -15, 15, RED)
    wheel(24, -15, 15, RED)


def cogwheels(colour: str) -> None:
    for x, y, scale, paint in [(62, -86, 1.3, TEAL), (-34, -20, 2.2, colour), (80, 0, 1.4, COPPER)]:
        with placed(x, y, scale):
            cog(paint)


# Toys, tools and odds and ends

def cog(colour: str) -> None:
    turn = uniform(0, 36)
    for y, paint in [(-17, shaded(colour, 0.7)), (-20, shaded(colour, 0.5)), (-23, metal(colour))]:
        with lying(0, y, turn):
            path(teeth(33, 12), paint)
    with lying(0, -23, turn):
        for angle in range(0, 360, 60):
            circle(*polar(16, angle), 5.5, shaded(colour, 0.75))
        circle(0, 0, 6, ball(STEEL))


def teddy(colour: str) -> None:
    fur = ball(choice(["#f0b060", "#f8d8a0"]))
    for x, y, radius in [(-18, -86, 10), (18, -86, 10), (-25, -40, 11), (25, -40, 11), (0, -29, 26), (0, -68, 22), (-22, -11, 13), (22, -11, 13)]:
        circle(x, y, radius, fur)
    stroke("M-2 -62h4M-23 -10h.1M23 -10h.1", CREAM, 14)
    stroke("M-8 -73h.1M8 -73h.1M-1 -64h2", INK, 5)
    path("M-15 -54v16L15 -54v16Z", colour)


def duck(colour: str) -> None:
    path("M-40 -56Q-20 -42 6 -48L28 -52Q42 -10 4 -10Q-36 -8 -40 -56Z", ball(YELLOW))
    path("M28 -70q22 -2 20 6q-10 6 -22 2ZM-20 -38h30q-8 26 -30 0Z", ORANGE)
    circle(16, -64, 17, ball(YELLOW))
    circle(21, -68, 3, INK)
    wheel(-16, -9, 9, colour)
    wheel(16, -9, 9, colour)


def doll(colour: str) -> None:
    path("M-19 0Q-38 -30 -21 -58Q-26 -94 0 -94Q26 -94 21 -58Q38 -30 19 0Q0 6 -19 0Z", turned(colour))
    circle(0, -71, 14, SKIN)
    stroke("M-5 -73h.1M5 -73h.1", INK, 3.5)
    stroke("M-9 -67h.1M9 -67h.1M-2 -63h4", RED, 4)
    ellipse(0, -26, 17, 21, CREAM)
    flower(0, -26, 13, RED)


def robot(colour: str) -> None:
    stroke("M-10 -28V-6M10 -28V-6M-20 -56l-10 22M20 -56l12 2l4 -18M2 -90v-10", STEEL, 7)
    stroke("M-17 -4h9M8 -4h9M2 -102h.1M36 -74h.1M-30 -32h.1", RED, 10)
    box(-21, -26, 40, 36, 8, colour)
    box(-15, -64, 28, 24, 8, colour)
    wheel(-1, -44, 10, RED)
    stroke("M-8 -79h.1M6 -79h.1", CREAM, 9)
    stroke("M-8 -79h.1M6 -79h.1M-7 -69H5", INK, 3.5)


def boat(colour: str) -> None:
    path("M3 -96Q36 -64 40 -30H3Z", linear("#ffffff", PINE))
    path("M-3 -84V-30H-36ZM0 -106l20 5l-20 6Z", choice(PAINTS))
    line(0, -104, 0, -24, GOLD, 3)
    path("M-44 -26H46Q36 0 20 0H-22Q-40 -4 -44 -26Z", ball(colour), stroke=CREAM, stroke_width=2)
    stroke("M-18 -14H22", CREAM, 7, stroke_dasharray="0 18")


def drum(colour: str) -> None:
    drum_of(0, -12, 34, 34, colour, CREAM)
    stroke("M-33 -40l9 34l12 -25l12 32l12 -32l12 25l9 -34M-20 -44l46 -20M20 -44l-42 -22", GOLD, 3)


def spinning_top(colour: str) -> None:
    with placed(0, 0, angle=uniform(-16, 16)):
        path("M0 0L-32 -32H32Z", turned(colour))
        for radius, paint in [(33, colour), (25, CREAM), (18, choice(PAINTS)), (9, YELLOW)]:
            ellipse(0, radius / 4 - 43, radius, radius * 0.45, paint)
        line(0, -42, 0, -60, PINE, 6)


def block(colour: str) -> None:
    box(-22, 0, 36, 36, 15, colour)
    choice([star, flower])(-4, -18, 13, CREAM)


def spool(colour: str) -> None:
    drum_of(0, -7, 18, 4, PINE, PINE)
    drum_of(0, -11, 13, 24, colour, colour)
    drum_of(0, -35, 18, 4, PINE, PINE)
    ellipse(0, -39, 4, 2, INK)
    stroke("M12 -16q22 4 10 14t16 4", colour, 2.5)


def butterfly(colour: str) -> None:
    for flip in (False, True):
        with placed(0, -28, angle=18, flip=flip):
            path("M0 0C10 -44 56 -30 26 2C46 30 8 36 0 0Z", ball(colour), stroke=GOLD, stroke_width=2.5)
            stroke("M22 -14h.1M17 14h.1", CREAM, 9)
            stroke("M0 16V-14l8 -14", INK, 3.5)


def button(colour: str) -> None:
    ellipse(0, -10, 14, 10.5, colour, stroke=lit(colour, 0.45), stroke_width=3)
    stroke("M-4 -13h.1M4 -13h.1M-4 -7h.1M4 -7h.1", INK, 3)


def marble(colour: str) -> None:
    circle(0, -10, 11, ball(colour))
    stroke("M-8 -6q8 2 8 -4t8 -4", CREAM, 2.5)


def hammer(colour: str) -> None:
    line(-52, 0, 44, 0, PINE, 11)
    line(-52, 0, -16, 0, colour, 15)
    path("M34 -28h22v30q0 22 -18 32q4 -18 -4 -28Z", metal(STEEL))


def screwdriver(colour: str) -> None:
    stroke("M-52 0H10", "#dcecf4", 6)
    rect(4, -11, 54, 22, ball(colour), rx=10)
    stroke("M16 -4h32M16 4h32", lit(colour, 0.5), 2)


def spanner(colour: str) -> None:
    path("M-56 -7H28Q40 -26 62 -12L44 -7V7L62 12Q40 26 28 7H-56Z", metal(STEEL))
    line(-52, 0, -4, 0, colour, 16)


def pencil(colour: str) -> None:
    path("M36 -7L60 0L36 7Z", PINE)
    path("M51 -3L61 0L51 3Z", colour)
    rect(-56, -7, 92, 14, linear(lit(colour, 0.5), colour, shaded(colour, 0.3)))


def key(colour: str) -> None:
    stroke("M-24 0H52v16M38 0v12M-24 0a16 16 0 1 0 0 .1", GOLD, 8)
    circle(-40, 0, 8, ball(colour))


def loose_tool(colour: str) -> None:
    with lying(0, -13, uniform(-16, 16) + choice([0, 180])):
        choice([hammer, screwdriver, spanner, pencil, key])(colour)


def railway() -> None:
    stroke("".join(f"M{x} 1309l10 -26" for x in range(1440, 2090, 22)), PINE, 9)
    stroke("M1436 1303H2094M1440 1289H2098", "#dcecf4", 4)
    TAKEN.append((1430, 1270, 2100, 1312))


def furnish() -> None:
    # The cloth, the bobbin and the drips of oil reach beyond their owners.
    TAKEN.extend([(320, 600, 480, 670), (540, 250, 630, 300), (1420, 690, 1490, 900)])
    for draw, colour, x, y, scale, half, tall in [
            (sewing_machine, RED, 530, 610, 1.85, 118, 175), (cogwheels, GOLD, 650, 880, 1.5, 115, 140), (vice, GREEN, 560, 1210, 1.55, 105, 175),
            (oil_can, TEAL, 1590, 890, 1.6, 70, 118), (toolbox, RED, 1150, 1205, 1.2, 104, 140), (train, RED, 1835, 1302, 1.15, 235, 110),
            (loom, RED, 1880, 440, 1.7, 92, 175), (goods_lift, ORANGE, 2230, 470, 1.5, 65, 245), (big_fish, BLUE, 905, 1525, 1.3, 108, 120),
            (paint_pot, RED, 1080, 350, 1.7, 36, 95), (paint_pot, BLUE, 1220, 390, 1.5, 36, 90), (paint_pot, YELLOW, 1110, 490, 1.4, 36, 80),
            (paint_pot, GREEN, 1300, 510, 1.5, 36, 80), (butterfly, VIOLET, 990, 850, 2.4, 42, 60), (teddy, RED, 2210, 900, 2.5, 38, 98),
            (robot, TEAL, 130, 1490, 2.2, 40, 108), (boat, RED, 1900, 900, 2.2, 46, 108)]:
        stand(draw, colour, x, y, scale, half, tall)
    for scale in (1.4, 1):
        for toy, half, tall in [(doll, 28, 94), (duck, 42, 80), (robot, 36, 106), (drum, 36, 66), (teddy, 36, 96), (boat, 44, 104), (spinning_top, 34, 62)]:
            scatter(toy, 2, scale, half, tall)
        scatter(loose_tool, 11, scale, 58, 40)
    for small, count, half, tall in [(paint_pot, 6, 36, 92), (butterfly, 4, 40, 58), (cog, 22, 33, 46), (block, 20, 24, 52), (spool, 20, 22, 48),
                                     (button, 60, 17, 22), (marble, 60, 14, 22)]:
        scatter(small, count, 1, half, tall)


def main() -> None:
    seed(4)
    ROAD.extend(trace_road())
    bench()
    railway()
    conveyor()
    drawers(0)
    furnish()
    for y, x, scale, half, colour, draw in sorted(STANDING, key=lambda thing: thing[0]):
        with placed(x, y, scale):
            ellipse(half * 0.1, -5, half * 0.95, 7 if draw is loose_tool else min(16, half * 0.35), INK, fill_opacity=0.32)
            draw(colour)
    drawers(HEIGHT - 62)
    finish()


if __name__ == "__main__":
    main()
