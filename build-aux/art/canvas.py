"""The palette and the drawing surface that all illustrations share."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

WIDTH, HEIGHT = 1200, 600

INK, NIGHT, DEEP, SEA = "#131c2b", "#1d3049", "#27506a", "#3f7c8c"
MIST, FOAM, CREAM, SAND = "#93b8b5", "#dfeadf", "#fbf0d5", "#e9cc93"
GOLD, OAK, RUST, BARK = "#f2b459", "#c4884a", "#b4502f", "#583223"
ROSE, MOSS, PINE, AURORA = "#dd8a6b", "#87934f", "#35523f", "#7fdcae"


def mix(one: str, other: str, share: float) -> str:
    """The colour `share` of the way from one to the other."""
    return "#" + "".join(
        f"{round(int(one[i:i + 2], 16) * (1 - share) + int(other[i:i + 2], 16) * share):02x}"
        for i in (1, 3, 5)
    )


def pair(x: float, y: float) -> str:
    return f"{round(x, 1):g} {round(y, 1):g}"


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(pair(*point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def box(left: float, top: float, right: float, bottom: float) -> str:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def curve(points: Sequence[Point]) -> str:
    """A smooth line from the first point to the last, drawn towards those between."""
    middles = (
        f"Q{pair(*a)} {pair((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)}"
        for a, b in zip(points[1:], points[2:])
    )
    return f"M{pair(*points[0])}{''.join(middles)}L{pair(*points[-1])}"


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{pair(across, down)} 0 1 0 "
    return f"M{pair(x - across, y)}{arc}{pair(2 * across, 0)}{arc}{pair(-2 * across, 0)}Z"


def gouge(x: float, y: float, dx: float, dy: float, width: float, bend: float = 0) -> str:
    """A stroke that is pointed at both ends, like a cut in a woodblock."""
    length = math.hypot(dx, dy) or 1
    nx, ny = -dy / length, dx / length
    out, back = bend + width, bend - width
    return (
        f"M{pair(x, y)}q{pair(dx / 2 + nx * out, dy / 2 + ny * out)} {pair(dx, dy)}"
        f"q{pair(-dx / 2 + nx * back, -dy / 2 + ny * back)} {pair(-dx, -dy)}"
    )


class Canvas:
    """One SVG. It uses no filters, which are slow to render, and no text."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self._definitions: list[str] = []
        self._body: list[str] = []

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}"{attributes}>{content}</{tag}>')
        return f"url(#{name})"

    @staticmethod
    def _stops(colours: Sequence[str]) -> str:
        """Evenly spaced; `#rrggbb/0.5` is half transparent."""
        stops = ""
        for i, stop in enumerate(colours):
            colour, _, alpha = stop.partition("/")
            opacity = f' stop-opacity="{alpha}"' if alpha else ""
            stops += f'<stop offset="{i / (len(colours) - 1):.2f}" stop-color="{colour}"{opacity}/>'
        return stops

    def down(self, *colours: str) -> str:
        return self._define("linearGradient", ' x2="0" y2="1"', self._stops(colours))

    def across(self, *colours: str) -> str:
        return self._define("linearGradient", "", self._stops(colours))

    def outwards(self, *colours: str) -> str:
        return self._define("radialGradient", "", self._stops(colours))

    def fill(self, path: str, paint: str, alpha: float = 1) -> None:
        opacity = f' fill-opacity="{alpha:.2f}"' if alpha < 1 else ""
        self._body.append(f'<path fill="{paint}"{opacity} d="{path}"/>')

    def stroke(self, path: str, paint: str, width: float, alpha: float = 1, dash: str = "") -> None:
        extra = f' stroke-opacity="{alpha:.2f}"' if alpha < 1 else ""
        extra += f' stroke-dasharray="{dash}"' if dash else ""
        self._body.append(
            f'<path fill="none" stroke="{paint}" stroke-width="{width:.2g}"{extra} d="{path}"/>'
        )

    def glow(
        self, x: float, y: float, across: float, down: float, colour: str, alpha: float
    ) -> None:
        stops = (f"{colour}/{alpha * share:.2f}" for share in (1, 0.62, 0.28, 0.08, 0))
        self.fill(oval(x, y, across, down), self.outwards(*stops))

    def hatch(
        self, area: Box, count: int, stroke: tuple[float, float, float], colour: str, alpha: float
    ) -> None:
        """Scatters cuts of about the given run, rise and width."""
        cuts = ""
        for _ in range(count):
            size = self.between(0.4, 1.4)
            x, y = self.between(area[0], area[2]), self.between(area[1], area[3])
            cuts += gouge(
                x - stroke[0] / 2,
                y,
                stroke[0] * size,
                stroke[1] * size,
                stroke[2] * size,
                self.between(-2, 2),
            )
        self.fill(cuts, colour, alpha)

    def speckle(self, area: Box, count: int, size: float, colour: str, alpha: float) -> None:
        dots = (
            f"M{self.between(area[0], area[2]):.0f} {self.between(area[1], area[3]):.0f}h.1"
            for _ in range(count)
        )
        self.stroke("".join(dots), colour, size, alpha)

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._body.append(f"<g {attributes}>")
        yield
        self._body.append("</g>")

    @contextmanager
    def inside(self, path: str, paint: str = "") -> Iterator[None]:
        """Fills a shape, and keeps what follows within it."""
        if paint:
            self.fill(path, paint)
        clip = self._define("clipPath", "", f'<path d="{path}"/>')
        with self._group(f'clip-path="{clip}"'):
            yield

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        size = f"{-scale if flip else scale:.3g} {scale:.3g}"
        with self._group(f'transform="translate({pair(x, y)}) rotate({turn:.0f}) scale({size})"'):
            yield

    def finish(self) -> str:
        """Lays the grain of the paper over the picture, and returns the file."""
        whole = (0, 0, WIDTH, HEIGHT)
        self.speckle(whole, 900, 1.3, CREAM, 0.13)
        self.speckle(whole, 700, 1.3, INK, 0.1)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
                f'viewBox="0 0 {WIDTH} {HEIGHT}" stroke-linecap="round" stroke-linejoin="round">',
                "<!-- Drawn by build-aux/art/draw.py -->",
                "<defs>",
                *self._definitions,
                "</defs>",
                *self._body,
                "</svg>\n",
            ]
        )
