"""Programs for the arena's tests. The first argument names the function that answers each turn."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

END = {"action": {"type": "end"}}


def say(line):
    print(json.dumps(line), flush=True)


def ask(line):
    say(line)
    return json.loads(sys.stdin.readline())


def idle(turn):
    return END


def once(turn):
    """Ends at each match's end."""
    return END


def recite(turn):
    """Plays a script of views and actions, and fails on any other view."""
    view, actions = script.pop(0)
    assert turn["view"] == view, turn["view"]
    return {"actions": actions}


def choose(turn):
    """Plays Creatures at random, from the seed that it was given."""
    assert ask({"query": {"type": "nonsense"}})["error"]["code"] == "malformed"
    return {"action": random.choice(ask({"query": {"type": "choices"}})["answer"]["choices"])}


def facts(turn):
    Path("facts.json").write_text(json.dumps(ask({"facts": {}})["answer"]))
    return END


def crash_in_odd_matches(turn):
    if start["match"] % 2:
        sys.exit(7)
    return END


def illegal(turn):
    return {"action": {"type": "wait", "troop": 999}}


def nothing(turn):
    return {"actions": []}


def chatter(turn):
    print("thinking\x1b[2J")
    return END


def long_line(turn):
    return {"note": "x" * 2**20, **END}


def endless_queries(turn):
    while True:
        ask({"query": {"type": "visits"}})


def circles(turn):
    troop, x = [(5, 2), (1, 3)][turn["seat"]]
    return {"actions": [{"type": "move", "troop": troop, "to": {"x": x, "y": 2}}, {"type": "take-back"}] * 2000}


def stall(turn):
    return {"actions": circles(turn)["actions"][:100] + [END["action"]]}


def roll(turn):
    return {"action": {"type": "stand" if turn["view"]["turn"]["may_stand"] else "roll"}}


def hang(turn):
    """Waits for a child that outlives its input, and notes that child's id."""
    child = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    Path("child.tmp").write_text(str(child.pid))
    os.rename("child.tmp", "child.pid")
    child.wait()


answer = globals()[sys.argv[1]]
results = []
while line := sys.stdin.readline():
    message = json.loads(line)
    if message["type"] == "start":
        start = message
        random.seed(start["seed"])
        if answer is recite:
            script = json.loads(Path(f"seat{start['seat']}.json").read_text())
    elif message["type"] == "turn":
        say(answer(message))
    elif message["type"] == "end":
        results.append(message["result"]["seats"][start["seat"]]["place"])
        if answer is once:
            break
if answer is idle:
    Path("places.json").write_text(json.dumps(results))
