"""A southern farmhouse among poppies and lavender, painted in thick strokes of oil."""

from collections.abc import Callable, Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv
from math import atan2, cos, degrees, exp, hypot, pi, radians, sin
from random import choice, gauss, random, seed, shuffle, uniform

from drawing import finish, lerp, mix, path, polar, polygon, ramp, steps, stroke

Point = tuple[float, float]
Shape = Sequence[Point]
Palette = Sequence[str]
Colouring = Callable[[float, float], str]
Flow = Callable[[float, float], float]

SUN = (560, 215)
INK = "#27245c"
CYPRESS = ["#0c1c30", "#0f3338", "#17553c", "#3f7f38", "#9db53e", "#e2d060"]
OLIVE = ["#1c3550", "#2c5c60", "#528a74", "#8fb58a", "#cfdfb0", "#f4f0c4"]
LEAF = ["#12343c", "#1c5c40", "#3f8a38", "#8ab83a", "#d8dc5c"]
WHEAT = ["#a85a20", "#dc8e1c", "#f4b928", "#fbd94c", "#fff0a0"]
LAVENDER = ["#201c5c", "#3d2f96", "#6549c0", "#9370dc", "#c4a0ee", "#f0cff4"]
SCARLET = ["#6a0c2c", "#b81220", "#e62718", "#f9501e", "#ff9248"]
TILES = ["#7a2830", "#b83c24", "#e2622a", "#f5924a", "#fcc888"]
SUNLIT = ["#d98c48", "#f0b858", "#fad884", "#fff0bc"]
SHADE = ["#5c4c94", "#8a6ca8", "#b88ca4", "#dca888"]
LINEN = ["#7880c4", "#b4bce8", "#f0e8e4", "#fffbe4"]
STRAW = ["#b06c24", "#f0b840", "#ffe890"]
BARK = ["#201838", "#46304c", "#7c5450", "#b88c60", "#e8c890"]


# The brush

def broken(colour: str, amount: float = 1) -> str:
    """The colour as it comes off a palette, never mixed the same way twice."""
    hue, saturation, value = rgb_to_hsv(*(int(colour[i:i + 2], 16) / 255 for i in (1, 3, 5)))
    channels = hsv_to_rgb((hue + gauss(0, 0.011 * amount)) % 1, min(1, saturation * gauss(1, 0.07 * amount)),
                          min(1, value * gauss(1, 0.025 * amount)))
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)


def brush(start: Point, middle: Point, end: Point, width: float, colour: str) -> None:
    """One stroke, with a blunt head, a ragged tail, furrows from the bristles and a ridge that catches the light."""
    length = hypot(end[0] - start[0], end[1] - start[1]) or 1
    nx, ny = (start[1] - end[1]) / length * width / 2, (end[0] - start[0]) / length * width / 2
    if nx + ny < 0:
        nx, ny = -nx, -ny
    bx, by = 2 * middle[0] - (start[0] + end[0]) / 2, 2 * middle[1] - (start[1] + end[1]) / 2

    def at(a: float, b: float, side: float) -> str:
        first, centre, last = (1 - a) * (1 - b), a + b - 2 * a * b, a * b
        return (f"{first * start[0] + centre * bx + last * end[0] + nx * side:.1f} "
                f"{first * start[1] + centre * by + last * end[1] + ny * side:.1f}")

    def hair(side: float, a: float, b: float) -> str:
        return f"M{at(a, a, side * 0.85)}Q{at(a, b, side * 1.1)} {at(b, b, side * 0.7)}"

    colour, nose, fray = broken(colour), -min(0.4, width / length * 0.55), min(0.3, width / length)
    tail = "".join(f"L{at(t, t, side)}" for side in (-0.4, -0.15, 0.1, 0.4) for t in [1 + fray * uniform(-0.7, 0.6)])
    path(f"{hair(-1, 0, 0.95)}{tail}L{at(0.92, 0.92, 0.7)}Q{at(0, 0.92, 1.1)} {at(0, 0, 0.85)}"
         f"Q{at(nose, nose, uniform(-0.6, 0.6))} {at(0, 0, -0.85)}", colour)
    if width < 4.5:
        return
    lights, darks = hair(-0.8, 0, uniform(0.4, 0.9)), hair(1, 0, uniform(0.6, 0.95))
    for side in steps(-0.45, 0.6, 9 / width) if width > 8 else ():
        darks += hair(side, uniform(0, 0.4), uniform(0.6, 1.05))
        lights += hair(side + 4 / width, uniform(0, 0.3), uniform(0.5, 1.15))
    stroke(darks, mix(colour, "#34204c", uniform(0.07, 0.2)), 1.9)
    stroke(lights, mix(colour, "#fff8dc", uniform(0.08, 0.26)), 1.9)


def dab(x: float, y: float, angle: float, length: float, width: float, colour: str, bend: float = 0) -> None:
    middle = polar(length * (bend + uniform(-0.06, 0.06)), angle - 90, (x, y))
    brush(polar(-length / 2, angle, (x, y)), middle, polar(length / 2, angle, (x, y)), width, colour)


def tone(palette: Palette, light: float, spread: float = 0.13) -> str:
    return str(ramp(palette, gauss(light, spread)))


def between(a: Point, b: Point, t: float) -> Point:
    return lerp(a[0], b[0], t), lerp(a[1], b[1], t)


def heading(a: Point, b: Point) -> float:
    return degrees(atan2(b[1] - a[1], b[0] - a[0]))


def along(points: Shape, t: float) -> Point:
    """The point at `t` (0 to 1) on a smooth curve through the points."""
    index, u = divmod(min(0.9999, max(0, t)) * (len(points) - 1), 1)
    a, b, c, d = (points[min(len(points) - 1, max(0, int(index) + i))] for i in (-1, 0, 1, 2))
    x, y = (b[i] + u / 2 * (c[i] - a[i] + u * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i]
                                               + u * (3 * (b[i] - c[i]) + d[i] - a[i]))) for i in (0, 1))
    return x, y


def curve(points: Shape) -> list[Point]:
    return [along(points, i / (3 * len(points))) for i in range(3 * len(points) + 1)]


def inside(shape: Shape, x: float, y: float) -> bool:
    within, (ax, ay) = False, shape[-1]
    for bx, by in shape:
        if (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax):
            within = not within
        ax, ay = bx, by
    return within


def scatter(shape: Shape, spacing: float) -> list[Point]:
    """Evenly spread points inside the shape, in random order."""
    xs, ys = [x for x, _ in shape], [y for _, y in shape]
    grid = [(x + uniform(0, spacing), y + uniform(0, spacing))
            for x in steps(min(xs), max(xs), spacing) for y in steps(min(ys), max(ys), spacing)]
    shuffle(grid)
    return [point for point in grid if inside(shape, *point)]


def cover(shape: Shape, colouring: Colouring, flow: Flow, length: float, width: float) -> None:
    """Fills the shape with strokes that follow the flow and stop short at its edge."""
    for x, y in scatter(shape, (length * width) ** 0.5 * 0.7):
        reach, turn, ends = length * uniform(0.3, 0.65), gauss(0, 6), []
        for sign in choice([(-1, 1), (1, -1)]):
            angle = flow(*polar(sign * reach / 2, flow(x, y), (x, y))) + turn
            tries = (polar(sign * reach * share, angle, (x, y)) for share in (1, 0.6, 0.3))
            ends.append(next((end for end in tries if inside(shape, *end)), polar(sign * 2, angle, (x, y))))
        brush(ends[0], between(between(ends[0], ends[1], 0.5), (x, y), 0.8), ends[1], width * uniform(0.7, 1.25),
              colouring(x, y))


def block(shape: Shape, palette: Palette, angle: float, length: float = 30, width: float = 9,
          light: float = 0.55) -> None:
    """A plane of one colour, a little brighter on the sun's side."""
    left, right = min(x for x, _ in shape), max(x for x, _ in shape)
    polygon(shape, ramp(palette, light - 0.12))
    cover(shape, lambda x, y: tone(palette, light + 0.22 - 0.44 * (x - left) / (right - left), 0.16),
          lambda x, y: angle + 8 * sin(x / 70 + y / 40), length, width)


def contour(points: Shape, width: float = 4, colour: str = INK) -> None:
    """A line drawn in several touches."""
    for a, b in zip(points, points[1:]):
        count = int(hypot(b[0] - a[0], b[1] - a[1]) / 55) + 1
        for i in range(count):
            x, y = between(a, b, (i + 0.5) / count)
            brush(between(a, b, i / count), (x + uniform(-1.3, 1.3), y + uniform(-1.3, 1.3)),
                  between(a, b, (i + 1) / count), width * uniform(0.75, 1.25), colour)


def box(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def oval(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return [(x + rx * cos(i * pi / 8), y + ry * sin(i * pi / 8)) for i in range(16)]


# The sky and the distance

def wind(x: float, y: float) -> float:
    """The direction of the sky's strokes: a rolling breeze that parts round the sun."""
    dx, dy = x - SUN[0], y - SUN[1]
    distance = hypot(dx, dy) + 1
    pull = 7 * exp(-(distance / 230) ** 2)
    breeze = radians(-10 + 30 * sin(x / 190 + y / 130) + 14 * sin(x / 83 - y / 170))
    return degrees(atan2(sin(breeze) + pull * dx / distance, cos(breeze) - pull * dy / distance))


def sky_colour(x: float, y: float) -> str:
    distance = hypot(x - SUN[0], y - SUN[1])
    depth = 0.5 + x / 4600 - y / 900 + 0.09 * sin(y / 24 + 3 * sin(x / 190))
    blue = tone(["#fbd8a8", "#bfe6c8", "#68c4cc", "#3c98d4", "#2a68c4", "#2c3fa0"], depth + 0.08, 0.07)
    if distance < gauss(265, 60):
        return tone(["#fff6b8", "#ffd83c", "#fbb838", "#fde878", "#e4efa8", "#a8dcc0"], (distance - 60) / 300, 0.1)
    return str(mix(blue, choice(["#fff4c8", "#e0b8e8"]), 0.5)) if random() < 0.09 else blue


def cloud(x: float, y: float, half_width: float, height: float, blush: str) -> None:
    """Billows of curled strokes, cream towards the sun and violet beneath."""
    palette = ["#7474c4", "#ac9cd8", blush, "#ffe4a8", "#fffbe8"]
    billows: list[tuple[float, float, float]] = []
    for u in steps(-1, 1, 56 / half_width):
        room = height * (1 - abs(u)) ** 0.7 * uniform(0.65, 1.15)
        billows += [(x + u * half_width, y - room * rise, 20 + room * uniform(0.2, 0.34)) for rise in (0.68, 0.15)]
    for cx, cy, radius in sorted(billows, key=lambda billow: billow[1]):
        polygon(oval(cx, cy, radius, radius * 0.8), blush)
        for px, py in scatter(oval(cx, cy, radius * 1.25, radius), 14):
            light = 0.4 + (y - py) / height * 0.36 - (py - cy + (px - cx) * 0.6) / radius * 0.36
            dab(px, py, heading((cx, cy + radius * 0.3), (px, py)) + 90, uniform(28, 50), uniform(9, 15),
                tone(palette, light, 0.07), 0.14)
    for px, py in scatter(oval(x + 20, y + 26, half_width * 1.2, 26), 19):
        dab(px, py, gauss(-4, 6), uniform(45, 90), uniform(8, 13), tone(palette, 0.35, 0.2))


def sky() -> None:
    for x in range(-40, 2440, 80):
        for y in range(-40, 700, 80):
            polygon(oval(x + 40, y + 40, 80, 52), sky_colour(x + 40, y + 40))
    cover([(-40, -40), (2440, -40), (2440, 570), (1100, 550), (760, 650), (-40, 550)], sky_colour, wind, 72, 14)
    polygon(oval(*SUN, 76, 76), "#fff8c8")
    cover(oval(*SUN, 78, 78), lambda x, y: tone(["#ffee88", "#fffff0"], 0.8, 0.2), wind, 36, 12)
    for angle in range(0, 360, 18):
        px, py = polar(uniform(80, 88), angle, SUN)
        dab(px, py, angle + 90, 40, 8, "#f79c24", 0.06)
    cloud(1430, 320, 340, 230, "#fbc0b0")
    cloud(2290, 400, 240, 170, "#f8a8b4")
    cloud(1880, 105, 170, 90, "#e4c4e8")
    cloud(60, 130, 150, 100, "#ffd09c")
    cloud(1020, 105, 110, 60, "#ffdcb0")


def mountain(ridge: Shape, palette: Palette) -> None:
    crest = curve(ridge)

    def relief(x: float, y: float) -> float:
        shifted = x + 45 * sin(y / 37)
        a, b = next(((a, b) for a, b in zip(crest, crest[1:]) if b[0] > shifted), (crest[-2], crest[-1]))
        return heading(a, b) * 1.2 + 14 * sin(x / 31 + y / 50)

    shape = [*crest, (crest[-1][0], 715), (crest[0][0], 715)]
    polygon(shape, palette[1])
    cover(shape, lambda x, y: tone(palette, 0.52 - relief(x, y) / 130 + 0.22 * sin(x / 47 + 2.2 * sin(y / 42)), 0.11),
          relief, 46, 11)
    contour(crest, 5, palette[0])


def bush(x: float, y: float, rx: float, ry: float, palette: Palette, size: float = 8) -> None:
    polygon(oval(x, y, rx * 0.85, ry * 0.85), palette[1])
    for px, py in scatter(oval(x, y, rx, ry), size * 0.95):
        dab(px, py, heading((x, y + ry * 1.6), (px, py)) + gauss(25, 25), size * uniform(1.8, 3),
            size * uniform(0.7, 1.1), tone(palette, 0.5 - 0.2 * (px - x) / rx - 0.33 * (py - y) / ry), 0.12)


def village() -> None:
    hill = curve([(560, 730), (700, 650), (850, 590), (1000, 630), (1190, 730)])
    block(hill, ["#2c6468", "#5c9c64", "#b4c460"], -14)
    block(box(862, 478, 34, 110), SUNLIT, 90, 20, 7, 0.7)
    block([(856, 480), (879, 436), (902, 480)], TILES, 80, 14, 6)
    contour([(897, 482), (897, 560)], 7, SHADE[1])
    dab(877, 503, 90, 18, 10, INK)
    for x, y in [(812, 556), (900, 562), (760, 590), (850, 590), (950, 594), (715, 626), (795, 626), (905, 628),
                 (990, 634)]:
        width = uniform(40, 52)
        block(box(x, y, width, 38), choice([SUNLIT, SUNLIT, ["#e89c88", "#ffe4c8"]]), 90, 18, 7, 0.7)
        dab(x + width + 3, y + 19, 90, 36, 13, SHADE[1])
        dab(x + width / 2 + 3, y - 3, 3, width + 12, 15, tone(TILES, 0.5))
        for share in (0.28, 0.68):
            dab(x + width * share, y + 19, 90, 10, 6, INK)
        bush(x - 12, y + 36, 16, 12, LEAF, 6)


def patchwork() -> None:
    """Far fields, each brushed in its own direction, with hedges between them."""
    crops = [WHEAT[1:], LEAF[2:], LAVENDER[2:], ["#d8603c", "#f4a06c", "#fcd098"], ["#3c9480", "#9cd098"], WHEAT[2:],
             SCARLET[2:]]

    def corner(u: float, row: int) -> Point:
        x = u + (u - 1100) * row * 0.1 + 45 * (row % 2)
        return x, 682 + row * 40 + row * row * 5 + 20 * sin(x / 260 + row * 0.7)

    for row in range(4):
        for column, u in enumerate(range(-260, 2500, 230)):
            corners = [corner(u, row), corner(u + 230, row), corner(u + 230, row + 1), corner(u, row + 1)]
            block(corners, crops[(column * 3 + row * 2 + 3) % 7], choice([-24, -6, 8, 28]), 36, 8)
            contour(corners[:3], 4, "#2c5868")
            for _ in range(choice([0, 1, 3])):
                x, y = between(corners[0], corners[1], random())
                bush(x, y - 7, 15 + row * 4, 12 + row * 3, LEAF, 6)


# Trees

def cypress(x: float, base: float, height: float, girth: float) -> None:
    def edge(t: float, side: float) -> Point:
        reach = girth * sin(pi * (0.1 + 0.9 * t) ** 0.62) * (1 + 0.14 * sin(t * 26 + side + x))
        return x + side * reach + girth * 0.24 * t * sin(t * 8 + x), base - height * t

    shape = [edge(i / 24, -1) for i in range(25)] + [edge(i / 24, 1) for i in range(24, -1, -1)]
    polygon(shape, CYPRESS[1])
    size = 4 + girth / 14
    for px, py in scatter(shape, size * 1.15):
        flame = sin(py / size / 2.6 + px / size / 2.2)
        dab(px, py, -90 + 26 * flame + (px - x) / girth * 8, size * uniform(3, 6), size * uniform(0.6, 1),
            tone(CYPRESS, 0.38 - 0.26 * (px - x) / girth - 0.15 * flame, 0.12), choice([-0.13, 0.13]))


def limb(points: Shape, thick: float, thin: float) -> None:
    """A twisted bough with a dark outline."""
    for side, light in [(1, 0), (-1, 0.05), (0.55, 0.25), (0.1, 0.45), (-0.5, 0.75)]:
        for t in steps(0, 0.9, 0.07):
            width = lerp(thick, thin, t)
            a, b, c = (along(points, t + ahead) for ahead in (0, 0.06, 0.12))
            start, middle, end = (polar(side * width * 0.42, heading(a, c) + 90, point) for point in (a, b, c))
            brush(start, middle, end, max(3, width * 0.36), tone(BARK, light, 0.11))


def shadow(x: float, y: float, rx: float, ry: float, palette: Palette = ("#34407c", "#7464a8")) -> None:
    for px, py in scatter(oval(x, y, rx, ry), 12):
        dab(px, py, gauss(4, 6), uniform(24, 48), uniform(5, 9), tone(palette, 0.5, 0.3))


def olive(x: float, y: float, size: float) -> None:
    def at(u: float, v: float) -> Point:
        return x + u * size, y - v * size

    shadow(x + size * 0.2, y, size * 0.35, size * 0.05, ["#1c405c", "#3c8060"])
    crowns = [(-0.12, 0.98), (0.16, 0.96), (-0.35, 0.82), (0.38, 0.8), (0.02, 0.8), (-0.47, 0.62), (0.5, 0.6)]
    for u, v in crowns:
        bush(*at(u, v + uniform(-0.03, 0.03)), size * 0.2, size * 0.14, OLIVE, 5 + size / 140)
    for u in (-0.1, 0.1):
        limb([at(u, -0.01), at(u * 0.45, 0.07), at(u * 0.2, 0.2)], size * 0.06, size * 0.08)
    for root, u, v in [(-0.02, -0.1, 0.76), (0.03, 0.18, 0.72), (0.045, 0.42, 0.62), (-0.04, -0.4, 0.62)]:
        limb([at(root, 0), at(root * 0.6 + 0.015, 0.13), at(root + u * 0.06 - 0.01, 0.27), at(u * 0.45, 0.41),
              at(u * 0.62 + 0.02, 0.54), at(u, v)], size * 0.095, size * 0.014)
    for u, v in [(-0.09, 0.69), (0.16, 0.66), (-0.35, 0.62), (0.38, 0.62), (-0.52, 0.52)]:
        bush(*at(u, v), size * 0.13, size * 0.075, OLIVE, 5 + size / 140)
    for px, py in scatter(oval(*at(0, 0.8), size * 0.55, size * 0.28), 24):
        dab(px, py, gauss(-50, 35), 10 + size / 40, 5.5, choice(["#e4dc68", "#8ca0dc", "#a8c048", OLIVE[1]]), 0.1)
    for px, py in scatter(oval(x, y + 8, size * 0.15, size * 0.025), 7):
        dab(px, py, gauss(-88, 16), size * uniform(0.04, 0.09), 6, tone(LEAF, 0.5, 0.25))


# The farm

def roof(corners: Shape) -> None:
    """Rows of tiles. The corners run clockwise from the left end of the ridge."""
    a, b, c, d = corners
    polygon(corners, TILES[0])
    for u in steps(0.01, 1, 13 / (c[0] - d[0])):
        top, eave = between(a, b, u), between(d, c, u)
        for v in (0.86, 0.62, 0.38, 0.14):
            dab(*between(top, eave, v), heading(eave, top), (eave[1] - top[1]) * 0.32, 11, tone(TILES, 0.58, 0.18))
    contour([(d[0] + 12, d[1] + 11), (c[0] - 8, c[1] + 11)], 13, SHADE[1])
    contour([a, b, c, d, a], 4.4, "#4c2040")


def window(x: float, y: float, height: float = 52) -> None:
    block(box(x - 14, y, 28, height), ["#181840", "#343c7c"], 90, 22, 7)
    contour([(x, y + 2), (x, y + height)], 2.5, LINEN[2])
    contour([(x - 12, y + height * 0.4), (x + 12, y + height * 0.4)], 2.5, LINEN[2])
    for side in (-1, 1):
        dab(x + side * 23, y + height / 2, 90, height, 18, tone(["#14709c", "#38b0b4"], 0.5, 0.25))
        contour([(x + side * 32, y), (x + side * 32, y + height)], 2.6)
    dab(x, y + height + 5, 0, 48, 7, SHADE[1])


def blossom(x: float, y: float, rx: float, ry: float, palette: Palette) -> None:
    bush(x, y, rx, ry, LEAF, 7)
    for px, py in scatter(oval(x - 3, y - 4, rx, ry), 11):
        dab(px, py, uniform(0, 360), 10, 9, tone(palette, 0.55 - (py - y) / ry * 0.25, 0.2))


def farmhouse() -> None:
    for x, y, rx, ry in [(1230, 730, 85, 75), (1870, 680, 110, 95), (1960, 790, 90, 90), (1160, 820, 60, 60)]:
        bush(x, y, rx, ry, LEAF, 9)
    block(box(1270, 560, 112, 300), SUNLIT, 90, light=0.6)
    block([(1382, 560), (1424, 568), (1424, 700), (1382, 700)], SHADE, 90)
    contour([(1270, 740), (1270, 560)])
    roof([(1328, 502), (1350, 502), (1436, 566), (1256, 562)])
    for x in (1302, 1326, 1350):
        dab(x, 606, 90, 20, 11, INK)
    block(box(1370, 690, 360, 236), SUNLIT, 86, 34, 11, 0.66)
    gable = [(1730, 690), (1790, 606), (1862, 690), (1862, 906), (1730, 926)]
    block(gable, SHADE, 92, 34, 10, 0.45)
    contour([*gable, gable[0]])
    contour([(1786, 602), (1874, 696)], 11, TILES[1])
    roof([(1420, 610), (1790, 604), (1736, 694), (1354, 696)])
    block(box(1660, 556, 36, 62), SUNLIT, 90, 22, 8, 0.4)
    contour([(1660, 614), (1660, 556), (1697, 556), (1697, 614)])
    dab(1678, 552, 0, 48, 11, TILES[1])
    block(box(1170, 806, 202, 118), ["#c8645c", "#ec9870", "#fcd0a0"], 4)
    contour([(1170, 806), (1170, 922)])
    contour([(1371, 700), (1371, 924)])
    roof([(1204, 742), (1370, 738), (1370, 808), (1152, 810)])
    for x, y in [(1440, 728), (1555, 727), (1668, 726), (1440, 834), (1668, 834)]:
        window(x, y)
    for x, half, palette in [(1555, 28, ["#0c4c74", "#2490b0"]), (1268, 42, ["#20183c", "#58344c"])]:
        arch = curve([(x - half, 924), (x - half, 858), (x, 830), (x + half, 858), (x + half, 924)])
        block(arch, palette, 90, 30, 8)
        contour(arch[::2] + arch[-1:], 6, SUNLIT[3])
    for x, y in [(1796, 724), (1796, 812)]:
        dab(x, y, 90, 44, 22, "#2c3070")
    for x, y, radius in [(1735, 890, 40), (1738, 830, 28), (1720, 800, 20), (1780, 900, 34), (1716, 770, 16)]:
        blossom(x, y, radius, radius * 0.9, ["#9c1460", "#ec4c94", "#ffc0d0"])
    for x, y in [(1380, 908), (1490, 914), (1618, 916), (1180, 916)]:
        blossom(x, y, 28, 24, choice([SCARLET[1:], WHEAT[2:], LINEN[1:]]))


def haystack(x: float, y: float, size: float) -> None:
    shadow(x + size * 0.8, y, size * 0.8, size * 0.15, ["#7c5c94", "#b87860"])
    shape = curve([(x - size * 0.68, y), (x - size * 0.66, y - size * 0.6), (x, y - size * 1.35),
                   (x + size * 0.66, y - size * 0.6), (x + size * 0.68, y)])
    polygon(shape, WHEAT[0])
    cover(shape, lambda px, py: tone(["#60345c", *WHEAT], 0.45 - (px - x) / size * 0.6),
          lambda px, py: heading((x, y - size * 1.7), (px, py)), 26, 6)
    contour(shape, 3.5, "#6c3040")


# The near fields

LEFT_VERGE = curve([(1500, 924), (1330, 985), (1130, 1090), (1050, 1240), (1070, 1420), (1010, 1650)])
RIGHT_VERGE = curve([(1610, 924), (1490, 1000), (1350, 1100), (1340, 1240), (1470, 1420), (1600, 1650)])


def nearness(y: float) -> float:
    return max(0.05, (y - 850) / 750)


def wheat_field() -> None:
    block(box(1100, 880, 1340, 130), LEAF[1:], -4, 34, 9, 0.65)
    shape = [(-40, 872), (500, 850), (1150, 885), (1170, 930), (1500, 924), (1130, 1120), (-40, 1120)]
    polygon(shape, WHEAT[1])
    cover(shape, lambda x, y: tone(WHEAT, 0.62 + 0.17 * sin(y / 16 + 2 * sin(x / 130))),
          lambda x, y: -48 + 28 * sin(x / 75 + y / 35), 32, 8)
    for x, y, size in [(985, 925, 52), (700, 945, 64), (850, 990, 86)]:
        haystack(x, y, size)


def road() -> None:
    shape = LEFT_VERGE + RIGHT_VERGE[::-1]
    polygon(shape, "#d89c6c")
    palette = ["#9c74a4", "#d88c74", "#f0b478", "#fad8a0", "#fff0cc"]
    for t in steps(0, 1, 0.011):
        for _ in range(int(6 + 34 * t * t)):
            u = random()
            here = between(along(LEFT_VERGE, t), along(RIGHT_VERGE, t), u)
            angle = 38 * (1 - 2 * u) + gauss(-6, 9)
            dab(*here, angle, uniform(26, 44) * (1 + t * 0.7), uniform(6, 10) * (1 + t * 0.7),
                tone(palette, 0.62 + 0.2 * cos(u * 4 * pi - 2 * pi) + 0.08 * sin(t * 40)))
    for x, y, rx in [(1130.0, 1500.0, 110), (1440, 1575, 120), (1350, 1030, 60)]:
        shadow(x, y, rx, rx * 0.16, ["#8c74b8", "#d0a0b0"])
    for x, y in scatter(shape, 88):
        size = 6 + 13 * nearness(y) * random()
        dab(x + 4, y + 4, 0, size * 1.8, size * 0.8, SHADE[1])
        dab(x, y, -10, size * 1.3, size * 0.8, LINEN[3], 0.15)


def lavender_field() -> None:
    """Rows of bushes that fan out from a point behind the farmhouse."""
    shape = [*RIGHT_VERGE[2:], (2440, 1650), (2440, 950), (1900, 950)]
    block(shape, ["#3c7c48", "#94b040", "#ec9c48", "#f8d488"], 20, 40, 14, 0.6)
    bushes = []
    for spread in (-1.25, -0.8, -0.38, 0.04, 0.48, 0.98, 1.55, 2.25, 3.2, 4.6):
        y = uniform(968, 980)
        while y < 1720:
            radius = (7 + 104 * nearness(y)) * uniform(0.85, 1.15)
            x = 1690 + spread * (y - 830) * 0.92 - 70 * sin(nearness(y) * pi) + 190 * nearness(y)
            if x < 2500 and inside(shape, min(2430, x - radius * 0.4), min(y, 1640)):
                bushes.append((y, x + gauss(0, radius * 0.08), radius))
            y += radius * 0.85 / (1 + abs(spread) * 0.55)
    for y, x, radius in sorted(bushes):
        lavender(x, y, radius)


def lavender(x: float, y: float, radius: float) -> None:
    shadow(x + radius * 0.4, y + radius * 0.1, radius * 0.8, radius * 0.22, ["#202c60", "#3c5c70"])
    polygon(oval(x, y - radius * 0.3, radius * 0.8, radius * 0.5), LAVENDER[1])
    tint = tone(["#f070b8", "#9860e0", "#3880f0"], (x - 1500) / 900, 0.25)
    for reach in sorted((random() ** 0.5 for _ in range(int(radius * 1.5 + radius ** 2 / 130))), reverse=True):
        angle = uniform(-178, -2)
        colour = mix(tone(LAVENDER, reach * 0.72 - 0.22 * cos(radians(angle))), tint, 0.22)
        px, py = polar(radius * reach, angle, (x, y))
        dab(px, py, lerp(angle, -90, 0.35), 10 + radius * uniform(0.2, 0.4),
            4.5 + radius * uniform(0.03, 0.07), tone(OLIVE, 0.3, 0.2) if reach < 0.42 else colour)


def poppy(x: float, y: float, size: float) -> None:
    """Two touches of red far away, and petals round a dark heart close by."""
    if size < 17:
        dab(x + 1, y + size * 0.3, gauss(0, 25), size * 1.5, size, tone(SCARLET, 0.32))
        dab(x, y, gauss(0, 25), size * 1.6, size, tone(SCARLET, 0.64), 0.12)
        return
    contour(curve([(x, y), (x + uniform(-12, 12), y + size * 1.6), (x + uniform(-20, 20), y + size * 3)])[::3],
            4, tone(LEAF, 0.8))
    squash, tilt, light = uniform(0.62, 0.92), uniform(-0.35, 0.35), uniform(0.42, 0.78)

    def at(reach: float, angle: float) -> Point:
        u, v = polar(reach * size, angle)
        return x + u, y + v * squash + u * tilt

    polygon([at(0.95, angle) for angle in range(0, 360, 30)], SCARLET[1])
    for petal in steps(uniform(0, 72), 360, 72):
        shine, reach = light - 0.16 * sin(radians(petal + 30)), uniform(0.9, 1.12)
        brush(at(reach * 0.85, petal - 38), at(reach * 1.06, petal), at(reach * 0.85, petal + 38), size * 0.2,
              SCARLET[0] if shine < light else SCARLET[3])
        for turn in (-24, 24, 0):
            brush(at(reach * 0.9, petal + turn), at(0.55, petal + turn * 1.1), at(0.15, petal), size * 0.42,
                  tone(SCARLET, shine, 0.13))
    for angle in range(0, 360, 45):
        brush(at(0.05, angle), at(0.16, angle), at(uniform(0.22, 0.36), angle), size * 0.15, "#24102c")
    dab(x, y - 1, 0, size * 0.17, size * 0.17, "#c0cc70")


def daisy(x: float, y: float, size: float, petals: Palette, heart: str) -> None:
    for angle in steps(uniform(0, 40), 360, 38):
        u, v = polar(size * 0.6, angle)
        dab(x + u, y + v * 0.75, angle, size * 0.8, size * 0.36, tone(petals, 0.65, 0.2))
    dab(x, y, 0, size * 0.42, size * 0.48, heart)


def poppy_field() -> None:
    shape = [(-40, 1010), (300, 995), (700, 1040), (1000, 1035), (1260, 1000), *LEFT_VERGE[7:], (-40, 1650)]
    polygon(shape, "#3c7040")

    def drift(x: float, y: float) -> float:
        return sin(x / 170 + 9 * nearness(y) ** 0.7 + 1) * 0.6 + sin(17 * nearness(y) ** 0.7 - x / 120) * 0.4

    def grass(x: float, y: float) -> str:
        green = tone(LEAF, 0.85 - nearness(y) * 0.5 - drift(x, y) * 0.16, 0.16)
        return str(mix(green, "#2c98a0", 0.5)) if random() < 0.4 - x / 2500 else green

    cover(shape, grass, lambda x, y: -80 + 22 * sin(x / 60 + y / 90), 44, 9)
    for x in steps(-20, 1150, 7):
        dab(x, 1012 + 26 * sin(x / 330 - 2.2) + gauss(8, 7), gauss(-75, 15), 30, 7, choice([LEAF[3], WHEAT[2]]))
    for x, y in scatter(shape, 13):
        if random() < (0.56 + drift(x, y) * 0.62) * (1.25 - nearness(y) * 1.4):
            poppy(x, y, min(16, uniform(4, 7) + 15 * nearness(y)))
        elif random() < 0.07:
            dab(x, y, uniform(0, 180), 12, 8, choice([LINEN[3], WHEAT[3], WHEAT[3], "#6c8cf0"]))


def verges() -> None:
    for verge in (LEFT_VERGE, RIGHT_VERGE):
        for t in steps(0.08, 1, 0.0028):
            x, y = along(verge, t)
            x += gauss(0, 6 + 16 * t)
            dab(x, y, gauss(-85, 20), 14 + 55 * t * random(), 4 + 4 * t, tone(LEAF, 0.62, 0.22), uniform(-0.1, 0.1))
            if random() < 0.13:
                dab(x, y - 26 * t, 0, 7 + 8 * t, 6 + 6 * t, choice([WHEAT[3], LINEN[3], SCARLET[2]]))


def sunflower(x: float, y: float, size: float) -> None:
    contour([(x, y), (x + 14, y + 130), (x + 6, 1640)], 15, LEAF[1])
    for side in (-1, 1):
        root, angle = (x + 10, y + size * uniform(1, 1.5)), 90 - side * uniform(55, 85)
        for turn, light in [(-17, 0.7), (17, 0.25), (-7, 0.6), (7, 0.4), (0, 0.85)]:
            brush(root, polar(size * 0.6, angle + turn * 1.5, root), polar(size * 1.35, angle, root),
                  size * (0.26 if turn else 0.06), tone(LEAF, light, 0.08))
    polygon(oval(x, y, size * 0.7, size * 0.7), WHEAT[1])
    for reach, light in [(0.78, 0.25), (0.68, 0.62)]:
        for angle in steps(uniform(0, 20), 370, 20):
            px, py = polar(size * reach, angle, (x, y))
            dab(px, py, angle + gauss(0, 8), size * uniform(0.45, 0.62), size * 0.2,
                tone(WHEAT, light, 0.1), 0.08)
    polygon(oval(x, y, size * 0.44, size * 0.44), "#48201c")
    for px, py in scatter(oval(x, y, size * 0.43, size * 0.43), 7):
        dab(px, py, heading((x, y), (px, py)) + 90, 11, 6,
            tone(["#28142c", "#7c3418", "#d07c20"], 0.45 - 0.35 * cos(hypot(px - x, py - y) / size * 14)))


def near_flowers() -> None:
    bed = [(-10, 1270), (500, 1310), (1030, 1370), (1060, 1620), (-10, 1620)]
    for x, y in scatter(bed, 44):
        dab(x, y, gauss(-85, 14), uniform(70, 130), uniform(4, 8), tone(LEAF, 0.65, 0.25), uniform(-0.12, 0.12))
    for x, y in sorted(scatter(bed, 62), key=lambda point: point[1]):
        size, kind = 16 + (y - 1250) * uniform(0.05, 0.14), random()
        if kind < 0.5:
            poppy(x, y, size)
        elif x < gauss(480, 160):
            daisy(x, y, size * 0.62, ["#2438b0", "#4c7cec", "#a8c8ff"], INK)
        else:
            daisy(x, y, size * 0.7, LINEN[1:], WHEAT[2])
    for x, y, size in [(130, 1480, 74), (400, 1545, 66), (640, 1440, 58), (900, 1560, 64)]:
        poppy(x, y, size)


# People and birds

def part(x: float, y: float, scale: float, points: Shape, palette: Palette, angle: float = 90) -> None:
    """An outlined piece of a figure that stands at `x`, `y`."""
    shape = [(x + u * scale, y + v * scale) for u, v in points]
    contour([*shape, shape[0]], 6)
    block(shape, palette, angle, 24, 6, 0.6)


def walkers(x: float, y: float) -> None:
    """A woman with a parasol and a child, seen from behind as they walk home."""
    skin, hair = ["#c87858", "#f8c498"], ["#40202c", "#8c4828"]
    shadow(x + 90, y + 4, 120, 17, SHADE[:2])
    for foot, drop in [(-14, 0), (14, -6)]:
        dab(x + foot, y + drop - 6, 90, 22, 13, BARK[0])
    canopy = [(-122, -252), (-112, -292), (-76, -326), (-28, -338), (20, -324), (50, -294), (12, -272), (-50, -254)]
    part(x, y, 1, canopy, ["#d84060", "#f88c8c", "#ffe0c8"], -25)
    for u, v in [canopy[0], (-84, -252), canopy[-1], canopy[-2]]:
        contour([(x - 52, y - 334), (x + u * 0.85 - 10, y + v - 42), (x + u, y + v)], 2.6, "#a82c54")
    contour([(x - 56, y - 350), (x - 52, y - 332)])
    contour([(x - 38, y - 256), (x - 30, y - 190)])
    part(x, y, 1, [(-15, -150), (16, -150), (34, -110), (44, -60), (60, -20), (20, -12), (-20, -12), (-50, -20),
                   (-42, -70), (-32, -116)], LINEN)
    for u in (-26, 2, 28):
        brush((x + u * 0.3, y - 135), (x + u * 0.8, y - 80), (x + u * 1.2, y - 20), 5, LINEN[0])
    part(x, y, 1, [(-24, -208), (-44, -168), (-34, -160), (-16, -186)], LINEN, 115)
    part(x, y, 1, [(24, -208), (44, -166), (68, -128), (60, -122), (32, -158), (16, -186)], LINEN, 60)
    part(x, y, 1, [(-8, -218), (8, -218), (26, -208), (15, -150), (-14, -150), (-26, -208)],
         ["#1c3890", "#3c78d0", "#88c0f0"])
    for u, v, angle, length in [(0, -149, 0, 34), (-3, -128, 100, 40), (9, -126, 75, 44)]:
        dab(x + u, y + v, angle, length, 9, SCARLET[2])
    part(x, y, 1, oval(0, -232, 13, 16)[::2], hair)
    hat(x, y - 244, 1)
    x, y = x + 108, y + 2
    for foot, drop in [(-9, -8), (9, 0)]:
        part(x, y, 1, box(foot - 4, -42, 8, 36 + drop), skin)
        dab(x + foot, y + drop - 4, 0, 13, 10, BARK[0])
    part(x, y, 1, [(-12, -112), (-42, -128), (-45, -120), (-14, -98)], skin, 30)
    part(x, y, 1, [(14, -112), (34, -76), (27, -72), (10, -98)], skin, 60)
    part(x, y, 1, [(-14, -116), (14, -116), (15, -88), (30, -42), (0, -36), (-29, -42), (-14, -88)], SCARLET[1:])
    dab(x, y - 88, 0, 30, 6, LINEN[3])
    part(x, y, 1, oval(0, -128, 11, 13)[::2], hair)
    hat(x, y - 138, 0.8)
    bush(x + 38, y - 70, 13, 13, LAVENDER[2:], 5)


def picker(x: float, y: float) -> None:
    """A man who stoops among the lavender with a basket on his back."""
    part(x, y, 1, [(-6, -74), (28, -76), (30, -40), (26, 0), (12, 0), (10, -38), (-2, 0), (-16, 0), (-12, -40)],
         ["#1c3060", "#3c64a0"])
    bush(x + 8, y - 150, 28, 16, LAVENDER[2:], 6)
    part(x, y, 1, [(-16, -132), (28, -152), (42, -98), (18, -86)], STRAW, -20)
    part(x, y, 1, [(-42, -116), (-22, -130), (10, -108), (28, -74), (-8, -68), (-22, -92)], LINEN[2:], 50)
    part(x, y, 1, [(-36, -112), (-22, -108), (-34, -78), (-56, -54), (-64, -60), (-44, -84)], LINEN[2:], 115)
    dab(x - 62, y - 54, 130, 10, 10, TILES[3])
    part(x, y, 1, oval(-47, -128, 12, 13)[::2], TILES[3:])
    hat(x - 48, y - 138, 0.85)
    for u, v, radius in [(-64, 0, 48), (10, 22, 46)]:
        lavender(x + u, y + v, radius)


def hat(x: float, y: float, scale: float) -> None:
    part(x, y, scale, oval(0, 0, 32, 9)[::2], STRAW, 0)
    part(x, y, scale, [(-14, -4), (-11, -18), (10, -19), (14, -4)], STRAW, 0)
    dab(x, y - 3, 0, 27 * scale, 6, SCARLET[1], -0.08)


def hen(x: float, y: float, facing: int, feathers: Palette) -> None:
    shadow(x + 24, y + 2, 38, 8, SHADE[:2])
    for foot in (-7, 7):
        contour([(x + foot * 0.5, y - 22), (x + foot, y), (x + foot + 8 * facing, y)], 3.5, STRAW[0])
    dab(x + 25 * facing, y - 80, 0, 14, 11, SCARLET[2], 0.2)
    dab(x + 40 * facing, y - 67, 10 * facing, 9, 5, WHEAT[1])
    body = [(-44, -70), (-30, -70), (-14, -52), (8, -52), (18, -74), (33, -74), (35, -44), (22, -24), (0, -17),
            (-24, -26), (-38, -46)]
    part(x, y, 1, [(u * facing, v) for u, v in body], feathers, 20 * facing)
    dab(x - 4 * facing, y - 35, 12 * facing, 32, 6, feathers[0], -0.2)
    dab(x + 35 * facing, y - 58, 90, 8, 6, SCARLET[2])
    dab(x + 27 * facing, y - 68, 0, 3, 4, INK)


def swallows() -> None:
    for x, y, size in [(980, 290, 30), (1060, 245, 22), (905, 365, 19), (1850, 300, 26), (1905, 385, 19)]:
        bank = uniform(-25, 25)
        for side in (-1, 1):
            px, py = polar(size * 0.5, bank - 90 + side * 66, (x, y))
            dab(px, py, bank - 90 + side * 66, size, size * 0.26, INK,
                0.22 * side)
        dab(x, y + 2, bank + 90, size * 0.4, size * 0.24, INK)


def main() -> None:
    seed(12)
    sky()
    swallows()
    mountain([(700, 620), (950, 500), (1130, 425), (1260, 440), (1420, 500), (1620, 450), (1800, 505), (2050, 530),
              (2280, 490), (2450, 540)], ["#3c449c", "#6468c0", "#9c8cd4", "#dcb0d4", "#fcd8c0"])
    mountain([(-50, 520), (130, 460), (300, 500), (460, 475), (680, 560), (1000, 650), (1500, 680), (2000, 630),
              (2250, 590), (2450, 630)], ["#242c7c", "#2c4ca4", "#3c78c0", "#78a4d4", "#d0c4d8"])
    village()
    patchwork()
    wheat_field()
    farmhouse()
    road()
    for x, base, height, girth in [(1090, 900, 250, 27), (590, 800, 150, 17), (625, 806, 110, 14),
                                   (2215, 955, 660, 72), (2060, 965, 880, 98)]:
        cypress(x, base, height, girth)
    olive(2350, 975, 220)
    olive(1915, 965, 150)
    lavender_field()
    picker(1985, 1190)
    poppy_field()
    verges()
    olive(270, 1130, 500)
    near_flowers()
    for x, y, size in [(2335, 1250, 68), (2170, 1375, 80), (2010, 1515, 66), (2315, 1490, 98)]:
        sunflower(x, y, size)
    for x, y, facing, feathers in [(1330, 1480, -1, TILES), (1215, 1560, 1, LINEN)]:
        hen(x, y, facing, feathers)
    walkers(1190, 1340)
    finish()


main()
