#!/usr/bin/env python3
"""Plays a match of 421 as the bot whose token is in WARREN_TOKEN. By default it plays the server's casual bot."""

import argparse
import json
import os
import socket
import sys
from typing import Any

Json = dict[str, Any]


def choose(turn: Json) -> Json:
    """The whole strategy: stand on anything worth two tokens, or else keep what counts towards a 421."""
    if not turn.get("hand"):
        return {"type": "roll"}
    if turn["may_stand"] and turn["hand"]["combination"]["tokens"] >= 2:
        return {"type": "stand"}
    dice = turn["hand"]["dice"]
    keep = [die in (4, 2, 1) and die not in dice[:place] for place, die in enumerate(dice)]
    return {"type": "reroll", "keep": [die != 2 for die in dice] if all(keep) else keep}


def patched(old: Any, patch: Any) -> Any:
    """Applies a JSON merge patch (RFC 7396)."""
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    return {key: patched(old.get(key), value) for key, value in (old | patch).items() if value is not None}


class Connection:
    def __init__(self, host: str, port: int) -> None:
        self.lines = socket.create_connection((host, port), timeout=30).makefile("rwb")
        self.last_id = 0
        self.match: Json = {}  # The latest snapshot, with the updates since then applied.

    def send(self, command: str, **fields: object) -> int:
        self.last_id += 1
        self.lines.write(json.dumps({"type": command, "id": self.last_id, **fields}).encode() + b"\n")
        self.lines.flush()
        return self.last_id

    def read(self) -> Json:
        frame: Json = json.loads(self.lines.readline() or sys.exit("The server closed the connection."))
        if frame["type"] == "snapshot":
            self.match = frame
        elif frame["type"] == "update":
            self.match |= frame | {"view": patched(self.match["view"], frame["patch"])}
        elif frame["type"] == "heartbeat":
            self.send("ping")
        elif "error" in frame and frame["error"]["code"] not in ("stale-prompt", "paused", "match-over"):
            sys.exit(frame["error"]["message"])
        return frame

    def call(self, command: str, **fields: object) -> Json:
        """The reply, or nothing for a move that the match has overtaken."""
        sent = self.send(command, **fields)
        return next(dict(frame.get("ok", {})) for frame in iter(self.read, None) if frame.get("id") == sent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host")
    parser.add_argument("port", type=int, help="that of `warren serve --tcp`")
    parser.add_argument("--join", metavar="TABLE", help="sit at this table of 421")
    parser.add_argument("--rated", action="store_true", help="open a rated table, and wait for another bot")
    args = parser.parse_args()

    server = Connection(args.host, args.port)
    if not server.call("hello", token=os.environ.get("WARREN_TOKEN")).get("user"):
        sys.exit("Set WARREN_TOKEN to a valid token. Your account's page makes them.")
    seats = [{"type": "me"}, {"type": "open"} if args.rated else {"type": "bot", "level": "casual"}]
    table = args.join or server.call("table.create", game="dice421", seats=seats, rated=args.rated)["table"]
    print(f"At table {table}", flush=True)
    server.call("subscribe", channel=f"table.{table}")
    server.call("table.join", table=table)
    while not (match := server.call("table.get", table=table).get("match")):
        server.read()

    seat = server.call("match.watch", match=match)["viewer"]
    seq = 0  # The view is ready for the next move once it has caught up with the last one.
    while not (progress := server.match["progress"]).get("result"):
        prompt = next((it["id"] for it in progress["prompts"] if it["seat"] == seat and it["awaited"]), None)
        if prompt is None or progress["paused"] or server.match["seq"] < seq:
            server.read()
        else:
            action = choose(server.match["view"]["turn"])
            seq = server.call("match.act", match=match, prompt=prompt, action=action).get("seq", 0)
    print(f"Place {progress['result']['seats'][seat]['place']} in {match}")


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"The server is out of reach: {error}")
