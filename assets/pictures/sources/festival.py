"""A lantern and fireworks festival in a river town at night."""

from functools import cache
from math import atan2, cos, degrees, pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, clipped, cloud, element, ellipse, finish, foliage, glow, group, lerp, line,
    linear, lit, mix, path, placed, polar, polygon, radial, ramp, rect, shaded, sliver, smooth, steps, straight, stroke,
    wobble,
)

HORIZON, QUAY, WATERLINE = 1030, 1050, 1120
BRIDGE_LEFT, BRIDGE_RIGHT = 570, 1830
PAPER = ["#f0342c", "#ff9a20", "#f0342c", "#ff5c9c", "#ffc830", "#22bca8", "#f05a24", "#4c8cf0", "#a860e8"]
ROBES = ["#e8383c", "#ffc23c", "#fff0dc", "#1cb0b0", "#3c68d8", "#f872a8", "#68b850", "#9458d0", "#f8802c"]
TILES = ["#17807c", "#2c52a0", "#b8402c", "#256a58", "#5a448c", "#c8782c", "#1c6898"]
WALLS = ["#c83434", "#e8a868", "#8c3440", "#d8683c", "#e8c8a0", "#2c6c78"]
SKINS = ["#f8c898", "#e8a878", "#c88458", "#9a5c40"]
BLOSSOM = ["#5c1c64", "#c0387c", "#f880ac", "#ffdcdc"]
PINE = ["#0c2038", "#12484c", "#2c8060", "#a8c860"]
MAPLE = ["#481438", "#b02830", "#f06828", "#ffc850"]
GOLD, LAMPLIGHT, INK, LACQUER = "#ffc844", "#ffd977", "#1e1230", "#d02c28"
# (x, y, radius, outer colour, inner colour, kind)
FIREWORKS = [(1215, 265, 275, "#ff4878", "#ffd860", "peony"), (790, 300, 205, "#30e0d0", "#d8ff80", "palm"),
             (1660, 330, 215, "#ffb838", "#fff0b0", "willow"), (950, 70, 135, "#ff9030", "#ffe070", "stars"),
             (1520, 70, 150, "#58a8ff", "#d0f4ff", "peony"), (2320, 400, 135, "#70f060", "#fff880", "peony"),
             (1000, 505, 105, "#b878ff", "#ffb8f0", "stars"), (1420, 510, 90, "#48d8ff", "#ffffff", "palm"),
             (545, 400, 115, "#ff6038", "#ffe070", "peony"), (1860, 175, 115, "#f060f0", "#ffd0f0", "palm"),
             (640, 90, 100, "#78a0ff", "#ffffff", "stars"), (1830, 530, 70, "#ff5878", "#ffe0c0", "stars")]


# Lanterns and people

@cache
def paper(colour):
    return radial("#fffbd8", lit(colour, 0.5), colour, shaded(colour, 0.22), centre=(0.5, 0.55), radius=0.62)


@cache
def halo(colour):
    return radial(*[(lit(colour, 0.25), share) for share in (0.8, 0.42, 0.14, 0)])


def lantern(x, y, radius, colour, shape=None):
    """A paper lantern hanging from (x, y)."""
    wide, tall = shape or choice([(20, 17), (20, 17), (14, 22), (18, 19)])
    with placed(x, y, radius / 20):
        middle = tall + 6
        circle(0, middle, 50, halo(colour))
        line(0, 0, 0, 2 * tall + 14, GOLD, 1.2)
        rect(-7, 3, 14, 2 * tall + 6, "#6a2428", rx=2)
        ellipse(0, middle, wide, tall, paper(colour))
        if radius > 11:
            for rib in (0.3, 0.7):
                ellipse(0, middle, wide * rib, tall, "none", stroke=shaded(colour, 0.2), stroke_width=0.6, opacity=0.7)
            stroke(f"M-6 6.5h12M-6 {2 * tall + 5.5}h12", GOLD, 2)
            stroke("".join(f"M0 {2 * tall + 13}l{fan} 13" for fan in (-3, -1, 1, 3)), colour, 1.3)
        if radius > 28:  # a painted flower
            for angle in range(0, 360, choice([45, 60, 72])):
                ellipse(*polar(6, angle, (0, middle)), 4, 2, shaded(colour, 0.15), angle, opacity=0.8)


def lantern_string(start, end, sag, count, radius, colours=PAPER):
    points = [(lerp(start[0], end[0], i / count), lerp(start[1], end[1], i / count) + sag * sin(pi * i / count))
              for i in range(count + 1)]
    stroke(smooth(points), "#c88848" if radius > 20 else INK, 1 + radius / 14)
    first = randint(0, 9)
    for i, (x, y) in enumerate(points[1:-1]):
        lantern(x, y, radius * uniform(0.88, 1.12), colours[(first + i) % len(colours)])


def sparkler(x, y):
    circle(x, y, 24, halo(GOLD))
    stroke("".join(straight([polar(3, a, (x, y)), polar(uniform(7, 17), a, (x, y))]) for a in range(0, 360, 24)),
           "#fffbe0", 0.9)


def person(x, y, scale, holds=None, flip=None, robe=None):
    """A robed figure, 100 tall at scale 1, facing right."""
    robe, skin, hair = robe or choice(ROBES), choice(SKINS), choice([INK, INK, "#40202c", "#40202c", "#c8c0d0"])
    holds = holds or choice(["lantern", "fan", "wave", "nothing", "nothing", "nothing"])
    sash = choice([colour for colour in ROBES if colour != robe])
    with placed(x, y, scale, flip=random() < 0.5 if flip is None else flip):
        stroke("M-7 -2h4M5 -2h6", INK, 4)
        path("M-11 -73Q0 -81 11 -73L11 -48L16 -4Q0 -1 -16 -4L-11 -48Z", robe)
        path("M-11 -73L-4 -76L-4 -3L-16 -4L-11 -48Z", INK, opacity=0.25)
        for _ in range(10 if scale > 0.8 else 0):
            circle(uniform(-10, 11), uniform(-42, -8), uniform(1, 2.2), lit(robe, 0.7))
        stroke("M-4 -77L4 -62L8 -76", "#fff0dc", 2)
        rect(-12, -55, 24, 9, sash, rx=2)
        hand = {"nothing": (17, -56), "wave": (22, -94), "drum": (27, -68), "pole": (14, -88)}.get(holds, (25, -70))
        if holds == "lantern":
            line(*hand, 42, -104, "#e8b070", 1.5)
            lantern(42, -104, 9, choice(PAPER))
        elif holds == "drum":
            line(*hand, 36, -94, "#ffe0a0", 3)
        elif holds == "fan":
            path("M25 -70L17 -89Q33 -97 44 -79Z", sash, stroke="#fff0dc", stroke_width=1)
        elif holds == "sparkler":
            line(*hand, 44, -88, "#fff0dc", 1)
            sparkler(44, -88)
        elif holds == "parasol":
            with placed(*hand, 1, -22):
                line(0, 4, 0, -52, "#e8b070", 1.6)
                path("M-38 -32Q0 -68 38 -32Q0 -38 -38 -32Z", paper(sash))
                stroke("".join(f"M0 -50L{rib} -34" for rib in range(-30, 31, 10)), shaded(sash, 0.3), 0.7)
        stroke("M-7 -71Q-16 -60 -11 -49", shaded(robe, 0.3), 8)
        stroke(f"M6 -71Q15 -62 {hand[0] - 2} {hand[1] + 3}", lit(robe, 0.18), 8)
        circle(*hand, 3.4, skin)
        circle(-1, -88, 11, hair)
        ellipse(3, -85, 8.2, 8.6, skin)
        path("M-9 -84Q-6 -101 11 -91Q0 -92 -3 -83Z", hair)
        if scale > 0.8:
            stroke("M3 -86v1M8.5 -86v1M4.5 -81q2 1.4 3.6 -.3", INK, 1.2)
        style = random()
        if style < 0.45:
            circle(-8, -98, 5.5, hair)
            circle(-3, -97, 2.8, sash)
        elif style < 0.6 and holds != "parasol":
            path("M-19 -91L0 -105L21 -91Q0 -88 -19 -91Z", "#e8b868")


def crowd(left, right, y, scale, gap):
    for x in steps(left, right, gap):
        person(x + uniform(-0.35, 0.35) * gap, y + uniform(-3, 3), scale * choice([0.7, 0.92, 1, 1, 1.06]))


# The sky

def twinkle(x, y, size, colour):
    path(f"M{x - size:.1f} {y:.1f}Q{x:.1f} {y:.1f} {x:.1f} {y - size:.1f}Q{x:.1f} {y:.1f} {x + size:.1f} {y:.1f}"
         f"Q{x:.1f} {y:.1f} {x:.1f} {y + size:.1f}Q{x:.1f} {y:.1f} {x - size:.1f} {y:.1f}", colour)


def spark(angle, start, end, droop, width, colour):
    """A trail that thickens toward its burning tip, which is returned."""
    left, right = [], []
    for t in (0, 0.25, 0.5, 0.75, 0.93, 1):
        x, y = polar(lerp(start, end, t), angle)
        y += droop * t * t
        half = width * (t ** 1.5 if t < 1 else 0.1)
        left.append(polar(half, angle - 90, (x, y)))
        right.append(polar(half, angle + 90, (x, y)))
    polygon(left + right[::-1], colour)
    return x, y


def firework(x, y, radius, outer, inner, kind):
    with placed(x, y):
        glow(0, 0, radius * 1.25, outer, 0.9)
        glow(0, 0, radius * 0.5, inner)
        if kind == "peony":
            for reach, count, colour in [(1, 46, outer), (0.8, 38, lit(outer, 0.35)), (0.56, 30, inner),
                                         (0.32, 20, "#fffbe8")]:
                for angle in steps(uniform(0, 9), 360, 360 / count):
                    far = radius * reach * uniform(0.9, 1.03)
                    tip = spark(angle + uniform(-2, 2), far * 0.25, far, far * 0.07, 1.4 + radius / 75, colour)
                    circle(*tip, 1.5 + radius / 130, lit(colour, 0.75))
        elif kind == "palm":
            for angle in steps(0, 360, 360 / 17):
                far = radius * uniform(0.82, 1.02)
                for fan, reach, colour in [(-5, 0.8, outer), (5, 0.84, outer), (0, 1, lit(outer, 0.4)),
                                           (10, 0.5, inner)]:
                    tip = spark(angle + fan, 8, far * reach, far * 0.2 * reach, 1 + radius * reach / 50, colour)
                    twinkle(*tip, 4 + radius / 30, inner)
        elif kind == "willow":
            for _ in range(170):
                u, v = polar(radius * uniform(0.35, 1), uniform(0, 360))
                fall, colour = radius * uniform(0.2, 0.42), mix(outer, inner, random())
                trail = f"M0 0Q{u * 0.85:.0f} {v * 0.85 - 30:.0f} {u:.0f} {v * 0.85 + fall:.0f}"
                stroke(trail, colour, uniform(1.2, 3.2), opacity=0.9)
                for drop in (9, 20, 33):
                    circle(u + uniform(-2, 2), v * 0.85 + fall + drop, 3.4 - drop / 16, colour)
        else:
            for angle in steps(0, 360, 15):
                far = radius * (1 if angle % 30 else 0.72)
                for t in steps(0.2, 0.92, 0.11):
                    circle(*polar(far * t, angle), 0.8 + t * radius / 36, mix(inner, outer, t * 1.2))
                twinkle(*polar(far, angle), radius / 8, lit(outer, 0.5))
        for _ in range(int(radius / 2.5)):
            circle(*polar(radius * uniform(0.4, 1.2), uniform(0, 360)), uniform(1, 2.4), choice([outer, inner]))
        twinkle(0, 0, radius * 0.2, "#ffffff")


def sky_lantern(x, y, size):
    with placed(x, y, size / 20, uniform(-14, 14)):
        circle(0, 0, 44, halo("#ff9a30"))
        path("M-10 18L-16 -10Q0 -28 16 -10L10 18Z", paper("#ff8428"))
        ellipse(0, 18, 10, 3, "#fffbe0")


def sky():
    rect(0, 0, WIDTH, HORIZON + 5, linear("#121850", "#232878", "#44308c", "#7c3890", "#c04c80"))
    for x, y, radius, colour, *_ in FIREWORKS:
        glow(x, y, radius * 1.9, colour, 0.42)
    for _ in range(330):
        circle(uniform(0, WIDTH), uniform(0, 650), uniform(0.8, 2.2), "#e8e4ff", opacity=uniform(0.4, 1))
    glow(250, 330, 300, "#80c8ff", 0.75)
    circle(250, 330, 92, radial("#fffdf0", "#fff4d0", "#f0d8a8", centre=(0.4, 0.4), radius=0.65))
    for u, v, size in [(-30, -25, 24), (28, 12, 18), (-12, 42, 13), (40, -38, 11), (-55, 20, 9)]:
        path(blob(250 + u, 330 + v, size, size * 0.85), "#d8c0a0", opacity=0.45)
    for x, y, half_width, rim in [(130, 425, 210, "#b8d8ff"), (720, 590, 240, "#60d8d8"), (1260, 610, 220, "#ff98a8"),
                                  (1720, 610, 200, "#ffc070"), (2330, 650, 200, "#a0e890")]:
        cloud(x, y, half_width, 70, rim, mix(rim, "#48348c", 0.68), "#3c2c80", (0, -6))
    for x, y, radius, _, inner, _ in FIREWORKS:
        stroke(f"M{lerp(x, 1200, 0.3):.0f} 850Q{x} {y + 280} {x} {y}", inner, 2.4, stroke_dasharray="1 9", opacity=0.7)
    for burst in FIREWORKS:
        firework(*burst)
    for x, y, size in [(1905, 700, 8), (1880, 630, 9), (1925, 585, 10), (1915, 480, 12), (1950, 410, 13),
                       (1900, 355, 14), (1985, 300, 15), (2150, 290, 16), (2215, 235, 17), (2205, 570, 11),
                       (2270, 610, 9), (2360, 575, 10), (400, 480, 12), (455, 540, 10), (520, 590, 9), (490, 650, 8),
                       (570, 690, 7), (620, 640, 8), (385, 370, 14), (70, 350, 14), (560, 215, 15), (320, 205, 13)]:
        sky_lantern(x, y, size)


# The town

def roof(x, y, half, height, colour, ridge=0.55):
    """Tiles sweeping down to upturned eaves, lit from beneath."""
    top, lift = half * ridge, height * 0.36
    hem = f"Q{half * 0.86:.1f} 2 {half * 0.55:.1f} 2H{-half * 0.55:.1f}Q{-half * 0.86:.1f} 2 {-half:.1f} {-lift:.1f}"
    outline = (f"M{-half:.1f} {-lift:.1f}Q{-top * 1.1:.1f} {-lift * 0.7:.1f} {-top:.1f} {-height:.1f}H{top:.1f}"
               f"Q{top * 1.1:.1f} {-lift * 0.7:.1f} {half:.1f} {-lift:.1f}{hem}Z")
    with placed(x, y):
        polygon([(-half * 0.88, -5), (half * 0.88, -5), (half * 0.68, 14), (-half * 0.68, 14)], "#5c1c2c")
        stroke(f"M{-half * 0.68:.0f} 8H{half * 0.7:.0f}", "#f89838", 6, stroke_dasharray="5 7", stroke_linecap="butt")
        path(outline, linear(shaded(colour, 0.5), colour, lit(colour, 0.3)))
        with clipped(outline):
            ribs = (f"M{t * top:.1f} {-height:.0f}Q{t * top * 1.1:.1f} {-lift:.0f} {t * half * 0.92:.1f} 3"
                    for t in steps(-1.2, 1.2, 11 / half))
            stroke("".join(ribs), shaded(colour, 0.6), 2.2, opacity=0.75)
        stroke(f"M{half:.1f} {-lift:.1f}{hem}", mix(colour, GOLD, 0.8), 3.5)
        stroke(f"M{-top - 7:.0f} {-height - 9:.0f}q2 9 12 9H{top - 5:.0f}q10 0 12 -9", lit(colour, 0.35), 5)


def storey(x, base, half, height, wall, footing=0):
    """A row of paper screens between posts, some with people behind them."""
    rect(x - half, base - height, 2 * half, height + footing, linear(lit(wall, 0.1), wall, shaded(wall, 0.6)))
    bays, rounding = max(2, round(half / 23)), choice([1, 1, 16])
    bay = (2 * half - 10) / bays
    for i in range(bays):
        left, top = x - half + 10 + i * bay, base - height + 20
        wide, tall = bay - 10, height - 30
        light = paper(choice(["#ffb038", "#ffc850", "#ff9038"])) if random() < 0.86 else "#3c3070"
        rect(left, top, wide, tall, light, rx=rounding, stroke="#5c1c2c", stroke_width=2)
        if random() < 0.25:
            circle(left + wide / 2, top + tall - 22, 5, "#6a2c38")
            rect(left + wide / 2 - 8, top + tall - 17, 16, 17, "#6a2c38", rx=6)
        else:
            stroke(f"M{left + wide / 3:.0f} {top:.0f}v{tall:.0f}m{wide / 3:.0f} 0v{-tall:.0f}"
                   f"M{left + 1:.0f} {top + tall / 3:.0f}h{wide - 2:.0f}", "#a84c28", 1.3)
    if random() < 0.6:
        bars = "".join(f"M{bar:.0f} {base - 16:.0f}v14" for bar in steps(x - half - 6, x + half + 7, 9))
        stroke(f"M{x - half - 8:.0f} {base - 16:.0f}h{2 * half + 16:.0f}m0 14h{-2 * half - 16:.0f}{bars}", "#e84830",
               2.6)


def house(x, base, half, storeys, tiles, wall, height=66, taper=0.8):
    """Each storey stands on the roof of the one below."""
    for level in range(storeys):
        storey(x, base, half, height, wall, 0 if level else 40)
        pitch = 46 if level == storeys - 1 else 30
        roof(x, base - height, half + 34, pitch, tiles, 0.5 if level == storeys - 1 else half * taper / (half + 30))
        for side in (-1, 1):
            lantern(x + side * (half + 22), base - height, 6 + height / 18, choice(PAPER[:5]))
        base, half = base - height - pitch, half * taper
    return base


def pagoda(x, base):
    glow(x, base - 300, 430, "#ff8838", 0.55)
    top = house(x, base, 122, 5, "#14887c", LACQUER, 80, 0.85)
    line(x, top, x, top - 105, GOLD, 5)
    for i in range(6):
        ellipse(x, top - 14 - i * 12, 19 - i * 2.3, 4, across("#b86820", "#fff0a0", GOLD))
    circle(x, top - 108, 26, halo(GOLD))
    circle(x, top - 108, 8, "#fff0a0")


def tree(x, y, size, colours):
    stroke(f"M{x:.0f} {y + size * 1.5:.0f}q-8 {-size:.0f} 4 {-size * 1.5:.0f}", "#3c1c2c", size / 6)
    for u, v, share in [(0, -0.4, 0.62), (-0.55, 0.05, 0.58), (0.55, 0.1, 0.56), (0, 0.25, 0.5)]:
        foliage(x + u * size, y + v * size, size * share, size * share * 0.68, colours, 3 + size / 40)


def far_bank():
    """Blue hills and a distant quarter, which set off the dragon."""
    for base, height, colour in [(800, 190, "#3c3c98"), (850, 150, "#262c7c")]:
        ridge = [(x, base - height * (uniform(0.75, 1) if i % 2 else uniform(0.25, 0.5)))
                 for i, x in enumerate(steps(-uniform(50, 150), WIDTH + 200, 105))]
        path(smooth(ridge) + f"V{HORIZON}H-150Z", linear(colour, mix(colour, "#4890c8", 0.4), colour))
    for row, base in enumerate(range(830, HORIZON + 1, 50)):
        for x in steps(520 + row * 23, 1950, 84):
            if random() < 0.25:
                foliage(x, base - 30, 38, 30, ["#1c2460", "#3c3888", "#8858b0", "#c880c0"], 5)
                continue
            with placed(x + uniform(-14, 14), base + uniform(-10, 4), uniform(0.36, 0.46)):
                house(0, 0, uniform(60, 84), choice([1, 1, 2]), choice(["#2c48a0", "#245c94", "#44409c"]), "#483478")
        rect(400, base - 130, 1700, 140, linear(("#28308c", 0), ("#28308c", 0.3 if base < 950 else 0)))


def stall(x, y, scale, colour, goods):
    """A booth with a striped awning, its keeper, and a counter of `goods`."""
    with placed(x, y, scale):
        glow(0, -90, 190, "#ffa838", 0.6)
        rect(-88, -150, 176, 110, linear("#c8582c", "#ffc860", "#ffe8a0"))
        line(-88, -100, 88, -100, "#8c4028", 3)
        for jar in (-74, -56, -38, 42, 60, 76):
            rect(jar - 6, -101 - (tall := uniform(11, 19)), 12, tall, choice(TILES), rx=4)
        person(uniform(-8, 8), -14, 1.05, "wave")
        stroke("M-90 0V-160M90 0V-160", "#6a2428", 6)
        rect(-92, -50, 184, 50, linear(colour, shaded(colour, 0.5)))
        for row in (-26, -14, -2):
            stroke(f"M-90 {row}" + "a10 10 0 0 1 20 0" * 9, lit(colour, 0.55), 1.5)
        rect(-99, -55, 198, 8, "#f0b068", rx=2)
        goods()
        for i in range(10):
            path(f"M{-80 + i * 16} -190h16L{-108 + (i + 1) * 21.6:.1f} -152v8a10.8 8 0 0 1 -21.6 0v-8Z",
                 linear(*[shaded("#fff0d6" if i % 2 else colour, dark) for dark in (0.45, 0.08, 0)]))
        stroke("M-84 -190H84", "#6a2428", 5)
        for side in (-1, 1):
            lantern(side * 103, -144, 14, choice(PAPER))


def steam(x, y):
    for drift in (-8, 6):
        stroke(f"M{x + drift} {y}q-9 -10 0 -20t0 -20", "#ffffff", 4, opacity=0.55)


def dumplings():
    for x, baskets in [(-64, 3), (-26, 1), (58, 2)]:
        for i in range(baskets):
            rect(x - 18, -65 - i * 10, 36, 10, "#d89848", rx=3, stroke="#7c4024", stroke_width=1.4)
        for bun in (-11, 11, 0):
            path(f"M{x + bun - 7} {-55 - baskets * 10}q-1 -9 7 -12q8 3 7 12Z", "#fffbf0", stroke="#c89878",
                 stroke_width=0.8)
        steam(x, -68 - baskets * 10)


def fruit():
    for x, colour in [(-66, "#f87818"), (-28, "#d82038"), (30, "#68b030"), (68, "#8c38a0")]:
        for row in range(3):
            for i in range(3 - row):
                circle(x - 11 + row * 5.5 + i * 11, -66 - row * 9, 6,
                       radial(lit(colour, 0.5), colour, shaded(colour, 0.3)))
        path(f"M{x - 19} -64h38l-6 9h-26Z", "#7c4024")


def sweets():
    for x in [*range(-80, -20, 13), *range(30, 86, 13)]:
        with placed(x, -55, 1, uniform(-9, 9)):
            line(0, 0, 0, -44, "#7c4024", 1.4)
            for i, colour in enumerate(choice([["#48a048", "#ffffff", "#f85898"], ["#d81c28"] * 3])):
                circle(0, -17 - i * 9, 5.2, colour, stroke="#8c3030", stroke_width=0.6)


def masonry(outline, left, right, top, bottom, course=17):
    with clipped(outline):
        rect(left, top, right - left, bottom - top, "#38244c")
        for y in steps(top, bottom, course):
            for x in steps(left - uniform(0, 40), right, course * 2.3):
                tone = (y - top) / (bottom - top) + uniform(-0.2, 0.2)
                rect(x, y + 1, course * 2.3 - 2, course - 2, ramp(["#e8a078", "#a06078", "#484078"], tone), rx=3)


def banks():
    polygon([(-40, 540), (300, 600), (560, 860), (640, QUAY), (-40, QUAY)], "#1c1c44")
    polygon([(2440, 700), (2100, 720), (1860, 900), (1800, QUAY), (2440, QUAY)], "#1c1c44")
    for x, y in [(20, 640), (290, 660), (60, 690), (480, 790), (530, 870), (590, 990), (520, 1000), (160, 930),
                 (150, 1000), (1850, 1000), (1885, 890), (1910, 990), (2230, 800), (2240, 980), (2070, 990)]:
        foliage(x, y, 62, 56, PINE[:3], 5.5)
    for x, y, size, colours in [(20, 530, 75, PINE), (310, 560, 75, BLOSSOM), (440, 660, 66, PINE),
                                (2380, 700, 70, MAPLE), (2210, 720, 75, PINE), (1920, 800, 62, PINE)]:
        tree(x, y, size, colours)
    house(150, 660, 88, 2, TILES[5], LACQUER)
    pagoda(2060, 900)
    for x, base, half, storeys, tiles, wall in [
            (350, 760, 66, 1, 1, 4), (20, 800, 76, 1, 0, 1), (2330, 860, 76, 1, 1, 4), (215, 850, 70, 1, 2, 5),
            (440, 950, 72, 2, 3, 0), (70, 960, 80, 1, 4, 3), (260, 985, 66, 1, 6, 1), (2350, 990, 70, 1, 2, 5)]:
        house(x, base, half, storeys, TILES[tiles], WALLS[wall])
    for x, y, size, colours in [(110, 790, 50, BLOSSOM), (335, 835, 42, MAPLE), (555, 930, 50, BLOSSOM),
                                (2215, 870, 66, BLOSSOM), (1910, 915, 60, BLOSSOM), (2070, 935, 52, MAPLE)]:
        tree(x, y, size, colours)
    for x, colour, goods in [(60, 3, fruit), (225, 0, sweets), (395, 4, dumplings), (1985, 7, sweets),
                             (2150, 8, dumplings), (2320, 3, fruit)]:
        stall(x, QUAY - 6, 0.62, ROBES[colour], goods)
    lantern_string((2180, 715), (2430, 730), 44, 9, 10)
    for left, right in [(-40, BRIDGE_LEFT), (BRIDGE_RIGHT, WIDTH + 40)]:
        crowd(left, right - 10, QUAY - 2, 0.6, 27)
        masonry(f"M{left} {QUAY}H{right}V{WATERLINE}H{left}Z", left, right, QUAY, WATERLINE)
        line(left, QUAY, right, QUAY, "#ffd098", 6)
        for x in steps(left, right - 10, 203):
            lantern_string((x, QUAY + 3), (x + 203, QUAY + 3), 18, 7, 8)


# The bridge and its dragon

def deck(x):
    return QUAY - 160 * abs(sin(pi * (x - BRIDGE_LEFT) / (BRIDGE_RIGHT - BRIDGE_LEFT))) ** 1.15


def bridge():
    arches = [(860, 105, 112), (1200, 172, 186), (1540, 105, 112)]
    edge = [(x, deck(x)) for x in range(BRIDGE_LEFT, BRIDGE_RIGHT + 1, 42)]
    openings = "".join(f"H{x + rx}a{rx} {ry} 0 0 0 {-2 * rx} 0" for x, rx, ry in arches[::-1])
    masonry(f"{smooth(edge)}V{WATERLINE}{openings}H{BRIDGE_LEFT}Z", BRIDGE_LEFT, BRIDGE_RIGHT, 880, WATERLINE)
    for x, rx, ry in arches:
        arch = f"M{x - rx} {WATERLINE}a{rx} {ry} 0 0 1 {2 * rx} 0"
        stroke(arch, "#58304c", 27, stroke_linecap="butt")
        stroke(arch, linear("#ffdca0", "#c88078"), 22, stroke_dasharray="19 3", stroke_linecap="butt")
        lantern(x, WATERLINE - ry + 10, rx / 8, PAPER[0], (20, 17))
    for rise, width in [(14, 3), (30, 6)]:
        stroke(smooth([(x, y - rise) for x, y in edge]), "#e83828", width)
    stroke(smooth(edge), "#ffd098", 9)
    for x, y in edge:
        line(x, y - 4, x, y - 35, "#b82024", 6)
        circle(x, y - 39, 4.5, GOLD)
    for x in (690, 990, 1410, 1710):
        glow(x, deck(x) + 40, 130, "#ffa030", 0.6)
        lantern(x, deck(x) + 6, 17, PAPER[1], (14, 22))
    for x in (BRIDGE_LEFT, BRIDGE_RIGHT):  # stone lamps mark each end
        rect(x - 15, QUAY - 50, 30, WATERLINE - QUAY + 50, across("#f0b888", "#b87878", "#6c4870"))
        circle(x, QUAY - 66, 60, halo(GOLD))
        rect(x - 13, QUAY - 80, 26, 30, paper(GOLD), stroke="#6c3848", stroke_width=3)
        path(f"M{x - 27} {QUAY - 79}q20 -5 27 -22q7 17 27 22Z", TILES[0], stroke=GOLD, stroke_width=2)


def dragon_head():
    for angle in range(95, 290, 16):  # the mane
        with placed(0, -5, uniform(0.85, 1.2), angle):
            path("M10 -18Q60 -30 74 -6Q88 6 108 -8Q90 30 56 16Q30 10 10 18Z",
                 ["#18b8a8", "#fff0d0", "#2878d8"][angle % 3], stroke="#143860", stroke_width=1.5)
    for shift, colour in [(24, "#e8a038"), (0, "#ffe8a0")]:
        stroke(f"M{shift} -40q-14 -44 -62 -66m40 28q8 -20 0 -38m-18 24l-26 2", colour, 9)
    path("M20 0L122 -4L104 52L20 36Z", "#580c28")
    stroke("M40 26q36 -14 56 0t36 -6", "#ff7898", 8)
    for x in range(30, 100, 14):
        path(f"M{x} {36 + x / 4}q4 24 -14 38q24 -4 28 -36Z", "#fff0d0")
    path("M58 40l7 -13l5 16l8 -12l5 15l13 -20l5 24Z", "#ffffff")
    path("M60 2l6 15l7 -14l7 13l7 -13l6 12l6 -13l10 26l9 -28Z", "#ffffff")
    path("M-42 0Q-44 -48 6 -52Q44 -62 62 -32Q84 -24 98 -38Q130 -50 134 -16Q136 4 116 4H62Q30 6 36 24Q60 42 106 46"
         "Q116 60 96 66Q20 62 -10 44Q-40 32 -42 0Z", linear("#ff8830", "#f03424", "#b81830"),
         stroke=GOLD, stroke_width=4)
    stroke("M4 26q-26 -2 -22 -20q6 -14 18 -6q4 10 -6 10M70 -24q4 10 0 18M82 -24q4 10 0 18", GOLD, 3)
    ellipse(115, -24, 7, 5, "#580c28", -30)
    circle(32, -26, 17, "#fffbe8", stroke="#143860", stroke_width=3)
    circle(37, -25, 9, "#14887c")
    circle(38, -25, 5, INK)
    circle(35, -29, 2.5, "#ffffff")
    path("M58 -36Q40 -66 4 -62l8 8l-20 0l14 10Q34 -52 58 -36Z", "#20d0b8", stroke="#143860", stroke_width=1.5)
    stroke("M122 -36q22 -24 0 -44t10 -36M102 -8q-6 40 36 56t18 44", "#ffe890", 3)


def dragon():
    def spine(x):
        return lerp(deck(x), 890, 0.45) - 186 + 52 * cos((x - 1470) / 46)

    for x in [610, 640, 672, 702, *range(778, 1600, 76), 1640, 1675, 1715]:
        person(x + uniform(-6, 6), deck(x) - 6, uniform(0.55, 0.68))
    for x in range(740, 1600, 76):
        line(x + 11, deck(x) - 50, x + 11, spine(x + 11) if x < 1560 else 700, "#f8d890", 4)
        person(x, deck(x) - 2, 0.82, "pole", False, GOLD)
    for x in range(700, 1600, 110):
        glow(x, spine(x), 150, "#ff8828", 0.45)
    rings, x = [], 690.0
    while x < 1585:  # even steps along the body
        heading = atan2(spine(x + 1) - spine(x), 1)
        rings.append((x, spine(x), min(1, 0.4 + len(rings) / 50), degrees(heading)))
        x += 11 * cos(heading)
    for fan in range(-50, 51, 20):
        with placed(*rings[0][:2], 0.8, rings[0][3] + 180 + fan):
            path("M-6 -8Q50 -26 70 -6Q84 4 104 -8Q86 26 54 14Q30 6 -6 8Z", choice(["#18b8a8", GOLD, "#fff0d0"]),
                 stroke="#143860", stroke_width=1.5)
    for x, y, girth, angle in rings[::2]:
        with placed(x, y, girth, angle):
            path("M16 -28Q8 -56 -18 -62Q-8 -44 -14 -28Z", "#28d8c0", stroke="#146878", stroke_width=1.5)
            stroke("M-8 32l-4 16M3 32l-4 18", "#fff0d0", 4)
    for x, y, girth, _ in rings:
        circle(x, y, 37 * girth, "#981828")
    for i, (x, y, girth, angle) in enumerate(rings):
        with placed(x, y, girth, angle):
            rect(-9, 18, 19, 18, "#ffe8a8", rx=5, stroke="#d88028", stroke_width=1.5)
            for v in (-27, -12, 3, 15) if i % 2 else (-20, -5, 10):
                path(f"M12 {v - 8}H0a10 8 0 0 0 0 16h12Z", ramp(["#e82428", "#f85820", "#ffb830"], (v + 27) / 42),
                     stroke="#ffe070", stroke_width=1.5)
    with placed(1600, 676, 1.15, -6):
        dragon_head()
    line(1788, 990, 1826, 690, "#f8d890", 4)  # the pearl it chases
    person(1778, deck(1778), 0.82, "pole", False, ROBES[3])
    glow(1826, 680, 95, "#b8f8ff")
    circle(1826, 680, 27, paper("#58d8f0"), stroke=GOLD, stroke_width=3)


# The river

def hull(colour):
    outline = "M-205 -62Q-120 -26 0 -28Q130 -28 215 -76Q180 -4 120 6H-120Q-180 -6 -205 -62Z"
    path(outline, linear(lit(colour, 0.2), colour, shaded(colour, 0.6)))
    stroke("M-188 -38Q-110 -10 0 -12Q120 -12 192 -44", lit(colour, 0.6), 5, stroke_dasharray="1 11")
    stroke("M-205 -62Q-120 -26 0 -28Q130 -28 215 -76", GOLD, 5)
    ellipse(150, -30, 12, 7, "#fffbe8", -18)
    circle(153, -31, 4.5, INK)


def pleasure_boat():
    glow(0, -90, 230, "#ffa838", 0.55)
    rect(-115, -135, 230, 110, linear("#d86028", "#ffd070", "#ffe8a0"))
    for x, holds, flip in [(-88, "fan", False), (-32, "nothing", True), (26, "wave", False), (88, "fan", True)]:
        person(x, -18, 0.85, holds, flip)
    stroke("".join(f"M{x} -25V-135" for x in (-116, -58, 0, 58, 116)), LACQUER, 6)
    stroke("M-116 -50H116" + "".join(f"M{x} -50v24" for x in range(-110, 116, 10)), LACQUER, 2.5)
    roof(0, -138, 165, 34, "#d88c28", 0.45)
    storey(0, -172, 66, 48, LACQUER)
    roof(0, -220, 105, 38, "#d88c28")
    for x in (-150, -87, -29, 29, 87, 150):
        lantern(x, -136 + 8 * (abs(x) < 100), 11.5, choice(PAPER))
    person(160, -42, 0.7, "sparkler", False)
    line(-148, -150, -215, 30, "#e8b070", 3.5)
    person(-150, -38, 0.85, "pole", True)
    hull(LACQUER)


def sampan(colour, holds="lantern"):
    person(-140, -34, 0.95, "nothing", False)
    path("M-95 -26V-66Q-90 -108 -40 -108H20V-26Z", linear("#f0c070", "#a86034", "#6a3430"))
    stroke("".join(f"M{x} -26V-66q4 -40 40 -42" for x in range(-92, -10, 13)), "#6a3430", 1.5)
    path("M-14 -26V-66Q-10 -108 20 -108Q52 -108 54 -66V-26Z", paper("#ffa030"), stroke="#7c4024", stroke_width=4)
    person(20, -8, 0.82, "nothing", False)
    person(92, -16, 0.9, holds, False)
    stroke("M180 -56Q176 -150 212 -156", "#c88848", 3)
    lantern(212, -156, 17, choice(PAPER))
    hull(colour)
    line(-118, -100, -190, 28, "#e8b070", 4)


def fish_lantern(x, y, scale, colour):
    with placed(x, y, scale, -10):
        circle(0, 0, 85, halo(colour))
        path("M-34 0Q-56 -30 -72 -24Q-58 0 -72 24Q-56 30 -34 0M-14 -20Q-8 -44 16 -22M-4 20Q-12 42 16 22",
             lit(colour, 0.3))
        path("M-42 0Q0 -46 48 -4L42 0L48 5Q0 46 -42 0Z", paper(colour))
        stroke("".join(f"M{u} {v}q-7 5 0 10" for u in (-16, -4, 8) for v in (-15, -5, 5)), shaded(colour, 0.2), 1.3)
        circle(27, -5, 5, INK, stroke="#ffffff", stroke_width=2.5)


def lantern_seller():
    stroke("M-110 -30V-200M100 -30V-200M-135 -190H130", "#c88848", 5)
    for x, drop, colour in [(-62, 42, PAPER[6]), (52, 50, PAPER[5])]:
        line(x, -190, x, drop - 190, GOLD, 1.2)
        fish_lantern(x, drop - 190, 0.72, colour)
    for x, colour in [(-130, 3), (-8, 4), (124, 8)]:
        lantern(x, -190, 15, PAPER[colour])
    for x, y in [(-80, -84), (-45, -88), (-100, -66), (-62, -62), (-25, -62), (10, -64)]:
        lantern(x, y, 18, choice(PAPER), (20, 17))
    person(62, -12, 0.95, "wave", False)
    hull("#18887c")


# Far to near: (kind, x, waterline, scale, flip, arguments)
BOATS = [(sampan, 1190, 1095, 0.36, False, ("#7c3c48",)), (sampan, 2230, 1215, 0.55, True, ("#3c58b0", "fan")),
         (sampan, 830, 1225, 0.6, False, ("#e08828",)), (pleasure_boat, 1790, 1400, 1.12, True, ()),
         (lantern_seller, 1260, 1500, 1.02, False, ())]


def lotus(x, y, scale, colour):
    """A floating flower with a candle at its heart."""
    with placed(x, y, scale):
        for drop in range(14, 60, 9):
            sliver(uniform(-6, 6), drop, 34 - drop / 2.6, 7, lit(colour, 0.35), opacity=0.7)
        ellipse(0, 3, 40, 9, "#1c7860")
        circle(0, -14, 62, halo(colour))
        for angle in (-78, 78, -52, 52, -24, 24, 0):
            with placed(0, 2, 1 if angle else 0.8, angle):
                path("M0 0Q-19 -20 0 -40Q19 -20 0 0Z", paper(colour), stroke=shaded(colour, 0.15), stroke_width=1)
        path("M0 -28q-7 -7 0 -19q7 12 0 19Z", "#fffbe0")


def koi(x, y, angle, colour):
    with placed(x, y, 1, angle, opacity=0.88):
        path("M44 0Q30 -20 -10 -9Q-30 -2 -44 -8L-66 -22L-58 -4L-70 10L-44 0Q-20 14 8 14Q34 15 44 0Z"
             "M20 -10L4 -28L6 -10M20 11L6 28L6 12", "#ffe8d0")
        for u, size in [(26, 9), (2, 10), (-22, 5)]:
            path(blob(u, 1, size * 1.2, size * 0.85, 0.25, 7), colour)


def mirror(name, waterline, opacity):
    element("use", href=f"#{name}", transform=f"translate(0 {waterline * 1.85}) scale(1 -0.85)", opacity=opacity)


def river():
    rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, linear("#d8708c", "#30348c", "#143c7c", "#104068", "#0c2850"))
    streaks = [(1215, "#ff4878"), (900, "#30e0d0"), (1560, "#ffb838"), (2300, "#70f060"), (2060, "#ff7838")]
    with clipped(f"M0 {WATERLINE}H{WIDTH}V{HEIGHT}H0Z"), group(filter=wobble("0.006 0.06", 38, 1, "2.5 1")):
        mirror("shore", WATERLINE, 0.8)
        rect(-40, WATERLINE, WIDTH + 80, 520, linear(("#0c2880", 0.45), ("#0c3878", 0.3), ("#082858", 0.7)))
        for x, colour in streaks:
            glow(x, 1480, 190, colour, 0.5, 1.5)
        for number, (_, x, waterline, scale, *_) in enumerate(BOATS):
            ellipse(x, waterline + 12 * scale, 170 * scale, 24 * scale, "#0c1440", opacity=0.7)
            mirror(f"boat{number}", waterline, 0.6)
    for _ in range(600):
        near = random()
        sliver(uniform(0, WIDTH), lerp(HORIZON + 4, HEIGHT, near), uniform(10, 30) * (1 + near * 1.5), 2.5 + near * 5,
               choice(["#141c58", "#141c58", "#4878c8", "#7858b8"]), opacity=uniform(0.3, 0.7))
    for x in [*range(10, 740, 58), *range(1690, WIDTH, 58)]:  # lantern light from the quays
        colour = lit(choice(PAPER), 0.25)
        for _ in range(11):
            sliver(gauss(x, 5), WATERLINE + uniform(18, 150), uniform(8, 22), 6, colour, opacity=0.85)
    for x, colour in streaks:
        for _ in range(110):
            near = random()
            sliver(gauss(x, 30 + near * 45), lerp(HORIZON + 4, HEIGHT, near), uniform(6, 22) * (1 + near), 3 + near * 5,
                   lit(colour, uniform(0, 0.6)), opacity=uniform(0.5, 0.95))


def afloat():
    for left, right in [(0, 745), (975, 1020), (1380, 1425), (1655, WIDTH)]:  # water laps at the stone
        line(left, WATERLINE, right, WATERLINE, "#181848", 7)
        for x in steps(left, right, 24):
            sliver(x, WATERLINE + uniform(3, 12), uniform(12, 26), 5, choice(["#ffc880", "#78a8e8"]), opacity=0.8)
    for number, (boat, x, waterline, scale, flip, arguments) in enumerate(BOATS):
        with group(id=f"boat{number}"), placed(x, waterline, scale, flip=flip):
            boat(*arguments)
    for x, y, angle, colour in [(1640, 1545, -14, "#f04820"), (1770, 1565, 196, "#f8a020"),
                                (2130, 1470, 165, "#e82830")]:
        koi(x, y, angle, colour)
    for x, y in [(1080, 1165), (1330, 1160), (1440, 1190), (1020, 1240), (1160, 1225), (1290, 1255), (1490, 1270),
                 (620, 1170), (2040, 1180), (2120, 1300), (2340, 1320), (970, 1350), (2230, 1385), (1530, 1470),
                 (1930, 1520), (990, 1560), (1480, 1575), (2050, 1580)]:
        lotus(x, y, (y - 980) / 520, choice(PAPER[1:6] + PAPER[3:4]))
    for x, y in [(2370, 1460), (2270, 1490), (2350, 1535), (2200, 1555), (2290, 1590), (2400, 1595)]:
        size = uniform(48, 66)
        with group(transform=f"translate({x} {y}) scale(1 0.42) rotate({uniform(0, 360):.0f})"):
            polygon([(0, 0), *(polar(size, a) for a in range(12, 350, 12))], radial("#78c060", "#2c8858", "#145048"))
            stroke("".join(straight([(0, 0), polar(size * 0.9, a)]) for a in range(30, 340, 30)), "#a8d878", 1.4)
    lotus(2300, 1535, 1.4, "#ff78b0")


# The foreground

def cat(x, y):
    with placed(x, y):
        stroke("M-14 -4q-26 4 -20 30", "#f0a050", 7)
        path("M-20 0C-24 -36 -8 -44 -2 -48H14Q24 -24 18 0Z", across("#c8a8b8", "#fff4e4"))
        path("M-19 -8Q-20 -30 -6 -36Q2 -18 -19 -8Z", "#e88838")
        path("M-8 -54l-1 -23l11 9h8l11 -9v23Q7 -36 -8 -54Z", "#fff4e4")
        stroke("M2 -59v2M14 -59v2M7 -52h2", INK, 2.6)
        stroke("M-3 -44q9 5 18 0", LACQUER, 3)


def drum(x, y):
    with placed(x, y):
        stroke("M-34 0L24 -50M34 0L-24 -50", "#5c2428", 8)
        path("M-32 -112Q0 -126 32 -112V-40Q0 -26 -32 -40Z", linear("#ff7048", LACQUER, "#701428"))
        stroke("M22 -110q-16 34 0 70", GOLD, 4, stroke_dasharray="0.1 8")
        ellipse(-32, -76, 16, 38, paper("#f0c888"), stroke="#5c2428", stroke_width=3)


def night_market():
    """A paved landing in the near left corner."""
    paving = "M-40 1365H600Q760 1400 850 1500Q890 1550 900 1640H-40Z"
    stroke(paving, "#241840", 36)
    with clipped(paving):
        rect(-40, 1350, 960, 300, "#48284c")
        with group(transform="translate(380 1520) scale(1 0.36)"):
            for ring, reach in enumerate(range(0, 760, 48)):
                tones = ["#30587c", "#58909c"] if ring % 4 == 2 else ["#c88868", "#9c6068", "#684878"]
                for angle in steps(ring * 7, ring * 7 + 359.9, 360 / (1 + ring * 5)):
                    path(blob(*polar(reach, angle), 26, 24, 0.12, 6), ramp(tones, random()))
        for x in (135, 465):
            glow(x, 1470, 260, "#ffb848", 0.6, 0.4)
    stroke(paving, "#e8b088", 12, stroke_dasharray="46 3", stroke_linecap="butt")
    stall(135, 1450, 1.38, ROBES[0], dumplings)
    stall(465, 1435, 1.24, "#148c94", sweets)
    cat(520, 1198)
    drum(735, 1480)
    for x, y, scale, holds, flip, robe in [
            (645, 1485, 1.4, "drum", False, 2), (305, 1500, 1.5, "nothing", False, 4),
            (30, 1560, 1.65, "fan", False, 6), (400, 1570, 1.7, "parasol", True, 5),
            (545, 1560, 1.1, "lantern", False, 1), (150, 1590, 1.7, "wave", False, 7),
            (225, 1595, 1.1, "nothing", True, 8), (790, 1575, 1.15, "sparkler", False, 0),
            (690, 1595, 1.0, "sparkler", False, 3)]:
        ellipse(x, y - 2, 26 * scale, 6 * scale, INK, opacity=0.4)
        person(x, y, scale, holds, flip, ROBES[robe])


def blossom_bough():
    for reach, drop in [(560, 30), (430, 120), (250, 170), (70, 300)]:
        bough = [(reach * t - 20, drop * t ** 1.4 + 16 * sin(t * 9 + reach)) for t in steps(0, 1, 0.06)]
        for i, (start, end) in enumerate(zip(bough, bough[1:])):
            line(*start, *end, "#40203c", 17 - i)
        for x, y in bough * 6:
            x, y, tone, turn = gauss(x, 19), gauss(y, 19), uniform(0.42, 1), uniform(0, 72)
            size = uniform(5.5, 9)
            for angle in steps(turn, turn + 359, 72):
                ellipse(*polar(size, angle, (x, y)), size, size * 0.72, ramp(BLOSSOM, tone + uniform(-0.05, 0.05)),
                        angle)
            circle(x, y, 3, "#c82860")
            circle(x, y, 1.5, GOLD)
    line(440, 10, 440, 165, GOLD, 2)
    lantern(440, 160, 42, PAPER[0], (20, 17))
    for _ in range(30):
        ellipse(uniform(20, 600), uniform(180, 480), 6, 3.4, BLOSSOM[randint(2, 3)], uniform(0, 180))


def main():
    seed(12)
    sky()
    far_bank()
    river()
    with group(id="shore"):
        banks()
        dragon()
        bridge()
    afloat()
    night_market()
    blossom_bough()
    lantern_string((1860, -30), (2470, 70), 62, 6, 38, [PAPER[i] for i in (0, 4, 5, 3, 1)])
    finish()


if __name__ == "__main__":
    main()
