"""Things that people have made. All are impressions: none copies a real object."""

import math
from dataclasses import dataclass

from canvas import (
    BARK,
    Box,
    CREAM,
    Canvas,
    DEEP,
    GOLD,
    HEIGHT,
    INK,
    OAK,
    Point,
    RUST,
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


@dataclass(frozen=True)
class View:
    """Looks down at a table top. u runs along the object, v away from the eye and h upwards."""

    x: float
    y: float
    scale: float
    turn: float = 0
    tilt: float = 0.5

    def depth(self, u: float, v: float) -> float:
        return u * math.sin(self.turn) + v * math.cos(self.turn)

    def size(self, u: float, v: float) -> float:
        return self.scale / (1 + self.depth(u, v) * 0.022)

    def __call__(self, u: float, v: float, h: float = 0) -> Point:
        size, right = self.size(u, v), u * math.cos(self.turn) - v * math.sin(self.turn)
        return (
            self.x + right * size,
            self.y - (self.depth(u, v) * math.sin(self.tilt) + h * math.cos(self.tilt)) * size,
        )


def grain(c: Canvas, area: Box, count: int, alpha: float = 0.2, rise: float = 0) -> None:
    c.hatch(area, count, (260, rise * 260, 1.3), BARK, alpha)
    c.hatch(area, count // 2, (200, rise * 200, 1.1), CREAM, alpha * 0.6)


def table(c: Canvas, top: float, far: str, near: str) -> None:
    with c.inside(box(0, top, WIDTH, HEIGHT), c.down(far, near)):
        grain(c, (-100, top, WIDTH, HEIGHT), 260, 0.25)
        for share in (0.2, 0.48, 0.84):
            y = top + (HEIGHT - top) * share
            c.stroke(f"M0 {y:.0f}H{WIDTH}", INK, 1.5 + share * 2, 0.45)
            c.stroke(f"M0 {y + 3:.0f}H{WIDTH}", CREAM, 1, 0.16)
            x = c.between(60, 1140)
            c.stroke("".join(oval(x, y - 20, r * 5, r) for r in (2, 5, 8, 12)), BARK, 1.1, 0.35)
    c.stroke(f"M0 {top}H{WIDTH}", SAND, 2, 0.35)


def vignette(c: Canvas, alpha: float) -> None:
    c.fill(
        box(-260, -190, WIDTH + 260, HEIGHT + 190),
        c.outwards(f"{INK}/0", f"{INK}/0", f"{INK}/{alpha / 4}", f"{INK}/{alpha}"),
    )


def slab(c: Canvas, view: View, outline: list[Point], thickness: float, wood: str) -> None:
    for spread in (0.15, 0.4, 0.7):
        c.fill(
            polygon(view(u + spread * 0.6, v - spread, -thickness) for u, v in outline), INK, 0.17
        )
    for i in range(9):
        shade = mix(mix(wood, BARK, 0.7), INK, 0.4 - i * 0.05)
        c.fill(polygon(view(u, v, -thickness * (1 - i / 9)) for u, v in outline), shade)
    top, reach = polygon(view(u, v) for u, v in outline), max(u for u, _ in outline)
    with c.inside(top, c.across(mix(wood, CREAM, 0.35), wood, mix(wood, BARK, 0.2))):
        cuts = ""
        for _ in range(70):
            u, v = c.between(-reach - 2, reach), c.between(-2.2, 2.2)
            a, b = view(u, v), view(u + c.between(2, 6), v)
            cuts += gouge(*a, b[0] - a[0], b[1] - a[1], view.scale / 36, c.between(-2, 2))
        c.fill(cuts, BARK, 0.22)
    c.stroke(top, CREAM, view.scale / 26, 0.55)


def boat_outline(pegs: int) -> list[Point]:
    stern, length = -pegs / 2 - 1, pegs + 3.2
    side = [
        (stern + length * t, (1.75 + 0.3 * math.sin(t * 3)) * (1 - max(0, (t - 0.7) / 0.3) ** 2.3))
        for t in (i / 30 for i in range(31))
    ]
    return side + [(u, -v) for u, v in reversed(side)]


def peg(c: Canvas, view: View, u: float, v: float, dark: bool) -> None:
    light, shade = (
        (mix(RUST, BARK, 0.35), mix(BARK, INK, 0.45)) if dark else (CREAM, mix(SAND, OAK, 0.55))
    )
    with c.at(*view(u, v), view.size(u, v) / 40, flip=False):
        c.fill("M-4 0 12 15l15-2L5-2Z", INK, 0.22)
        shape = (
            "M-4 1V-10L-9-19V-38L0-45 9-38V-19L4-10V1Q0 3-4 1"
            if dark
            else "M-4 1V-10L-9-19V-37Q0-49 9-37V-19L4-10V1Q0 3-4 1"
        )
        c.fill(shape, light)
        c.fill("M1 2 3-19V-42L9-37.5V-19L4-10V1Z", shade)
        c.stroke("M-8-25H8M-8-30H8" if dark else "M-3-22V-35", SAND if dark else OAK, 1.3, 0.8)
        c.stroke(shape, BARK, 0.8, 0.6)


def board(c: Canvas, view: View, pegs: int, wood: str = OAK) -> None:
    """A board a few turns into a game."""
    slab(c, view, boat_outline(pegs), 0.75, wood)
    for row, count in ((1, pegs), (0, pegs + 1), (-1, pegs)):
        for i in sorted(range(count), key=lambda hole: -view.depth(hole, 0)):
            u, v = i - pegs / 2, row * (1.15 if i < pegs - 2 else 1.15 - (i - pegs + 3) * 0.1)
            (x, y), size = view(u, v), view.size(u, v) * 0.19
            c.fill(oval(x, y + size * 0.2, size * 1.15, size * 0.65), CREAM, 0.5)
            c.fill(oval(x, y, size, size * 0.56), mix(BARK, INK, 0.5))
            if (row and i > 1) or (row == 0 and i in (1, 3, 6, 8)):
                peg(c, view, u, v, row == 1 or (row == 0 and i in (1, 6)))


MARKS: dict[str, list[list[Point]]] = {
    "A": [[(-0.36, -0.33), (0, 0.35), (0.36, -0.33)], [(-0.22, -0.1), (0.22, -0.1)]],
    "X": [[(-0.33, -0.32), (0.33, 0.32)], [(-0.33, 0.32), (0.33, -0.32)]],
    **{
        str(n): [[((i - (n - 1) / 2) * 0.32, edge) for edge in (-0.32, 0.32)] for i in range(n)]
        for n in (0, 2, 3, 4)
    },
}


def die(c: Canvas, view: View, top: str, front: str, wood: str = SAND) -> None:
    """A long die with pointed ends; the view must be turned a little to the left."""
    half, tips = 1.1, (view(-1.85, 0, 0.5), view(1.85, 0, 0.5))
    for spread in (0.05, 0.2, 0.38, 0.6):
        c.fill(
            polygon(
                view(u + spread, v - spread * 0.8)
                for u, v in (
                    (-1.7, 0),
                    (-half, -0.5),
                    (half, -0.5),
                    (1.8, 0),
                    (half, 0.7),
                    (-half, 0.7),
                )
            ),
            INK,
            0.16,
        )
    faces = [
        ([view(end * half, 0.5, 1), tip, view(end * half, -0.5, 1)], 0.05 + end * 0.25)
        for end, tip in zip((-1, 1), tips)
    ]
    faces += [
        ([view(end * half, -0.5, 0), tip, view(end * half, -0.5, 1)], 0.42 + end * 0.2)
        for end, tip in zip((-1, 1), tips)
    ]
    faces += [
        ([view(-half, 0.5, 1), view(half, 0.5, 1), view(half, -0.5, 1), view(-half, -0.5, 1)], -0.5)
    ]
    faces += [
        ([view(-half, -0.5, 1), view(half, -0.5, 1), view(half, -0.5), view(-half, -0.5)], 0.33)
    ]
    for corners, shade in faces:
        colour = mix(wood, mix(BARK, RUST, 0.25), shade) if shade > 0 else mix(wood, CREAM, -shade)
        with c.inside(polygon(corners), c.across(colour, mix(colour, OAK, 0.3))):
            if view.scale > 60:
                grain(
                    c,
                    (
                        view.x - view.scale * 2.4,
                        view.y - view.scale * 1.8,
                        view.x + view.scale * 1.6,
                        view.y + view.scale,
                    ),
                    90,
                    0.14,
                    -math.tan(view.turn) * math.sin(view.tilt),
                )
        c.stroke(polygon(corners), CREAM, view.scale / 55, 0.45)
    cuts = [[view(u, v, 1) for u, v in mark] for mark in MARKS[top]] + [
        [view(u, -0.5, v + 0.5) for u, v in mark] for mark in MARKS[front]
    ]
    for shift, colour, alpha in ((view.scale / 50, CREAM, 0.7), (0, BARK, 1)):
        c.stroke(
            "".join(line((x + shift, y + shift) for x, y in cut) for cut in cuts),
            colour,
            view.scale / 15,
            alpha,
        )


def hull(c: Canvas, wood: str) -> None:
    """A clinker-built hull, 400 long, with its keel at 0."""
    with c.inside(
        "M-200-92Q0-22 205-104Q196-8 130 0H-135Q-192-10-200-92", c.down(wood, mix(wood, INK, 0.65))
    ):
        for i in range(1, 7):
            strake = f"M-205 {-92 + i * 15}Q0 {-22 + i * 5} 210 {-104 + i * 16}"
            c.stroke(strake, INK, 2.4, 0.5)
            with c.at(0, 2):
                c.stroke(strake, SAND, 1, 0.35)
    c.stroke("M-200-92Q0-22 205-104", mix(wood, CREAM, 0.5), 5)
    c.stroke("M-202-108Q-196-12-135 0H130Q200-8 208-124", mix(wood, INK, 0.5), 7)


def sailing_boat(c: Canvas, x: float, y: float, scale: float, sail: str) -> None:
    with c.at(x, y, scale):
        c.glow(0, 20, 280, 40, INK, 0.5)
        c.stroke("M20-50V-440M20-120-150-400M20-430 205-110", INK, 6)
        c.fill(
            "M14-380-150-400Q-140-240-185-125Q-70-100 14-115Z", c.across(mix(sail, INK, 0.3), sail)
        )
        c.fill("M30-400Q150-270 196-125Q110-105 40-120Q60-250 30-400", mix(sail, CREAM, 0.35))
        hull(c, BARK)


def house(c: Canvas, x: float, y: float, scale: float, wall: str, roof: str) -> None:
    with c.at(x, y, scale):
        c.fill("M-70 0H75L120 9H-50Z", INK, 0.22)
        c.fill("M-70 0V-30L-50-60-30-30V0Z", mix(wall, CREAM, 0.25))
        c.fill(box(-30, -31, 75, 0), mix(wall, DEEP, 0.28))
        c.fill(box(2, -72, 11, -55), mix(wall, INK, 0.3))
        with c.inside("M-52-62H58L81-27H-30Z", roof):
            c.hatch((-50, -66, 80, -34), 46, (8, 13, 0.7), INK, 0.3)
        c.stroke("M-74-26-51-62-30-28", mix(roof, INK, 0.4), 2.5)
        c.fill("".join(box(left, -21, left + 10, -10) for left in (-55, -16, 30, 54)), GOLD)
        c.fill(box(6, -22, 17, 0), BARK)


def writing(c: Canvas, area: Box, rows: int, sag: float = 0) -> None:
    """Lines that suggest print without being any."""
    for i in range(rows):
        y = area[1] + (area[3] - area[1]) * i / (rows - 1)
        end = area[2] - (c.between(20, 70) if i % 5 == 4 else 0)
        words = " ".join(f"{c.between(5, 24):.0f} 6" for _ in range(6))
        c.stroke(
            f"M{pair(area[0], y)}Q{pair((area[0] + end) / 2, y - sag)} {pair(end, y)}",
            BARK,
            2,
            0.55,
            words,
        )


def open_book(c: Canvas, x: float, y: float, scale: float, turn: float = 0) -> None:
    with c.at(x, y, scale, turn):
        c.glow(20, 10, 330, 60, INK, 0.8)
        c.fill("M-222-170H222L262 18H22Q0 30-22 18H-262Z", mix(RUST, INK, 0.4))
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                for leaf in range(5, -1, -1):
                    page = f"M0-176Q80-214 {202 + leaf * 2} {-186 + leaf * 3}L{236 + leaf * 3} {-10 + leaf * 4}Q90 {-42 + leaf * 9} 0 {4 + leaf}Z"
                    c.fill(
                        page,
                        mix(SAND, OAK, leaf % 2 * 0.5)
                        if leaf
                        else c.across(
                            mix(SAND, OAK, 0.5), CREAM, CREAM, CREAM, mix(CREAM, SAND, 0.6)
                        ),
                    )
        writing(c, (26, -166, 190, -42), 12, 20)
        writing(c, (-190, -166, -26, -42), 12, 20)
        c.stroke("M0-176V4", BARK, 2, 0.5)
        c.fill("M-2-176Q12-60 8 10L22 58 28 46 40 52 20 6Q18-70 4-177Z", RUST)


def lamp(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale):
        c.glow(0, -200, 520, 430, GOLD, 0.55)
        c.glow(8, 2, 100, 20, INK, 0.8)
        brass = c.across(INK, BARK, GOLD, CREAM, GOLD, BARK, mix(BARK, INK, 0.4), BARK, INK)
        c.fill(
            "M-56 0Q-54-16-24-22Q-6-28-9-52Q-22-62-9-72V-82Q-58-90-56-118T-20-148V-166H20V-148Q54-146 56-118T9-82V-72Q22-62 9-52Q6-28 24-22Q54-16 56 0Q0 14-56 0",
            brass,
        )
        c.stroke("M-55-116Q0-102 55-116M-20-150H20M-20-158H34", BARK, 2, 0.6)
        glass = "M-19-166Q-50-200-26-240T-15-330H15Q10-268 26-240T19-166Z"
        c.fill(glass, c.down(f"{CREAM}/.1", f"{CREAM}/.35", f"{GOLD}/.6"))
        c.stroke(glass, CREAM, 1.5, 0.6)
        c.glow(0, -200, 90, 100, CREAM, 0.9)
        c.fill("M0-168Q-22-190 0-236Q22-190 0-168", c.down(CREAM, CREAM, GOLD))


def shaving(c: Canvas, x: float, y: float, size: float) -> None:
    with c.at(x, y, size, c.between(-25, 25), flip=c.between(0, 1) > 0.5):
        c.glow(6, 14, 44, 10, INK, 0.5)
        spiral = [
            (math.cos(t / 3) * (3 + t * 0.42), math.sin(t / 3) * (3 + t * 0.42)) for t in range(25)
        ] + [(-18, 16), (-44, 9)]
        for step in range(6, -1, -1):
            c.stroke(
                curve([(u + step * 1.7, v - step * 1.1) for u, v in spiral]),
                mix(SAND, OAK, step / 7) if step else CREAM,
                2.4 if step else 1.4,
            )
