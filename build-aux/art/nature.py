"""Sky, water, land and what lives there."""

import math
from collections.abc import Sequence

from canvas import (
    Box,
    CREAM,
    Canvas,
    DEEP,
    FOAM,
    GOLD,
    HEIGHT,
    INK,
    NIGHT,
    OAK,
    Point,
    SAND,
    WIDTH,
    box,
    curve,
    gouge,
    line,
    mix,
    oval,
    pair,
    polygon,
)


def sky(c: Canvas, horizon: float, *colours: str) -> None:
    c.fill(box(0, 0, WIDTH, horizon + 2), c.down(*colours))
    c.hatch((0, 0, WIDTH, horizon), 170, (150, 0, 1), CREAM, 0.07)


def sun(c: Canvas, x: float, y: float, radius: float, halo: str = GOLD) -> None:
    c.glow(x, y, radius * 10, radius * 6, halo, 0.7)
    for ring in (2.6, 1.9, 1.4):
        c.fill(oval(x, y, radius * ring, radius * ring), CREAM, 0.11)
    c.fill(oval(x, y, radius, radius), CREAM)


def stars(c: Canvas, area: Box, count: int) -> None:
    c.speckle(area, count, 1.4, CREAM, 0.55)
    c.speckle(area, count // 5, 2.5, CREAM, 0.85)


def cloud(c: Canvas, x: float, y: float, width: float, height: float, top: str, base: str) -> None:
    for layer in range(3):
        reach, rise = width * (1 - layer * 0.16) / 2, height * (1 - layer * 0.3)
        middle, puffs = x + c.between(-0.14, 0.14) * width, ""
        for i in range(19):
            along = i / 9 - 1
            size = rise * (1.1 - abs(along)) ** 1.2 * c.between(0.3, 0.6) + 1.5
            puffs += oval(
                middle + along * reach,
                y - size * 0.8 + layer * 3,
                size * 1.15 + width * 0.045,
                size,
            )
        c.fill(puffs, c.down(mix(top, base, layer * 0.28), base))
    c.hatch((x - width / 2, y, x + width / 2, y + 16), 12, (width * 0.4, 0, 3), base, 0.7)


def water(c: Canvas, top: float, bottom: float, far: str, near: str, light: str = FOAM) -> None:
    c.fill(box(0, top, WIDTH, bottom), c.down(far, mix(far, near, 0.7), near))
    for band in range(7):
        start, end = (top + (bottom - top) * (edge / 7) ** 1.6 for edge in (band, band + 1))
        cut = (24 + band * 14, 0, 0.8 + band * 0.5)
        c.hatch((0, start + 2, WIDTH, end), 42, cut, light, 0.22)
        c.hatch((0, start + 2, WIDTH, end), 42, cut, NIGHT, 0.2)


def glitter(c: Canvas, x: float, top: float, bottom: float, colour: str = CREAM) -> None:
    c.glow(x, (top + bottom) / 2 - 10, 130, (bottom - top) / 2 + 10, colour, 0.3)
    cuts = ""
    for _ in range(110):
        depth = c.between(0, 1) ** 1.5
        length = c.between(10, 34) * (1 + depth * 1.4)
        off = c.between(-1, 1) * c.between(0.2, 1) * (34 + depth * 100)
        cuts += gouge(
            x + off - length / 2, top + 2 + depth * (bottom - top), length, 0, 1 + depth * 2
        )
    c.fill(cuts, colour, 0.8)


def surf(c: Canvas, y: float, slope: float, size: float, body: str) -> None:
    """A breaking wave right across the picture."""
    crest = [(x, y + slope * x + c.between(-1, 1) * size * 0.6) for x in range(-80, 1361, 80)]
    trough = [(x, level + size * 3.4) for x, level in reversed(crest)]
    c.fill(curve(crest) + "L" + curve(trough)[1:], c.down(body, f"{body}/.7", f"{body}/0"))
    foam = ""
    for (x0, y0), (x1, y1) in zip(crest, crest[1:]):
        for _ in range(12):
            along = c.between(0, 1)
            x, level = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
            swell = size * (0.7 + 0.5 * math.sin(x / 70 + y))
            foam += gouge(
                x - swell * 2,
                level + c.between(-0.2, 0.7) * swell,
                swell * c.between(2, 6),
                swell * 0.4,
                swell * 0.36,
                -swell * 0.7,
            )
    c.fill(foam, FOAM, 0.9)


def hill(points: Sequence[Point], bottom: float = HEIGHT) -> str:
    return f"{curve(points)}V{bottom}H{points[0][0]}Z"


def roughen(c: Canvas, points: Sequence[Point], depth: int = 3) -> list[Point]:
    result = list(points)
    for _ in range(depth):
        finer = [result[0]]
        for a, b in zip(result, result[1:]):
            span = math.dist(a, b) * 0.12
            finer += [
                (
                    (a[0] + b[0]) / 2 + c.between(-span, span) / 2,
                    (a[1] + b[1]) / 2 + c.between(-span, span),
                ),
                b,
            ]
        result = finer
    return result


def mountains(c: Canvas, peaks: Sequence[Point], foot: float, lit: str, shade: str) -> None:
    outline = polygon([(peaks[0][0], foot), *roughen(c, peaks), (peaks[-1][0], foot)])
    with c.inside(outline, c.down(lit, mix(lit, shade, 0.75))):
        for before, peak, after in zip(peaks, peaks[1:], peaks[2:]):
            if peak[1] < min(before[1], after[1]):
                spine = roughen(
                    c, [peak, (peak[0] - 14, (peak[1] + foot) / 2), (peak[0] + 40, foot)]
                )
                c.fill(
                    polygon([*spine, (after[0] + 70, foot), after, (after[0], peak[1] - 20)]),
                    shade,
                    0.65,
                )
        area = (peaks[0][0], min(y for _, y in peaks), peaks[-1][0], foot)
        count = int(area[2] - area[0]) // 6
        c.hatch(area, count, (-12, 22, 1.5), shade, 0.45)
        c.hatch(area, count // 2, (12, 18, 1.2), lit, 0.4)


def tuft(c: Canvas, x: float, y: float, height: float, dark: str, light: str) -> None:
    """Grass that leans away from the sea wind."""
    for colour, count in ((dark, 13), (light, 6)):
        blades = ""
        for _ in range(count):
            tall, lean = height * c.between(0.5, 1), c.between(-0.45, 0.85)
            blades += gouge(
                x + c.between(-0.14, 0.14) * height,
                y,
                tall * lean,
                -tall * (1 - abs(lean) * 0.3),
                0.6 + height / 60,
                -lean * tall * 0.3,
            )
        c.fill(blades, colour)


def stone(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    corners = [
        (
            x + math.cos(i * math.tau / 7) * size * c.between(0.95, 1.4),
            y + math.sin(i * math.tau / 7) * size * c.between(0.7, 0.95),
        )
        for i in range(7)
    ]
    start = ((corners[0][0] + corners[-1][0]) / 2, (corners[0][1] + corners[-1][1]) / 2)
    shape = curve([start, *corners, start]) + "Z"
    c.fill(oval(x + size * 0.15, y + size * 0.55, size * 1.2, size * 0.32), INK, 0.3)
    c.fill(shape, c.down(mix(colour, CREAM, 0.4), colour, mix(colour, INK, 0.55)))
    if size > 18:
        face = (x - size * 0.7, y - size * 0.5, x + size * 0.7, y + size * 0.4)
        c.speckle(face, 22, 1.8, INK, 0.25)
        c.speckle(face, 8, 3.4, SAND, 0.45)


def birds(c: Canvas, area: Box, count: int, size: float, colour: str) -> None:
    for _ in range(count):
        with c.at(
            c.between(area[0], area[2]),
            c.between(area[1], area[3]),
            size * c.between(0.5, 1),
            c.between(-20, 20),
        ):
            c.fill(
                "M0 0Q-8-12-15-10T-32-5Q-20-7-14-5T-2 5L3 6Q8-4 14-7T31-11Q20-15 13-13T0 0", colour
            )


def sheep(c: Canvas, x: float, y: float, scale: float, flip: bool = False) -> None:
    with c.at(x, y, scale, flip=flip):
        c.fill(oval(2, 0, 30, 3), INK, 0.25)
        c.stroke("M-16-14l-1 14M-10-14l2 14M11-14l-1 14M17-14l2 14", INK, 3)
        wool = "".join(
            oval(math.cos(i * 0.57) * 18, -25 + math.sin(i * 0.57) * 8, 8, 7.5) for i in range(11)
        )
        c.fill(wool + oval(0, -25, 20, 10), c.down(CREAM, SAND, mix(OAK, DEEP, 0.4)))
        c.fill("M-22-30q-9 0-13 12t-1 11q6 1 10-9l7-5ZM-27-28l-11-1 8 5Z", INK)


def palm(c: Canvas, x: float, y: float, height: float, lean: float, colour: str) -> None:
    tx, ty, girth = x + lean, y - height, height / 42
    c.fill(
        f"M{pair(x - girth, y)}Q{pair(x - girth, y - height / 2)} {pair(tx - girth / 2, ty)}h{girth:.1f}Q{pair(x + girth, y - height / 2)} {pair(x + girth * 1.3, y)}Z",
        colour,
    )
    for i in range(13):
        angle, reach = math.radians(-205 + i * 19 + c.between(-5, 5)), height * c.between(0.3, 0.38)
        leaves, steps = "", 13 if height > 150 else 6
        rib = [
            (
                tx + math.cos(angle) * reach * t,
                ty + math.sin(angle) * reach * t + reach * 0.42 * t * t,
            )
            for t in (k / steps for k in range(steps + 1))
        ]
        for k, (a, b) in enumerate(zip(rib, rib[1:])):
            heading, size = math.atan2(b[1] - a[1], b[0] - a[0]), reach * 0.2 * math.sin(
                0.5 + k / steps * 2.2
            )
            for side in (-0.75, 0.75):
                leaves += gouge(
                    *b,
                    math.cos(heading + side) * size,
                    math.sin(heading + side) * size + size * 0.2,
                    reach / 55,
                )
        c.fill(leaves, colour)
        c.stroke(line(rib), colour, height / 170)


def branch(c: Canvas, start: Point, angle: float, length: float, depth: int, colour: str) -> None:
    """A bare, crooked tree."""
    end = (start[0] + math.cos(angle) * length, start[1] + math.sin(angle) * length)
    knee = ((start[0] + end[0]) / 2 + c.between(-0.13, 0.13) * length, (start[1] + end[1]) / 2)
    c.stroke(f"M{pair(*start)}Q{pair(*knee)} {pair(*end)}", colour, 0.7 * 1.55**depth)
    if depth:
        branch(
            c,
            end,
            angle + c.between(-0.55, -0.1),
            length * c.between(0.62, 0.85),
            depth - 1,
            colour,
        )
        branch(
            c, end, angle + c.between(0.1, 0.6), length * c.between(0.62, 0.85), depth - 1, colour
        )
