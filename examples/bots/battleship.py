"""A Battleship bot for `parlour bot --exec`: it fires beside a hit if it can, and else on a chequerboard."""
import json
import os
import random
import sys

random.seed(os.environ.get("PARLOUR_SEED"))


def choose(view, seat):
    if view["phase"] == "placing":
        return {"kind": "autoPlace"}
    sea = {(y, x): mark for y, row in enumerate(view["boards"][1 - seat]) for x, mark in enumerate(row)}

    def promise(cell):
        y, x = cell
        hits = sum(sea.get(near) == "H" for near in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
        return hits, (y + x) % 2, random.random()

    y, x = max((cell for cell in sea if sea[cell] == "."), key=promise)
    return {"kind": "fire", "at": f"{chr(ord('A') + y)}{x + 1}"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "room":
        seat = message["seat"]
    elif message["type"] == "update":
        print(json.dumps(choose(message["view"], seat)), flush=True)
