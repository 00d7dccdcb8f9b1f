"""A mountain village in snow at dusk, under an aurora."""

from itertools import cycle
from math import pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, bird, blob, circle, clipped, cloud, define, element, ellipse, finish, glow, group, lerp,
    line, linear, lit, mix, path, placed, polar, polygon, radial, ramp, rect, shaded, sliver, smooth, steps, straight,
    stroke,
)

POND = (1130, 1290)
WALLS = ["#d8402f", "#f2ac34", "#1f9a98", "#e86f7c", "#3f78c8", "#ee7c30", "#5aa45c", "#c83060", "#a862b4"]
WOOL = ["#e5352f", "#ffc437", "#12a09a", "#2f5ccc", "#ee5c9a", "#f5791f", "#3c9c48", "#8444b4"]
SNOW = ["#2c3890", "#4c60c0", "#8094e4", "#d0c4f0", "#fff0e6"]
NEEDLES = ["#0a2038", "#0c3c48", "#14665a", "#3c946a"]
LAMPLIGHT, INK, TIMBER, CREAM, SKIN, SHADOW = "#ffc95a", "#21173a", "#4c2628", "#fff2dc", "#f4b890", "#3c3c9c"
PANE = radial("#fffbd8", "#ffd860", "#f8922c", centre=(0.5, 0.65), radius=0.75)
PUFF = radial("#fff4e8", "#f4ccdc", "#a898dc", centre=(0.35, 0.2), radius=0.9)
SNOWCAP = linear("#fff4ee", "#dcdcfa", "#a0acec")


def between(a, b, t):
    return lerp(a[0], b[0], t), lerp(a[1], b[1], t)


def jagged(points, roughness, depth=3):
    """Breaks a line up by nudging its midpoints again and again."""
    for _ in range(depth):
        broken = points[:1]
        for a, b in zip(points, points[1:]):
            reach = (abs(a[0] - b[0]) + abs(a[1] - b[1])) * roughness
            x, y = between(a, b, uniform(0.4, 0.6))
            broken += [(x + uniform(-reach, reach), y + uniform(-reach, reach)), b]
        points = broken
    return points


def height_at(outline, x):
    for a, b in zip(outline, outline[1:]):
        if x <= b[0]:
            return between(a, b, (x - a[0]) / (b[0] - a[0]))[1]
    return outline[-1][1]


# Sky and mountains

def aurora(height, tall, colours, opacity):
    """A curtain of upright rays that stand on a hem, whose `height` varies across the sky."""
    paint = linear((colours[0], 0), (colours[0], 0.22), (colours[0], 0.4), (colours[1], 0.5), (colours[1], 0.75),
                   (colours[2], 1), (colours[2], 0))
    for t in steps(-150, WIDTH + 150, 4):
        x, y = t + 85 * sin(t / 72 + tall), height(t) + 26 * sin(t / 72 + tall + 1.6)
        length = tall * (1 + 0.25 * sin(t / 130)) * uniform(0.75, 1.2)
        with placed(x, y, angle=(1300 - x) / 90):
            rect(0, -length * 0.85, uniform(5, 17), length, paint, fill_opacity=opacity * uniform(0.4, 1))


def sky():
    rect(0, 0, WIDTH, 760, linear("#121858", "#1e3488", "#4a4ca8", "#d870a0", "#ffb070"))
    glow(2300, 60, 800, "#6a1c90", 0.8)
    glow(1100, 160, 700, "#0890a8", 0.5, 0.5)
    glow(520, 590, 900, "#ff9a58", 1, 0.42)
    glow(560, 560, 420, "#ffe490", 1, 0.45)
    aurora(lambda x: 300 - x * 0.085 + 55 * sin(x / 290), 210, ("#f048c0", "#7a78f8", "#50e0f8"), 0.26)
    aurora(lambda x: 150 + x * 0.05 + 95 * sin(x / 330 - 1.9), 270, ("#b048e0", "#10d8a0", "#b0ffa0"), 0.42)
    for _ in range(380):
        circle(uniform(0, WIDTH), 480 * random() ** 1.4, uniform(0.8, 2.4), CREAM, fill_opacity=uniform(0.4, 1))
    for _ in range(22):
        with placed(uniform(0, WIDTH), uniform(10, 300), uniform(0.5, 1.2)):
            path("M0 -14Q1 -1 14 0Q1 1 0 14Q-1 1 -14 0Q-1 -1 0 -14Z", CREAM)
    for _ in range(80):
        y = uniform(340, 560)
        sliver(uniform(0, WIDTH), y, uniform(60, 170), uniform(6, 14),
               ramp(["#8c68c8", "#f080b0", "#ffd090"], (y - 340) / 220 + uniform(-0.2, 0.2)), fill_opacity=0.6)
    for x, y, half_width, height in [(700, 420, 210, 62), (1440, 410, 200, 55), (2010, 350, 170, 50)]:
        cloud(x, y, half_width, height, "#ffc8a8", "#d878ac", "#5848a0", (-5, -4))
    for _ in range(16):
        bird(gauss(400, 80), gauss(400, 28), uniform(0.18, 0.32), "#3c2464")
    glow(2180, 120, 190, "#ffe8c0", 0.6)
    path("M2186 66a56 56 0 1 1 -58 78a50 50 0 0 0 58 -78Z", "#fff6d4")


def mountain(x, top, half_width, haze):
    """A peak whose western faces catch the last of the sun."""
    foot, summit = 900, (x, top)
    drop = foot - top

    def paint(*colours):
        return linear(*(mix(colour, "#b884c4", haze) for colour in colours), start=(0, top), end=(0, foot),
                      absolute=True)

    sunny, shady = paint("#fff0c0", "#ffa890", "#c088cc", "#7a80d4"), paint("#6a74d0", "#4a58b8", "#4c58b0", "#6470c4")
    west = jagged([summit, (x - half_width * 0.3, top + drop * 0.36), (x - half_width, foot)], 0.07)
    east = jagged([summit, (x + half_width * 0.36, top + drop * 0.38), (x + half_width, foot)], 0.07)
    outline = straight(west[::-1] + east) + "Z"

    def spur(start, length, lean, colour):
        end = (start[0] + lean * length, start[1] + length)
        flank = (start[0] + (lean * 0.5 + uniform(0.18, 0.36)) * length, start[1] + length * 0.5)
        polygon(jagged([start, end], 0.1) + jagged([end, flank, start], 0.1, 2), colour)

    with clipped(outline):
        path(outline, sunny)
        for start in west[2:14]:
            spur(start, uniform(90, 240), uniform(-0.35, 0.15), paint("#d888b8", "#9070c4", "#6468c0", "#5c68c0"))
        spine = jagged([summit, (x + 22, top + drop * 0.25), (x - 25, top + drop * 0.5), (x + 90, foot)], 0.14)
        polygon(spine + [(x + half_width + 60, foot), (x + half_width, top - 60)], shady)
        for start in east[2:14]:
            spur((start[0] - 14, start[1]), uniform(80, 220), uniform(-0.1, 0.5),
                 paint("#b0c0f8", "#88a4e8", "#7488d8"))
        for _ in range(130):  # bare rock
            depth, side = uniform(0.06, 0.8), uniform(-1, 1)
            spur((x + side * depth * half_width * 0.85, top + depth * drop), uniform(14, 52), side * 0.8,
                 mix("#8c4c88" if side < 0 else "#2c3484", "#a078c0", haze + uniform(0, 0.3)))


def cable_car():
    low, high = (1235, 655), (2460, 235)
    for foot, t in [(640, 0.47), (560, 0.9)]:
        x, y = between(low, high, t)
        rungs = [(x + (-1) ** i * (5 + i * 1.7), lerp(y, foot + 160, i / 16)) for i in range(17)]
        stroke(straight(rungs), INK, 2.5)
        stroke(straight(rungs[::2]) + straight(rungs[1::2]) + f"M{x - 30} {y + 10}l60 -20M{x - 5} {y}v30", INK, 5)
    for offset in (0, -7):
        line(low[0], low[1] + offset, high[0], high[1] + offset, INK, 2.6)
    for t, scale, colour in [(0.37, 0.8, WOOL[2]), (0.62, 1, WOOL[1]), (0.8, 1.15, WOOL[0])]:
        with placed(*between(low, high, t), scale):
            glow(0, 70, 110, LAMPLIGHT, 0.5)
            stroke("M-14 2l28 -10M0 -3q12 20 0 42", INK, 6)
            rect(-44, 38, 88, 78, across(lit(colour, 0.25), colour, shaded(colour, 0.4)), rx=17)
            for x in (-36, -11, 14):
                rect(x, 51, 22, 30, PANE, rx=4)
                passenger(x + 11, 81)
            line(-42, 93, 42, 93, CREAM, 4)
            path("M-44 47Q-40 30 0 31Q40 30 44 47Q0 40 -44 47Z", SNOWCAP)


def passenger(x, y):
    path(f"M{x - 8} {y}a8 9 0 0 1 16 0Z", shaded(choice(WOOL), 0.3))
    circle(x, y - 13, 4.6, "#8c4430")


# Snow and trees

def cast_shadow(x, y, size):
    ellipse(x + size * 0.35, y + size * 0.04, size, size * 0.2, SHADOW, fill_opacity=0.35)


def slope(outline, bottom, tone, drifts):
    """A snowfield, ribbed with drifts that are rosy on the crest and blue in the lee."""
    data = smooth(outline) + f"V{bottom}H{outline[0][0]}Z"
    top = min(y for _, y in outline)
    path(data, linear(ramp(SNOW, tone + 0.3), ramp(SNOW, tone), ramp(SNOW, tone - 0.2)))
    with clipped(data):
        for _ in range(drifts):
            x, y = uniform(outline[0][0], outline[-1][0]), uniform(top, bottom)
            length = uniform(30, 100) * (y / 1100) ** 1.5
            fall = (height_at(outline, x + 60) - height_at(outline, x - 60)) / 3.5
            with placed(x, y, angle=max(-20, min(20, fall))):
                sliver(8, 5, length, length * 0.24, choice(["#3c48b0", "#7050c0", "#2c80d0"]), fill_opacity=0.38)
                sliver(0, 0, length, length * 0.15, choice(["#ffc8d4", "#f4e0f4", "#b8e8ff"]), fill_opacity=0.5)
    stroke(smooth(outline), ramp(SNOW, tone + 0.45), 4)


def fir(x, y, height, haze=0):
    """Tiers of drooping boughs, each under its own load of snow."""
    tiers, girth, tint = int(3 + height / 55), uniform(0.24, 0.3), uniform(-0.12, 0.2)
    cast_shadow(x, y, height * 0.26)
    rect(x - height * 0.022, y - height * 0.2, height * 0.044, height * 0.2, TIMBER)
    sliver(x, y, height * 0.07, height * 0.035, SNOW[3])
    needles = across(*(mix(ramp(NEEDLES, t + tint), "#4858b0", haze) for t in (0.85, 0.45, 0.1)))
    snow = across(*(mix(colour, "#8890dc", haze) for colour in ("#fff0e8", "#d0d4f8", "#7484d4")))
    for tier in range(tiers, 0, -1):
        half, rise = height * girth * (tier / tiers) ** 0.85 * uniform(0.92, 1.08), height * min(0.4, 1.7 / tiers)
        hem = y - height * 0.12 - height * 0.76 * (1 - tier / tiers)
        apex, teeth = (x, hem - rise * (0.75 if tier == 1 else 1)), 2 * int(2 + half / 7)
        fringe = [(x + half * (2 * i / teeth - 1), hem + rise * sag * (0.15 - i % 2 * uniform(0.1, 0.24)))
                  for i in range(teeth + 1) for sag in [sin(pi * i / teeth) ** 0.6 if i < teeth else 0]]
        polygon([apex, (x - half * 0.5, hem - rise * 0.4), *fringe, (x + half * 0.5, hem - rise * 0.4)], needles)
        lobes = 2 * int(1.5 + half / 26)
        lip = [(x + half * 0.82 * (2 * i / lobes - 1), hem - rise * (0.17 + i % 2 * uniform(0.1, 0.26)))
               for i in range(lobes + 1)]
        path(smooth([apex, (x - half * 0.42, hem - rise * 0.5), *lip, (x + half * 0.42, hem - rise * 0.5)], True), snow)


def wood(outline, count, depth, height, haze):
    spots = [(uniform(0, depth), uniform(outline[0][0], outline[-1][0])) for _ in range(count)]
    for y, x in sorted((height_at(outline, x) + down + 4, x) for down, x in spots):
        fir(x, y, height * uniform(0.7, 1.25), haze)


def bush(x, y, size):
    """Bare twigs with red berries."""
    cast_shadow(x, y, size * 0.6)
    for angle in steps(205, 340, 15):
        tip = polar(size * uniform(0.7, 1.1), angle, (x, y))
        stroke(f"M{x} {y}Q{lerp(x, tip[0], 0.3):.0f} {lerp(y, tip[1], 0.7):.0f} {tip[0]:.0f} {tip[1]:.0f}", TIMBER, 2.4)
        for _ in range(4):
            circle(gauss(tip[0], 6), gauss(tip[1] + 4, 6), 2 + size / 30, choice(["#e02830", "#ff5838", "#b01838"]))
    sliver(x, y + 1, size * 0.4, 14, SNOW[3])


def tracks(points, size):
    for a, b in zip(points, points[1:]):
        for i in range(6):
            x, y = between(a, b, i / 6)
            ellipse(x + uniform(-2, 2), y + (-1) ** i * size * 0.8, size, size * 0.45, SHADOW, fill_opacity=0.5)


def smoke(x, y, length, size, drift, opacity):
    with group(opacity=opacity):
        for t in reversed(list(steps(0, 1, 0.022))):
            swell = size * sin(pi * t ** 1.3)
            circle(x + drift * t ** 1.6 + gauss(0, swell * 0.25), y - length * t ** 0.8 + gauss(0, swell * 0.25),
                   size * 0.2 + swell * uniform(0.3, 0.7), PUFF)


# The railway

def viaduct():
    deck = 715
    arches = "".join(f"M{x} 990V{deck + 82}a54 54 0 0 1 108 0V990Z" for x in range(22, 1200, 142))
    outline = f"M-20 {deck}H1300V990H-20Z" + arches
    for x in range(22, 1200, 142):
        stroke(f"M{x + 4} 990V{deck + 82}a52 52 0 0 1 80 -42", "#3c2c64", 18)
    with group(clip_path=define("clipPath", f'<path d="{outline}" clip-rule="evenodd"/>')):
        rect(-20, deck, 1320, 280, "#4c3460")
        for row, y in enumerate(range(deck, 990, 13)):
            for x in range(-20 - row % 2 * 13, 1300, 26):
                rect(x, y, 24, 11, ramp(["#f4b480", "#c47c78", "#70508c"], row / 22 + uniform(-0.2, 0.25)), rx=2)
    for x in range(22, 1200, 142):
        stroke(f"M{x - 4} {deck + 82}a58 58 0 0 1 116 0", "#ffd8b0", 11, stroke_dasharray="10 3", stroke_linecap="butt")
        for angle in range(232, 312, 9):
            u, v = polar(53, angle, (x + 54, deck + 82))
            polygon([(u - 3.5, v), (u + 3.5, v), (u, v + uniform(9, 30))], "#d8f4ff")
        rect(x - 38, deck + 82, 42, 7, SNOWCAP, rx=3)
    rect(-20, deck - 4, 1320, 12, SNOWCAP)
    with placed(330, deck - 4, flip=True):
        train()


def train():
    red = linear("#ff6a48", "#e02428", "#98142c")
    for x in range(-700, -100, 152):
        glow(x + 70, -40, 120, LAMPLIGHT, 0.35, 0.6)
        line(x + 130, -18, x + 160, -18, INK, 6)
        rect(x, -72, 142, 60, red, rx=5)
        rect(x - 4, -82, 150, 13, SNOWCAP, rx=6, stroke=INK, stroke_width=1.5)
        line(x + 5, -26, x + 137, -26, LAMPLIGHT, 2.5)
        for u in range(9, 130, 26):
            rect(x + u, -63, 20, 27, PANE, rx=3)
            if random() < 0.6:
                passenger(x + u + 10, -36)
        for u in (18, 38, 104, 124):
            circle(x + u, -8, 8, INK, stroke="#a88c9c", stroke_width=1.5)
    smoke(48, -100, 105, 46, -400, 0.95)
    polygon([(78, -52), (330, -95), (330, 0)], across(("#fff4b0", 0.9), ("#fff4b0", 0)))
    path("M40 -66l-7 -34h30l-7 34Z", INK)
    ellipse(2, -70, 11, 14, LAMPLIGHT)
    rect(-40, -70, 116, 44, red, rx=16)
    stroke("M-16 -69v42M20 -69v42M58 -69v42", LAMPLIGHT, 3)
    rect(-90, -86, 56, 66, red)
    rect(-78, -76, 32, 28, PANE, rx=4)
    passenger(-60, -48)
    rect(-96, -94, 68, 10, INK, rx=4)
    path("M-92 -28H78L98 -2H66V-16H-92Z", INK)
    for x in (-62, -22, 18):
        circle(x, -17, 16, "#e02428", stroke=INK, stroke_width=4)
    line(-62, -12, 52, -12, CREAM, 3.5)
    glow(78, -52, 40, "#ffffff")


# The village

def window(x, y, shutter):
    glow(x, y + 13, 36, LAMPLIGHT, 0.55)
    if shutter:
        rect(x - 17, y, 34, 26, shutter)
    rect(x - 9, y, 18, 26, PANE if random() < 0.88 else "#2c3c80", stroke=CREAM, stroke_width=2)
    stroke(f"M{x:.0f} {y:.0f}v26m-9 -15h18", TIMBER, 1.6)
    rect(x - 14, y + 25, 28, 5, SNOWCAP, rx=2.5)


def fairy_lights(start, end, sag, count, size=3.5):
    points = [(x, y + sag * sin(pi * i / count)) for i in range(count + 1) for x, y in [between(start, end, i / count)]]
    stroke(smooth(points), INK, 1.3)
    for x, y in points[1:-1]:
        colour = choice(["#ffe070", "#ffe070", "#ff7060", "#70f0d0", "#ffa8e0"])
        circle(x, y + size, size * 2.4, colour, fill_opacity=0.28)
        circle(x, y + size, size, lit(colour, 0.4))


def house(x, y, scale, wall, floors, bays):
    """A gabled house, either half-timbered and steep or a broad log chalet."""
    half, eaves, chalet, side = bays * 21 + 6, -floors * 48 - 6, random() < 0.42, uniform(34, 52)
    peak, shutter = eaves - half * (0.62 if chalet else uniform(0.95, 1.25)), shaded(choice(WOOL), 0.25)
    with placed(x, y, scale):
        cast_shadow(side, 0, half + 30)
        rect(half - 1, eaves, side, -eaves, shaded(wall, 0.55))
        for floor in range(floors):
            rect(half + side * 0.35, -38 - floor * 48, 11, 23, PANE)
        front = straight([(-half, 0), (-half, eaves), (0, peak), (half, eaves), (half, 0)]) + "Z"
        with clipped(front):
            path(front, linear(shaded(wall, 0.25), wall, lit(wall, 0.15)))
            if chalet:
                stroke("".join(f"M{-half} {v:.0f}h{2 * half}" for v in steps(peak, -48, 8)), TIMBER, 1.6, opacity=0.45)
                rect(-half, -48, 2 * half, 48, lit(wall, 0.6))
            else:
                beams = "".join(f"M{-half} {-50 - floor * 48}h{2 * half}m0 -12h{-2 * half}" for floor in range(floors))
                for u in range(-half + 6, half, 42):
                    beams += f"M{u} -50V{peak:.0f}"
                    beams += "".join(f"M{u} {-50 - floor * 48}l21 -12l21 12" for floor in range(floors))
                stroke(beams, choice([TIMBER, TIMBER, CREAM]), 3.2)
            stroke(straight([(-half, eaves), (0, peak), (half, eaves)]), INK, 30, opacity=0.3)
        door = randint(0, bays - 1)
        for floor in range(floors):
            for bay in range(bays):
                u = -half + 27 + bay * 42
                if (floor, bay) == (0, door):
                    glow(u, 4, 60, LAMPLIGHT, 0.9, 0.35)
                    path(f"M{u - 12} 0v-28a12 12 0 0 1 24 0V0Z", shutter, stroke=TIMBER, stroke_width=2.5)
                    circle(u, -25, 6, LAMPLIGHT, stroke="#1c7c40", stroke_width=3.5)
                else:
                    window(u, -41 - floor * 51, shutter if chalet or not floor else None)
        if chalet:
            circle(0, eaves - half * 0.18, 8, PANE, stroke=CREAM, stroke_width=2.5)
            if floors > 1:
                rails = "".join(f"M{u} -66v17" for u in range(-half, half + 1, 7))
                stroke(rails + f"M{-half} -49h{2 * half}", TIMBER, 4)
                rect(-half - 5, -71, 2 * half + 10, 6, SNOWCAP, rx=3)
        else:
            window(0, eaves - 38, None)
        overhang = eaves + 13 * (eaves - peak) / half
        left, ridge, right = (-half - 13, overhang), (0, peak), (half + 13, overhang)
        roof = [(0, peak - 6), (side, peak - 4), (right[0] + side - 4, overhang - 4), right]
        stroke(straight([(u + 2, v + 3) for u, v in roof]), TIMBER, 9)
        polygon(roof, linear("#f0ecfc", "#c0c4f8", "#90a0e8"), stroke="#d4d4f8", stroke_width=6)
        for t in (0.3, 0.55, 0.8):
            u, v = between(ridge, right, t)
            sliver(u + side * 0.6, v, side * 0.35, 6, SHADOW, fill_opacity=0.25)
        u, v = between(ridge, right, 0.3)
        rect(u + side * 0.5, v - 36, 15, 34, across("#d87858", "#6c3450"))
        rect(u + side * 0.5 - 3, v - 41, 21, 8, SNOWCAP, rx=4)
        if random() < 0.4:
            smoke(u + side * 0.5 + 8, v - 44, 75, 14, -34, 0.6)
        stroke(straight([left, ridge, right]), TIMBER, 9)
        for end in (left, right):
            for t in steps(0.15, 1, 0.09):
                u, v = between(ridge, end, t)
                polygon([(u - 2.5, v), (u + 2.5, v), (u, v + uniform(7, 20))], "#e0f4ff")
                circle(u, v - 7, uniform(5.5, 8), "#f8ecf4")
        stroke(straight([(u, v - 8) for u, v in (left, ridge, right)]), "#fff4f0", 11)
        for u in steps(-half, half + side, 30):
            if abs(u + half - 27 - door * 42) > 26:
                ellipse(u, 1, uniform(18, 26), uniform(5, 9), SNOWCAP)


def church(x, y):
    with placed(x, y):
        glow(0, -170, 240, LAMPLIGHT, 0.4)
        rect(30, -120, 170, 120, across("#f8d8a8", "#b888a0"))
        polygon([(30, -185), (178, -185), (212, -118), (30, -118)], SNOWCAP, stroke="#e8e4fc", stroke_width=8)
        for u in (60, 105, 150):
            rect(u, -102, 22, 56, PANE, rx=11, stroke=TIMBER, stroke_width=2.5)
        rect(-40, -290, 80, 290, across("#fff0c8", "#fcd8a0", "#b88098"))
        for v in (-292, -218, -140):
            rect(-46, v, 92, 9, "#c8483c")
            rect(-47, v - 4, 94, 6, SNOWCAP, rx=3)
        path("M-17 -224v-36a17 17 0 0 1 34 0v36Z", INK)
        path("M-13 -232q4 -4 4 -16a9 10 0 0 1 18 0q0 12 4 16Z", LAMPLIGHT)
        circle(0, -177, 25, "#1f4f9a", stroke=LAMPLIGHT, stroke_width=4)
        stroke("M0 -195v18l10 11", LAMPLIGHT, 3.5)
        window(0, -118, None)
        path("M-34 -295C-78 -345 -14 -362 0 -415C14 -362 78 -345 34 -295Z", across("#70e0b0", "#129484", "#12406c"))
        stroke("M-14 -296C-34 -345 -4 -362 0 -410C4 -362 34 -345 14 -296", "#0c4c58", 2)
        path("M-37 -348Q-8 -378 0 -415Q8 -378 37 -348Q22 -354 14 -346Q0 -358 -12 -346Q-22 -356 -37 -348Z", SNOWCAP)
        line(0, -412, 0, -440, LAMPLIGHT, 3)
        star(0, -446, 12)


def star(x, y, size):
    glow(x, y, size * 4, LAMPLIGHT, 0.9)
    polygon([polar(size * (0.45 if i % 2 else 1), i * 36 - 90, (x, y)) for i in range(10)], "#fff4b0")


def village():
    hill = [(860, 1150), (1030, 930), (1160, 735), (1420, 720), (1700, 700), (2050, 680), (2440, 650)]
    wood(hill[2:], 70, 10, 85, 0.3)
    slope(hill, 1250, 0.5, 120)
    house(1225, 745, 0.8, WALLS[0], 2, 3)  # the station for train and cable car
    church(1545, 800)
    walls = cycle(WALLS[i] for i in (2, 5, 4, 0, 6, 3, 1, 8, 2, 7, 4, 1, 6, 0))
    for base, left, scale in [(770, 1790, 0.7), (855, 1180, 0.78), (975, 1090, 0.9), (1105, 1110, 1.04)]:
        x = left
        while x < WIDTH + 60:
            bays, y = randint(2, 3), base + uniform(-14, 14)
            x += bays * 21 * scale
            house(x, y, scale, next(walls), choice([1, 2, 2]), bays)
            x += (bays * 21 + 68) * scale
            if random() < 0.5:
                fir(x + 4, y + 16, uniform(100, 150) * scale)
                x += 32 * scale


def street_lamp(x, y, scale):
    with placed(x, y, scale):
        glow(0, 0, 130, "#ffb848", 0.85, 0.3)
        stroke("M0 0v-130M-12 -116h24", INK, 5)
        path("M-9 0l5 -30h8l5 30Z", INK)
        glow(0, -146, 85, LAMPLIGHT, 0.95)
        path("M-9 -130l-5 -30h28l-5 30Z", "#fff8d0", stroke=INK, stroke_width=2.5)
        path("M-19 -160L0 -176L19 -160Z", SNOWCAP, stroke=INK, stroke_width=2)


def parcel(x, y, size, colour):
    rect(x, y, size, size, across(colour, shaded(colour, 0.25)))
    stroke(f"M{x} {y + size * 0.4:.0f}h{size}M{x + size / 2} {y + size}v{-size}l-7 -6m7 6l7 -6", CREAM, 3)


def festive_tree(x, y, height):
    glow(x, y - height * 0.4, height * 0.7, LAMPLIGHT, 0.6)
    glow(x, y, 240, "#ffb848", 0.9, 0.3)
    fir(x, y, height)
    for t in steps(0.2, 0.86, 0.105):
        half, level = height * 0.27 * t, y - height * (1 - t)
        fairy_lights((x - half, level), (x + half, level - 18), 20, int(4 + half / 9))
        for u in steps(-half * 0.8, half, 36):
            colour = choice(WOOL[:2] + WOOL[4:6])
            circle(x + u, level + uniform(20, 32), 7.5, radial(CREAM, colour, shaded(colour, 0.3), centre=(0.35, 0.3)))
    line(x, y - height * 0.84, x, y - height * 0.92, LAMPLIGHT, 5)
    star(x, y - height * 0.94, 28)
    for u, size, colour in [(-52, 30, WOOL[0]), (14, 34, WOOL[3]), (-18, 24, WOOL[1]), (52, 24, WOOL[4])]:
        parcel(x + u, y + 10 - size, size, colour)


# People and animals, all facing right

# Pose: (lean in degrees, legs, arms)
POSES = {"stand": (0, "M-4 -32V-3M5 -32V-3", "M-8 -58l-6 22M8 -58l7 21"),
         "walk": (4, "M-2 -32l-5 15l-9 13M3 -32l8 14l2 15", "M-7 -58l-12 18M7 -58l9 14l11 2"),
         "wave": (-3, "M-4 -32l-3 29M5 -32l3 29", "M-8 -58l-8 20M8 -58l13 -7l5 -15"),
         "glide": (24, "M2 -32l8 14l-5 15M-2 -32l-15 12l-19 2", "M-7 -58l-24 10M7 -58l14 6l13 -8"),
         "spin": (-6, "M1 -32V-3M0 -32l20 6l-14 11", "M-7 -59l-13 -12l5 -16M7 -59l13 -12l-5 -16"),
         "soar": (58, "M0 -32l2 29M-2 -33l-34 -13", "M-7 -58l-24 -4M7 -58l22 -10"),
         "sit": (-14, "M0 -30l22 -9l15 11", "M0 -58l14 12l13 -2"),
         "tumble": (-38, "M0 -30l20 -12l16 -2M0 -29l33 2", "M-7 -58l-20 10M7 -58l16 -14")}


def person(x, y, scale, pose="stand", flip=False, skates=False):
    (lean, legs, arms), coat = POSES[pose], choice(WOOL)
    knit = choice([colour for colour in WOOL + [CREAM] if colour != coat])
    with placed(x, y, scale, flip=flip):
        if pose in ("sit", "tumble"):
            lift = 24
        else:
            lift = 0
            cast_shadow(0, 0, 19)
        with placed(0, lift):
            stroke(legs, choice([INK, "#2c3068", TIMBER]), 7.5)
            if skates:
                stroke("M-4 2h17l3 -3", CREAM, 2.2)
            with group(transform=f"rotate({lean} 0 -32)"):
                stroke(arms, shaded(coat, 0.22), 7)
                hem = choice([12, 13, 19])
                path(f"M{-hem} -27Q-11 -50 -9 -60Q0 -67 9 -60Q11 -50 {hem} -27Q0 -22 {-hem} -27Z",
                     across(lit(coat, 0.2), coat, shaded(coat, 0.3)))
                stroke(f"M{-hem} -27Q0 -22 {hem} -27", choice([CREAM, knit]), 3)
                stroke("M3 -54v22", CREAM, 2, stroke_dasharray="0 7")
                circle(1, -72, 8.5, choice([SKIN, SKIN, "#d8946c", "#a06444"]))
                circle(5.5, -72, 1.1, INK)
                circle(3, -68.5, 2, "#f06860", opacity=0.6)
                stroke("M7 -63H-6" + ("q-10 -5 -20 2" if skates or lift else "l-3 16"), knit, 5)
                path("M-8.5 -74Q-8 -88 1 -87Q10 -86 9.5 -76Z", knit)
                line(-8, -74.5, 9, -77, CREAM, 3)
                circle(-1, -89, 3.6, CREAM)


def sledge(x, y, scale, angle, riders):
    with placed(x, y, scale, angle):
        cast_shadow(0, 2, 44)
        for _ in range(22):
            circle(-46 - abs(gauss(0, 20)), -abs(gauss(0, 10)), uniform(1.5, 4), "#ffffff", fill_opacity=0.85)
        stroke("M-42 0H38q18 -2 12 -18M-28 0v-13M22 0v-13", "#c82428", 4)
        line(-40, -14, 38, -14, "#b87038", 6)
        for rider in range(riders):
            person(-24 + rider * 26, -15, 0.85 - rider * 0.2, "sit")


def snowman(x, y, scale):
    with placed(x, y, scale):
        cast_shadow(0, 0, 44)
        stroke("M-18 -66l-32 -18m10 6l-3 -13M18 -66l34 -12m-11 4l11 6", TIMBER, 3)
        for v, radius in [(-25, 31), (-64, 23), (-96, 17)]:
            circle(0, v, radius, radial("#fffaf0", "#e0dcf8", "#8490dc", centre=(0.35, 0.3), radius=0.75))
        stroke("M-15 -82q15 8 30 0m-6 3l5 25", WOOL[0], 7)
        stroke("M-6 -100h.1M6 -100h.1M0 -66h.1M0 -54h.1M0 -34h.1", INK, 4.5)
        polygon([(0, -97), (24, -92), (0, -91)], WOOL[5])
        path("M-22 -107h44v-5h-9v-23h-26v23h-9Z", INK)
        rect(-13, -118, 26, 5, WOOL[2])


def hoofed(coat, legs):
    """The body and legs that deer and horse share."""
    cast_shadow(0, 0, 85)
    stroke(legs, shaded(coat, 0.45), 8)
    path("M-66 -108Q-62 -132 -26 -128Q10 -124 30 -134L48 -176L72 -166Q66 -130 58 -104Q54 -88 48 -78L44 -42L44 0H37"
         "L35 -42L30 -76Q-4 -70 -32 -82Q-38 -62 -52 -46L-50 0H-57L-63 -48Q-56 -64 -62 -80Q-70 -94 -66 -108Z",
         linear(lit(coat, 0.25), coat, shaded(coat, 0.2), shaded(coat, 0.5)))
    stroke("M-54 -3v2M41 -3v2", INK, 8)


def deer(x, y, scale, antlers=False, flip=False, spots=False):
    coat = "#b8622c"
    with placed(x, y, scale, flip=flip):
        path("M-62 -122q-20 -2 -16 22q12 -2 16 -10Z", CREAM)
        hoofed(coat, "M-40 -88l0 40l10 45M22 -84l2 42l-6 39")
        path("M70 -162Q66 -128 56 -100Q46 -124 60 -160Z", "#f8dcb0")
        if antlers:
            for side in (-1, 1):
                with placed(58, -188, flip=side < 0):
                    stroke("M3 0Q34 -20 34 -74M13 -8q-4 -14 0 -26M25 -24q18 -4 26 -20M31 -42q-14 -8 -16 -24"
                           "M33 -52q14 -4 18 -18", "#7c4028" if side > 0 else TIMBER, 5)
        path("M52 -182Q30 -182 26 -202Q48 -202 56 -186Z", coat, stroke="#f8dcb0", stroke_width=2)
        path("M46 -176Q50 -194 68 -190Q80 -184 96 -172Q96 -162 84 -162Q56 -156 46 -176Z", lit(coat, 0.18))
        circle(94, -170, 4, INK)
        ellipse(71, -179, 3.4, 2.6, INK)
        for _ in range(16 * spots):
            circle(uniform(-52, 24), uniform(-121, -100), 2.8, CREAM)


def fox(x, y, scale, sitting=False, flip=False):
    fur = linear("#ff9c38", "#ec6420", "#b83c20")
    with placed(x, y, scale, flip=flip):
        cast_shadow(0, 0, 55)
        if sitting:
            path("M-30 0Q-40 -46 2 -74L26 -68Q32 -36 22 0Z", fur)
            path("M10 -66H27Q32 -42 20 -24Q8 -44 10 -66Z", CREAM)
            stroke("M11 -20V-2h4M22 -20V-2h4", INK, 6)
            tail, head = (-22, -8, 1, -4), (16, -78)
        else:
            stroke("M-30 -32l-12 14l-6 15M-22 -30l2 14l8 13M22 -30l-2 27M30 -32l14 8l-2 12", "#48202c", 6)
            path("M-42 -42Q-34 -60 0 -54Q20 -54 34 -66L48 -48Q40 -24 18 -25Q-6 -30 -20 -25Q-42 -18 -42 -42Z", fur)
            path("M48 -50Q42 -28 26 -26Q30 -42 38 -54Z", CREAM)
            tail, head = (-36, -46, 1, -8), (44, -62)
        with placed(*tail):
            path("M0 -4Q-34 -28 -76 -4Q-38 24 0 6Z", fur)
            path("M-76 -4Q-64 -11 -52 -13l5 7l-7 4l6 5l-5 6Q-66 4 -76 -4Z", CREAM)
        with placed(*head):
            path("M-15 -4l-1 -26l15 16l9 -17l6 24Z", "#48202c", stroke="#ec6420", stroke_width=3)
            path("M-19 6Q-16 -16 2 -15Q14 -14 18 -3L34 4Q10 22 -19 6Z", "#f8862c")
            path("M-19 6Q0 -2 12 4L34 4Q10 22 -19 6Z", CREAM)
            circle(33, 3, 3, INK)
            ellipse(9, -4, 2.6, 1.8, INK, 20)


def sleigh(x, y, scale):
    with placed(x, y, scale):
        with placed(150, 0, 0.8):
            path("M-62 -122Q-104 -120 -98 -50Q-72 -70 -64 -106Z", CREAM)
            path("M34 -138Q30 -176 58 -194L60 -170Z", CREAM)
            hoofed("#84402c", "M-44 -88l-22 38l-16 36M36 -88l36 22l-8 32")
            path("M46 -174L52 -204L62 -190Q78 -186 104 -148Q102 -134 88 -138Q56 -150 46 -174Z", "#9c5030")
            circle(72, -174, 2.8, INK)
            path("M-30 -129q24 4 48 -2v42q-24 8 -48 0Z", WOOL[2], stroke=LAMPLIGHT, stroke_width=3)
            stroke("M32 -136l26 28M84 -144l10 -14", WOOL[0], 7)
            stroke("M32 -136l26 28", LAMPLIGHT, 6, stroke_dasharray="0 9")
        cast_shadow(-20, 0, 100)
        for u, v, colour in [(-104, -102, 1), (-80, -108, 3), (-96, -126, 4)]:
            parcel(u, v, 29, WOOL[colour])
        person(-32, -58, 1.1, "sit")
        person(2, -56, 1.15, "sit")
        stroke("M26 -88Q110 -84 220 -118M50 -42L180 -84", TIMBER, 2.5)
        stroke("M-110 0H50q34 -2 28 -30M-76 0l8 -24M26 0l-8 -24", "#f0a830", 5)
        path("M-112 -88Q-64 -92 -50 -62Q-10 -46 32 -62Q48 -72 54 -88Q74 -40 34 -22H-84Q-110 -40 -112 -88Z",
             linear("#f04838", "#98142c"), stroke=LAMPLIGHT, stroke_width=3.5)
        stroke("M-84 -56c-10 -16 18 -16 14 0c0 18 40 20 56 14s40 8 50 -6", LAMPLIGHT, 2.5)


# The pond and the market

def pond():
    rim = blob(*POND, 505, 138, 0.09, 18)
    stroke(rim, SHADOW, 44, opacity=0.3, transform="translate(4 8)")
    with clipped(rim):
        path(rim, linear("#1c5ca8", "#20a4c4", "#70e0d8", "#3c8cd0"))
        element("use", href="#village", transform="translate(0 1960) scale(1 -0.72)", opacity=0.3)
        glow(860, 1300, 300, "#f890c0", 0.7, 0.35)
        glow(1180, 1370, 260, "#a8ffb0", 0.6, 0.3)
        for _ in range(110):
            sliver(uniform(600, 1660), uniform(1150, 1440), uniform(20, 80), 5, choice(["#d8fcff", "#1c64b0"]),
                   opacity=0.35)
        for _ in range(34):  # skate marks
            radius = uniform(40, 170)
            ellipse(gauss(POND[0], 260), gauss(POND[1], 70), radius, radius * 0.26, "none", uniform(-7, 7),
                    stroke="#f0ffff", stroke_width=1.6, opacity=0.6,
                    stroke_dasharray=f"{radius * 2.6:.0f} {radius:.0f}")
        stroke(rim, "#1c3c90", 24, opacity=0.45, transform="translate(0 8)")
    stroke(rim, "#b0b8f0", 20)
    stroke(rim, "#ece0f8", 12, transform="translate(0 -4)")
    for angle in (8, 32, 52, 118, 140, 162, 186):  # boulders and reeds
        u, v = polar(1, angle)
        x, y = POND[0] + u * 515, POND[1] + v * 148
        for _ in range(9):
            lean, tall = gauss(0, 12), uniform(28, 56)
            stroke(f"M{x + 24:.0f} {y:.0f}q0 {-tall / 2:.0f} {lean:.0f} {-tall:.0f}", "#d89c48", 1.8)
            ellipse(x + 24 + lean, y - tall, 2.6, 7, "#7c4028", lean)
        for offset, size in [(0, uniform(20, 28)), (32, uniform(11, 17))]:
            path(blob(x + offset, y, size, size * 0.6), across("#7c5c90", "#2c2c68"))
            path(blob(x + offset - 2, y - size * 0.35, size * 0.92, size * 0.36), SNOWCAP)


def skaters():
    for number, (x, y, size, pose, flip) in enumerate([
            (1010, 1200, 0.95, "glide", False), (1300, 1205, 0.95, "glide", True), (860, 1235, 1, "walk", False),
            (902, 1238, 0.7, "walk", False), (1460, 1255, 1.1, "soar", True), (1150, 1285, 1.35, "spin", False),
            (735, 1310, 1.2, "glide", False), (1365, 1305, 1.05, "tumble", True), (1545, 1335, 1.2, "glide", True),
            (960, 1365, 1.4, "soar", False), (1255, 1318, 1.25, "walk", False), (1130, 1385, 1, "glide", True)]):
        element("use", href=f"#skater{number}", transform=f"translate(0 {y * 1.5}) scale(1 -0.5)", opacity=0.28)
        with group(id=f"skater{number}"):
            person(x, y, size, pose, flip, skates=True)


def pot(x, y, scale):
    """A jug, jar or vase with painted bands."""
    glaze = choice(WOOL + [CREAM, "#1c3c9c"])
    paint = "#1c3c9c" if glaze in (CREAM, WOOL[1]) else CREAM
    tall, belly, neck = uniform(34, 50), uniform(15, 21), uniform(5, 12)
    side = [(neck + 3, -tall), (neck, -tall * 0.82), (belly, -tall * 0.48), (belly * 0.8, -tall * 0.16), (9, 0)]
    outline = smooth(side) + "L" + smooth([(-u, v) for u, v in side[::-1]])[1:] + "Z"
    with placed(x, y, scale):
        if random() < 0.4:
            ellipse(belly * 0.75, -tall * 0.65, 8, 10, "none", stroke=shaded(glaze, 0.2), stroke_width=3.5)
        with clipped(outline):
            path(outline, glaze)
            stroke(f"M-22 {-tall * 0.72:.0f}q22 5 44 0M-22 -8q22 5 44 0", choice([paint, LAMPLIGHT]), 3)
            if random() < 0.45:
                stroke(f"M-24 {-tall * 0.33:.0f}" + "l4 -8l4 8" * 6, paint, 2)
            else:
                for u in (-15, 0, 15):
                    for angle in range(0, 360, 72):
                        circle(*polar(3.8, angle, (u, -tall * 0.42)), 2.1, paint)
                    circle(u, -tall * 0.42, 1.8, WOOL[5])
            path(outline, across((INK, 0.15), (CREAM, 0.25), (INK, 0), (INK, 0.5)))
        ellipse(0, -tall, neck + 3, 2.6, shaded(glaze, 0.6), stroke=paint, stroke_width=1.3)


def plate(x, y):
    colour = choice(WOOL)
    circle(x, y, 14, CREAM, stroke=colour, stroke_width=4)
    for angle in range(0, 360, 60):
        ellipse(*polar(6, angle, (x, y)), 3.6, 2, colour, angle)


def stall(x, y, scale, colour, hung_plates=True):
    with placed(x, y, scale):
        glow(0, 0, 230, "#ffa838", 0.95, 0.3)
        rect(-105, -175, 210, 120, radial("#ffe898", "#f09838", "#8c3c28", centre=(0.5, 0.2), radius=0.8))
        line(-104, -112, 104, -112, TIMBER, 4)
        for u in (-84, -52, 52, 84):
            if abs(u) > 60 and hung_plates:
                plate(u, -129)
            else:
                pot(u, -114, 0.68)
        person(0, -30, 1.25, "wave" if hung_plates else "stand", flip=random() < 0.5)
        for u in range(-108, 108, 18):
            rect(u, -60, 18, 60, mix("#a85830", TIMBER, uniform(0, 0.5)), stroke=TIMBER, stroke_width=1.3)
        path("M-108 -60h216v20" + "l-13.5 14l-13.5 -14" * 8 + "Z", colour, stroke=CREAM, stroke_width=2)
        stroke("M-106 -60v-120M106 -60v-120", TIMBER, 7)
        rect(-116, -65, 232, 8, "#e8a860", rx=3)
        for u in (-88, -56, -27, 34, 62, 90):
            pot(u, -64, uniform(0.72, 0.9))
        for i in range(10):
            u, cloth = -130 + i * 26, CREAM if i % 2 else colour
            path(f"M{u * 0.76} -222h19.8L{u + 26} -176v8a13 12 0 0 1 -26 0v-8Z", linear(shaded(cloth, 0.35), cloth))
        path(smooth([(-114, -204), (-98, -230), (0, -238), (98, -230), (114, -204)]
                    + [(u, uniform(-214, -198)) for u in range(90, -100, -26)], True), SNOWCAP)
        fairy_lights((-130, -180), (130, -180), 3, 14, 2.6)
        for u, size in [(-112, 1.25), (-76, 0.9), (104, 1.1)]:
            cast_shadow(u, 12, 20)
            pot(u, 12, size)


def fence(points):
    for drop in (34, 16):
        stroke(straight([(x, y - drop) for x, y in points]), "#7c4434", 6)
        stroke(straight([(x, y - drop - 4) for x, y in points]), SNOW[4], 3.5)
    for x, y in points:
        cast_shadow(x + 6, y, 16)
        rect(x - 5, y - 48, 10, 48, across("#b87444", TIMBER))
        ellipse(x, y - 49, 8, 5.5, SNOWCAP)


def rowan():
    """A berried bough with bullfinches frames the top left corner."""
    for bough in [[(-20, 60), (120, 92), (270, 78), (430, 112)], [(-20, 190), (90, 205), (190, 250), (290, 256)],
                  [(120, 92), (190, 40), (300, 12)]]:
        stroke(smooth(bough), TIMBER, 13)
        stroke(smooth([(x, y - 8) for x, y in bough]), "#ece8fc", 9)
        for a, b in zip(bough, bough[1:]):
            for t in (uniform(0.2, 0.5), 1):
                x, y = between(a, b, t)
                drop = uniform(30, 48)
                stroke(f"M{x:.0f} {y:.0f}q10 12 6 {drop:.0f}", TIMBER, 3.5)
                for _ in range(20):
                    u, v = polar(21 * random() ** 0.5, uniform(0, 360), (x + 6, y + drop))
                    circle(u, v, 7, radial("#ffb070", "#f03828", "#8c1030", centre=(0.35, 0.3), radius=0.7))
                path(blob(x + 6, y + drop - 19, 20, 8), SNOWCAP)
    for x, y, flip in [(335, 80, False), (128, 208, False)]:
        with placed(x, y, 1.15, flip=flip):
            stroke("M-2 0v-10M7 0v-10", INK, 2)
            path("M-16 -22L-50 -4l5 5L-10 -12Z", INK, stroke="#8c98c8", stroke_width=1)
            ellipse(2, -27, 23, 21, radial("#ffa070", "#f0483c", "#b82438", centre=(0.7, 0.4), radius=0.7))
            path("M4 -46Q-22 -44 -30 -12Q0 -14 4 -46Z", linear("#b0b8d8", "#485080"))
            line(-18, -26, -8, -22, CREAM, 3)
            path("M0 -45Q6 -62 21 -54L32 -45L22 -39Q14 -48 0 -45Z", INK, stroke="#8c98c8", stroke_width=1)
            circle(18, -49, 1.6, CREAM)


def valley():
    far = [(-40, 700), (250, 760), (560, 790), (850, 740), (1250, 690)]
    slope(far, 1050, 0.32, 70)
    wood(far, 230, 170, 52, 0.45)
    viaduct()
    slope([(-40, 960), (400, 950), (800, 965), (1250, 930)], 1250, 0.5, 70)
    for x, y, height in [(60, 975, 190), (140, 985, 140), (430, 975, 110), (1000, 985, 150), (935, 990, 110)]:
        fir(x, y, height)


def outskirts():
    for x, y, scale, wall, floors in [(520, 1030, 0.72, 1, 1), (690, 1090, 0.86, 0, 2), (885, 1108, 0.92, 2, 2)]:
        house(x, y, scale, WALLS[wall], floors, 3)
    for x, y, height in [(415, 1045, 120), (600, 1100, 110), (1045, 1112, 190)]:
        fir(x, y, height)


def sledging_hill():
    slope([(-40, 965), (160, 1000), (400, 1085), (545, 1190), (590, 1340), (660, 1480)], 1480, 0.55, 110)
    glow(300, 1080, 330, "#ff9cb0", 0.55, 0.4)
    for x, y, scale, riders in [(290, 1080, 1, 1), (475, 1200, 1.2, 2)]:
        for gap in (0, 9):
            stroke(f"M{x - 300} {y - 85 + gap}q150 14 270 {72}", SHADOW, 3, opacity=0.45)
        sledge(x, y, scale, 21, riders)
    person(195, 1032, 0.85, "wave")
    bush(520, 1330, 44)
    tracks([(560, 1290), (440, 1262), (320, 1205), (220, 1170), (130, 1100)], 4.5)


def foreground():
    slope([(-40, 1290), (250, 1330), (560, 1420), (800, 1520), (930, 1640)], 1640, 0.6, 60)
    fence([(x, 1322 + (x - 230) * 0.29) for x in range(230, 640, 66)])
    fir(205, 1330, 250)
    fir(45, 1490, 640)
    tracks([(120, 1590), (230, 1560), (330, 1575), (450, 1560), (560, 1580)], 6)
    deer(330, 1535, 1.2, antlers=True)
    deer(165, 1578, 0.72, spots=True)
    bush(40, 1600, 85)
    bush(545, 1490, 55)
    fox(640, 1570, 1.25)
    fox(790, 1580, 0.9, sitting=True, flip=True)
    bush(440, 1605, 50)


def square():
    slope([(-40, 1150), (600, 1120), (1200, 1118), (1800, 1128), (2440, 1122)], 1640, 0.55, 330)
    for x in range(700, WIDTH, 190):
        glow(x, 1135, 150, "#ffb050", 0.75, 0.28)
    glow(1000, 1600, 500, "#30c8d0", 0.5, 0.35)
    glow(2050, 1420, 560, "#ff9060", 0.7, 0.45)
    pond()
    posts = [(690, 1175), (940, 1142), (1200, 1136), (1460, 1150)]
    for a, b in zip(posts, posts[1:]):
        fairy_lights((a[0], a[1] - 100), (b[0], b[1] - 100), 30, 13)
    for x, y in posts:
        street_lamp(x, y, 0.8)
    for x in (800, 835, 1090, 1340, 1372, 1560, 1900, 1935, 2170, 2350):
        person(x, uniform(1132, 1146), uniform(0.6, 0.8), choice(["stand", "walk", "wave"]), random() < 0.5)
    skaters()


def market():
    festive_tree(1740, 1290, 440)
    stall(2020, 1300, 0.8, WOOL[3], False)
    stall(2280, 1320, 0.85, WOOL[6])
    tracks([(1640, 1420), (1720, 1350), (1850, 1335), (1980, 1345)], 6)
    tracks([(1450, 1590), (1560, 1560), (1660, 1585)], 7)
    for x, y, size, pose, flip in [(1870, 1310, 1.05, "walk", False), (2150, 1335, 1.1, "stand", False)]:
        person(x, y, size, pose, flip)
    for gap in (0, 16):
        stroke(f"M860 {1510 + gap}q120 44 260 36", SHADOW, 4, opacity=0.45)
    sleigh(1150, 1565, 1.1)
    snowman(1560, 1530, 1.1)
    person(1480, 1560, 1, "wave")
    stall(1870, 1555, 1.12, WOOL[2], False)
    stall(2245, 1590, 1.3, WOOL[0])
    street_lamp(1660, 1560, 1.3)
    person(2055, 1590, 1.6, "walk")
    person(1700, 1596, 1.15, "walk")


def main():
    seed(5)
    sky()
    for peak in [(330, 470, 480, 0.55), (760, 480, 460, 0.6), (1420, 370, 560, 0.4), (2080, 330, 600, 0.3),
                 (60, 370, 560, 0.12), (2380, 290, 620, 0.05), (1790, 270, 680, 0.05), (1090, 255, 700, 0)]:
        mountain(*peak)
    cable_car()
    with group(id="village"):
        valley()
        village()
        outskirts()
    square()
    sledging_hill()
    foreground()
    market()
    for _ in range(420):
        circle(uniform(0, WIDTH), uniform(420, HEIGHT), uniform(1.2, 3), "#ffffff", fill_opacity=uniform(0.4, 0.85))
    rowan()
    finish()


if __name__ == "__main__":
    main()
