"""Hot-air balloons over patchwork fields, a river and a village."""

from math import cos, dist, pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, bird, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, group, lerp, line,
    linear, lit, mix, path, placed, polygon, radial, ramp, rays, rect, shaded, sliver, smooth, steps, straight, stroke,
    wobble,
)

SUN, HORIZON, HAZE = (300, 470), 690, "#d8d4c0"
RED, ORANGE, YELLOW, CREAM = "#e42c3c", "#fa7c20", "#ffcc30", "#fff3d8"
GREEN, TEAL, BLUE, NAVY, PURPLE, PINK = "#48b050", "#10a8b0", "#2070d8", "#23307c", "#8440b8", "#f45c9c"
GREENS = ["#123c3c", "#1e6440", "#5c9c38", "#d0dc58"]
AUTUMN = ["#5c2430", "#b84820", "#f09428", "#ffe070"]
BLOSSOM = ["#74305c", "#d8609c", "#ffb0c8", "#fff0e8"]
# (ground, rows of the crop); pasture has no rows
CROPS = [("#f4c440", "#d8942c"), ("#8cc444", None), ("#58a444", "#2c7440"), ("#b898d8", "#7044b0"), ("#ffe070", "#ecb030"),
         ("#b4d050", None), ("#c07844", "#8c4c34"), ("#78ac40", "#e43c38"), ("#3c9458", None), ("#d8d860", "#78a838"), ("#f8b0a0", "#e85c88")]
RIVER = [(1050, 690), (900, 735), (1130, 790), (1330, 850), (1080, 940), (860, 1050), (1010, 1190), (1290, 1320), (1260, 1480), (960, 1680)]
WOODS = [(520, 900), (1720, 1010), (2330, 1130), (40, 1230), (1950, 800)]
VILLAGE, BRIDGE = (1850, 1330), (1110, 1240)


def nearness(y):
    return max(0.02, (y - HORIZON + 70) / (HEIGHT - HORIZON))


def hazy(colour, y):
    return mix(colour, HAZE, 0.72 * max(0, 1 - nearness(y) * 1.9) ** 1.5)


def river_course():
    """Rounds the river's bends by cutting corners."""
    points = RIVER
    for _ in range(5):
        cut = [(lerp(a[0], b[0], t), lerp(a[1], b[1], t)) for a, b in zip(points, points[1:]) for t in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return points


COURSE = river_course()


def on_land(x, y):
    return all(dist((x, y * 2), (rx, ry * 2)) > 150 * nearness(ry) for rx, ry in COURSE[::3])


def sky():
    rect(0, 0, WIDTH, HORIZON + 60, linear("#1c64c0", "#3c9cdc", "#98d4e4", "#ffdcb0"))
    glow(2400, 350, 1000, "#b880d8", 0.65)
    glow(*SUN, 1250, "#ffb8a0", 1, 0.6)
    glow(*SUN, 700, "#ffd060", 1, 0.8)
    rays(*SUN, 1500, range(180, 375, 14), "#fff4c0", 0.14)
    with group(filter=wobble("0.022 0.035", 20, 3)):
        for _ in range(100):
            y = uniform(0, 620)
            sliver(uniform(0, WIDTH), y, uniform(60, 200), uniform(5, 14), ramp(["#c8e4ff", "#fff0e0", "#ffe0b8"], y / 600), opacity=uniform(0.2, 0.6))
        for x, y, half_width, height in [(130, 170, 290, 130), (1130, 150, 300, 130), (2230, 190, 340, 170), (1350, 430, 340, 190),
                                         (2200, 540, 380, 200), (740, 540, 280, 110), (40, 400, 170, 55), (1650, 600, 300, 90)]:
            cloud(x, y, half_width, height, "#fffbe8", ramp(["#ffe4b8", "#fcdcd4", "#ecc4dc"], x / WIDTH),
                  ramp(["#f0a088", "#98a0d4", "#8878c0"], x / WIDTH), (-6, -6))
    glow(*SUN, 320, "#fffad0")
    circle(*SUN, 56, "#ffffff")


def mountains():
    for x in [520, 2330, 1480, 1960, 60, 1750, 820, 1200]:
        height = uniform(110, 170) + x / 50
        peak, foot = (x, HORIZON - height), HORIZON + 20
        west, spine, east = ([(x + reach * i / 6 + uniform(-18, 18), lerp(peak[1], foot, i / 6) + uniform(-9, 9)) for i in range(1, 7)]
                             for reach in (-350, 40, 350))
        outline = [*reversed(west), peak, *east]
        with clipped(straight(outline) + "Z"):
            polygon(outline, linear(ramp(["#f0b088", "#c0a0c8"], x / WIDTH), "#ecd4bc"))
            polygon([(x - 130, peak[1] - 10), *((x + i * 20, peak[1] + 42 + i % 2 * uniform(10, 34)) for i in range(-6, 7)), (x + 130, peak[1] - 10)], "#fff6e8")
            for sx, sy in spine[:4] + west[:3]:  # gullies
                polygon([(sx, sy), (sx - uniform(50, 90), sy + uniform(60, 90)), (sx - 18, sy + 50)], "#6860b0", opacity=0.25)
            polygon([peak, *spine, *reversed(east)], linear(("#4050b0", 0.65), ("#6080c0", 0.5)))
    for level, colour in [(HORIZON - 8, "#7c9cc4"), (HORIZON + 12, "#70a8a0")]:
        path(smooth([(x, level - uniform(0, 34)) for x in range(-100, 2700, 170)]) + "v200H-100Z", linear(colour, HAZE, HAZE))
        for _ in range(260):  # firs on the foothills
            x, y = uniform(0, WIDTH), level + uniform(-10, 4)
            polygon([(x - 5, y), (x, y - uniform(12, 24)), (x + 5, y)], shaded(colour, 0.12))


def ground(column, row):
    """Where a point of the field grid lands on the page, rolled into hills."""
    row += 0.32 * sin(column * 0.9 + row * 0.6) + 0.2 * sin(column * 0.43 + 2)
    near = 0.075 * 1.235 ** row
    x = 1200 + (column + 0.3 * sin(row * 1.3 + column * 0.8) + row * 0.22) * 370 * (near + 0.13)
    return x, HORIZON - 50 + near * 900


def tree(x, y, size=1):
    radius = (27 * nearness(y) + 3) * size * uniform(0.8, 1.25)
    colours = [hazy(colour, y) for colour in choice([GREENS] * 9 + [AUTUMN, BLOSSOM])]
    ellipse(x + radius, y, radius * 1.5, radius * 0.35, "#143c48", opacity=0.3)
    line(x, y, x, y - radius, hazy("#4c3030", y), radius * 0.2)
    width, height = (0.55, 1.6) if random() < 0.2 else (1, 0.9)
    foliage(x, y - radius * (height + 0.25), radius * width, radius * height, colours, max(2.6, radius * 0.19), -1)


def sheep(x, y):
    with placed(x, y, nearness(y) + 0.1, flip=random() < 0.5):
        stroke("M-6 0v-8M6 0v-8", "#302838", 2.4)
        path(blob(0, -11, 13, 8), linear("#ffffff", "#d8d0d0"))
        ellipse(13, -12, 5, 3.6, "#302838", 40)


def hay_bale(x, y):
    with placed(x, y, nearness(y) + 0.1):
        ellipse(14, 0, 22, 5, "#8c5420", opacity=0.5)
        rect(-4, -22, 26, 22, "#c8842c", rx=9)
        circle(0, -11, 11, "#ffe890")
        circle(0, -11, 5, "none", stroke="#d8a040", stroke_width=2)


def fields():
    """Paints the fields and returns what stands on them, as (draw, x, y)."""
    standing, edge = [], [i / 6 for i in range(7)]
    for row in range(14):
        for column in range(-20, 20):
            def at(u, v):
                return ground(column + u, row + v)

            x, y = at(0.5, 0.5)
            if not -350 < x < WIDTH + 350:
                continue
            soil, crop = CROPS[(column * 3 + row * 5 + randint(0, 1)) % len(CROPS)]
            outline = [at(t, 0) for t in edge] + [at(1, t) for t in edge] + [at(1 - t, 1) for t in edge] + [at(0, 1 - t) for t in edge]
            polygon(outline, linear(hazy(lit(soil, 0.28), y), hazy(soil, y), hazy(shaded(soil, 0.14), y), end=(1, 1)))
            lengthwise, near = random() < 0.6, nearness(y)
            if crop:
                for s in steps(0.05, 1, 0.07 if lengthwise else 0.12):
                    furrow = smooth([at(s, t) if lengthwise else at(t, s) for t in edge])
                    stroke(furrow, hazy(crop, y), 7 * near + 0.6)
                    if row > 7:
                        stroke(furrow, lit(crop, 0.3), 10 * near, stroke_dasharray=f"0 {13 * near:.1f} 0 {19 * near:.1f}")
            elif row > 5:
                for _ in range(110):
                    ellipse(*at(random(), random()), 5 * near, 2.4 * near, choice([lit(soil, 0.5), shaded(soil, 0.25), YELLOW]))
            if row > 5 and (not crop or soil == CROPS[0][0]):
                standing += [(hay_bale if crop else sheep, *at(uniform(0.15, 0.85), uniform(0.2, 0.85))) for _ in range(8)]
            stroke(straight(outline) + "Z", hazy("#24603c", y), 8 * near + 1)
            for t in steps(0, 1, 0.03) if row > 4 else []:
                for spot in (at(t, 0), at(0, t)):
                    circle(spot[0], spot[1] - uniform(0, 5) * near, uniform(4, 9) * near, hazy(ramp(GREENS, uniform(0.2, 0.7)), y))
            standing += [(tree, *choice([at(random(), 0), at(0, random())])) for _ in range(randint(1, 4))]
    return standing


def river():
    for width, colours in [(1.3, ["#4c8c48"] * 2), (1.12, ["#f0dca0"] * 2), (1, ["#fff0d0", "#70c8e0", "#2c98d0", "#1868b0"])]:
        for x, y in COURSE:
            ellipse(x, y, (118 * nearness(y) + 6) * width, 50 * nearness(y) * width, hazy(ramp(colours, nearness(y)), y))
    for _ in range(520):
        x, y = choice(COURSE)
        near = nearness(y)
        sliver(x + uniform(-85, 85) * near, y + uniform(-16, 16) * near, uniform(10, 32) * near, 5 * near,
               choice(["#ffffff", "#b8ecf4", "#78d0ec", "#185ca0"]), opacity=0.65)


def cottage(x, y):
    wall, roof = choice([CREAM, CREAM, "#ffd060", "#f89c90", "#98d0e0"]), choice(["#d84c30", "#e87434", "#b03838", "#d8a048", "#c85838", "#506890"])
    height = choice([34, 34, 52])
    with placed(x, y, nearness(y) * 1.4):
        polygon([(0, 4), (60, -8), (105, 2), (50, 16)], "#143c48", opacity=0.3)
        polygon([(-40, -3), (0, 4), (0, -height), (-20, -height - 28), (-40, -height - 4)], lit(wall, 0.4))
        polygon([(0, 4), (60, -8), (60, -height - 10), (0, -height)], shaded(wall, 0.25))
        polygon([(-20, -height - 30), (42, -height - 39), (65, -height - 8), (2, -height + 3)], linear(lit(roof, 0.25), roof))
        for t in (0.25, 0.5, 0.75):
            line(-20 + 22 * t, -height - 30 + 33 * t, 42 + 23 * t, -height - 39 + 31 * t, shaded(roof, 0.3), 1.2)
        line(-20, -height - 30, -43, -height - 2, shaded(roof, 0.3), 4)
        rect(22, -height - 46, 8, 17, across(CREAM, "#a88080"))
        for level in range(24, height, 19):
            for left in (9, 26, 43):
                rect(left, -level - left * 0.18, 8, 11, choice([NAVY, YELLOW]), stroke=CREAM, stroke_width=1.2)
        rect(-26, -21, 11, 21, choice([RED, TEAL, BLUE]), rx=3)
        circle(-20, -height - 4, 4.5, NAVY)


def church(x, y):
    cottage(x + 50, y - 4)
    with placed(x, y):
        rect(-26, -135, 30, 135, CREAM)
        rect(4, -135, 22, 135, "#c0a8ac")
        polygon([(-31, -133), (0, -235), (4, -133)], "#58b0b0")
        polygon([(31, -133), (0, -235), (4, -133)], "#245c80")
        stroke("M0 -235v-22m-7 8h14", YELLOW, 3)
        circle(-11, -80, 10, "#ffffff", stroke=NAVY, stroke_width=2)
        stroke("M-11 -87v7h5", NAVY, 1.6)
        stroke("M-11 -120v16M15 -120v16M-11 -26v20", NAVY, 10)


def windmill(x, y):
    with placed(x, y, 1.15):
        ellipse(50, 0, 90, 13, "#143c48", opacity=0.3)
        path("M-42 0L-25 -135H25L42 0Q0 14 -42 0Z", across("#fffbe8", "#f0d8b8", "#9c8498"))
        path("M-31 -132Q0 -195 31 -132Z", across(ORANGE, "#982838"))
        stroke("M-6 -24v20M-4 -74v8", NAVY, 15)
        for angle in range(28, 360, 90):
            with placed(-6, -140, angle=angle):
                rect(24, 0, 94, 26, CREAM)
                stroke("M0 0H120M24 13h94M24 26h94" + "".join(f"M{bar} 0v26" for bar in range(24, 120, 13)), "#74402c", 2.4)
        circle(-6, -140, 7, "#4c3030")


def bridge(x, y):
    with placed(x, y, angle=-16):
        arches = "".join(f"H{left + 76}a38 44 0 0 0 -76 0" for left in (52, -38, -128))
        ellipse(0, 22, 135, 14, NAVY, opacity=0.35)
        path("M-175 -22Q0 -68 175 -22Q0 -112 -175 -22", "#b88c70")
        deck = f"M-175 -22Q0 -72 175 -22V18{arches}H-175Z"
        with clipped(deck):
            path(deck, linear("#fce0b0", "#c09078"))
            for _ in range(130):
                rect(uniform(-175, 175), uniform(-50, 18), 13, 6, choice([CREAM, "#a0745c"]), rx=2, opacity=0.6)
        stroke("M-175 -22Q0 -72 175 -22", CREAM, 5)


def dinghy(x, y, sail):
    with placed(x, y, nearness(y)):
        polygon([(-28, 10), (26, 10), (0, 62)], sail, opacity=0.3)
        path("M-2 -92Q-14 -46 -34 -14H-2Z", sail)
        path("M3 -84Q30 -50 30 -14H3Z", CREAM)
        path("M-38 -9H40Q30 8 18 8H-26Z", "#8c3c2c")


# Envelope patterns: the colour of the panel in a given gore and band

def chevrons(*colours):
    return lambda gore, band: colours[(band + abs(gore % 4 - 2)) // 2 % len(colours)]


def stripes(*colours):
    return lambda gore, band: colours[gore // 2 % len(colours)]


def spiral(*colours):
    return lambda gore, band: colours[(gore + band) // 2 % len(colours)]


def harlequin(*colours):
    return lambda gore, band: colours[min(len(colours) - 1, (abs(gore % 6 - 3) + abs(band % 8 - 4)) // 2)]


def envelope_point(gore, band):
    """A point on a 100-unit envelope of 18 visible gores and 20 bands."""
    if band <= 13:
        angle = band / 13 * pi * 0.68
        radius, y = 100 * sin(angle), -94 * cos(angle)
    else:
        t = (band - 13) / 7
        radius, y = lerp(84.4, 19, t), lerp(50.4, 126, t)
    return -radius * cos(gore * pi / 18), y + radius * 0.1 * sin(gore * pi / 18)


def balloon(x, y, scale, pattern):
    with placed(x, y, scale, uniform(-4, 4)):
        for rope in (-1, -0.35, 0.35, 1):
            line(rope * 18, 126, rope * 12, 160, "#40282c", 0.7)
        for seat, coat in [(-7, RED), (1, CREAM), (8, BLUE)]:
            rect(seat - 3, 153, 6, 9, coat, rx=2.5)
            circle(seat, 149.4, 2.9, "#40282c")
            circle(seat - 0.4, 150.6, 2.5, choice(["#f0b890", "#a86844"]))
        path("M-14 159H14L12 178Q0 181 -12 178Z", across("#f0b868", "#b06c34", "#643830"))
        for weave in range(163, 179, 3):
            line(-12, weave, 12, weave, "#643830", 0.9, stroke_dasharray="2 2")
        line(-14, 159, 14, 159, "#643830", 2.6)
        for gore in range(18):
            for band in range(20):
                colour = pattern(gore, band)
                corners = [(gore, band), (gore + 1, band), (gore + 1, band + 1), (gore, band + 1)]
                polygon([envelope_point(*corner) for corner in corners], colour, stroke=colour, stroke_width=0.4)
            seam, next_seam = ([envelope_point(g, band) for band in range(21)] for g in (gore, gore + 1))
            polygon(seam + next_seam[::-1], across((CREAM, 0.16), (CREAM, 0), (NAVY, 0.16)))
            stroke(smooth(seam), NAVY, 0.4, opacity=0.45)
        outline = [envelope_point(0, band) for band in range(21)] + [(0, 128)] + [envelope_point(18, band) for band in range(20, 0, -1)]
        polygon(outline, radial(("#fff8d8", 0.55), ("#fff0b8", 0.05), ("#301860", 0.1), ("#201058", 0.62), centre=(0.27, 0.28), radius=0.8))
        ellipse(0, 127, 19, 4, "#701c28")
        glow(0, 128, 36, "#ffc848", 0.85)
        path("M0 122Q7 138 0 144Q-7 138 0 122Z", "#fffbd8")


def main():
    seed(11)
    sky()
    mountains()
    standing = [thing for thing in fields() if on_land(*thing[1:]) and dist((thing[1], thing[2] * 2), (VILLAGE[0], VILLAGE[1] * 2)) > 380]
    path(blob(*VILLAGE, 420, 175, 0.08), radial("#c8d868", "#80b848"), stroke="#2c7040", stroke_width=7)
    lane = smooth([(-20, 1400), (330, 1420), (640, 1330), (938, 1266), (1275, 1170), (1480, 1290), (1750, 1350), (2100, 1420), (2420, 1370)])
    stroke(lane, "#a88050", 27)
    stroke(lane, "#f8e0a8", 21)
    river()
    plots = [(VILLAGE[0] + column * 125 + row % 2 * 60 + uniform(-18, 18), VILLAGE[1] + row * 62 + uniform(-10, 10))
             for row in range(-2, 4) for column in range(-3, 3) if abs(row - 0.4) + abs(column + 0.3) < 4.4]
    standing += [(cottage if random() < 0.82 else tree, *plot) for plot in plots + [(250, 1130), (330, 1160), (2150, 960), (1500, 900), (1560, 912), (600, 850)]]
    standing += [(tree, x + 74, y + 16) for x, y in plots[::2]]
    standing += [(tree, gauss(x, 150 * nearness(y)), gauss(y, 34 * nearness(y))) for x, y in WOODS for _ in range(34)]
    standing += [(church, 1860, 1335), (windmill, 330, 1390), (bridge, *BRIDGE)]
    for draw, x, y in sorted(standing, key=lambda thing: thing[2]):
        draw(x, y)
    for x, y, sail in [(1240, 1440, RED), (1130, 1545, YELLOW), (940, 1080, ORANGE)]:
        dinghy(x, y, sail)
    for x, y, radius in [(2400, 1560, 700), (100, 1640, 600), (2250, 900, 380)]:  # cloud shadows
        glow(x, y, radius, "#14306c", 0.42, 0.3)
    glow(SUN[0], 680, 900, "#ffd888", 0.5, 0.45)
    for x, y, scale, pattern in [(130, 590, 0.26, stripes(RED, CREAM)), (1500, 560, 0.3, chevrons(GREEN, YELLOW)), (1130, 610, 0.4, spiral(PURPLE, CREAM)),
                                 (1480, 110, 0.5, stripes(ORANGE, CREAM)), (330, 150, 0.62, chevrons(PURPLE, PINK, CREAM)), (2290, 130, 0.55, spiral(GREEN, CREAM, YELLOW)),
                                 (1280, 300, 0.85, stripes(RED, CREAM)), (2230, 760, 1.15, spiral(PINK, YELLOW, PURPLE)),
                                 (170, 830, 1.05, stripes(BLUE, CREAM, TEAL, CREAM)), (1420, 800, 0.75, chevrons(ORANGE, CREAM, RED)),
                                 (1830, 400, 2.3, harlequin(ORANGE, YELLOW, TEAL, NAVY)), (760, 430, 3.0, chevrons(PURPLE, PINK, RED, ORANGE, YELLOW, CREAM, TEAL, BLUE, PURPLE, RED, ORANGE))]:
        balloon(x, y, scale, pattern)
    for i in range(9):  # a skein of geese
        bird(1090 + i * 34, 70 + abs(i - 3) * 20, 0.42, NAVY)
    for x, y in [(590, 60), (2130, 300), (1530, 250)]:
        bird(x, y, 0.95, "#ffffff", NAVY)
    finish()


if __name__ == "__main__":
    main()
