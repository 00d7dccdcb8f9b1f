"""Shared SVG helpers. Shapes paint in call order; `finish` prints the picture."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from math import cos, radians, sin
from operator import itemgetter
from random import random, uniform

Point = tuple[float, float]
Stop = str | tuple[str, float]

WIDTH, HEIGHT = 2400, 1600
MARGIN = 40
_definitions: list[str] = []
_shapes: list[str] = []


# Numbers and colours

def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def polar(radius: float, degrees: float, centre: Sequence[float] = (0, 0)) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))


def steps(start: float, stop: float, step: float) -> Iterator[float]:
    """Like `range`, for floats."""
    while start < stop:
        yield start
        start += step


def mix(a: str, b: str, t: float) -> str:
    """Blends two #rrggbb colours."""
    t = min(1, max(0, t))
    channels = (lerp(int(a[i:i + 2], 16), int(b[i:i + 2], 16), t) for i in (1, 3, 5))
    return "#" + "".join(f"{round(value):02x}" for value in channels)


def ramp(colours: Sequence[str], t: float) -> str:
    """The colour at `t` (0 to 1) along evenly spaced colours."""
    position = min(0.9999, max(0, t)) * (len(colours) - 1)
    return mix(colours[int(position)], colours[int(position) + 1], position % 1)


def lit(colour: str, amount: float) -> str:
    """Highlights lean warm."""
    return mix(colour, "#fff3c8", amount)


def shaded(colour: str, amount: float) -> str:
    """Shadows lean violet."""
    return mix(colour, "#22143f", amount)


# Elements

def _tag(name: str, attributes: Mapping[str, object], end: str = "/>") -> str:
    text = ""
    for key, value in attributes.items():
        value = round(value, 3) if isinstance(value, float) else value
        text += f' {key.replace("_", "-")}="{value}"'
    return f"<{name}{text}{end}"


def element(name: str, **attributes: object) -> None:
    _shapes.append(_tag(name, attributes))


def rect(x: float, y: float, width: float, height: float, fill: str, **style: object) -> None:
    element("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: object) -> None:
    element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, angle: float = 0, **style: object) -> None:
    if angle:
        style["transform"] = f"rotate({angle:.1f} {x:.1f} {y:.1f})"
    element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **style)


def straight(points: Iterable[Sequence[float]]) -> str:
    """Path data joining the points with straight lines."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def smooth(points: Sequence[Sequence[float]], closed: bool = False) -> str:
    """Path data for a Catmull-Rom curve through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    data = straight(points[:1])
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        data += (f"C{b[0] + (c[0] - a[0]) / 6:.1f} {b[1] + (c[1] - a[1]) / 6:.1f} "
                 f"{c[0] - (d[0] - b[0]) / 6:.1f} {c[1] - (d[1] - b[1]) / 6:.1f} {c[0]:.1f} {c[1]:.1f}")
    return data + "Z" * closed


def blob(x: float, y: float, rx: float, ry: float, roughness: float = 0.15, corners: int = 10) -> str:
    """Path data for an irregular ellipse."""
    rim = (polar(1 + uniform(-roughness, roughness), 360 * i / corners) for i in range(corners))
    return smooth([(x + rx * u, y + ry * v) for u, v in rim], closed=True)


def path(data: str, fill: str, **style: object) -> None:
    element("path", d=data, fill=fill, **style)


def polygon(points: Iterable[Sequence[float]], fill: str, **style: object) -> None:
    path(straight(points) + "Z", fill, **style)


def stroke(data: str, colour: str, width: float, **style: object) -> None:
    path(data, "none", stroke=colour, stroke_width=width, **style)


def line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float, **style: object) -> None:
    stroke(straight([(x1, y1), (x2, y2)]), colour, width, **style)


def sliver(x: float, y: float, half_length: float, thickness: float, fill: str, **style: object) -> None:
    """A level lens shape, for ripples and wisps."""
    path(f"M{x - half_length:.1f} {y:.1f}q{half_length:.1f} {-thickness:.1f} {2 * half_length:.1f} 0"
         f"q{-half_length * 1.2:.1f} {thickness:.1f} {-2 * half_length:.1f} 0", fill, **style)


@contextmanager
def group(**style: object) -> Iterator[None]:
    _shapes.append(_tag("g", style, ">"))
    yield
    _shapes.append("</g>")


def placed(x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False,
           **style: object) -> AbstractContextManager[None]:
    """A group with its own origin, size and direction."""
    across = -scale if flip else scale
    return group(transform=f"translate({x:.1f} {y:.1f}) rotate({angle:.1f}) scale({across:.3f} {scale:.3f})", **style)


# Paints, clips and filters; each returns a url() to use as an attribute

def define(name: str, content: str, **attributes: object) -> str:
    key = f"d{len(_definitions)}"
    _definitions.append(_tag(name, {"id": key, **attributes}, f">{content}</{name}>"))
    return f"url(#{key})"


def _stops(colours: Iterable[Stop]) -> str:
    """Evenly spaced stops, each a colour or a (colour, opacity) pair."""
    pairs = [(stop, 1) if isinstance(stop, str) else stop for stop in colours]
    return "".join(_tag("stop", {"offset": i / (len(pairs) - 1), "stop_color": colour, "stop_opacity": opacity})
                   for i, (colour, opacity) in enumerate(pairs))


def linear(*colours: Stop, start: Sequence[float] = (0, 0), end: Sequence[float] = (0, 1),
           absolute: bool = False) -> str:
    return define("linearGradient", _stops(colours), x1=start[0], y1=start[1], x2=end[0], y2=end[1],
                  gradientUnits="userSpaceOnUse" if absolute else "objectBoundingBox")


def across(*colours: Stop) -> str:
    return linear(*colours, end=(1, 0))


def radial(*colours: Stop, centre: Sequence[float] = (0.5, 0.5), radius: float = 0.5) -> str:
    return define("radialGradient", _stops(colours), cx=centre[0], cy=centre[1], r=radius)


def clipped(data: str) -> AbstractContextManager[None]:
    """A group that paints only inside the path."""
    return group(clip_path=define("clipPath", f'<path d="{data}"/>'))


def effect(primitives: str) -> str:
    return define("filter", primitives, filterUnits="userSpaceOnUse", x=-80, y=-80,
                  width=WIDTH + 160, height=HEIGHT + 160, color_interpolation_filters="sRGB")


def wobble(frequency: float | str, strength: float, octaves: int = 2, softness: float = 0.9) -> str:
    """A filter that pushes pixels about with noise."""
    return effect(f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}"/>'
                  '<feColorMatrix values="1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 0 1"/>'
                  f'<feDisplacementMap in="SourceGraphic" scale="{strength}" '
                  'xChannelSelector="R" yChannelSelector="G"/>'
                  f'<feGaussianBlur stdDeviation="{softness}"/>')


# Things that several pictures show

def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> None:
    falloff = [(colour, opacity * share) for share in (1, 0.55, 0.25, 0.08, 0)]
    ellipse(x, y, radius, radius * squash, radial(*falloff))


def rays(x: float, y: float, length: float, angles: Iterable[float], colour: str, opacity: float) -> None:
    """Beams that fade with distance from their source."""
    fade = define("radialGradient", _stops([(colour, opacity / 2), (colour, opacity / 4), (colour, 0)]),
                  cx=x, cy=y, r=length, gradientUnits="userSpaceOnUse")
    for angle in angles:
        spread = uniform(1, 3.2)
        for share in (1.3, 1.1, 0.9, 0.7, 0.5, 0.3):
            polygon([(x, y), polar(length, angle - spread * share, (x, y)),
                     polar(length, angle + spread * share, (x, y))], fade)


def cloud(x: float, y: float, half_width: float, height: float, rim: str, body: str, base: str,
          light: Sequence[float] = (5, -7)) -> None:
    """Billows heaped on a level base, each one bright on the `light` side."""
    billows = []
    for _ in range(int(half_width / 2.6)):
        along, rise = uniform(-1, 1), random()
        room = height * (1 - abs(along)) ** 0.9 * (0.85 + 0.2 * sin(along * 9 + x)) + 6
        radius = room * uniform(0.13, 0.3) + 4
        billows.append((x + along * half_width, y - radius * 0.5 - rise * (room - radius),
                        radius * 1.2 + 26 * abs(along) + 22 * (1 - rise) ** 3, radius))
    billows.sort(key=itemgetter(1))
    for bx, by, rx, ry in billows:
        ellipse(bx + light[0] * 0.6, by + light[1] * 0.6, rx, ry, rim)
    for bx, by, rx, ry in billows:
        ellipse(bx, by, rx, ry, body)
    for bx, by, rx, ry in billows:
        shadow = 0.9 - (y - by) / height * 0.85 - (bx - x) / half_width * light[0] * 0.03
        tones = [ramp([rim, body, base], shadow + shift) for shift in (-0.36, -0.05, 0.14)]
        ellipse(bx, by, rx, ry, radial(*tones, centre=(0.5 + light[0] * 0.035, 0.08), radius=0.8))
    for _ in range(7):
        sliver(x + uniform(-0.9, 0.9) * half_width, y + uniform(0.1, 0.3) * height,
               half_width * uniform(0.25, 0.55), uniform(6, 15), mix(rim, body, uniform(0, 0.7)), opacity=0.85)


def foliage(x: float, y: float, rx: float, ry: float, colours: Sequence[str], dab: float, light: float = 1) -> None:
    """A leafy mass of dabs, running dark to bright through `colours` towards the light."""
    path(blob(x, y, rx * 0.92, ry * 0.92), colours[0])
    dabs = []
    for _ in range(int(2.4 * rx * ry / dab ** 2)):
        u, v = polar(random() ** 0.5, uniform(0, 360))
        dabs.append((0.45 + 0.28 * u * light - 0.36 * v + uniform(-0.22, 0.22), u, v))
    for brightness, u, v in sorted(dabs):
        ellipse(x + u * rx, y + v * ry, dab * uniform(0.8, 1.3), dab * 0.7, ramp(colours, brightness), uniform(-60, 60))


def bird(x: float, y: float, scale: float, colour: str, tips: str | None = None) -> None:
    """A bird in flight, caught at a random point of its wingbeat."""
    lift = uniform(-22, 6)
    with placed(x, y, scale, uniform(-22, 22), flip=random() < 0.5):
        for side in (-1, 1):
            path(f"M0 -2Q{10 * side} -22 {24 * side} -21L{54 * side} {lift - 6:.0f}"
                 f"Q{36 * side} -10 {24 * side} -10Q{15 * side} -6 {7 * side} 6Z",
                 colour if side > 0 else shaded(colour, 0.16))
            if tips:
                polygon([(54 * side, lift - 6), (41 * side, lift * 0.57 - 12.6), (39 * side, lift * 0.25 - 8.5)], tips)
        path("M-19 9L-6 0Q4 -5 11 -4Q17 -4 16 1Q8 10 -6 9L-15 14Z", colour)
        if tips:
            polygon([(15, -2), (23, 1), (15, 2)], "#f59a23")


def finish() -> None:
    """Prints the picture with a margin, where filters fray; `render` trims it off."""
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH + 2 * MARGIN}" height="{HEIGHT + 2 * MARGIN}" '
          f'viewBox="{-MARGIN} {-MARGIN} {WIDTH + 2 * MARGIN} {HEIGHT + 2 * MARGIN}" '
          'stroke-linecap="round" stroke-linejoin="round">')
    print("<defs>", *_definitions, "</defs>", *_shapes, "</svg>", sep="\n")
