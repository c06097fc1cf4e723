"""The landscapes."""

import math

from canvas import (
    AURORA,
    BARK,
    CREAM,
    Canvas,
    DEEP,
    FOAM,
    GOLD,
    HEIGHT,
    INK,
    MIST,
    MOSS,
    NIGHT,
    OAK,
    PINE,
    Point,
    ROSE,
    RUST,
    SAND,
    SEA,
    box,
    curve,
    gouge,
    line,
    mix,
    oval,
    polygon,
)
from nature import (
    birds,
    branch,
    cloud,
    glitter,
    hill,
    mountains,
    palm,
    sheep,
    sky,
    stars,
    stone,
    sun,
    surf,
    tuft,
    water,
)
from things import View, board, die, house, hull, lamp, sailing_boat, slab


def dune(c: Canvas, points: list[Point], lit: str, shade: str) -> None:
    area = (points[0][0], min(y for _, y in points), points[-1][0], HEIGHT)
    with c.inside(hill(points), c.down(lit, shade)):
        c.hatch(area, 170, (70, -7, 1.3), BARK, 0.15)
        c.hatch(area, 110, (60, -6, 1.2), CREAM, 0.3)
        c.speckle(area, 300, 1.6, BARK, 0.3)


def coast(c: Canvas) -> None:
    sky(c, 270, DEEP, SEA, MIST, SAND, GOLD)
    sun(c, 330, 218, 30)
    cloud(c, 800, 130, 520, 80, CREAM, mix(ROSE, MIST, 0.45))
    cloud(c, 110, 100, 330, 44, SAND, mix(ROSE, SEA, 0.45))
    cloud(c, 590, 212, 280, 20, CREAM, mix(ROSE, GOLD, 0.5))
    water(c, 270, 520, MIST, DEEP)
    glitter(c, 330, 270, 400)
    sailing_boat(c, 150, 318, 0.26, RUST)
    sailing_boat(c, 530, 284, 0.11, RUST)
    surf(c, 392, -0.07, 6, DEEP)
    dune(
        c,
        [(560, 370), (720, 296), (860, 226), (980, 262), (1110, 196), (1200, 214)],
        mix(SAND, ROSE, 0.35),
        mix(OAK, DEEP, 0.5),
    )
    house(c, 975, 284, 0.8, CREAM, mix(BARK, OAK, 0.3))
    for x, y in (
        (770, 284),
        (820, 260),
        (860, 250),
        (890, 258),
        (1075, 226),
        (1110, 216),
        (1150, 214),
        (1185, 218),
        (1090, 290),
        (720, 305),
    ):
        tuft(c, x, y, 24, PINE, MOSS)
    dune(
        c,
        [(0, 446), (200, 430), (480, 376), (760, 322), (1000, 322), (1200, 290)],
        mix(SAND, CREAM, 0.4),
        mix(OAK, ROSE, 0.3),
    )
    c.stroke("M0 446Q200 430 340 403T620 349", FOAM, 4, 0.8)
    with c.at(880, 368, 0.5, -3):
        c.fill("M-150 0H150L360 44H-40Z", BARK, 0.3)
        hull(c, SEA)
    board(c, View(520, 484, 45, 0.16), 12)
    die(c, View(925, 535, 30, 0.25), "X", "2")
    die(c, View(820, 572, 32, 0.08), "3", "4")
    for x, y, height in (
        (30, 620, 190),
        (110, 630, 130),
        (1090, 625, 190),
        (1170, 615, 260),
        (1140, 420, 70),
        (1060, 400, 44),
    ):
        tuft(c, x, y, height, PINE, MOSS)
    birds(c, (430, 60, 640, 190), 5, 0.7, NIGHT)


def limb(c: Canvas, spine: list[Point], girth: float, taper: float) -> None:
    """Weathered wood round a curve of four points, with its grain running along it."""

    def spot(along: float, side: float) -> Point:
        def middle(t: float) -> complex:
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            return sum((complex(*point) * weight for point, weight in zip(spine, weights)), 0j)

        heading = middle(along + 0.01) - middle(along)
        width = girth * (1 - along * taper) * (1 + 0.07 * math.sin(along * 19 + side * 2))
        point = middle(along) + heading / abs(heading) * 1j * side * width
        return point.real, point.imag

    steps, underside = [i / 24 for i in range(25)], 1 if spine[3][0] > spine[0][0] else -1
    for band in range(8):
        top, end = (band / 4 - 1) * underside, c.between(0.93, 1)
        edge = [spot(t * end, top) for t in steps] + [
            spot(t * end, top + 0.3 * underside) for t in reversed(steps)
        ]
        c.fill(
            polygon(edge),
            mix(mix(CREAM, MIST, 0.25), mix(BARK, NIGHT, 0.3), (abs(band - 1) / 6.5) ** 1.3),
        )
    for i in range(int(girth * 1.6)):
        start, side = c.between(0, 0.65), c.between(-0.9, 0.9)
        fibre = [spot(start + k * 0.04, side + 0.08 * math.sin(k + i)) for k in range(8)]
        c.stroke(curve(fibre), BARK if i % 3 else CREAM, c.between(0.6, 1.9), 0.5)


def driftwood(c: Canvas) -> None:
    c.glow(520, 536, 560, 44, INK, 0.95)
    limb(c, [(470, 480), (430, 440), (450, 400), (384, 362)], 19, 0.65)
    limb(c, [(740, 478), (810, 450), (770, 380), (842, 330)], 27, 0.85)
    limb(c, [(740, 484), (840, 470), (860, 400), (965, 408)], 26, 0.85)
    limb(c, [(740, 500), (850, 480), (900, 500), (1010, 470)], 25, 0.85)
    limb(c, [(730, 506), (820, 510), (840, 556), (940, 540)], 24, 0.8)
    limb(c, [(790, 486), (600, 530), (420, 456), (110, 514)], 48, 0.45)
    with c.at(560, 490, 1, 3):
        c.stroke("".join(oval(0, 0, r * 2.6, r) for r in (7, 11, 15)), BARK, 1.4, 0.6)
        c.fill(oval(0, 0, 12, 5), mix(BARK, INK, 0.4))


def thy(c: Canvas) -> None:
    sky(c, 250, NIGHT, DEEP, MIST, CREAM)
    c.glow(420, 210, 520, 190, CREAM, 0.8)
    for x in (150, 300, 430, 580):
        c.fill(
            polygon([(380 + x * 0.1, 70), (400 + x * 0.1, 70), (x + 80, 250), (x, 250)]),
            c.down(f"{CREAM}/.45", f"{CREAM}/0"),
        )
    cloud(c, 230, 108, 680, 110, mix(MIST, FOAM, 0.4), DEEP)
    cloud(c, 860, 84, 700, 90, MIST, mix(DEEP, SEA, 0.4))
    water(c, 250, 480, SEA, DEEP)
    glitter(c, 400, 250, 310)
    for y, size in ((284, 4), (322, 7), (372, 11)):
        surf(c, y, -0.01, size, NIGHT)
    dune(
        c,
        [(620, 400), (760, 320), (880, 226), (1010, 214), (1120, 250), (1200, 226)],
        SAND,
        mix(OAK, DEEP, 0.5),
    )
    with c.inside(
        "M770 306Q880 226 945 220T1065 232 1200 226V310Q1100 340 1000 304T770 306",
        c.down(MOSS, PINE),
    ):
        c.hatch((770, 220, 1200, 340), 280, (5, -12, 0.8), SAND, 0.4)
    for i in range(16):
        tuft(c, 780 + i * 28, 312 + math.sin(i * 0.5 - 3) * 12, 26, PINE, MOSS)
    with c.at(925, 232, 0.95):
        c.fill("M-9 0-7-30H0L-2 0ZM5 0 3-30H10L12 0Z" + oval(-1, -92, 7, 8), INK)
        c.fill(
            "M-8-84Q-16-76-15-56L-14-26Q10-20 38-34Q18-50 12-76L5-85ZM-12-76-30-60-28-55-10-62Z",
            mix(BARK, INK, 0.45),
        )
        c.fill("M-17-95Q0-101 15-97L7-100Q5-110-2-109T-9-99Z", INK)
        c.fill("M-7-85H6Q18-90 32-82L28-77Q16-83-6-79Z", RUST)
        c.stroke("M-27 0-31-100q-1-10-8-8t-3 10", INK, 2.2)
    for x, y, scale, flip in (
        (1005, 250, 0.7, False),
        (1080, 282, 0.85, True),
        (1150, 262, 0.66, False),
        (868, 284, 0.72, False),
    ):
        sheep(c, x, y, scale, flip)
    dune(c, [(0, 436), (260, 446), (560, 396), (820, 356), (1200, 372)], mix(SAND, MIST, 0.3), OAK)
    c.stroke("M0 436Q260 446 410 421T690 376", FOAM, 5, 0.85)
    driftwood(c)
    for _ in range(26):
        stone(
            c,
            c.between(20, 1080),
            c.between(556, 596),
            c.between(4, 12),
            mix(MIST, BARK, c.between(0.2, 0.7)),
        )
    tuft(c, 1150, 620, 200, PINE, MOSS)
    birds(c, (80, 150, 700, 230), 6, 0.7, NIGHT)


def jaeren(c: Canvas) -> None:
    sky(c, 270, SEA, MIST, FOAM, CREAM)
    cloud(c, 300, 150, 560, 130, CREAM, mix(MIST, SEA, 0.15))
    cloud(c, 930, 120, 460, 84, CREAM, MIST)
    cloud(c, 700, 222, 380, 28, CREAM, mix(MIST, CREAM, 0.4))
    c.fill(
        hill([(620, 268), (820, 236), (940, 252), (1080, 218), (1200, 236)], 280),
        mix(MIST, DEEP, 0.3),
    )
    water(c, 264, 440, SEA, DEEP)
    sailing_boat(c, 130, 288, 0.11, RUST)
    land = "M1200 262H560Q400 272 470 286T300 318Q180 330 230 350T0 392V600H1200Z"
    c.stroke(land, FOAM, 13, 0.7)
    c.stroke(land, SAND, 7)
    with c.inside(land, MOSS):
        for i, colour in enumerate(
            (
                mix(MOSS, MIST, 0.5),
                mix(MOSS, GOLD, 0.6),
                MOSS,
                mix(MOSS, SAND, 0.5),
                mix(MOSS, PINE, 0.4),
            )
        ):
            y, slope = 258 + i * i * 5 + i * 14, (-1) ** i * i * 7
            c.fill(polygon([(0, y + slope), (1200, y - slope), (1200, 600), (0, 600)]), colour)
            c.stroke(
                line([(0, y + slope), (1200, y - slope)]), mix(PINE, INK, 0.2), 2 + i * 1.6, 0.7
            )
            c.stroke(
                line([(0, y + slope - 1), (1200, y - slope - 1)]),
                mix(MIST, SAND, 0.4),
                1.5 + i * 1.3,
                1,
                f"1 {2 + i * 1.7}",
            )
        c.hatch((0, 300, 1200, 470), 600, (4, -9, 0.7), PINE, 0.3)
    house(c, 640, 282, 0.32, CREAM, RUST)
    house(c, 1050, 322, 0.85, RUST, mix(DEEP, BARK, 0.5))
    house(c, 905, 334, 0.95, CREAM, RUST)
    sheep(c, 470, 346, 0.45)
    sheep(c, 545, 338, 0.4, True)
    c.fill(box(0, 468, 1200, 600), mix(INK, PINE, 0.4))
    for y in (590, 545, 502, 466):
        x = c.between(-30, 0)
        while x < 1240:
            size = c.between(28, 42)
            stone(
                c,
                x,
                y + c.between(-7, 7),
                size,
                mix(mix(MIST, OAK, c.between(0.1, 0.55)), NIGHT, 0.15 + (y - 466) / 380),
            )
            x += size * 2.05
    c.fill(
        "M190 478 1010 470 1004 498 960 512 240 520 196 504Z",
        c.down(mix(MIST, BARK, 0.5), mix(DEEP, INK, 0.4)),
    )
    with c.inside(
        "M190 478 250 412 600 398 940 404 1010 470 950 490 250 498Z",
        c.down(mix(MIST, SAND, 0.5), mix(MIST, BARK, 0.3)),
    ):
        c.speckle((190, 398, 1010, 498), 400, 2, BARK, 0.25)
    board(c, View(540, 430, 40, 0.03), 12)
    die(c, View(915, 470, 24, 0.25), "X", "4")
    die(c, View(900, 428, 22, 0.05), "2", "3")
    for x in (30, 110, 1090, 1170):
        tuft(c, x, 620, c.between(110, 170), PINE, MOSS)
    birds(c, (560, 60, 740, 170), 4, 0.6, DEEP)


def domed_city(c: Canvas) -> None:
    c.fill(hill([(760, 352), (880, 318), (1040, 290), (1200, 300)], 354), mix(DEEP, ROSE, 0.3))
    for x, y, size in (
        (900, 312, 17),
        (1150, 282, 24),
        (975, 286, 27),
        (1095, 284, 27),
        (1035, 250, 46),
    ):
        wall = c.across(mix(ROSE, DEEP, 0.5), mix(ROSE, GOLD, 0.4))
        c.fill(box(x - size * 1.15, y, x + size * 1.15, 345), wall)
        c.fill(
            f"M{x - size} {y}a{size} {size * 0.8} 0 0 1 {size * 2} 0Z",
            c.across(mix(OAK, DEEP, 0.4), GOLD, CREAM),
        )
        c.stroke(
            "".join(f"M{x + i * size * 0.3:.0f} {y + 7}v{size / 5:.0f}" for i in range(-3, 4)),
            NIGHT,
            size / 9,
            0.7,
        )
    c.fill(
        box(820, 332, 1200, 354) + "".join(box(x, 316, x + 20, 340) for x in range(820, 1200, 62)),
        mix(ROSE, NIGHT, 0.55),
    )
    c.stroke("M822 330H1200", mix(ROSE, NIGHT, 0.55), 4, 1, "1 8")


def origin(c: Canvas) -> None:
    sky(c, 352, INK, NIGHT, DEEP, SEA)
    c.glow(1100, 350, 620, 270, ROSE, 0.95)
    c.glow(1100, 350, 330, 130, GOLD, 0.9)
    stars(c, (0, 0, 1000, 260), 260)
    for row in (-1, 0, 1):
        spots = [(640 + i * 36, 120 + row * 34 - i * 4) for i in range(9 if row else 10)]
        c.stroke(line(spots), CREAM, 1, 0.25)
        for x, y in spots:
            c.glow(x, y, 11, 11, CREAM, 0.5)
            c.fill(gouge(x - 7, y, 14, 0, 1.8) + gouge(x, y - 7, 0, 14, 1.8), CREAM)
    mountains(c, [(-20, 240), (60, 180), (150, 270), (220, 246), (340, 352)], 354, MIST, NIGHT)
    domed_city(c)
    water(c, 352, 600, SEA, INK, MIST)
    glitter(c, 1040, 354, 500, GOLD)
    c.stroke("M960 368C700 380 1000 450 690 478", CREAM, 3, 0.8, "8 13")
    c.stroke("M1210 560C1000 500 900 570 690 510", CREAM, 3, 0.8, "8 13")
    with c.at(450, 510, 1.05, -2, flip=True):
        c.glow(0, 20, 330, 44, INK, 0.9)
        c.stroke("M0-380 200-104M0-380-196-96M-135-140-170-84M150-140 120-76", SAND, 1.2, 0.6)
        c.stroke("M0-50V-385", BARK, 7)
        with c.inside("M-128-340 132-352Q186-240 150-138Q20-172-135-136Q-92-240-128-340", CREAM):
            for i in range(4):
                c.stroke(f"M{-112 + i * 74}-360q46 120 4 230", RUST, 35)
            c.fill(
                box(-140, -360, 190, -130), c.across(f"{GOLD}/.25", f"{NIGHT}/.15", f"{NIGHT}/.65")
            )
            c.hatch((-130, -350, 170, -140), 70, (60, -2, 0.7), BARK, 0.25)
        c.stroke("M-140-340 144-353", BARK, 6)
        for x in range(-130, 140, 52):
            c.fill(
                oval(x, -88 - x * x / 1300, 6, 7)
                + f"M{x - 11} -50q0-{34 + x * x // 1300} 11-{32 + x * x // 1300}t11 40Z",
                INK,
            )
        hull(c, mix(OAK, BARK, 0.4))
        c.stroke(
            "M208-120q4-44 22-46t10 20q-10 6-12-5M-202-104q-4-40-20-42t-8 18q8 4 10-4",
            mix(OAK, BARK, 0.6),
            7,
        )
    surf(c, 490, 0.01, 7, NIGHT)
    for x, y in ((200, 356), (700, 356), (900, 420)):
        c.glow(x, y, 340, 30, FOAM, 0.35)


def aurora(c: Canvas, base: float, swing: float, phase: float) -> None:
    paint = c.down(f"{ROSE}/0", f"{SEA}/.16", f"{AURORA}/.3", f"{AURORA}/.75", f"{AURORA}/0")
    for i in range(200):
        x = i * 6.1 - 10
        y, tall = base + math.sin(x / 170 + phase) * swing + math.sin(
            x / 61
        ) * 11 - x * 0.05, c.between(110, 170)
        c.fill(
            box(x, y - tall, x + 11, y + tall * 0.3),
            paint,
            0.42 + 0.3 * math.sin(x / 130 + phase * 2),
        )


def carved_piece(c: Canvas, view: View, u: float, v: float, shape: str, wood: str) -> None:
    with c.at(*view(u, v), view.size(u, v) / 40):
        c.fill("M-10 0 6 16l22-3L10-2Z", INK, 0.25)
        c.fill(shape, c.across(mix(wood, CREAM, 0.4), wood, mix(wood, INK, 0.45)))
        c.stroke("M-8-9q8 3 16 0M-7-14q7 3 14 0", BARK, 1, 0.6)


def sahkku(c: Canvas) -> None:
    sky(c, 340, INK, NIGHT, DEEP)
    stars(c, (0, 0, 1200, 280), 300)
    aurora(c, 130, 34, 3.6)
    aurora(c, 215, 44, 0.6)
    mountains(
        c,
        [
            (-20, 270),
            (130, 206),
            (270, 290),
            (400, 250),
            (560, 320),
            (720, 274),
            (830, 300),
            (1000, 196),
            (1110, 262),
            (1220, 230),
        ],
        342,
        mix(FOAM, MIST, 0.5),
        DEEP,
    )
    water(c, 340, 470, DEEP, INK, AURORA)
    c.glow(600, 372, 420, 36, AURORA, 0.4)
    for x in (900, 960, 1030):
        house(c, x, 346, 0.26, RUST, FOAM)
        c.hatch((x - 6, 350, x + 6, 390), 12, (16, 0, 1), GOLD, 0.6)
    with c.inside(
        hill([(0, 384), (200, 396), (520, 428), (900, 416), (1200, 380)]), c.down(MIST, DEEP)
    ):
        c.hatch((0, 380, 1200, 600), 160, (110, 4, 1.8), FOAM, 0.25)
    branch(c, (70, 440), -1.5, 84, 6, INK)
    branch(c, (1150, 420), -1.7, 62, 6, INK)
    c.glow(380, 510, 640, 130, GOLD, 0.7)
    lamp(c, 170, 520, 0.55)
    view = View(640, 500, 43, 0.06)
    slab(c, view, [(-8, -1.9), (8, -1.9), (8, 1.9), (-8, 1.9)], 0.6, mix(OAK, SAND, 0.4))
    c.stroke(
        "".join(line([view(u, -1.25), view(u, 1.25)]) for u in range(-7, 8))
        + "".join(line([view(-7, v), view(7, v)]) for v in (-1.25, 0, 1.25)),
        BARK,
        1.5,
        0.8,
    )
    for u in range(-7, 8):
        carved_piece(
            c,
            view,
            u,
            1.25,
            "M-10 0-6-26-10-28 0-50 10-28 6-26 10 0Q0 5-10 0",
            mix(RUST, BARK, 0.4),
        )
    carved_piece(
        c,
        view,
        0,
        0,
        "M-15 0-10-44-16-52-10-60-15-84-6-74 0-92 6-74 15-84 10-60 16-52 10-44 15 0Q0 7-15 0",
        GOLD,
    )
    for u in range(-7, 8):
        carved_piece(
            c,
            view,
            u,
            -1.25,
            "M-10 0-5-24Q-13-32-6-40T8-46Q3-40 8-34T5-24L10 0Q0 5-10 0",
            mix(SAND, CREAM, 0.5),
        )
    for x, y, top, front in ((1075, 520, "X", "2"), (1120, 556, "2", "0"), (1040, 580, "3", "X")):
        die(c, View(x, y, 21, 0.2), top, front)


def pin(c: Canvas, foot: Point, jackal: bool) -> None:
    head = (
        "M-4 0-7-16-9-42-2-26 2-42 6-22 26-12 25-8 6-7 4 0Z"
        if jackal
        else "M-4 0-8-14Q-10-27 1-27L10-22 22-18Q24-11 18-10L6-8 4 0Z"
    )
    with c.at(*foot, flip=jackal):
        c.fill(oval(0, 0, 6, 2), BARK, 0.4)
        c.fill("M-1 0-4-84H4L1 0Z", c.across(CREAM, SAND))
        c.stroke("M-4-84-1 0H1L4-84", BARK, 1, 0.7)
        with c.at(0, -82):
            c.fill(head, c.across(SAND, CREAM))
            c.stroke(head + "M-4 0H4M7-18h.5", BARK, 1.1, 0.8)
            if not jackal:
                c.fill("M-4-24Q-13-20-10-6 0-8 1-22Z", OAK)


def hounds(c: Canvas) -> None:
    sky(c, 310, SEA, mix(MIST, ROSE, 0.5), ROSE, GOLD)
    sun(c, 250, 176, 38)
    mountains(
        c,
        [
            (-20, 250),
            (120, 226),
            (300, 244),
            (480, 210),
            (620, 236),
            (820, 170),
            (900, 196),
            (1040, 176),
            (1220, 214),
        ],
        312,
        mix(ROSE, GOLD, 0.3),
        mix(RUST, DEEP, 0.45),
    )
    c.fill(box(0, 300, 1200, 316), mix(PINE, ROSE, 0.25))
    for x in (40, 76, 380, 410, 940, 985, 1020):
        palm(c, x, 306, c.between(44, 66), c.between(-8, 8), mix(PINE, ROSE, 0.25))
    water(c, 314, 480, mix(GOLD, MIST, 0.5), DEEP)
    glitter(c, 250, 314, 430)
    dune(
        c,
        [(0, 462), (300, 440), (800, 452), (1200, 420)],
        mix(OAK, GOLD, 0.4),
        mix(RUST, BARK, 0.6),
    )
    palm(c, 1130, 500, 380, -50, mix(PINE, INK, 0.55))
    for x in (1110, 1135, 1160):
        tuft(c, x, 506, 56, mix(PINE, INK, 0.55), PINE)
    c.glow(680, 556, 380, 44, INK, 0.7)
    for x, y, scale in ((500, 414, 0.85), (800, 414, 0.85), (455, 440, 1), (845, 440, 1)):
        with c.at(x, y, scale):
            c.fill(
                "M-20 0H22Q24 30 4 52L8 60Q0 84 4 100L15 110V122H-14V108L-10 98Q-9 74-17 60T-20 0",
                c.across(CREAM, SAND, OAK),
            )
            c.stroke("M-13 108H14M2 110V122", BARK, 1.5, 0.7)
    view = View(650, 345, 44, 0, 0.62)
    side = [(t - 6, 2.3 - 0.55 * math.sin(t / 10 * math.pi)) for t in range(11)] + [
        (4 + 2 * math.sin(t / 8 * math.pi / 2), 2.3 * math.cos(t / 8 * math.pi / 2))
        for t in range(1, 9)
    ]
    outline = side + [(u, -v) for u, v in reversed(side)]
    for i in range(25):
        c.fill(
            polygon(view(u, v, -1.7 + i * 0.07) for u, v in outline),
            mix(SAND, OAK, 0.4) if 7 < i < 17 else mix(INK, BARK, 0.25 + i / 60),
        )
    c.fill(polygon(view(u * 0.975, v * 0.93) for u, v in outline), c.across(CREAM, SAND))
    c.stroke(line([view(-5.2, 0), view(2.6, 0)]), OAK, 6)
    c.stroke(line([view(-5.2, 0), view(2.6, 0)]), BARK, 3, 0.7, "0 7")
    c.fill(
        "".join(
            gouge(*view(2.5, 0), math.cos(i * 0.36) * 92, math.sin(i * 0.36) * 30, 4, i * 2)
            for i in range(-4, 5)
        ),
        mix(MOSS, BARK, 0.4),
    )
    track = [(2 - i * 0.78, 0.65) for i in range(10)] + [
        (u * 0.9, v * 0.76)
        for u, v in [(-5.9 + i * 0.7, 2.3 - 0.55 * math.sin(i * 0.22)) for i in range(15)]
        + side[11:18:2]
    ]
    c.fill(
        "".join(oval(*view(u, v * sign), 3.6, 2.4) for u, v in track for sign in (1, -1))
        + oval(*view(5.45, 0), 6, 4),
        BARK,
    )
    for sign, holes in ((1, (11, 14, 18, 22, 26)), (-1, (8, 12, 16, 19, 23))):
        for hole in holes:
            pin(c, view(track[hole][0], track[hole][1] * sign), sign > 0)
    for x in (30, 100, 170):
        tuft(c, x, 620, 250 - x * 0.7, mix(PINE, INK, 0.5), PINE)
    birds(c, (420, 50, 700, 130), 5, 0.55, BARK)
