"""A rose window between a peacock by day and a heron by night."""

from colorsys import hls_to_rgb, rgb_to_hls
from math import dist
from random import choice, seed, uniform

from drawing import (
    HEIGHT, WIDTH, blob, circle, clipped, effect, ellipse, finish, glow, group, lerp, line, lit, mix, path, placed,
    polar, radial, ramp, rect, shaded, smooth, steps, straight, stroke,
)

CENTRE, ROSE_RADIUS = (1200, 800), 700
LEAD = "#170f22"
RUBY, AMBER, GOLD, PEARL = "#dc1c3c", "#f8851a", "#ffcf33", "#fff4d6"
LIME, EMERALD, TEAL, SKY = "#9cd436", "#12a058", "#10b4b4", "#58c0f4"
COBALT, NAVY, VIOLET, PINK, BARK = "#1c54d8", "#1a2488", "#8434c8", "#f8629c", "#94481e"
SPECTRUM = [RUBY, "#f0501e", AMBER, "#f4b81c", "#6cbc2c", EMERALD, TEAL, "#1888e0", COBALT, "#5030c8", "#9c2cb8", "#dc2888"]


def vivid(colour, change):
    """Lightens or darkens a colour without greying it, as light through glass does."""
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    channels = hls_to_rgb(hue, min(1, max(0.1, lightness + change)), min(1, saturation * 1.15))
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def glass(colour):
    """Uneven glass, brightest where it is thinnest."""
    colour = mix(colour, choice([PEARL, NAVY]), uniform(0, 0.1))
    return radial(vivid(colour, uniform(0.06, 0.22)), colour, vivid(colour, -0.2),
                  centre=(uniform(0.35, 0.65), uniform(0.35, 0.65)), radius=0.75)


def pane(data, colour, lead=4):
    path(data, glass(colour), stroke=LEAD, stroke_width=lead)


def disc(x, y, radius):
    return f"M{x - radius:.1f} {y:.1f}a{radius} {radius} 0 1 1 {2 * radius} 0a{radius} {radius} 0 1 1 {-2 * radius} 0Z"


def jewel(x, y, radius, colour):
    circle(x, y, radius, radial("#ffffff", colour, shaded(colour, 0.4), centre=(0.4, 0.36), radius=0.6), stroke=LEAD, stroke_width=3.5)


def nearer_side(outline, site, rival):
    """The part of a convex outline that is nearer `site` than `rival`."""
    leads = [dist(point, rival) ** 2 - dist(point, site) ** 2 for point in outline]
    kept = []
    for i, point in enumerate(outline):
        before, t0, t1 = outline[i - 1], leads[i - 1], leads[i]
        if (t0 > 0) != (t1 > 0):
            kept.append(tuple(lerp(a, b, t0 / (t0 - t1)) for a, b in zip(before, point)))
        if t1 > 0:
            kept.append(point)
    return kept


def mosaic(left, top, right, bottom, size, colour_at):
    """Covers a box in irregular shards (Voronoi cells)."""
    sites = [(x + uniform(0, size * 0.9), y + uniform(0, size * 0.9))
             for x in steps(left - size, right + size, size) for y in steps(top - size, bottom + size, size)]
    for site in sites:
        outline = [polar(size * 1.8, angle, site) for angle in (45, 135, 225, 315)]
        for rival in sites:
            if 0 < dist(site, rival) < size * 2.6:
                outline = nearer_side(outline, site, rival)
        pane(straight(outline) + "Z", colour_at(*site), 3.4)


def stone(data, width):
    """Moulded tracery."""
    for share, colour in [(1.25, LEAD), (0.9, "#261a30"), (0.4, "#483450")]:
        stroke(data, colour, width * share)


def sector(inner, outer, start, end):
    arc = [lerp(start, end, i / 4) for i in range(5)]
    return straight([polar(outer, a) for a in arc] + [polar(inner, a) for a in reversed(arc)]) + "Z"


def ring(inner, outer, count, colours):
    for i in range(count):
        pane(sector(inner, outer, 360 * i / count, 360 * (i + 1) / count), colours[i % len(colours)], 3.4)


def leaf(x, y, angle, length, width, colour, other_half=None):
    with placed(x, y, angle=angle):
        if other_half:
            for side, half in ((-width, colour), (width, other_half)):
                pane(f"M0 0Q{length * 0.45} {side} {length} 0Z", half, 3.2)
        else:
            pane(f"M0 0C{length * 0.4} {-width} {length * 0.85} {-width * 0.6} {length} 0"
                 f"C{length * 0.85} {width * 0.6} {length * 0.4} {width} 0 0Z", colour, 3.2)


def flower(x, y, radius, petals, colour, heart=GOLD):
    turn = uniform(0, 90)
    for i in range(petals):
        leaf(x, y, turn + 360 * i / petals, radius, radius * 3.3 / petals, colour)
    jewel(x, y, radius * 0.24, heart)


def star(x, y, outer, inner, points, colours):
    for i in range(points):
        angle = 360 * i / points - 90
        for side, colour in zip((-1, 1), colours):
            pane(straight([(x, y), polar(outer, angle, (x, y)), polar(inner, angle + side * 180 / points, (x, y))]) + "Z", colour, 2.8)


# Emblems, each within 80 units of the origin

def sun():
    star(0, 0, 80, 44, 12, (GOLD, AMBER))
    ring(0, 40, 12, [AMBER, GOLD])
    jewel(0, 0, 24, GOLD)


def moon():
    crescent = "M22 -64A68 68 0 1 0 60 34A56 56 0 0 1 22 -64Z"
    with clipped(crescent):
        mosaic(-70, -70, 70, 70, 46, lambda *_: mix(PEARL, SKY, uniform(0, 0.25)))
    stroke(crescent, LEAD, 4)
    star(42, -20, 26, 12, 5, (GOLD, PEARL))


def butterfly():
    for flip in (False, True):
        with placed(0, 0, flip=flip):
            pane("M0 0C70 0 60 66 28 58Q6 50 0 0Z", GOLD)
            pane("M0 0C20 -80 92 -62 66 -14Q50 10 0 0Z", AMBER)
            jewel(44, -28, 12, SKY)
            jewel(30, 32, 9, RUBY)
            stroke("M0 -26q4 -24 16 -32", LEAD, 3)
    leaf(0, -34, 90, 76, 11, BARK)


def fish():
    leaf(-36, 0, 145, 48, 20, GOLD)
    leaf(-36, 0, 215, 48, 20, GOLD)
    pane("M-18 -20Q-10 -64 30 -30L20 28Q0 60 -12 20Z", RUBY)
    pane("M-44 0Q24 -66 74 0Q24 62 -44 0Z", AMBER)
    stroke("M34 -28q-14 28 0 54M12 -31q-14 30 0 60M-10 -24q-10 24 0 46", LEAD, 3)
    jewel(50, -5, 6, PEARL)


def dove():
    for angle in (140, 160, 180):
        leaf(-20, 24, angle, 54, 13, PEARL)
    pane("M-32 24Q10 4 28 -16Q48 -34 58 -12L74 -6L57 0Q44 58 -32 24Z", PEARL)
    for angle in (195, 217, 239, 261):
        leaf(14, 14, angle, 84, 17, PEARL)
    circle(46, -12, 3.5, LEAD)


def ship():
    pane("M-2 -74Q-20 -20 -58 16H-2Z", PEARL)
    pane("M6 -66Q52 -30 54 16H6Z", GOLD)
    pane("M-68 25H68Q52 60 30 60H-36Q-58 52 -68 25Z", RUBY)


def grapes():
    leaf(0, -36, -25, 62, 38, LIME, EMERALD)
    leaf(0, -36, 205, 62, 38, LIME, EMERALD)
    for row in range(4):
        for i in range(4 - row):
            jewel((i - (3 - row) / 2) * 28, row * 25 - 20, 17, VIOLET)


def tulip():
    leaf(0, 72, -48, 84, 30, LIME, EMERALD)
    leaf(0, 72, -132, 84, 30, LIME, EMERALD)
    leaf(0, 76, -90, 80, 8, LIME)
    for angle, colour in [(-118, RUBY), (-62, RUBY), (-90, PINK)]:
        leaf(0, 12, angle, 80, 30, colour)


def tree():
    pane("M-20 72Q-4 40 -8 -10H8Q4 40 20 72Z", BARK)
    for angle in range(160, 381, 27):
        leaf(0, 0, angle, 74, 30, LIME, EMERALD)
    for angle in range(175, 380, 47):
        jewel(*polar(44, angle), 9, RUBY)


def scallop():
    for angle in (-145, -35, -127, -53, -109, -71, -90):
        leaf(0, 54, angle, 124 - abs(angle + 90) * 0.65, 22, choice([PEARL, "#ffb8a0"]))
    jewel(0, 48, 16, PEARL)


def compass():
    with placed(0, 0, angle=45):
        star(0, 0, 60, 20, 4, (SKY, PEARL))
    star(0, 0, 82, 24, 4, (GOLD, PEARL))


def daisy():
    flower(0, 0, 78, 12, PEARL)


def medallion(x, y, scale, emblem, ground, border):
    with placed(x, y, scale):
        with clipped(disc(0, 0, 90)):
            mosaic(-80, -80, 80, 80, 62, lambda *_: ground)
        ring(87, 106, 18, border)
        emblem()
        stone(disc(0, 0, 111), 14)


def rose():
    emblems = [(sun, COBALT), (dove, RUBY), (grapes, GOLD), (butterfly, NAVY), (tulip, SKY), (daisy, VIOLET),
               (fish, COBALT), (scallop, EMERALD), (ship, TEAL), (compass, RUBY), (moon, NAVY), (tree, AMBER)]
    with placed(*CENTRE):
        with clipped(disc(0, 0, 660)):
            mosaic(-660, -660, 660, 660, 56, lambda *_: choice([COBALT, "#1838b0", NAVY]))
        ring(662, ROSE_RADIUS, 72, [GOLD, RUBY, AMBER, RUBY])
        for i, colour in enumerate(SPECTRUM):
            with placed(0, 0, angle=i * 30 - 75):
                for side in (-1, 1):
                    leaf(555, 0, side * 32, 100, 34, LIME, EMERALD)
                flower(615, 0, 42, 6, choice([PEARL, lit(colour, 0.3)]), AMBER)
                petal = "M170 -40L345 -88Q440 -92 505 0Q440 92 345 88L170 40Z"
                with clipped(petal):
                    mosaic(170, -90, 500, 90, 58, lambda x, y: lit(colour, (400 - x) / 800))
                for x, size in [(350, 74), (295, 66), (245, 50)]:
                    for side in (-1, 1):
                        leaf(x - 20, 0, side * 42, size, size * 0.34, PEARL if size == 66 else GOLD)
                leaf(190, 0, 0, 190, 13, GOLD)
                flower(410, 0, 46, 4 + i % 3, SPECTRUM[(i + 6) % 12], PEARL)
                stone(petal, 15)
        for i, (emblem, ground) in enumerate(emblems):
            medallion(*polar(555, i * 30 - 90), 0.93, emblem, ground, [PEARL, SPECTRUM[i]])
        ring(0, 165, 24, [RUBY, "#f0501e"])
        star(0, 0, 162, 92, 12, (GOLD, PEARL))
        flower(0, 0, 98, 12, AMBER)
        flower(0, 0, 58, 8, PEARL)
        ring(162, 188, 24, [COBALT, SKY])
        stone(disc(0, 0, 194), 15)
        for angle in range(0, 360, 30):
            jewel(*polar(194, angle), 13, GOLD)
        stone(disc(0, 0, ROSE_RADIUS + 8), 24)


def spandrels():
    """Vines on the glass around the rose, a season to each corner."""
    corners = [(640, 150, ["#0c6844", EMERALD, TEAL], PINK, 5), (1760, 150, [VIOLET, "#5a20a0", "#b02c9c"], GOLD, 14),
               (640, 1450, [RUBY, "#a01438", "#f0501e"], AMBER, 9), (1760, 1450, ["#0c6890", "#0c8890", "#1458a0"], PEARL, 6)]
    for x, y, grounds, bloom, petals in corners:
        left, top = (500 if x < 1200 else 1200), (0 if y < 800 else 800)
        with clipped(f"M{left} {top}h700v800h-700Z"):
            mosaic(left, top, left + 700, top + 800, 70, lambda *_: choice(grounds))
        inward, downward = (1 if x < 1200 else -1), (1 if y < 800 else -1)
        for dx, dy, size in [(185, -62, 50), (315, -88, 38), (430, -102, 30), (-72, 185, 46), (-102, 295, 30)]:
            for angle in range(20, 360, 120):
                leaf(x + dx * inward, y + dy * downward, angle + dx, size * 1.7, size * 0.8, LIME, EMERALD)
            flower(x + dx * inward, y + dy * downward, size, 5, bloom, RUBY)
        with placed(x, y):
            ring(0, 112, 16, [NAVY, COBALT])
            for radius, tint in [(108, 0), (76, 0.3), (44, 0.6)]:
                flower(0, 0, radius, petals, lit(bloom, tint), RUBY)
            stone(disc(0, 0, 116), 16)


def bough(points, width):
    stroke(smooth(points), LEAD, width + 8)
    stroke(smooth(points), BARK, width)


def peacock_panel():
    mosaic(0, 0, 470, HEIGHT, 68, lambda x, y: ramp([RUBY, AMBER, GOLD, "#ffe9a0", AMBER, PINK, VIOLET, NAVY], y / HEIGHT + uniform(-0.06, 0.06)))
    with placed(235, 255, 1.85):
        sun()
    bough([(0, 850), (130, 790), (300, 780), (470, 690)], 22)
    bough([(380, 745), (385, 600), (430, 470)], 12)
    for x, y in [(75, 800), (385, 740), (375, 600), (405, 500), (80, 690), (75, 560)]:
        for angle in (-40, 80, 200):
            leaf(x, y, angle, 68, 30, LIME, EMERALD)
        flower(x, y, 40, 5, choice([PINK, "#ffc0d0"]))
    for row in range(7, 0, -1):
        count = min(5, row // 2 + 2) - row % 2
        for i in range(count):
            offset = i - (count - 1) / 2
            with placed(225 + offset * (50 + row * 4), 690 + row * 90 - abs(offset) * 16, 0.75 + row * 0.05, 90 - offset * 8):
                leaf(-110, 0, 0, 190, 58, choice([EMERALD, "#48b83c", "#0c8c6c"]))
                pane(blob(26, 0, 35, 25, 0), GOLD, 3)
                pane(disc(22, 0, 18), TEAL, 3)
                pane(disc(19, 0, 10), NAVY, 2)
    for angle in (-150, -125, -100):
        line(255, 490, *polar(56, angle, (255, 490)), LEAD, 3.5)
        jewel(*polar(56, angle, (255, 490)), 9, TEAL)
    pane("M286 492L322 510L286 516Z", GOLD)
    body = "M290 494C274 464 228 474 232 520C238 580 160 610 160 700Q170 780 225 810C310 770 326 690 296 630C270 580 262 540 288 516Z"
    with clipped(body):
        mosaic(160, 470, 320, 810, 44, lambda *_: choice([COBALT, "#1878e8"]))
    stroke(body, LEAD, 6)
    for x, y, colour in [(185, 680, AMBER), (215, 675, AMBER), (180, 650, TEAL), (208, 640, TEAL), (232, 650, TEAL)]:
        leaf(x, y, 100, 115, 26, colour)
    jewel(268, 497, 9, PEARL)
    circle(269, 497, 4, LEAD)
    for x in range(70, 440, 82):
        leaf(x, 1580, uniform(-130, -50), 150, 36, LIME, EMERALD)
        flower(x, uniform(1450, 1510), 48, 6, choice([RUBY, PEARL, AMBER]))


def heron_panel():
    mosaic(0, 0, 470, 1000, 68, lambda x, y: ramp([NAVY, NAVY, COBALT, VIOLET, PINK, AMBER], y / 1000 + uniform(-0.08, 0.08)))
    with placed(235, 235, 1.6):
        moon()
    for x, y in [(105, 400), (240, 430), (365, 370), (350, 520), (100, 540)]:
        star(x, y, uniform(26, 40), 13, choice([4, 5, 6]), (GOLD, PEARL))
    for row, y in enumerate(range(960, HEIGHT, 38)):
        for x in range(-60 - row % 2 * 70, 470, 140):
            pane(f"M{x} {y}q35 -24 70 0t72 0v70h-142Z", choice([TEAL, SKY, COBALT, "#1888e0"]))
    for x, top in [(70, 700), (400, 660), (365, 790), (105, 850)]:
        for angle in (-99, -90, -80):
            leaf(x, 1200, angle, (1200 - top) * uniform(0.7, 0.95), 20, choice([LIME, EMERALD]))
        line(x, top + 60, x, top + 200, LEAD, 5)
        leaf(x, top - 20, 90, 100, 20, BARK)
    for leg in ("M245 1000l-10 130l6 140", "M275 1000l26 110l-76 50"):
        stroke(leg, LEAD, 16)
        stroke(leg, AMBER, 8)
    leaf(220, 622, 15, 110, 12, NAVY)
    pane("M180 622L72 664L186 646Z", GOLD)
    body = "M174 626C200 590 260 610 250 670C240 730 180 770 215 810C320 800 370 920 370 1060C280 1040 160 980 150 850C146 760 220 700 212 660L180 648Z"
    with clipped(body):
        mosaic(140, 600, 370, 1060, 56, lambda *_: PEARL)
    stroke(body, LEAD, 6)
    for x, y, length in [(250, 900, 190), (268, 870, 190), (215, 890, 170), (205, 845, 120), (235, 830, 130)]:
        leaf(x, y, 56, length, 28, choice([PEARL, "#b8d4f4"]))
    jewel(204, 627, 8, GOLD)
    circle(203, 627, 4, LEAD)
    ellipse(241, 1272, 46, 11, glass(SKY), stroke=LEAD, stroke_width=3.5)
    line(240, 1250, 241, 1270, LEAD, 16)
    line(239, 1230, 241, 1270, AMBER, 8)
    with placed(300, 1370, 1.05, -20):
        fish()
    for x, y in [(130, 1330), (340, 1520), (120, 1510)]:
        pane(blob(x, y, 84, 28, 0.06), EMERALD)
        for angle in (-170, -10, -145, -35, -118, -62, -90):
            leaf(x, y, angle, 72, 24, mix(PEARL, PINK, abs(angle + 90) / 80 + 0.2))


def lancet(left, scene, border):
    arch = "M20 1580V330Q24 110 235 20Q446 110 450 330V1580Z"
    with placed(left, 0):
        with clipped("M0 0h470v400h-470Z"):
            mosaic(0, 0, 470, 300, 46, lambda *_: choice(border))
        with clipped(arch):
            scene()
            stroke(arch, LEAD, 68)
            for i, colour in enumerate([*border, PEARL]):
                stroke(arch, colour, 60, stroke_dasharray="30 72", stroke_dashoffset=34 * i, stroke_linecap="butt")
        for x in (52, 418):
            flower(x, 58, 44, 6, GOLD, RUBY)
        stone(arch, 22)


def glazing():
    rect(0, 0, WIDTH, HEIGHT, LEAD)
    spandrels()
    lancet(8, peacock_panel, [COBALT, TEAL])
    lancet(1922, heron_panel, [RUBY, AMBER])
    stone(f"M490 0V{HEIGHT}M1910 0V{HEIGHT}M0 0H{WIDTH}V{HEIGHT}H0Z", 26)
    stone(f"M1200 0V{HEIGHT}", 18)
    for x in (478, 1922):  # glass studs down the mullions
        for i, y in enumerate(range(50, HEIGHT, 100)):
            if abs(y - CENTRE[1]) > 100:
                jewel(x, y, 12, SPECTRUM[(i + x) % 12])
    rose()


def main():
    seed(3)
    # Bright glass blooms over the lead beside it.
    bloom = effect('<feGaussianBlur stdDeviation="0.7" result="soft"/><feGaussianBlur stdDeviation="11" result="haze"/>'
                   '<feComposite in="haze" in2="haze" operator="arithmetic" k1="0.38"/><feBlend in2="soft" mode="screen"/>')
    with group(filter=bloom):
        glazing()
    for x, y, radius, opacity in [(*CENTRE, 330, 0.6), (243, 255, 230, 0.5), (2110, 255, 190, 0.4)]:
        glow(x, y, radius, "#fff0b8", opacity)
    finish()


if __name__ == "__main__":
    main()
