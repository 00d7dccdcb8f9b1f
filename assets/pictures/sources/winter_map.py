"""The map of the winter chapter: a lamp-lit lane through a snowy village at dusk."""

from collections.abc import Callable
from functools import partial
from math import atan2, degrees, dist, hypot, pi, sin
from pathlib import Path
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, Point, across, blob, circle, clipped, ellipse, finish, glow, lerp, line, linear, lit, mix, path,
    placed, polar, polygon, radial, rect, shaded, sliver, smooth, steps, straight, stroke,
)

ROAD_FILE = Path(__file__).resolve().parents[2] / "roads" / "winter.txt"
_, *STOPS, CLEARING = [(float(x), float(y)) for x, y in map(str.split, ROAD_FILE.read_text().splitlines())]
WOOL = ["#e5352f", "#ffc437", "#12a09a", "#2f5ccc", "#ee5c9a", "#f5791f", "#3c9c48", "#9450c4"]
RED, YELLOW, TEAL, BLUE, PINK, ORANGE, GREEN, VIOLET = WOOL
LAMPLIGHT, INK, TIMBER, CREAM, SHADOW, WHITE = "#ffc95a", "#21173a", "#4c2628", "#fff2dc", "#2c2c8c", "#fff6f4"
PANE = radial("#fffbd8", "#ffd860", "#f8922c", centre=(0.5, 0.65), radius=0.75)
SNOWCAP = linear(WHITE, "#dcdcfa", "#a0acec")
SNOWBALL = radial(WHITE, "#e8e4fc", "#8490dc", centre=(0.35, 0.3), radius=0.75)
ROAD: list[Point] = []
TAKEN: list[tuple[float, float, float, float]] = []
STANDING: list[tuple[float, float, float, Callable[[], None]]] = []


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
            and gap(CLEARING) > 145 and all(gap(point) > 62 for point in ROAD[::3]))


def stand(draw: Callable[[], None], x: float, y: float, scale: float, half: float, tall: float) -> None:
    """Books a place for a thing, which is painted later, from back to front."""
    STANDING.append((y, x, scale, draw))
    TAKEN.append((x - half * scale, y - tall * scale, x + half * scale, y + 4))


def scatter(draw: Callable[[], None], count: int, scale: float, half: float, tall: float) -> None:
    for _ in range(count * 120):
        x, y = uniform(40, WIDTH - 40), uniform(110, HEIGHT - 70)
        if count and is_free(x, y, half * scale, tall * scale):
            stand(draw, x, y, scale, half, tall)
            count -= 1


def cobble(x: float, y: float, angle: float) -> None:
    colour = mix(choice(["#ffe0a0", "#f8c888", "#f4b884", "#ffd8b0"]), "#e89868", uniform(0, 0.3))
    with placed(x, y, angle=angle + uniform(-7, 7)):
        rect(-8, -7.5, 16, 15, colour, rx=5.5)


def lane() -> None:
    data = straight(ROAD)
    for width, colour, opacity in [(200, "#ffb890", 0.12), (160, "#ffb890", 0.18), (128, SHADOW, 0.3), (114, "#f4e8fc", 1)]:
        stroke(data, colour, width, opacity=opacity)
    circle(*CLEARING, 144, "#f4e8fc")
    for a, b in zip(ROAD[::3], ROAD[1::3]):
        for side in (-90, 90):
            ellipse(*polar(54, heading(a, b) + side, a), uniform(10, 17), uniform(7, 11), SNOWCAP)
    stroke(data, "#80485c", 96)
    stroke(data, "#c88860", 88)
    for a, b in zip(ROAD[::3], ROAD[1::3]):
        for offset in (-35, -17.5, 0, 17.5, 35):
            cobble(*polar(offset, heading(a, b) + 90, polar(offset % 35 / 2, heading(a, b), a)), heading(a, b))
    circle(*CLEARING, 131, "#c88860", stroke="#80485c", stroke_width=5)
    for radius in range(12, 130, 18):
        for angle in steps(0, 359, 360 / round(radius / 2.9)):
            cobble(*polar(radius, angle, CLEARING), angle)
    circle(*CLEARING, 104, linear("#58c8e0", "#3868c8"), stroke=CREAM, stroke_width=6)
    snowflake(*CLEARING, 90)


def snowflake(x: float, y: float, size: float) -> None:
    for angle in range(30, 390, 60):
        with placed(x, y, size / 90, angle):
            stroke("M0 0H90M58 -22L38 0L58 22M78 -14L64 0L78 14M22 0L11 19", WHITE, 7)


# Snow, ice and trees

def snowfield() -> None:
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, linear("#5058c0", "#7890e4", "#8c8ce0", "#5474d4"))
    for x, y, colour in [(1250, 250, "#ff9cc0"), (200, 1200, "#30c8d8"), (1800, 1100, "#ffa890"), (2300, 100, "#c058d0"),
                         (900, 1350, "#ffa8d0"), (250, 100, "#30b8d8"), (2300, 1500, "#30d0c0")]:
        glow(x, y, 620, colour, 0.65, 0.7)
    for _ in range(1100):
        length = uniform(25, 95)
        with placed(uniform(0, WIDTH), uniform(0, HEIGHT), angle=uniform(-9, 9)):
            sliver(8, 7, length, length * 0.3, choice(["#3c48b0", "#7050c0", "#2c80d0"]), fill_opacity=0.35)
            sliver(0, 0, length, length * 0.22, choice(["#ffc8d4", "#f4e0f4", "#b8e8ff"]), fill_opacity=0.55)


def ice(x: float, y: float, rx: float, ry: float) -> None:
    rim = blob(x, y, rx, ry, 0.06, 14)
    TAKEN.extend((x - rx * u, y - ry * v, x + rx * u, y + ry * v) for u, v in [(1, 0.4), (0.8, 0.75), (0.5, 1)])
    with clipped(rim):
        path(rim, linear("#145098", "#20a4c4", "#70e8dc", "#2c9cd4"))
        glow(x - rx * 0.4, y, rx * 0.6, "#f8a0d0", 0.7, 0.4)
        for _ in range(70):
            sliver(gauss(x, rx / 2), gauss(y, ry / 2), uniform(20, 70), 6, choice(["#d8fcff", "#1c64b0"]), fill_opacity=0.4)
        for radius in steps(40, 130, 5):
            ellipse(gauss(x, rx / 2), gauss(y, ry / 2), radius, radius * 0.4, "none", stroke=WHITE, stroke_width=1.8,
                    stroke_opacity=0.6, stroke_dasharray=f"{radius * 2.6:.0f} {radius:.0f}")
        stroke(rim, "#143080", 26, opacity=0.55, transform="translate(0 12)")
    stroke(rim, "#b0b8f0", 22)
    stroke(rim, "#f4ecfc", 13, transform="translate(0 -4)")


def thin_ice(x: float, y: float) -> None:
    for angle in range(0, 360, 40):
        crack = [polar(reach, angle + uniform(-16, 16)) for reach in (25, 50, 70, 92)]
        stroke(straight((x + u, y + v / 2) for u, v in crack), WHITE, 2.5)
    path(blob(x, y, 38, 18, 0.25), "#0c2860", stroke=WHITE, stroke_width=4)
    stroke(f"M{x + 62} {y - 36}q-30 -44 -62 -34v68", TIMBER, 2.5)
    stand(partial(person, flip=True), x + 76, y + 2, 1, 0, 0)


def cast_shadow(size: float) -> None:
    ellipse(size * 0.3, 2, size, size * 0.3, SHADOW, fill_opacity=0.35)


def fir() -> None:
    green = choice(["#14665a", "#0c5860", "#1c7850", "#145070"])
    needles, snow = across(mix(green, "#70d088", 0.4), green, shaded(green, 0.6)), across(WHITE, "#d8d8f8", "#8490dc")
    cast_shadow(48)
    rect(-5, -20, 10, 22, TIMBER)
    for half, hem in [(50, -22), (42, -48), (33, -73), (23, -97), (13, -118)]:
        fringe = [(half * (i / 6 - 1), hem + half * 0.3 * sin(pi * i / 12) - i % 2 * uniform(4, 9)) for i in range(13)]
        polygon([(0, hem - 18 - half * 0.7), *fringe], needles)
        lip = [(half * 0.74 * (i / 3 - 1), hem - 7 + half * 0.12 * sin(pi * i / 6) - i % 2 * uniform(5, 10)) for i in range(7)]
        path(smooth([(0, hem - 18 - half * 0.7), *lip], True), snow)


def bush() -> None:
    cast_shadow(24)
    for angle in steps(205, 340, 22):
        u, v = polar(uniform(22, 34), angle)
        line(0, 0, u, v, TIMBER, 2.4)
        for _ in range(4):
            circle(gauss(u, 4), gauss(v, 4), 3.6, choice(["#e02830", "#ff5838", "#b01838"]))
    ellipse(0, 1, 15, 5, SNOWCAP)


def wall(y: float) -> None:
    """Draws the snowy wall along one edge, with a gate for the lane."""
    for left, right in [(-40, 1128), (1272, WIDTH + 40)]:
        rect(left, y, right - left, 60, linear((SHADOW, 0.9), (SHADOW, 0.6), (SHADOW, 0)))
        rect(left, y - 12, right - left, 54, "#302458")
        for row in range(3):
            for x in steps(left - row % 2 * 17, right - 20, 34):
                rect(x, y - 6 + row * 16, 31, 14, mix("#b088b0", "#504898", random()), rx=4)
        for x in steps(left, right, 13):
            polygon([(x - 4, y), (x + 4, y), (x, y + uniform(10, 30))], "#d8f4ff")
        for x in steps(left, right, 26):
            ellipse(x, y - 13, uniform(20, 28), uniform(14, 19), SNOWCAP)
    for x in (1120, 1280):
        rect(x - 20, y - 16, 40, 64, across("#d8a8b0", "#605098"), rx=4)
        ellipse(x, y - 14, 26, 11, SNOWCAP)
        glow(x, y + 14, 60, LAMPLIGHT)
        rect(x - 7, y + 4, 14, 22, PANE, stroke=INK, stroke_width=2.5)


# Buildings

def window(x: float, y: float, shutter: str) -> None:
    circle(x, y + 12, 22, LAMPLIGHT, fill_opacity=0.25)
    rect(x - 16, y, 32, 24, shutter)
    rect(x - 9, y, 18, 24, PANE, stroke=CREAM, stroke_width=2)
    stroke(f"M{x} {y}v24m-9 -14h18", TIMBER, 1.6)
    rect(x - 14, y + 23, 28, 5, SNOWCAP, rx=2.5)


def lights(start: Point, end: Point, sag: float, count: int) -> None:
    points = [(x, y + sag * sin(pi * i / count)) for i in range(count + 1) for x, y in [between(start, end, i / count)]]
    stroke(smooth(points), LAMPLIGHT, 1.2)
    for x, y in points:
        colour = choice(["#ffe070", "#ffe070", "#ff7060", "#70f0d0", "#ffa8e0"])
        circle(x, y, 7, colour, fill_opacity=0.3)
        circle(x, y, 3.2, lit(colour, 0.3))


def house(colour: str, eaves: float = -58, visitor: bool = False) -> None:
    """Draws a gabled house whose roof runs back and to the right."""
    peak, shutter = eaves - 52, shaded(choice(WOOL), 0.25)
    cast_shadow(62)
    glow(-15, 10, 110, "#ffb848", 0.9, 0.35)
    polygon([(38, 0), (82, -30), (82, eaves - 30), (38, eaves)], shaded(colour, 0.5))
    path("M48 -22v-20l9 -6v20ZM64 -33v-20l9 -6v20Z", PANE)
    polygon([(-70, 0), (-70, eaves), (-16, peak), (38, eaves), (38, 0)], linear(shaded(colour, 0.25), colour, lit(colour, 0.2)))
    stroke(f"M-68 0V{eaves}H36V0M-68 -50H36M-42 {eaves}v-24M10 {eaves}v-24", choice([TIMBER, CREAM]), 3.5)
    for x, y in [(-51, -40), (19, -40), (-16, eaves - 31)] + [(u, -88) for u in (-51, -16, 19) if eaves < -90]:
        window(x, y, shutter)
    path("M-28 0v-28a12 12 0 0 1 24 0V0Z", shutter, stroke=TIMBER, stroke_width=2.5)
    circle(-16, -25, 6, LAMPLIGHT, stroke="#1c7c40", stroke_width=3.5)
    left, ridge, right = (-80.0, eaves + 6), (-16.0, peak - 4), (48.0, eaves + 6)
    stroke(straight([left, ridge, right, (92, eaves - 25)]), TIMBER, 9)
    for end, snow in [(left, WHITE), (right, linear("#f0e8fc", "#a8b0f0"))]:
        for t in steps(0.25, 1, 0.12):
            u, v = between(ridge, end, t)
            polygon([(u - 2.5, v), (u + 2.5, v), (u, v + uniform(8, 19))], "#e0f4ff")
        polygon([(-16, peak - 10), (28, peak - 40), (end[0] + 44, eaves - 30), (end[0], eaves)], snow, stroke="#f4ecfc", stroke_width=8)
    for t in (0.35, 0.6, 0.82):
        line(-4 + 64 * t, peak - 16 + 62 * t, 18 + 64 * t, peak - 31 + 62 * t, "#8c94e0", 3, opacity=0.5)
    if visitor:
        stroke(f"M35 {peak - 40}l-9 -24M44 {peak - 40}l10 -23", RED, 10)
        stroke(f"M25 {peak - 68}h-9M55 {peak - 67}h9", INK, 9)
        path(f"M4 {peak - 50}l-5 -9h18l-5 9c30 40 -38 40 -8 0h8", "#d89c50", stroke=TIMBER, stroke_width=2)
    rect(29, peak - 38, 21, 36, across("#d87858", "#6c3450"), rx=2)
    rect(25, peak - 44, 29, 10, SNOWCAP, rx=5)
    for t in steps(1 if visitor else 0, 1, 0.14):
        circle(gauss(40 - 30 * t * t, 2), peak - 50 - 40 * t, 5 + 8 * t, "#fce4f0", fill_opacity=0.55 - 0.4 * t)
    lights((-68, eaves + 4), (36, eaves + 4), 7, 8)
    for x in (-62, -44, 10, 30):
        ellipse(x, 1, 17, uniform(5, 8), SNOWCAP)


def masonry(data: str, half: float, tall: float) -> None:
    with clipped(data):
        path(data, "#e8b8b0")
        for row, y in enumerate(steps(-tall, 12, 13)):
            for x in steps(-half - row % 2 * 11, half, 22):
                rect(x, y, 20, 11, mix("#ffe4c8", "#d098a8", random()), rx=2)
        path(data, across((CREAM, 0.1), (CREAM, 0), (SHADOW, 0.55)))


def tower(x: float, y: float, half: float, tall: float, roof: str) -> None:
    with placed(x, y):
        masonry(f"M{-half} {-tall}V0q{half} 20 {2 * half} 0V{-tall}Z", half, tall)
        for v in steps(-tall + 48, -15, 52):
            path(f"M-7 {v}v-18a7 7 0 0 1 14 0v18Z", PANE, stroke=TIMBER, stroke_width=2)
        tip = -tall - half * 2.4
        line(0, tip, 0, tip - 28, INK, 2.5)
        path(f"M0 {tip - 28}q16 -3 34 8q-18 2 -34 9Z", YELLOW)
        path(f"M0 {tip}L{half + 9} {-tall}q{-half - 9} 22 {-2 * half - 18} 0Z", across(lit(roof, 0.3), roof, shaded(roof, 0.55)))
        path(f"M0 {tip - 3}l{half * 0.62} {half * 1.15}q-8 14 {-half * 0.42} 2q-8 18 {-half * 0.42} 0q-8 12 {-half * 0.4} -2Z", SNOWCAP)
        stroke(f"M{-half - 9} {-tall}q{half + 9} 22 {2 * half + 18} 0", WHITE, 6)


def castle() -> None:
    path(blob(0, -42, 205, 76, 0.04), SNOWCAP)
    for x, y, half, tall, roof in [(-100, -85, 27, 125, TEAL), (100, -85, 27, 140, TEAL), (0, -70, 46, 150, RED)]:
        tower(x, y, half, tall, roof)
    masonry("M-140 0V-100" + "h16v14h17v-14" * 8 + "h16V0Z", 140, 100)
    stroke("M-140 -101h280", WHITE, 6, stroke_dasharray="16 17")
    for x in (-145, 145):
        tower(x, 0, 32, 115, BLUE)
        path(f"M{x * 0.5 - 14} -76h28v48l-14 -10l-14 10Z", RED, stroke=YELLOW, stroke_width=2)
        snowflake(x * 0.5, -58, 10)
    glow(0, -10, 110, LAMPLIGHT)
    path("M-28 0v-34a28 28 0 0 1 56 0V0Z", PANE, stroke="#80506c", stroke_width=7)
    stroke("M-14 -57v26M0 -60v29M14 -57v26M-25 -42h50", TIMBER, 3)
    path("M-17 -70l-3 -20l11 9l9 -15l9 15l11 -9l-3 20Z", YELLOW, stroke=TIMBER, stroke_width=2)
    for y in range(0, 90, 10):
        rect(-28 - y / 10, y, 56 + y / 5, 10, mix("#e89c50", "#984c30", random()), stroke=TIMBER, stroke_width=1.5)
    stroke("M-32 -44L-36 84M32 -44L36 84", INK, 3, stroke_dasharray="4 5")


def well() -> None:
    glow(0, -10, 110, "#60ff90", 0.8, 0.6)
    masonry("M-40 -30V0q40 26 80 0V-30Z", 40, 30)
    ellipse(0, -30, 37, 14, radial("#e0ff90", "#28b850"), stroke=WHITE, stroke_width=8)
    stroke("M-36 -30v-60M36 -30v-60M-36 -70h84v12", TIMBER, 6)
    path("M-1 -70v12h-8l2 16h14l2 -16h-8v-12Z", "#a85830")
    path("M-52 -80l14 -36h76l14 36Z", VIOLET)
    path("M-48 -92l10 -27h76l10 27q-16 10 -32 0q-16 12 -32 0q-16 10 -32 0", SNOWCAP)


def stall(colour: str) -> None:
    """Draws a stall that sells jam and mulled wine."""
    glow(0, 5, 130, "#ffa838", 0.95, 0.4)
    rect(-60, -95, 120, 60, PANE, stroke=TIMBER, stroke_width=5)
    with placed(0, -6, 0.9):
        person()
    rect(-64, -34, 128, 34, linear("#c87840", TIMBER))
    path("M-64 -34h128v12" + "l-8 10l-8 -10" * 8 + "Z", colour, stroke=CREAM, stroke_width=2)
    for x in (-54, -36, 20, 38):
        rect(x, -53, 15, 19, choice([RED, VIOLET, "#a01840", GREEN]), rx=4)
        rect(x - 1, -56, 17, 5, CREAM, rx=2)
    for i in range(8):
        cloth = CREAM if i % 2 else colour
        path(f"M{i * 14 - 56} -130h14L{i * 18 - 54} -92a9 9 0 0 1 -18 0Z", linear(shaded(cloth, 0.3), cloth))
    path(blob(0, -128, 63, 10), SNOWCAP)


def village_fir() -> None:
    glow(0, -60, 120, LAMPLIGHT, 0.9)
    fir()
    for t in steps(0.22, 1, 0.17):
        with placed(0, -142 + 125 * t, 0.45):
            lights((-100 * t, 0), (100 * t, -16), 22, int(3 + 10 * t))
            for x in steps(-80 * t, 90 * t, 34):
                circle(x, uniform(22, 32), 7.5, choice([RED, YELLOW, PINK, ORANGE]), stroke=CREAM, stroke_width=1)
    glow(0, -148, 44, LAMPLIGHT)
    polygon([polar(5.5 if i % 2 else 13, i * 36 - 90, (0, -148)) for i in range(10)], "#fff4a0")
    for x, y in [(-42, 4), (36, 5), (-20, 11), (10, 12)]:
        with placed(x, y, 0.55):
            gift()


# Small things

def gift() -> None:
    colour = choice(WOOL)
    path("M-16 0v-22l9 -8h26v22l-9 8Z", shaded(colour, 0.3))
    rect(-16, -22, 26, 22, colour)
    stroke("M-3 0v-22l5 -5c-18 -14 -2 -16 0 0c18 -12 4 -16 0 0M-16 -11h26l9 -8", CREAM, 3)


def lamp() -> None:
    glow(0, 0, 115, "#ffb848", 0.85, 0.5)
    stroke("M0 0v-62M-8 -52h16M-5 0h10", INK, 4.5)
    glow(0, -74, 60, LAMPLIGHT)
    path("M-7 -62l-4 -23h22l-4 23Z", "#fff8d0", stroke=INK, stroke_width=2.5)
    path("M-15 -85L0 -98L15 -85Z", SNOWCAP, stroke=INK, stroke_width=2)


def person(lean: float = 0, flip: bool = False) -> None:
    coat, knit = choice(WOOL), choice([YELLOW, RED, CREAM, TEAL])
    cast_shadow(16)
    with placed(0, 0, flip=flip):
        stroke("M2 -24l6 11l-4 12h5M-2 -24l-12 10l-16 -2" if lean else "M-4 -24l-3 22M4 -24l3 22", INK, 7)
        with placed(0, -22, angle=lean):
            stroke("M-6 -24l-14 12M6 -24l12 -3l7 -11", shaded(coat, 0.2), 7)
            path("M-14 0L-9 -27Q0 -33 9 -27L14 0Q0 6 -14 0Z", across(lit(coat, 0.2), shaded(coat, 0.25)))
            stroke("M-13 0Q0 5 13 0", CREAM, 3.5)
            circle(1, -39, 9.5, choice(["#f4b890", "#f4b890", "#d8946c", "#a06444"]))
            stroke("M1 -38h.1M7 -38h.1", INK, 2.4)
            stroke("M7 -29H-6q-8 -3 -16 3", knit, 5)
            path("M-9 -42a10 12 0 0 1 20 -1Z", knit)
            circle(0, -56, 4, WHITE)


def snowman() -> None:
    cast_shadow(40)
    stroke("M-18 -66l-32 -18m10 6l-3 -13M18 -66l34 -12m-11 4l11 6", TIMBER, 3)
    for y, radius in [(-25, 31), (-64, 23), (-96, 17)]:
        circle(0, y, radius, SNOWBALL)
    stroke("M-15 -82q15 8 30 0m-6 3l5 25", RED, 7)
    stroke("M-6 -100h.1M6 -100h.1M0 -66h.1M0 -54h.1M0 -34h.1", INK, 4.5)
    polygon([(0, -97), (24, -92), (0, -91)], ORANGE)
    path("M-22 -107h44v-5h-9v-23h-26v23h-9Z", INK)
    rect(-13, -118, 26, 5, TEAL)


def snowball_fight() -> None:
    for side in (-1, 1):
        for x, y in [(116, -16), (72, -22)]:
            with placed(x * side, y):
                person(flip=side > 0)
        for x, y in [(52, -8), (76, 0), (100, 2), (124, -2), (62, -22), (88, -14), (112, -15)]:
            rect(x * side - 13, y - 4, 26, 17, SNOWCAP, rx=6)
        stroke(f"M{side * 60} -60q{-side * 20} {side * 12 - 26} {-side * 48} {side * 14 - 18}", WHITE, 2, stroke_dasharray="3 7")
        circle(side * 8, side * 14 - 78, 7, WHITE)


def mittens() -> None:
    stroke("M-75 0v-72M75 0v-72", TIMBER, 5)
    stroke("M-75 -68q75 18 150 0", CREAM, 2)
    for x, colour in zip(range(-54, 60, 27), WOOL):
        with placed(x, -58 - x * x / 600):
            path("M-7 0h14v10q10 -3 8 5l-7 7q0 12 -9 12t-8 -14Z", colour, stroke=INK, stroke_width=1)
            stroke("M-7 2h14M-6 20l3 -4l3 4l3 -4l3 4", CREAM, 2.6)


def animal(coat: str, legs: float) -> None:
    """Draws a deer if the legs are long, and otherwise a fox."""
    cast_shadow(34)
    with placed(0, -legs, flip=random() < 0.5):
        stroke(f"M-20 -6l-4 {legs + 4}M-13 -6l3 {legs + 4}M12 -6l-2 {legs + 4}M18 -6l5 {legs + 4}", shaded(coat, 0.55), 4)
        if legs > 20:
            stroke("M26 -44q-14 -8 -12 -26m3 16l-11 -4M29 -44q10 -10 8 -26m-1 16l10 -6", CREAM, 3)
        else:
            path("M-22 -14Q-44 -34 -66 -18Q-44 4 -22 -8Z", coat)
            path("M-66 -18l15 -7l-2 15Z", WHITE)
        path("M-26 -10Q-26 -24 10 -21L19 -36L16 -52L26 -43L33 -50L34 -40L47 -31L32 -25Q28 2 10 0H-14Q-26 0 -26 -10Z", linear(lit(coat, 0.2), coat))
        path("M44 -30L31 -24Q29 -10 22 -5Q20 -22 28 -31Z", CREAM)
        stroke("M32 -36h.1M46 -31h.1", INK, 3.5)


def village() -> None:
    stand(castle, 1850, 650, 1.1, 180, 345)
    TAKEN.extend([(1790, 650, 1910, 830), (1800, 1255, 2000, 1330), (1090, 0, 1310, 80)])
    stand(village_fir, 1900, 1255, 2.15, 52, 160)
    stand(snowman, 900, 1490, 1.55, 50, 135)
    stand(snowball_fight, 1010, 1195, 1.15, 135, 105)
    stand(well, 1485, 690, 1.15, 55, 125)
    stand(mittens, 1500, 1490, 1.25, 80, 80)
    stand(partial(house, RED, -98, True), 1215, 455, 1.12, 85, 200)
    for x, y, colour in [(1700, 1110, RED), (2075, 1085, TEAL)]:
        stand(partial(stall, colour), x, y, 1.05, 72, 140)
    for x, y, scale, colour, eaves in [
            (410, 445, 1.1, YELLOW, -58), (610, 440, 1, TEAL, -98), (810, 470, 1.05, PINK, -58), (1005, 480, 1.05, ORANGE, -58),
            (1380, 245, 0.95, GREEN, -58), (1590, 965, 1, YELLOW, -98), (1765, 960, 0.9, VIOLET, -58), (2030, 925, 0.95, ORANGE, -58),
            (2270, 1510, 1.1, RED, -98), (105, 220, 0.95, PINK, -58), (230, 900, 1.15, ORANGE, -58), (560, 1160, 1.15, TEAL, -98),
            (250, 1430, 1.2, RED, -58), (590, 790, 1, VIOLET, -58), (2300, 225, 0.85, TEAL, -58)]:
        stand(partial(house, colour, eaves), x, y, scale, 85, 85 - eaves)
    for x, y in [(880, 860), (990, 785), (1010, 950), (1120, 860), (1240, 790), (1150, 975)]:
        stand(partial(person, uniform(15, 35), random() < 0.5), x, y, 1.1, 0, 0)
    for x, y in [(430, 960), (150, 1160), (560, 1430), (720, 1290)]:
        stand(partial(animal, "#b8622c", 30), x, y, 1.1, 42, 90)


def street_lamps() -> None:
    last = ROAD[0]
    for a, b in zip(ROAD[20:-20], ROAD[21:]):
        for side in (-90, 90):
            x, y = polar(82, heading(a, b) + side, a)
            if dist(a, last) > 170 and y > 150 and min(dist((x, y - 40), stop) for stop in STOPS) > 105 and is_free(x, y, 8, 50):
                stand(lamp, x, y, 0.9, 16, 100)
                last = a


def woods() -> None:
    """Plants firs wherever there is room; they may overlap each other, but nothing else."""
    trees: list[Point] = []
    for attempt in range(7000):
        x, y, scale = uniform(-20, WIDTH + 20), uniform(95, HEIGHT - 20), uniform(0.85, 1.3) if attempt < 3000 else uniform(0.5, 0.8)
        if y > 150 * scale and all(dist((x, y), tree) > 64 for tree in trees) and is_free(x, y, 32 * scale, 125 * scale):
            trees.append((x, y))
            STANDING.append((y, x, scale, fir))
    TAKEN.extend((x - 22, y - 60, x + 22, y) for x, y in trees)


def main() -> None:
    seed(8)
    ROAD.extend(trace_road())
    snowfield()
    ice(1850, 625, 285, 128)
    ice(1085, 850, 320, 165)
    thin_ice(1270, 900)
    lane()
    wall(18)
    village()
    street_lamps()
    scatter(partial(animal, "#f06c20", 14), 4, 0.9, 50, 60)
    scatter(person, 14, 1, 20, 80)
    woods()
    scatter(bush, 30, 1, 24, 32)
    scatter(gift, 14, 1, 18, 34)
    for y, x, scale, draw in sorted(STANDING, key=lambda thing: thing[0]):
        with placed(x, y, scale):
            draw()
    wall(1562)
    for _ in range(700):
        circle(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(1.2, 3), WHITE, fill_opacity=0.7)
    finish()


if __name__ == "__main__":
    main()
