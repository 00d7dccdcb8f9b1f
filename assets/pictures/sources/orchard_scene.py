"""Behind the board: the edge of the orchard, as the last gold leaves the sky."""

from math import sin
from random import choice, gauss, random, seed, uniform

from drawing import (
    WIDTH, circle, effect, finish, glow, group, lerp, line, linear, mix, path, placed, polar, radial, rect, sliver,
    smooth, steps, stroke,
)

NEAR, MIDDLE = "#0c2016", "#1b3a22"


def blurred(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def sky():
    rect(-40, -40, WIDTH + 80, 1200, linear("#1a2c20", "#343c22", "#585024", "#806428"))
    glow(2080, 930, 1000, "#b08834", 0.6, 0.6)
    for _ in range(26):
        sliver(uniform(0, WIDTH), uniform(150, 800), uniform(200, 420), uniform(18, 40), "#94782f", opacity=0.16)


def hill(level, swell, phase, colour):
    """Paints a hill and returns its height as a function of x."""
    def height(x):
        return level + swell * sin(x / 420 + phase)
    path(smooth([(x, height(x)) for x in range(-100, 2600, 100)]) + "V1700H-100Z",
         linear(colour, mix(colour, NEAR, 0.6)))
    return height


def tree(x, y, size, colour):
    with placed(x, y, size / 100):
        stroke("M0 6V-60M0 -36l-26 -34M0 -42l28 -30", colour, 11)
        for _ in range(34):
            u, v = polar(random() ** 0.5, uniform(0, 360))
            circle(u * 56, v * 36 - 100, uniform(13, 22), colour)


def distance():
    hill(960, 46, 0.4, "#56592e")
    ridge = hill(1070, 50, 2.6, "#3c4e2a")
    for x in [*range(30, 560, 105), *range(1850, 2450, 110)]:
        tree(x + uniform(-18, 18), ridge(x), uniform(58, 80), "#384a29")
    ridge = hill(1240, 44, 5.2, "#284626")
    for x, size in [(470, 150), (1930, 130), (2190, 215)]:
        tree(x, ridge(x) + 10, size, "#223f24")
        for _ in range(13):
            circle(x + uniform(-0.55, 0.55) * size, ridge(x) - uniform(0.7, 1.25) * size, size / 26, "#7c682a")


def fence():
    ridge = hill(1430, 30, 0.8, MIDDLE)
    for rise in (50, 110):
        stroke(smooth([(x, ridge(x) - rise) for x in range(1880, 2500, 100)]), "#142e1c", 15)
    for x in range(1900, 2450, 135):
        line(x, ridge(x) + 20, x + uniform(-8, 8), ridge(x) - 150, "#142e1c", 22)


def bough(points):
    stroke(smooth(points), NEAR, 16)
    for (x1, y1), (x2, y2) in zip(points, points[1:]):
        for _ in range(46):
            t = random()
            with placed(gauss(lerp(x1, x2, t), 36), gauss(lerp(y1, y2, t), 36), uniform(1.3, 2.1), uniform(0, 360)):
                path("M0 0Q16 -19 44 0Q16 19 0 0Z", choice([NEAR, "#142e1a", "#1e3c1e", "#2a4820"]))
        x, y = x2 + uniform(-40, 0), y2 + uniform(70, 100)
        line(x, y, x + 6, y - 70, NEAR, 5)
        circle(x, y, 26, radial("#94682a", "#643c1c", "#382816", centre=(0.7, 0.35), radius=0.8))


def near_trees():
    path("M-40 1640V200H90Q60 500 120 640Q200 560 290 380L320 400Q230 640 150 790Q120 1300 250 1640Z", NEAR)
    for t in steps(0.05, 1, 0.085):
        line(lerp(330, 190, t), lerp(1560, 560, t), lerp(430, 270, t), lerp(1560, 560, t), NEAR, 11)
    stroke("M330 1560L190 560M430 1560L270 560", NEAR, 14)
    bough([(-40, 60), (200, 40), (440, 70), (680, 20)])
    bough([(-40, 260), (130, 200), (330, 220)])
    bough([(0, 440), (170, 420), (340, 410)])
    bough([(2440, 30), (2220, 60), (2000, 20), (1830, 0)])
    bough([(2460, 170), (2330, 240), (2190, 250)])


def grasses():
    rect(-40, 1570, WIDTH + 80, 80, NEAR)
    for _ in range(620):
        x = uniform(-20, WIDTH + 20)
        height, lean = uniform(40, 110) * (1 + (abs(x - 1200) / 900) ** 2), uniform(-50, 50)
        stroke(f"M{x:.0f} 1610q0 {-height * 0.6:.0f} {lean:.0f} {-height:.0f}", choice([NEAR, "#122a18"]), 7)
        if random() < 0.07:
            circle(x + lean, 1610 - height, 10, choice(["#6c6c3c", "#786428"]))
    for _ in range(26):  # fireflies
        glow(gauss(choice([330, 2100]), 170), uniform(1050, 1500), uniform(14, 28), "#a89c40", 0.75)


def main():
    seed(3)
    with placed(WIDTH, 0, flip=True):  # the sun sets on the left
        with blurred(8):
            sky()
            distance()
        with blurred(4.5):
            fence()
            near_trees()
            grasses()
    finish()


if __name__ == "__main__":
    main()
