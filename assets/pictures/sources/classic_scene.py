"""Behind the Classic board: a castle's armoury hall by torchlight."""

from contextlib import AbstractContextManager
from random import choice, seed, uniform

from drawing import (
    HEIGHT, WIDTH, across, circle, clipped, effect, ellipse, finish, glow, group, line, linear, mix, path, placed,
    polygon, radial, rect, stroke,
)

FAR_END = (1200, 960)
FLOOR = 520  # below the far end, at the nearest arch
DARK, SLATE, STEEL = "#0c1322", "#3a4f70", "#62748e"
AMBER, BRASS, WOOD, CRIMSON = "#c87c2c", "#94743a", "#43301f", "#62263a"


def blurred(amount: float) -> AbstractContextManager[None]:
    return group(filter=effect(f'<feGaussianBlur stdDeviation="{amount}"/>'))


def pointed(half: float) -> str:
    """Path data for a pointed arch that stands on the floor."""
    return (f"M{-half} {FLOOR}V-220C{-half} {-half * 0.8} {-half * 0.45} {-half - 70} 0 {-half - 170}"
            f"C{half * 0.45} {-half - 70} {half} {-half * 0.8} {half} -220V{FLOOR}")


def arcade(colour: str, contrast: float) -> None:
    """One wall across the hall, with its arch and pillars."""
    wall = f"M-4000 {FLOOR}H-760L{pointed(760)[1:]}H4000V-4000H-4000Z"
    path(wall, colour)
    with clipped(wall):
        for row, y in enumerate(range(-1400, FLOOR, 96)):
            for x in range(-1500 - row % 2 * 90, 1500, 180):
                tone = mix(colour, choice([SLATE, SLATE, DARK]), uniform(0.05, 0.3) * contrast)
                rect(x, y, 171, 87, tone, rx=8)
    stroke(pointed(790), mix(colour, DARK, 0.4 * contrast), 96, stroke_linecap="butt")
    stroke(pointed(780), mix(colour, STEEL, 0.2 * contrast), 56, stroke_linecap="butt")
    stroke(pointed(752), mix(colour, STEEL, 0.36 * contrast), 10, stroke_linecap="butt")
    for x in (-790, 790):
        for y, height in [(-250, 46), (FLOOR - 70, 74)]:
            rect(x - 66, y, 132, height, linear(mix(colour, STEEL, 0.34 * contrast), colour), rx=10)


def hall() -> None:
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, "#324666")
    with placed(*FAR_END):
        rect(-1240, 150, 2480, 540, linear("#324666", "#26364f", "#161f33"))
        for x in range(-2400, 2401, 400):
            line(x * 0.28, 190, x, 680, DARK, 6, opacity=0.2)
        for y in (215, 265, 335, 430, 560):
            line(-1240, y, 1240, y, DARK, y / 60, opacity=0.18)
        polygon([(-70, 150), (70, 150), (330, 690), (-330, 690)], linear((CRIMSON, 0), (CRIMSON, 0.55)))
    for scale, colour in [(0.32, "#304362"), (0.46, "#2c3e5c"), (0.62, "#283854"), (0.8, "#22314b")]:
        with placed(*FAR_END, scale):
            arcade(colour, scale * 0.8)
    glow(FAR_END[0], 860, 680, "#476088", 0.45)


def banner(x: float, colour: str) -> None:
    with placed(x, 110):
        path("M-100 0H100V470L0 400L-100 470Z", DARK, opacity=0.4, transform="translate(10 16)")
        folds = (mix(colour, DARK, shade) for shade in (0.4, 0, 0.25, 0.05, 0.45))
        path("M-100 0H100V470L0 400L-100 470Z", across(*folds))
        stroke("M-80 20V432L0 376L80 432V20", BRASS, 7, opacity=0.7)
        polygon([(-54, 170), (-30, 134), (30, 134), (54, 170), (0, 246)], BRASS)
        stroke("M-54 170H54M-20 170L0 246L20 170L0 134Z", colour, 5)
        line(-128, 0, 128, 0, mix(BRASS, DARK, 0.4), 16)


def torch(x: float, y: float) -> None:
    glow(x, y - 40, 480, AMBER, 0.5)
    with placed(x, y):
        path("M-13 20H13L7 170H-7Z", DARK)
        rect(-24, 92, 48, 20, DARK, rx=6)
        glow(0, -50, 130, "#e0a048", 0.6)
        path("M0 6C-52 0 -44 -50 -24 -78Q-20 -56 -10 -54Q-18 -104 12 -136C8 -90 70 -20 0 6Z",
             radial("#e4b860", "#cc8430", "#a85420", centre=(0.5, 0.85), radius=0.8))
        path("M-40 -8H40L20 40H-20Z", DARK)


def sword(x: float, y: float, scale: float, angle: float) -> None:
    with placed(x, y, scale, angle):
        path("M-15 -110H15V170L0 210L-15 170Z", across(STEEL, mix(STEEL, DARK, 0.55)))
        line(0, -120, 0, -180, WOOD, 17)
        stroke("M-50 -104Q0 -126 50 -104", BRASS, 14)
        circle(0, -190, 14, BRASS)


def shield(x: float, y: float, scale: float, colour: str, angle: float = 0) -> None:
    with placed(x, y, scale, angle):
        path("M0 -104Q44 -80 86 -84C92 20 60 80 0 116C-60 80 -92 20 -86 -84Q-44 -80 0 -104Z",
             across(colour, mix(colour, DARK, 0.5)), stroke=mix(STEEL, DARK, 0.3), stroke_width=11)
        stroke("M0 -60V70M-46 -14H46", mix(BRASS, colour, 0.25), 16)


def rack(x: float) -> None:
    """The frame; its weapons are drawn over it."""
    ellipse(x, 1545, 250, 30, DARK, opacity=0.6)
    stroke(f"M{x - 180} 1540V1210M{x + 180} 1540V1210", mix(WOOD, DARK, 0.3), 28)
    stroke(f"M{x - 200} 1260H{x + 200}M{x - 200} 1500H{x + 200}", WOOD, 28)


def polearm(x: float, top: float, axe: bool) -> None:
    line(x, 1500, x, top, mix(WOOD, AMBER, 0.14), 13)
    with placed(x, top):
        blade = across(STEEL, mix(STEEL, DARK, 0.5))
        path("M0 -100Q30 -20 7 10H-7Q-30 -20 0 -100Z", blade)
        if axe:
            path("M0 36Q-34 36 -52 6Q-92 60 -52 118Q-34 80 0 78L44 56Z", blade)


def bow(x: float, y: float) -> None:
    with placed(x, y, 1, 5):
        line(0, -240, 0, 240, STEEL, 4)
        stroke("M6 -256C-4 -190 -84 -160 -66 0C-84 160 -4 190 6 256", mix(WOOD, AMBER, 0.3), 15)
        line(-67, -28, -67, 28, DARK, 20)


def main() -> None:
    seed(7)
    with blurred(9):
        hall()
    with blurred(4.5):
        with placed(*FAR_END, 1.04):
            arcade("#19253b", 1)
        banner(170, CRIMSON)
        banner(2230, CRIMSON)
        for x in (170, 2230):
            sword(x, 790, 0.72, 42)
            sword(x, 790, 0.72, -42)
            shield(x, 795, 0.72, "#2c4880")
        rack(210)
        for x, top, axe in [(100, 1080, True), (175, 1060, False), (280, 1070, True), (345, 1120, False)]:
            polearm(x, top, axe)
        shield(440, 1440, 1.1, CRIMSON, -10)
        rack(2190)
        for x in (2190, 2310):
            sword(x, 1330, 1, 0)
        bow(2110, 1270)
        shield(1965, 1460, 0.95, "#2c4880", 10)
        for x in (380, 2020):
            torch(x, 880)
            glow(x, 1540, 380, AMBER, 0.16, 0.25)
            for _ in range(10):  # embers
                glow(x + uniform(-90, 90), uniform(480, 760), uniform(7, 14), "#d09848", 0.6)
    rect(-40, -40, WIDTH + 80, HEIGHT + 80, radial((DARK, 0), (DARK, 0), (DARK, 0.4), radius=0.75))
    finish()


if __name__ == "__main__":
    main()
