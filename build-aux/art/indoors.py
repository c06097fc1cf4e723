"""The interiors and still lifes."""

from canvas import (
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
    ROSE,
    RUST,
    SAND,
    SEA,
    WIDTH,
    box,
    gouge,
    mix,
    oval,
    polygon,
)
from nature import birds, cloud, glitter, mountains, sky, stars, sun, tuft, water
from things import (
    View,
    board,
    boat_outline,
    die,
    grain,
    house,
    hull,
    lamp,
    open_book,
    sailing_boat,
    shaving,
    table,
    vignette,
    writing,
)


def wall(c: Canvas, top: str, bottom: str) -> None:
    c.fill(box(0, 0, WIDTH, HEIGHT), c.down(top, bottom))
    c.hatch((0, -100, WIDTH, HEIGHT), 240, (0, 150, 1.1), INK, 0.16)
    c.stroke("".join(f"M{x} 0V{HEIGHT}" for x in range(40, WIDTH, 112)), INK, 2.5, 0.35)
    c.stroke("".join(f"M{x + 3} 0V{HEIGHT}" for x in range(40, WIDTH, 112)), CREAM, 1, 0.08)


def arch(x: float) -> str:
    return f"M{x - 165} 440V205a165 165 0 0 1 330 0V440Z"


def islands(c: Canvas) -> None:
    wall(c, NIGHT, DEEP)
    with c.inside(arch(215)):
        sky(c, 300, SEA, MIST, CREAM)
        cloud(c, 190, 160, 260, 60, CREAM, MIST)
        water(c, 290, 440, MIST, SEA)
        with c.inside("M60 316Q130 250 210 252T330 262L372 316Q220 330 60 316", c.down(MOSS, PINE)):
            c.stroke("M90 310Q170 270 260 270M150 322Q220 286 320 286", GOLD, 9, 0.55)
            c.fill("M322 256 380 320H306Q326 290 322 256", SAND)
        house(c, 205, 262, 0.42, CREAM, RUST)
    with c.inside(arch(600)):
        sky(c, 300, MIST, SAND, GOLD)
        sun(c, 660, 200, 22)
        water(c, 280, 440, mix(MIST, GOLD, 0.4), SEA)
        glitter(c, 660, 310, 400)
        c.fill(
            "M430 316Q490 300 520 272T580 284Q620 262 660 290T770 312Q600 332 430 316",
            c.down(CREAM, SAND, OAK),
        )
        for x, y in ((512, 284), (540, 272), (566, 282), (618, 280), (645, 288), (690, 304)):
            tuft(c, x, y, 22, PINE, MOSS)
        birds(c, (490, 110, 620, 200), 4, 0.55, BARK)
    with c.inside(arch(985)):
        sky(c, 300, NIGHT, DEEP, ROSE)
        stars(c, (820, 40, 1150, 190), 60)
        c.fill("M930 96a26 26 0 1 0 28 38 23 23 0 0 1-28-38", CREAM)
        water(c, 290, 440, mix(ROSE, DEEP, 0.6), NIGHT)
        mountains(
            c,
            [
                (860, 322),
                (885, 294),
                (915, 298),
                (935, 266),
                (985, 268),
                (1010, 252),
                (1060, 258),
                (1100, 250),
                (1160, 258),
            ],
            324,
            mix(ROSE, MIST, 0.4),
            NIGHT,
        )
        c.hatch((850, 321, 1150, 330), 30, (34, 0, 2), FOAM, 0.8)
    for x in (215, 600, 985):
        c.stroke(arch(x), BARK, 15)
        c.stroke(arch(x), OAK, 6)
    table(c, 436, OAK, BARK)
    for x in (215, 600, 985):
        c.glow(x, 490, 260, 80, GOLD, 0.45)
    board(c, View(215, 498, 19, 0.3, 0.65), 16, mix(SAND, OAK, 0.4))
    open_book(c, 600, 545, 0.6)
    with c.at(1040, 500, 1, 4):
        c.glow(0, 36, 130, 24, INK, 0.8)
        purse = "M-62-16Q-20-30 6-62T86-48Q124-10 92 26T-10 30Q-40 18-62 20L-92 36Q-104 4-90-36Z"
        with c.inside(purse, c.down(ROSE, RUST, BARK)):
            c.fill(
                "".join(gouge(-60, i * 4, 110, i * 17, 3, i * 3) for i in range(-3, 3)), BARK, 0.5
            )
        c.fill(oval(-91, 0, 11, 35), INK)
        c.stroke("M-60-18q-8 18 0 40 10 26 44 30M-60 22q-4 24 10 40", SAND, 3)
    for x, y in (
        (945, 528),
        (915, 540),
        (880, 530),
        (928, 560),
        (858, 556),
        (884, 580),
        (826, 588),
    ):
        c.fill(oval(x + 1, y + 4, 17, 8), BARK)
        c.fill(oval(x, y, 17, 8), c.across(CREAM, GOLD, OAK))
        c.stroke(oval(x, y, 11, 4.8), BARK, 1, 0.45)
    vignette(c, 0.5)


def sheet(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, 1, turn):
        c.fill("M-92-44H104L126 58H-110Z", INK, 0.3)
        c.fill("M-98-50H98L118 50H-118Z", c.across(CREAM, SAND))
        writing(c, (-84, -38, 84, -8), 4)
        for row, count in ((-1, 16), (0, 17), (1, 16)):
            c.stroke(
                "".join(oval(-84 + i * 10.5, 22 + row * 10, 2.2, 1.7) for i in range(count)),
                BARK,
                1,
            )


def novel(c: Canvas) -> None:
    wall(c, mix(NIGHT, PINE, 0.4), mix(PINE, BARK, 0.5))
    window = box(760, 30, 1090, 330)
    with c.inside(window):
        sky(c, 240, INK, NIGHT, SEA)
        stars(c, (760, 30, 1090, 200), 70)
        sun(c, 1000, 104, 17, MIST)
        water(c, 232, 330, DEEP, NIGHT)
        glitter(c, 1000, 232, 310)
        for x, y in ((800, 322), (900, 340), (1070, 346)):
            house(c, x, y, 0.7, DEEP, INK)
    c.stroke(window + "M925 30V330M760 140H1090", BARK, 15)
    c.stroke(window + "M922 30V330M760 137H1090", OAK, 3, 0.6)
    with c.inside("M1050 0H1200V400H1110Q1150 300 1136 250Q1060 150 1050 0", c.across(RUST, BARK)):
        c.fill(
            "".join(gouge(1060 + i * 22, -40, 84 - i * 13, 460, 7, -18) for i in range(7)),
            INK,
            0.35,
        )
    left = 330.0
    for i in range(11):
        width, tall = c.between(22, 38), c.between(84, 126)
        cloth = (RUST, DEEP, OAK, PINE, BARK)[i * 2 % 5]
        c.fill(
            box(left, 190 - tall, left + width, 190),
            c.across(mix(cloth, CREAM, 0.15), cloth, mix(cloth, INK, 0.6)),
        )
        c.stroke(
            "".join(
                f"M{left + 3:.0f} {190 - tall * share:.0f}h{width - 6:.0f}"
                for share in (0.12, 0.68, 0.85)
            ),
            GOLD,
            2,
            0.7,
        )
        left += width + 1
    c.fill(box(305, 190, 700, 204) + "M340 204h14v44ZM650 204h14v44Z", c.down(OAK, BARK, BARK))
    table(c, 370, mix(OAK, BARK, 0.3), BARK)
    c.glow(360, 470, 560, 150, GOLD, 0.55)
    lamp(c, 170, 470, 1.15)
    sheet(c, 985, 500, 9)
    sheet(c, 950, 520, -5)
    open_book(c, 540, 530, 1.05, -3)
    with c.at(880, 425):
        c.glow(14, 2, 60, 14, INK, 0.8)
        c.fill("M0-40Q20-170 110-226Q96-130 12-76Z", c.across(CREAM, MIST))
        c.stroke(
            "M-2-30Q30-150 108-224"
            + "".join(f"M{16 + i * 7} {-88 - i * 12}l20-5" for i in range(8)),
            BARK,
            1.2,
            0.5,
        )
        c.fill(
            "M-30 0V-28Q-28-38-11-40V-52H11V-40Q28-38 30-28V0Q0 8-30 0", c.across(SEA, INK, NIGHT)
        )
        c.stroke("M-22-26V-6", CREAM, 3, 0.6)
    vignette(c, 0.8)


def dice(c: Canvas) -> None:
    table(c, -2, mix(DEEP, BARK, 0.6), mix(BARK, OAK, 0.25))
    c.glow(480, 290, 760, 380, GOLD, 0.6)
    for left in (60, 470):
        c.fill(
            polygon([(left, 0), (left + 370, 0), (left + 640, 600), (left + 230, 600)]),
            c.down(f"{CREAM}/.16", f"{CREAM}/0"),
        )
    with c.at(330, 105, 1, -7):
        c.glow(10, 50, 360, 34, INK, 0.7)
        with c.inside(
            "M-380-34H150L232 2 150 44H-380Z", c.down(SAND, SAND, OAK, mix(OAK, BARK, 0.5))
        ):
            grain(c, (-400, -34, 200, 44), 50)
            c.fill("M150-34 232 2 146 4Z", CREAM, 0.6)
            with c.inside(
                "M-380-34H-70L-130-18-50-4-110 14-40 26-90 44H-380Z",
                c.down(mix(BARK, OAK, 0.4), BARK, INK),
            ):
                c.hatch((-380, -34, -40, 44), 80, (50, 0, 1.6), SAND, 0.25)
    die(c, View(800, 300, 118, 0.1, 0.72), "X", "4", mix(SAND, OAK, 0.35))
    die(c, View(370, 440, 140, 0.3, 0.72), "A", "2")
    with c.at(880, 490, 1, -13):
        c.glow(20, 30, 300, 30, INK, 0.8)
        c.fill("M0-20H-150Q-200-18-236-24Q-190 22-110 22H0Z", c.down(FOAM, MIST, DEEP))
        c.fill("M-236-24Q-190 22-110 22H0V9H-110Q-180 8-236-24", FOAM, 0.8)
        with c.inside(
            "M14-24Q130-36 236-22Q256 6 232 36Q130 22 14 28Z", c.down(ROSE, RUST, BARK, INK)
        ):
            grain(c, (0, -30, 240, 36), 26, 0.4)
        c.fill(
            box(-4, -25, 20, 29) + oval(90, 0, 4, 4) + oval(180, 2, 4, 4), c.down(CREAM, GOLD, BARK)
        )
    for x, y, size in (
        (650, 70, 1.4),
        (760, 110, 1),
        (1080, 130, 1.6),
        (1110, 330, 1.2),
        (90, 280, 1.3),
        (560, 550, 1.5),
        (110, 540, 1.1),
    ):
        shaving(c, x, y, size)
    c.hatch((560, 30, 1150, 150), 40, (12, 5, 2.4), SAND, 0.75)
    c.hatch((60, 500, 700, 590), 30, (12, -5, 2.4), SAND, 0.7)
    vignette(c, 0.85)


def rebuilt(c: Canvas) -> None:
    wall(c, mix(BARK, NIGHT, 0.6), BARK)
    door = box(700, 50, 1110, 440)
    with c.inside(door):
        sky(c, 300, SEA, MIST, CREAM)
        cloud(c, 940, 150, 330, 60, CREAM, MIST)
        water(c, 270, 440, MIST, SEA)
        sailing_boat(c, 850, 286, 0.11, RUST)
        sailing_boat(c, 1050, 312, 0.17, SAND)
    c.stroke(door + "M0 26H1200M60 150 190 26M610 150 490 26", mix(BARK, INK, 0.45), 26)
    table(c, 436, mix(OAK, BARK, 0.4), mix(BARK, INK, 0.3))
    c.fill("M712 438H1098L960 600H250Z", c.down(f"{CREAM}/.5", f"{GOLD}/.08"))
    c.glow(330, 160, 330, 200, GOLD, 0.4)
    with c.at(330, 150, 1, -3):
        c.fill("M-104-66H116V84H-104Z", INK, 0.35)
        c.fill("M-110-72H110V30L92 40 96 56 70 60 62 78H-110Z", c.across(SAND, CREAM))
        writing(c, (-92, -50, 90, -20), 4)
        c.stroke("M-90 4Q0 36 84 0Q78 52 50 56H-58Q-84 50-90 4M-86 22Q0 46 78 20", BARK, 1.8, 0.8)
        c.fill(oval(0, -63, 4, 4), RUST)
    c.glow(540, 530, 520, 44, INK, 0.8)
    for x in (300, 540, 780):
        c.fill(box(x - 44, 494, x + 44, 530), c.down(OAK, BARK, INK))
    with c.at(540, 490, 2.05):
        for x in range(-20, 190, 24):
            top = -58 - max(0, x) ** 2 / 900
            c.stroke(
                f"M{x * 0.76:.0f} -2Q{x - 14} -16 {x - 10} {top - 9:.0f}", mix(OAK, BARK, 0.55), 3.4
            )
            c.stroke(f"M{x * 0.76:.0f} 0Q{x + 5} -12 {x + 5} {top:.0f}", mix(SAND, OAK, 0.3), 4.4)
        for i in range(6):
            c.stroke(
                f"M{-195 + i * i * 1.6} {-92 + i * 15}Q0 {-22 + i * 5} {205 - i * i * 1.3} {-104 + i * 16}",
                CREAM,
                0.9,
                0.9,
                "3 4",
            )
        with c.inside("M-220-130H-50V-49H-14V-38H30V-28H72V-18H110V-9H140V10H-220Z"):
            hull(c, mix(OAK, GOLD, 0.45))
        c.stroke("M-135 0H130Q200-8 208-124", mix(OAK, BARK, 0.4), 7)
    c.stroke("M170 410 110 540M905 420 985 535", mix(OAK, BARK, 0.3), 10)
    for i in range(3):
        c.fill(
            polygon(
                [
                    (830 + i * 16, 572 - i * 9),
                    (1200, 540 - i * 11),
                    (1200, 556 - i * 11),
                    (842 + i * 16, 586 - i * 9),
                ]
            ),
            c.down(SAND, OAK),
        )
    for _ in range(9):
        shaving(c, c.between(120, 760), c.between(548, 584), c.between(0.5, 0.8))
    vignette(c, 0.7)


def knowledge(c: Canvas) -> None:
    wall(c, INK, DEEP)
    table(c, 470, mix(BARK, NIGHT, 0.5), mix(BARK, INK, 0.3))
    for x, wood in ((225, mix(SAND, MIST, 0.3)), (600, OAK), (975, "")):
        strength = 0.5 if wood else 0.2
        c.fill(
            polygon([(x - 14, 34), (x + 14, 34), (x + 190, 380), (x - 190, 380)]),
            c.down(f"{CREAM}/{strength}", f"{GOLD}/.04"),
        )
        c.glow(x, 36, 60, 44, CREAM, strength * 1.6)
        c.fill(f"M{x - 2} 0h4v12q20 4 22 24h-48q2-20 22-24Z", c.across(BARK, GOLD, BARK))
        c.glow(x, 545, 250, 36, INK, 0.9)
        c.fill(box(x - 160, 384, x + 160, 545), c.down(mix(SEA, NIGHT, 0.5), NIGHT))
        c.stroke(box(x - 142, 410, x + 142, 528), MIST, 1.2, 0.25)
        c.fill(box(x - 44, 432, x + 44, 470), c.across(SAND, CREAM), 1 if wood else 0.3)
        c.fill(
            polygon([(x - 140, 300), (x + 140, 300), (x + 168, 384), (x - 168, 384)]),
            c.down(mix(RUST, INK, 0.55), mix(RUST, INK, 0.15 if wood else 0.45)),
        )
        c.fill(box(x - 168, 384, x + 168, 395), c.down(GOLD, BARK))
        c.glow(x, 340, 160, 44, GOLD, strength)
        view = View(x - 6, 334, 14.5, 0.22 if x < 600 else -0.16, 0.6)
        if wood:
            writing(c, (x - 34, 442, x + 34, 460), 3)
            board(c, view, 16, wood)
            die(c, View(x + (70 if x < 600 else -90), 372, 10, 0.2), "A", "2")
            die(c, View(x + (112 if x < 600 else -48), 375, 10, 0.1), "3", "4")
        else:
            c.stroke(polygon(view(u, v) for u, v in boat_outline(16)), CREAM, 2, 0.8, "5 8")
        c.fill(
            polygon(
                [
                    (x - 140, 160),
                    (x + 140, 160),
                    (x + 166, 200),
                    (x + 166, 384),
                    (x - 166, 384),
                    (x - 166, 200),
                ]
            ),
            MIST,
            0.08,
        )
        c.stroke(
            f"M{x - 166} 384V200H{x + 166}V384M{x - 166} 200l26-40h280l26 40M{x - 140} 160V300M{x + 140} 160V300",
            FOAM,
            1.4,
            0.5,
        )
        c.fill(f"M{x - 120} 200h50l-96 130v-68ZM{x - 56} 200h12l-122 166v-17Z", CREAM, 0.09)
        c.speckle((x - 60, 70, x + 60, 260), 30, 1.6, CREAM, strength)
    for x, y, scale in ((790, 600, 1.75), (722, 604, 1.15)):
        with c.at(x, y, scale):
            visitor = "M-14 0-13-50H-22L-19-112Q-18-126-5-130V-134Q-12-138-11-149T1-161 12-148Q12-138 6-134V-130Q19-126 20-112L23-50H14L13 0H3L1-50H-1L-4 0Z"
            c.stroke(visitor, GOLD, 1.6, 0.6)
            c.fill(visitor, INK)
    c.stroke("M742 470 752 500 760 450M702 468 668 432", INK, 10)
    vignette(c, 0.5)
