"""Plays the game in GAME, one of those with no starter, and checks all that the package gives it. It prints a lot."""

import os
import random
import sys
from importlib import import_module
from typing import Any

import warren

GAME = os.environ["GAME"]
import_module(f"warren.games.{GAME}")
print("loading", flush=True)


def has_null(value: object) -> bool:
    if isinstance(value, dict):
        return any(member is None or has_null(member) for member in value.values())
    return isinstance(value, list) and any(map(has_null, value))


def castles(view: Any, match: warren.Match) -> Any:
    assert view["tick"] > match.memory.get("tick", -1), "asked twice in one tick"
    match.memory["tick"] = view["tick"]
    for zone, sight in view["zones"].items():
        camp = sight.get("holder", {})
        if camp.get("seat") == match.seat and camp["people"].get("commoner") and "moved" not in match.memory:
            match.memory["moved"] = True
            beside = int(zone) + (-1 if int(zone) % view["grid"]["columns"] else 1)
            return {"type": "move", "from": int(zone), "to": beside, "people": {"commoner": 1}}
    return None


def creatures(view: Any, match: warren.Match) -> Any:
    return random.choice(match.query({"type": "choices"})["choices"])


def invasion(view: Any, match: warren.Match) -> Any:
    play = view["play"]
    if play["phase"] == "colours":
        return {"type": "choose-colour", "colour": play["free_colours"][0]}
    if play["phase"] == "defend":
        return {"type": "defend", "dice": 1}
    return {"type": "spread" if play["players"][match.seat]["reserve"] else "end-turn"}


def choose(view: Any, match: warren.Match) -> Any:
    print("thinking")
    os.write(1, b"below Python\n")
    assert 0 <= match.seat < match.seats and match.facts
    assert not has_null(view) and not has_null(match.facts)
    try:
        match.query({"type": "nonsense"})
        sys.exit("a query that the game lacks was answered")
    except warren.Refused as refusal:
        assert refusal.code == "malformed"
    if "drawn" not in match.memory:
        match.memory["drawn"] = True
        print("drew", random.random())
    action = {"castles": castles, "creatures": creatures, "invasion": invasion}[GAME](view, match)
    view.clear()  # The view is the bot's own copy.
    return action


warren.run(GAME, choose)
