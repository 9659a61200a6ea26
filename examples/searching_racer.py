#!/usr/bin/env python3
"""A race bot that looks ahead by beam search.

It takes its first move from `legal`, so that rivals and boosts are allowed for. It plays the later ones on its own
model of the empty track, and at each depth keeps only the cars that have got furthest.
"""
import json
import sys
from collections import deque
from functools import cache
from typing import Any, Iterator, NamedTuple

DEPTH = 5
CARS_PER_SPEED = 15
FAR = 10_000
ARROWS = {">": (1, 0), "<": (-1, 0), "v": (0, 1), "^": (0, -1)}
Cell = tuple[int, int]


class Car(NamedTuple):
    x: int
    y: int  # counted downward from 0, as the map's rows are
    vx: int
    vy: int
    taken: int  # how many targets of the route it has reached


@cache
def line(vx: int, vy: int) -> list[Cell]:
    """The cells that a move crosses, as offsets from the one that it leaves."""
    x = y = 0
    cells = []
    while (x, y) != (abs(vx), abs(vy)):
        side = (2 * x + 1) * abs(vy) - (2 * y + 1) * abs(vx)
        x, y = x + (side <= 0), y + (side >= 0)
        cells.append((x if vx > 0 else -x, y if vy > 0 else -y))
    return cells


class Track:
    def __init__(self, level: dict[str, Any]) -> None:
        self.rules = level["rules"]
        self.tiles = {(x, y): tile for y, row in enumerate(level["map"]) for x, tile in enumerate(row) if tile not in "# "}
        self.finish = frozenset(cell for cell, tile in self.tiles.items() if tile == "F" or tile in ARROWS)
        self.route: list[frozenset[Cell]] = []
        self.fields: dict[frozenset[Cell], dict[Cell, int]] = {}

    def plan_route(self, me: dict[str, Any]) -> None:
        """Lists what is left of this lap: checkpoints, nearest first, then gates and the finish; then the next lap."""
        here = (me["column"] - 1, me["row"] - 1)
        left = [(need["column"] - 1, need["row"] - 1) for need in me["needs"] if need["tile"] == "*"]
        self.route = []
        while left:
            here = min(left, key=lambda cell: abs(cell[0] - here[0]) + abs(cell[1] - here[1]))
            left.remove(here)
            self.route.append(frozenset([here]))
        self.route += [self.gate(need["tile"]) for need in me["needs"] if need["tile"] != "*"]
        if self.finish:
            self.route.append(self.finish)
        if me["lap"] < self.rules["laps"]:
            self.route += [gate for gate in map(self.gate, "123456789") if gate] + [self.finish]

    @cache
    def gate(self, digit: str) -> frozenset[Cell]:
        return frozenset(cell for cell, tile in self.tiles.items() if tile == digit)

    def blocks(self, cell: Cell, vx: int, vy: int) -> bool:
        if cell not in self.tiles:
            return True
        arrow = ARROWS.get(self.tiles[cell])
        return arrow is not None and arrow[0] * vx + arrow[1] * vy <= 0

    def distance(self, target: frozenset[Cell], cell: Cell) -> int:
        """The steps by road from a cell to a target, by breadth-first search outward from the target."""
        if target not in self.fields:
            field = self.fields[target] = dict.fromkeys(target, 0)
            queue = deque(sorted(target))
            while queue:
                x, y = queue.popleft()
                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    before = (x - dx, y - dy)
                    if before in self.tiles and before not in field and not self.blocks((x, y), dx, dy):
                        field[before] = field[x, y] + 1
                        queue.append(before)
        return self.fields[target].get(cell, FAR)

    def drive(self, car: Car, ax: int, ay: int) -> Car | None:
        """The car after a move, or None if it crashes."""
        vx, vy, taken = car.vx + ax, car.vy + ay, car.taken
        end = (car.x + vx, car.y + vy)
        for dx, dy in line(vx, vy):
            cell = (car.x + dx, car.y + dy)
            if self.blocks(cell, vx, vy):
                return None
            if cell in self.route[taken] and (self.tiles[cell] != "*" or cell == end):
                taken += 1
                if taken == len(self.route):
                    return Car(*cell, vx, vy, taken)
        return None if self.tiles[end] == "o" else Car(*end, vx, vy, taken)

    def successors(self, car: Car) -> Iterator[Car]:
        tile = self.tiles[car.x, car.y] if self.rules["surfaces"] in (True, "on") else "."
        grip = {"~": 1, "=": int(car.vx == car.vy == 0)}.get(tile, self.rules["acceleration"])
        limit = self.rules["max_speed"] or FAR
        for ay in range(-grip, grip + 1):
            for ax in range(-grip, grip + 1):
                after = self.drive(car, ax, ay)
                if after and max(abs(after.vx), abs(after.vy)) <= limit:
                    yield after

    def lag(self, car: Car) -> tuple[int, int]:
        return (-car.taken, self.distance(self.route[car.taken], (car.x, car.y)))


def prune(track: Track, beam: dict[Car, str]) -> dict[Car, str]:
    """Keeps the best cars, but only a few of each speed, so that some can still brake for a corner."""
    kept: dict[Car, str] = {}
    of_speed: dict[int, int] = {}
    for car in sorted(beam, key=track.lag):
        speed = max(abs(car.vx), abs(car.vy))
        of_speed[speed] = of_speed.get(speed, 0) + 1
        if of_speed[speed] <= CARS_PER_SPEED:
            kept[car] = beam[car]
    return kept


def choose(track: Track, me: dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, str]:
    track.plan_route(me)
    now = Car(me["column"] - 1, me["row"] - 1, me["vx"], -me["vy"], 0)
    beam: dict[Car, str] = {}  # each car, with the first command of its line
    for move in legal:
        ax, ay = map(int, move["command"].split(","))
        after = track.drive(now, ax, -ay)
        if after and not move["crash"]:
            beam[after] = move["command"]
    best, seen = legal[0]["command"], 0
    for depth in range(DEPTH):
        for car, command in beam.items():
            if car.taken == len(track.route):
                return {"command": command, "say": f"home in {depth + 1}"}
        if not beam:
            break
        seen += len(beam)
        beam = prune(track, beam)
        best = next(iter(beam.values()))
        earlier, beam = beam, {}
        for car, command in earlier.items():
            for after in track.successors(car):
                beam.setdefault(after, command)
    return {"command": best, "say": f"looked at {seen} positions"}


def main() -> None:
    for text in sys.stdin:
        message = json.loads(text)
        if message["type"] == "start":
            track, seat = Track(message["level"]), message["seat"]
            print("{}", flush=True)
        elif message["type"] == "turn":
            print(json.dumps(choose(track, message["state"]["cars"][seat], message["legal"])), flush=True)


main()
