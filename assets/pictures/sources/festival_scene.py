"""The festival's backdrop: embers of light over a quiet reach of the river."""

from math import pi, sin
from random import gauss, random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, blob, circle, effect, element, ellipse, finish, glow, group, lerp, line, linear, mix, path, placed,
    polar, radial, rect, sliver, smooth, steps, stroke,
)

WATER = 1230
LAMP = "#d87828"


def blurred(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def firework(x, y, radius, colour):
    glow(x, y, radius * 1.5, colour, 0.3)
    for reach, count in [(1, 26), (0.6, 16)]:
        for angle in steps(uniform(0, 12), 360, 360 / count):
            far = radius * reach * uniform(0.88, 1.05)
            (x1, y1), (x2, y2), (x3, y3) = (polar(far * t, angle, (x, y)) for t in (0.3, 0.75, 1))
            stroke(f"M{x1:.0f} {y1:.0f}Q{x2:.0f} {y2:.0f} {x3:.0f} {y3 + far * 0.14:.0f}", colour, 5, opacity=0.4)
            circle(x3, y3 + far * 0.14, 7, colour, opacity=0.7)


def hills(base, height, colour):
    """A ridge that sinks toward the middle."""
    ridge = [(x, base - height * (0.15 + abs(x - 1200) / 1300) * uniform(0.6, 1)) for x in range(-200, 2700, 190)]
    path(smooth(ridge) + f"V{WATER}H-200Z", linear(colour, mix(colour, "#8c3410", 0.45)))


def pavilion(x, base, half, storeys, colour):
    height = half * 0.62
    for _ in range(storeys):
        rect(x - half * 0.66, base - height, half * 1.32, height + 2, colour)
        for u in (-0.38, 0, 0.38):
            rect(x + half * (u - 0.11), base - height * 0.72, half * 0.22, height * 0.46, LAMP,
                 opacity=uniform(0.25, 0.8))
        base -= height
        with placed(x, base, half / 100):
            path("M-122 -22Q-64 -14 -44 -46H44Q64 -14 122 -22Q104 4 66 4H-66Q-104 4 -122 -22Z", colour)
        base, half, height = base - half * 0.36, half * 0.84, height * 0.9
    line(x, base, x, base - half * 0.3 * storeys, colour, 7)


def lantern(x, y, radius, colour):
    glow(x, y, radius * 3.2, colour, 0.42)
    rect(x - radius * 0.35, y - radius, radius * 0.7, radius * 2, "#2c0c06")
    ellipse(x, y, radius, radius * 0.86, radial("#d88030", colour, mix(colour, "#2c0c06", 0.4)))
    line(x, y + radius, x, y + radius * 1.6, colour, radius / 7, opacity=0.6)


def lantern_string(start, end, sag, count, radius):
    points = [(lerp(start[0], end[0], i / count), lerp(start[1], end[1], i / count) + sag * sin(pi * i / count))
              for i in range(count + 1)]
    stroke(smooth(points), "#1c0804", 5)
    for i, (x, y) in enumerate(points[1:-1]):
        lantern(x, y + radius, radius, "#b8501c" if i % 2 else "#b03018")


def shore():
    for x, half, storeys in [(480, 70, 1), (640, 52, 1), (1790, 56, 1), (1930, 74, 2)]:
        pavilion(x, WATER, half, storeys, "#42140a")
    for x, half, storeys in [(210, 150, 4), (2130, 120, 1), (2340, 140, 2)]:
        pavilion(x, WATER, half, storeys, "#280c06")
    for x in [*range(-20, 420, 55), *range(1980, 2460, 55)]:  # bushes along the water
        path(blob(x, WATER - 6, 52, uniform(16, 34)), "#280c06")


def river():
    rect(-40, WATER, WIDTH + 80, 420, linear("#70280e", "#3c1208", "#200904"))
    element("use", href="#shore", transform=f"translate(0 {WATER * 1.6}) scale(1 -0.6)", opacity=0.4)
    for _ in range(110):
        near = random()
        sliver(uniform(0, WIDTH), lerp(WATER + 8, HEIGHT, near), uniform(40, 120), 9, "#9c4014",
               opacity=0.4 - near * 0.2)
    for x, y in [(420, 1400), (600, 1500), (760, 1370), (980, 1540), (1400, 1520), (1620, 1440), (1770, 1550),
                 (290, 1530)]:
        size = (y - 1170) / 15
        glow(x, y - size, size * 4, LAMP, 0.45)
        rect(x - size * 0.7, y - size * 1.5, size * 1.4, size * 1.5, linear("#a84018", LAMP), rx=4)
        for drop in (0.6, 1.2, 1.8):
            sliver(gauss(x, 4), y + size * drop, size * 1.3, 9, LAMP, opacity=0.6 / (0.6 + drop))


def boat(x, y):
    with placed(x, y):
        path("M-230 -60Q0 0 230 -50Q190 14 120 16H-130Q-190 10 -230 -60ZM-20 -20V-60Q50 -130 130 -60V-20Z", "#180603")
        path("M-130 -30l8 -86h-26l38 -24l38 24h-26l10 90Z", "#180603")
        stroke("M-100 -170L-60 50M-200 -50q-6 -90 -50 -100v22", "#180603", 6)
        lantern(-250, -106, 22, "#b8501c")


def main():
    seed(3)
    rect(-40, -40, WIDTH + 80, WATER + 42, linear("#380f0a", "#52180c", "#72240e", "#9c4014"))
    with blurred(5):
        for burst in [(2130, 560, 240, "#c86420"), (1880, 800, 110, "#c04820"), (430, 480, 160, "#c04820")]:
            firework(*burst)
        hills(1130, 330, "#541a0c")
        hills(1220, 230, "#42140a")
    with blurred(3.5):
        with group(id="shore"):
            shore()
        river()
        boat(2130, 1470)
    with blurred(5):
        lantern_string((-90, 260), (700, -70), 70, 5, 44)
        lantern_string((1760, -70), (2500, 190), 70, 5, 40)
    finish()


if __name__ == "__main__":
    main()
