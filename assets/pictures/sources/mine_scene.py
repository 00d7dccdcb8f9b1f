"""Behind the board: a timbered tunnel by lantern light."""

from random import choice, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, blob, circle, effect, finish, glow, group, line, linear, mix, path, placed, polar, polygon,
    radial, rect, straight, stroke,
)

FAR_END = (1200, 900)
DARK, AMBER = "#1c1008", "#b87424"


def blurred(amount):
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def receded(scale):
    """A group drawn around the tunnel's far end, smaller with distance."""
    return placed(*FAR_END, scale)


def rock_ring(colour):
    """The rock around one cross-section of the tunnel."""
    corners = (polar(uniform(0.94, 1.06), angle) for angle in range(0, 360, 9))
    opening = [(u * 1180, min(640, v * 960)) for u, v in corners]
    path("M-4000 -4000H4000V4000H-4000Z" + straight(opening) + "Z", colour, fill_rule="evenodd")
    for x, y in opening:
        if y < 640:
            facet = [polar(uniform(60, 130), angle, (x * 1.08, y * 1.08)) for angle in range(10, 360, 65)]
            polygon(facet, mix(colour, choice([AMBER, DARK]), uniform(0.04, 0.16)))


def timbering(colour):
    stroke("M-1020 660L-950 -740M1020 660L950 -740M-1080 -750H1080", colour, 84, stroke_linecap="butt")
    stroke("M-965 -480L-720 -740M965 -480L720 -740", colour, 52)
    stroke("M-980 650L-922 -460M980 650L922 -460M-680 -710H680", mix(colour, AMBER, 0.25), 10)


def tunnel():
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#4c2e16")
    glow(*FAR_END, 520, "#70461c", 0.8)
    for scale, colour in [(0.28, "#56351a"), (0.4, "#513117"), (0.55, "#4a2c15"), (0.74, "#402612")]:
        with receded(scale):
            rock_ring(colour)
            timbering(mix(colour, DARK, scale * 0.3))


def track():
    with receded(1):
        for scale in (0.42, 0.48, 0.55, 0.63, 0.72, 0.83, 0.95, 1.08):
            line(-400 * scale, 640 * scale, 400 * scale, 640 * scale, DARK, 30 * scale ** 2, opacity=scale * 0.55)
        for side in (-1, 1):
            polygon([(side * 116, 250), (side * 120, 250), (side * 365, 740), (side * 330, 740)],
                    linear(("#80501e", 0), ("#80501e", 0.9)))


def lantern(x, top, y):
    glow(x, y, 520, AMBER, 0.5)
    line(x, top, x, y - 50, DARK, 7)
    path(f"M{x - 34} {y - 40}h68l-8 88h-52Z", radial("#b48438", "#94581c"), stroke=DARK, stroke_width=8)
    path(f"M{x - 50} {y - 38}l50 -40l50 40ZM{x - 36} {y + 46}h72v14h-72Z", DARK)


def crystals(x, y, size, colour, tilt=0):
    glow(x, y - size * 0.4, size * 1.4, colour, 0.45)
    for lean in (0, -20, 24, -44, 50):
        length = size * (1 - abs(lean) / 110) * uniform(0.85, 1.05)
        half = length * 0.19
        with placed(x + lean * size / 260, y, 1, lean + tilt):
            for side, tone in [(-1, colour), (1, mix(colour, DARK, 0.5))]:
                polygon([(0, 20), (side * half * 0.9, 20), (side * half, half * 1.2 - length), (0, -length)],
                        linear(tone, mix(tone, DARK, 0.7)))


def cart(x, y):
    for _ in range(26):
        u = uniform(-1, 1)
        lump = (x + u * 130, y - 215 - uniform(0, 60) * (1 - abs(u)))
        polygon([polar(30, angle + u * 90, lump) for angle in range(0, 360, 72)], mix(DARK, AMBER, uniform(0.25, 0.7)))
    path(f"M{x - 175} {y - 210}h350l-34 170h-282Z", across("#5c3816", "#2c1a0c"))
    stroke(f"M{x - 180} {y - 208}h360M{x - 85} {y - 200}l10 155M{x + 85} {y - 200}l-10 155", "#503016", 16)
    for side in (-1, 1):
        circle(x + side * 90, y - 36, 38, DARK, stroke="#503016", stroke_width=10)


def main():
    seed(4)
    with blurred(10):
        tunnel()
    with blurred(4.5):
        with receded(1):
            rock_ring("#2c1a0d")
            timbering("#24140a")
        track()
        lantern(350, 290, 520)
        lantern(2060, 280, 640)
        cart(2060, 1560)
        crystals(190, 1560, 420, "#a8701e", 10)
        crystals(470, 1590, 200, "#846c28")
        crystals(2400, 1180, 190, "#9c6420", -60)
        crystals(0, 900, 170, "#9c7424", 65)
        for x in range(-20, 2460, 90):
            path(blob(x, 1620, 80, uniform(20, 44) + abs(x - 1200) / 30, 0.25, 7), DARK)
        for _ in range(30):  # dust in the lamplight
            glow(choice([350, 2060]) + uniform(-230, 230), uniform(400, 1150), uniform(8, 17), "#b88c40", 0.6)
    finish()


if __name__ == "__main__":
    main()
