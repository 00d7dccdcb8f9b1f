"""The backdrop of the winter chapter: a frozen lake among firs, late at night."""

from math import sin
from random import random, seed, uniform

from drawing import (
    HEIGHT, WIDTH, circle, effect, ellipse, finish, glow, group, linear, path, placed, polygon, rect, sliver, smooth,
    steps, stroke,
)

SHORE = 1190
LAMPLIGHT = "#b08c4c"


def blur(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def sky():
    rect(-40, -40, WIDTH + 80, SHORE + 60, linear("#071c34", "#0b304c", "#124c68", "#1c6880"))
    curtain = linear(("#2890b0", 0), ("#2890b0", 0.3), ("#40b8b0", 0.8), ("#40b8b0", 0))
    with blur(12):
        for x in range(-60, WIDTH + 60, 14):
            edge = abs(x - 1200) / 1200
            hem, tall = 520 - 120 * edge + 110 * sin(x / 260 + 0.6), uniform(330, 480)
            rect(x, hem - tall, 26, tall, curtain, fill_opacity=(0.05 + 0.33 * edge ** 1.6) * uniform(0.6, 1))
    for _ in range(130):
        x = uniform(0, WIDTH)
        circle(x, uniform(0, 700), uniform(2, 4), "#78b0c4", fill_opacity=0.1 + abs(x - 1200) / 2200 * random())


def mountains():
    for x, top, lit_face, dark_face in [(900, 900, "#20647c", "#14465e"), (1520, 880, "#20647c", "#14465e"),
                                        (1900, 700, "#30748c", "#0e3850"), (520, 720, "#30748c", "#0e3850"),
                                        (150, 540, "#44869c", "#0a2e46"), (2270, 500, "#44869c", "#0a2e46")]:
        drop = SHORE - top

        def ridge(lean):
            return [(x + lean * drop * t + uniform(-45, 45) * t ** 0.5, top + drop * t) for t in steps(0, 1.05, 0.125)]

        west, spine, east = ridge(-1.05), ridge(0.1), ridge(1.05)
        sunny, shady = (east, west) if x < 1200 else (west, east)
        polygon(shady[::-1] + sunny, linear(dark_face, "#124460"))
        polygon(sunny[::-1] + spine, linear(lit_face, "#164e68"))


def fir(x, y, height, colour, snow=None):
    tiers = int(4 + height / 130)
    rect(x - height * 0.015, y - height * 0.2, height * 0.03, height * 0.2, colour)
    for tier in range(tiers, 0, -1):
        half, rise = height * 0.23 * tier / tiers * uniform(0.9, 1.1), height * 1.7 / tiers
        hem = y - height * 0.08 - height * 0.8 * (1 - tier / tiers)
        with placed(x, hem):
            bough = f"M0 {-rise:.0f}Q{half * 0.3:.0f} {-rise * 0.3:.0f} {half:.0f} 0" \
                    + f"q{-half / 4:.0f} {rise * 0.06:.0f} {-half / 3:.0f} {-rise * 0.08:.0f}" \
                      f"l{-half / 6:.0f} {rise * 0.08:.0f}" * 4 + f"Q{-half * 0.3:.0f} {-rise * 0.3:.0f} 0 {-rise:.0f}Z"
            path(bough, colour)
            if snow:
                path(bough, snow, transform=f"translate(0 {-rise * 0.24:.0f}) scale(0.72 0.76)")


def lake():
    for _ in range(190):
        x = uniform(-40, WIDTH + 40)
        fir(x, SHORE + 8, uniform(40, 80) * (1 + 2 * (abs(x - 1200) / 1200) ** 2), "#0f3c54")
    rect(-40, SHORE, WIDTH + 80, 460, linear("#1a5c74", "#124862", "#0b304a"))
    glow(1200, 1420, 800, "#2c8898", 0.4, 0.16)
    for _ in range(60):
        sliver(uniform(0, WIDTH), uniform(SHORE + 20, HEIGHT), uniform(80, 260), 10, "#4890a4", fill_opacity=0.16)


def cabin(x, y):
    with placed(x, y):
        for t in steps(0, 1, 0.1):
            glow(62 - 90 * t * t, -230 - 240 * t, 30 + 70 * t, "#508498", 0.35 * (1 - t))
        rect(48, -220, 30, 80, "#0a2438")
        polygon([(-120, 0), (-120, -110), (0, -200), (120, -110), (120, 0)], "#0a2438")
        stroke("M-146 -98L0 -206L146 -98", "#3c7890", 24)
        glow(0, 20, 220, LAMPLIGHT, 0.4, 0.25)
        for u in (-76, 36):
            glow(u + 20, -66, 90, LAMPLIGHT, 0.5)
            rect(u, -90, 40, 48, "#a88040")
            stroke(f"M{u + 20} -90v48m-20 -26h40", "#0a2438", 5)


def hare(x, y):
    with placed(x, y):
        for u, v, rx, ry, angle in [(0, -32, 44, 34, -25), (38, -70, 23, 17, 15), (24, -108, 8, 30, -14),
                                    (8, -100, 7, 28, -34), (-44, -16, 11, 11, 0), (26, -22, 8, 24, 0)]:
            ellipse(u, v, rx, ry, "#0a2438", angle)


def banks():
    snow = linear("#3c7c94", "#245c78", "#143c58")
    path(smooth([(2460, 1230), (2150, 1260), (1880, 1350), (1660, 1500), (1400, 1650)]) + "H2460Z", snow)
    path(smooth([(-60, 1300), (240, 1340), (560, 1450), (900, 1560), (1150, 1650)]) + "H-60Z", snow)
    fir(2230, 1290, 520, "#0b2c44", "#1c5068")
    cabin(2120, 1370)
    hare(430, 1460)
    for x, y, height in [(250, 1400, 620), (40, 1560, 1100), (2400, 1600, 1000)]:
        fir(x, y, height, "#071e32", "#143c54")


def main():
    seed(2)
    sky()
    with blur(4):
        mountains()
        lake()
        banks()
    for _ in range(70):  # falling snow, out of focus
        x = uniform(0, WIDTH)
        glow(x, uniform(0, HEIGHT), uniform(10, 24), "#70a8bc", 0.6 * abs(x - 1200) / 1200)
    finish()


if __name__ == "__main__":
    main()
