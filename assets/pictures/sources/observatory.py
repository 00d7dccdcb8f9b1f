"""A hilltop observatory under a crowded sky."""

from functools import cache
from math import pi, radians, sin
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, clipped, cloud, ellipse, finish, foliage, glow, group, lerp, line, linear, lit,
    mix, path, placed, polar, polygon, radial, ramp, rect, shaded, smooth, steps, straight, stroke, wobble,
)

FLOOR = 1375
GOLD, LAMPLIGHT, INK = "#ffcc58", "#ffd977", "#1c1438"
BRASS = ["#a05c20", "#fff0b0", "#f0b040", "#c87c28", "#7c3c1c", "#b06c30"]
CLOAKS = ["#e04048", "#f8b030", "#18a8a8", "#3c68d8", "#f070a0", "#58a850", "#9458d0"]
GREENS = ["#101c40", "#144c58", "#28886c", "#a8d888"]
WISTERIA = ["#34206c", "#7040b8", "#b880f0", "#f8d8ff"]
ROSES = ["#48184c", "#b02868", "#f86890", "#ffd0c0"]
AMBER = ["#48203c", "#b04c30", "#f09030", "#ffe080"]
MOSAIC = [("#1c6890", "#38a8b0"), ("#c89078", "#f0c898"), ("#303c90", "#5060c0"), ("#783c80", "#b05888")]
STARLIGHT = ["#ffffff", "#fff0b8", "#b8e8ff", "#ffc8e0"]
# Each nebula is a spine of points and its colours, from rim to core.
NEBULAE = [([(-40, 420), (260, 380), (560, 400), (760, 300)], ["#1838a0", "#1080c0", "#28d0c8", "#c8ffd8"]),
           ([(560, 720), (820, 600), (1080, 470), (1330, 400)], ["#501c98", "#b028a0", "#ff5890", "#ffd0a0"]),
           ([(1640, 760), (1850, 570), (2130, 470), (2440, 440)], ["#781c70", "#d03858", "#ff8838", "#ffe890"]),
           ([(1560, 120), (1760, 40), (2050, 10), (2420, 60)], ["#20309c", "#6040d0", "#b870f8", "#ffd0f8"]),
           ([(-40, 40), (200, 0), (520, 10)], ["#401c88", "#8830a8", "#e858b0", "#ffc8d8"])]

# Each constellation is an outline, some inner lines, an eye and a chain of stars.
WHALE = ([(250, 0), (228, -58), (130, -84), (10, -64), (-100, -18), (-170, -22), (-196, -62), (-190, -112), (-222, -84),
          (-232, -62), (-262, -62), (-300, -36), (-250, -30), (-220, -18), (-180, 34), (-80, 70), (20, 84), (10, 120),
          (-14, 146), (50, 128), (88, 84), (190, 62)],
         "M248 6Q180 30 128 8M225 34Q160 58 100 40M196 54Q150 72 100 58M140 -86q-4 -40 -40 -44M146 -86q4 -44 0 -58"
         "M152 -84q10 -38 44 -38", (138, -14),
         [(-290, -38), (-215, -42), (-150, 12), (-30, -30), (120, -70), (232, -20), (80, 62), (0, 138)])
STAG = ([(150, -112), (112, -142), (88, -146), (54, -162), (70, -130), (52, -70), (10, -48), (-86, -48), (-122, -66),
         (-114, -28), (-116, 20), (-150, 62), (-176, 130), (-162, 132), (-128, 76), (-88, 44), (-84, 80), (-58, 134),
         (-45, 130), (-62, 76), (-50, 34), (-10, 34), (40, 28), (76, 72), (84, 138), (98, 138), (96, 68), (78, 22),
         (124, 22), (130, 66), (143, 62), (138, 4), (98, -14), (104, -60), (112, -96), (142, -98)],
        "M92 -148Q70 -200 20 -226M74 -182l-40 -2M56 -203l2 -40"
        "M102 -148Q112 -200 146 -232M112 -182l36 -6M126 -207l-10 -38", (113, -124),
        [(20, -226), (90, -144), (72, -40), (-100, -36), (-120, 48), (-168, 128), (-120, 48), (56, 12), (90, 134)])
SWAN = ([(200, -34), (164, -52), (134, -40), (96, -8), (48, -6), (44, -70), (6, -136), (-78, -176), (-52, -134),
         (-82, -132), (-48, -98), (-74, -88), (-36, -58), (-52, -42), (-24, -6), (-80, 6), (-140, 4), (-110, 26),
         (-130, 44), (-40, 48), (-62, 84), (-38, 84), (-64, 124), (-32, 116), (-44, 158), (24, 112), (52, 42),
         (106, 14), (146, -24), (168, -28)],
        "M30 -20Q10 -90 -46 -130M18 -16Q-6 -66 -44 -94M28 44Q10 90 -28 114", (162, -41),
        [(-126, 24), (10, 18), (-66, -166), (10, 18), (-38, 148), (10, 18), (100, 2), (142, -34)])
FOX = ([(190, -20), (150, -48), (142, -92), (120, -60), (100, -88), (96, -42), (50, -30), (-40, -40), (-84, -30),
        (-140, -72), (-210, -74), (-256, -40), (-200, -20), (-140, -2), (-90, -8), (-100, 36), (-160, 70), (-152, 84),
        (-78, 56), (-40, 26), (40, 34), (90, 56), (150, 78), (156, 64), (108, 36), (104, 14), (140, -2)],
       "M-206 -72l12 16l-14 8l14 10l-6 16M100 -30q10 26 40 26", (146, -32),
       [(-246, -42), (-150, -44), (-70, -16), (-150, 76), (-70, -16), (76, 0), (148, 70), (76, 0), (120, -46)])


@cache
def brass(upright=False):
    return across(*BRASS) if upright else linear(*BRASS)


@cache
def ball(colour):
    return radial(lit(colour, 0.7), colour, shaded(colour, 0.65), centre=(0.35, 0.3), radius=0.75)


@cache
def halo(colour):
    return radial(*[(colour, share) for share in (0.9, 0.5, 0.23, 0.08, 0.02, 0)])


def twinkle(x, y, size, colour):
    path(f"M{x - size:.1f} {y:.1f}Q{x:.1f} {y:.1f} {x:.1f} {y - size:.1f}Q{x:.1f} {y:.1f} {x + size:.1f} {y:.1f}"
         f"Q{x:.1f} {y:.1f} {x:.1f} {y + size:.1f}Q{x:.1f} {y:.1f} {x - size:.1f} {y:.1f}", colour)


def star(x, y, size, colour):
    circle(x, y, size * 1.5, halo(colour))
    twinkle(x, y, size, "#ffffff")


# The sky

def along(points, t):
    position = min(0.999, t) * (len(points) - 1)
    (x1, y1), (x2, y2) = points[int(position)], points[int(position) + 1]
    return lerp(x1, x2, position % 1), lerp(y1, y2, position % 1)


def nebulae():
    for spine, colours in NEBULAE:
        for x, y in spine:
            glow(x, y, 400, colours[1], 0.55)
    with group(filter=wobble("0.009", 110, 4, 1.2)):
        for spine, colours in NEBULAE:
            for layer in range(7):
                tone, spread = ramp(colours, layer / 6), 1 - layer / 7.6
                for _ in range(15):
                    x, y = along(spine, random())
                    ellipse(gauss(x, 30), gauss(y, 46 * spread), uniform(60, 150) * spread, uniform(40, 100) * spread,
                            tone, uniform(-50, 10), opacity=0.3)
            for _ in range(9):  # lanes of dust
                x, y = along(spine, random())
                ellipse(x, gauss(y, 70), uniform(50, 110), uniform(7, 16), colours[0], uniform(-40, 0), opacity=0.5)


def aurora(left, right, base, colours):
    curtain = linear((colours[0], 0), (colours[0], 0.25), (colours[0], 0.6), colours[1], (colours[0], 0))
    for x in steps(left, right, 7):
        t = (x - left) / (right - left)
        y, tall = base + 34 * sin(x / 70) + 16 * sin(x / 27), uniform(110, 220)
        rect(x, y - tall, 9, tall * 1.33, curtain, opacity=0.85 * sin(pi * t) ** 0.5)


def galaxy(x, y, size):
    with placed(x, y, size / 100, -22), group(transform="scale(1 0.52)"):
        circle(0, 0, 190, halo("#4888ff"))
        for arm in (0, 120, 240):
            for t in steps(0, 1, 0.04):
                circle(*polar(12 + 92 * t, arm + 330 * t), 30 - 12 * t, halo("#f0a0ff"), opacity=0.7)
            for _ in range(170):
                t = random()
                circle(*polar(gauss(12 + 92 * t, 3.5), arm + 330 * t), uniform(0.5, 1.5),
                       ramp(["#fff0c0", "#ffa8e0", "#88e0ff"], t))
        glow(0, 0, 55, "#fff8d8")


def planet(x, y, radius, bands, rings=(), tilt=-18):
    def ring_half(sweep):
        for i, colour in enumerate(rings):
            reach = radius * (1.32 + 0.68 * i / len(rings))
            stroke(f"M{-reach:.1f} 0A{reach:.1f} {reach:.1f} 0 0 {sweep} {reach:.1f} 0", colour,
                   radius * 0.58 / len(rings), transform="scale(1 0.27)", stroke_linecap="butt")

    with placed(x, y, 1, tilt):
        glow(0, 0, radius * 1.9, "#58a8ff", 0.8)
        ring_half(1)
        with clipped(f"M{-radius} 0a{radius} {radius} 0 0 1 {2 * radius} 0a{radius} {radius} 0 0 1 {-2 * radius} 0"):
            circle(0, 0, radius, bands[0])
            for level in steps(-1.1, 1, 0.11):
                edge = [(u * radius, (level - 0.16 * u * u + uniform(0.07, 0.11)) * radius)
                        for u in steps(-1.1, 1.2, 0.22)]
                path(smooth(edge) + f"V{radius}H{-radius * 1.1}Z", lit(choice(bands), uniform(0, 0.3)))
            for share, colour in zip((1, 0.7, 0.35), bands[::-1]):
                ellipse(-radius * 0.3, -radius * 0.32, radius * 0.2 * share, radius * 0.11 * share, colour)
            for shift in steps(0.1, 0.6, 0.04):  # the night side
                circle(-radius * shift, -radius * shift * 0.7, radius * 1.6, "none",
                       stroke=mix(bands[-1], "#300838", 0.6),
                       stroke_width=radius * 1.1, opacity=0.085)
        ring_half(0)


def comet(x, y):
    with placed(x, y, 1, -24):
        for length, spread, bend, colour in [(780, 90, -90, "#ff9838"), (860, 70, 10, "#20d8ff"),
                                             (560, 34, 0, "#ffffff")]:
            fade = across((colour, 0.4), (colour, 0.26), (colour, 0))
            for share in (1, 0.8, 0.6, 0.4, 0.2):
                wide = spread * share
                path(f"M0 -17Q{length / 2} {-wide * 0.8} {length} {bend - wide}v{2 * wide}"
                     f"Q{length / 2} {wide * 0.8} 0 17Z", fade)
        for _ in range(26):
            far, drift = uniform(200, 700), uniform(-1, 0.7)
            path(f"M0 {drift * 12:.0f}Q{far / 2:.0f} {drift * 30:.0f} {far:.0f} {drift * far / 8:.0f}"
                 f"Q{far / 2:.0f} {drift * 30 + 5:.0f} 0 {drift * 12:.0f}", choice(STARLIGHT), opacity=0.55)
            twinkle(far, drift * far / 7, uniform(4, 10), "#ffffff")
        circle(0, 0, 150, halo("#60e0ff"))
        circle(0, 0, 70, halo("#ffffff"))
        circle(0, 0, 20, "#ffffff")
        twinkle(0, 0, 66, "#ffffff")


def constellation(animal, x, y, scale, angle, colour, flip=False):
    outline, lines, eye, stars = animal
    body = smooth(outline, closed=True)
    with placed(x, y, scale, angle, flip):
        for width in (26, 13):
            stroke(body + lines, colour, width, opacity=0.13)
        path(body, linear((colour, 0.68), (shaded(colour, 0.4), 0.5)))
        with clipped(body):
            for _ in range(520):
                circle(uniform(-300, 260), uniform(-180, 160), uniform(0.8, 2.4), lit(colour, 0.7))
        stroke(body + lines, lit(colour, 0.45), 3.4)
        stroke(straight(stars), "#ffffff", 1.8, opacity=0.85)
        for point in stars:
            star(*point, uniform(12, 20) / scale ** 0.5, colour)
        circle(*eye, 5, INK, stroke="#ffffff", stroke_width=2.5)


def sky():
    rect(0, 0, WIDTH, FLOOR, linear("#141c68", "#182880", "#28308c", "#3040a0", "#5880c8", "#ffc090"))
    nebulae()
    aurora(-60, 720, 860, ("#20c0d0", "#90ffb0"))
    aurora(1850, 2480, 880, ("#30b0e0", "#80ffd8"))
    for _ in range(1300):
        circle(uniform(0, WIDTH), uniform(0, 950), uniform(0.7, 2.1), choice(STARLIGHT), opacity=uniform(0.5, 1))
    for _ in range(75):
        star(uniform(0, WIDTH), uniform(0, 850), uniform(6, 15), choice(STARLIGHT))
    for x, y in [(1180, 40), (1270, 15), (1850, 470), (30, 690), (1690, 570)]:  # shooting stars
        with placed(x, y + 50, uniform(0.7, 1), -30):
            path("M0 -3L130 0L0 3Z", across("#ffffff", ("#ffd070", 0.2)))
            star(0, 0, 12, GOLD)
    galaxy(900, 115, 175)
    comet(960, 340)
    planet(2060, 225, 165, ["#f8a848", "#ffe0a0", "#e87848", "#f8c878", "#c04858"],
           ["#a870b0", "#f8c898", "#fff0c8", "#e89878", "none", "#ffe0b0", "#78d0e0", "#5890d0"])
    planet(690, 700, 52, ["#30c0c0", "#b8f8e0", "#2870c8"], ["#fff0c8", "#ffc860", "none", "#f898c0"], 22)
    planet(1690, 95, 38, ["#f05848", "#ffa870", "#a82c50"])
    planet(2335, 385, 30, ["#78d870", "#e0f8a0", "#208878"])
    planet(85, 330, 34, ["#f880c0", "#ffe0e8", "#9850d0"], ["#fff0c8", "#a8e8ff"], -35)
    constellation(WHALE, 400, 205, 1.05, -6, "#58d8ff")
    constellation(SWAN, 1500, 290, 0.66, -24, "#f8b8ff")
    constellation(FOX, 730, 490, 0.74, -10, "#ffb040")
    constellation(STAG, 2225, 690, 0.88, 6, "#88ffc0", True)


def cloud_sea():
    for base, height, colour in [(1080, 190, "#4060b8"), (1130, 170, "#283888")]:
        for x in steps(-uniform(0, 90), WIDTH + 100, 190):
            peak, half = (x + uniform(-40, 40), base - height * uniform(0.6, 1)), uniform(150, 210)
            polygon([(x - half, base), peak, (x + half, base)], linear("#e8e0ff", colour, colour, colour))
            polygon([peak, (peak[0] + 14, peak[1] + 46), (peak[0] - 6, peak[1] + 80), (x + 40, base), (x + half, base)],
                    INK, opacity=0.28)
    rect(0, 1100, WIDTH, 300, "#283078")
    for y in (1120, 1210, 1300, 1390):
        for x in (uniform(0, 90), uniform(380, 500), uniform(1900, 2000), uniform(2300, 2400)):
            low = (y - 1120) / 200
            cloud(x, y, 260, 100, mix("#ffe0d8", "#78a8e8", low), mix("#c0a0e0", "#3850a8", low),
                  mix("#5058b0", "#182060", low))


def airship(x, y, scale, colours, flip=False):
    envelope = "M-200 0Q-130 -88 30 -88Q190 -84 204 0Q190 84 30 88Q-130 88 -200 0Z"
    with placed(x, y, scale, -4, flip):
        for side in (-1, 1):
            path(f"M-120 {50 * side}L-190 {92 * side}L-232 {86 * side}L-196 0Z", colours[0], stroke=GOLD,
                 stroke_width=3)
        stroke("M-110 60L-78 140M-50 80L-78 140M-50 80L0 140L50 80L84 138L130 60", "#f8e0b0", 1.8)
        with clipped(envelope):
            for i, bulge in enumerate((110, 78, 60, 38, 13)):
                ellipse(2, 0, 206, bulge, colours[i % 2], stroke=GOLD, stroke_width=1.5)
            stroke("".join(f"M{u} -90q26 90 0 180" for u in (-120, -50, 30, 110)), INK, 2, opacity=0.35)
            path(envelope, linear(("#ffffff", 0.35), (INK, 0), (INK, 0.2), (INK, 0.6)))
        path("M190 -32Q218 0 190 32Z", brass())
        stroke("M204 0h26M20 -88v-38", GOLD, 3)
        path("M20 -126q-26 -6 -58 8q30 2 58 10Z", CLOAKS[1])
        glow(0, 150, 120, LAMPLIGHT, 0.5)
        for u in (-40, 22, 56):
            person(u, 160, 0.5)
        path("M-92 126h30v14H80L116 128Q98 184 40 186H-50Q-90 176 -92 126Z", linear("#c87038", "#5c2c34"),
             stroke=GOLD, stroke_width=3)
        for u in range(-54, 70, 27):
            circle(u, 161, 7, "#fff0b0", stroke="#e8a038", stroke_width=2)
        line(-88, 156, -114, 156, GOLD, 4)
        path("M-114 156q-12 -34 0 -36q8 6 0 36q12 34 0 36q-8 -6 0 -36", "#fff0d0")


# The hill

def person(x, y, scale, pose=None, flip=None, cloak=None):
    """A cloaked stargazer, 100 tall at scale 1, facing right."""
    cloak, skin = cloak or choice(CLOAKS), choice(["#f8c898", "#e8a878", "#b87850"])
    pose = pose or choice(["point", "lamp", "spyglass", "point"])
    with placed(x, y, scale, flip=random() < 0.5 if flip is None else flip):
        stroke("M-8 -2h5M5 -2h7", INK, 4)
        path("M-9 -75Q0 -80 10 -74L17 -5Q-4 0 -24 -5Q-12 -40 -9 -75Z",
             across(shaded(cloak, 0.45), cloak, lit(cloak, 0.25)))
        stroke("M7 -72L11 -6M-22 -8Q-4 -3 16 -8", GOLD, 1.6)
        for _ in range(8 if scale > 0.9 else 0):
            twinkle(uniform(-11, 7), uniform(-55, -12), 3, "#ffe8a0")
        hand = {"point": (29, -90), "lamp": (28, -60), "spyglass": (22, -88), "read": (30, -52)}[pose]
        circle(-1, -86, 10.5, choice([INK, "#7c3c28", "#d8d0e0"]))
        circle(3, -85, 8.4, skin)
        stroke("M3 -87v1M8.5 -87.5v1M5 -81.5q2 1 3.6 -.6", INK, 1.2)
        if pose == "read":
            path("M-3 -82Q5 -77 12 -82Q14 -66 7 -54Q-2 -66 -3 -82Z", "#fff8f0")
        if pose == "read" or random() < 0.45:
            path("M-17 -89L-9 -95L-10 -122L9 -97L18 -94Q0 -88 -17 -89Z", shaded(cloak, 0.2), stroke=GOLD,
                 stroke_width=1)
        else:
            path("M-10 -84Q-8 -101 11 -92Q0 -92 -4 -82Z", "#5c3030")
        if pose == "spyglass":
            path("M10 -86L38 -96L35 -103L9 -89Z", GOLD)
        elif pose == "lamp":
            circle(29, -48, 30, halo(LAMPLIGHT))
            rect(24, -56, 10, 14, "#fff6c8", rx=3, stroke="#8c4c20", stroke_width=1.5)
        stroke(f"M0 -70Q14 -64 {hand[0] - 3} {hand[1] + 2}", lit(cloak, 0.2), 7.5)
        circle(*hand, 3.4, skin)


def crystals(x, y):
    colour = choice(["#40e0f0", "#ff78c8", "#a8f870"])
    circle(x, y - 12, 50, halo(colour))
    for angle in (-38, 34, -4):
        with placed(x, y, uniform(0.7, 1.15), angle):
            path("M-4 0L-7 -26L0 -36L7 -26L4 0Z", across("#ffffff", colour, shaded(colour, 0.4)))


def crag(left, right, top, bottom):
    """Faceted boulders, widening toward the foot."""
    polygon([(left, top), (right, top), (right + 70, bottom), (left - 70, bottom)], "#141840")
    for y in steps(top + 34, bottom + 30, 36):
        spread = (y - top) / (bottom - top) * 70
        for x in steps(left - spread + 10, right + spread, 52):
            size, x = uniform(32, 52), x + uniform(-12, 12)
            rim = [polar(size * uniform(0.85, 1.1), angle, (x, y + 8)) for angle in range(150, 400, 40)]
            polygon(rim, linear(choice(["#303c80", "#2c2c6c"]), "#101438"))
            polygon([*rim[1:4], (x + uniform(-8, 8), y)], choice(["#4860a8", "#3878a0", "#584c9c"]))
            if random() < 0.2:
                foliage(x, y - 8, 34, 20, GREENS, 4)
            elif random() < 0.1:
                crystals(x, y - 6)


def masonry(left, right, top, bottom, tones=("#6878c0", "#38488c", "#20285c")):
    with clipped(f"M{left} {top}H{right}V{bottom}H{left}Z"):
        rect(left, top, right - left, bottom - top, shaded(tones[2], 0.35))
        for y in steps(top, bottom, 16):
            for x in steps(left - uniform(0, 34), right, 36):
                rect(x, y + 1, 34.5, 14.5, ramp(tones, (y - top) / (bottom - top) + uniform(-0.18, 0.18)), rx=2)


def window(x, base, half, height, light=None):
    light = light or choice(["#ffb040", "#ffb040", "#ff9048"])
    circle(x, base - height / 2, height, halo(light), opacity=0.55)
    path(f"M{x - half:.0f} {base:.0f}v{half - height:.0f}a{half} {half} 0 0 1 {2 * half} 0V{base:.0f}Z",
         linear(light, "#fff4c0"), stroke="#f8e0d0", stroke_width=2 + half / 8)
    if half < 22:
        stroke(f"M{x:.0f} {base:.0f}v{-height:.0f}m{-half} {half + 3}h{2 * half}", "#8c4c40", 1.6)


def library(x, base):
    """An open arch with bookshelves inside."""
    window(x, base, 33, 84)
    for shelf in (-40, -21, -2):
        for book in steps(x - 29, x + 25, 6):
            rect(book, base + shelf - (tall := uniform(10, 16)), 5, tall, shaded(choice(CLOAKS), 0.2))
        line(x - 30, base + shelf, x + 30, base + shelf, "#8c4c30", 2.5)


def balustrade(left, right, y, height=24):
    for x in steps(left + 4, right, height * 0.42):
        ellipse(x, y - height * 0.36, height * 0.12, height * 0.3, "#e0c0c8")
        line(x, y, x, y - height, "#e0c0c8", height * 0.1)
    stroke(f"M{left} {y - height}H{right}M{left} {y}H{right}", "#ffe4cc", height * 0.2)


def lamp(x, y, height=52):
    line(x, y, x, y - height, INK, height / 15)
    circle(x, y - height, height * 0.8, halo(LAMPLIGHT))
    circle(x, y - height, height / 7, "#fffbe0")


def stairs(x1, y1, x2, y2):
    """A flight against a wall, climbing from (x1, y1)."""
    treads = [(lerp(x1, x2, (i + run) / 12), lerp(y1, y2, (i + 1) / 12)) for i in range(12) for run in (0, 1)]
    polygon([(x1, y1), *treads, (x2, y1)], linear("#e89060", "#a04c68", "#583068"))
    stroke(straight([(x1, y1), *treads]), "#fff0d0", 3.5)
    window(lerp(x1, x2, 0.76), y1 - 4, 15, 52)
    person(lerp(x1, x2, 0.45), lerp(y1, y2, 0.5), 0.5, "lamp", x2 < x1)
    stroke(f"M{x1} {y1 - 30}L{x2} {y2 - 30}" + "".join(f"M{x:.0f} {y:.0f}v-20" for x, y in treads[::2]), GOLD, 2.2)


def dome(radius, colour):
    outline = f"M{-radius} 0a{radius} {radius} 0 0 1 {2 * radius} 0Z"
    path(outline, radial(lit(colour, 0.6), colour, shaded(colour, 0.7), centre=(0.3, 0.25), radius=0.85))
    with clipped(outline):
        for rise in steps(8, 85, 900 / radius + 4):
            stroke(f"M{-radius} {-radius * sin(radians(rise)):.0f}q{radius} {radius / 9:.0f} {2 * radius} 0", INK, 1.3,
                   opacity=0.35)
        for share in (0.2, 0.56, 0.84, 1):
            ellipse(0, 0, radius * share, radius, "none", stroke=GOLD, stroke_width=1 + radius / 70)
        for _ in range(int(radius / 4)):
            twinkle(*polar(radius * uniform(0.2, 1), uniform(180, 360)), 3 + radius / 50, "#fff0b0")
    rect(-radius - 8, -5, 2 * radius + 16, 8 + radius / 20, brass(), rx=4)


def tower(x, base, half, height, colour, wall, spyglass=0):
    top = base - height
    masonry(x - half, x + half, top, base, (lit(wall, 0.35), wall, shaded(wall, 0.3)))
    rect(x - half, top, 2 * half, height, across(("#a8f0ff", 0.3), (INK, 0), (INK, 0.15), (INK, 0.55)))
    for y in steps(top + 72, base, 88):
        for u in (-0.45, 0.45) if half > 50 else (0,):
            window(x + u * half, y, 12, 44)
        rect(x - half - 5, y + 8, 2 * half + 10, 6, "#f8dcc8")
    with placed(x, top):
        if spyglass:
            with placed(0, -half * 0.4, 1, spyglass):
                tube(0, half * 1.5, 8)
                tube(half * 1.3, half * 1.3 + 22, 11)
        else:
            line(0, 0, 0, -half - 36, GOLD, 3)
            path(f"M4 {-half - 66}a16 16 0 1 0 12 24a13 13 0 0 1 -12 -24", "#ffe890")
        dome(half + 4, colour)


def gear(x, y, radius, spokes=6):
    circle(x, y, radius, "none", stroke="#c88030", stroke_width=radius / 5 + 2,
           stroke_dasharray=f"{pi * radius / round(radius / 5 + 8):.2f}", stroke_linecap="butt")
    stroke("".join(straight([(x, y), polar(radius * 0.8, a, (x, y))]) for a in range(10, 370, 360 // spokes)),
           "#d89038", radius / 9)
    circle(x, y, radius * 0.84, "none", stroke=brass(), stroke_width=radius / 5)
    circle(x, y, radius / 5, ball(GOLD))


def tube(start, end, half, tones=BRASS, centre=0):
    """A length of polished cylinder."""
    shine = linear(*tones, start=(0, centre - half), end=(0, centre + half), absolute=True)
    rect(start, centre - half, end - start, 2 * half, shine, rx=3, stroke="#5c2c1c", stroke_width=1.5)


def telescope(x, y):
    with placed(x, y, 1, -29):
        stroke("M-40 -50v-36M110 -50v-36M150 56v26", "#a85c20", 9)
        tube(-80, 160, 12, centre=-88)
        tube(150, 184, 17, centre=-88)
        stroke("M-60 64L352 74v-14", GOLD, 4)
        for start, end, half in [(-205, -160, 11), (-165, -115, 26), (-120, 130, 47), (130, 350, 56), (350, 520, 65)]:
            tube(start, end, half)
            if half == 56:  # an enamelled sleeve
                tube(start + 30, end - 30, half, ["#801c38", "#ff8878", "#d83040", "#901c38", "#481434"])
                for u in range(start + 55, end - 40, 37):
                    for v in (-30, 0, 30):
                        twinkle(u + abs(v) * 0.3, v, 11, "#ffe090")
            tube(start - 6, start + 10, half + 5)
            stroke(f"M{start + 2} {-half + 4}V{half}", "#6a3420", 4, stroke_dasharray="0.1 13")
        stroke("".join(f"M380 {v}h112" for v in (-44, -16, 16, 44)), "#8c4c20", 2, opacity=0.6)
        tube(500, 556, 76)
        ellipse(556, 0, 22, 76, brass(), stroke="#6a3420", stroke_width=1.5)
        ellipse(559, 0, 15, 65, linear("#e8ffff", "#48c8f0", "#3038a8"))
        star(560, -34, 34, "#b8f4ff")
    polygon([(x - 20, y), (x + 20, y), (x + 58, y + 128), (x - 58, y + 128)], across("#145060", "#38a8a0", "#143050"))
    gear(x + 72, y + 78, 36)
    circle(x, y, 76, "#183850")
    gear(x, y, 68, 8)


def great_dome(x, y):
    with placed(x, y):
        glow(0, -100, 420, "#60c8ff", 0.35)
        dome(250, "#189ca8")
        opening = "M-175 -4Q-170 -170 -20 -249Q70 -250 150 -200Q205 -120 200 -4Z"
        path(opening, radial("#f88848", "#8c2858", "#28144c", "#181440", centre=(0.3, 1), radius=1.1))
        with clipped(opening):
            for reach in (60, 130, 200):
                ellipse(10, 0, reach, 250, "none", stroke="#e88868", stroke_width=3, opacity=0.45)
        stroke(opening, GOLD, 8)
    telescope(x + 45, y - 135)
    person(x - 148, y + 6, 0.56, "read", False, CLOAKS[2])
    masonry(x - 255, x + 255, y + 8, y + 150, ("#f0b080", "#c06868", "#783c68"))
    for u in (-222, -165, -88, 88, 165, 222):
        window(x + u, y + 118, round(22 - abs(u) / 22), 82)
    window(x, y + 150, 36, 112, "#ff9048")
    rect(x - 255, y + 8, 510, 142, across(("#a8f0ff", 0.25), (INK, 0), (INK, 0), (INK, 0.45)))
    balustrade(x - 272, x + 272, y + 12, 20)


def gate(x, base, radius, colours):
    """A ring of brass and stone with a whirl of light inside."""
    y = base - radius - 34
    glow(x, y, radius * 2.5, colours[1], 0.9)
    with placed(x, y, radius / 100):
        circle(0, 0, 96, radial("#ffffff", *colours[::-1]))
        for turn in range(0, 360, 24):
            whirl = [polar(8 + 86 * t, turn + 170 * t) for t in steps(uniform(0, 0.3), 1.01, 0.1)]
            stroke(smooth(whirl), choice(["#ffffff", colours[2], colours[0]]), uniform(1.5, 5), opacity=0.7)
        circle(0, 0, 104, "none", stroke=brass(), stroke_width=30)
        circle(0, 0, 104, "none", stroke="#302868", stroke_width=17, stroke_dasharray="48.4 6", stroke_linecap="butt")
        circle(0, 0, 88, "none", stroke=colours[2], stroke_width=4)
        for angle in range(13, 373, 30):
            star(*polar(104, angle), 10, colours[2])
        for angle in range(-150, -29, 30):
            polygon([polar(118, angle - 5), polar(142, angle), polar(118, angle + 5)], GOLD)
    for step in range(3):
        half = radius * (0.6 + step * 0.22)
        rect(x - half, base - 33 + step * 11, 2 * half, 11, linear(colours[2], "#7060a8"))


def viaduct(left, right, y):
    span = (right - left) / 3
    arches = "".join(f"H{right - i * span - 14:.0f}V{y + 70}a{span / 2 - 14:.0f} 46 0 0 0 {28 - span:.0f} 0V1400"
                     for i in range(3))
    with clipped(f"M{left} {y}H{right}V1400{arches}H{left}Z"):
        masonry(left, right, y, 1400)
    for t in (0.25, 0.45, 0.8):
        person(lerp(left, right, t), y, 0.5, "lamp")
    balustrade(left, right, y)


def terrace(left, right, top, bottom, arches):
    for _ in range(int((right - left) / 110)):
        person(uniform(left + 20, right - 20), top - 2, uniform(0.42, 0.55))
    masonry(left, right, top, bottom)
    for x in arches:
        library(x, bottom - 14)
    balustrade(left - 6, right + 6, top)
    for x in steps(left, right + 1, (right - left) / 5):
        lamp(x, top)
        creeper(x, top + 6, choice([WISTERIA, WISTERIA, ROSES, AMBER]))


def creeper(x, y, colours):
    for u in steps(x - 30, x + 31, 12):
        length = uniform(20, 70) - abs(u - x) * 0.5
        for drop in steps(0, length, 2):
            taper = 1 - drop / length
            circle(u + uniform(-5, 5) * taper, y + drop, 1.8 + 2 * taper, ramp(colours, uniform(0.3, 1)))
    foliage(x, y - 2, 38, 10, GREENS, 3.6)


def hill():
    viaduct(370, 730, 1075)
    viaduct(1730, 2090, 1075)
    for x, radius, colours in [(235, 105, ["#1048a8", "#20c8e8", "#c0fff0"]),
                               (2180, 84, ["#a01858", "#ff7038", "#ffe8a0"])]:
        crag(x - 130, x + 130, 1075, FLOOR)
        foliage(x - 135, 1020, 20, 64, GREENS, 5)
        gate(x, 1075, radius, colours)
        rect(x - 150, 1073, 300, 14, linear("#ffe4cc", "#8c70a8"), rx=4)
        person(x + 10, 1042, 0.62, "point", cloak="#302868")
    tower(1640, 1075, 62, 330, "#d84860", "#4888b0", -125)
    tower(865, 1075, 44, 370, "#e8a030", "#b85870")
    for x, y, rx, ry, colours in [(930, 860, 24, 85, GREENS), (1500, 850, 26, 95, GREENS), (1550, 900, 50, 48, AMBER)]:
        foliage(x, y, rx, ry, colours, 5)
    great_dome(1200, 790)
    tower(765, 1075, 60, 190, "#7858d8", "#409898", -140)
    tower(1735, 1075, 38, 170, "#30a868", "#d88858")
    terrace(880, 1560, 940, 1075, (1125, 1220, 1315))
    stairs(820, 1075, 1040, 940)
    stairs(1620, 1075, 1400, 940)
    terrace(700, 1780, 1075, 1215, (790, 880, 1600, 1690))
    gate(1240, 1215, 42, ["#5020b0", "#c060ff", "#ffe0ff"])
    stairs(1160, 1215, 950, 1075)
    stairs(1320, 1215, 1530, 1075)
    crag(690, 1800, 1222, FLOOR)
    for x in [*range(680, 1120, 62), *range(1390, 1840, 62)]:
        foliage(x, 1232 + uniform(-6, 14), uniform(34, 48), uniform(22, 32), choice([GREENS, GREENS, ROSES, AMBER]),
                4.5)
    for step in range(13):  # the great stair, down to the near terrace
        half = 85 + step * 6
        rect(1240 - half, 1215 + step * 13, 2 * half, 13, linear("#ffe4cc", "#b888b0", "#604c90"))
    for side in (-1, 1):
        line(1240 + side * 88, 1215, 1240 + side * 165, FLOOR, "#e8c8c8", 10)
    person(1215, 1295, 0.66, "lamp")
    person(1275, 1332, 0.6, "point")


# The near terrace

def parapet(left, right):
    """A low wall of glazed tiles."""
    rect(left, FLOOR - 62, right - left, 64, "#181444")
    for x in steps(left + 28, right - 10, 56):
        colour = choice(["#1c5880", "#2c3488", "#582c70", "#186070"])
        rect(x - 26, FLOOR - 54, 52, 52, linear(colour, shaded(colour, 0.4)), rx=3)
        points = choice([8, 10, 12, 16])
        polygon([polar(8 if i % 2 else 19, 360 * i / points - 90, (x, FLOOR - 28))
                 for i in range(points)], lit(colour, 0.3))
    rect(left, FLOOR - 68, right - left, 12, linear("#b8c8f0", "#5058a0"))


def floor():
    """Rings of mosaic round a compass star."""
    for left, right in [(-20, 1070), (1410, 2420)]:
        parapet(left, right)
    with clipped(f"M0 {FLOOR}H{WIDTH}V{HEIGHT}H0Z"), group(transform="translate(1240 1500) scale(1 0.27)"):
        circle(0, 0, 1500, "#241c50")
        for ring, inner in enumerate(range(340, 1400, 76)):
            tones = MOSAIC[ring % len(MOSAIC)]
            arc = 360 / (inner // 13)
            for a in steps(0, 359.9, arc):
                polygon([polar(inner + 3, a), polar(inner + 73, a), polar(inner + 73, a + arc * 0.94),
                         polar(inner + 3, a + arc * 0.94)], mix(*tones, random()))
        circle(0, 0, 328, "#20348c", stroke=GOLD, stroke_width=14)
        for turn, reach in [(22.5, 230), (0, 315)]:
            for a in steps(turn, 360, 45):
                for side, colour in [(-22, "#ffe8a0"), (22, "#d88830")]:
                    polygon([(0, 0), polar(reach, a), polar(110, a + side)], colour)
    rect(0, FLOOR, WIDTH, 60, linear((INK, 0.55), (INK, 0)))
    for x in (1070, 1410):
        rect(x - 22, FLOOR - 76, 44, 84, across("#ffe4cc", "#c8a0b8", "#7860a0"))
        rect(x - 28, FLOOR - 84, 56, 11, "#ffe4cc", rx=3)
        circle(x, FLOOR - 104, 80, halo(LAMPLIGHT))
        circle(x, FLOOR - 104, 21, radial("#ffffff", "#ffe8a0"), stroke="#c88030", stroke_width=2)


def orrery(x, y):
    with placed(x, y):
        ellipse(0, 4, 210, 34, INK, opacity=0.5)
        path("M-160 -62V-6a160 30 0 0 0 320 0V-62Z", across("#38182c", "#a04838", "#6a2c34", "#281430"))
        stroke("M-160 -6a160 30 0 0 0 320 0", GOLD, 6)
        for u, shadow in [(-126, 6), (-70, 14), (0, 0), (70, -14), (126, -6)]:  # the phases of the moon
            v = -6 - u * u / 1300
            circle(u, v, 14, "#fff0c0")
            if shadow:
                circle(u + shadow, v, 12, "#58243c", opacity=0.9)
        ellipse(0, -62, 164, 31, "#20348c", stroke=GOLD, stroke_width=7)
        rect(-10, -290, 20, 230, brass(True))
        gear(-52, -100, 38)
        gear(46, -92, 30)
        circle(0, -325, 230, halo("#ff9828"))
        for reach in (160, 310):
            ellipse(0, -235, reach, reach * 0.17, "none", stroke="#6a3420", stroke_width=8)
            ellipse(0, -236, reach, reach * 0.17, "none", stroke=GOLD, stroke_width=4.5)
        for level, reach, rise, size, colour in [(-136, -310, -262, 33, "#e87848"), (-152, 310, -270, 30, "#f0c070"),
                                                 (-168, -215, -310, 21, "#78d8d0"), (-184, 205, -325, 24, "#3880e0"),
                                                 (-200, -120, -275, 16, "#e04048"), (-216, 110, -262, 14, "#c888e8")]:
            arm = f"M0 {level}H{reach * 0.8}Q{reach} {level} {reach} {level - 40}V{rise}"
            stroke(arm, "#6a3420", 9)
            stroke(arm, GOLD, 5)
            rect(-18, level - 6, 36, 12, brass(True), rx=4)
            circle(reach, rise, size, ball(colour))
            if reach == 310:
                stroke(f"M282 {rise - 4}c-62 34 10 34 52 8s26 -28 2 -22", "#fff0c8", 5)
            elif reach == 205:
                path(blob(200, rise - 4, 11, 13, 0.35), "#68c060")
                line(205, rise + 34, 244, rise + 14, GOLD, 2.5)
                circle(244, rise + 10, 7, ball("#e8e0f0"))
            elif reach == -310:
                stroke(f"M-338 {rise - 12}q28 8 56 0M-340 {rise + 6}q30 10 60 0", "#ffe0b0", 5, opacity=0.7)
        polygon([polar(78 if i % 2 else 52, i * 11.25, (0, -325)) for i in range(32)], "#ffb030")
        circle(0, -325, 50, radial("#ffffff", "#fff0a0", "#ffb838"))


def chart(x, y, width, height, angle, ground, ink):
    with placed(x, y, 1, angle):
        rect(-width / 2, -height / 2, width, height, ground, rx=3, stroke="#f8dca8", stroke_width=5)
        reach = min(width, height) * 0.43
        for share in (1, 0.9, 0.55):
            circle(0, 0, reach * share, "none", stroke=ink, stroke_width=1.4)
        stroke("".join(straight([polar(reach * 0.55, a), polar(reach, a)]) for a in range(0, 360, 30)), ink, 0.8)
        for turn in (0, 120, 240):
            stars = [polar(reach * uniform(0.2, 0.85), turn + i * 22) for i in range(5)]
            stroke(straight(stars), ink, 1.5)
            for point in stars:
                twinkle(*point, reach / 10, ink)
        for side in (-1, 1):
            rect(-width / 2 - 8, side * height / 2 - 6, width + 16, 12, linear("#fff4d8", "#c89060"), rx=6)


def books(x, y, count):
    for i in range(count):
        left, wide = x + uniform(-50, -36), uniform(76, 92)
        rect(left, y - 17 * (i + 1), wide, 17, shaded(CLOAKS[(i * 2 + count) % 7], 0.15), rx=4, stroke=INK,
             stroke_width=1)
        stroke(f"M{left + 12:.0f} {y - 17 * i - 3}v-11m6 0v11m{wide - 32:.0f} 0v-11", GOLD, 2)


def owl(x, y, scale, colour, flying=False):
    with placed(x, y, scale, -14 * flying):
        for side in (-1, 1):
            for feather in range(9 * flying):
                with placed(side * 20, -56, 1, side * (feather * 9 - 42), side < 0):
                    path(f"M0 -8Q60 -22 {122 - feather * 7} -4Q60 16 0 8Z",
                         ramp([lit(colour, 0.6), colour], feather % 2),
                         stroke=shaded(colour, 0.45), stroke_width=1)
        path("M-14 -14L-10 16H10L14 -14Z", shaded(colour, 0.35))
        ellipse(0, -42, 32, 42, ball(colour))
        ellipse(0, -34, 20, 30, lit(colour, 0.7))
        stroke("".join(f"M{u + v % 4 - 4} {v}l3 4l3 -4" for u in (-10, 0, 10) for v in range(-52, -14, 9)),
               shaded(colour, 0.3), 1.5)
        path("M-30 -78L-31 -114L-14 -103Q0 -108 14 -103L31 -114L30 -78Q28 -56 0 -56Q-28 -56 -30 -78Z", ball(colour))
        for side in (-1, 1):
            if not flying:
                path(f"M{side * 27} -64Q{side * 44} -34 {side * 22} 0Q{side * 14} -36 {side * 27} -64Z",
                     shaded(colour, 0.35))
            for radius, fill in [(14.5, lit(colour, 0.85)), (9, "#ffa818"), (5.5, INK)]:
                circle(side * 13, -82, radius, fill)
            circle(side * 13 - 2, -85, 2, "#ffffff")
            stroke(f"M{side * 9} -3l-4 6m4 -6v7m0 -7l4 6", "#f8a830", 2.6)
        path("M-4 -76h8l-4 12Z", "#d87818")


def study():
    """The astronomer's desk, carried out of doors."""
    ellipse(1900, 1560, 330, 34, INK, opacity=0.45)
    stroke("M2075 1545L2135 1215L2200 1545M2135 1215V1515", "#7c4030", 10)
    chart(2135, 1335, 220, 200, 4, "#1c3088", "#ffe090")
    owl(2185, 1232, 0.95, "#c88048")
    owl(2112, 1228, 0.55, "#e0b080")
    person(1625, 1560, 2.15, "read", False, "#3858c8")
    stroke("M1712 1470l-12 92M1988 1470l12 92M1708 1525H1992", "#6a3430", 14)
    rect(1675, 1452, 350, 22, linear("#e09858", "#6a3430"), rx=5)
    chart(1815, 1506, 128, 100, 0, "#f8e4b8", "#3c3078")
    books(1965, 1452, 3)
    path("M1945 1401l14 -16h12l14 16Z", brass())
    circle(1965, 1345, 41, "none", stroke=brass(), stroke_width=6)
    for angle in (-25, 30, 90):
        ellipse(1965, 1345, 40, 13, "none", angle, stroke=GOLD, stroke_width=3.5)
    circle(1965, 1345, 11, ball("#38c8c8"))
    path("M1700 1452l4 -16q26 -12 48 4q22 -16 48 -4l4 16Z", "#fff4d8", stroke="#a83038", stroke_width=3)
    glow(1855, 1410, 170, LAMPLIGHT, 0.85)
    rect(1838, 1388, 34, 58, radial("#ffffff", "#ffd060"), rx=8, stroke="#8c4c20", stroke_width=3)
    path("M1832 1390l23 -22l23 22ZM1832 1452v-9h46v9Z", brass())
    books(2300, 1585, 5)
    with placed(2300, 1500):  # a cat, asleep on the books
        path("M-42 0Q-46 -42 0 -42Q44 -40 44 0Z", ball("#f09040"))
        path("M-52 -10l-3 -32l14 9h10l14 -9l-2 32Q-36 4 -52 -10Z", "#f8a858")
        stroke("M40 -6q22 14 8 46", "#e08038", 10)
        stroke("M-47 -19q4 4 7 0M-32 -19q4 4 7 0M0 -40l-2 14M14 -38l-3 14M27 -32l-4 11", "#7c3820", 2.4)


def stargazers():
    stroke("M1475 1535L1500 1425L1530 1535M1500 1425l2 96", "#8c4c30", 6)
    with placed(1500, 1420, 1, -28):
        for section in [(-58, -8, 6), (-20, 76, 12), (66, 82, 15)]:
            tube(*section)
    for x, y, scale, pose, cloak in [(1430, 1545, 1.12, "lamp", 0), (905, 1560, 1.75, "point", 2),
                                     (985, 1575, 1.1, "spyglass", 4)]:
        ellipse(x, y - 2, 30 * scale, 6 * scale, INK, opacity=0.45)
        person(x, y, scale, pose, False, CLOAKS[cloak])
    for x, y, colours in [(60, 1570, ROSES), (2395, 1470, WISTERIA)]:
        path(f"M{x - 46} {y - 84}h92q0 50 -32 62l14 22h-56l14 -22q-32 -12 -32 -62Z", ball("#2888b0"), stroke=GOLD,
             stroke_width=3)
        foliage(x, y - 112, 80, 42, GREENS, 7)
        foliage(x, y - 138, 62, 46, colours, 6)


def main():
    seed(5)
    sky()
    cloud_sea()
    airship(290, 560, 0.95, ("#e03848", "#fff0d0"))
    airship(1905, 690, 0.52, ("#2868d0", "#ffd868"), True)
    airship(565, 850, 0.3, ("#18a088", "#fff0d0"))
    hill()
    owl(1945, 935, 0.72, "#e8e0f0", True)
    floor()
    orrery(500, 1555)
    owl(95, FLOOR - 70, 0.85, "#e8e0f0")
    study()
    stargazers()
    finish()


if __name__ == "__main__":
    main()
