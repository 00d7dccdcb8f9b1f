"""The backdrop of the workshop chapter: the loft behind the great clock, by lamplight."""

from random import choice, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, circle, effect, finish, glow, group, line, linear, path, placed, polar, polygon, radial,
    rect, straight, stroke,
)

BRASS, DARK, LAMPLIGHT = "#94763a", "#06222a", "#c09c50"


def blur(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def gear(x, y, teeth, paint, turn=0, rim=None):
    radius, pitch = teeth * 13, 360 / teeth
    inner = radius * 0.8 - 22
    outline = straight([polar(radius + out * 22, turn + (i + part) * pitch) for i in range(teeth)
                        for out, part in [(-1, -0.29), (1, -0.15), (1, 0.15), (-1, 0.29)]]) + "Z"
    for angle in range(0, 360, 60):  # the gaps between the spokes
        arc = [polar(inner, turn + angle + a) for a in range(6, 55, 4)]
        outline += straight(arc + [polar(inner * 0.34, turn + angle + a) for a in (43, 17)]) + "Z"
    with placed(x, y):
        path(outline, paint, fill_rule="evenodd", stroke=rim or "none", stroke_width=4)
        circle(0, 0, radius * 0.1, DARK, fill_opacity=0.6)


def gear_train(x, y, teeth, followers, paint, rim=None):
    """A wheel and a chain of others, each given as (direction, teeth), with their teeth meshed."""
    turn = 0
    gear(x, y, teeth, paint, turn, rim)
    for direction, count in followers:
        x, y = polar((teeth + count) * 13, direction, (x, y))
        turn, teeth = direction + 180 + ((direction - turn) * teeth / 360 - 0.5) * 360 / count, count
        gear(x, y, teeth, paint, turn, rim)


def loft():
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, linear("#082c36", "#0d444c", "#0a3840"))
    glow(1200, 760, 1150, "#17626a", 0.75, 0.75)
    with blur(11):
        gear_train(330, 330, 26, [(85, 16), (130, 22)], "#08303a")
        gear_train(2080, 1000, 28, [(-70, 15), (-118, 18)], "#08303a")
        gear_train(800, 1600, 22, [(2, 15), (-6, 20)], "#08303a")
    with blur(30):
        for x, width in [(640, 50), (820, 90), (1040, 40)]:
            polygon([(x, -80), (x + width, -80), (x * 1.6 + width * 3, 1500), (x * 1.6, 1500)],
                    linear(("#58a898", 0.18), ("#58a898", 0)))


def lantern(x, y):
    line(x, -40, x, y - 60, DARK, 6)
    glow(x, y, 330, LAMPLIGHT, 0.42)
    with placed(x, y):
        path("M-36 -42h72l-10 90h-52Z", radial("#b08c48", "#8c6428", radius=0.7), stroke=DARK, stroke_width=6)
        path("M-52 -40Q-12 -56 0 -86Q12 -56 52 -40ZM-32 48h64l-32 22Z", DARK)
        stroke("M-12 -42l3 90M12 -42l-3 90", DARK, 3)


def weight(x, y):
    line(x, -40, x, y, "#4c5838", 7, stroke_dasharray="10 12")
    rect(x - 24, y, 48, 150, across("#283c30", "#7c6c38", "#283c30"), rx=12)


def shelf():
    """Clocks and bottles in silhouette along the bottom."""
    for x in (330, 520, 575, 1780, 1835, 2290):
        tall = uniform(70, 130)
        rect(x - 22, 1530 - tall, 44, tall, choice(["#14504c", "#3c4c30"]), rx=14)
        rect(x - 8, 1502 - tall, 16, 34, "#14403c")
    for x, scale, hands in [(810, 0.7, "M-22 -132L0 -110L30 -136"), (2050, 1.25, "M0 -150V-110L26 -96")]:
        with placed(x, 1530, scale):
            path("M-150 0v-26C-70 -30 -100 -190 0 -190S70 -30 150 -26V0Z", DARK)
            circle(0, -110, 54, "#3c5c4c", stroke="#6c6034", stroke_width=8)
            stroke(hands, DARK, 6)
    rect(-40, 1528, WIDTH + 80, 120, linear("#0c3030", DARK))
    line(-40, 1530, WIDTH + 40, 1530, across_room("#6c6034", "#14403c"), 5)


def across_room(edge, middle):
    return linear(edge, middle, edge, end=(WIDTH, 0), absolute=True)


def main():
    seed(4)
    loft()
    with blur(4):
        tones = (BRASS, "#3c482c", "#0e2c2c")
        gear_train(70, 1180, 27, [(-82, 13), (-128, 17)], linear(*tones, start=(0.9, 0), end=(0.2, 1)), "#505430")
        gear_train(2400, 170, 25, [(104, 12), (58, 18)], linear(*tones, start=(0, 0.7), end=(1, 0.2)), "#505430")
        weight(120, 70)
        weight(1910, 230)
        lantern(350, 420)
        lantern(2030, 930)
        shelf()
    for _ in range(60):  # dust, out of focus
        x = uniform(0, WIDTH)
        glow(x, uniform(0, HEIGHT), uniform(8, 22), LAMPLIGHT, 0.45 * abs(x - 1200) / 1200)
    finish()


if __name__ == "__main__":
    main()
