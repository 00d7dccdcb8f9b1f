"""A farm village and its orchards on a summer afternoon."""

from math import pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, group, lerp, line, linear, lit,
    mix, path, placed, polar, polygon, radial, ramp, rays, rect, shaded, sliver, smooth, steps, straight, stroke,
)

SUN = (930, 300)
GREENS = ["#123a3c", "#1d6340", "#5a9c34", "#d2de58"]
LIMES = ["#1c4a38", "#43822e", "#9cbc34", "#f4ec78"]
TEALS = ["#12304a", "#17605a", "#3c9a68", "#b0dc84"]
COPPERS = ["#3c1830", "#86302c", "#d0682c", "#ffc060"]
HAZY = ["#2f6a68", "#4a8a64", "#86b060", "#d4dc80"]
PETALS = ["#f0382c", "#fffaf0", "#ffd030", "#5878e8", "#f878b0", "#a868e0", "#ff8c28"]
FRUIT = {"apple": "#e42828", "pear": "#f4d030", "plum": "#7438b8", "cherry": "#cc1040", "peach": "#ff8c3c",
         "green apple": "#a4d434"}
INK, WOOD, PALE_WOOD, STRAW, CREAM = "#2c1c2c", "#7c4828", "#e4ac60", "#f4cc60", "#fff4dc"
PERCHES = [(150, 420), (480, 200)]  # boughs of the old tree that are kept clear of fruit
# The stream from far to near: (centre, y, half width)
STREAM = [(1500, 742, 5), (1440, 790, 16), (1470, 850, 40), (1445, 940, 92), (1320, 1010, 85), (1290, 1110, 125),
          (1270, 1210, 200), (1215, 1330, 275), (1250, 1470, 345), (1300, 1660, 420)]


# Land and sky

def sky():
    rect(0, 0, WIDTH, 620, linear("#2a78cc", "#62b0e4", "#ffe0c0", "#ffc078"))
    glow(2400, 0, 800, "#3050c0", 0.6)
    glow(*SUN, 900, "#fff0e0", 0.8, 0.7)
    glow(*SUN, 620, "#ffd060", 1, 0.75)
    rays(*SUN, 1200, range(0, 360, 15), "#fff6c8", 0.15)
    for _ in range(60):
        y = uniform(0, 460)
        sliver(uniform(0, WIDTH), y, uniform(60, 190), uniform(6, 14), ramp(["#c8e4ff", "#fff0c8"], y / 400),
               opacity=uniform(0.25, 0.6))
    for x, y, half_width, height in [(1190, 110, 210, 95), (2290, 170, 260, 140), (1790, 80, 170, 65),
                                     (1560, 350, 330, 200), (2300, 420, 230, 120), (700, 420, 200, 70)]:
        cloud(x, y, half_width, height, "#fffdf0", "#ffe6cc", "#a8a4dc", (-6 if x > SUN[0] else 6, -6))
    glow(*SUN, 260, "#fffbd8")
    circle(*SUN, 54, "#fffef4")
    for base, height, colour in [(490, 105, "#8494d0"), (510, 65, "#5c94ac")]:
        for x in range(500, 2600, 210):
            peak, reach = (x + uniform(-60, 60), base - height * uniform(0.7, 1.3)), uniform(260, 360)
            spine = [(peak[0] + uniform(-22, 22), lerp(peak[1], 560, t)) for t in (0.2, 0.4, 0.6, 1)]
            polygon([(x - reach, 560), (peak[0] - 70, peak[1] + 34), peak, *spine],
                    linear(mix(colour, "#ffe0c8", 0.5), lit(colour, 0.6)))
            polygon([(x + reach, 560), (peak[0] + 90, peak[1] + 50), peak, *spine], linear(colour, lit(colour, 0.5)))


def contour(level, x):
    """The height of the boundary between two rows of fields."""
    return 480 + 44 * level + 5 * level ** 2 + (16 + 3 * level) * sin(x / 260 + level * 1.1)


def bush(x, y, size, colours):
    foliage(x, y - size * 0.7, size, size * 0.8, colours, 2.6 + size / 14, -1)


def fields():
    crops = [("#f4c848", "#d8942c"), ("#8cc048", "#4c9040"), ("#b08ce0", "#6c50b0"), ("#c4d858", "#8cb040"),
             ("#f08850", "#d83c30"), ("#5ca858", "#2c7850"), ("#ffe070", "#e0b038"), ("#c08050", "#6c9438")]
    for level in range(5):
        x, crop, haze = -300, level * 3, 0.42 - level * 0.1
        while x < WIDTH:
            width, lean = uniform(170, 300) + level * 20, (x - 1200) * 0.07 + 50
            crop += 1
            ground, rows = (mix(colour, "#d8e8c8", haze) for colour in crops[crop % len(crops)])
            top = [(u, contour(level, u)) for u in steps(x, x + width + 100, 20)]
            outline = straight(top + [(top[-1][0], 900), (x + lean * 3, top[0][1] + 200)]) + "Z"
            path(outline, ground)
            with clipped(outline):
                slant = uniform(-150, 150)
                for u in steps(x - 160, x + width + 260, 15 + level * 4):
                    stroke(f"M{u:.0f} {top[0][1] - 50:.0f}q{slant * 0.7:.0f} 60 {slant:.0f} 190", rows, 3 + level,
                           stroke_dasharray="1 9" if crop % 3 == 0 else "none")
            x += width
        for x in steps(0, WIDTH, 13 + level * 2):
            if sin(x / 90 + level * 2) > -0.45:
                bush(x, contour(level, x) + 5, uniform(5, 9) + level * 1.5 + 12 * (random() < 0.1), HAZY)


def shadow(x, y, width, opacity=0.38):
    ellipse(x + width * 0.25, y - width * 0.02, width * 1.1, width * 0.17,
            radial(("#0c3048", 1), ("#0c3048", 0.9), ("#0c3048", 0)), opacity=opacity * 1.3)


def tuft(x, y, size, colour):
    stroke("".join(f"M{x + blade * size * 0.14:.0f} {y:.0f}q0 {-size * 0.5:.0f} {blade * size * 0.3:.0f} "
                   f"{-size * uniform(0.7, 1.2):.0f}" for blade in (-1, 0, 1)), colour, size / 8)


def blossom(x, y, size, colour):
    turn = uniform(0, 72)
    for petal in range(5):
        circle(*polar(size * 0.62, turn + petal * 72, (x, y)), size * 0.48, mix(colour, INK, petal * 0.025))
    circle(x, y, size * 0.34, INK if colour == PETALS[0] else "#f0a018")


def meadow():
    hill = smooth([(1560, 800), (1760, 700), (2030, 640), (2280, 670), (2500, 740)]) + "V900H1560Z"
    path(hill, linear("#ffe070", "#e8a838", "#c88830"))
    with clipped(hill):
        for _ in range(500):
            tuft(uniform(1560, WIDTH), uniform(640, 830), 14, choice(["#fff0a0", "#c88428", "#e0a030"]))
        for _ in range(130):
            circle(gauss(1850, 110), gauss(760, 25), 3.5, PETALS[0])
    grass = smooth([(-50, 770), (400, 790), (900, 750), (1400, 738), (1800, 790), (2450, 800)]) + "V1650H-50Z"
    path(grass, linear("#bcd858", "#7cb83c", "#4c9c3c", "#23703c"))
    with clipped(grass):
        for _ in range(220):
            y = uniform(750, HEIGHT)
            sliver(uniform(0, WIDTH), y, uniform(50, 170), (y - 600) / 26, choice(["#e4ec68", "#1c6c48"]), opacity=0.3)
        glow(1000, 880, 900, "#fff070", 0.6, 0.3)
        glow(150, 1480, 900, "#08384c", 0.75, 0.45)
        glow(2300, 1560, 800, "#08384c", 0.65, 0.5)
        for _ in range(60):  # sunlight dapples the shade of the old tree
            sliver(gauss(450, 220), uniform(1270, 1520), uniform(20, 50), 13, "#d8ec60", opacity=0.45)
        for _ in range(1500):
            y = uniform(770, 1620)
            tuft(uniform(0, WIDTH), y, (y - 500) / 42, ramp(LIMES, uniform(0.2, 0.9) - (y - 1000) / 3000))
        for drift in range(64):
            x, y = uniform(0, WIDTH), uniform(820, HEIGHT)
            for _ in range(13):
                blossom(gauss(x, 40), gauss(y, 12), (y - 450) / 140, PETALS[drift % len(PETALS)])


def lane():
    for points, width in [([(1560, 1085), (1700, 1010), (1730, 920), (1830, 850), (1990, 790), (2030, 690)], 34),
                          ([(1010, 1085), (1100, 960), (1120, 880), (1230, 800)], 34),
                          ([(-40, 1170), (350, 1150), (720, 1115), (1060, 1095)], 76),
                          ([(1500, 1098), (1800, 1135), (2100, 1165), (2440, 1150)], 92)]:
        stroke(smooth(points), "#b08c48", width + 8)
        stroke(smooth(points), "#f0d090", width)
        for (x1, y1), (x2, y2) in zip(points, points[1:]):
            for t in steps(0, 1, 1.3 / width):
                ellipse(lerp(x1, x2, t) + uniform(-8, 8), lerp(y1, y2, t) + uniform(-0.38, 0.38) * width,
                        uniform(3, 10), 2.8, choice(["#d0a468", "#fff0c0", "#bc9060"]))


def stream():
    banks = [[(x + side * half, y) for x, y, half in STREAM] for side in (-1, 1)]
    water = smooth(banks[0] + banks[1][::-1]) + "Z"
    path(water, linear("#d0f0e8", "#58c0dc", "#2498c0", "#136c9c"), stroke="#3c5c38", stroke_width=9)
    with clipped(water):
        for bank in banks:
            for width in (130, 80, 40):
                stroke(smooth(bank[4:]), "#0c5860", width, opacity=0.22)
        glow(1200, 1300, 200, "#fff4c0", 0.7, 1.3)
        for _ in range(900):
            y = uniform(760, HEIGHT)
            sliver(uniform(850, 1750), y, uniform(10, 44) * y / 1300, y / 190,
                   choice(["#e8fcf0", "#88dce8", "#106c9c", "#2ca0a0"]), opacity=uniform(0.35, 0.8))
    for bank in banks:
        for (x1, y1), (x2, y2) in zip(bank[2:], bank[3:]):
            for t in steps(0, 1, 0.13):
                x, y = lerp(x1, x2, t) + uniform(-10, 10), lerp(y1, y2, t)
                size, stone = (y - 620) / 40 * uniform(0.6, 1.3), choice(["#b0a098", "#c8a880", "#8c90a4"])
                path(blob(x, y, size * 1.3, size * 0.75, corners=7), linear(lit(stone, 0.6), shaded(stone, 0.45)))
                if random() < 0.5:
                    tuft(x + uniform(-20, 20), y + 8, size * 1.8, ramp(LIMES, uniform(0.2, 0.8)))


# Buildings

def stonework(outline, left, top, right, bottom, colours, course=15):
    with clipped(outline):
        path(outline, shaded(colours[1], 0.4))
        for y in steps(top, bottom, course):
            x = left - uniform(0, 20)
            while x < right:
                width = course * uniform(1.3, 2.5)
                tone = (x - left) / (right - left) * 0.5 + (y - top) / (bottom - top) * 0.3 + uniform(-0.1, 0.3)
                rect(x, y, width - 2, course - 2, ramp(colours, tone), rx=4)
                x += width


def window(x, y, shutter):
    rect(x - 21, y, 42, 28, shutter)
    rect(x - 11, y, 22, 28, linear("#2c3c6c", "#78b0d0"), stroke=CREAM, stroke_width=3)
    stroke(f"M{x:.0f} {y}v28m-10 -15h20", CREAM, 2)
    petals = choice(PETALS)
    for i in range(14):
        circle(x + uniform(-16, 16), y + uniform(28, 36), 3.5, petals if i > 6 else GREENS[1])


def cottage(width, wall, roof, shutter, thatched=False, framed=False):
    """A long front under its roof, and a gable end on the left that catches the sun."""
    left, right = -width / 2, width / 2
    shadow(0, 2, width * 0.75)
    polygon([(left - 62, -6), (left - 62, -86), (left - 28, -152), (left, -80), (left, 0)], lit(wall, 0.6))
    rect(left, -86, width, 86, linear(shaded(wall, 0.45), wall, wall, shaded(wall, 0.15)))
    if framed:
        posts = "".join(f"M{x:.0f} -80V-2" for x in steps(left, right + 1, width / 6))
        stroke(posts + f"M{left} -24h{width}l-28 -56M{left} -24l28 -56M{left - 60} -84h58l-58 76v-76", "#5c3428", 4.5)
    rect(left - 39, -116, 15, 22, "#3c4c7c", rx=7, stroke=CREAM, stroke_width=2.5)
    rect(right - 52, -182, 22, 50, across("#e88c5c", "#8c4038"))
    rect(right - 55, -186, 28, 7, CREAM)
    for puff in range(5):
        circle(right - 38 + puff ** 1.7 * 5, -198 - puff * 13, 6 + puff * 2.5, "#ffffff", opacity=0.55 - puff * 0.09)
    slope = f"M{left - 30} -156H{right - 22}Q{right} -140 {right + 12} -76H{left - 2}Z"
    path(slope, linear(lit(roof, 0.3), shaded(roof, 0.2)))
    with clipped(slope):
        for y in range(-156, -76, 11):
            for x in steps(left - 36 + y % 2 * 7, right + 12, 4 if thatched else 15):
                tone = choice([lit, shaded])(roof, uniform(0, 0.35))
                if thatched:
                    line(x, y + uniform(-4, 4), x + 5, y + 15, tone, 2)
                else:
                    rect(x, y, 13.5, 9.5, tone, rx=3)
    stroke(f"M{left - 68} -82L{left - 30} -156H{right - 24}M{left - 30} -156L{left - 2} -78", shaded(roof, 0.35), 7)
    path(f"M{left + width * 0.3} -92v-26l20 -18l20 18v26Z", lit(wall, 0.3), stroke=shaded(roof, 0.4), stroke_width=4)
    rect(left + width * 0.3 + 12, -118, 16, 20, "#3c4c7c", stroke=CREAM, stroke_width=2.5)
    path("M-14 0v-44a14 14 0 0 1 28 0v44Z", shutter, stroke=CREAM, stroke_width=3)
    circle(7, -26, 2, STRAW)
    for side in (-1, 1):
        window(side * width * 0.3, -62, shutter)
    foliage(left, -30, 13, 36, GREENS, 4)
    for _ in range(16):
        circle(left + uniform(-13, 13), uniform(-68, -5), 3.5, choice(["#ff6890", "#ffd0d8"]))
    for x in steps(left + 18, right + 10, 17):  # the front garden
        if abs(x) > 24:
            foliage(x, -3, 14, uniform(8, 14), LIMES, 3.5)
            blossom(x, uniform(-14, -2), 5, choice(PETALS))


def church():
    stone = ["#fff0c8", "#e4bc90", "#a88480"]
    stonework("M30 0V-80H170V0Z", 30, -80, 170, 0, stone, 11)
    polygon([(30, -135), (150, -135), (180, -76), (30, -76)], linear("#7898c0", "#40588c"))
    for x in (62, 100, 138):
        rect(x - 7, -62, 14, 38, "#4858a8", rx=7, stroke=CREAM, stroke_width=2)
    stonework("M-36 0V-210H36V0Z", -36, -210, 36, 0, stone, 11)
    polygon([(-45, -208), (0, -330), (45, -208)], across("#a0e0c0", "#2c9490", "#1c546c"))
    stroke("M0 -330v-28m-14 8h28l-7 -6", "#e8a020", 3.5)
    rect(-13, -196, 26, 42, INK, rx=13)
    path("M-9 -162q3 -4 3 -13a6 6 0 0 1 12 0q0 9 3 13Z", STRAW)
    circle(0, -118, 19, CREAM, stroke=WOOD, stroke_width=3)
    stroke("M0 -131v13l9 6", INK, 2.5)


def wheel(x, y, radius, colour, spokes=10):
    for angle in steps(8, 368, 360 / spokes):
        line(x, y, *polar(radius, angle, (x, y)), colour, radius / 11)
    circle(x, y, radius, "none", stroke=INK, stroke_width=radius / 4.4)
    circle(x, y, radius * 0.94, "none", stroke=colour, stroke_width=radius / 7)
    circle(x, y, radius / 5.5, colour, stroke=INK, stroke_width=2)


def watermill():
    cottage(190, "#f8e4c0", "#c8482c", "#1c7c78", framed=True)
    for angle in range(0, 360, 20):
        line(*polar(44, angle, (-148, -28)), *polar(62, angle, (-148, -28)), WOOD, 7, stroke_linecap="butt")
    wheel(-148, -28, 48, "#b87438")
    for _ in range(36):
        circle(gauss(-155, 22), gauss(28, 5), uniform(2, 6), "#ffffff", opacity=0.85)


def windmill():
    shadow(10, 2, 130)
    stonework("M-92 0L-54 -290H54L92 0Q0 14 -92 0Z", -92, -290, 92, 14, ["#fffbe8", "#f4d8b0", "#9c84a0"], 17)
    path("M-66 -286Q-62 -366 0 -376Q62 -366 66 -286Q0 -274 -66 -286Z", across("#ff8850", "#d0382c", "#701c38"))
    path("M-20 6v-52a20 20 0 0 1 40 0v52Z", "#1c6c88", stroke=CREAM, stroke_width=4)
    window(0, -200, "#d0382c")
    stroke("M-104 -96H104M-96 -96l18 30M96 -96l-18 30", WOOD, 7)
    stroke("M-104 -122H104" + "".join(f"M{x} -122v26" for x in range(-104, 105, 16)), WOOD, 3)
    for angle in range(32, 360, 90):
        with placed(-4, -318, 1, angle):
            rect(58, 4, 226, 58, across(CREAM, "#ffdca8"), opacity=0.95)
            rect(246, 4, 38, 58, "#e8482c")
            stroke("M58 33h226M58 62h226" + "".join(f"M{x:.0f} 0v62" for x in steps(58, 285, 18.8)), WOOD, 2.5)
            line(0, 0, 296, 0, "#5c3020", 9)
    circle(-4, -318, 15, STRAW, stroke=INK, stroke_width=5)
    for x in (-56, -80, 52):
        path(f"M{x - 14} 12q-5 -26 9 -32l-4 -8h18l-4 8q14 6 9 32Z", across(CREAM, "#c8a478"))


def barn():
    shadow(0, 0, 160)
    front = "M-120 0V-110L-78 -182L0 -218L78 -182L120 -110V0Z"
    with clipped(front):
        for x in range(-120, 120, 12):
            rect(x, -220, 12, 220, ramp(["#f4603c", "#c42c2c", "#80203c"], (x + 120) / 330 + uniform(0, 0.25)))
    stroke("M-130 -100L-80 -186L0 -222L80 -186L130 -100", "#44486c", 13)
    rect(-44, -92, 88, 92, "#3c1c28")
    path("M-44 0q16 -56 50 -40q26 4 38 40Z", STRAW)
    stroke("M-90 -92h46V0h-46ZL-44 0M-44 -92L-90 0M90 -92h-46V0h46ZL44 0M44 -92L90 0M-90 -92H90", CREAM, 4.5)
    rect(-22, -172, 44, 48, INK, stroke=CREAM, stroke_width=4)
    for x in range(-18, 20, 5):
        tuft(x, -118, 22, STRAW)


def bridge():
    face = "M-270 30V-30Q0 -150 270 -30V30H135A135 108 0 0 0 -135 30Z"
    ellipse(0, 44, 150, 26, "#0c3c58", opacity=0.45)
    stonework(face, -270, -100, 270, 30, ["#ffe4b0", "#d8a878", "#8c7488"], 19)
    for angle in steps(186, 360, 12):
        u, v = polar(1, angle)
        with placed(143 * u, 30 + 108 * v, 1, angle):
            rect(-11, -12, 28, 24, ramp([CREAM, "#c0a090"], uniform(0, 0.8)), rx=3, stroke="#7c5858", stroke_width=2)
    stroke("M-272 -34Q0 -158 272 -34", "#7c5858", 17)
    stroke("M-272 -37Q0 -161 272 -37", "#fff0cc", 12, stroke_dasharray="34 3", stroke_linecap="butt")
    for x, y, size in [(-255, 42, 40), (-200, 44, 26), (235, 44, 36)]:
        bush(x, y, size, GREENS)
        for _ in range(9):
            blossom(x + uniform(-0.7, 0.7) * size, y - uniform(0.2, 1.2) * size, 5, PETALS[4 if x < 0 else 1])


# Fruit and trees

def fruit(kind, x, y, size):
    colour = mix(FRUIT[kind], "#ffc030", uniform(0, 0.16))
    skin = radial(lit(colour, 0.5), colour, shaded(colour, 0.42), centre=(0.33, 0.3), radius=0.8)
    with placed(x, y, size / 10, uniform(-20, 20)):
        if kind == "cherry":
            stroke("M-6 0Q-4 -11 1 -16Q4 -8 6 2", "#c8d860", 1.4)
            circle(-6, 2, 6.5, skin)
            circle(6, 5, 6.5, skin)
            return
        stroke("M0 -6q0 -6 3 -9", "#4c2c1c", 1.6)
        if kind == "pear":
            path("M0 -13C6 -13 4 -5 8 0C14 15 -14 15 -8 0C-4 -5 -6 -13 0 -13Z", skin)
        elif kind == "plum":
            ellipse(0, 0, 8.5, 10.5, skin)
        else:
            path("M0 -7C12 -14 14 9 3 10H-3C-14 9 -12 -14 0 -7Z", skin)
        ellipse(-4, -1.5, 1.4, 2.4, "#ffffff", 20, opacity=0.65)


def scatter(x, y, rx, ry, gap):
    """Random points in an ellipse, no two closer than `gap`."""
    points = []
    for _ in range(int(4 * rx * ry / gap ** 2)):
        u, v = polar(random() ** 0.5, uniform(0, 360))
        point = (x + u * rx, y + v * ry)
        if all((point[0] - a) ** 2 + (point[1] - b) ** 2 > gap ** 2 for a, b in points):
            points.append(point)
    return points


def fruit_tree(kind, colours, tall=1):
    shadow(10, 2, 115)
    path("M-24 3Q-8 -14 -12 -70L-62 -140l12 -6L-2 -96L2 -170h12L14 -98L60 -146l10 8L14 -66Q12 -14 28 3Z",
         across("#b87c44", WOOD, "#3c2428"))
    for x, y in [(0, -265), (-62, -228), (66, -230), (-92, -160), (94, -162), (0, -182)]:
        foliage((x + uniform(-10, 10)) / tall, (y + 130) * tall - 130 + uniform(-8, 8), 64, 54, colours, 6.5, -1)
    for x, y in scatter(0, -130 - 72 * tall, 130 / tall, 92 * tall, 31):
        fruit(kind, x, y, 10.5)
    for _ in range(5):
        fruit(kind, uniform(-90, 90), uniform(4, 20), 7)


def leaf(x, y, length, angle, colour):
    with placed(x, y, length / 44, angle):
        path("M0 0Q16 -21 44 0Q16 21 0 0Z", colour)
        path("M0 0H44Q16 21 0 0Z", shaded(colour, 0.18))


def old_apple_tree():
    """The great tree that frames the left side, with a bird box and an owl."""
    shadow(230, 1405, 300, 0.3)
    trunk = ("M40 1420Q130 1360 125 1180Q135 950 90 820L-30 640L20 590L150 750L170 480H240L235 760Q330 690 420 520"
             "L462 548Q370 760 262 880Q232 1100 258 1290Q270 1380 350 1420Q270 1424 215 1400Q170 1436 140 1404Z")
    path(trunk, across("#30202c", "#5c3428", "#a86c38", "#e0a058"))
    with clipped(trunk):
        for _ in range(260):
            stroke(f"M{uniform(40, 440):.0f} {uniform(500, 1400):.0f}q{uniform(-12, 12):.0f} 30 0 "
                   f"{uniform(40, 90):.0f}", choice([INK, INK, PALE_WOOD]), uniform(2, 5), opacity=0.35)
    ellipse(185, 1130, 27, 38, INK, stroke="#a06838", stroke_width=7)
    ellipse(185, 1142, 19, 25, "#c89058")  # the owl in its hollow
    for x in (176, 194):
        circle(x, 1132, 9, CREAM)
        circle(x, 1132, 4, INK)
    polygon([(181, 1138), (189, 1138), (185, 1148)], "#f08c18")
    path("M158 950v-54l32 -28l32 28v54Z", across("#1c7890", "#58c8d0"))
    stroke("M150 900l40 -36l40 36", "#e8482c", 9)
    circle(190, 908, 10, INK)
    line(176, 930, 204, 930, CREAM, 4)
    crown = [(330, 20), (60, 40), (560, 70), (180, 190), (450, 210), (-10, 290), (620, 280), (290, 370), (520, 430),
             (70, 480), (400, 560), (520, 600), (200, 590), (40, 150), (130, 380), (-10, 660)]
    for x, y in crown:
        path(blob(x, y, 118, 96, 0.08), GREENS[0])
        dabs = [polar(random() ** 0.45, uniform(0, 360)) for _ in range(230)]
        for tone, u, v in sorted((0.36 + x / 3600 + 0.2 * u - 0.3 * v + uniform(-0.2, 0.2), u, v) for u, v in dabs):
            leaf(x + u * 135, y + v * 108, uniform(28, 42), uniform(-50, 200), ramp(GREENS, tone))
    for x, y in scatter(200, 300, 600, 520, 60):
        clear = all(abs(x - a) > 105 or abs(y - b + 45) > 80 for a, b in PERCHES)
        if clear and any(((x - a) / 125) ** 2 + ((y - b) / 100) ** 2 < 1 for a, b in crown):
            fruit("apple", x, y, uniform(16, 25))
            leaf(x + 2, y - 22, 34, choice([-20, 200, 160]), ramp(GREENS, uniform(0.45, 0.8)))


# People, animals and their things

def villager(shirt, lower, skirt=False, hands=((-24, -58), (24, -58))):
    """A figure 150 high that faces right."""
    skin = choice(["#f4bc90", "#e0a070", "#a86844"])
    stroke("M-8 -60L-10 -6M8 -60L11 -6", skin if skirt else lower, 9 if skirt else 14)
    stroke("M-12 -3h9M9 -3h10", "#4c2c24", 8)
    for side, (x, y) in zip((-1, 1), hands):
        stroke(f"M{side * 13} -104Q{(side * 34 + x) / 2} {(y - 92) / 2} {x} {y}", shaded(shirt, 0.12), 10)
        circle(x, y, 5.5, skin)
    path("M-17 -62V-98Q-17 -112 0 -112Q17 -112 17 -98V-62Z", across(lit(shirt, 0.25), shaded(shirt, 0.2)))
    if skirt:
        path("M-16 -76H16L30 -24Q0 -14 -30 -24Z", across(lit(lower, 0.2), shaded(lower, 0.25)))
        path("M-6 -76H14L22 -34Q6 -28 -8 -32Z", CREAM)
    else:
        path("M-17 -54V-76h6V-110h4v16h14v-16h4v34h6v22Z", lower)
    circle(-2, -125, 15, choice(["#5c3020", "#c86828", INK]))
    circle(2, -123, 13, skin)
    stroke("M2 -125v1M10 -125v1", INK, 2.6)
    stroke("M3 -117q3 3 7 0", "#983c34", 1.5)
    hat = choice([STRAW, STRAW, CREAM, "#58a8c8"])
    path("M-14 -134q0 -18 14 -18t14 18Z", hat)
    ellipse(0, -134, 27, 5, shaded(hat, 0.1))
    line(-13, -139, 13, -139, "#d8382c", 3.5)


def ladder(foot, top, width):
    for t in steps(0.06, 0.98, width * 0.85 / (foot[1] - top[1])):
        x, y = lerp(foot[0], top[0], t), lerp(foot[1], top[1], t)
        line(x - width / 2, y, x + width / 2, y, "#c88c48", width / 7)
        line(x - width / 2, y + width / 14, x + width / 2, y + width / 14, WOOD, width / 20)
    for side in (-width / 2, width / 2):
        line(foot[0] + side + 2, foot[1], top[0] + side + 2, top[1], WOOD, width / 5.5)
        line(foot[0] + side, foot[1], top[0] + side, top[1], "#f4c878", width / 8)


def heap(kind, x, y, half_width, size, rows=3):
    for row in reversed(range(rows)):
        reach = half_width - size - row * size * 0.9
        for u in steps(-reach, reach + size * 0.6, size * 1.7):
            fruit(kind, x + u, y - row * size * 1.15 + uniform(-2, 2), size)


def basket(kind):
    stroke("M-40 -48C-40 -120 40 -120 40 -48", "#a86c30", 5)
    heap(kind, 0, -54, 42, 11, 2)
    path("M-44 -48H44L34 0Q0 7 -34 0Z", across("#f0bc68", "#94582c"))
    for row in range(5):
        line(-40 + row * 2, -40 + row * 9, 40 - row * 2, -40 + row * 9, WOOD, 3, stroke_dasharray="7 8",
             stroke_dashoffset=row * 7)
    line(-44, -48, 44, -48, "#f8d488", 7)


def crate(kind, x, y, width=104):
    rect(x - width / 2, y - 50, width, 50, "#4c2820")
    heap(kind, x, y - 54, width / 2, 12, 2)
    for slat in range(3):
        rect(x - width / 2, y - 50 + slat * 17.5, width, 14, mix(PALE_WOOD, WOOD, uniform(0, 0.25) + slat * 0.12))
    for post in (x - width / 2, x + width / 2 - 10):
        rect(post, y - 52, 10, 52, "#b87840")
        stroke(f"M{post + 5} {y - 43}v0m0 34v0", INK, 3)


def stall():
    shadow(-20, 0, 290)
    rect(-205, -300, 410, 200, linear("#58283c", "#b86c48", "#e0a060"))
    stroke("".join(f"M{x} -300v200" for x in range(-180, 200, 26)), "#58283c", 2, opacity=0.4)
    stroke("M-205 0V-300M205 0V-300", WOOD, 11)
    with placed(30, -78, 1.22, flip=True):
        villager("#fff0d8", "#2c64b8", True, hands=((-24, -66), (44, -112)))
        fruit("peach", 46, -124, 10)
    rect(-220, -104, 440, 92, linear("#1c5c90", "#3c94c8"))
    stroke("".join(f"M{x} -104v92" for x in range(-206, 220, 28)) + "M-220 -84h440M-220 -56h440M-220 -28h440",
           "#ffffff", 12, opacity=0.35, stroke_linecap="butt")
    for x, kind in [(-160, "plum"), (-54, "pear"), (158, "cherry")]:
        crate(kind, x, -104, 100)
    for x in (20, 50, 80):  # honey and jam
        rect(x - 12, -134, 24, 30, {20: "#f8a818", 50: "#b81c40", 80: "#f8c838"}[x], rx=6)
        rect(x - 13, -140, 26, 8, CREAM, rx=3)
    for i in range(11):
        colour = CREAM if i % 2 else "#e0382c"
        polygon([(-198 + i * 36, -362), (-162 + i * 36, -362), (-198 + i * 44, -296), (-242 + i * 44, -296)], colour)
        path(f"M{-242 + i * 44} -297h44v10a22 17 0 0 1 -44 0Z", shaded(colour, 0.16))
    line(-165, -272, -165, -205, STRAW, 2)
    for y in range(-258, -200, 14):
        fruit("peach", -165 + uniform(-7, 7), y, 8)
    for x, y, kind in [(-170, 34, "peach"), (-56, 44, "green apple"), (140, 36, "apple")]:
        crate(kind, x, y)


def horse_and_cart():
    """Faces right."""
    shadow(-20, 2, 260)
    coat = linear("#d8843c", "#8c4424")
    stroke("M78 -108Q48 -100 52 -42", "#fff0d0", 15)
    stroke("M108 -70l10 34l-4 30M180 -74l22 26l-8 26", "#6c3420", 13)
    stroke("M94 -80l-12 42l-4 32M170 -74l2 68", "#a8582c", 15)
    stroke("M76 -6h6M112 -6h6M170 -6h6M191 -21l5 2", CREAM, 14)
    path("M74 -96Q74 -128 112 -124Q140 -118 162 -128Q178 -170 206 -184L212 -200L220 -182Q240 -164 254 -138"
         "Q254 -122 238 -126L210 -142Q204 -100 190 -72Q140 -52 90 -66Q74 -76 74 -96Z", coat)
    stroke("M206 -183Q176 -170 160 -130", "#fff0d0", 12)
    stroke("M170 -142Q180 -112 199 -106", "#c82c2c", 10)
    stroke("M242 -152l-12 22Q120 -110 46 -146M132 -122v60", INK, 2.5)
    circle(224, -163, 3, INK)
    with placed(10, -62, 0.95):
        villager("#e8b030", "#34589c", hands=((20, -80), (38, -88)))
    line(20, -76, 180, -104, PALE_WOOD, 7)
    heap("apple", -150, -132, 62, 10, 4)
    heap("pear", -58, -132, 46, 10, 3)
    path("M-215 -128H44L34 -56H-200Z", linear("#38a8b0", "#1c6480"))
    stroke("M-210 -104H40M-205 -80H37", "#14485c", 2)
    stroke("M-217 -128H46M-200 -56H34" + "".join(f"M{x} -128v72" for x in range(-190, 40, 53)), STRAW, 5)
    wheel(-145, -46, 46, "#e8482c")
    wheel(-10, -38, 38, "#e8482c")


def wheelbarrow():
    shadow(0, 0, 120)
    stroke("M-150 -84L84 -32M-62 -60l-8 60", PALE_WOOD, 9)
    heap("green apple", 0, -108, 84, 14, 3)
    path("M-88 -104H96L58 -42H-64Z", linear("#f05c38", "#982428"), stroke="#701c24", stroke_width=3)
    stroke("M-78 -82H82M-70 -62H70", "#701c24", 2)
    wheel(84, -32, 30, STRAW, 8)


def beehive(colour):
    shadow(0, 0, 56)
    stroke("M-28 0v-22M28 0v-22", WOOD, 8)
    for tier in range(3):
        y = -20 - tier * 26
        polygon([(-42, y), (-36, y - 26), (36, y - 26), (42, y)], across(lit(colour, 0.5), colour, shaded(colour, 0.3)))
        line(-41, y, 41, y, shaded(colour, 0.5), 2.5)
    path("M-46 -97L0 -122L46 -97Z", lit(colour, 0.3), stroke=WOOD, stroke_width=6)
    rect(-14, -31, 28, 7, INK, rx=3)
    for _ in range(6):
        with placed(gauss(0, 34), uniform(-175, -40), 1, uniform(-40, 40), random() < 0.5):
            ellipse(-1, -6, 3, 5, "#ffffff", -20, opacity=0.9)
            ellipse(0, 0, 7, 4.5, "#ffd020")
            stroke("M-3 -3v6M2 -4v8M6 -1v2", INK, 2)


def sheep():
    shadow(0, 0, 34)
    stroke("M-16 0v-16M-8 1v-16M12 0v-16M19 1v-16", INK, 4)
    for angle in range(0, 360, 36):
        u, v = polar(1, angle)
        circle(u * 20, v * 10 - 28, 10, ramp(["#fffdf0", "#d0c4cc"], 0.4 + v * 0.6))
    ellipse(0, -30, 20, 11, "#fff8e8")
    y = choice([-36, -14])
    ellipse(32, y, 11, 7, INK, 45)
    ellipse(22, y - 5, 6, 2.5, INK)


def cow():
    shadow(0, 0, 60)
    stroke("M-34 -2v-34M-22 0v-34M22 -2v-34M34 0v-34", "#f0e0d0", 9)
    stroke("M-36 0h3M-24 2h3M21 0h3M33 2h3M-46 -60q-10 10 -8 32", INK, 4)
    ellipse(-12, -26, 9, 6, "#f8a0a0")
    rect(-46, -70, 90, 44, linear("#ffffff", "#e0ccc0"), rx=17)
    for x, y in [(-26, -56), (6, -42), (20, -60)]:
        path(blob(x, y, 13, 9, 0.3), "#7c3c24")
    stroke("M42 -80l-3 -9M58 -80l3 -9", CREAM, 3)
    ellipse(50, -75, 22, 4.5, "#7c3c24")
    ellipse(50, -66, 13, 17, "#fff8f0")
    ellipse(50, -54, 11, 8, "#f8a0a0")
    stroke("M44 -70v1M56 -70v1", INK, 3)


def hen(colour):
    stroke("M-4 0v-14M7 0v-14M-4 0h6M7 0h6", "#f0a020", 2.5)
    for angle in (-125, -105, -145):
        leaf(-12, -28, 38, angle, shaded(colour, 0.25))
    stroke("M14 -64v-3M20 -65v-4M25 -63l2 -3M26 -48v3", "#e82828", 5)
    path("M-26 -40Q-4 -32 8 -46Q10 -66 22 -63Q31 -60 27 -46Q32 -12 0 -11Q-24 -12 -26 -40Z",
         linear(lit(colour, 0.3), shaded(colour, 0.15)))
    leaf(14, -30, 32, 180, shaded(colour, 0.15))
    polygon([(28, -58), (37, -53), (27, -51)], "#f8b020")
    circle(22, -56, 1.8, INK)


def duck(body, head, wing):
    ellipse(-4, 2, 58, 9, "none", stroke="#e8fcf8", stroke_width=2.5, opacity=0.7)
    ellipse(0, 8, 38, 9, "#0c4868", opacity=0.4)
    path("M-48 -30Q-24 -22 -8 -28Q14 -30 30 -26Q48 -4 26 4H-18Q-40 -2 -48 -30Z", linear(lit(body, 0.3), body))
    line(24, -26, 26, -46, head, 15)
    path("M36 -54l21 7q-8 7 -22 3Z", "#ffa020")
    circle(27, -50, 13, head)
    line(17, -27, 31, -27, lit(body, 0.8), 3)
    path("M-34 -20Q-4 -36 16 -16Q-6 2 -34 -20Z", wing)
    stroke("M-20 -17q10 5 20 2M-16 -22l16 1", shaded(wing, 0.3), 1.5)
    circle(31, -53, 2.3, INK)


def dog():
    shadow(0, 0, 44)
    stroke("M-24 -8q-26 -2 -24 -28", "#a85c28", 8)
    path("M-30 0Q-34 -40 0 -62H20Q24 -30 20 0Z", across("#d8843c", "#f0b870", CREAM))
    stroke("M12 -30V-3h9M-14 -3h12", CREAM, 8)
    line(0, -57, 20, -52, "#2878d0", 5)
    circle(12, -72, 16, "#e8a458")
    line(20, -72, 33, -78, CREAM, 13)
    ellipse(0, -68, 7, 15, "#7c3c20", 15)
    stroke("M16 -79v0M38 -82v0", INK, 5)


def rabbit():
    shadow(0, 0, 28)
    circle(-24, -12, 7, "#ffffff")
    ellipse(-3, -16, 22, 16, linear("#e0b888", "#9c704c"))
    for x, angle in [(8, -22), (18, 4)]:
        ellipse(x, -52, 4.5, 15, "#f0b0a8", angle, stroke="#c09468", stroke_width=3)
    ellipse(18, -31, 13, 10, "#dcb080", 20)
    stroke("M21 -34v0M30 -28v0", INK, 3.5)


def squirrel():
    stroke("M-16 -10Q-52 -20 -38 -52Q-30 -74 -52 -76", "#e88038", 24)
    stroke("M-20 -12Q-56 -22 -42 -52", "#ffb868", 5)
    path("M-22 0Q-28 -40 4 -50Q22 -36 16 0Z", across("#c85c24", "#f09440", CREAM))
    path("M-2 -64l-1 -22l12 16Z", "#c85c24")
    ellipse(12, -58, 17, 12, "#f09440", 15)
    stroke("M15 -62v0M28 -54v0", INK, 4.5)
    fruit("green apple", 30, -30, 12)
    stroke("M4 -36l18 8M0 -2h22", "#c85c24", 6)


def nest():
    for x in (-16, 14):
        circle(x, -32, 13, "#68b0f0")
        path(f"M{x + 4} -42l6 -14l2 11l12 -2l-12 11Z", "#ffc020")
        circle(x - 2, -36, 2.2, INK)
    path("M-42 -26H42Q38 6 0 6T-42 -26Z", WOOD)
    for _ in range(34):
        x, y = uniform(-30, 30), uniform(-27, -2)
        line(x - 13, y, x + 13, y + uniform(-6, 6), choice([STRAW, PALE_WOOD]), 2)


def fence(points, height):
    for drop in (0.35, 0.75):
        stroke(straight([(x, y - height * drop) for x, y in points]), "#94582c", height / 8)
    for (x1, y1), (x2, y2) in zip(points, points[1:]):
        for t in steps(0, 1, height * 1.1 / abs(x2 - x1)):
            x, y = lerp(x1, x2, t), lerp(y1, y2, t)
            line(x + 2, y, x + 2, y - height, WOOD, height / 7)
            line(x, y, x, y - height, PALE_WOOD, height / 10)


def washing(left, right, y):
    stroke(f"M{left} {y + 70}V{y}Q{(left + right) / 2} {y + 20} {right} {y}v70", WOOD, 2.5)
    for x, colour in zip(range(left + 10, right - 22, 29), PETALS):
        path(f"M{x} {y + 3 + 7 * sin(pi * (x + 11 - left) / (right - left)):.0f}h23q1 18 6 {randint(26, 40)}h-24Z",
             colour)


def scarecrow():
    stroke("M0 0V-90M-44 -68H44", WOOD, 5)
    stroke("M-40 -68l-12 -6m12 6l-12 7M40 -68l12 -6m-12 6l12 7", CREAM, 3)
    path("M-38 -76H38v16H16l4 38l-12 -6l-8 8l-8 -8l-12 6l4 -38H-38Z", "#3c5cb8")
    rect(2, -52, 10, 10, "#f05838")
    circle(0, -88, 12, "#fff0c8")
    stroke("M-4 -89v0M5 -89v0", INK, 3)
    path("M-22 -94L-9 -99L2 -122L10 -99L22 -94Z", "#8c3828")
    path("M22 -78l6 -12q8 -10 12 -2l7 2l-7 3q0 12 -18 9Z", INK)


def swallow():
    path("M6 -2Q-6 -40 -52 -58Q-22 -30 -12 0ZM6 2Q0 32 -40 56Q-18 26 -12 0Z", "#1c3470")
    path("M26 0Q12 -12 -20 -4L-66 -14L-34 1L-62 18L-18 6Q12 12 26 0Z", "#24488c")
    path("M18 2Q6 13 -20 5Q0 0 18 2Z", CREAM)
    path("M25 0Q22 7 13 7L14 0Z", "#e0502c")
    polygon([(24, -2), (33, 0), (24, 2)], INK)


def butterfly(colour):
    for side in (-1, 1):
        ellipse(side * 11, -7, 13, 9, colour, -side * 35, stroke=INK, stroke_width=1.8)
        ellipse(side * 8, 8, 8, 6.5, lit(colour, 0.3), side * 40, stroke=INK, stroke_width=1.8)
        circle(side * 15, -10, 2.6, "#ffffff")
    stroke("M0 11V-9l-4 -9m4 9l4 -9", INK, 2.2)


# The foreground

def sunflower(x, y, size):
    stroke(f"M{x} {y}Q{x + 26} {y + 150} {x + 10} 1640", "#3c8430", size / 6)
    for i, drop in enumerate(steps(y + size * 1.3, 1640, 52)):
        leaf(x + 14, drop, size * uniform(1.2, 1.7), uniform(-20, 30) + 170 * (i % 2), ramp(GREENS, uniform(0.3, 0.8)))
    with placed(x, y, 1, uniform(-30, 30)), group(transform="scale(0.88 1)"):
        for turn, colour in [(10, "#f09410"), (0, "#ffd428")]:
            for angle in range(turn, 360, 20):
                leaf(*polar(size * 0.38, angle), size * uniform(0.62, 0.76), angle, lit(colour, uniform(0, 0.25)))
        circle(0, 0, size * 0.46, radial("#30181c", "#743818"))
        for i in range(70):
            circle(*polar(size * 0.05 * i ** 0.5, i * 137.5), size / 36, "#d08c30")


def lupin(x, y, height, colour):
    lean = uniform(-22, 22)
    stroke(f"M{x + lean:.0f} {y - height:.0f}L{x:.0f} {y:.0f}V1640", GREENS[1], 5)
    for t in steps(0, 1, 11 / height):
        for side in (-1, 1, 0):
            size = 11 - t * 7
            ellipse(x + lean * t + side * size * 1.3, y - height * t + uniform(-2, 2), size, size * 0.7,
                    ramp([shaded(colour, 0.35), colour, lit(colour, 0.7)], 0.25 + t * 0.5 + side * 0.2), side * 25)
    for angle in range(-20, 220, 34):
        leaf(x, y + 26, 44, angle, ramp(TEALS, uniform(0.3, 0.85)))


def reeds(x, base, count):
    for _ in range(count):
        y = base + uniform(-14, 14)
        root, height, lean = gauss(x, 20), uniform(70, 150), uniform(-36, 36)
        path(f"M{root:.0f} {y}q0 {-height * 0.6:.0f} {lean:.0f} {-height:.0f}q{14 - lean:.0f} {height * 0.4:.0f} "
             f"{3 - lean:.0f} {height:.0f}Z", ramp(LIMES, uniform(0.1, 0.85)))
        if random() < 0.25:
            line(root, y, root + lean / 3, y - height - 20, LIMES[1], 3)
            line(root + lean / 3.8, y - height + 14, root + lean / 3.1, y - height - 12, "#743c20", 10)


def water_lily(x, y, flowering):
    with placed(x, y, uniform(0.8, 1.2), flip=random() < 0.5):
        path("M0 0L34 -6A38 14 0 1 0 36 5Z", linear("#a0d458", "#2c8448"))
        for angle in (-165, -15, -135, -45, -110, -70, -90) if flowering else ():
            leaf(-4, 0, 28, angle, mix("#ffffff", "#ff78b0", abs(angle + 90) / 80))


def foreground():
    for x, y, flowering in [(1030, 1450, 1), (1090, 1490, 0), (1020, 1530, 0), (1120, 1560, 1), (1500, 1520, 1),
                            (1430, 1565, 0), (1530, 1575, 0), (1405, 1275, 0)]:
        water_lily(x, y, flowering)
    for x, y, count in [(1005, 1255, 14), (1535, 1335, 14), (915, 1600, 26), (1650, 1610, 24)]:
        reeds(x, y, count)
    for x in [*range(0, 880, 60), *range(1720, 2440, 60)]:
        foliage(x, 1600, 56, uniform(30, 56), choice([GREENS, TEALS]), 10)
    for i, x in enumerate(range(10, 330, 42)):
        lupin(x, uniform(1520, 1580), uniform(150, 230) - i * 9, PETALS[3 + i % 3])
    for left, right, colour in [(330, 560, 0), (540, 720, 1), (700, 870, 3), (1720, 1930, 4), (1920, 2150, 0)]:
        for x, y in scatter((left + right) / 2, 1572, (right - left) / 2, 40, 27):
            line(x, y, x + 5, y + 50, LIMES[1], 3)
            blossom(x, y, uniform(12, 18), PETALS[colour])
    for x, y, size in [(2365, 1190, 62), (2275, 1300, 60), (2385, 1380, 70), (2200, 1470, 58), (2310, 1520, 76)]:
        sunflower(x, y, size)


def put(thing, x, y, scale, *arguments, flip=False, angle=0, **options):
    with placed(x, y, scale, angle, flip):
        thing(*arguments, **options)


def village():
    put(windmill, 2040, 672, 1.06)
    put(scarecrow, 1850, 752, 0.8)
    for x, y, size, colours in [(820, 760, 56, TEALS), (1090, 740, 58, COPPERS), (1400, 735, 44, LIMES),
                                (1690, 770, 50, TEALS), (640, 790, 46, COPPERS), (40, 830, 60, TEALS)]:
        bush(x, y, size, colours)
    bush(1492, 756, 30, GREENS)
    for x in (1150, 1545, 1580):
        foliage(x, 665 + x % 30, 17, 80, GREENS, 4.5, -1)
    put(church, 1225, 765, 0.95)
    put(cottage, 965, 780, 0.8, 170, "#f8a090", "#50709c", "#1c6c58")
    put(cottage, 1645, 790, 0.68, 160, "#98c8ec", "#d86434", "#e8a020")
    put(cottage, 745, 830, 0.82, 180, "#fff0d8", "#e0ac48", "#c8342c", framed=True, thatched=True)
    put(cottage, 1275, 885, 0.98, 180, "#ffd058", "#b84030", "#2c58a8")
    put(barn, 2270, 935, 0.92)
    washing(950, 1095, 812)
    put(watermill, 1625, 925, 1.02)
    fence([(1790, 905), (1960, 868), (2150, 880)], 30)
    for x, y, flip in [(2075, 845, False), (2010, 842, True), (1995, 930, False)]:
        put(sheep, x, y, 0.85, flip=flip)
    put(cow, 1900, 950, 0.72)
    put(villager, 1150, 950, 0.55, "#f06890", "#30589c", True)
    put(villager, 1185, 954, 0.38, "#fff0d8", "#d8382c")


def orchards():
    for x, y, scale, kind, colours, tall in [(330, 900, 0.55, "peach", TEALS, 1), (520, 890, 0.5, "apple", LIMES, 1),
                                             (40, 1080, 0.9, "plum", LIMES, 1), (940, 1040, 0.66, "peach", GREENS, 1),
                                             (385, 1075, 0.82, "pear", TEALS, 1.15),
                                             (700, 1062, 0.9, "cherry", LIMES, 1),
                                             (2330, 1110, 0.72, "pear", GREENS, 1.1),
                                             (2135, 1100, 0.7, "plum", LIMES, 1)]:
        put(fruit_tree, x, y, scale, kind, colours, tall)
    ladder((815, 1072), (770, 910), 24)
    put(basket, 760, 1078, 0.5, "cherry")
    put(villager, 872, 1082, 0.72, "#f8f0e0", "#d8382c", True, flip=True, hands=((-22, -60), (40, -112)))
    put(crate, 55, 1160, 0.6, "plum", 0, 0)
    put(crate, 330, 1140, 0.6, "pear", 0, 0)
    fence([(-10, 1222), (330, 1205), (640, 1180), (960, 1165)], 52)


def riverside():
    with clipped("M1100 900H1400V1022H1100Z"):  # the parapet hides the angler's legs
        put(villager, 1240, 1052, 0.8, "#e8482c", "#34589c", hands=((14, -84), (34, -92)))
    put(bridge, 1290, 1110, 1)
    stroke("M1250 990Q1310 925 1372 930", INK, 3)
    line(1372, 930, 1366, 1205, "#ffffff", 1.5)
    circle(1366, 1207, 6, PETALS[0])
    put(horse_and_cart, 1815, 1135, 0.95, flip=True)
    put(duck, 1190, 1235, 0.8, "#fff8ec", "#fff8ec", "#e0dce4")
    put(duck, 1420, 1405, 1.25, "#c8b8a8", "#107c50", "#7c6458", flip=True)
    put(duck, 1075, 1350, 1.15, "#c08c54", "#a87444", "#7c5030", flip=True)
    for x, y in [(1165, 1368), (1218, 1392), (1274, 1378), (1290, 1480)]:
        put(duck, x, y, 0.48, "#ffd838", "#ffe050", "#e8a820", flip=y < 1400)
    put(stall, 1975, 1492, 0.84)
    put(villager, 1700, 1440, 1.2, "#9858c8", "#f0a028", True, hands=((-26, -62), (36, -84)))
    put(basket, 1666, 1418, 0.52, "plum")
    for x, y, colour, flip in [(1600, 1235, "#fff8ec", True), (1690, 1245, "#c8602c", False)]:
        put(hen, x, y, 0.9, colour, flip=flip)


def apple_harvest():
    for x, y, colour in [(630, 1275, "#58b8d8"), (738, 1248, "#f888a0"), (850, 1280, "#ffd048")]:
        put(beehive, x, y, 0.95, colour)
    old_apple_tree()
    for (x, y), tenant in zip(PERCHES, (squirrel, nest)):
        stroke(f"M{x - 130} {y + 44}q50 -34 130 -34t120 -26", "#5c3428", 22)
        stroke(f"M{x - 130} {y + 38}q50 -34 130 -34t120 -26", "#a86c38", 7)
        put(tenant, x, y, 1.25)
        for _ in range(26):
            side = choice([-1, 1])
            leaf(gauss(x + side * 128, 12), gauss(y + 14 - side * 30, 12), 38, uniform(0, 360),
                 ramp(GREENS, uniform(0.25, 0.7)))
    ladder((545, 1400), (440, 620), 62)
    put(villager, 482, 925, 1.55, "#ffd040", "#2c60b0", hands=((-24, -112), (36, -166)))
    leaf(548, 645, 44, -110, GREENS[2])
    fruit("apple", 546, 656, 21)
    put(basket, 355, 1452, 1.1, "apple")
    put(wheelbarrow, 745, 1492, 1)
    put(rabbit, 340, 1280, 1)
    put(rabbit, 410, 1262, 0.7, flip=True)
    put(dog, 435, 1400, 1.1)
    put(hen, 748, 1350, 0.95, "#fff0d8", flip=True)
    for x, y in [(440, 1470), (490, 1500), (270, 1465), (560, 1455), (610, 1350)]:
        fruit("apple", x, y, 14)


def main():
    seed(11)
    sky()
    fields()
    meadow()
    lane()
    stream()
    village()
    orchards()
    riverside()
    apple_harvest()
    foreground()
    for x, y, scale, angle in [(850, 90, 1.1, 15), (1230, 250, 1.25, -18), (1480, 90, 0.9, 20), (1700, 230, 0.75, -10),
                               (1060, 420, 0.6, -25)]:
        put(swallow, x, y, scale, angle=angle, flip=x > 1600)
    for x, y, colour in [(90, 1270, "#ff9020"), (960, 1420, "#fff0a0"), (2200, 1225, "#58b0ff"),
                         (1585, 1460, "#ff9020")]:
        put(butterfly, x, y, 1.1, colour, angle=uniform(-40, 40))
    rays(*SUN, 1250, (52, 66, 83, 99, 112), "#fff0a8", 0.09)
    glow(*SUN, 1200, "#ffc040", 0.3)
    glow(*SUN, 140, "#ffffff", 0.9)
    finish()


if __name__ == "__main__":
    main()
