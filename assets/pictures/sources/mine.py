"""A cutaway of the moles' gem mine."""

from math import pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, lerp, line, linear, lit, mix,
    path, placed, polar, polygon, radial, ramp, rays, rect, shaded, sliver, smooth, steps, straight, stroke,
)

RUBY, AMBER, CITRINE, EMERALD = "#f02850", "#ff8818", "#ffd028", "#18c878"
AQUA, SAPPHIRE, AMETHYST, ROSE = "#28d8e8", "#3068f8", "#a850f0", "#ff78b8"
GEMS = [RUBY, AMBER, CITRINE, EMERALD, AQUA, SAPPHIRE, AMETHYST, ROSE]
GREENS = ["#143540", "#1f5c48", "#5b9f3c", "#d6d052"]
INK, WOOD, PALE_WOOD, IRON, STEEL = "#20142c", "#84482c", "#e8a858", "#383454", "#a8b4d0"
GOLD, LAMPLIGHT, BONE = "#ffc838", "#ffd070", "#fff0d0"
SHAFT_LEFT, SHAFT_RIGHT, LAKE = 810, 950, 1340
# From the surface down: (depth, colour, width and height of its stones)
STRATA = [(205, "#7c4430", 0, 0), (310, "#d88440", 62, 30), (440, "#b84c34", 90, 20), (560, "#e8b060", 44, 36),
          (680, "#8c4058", 80, 26), (800, "#c86848", 50, 44), (915, "#4c7884", 96, 18), (1030, "#b88858", 56, 34),
          (1150, "#74488c", 70, 46), (1290, "#40508c", 48, 52), (1450, "#68304c", 76, 48)]


def put(thing, x, y, scale, *arguments, flip=False, angle=0, **options):
    with placed(x, y, scale, angle, flip):
        thing(*arguments, **options)


# Rock

def bedding(depth, x):
    return depth + min(1, (depth - 190) / 260) * (30 * sin(x / 330 + depth / 420) + 11 * sin(x / 97 + depth))


def stone(x, y, rx, ry, colour):
    """A boulder with a lit top and a shaded flank."""
    corners = (polar(uniform(0.85, 1.15), angle + uniform(-16, 16)) for angle in range(180, 530, 51))
    rim = [(x + u * rx, y + v * ry) for u, v in corners]
    crest = (x + uniform(-0.3, 0.2) * rx, y + uniform(-0.3, 0.1) * ry)
    polygon(rim, colour)
    polygon([*rim[:4], crest], lit(colour, uniform(0.15, 0.35)))
    polygon([*rim[3:6], crest], shaded(colour, 0.4))


def strata():
    for (depth, colour, width, height), (below, *_) in zip(STRATA, STRATA[1:] + [(1680,)]):
        top = smooth([(x, bedding(depth, x)) for x in range(-40, 2480, 40)])
        path(top + "V1700H-40Z", shaded(colour, 0.32 if width else 0))
        for y in steps(depth + height / 2, below + 40, height) if width else ():
            x = -uniform(0, width)
            while x < WIDTH:
                size = width * uniform(0.55, 1.5)
                corners = [(0.1, -0.36), (0.5, -0.42), (0.9, -0.36), (0.97, 0.1), (0.84, 0.4), (0.16, 0.4), (0.04, 0)]
                block = [(x + u * size, bedding(depth, x + u * size) + y - depth + (v + uniform(-0.1, 0.1)) * height)
                         for u, v in corners]
                tone = choice([lit, shaded])(colour, uniform(0, 0.2))
                polygon(block, tone)
                stroke(straight(block[:3]), lit(tone, 0.25), 2)
                x += size
        stroke(top, lit(colour, 0.3), 5)
    rect(0, 300, WIDTH, HEIGHT, linear((INK, 0), (INK, 0.25), (INK, 0.3), (INK, 0.3)))
    for _ in range(330):
        stone(uniform(0, WIDTH), uniform(228, 290), uniform(4, 13), uniform(3, 8), choice([WOOD, "#b08060", "#5c3434"]))


def vein(points, colour):
    """A seam of ore, studded with rough gems."""
    (x1, y1), (x2, y2) = points
    seam = [(lerp(x1, x2, t), lerp(y1, y2, t) + uniform(-8, 8), sin(pi * t)) for t in steps(0, 1.01, 1 / 12)]
    polygon([(x, y - swell * uniform(12, 28)) for x, y, swell in seam]
            + [(x, y + swell * uniform(12, 28)) for x, y, swell in seam[::-1]], shaded(colour, 0.8))
    glow((x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) * 0.6, colour, 0.6, 0.3)
    for x, y, swell in seam[1:-1]:
        gem(x + uniform(-9, 9), y + choice([-13, 13]) * swell, uniform(4, 7), colour)
        gem(x, y, 4 + swell * uniform(5, 14), colour)


def roughened(corners, roughness=9, step=26):
    points = []
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1]):
        for t in steps(0, 0.99, min(1, step / max(abs(x2 - x1), abs(y2 - y1)))):
            wander = roughness * (y1 != y2)  # floors stay level
            points.append((lerp(x1, x2, t) + uniform(-wander, wander), lerp(y1, y2, t) + uniform(-wander, wander)))
    return points


def chamber(corners, colours):
    """Digs out a chamber, and returns a clip for what stands inside it."""
    rim = roughened(corners)
    outline = straight(rim) + "Z"
    (left, right), (top, bottom) = ((min(values), max(values)) for values in zip(*corners))
    stroke(outline, INK, 46, opacity=0.25)
    for x, y in rim:
        rock = ramp(["#b87048", "#8c5460", "#54487c"], y / HEIGHT + uniform(-0.25, 0.25))
        stone(x, y, uniform(16, 28), uniform(14, 24), mix(rock, colours[-1], 0.15))
    path(outline, linear(*colours))
    with clipped(outline):
        for _ in range(int((right - left) * (bottom - top) / 1500)):
            x, y, size = uniform(left, right), uniform(top, bottom), uniform(16, 42)
            facet = [polar(size * uniform(0.7, 1.2), angle, (x, y)) for angle in range(randint(0, 60), 360, 70)]
            polygon(facet, choice([INK, lit(colours[-1], 0.3)]), opacity=0.13)
        for width in (90, 54, 22):
            stroke(outline, INK, width, opacity=0.24)
    return clipped(outline)


def dripstone(x, y, length, colour):
    """Hangs down; a negative length stands up."""
    half = abs(length) * 0.13 + 6
    path(f"M{x - half * 1.5:.0f} {y:.0f}q{half:.0f} {length * 0.2:.0f} {half * 1.5:.0f} {length:.0f}"
         f"q{half * 0.5:.0f} {-length * 0.8:.0f} {half * 1.5:.0f} {-length:.0f}Z",
         across(lit(colour, 0.35), colour, shaded(colour, 0.5)))


# Gems

def sparkle(x, y, size):
    path(f"M{x:.0f} {y - size:.0f}q1 {size:.0f} {size:.0f} {size:.0f}q{-size:.0f} 1 {-size:.0f} {size:.0f}"
         f"q-1 {-size:.0f} {-size:.0f} {-size:.0f}q{size:.0f} -1 {size:.0f} {-size:.0f}Z", "#ffffff")


def gem(x, y, size, colour):
    turn, sides = uniform(0, 60), choice([5, 6])
    rim = [polar(size, turn + 360 * i / sides, (x, y)) for i in range(sides)]
    for a, b in zip(rim, rim[1:] + rim[:1]):
        facing = (x + y - (a[0] + a[1] + b[0] + b[1]) / 2) / size
        polygon([a, b, (x, y)], ramp([shaded(colour, 0.55), colour, mix(colour, "#ffffff", 0.7)], 0.42 + facing * 0.45))
    polygon([(lerp(x, u, 0.52), lerp(y, v, 0.52)) for u, v in rim], mix(colour, "#ffffff", 0.06))


def brilliant(colour):
    """A cut gem, standing on its point."""
    pale = mix(colour, "#ffffff", 0.7)
    polygon([(-30, -34), (-17, -50), (17, -50), (30, -34), (0, 0)], colour, stroke=pale, stroke_width=1.5)
    path("M-30 -34L-17 -50L-11 -34ZM0 -50L11 -34H-11Z", pale)
    path("M-30 -34H-11L0 0ZM17 -50L30 -34H11Z", mix(colour, pale, 0.45))
    path("M30 -34H11L0 0Z", shaded(colour, 0.4))
    sparkle(-16, -48, 13)


def crystal(length, half, colour):
    pale, shoulder = mix(colour, "#ffffff", 0.75), -length + half * 1.5
    tones = [mix(colour, pale, 0.4), colour, shaded(colour, 0.52)]
    edges = [(-1, 0), (-0.42, 0.3), (0.45, 0.3), (1, 0)]
    for (u1, v1), (u2, v2), tone in zip(edges, edges[1:], tones):
        a, b = (u1 * half, shoulder + v1 * half), (u2 * half, shoulder + v2 * half)
        polygon([(u1 * half * 0.7, 8), a, b, (u2 * half * 0.7, 8)],
                linear(mix(tone, pale, 0.15), tone, shaded(tone, 0.5)))
        polygon([a, (0, -length), b], mix(tone, pale, 0.45))
    stroke(straight([(-0.3 * half, 0), (-0.42 * half, shoulder + 0.3 * half), (0, -length)]), "#ffffff",
           0.8 + half / 24, opacity=0.7)
    for _ in range(int(length / 80)):
        y = uniform(0.25, 0.9) * shoulder
        polygon([(-0.35 * half, y), (0.4 * half, y - half * 0.7), (0.4 * half, y - half * 0.3)], pale, opacity=0.45)


def cluster(x, y, size, colour, angle=0):
    with placed(x, y, 1, angle):
        glow(0, -size * 0.4, size * 1.25, colour, 0.65)
        for lean in (-24, 27, 0, -52, 50, -14, 22, -68, 66):
            length = size * (1 - abs(lean) / 115) * uniform(0.8, 1.05) * (0.52 if lean in (-14, 22) else 1)
            put(crystal, lean * size / 300, 0, 1, length, length * 0.11 + size * 0.025, colour,
                angle=lean + uniform(-6, 6))
        sparkle(uniform(-0.2, 0.2) * size, -size * uniform(0.6, 0.8), 7 + size / 14)


def geode(x, y, size, colour):
    for share, tone in [(1.12, INK), (1.05, "#a89088"), (0.9, BONE), (0.8, colour), (0.66, shaded(colour, 0.7))]:
        path(blob(x, y, size * share, size * share * 0.88, 0.04), tone)
    for angle in range(0, 360, 24):
        u, v = polar(size * 0.7, angle)
        put(crystal, x + u, y + v * 0.88, size / 70, uniform(24, 38), 8, colour, angle=angle - 90)


def hoard(x, y, half_width, height, size, colours=GEMS):
    for row in reversed(list(steps(0, height, size))):
        reach = half_width * (1 - row / height)
        for u in steps(-reach, reach + 1, size * 1.3):
            gem(x + u, y - row + uniform(-3, 3), size * uniform(0.85, 1.2), choice(colours))


# Fossils

def slab(rx, ry, colour="#5c3034"):
    """The split face of rock that a fossil lies on."""
    rim = (polar(uniform(0.98, 1.14), angle) for angle in range(0, 360, 24 if rx < 200 else 10))
    outline = straight([(u * rx, v * ry) for u, v in rim]) + "Z"
    path(outline, across(lit(colour, 0.12), shaded(colour, 0.15)), stroke=shaded(colour, 0.4), stroke_width=3)
    with clipped(outline):
        for _ in range(int(rx * ry / 170)):
            stone(uniform(-rx, rx), uniform(-ry, ry), uniform(4, 8 + rx / 20), uniform(3, 7),
                  mix(colour, WOOD, random()))


def ammonite(colour):
    slab(62, 58)
    for i in range(62):
        radius = 3 * 1.041 ** i
        x, y = polar(radius, i * 15, (5, -5))
        ellipse(x, y, radius * 0.5, radius * 0.24, lit(colour, 0.3 + 0.3 * (i % 2)), i * 15, stroke=WOOD,
                stroke_width=1.2)


def fossil_fish():
    slab(100, 42, "#34384c")
    for x in range(-46, 40, 10):
        reach = 27 * sin(pi * (x + 62) / 130)
        stroke(f"M{x - 8} {-reach:.0f}Q{x + 6} 0 {x - 8} {reach:.0f}", BONE, 3)
    stroke("M-58 0H44M-58 0l-22 -20m22 20l-24 -7m24 7l-24 7m24 -7l-22 20", BONE, 3.5)
    path("M40 -23Q70 -20 84 -2L64 3L80 9Q62 24 40 23Q48 0 40 -23Z", BONE)
    circle(60, -8, 5, INK)


def trilobite():
    slab(42, 52)
    for i in range(8):
        stroke(f"M{-26 + i * 2.4:.0f} {-3 + i * 6}Q0 {-18 + i * 7} {26 - i * 2.4:.0f} {-3 + i * 6}", "#f0c890", 4)
    path("M-31 0Q-32 -40 0 -40T31 0Q22 -18 0 -16Q-22 -18 -31 0Z", "#f0c890")
    line(0, -30, 0, 30, BONE, 11, stroke_dasharray="5 2", stroke_linecap="butt")
    stroke("M-14 -26v0M14 -26v0", INK, 5)


def fossil_fern():
    slab(86, 36, "#c8a070")
    stroke("M-72 6Q0 -6 72 0", "#4c3030", 2.5)
    for x in range(-56, 70, 11):
        for side in (-1, 1):
            reach = 14 - (x + 56) / 13
            ellipse(x + 4, side * reach, reach, 3.4, "#4c3030", side * 65)


def dinosaur():
    slab(290, 122, "#70382c")
    spine = [(x, -36 - 22 * sin((x + 60) / 75) - max(0, x - 80) * 0.55) for x in range(-272, 140, 14)]
    stroke("M-28 -30L-52 24L-84 44L-80 88h26", "#c8a888", 9)
    for x, y in spine:
        size = min(1, (x + 320) / 230)
        line(x, y, x - 4, y - 18 * size, BONE, 4 * size)
        rect(x - 5.5, y - 7 * size, 11, 14 * size, BONE, rx=3)
        if 0 < x < 95:
            drop = 82 * sin(pi * (x + 34) / 160)
            stroke(f"M{x} {y:.0f}q-18 {drop / 2:.0f} 2 {drop:.0f}", BONE, 5)
    path("M-62 -44Q-30 -66 -2 -44L-12 -18L-50 -20Z", BONE)
    stroke("M-28 -26L8 28", BONE, 15)
    stroke("M6 38L-22 70M-22 78L-4 104", BONE, 10)
    stroke("M-2 104l30 -8m-30 8l32 5M92 -16l14 26l22 -6l8 8m-8 -8l11 -4", BONE, 5)
    with placed(128, -52, 1, 12):
        path("M0 -10Q6 -46 46 -42Q80 -34 118 -26Q134 -18 128 2H34L22 22Q0 18 0 -10Z", BONE)
        path("M16 20L116 42Q116 54 100 53Q50 50 12 32Z", BONE)
        for x in range(46, 124, 13):
            path(f"M{x - 4} 1l4 13l5 -13ZM{x - 12} {x * 0.22 + 16:.0f}l6 -11l4 13Z", BONE)
        for x, y, rx, ry in [(40, -22, 10, 11), (74, -16, 15, 7), (114, -14, 5, 4), (17, -8, 5, 11)]:
            ellipse(x, y, rx, ry, "#50282c")


# Timber, iron and light

def beam(x1, y1, x2, y2, width, colour="#b87038"):
    line(x1, y1, x2, y2, shaded(colour, 0.65), width + 4, stroke_linecap="butt")
    line(x1, y1, x2, y2, mix(colour, PALE_WOOD, uniform(0, 0.35)), width, stroke_linecap="butt")
    for offset, tone in [(-0.3, lit(colour, 0.5)), (0.2, shaded(colour, 0.4))]:
        line(x1 + width * offset, y1 + width * offset, x2 + width * offset, y2 + width * offset, tone, 1.8,
             stroke_dasharray=f"{randint(20, 60)} {randint(6, 20)}", opacity=0.8)


def timbering(posts, top, floor):
    for x in posts:
        for side in (-1, 1):
            if posts[0] <= x + side <= posts[-1]:
                beam(x, top + 50, x + side * 46, top + 4, 10)
        beam(x, top, x, floor, 19)
    beam(posts[0] - 22, top, posts[-1] + 22, top, 20)
    for x in posts:
        rect(x - 12, top - 12, 24, 30, IRON, rx=3)
        stroke(f"M{x} {top - 4}v0m0 14v0", STEEL, 5)


def lantern(x, y, drop=24, reach=190):
    y += drop
    glow(x, y + 24, reach, "#ffb040", 0.7)
    glow(x, y + 24, 56, "#fff0b0")
    line(x, y - drop, x, y, INK, 2.5)
    path(f"M{x - 13} {y + 10}h26l-3 28h-20Z", radial("#ffffff", "#ffe070"), stroke=INK, stroke_width=2.5)
    path(f"M{x - 18} {y + 11}l18 -14l18 14ZM{x - 13} {y + 37}h26v5h-26Z", INK)


def rails(left, right, y):
    for x in steps(left, right - 10, 30):
        rect(x, y - 7, 19, 9, PALE_WOOD, stroke=INK, stroke_width=1.5)
    line(left, y - 10, right, y - 10, IRON, 8)
    line(left, y - 12, right, y - 12, STEEL, 3)


def boards(left, right, y):
    for x in steps(left, right - 10, 36):
        rect(x, y, 35, 13, mix(PALE_WOOD, WOOD, uniform(0, 0.6)), rx=2, stroke=INK, stroke_width=1.5)


def ladder(x, top, bottom):
    for y in range(top + 12, bottom, 22):
        beam(x - 19, y, x + 19, y, 5, PALE_WOOD)
    for side in (-19, 19):
        beam(x + side, top, x + side, bottom, 6, PALE_WOOD)


def wheel(x, y, radius, colour, spokes=6):
    for angle in steps(15, 375, 360 / spokes):
        line(x, y, *polar(radius, angle, (x, y)), colour, 2 + radius / 14)
    circle(x, y, radius, "none", stroke=INK, stroke_width=6 + radius / 9)
    circle(x, y, radius, "none", stroke=colour, stroke_width=2 + radius / 9)
    circle(x, y, 2 + radius / 6, GOLD, stroke=INK, stroke_width=2)


def cart(colour, load):
    if load:
        glow(0, -90, 90, load[0], 0.5)
        hoard(0, -82, 48, 40, 13, load)
    path("M-62 -78H62L50 -18H-50Z", across(lit(colour, 0.3), colour, shaded(colour, 0.45)), stroke=INK, stroke_width=2)
    stroke("M-64 -77H64M-32 -74l4 54M32 -74l-4 54", shaded(colour, 0.55), 9)
    stroke("M-58 -77H60M-31 -62l3 40M31 -62l-3 40", GOLD, 4, stroke_dasharray="0.1 14")
    for x in (-31, 31):
        wheel(x, -16, 14, STEEL)


def barrel():
    path("M-22 0Q-34 -32 -22 -64H22Q34 -32 22 0Z", across(PALE_WOOD, "#a86030", "#4c2828"))
    stroke("M-9 0Q-14 -32 -9 -64M9 0Q14 -32 9 -64", "#4c2828", 1.5)
    stroke("M-25 -14H25M-25 -50H25", IRON, 5)


def padlock(x, y, colour):
    stroke(f"M{x - 11} {y}v-11a11 11 0 0 1 22 0v11", STEEL, 6)
    rect(x - 18, y, 36, 32, linear(lit(colour, 0.6), colour, shaded(colour, 0.3)), rx=7, stroke=INK, stroke_width=2)
    path(f"M{x - 4} {y + 25}l2 -9a5 5 0 1 1 4 0l2 9Z", INK)


def treasure_door(colour, jewel):
    for angle in range(180, 361, 20):
        with placed(*polar(68, angle, (0, -104)), 1, angle):
            rect(-12, -12, 26, 24, mix("#e0c8b0", "#887888", random()), rx=4, stroke=INK, stroke_width=2)
    for x in (-82, 56):
        for y in range(-92, 0, 23):
            rect(x, y, 26, 23, mix("#e0c8b0", "#887888", random()), rx=4, stroke=INK, stroke_width=2)
    with clipped("M-56 0V-104a56 56 0 0 1 112 0V0Z"):
        for x in range(-56, 56, 16):
            rect(x, -162, 16, 162, shaded(colour, uniform(0, 0.3)), stroke=shaded(colour, 0.6), stroke_width=2)
        stroke("M-56 -112H56M-56 -24H56", GOLD, 10)
        stroke("M-48 -112H56M-48 -24H56", WOOD, 4, stroke_dasharray="0.1 16")
        for colour, width in [(INK, 10), (STEEL, 6)]:
            stroke("M-56 -100L56 -44M56 -100L-56 -44", colour, width, stroke_dasharray="5 9")
    padlock(0, -72, GOLD)
    glow(0, -172, 46, jewel)
    gem(0, -172, 17, jewel)


def chest():
    path("M-50 -46l6 -52q44 -16 88 0l6 52Z", "#801c38", stroke=GOLD, stroke_width=5)
    glow(0, -60, 110, GOLD, 0.8)
    hoard(0, -50, 40, 28, 10)
    rect(-54, -48, 108, 48, linear("#b86830", "#602c24"), stroke=GOLD, stroke_width=5)
    stroke("M-30 -48V0M30 -48V0", GOLD, 6)
    rect(-8, -46, 16, 20, GOLD, rx=4)
    line(0, -39, 0, -33, INK, 3.5)


def coins(x, y, half_width, height):
    path(f"M{x - half_width} {y}Q{x} {y - height * 2} {x + half_width} {y}Z", "#c87c18")
    for _ in range(int(half_width * height / 32)):
        u = uniform(-1, 1)
        ellipse(x + u * half_width, y - 3 - random() * height * (1 - u * u), 8, 4.5, lit(GOLD, uniform(0, 0.7)),
                uniform(-30, 30), stroke="#a05818", stroke_width=1)


# Moles and other life

def pickaxe():
    line(-6, 14, 26, -58, PALE_WOOD, 6)
    path("M-14 -66Q34 -84 62 -30Q28 -62 -14 -66Z", STEEL, stroke=IRON, stroke_width=2)


def key():
    stroke("M0 0H66m-4 0v14m-13 -14v10", GOLD, 7)
    circle(-12, 0, 13, "none", stroke=GOLD, stroke_width=7)


def brush():
    line(-4, 6, 20, -22, PALE_WOOD, 5)
    path("M16 -22l10 -22l16 13l-20 14Z", "#ffe0a0")


def mug():
    circle(20, -8, 6, "none", stroke=BONE, stroke_width=3)
    rect(-2, -19, 20, 22, BONE, rx=4)
    stroke("M8 -25q-7 -7 0 -13t0 -13", "#ffffff", 2.5, opacity=0.7)


def jewel():
    glow(10, -30, 60, AQUA, 0.8)
    put(brilliant, 8, -2, 0.8, AQUA)


def mole(clothes, hat=GOLD, tool=None, paw=(38, -46)):
    """Stands 115 high and faces right."""
    fur = choice(["#6c6080", "#7c6068", "#5c6080"])
    stroke("M-26 -16q-16 2 -20 -12", "#f8a0a0", 5)
    body = "M-30 -14Q-40 -50 -24 -80Q-14 -102 8 -98Q24 -94 48 -78Q36 -64 26 -60Q38 -34 28 -14Q0 4 -30 -14Z"
    path(body, across(shaded(fur, 0.35), fur, lit(fur, 0.4)), stroke=INK, stroke_width=2.5)
    with clipped(body):
        path("M-40 -36H-4V-52H40V4H-40Z", across(shaded(clothes, 0.35), clothes, lit(clothes, 0.25)))
        stroke("M2 -50Q-8 -68 -32 -62", clothes, 6)
        rect(6, -34, 15, 13, shaded(clothes, 0.3), rx=3)
        ellipse(36, -75, 16, 11, "#e8b8a8")
    for x in (-12, 18):
        ellipse(x, -4, 15, 5.5, "#f8a0a0", stroke=INK, stroke_width=1.5)
    circle(49, -79, 6.5, "#ff7890")
    circle(16, -83, 5, "#ffffff")
    circle(17.5, -83, 3, INK)
    stroke("M22 -72q6 6 14 3", INK, 1.8)
    stroke("M38 -74l-4 14m7 -14l4 13", BONE, 1)
    if hat:
        path("M-24 -88Q-24 -118 0 -118Q22 -117 23 -96L32 -93L-30 -83Z", linear(lit(hat, 0.5), hat), stroke=INK,
             stroke_width=2)
        glow(24, -106, 34, "#fff0b0")
        ellipse(22, -106, 5, 7, "#ffffff", stroke=IRON, stroke_width=2)
    if tool:
        put(tool, *paw, 1)
    line(-2, -52, *paw, INK, 15)
    line(-2, -52, *paw, fur, 12)
    circle(*paw, 8.5, "#f8a0a0")
    stroke(f"M{paw[0] + 4} {paw[1] - 5}l7 -2m-5 7h7m-9 5l7 2", BONE, 2.5)


def mushroom(colour, glowing=True):
    lean = uniform(-14, 14)
    if glowing:
        glow(lean, -74, 100, colour, 0.55)
    path(f"M-12 0Q-4 -36 {lean - 7:.0f} -72h14Q8 -36 13 0Z", across(BONE, mix(colour, "#b8a0b0", 0.7)))
    with placed(lean, -70, 1, lean):
        rise = uniform(36, 62)
        ellipse(0, 0, 45, 10, lit(colour, 0.7))
        stroke("".join(f"M0 4L{x} -2" for x in range(-42, 43, 12)), shaded(colour, 0.2), 1)
        path(f"M-47 0C-44 {-rise:.0f} 44 {-rise:.0f} 47 0Q0 -11 -47 0Z",
             radial(lit(colour, 0.5), colour, shaded(colour, 0.35), centre=(0.35, 0.1), radius=0.9))
        for u, v in [(-28, 0.28), (-12, 0.56), (3, 0.3), (16, 0.55), (30, 0.27)]:
            ellipse(u, -v * rise, uniform(3, 6), 3.2, BONE, u)


def bat():
    for flip in (False, True):
        with placed(0, 0, flip=flip):
            path("M0 -4L24 -24L56 -8Q42 -8 40 6Q28 -4 22 10Q12 2 0 12Z", "#3c2460", stroke="#b890e8", stroke_width=1.5)
            path("M0 -10l8 -10l1 16Q9 14 0 16Z", INK)
            circle(3.5, -5, 2, CITRINE)


def fish(colour):
    glow(0, 0, 56, colour, 0.45)
    path("M-18 0l-22 -14l6 14l-6 14ZM-8 -8l6 -14l14 12Z", shaded(colour, 0.15))
    path("M-24 0Q6 -26 30 0Q6 24 -24 0Z", linear(colour, lit(colour, 0.6)))
    stroke("M-6 -8q4 8 0 16M4 -10q5 10 0 20", BONE, 2.5)
    circle(19, -2, 2.4, INK)


def worm(x, y):
    body = f"M{x} {y}q12 -18 24 0t24 0t20 -6"
    stroke(body, INK, 17, opacity=0.5)
    stroke(body, "#ff9c98", 10)
    stroke(body, "#d86878", 10, stroke_dasharray="1.5 6", stroke_linecap="butt")
    circle(x + 67, y - 8, 1.8, INK)


def root(x, y, angle, length, width):
    end = polar(length, angle, (x, y))
    line(x, y, *end, "#e0b078", width)
    if width > 1.6:
        for turn in (-1, 1):
            root(*end, angle + turn * uniform(10, 40), length * uniform(0.6, 0.85), width * 0.6)


# The places

def surface():
    rect(0, 0, WIDTH, 230, linear("#3c5cb0", "#c884b0", "#ffb068", "#ffd880"))
    glow(100, 0, 700, "#1c2c80", 0.8, 0.4)
    glow(1750, 150, 620, "#ffe080", 0.95, 0.5)
    rays(1750, 130, 600, range(185, 360, 17), "#fff0b0", 0.2)
    circle(1750, 118, 40, "#fffbe0")
    for _ in range(36):
        sparkle(uniform(0, 760), uniform(5, 70), uniform(3, 7))
    path("M470 22a26 26 0 1 0 26 38a24 24 0 0 1 -26 -38Z", BONE)
    for x, y, half_width in [(1250, 66, 130), (2080, 60, 170), (1520, 40, 80)]:
        cloud(x, y, half_width, half_width / 3, "#fff0c0", "#ffb098", "#b870a8")
    for height, colour in [(120, "#9870b0"), (70, "#585c98")]:
        for x in range(-50, 2500, 170):
            peak = (x + uniform(-40, 40), 205 - height * uniform(0.6, 1.2) * min(1, 0.5 + abs(x - 1750) / 700))
            polygon([(x - 170, 210), peak, (x + 170, 210)], colour)
            polygon([(x + 30, 210), peak, (x + 170, 210)], mix(colour, "#ffb890", 0.35))


def meadow():
    for x, size in [(90, 74), (215, 50), (1540, 48), (2010, 56), (2290, 78)]:
        for angle in (45, 90, 135):
            root(x, 208, angle, size * 0.45, size / 9)
        path(f"M{x - 16} 210q10 -20 8 -80h16q-2 60 8 80Z", across("#3c2428", "#a86838"))
        foliage(x, 170 - size * 0.8, size * 1.2, size * 0.85, GREENS if x != 2010 else ["#581c30", RUBY, AMBER, GOLD],
                7)
    for x in (330, 385, 690, 1900, 2130, 2180):
        size = uniform(0.8, 1.25)
        for tier in range(4):
            y, half = 204 - tier * 22 * size, (34 - tier * 6) * size
            polygon([(x - half, y), (x, y - 44 * size), (x + half, y)], across(GREENS[0], GREENS[1], GREENS[2]))
    for x in range(1030, 1190, 16):
        rect(x, 118, 16, 88, shaded("#d84c34", uniform(0, 0.35)))
    rect(1150, 44, 20, 50, IRON)
    polygon([(1014, 124), (1046, 72), (1176, 72), (1206, 124)], "#208088")
    stroke("".join(f"M{1048 + i * 14} 75L{1022 + i * 19.5} 122" for i in range(10)), "#144c60", 2)
    glow(1072, 158, 70, LAMPLIGHT, 0.8)
    rect(1052, 140, 40, 34, LAMPLIGHT, stroke=BONE, stroke_width=3)
    stroke("M1072 140v34m-20 -17h40", WOOD, 3)
    rect(1126, 142, 36, 64, "#1c4c78", stroke=BONE, stroke_width=3)
    for left, right in [(-10, SHAFT_LEFT), (SHAFT_RIGHT, WIDTH)]:
        rect(left, 200, right - left, 16, GREENS[1])
        for x in steps(left, right, 4):
            line(x, 214 + uniform(-4, 6), x + uniform(-6, 6), uniform(190, 204), ramp(GREENS, uniform(0.4, 1)), 3)
            if random() < 0.1:
                circle(x, uniform(186, 198), 4, choice([BONE, ROSE, CITRINE]))
    rails(1210, 1490, 206)
    put(cart, 1400, 194, 0.8, "#e87828", GEMS)
    put(mole, 1302, 196, 0.8, SAPPHIRE, paw=(56, -50))
    path("M510 206q50 -76 110 0Z", linear("#b87848", WOOD))
    with clipped("M500 60H640V176H500Z"):
        put(mole, 562, 218, 0.8, RUBY, None, paw=(24, -56))
    for x in range(532, 604, 12):
        stone(x, 178 + abs(x - 566) / 6, 11, 8, "#a86840")
    for x, y in [(440, 250), (1340, 262)]:
        worm(x, y)
    put(key, 1120, 258, 0.8, angle=18)
    coins(690, 275, 34, 18)
    path("M640 238l22 -6q22 22 4 46l-30 2q-18 -18 4 -42Z", across("#f09858", "#a84828"))
    for x in range(1740, 1850, 32):  # carrots
        stroke(f"M{x} 216l-10 -32m10 32v-38m0 38l10 -32", GREENS[2], 5)
        polygon([(x - 9, 218), (x + 9, 218), (x + uniform(-5, 5), uniform(262, 280))], across(GOLD, "#e85818"))


def home():
    corners = [(60, 520), (52, 410), (130, 330), (420, 308), (700, 330), (830, 380), (830, 520)]
    with chamber(corners, ["#884030", "#e89850"]):
        rect(40, 462, 800, 60, "#287878")
        stroke("".join(f"M{x} 464v58" for x in range(50, 830, 22)), "#184c58", 2)
        line(40, 462, 830, 462, PALE_WOOD, 5)
        stroke("M345 440V290", IRON, 16)
    rect(98, 472, 170, 30, BONE, rx=8)
    ellipse(132, 466, 28, 13, "#ffffff")
    path("M122 462q0 -24 22 -22l12 -16l8 22q10 18 -8 24Z", "#7c7090")
    circle(157, 423, 5.5, "#ff7890")
    stroke("M138 448q4 5 9 0", INK, 2)
    path("M132 440q-26 -12 -30 22q12 -6 20 4Z", RUBY)
    with clipped("M156 504V462Q196 420 236 456L268 468V504Z"):
        for x in range(156, 270, 19):
            for y in range(430, 504, 19):
                rect(x, y, 19, 19, lit(choice(GEMS), 0.25), stroke=BONE, stroke_width=1.5)
    for x1, y1, x2, y2 in [(94, 430, 94, 520), (272, 455, 272, 520), (94, 505, 272, 505)]:
        beam(x1, y1, x2, y2, 10)
    rect(170, 364, 62, 46, "#78c0e8", stroke=GOLD, stroke_width=5)
    path("M173 407l18 -28l14 16l8 -8l16 20Z", GREENS[1])
    rect(312, 440, 86, 70, across("#585478", INK), rx=10)
    stroke("M322 510v9M388 510v9M306 440h98", IRON, 7)
    glow(355, 482, 70, AMBER, 0.7)
    rect(334, 462, 42, 34, linear(RUBY, AMBER, CITRINE), rx=8)
    stroke("M348 462v34M362 462v34", INK, 3)
    path("M362 436q-4 -26 16 -26q14 0 16 12l12 -8l-10 22Z", "#38b8c8", stroke=INK, stroke_width=2)
    for i, x in enumerate(range(424, 520, 23)):
        rect(x, 360 + i % 2 * 7, 17, 28 - i % 2 * 7, GEMS[i * 3 % 8], rx=4)
        rect(x + 1, 356 + i % 2 * 7, 15, 5, BONE)
    beam(414, 392, 540, 392, 6)
    lantern(585, 322, 30)
    put(mole, 462, 520, 0.95, ROSE, None, mug, (48, -46))
    put(mole, 690, 520, 0.72, EMERALD, None, flip=True, paw=(46, -52))
    beam(590, 470, 590, 520, 12)
    path("M530 466H650l5 26H525Z", BONE)
    stroke("M528 485H652", RUBY, 6, stroke_dasharray="8 8", stroke_linecap="butt")
    rect(572, 440, 50, 26, "#d88848", rx=4)
    path("M570 450q0 -14 10 -14h34q10 0 10 14q-9 8 -14 0q-7 8 -13 0q-7 8 -13 0q-7 8 -14 0Z", "#ffd0e0")
    circle(597, 431, 6, RUBY)
    put(barrel, 765, 520, 1)
    stroke("M600 330Q640 396 810 392", BONE, 1.5)
    for x, y, colour in [(660, 375, RUBY), (696, 383, CITRINE), (734, 389, SAPPHIRE)]:  # socks hung up to dry
        stroke(f"M{x} {y + 5}v24l10 6", colour, 12)
        line(x - 4, y + 3, x + 4, y + 3, BONE, 7)
    boards(60, 810, 520)


def ruby_gallery():
    with chamber([(930, 540), (930, 345), (1300, 330), (1600, 322), (1730, 370), (1760, 460), (1730, 540)],
                 ["#48203c", "#a84c38"]):
        for x, y, size, angle in [(1745, 500, 120, -62), (1690, 345, 84, -150), (1650, 545, 70, -10)]:
            cluster(x, y, size, RUBY, angle)
        cluster(1035, 535, 72, AMBER)
    timbering([975, 1270, 1540], 350, 540)
    for x in (1110, 1410):
        lantern(x, 360, 10)
    rails(950, 1530, 540)
    put(cart, 1150, 528, 1, "#20a0a8", [RUBY, RUBY, ROSE])
    put(mole, 1316, 530, 1, AMBER, tool=jewel, paw=(46, -28))
    put(cart, 1455, 528, 0.85, "#e8a020", [RUBY, AMBER])
    put(mole, 1585, 540, 1.1, SAPPHIRE, tool=pickaxe, paw=(54, -42))


def dig():
    put(dinosaur, 2095, 440, 0.98)
    corners = [(1800, 690), (1795, 570), (1850, 522), (1950, 524), (1985, 580), (1975, 640), (1870, 640), (1870, 690)]
    with chamber(corners, ["#48203c", "#c87040"]):
        glow(1880, 580, 110, LAMPLIGHT, 0.8)
    put(mole, 1900, 640, 0.9, "#d8c088", BONE, brush, (58, -52))
    boards(1856, 1975, 640)
    ladder(1832, 610, 884)


def grotto():
    with chamber([(50, 890), (36, 760), (110, 650), (330, 612), (560, 630), (720, 690), (830, 720), (830, 890)],
                 ["#102c50", "#148080"]):
        for x in range(90, 760, 34):
            dripstone(x + uniform(-9, 9), 606 + abs(x - 380) ** 2 / 2000, uniform(40, 90), "#3c8898")
        for x in range(120, 720, 26):  # glow-worm threads
            y = uniform(690, 770)
            line(x, 610, x, y, "#b8fff0", 2.5, stroke_dasharray="0.1 9", opacity=0.7)
            glow(x, y, 13, "#d8ffa0")
        for x, scale, colour in [(250, 2.2, ROSE), (125, 1.6, AQUA), (410, 1.5, AMBER), (700, 1.45, AMETHYST),
                                 (325, 0.95, "#a8e838"), (185, 0.8, CITRINE), (770, 0.8, RUBY), (70, 0.7, RUBY)]:
            put(mushroom, x, 892, scale, colour)
    put(mole, 560, 888, 1.05, RUBY, tool=lambda: put(mushroom, 0, 6, 0.5, AQUA, angle=35), paw=(46, -36), flip=True)
    for x in range(60, 800, 36):
        foliage(x, 892, 26, 9, ["#0c4048", "#188860", "#88e070"], 4)
        if random() < 0.5 and not 500 < x < 610:
            put(mushroom, x + 9, 890, uniform(0.25, 0.42), choice(GEMS), False)


def workshop():
    chamber([(215, 1210), (205, 1070), (260, 1000), (560, 984), (830, 1004), (830, 1210)], ["#5c2838", "#d08040"])
    timbering([245, 785], 1014, 1210)
    for y, first in [(1085, 0), (1140, 4)]:
        beam(268, y, 420, y, 6)
        for i in range(4):
            put(brilliant, 288 + i * 38, y - 4, 0.55, GEMS[first + i])
    for x, colour in [(298, EMERALD), (372, AMETHYST)]:
        hoard(x, 1178, 22, 20, 8, [colour])
        rect(x - 31, 1180, 62, 30, linear(PALE_WOOD, WOOD), stroke=INK, stroke_width=2)
    lantern(590, 1024, 6)
    with placed(482, 1062, 1, -4):  # a map to the next find
        rect(-42, -28, 84, 56, "#f0d8a0", stroke=WOOD, stroke_width=2)
        path(blob(-4, 0, 30, 17, 0.3), "#b8c878")
        stroke("M-28 12q12 -26 24 -10t22 -10", RUBY, 2.5, stroke_dasharray="2 6")
        gem(26, -12, 7, SAPPHIRE)
    put(mole, 456, 1210, 1.05, EMERALD, None, jewel, (52, -32))
    stroke("M536 1210L565 1150L594 1210", IRON, 9)
    circle(565, 1148, 38, radial("#d8d0d8", "#8888a8"), stroke=IRON, stroke_width=3)
    wheel(565, 1148, 13, GOLD)
    for angle in range(-130, -40, 13):
        line(*polar(14, angle, (532, 1136)), *polar(uniform(26, 50), angle, (532, 1136)), "#fff8b0", 2)
    for x1, y1, x2, y2 in [(640, 1160, 640, 1210), (746, 1160, 746, 1210), (622, 1158, 764, 1158)]:
        beam(x1, y1, x2, y2, 10)
    stroke("M694 1150V1078M658 1074L730 1086M680 1151h28", GOLD, 4)
    for x, y, colour in [(658, 1074, CITRINE), (730, 1086, RUBY)]:
        stroke(f"M{x - 19} {y + 46}L{x} {y}l19 46", GOLD, 1.5)
        gem(x, y + 38, 11 if x < 700 else 14, colour)
        path(f"M{x - 22} {y + 46}q22 18 44 0Z", GOLD)
    boards(215, 810, 1210)


def vault():
    corners = [(50, 1545), (44, 1400), (120, 1310), (450, 1290), (740, 1316), (830, 1380), (830, 1545)]
    with chamber(corners, ["#281850", "#6840a0"]):
        for y in range(1290, 1545, 26):
            for x in range(20 + y // 26 % 2 * 26, 830, 52):
                rect(x, y, 49, 23, lit("#6840a0", uniform(0, 0.3)), rx=4, opacity=0.4)
    put(treasure_door, 170, 1545, 1.05, "#d83040", AQUA)
    put(treasure_door, 560, 1545, 1.15, "#18a090", RUBY)
    lantern(365, 1296, 40)
    coins(345, 1545, 110, 62)
    put(chest, 365, 1515, 0.95)
    coins(300, 1547, 60, 22)
    put(mole, 725, 1545, 1.1, AMETHYST, tool=key, paw=(46, -54), flip=True)
    boards(50, 810, 1545)


def crag(corners, colour):
    outline = straight(roughened(corners)) + "Z"
    (left, right), (top, bottom) = ((min(values), max(values)) for values in zip(*corners))
    path(outline, shaded(colour, 0.6))
    with clipped(outline):
        for y in steps(top, bottom + 20, 34):
            for x in steps(left, right + 20, 42):
                stone(x + uniform(-18, 18), y + uniform(-12, 12), uniform(22, 44), uniform(18, 36),
                      shaded(colour, uniform(0, 0.4)))


def waterfall():
    """Pours from a cleft in the back wall, over a ledge and into the lake."""
    crag([(1900, 660), (2070, 660), (2085, 1060), (2130, LAKE), (1840, LAKE), (1880, 1060)], "#3c4890")
    path("M1935 790Q1935 726 1985 722Q2035 726 2035 790Z", INK)
    for left, right, top, bottom in [(1945, 2025, 775, 1090), (1905, 2055, 1080, LAKE + 6)]:
        glow((left + right) / 2, (top + bottom) / 2, 150, AQUA, 0.5, 1.8)
        for x in steps(left - 30, right + 50, 34) if top > 1000 else ():
            stone(x, top + 14, 36, 28, "#4868a8")
        path(f"M{left + 10} {top}H{right - 10}q16 10 20 {bottom - top}"
             f"H{left - 10}Q{left - 6} {top + 10} {left + 10} {top}Z",
             linear("#38b0e0", "#88e8f8", "#d8ffff"))
        for _ in range(60):
            x, y = uniform(left + 4, right - 4), uniform(top + 4, bottom - 60)
            line(x, y, x, y + uniform(20, 70), choice(["#ffffff", "#ffffff", "#2090d0"]), uniform(2, 5), opacity=0.6)
        for _ in range(70):
            circle(gauss((left + right) / 2, (right - left) / 2.8), bottom - abs(gauss(0, 12)), uniform(3, 13),
                   choice(["#ffffff", "#c0f4ff"]), opacity=0.8)


def lake():
    rect(1000, LAKE, 1400, 260, linear("#38d8d8", "#1888b8", "#143c88"))
    for x, colour in [(1640, AMETHYST), (1480, ROSE), (1790, SAPPHIRE), (1980, "#ffffff"), (2240, EMERALD),
                      (1180, LAMPLIGHT)]:
        glow(x, LAKE + 30, 100, colour, 0.6, 1.5)
        for _ in range(34):
            sliver(gauss(x, 36), LAKE + 4 + abs(gauss(0, 55)), uniform(12, 40), 6, mix(colour, "#ffffff", 0.4),
                   opacity=0.7)
    for _ in range(170):
        sliver(uniform(1040, WIDTH), uniform(LAKE, 1580), uniform(16, 50), 5, choice(["#b0fff8", "#104888"]),
               opacity=0.4)
    for x in range(1100, 2400, 40):
        y = 1580 - (abs(x - 1720) / 620) ** 3 * 70
        for _ in range(2):
            stroke(f"M{x + randint(-16, 16)} {y:.0f}q-16 -22 0 -40t0 {-randint(10, 44)}", choice([EMERALD, "#108878"]),
                   5)
        stone(x, y, 30, 20, choice(["#485898", "#386888"]))
    for x, colour in [(1330, CITRINE), (1850, ROSE), (2130, AMBER)]:
        cluster(x, 1560, 70, colour)
    for x, y, colour in [(1430, 1500, AMBER), (1590, 1455, CITRINE), (1690, 1500, ROSE), (2010, 1480, CITRINE),
                         (2230, 1440, RUBY), (1200, 1450, ROSE)]:
        put(fish, x, y, uniform(0.8, 1.15), colour, flip=x > 1600, angle=uniform(-14, 14))


def boat():
    stroke("M84 -30V-112q0 -16 22 -12", WOOD, 5)
    put(mole, -36, -4, 0.9, AMBER)
    hoard(42, -40, 28, 26, 10, [AMETHYST, ROSE, AQUA])
    path("M-104 -46Q0 -24 112 -50Q92 6 60 8H-66Q-96 -4 -104 -46Z", linear("#f86040", "#881c38"), stroke=INK,
         stroke_width=2)
    stroke("M-102 -45Q0 -24 110 -49", GOLD, 6)
    stroke("M-92 -20Q0 -4 96 -22", INK, 1.5, opacity=0.5)
    beam(2, -52, -58, 28, 5, PALE_WOOD)
    line(-48, 14, -66, 38, PALE_WOOD, 13)
    lantern(106, -124, 8, 130)
    sliver(0, 12, 120, 9, "#d8ffff", opacity=0.7)


def trestle():
    """A timber arch carries the rails over the lake, to a locked door."""
    left, right, deck = 1090, 2190, 905
    arch = [(lerp(left, right, i / 14), deck + 42 + 150 * (abs(i - 7) / 7) ** 2.2) for i in range(15)]
    for i, ((x1, y1), (x2, y2)) in enumerate(zip(arch, arch[1:])):
        beam(*((x1, deck, x2, y2) if i < 7 else (x1, y1, x2, deck)), 7)
        beam(x1, deck, x1, y1, 10)
    for a, b in zip(arch, arch[1:]):
        beam(*a, *b, 15)
    beam(950, deck, right + 10, deck, 18)
    rails(950, right, deck - 8)
    for x, colour, load in [(1330, "#e8a020", [EMERALD]), (1462, "#d84040", [SAPPHIRE, AQUA]),
                            (1594, "#38a058", [CITRINE, AMBER])]:
        line(x + 40, deck - 50, x + 95, deck - 50, INK, 5)
        put(cart, x, deck - 20, 0.92, colour, load)
    put(mole, 1722, deck - 56, 0.95, RUBY, paw=(40, -50))
    put(cart, 1726, deck - 20, 0.92, SAPPHIRE, None)
    for x in (1247, 2033):
        lantern(x, deck + 110, 26, 130)


def cavern():
    corners = [(930, 905), (930, 730), (1100, 716), (1230, 640), (1500, 612), (1720, 660), (1980, 690), (2200, 630),
               (2350, 690), (2376, 900), (2366, 1400), (2300, 1530), (2000, 1578), (1400, 1574), (1130, 1520),
               (1060, 1322), (930, 1322), (930, 1160), (1060, 1150), (1100, 1060), (1070, 905)]
    with chamber(corners, ["#1c1450", "#342884", "#285ca8", "#28a0b8"]):
        for x in range(1130, 2380, 62):
            dripstone(x + uniform(-20, 20), LAKE, -uniform(120, 360), choice(["#3c50a8", "#3068b0", "#4c48a0"]))
        for x in range(1130, 2360, 38):
            dripstone(x + uniform(-12, 12), 620, uniform(90, 190), choice(["#6048a8", "#4c48a0", "#8858a8"]))
        for _ in range(90):
            x, y, colour = uniform(1100, 2360), uniform(680, 1250), choice(GEMS)
            glow(x, y, 16, colour)
            sparkle(x, y, uniform(3, 7))
        for x, y, size, colour, angle in [(1190, 660, 110, CITRINE, 155), (1400, 622, 80, ROSE, 170),
                                          (1590, 625, 120, AQUA, 186), (2130, 640, 90, EMERALD, 170)]:
            cluster(x, y, size, colour, angle)
        lake()
        crag([(2200, 905), (2400, 905), (2400, LAKE), (2230, LAKE), (2215, 1170), (2175, 1090)], "#7c5068")
        waterfall()
        for x, size, colour in [(1790, 220, SAPPHIRE), (1495, 200, ROSE), (1640, 375, AMETHYST), (1730, 110, AQUA),
                                (1555, 95, CITRINE)]:
            cluster(x, LAKE - 6, size, colour)
        for x in range(1450, 1850, 36):
            stone(x, LAKE + uniform(-4, 10), uniform(26, 42), uniform(16, 28), choice(["#584890", "#443878"]))
        cluster(2290, LAKE + 10, 200, EMERALD, -14)
        cluster(2170, LAKE + 10, 90, AMBER)
        for x in range(2120, 2400, 38):
            stone(x, LAKE + 16, 32, 18, "#386888")
    put(treasure_door, 2272, 905, 1, "#e88020", EMERALD)
    trestle()
    timbering([975, 1090], 742, 897)
    lantern(1032, 752, 22, 150)
    for x in (1090, 1160, 1230):
        beam(x, 1305, x, 1385, 13)
    boards(950, 1250, 1312)
    lantern(1010, 1156, 16, 170)
    put(barrel, 1000, 1312, 0.9)
    put(barrel, 1055, 1312, 0.7)
    put(mole, 1140, 1312, 0.95, EMERALD, RUBY, paw=(40, -44))
    stroke("M1170 1278Q1200 1190 1262 1176", PALE_WOOD, 4)
    stroke("M1262 1176V1440q0 10 -9 6", BONE, 1.5)
    put(boat, 1420, 1412, 1, flip=True)
    for x, y, scale in [(1290, 730, 0.6), (1400, 1075, 0.9), (1790, 1030, 0.7), (2130, 790, 0.7)]:
        put(bat, x, y, scale, angle=uniform(-25, 25))


def lift(floor, colour):
    middle, top = (SHAFT_LEFT + SHAFT_RIGHT) / 2, floor - 140
    stroke(f"M{middle - 52} {top}L{middle} {top - 34}L{middle + 52} {top}", STEEL, 4)
    circle(middle, top - 34, 7, GOLD)
    rect(middle - 54, top, 108, 140, "none", stroke=colour, stroke_width=7)
    stroke(f"M{middle - 54} {floor - 36}h108" + "".join(f"M{middle + x} {floor - 36}l18 36m0 -36l-18 36"
                                                        for x in range(-54, 54, 18)), colour, 3)
    for y in (top - 6, floor - 2):
        rect(middle - 61, y, 122, 12, linear(lit(colour, 0.4), shaded(colour, 0.3)), rx=3)


def shaft():
    middle = (SHAFT_LEFT + SHAFT_RIGHT) / 2
    rect(SHAFT_LEFT, 204, SHAFT_RIGHT - SHAFT_LEFT, 1400, across(INK, "#583048", INK))
    for y in range(210, HEIGHT, 112):
        beam(SHAFT_LEFT, y, SHAFT_RIGHT, y + 112, 8, "#58302c")
        beam(SHAFT_RIGHT, y, SHAFT_LEFT, y + 112, 8, "#58302c")
        beam(SHAFT_LEFT, y, SHAFT_RIGHT, y, 10, WOOD)
    for x, side in [(SHAFT_LEFT, -1), (SHAFT_RIGHT, 1)]:
        beam(x, 204, x, HEIGHT, 15)
        beam(x + side * 30, 208, middle + side * 14, 62, 13)
    beam(812, 140, 948, 140, 10)
    stroke(f"M{middle} 60V526M{middle} 712V1266M{middle + 16} 18L1046 96", STEEL, 3.5)
    wheel(middle, 62, 48, "#f04838", 10)
    for floor in (700, 1440):
        glow(middle, floor - 80, 170, LAMPLIGHT, 0.75)
    put(mole, middle - 6, 700, 0.95, AQUA, paw=(36, -42))
    lift(700, "#f04838")
    hoard(middle, 1428, 44, 84, 13)
    lift(1440, "#f0b030")
    for y in (322, 882):
        lantern(middle + 36, y, 32, 120)
    line(middle - 36, 1106, middle - 36, 1160, BONE, 1.5)  # a canary keeps watch
    glow(middle - 36, 1190, 70, LAMPLIGHT, 0.7)
    with placed(middle - 36, 1160):
        path("M-18 44L-6 30Q-2 16 8 20l8 4l-6 3Q10 44 -18 44Z", CITRINE)
        circle(5, 24, 1.5, INK)
        stroke("M-22 54V22a22 22 0 0 1 44 0V54ZM-9 54Q-14 10 0 0Q14 10 9 54M-22 45h44", PALE_WOOD, 2)


def finds():
    vein([(965, 640), (1270, 580)], EMERALD)
    vein([(0, 590), (290, 565)], SAPPHIRE)
    vein([(0, 1262), (330, 1254)], CITRINE)
    vein([(540, 1252), (800, 1280)], AQUA)
    vein([(470, 938), (790, 948)], RUBY)
    put(ammonite, 110, 1010, 1.25, AMBER)
    put(ammonite, 1020, 1420, 0.8, ROSE, angle=120)
    put(ammonite, 2320, 590, 0.62, CITRINE, angle=200)
    put(ammonite, 1690, 595, 0.6, AQUA, angle=60)
    put(fossil_fish, 330, 942, 0.85, angle=-3)
    put(fossil_fern, 690, 596, 0.95, angle=14)
    put(trilobite, 1018, 985, 0.95, angle=25)
    geode(105, 1155, 56, AQUA)
    geode(1020, 1095, 36, RUBY)
    geode(1040, 1540, 52, AMBER)
    geode(2365, 1565, 44, ROSE)


def main():
    seed(5)
    surface()
    strata()
    finds()
    for place in (home, ruby_gallery, grotto, workshop, vault, cavern, dig, meadow, shaft):
        place()
    finish()


if __name__ == "__main__":
    main()
