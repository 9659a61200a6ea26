#!/usr/bin/env python3
"""A chase bot that heads for the nearest dot that it can reach before any ghost can."""
import json
import sys
from collections import deque
from typing import Any, Iterable

FAR = 10_000
Cell = tuple[int, int]


def cell_of(thing: dict[str, Any]) -> Cell:
    return (thing["column"] - 1, thing["row"] - 1)


def flood(maze: list[str], starts: Iterable[Cell], walls: str, ghost_steps: dict[Cell, int]) -> dict[Cell, int]:
    """The steps to each cell that can be reached ahead of the ghosts, by breadth-first search. Open edges wrap."""
    steps = dict.fromkeys(starts, 1)
    queue = deque(steps)
    while queue:
        x, y = cell = queue.popleft()
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            nx, ny = after = ((x + dx) % len(maze[0]), (y + dy) % len(maze))
            if maze[ny][nx] not in walls and after not in steps and steps[cell] + 2 < ghost_steps.get(after, FAR):
                steps[after] = steps[cell] + 1
                queue.append(after)
    return steps


def choose(state: dict[str, Any], legal: list[dict[str, Any]]) -> str:
    maze = state["map"]
    hunters = [ghost for ghost in state["ghosts"] if not ghost["eaten"] and not (ghost["edible"] and state["fright"] > 4)]
    ghost_steps = flood(maze, map(cell_of, hunters), "#", {})

    def merit(move: dict[str, Any]) -> tuple[int, ...]:
        ours = flood(maze, [cell_of(move)], "#-", ghost_steps)
        dot = min((steps for (x, y), steps in ours.items() if maze[y][x] in ".o"), default=FAR)
        return (not move["caught"], min(len(ours), 20), -dot, len(ours))

    return str(max(legal, key=merit)["command"])


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print("{}", flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"command": choose(message["state"], message["legal"])}), flush=True)
