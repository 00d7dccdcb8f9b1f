"""An antique sea chart of imaginary islands, engraved in brown ink and tinted with watercolour on parchment."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from math import atan2, cos, degrees, dist, hypot, pi, sin
from random import choice, randint, random, seed, uniform

from drawing import (HEIGHT, WIDTH, blob, circle, clipped, define, effect, ellipse, finish, glow, group, lerp, line,
                     mix, path, placed, polar, radial, ramp, rect, smooth, steps, straight, stroke)

Point = tuple[float, float]
Points = Sequence[Point]

INK, PAPER, IVORY = "#402a1e", "#f0dfb4", "#faf0d4"
RED, ROSE, ORANGE, GOLD, STRAW = "#cc4632", "#e58a88", "#e68a3a", "#e8b53e", "#f0d468"
GREEN, LIME, TEAL, BLUE, VIOLET, WOOD = "#4c9150", "#a9c45a", "#2f9488", "#3565a8", "#8f64a8", "#b0733c"
BORDER, ROSE_CENTRE = 96, (420, 1180)
MULTIPLY = "mix-blend-mode:multiply"

MAINLAND = [(600, 560), (660, 440), (790, 410), (850, 300), (990, 250), (1100, 300), (1230, 260), (1390, 310),
            (1440, 420), (1360, 500), (1470, 570), (1530, 690), (1440, 780), (1330, 760), (1260, 800), (1340, 900),
            (1250, 990), (1100, 970), (1010, 890), (920, 950), (780, 930), (700, 840), (750, 750), (640, 700)]
FIRE_ISLE = [(1700, 470), (1770, 370), (1900, 330), (2060, 340), (2190, 400), (2230, 520), (2150, 610), (2040, 590),
             (1970, 660), (1830, 640), (1790, 560)]
FROST_ISLE = [(60, 60), (700, 60), (690, 170), (590, 220), (560, 320), (440, 350), (370, 310), (300, 400),
              (180, 440), (60, 400)]
SAND_ISLE = [(1730, 1330), (1800, 1230), (1940, 1240), (2030, 1150), (2180, 1130), (2340, 1080), (2340, 1540),
             (1700, 1540), (1660, 1450), (1760, 1410)]
PALM_ISLE = [(740, 1420), (810, 1340), (930, 1360), (1030, 1400), (1060, 1540), (700, 1540)]
ISLETS = [(1570, 470, 52), (560, 830, 44), (1555, 1105, 36), (2230, 700, 40), (800, 180, 42), (1590, 1445, 30),
          (1205, 1075, 30), (150, 880, 36)]
SEA_TINTS = [(1000, 130, "#8cb4dc"), (1600, 200, "#b4b4dc"), (2200, 200, "#f4c4a0"), (250, 620, "#84c8d8"),
             (1620, 640, "#94d4c8"), (2100, 900, "#5c9cd4"), (1700, 1050, "#78b8d8"), (1350, 1300, "#68c0bc"),
             (880, 1130, "#a8d8c0"), (200, 1400, "#f0dca4"), (300, 1020, "#e4e0b4"), (600, 480, "#b0d8dc")]
# Fish and boats stay out of these circles, which hold smoke, spray, wind and the like.
KEPT_CLEAR = [(1390, 180, 105), (2110, 170, 90), (2280, 120, 130), (1970, 260, 80), (1640, 770, 115), (420, 860, 50),
              (385, 570, 75), (130, 1470, 135), (2220, 840, 60), (160, 620, 60), (1690, 180, 45), (1560, 1325, 45)]

# Circles that something already occupies, and things on land that wait to be drawn from back to front.
taken: list[tuple[float, float, float]] = []
standing: list[tuple[float, Callable[[], None]]] = []


# Geometry

def outline(points: Points) -> str:
    return f"{straight(points)}Z"


def roughened(corners: Points, rounds: int, roughness: float) -> list[Point]:
    points = list(corners)
    for _ in range(rounds):
        finer = []
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            push = uniform(-roughness, roughness)
            finer += [(ax, ay), ((ax + bx) / 2 + (by - ay) * push, (ay + by) / 2 - (bx - ax) * push)]
        points = finer
    return points


def patch(x: float, y: float, rx: float, ry: float, rounds: int = 3) -> list[Point]:
    rim = [polar(uniform(0.8, 1.15), angle) for angle in range(0, 360, 45)]
    return roughened([(x + u * rx, y + v * ry) for u, v in rim], rounds, 0.22)


def inside(x: float, y: float, shape: Points) -> bool:
    crossings = sum((ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax)
                    for (ax, ay), (bx, by) in pairwise([*shape, shape[0]]))
    return crossings % 2 == 1


def spline(points: Points, spacing: float) -> list[Point]:
    """Evenly spaced points on a Catmull-Rom curve."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    result = [points[0]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in steps(0, 1, 0.002):
            at = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * b - a - 3 * c + d))) / 2
            if dist((at.real, at.imag), result[-1]) >= spacing:
                result.append((at.real, at.imag))
    return result


def claim(x: float, y: float, radius: float) -> bool:
    """Takes a circle if it is still free."""
    free = all(hypot(x - u, y - v) > radius + other for u, v, other in taken)
    if free:
        taken.append((x, y, radius))
    return free


# Pen and brush

@cache
def hatching(angle: int, spacing: float = 4.6) -> str:
    stops = "".join(f'<stop offset="{offset}" stop-color="{INK}" stop-opacity="{opacity}"/>'
                    for offset, opacity in ((0, 0), (0.22, 0), (0.5, 0.8), (0.78, 0), (1, 0)))
    x, y = polar(spacing, angle)
    return str(define("linearGradient", stops, x1=0, y1=0, x2=x, y2=y, gradientUnits="userSpaceOnUse",
                      spreadMethod="repeat"))


@cache
def pigment(colour: str) -> str:
    """Paint that is thin in the middle and gathers at the edges."""
    return str(radial(mix(colour, IVORY, 0.42), mix(colour, IVORY, 0.18), colour, centre=(0.36, 0.32), radius=0.62))


def pen(data: str, width: float = 1.4, opacity: float = 1) -> None:
    stroke(data, INK, width, stroke_opacity=opacity)


def inked(data: str, colour: str, width: float = 1.5) -> None:
    path(data, pigment(colour), stroke=INK, stroke_width=width)


def disc(x: float, y: float, radius: float, colour: str, width: float = 1.4) -> None:
    circle(x, y, radius, pigment(colour), stroke=INK, stroke_width=width)


def modelled(data: str, colour: str, depth: float, width: float = 2) -> None:
    """A shape with a hatched shadow along its lower right edge."""
    path(data, mix(colour, INK, 0.12))
    path(data, hatching(35))
    with clipped(data):
        path(data, pigment(colour), transform=f"translate({-depth * 0.7:.1f} {-depth:.1f})")
    pen(data, width)


def wash(x: float, y: float, radius: float, colour: str, opacity: float) -> None:
    """A puddle of colour that has dried with a darker rim."""
    path(outline(patch(x, y, radius * 1.3, radius * 0.8, 4)), colour, fill_opacity=opacity, stroke=colour,
         stroke_width=2.5, stroke_opacity=opacity * 0.9)


def star(x: float, y: float, radius: float, points: int, colour: str, waist: float = 0.45) -> None:
    inked(outline([polar(radius * (waist if i % 2 else 1), i * 180 / points - 90, (x, y))
                   for i in range(points * 2)]), colour, 1.2)


def eye(x: float, y: float, radius: float) -> None:
    disc(x, y, radius, IVORY)
    disc(x - radius * 0.15, y, radius * 0.68, GOLD, 1)
    circle(x - radius * 0.2, y, radius * 0.38, INK)


def fin(x: float, y: float, length: float, angle: float, spread: float, colour: str) -> None:
    """A webbed fan on five spines."""
    tips = [polar(length * (1 - 0.07 * (2 - abs(i - 2))), angle + spread * (i - 2) / 4, (x, y)) for i in range(5)]
    web = "".join(f"Q{lerp(x, (a[0] + b[0]) / 2, 0.72):.1f} {lerp(y, (a[1] + b[1]) / 2, 0.72):.1f} "
                  f"{b[0]:.1f} {b[1]:.1f}" for a, b in pairwise(tips))
    inked(f"{straight([(x, y), tips[0]])}{web}Z", colour)
    pen("".join(straight([(x, y), tip]) for tip in tips), 1.2)


def pennant(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size):
        inked("M0 0C14 -8 24 6 38 -1S56 -2 66 2C54 3 50 10 38 8S14 4 0 13Z", colour, 1.2 / size ** 0.5)


# The sea

def water_lines(coasts: Sequence[Points]) -> None:
    """Bands of blue that echo each coast. Their lines are what is left of wide strokes with the middle painted out."""
    data = "".join(outline(coast[::2]) for coast in coasts)
    with group(style=MULTIPLY):
        for width, colour, opacity in ((116, "#eaf6f8", 0.22), (78, "#d4ecf4", 0.35), (48, "#b4dcec", 0.5),
                                       (24, "#8cc4e0", 0.6)):
            pen(data, width + 2.6, opacity)
            stroke(data, colour, width)


def sea_washes() -> None:
    for x, y, colour in SEA_TINTS:
        glow(x, y, 640, colour, 0.95)
    for _ in range(230):
        spot = uniform(0, WIDTH), uniform(0, HEIGHT)
        colour = min((dist(spot, (u, v)), tint) for u, v, tint in SEA_TINTS)[1]
        wash(*spot, uniform(45, 140), choice([colour, mix(colour, "#2878b8", 0.4), PAPER]), uniform(0.12, 0.26))


def rhumb_lines() -> None:
    for centre, count in ((ROSE_CENTRE, 32), ((1590, 290), 16), ((1690, 1150), 16)):
        for i in range(count):
            colour = INK if i % 4 == 0 else "#b82c20" if i % 2 else "#17603c"
            stroke(straight([centre, polar(2800, i * 360 / count, centre)]), colour, 1.4, stroke_opacity=0.6)


def swell(x: float, y: float, count: int) -> None:
    """A few rows of engraved wavelets."""
    size = uniform(8, 12)
    for row in range(3):
        crests = f"q{size:.0f} 1 {size * 1.3:.0f} -7q2 8 {size:.0f} 7" * max(1, count - row)
        data = f"M{x - (count - row) * size * 1.15:.0f} {y + row * 8:.0f}{crests}"
        stroke(data, BLUE, 6, stroke_opacity=0.16, transform="translate(0 2.5)")
        pen(data, 1.4, 0.75 - row * 0.15)


def surf(left: float, right: float, y: float, size: float = 1) -> None:
    """Curling waves that hide where a thing meets the water."""
    for row, colour in enumerate(("#3c8fae", "#6cb8bc")):
        for x in steps(left + row * 16 * size, right - row * 14 * size, 33 * size):
            with placed(x, y + (row * 13 + uniform(-3, 3)) * size, size * uniform(0.9, 1.15)):
                crest = "M-26 10C-12 8 -10 -12 6 -12C17 -12 18 0 10 0C8 -5 2 -1 7 4Q13 10 26 10"
                path(crest + "Q0 17 -26 10", pigment(colour))
                stroke("M-11 0C-7 -11 10 -14 13 -4", IVORY, 4)
                pen(crest, 1.5)
                pen("M-14 10Q-7 7 -3 -2M-6 11Q-2 8 -1 3", 1, 0.7)


def whirlpool(x: float, y: float, radius: float) -> None:
    for reach in (1.6, 1.3):
        glow(x, y, radius * reach, "#184c98", 0.95, 0.65)
    for arm in range(14):
        turns = [polar(radius * t ** 1.4, arm * 360 / 14 + t * 400) for t in steps(0.1, uniform(0.85, 1.1), 0.04)]
        data = smooth([(x + u, y + v * 0.62) for u, v in turns])
        stroke(data, IVORY if arm % 2 else "#6cb8cc", 4, stroke_opacity=0.75, transform="translate(0 2)")
        pen(data, 1.3)


# The land

def land(coast: Points, colour: str, provinces: Sequence[tuple[float, float, float, str]] = ()) -> None:
    data = outline(coast)
    path(data, mix(WOOD, INK, 0.15), transform="translate(3 8)", stroke=INK, stroke_width=1.2)
    path(data, hatching(0), transform="translate(3 8)")
    path(data, mix(colour, IVORY, 0.4))
    with clipped(data):
        for x, y, radius, tint in provinces:
            edge = outline(patch(x, y, radius, radius * 0.85))
            path(edge, mix(tint, IVORY, 0.38))
            for _ in range(7):
                wash(x + uniform(-0.6, 0.6) * radius, y + uniform(-0.6, 0.6) * radius, radius * 0.3, tint, 0.25)
            stroke(edge, tint, 12, stroke_opacity=0.8)
            stroke(edge, INK, 2, stroke_dasharray="0.1 7")
        for width in (44, 22, 10):
            stroke(data, mix(colour, RED, 0.12), width, stroke_opacity=0.35)
    pen(data, 2.3)


def river(course: Points, coast: Points) -> None:
    points = [(x + 8 * sin(i / 1.5), y + 8 * cos(i / 1.9)) for i, (x, y) in enumerate(spline(course, 7))]
    points = [point for point in points if inside(*point, coast)]
    for colour, extra in ((INK, 2.8), ("#58a8cc", 0)):
        for i, (a, b) in enumerate(pairwise(points)):
            line(*a, *b, colour, 2 + 11 * i / len(points) + extra)
    taken.extend((x, y + 6, 13) for x, y in points[::2])


def mountain(x: float, y: float, size: float, colour: str) -> None:
    top, width = (x + uniform(-0.15, 0.15) * size, y - size), size * uniform(0.75, 0.95)

    def slope(reach: float) -> list[Point]:
        return [top, *((top[0] + reach * (i / 6) ** 1.2 + uniform(-0.055, 0.055) * size,
                        top[1] + size * (i / 6 + uniform(-0.04, 0.04))) for i in range(1, 7))]
    left, ridge, right = slope(-width), slope(-width * 0.12), slope(width)
    path(outline(left[::-1] + right + [(x, y + size * 0.14)]), pigment(mix(colour, IVORY, 0.3)))
    path(outline(ridge[::-1] + right), mix(colour, "#4a3060", 0.2))
    if size > 66:
        path(outline(left[2::-1] + [ridge[1], ridge[3], ((left[2][0] + ridge[2][0]) / 2, ridge[1][1] + 5)]), IVORY)
    strokes = ""
    for t in steps(0.4, 5.9, 24 / size):
        (ax, ay), (bx, by) = ((lerp(side[int(t)][0], side[int(t) + 1][0], t % 1),
                               lerp(side[int(t)][1], side[int(t) + 1][1], t % 1)) for side in (ridge, right))
        share = uniform(0.65, 1)
        strokes += straight([(bx, by), (lerp(bx, ax, share), lerp(by, ay, share) + (bx - ax) * 0.22)])
    pen(strokes + "".join(f"M{u + 6:.0f} {v + 3:.0f}l{-size / 14:.0f} {size / 7:.0f}" for u, v in left[2:5]), 1.1, 0.85)
    pen(straight(left[::-1] + right), 2)
    pen(straight(ridge[:6]), 1.4)


def hill(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20):
        inked("M-28 2C-16 -2 -12 -20 0 -20S16 -2 28 2", colour, 1.3)
        pen("M4 -18l-3 6M8 -15l-4 9M12 -11l-4 10M16 -6l-3 7M20 -2l-2 4", 1)


def broadleaf(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20, uniform(-6, 6)):
        pen("M0 0v-10", 2.4)
        pen("M-3 1h13M3 4h9", 1, 0.6)
        inked("M-6 -8C-15 -8 -15 -19 -9 -20C-10 -31 5 -33 7 -24C16 -24 15 -14 11 -13C11 -6 -1 -5 -6 -8Z", colour, 1.2)
        pen("M2 -9l5 -5M5 -17l4 -4M-2 -10l7 -7M-6 -17q3 2 5 -1", 0.9, 0.8)


def pine(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20):
        pen("M0 1v-6", 2.2)
        inked("M0 -36L6 -23H3L9 -13H5L12 -4H-12L-5 -13H-9L-3 -23H-6Z", colour, 1.2)
        pen("M1 -27l2 4M1 -19l3 6M1 -11l3 7M5 -9l3 5", 0.9)


def palm(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20, uniform(-12, 12), random() < 0.5):
        inked("M-3 0Q-3 -18 3 -31H5Q1 -16 2 0Z", WOOD, 1)
        for angle, flip in ((35, False), (35, True), (0, False), (0, True), (-40, False), (-45, True)):
            with placed(4, -31, 1, -angle if flip else angle, flip):
                inked("M0 0Q11 -12 22 2L17 0L15 2L11 -1L8 1Z", colour, 0.9)


def field(x: float, y: float, size: float, colour: str) -> None:
    with group(transform=f"translate({x:.0f} {y - 8:.0f}) scale(1 0.7) rotate({uniform(10, 50):.0f})"):
        for u, v in ((-size, -size), (0, -size), (-size, 0), (0, 0)):
            plot = f"M{u:.0f} {v:.0f}h{size:.0f}v{size:.0f}h{-size:.0f}Z"
            inked(plot, choice([colour, GOLD, LIME, ORANGE, GREEN]), 1.2)
            path(plot, hatching(choice((0, 90)), 6), fill_opacity=0.6)


def cottage(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20):
        inked("M-15 0V-14L-8 -24L-1 -14H16V0Z", IVORY, 1.2)
        path("M-1 0V-14H16V0Z", hatching(0, 3.6), fill_opacity=0.6)
        inked("M-8 -24H10L18 -13H-1Z", colour, 1.2)
        path("M-10 0v-8h4v8M-9.5 -13v-3h3v3", INK)


def tower(x: float, y: float, width: float, height: float, roof: str, cap: str, wall: str = IVORY) -> None:
    with placed(x, y - height):
        half = width / 2
        inked(f"M{-half} 0h{width}v{height}q{-half} 5 {-width} 0Z", wall)
        path(f"M{half * 0.3} 0H{half}v{height}H{half * 0.3}Z", hatching(0, 3.6))
        pen("".join(f"M-2 {v}v5" for v in steps(8, height - 12, 17)), 3.2)
        with placed(0, 0, width / 20):
            inked({"spire": "M-13 1Q-4 -12 0 -34Q4 -12 13 1Q0 5 -13 1Z",
                   "onion": "M-9 1C-22 -14 -3 -18 0 -31C3 -18 22 -14 9 1Z"}[cap], roof, 28 / width)
            pen("M0 -30v-12M2 -20Q6 -8 6 1", 22 / width)
            path("M0 -43l13 3l-13 4Z", RED)


def walled_town(x: float, y: float, radius: float, roof: str, cap: str, wall: str) -> None:
    ring = [(x + u, y + v * 0.48) for u, v in (polar(radius, angle) for angle in range(22, 382, 45))]

    def ramparts(corners: Points) -> None:
        for (ax, ay), (bx, by) in pairwise(corners):
            top = [(lerp(ax, bx, (i + j) / 9), lerp(ay, by, (i + j) / 9) - 24 + i % 2 * 5)
                   for i in range(9) for j in (0, 1)]
            inked(outline([(ax, ay), *top, (bx, by)]), wall)
            path(outline([(ax, ay), (ax, ay - 12), (bx, by - 12), (bx, by)]), hatching(90), fill_opacity=0.6)
        for u, v in corners:
            tower(u, v + 3, 18, 36, roof, cap, wall)
    path(outline(ring), STRAW)
    ramparts(ring[3:] + ring[:1])
    for row in steps(-0.3, 0.36, 19 / radius):
        reach = radius * (0.78 - abs(row) * 0.9)
        for u in steps(-reach, reach, 29):
            cottage(x + u + uniform(0, 9), y + row * radius + uniform(-3, 3), uniform(18, 23),
                    choice([roof, roof, RED, ORANGE]))
        if -0.16 < row <= -0.16 + 19 / radius:
            for share, height in ((-0.42, 0.55), (0.4, 0.62), (-0.15, 0.72), (0.08, 0.9)):
                tower(x + share * radius, y + row * radius, 15 + radius * 0.09, height * radius,
                      choice([roof, GOLD, BLUE]), cap)
    ramparts(ring[:4])
    path(f"M{x - 8:.0f} {y + radius * 0.445:.0f}v-9a8 8 0 0 1 16 0v9Z", INK)


def windmill(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20):
        modelled("M-12 0L-7 -32L0 -41L7 -32L12 0Z", colour, 4, 1.3)
        for angle in range(25, 385, 90):
            with placed(0, -30, 1, angle):
                inked("M0 0H28V8H7V0", IVORY, 1.1)
                pen("M12 0v8M17 0v8M22 0v8", 0.8)


def pyramid(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y):
        inked(outline([(-size, -5), (0, -size * 1.15), (size * 0.25, 9)]), colour)
        side = outline([(size, -10), (0, -size * 1.15), (size * 0.25, 9)])
        inked(side, ORANGE)
        path(side, hatching(70))
        pen("".join(straight([(-size * t, lerp(-size * 1.15, -5, t)), (size * t / 4, lerp(-size * 1.15, 9, t))])
                    for t in steps(0.15, 1, 0.12)), 1, 0.7)


def camel(x: float, y: float, size: float, colour: str) -> None:
    with placed(x, y, size / 20):
        inked("M-12 0L-11 -17Q-21 -18 -22 -31L-29 -31Q-29 -38 -19 -37Q-17 -24 -11 -28Q-1 -44 10 -30Q17 -27 16 -17"
              "L17 0H14L10 -15L8 0H5L6 -16H-4L-3 0H-6L-8 -13L-9 0Z", WOOD, 1.1)
        inked("M-6 -34Q0 -39 6 -34V-22H-6Z", colour, 1)


def volcano(x: float, y: float) -> None:
    with placed(x, y):
        for i in range(34):
            t = 1 - i / 34
            u, v = t * t * 260 + uniform(-60, 60) * t, -215 - 135 * t ** 0.6 + uniform(-36, 36) * t
            billow(u, v, 22 + 26 * t, ramp([GOLD, ORANGE, "#b87888", "#9088a8"], t + uniform(-0.1, 0.1)))
        for reach, colour in ((125, RED), (92, ORANGE), (56, STRAW)):
            flames = [polar(reach * (0.5 if i % 2 else uniform(0.8, 1.1)), -150 + i * 10, (0, -175)) for i in range(13)]
            inked(outline([(-24, -170), *flames, (24, -170)]), colour, 1.3)
        cone = ("M-190 10C-110 -30 -62 -100 -38 -186L-20 -178L-4 -184L16 -176L38 -186C62 -100 110 -30 190 10"
                "Q0 62 -190 10Z")
        inked(cone, "#94584c", 2.4)
        with clipped(cone):
            for t in steps(-1, 1, 0.035):
                if t > 0.1 or random() < 0.4:
                    pen(f"M{38 * t:.0f} -182C{62 * t:.0f} -100 {110 * t:.0f} -30 {190 * t:.0f} 30", 1.2, 0.8)
        for t, length in ((-0.65, 8), (0.55, 7), (-0.1, 10)):
            flow = smooth([(t * (34 + i * i * 1.7) + uniform(-8, 8), -178 + i * 25) for i in range(length)])
            for colour, width in ((INK, 15), (RED, 12), (GOLD, 4)):
                stroke(flow, colour, width)
        for _ in range(14):
            u, v = polar(uniform(100, 150), uniform(-175, -95), (0, -170))
            disc(u, v, uniform(3, 7), choice([RED, GOLD]))


def billow(x: float, y: float, radius: float, colour: str) -> None:
    rim = [polar(radius * uniform(0.85, 1), angle, (x, y)) for angle in range(0, 360, 45)]
    arcs = "".join(f"A{radius * 0.42:.0f} {radius * 0.42:.0f} 0 0 1 {u:.0f} {v:.0f}" for u, v in [*rim[1:], rim[0]])
    modelled(straight(rim[:1]) + arcs, colour, radius * 0.26, 1.5)


Symbol = Callable[[float, float, float, str], None]


def stand(symbol: Symbol, x: float, y: float, size: float, colour: str) -> None:
    standing.append((y, partial(symbol, x, y, size, colour)))
    taken.append((x, y - size * 0.3, size * 0.62))


def found_town(x: float, y: float, radius: float, roof: str, cap: str = "spire", wall: str = "#ecc9a0") -> None:
    standing.append((y + radius * 0.3, partial(walled_town, x, y, radius, roof, cap, wall)))
    taken.extend((x + u * radius, y + v * radius, radius * 0.72) for u, v in ((-0.4, 0), (0.4, 0), (0, -0.7)))


def mountain_range(ridge: Points, size: float, colours: Sequence[str]) -> None:
    for x, y in spline(ridge, size * 0.62):
        stand(mountain, x + uniform(-9, 9), y + uniform(-22, 6), size * uniform(0.8, 1.25), choice(colours))
        stand(mountain, x + uniform(-25, 25), y + uniform(22, 40), size * uniform(0.45, 0.65), choice(colours))


def scatter(symbol: Symbol, coast: Points, area: tuple[float, float, float], count: int, size: float,
            colours: Sequence[str], room: float = 0.5) -> None:
    """Plants up to `count` symbols on the free land in a circle."""
    for _ in range(count * 14):
        x, y = polar(area[2] * random() ** 0.5, uniform(0, 360), (area[0], area[1]))
        if count and all(inside(x + side * size * room * 1.4, y + 5, coast[::4]) for side in (-1, 1)):
            if claim(x, y - size * 0.3, size * room):
                standing.append((y, partial(symbol, x, y, size * uniform(0.85, 1.15), choice(colours))))
                count -= 1


def mainland(coast: Points) -> None:
    land(coast, STRAW, [(760, 560, 220, ROSE), (1290, 380, 200, LIME), (1400, 670, 170, ORANGE),
                        (850, 850, 170, "#7cbc78"), (1190, 900, 150, "#c08cc0")])
    river([(1010, 500), (1040, 590), (950, 680), (960, 790), (1005, 910)], coast)
    river([(1200, 520), (1260, 610), (1340, 660), (1335, 780)], coast)
    river([(880, 500), (830, 580), (740, 600), (620, 640)], coast)
    found_town(1130, 730, 125, RED)
    found_town(735, 520, 68, BLUE)
    found_town(1320, 400, 66, TEAL, "onion")
    found_town(830, 860, 62, VIOLET)
    mountain_range([(870, 440), (960, 390), (1070, 440), (1180, 490), (1300, 530)], 96, [WOOD, "#a88098", "#c09058"])
    stand(windmill, 1440, 660, 30, RED)
    stand(windmill, 1120, 935, 26, BLUE)
    scatter(field, coast, (1410, 670, 110), 5, 26, [STRAW], 1)
    scatter(field, coast, (990, 640, 130), 4, 24, [STRAW], 1)
    scatter(broadleaf, coast, (830, 710, 110), 80, 22, [GREEN, TEAL, "#78a848"])
    scatter(pine, coast, (1170, 340, 110), 46, 22, [GREEN, TEAL])
    scatter(broadleaf, coast, (1260, 880, 90), 20, 21, [RED, ORANGE, GOLD])
    scatter(cottage, coast, (1060, 620, 480), 22, 19, [RED, BLUE], 0.9)
    scatter(hill, coast, (1060, 620, 480), 34, 19, [LIME, GOLD], 1)
    scatter(broadleaf, coast, (1060, 620, 500), 110, 18, [GREEN, LIME, "#78a848"], 0.7)


def fire_isle(coast: Points) -> None:
    land(coast, ORANGE, [(2160, 500, 130, "#d86858"), (1790, 480, 110, GOLD)])
    standing.append((510, partial(volcano, 1970, 500)))
    taken.extend([(1970, 440, 110), (1860, 490, 50), (2080, 490, 50)])
    found_town(1885, 608, 54, TEAL, "onion")
    for x, y, size in ((1790, 520, 50), (2130, 540, 46), (2070, 556, 36), (1765, 465, 44)):
        stand(mountain, x, y, size, "#a86050")
    mountain_range([(2130, 440), (2180, 490)], 58, ["#a86050"])
    scatter(palm, coast, (1960, 500, 280), 26, 24, [GREEN, TEAL], 0.62)


def frost_isle(coast: Points) -> None:
    land(coast, "#c4c8f4", [(540, 200, 140, "#b0dcf4")])
    river([(380, 200), (400, 250), (365, 330)], coast)
    found_town(490, 285, 54, BLUE, wall=IVORY)
    mountain_range([(300, 215), (420, 180), (600, 170)], 72, ["#8898c8", "#a890c0"])
    scatter(pine, coast, (260, 320, 170), 60, 23, [TEAL, "#3c7880", GREEN])
    scatter(pine, coast, (560, 180, 170), 16, 19, [TEAL])


def sand_isle(coast: Points) -> None:
    land(coast, GOLD, [(2230, 1230, 150, "#e89c68"), (1780, 1480, 130, LIME)])
    river([(2230, 1300), (2080, 1365), (1920, 1445), (1750, 1400)], coast)
    found_town(1910, 1345, 92, TEAL, "onion", ROSE)
    for x, y, size in ((2120, 1260, 68), (2215, 1225, 52), (2050, 1235, 36)):
        stand(pyramid, x, y, size, STRAW)
    for i, colour in enumerate((RED, BLUE, TEAL)):
        stand(camel, 2000 + i * 62, 1492 - i * 24, 25, colour)
        taken.append((2000 + i * 62, 1500 - i * 24, 44))
    scatter(palm, coast, (1950, 1400, 280), 28, 24, [GREEN, TEAL], 0.7)
    scatter(hill, coast, (2180, 1280, 200), 22, 20, [ORANGE, GOLD], 0.9)


def small_isles(palm_coast: Points, coasts: Sequence[Points]) -> None:
    land(palm_coast, "#d8d060")
    stand(cottage, 870, 1488, 24, ORANGE)
    stand(cottage, 920, 1494, 22, RED)
    mountain_range([(830, 1410), (930, 1420)], 56, [GREEN])
    scatter(palm, palm_coast, (880, 1440, 180), 14, 25, [GREEN, TEAL], 0.7)
    features: list[Symbol] = [beacon, windmill, palm, beacon, pine, palm, cottage, pine]
    for (x, y, radius), coast, feature, colour in zip(ISLETS, coasts, features, [ROSE, LIME, GOLD, VIOLET] * 2):
        land(coast, colour)
        stand(feature, x, y + 5, 28, GREEN if feature in (palm, pine) else RED)
        scatter(broadleaf, coast, (x, y, radius), 3, 16, [GREEN])


def beacon(x: float, y: float, size: float, colour: str) -> None:
    star(x, y - size * 2.6, size * 1.3, 12, STRAW)
    tower(x, y, size * 0.8, size * 2.2, colour, "onion")


# Ships

def square_sail(x: float, top: float, half: float, height: float, colour: str) -> None:
    def seam(t: float) -> list[Point]:
        """The line down the sail at t, which runs from -1 to 1."""
        drop = height * (0.82 + 0.18 * t * t)
        return [(x + t * half * (0.86 + 0.2 * s) + half * (0.3 * sin(s * pi * 0.9) + 0.08 * s), top - 6 * t + drop * s)
                for s in steps(0, 1.01, 0.1)]
    seams = [seam(i / 3.5 - 1) for i in range(8)]
    for i, (a, b) in enumerate(pairwise(seams)):
        cloth = outline(a + b[::-1])
        path(cloth, pigment(colour if i % 2 else IVORY), stroke=INK, stroke_width=0.7)
        if i < 2:
            path(cloth, hatching(70), fill_opacity=0.7 - i * 0.35)
    pen(outline(seams[0] + [each[-1] for each in seams] + seams[-1][::-1]), 1.9)
    pen(straight([(x - half, top + 7), (x + half, top - 7)]), 4)


def rigging(masts: Sequence[tuple[int, int]], colour: str) -> None:
    pen("M110 -64L232 -132", 4.5)
    pen("M230 -130L88 -290L-8 -350L-102 -250L-164 -122M180 -102L88 -200M176 -60L214 -120", 1.1)
    for x, height in masts:
        inked(f"M{x - 3} -50L{x - 1.5} {-height}h3L{x + 3} -50Z", WOOD, 1.3)
        shrouds = [(x - 42, -60), (x - 2, -height * 0.66), (x - 10, -56)]
        pen(straight(shrouds) + straight([(x - 31, -58), shrouds[1], (x - 20, -58)]), 1)
        path(outline(shrouds), hatching(90, 7))
        pennant(x + 1, -height, 1.15, colour)


def galleon(x: float, y: float, scale: float, flip: bool, sails: str, trim: str, tilt: float = -3) -> None:
    taken.extend([(x, y - 90 * scale, 185 * scale), (x, y - 280 * scale, 110 * scale)])
    with placed(x, y, scale, tilt, flip):
        rigging([(-102, 272), (-8, 378), (88, 314)], trim)
        modelled("M-172 -142L-66 -252Q-52 -180 -70 -108Q-120 -142 -172 -142Z", mix(sails, IVORY, 0.4), 9)
        pen("M-178 -136L-60 -258", 3.5)
        for sail in ((-8, -350, 27, 46), (-8, -294, 46, 80), (-8, -202, 62, 118), (88, -280, 33, 66),
                     (88, -202, 46, 100), (196, -110, 22, 48)):
            square_sail(*sail, sails)
        hull = ("M-128 8C-140 -25 -150 -60 -168 -122L-112 -108L-106 -86L-62 -78L-58 -58Q0 -46 62 -56L66 -78L122 -86"
                "L124 -56L176 -66L172 -54Q135 -35 112 8Z")
        inked(hull, WOOD)
        with clipped(hull):
            for level, colour, width in ((-92, GOLD, 26), (-68, trim, 22), (-42, GOLD, 8), (-16, trim, 6)):
                strake = f"M-175 {level - 28}Q0 {level + 26} 180 {level - 22}"
                pen(strake, width + 2.6)
                stroke(strake, colour, width)
            pen("".join(f"M-175 {level - 28}Q0 {level + 26} 180 {level - 22}" for level in range(-32, 20, 7)), 0.9)
            path("M-150 -40Q0 10 150 -40V20H-150Z", hatching(35))
        pen(hull, 2.4)
        for u in range(-108, 112, 27):
            inked(f"M{u} {-35 - u * u / 1250:.0f}h11v10h-11Z", RED, 1.2)
            circle(u + 5.5, -30 - u * u / 1250, 3.2, INK)
        for u, v in ((-146, -78), (-130, -74), (-114, -70), (-98, -67), (-82, -64), (78, -62), (94, -64), (110, -67)):
            inked(f"M{u - 4} {v}v-8a4 4 0 0 1 8 0v8Z", IVORY, 1.1)
        inked("M-168 -122l-7 -9l1 -13l6 -6l5 7l1 12Z", STRAW)
        surf(-150, 160, 6)


def skiff(x: float, y: float, colour: str) -> None:
    with placed(x, y, 1, uniform(-8, 8), random() < 0.5):
        pen("M2 -8v-42", 2)
        modelled("M-24 -16L18 -56Q28 -34 20 -14Q0 -22 -24 -16Z", mix(colour, IVORY, 0.5), 4, 1.4)
        inked("M-30 -14Q0 -5 32 -15Q24 2 14 2H-18Q-27 -2 -30 -14Z", colour)
        surf(-28, 36, 2, 0.45)


# Monsters

class Limb:
    """A tapering tube along a curve. `at` gives the point at a step along it and a share across it."""

    def __init__(self, course: Points, widths: Sequence[float]) -> None:
        self.spine = spline(course, 5)
        self.count = len(self.spine)
        self.widths = widths

    def heading(self, i: int) -> float:
        (ax, ay), (bx, by) = self.spine[max(0, i - 1)], self.spine[min(self.count - 1, i + 1)]
        return degrees(atan2(by - ay, bx - ax))

    def width(self, i: int) -> float:
        position = i / self.count * (len(self.widths) - 1)
        return float(lerp(self.widths[int(position)], self.widths[int(position) + 1], position % 1))

    def at(self, i: int, share: float) -> Point:
        x, y = polar(self.width(i) * share, self.heading(i) + 90, self.spine[i])
        return x, y

    def band(self, start: float, stop: float) -> str:
        along = range(self.count)
        return outline([self.at(i, start) for i in along] + [self.at(i, stop) for i in reversed(along)])

    def paint(self, colour: str, belly: str) -> None:
        path(self.band(-1, 1), pigment(colour))
        path(self.band(-1, -0.55), mix(colour, INK, 0.3), fill_opacity=0.6)
        inked(self.band(0.4, 1), belly, 1.1)

    def scaly(self, colour: str, belly: str, crest: str) -> None:
        for i in range(3, self.count - 2, 5):
            fin(*self.at(i, -0.5), self.width(i) * 1.2 + 8, self.heading(i) - 78, 60, crest)
        self.paint(colour, belly)
        for i in range(2, self.count - 3, 2):
            pen(straight([self.at(i, 0.4), self.at(i, 1)]), 1.1)
            for share in steps(-1 + i % 4 * 0.085, 0.2, 0.34):
                pen(smooth([self.at(i, share), self.at(i + 2, share + 0.17), self.at(i, share + 0.34)]), 1, 0.85)
        pen(self.band(-1, 1), 2.3)

    def suckered(self, colour: str) -> None:
        self.paint(colour, "#f4c8a0")
        pen("".join(straight([self.at(i, -1), self.at(i, -0.4)]) for i in range(self.count)), 1, 0.8)
        pen(self.band(-1, 1), 2)
        for i in range(1, self.count - 2, 3):
            disc(*self.at(i, 0.75), self.width(i) * 0.26 + 1, IVORY, 1.1)


def dragon_head(colour: str) -> None:
    fin(22, 0, 105, 5, 120, RED)
    for u in (0, 18):
        modelled(f"M{u - 14} -32Q{u + 12} -72 {u + 58} -82Q{u + 22} -58 {u + 8} -24Z", IVORY, 4, 1.6)
    path("M-10 0L-92 -4Q-60 18 -80 46L-10 24Z", "#7c2420")
    inked("M-30 14Q-70 10 -92 24T-140 14L-128 26L-142 34Q-112 38 -92 30T-30 22Z", RED, 1.3)
    for i in range(6):
        inked(f"M{-98 + i * 12} {-4 + i}l5 {17 - i * 1.5}l5 {-16 + i * 1.5}Z", IVORY, 1)
        inked(f"M{-84 + i * 10} {47 - i * 5}l1 {-15 + i}l8 {12 - i}Z", IVORY, 1)
    fin(-30, 42, 44, 70, 70, GOLD)
    modelled("M36 -14C30 -42 -8 -48 -32 -38Q-52 -22 -80 -26C-88 -42 -112 -34 -108 -14Q-107 -2 -96 -3L-34 3"
             "Q-16 10 -32 20L-88 45Q-92 58 -76 58L-20 46C20 46 42 20 36 -14Z", colour, 8, 2.3)
    eye(-28, -20, 10)
    pen("M-44 -24Q-30 -38 -10 -30", 3.5)
    pen("M-98 -22q6 -6 9 2M-76 -18q3 5 0 9M-66 -17q3 5 0 9M-56 -17q3 5 0 9M-8 -8q18 14 -2 36M4 -16q22 18 4 44")


def sea_serpent(x: float, y: float) -> None:
    taken.extend((x + u, y - 50, 110) for u in range(0, 600, 120))
    with placed(x, y):
        fin(560, -138, 84, -55, 95, RED)
        Limb([(490, 10), (520, -40), (530, -100), (566, -146)], (24, 18, 7)).scaly(GREEN, STRAW, ORANGE)
        Limb([(320, 20), (335, -50), (385, -84), (432, -46), (444, 20)], (29, 25)).scaly(GREEN, STRAW, ORANGE)
        Limb([(120, 24), (134, -66), (196, -116), (256, -66), (268, 24)], (35, 31)).scaly(GREEN, STRAW, RED)
        Limb([(-10, -215), (44, -190), (44, -120), (4, -56), (20, 22)], (27, 33, 39)).scaly(GREEN, STRAW, RED)
        with placed(-22, -214, 1, -8):
            dragon_head(GREEN)
        surf(-36, 560, 18, 1.15)


def kraken(x: float, y: float) -> None:
    taken.extend([(x - 90, y - 60, 130), (x + 90, y - 60, 130), (x, y - 150, 70), (x + 125, y - 180, 60)])
    arms = [[(50, 10), (100, -70), (92, -160), (128, -220), (172, -200), (164, -164), (142, -176)],
            [(90, 14), (150, -40), (196, -112), (238, -104), (236, -66), (212, -70)],
            [(40, 0), (84, -22), (134, 4), (188, 0), (204, -30), (184, -40)]]
    with placed(x, y, 0.92):
        for flip in (False, True):
            with placed(0, 0, 0.9 if flip else 1, 0, flip):
                for arm in arms:
                    Limb([(u + uniform(-5, 5), v + uniform(-5, 5)) for u, v in arm], (23, 15, 3)).suckered("#d4504c")
        modelled("M-58 14C-40 -20 -66 -40 -52 -72C-92 -130 -60 -205 6 -205S92 -130 52 -72C66 -40 40 -20 58 14Z",
                 "#d4504c", 17, 2.4)
        for t in steps(0.5, 1, 0.1):
            for side in (-1, 1):
                pen(f"M{side * 52 * t:.0f} -80C{side * 84 * t:.0f} -126 {side * 68 * t:.0f} -180 "
                    f"{side * 28 * t + 4:.0f} -198", 1.1, 0.7)
        for _ in range(20):
            x, y = polar(52 * random() ** 0.5, uniform(0, 360), (-4, -140))
            disc(x, y, uniform(2, 5.5), "#f4c8a0", 0.9)
        for side in (-1, 1):
            eye(side * 28, -52, 16)
            pen(f"M{side * 8} -58Q{side * 26} -78 {side * 48} -72", 4)
        pen("M-22 -22q-2 16 -8 30M0 -26v34M22 -22q2 16 8 30")
        surf(-150, 170, 16, 1.1)


def whale(x: float, y: float) -> None:
    taken.extend([(x - 60, y - 60, 120), (x + 100, y - 50, 100)])
    with placed(x, y, 0.95, 0, True):
        for side, reach in ((-1, 95), (1, 100), (-1, 62), (1, 66), (-1, 34), (1, 36)):
            top = -255 + reach * 0.45
            jet = Limb([(-66, -116), (-66 + side * reach * 0.15, top + 40), (-66 + side * reach * 0.6, top),
                        (-66 + side * reach, top + 32)], (3, 7, 8, 2))
            inked(jet.band(-1, 1), "#d8ecec", 1.2)
            disc(-66 + side * (reach + 5), top + 48, 4, IVORY, 1)
        fin(158, -122, 82, -78, 120, ORANGE)
        for u, v in ((-10, -108), (22, -92), (52, -72)):
            fin(u, v + 10, 46, -50, 55, ORANGE)
        body = "M-150 14C-186 -40 -160 -122 -72 -124C10 -126 50 -62 104 -56Q146 -58 150 -128H168Q196 -20 110 14Z"
        modelled(body, "#6478b8", 22, 2.4)
        with clipped(body):
            pen("".join(f"M{u} -130q{20 + u / 12:.0f} 12 {24 + u / 12:.0f} {uniform(28, 40) + max(0, u + 30) / 2:.0f}"
                        for u in range(-160, 150, 7)), 1.1, 0.7)
        for u in range(-30, 70, 16):
            pen("".join(f"M{u + v % 4 * 4} {v}q12 7 0 14" for v in range(-92 + (u + 30) * 4 // 9, -20, 14)), 1, 0.8)
        inked("M-166 -48Q-110 -26 -66 -44Q-90 0 -158 -8Z", "#7c2420")
        for u in range(-160, -84, 13):
            inked(f"M{u} {-38 - (u + 112) ** 2 / 280:.0f}l6 15l6 -14Z", IVORY, 1)
        modelled("M-172 -20Q-110 -4 -64 -44Q-50 0 -70 16H-146Q-170 6 -172 -20Z", "#e8c8a8", 7)
        inked("M-156 -15Q-182 -40 -178 -72Q-168 -38 -142 -14Z", IVORY)
        eye(-84, -76, 13)
        pen("M-104 -86Q-86 -102 -64 -86", 3.2)
        fin(-28, -30, 70, 14, 60, ORANGE)
        surf(-170, 160, 14)


def fish(x: float, y: float, scale: float, colour: str, flip: bool) -> None:
    with placed(x, y, scale, uniform(-25, 25), flip):
        fin(30, 2, 30, 12, 80, GOLD)
        fin(-6, -6, 36, -52, 55, ROSE)
        modelled("M-42 2Q-10 -28 36 0V5Q-8 26 -42 2Z", colour, 5, 1.7)
        pen("M-22 -8q7 9 0 19M-10 -8q5 4 0 8q5 4 0 8M0 -8q5 4 0 8q5 4 0 8M10 -4q5 4 0 8", 1.1)
        eye(-29, -1, 4)


def turtle(x: float, y: float) -> None:
    taken.append((x - 15, y - 20, 115))
    with placed(x, y):
        modelled("M-50 0Q-76 -10 -84 -26C-120 -20 -126 -52 -96 -56Q-70 -60 -62 -36L-40 -22Z", LIME, 6)
        eye(-98, -44, 5)
        pen("M-115 -35q12 5 22 0")
        tower(0, -52, 20, 22, RED, "onion")
        palm(36, -48, 26, GREEN)
        shell = "M-66 -4C-56 -82 66 -82 80 -4Z"
        modelled(shell, "#b8682c", 9)
        with clipped(shell):
            for u, v in ((-42, -16), (-9, -16), (24, -16), (57, -16), (-26, -44), (7, -44), (40, -44)):
                for radius, colour in ((16, ORANGE), (8, STRAW)):
                    inked(outline([polar(radius, angle, (u, v)) for angle in range(30, 390, 60)]), colour, 1.2)
        surf(-74, 100, 4, 0.85)


# Ornament

def compass_point(angle: float, length: float, half: float, colour: str) -> None:
    with placed(0, 0, 1, angle):
        inked(outline([(0, 0), (-half, -length * 0.3), (0, -length)]), mix(colour, IVORY, 0.65))
        dark = outline([(0, 0), (half, -length * 0.3), (0, -length)])
        path(dark, colour, stroke=INK, stroke_width=1.5)
        path(dark, hatching(60), fill_opacity=0.5)


def sun_face(radius: float) -> None:
    with placed(0, 0, radius / 40):
        modelled(blob(0, 0, 40, 40, 0), STRAW, 5, 1.6)
        for side in (-1, 1):
            circle(side * 21, 10, 8, ROSE, fill_opacity=0.7)
            inked(f"M{side * 7} -7q{side * 8} -9 {side * 17} 0q{side * -8} 6 {side * -17} 0", IVORY, 1.2)
            circle(side * 15, -8, 3.2, INK)
            pen(f"M{side * 5} -14q{side * 10} -10 {side * 22} -1")
        pen("M-4 -12Q-3 0 -6 7q6 5 12 0", 1.2)
        inked("M-12 18Q-4 15 0 17Q4 15 12 18Q0 30 -12 18Z", RED, 1)


def compass_rose(x: float, y: float) -> None:
    taken.append((x, y, 275))
    with placed(x, y):
        for radius, colour in ((262, GOLD), (252, IVORY), (236, BLUE), (196, GOLD), (188, "#f0d8a0")):
            circle(0, 0, radius, colour, stroke=INK, stroke_width=2)
        for i in range(64):
            stroke(straight([polar(244, i * 5.625), polar(244, i * 5.625 + 2.8)]), RED, 14, stroke_linecap="butt")
            pen(straight([polar(110, i * 5.625), polar(188, i * 5.625)]), 1, 0.6)
        for i in range(32):
            u, v = polar(216, i * 11.25 + 5.6)
            star(u, v, 13, 5 + i % 2 * 3, IVORY if i % 2 else GOLD)
        for count, start, length, half, colours in ((16, 11.25, 182, 15, [ORANGE]), (8, 22.5, 204, 24, [TEAL, VIOLET]),
                                                    (4, 45, 256, 36, [GREEN]), (4, 0, 300, 46, [RED])):
            for i in range(count):
                compass_point(start + i * 360 / count, length, half, colours[i % len(colours)])
        disc(0, 0, 78, BLUE, 2)
        star(0, 0, 76, 16, GOLD, 0.62)
        sun_face(48)
        with placed(0, -296):
            for flip in (False, True):
                with placed(0, 0, 1, 0, flip):
                    modelled("M3 0C8 -52 56 -52 48 -16Q42 -2 30 -10C40 -26 16 -30 12 0Q24 22 8 20Z", GOLD, 4, 1.7)
            modelled("M0 -78C26 -46 12 -28 5 0L0 24L-5 0C-12 -28 -26 -46 0 -78Z", GOLD, 5, 1.7)
            inked("M-18 -5h36v10h-36Z", RED)


def small_rose(x: float, y: float, colour: str) -> None:
    taken.append((x, y, 62))
    with placed(x, y):
        disc(0, 0, 48, GOLD)
        disc(0, 0, 40, IVORY)
        for i in (1, 3, 5, 7, 0, 2, 4, 6):
            compass_point(i * 45, 52 if i % 2 else 72, 12, BLUE if i % 2 else colour)
        disc(0, 0, 7, GOLD)


def flower(x: float, y: float, colour: str) -> None:
    petals = randint(5, 8)
    for i in range(petals):
        u, v = polar(11, i * 360 / petals, (x, y))
        ellipse(u, v, 9, 42 / petals, pigment(colour), i * 360 / petals, stroke=INK, stroke_width=1.1)
    disc(x, y, 5, GOLD, 1.1)


def scallop(x: float, y: float, colour: str) -> None:
    with placed(x, y + 14):
        for angle in (-54, 54, -36, 36, -18, 18, 0):
            with placed(0, 0, 1, angle):
                inked("M0 2L-5 -26Q0 -35 5 -26Z", colour, 1.1)


def border_panel(length: float, ground: str) -> None:
    """A gilded vine that winds along a coloured strip, with something different in each bend."""
    inked(f"M0 12H{length}V76H0Z", ground)
    bends = round(length / 62)
    vine = [(length * t / bends, 44 + 23 * cos(pi * (t - 0.5))) for t in steps(0, bends + 0.01, 0.125)]
    for i in range(bends + 1):
        for angle in (-55, 125):
            with placed(length * i / bends, 44, 1, angle if i % 2 else -angle):
                inked("M0 0Q2 -14 12 -10Q20 -14 22 -6L32 0L22 6Q18 13 12 9Q2 13 0 0H24", LIME, 1.1)
    pen(straight(vine), 7.5)
    stroke(straight(vine), GOLD, 5)
    for i in range(1, bends - 1):
        x, y, colour = length * (i + 0.5) / bends, 50 if i % 2 else 38, choice([IVORY, ROSE, STRAW, "#a8d4e0"])
        if random() < 0.2:
            star(x, y, 21, choice((5, 8)), colour)
        else:
            choice([flower, flower, scallop])(x, y, colour)


def border_side(length: int, grounds: Sequence[str]) -> None:
    rect(0, -4, length, BORDER + 4, PAPER)
    size = (length - 200) / len(grounds)
    for i, ground in enumerate(grounds):
        with placed(100 + i * size, 0):
            border_panel(size, ground)
    for i in range(1, len(grounds)):
        disc(100 + i * size, 44, 34, GOLD, 2)
        disc(100 + i * size, 44, 27, IVORY)
        star(100 + i * size, 44, 26, randint(4, 9), choice([RED, BLUE, TEAL]), 0.4)
    for i, x in enumerate(range(0, length, 40)):
        rect(x, 83, 40, BORDER - 83, IVORY if i % 2 else "#8c3428", stroke=INK, stroke_width=1.5)
    for y in (8, 79):
        pen(f"M0 {y}H{length}", 8)
        stroke(f"M0 {y}H{length}", GOLD, 5)


def wind_head(hair: str) -> None:
    """A puffing face in a cloud, which blows to the right."""
    for angle in range(60, 320, 37):
        u, v = polar(52, angle)
        billow(u, v, 28, "#e4e0dc")
    for angle in range(95, 320, 22):
        u, v = polar(38, angle)
        disc(u, v, 14, hair)
        pen(f"M{u - 6:.0f} {v + 2:.0f}a6 6 0 1 1 7 4a3 3 0 0 1 -1 -6", 1.1)
    modelled("M-26 -18C-16 -42 26 -40 32 -14L42 -1L35 4L46 12L45 22L34 25C22 52 -40 44 -26 -18Z", "#f4c8a0", 4, 1.7)
    circle(8, 14, 15, pigment(ROSE), fill_opacity=0.8)
    pen("M22 2Q34 14 24 28M8 -20q9 -7 18 -1")
    inked("M10 -10q7 -9 15 0q-7 5 -15 0", IVORY, 1.2)
    circle(20, -11, 3, INK)
    ellipse(45, 17, 4, 7, RED, stroke=INK, stroke_width=1.2)
    for i in range(-2, 3):
        gust = f"M54 {17 + i * 2}Q90 {17 + i * 4} {136 - abs(i) * 9} {17 + i * 14}"
        stroke(gust, IVORY, 6, stroke_opacity=0.85)
        pen(gust, 1.2)


def border() -> None:
    plum, navy, moss, rust = "#7c3c78", "#28508c", "#2c7058", "#b03c2c"
    for x, y, angle, length, grounds in ((0, 0, 0, WIDTH, [navy, rust, moss, plum, "#c07828"]),
                                         (WIDTH, 0, 90, HEIGHT, [moss, rust, navy]),
                                         (WIDTH, HEIGHT, 180, WIDTH, [plum, "#207c88", rust, navy, "#687c30"]),
                                         (0, HEIGHT, 270, HEIGHT, [rust, plum, "#207c88"])):
        with placed(x, y, 1, angle):
            border_side(length, grounds)
    for left, top, hair, ground in ((True, True, GOLD, rust), (False, True, WOOD, navy), (True, False, ORANGE, plum),
                                    (False, False, "#c8c8d0", moss)):
        with placed(112 if left else WIDTH - 112, 112 if top else HEIGHT - 112, 1, 0, not left):
            inked(f"M-116 {-116 if top else -10}h126v126h-126Z", GOLD)
            flower(-93, -93 if top else 93, RED)
            disc(0, 0, 108, GOLD, 2.4)
            disc(0, 0, 98, ground, 2)
            with placed(0, 0, 1.12, 18 if top else -38):
                wind_head(hair)


def ageing() -> None:
    """Folds, stains and the uneven settling of the paint."""
    with group(style=MULTIPLY):
        rect(0, 0, WIDTH, HEIGHT, radial("#fffffa", "#fffdf4", "#fff9ea", "#f0dcb4", radius=0.75))
        for _ in range(26):
            wash(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(10, 110), "#c89850", 0.1)
        for fold in ("M600 0v1600", "M1200 0v1600", "M1800 0v1600", "M0 800h2400"):
            stroke(fold, "#a07838", 3, stroke_opacity=0.16)
    mottle = effect('<feTurbulence type="fractalNoise" baseFrequency="0.024" numOctaves="3" seed="4"/>'
                    '<feColorMatrix values=".45 0 0 0 .28  .45 0 0 0 .28  .45 0 0 0 .27  0 0 0 0 1"/>')
    with group(style="mix-blend-mode:overlay"):
        rect(0, 0, WIDTH, HEIGHT, PAPER, filter=mottle)


# The chart

def open_water(coasts: Sequence[Points], count: int, room: float) -> Iterator[Point]:
    shores = [point for coast in coasts for point in coast[::6]]
    for _ in range(count * 30):
        x, y = uniform(BORDER + room, WIDTH - BORDER - room), uniform(BORDER + room, HEIGHT - BORDER - room)
        if count and all(dist((x, y), shore) > room + 22 for shore in shores):
            if not any(inside(x, y, coast[::8]) for coast in coasts) and claim(x, y, room):
                count -= 1
                yield x, y


def sea_life(coasts: Sequence[Points]) -> None:
    whirlpool(1390, 180, 115)
    taken.extend(KEPT_CLEAR)
    taken.extend((x, y - 30, 50) for x, y, _ in ISLETS)
    small_rose(1590, 290, RED)
    small_rose(1690, 1150, VIOLET)
    whale(320, 760)
    fish(385, 528, 1, GOLD, False)
    sea_serpent(1655, 1000)
    kraken(935, 1255)
    turtle(1110, 212)
    galleon(1350, 1440, 1.02, False, RED, BLUE)
    galleon(1762, 300, 0.44, True, GOLD, RED)
    galleon(555, 505, 0.38, False, BLUE, RED)
    galleon(2070, 790, 0.42, True, VIOLET, GOLD, 4)
    galleon(1425, 1000, 0.4, False, ORANGE, TEAL)
    for x, y in open_water(coasts, 10, 42):
        fish(x, y, uniform(0.7, 1), choice([ORANGE, RED, VIOLET, GOLD, ROSE]), random() < 0.5)
    for x, y in open_water(coasts, 7, 36):
        skiff(x, y + 16, choice([RED, BLUE, ORANGE, VIOLET]))
    for x, y in open_water(coasts, 110, 24):
        swell(x, y - 4, randint(2, 3))


def chart() -> None:
    large = [roughened(corners, 4, 0.25) for corners in (MAINLAND, FIRE_ISLE, FROST_ISLE, SAND_ISLE, PALM_ISLE)]
    small = [patch(x, y, radius * 1.2, radius * 0.75) for x, y, radius in ISLETS]
    rect(0, 0, WIDTH, HEIGHT, PAPER)
    sea_washes()
    water_lines(large + small)
    rhumb_lines()
    for island, coast in zip((mainland, fire_isle, frost_isle, sand_isle), large):
        island(coast)
    small_isles(large[4], small)
    for _, draw in sorted(standing, key=lambda thing: thing[0]):
        draw()
    compass_rose(*ROSE_CENTRE)
    sea_life(large + small)
    border()


def main() -> None:
    seed(11)
    # The ink has bled a little into the parchment.
    with group(filter=effect('<feConvolveMatrix order="3" kernelMatrix="1 5 1 5 25 5 1 5 1"/>')):
        chart()
    ageing()
    finish()


main()
