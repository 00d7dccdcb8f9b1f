"""A clockmaker's and toymaker's workshop in the afternoon sun."""

from math import sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, bird, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, group, lerp, line,
    linear, lit, mix, path, placed, polar, polygon, radial, ramp, rect, shaded, sliver, smooth, steps, straight, stroke,
)

WINDOW, WINDOW_RADIUS, BENCH = (1200, 385), 262, 1215
PAINTS = ["#e03c32", "#f8b830", "#16a09a", "#3464c8", "#ec6494", "#f47c24", "#48a048", "#8c50b8"]
RED, YELLOW, TEAL, BLUE, PINK, ORANGE, GREEN, VIOLET = PAINTS
GOLD, COPPER, STEEL, WALNUT, OAK = "#e8a830", "#d06c38", "#8cacb8", "#6c3424", "#b86c34"
INK, CREAM, SKIN, LAMPLIGHT = "#1c1428", "#fff2d4", "#f4b48c", "#ffd070"
GREENS = ["#0c3830", "#1c6c44", "#5ca43c", "#d0dc60"]


# Materials

def metal(colour):
    return linear(lit(colour, 0.75), colour, shaded(colour, 0.4), lit(colour, 0.25), shaded(colour, 0.55), end=(1, 1))


def turned(colour):
    """The shading of an upright cylinder."""
    return across(shaded(colour, 0.15), lit(colour, 0.35), colour, shaded(colour, 0.2), shaded(colour, 0.5))


def ball(colour):
    return radial(lit(colour, 0.55), colour, shaded(colour, 0.5), centre=(0.35, 0.3), radius=0.8)


BRASS = metal(GOLD)


def shadow(x, y, size):
    ellipse(x + size * 0.12, y, size, size * 0.16, INK, fill_opacity=0.38)


def plank(x, y, width, height, colour):
    rect(x, y, width, height, linear(lit(colour, 0.22), colour, shaded(colour, 0.3)))
    for _ in range(int(width * height / 1100)):
        length = uniform(15, min(130, width / 3))
        sliver(uniform(x + length, x + width - length), y + uniform(3, height - 3), length, uniform(1.5, 4),
               choice([shaded(colour, 0.6), lit(colour, 0.45)]), fill_opacity=0.4)


def shelf(left, right, y):
    rect(left, y, right - left, 50, linear((INK, 0.6), (INK, 0)))
    for x in (left + 24, right - 24):
        path(f"M{x - 7} {y}h14v30q-7 22 -14 0Z", BRASS)
    plank(left, y, right - left, 17, OAK)


def flower(x, y, size, colour, heart=YELLOW):
    for angle in range(0, 360, 60):
        ellipse(*polar(size * 0.6, angle, (x, y)), size * 0.45, size * 0.28, colour, angle)
    circle(x, y, size * 0.27, heart)


def star(x, y, size, colour, points=5, waist=0.45):
    polygon([polar(size * (waist if i % 2 else 1), i * 180 / points - 90, (x, y)) for i in range(2 * points)], colour)


def ring(radius):
    return f"M{-radius:.1f} 0a{radius:.1f} {radius:.1f} 0 1 0 {2 * radius:.1f} 0" \
           f"a{radius:.1f} {radius:.1f} 0 1 0 {-2 * radius:.1f} 0Z"


def gear(x, y, radius, colour=GOLD, teeth=10, turn=0):
    """A toothed wheel with one tooth pointing along `turn`; the larger ones have spokes."""
    pitch, depth = 360 / teeth, radius * 1.7 / teeth
    outline = straight([polar(radius + out * depth, turn + (i + part) * pitch) for i in range(teeth)
                        for out, part in [(-1, -0.29), (1, -0.15), (1, 0.15), (-1, 0.29)]]) + "Z"
    inner, spoked = radius * 0.82 - depth, radius > 45
    outline += ring(inner if spoked else radius * 0.3)
    with placed(x, y):
        path(outline, INK, fill_rule="evenodd", fill_opacity=0.5, transform=f"translate({depth * 0.6:.0f} {depth:.0f})")
        if spoked:
            spokes, curl = choice([5, 6, 8]) if radius > 90 else 4, choice([0, 0, 26])
            data = "".join("M0 0Q%.0f %.0f %.0f %.0f" % (*polar(inner * 0.6, a + curl), *polar(inner + 3, a))
                           for a in steps(turn, turn + 359, 360 / spokes))
            for tone, share in [(shaded(colour, 0.6), 0.14), (colour, 0.1), (lit(colour, 0.55), 0.025)]:
                stroke(data, tone, radius * share)
        path(outline, metal(colour), fill_rule="evenodd", stroke=shaded(colour, 0.55), stroke_width=1.5)
        if spoked:
            circle(0, 0, radius * 0.91 - depth, "none", stroke=shaded(colour, 0.5), stroke_width=4,
                   stroke_dasharray="0 20")
            circle(0, 0, radius * 0.24, metal(colour), stroke=shaded(colour, 0.55), stroke_width=2)
            circle(0, 0, radius * 0.11, ball(choice([RED, TEAL, STEEL])))


def key(x, y, scale, flip=False):
    """A winding key that sticks out to the left."""
    with placed(x, y, scale, flip=flip):
        line(0, 0, -18, 0, GOLD, 5)
        for v in (-9, 9):
            circle(-24, v, 7.5, "none", stroke=GOLD, stroke_width=5)


# The room

def wall():
    rect(0, 0, WIDTH, BENCH, linear("#0a4450", "#11707a", "#0c5060"))
    for column, x in enumerate(range(0, WIDTH, 64)):
        rect(x + 30, 0, 4, BENCH, "#58c0a8", fill_opacity=0.22)
        for y in range(column % 2 * 38, BENCH, 76):
            path(f"M{x} {y - 17}q13 17 0 34q-13 -17 0 -34m-17 17q17 -9 34 0q-17 9 -34 0", "#70c8a0", fill_opacity=0.3)
    for row, y in enumerate(range(985, BENCH, 58)):  # a dado of painted tiles
        for column, x in enumerate(range(0, 1660, 58)):
            plain = (row + column) % 2
            rect(x, y, 58, 58, ball("#183c78" if plain else "#0c5860"), stroke="#082434", stroke_width=2.5)
            flower(x + 29, y + 29, 20, "#4c84b0" if plain else "#389888", "#b88838")
    plank(0, 970, 1660, 16, WALNUT)
    glow(*WINDOW, 720, "#d8e880", 0.8)
    glow(0, 100, 850, "#141c60", 0.85)
    glow(100, 1100, 520, "#20103c", 0.8)
    glow(520, 960, 480, "#f0a040", 0.45)
    glow(2300, 1000, 600, "#50206c", 0.7)


def view():
    """Sunlit roofs beyond the window."""
    rect(-280, -280, 560, 560, linear("#1c78d8", "#60c0e8", "#ffe490", "#ff9848"))
    cloud(120, -110, 130, 62, "#ffffff", "#fff0dc", "#e8b8c0", (-5, -5))
    cloud(-170, -150, 90, 40, "#ffffff", "#fff0dc", "#e8b8c0")
    glow(-110, -10, 220, "#fff4b8")
    circle(-120, -25, 30, "#fffff0")
    path(smooth([(-280, 80), (-150, 40), (0, 75), (150, 20), (280, 60)]) + "V280H-280Z", "#a890c0")
    rect(86, -10, 40, 160, across("#ffe0b0", "#d89890"))
    polygon([(80, -10), (106, -85), (132, -10)], "#48a8a0")
    circle(106, 18, 11, CREAM, stroke="#b86c60", stroke_width=2)
    for base, haze in [(110, 0.35), (165, 0.12), (222, -0.1)]:
        for x in steps(-290, 280, 56):
            top = base + uniform(-18, 14)
            rect(x, top, 52, 120, mix(choice([CREAM, YELLOW, PINK, "#88c8c0"]), "#ffd8a8", haze + 0.15))
            polygon([(x - 5, top), (x + 26, top - uniform(24, 40)), (x + 57, top)], mix("#c03c30", "#ffd0a0", haze))
            for u in (10, 32):
                rect(x + u, top + 8, 10, 15, mix("#4c4478", "#ffd0a0", haze))
    for _ in range(6):
        bird(gauss(20, 70), gauss(-50, 30), uniform(0.2, 0.3), "#7c5c7c")


def window():
    radius = WINDOW_RADIUS
    with placed(*WINDOW):
        circle(0, 8, radius + 60, INK, fill_opacity=0.35)
        with clipped(ring(radius)):
            view()
        for i, angle in enumerate(range(0, 360, 15)):  # a border of stained glass
            colour = [RED, YELLOW, TEAL, ORANGE, BLUE, GREEN][i % 6]
            pane = [polar(radius + out, angle + turn) for out, turn in [(4, 0), (4, 15), (-44, 15), (-44, 0)]]
            polygon(pane, radial(lit(colour, 0.7), colour, radius=0.7), stroke=WALNUT, stroke_width=4)
            star(*polar(radius - 22, angle + 7.5), 11, CREAM, 4)
        for angle in range(0, 360, 60):
            line(*polar(78, angle), *polar(radius - 44, angle), WALNUT, 8)
        for r, colour, width in [(78, WALNUT, 8), (radius - 45, WALNUT, 9), (radius + 24, metal(OAK), 48),
                                 (radius + 2, BRASS, 9), (radius + 48, WALNUT, 7)]:
            circle(0, 0, r, "none", stroke=colour, stroke_width=width)
        for angle in range(0, 360, 15):
            circle(*polar(radius + 26, angle), 7 if angle % 30 else 10, ball(GOLD))


def ceiling():
    rect(0, 40, WIDTH, 50, linear((INK, 0.6), (INK, 0)))
    plank(0, 0, WIDTH, 46, WALNUT)
    for x in range(40, WIDTH, 80):
        flower(x, 22, 14, PAINTS[x // 80 % 7], CREAM)
        stroke(f"M{x + 18} 22q11 -14 22 0t22 0", "#88b060", 3)


def ivy(x, y, length):
    stem = [(x + 12 * sin(t / 26 + x), y + t) for t in steps(0, length, 14)]
    stroke(smooth(stem), GREENS[1], 2.5)
    for u, v in stem:
        with placed(u, v, uniform(0.7, 1.1), uniform(10, 170)):
            path("M0 0Q8 -17 30 0Q8 17 0 0Z", ramp(GREENS, uniform(0.35, 1)), stroke=GREENS[0], stroke_width=1)


def sill():
    """Plants, an hourglass and a ship in a bottle stand under the window."""
    shelf(930, 1470, 770)
    with placed(1095, 770):
        path("M-20 -84q0 26 17 39q-17 13 -17 39h40q0 -26 -17 -39q17 -13 17 -39Z", "#d8fff4", fill_opacity=0.5)
        path("M-14 -64h28l-13 19v26l18 12h-38l18 -12v-26Z", ORANGE)
        stroke("M-25 -86v82M25 -86v82M-29 -87h58M-29 -3h58", GOLD, 6)
    with placed(1245, 770):
        stroke("M-44 -2l8 -12M40 -2l-8 -12", WALNUT, 8)
        bottle = "M-56 -66H40Q62 -66 68 -47H92v20H68Q62 -8 40 -8H-56Q-72 -8 -72 -37T-56 -66Z"
        with clipped(bottle):
            path(bottle, linear("#d8f8f0", "#78c8c8"))
            toy(boat, -6, -16, 0.46, RED)
            path("M-76 -20" + "q7 7 14 0" * 11 + "V0H-76Z", BLUE)
        stroke(bottle, CREAM, 2.5)
        rect(90, -45, 14, 16, OAK, rx=3)
    geranium(985, 770, RED)
    geranium(1415, 770, PINK)
    for x, length in [(952, 70), (1012, 40), (1398, 60), (1448, 130)]:
        ivy(x, 730, length)


def blueprint(x, y):
    """The plan of the clockwork bird."""
    with placed(x, y, angle=-4):
        rect(-60, -58, 112, 132, INK, fill_opacity=0.4)
        rect(-54, -66, 112, 132, linear("#3c78d0", "#204898"), stroke="#c8e0f8", stroke_width=2)
        stroke("".join(f"M-54 {v}h112M{v + 2} -66v132" for v in range(-42, 50, 14)), "#c8e0f8", 0.6, opacity=0.5)
        stroke("M-26 4Q-4 -12 12 -8Q10 -36 28 -34l18 10l-12 4Q44 28 4 30Q-20 28 -26 4l-18 -40q22 6 28 34"
               "M-26 4l-22 -16M4 30v18m-22 4h44", CREAM, 2.2)
        circle(6, 10, 10, "none", stroke=CREAM, stroke_width=4, stroke_dasharray="3.5 3.5", stroke_linecap="butt")
        circle(2, -58, 5, ball(RED))


def marionette(x, y):
    with placed(x, y):
        stroke("M0 -22V30M-30 0L-40 84M30 -4L42 52M-14 0L-24 128M14 -2L26 116", CREAM, 1.2)
        line(-32, 0, 32, -4, OAK, 7)
        stroke("M-7 104l-17 24l6 26M-12 66l-14 18h-12", YELLOW, 10)
        stroke("M7 104l19 12l-2 28M12 66l18 4l10 -16", RED, 10)
        stroke("M-18 157h-11M24 147h11", VIOLET, 9)
        stroke("M-40 84h.1M42 51h.1", SKIN, 10)
        path("M0 58h-14l-5 52l10 -5l9 7Z", RED)
        path("M0 58h14l5 52l-10 -5l-9 7Z", YELLOW)
        star(0, 59, 18, CREAM, 9, 0.6)
        face(0, 44, 14)
        path("M-14 38Q-18 26 -30 28Q-14 8 0 28Q14 8 30 28Q18 26 14 38Q0 32 -14 38Z", VIOLET)
        stroke("M-30 30h.1M30 30h.1", YELLOW, 7)


def aeroplane(x, y):
    line(x, 40, x, y, CREAM, 1.5)
    with placed(x, y, 0.85, -10):
        stroke("M-8 0v40M22 0v40M10 36l4 16", WALNUT, 3)
        path("M-62 2l16 14L30 12Q48 14 48 26T30 38L-58 26Z", ball(YELLOW))
        stroke("M-22 0h58M-18 36h52", RED, 8)
        ellipse(52, 26, 3.5, 26, CREAM)
        wheel(14, 54, 8, BLUE)


def geranium(x, y, colour):
    foliage(x, y - 72, 46, 34, GREENS, 7)
    for _ in range(8):
        flower(gauss(x, 20), gauss(y - 86, 12), 11, colour)
    path(f"M{x - 22} {y}l-7 -38h-4v-10h66v10h-4l-7 38Z", turned(COPPER))


# Clocks

def dial(x, y, radius, face=CREAM, ink=INK):
    with placed(x, y, radius / 50):
        circle(0, 0, 56, BRASS, stroke=shaded(GOLD, 0.6), stroke_width=1.2)
        circle(0, 0, 49, radial(lit(face, 0.3), face, shaded(face, 0.2), centre=(0.45, 0.55), radius=0.62))
        style = randint(0, 2)
        for hour in range(12):
            if style == 0 and hour % 3:
                circle(*polar(39, hour * 30), 2.8, choice([RED, TEAL, ORANGE]))
            else:
                line(*polar(33, hour * 30), *polar(43, hour * 30), ink, 2 if hour % 3 else 4.5)
        if style == 1:
            star(0, 0, 26, mix(face, GOLD, 0.6), 8)
        elif style == 2:
            circle(0, 0, 27, "none", stroke=mix(face, RED, 0.6), stroke_width=2)
        angle = uniform(0, 360)
        for length, turn in [(26, angle), (40, angle + uniform(70, 290))]:
            polygon([polar(-7, turn), polar(length * 0.55, turn - 10), polar(length, turn),
                     polar(length * 0.55, turn + 10)], ink)
        circle(0, 0, 4, GOLD)


def pendulum(x, y, length, bob):
    end = polar(length, 90 + uniform(-9, 9) * min(1, 80 / length), (x, y))
    line(x, y, *end, GOLD, 3.5)
    circle(*end, bob, ball(GOLD))


def case(data, colour):
    """A clock's body, with its shadow on the wall."""
    path(data, INK, fill_opacity=0.45, transform="translate(-8 9)")
    path(data, linear(lit(colour, 0.25), colour, shaded(colour, 0.35), start=(1, 0), end=(0, 1)),
         stroke=shaded(colour, 0.5), stroke_width=2)


def songbird(x, y, scale, colour):
    with placed(x, y, scale):
        path("M-26 -22L-10 -14Q0 -16 3 -24Q14 -32 18 -20Q18 0 0 0Q-14 0 -26 -22Z", ball(colour))
        path("M-12 -13Q0 -18 6 -12Q0 -2 -12 -13Z", shaded(colour, 0.4))
        polygon([(16, -25), (27, -22), (17, -19)], ORANGE)
        circle(11, -23, 1.7, INK)


def cuckoo_clock(colour):
    for x, drop in [(-30, 150), (30, 118)]:
        line(x, 60, x, drop, GOLD, 3, stroke_dasharray="3 5")
        ellipse(x, drop + 20, 10, 25, ball(OAK))
        stroke("".join(f"M{x - 7} {drop + v}q7 7 14 0" for v in (6, 15, 24, 33)), WALNUT, 1.5)
    pendulum(0, 60, 70, 12)
    case("M-62 66V-46L0 -104L62 -46V66Z", colour)
    stroke("M-80 -34L0 -110L80 -34", WALNUT, 17)
    stroke("M-76 -27L0 -99L76 -27", CREAM, 7, stroke_dasharray="0 11")
    path("M-15 -42v-22a15 15 0 0 1 30 0v22Z", INK, stroke=GOLD, stroke_width=3)
    songbird(8, -42, 1, YELLOW)
    dial(0, 12, 38)
    plank(-72, 62, 144, 11, WALNUT)
    for x in (-50, 50):
        flower(x, 48, 10, CREAM)
        flower(x, -24, 10, CREAM)


def sun_clock(colour):
    star(-7, 8, 100, "#0a3444", 16, 0.6)
    for i, angle in enumerate(steps(0, 360, 15)):
        tip = polar(82 if i % 2 else 102, angle)
        polygon([polar(50, angle - 9), tip, polar(50, angle)], lit(GOLD, 0.4) if i % 2 else YELLOW)
        polygon([polar(50, angle + 9), tip, polar(50, angle)], colour)
    dial(0, 0, 50)


def regulator(colour):
    case("M-46 0V150L0 186L46 150V0Z", colour)
    path("M-30 50V142L0 166L30 142V50Z", "#201c34", stroke=GOLD, stroke_width=3)
    pendulum(0, 50, 80, 17)
    case(straight([polar(70, 22.5 + 45 * i) for i in range(8)]) + "Z", colour)
    dial(0, 0, 47)


def owl_clock(colour):
    pendulum(0, 60, 58, 11)
    case("M-50 -98L-24 -80Q0 -88 24 -80L50 -98Q62 -50 56 -30Q76 60 0 76Q-76 60 -56 -30Q-62 -50 -50 -98Z", colour)
    for side in (-1, 1):
        path(f"M{52 * side} -30Q{84 * side} 10 {58 * side} 60Q{38 * side} 14 {52 * side} -30Z", shaded(colour, 0.35))
        star(23 * side, -52, 27, CREAM, 14, 0.82)
        circle(23 * side, -52, 14, ORANGE)
        circle(23 * side + 3, -52, 8, INK)
        stroke(f"M{18 * side} 70v10m-7 -11v9m14 -9v9", YELLOW, 4)
    polygon([(-7, -42), (7, -42), (0, -24)], YELLOW)
    dial(0, 22, 36)


def plate_clock(colour):
    case(ring(70), CREAM)
    for angle in range(0, 360, 30):
        flower(*polar(56, angle), 12, colour)
    dial(0, 0, 36, colour, CREAM)


def wheel_clock(colour):
    for angle in range(0, 360, 45):
        line(0, 0, *polar(76, angle), colour, 7)
        line(*polar(76, angle), *polar(86, angle), lit(colour, 0.3), 13)
    circle(0, 0, 60, "none", stroke=metal(colour), stroke_width=13)
    dial(0, 0, 36, "#d8f0f0")


def tile_clock(colour):
    case("M0 -78L78 0L0 78L-78 0Z", colour)
    for angle in range(0, 360, 90):
        flower(*polar(56, angle), 11, CREAM, RED)
    dial(0, 0, 38)


def banjo_clock(colour):
    case("M-17 30L-28 130H-42V190H42V130H28L17 30Z", colour)
    stroke("M0 54q-14 12 0 24t0 24t0 22", GOLD, 3)
    rect(-31, 140, 62, 40, linear("#ffe0a0", "#58b8d8", BLUE), stroke=GOLD, stroke_width=3)
    path("M-14 168h28l-6 7h-17ZM1 144v22h14ZM-2 148v18h-11Z", CREAM)
    circle(0, -54, 8, ball(GOLD))
    dial(0, 0, 42)


def moon_clock(colour):
    case(ring(104), colour)
    circle(0, 0, 101, "none", stroke=BRASS, stroke_width=9)
    for angle in range(0, 360, 30):
        x, y = polar(79, angle)
        circle(x, y, 12, "#121c50")
        with placed(x, y), clipped(ring(12)):
            circle((angle - 180) / 8.5, 0, 12, CREAM)
        star(*polar(80, angle + 15), 5, YELLOW)
    dial(0, 0, 53, "#18286c", LAMPLIGHT)


def pocket_watch(colour):
    line(0, -92, 0, -44, GOLD, 3, stroke_dasharray="3 5")
    circle(0, -94, 4, STEEL)
    circle(0, -40, 8, "none", stroke=GOLD, stroke_width=4)
    case(ring(33), GOLD)
    dial(0, 0, 28, colour)


def longcase_clock(colour):
    case("M-64 60H64V620H-64Z", colour)
    path("M-42 470V170a42 42 0 0 1 84 0V470Z", linear("#141830", "#3c2840"), stroke=GOLD, stroke_width=5)
    for x, drop in [(-24, 230), (24, 280)]:
        line(x, 140, x, drop, GOLD, 2)
        rect(x - 9, drop, 18, 66, turned(GOLD), rx=4)
    pendulum(0, 135, 270, 28)
    case("M-84 92V-66Q-44 -70 -24 -112H24Q44 -70 84 -66V92Z", colour)
    stroke("M-90 -66Q-44 -70 -22 -114M90 -66Q44 -70 22 -114M-88 94H88", GOLD, 8)
    for x, y in [(0, -124), (-80, -82), (80, -82)]:
        circle(x, y, 11, ball(GOLD))
    star(0, -80, 17, YELLOW, 10, 0.6)
    dial(0, 12, 62)


def clocks():
    for clock, x, y, scale, colour in [
            (sun_clock, 112, 165, 1, ORANGE), (cuckoo_clock, 335, 200, 1.2, RED), (plate_clock, 530, 135, 0.95, BLUE),
            (regulator, 720, 135, 0.98, OAK), (moon_clock, 555, 335, 1.05, BLUE), (tile_clock, 80, 355, 0.85, PINK),
            (pocket_watch, 200, 385, 0.9, CREAM), (owl_clock, 338, 545, 1.08, VIOLET),
            (banjo_clock, 480, 530, 1, GREEN), (wheel_clock, 765, 430, 1, OAK),
            (cuckoo_clock, 630, 580, 0.92, YELLOW), (plate_clock, 800, 605, 0.85, RED),
            (tile_clock, 372, 758, 0.66, ORANGE), (pocket_watch, 838, 290, 0.8, "#c0ecec"),
            (pocket_watch, 738, 745, 0.85, "#ffd0d0"), (sun_clock, 840, 735, 0.55, RED),
            (pocket_watch, 900, 650, 0.7, "#f8e080"), (pocket_watch, 555, 765, 0.7, "#c8d8ff"),
            (longcase_clock, 125, 600, 1.12, "#a82c2c")]:
        with placed(x, y, scale):
            clock(colour)


# Toys, each standing on the origin and about 100 tall

def face(x, y, radius):
    circle(x, y, radius, SKIN)
    for side in (-1, 1):
        circle(x + side * radius * 0.36, y - radius * 0.08, radius * 0.11, INK)
        circle(x + side * radius * 0.55, y + radius * 0.32, radius * 0.2, "#f07870")
    with placed(x, y, radius / 10):
        stroke("M-2.2 4.2q2.2 2 4.4 0", "#a82c2c", 0.9)


def wheel(x, y, radius, colour):
    circle(x, y, radius, colour, stroke=INK, stroke_width=radius * 0.22)
    star(x, y, radius * 0.8, CREAM, 6, 0.25)


def teddy(colour):
    fur = choice(["#d08c44", "#b06c38", "#e8b878"])
    for x, y, radius in [(-18, -88, 9), (18, -88, 9), (-25, -40, 11), (25, -40, 11), (0, -29, 26), (0, -70, 22),
                         (-23, -11, 12), (23, -11, 12)]:
        circle(x, y, radius, ball(fur))
    for x, y, radius in [(-23, -10, 6), (23, -10, 6), (0, -63, 9), (0, -25, 13)]:
        circle(x, y, radius, lit(fur, 0.65))
    stroke("M-8 -75h.1M8 -75h.1M-1 -66h2", INK, 4.5)
    path("M0 -48l-15 -7v14l30 -14v14Z", colour)


def horse(colour, saddle):
    stroke("M-26 -48q-16 0 -16 24M12 -62q2 -20 14 -27", OAK, 8)
    stroke("M-20 -42L-30 -10M-14 -40L-16 -8M14 -40L16 -8M20 -42L31 -11", shaded(colour, 0.12), 7)
    path("M-28 -48Q-28 -60 -10 -58H10Q14 -80 26 -86L28 -95L34 -85L48 -68Q46 -60 38 -64L31 -68Q30 -34 14 -34H-16"
         "Q-28 -34 -28 -48Z", ball(colour))
    path("M-14 -59h22v12q-11 12 -22 0Z", saddle, stroke=GOLD, stroke_width=2)
    circle(34, -77, 1.8, INK)


def rocking_horse(colour):
    horse(CREAM, colour)
    stroke("M-48 -17Q0 10 48 -17", colour, 7)


def duck(colour):
    path("M-40 -56Q-20 -42 6 -48L28 -52Q42 -14 4 -14Q-36 -12 -40 -56Z", ball(YELLOW))
    path("M28 -70q22 -2 20 6q-10 6 -22 2Z", ORANGE)
    circle(17, -66, 16, ball(YELLOW))
    circle(22, -70, 2.4, INK)
    path("M-22 -38Q0 -46 10 -34Q-6 -18 -22 -38Z", colour)
    for x in (-18, 18):
        wheel(x, -11, 10, colour)


def nesting_doll(colour):
    path("M-19 0Q-36 -30 -21 -58Q-26 -94 0 -94Q26 -94 21 -58Q36 -30 19 0Z", turned(colour))
    face(0, -71, 14)
    path("M-14 -73a14 14 0 0 1 28 0q-10 -2 -14 -9q-4 7 -14 9Z", WALNUT)
    ellipse(0, -26, 18, 21, CREAM)
    flower(0, -26, 15, RED)
    path("M0 -53l-10 7l2 -9l16 0l2 9Z", YELLOW)


def robot(colour):
    key(-22, -46, 0.8)
    stroke("M-10 -28V-6M10 -28V-6M-20 -58l-8 24M20 -58l14 4l4 -18M0 -90v-10", STEEL, 7)
    stroke("M-17 -4h11M6 -4h11M0 -103h.1M38 -75h.1M-29 -31h.1", RED, 9)
    rect(-21, -65, 42, 40, turned(colour), rx=5)
    rect(-16, -92, 32, 25, turned(colour), rx=6)
    circle(0, -45, 14, INK, stroke=GOLD, stroke_width=2)
    star(-3, -47, 8, GOLD, 8, 0.7)
    star(6, -39, 5, COPPER, 6, 0.65)
    for x in (-7, 7):
        circle(x, -82, 3.4, INK, stroke=CREAM, stroke_width=3)
    line(-7, -72, 8, -72, CREAM, 3, stroke_dasharray="2 1.2", stroke_linecap="butt")


def boat(colour):
    path("M2 -100V-30H40Z", CREAM)
    path("M-3 -88V-30H-34Z", lit(choice(PAINTS), 0.3))
    line(0, -102, 0, -20, WALNUT, 3)
    path("M-44 -25H48Q38 0 22 0H-26Q-40 -4 -44 -25Z", ball(colour))
    line(-24, -14, 28, -14, CREAM, 5, stroke_dasharray="0 12")


def jack_in_the_box(colour):
    stroke("M0 -40l-9 -4l20 -4l-18 -6l20 -4l-10 -5", STEEL, 3)
    line(-22, -42, -40, -72, shaded(colour, 0.2), 5)
    star(5, -64, 17, CREAM, 9, 0.6)
    face(5, -77, 13)
    path("M-8 -83Q-4 -108 24 -106Q14 -98 18 -83Z", choice(PAINTS))
    circle(25, -106, 4, YELLOW)
    rect(-23, -42, 46, 42, turned(colour), stroke=GOLD, stroke_width=2.5)
    star(0, -20, 14, CREAM)


def drum(colour):
    rect(-32, -46, 64, 44, turned(colour))
    stroke("M-31 -42" + "l7.8 36l7.8 -36" * 4, CREAM, 2)
    stroke("M-31 -4h62M-31 -43h62", GOLD, 6)
    ellipse(0, -47, 33, 7, CREAM)


def elephant(colour):
    hide = "#88a8d8"
    stroke("M-22 -36v20M10 -36v20", shaded(hide, 0.2), 14)
    stroke("M30 -52q20 10 18 -24", hide, 9)
    ellipse(-6, -46, 30, 24, ball(hide))
    path("M-24 -66q14 -7 26 -2v28h-26Z", colour, stroke=GOLD, stroke_width=2.5)
    circle(23, -57, 17, ball(hide))
    ellipse(11, -55, 10, 15, "#e8a8c0")
    circle(29, -61, 2, INK)
    line(-36, -11, 28, -11, colour, 6)
    for x in (-25, 17):
        wheel(x, -8, 7, YELLOW)


def drummer(colour):
    key(-12, -56, 0.7)
    stroke("M-6 -38V-10M6 -38V-10", BLUE, 10)
    stroke("M-7 -12v9h-3M7 -12v9h3", INK, 9)
    rect(-14, -70, 28, 36, turned(colour), rx=6)
    stroke("M-11 -66L11 -44M11 -66L-11 -44", CREAM, 2.5)
    face(0, -79, 11)
    rect(-11, -110, 22, 25, turned("#303060"), rx=4)
    star(0, -97, 5, GOLD)
    ellipse(0, -115, 3.5, 8, RED)
    with placed(0, -22, 0.46):
        drum(TEAL)
    stroke("M-15 -65l-7 11l8 2M15 -65l10 4l2 -10", colour, 6.5)
    stroke("M-14 -52l12 7M27 -72l-9 -13M-19 -69h6M13 -69h6", LAMPLIGHT, 2.6)


def toy(kind, x, y, scale, colour=None):
    with placed(x, y, scale):
        shadow(0, 0, 36)
        kind(colour or choice(PAINTS))


def balloon(x, y):
    line(x, 40, x, y, CREAM, 1.5)
    with placed(x, y):
        stroke("M-16 62l3 26M16 62l-3 26", CREAM, 1.5)
        for half, colour in [(74, RED), (52, CREAM), (28, RED), (9, CREAM)]:
            path(f"M{-half / 4} 64C{-half} 20 {-half} -46 0 -46C{half} -46 {half} 20 {half / 4} 64Z", ball(colour))
        with placed(0, 98, 0.3):
            teddy(BLUE)
        rect(-17, 88, 34, 22, turned(OAK), rx=4)


# Machinery

def belt(a, a_radius, b, b_radius):
    """Two pulleys and the strap between them, one above the other."""
    for side in (-1, 1):
        strap = (a[0] + side * a_radius, a[1], b[0] + side * b_radius, b[1])
        line(*strap, "#8c2c24", 10)
        line(*strap, "#f0b878", 1.5, stroke_dasharray="5 6")
    for centre, radius in [(a, a_radius), (b, b_radius)]:
        circle(*centre, radius, metal(STEEL), stroke="#8c2c24", stroke_width=10)
        for angle in range(0, 360, 72):
            circle(*polar(radius * 0.52, angle, centre), radius * 0.17, INK)
        circle(*centre, radius * 0.2, ball(GOLD))


def gear_train(x, y, teeth, colour, followers, turn=0):
    """A wheel and those it drives, each given as (direction, teeth, colour, followers), with their teeth meshed."""
    module = 6.4
    gear(x, y, teeth * module, colour, teeth, turn)
    for direction, count, tone, rest in followers:
        phase = (direction - turn) * teeth / 360
        gear_train(*polar((teeth + count) * module, direction, (x, y)), count, tone, rest,
                   direction + 180 + (phase - 0.5) * 360 / count)


def gearworks():
    recess = "M1570 600V230Q1570 46 1760 46H2420V600Z"
    with clipped(recess):
        rect(1560, 40, 860, 570, "#200c20")
        for row, y in enumerate(range(40, 600, 26)):
            for x in range(1540 - row % 2 * 30, WIDTH, 60):
                rect(x, y, 57, 23, mix("#782830", "#381838", random()), rx=3)
        glow(1980, 480, 520, "#ff6820", 0.85)
        for x, y, teeth in [(1740, 200, 24), (2290, 480, 26), (1880, 560, 18), (2190, 110, 18)]:
            gear(x, y, teeth * 6, "#286870", teeth)
        gear_train(2010, 300, 32, GOLD, [
            (168, 15, COPPER, [(258, 12, GOLD, [(330, 8, STEEL, [])]), (122, 11, "#38b098", [(40, 8, GOLD, [])])]),
            (-22, 18, STEEL, [(78, 13, COPPER, [(115, 11, GOLD, [])])]), (58, 9, "#38b098", [])])
    stroke(recess, WALNUT, 24)
    stroke(recess, GOLD, 8, stroke_dasharray="0 34")


def conveyor(left, right, y, toys, colour):
    rect(left, y + 30, right - left, 50, linear((INK, 0.6), (INK, 0)))
    rect(left, y + 4, right - left, 42, shaded(colour, 0.45), rx=21, stroke=INK, stroke_width=10)
    rect(left, y + 4, right - left, 42, "none", rx=21, stroke=lit(colour, 0.15), stroke_width=7,
         stroke_dasharray="15 4", stroke_linecap="butt")
    for i, x in enumerate(range(left + 22, right - 10, 44)):
        gear(x, y + 25, 13, COPPER if i % 3 else GOLD, 8, uniform(0, 45))
    for kind, x, paint in toys:
        toy(kind, x, y, 1.12, paint)


def hoist(x, y):
    """A basket on a pulley takes the finished toys from the upper belt."""
    stroke(f"M{x} 110V{y - 130}L{x - 52} {y - 40}M{x} {y - 130}L{x + 52} {y - 40}M{x + 56} 110V300", "#f0d098", 4)
    line(x + 28, 40, x + 28, 106, INK, 9)
    circle(x + 28, 108, 27, metal(COPPER), stroke="#f0d098", stroke_width=4)
    star(x + 28, 108, 20, WALNUT, 5, 0.3)
    rect(x + 42, 296, 28, 62, turned(GOLD), rx=7)
    toy(teddy, x - 14, y - 12, 0.85, TEAL)
    circle(x + 32, y - 48, 21, ball(RED))
    star(x + 32, y - 52, 12, CREAM)
    basket = f"M{x - 60} {y - 40}h120l-12 62h-96Z"
    with clipped(basket):
        path(basket, WALNUT)
        for row in range(7):
            stroke(f"M{x - 70 + row % 2 * 11} {y - 34 + row * 9}h140", "#e0a458", 7, stroke_dasharray="12 10")
    line(x - 60, y - 40, x + 60, y - 40, "#f0c078", 9)


def toy_engine(x, y):
    """The boiler that the lower belt's toys roll out of."""
    with placed(x, y):
        stroke("M-50 -200v-42q0 -20 -20 -20h-130", shaded(COPPER, 0.3), 22)
        stroke("M-53 -200v-42q0 -20 -20 -22h-130", lit(COPPER, 0.4), 6)
        rect(-124, -278, 12, 32, BRASS, rx=3)
        line(-92, -270, -92, -290, GOLD, 6)
        ellipse(-92, -292, 19, 6, ball(RED))
        path("M14 -200v-24l-28 -34h76l-28 34v24Z", turned(GOLD))
        for _ in range(12):
            circle(uniform(-6, 54), uniform(-268, -259), 7, ball(choice(PAINTS)))
        path("M-92 110V-150Q-92 -212 0 -212Q92 -212 92 -150V110Z", turned(COPPER))
        for v in (-156, 56):
            rect(-96, v, 192, 16, turned(GOLD), rx=4)
            line(-86, v + 8, 90, v + 8, WALNUT, 5, stroke_dasharray="0 17")
        circle(-28, -5, 42, radial("#fff8c0", "#ffa830", "#d83820"), stroke=BRASS, stroke_width=12)
        stroke("M-48 -38v66M-28 -44v78M-8 -38v66", WALNUT, 4)
        glow(-28, -5, 110, ORANGE, 0.5)
        dial(-46, -100, 25)
        dial(12, -104, 18, "#c0ecec")
        for i in range(3):
            circle(-30 + i * 30, -182, 8, ball(PAINTS[i]))
        path("M50 0V-100Q50 -128 96 -128V0Z", INK, stroke=GOLD, stroke_width=6)


# Shelves

def jar(x, y, width, height):
    """A glass jar of marbles, cogs, buttons, pencils or varnish."""
    colour, filling = choice(PAINTS), choice(["marbles", "cogs", "buttons", "pencils", "varnish", "varnish"])
    rect(x, y - height, width, height, "#b0f0e8", rx=10, fill_opacity=0.25)
    if filling == "varnish":
        rect(x + 3, y - height * 0.72, width - 6, height * 0.72 - 2, turned(colour), rx=8)
        ellipse(x + width / 2, y - height * 0.36, 15, 13, CREAM)
        flower(x + width / 2, y - height * 0.36, 10, colour)
    elif filling == "pencils":
        for u in steps(x + 9, x + width - 6, 7):
            line(u, y - 6, u + uniform(-6, 6), y - height - uniform(0, 16), choice(PAINTS), 6)
    else:
        for v in steps(10, height * 0.8, 13):
            for u in steps(10, width - 7, 13.5):
                centre = (x + u + uniform(-2, 2), y - v + uniform(-2, 2))
                if filling == "cogs":
                    star(*centre, 9, choice([GOLD, LAMPLIGHT, COPPER]), 8, 0.68)
                else:
                    circle(*centre, 7.5, ball(choice(PAINTS)) if filling == "marbles" else lit(colour, uniform(0, 0.6)))
                if filling != "marbles":
                    circle(*centre, 2, INK)
    rect(x, y - height, width, height, "none", rx=10, stroke="#c8f4ec", stroke_width=2, stroke_opacity=0.7)
    line(x + 9, y - height + 14, x + 9, y - height * 0.45, "#ffffff", 4, stroke_opacity=0.55)
    if filling != "pencils":
        rect(x + 5, y - height - 10, width - 10, 12, turned(choice([GOLD, OAK, RED])), rx=3)


def books(x, y, count):
    for u in range(x, x + count * 20, 20):
        tall = uniform(66, 92)
        rect(u, y - tall, 19, tall, turned(shaded(choice(PAINTS), 0.15)), rx=2)
        stroke(f"M{u + 3} {y - tall + 10:.0f}h13m0 6h-13M{u + 3} {y - 12}h13", LAMPLIGHT, 2)


def cabinet():
    left = 1640
    plank(left, 830, 780, 390, "#44202c")
    for y, extra in [(960, 2), (1095, 6)]:
        glow(1950, y - 50, 420, "#ff9838", 0.55, 0.25)
        x, count = left + 24, 0
        while x < WIDTH:
            width = choice([46, 58, 72])
            if count == extra:
                books(x, y, 5)
                width = 100
            else:
                jar(x, y, width, uniform(58, 96))
            x, count = x + width + 9, count + 1
        plank(left, y, 780, 16, OAK)
    for y in (1116, 1166):
        for x in range(left + 18, WIDTH, 84):
            rect(x, y, 78, 45, ball(shaded(choice(PAINTS), 0.3)), rx=4)
            circle(x + 39, y + 23, 6, ball(GOLD))
    rect(left, 830, 16, 390, turned(OAK))
    plank(left - 12, 822, 790, 20, OAK)


def tool(kind, colour):
    """A hand tool that hangs from the origin."""
    steel = metal(STEEL)
    if kind == "pliers":
        path("M-9 50Q-16 76 -3 98L0 66L3 98Q16 76 9 50Z", steel)
        stroke("M-13 0Q-20 26 -4 52M13 0Q20 26 4 52", colour, 8)
    elif kind == "scissors":
        path("M-9 24L14 104L4 44ZM9 24L-14 104L-4 44Z", steel, stroke=STEEL, stroke_width=3)
        for x in (-12, 12):
            ellipse(x, 13, 9, 13, "none", stroke=colour, stroke_width=5)
    elif kind == "saw":
        path("M-16 30H18L6 120H-16" + "l-5 -5l5 -4" * 10 + "Z", steel)
        rect(-14, 0, 29, 30, "none", rx=9, stroke=colour, stroke_width=9)
    elif kind == "lens":
        circle(0, 72, 23, radial(("#ffffff", 0.7), ("#88e0e0", 0.4)), stroke=BRASS, stroke_width=6)
        rect(-6, 0, 12, 48, turned(colour), rx=5)
    else:
        heads = {"hammer": "M-4 40h8v40h22v20h-34q-14 -2 -22 -20h26Z", "chisel": "M-3 40h6l5 22v40h-16v-40Z",
                 "driver": "M-2.5 40h5v50l3 6l-2 10h-7l-2 -10l3 -6Z"}
        path(heads[kind], steel)
        rect(-8, 0, 16, 48, turned(colour), rx=7)
        rect(-7, 42, 14, 8, turned(GOLD))


def tool_rack():
    rect(492, 812, 470, 146, INK, fill_opacity=0.4)
    for y in (802, 851, 900):
        plank(500, y, 470, 49, "#7c3c28")
    for i, kind in enumerate(["saw", "hammer", "driver", "pliers", "chisel", "scissors", "lens", "driver", "hammer"]):
        with placed(532 + i * 50, 818, uniform(0.92, 1.05), uniform(-3, 3)):
            tool(kind, PAINTS[i * 3 % 7])
            circle(0, 2, 3.5, LAMPLIGHT)


# The bench

def clockmaker():
    shirt = linear("#fff8e4", "#e8d4c0", "#a890a8", end=(1, 1))
    with placed(1190, BENCH):
        path("M-112 10V-205L-40 -232H40L112 -205V10Z", shirt)
        waistcoat = "M-116 10L-104 -208L-46 -230L0 -130L46 -230L104 -208L116 10Z"
        with clipped(waistcoat):
            path(waistcoat, turned("#b42838"))
            for row, y in enumerate(range(-225, 10, 22)):
                for x in range(-120 + row % 2 * 14, 120, 28):
                    star(x, y, 5, GOLD, 4)
        stroke("M0 -130V10", WALNUT, 3)
        for side in (-1, 1):
            circle(side * 58, -296, 15, "#e89c78")
            for u, v in [(62, -322), (56, -342), (72, -334)]:
                circle(side * u, v, 16, ball("#f0ecf0"))
        ellipse(0, -305, 58, 66, radial("#ffdcb4", SKIN, "#d88468", centre=(0.45, 0.35), radius=0.75))
        path("M-58 -346Q-60 -396 0 -398Q60 -396 58 -346Q0 -366 -58 -346Z", turned(BLUE))
        stroke("M-57 -350Q0 -370 57 -350", GOLD, 9)
        stroke("M0 -398q50 -8 68 26", GOLD, 3)
        ellipse(71, -362, 6, 14, YELLOW, -14)
        path("M-57 -292Q-40 -262 0 -272Q40 -262 57 -292Q78 -214 30 -184Q14 -160 0 -152Q-14 -160 -30 -184"
             "Q-78 -214 -57 -292Z", linear("#ffffff", "#ece4ec", "#b8b0d0"))
        for u in range(-40, 41, 13):
            stroke(f"M{u} {-240 + uniform(-6, 6):.0f}q{u * 0.25} 26 {-u * 0.35} {66 - abs(u) * 0.6}", "#b0a8c8", 2)
        path("M-14 -258q14 20 28 0Z", "#a83c40")
        for flip in (False, True):
            with placed(0, 0, flip=flip):
                circle(37, -285, 13, "#f07870", fill_opacity=0.55)
                path("M0 -276Q22 -282 34 -268Q46 -260 56 -272Q52 -246 24 -254Q6 -256 0 -266Z", "#ffffff",
                     stroke="#c0b8d0", stroke_width=1.5)
                stroke("M12 -335q14 -9 30 1", "#ffffff", 8)
                circle(25, -308, 19, "#d8f8ff", fill_opacity=0.35, stroke="#a86818", stroke_width=3.5)
                stroke("M16 -308q9 7 18 0", INK, 3.5)
                stroke("M0 -312q3 0 6 2M44 -310l13 -4", "#a86818", 3)
        ellipse(0, -287, 13, 12, ball("#f09880"))


def clockmakers_arms():
    sleeve = "M102 -209Q150 -200 170 -140Q200 -70 210 4Q212 50 168 48L{}L148 -22Q118 -70 108 -120Z"
    with placed(1190, BENCH):
        for flip, hand, cuff in [(False, (84, 0), "102 32L118 -14"), (True, (92, 26), "120 48L118 0")]:
            with placed(0, 0, flip=flip):
                shadow(140, 50, 74)
                with clipped(sleeve.format(cuff)):
                    rect(100, -215, 115, 290, linear("#fffbe8", "#f4dcc0", "#b890a0"))
                    stroke("".join(f"M{u} -215q44 110 50 290" for u in range(60, 200, 12)), "#78a0c8", 2, opacity=0.5)
                    stroke("M108 -205Q110 -90 146 -10", "#684878", 22, opacity=0.25)
                    stroke("M116 -92l70 -24", BLUE, 11)
                    stroke("M148 -20q16 2 26 16M148 -22q14 -10 32 -8", "#a88498", 3)
                with placed(*hand, angle=-4 if flip else 18):
                    if not flip:
                        line(-20, 2, -44, 30, STEEL, 4)
                        line(12, -34, -22, 6, YELLOW, 10)
                    ellipse(0, 0, 27, 21, ball(SKIN))
                    for v in (-13, -4, 5, 14):
                        stroke(f"M-14 {v}l{-18 + abs(v) * 0.5} 3", "#c87c60", 11)
                        stroke(f"M-6 {v - 0.5}l{-26 + abs(v) * 0.5} 3", SKIN, 8.5)
                    rect(18, -26, 17, 52, "#fff8e4", rx=6, stroke="#a890a8", stroke_width=2)


def clockwork_bird(x, y):
    with placed(x, y):
        shadow(0, 0, 66)
        path("M-50 0q4 -20 40 -22v-24h20v24q36 2 40 22Z", BRASS)
        for angle, colour in zip(range(140, 196, 12), [BLUE, PINK, ORANGE, PINK, BLUE]):
            ellipse(*polar(50, angle, (-26, -78)), 50, 11, ball(colour), angle, stroke=GOLD, stroke_width=2)
            circle(*polar(82, angle, (-26, -78)), 5, RED, stroke=YELLOW, stroke_width=3)
        path("M-42 -80Q-10 -106 16 -100Q12 -142 38 -140Q56 -136 50 -112Q66 -48 4 -42Q-30 -44 -42 -80Z", ball("#38a0f0"),
             stroke=GOLD, stroke_width=3)
        polygon([(50, -131), (72, -122), (51, -117)], YELLOW)
        circle(39, -126, 3, INK, stroke=CREAM, stroke_width=2)
        stroke("M32 -141l-10 -14M36 -142v-16M40 -141l9 -13", YELLOW, 4)
        ellipse(8, -72, 30, 21, INK, stroke=GOLD, stroke_width=3)
        gear(-3, -73, 13, GOLD, 9)
        gear(20, -70, 9, COPPER, 7)


def bench():
    rect(0, BENCH - 40, WIDTH, 42, linear((INK, 0), (INK, 0.6)))
    for y, depth in [(BENCH, 62), (1277, 76), (1353, 90), (1443, 106)]:
        joint = uniform(400, 2000)
        for left, width in [(0, joint), (joint + 3, WIDTH)]:
            plank(left, y, width, depth, mix("#b86430", "#84402c", random()))
        stroke(f"M0 {y}H{WIDTH}M{joint + 1.5:.1f} {y}v{depth}", WALNUT, 4)
        for _ in range(5):
            x, v = uniform(0, WIDTH), y + depth * uniform(0.3, 0.7)
            for size in (8, 20, 36):
                ellipse(x, v, size, size * 0.28, "none", stroke=WALNUT, stroke_width=2, stroke_opacity=0.5)
    glow(0, 1450, 700, "#401850", 0.6, 0.5)
    glow(2400, 1450, 520, "#401850", 0.55, 0.6)
    glow(1560, 1370, 620, "#ffd060", 0.9, 0.3)
    glow(440, 1400, 300, "#ff9840", 0.7, 0.35)
    for angle in range(0, 360, 20):  # colours thrown by the stained glass
        u, v = polar(1, angle)
        glow(1720 + u * 330, 1385 + v * 100, 74, [RED, YELLOW, "#38e0c0"][angle // 20 % 3], 0.6, 0.4)
    polygon([(990, 1235), (1400, 1235), (1440, 1375), (950, 1375)], linear("#1c7c58", "#10503c"), stroke=GOLD,
            stroke_width=4)
    plank(0, 1548, WIDTH, 54, WALNUT)
    line(0, 1549, WIDTH, 1549, "#e8a860", 4)
    for i, x in enumerate(range(20, WIDTH, 200)):
        rect(x, 1562, 180, 50, ball(shaded(PAINTS[i * 3 % 8], 0.3)), rx=5, stroke=GOLD, stroke_width=2)
        stroke(f"M{x + 70} 1578q20 22 40 0", GOLD, 6)


def carousel(x, y):
    with placed(x, y):
        shadow(0, 0, 160)
        key(140, -20, 1.4, flip=True)
        path("M-140 -40v32q140 34 280 0v-32Z", turned(BLUE))
        for u in range(-120, 121, 30):
            star(u, -7 - u * u / 1100, 9, YELLOW)
        ellipse(0, -40, 140, 18, "#ffd890", stroke=GOLD, stroke_width=4)
        rect(-22, -190, 44, 148, turned(TEAL))
        glow(0, -140, 150, LAMPLIGHT, 0.7)
        for u, v, coat, saddle in [(-88, -62, CREAM, RED), (86, -66, PINK, BLUE), (-2, -44, YELLOW, VIOLET)]:
            line(u, -34, u, -190, GOLD, 5)
            with placed(u, v, 0.92):
                horse(coat, saddle)
        for i, u in enumerate(range(-150, 150, 30)):
            path(f"M0 -272Q{u * 0.4} -222 {u} -196v12a15 14 0 0 0 30 0v-12Q{(u + 30) * 0.4} -222 0 -272Z",
                 shaded(CREAM if i % 2 else RED, i * 0.02))
        line(-150, -195, 150, -195, GOLD, 8)
        line(-143, -195, 150, -195, "#ffffff", 6, stroke_dasharray="0 19")
        circle(0, -274, 10, ball(GOLD))


def music_box(x, y):
    with placed(x, y):
        shadow(0, 0, 96)
        path("M-72 -62V-190Q0 -246 72 -190V-62Z", turned(VIOLET), stroke=GOLD, stroke_width=4)
        ellipse(0, -138, 54, 66, linear("#284c90", "#68c0d8", end=(1, 1)), stroke=GOLD, stroke_width=4)
        rect(-80, -62, 160, 62, turned(VIOLET), rx=5, stroke=GOLD, stroke_width=4)
        for u in (-48, 0, 48):
            flower(u, -31, 17, CREAM if u else PINK)
        key(80, -30, 1.1, flip=True)
        stroke("M0 -66V-112M2 -110l24 14l-22 8M-6 -146q-26 -20 2 -42M6 -146q18 4 32 -10", SKIN, 5.5)
        path("M-38 -112Q0 -134 38 -112" + "q-6 10 -12.7 2" * 3 + "q-6 6 -12.7 -2" * 3 + "Z", lit(PINK, 0.5))
        path("M-6 -120l-3 -28h18l-3 28Z", PINK)
        circle(0, -174, 6, WALNUT)
        face(0, -160, 10)


def lamp(x, y):
    with placed(x, y):
        shadow(0, 0, 60)
        glow(0, -190, 260, LAMPLIGHT, 0.8)
        path("M-48 0q6 -20 40 -26q-14 -40 2 -70V-210h12V-96q16 30 2 70q34 6 40 26Z", turned(WALNUT))
        shade = "M-105 -190Q-96 -288 0 -292Q96 -288 105 -190Z"
        with clipped(shade):
            for radius, colours in [(130, [RED, ORANGE]), (92, [YELLOW, GREEN]), (62, [TEAL, LAMPLIGHT]), (32, [RED])]:
                for i, angle in enumerate(range(0, 181, 15)):
                    colour = colours[i % len(colours)]
                    circle(*polar(radius - 16, angle, (0, -298)), 8 + radius / 7, radial(lit(colour, 0.8), colour),
                           stroke=WALNUT, stroke_width=2)
        stroke(shade, WALNUT, 5)
        circle(0, -297, 8, ball(GOLD))


def cat(x, y):
    fur, stripe = linear("#ffd080", "#f09434", "#c05824"), "#b04c1c"
    with placed(x, y):
        shadow(0, 8, 225)
        path("M-205 -52Q0 -96 205 -52Q188 -24 210 6Q0 40 -210 6Q-188 -24 -205 -52Z", ball(BLUE), stroke=GOLD,
             stroke_width=5)
        for u in range(-170, 180, 34):
            star(u, 9 - u * u / 2400, 7, LAMPLIGHT, 4)
        body = "M-110 -30Q-120 -140 10 -156Q150 -166 164 -70Q166 -20 100 -20Z"
        with clipped(body):
            path(body, fur)
            for u in range(-50, 160, 28):
                path(f"M{u} -170q26 36 12 {uniform(70, 96):.0f}q22 -50 6 -96Z", stripe)
            stroke("M50 -30Q36 -96 104 -98", stripe, 3)
        tail = "M148 -56Q150 -14 70 -16Q10 -14 -22 -24"
        stroke(tail, stripe, 38)
        stroke(tail, "#f4a040", 33, stroke_dasharray="22 11", stroke_linecap="butt")
        circle(-22, -24, 18, CREAM)
        for u in (-140, -78):
            ellipse(u, -26, 30, 15, CREAM, stroke="#d8a878", stroke_width=2)
            stroke(f"M{u - 18} -26v9M{u - 6} -24v10", "#c89068", 2)
        with placed(-98, -78, angle=-12):
            for side in (-1, 1):
                polygon([(side * 56, -12), (side * 56, -72), (side * 12, -42)], "#e8842c", stroke=stripe)
                polygon([(side * 49, -26), (side * 50, -60), (side * 26, -42)], "#f8a8a0")
            ellipse(0, 0, 63, 49, fur)
            path("M0 -6Q34 14 36 38Q0 58 -36 38Q-34 14 0 -6Z", CREAM)
            stroke("M0 -46v22M-15 -44l3 17M15 -44l-3 17M-61 -4l13 3M61 -4l-13 3", stripe, 5)
            stroke("M-40 0q13 13 26 3M40 0q-13 13 -26 3M0 22q-3 12 -14 8M0 22q3 12 14 8", WALNUT, 3.2)
            polygon([(-7, 14), (7, 14), (0, 23)], "#e86870")
            stroke("M-26 24l-52 -4M-26 29l-48 10M26 24l52 -4M26 29l48 10", "#ffffff", 1.6)


def mouse(x, y, flip=False):
    with placed(x, y, flip=flip):
        shadow(0, 0, 34)
        stroke("M-26 -6q-24 4 -28 -12t-20 -10", "#f0a8a8", 3)
        path("M-30 0Q-32 -36 2 -34Q24 -30 44 -8Q30 2 -30 0Z", ball("#b0b0c8"))
        circle(14, -32, 10, "#f0a8a8", stroke="#9898b8", stroke_width=3.5)
        circle(28, -16, 2.2, INK)
        circle(44, -8, 3.2, PINK)


def railway():
    y = 1522
    for x in range(0, WIDTH, 30):
        line(x + 5, y - 14, x - 5, y + 14, "#4c2420", 12, stroke_linecap="butt")
    for v in (-8, 6):
        line(0, y + v, WIDTH, y + v, "#c8dce0", 4)
    for x, colour, load in [(680, BLUE, [elephant]), (850, YELLOW, [teddy, drum]), (1020, GREEN, [duck, nesting_doll])]:
        line(x, y - 20, x + 110, y - 20, INK, 5)
        for i, kind in enumerate(load):
            toy(kind, x + (i - (len(load) - 1) / 2) * 64, y - 52, 0.78 if len(load) > 1 else 1)
        rect(x - 74, y - 58, 148, 44, ball(colour), rx=5, stroke=shaded(colour, 0.5), stroke_width=2)
        rect(x - 64, y - 50, 128, 26, "none", rx=4, stroke=CREAM, stroke_width=2)
        for u in (-44, 44):
            wheel(x + u, y - 11, 16, RED)
    with placed(1220, y + 4):
        path("M84 -80l-10 -46h44l-10 46Z", turned(GOLD))
        ellipse(30, -86, 16, 18, ball(GOLD))
        rect(-40, -88, 176, 58, linear("#ff9070", RED, "#881828"), rx=24)
        stroke("M2 -86v54M60 -86v54M112 -86v54", GOLD, 5)
        rect(-100, -116, 74, 88, turned(TEAL))
        rect(-86, -104, 44, 36, "#ffe8a0", rx=7, stroke=GOLD, stroke_width=3)
        face(-64, -82, 13)
        rect(-108, -126, 90, 13, turned(RED), rx=6)
        path("M-104 -34H134L164 -4H122V-22H-104Z", "#302848")
        circle(140, -62, 9, ball(LAMPLIGHT))
        for u, radius in [(-60, 28), (4, 28), (62, 17), (102, 17)]:
            wheel(u, -radius, radius, RED)
        line(-50, -20, 66, -20, LAMPLIGHT, 5)


def paint_pot(x, y, colour):
    path(blob(x + 18, y + 6, 44, 9, 0.3), colour)
    rect(x - 26, y - 46, 52, 48, turned(STEEL), rx=5)
    ellipse(x, y - 46, 26, 8, colour, stroke="#d8e8e8", stroke_width=3)
    stroke(f"M{x - 12} {y - 38}v20M{x + 4} {y - 37}v10", colour, 7)
    line(x + 4, y - 47, x + uniform(-10, 30), y - 104, "#f0c078", 5)


def lying(x, y, angle=0):
    """A group seen flat on the bench top."""
    return group(transform=f"translate({x:.0f} {y:.0f}) scale(1 0.55) rotate({angle:.0f})")


def bench_things():
    for x, y in [(990, 1345), (1030, 1358), (1310, 1348), (1380, 1330), (1335, 1295), (1440, 1440), (1490, 1470),
                 (880, 1385), (240, 1480), (1990, 1478), (60, 1478), (520, 1475)]:
        with lying(x, y):
            gear(0, 0, uniform(15, 28), choice([GOLD, GOLD, STEEL, COPPER]), randint(8, 12))
    for x, y, angle, kind, colour in [(1560, 1478, -100, "driver", RED), (1710, 1470, -78, "pliers", TEAL),
                                      (300, 1474, -96, "lens", GREEN)]:
        with lying(x, y, angle), placed(0, 0, 1.3):
            tool(kind, colour)
    for x in [200, 440, 1470, 2150, 2370] * 4:  # wood shavings
        with placed(gauss(x, 26), uniform(1455, 1498), uniform(0.6, 1.1), uniform(-30, 30)):
            stroke("M-14 4c14 4 20 -14 10 -14s-4 18 18 12", "#f8d898", 3)
    lamp(1535, 1300)
    clockmakers_arms()
    clockwork_bird(1178, 1368)
    music_box(740, 1335)
    carousel(430, 1420)
    toy(drummer, 125, 1445, 2.7, RED)
    for x, y, size, colour in [(885, 1300, 1.15, RED), (940, 1312, 0.8, BLUE), (912, 1340, 0.55, YELLOW)]:
        toy(nesting_doll, x, y, size, colour)
    cat(1800, 1395)
    toy(robot, 2165, 1420, 2.5, TEAL)
    for x, y, colour in [(2345, 1340, YELLOW), (2310, 1440, PINK), (2065, 1470, BLUE), (2235, 1490, GREEN)]:
        paint_pot(x, y, colour)
    mouse(1520, 1410)
    mouse(1915, 1492, True)
    railway()


def sunbeams():
    beam = linear(("#fff0b0", 0.0), ("#ffe890", 0.1), ("#ffd070", 0.07), ("#ffd070", 0), start=(0, 250),
                  end=(0, 1520), absolute=True)
    for _ in range(20):
        offset, width = uniform(-220, 220), uniform(12, 55)
        x, y = WINDOW[0] + offset, WINDOW[1] - offset * 0.4
        foot = 1680 + offset * 1.7
        polygon([(x - width, y), (x + width, y), (foot + width * 1.6, 1520), (foot - width * 1.6, 1520)], beam)
    glow(WINDOW[0] - 80, WINDOW[1] - 20, 260, "#fff4c0", 0.35)
    for _ in range(170):  # dust
        t = random()
        circle(lerp(1200, 1640, t) + gauss(0, 130), lerp(520, 1380, t), uniform(1, 2.6), "#fff4c0",
               fill_opacity=uniform(0.4, 0.9))


def main():
    seed(3)
    wall()
    window()
    gearworks()
    ceiling()
    toy_engine(370, 1105)
    clocks()
    balloon(885, 125)
    aeroplane(1462, 82)
    blueprint(1046, 892)
    marionette(1352, 808)
    sill()
    tool_rack()
    cabinet()
    conveyor(1610, 2440, 745, [(rocking_horse, 1690, RED), (robot, 1810, ORANGE), (boat, 1915, BLUE),
                               (teddy, 2095, RED), (duck, 2210, GREEN), (jack_in_the_box, 2330, VIOLET)], TEAL)
    belt((2010, 300), 44, (2010, 772), 32)
    hoist(1530, 860)
    for x in range(520, 1640, 180):
        rect(x, 1140, 18, 80, turned(GOLD))
    conveyor(420, 1630, 1105, [(duck, 490, BLUE), (jack_in_the_box, 600, RED), (drum, 712, PINK),
                               (elephant, 830, RED), (drummer, 940, BLUE), (teddy, 1410, GREEN)], RED)
    clockmaker()
    bench()
    bench_things()
    sunbeams()
    rect(0, 0, WIDTH, HEIGHT, radial(("#140c38", 0), ("#140c38", 0), ("#140c38", 0.03), ("#140c38", 0.3), radius=0.75))
    finish()


if __name__ == "__main__":
    main()
