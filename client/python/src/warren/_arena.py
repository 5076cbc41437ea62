"""Playing in `warren selfplay`, by JSON lines on the standard input and output."""

import json
import os
import random
import sys
from typing import Any, BinaryIO, NamedTuple

from ._bot import Bot, Json, Match, Refused, without_nulls


class Pipes(NamedTuple):
    input: BinaryIO
    output: BinaryIO

    def send(self, message: Json) -> None:
        self.output.write(json.dumps(message).encode() + b"\n")
        self.output.flush()

    def ask(self, question: Json) -> Any:
        self.send(question)
        reply = json.loads(self.input.readline() or sys.exit("The arena has gone."))
        if reply["type"] == "refused":
            raise Refused(reply["error"])
        return without_nulls(reply["answer"]) if "facts" in question else reply["answer"]


def take_pipes() -> Pipes | None:
    """In the arena, keeps its pipes from the rest of the program, its C libraries and its children.

    What those print goes to the standard error instead, and their input is empty.
    """
    if os.environ.pop("WARREN_ARENA", None) != "1":
        return None
    pipes = Pipes(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return pipes


def play(bot: Bot, pipes: Pipes) -> None:
    """An exception ends the program, with its traceback. The arena then starts it again for the next match."""
    for line in pipes.input:
        message = json.loads(line)
        if message["type"] == "start":
            if message["game"] != bot.game:
                sys.exit(f"This bot plays {bot.game}, not {message['game']}.")
            random.seed(message["seed"])
            match = Match(message["seat"], message["seats"], pipes.ask)
        elif message["type"] == "turn":
            pipes.send({"actions": bot.actions(message["view"], match)})
