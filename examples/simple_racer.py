#!/usr/bin/env python3
"""A race bot that makes the safe move that gets it furthest."""
import json
import sys
from typing import Any


def merit(move: dict[str, Any]) -> tuple[int, ...]:
    return (move["finish"], move["safe"], not move["crash"], move["taken"], -move["distance"])


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print("{}", flush=True)
    elif message["type"] == "turn":
        best = max(message["legal"], key=merit)
        print(json.dumps({"command": best["command"]}), flush=True)
