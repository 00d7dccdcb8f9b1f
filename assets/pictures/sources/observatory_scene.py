"""The observatory's backdrop: its domes from far down the mountain path."""

from random import gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, circle, effect, finish, glow, group, lerp, linear, mix, path, placed, radial, rect, smooth, straight,
    stroke,
)

STARLIGHT, LAMP = "#6c8cc4", "#a88448"


def blurred(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def milky_way():
    for _ in range(46):
        t = random()
        glow(lerp(-100, 2500, t), gauss(lerp(760, -60, t), 90), uniform(200, 380), "#3064b4", 0.06 + abs(t - 0.5) * 0.3)


def stars():
    """They fade toward the middle, where the board lies."""
    for _ in range(330):
        x = uniform(0, WIDTH)
        circle(x, uniform(0, 1150), uniform(2, 4.6), STARLIGHT, opacity=uniform(0.4, 1) * (0.15 + abs(x - 1200) / 1400))
    for chain in [[(90, 560), (200, 470), (310, 500), (420, 400), (350, 620), (310, 500)],
                  [(1980, 640), (2090, 650), (2170, 700), (2300, 660), (2330, 760), (2210, 790), (2170, 700)]]:
        stroke(straight(chain), STARLIGHT, 3, opacity=0.35)
        for x, y in chain:
            glow(x, y, 34, STARLIGHT, 0.6)
            circle(x, y, 7, STARLIGHT)


def planet(x, y, radius):
    with placed(x, y, radius / 100, -20):
        glow(0, 0, 300, "#3868b8", 0.45)
        ring = {"transform": "scale(1 0.26)", "opacity": 0.75, "stroke_linecap": "butt"}
        stroke("M-170 0a170 170 0 0 1 340 0", "#4c74b0", 50, **ring)
        circle(0, 0, 100, radial("#6088c4", "#345898", "#142858", centre=(0.3, 0.3), radius=0.8))
        stroke("M-170 0a170 170 0 0 0 340 0", "#4c74b0", 50, **ring)


def ridge(base, height, colour):
    """Mountains that sink toward the middle, with mist at their feet."""
    peaks = [(x + uniform(-40, 40), base - height * (0.3 + abs(x - 1200) / 1500) * uniform(0.3, 0.6) * (1 + i % 2))
             for i, x in enumerate(range(-150, 2700, 160))]
    path(straight(peaks) + "V1650H-150Z", linear(colour, mix(colour, "#3860a8", 0.6), colour))


def dome(x, base, radius, height, colour):
    rect(x - radius, base - height, 2 * radius, height + 80, colour)
    circle(x, base - height - 6, radius, linear("#162c5c", colour, colour))
    rect(x - radius - 8, base - height, 2 * radius + 16, 14, colour)
    for u in (-0.55, 0, 0.55) if radius > 60 else (0,):
        glow(x + u * radius, base - height + 62, 60, LAMP, 0.3)
        rect(x + u * radius - 10, base - height + 40, 20, 44, LAMP, rx=10, opacity=0.85)


def summit():
    colour = "#0c1a3c"
    with placed(270, 930, 1, -38):
        path("M0 -20L210 -28V-36H250V36H210V28L0 20Z", colour)
    dome(250, 1090, 130, 130, colour)
    dome(70, 1100, 52, 210, colour)
    slope = [(-60, 1090), (200, 1085), (400, 1110), (520, 1260), (720, 1400), (1000, 1520), (1300, 1650)]
    path(smooth(slope) + "H-60Z", colour)
    bends = [(250, 1100), (350, 1170), (230, 1240), (370, 1300), (500, 1370), (400, 1450), (590, 1520), (760, 1640)]
    stroke(smooth([(x, y + 16) for x, y in bends]), "#1c3468", 16)
    for x, y in bends[1:]:
        glow(x, y, 56, LAMP, 0.45)
        circle(x, y, 7, LAMP)


def pine(x, base, height, colour):
    for tier in range(6):
        top, half = base - height * (1 - tier * 0.14), height * (0.07 + tier * 0.033)
        path(f"M{x} {top:.0f}q{half * 0.4:.0f} {height * 0.2:.0f} {half:.0f} {height * 0.28:.0f}h{-2 * half:.0f}"
             f"q{half * 0.6:.0f} {-height * 0.08:.0f} {half:.0f} {-height * 0.28:.0f}", colour)


def near_slope():
    colour = "#07122a"
    glow(2090, 1270, 300, "#3884c8", 0.6)
    circle(2090, 1270, 112, radial(("#2858a0", 0.3), ("#2c68b0", 0.4), ("#4890d0", 0.9)), stroke=colour,
           stroke_width=26)
    circle(2090, 1270, 128, "none", stroke=colour, stroke_width=22, stroke_dasharray="22 45", stroke_linecap="butt")
    rect(2010, 1380, 160, 60, colour)
    path(smooth([(1300, 1650), (1650, 1530), (1950, 1420), (2200, 1400), (2460, 1330)]) + "V1650Z", colour)
    for x, base, height in [(2370, 1400, 520), (2270, 1430, 300), (1850, 1490, 190), (1740, 1530, 130), (50, 1660, 380),
                            (190, 1670, 250)]:
        pine(x, base, height, colour)


def main():
    seed(4)
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, linear("#0c1a40", "#132a5c", "#1c3a78", "#2c5298", "#2c5298"))
    milky_way()
    with blurred(2.2):
        stars()
    with blurred(5):
        planet(2130, 300, 120)
        ridge(1270, 300, "#1c3670")
        ridge(1430, 260, "#142a58")
    with blurred(3.5):
        summit()
        near_slope()
    finish()


if __name__ == "__main__":
    main()
