"""A harbour town at golden hour."""

from math import pi, sin
from random import choice, gauss, randint, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, bird, circle, clipped, cloud, element, ellipse, finish, foliage, glow, group, lerp, line,
    linear, lit, mix, path, placed, polar, polygon, radial, ramp, rays, rect, shaded, sliver, smooth, steps, straight,
    stroke, wobble,
)

SUN = (1690, 715)
HORIZON, QUAY, WATERLINE = 850, 1035, 1085
WALLS = ["#e9573f", "#f6b23c", "#f08a78", "#2fa3a5", "#fbd9a0", "#d8446a", "#f4853a", "#5a8fd0", "#f8cd58", "#8cbf8a", "#b57ac0"]
ROOFS = ["#c4472c", "#d9612f", "#a83a34", "#b9523a", "#3f6684"]
SHUTTERS = ["#14695f", "#1f4f8a", "#2c7a45", "#7a2a3c", "#f7ead0"]
FLAGS = ["#e8433a", "#ffd04a", "#fff4dc", "#23a6b0", "#3464c4", "#f06ba0"]
GREENS = ["#143540", "#1f5c48", "#5b8f3c", "#d6cb52"]
BLOSSOM = ["#5c1450", "#b51f6e", "#f04f92", "#ffb0b0"]
LAMPLIGHT, IRON = "#ffd977", "#2a1b36"


def sky():
    rect(0, 0, WIDTH, HORIZON + 5, linear("#24498f", "#4b72b5", "#b088b8", "#f79a80", "#ffb858"))
    glow(300, 150, 900, "#1f9fb8", 0.55)
    glow(2450, 250, 750, "#8a3fa0", 0.6)
    glow(*SUN, 1050, "#ffc45c", 0.95, 0.72)
    rays(*SUN, 1300, range(186, 360, 13), "#ffe9a8", 0.17)
    with group(filter=wobble("0.022 0.035", 20, 3)):
        for _ in range(130):
            y = uniform(0, 810)
            sliver(uniform(0, WIDTH), y, uniform(60, 220), uniform(5, 15),
                   ramp(["#b79ad8", "#ffb0a8", "#ffe2a0", "#fff2b8"], y / 800), opacity=uniform(0.25, 0.7))
        for x, y, half_width, height in [(270, 290, 300, 130), (880, 150, 270, 110), (1600, 120, 240, 100), (2230, 200, 380, 185),
                                         (1160, 400, 340, 175), (1890, 380, 210, 85), (2330, 560, 270, 135),
                                         (1390, 590, 220, 85), (1900, 640, 170, 45), (2260, 740, 220, 60)]:
            low = y / 700
            cloud(x, y, half_width, height, ramp(["#ffd8a0", "#fff6c0"], low), ramp(["#e88c98", "#fb9c7c", "#ffb060"], low),
                  ramp(["#5c4c9c", "#94549c", "#d86c7c"], low), (6 if x < SUN[0] else -6, -6))
    glow(*SUN, 330, "#fff2b0")
    circle(*SUN, 68, "#fffbe2")


def headlands():
    for left, right, height, colour in [(1100, 1680, 150, "#d9838a"), (1760, 2700, 115, "#c9748c"),
                                        (1100, 1560, 85, "#a8608a"), (1900, 2700, 62, "#925488")]:
        ridge = [(lerp(left, right, i / 14), HORIZON - height * sin(pi * i / 14) * uniform(0.75, 1.05)) for i in range(15)]
        path(smooth(ridge) + "Z", linear(colour, mix(colour, "#ffb070", 0.4)))
        for _ in range(26):
            rect(lerp(left, right, uniform(0.15, 0.85)), HORIZON - uniform(6, 26), uniform(5, 10), 5, "#ffe6b0", opacity=0.8)


def window(x, y, shutter, arched):
    rounding = 8 if arched else 1
    if not arched:
        rect(x - 18, y, 36, 29, shutter)
        stroke("".join(f"M{x - 16:.0f} {y + slat:.0f}h32" for slat in (6, 12, 18, 24)), IRON, 1, opacity=0.35)
    lamp_on = random() < 0.42
    if lamp_on:
        glow(x, y + 14, 36, LAMPLIGHT, 0.6)
    rect(x - 9, y, 18, 29, choice([LAMPLIGHT, "#ffeba8"]) if lamp_on else "#33295a", rx=rounding, stroke="#ffefd4", stroke_width=2.2)
    stroke(f"M{x:.0f} {y:.0f}v29m-8 -17h16", "#b5652f" if lamp_on else "#b9a6c0", 1.4)
    rect(x - 14, y + 31, 28, 4, IRON, opacity=0.3)
    trim = random()
    if trim < 0.2:
        rect(x - 21, y + 30, 42, 4, "#ffe6c4")
        stroke(f"M{x - 20:.0f} {y + 17:.0f}h40" + "".join(f"M{x + bar:.0f} {y + 17:.0f}v13" for bar in range(-20, 21, 5)), IRON, 1.6)
    elif trim < 0.45:
        petals = choice(["#f0334a", "#ff7fb0", "#fff0d0"])
        for i in range(16):
            circle(x + uniform(-15, 15), y + uniform(26, 36), 3.2, petals if i > 8 else "#2c6e40")


def awning(x, y, width, colour):
    stripes = int(width / 13)
    rect(x, y + 20, width, 14, IRON, opacity=0.3)
    for i in range(stripes):
        top, hem, size = x + width * i / stripes, x - 6 + (width + 12) * i / stripes, (width + 12) / stripes
        path(f"M{top:.1f} {y}h{width / stripes:.1f}L{hem + size:.1f} {y + 21}a{size / 2:.1f} 7 0 0 1 {-size:.1f} 0Z",
             "#fff0d6" if i % 2 else colour)


def house(x, base, width, storeys, wall, shop=False):
    """A front wall in half light and a side wall that catches the sun."""
    side, top, right = uniform(26, 38), base - storeys * 52 - 16, x + width
    roof, shutter, pitch, arched = choice(ROOFS), choice(SHUTTERS), uniform(26, 40), random() < 0.25
    foot = base if shop else base + 90
    rect(x - 26, top + 4, 26, foot - top - 4, across((IRON, 0), (IRON, 0.45)))
    rect(x, top, width, foot - top, linear(lit(wall, 0.08), shaded(wall, 0.08), shaded(wall, 0.3 if shop else 0.62)))
    polygon([(right, top), (right + side, top + 5), (right + side, foot), (right, foot)],
            linear(lit(wall, 0.68), mix(wall, "#ffcf70", 0.6), shaded(wall, 0.2)))
    for _ in range(16):
        rect(uniform(x, right - 16), uniform(top, base - 8), uniform(8, 16), 5, choice([lit(wall, 0.4), shaded(wall, 0.3)]), opacity=0.45)
    chimney = x + width * uniform(0.25, 0.8)
    rect(chimney, top - pitch - 14, 12, pitch, across(shaded(wall, 0.3), lit(wall, 0.5)))
    rect(chimney - 2, top - pitch - 18, 16, 5, roof)
    if random() < 0.4:
        peak = (x + width / 2, top - pitch - 8)
        polygon([(x, top + 1), peak, (right, top + 1)], lit(wall, 0.08))
        polygon([peak, (peak[0] + side + 6, peak[1] + 4), (right + side + 7, top + 8), (right + 3, top + 3)], mix(roof, "#ffb050", 0.5))
        for t in (0.25, 0.5, 0.75):
            line(peak[0] + side * t + 4, peak[1] + 4 * t, right + side * t + 5, top + 3 + 4 * t, roof, 2)
        stroke(straight([(x - 5, top + 3), peak, (right + 4, top + 3)]), shaded(roof, 0.2), 7)
        circle(peak[0], top - 13, 7, "#33295a", stroke="#ffefd4", stroke_width=2.5)
    else:
        rect(x, top, width, 11, IRON, opacity=0.33)
        polygon([(x - 8, top + 2), (x + 20, top - pitch), (right - 8, top - pitch), (right + 4, top + 2)], linear(lit(roof, 0.15), shaded(roof, 0.15)))
        polygon([(right - 8, top - pitch), (right + side + 7, top + 7), (right + 4, top + 2)], mix(roof, "#ffc060", 0.6))
        for t in steps(0.04, 1, 9 / width):
            line(lerp(x + 20, right - 8, t), top - pitch + 2, lerp(x - 8, right + 4, t), top, shaded(roof, 0.45), 2, stroke_dasharray="6 4")
    columns = int(width / 44)
    for storey in range(storeys - shop):
        y = top + 19 + storey * 52
        rect(right + side / 2 - 4, y + 3, 8, 25, shaded(wall, 0.5))
        for column in range(columns):
            window(x + width * (column + 0.5) / columns, y, shutter, arched)
    if shop:
        rect(x + 9, base - 46, width - 18, 46, linear("#ffefb0", "#f39a38"))
        for post in steps(x + 9, right - 8, (width - 18) / 4):
            line(post, base - 46, post, base, "#5a2c34", 4)
        awning(x + 4, base - 66, width - 8, choice(["#d8303c", "#15807f", "#2a56a8", "#e8822a"]))


def bunting(start, end, sag, count, size=16):
    points = [(lerp(start[0], end[0], i / count), lerp(start[1], end[1], i / count) + sag * sin(pi * i / count)) for i in range(count + 1)]
    stroke(smooth(points), IRON, 1.5)
    for i, ((x1, y1), (x2, y2)) in enumerate(zip(points, points[1:])):
        polygon([(x1, y1), (lerp(x1, x2, 0.85), lerp(y1, y2, 0.85)), ((x1 + x2) / 2, (y1 + y2) / 2 + size)], FLAGS[i % len(FLAGS)])


def church():
    stone = across("#c98f8c", "#f3c79c", "#ffeab4")
    with placed(470, 368):
        rect(-78, -130, 156, 90, stone)
        dome = "M-84 -130C-92 -205 -25 -225 0 -245C25 -225 92 -205 84 -130Z"
        path(dome, across("#14506e", "#1f9a9a", "#b8e8a8"))
        for rib in (-56, -20, 20, 56):
            stroke(f"M{rib} -130Q{rib * 1.1} -200 0 -243", "#ffd477", 3)
        rect(-88, -135, 176, 10, "#ffe6b8")
        rect(-10, -270, 20, 30, stone)
        circle(0, -274, 12, "#ffc94a")
        for x in (-54, -18, 18, 54):
            rect(x - 8, -115, 16, 38, LAMPLIGHT, rx=8, stroke="#9a5a58", stroke_width=3)
        path("M-125 160V-40L0 -88L125 -40V160Z", stone)
        stroke("M-132 -38L0 -90L132 -38", ROOFS[0], 11)
        circle(0, -30, 25, "#3a4c9a", stroke="#fff0cc", stroke_width=5)
        for angle in range(0, 360, 45):
            circle(*polar(14, angle, (0, -30)), 4.5, LAMPLIGHT)
        for x in (-80, 80):
            window(x, -22, "", True)
    with placed(665, 402):
        rect(-38, -235, 76, 400, across("#c8606a", "#f08f68", "#f8a46c"))
        rect(38, -235, 22, 400, "#ffd890")
        polygon([(-44, -235), (10, -345), (44, -235)], "#1c7480")
        polygon([(44, -235), (10, -345), (67, -235)], "#9cdca8")
        stroke("M10 -345v-30m-14 10h30", "#ffd477", 4)
        for y in (-238, -160, -80):
            rect(-44, y, 110, 9, "#ffe9c0")
        path("M-20 -166v-34a20 20 0 0 1 40 0v34Z", "#3a2450")
        path("M-13 -176q4 -4 4 -16a9 9 0 0 1 18 0q0 12 4 16Z", "#ffc94a")
        circle(0, -116, 26, "#fff6dc", stroke="#7a3444", stroke_width=4)
        stroke("M0 -134v18l-11 9", IRON, 3.5)
        window(0, -55, "", True)


def person(x, y):
    stroke(f"M{x - 3:.0f} {y}v-13m6 0v13", IRON, 4)
    rect(x - 6, y - 30, 12, 20, choice(FLAGS), rx=5)
    circle(x, y - 35, 5, choice(["#e8a87c", "#9a5c40"]))


def masonry(left, right, top, bottom):
    rect(left, top, right - left, bottom - top, "#4a3050")
    for y in steps(top, bottom - 4, 13):
        for x in steps(left - uniform(0, 14), right - 16, 30):
            rect(x, y + 1, 28, 11, ramp(["#eeb083", "#b0746c", "#4c405c"], (y - top) / (bottom - top) + uniform(-0.2, 0.2)), rx=3)
    rect(left - 6, top - 5, right - left + 12, 8, "#ffdca0")


def street_lamp(x, y):
    line(x, y, x, y - 66, IRON, 3.5)
    glow(x, y - 72, 48, LAMPLIGHT, 0.9)
    circle(x, y - 72, 7, "#fffbe0")


def town():
    polygon([(0, 400), (650, 440), (1000, 740), (1300, QUAY), (0, QUAY)], "#2a3448")
    for x, y in [(1010, 720), (1070, 790), (1170, 900), (1290, 980), (1050, 660)]:
        foliage(x, y, 62, 70, GREENS, 7)
    for x, y in [(30, 380), (150, 350), (280, 370), (780, 480)]:
        foliage(x, y, 85, 70, GREENS, 8)
    for x, y in [(215, 290), (300, 270), (770, 380), (815, 420)]:
        foliage(x, y, 20, 95, GREENS, 5)
    church()
    for row, (base, reach) in enumerate([(545, 720), (660, 880), (780, 1010), (900, 1130), (QUAY, 1270)]):
        x, colour, shop = -uniform(20, 70), row * 4, base == QUAY
        gardens = []
        while x < reach:
            width = choice([92, 100, 134, 140])
            colour += randint(1, 2)
            storeys = 2 if row == 0 else choice([2, 3])  # the top row stays low, to show the church
            house(x, base + (0 if shop else randint(-26, 26)), width, storeys, WALLS[colour % len(WALLS)], shop)
            x += width + uniform(26, 44)
            gardens.append(x)
        for x in gardens[:-1] if not shop else []:
            if random() < 0.3:
                foliage(x - 8, base - 85, 15, 70, GREENS, 4.5)
            elif random() < 0.7:
                foliage(x - 10, base - 45, 38, 38, choice([GREENS, BLOSSOM]), 5)
        foliage(gardens[-1] + 14, base - 42, 46, 48, GREENS, 6)
    glow(-80, 820, 760, "#38206c", 0.42)
    masonry(-10, 1480, QUAY, WATERLINE)
    for x in range(130, 1400, 290):
        path(f"M{x} {WATERLINE}v-8a34 30 0 0 1 68 0v8Z", "#241c40", stroke="#e0a47c", stroke_width=6)
    for _ in range(34):
        person(uniform(10, 1460), QUAY - 3)
    for x in range(60, 1500, 233):
        street_lamp(x, QUAY - 3)
    for x in range(-40, 1100, 310):
        bunting((x, 900 + x % 30), (x + 310, 900 + (x + 310) % 30), 34, 15)


def rock(x, y, size):
    width, height = size * uniform(0.9, 1.4), size * uniform(0.6, 1.15)
    outline = [(x + u * width, y + v * height) for u, v in (polar(uniform(0.85, 1.1), angle + uniform(-9, 9)) for angle in range(178, 365, 31))]
    crest = (x + uniform(-0.3, 0.3) * width, y - height * uniform(0.4, 0.65))
    polygon(outline + [(x, y + 8)], linear(choice(["#80547c", "#645080"]), "#282244"))
    polygon([*outline[:3], crest, (x - width * uniform(0.1, 0.5), y + 4)], linear(choice(["#f09c68", "#d88470"]), "#5c3858"))
    polygon([*outline[2:5], crest], across("#ffd898", "#d88c74"))


def lighthouse():
    with placed(2075, 975):
        foliage(300, -90, 62, 80, GREENS, 7, -1)
        with group(transform="scale(-1 1)"):
            house(-235, -40, 134, 2, "#f8e0c0")
        tower = "M-78 0L-46 -480H46L78 0Z"
        with clipped(tower):
            rect(-80, -480, 160, 480, "#fff3dc")
            for y in range(-450, 0, 150):
                path(f"M-80 {y + 24}Q0 {y + 12} 80 {y - 24}v75Q0 {y + 87} -80 {y + 99}Z", "#e0382f")
            path(tower, across(("#ffd070", 0.7), ("#ffd070", 0.1), ("#40205c", 0.2), ("#40205c", 0.55), ("#40205c", 0.5)))
            rect(-80, -480, 160, 26, IRON, opacity=0.35)
        for y in (-400, -290, -180):
            window(-4, y, "", True)
        rect(-20, -95, 34, 70, "#14595f", rx=16, stroke="#ffefd4", stroke_width=4)
        rays(0, -535, 520, [-7, 187], "#fff6c8", 0.4)
        rect(-34, -570, 68, 80, "#ffe890")
        glow(0, -535, 170, "#fff4b8")
        stroke("M-34 -570v80m22 0v-80m24 0v80m22 0v-80", "#6a3440", 3)
        ellipse(0, -538, 10, 17, "#ffffff")
        path("M-46 -568Q-34 -608 0 -614Q34 -608 46 -568Z", across("#ff8a4a", "#c42a34", "#6a1c44"))
        stroke("M0 -614v-26", IRON, 4)
        circle(0, -620, 7, "#ffc94a")
        polygon([(-68, -490), (68, -490), (50, -470), (-50, -470)], across("#8a4a50", IRON))
        stroke("M-65 -516h130" + "".join(f"M{x} -516v26" for x in range(-65, 66, 13)), IRON, 2.6)
    for y, left in [(975, 1975), (1010, 1930), (1045, 1890), (WATERLINE - 6, 1860)]:
        for x in steps(left, WIDTH + 60, 74):
            rock(x + uniform(-14, 14), y + uniform(-6, 4), uniform(34, 68))
            if y < 1020 and random() < 0.45:
                foliage(x + 30, y - 22, 28, 15, choice([GREENS, GREENS, BLOSSOM]), 4, -1)
    for _ in range(70):  # surf
        sliver(uniform(1820, WIDTH), WATERLINE + uniform(-4, 10), uniform(10, 32), 7, "#ffeee0", opacity=0.7)


def hull(colour, stripe):
    outline = "M-150 -46Q0 -22 168 -70Q150 -20 122 4Q0 14 -128 4Q-146 -16 -150 -46Z"
    with clipped(outline):
        rect(-160, -80, 340, 100, linear(lit(colour, 0.25), colour, shaded(colour, 0.5)))
        stroke("M-150 -37Q0 -13 168 -61", stripe, 11)
        for drop in (21, 31, 41):
            stroke(f"M-150 {drop - 46}Q0 {drop - 22} 168 {drop * 1.3 - 70}", IRON, 1, opacity=0.4)
    stroke("M-151 -46Q0 -22 169 -70", "#f0b060", 5)


def fishing_boat(colour, stripe):
    stroke("M50 -40V-245M50 -95L135 -150M-135 -45V-135", "#5a3034", 5)
    stroke("M135 -150L50 -235L-60 -125M135 -150v45", IRON, 1.2)
    bunting((50, -243), (167, -72), 8, 11, 17)
    bunting((50, -243), (-135, -135), 16, 13, 14)
    rect(-78, -152, 16, 34, colour)
    rect(-78, -156, 16, 8, IRON)
    rect(-95, -118, 108, 90, across("#c8a8b4", "#ffeccc"))
    rect(-103, -126, 126, 11, shaded(colour, 0.2), rx=4)
    for x in (-85, -53, -21):
        rect(x, -106, 25, 27, linear("#fff0b0", "#f8a840"), rx=4, stroke="#6a3c3c", stroke_width=2.5)
    for x, y, crate in [(62, -66, "#e8822a"), (94, -70, "#23a6b0"), (76, -88, "#ffd04a")]:
        rect(x, y, 30, 24, crate, stroke=shaded(crate, 0.5), stroke_width=2)
    circle(-42, -56, 13, "none", stroke="#fff4dc", stroke_width=7)
    circle(-42, -56, 13, "none", stroke="#e8433a", stroke_width=7, stroke_dasharray="10.2", stroke_linecap="butt")
    hull(colour, stripe)
    for x in (-100, -35, 30, 95):
        line(x, -38 - x * 0.09, x, -20, "#f7e0b0", 1.5)
        ellipse(x, -16 - x * 0.06, 7, 11, radial("#ffe0a0", "#f0602a", centre=(0.7, 0.3)))


def sailing_boat(colour, sail):
    main = "M8 -420Q-95 -270 -150 -78Q-70 -66 8 -76Z"
    path(main, across(shaded(sail, 0.22), sail, lit(sail, 0.45)))
    with clipped(main):
        for y in range(-370, -80, 42):
            stroke(f"M-160 {y - 14}q80 22 170 14", shaded(sail, 0.4), 1.5)
        stroke("M-160 -168q80 22 170 14", colour, 22)
    path("M20 -385Q140 -240 166 -76Q90 -92 28 -70Q56 -220 20 -385Z", across("#e8b0a0", "#ffecc4", "#fffbe6"))
    stroke("M20 -385Q95 -230 80 -82M20 -385Q122 -235 126 -82", "#d89c80", 1.4)
    stroke("M12 -40V-440M12 -72H-152", "#5a3034", 5)
    path("M12 -440q-22 -4 -52 10q30 2 52 10Z", FLAGS[0])
    rect(-55, -56, 110, 30, "#ffeccc", rx=9)
    for x in (-34, -8, 32):
        circle(x, -46, 4.5, "#33295a")
    person(-105, -30)
    hull(colour, "#fff0d6")


def flowers():
    for x, colours in [(-45, BLOSSOM), (70, ["#2c6e40", "#f08a20", "#ffe060"]), (10, ["#3c3488", "#8c78d8", "#fff0f0"])]:
        foliage(x, -66, 38, 26, colours, 4.5)


def cat():
    fur = across("#b85424", "#f8a848", "#ffd890")
    stroke("M60 -52q-44 -4 -34 -44", "#d87430", 8)
    path("M52 -44C46 -86 68 -98 76 -104H96Q106 -76 98 -44Z", fur)
    path("M72 -112l-1 -26l13 10h9l13 -10v26Q90 -90 72 -112Z", fur)
    stroke("M57 -72l14 4M62 -84l13 5M54 -60l14 3", "#94401c", 3)
    stroke("M82 -117v2M97 -117v2M89 -110h2", IRON, 3)


def angler():
    stroke("M30 -82Q110 -190 215 -185", IRON, 3)
    line(215, -185, 222, 8, "#fff0d6", 1.4)
    circle(222, 10, 6, FLAGS[0])
    path("M-26 -36Q-34 -112 0 -114Q26 -110 24 -36Z", across("#a82030", "#f0583c"))
    stroke("M0 -98l14 22l22 -10", "#c83434", 12)
    circle(38, -88, 6, "#e8a87c")
    circle(2, -126, 14, "#e8a87c")
    path("M-26 -128l14 -7q12 -24 26 -2l18 5Z", "#ffd870")


def rowing_boat(colour, stripe, cargo=flowers):
    path("M-150 -46Q-20 -92 168 -70Q0 -10 -150 -46Z", "#6e3830", stroke="#f0b060", stroke_width=5)
    for x in range(-100, 110, 22):
        line(x, -58 - (x + 100) * 0.08, x + 4, -36, "#a86040", 3)
    stroke("M-70 -64l22 30M45 -72l24 28", "#e8a860", 15, stroke_linecap="butt")
    cargo()
    hull(colour, stripe)
    stroke("M-20 -52L-125 8", "#f7d090", 5)
    stroke("M-112 1L-145 19", "#f7d090", 11)


# Far to near: (kind, x, waterline, scale, flip, arguments)
BOATS = [(sailing_boat, 1530, 885, 0.2, False, ("#7a3c64", "#f8c0a0")), (sailing_boat, 1840, 905, 0.28, True, ("#7a3c64", "#e8605a")),
         (fishing_boat, 150, 1140, 0.56, False, ("#f6b23c", "#1f4f8a")), (rowing_boat, 760, 1135, 0.42, True, ("#e8433a", "#fff0d6")),
         (fishing_boat, 1060, 1160, 0.62, True, ("#fff0d6", "#15807f")), (rowing_boat, 1900, 1215, 0.58, True, ("#3464c4", "#ffd04a", angler)),
         (sailing_boat, 1440, 1310, 1.12, False, ("#1f4f9a", "#f0603a")), (fishing_boat, 2190, 1400, 1.12, True, ("#12968f", "#ffd04a")),
         (fishing_boat, 490, 1430, 1.5, False, ("#dc3430", "#fff0d6")), (rowing_boat, 1050, 1520, 1.0, True, ("#f8b830", "#1f4f9a")),
         (rowing_boat, 1850, 1555, 0.85, False, ("#fff0d6", "#d8446a", cat))]


def mirror(name, waterline, opacity):
    element("use", href=f"#{name}", transform=f"translate(0 {waterline * 1.85}) scale(1 -0.85)", opacity=opacity)


def sea():
    water = linear("#ffbc68", "#c0788c", "#32759a", "#125a80", "#0c3862", start=(0, HORIZON), end=(0, HEIGHT), absolute=True)
    rect(0, HORIZON, WIDTH, HEIGHT, water)
    glow(SUN[0], 1080, 430, "#ffb850", 0.95, 1.7)
    with clipped(f"M0 {HORIZON}H{WIDTH}V{HEIGHT}H0Z"), group(filter=wobble("0.006 0.055", 44, softness="3.5 1.2")):
        mirror("shore", WATERLINE, 0.9)
        rect(-80, WATERLINE, WIDTH + 160, 600, linear(("#0c6888", 0), ("#087c98", 0.3), ("#065c88", 0.68), ("#083060", 0.85)))
        for x in range(30, 1450, 78):  # lamplight from the quay
            for _ in range(9):
                sliver(gauss(x, 6), WATERLINE + uniform(14, 170), uniform(10, 26), 7, LAMPLIGHT, opacity=0.75)
        glow(SUN[0], 1150, 260, "#ffc060", 0.6, 2)
        for number, (_, x, waterline, scale, *_) in enumerate(BOATS):
            ellipse(x, waterline + 12 * scale, 150 * scale, 24 * scale, "#0c2448", opacity=0.6)
            mirror(f"boat{number}", waterline, 0.55)
    for _ in range(1150):
        near = random() ** 0.95
        colour = ramp(choice([["#ffe0a0", "#f8a898", "#58c0cc", "#3aa0c0"], ["#c06c84", "#5a5a94", "#0e4470", "#0a2850"]]), near + uniform(-0.2, 0.2))
        sliver(uniform(0, WIDTH), lerp(HORIZON + 4, HEIGHT, near), uniform(10, 34) * (1 + near * 1.6), 2.5 + near * 6, colour, opacity=uniform(0.3, 0.7))
    for _ in range(520):
        near = random() ** 1.5
        sliver(gauss(SUN[0], 48 + near * 85), lerp(HORIZON + 3, HEIGHT, near), uniform(7, 30) * (1 + near), 3 + near * 6,
               choice(["#fffbe0", "#ffe490", "#ffc45c"]), opacity=uniform(0.6, 1))


def mooring_post(x, top, gull):
    rect(x - 27, top, 54, HEIGHT - top, across("#2a1b36", "#6a3c3c", "#d88c50"))
    for _ in range(9):
        grain = x + uniform(-22, 22)
        line(grain, top + uniform(10, 70), grain, HEIGHT, IRON, 1.5, opacity=0.4)
    ellipse(x, top, 27, 9, "#f0b878")
    for y in range(40, 80, 10):
        stroke(f"M{x - 28} {top + y}q28 14 56 -3", "#f0d098", 7, stroke_dasharray="4 7")
    if gull:
        with placed(x, top, 1.25):
            stroke("M-4 0v-20M7 0v-20", "#f59a23", 2.5)
            path("M-42 -34L4 -48Q6 -72 21 -70Q34 -67 29 -52Q34 -18 0 -17Q-20 -18 -42 -34Z", across("#c8b8d0", "#fff8e6"))
            path("M-50 -35Q-10 -56 12 -42Q6 -18 -50 -35Z", across(IRON, "#8088b0", "#b8b8d0"))
            polygon([(29, -64), (45, -58), (29, -56)], "#f8b030")
            circle(23, -63, 1.8, IRON)


def bougainvillea():
    """A flowering bough and its lantern frame the top left corner."""
    line(150, 60, 150, 170, IRON, 3)
    glow(150, 225, 150, LAMPLIGHT, 0.9)
    polygon([(120, 196), (180, 196), (169, 262), (131, 262)], radial("#ffffff", "#ffe890", "#f8a030", radius=0.7), stroke=IRON, stroke_width=4)
    path("M110 198Q142 184 150 162Q158 184 190 198ZM128 262h44l-22 14Z", IRON)
    stroke("M139 198l4 64M161 198l-4 64", IRON, 2)
    for reach, drop in [(560, 40), (400, 95), (250, 130), (70, 270)]:
        bough = [(reach * t - 20, drop * t ** 1.5 + 14 * sin(t * 9)) for t in steps(0, 1, 0.05)]
        stroke(smooth(bough), IRON, 5)
        for x, y in bough * 3:
            with placed(gauss(x, 12), gauss(y, 12), uniform(0.7, 1.2), uniform(-20, 200)):
                path("M0 0Q16 -19 44 0Q16 19 0 0Z", ramp(GREENS, uniform(0, 0.75)))
        for x, y in bough[1::2] * 7:
            x, y, tone, turn = gauss(x, 15), gauss(y, 15), uniform(0.2, 0.9), uniform(0, 120)
            for petal in range(3):
                angle = turn + petal * 120
                ellipse(*polar(7, angle, (x, y)), 9, 6.5, ramp(BLOSSOM, tone + petal * 0.07), angle)
            circle(x, y, 2, "#fff0c0")


def main():
    seed(7)
    sky()
    headlands()
    sea()
    with group(id="shore"):
        town()
        lighthouse()
    for number, (boat, x, waterline, scale, flip, arguments) in enumerate(BOATS):
        with group(id=f"boat{number}"), placed(x, waterline, scale, flip=flip):
            boat(*arguments)
        for _ in range(9):
            sliver(x + uniform(-150, 150) * scale, waterline + uniform(6, 20) * scale, 42 * scale, 4 * scale, "#d8f0e8", opacity=0.6)
    for x, y, colour in [(830, 1290, FLAGS[0]), (1420, 1530, FLAGS[2]), (1900, 1370, FLAGS[5]), (2330, 1560, FLAGS[1])]:
        ellipse(x, y + 12, 42, 8, "none", stroke="#d8f0e8", stroke_width=2, opacity=0.6)
        line(x, y, x + 5, y - 58, IRON, 3)
        polygon([(x + 5, y - 60), (x + 32, y - 48), (x + 4, y - 40)], colour)
        path(f"M{x - 19} {y + 12}a22 22 0 1 1 38 0Z", across(shaded(colour, 0.4), colour, lit(colour, 0.5)))
    mooring_post(80, 1420, True)
    mooring_post(155, 1500, False)
    for x, y, scale in [(1000, 215, 1.5), (1270, 70, 1.1), (1570, 270, 1.7), (1860, 200, 1.3), (1120, 520, 1.0), (2290, 330, 1.1)]:
        bird(x, y, scale, "#fff6e4", IRON)
    for _ in range(13):
        bird(gauss(1640, 130), gauss(500, 45), uniform(0.22, 0.42), "#7a3c5c")
    glow(*SUN, 1100, "#ffb040", 0.26)
    glow(*SUN, 150, "#ffffff", 0.9)
    bougainvillea()
    finish()


if __name__ == "__main__":
    main()
