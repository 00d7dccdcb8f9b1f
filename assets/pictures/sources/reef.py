"""A coral reef with fish, a turtle and shafts of light."""

from math import atan2, degrees, sin
from random import choice, gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, clipped, effect, ellipse, finish, glow, group, lerp, line, linear, lit, mix,
    path, placed, polar, polygon, radial, ramp, rays, rect, shaded, sliver, smooth, steps, straight, stroke, wobble,
)

SUN, INK, WHITE = (1330, -160), "#141438", "#fffaf0"
CORALS = ["#ff5c7c", "#ff8c38", "#ffc838", "#b858e0", "#f048a8", "#48d8b0", "#f04c48", "#a8d848", "#7880f8"]
REEF_TOP = [(-60, 520), (180, 640), (400, 900), (680, 1130), (980, 1380), (1300, 1470), (1600, 1300), (1900, 1080), (2180, 850), (2460, 640)]


def reef_top(x):
    (x1, y1), (x2, y2) = next(pair for pair in zip(REEF_TOP, REEF_TOP[1:]) if x <= pair[1][0])
    return lerp(y1, y2, (x - x1) / (x2 - x1))


def water():
    rect(0, 0, WIDTH, HEIGHT, linear("#28c4d8", "#0c8cc4", "#0c64ac", "#1080b0", "#28b0c0"))
    glow(-100, 250, 1000, "#2434a0", 0.85)
    glow(2500, 300, 950, "#086c80", 0.85)
    glow(SUN[0], 0, 900, "#c8fff0", 0.95)
    with group(filter=wobble("0.008 0.03", 60)):
        for _ in range(420):
            depth, x = random() ** 1.6, uniform(0, WIDTH)
            bright = 1 - abs(x - SUN[0]) / 1700
            sliver(x, depth * 250 - 10, uniform(40, 130) * (1.1 - depth * 0.7), 20 - depth * 15,
                   choice([WHITE, "#a8f8f0", "#68e0e8", "#1488c0"]), opacity=bright * (0.9 - depth * 0.6))


def branching(x, y, size, colour):
    """Staghorn coral."""
    def grow(x, y, angle, length, forks):
        end = polar(length, angle, (x, y))
        tone = ramp([lit(colour, 0.4), colour, shaded(colour, 0.5)], forks / 4)
        width = size * (0.05 + forks * 0.016)
        line(x, y, *end, shaded(tone, 0.3), width)
        line(x - width * 0.12, y - width * 0.12, end[0] - width * 0.12, end[1] - width * 0.12, tone, width * 0.68)
        for turn in (-1, 1) if forks else ():
            grow(*end, lerp(angle, -90, 0.2) + turn * uniform(15, 36), length * uniform(0.65, 0.95), forks - 1)
        if not forks:
            circle(*end, width * 0.42, lit(colour, 0.75))

    for angle in (-135, -45, -90):
        grow(x, y, angle + uniform(-10, 10), size * 0.36, 3)


def sea_fan(x, y, size, colour):
    def grow(x, y, angle, length, forks):
        end = polar(length, angle, (x, y))
        line(x, y, *end, ramp([lit(colour, 0.4), colour, shaded(colour, 0.3)], forks / 5), 1.6 + forks * size / 130)
        for turn in (-1, 1) if forks else ():
            grow(*end, angle + turn * uniform(8, 24), length * uniform(0.72, 0.88), forks - 1)

    for angle in (-128, -102, -78, -52):
        grow(x, y, angle, size * 0.36, 5)


def tubes(x, y, size, colour):
    for lean in sorted((uniform(-28, 28) for _ in range(7)), key=abs):
        height = uniform(85, 125) - abs(lean) * 1.6
        with placed(x + lean * size / 70, y, size / 100, lean * 0.7):
            path(f"M-8 0Q-19 {-height / 2} -14 {-height}H14Q19 {-height / 2} 8 0Q0 6 -8 0Z", linear(lit(colour, 0.2), colour, shaded(colour, 0.65), end=(0.5, 1)))
            for _ in range(16):
                circle(uniform(-10, 10), -height * uniform(0.25, 0.92), uniform(0.8, 1.8), lit(colour, 0.55), opacity=0.7)
            ellipse(0, -height, 13, 6, shaded(colour, 0.72), stroke=lit(colour, 0.5), stroke_width=3.2)


def brain(x, y, size, colour):
    with placed(x, y - size * 0.2, size / 100):
        dome = "M-66 14C-74 -68 74 -68 66 14Q0 44 -66 14Z"
        with clipped(dome):
            path(dome, shaded(colour, 0.4))
            for radius in range(7, 84, 12):
                count = radius // 5 * 2 + 6
                fold = smooth([polar(radius + (-1) ** i * uniform(2, 6), 360 * i / count, (-6, -12)) for i in range(count)], closed=True)
                stroke(fold, colour, 8)
                stroke(fold, lit(colour, 0.5), 2.4)
            path(dome, radial((WHITE, 0.3), (colour, 0), (INK, 0.65), centre=(0.42, 0.2), radius=0.8))


def plates(x, y, size, colour):
    for tier in range(4):
        radius, px, py = size * (0.72 - tier * 0.12), x + uniform(-0.2, 0.2) * size, y - tier * size * 0.19
        path(blob(px, py + size * 0.07, radius * 0.92, radius * 0.26), shaded(colour, 0.65))
        path(blob(px, py, radius, radius * 0.27, 0.1, 22), radial(shaded(colour, 0.45), colour), stroke=lit(colour, 0.55), stroke_width=3.5)
        for angle in range(0, 360, 12):
            u, v = polar(radius, angle)
            line(px + u * 0.4, py + v * 0.11, px + u * 0.85, py + v * 0.23, lit(colour, 0.35), 1.5, opacity=0.7)


def anemone(x, y, size, colour):
    ellipse(x, y - size * 0.1, size * 0.3, size * 0.2, shaded(colour, 0.45))
    for i in range(110):
        front = i / 110
        angle, reach = uniform(-1, 1) * lerp(85, 175, front) - 95, size * lerp(0.78, 0.24, front)
        root = (x + (angle + 90) * size / 700, y - size * 0.14)
        tip = polar(reach, angle + 14, root)
        stroke(smooth([root, polar(reach * 0.55, angle - 6, root), tip]), ramp([shaded(colour, 0.5), colour, lit(colour, 0.2)], front + uniform(-0.3, 0.3)), size * 0.055)
        circle(*tip, size * 0.034, lit(colour, 0.75))
    for i in range(44):  # the tentacles that point at the viewer
        u, v = polar(size * 0.05 * (44 - i) ** 0.5, i * 137.5)
        tip = (x + u, y - size * 0.08 + v * 0.6)
        line(x + u * 0.5, y - size * 0.1 + v * 0.2, *tip, mix(shaded(colour, 0.2), lit(colour, 0.2), i % 3 / 2), size * 0.055)
        circle(*tip, size * 0.03, lit(colour, 0.75))


def polyps(x, y, size, colour):
    for px, py in sorted(((gauss(x, size * 0.24), y - uniform(0, size * 0.45)) for _ in range(17)), key=lambda point: point[1]):
        radius = size * uniform(0.08, 0.13)
        circle(px, py + 3, radius * 1.1, shaded(colour, 0.6))
        circle(px, py, radius * 0.8, colour)
        for angle in range(0, 360, 30):
            circle(*polar(radius * 0.85, angle, (px, py)), radius * 0.19, lit(colour, 0.45))
        circle(px, py, radius * 0.32, "#78f8d0")


def kelp(x, y, height, colour):
    phase = uniform(0, 6)
    stem = [(x + 30 * sin(i * 0.45 + phase), y - i * 30) for i in range(int(height / 30))]
    for i, point in enumerate(stem):
        with placed(*point, uniform(0.75, 1.15), -90 + (-1) ** i * uniform(25, 55)):
            path("M0 0C30 -30 70 4 112 -14C80 26 34 16 0 0Z", across(shaded(colour, 0.35), colour, lit(colour, 0.4)))
    stroke(smooth(stem), shaded(colour, 0.25), 5)


def starfish(x, y, size, colour):
    with placed(x, y, size / 50, uniform(0, 72)):
        path(smooth([polar(17 if i % 2 else 50, i * 36) for i in range(10)], closed=True), radial(lit(colour, 0.4), colour), stroke=shaded(colour, 0.45), stroke_width=2)
        for angle in range(0, 360, 72):
            for radius in range(8, 46, 8):
                circle(*polar(radius, angle), 3.2 - radius / 26, WHITE)


def crab(x, y):
    ellipse(x, y + 34, 80, 12, "#14588c", opacity=0.35)
    for flip in (False, True):
        with placed(x, y, flip=flip):
            stroke("M28 0l32 -6l20 24M28 8l26 2l14 22M22 14l20 6l8 16M26 -10l24 -12l2 -16M11 -20l3 -14", "#d83828", 6)
            path("M52 -32C28 -44 34 -70 48 -76L52 -54L66 -72C78 -56 72 -38 52 -32Z", linear("#ffa060", "#e83828"))
            circle(14, -36, 6, WHITE)
            circle(13, -36, 3.2, INK)
    ellipse(x, y, 40, 25, radial("#ffa868", "#f04828", "#b02028", centre=(0.5, 0.25), radius=0.8))


def silhouette(colour):
    """A filter that flattens shapes to one soft colour, as distance does under water."""
    return effect(f'<feFlood flood-color="{colour}"/><feComposite in2="SourceAlpha" operator="in"/><feGaussianBlur stdDeviation="1.4"/>')


def wreck(x, y):
    timber, gaps = "#104888", "#38a0c8"
    with placed(x, y, 1, -9):
        path("M-250 -130h100l10 44Q40 -60 190 -110L260 -130Q220 20 130 50H-200Q-245 -20 -250 -130Z", timber)
        stroke("M-50 -70V-330M-130 -270H30M-145 -185H45M110 -80V-240M50 -200l115 14M240 -122l100 -46", timber, 10)
        stroke("M-50 -325Q-140 -190 -230 -130M-50 -325Q40 -250 110 -236Q220 -150 335 -166", timber, 2.5)
        path("M-125 -268H25l-8 58l-24 -26l-18 40l-28 -36l-30 26l-20 -24l-18 22Z", timber, opacity=0.6)
        stroke("M-236 -64Q0 -20 226 -80M-222 -10Q0 28 196 -24", gaps, 2.5)
        for port in range(-170, 190, 58):
            circle(port, -18 - port * port / 1700, 9, gaps)


def distant_reef():
    for level, colour in [(1080, "#1078b8"), (1230, "#1064a8")]:
        ridge = [(x, level - abs(x - 1280) * 0.36 + uniform(-25, 25)) for x in range(-100, 2600, 70)]
        with group(filter=silhouette(colour)):
            for x, y in ridge:
                choice([tubes, plates, branching, branching])(x, y + 30, uniform(70, 125), colour)
            path(smooth(ridge) + f"V{HEIGHT}H-100Z", colour)
    glow(1400, 1120, 400, "#48d0d8", 0.75, 0.7)
    wreck(1430, 1225)
    path("M500 1330Q800 1230 1100 1275T2000 1260V1600H500Z", linear("#2890b8", "#68c4c4", "#b8e0c0", "#f8e0a0"))
    for _ in range(240):
        y = uniform(1280, HEIGHT)
        sliver(uniform(800, 1750), y, uniform(20, 60), (y - 1200) / 45, choice([WHITE, WHITE, "#3898a8"]), opacity=0.4)


def reef():
    for x, y, height in [(50, 700, 560), (190, 760, 470), (2350, 800, 640), (2230, 900, 480), (860, 1330, 330), (1700, 1300, 300)]:
        kelp(x, y, height, choice(["#38b868", "#88c840", "#20a888"]))
    for x, y, size, colour in [(340, 880, 235, "#f8487c"), (2050, 1010, 250, "#ff8430"), (650, 1130, 170, "#c868f0")]:
        sea_fan(x, y, size, colour)
    for left, right in [(-60, 1080), (1480, 2460)]:
        path(smooth([(x, reef_top(x) + 30) for x in range(left, right + 1, 20)]) + f"L{(left + right) / 2 + (250 if left < 0 else -330)} 1700H{-60 if left < 0 else right}Z", "#1c1c50")
    spots = [(x + uniform(-30, 30), y + uniform(-25, 25)) for x in range(-20, 2430, 135) if not 1100 < x < 1460
             for y in steps(reef_top(x) + 40, HEIGHT + 110, 112)]
    for i, (x, y) in enumerate(sorted(spots, key=lambda spot: spot[1])):
        glow(x, y - 30, 165, "#101858", 0.75 if y > reef_top(x) + 110 else 0)  # shades the corals behind
        path(blob(x, y + 25, 100, 55), linear(choice(["#5c5ca8", "#7c4c9c", "#2c7898"]), "#181848"))
        for _ in range(10):
            circle(x + uniform(-70, 70), y + uniform(0, 55), uniform(3, 9), "#6888c8", opacity=0.35)
        coral = [branching, tubes, brain, anemone, branching, plates, polyps][i % 7]
        coral(x, y, uniform(105, 150) * (0.7 + y / 3600), mix(CORALS[i * 4 % len(CORALS)], "#2070b8", (1500 - y) / 3600))
    glow(480, 1310, 420, "#141860", 1, 0.7)
    crab(1255, 1385)
    anemone(480, 1490, 290, "#b870f0")
    for x, y, size, colour in [(1250, 1535, 56, "#f8487c"), (130, 1230, 55, "#3888f8"), (2050, 1500, 60, "#ffb428")]:
        starfish(x, y, size, colour)


# Fish face right and are about 200 units long

def fish(x, y, scale, flip, body, fins, markings, depth, tail=None):
    with placed(x, y, scale, uniform(-14, 14), flip):
        outline = f"M90 6C66 {-depth * 1.25} -30 {-depth * 1.45} -72 -10V10C-30 {depth * 1.4} 62 {depth * 1.25} 90 6Z"
        for fin, colour, root in [("M-66 0Q-92 -38 -118 -38Q-102 0 -118 38Q-92 38 -66 0Z", tail or fins, (-55, 0)),
                                  (f"M42 {-depth * 0.7}Q0 {-depth * 1.6} -66 {-depth * 0.95}L-58 0L-62 {depth * 0.9}Q-20 {depth * 1.45} 14 {depth * 0.8}Z", fins, (20, 0))]:
            path(fin, colour, stroke=shaded(colour, 0.5), stroke_width=2)
            with clipped(fin):
                stroke("".join(straight([root, polar(150, angle, root)]) for angle in range(60, 300, 8)), shaded(colour, 0.3), 1.2)
        with clipped(outline):
            path(outline, body)
            markings()
            path(outline, linear((WHITE, 0.4), (WHITE, 0), (INK, 0), (INK, 0.45)))
        stroke(f"M48 {-depth * 0.3}q-12 {depth * 0.4} 0 {depth * 0.8}M90 6l-10 3", INK, 1.6, opacity=0.5)
        path("M34 10Q6 -4 -4 12Q6 34 34 16Z", tail or fins, stroke=shaded(fins, 0.4), stroke_width=1.5)
        circle(64, -8, 7.5, "#ffe8a0")
        circle(65, -8, 5.2, INK)
        circle(63.5, -10, 1.8, WHITE)


def clownfish(*place):
    def bands():
        for colour, width in ((INK, 23), (WHITE, 16)):
            stroke("M50 -50q-22 50 0 100M-8 -56q-4 36 8 52q-12 20 -8 60M-62 -30v60", colour, width)
    fish(*place, "#ff7414", "#ff8c28", bands, 42)


def blue_tang(*place):
    fish(*place, "#2050f0", "#1830a8", lambda: stroke("M58 -20Q0 -52 -66 -4Q-20 4 8 -28", INK, 13), 50, "#ffd828")


def butterflyfish(*place):
    def mask():
        stroke("".join(f"M{x} -70l-36 140" for x in range(-40, 50, 12)), "#e88418", 3)
        stroke("M48 -60q-8 60 0 120", WHITE, 20)
        stroke("M66 -50q-6 50 0 100", INK, 14)
        circle(-36, -20, 11, INK, stroke=WHITE, stroke_width=3)
    fish(*place, "#ffd828", "#ffc020", mask, 60)


def angelfish(*place):
    def stripes():
        stroke("".join(f"M40 {y * 0.7}Q-10 {y - 12} -80 {y - 6}" for y in range(-66, 80, 12)), "#ffe040", 4.5)
        path("M44 -60q-18 60 0 120h60v-120Z", "#d8f0ff")
        stroke("M42 -56q-18 56 0 112M62 -36q-2 26 14 36", INK, 14)
    fish(*place, "#2838c0", "#5058e8", stripes, 62, "#ffb820")


def parrotfish(*place):
    def scales():
        stroke("".join(f"M{x} {y + x % 2 * 7}q-12 7 0 14" for x in range(-60, 46, 11) for y in range(-48, 44, 14)), "#ff90c8", 2.4)
    fish(*place, "#18c8a0", "#f060b0", scales, 40)


def shoal(route, count, spread, colour, size):
    """Small fish streaming along a quadratic curve."""
    for _ in range(count):
        t = random()
        x, y = (lerp(lerp(a, b, t), lerp(b, c, t), t) for a, b, c in zip(*route))
        dx, dy = (lerp(b - a, c - b, t) for a, b, c in zip(*route))
        with placed(gauss(x, spread), gauss(y, spread), size * uniform(0.7, 1.2), degrees(atan2(dy, dx))):
            path("M24 0Q4 -15 -16 -2L-28 -9L-24 0L-28 9L-16 2Q4 14 24 0Z", linear(lit(colour, 0.55), colour, shaded(colour, 0.3)))
            circle(15, -1.5, 1.7, INK)


def flipper(outline):
    with clipped(outline):
        path(outline, "#c8d890")
        for row, y in enumerate(range(-260, 330, 23)):
            for x in range(-350 + row % 2 * 14, 400, 28):
                path(blob(x, y, 14, 11.5, 0.16, 6), choice(["#4c8450", "#6c9848", "#38704c"]))
        path(outline, linear((WHITE, 0.25), (WHITE, 0), ("#083858", 0.5)))
    stroke(outline, "#1c4c48", 2.5)


def turtle():
    with placed(1150, 600, 1.28, -15):
        flipper("M110 -30C130 -150 60 -230 -40 -245C10 -180 30 -120 30 -40Z")
        flipper("M-170 10C-240 -20 -300 0 -335 30C-280 55 -220 55 -160 45Z")
        flipper("M130 -36C200 -40 220 -78 285 -72C335 -66 358 -34 352 -12C330 26 270 30 235 34C200 44 170 66 120 66Z")
        path("M350 -12C330 26 270 30 235 34C200 44 170 66 130 66Q200 12 270 0Q310 4 350 -12Z", linear("#f8f0b8", "#a8b888"))
        stroke("M351 -13Q312 6 276 -4", "#1c4c48", 3.5)
        ellipse(298, -38, 17, 14, INK, stroke="#f0e8a8", stroke_width=4)
        circle(303, -43, 4.5, WHITE)
        path("M-205 25Q-20 170 175 35Z", linear("#fff0b0", "#e8d890", "#689080"))
        stroke("M-110 50l8 28M-40 56l2 40M30 56l-4 38", "#8c8c58", 3)
        shell = "M-225 25C-160 -150 110 -185 185 5Q0 100 -225 25Z"
        with clipped(shell):
            path(shell, "#f4d888")
            for row, y in enumerate((-100, -22)):
                for x in range(-215 + row * 46, 220, 92):
                    for shrink, colour in [(1, "#5c3420"), (0.84, "#a05824"), (0.6, "#c87c2c"), (0.32, "#e8a840")]:
                        polygon([polar(50 * shrink, angle, (x, y)) for angle in range(30, 390, 60)], colour)
                    stroke("".join(straight([polar(12, a, (x, y)), polar(uniform(30, 42), a, (x, y))]) for a in range(0, 360, 24)), "#5c3420", 2, opacity=0.45)
            rim = "M-225 16Q0 88 185 -4"
            stroke(rim, "#f4d888", 42)
            stroke(rim, "#8c4c24", 33, stroke_dasharray="36 5", stroke_linecap="butt")
            path(shell, radial(("#f0ffe0", 0.5), (WHITE, 0), ("#083858", 0.55), centre=(0.58, 0.1), radius=0.9))
        stroke(shell, "#4c3020", 3)
        flipper("M-130 62C-160 110 -220 150 -285 145C-260 95 -220 62 -180 50Z")
        flipper("M140 48C180 150 60 270 -90 290C-10 220 50 150 62 72Q100 40 140 48Z")


def jellyfish(x, y, scale, colour):
    with placed(x, y, scale, uniform(-20, 20)):
        glow(0, 0, 150, colour, 0.55)
        for root in range(-48, 49, 8):
            frilly = abs(root) < 17
            strand = [(root + sin(i * 1.3 + root) * i * 2.2, i * (22 if frilly else 28)) for i in range(8)]
            stroke(smooth(strand), lit(colour, 0.4), 7 if frilly else 1.6, opacity=0.7)
        path("M-60 4C-66 -84 66 -84 60 4" + "q-10 16 -20 0" * 6, radial((WHITE, 0.95), (colour, 0.85), centre=(0.45, 0.25), radius=0.7), stroke=lit(colour, 0.6), stroke_width=2)
        for rib in (-40, -20, 0, 20, 40):
            stroke(f"M0 -56Q{rib} -46 {rib} 2", WHITE, 1.6, opacity=0.6)


def manta(x, y, scale):
    with placed(x, y, scale, 18, opacity=0.55):
        path("M0 -46l14 -16l6 18Q100 -56 180 20Q84 -4 26 58L4 70L14 210L-4 70L-26 58Q-84 -4 -180 20Q-100 -56 -20 -44l6 -18Z", "#0c3c84")


def bubbles(x, y, height):
    paint = radial((WHITE, 0), (WHITE, 0.08), (WHITE, 0.6))
    for _ in range(int(height / 20)):
        rise = random()
        bx, by, radius = gauss(x + 24 * sin(rise * 7), 12), y - rise * height, uniform(3, 7 + rise * 14)
        circle(bx, by, radius, paint)
        circle(bx - radius * 0.35, by - radius * 0.4, radius * 0.2, WHITE)


def main():
    seed(5)
    water()
    distant_reef()
    manta(1760, 300, 1.1)
    manta(1980, 190, 0.55)
    shoal([(760, 480), (1400, 130), (1700, 430)], 70, 40, "#1888b8", 0.6)
    shoal([(700, 900), (950, 1060), (1250, 900)], 70, 40, "#68c8e8", 0.62)
    rays(*SUN, 1750, range(36, 150, 9), "#e8fff0", 0.17)
    reef()
    shoal([(330, 560), (560, 130), (1150, 250)], 85, 46, "#ffd040", 1)
    shoal([(2300, 400), (2100, 720), (1780, 660)], 46, 44, "#ff7c78", 1)
    turtle()
    for place in [(310, 240, 1, "#ff90d8"), (480, 110, 0.55, "#d8a0ff"), (2130, 260, 0.8, "#ffb0a0")]:
        jellyfish(*place)
    for species, *place in [(clownfish, 360, 1290, 1.05, False), (clownfish, 620, 1350, 0.8, True), (clownfish, 540, 1190, 0.55, True),
                            (blue_tang, 660, 590, 0.95, False), (blue_tang, 660, 850, 0.65, False), (blue_tang, 2200, 1250, 1.05, True),
                            (butterflyfish, 1640, 800, 0.85, True), (butterflyfish, 1790, 920, 0.62, True), (butterflyfish, 150, 930, 0.8, False),
                            (angelfish, 1020, 1090, 1.1, False), (butterflyfish, 1520, 660, 0.5, True), (parrotfish, 1850, 520, 0.95, True), (parrotfish, 1760, 1400, 1, True)]:
        species(*place)
    for column in [(1620, 480, 420), (900, 1150, 260), (130, 600, 480), (1990, 850, 330), (800, 520, 330), (1440, 1380, 300)]:
        bubbles(*column)
    for _ in range(400):
        circle(uniform(0, WIDTH), uniform(0, HEIGHT), uniform(1, 2.6), WHITE, opacity=uniform(0.2, 0.6))
    finish()


if __name__ == "__main__":
    main()
