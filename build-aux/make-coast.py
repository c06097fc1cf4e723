#!/usr/bin/env python3
"""Makes the History map's coastlines from Natural Earth's 1:10m land.

    npm pack world-atlas@2.0.2 && tar xf world-atlas-2.0.2.tgz
    build-aux/make-coast.py package/land-10m.json data/map/coast.txt
"""

import argparse
import json
import math
from pathlib import Path

Point = tuple[float, float]  # longitude, latitude

UNITS_A_DEGREE = 200
WEST, EAST, SOUTH = -110.0, 140.0, -20.0
HEADER = f"""\
# Land from Natural Earth 4.1.0 (public domain, naturalearthdata.com), by way of world-atlas 2.0.2.
# Made by build-aux/make-coast.py. One ring a line: pairs of longitude and latitude in
# 1/{UNITS_A_DEGREE} degree, each counted from the pair before it.
"""


def read_rings(path: Path) -> list[list[Point]]:
    """Decodes TopoJSON. A ring that crosses the date line runs on past it."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs: list[list[Point]] = []
    for deltas in topology["arcs"]:
        x = y = 0
        arcs.append([])
        for dx, dy in deltas:
            x, y = x + dx, y + dy
            arcs[-1].append((x * scale[0] + shift[0], y * scale[1] + shift[1]))
    rings: list[list[Point]] = []
    for geometry in topology["objects"]["land"]["geometries"]:
        for indices in (ring for polygon in geometry["arcs"] for ring in polygon):
            ring: list[Point] = []
            for lon, lat in (p for i in indices for p in (arcs[i] if i >= 0 else arcs[~i][::-1])):
                ring.append((lon + 360 * round((ring[-1][0] - lon) / 360) if ring else lon, lat))
            turns = round(sum(lon for lon, _ in ring) / len(ring) / 360)
            rings.append([(lon - 360 * turns, lat) for lon, lat in ring])
    return rings


def tolerance(point: Point) -> float:
    """Degrees of detail to drop: least where the map zooms in furthest."""
    lon, lat = point
    if 3 < lon < 17 and 53 < lat < 60.5:
        return 0.006
    if -8 < lon < 42 and lat > 49:
        return 0.03
    return 0.06 if -15 < lon < 55 and lat > 20 else 0.25


def simplify(ring: list[Point]) -> list[Point]:
    """Ramer-Douglas-Peucker."""
    flat = [complex(lon, lat / max(0.3, math.cos(math.radians(ring[0][1])))) for lon, lat in ring]
    limits = [tolerance(point) * 1.5 for point in ring]
    keep, spans = {0, len(ring) - 1}, [(0, len(ring) - 1)]
    while spans:
        first, last = spans.pop()
        chord = flat[last] - flat[first]
        worst, index = 1.0, 0
        for i in range(first + 1, last):
            offset = flat[i] - flat[first]
            error = (abs((offset / chord).imag * chord) if chord else abs(offset)) / limits[i]
            if error > worst:
                worst, index = error, i
        if index:
            keep.add(index)
            spans += [(first, index), (index, last)]
    return [ring[i] for i in sorted(keep)]


def is_on_map(point: Point) -> bool:
    return WEST < point[0] < EAST and point[1] > SOUTH


def encode(ring: list[Point]) -> str:
    units = [(round(lon * UNITS_A_DEGREE), round(lat * UNITS_A_DEGREE)) for lon, lat in ring]
    return " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in zip([(0, 0), *units], units))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("land", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    rings = (simplify(ring) for ring in read_rings(arguments.land) if any(map(is_on_map, ring)))
    lines = "".join(encode(ring[:-1]) + "\n" for ring in rings if len(ring) > 4)
    arguments.output.write_text(HEADER + lines, encoding="utf-8")


if __name__ == "__main__":
    main()
